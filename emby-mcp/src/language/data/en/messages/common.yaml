# Everything that is said aloud, in ICU MessageFormat. A value that is missing selects as `none`.
# A message ends in a question mark only if it waits for an answer. None holds an id, a code or an option's name.
# Write an apostrophe as ’, since a plain one quotes what follows it.

# Decides how lists are joined.
locale: en-GB
# Words whose last letter becomes an apostrophe before a value that begins with a vowel.
elided: ""

item.episode: "{series} season {season} episode {episode}"
item.special: "{series} special {episode}"
item.byArtist: "{title} by {artist}"
item.fromSeries: "{title} from {series}"
item.withYear: "{title} {year}"
item.ofKind: "{type, select, Movie {the film } Series {the series } MusicAlbum {the album } Audio {the song } Playlist {the playlist } other {}}{title}"
item.more: "{more} more"
item.hidden: Something
subject.mix: a mix like {title}
subject.several: "{title} and {more} more"
duration.hours: "{hours, plural, one {# hour} other {# hours}}"
duration.minutes: "{minutes, plural, one {# minute} other {# minutes}}"
duration.moment: less than a minute

started.playing: Playing {subject} on {player}.
started.again: Playing {subject} again on {player}.
started.resuming: Resuming {subject} on {player}.
started.queued: Queued {subject} on {player}.
started.waking: Turning on {player} to play {subject}.
started.unconfirmed: I sent {subject} to {player}, but it has not started.
started.replaced: A newer request for {player} replaced this one.
started.wouldPlay: I would play {subject} on {player}.
started.wouldWake: I would turn on {player} and play {subject}.
missing.subtitles: "It has no {language, select, none {} other {{language} }}subtitles."
missing.audio: It has no {language} sound.

caveat.profile_picker: Emby is asking who is watching on {player}. Choose a profile there.
caveat.cannot_turn_on: I cannot turn on {player}, so switch it on by hand.
caveat.needs_other_user: Turning on {player}, but that will play only if someone other than its last user signs in.
caveat.will_queue_once_started: I will queue that once {player} has started.
caveat.source_not_listed: "{player} is on, but does not list {source} yet, only {sources}."
caveat.played_at_once: The app played it at once instead of queueing it.
caveat.follow_up_not_queued: What was to follow could not be queued.
caveat.took_only_some: Emby took only {taken} of the {total} items.

# Questions. The request.* messages must be sentences that phrases.yaml understands.
ask.didYouMean: Did you mean {choices}?
ask.doYouMean: Do you mean {choices}?
ask.which: "{choices}?"
ask.onPlayer: On {choices}?
ask.sayTitle: Several titles fit, so say {requests}. Which one?
ask.sayPlayer: "Say it again with where to play it: {places}. Which one?"
choice.year: the {value} one
choice.artist: by {value}
choice.kind: "{value, select, Movie {the film} Series {the series} Episode {the episode} BoxSet {the collection} MusicAlbum {the album} Audio {the song} MusicArtist {the artist} Playlist {the playlist} other {the video}}"
request.watch: watch {title}
request.play: play {title} on Emby
request.place: on {player}

notFound.indexing: I am still reading the library, so try again in a few minutes.
notFound.anything: "{title} has nothing like that to play."
notFound.season: "{title} has no season {season} in the library."
notFound.episode: "{title} has no episode {episode} in the library."
notFound.both: "{title} has no season {season} episode {episode} in the library."

controlled: >-
  {command, select,
  pause {Paused.}
  unpause {Playing.}
  stop {Stopped.}
  volume {Volume {volume, select, none {changed} other {{volume}}}.}
  louder {Volume {volume, select, none {up} other {{volume}}}.}
  quieter {Volume {volume, select, none {down} other {{volume}}}.}
  mute {Muted.}
  unmute {Sound on.}
  subtitles {Subtitles {isOff, select, true {off} other {on}}.}
  repeat {Repeat {isOff, select, true {off} other {on}}.}
  shuffle {Shuffle {isOff, select, true {off} other {on}}.}
  other {Done.}}
notFollowed: I sent that, but {player} has not followed.
wouldControl: I would send that to the player.
cancelled: All right.
notUnderstood: Sorry, I did not understand that.

nowPlaying: "{title} is {isPaused, select, true {paused} other {playing}} on {player}."
timeLeft: "{title} has {length} left."
cast: "{count, plural, =0 {I do not know who is in {title}.} other {{title} stars {names}.}}"
director: "{count, plural, =0 {I do not know who directed {title}.} other {{title} was directed by {names}.}}"
have: Yes, we have {titles}.
haveNear: "No{count, plural, =0 {, that is not in the library} other {, but we have {titles}}}."
whatIsNew: "{count, plural, =0 {Nothing has been added.} one {The newest is {titles}.} other {The newest are {titles}.}}"
suggest: "{count, plural, =0 {I have nothing to suggest.} other {You could watch {titles}.}}"
episodesLeft: "{count, plural, =0 {No episodes of {title} are left.} one {One episode of {title} is left.} other {# episodes of {title} are left.}}"

failure.nothing_playing: "Nothing is playing{player, select, none {} other { on {player}}}."
failure.unknown_player: "I know no player called {asked}.{players, select, none {} other { I can use {players}.}}"
failure.several_players: That could be any of {players}, so name one.
failure.no_player: No Emby player is available, so open Emby on one first.
failure.no_such_title: I could not find {title}.
failure.nothing_to_play: I found nothing like that to play.
failure.app_not_running: Emby is not running on {player}. Open it there first.
failure.tv_off: "{player} is off."
failure.cannot_turn_on: I cannot turn on {player}. Switch it on by hand.
failure.cannot_open_emby: I could not open Emby on {player}.
failure.profile_picker: Emby is asking who is watching on {player}. Choose a profile there.
failure.not_allowed: That is not allowed on {player}.
failure.not_at_this_time: "{user} may not play anything at this time."
failure.not_supported: The Emby app on {player} cannot do that.
failure.cannot_seek: "{player} cannot skip within this."
failure.mute_unknown: I cannot tell whether {player} is muted, so use its remote.
failure.cannot_play_medium: "{player} cannot play {medium, select, video {video} audio {music} other {that}}."
failure.past_the_end: That is past the end. This lasts {length}.
failure.no_such_chapter: "{chapters, plural, =0 {This has no chapters.} one {This has only one chapter.} other {There is no such chapter. This has #.}}"
failure.no_intro_marker: I do not know where the intro ends.
failure.intro_over: The intro is already over.
failure.no_such_subtitles: "{languages, select, none {This has no subtitles.} other {This has subtitles only in {languages}.}}"
failure.no_such_audio: "{languages, select, none {This has no other sound track.} other {This has sound only in {languages}.}}"
failure.out_of_range: That must be from {min} to {max}.
failure.bad_value: I cannot do it that way, so I did nothing.
failure.forbidden: That is not allowed.
failure.not_signed_in: I am not signed in to Emby.
failure.rate_limited: That is too many requests. Try again in a minute.
failure.emby_failed: I cannot reach Emby. Try again in a minute.
failure.emby_too_slow: Emby is taking too long. Try again in a moment.
failure.home_assistant_failed: I cannot reach Home Assistant to work the TV. Try again in a minute.
failure.too_large: That is too long for me.
failure.other: Sorry, that did not work.
