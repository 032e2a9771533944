# German, model-written. ../../en/messages/common.yaml explains the format.
locale: de-DE
elided: ""

item.episode: "{series} Staffel {season} Folge {episode}"
item.special: "{series} Sonderfolge {episode}"
item.byArtist: "{title} von {artist}"
item.fromSeries: "{title} aus {series}"
item.withYear: "{title} von {year}"
item.ofKind: "{type, select, Movie {den Film } Series {die Serie } MusicAlbum {das Album } Audio {das Lied } Playlist {die Playlist } other {}}{title}"
item.more: "{more} weitere"
item.hidden: Etwas
subject.mix: einen Mix im Stil von {title}
subject.several: "{title} und {more, plural, one {einen weiteren Titel} other {# weitere Titel}}"
duration.hours: "{hours, plural, one {eine Stunde} other {# Stunden}}"
duration.minutes: "{minutes, plural, one {eine Minute} other {# Minuten}}"
duration.moment: weniger als eine Minute

started.playing: Ich spiele {subject} auf {player}.
started.again: Ich spiele {subject} noch einmal auf {player}.
started.resuming: Ich setze {subject} auf {player} fort.
started.queued: Ich habe {subject} auf {player} in die Warteschlange gestellt.
started.waking: Ich schalte {player} ein und spiele dann {subject}.
started.unconfirmed: Ich habe {subject} an {player} geschickt, aber es läuft noch nicht.
started.replaced: Ein neuerer Wunsch für {player} hat diesen ersetzt.
started.wouldPlay: Ich würde {subject} auf {player} spielen.
started.wouldWake: Ich würde {player} einschalten und {subject} spielen.
missing.subtitles: "Es gibt dazu keine Untertitel{language, select, none {} other { auf {language}}}."
missing.audio: Es gibt dazu keinen Ton auf {language}.

caveat.profile_picker: Emby fragt auf {player}, wer zuschaut. Wähle dort ein Profil.
caveat.cannot_turn_on: Ich kann {player} nicht einschalten. Bitte mach das selbst.
caveat.needs_other_user: Ich schalte {player} ein, aber das läuft nur, wenn sich dort jemand anderes anmeldet als zuletzt.
caveat.will_queue_once_started: Ich stelle das in die Warteschlange, sobald {player} bereit ist.
caveat.source_not_listed: "{player} ist an, bietet aber {source} noch nicht an, nur {sources}."
caveat.played_at_once: Die App hat es sofort abgespielt, statt es in die Warteschlange zu stellen.
caveat.follow_up_not_queued: Was danach kommen sollte, ließ sich nicht in die Warteschlange stellen.
caveat.took_only_some: Emby hat nur {taken} von {total} Titeln angenommen.

ask.didYouMean: Meintest du {choices}?
ask.doYouMean: Meinst du {choices}?
ask.which: "{choices}?"
ask.onPlayer: Auf {choices}?
ask.sayTitle: "Es passen mehrere Titel. Sag: {requests}. Welcher soll es sein?"
ask.sayPlayer: "Sag es noch einmal mit dem Ort dazu: {places}. Wo soll es laufen?"
choice.year: von {value}
choice.artist: von {value}
choice.kind: "{value, select, Movie {den Film} Series {die Serie} Episode {die Folge} BoxSet {die Sammlung} MusicAlbum {das Album} Audio {das Lied} MusicArtist {den Künstler} Playlist {die Playlist} other {das Video}}"
request.watch: schau {title}
request.play: spiel {title} auf Emby
request.place: auf {player}

notFound.indexing: Ich lese die Bibliothek noch ein. Versuch es in ein paar Minuten noch einmal.
notFound.anything: Bei {title} gibt es nichts Passendes.
notFound.season: Von {title} gibt es in der Bibliothek keine Staffel {season}.
notFound.episode: Von {title} gibt es in der Bibliothek keine Folge {episode}.
notFound.both: Von {title} gibt es in der Bibliothek keine Folge {episode} in Staffel {season}.

controlled: >-
  {command, select,
  pause {Pausiert.}
  unpause {Es geht weiter.}
  stop {Gestoppt.}
  volume {Lautstärke {volume, select, none {geändert} other {{volume}}}.}
  louder {{volume, select, none {Lauter} other {Lautstärke {volume}}}.}
  quieter {{volume, select, none {Leiser} other {Lautstärke {volume}}}.}
  mute {Ton aus.}
  unmute {Ton an.}
  subtitles {Untertitel {isOff, select, true {aus} other {an}}.}
  repeat {Wiederholung {isOff, select, true {aus} other {an}}.}
  shuffle {Zufallswiedergabe {isOff, select, true {aus} other {an}}.}
  other {Erledigt.}}
notFollowed: Ich habe es gesendet, aber {player} hat nicht reagiert.
wouldControl: Ich würde das an das Gerät senden.
cancelled: In Ordnung.
notUnderstood: Das habe ich leider nicht verstanden.

nowPlaying: "{title} {isPaused, select, true {ist auf {player} pausiert} other {läuft auf {player}}}."
timeLeft: "{title} dauert noch {length}."
cast: "{count, plural, =0 {Ich weiß nicht, wer in {title} mitspielt.} one {In {title} spielt {names} mit.} other {In {title} spielen {names} mit.}}"
director: "{count, plural, =0 {Ich weiß nicht, wer bei {title} Regie geführt hat.} one {Bei {title} hat {names} Regie geführt.} other {Bei {title} haben {names} Regie geführt.}}"
have: Ja, wir haben {titles}.
haveNear: "Nein{count, plural, =0 {, das ist nicht in der Bibliothek} other {, aber wir haben {titles}}}."
whatIsNew: "{count, plural, =0 {Es ist nichts dazugekommen.} one {Neu ist {titles}.} other {Neu sind {titles}.}}"
suggest: "{count, plural, =0 {Ich habe keinen Vorschlag.} other {Ich schlage {titles} vor.}}"
episodesLeft: "{count, plural, =0 {Von {title} ist keine Folge mehr übrig.} one {Von {title} ist noch eine Folge übrig.} other {Von {title} sind noch # Folgen übrig.}}"

failure.nothing_playing: "{player, select, none {Es läuft} other {Auf {player} läuft}} gerade nichts."
failure.unknown_player: "Ich kenne kein Gerät namens {asked}.{players, select, none {} other { Es gibt {players}.}}"
failure.several_players: Dazu passen {players}. Bitte nenne ein Gerät.
failure.no_player: Kein Gerät ist bereit. Öffne Emby zuerst auf einem.
failure.no_such_title: Ich konnte {title} nicht finden.
failure.nothing_to_play: Ich habe nichts Passendes gefunden.
failure.app_not_running: Emby läuft auf {player} nicht. Öffne es dort zuerst.
failure.tv_off: "{player} ist aus."
failure.cannot_turn_on: Ich kann {player} nicht einschalten. Bitte mach das selbst.
failure.cannot_open_emby: Ich konnte Emby auf {player} nicht öffnen.
failure.profile_picker: Emby fragt auf {player}, wer zuschaut. Wähle dort ein Profil.
failure.not_allowed: Das ist auf {player} nicht erlaubt.
failure.not_at_this_time: "{user} darf um diese Zeit nichts abspielen."
failure.not_supported: Die Emby-App auf {player} kann das nicht.
failure.cannot_seek: "{player} kann hier nicht spulen."
failure.mute_unknown: Ich weiß nicht, ob {player} stumm geschaltet ist. Nimm bitte die Fernbedienung.
failure.cannot_play_medium: "{player} kann {medium, select, video {keine Videos} audio {keine Musik} other {das nicht}} abspielen."
failure.past_the_end: Das liegt hinter dem Ende. Es dauert nur {length}.
failure.no_such_chapter: "{chapters, plural, =0 {Hier gibt es keine Kapitel.} one {Hier gibt es nur ein Kapitel.} other {Dieses Kapitel gibt es nicht. Es sind nur #.}}"
failure.no_intro_marker: Ich weiß nicht, wo das Intro endet.
failure.intro_over: Das Intro ist schon vorbei.
failure.no_such_subtitles: "{languages, select, none {Dazu gibt es keine Untertitel.} other {Untertitel gibt es nur auf {languages}.}}"
failure.no_such_audio: "{languages, select, none {Dazu gibt es keine andere Tonspur.} other {Den Ton gibt es nur auf {languages}.}}"
failure.out_of_range: Das geht nur von {min} bis {max}.
failure.bad_value: So geht das nicht, deshalb habe ich nichts geändert.
failure.forbidden: Das ist nicht erlaubt.
failure.not_signed_in: Ich bin nicht bei Emby angemeldet.
failure.rate_limited: Das sind zu viele Anfragen. Versuch es in einer Minute noch einmal.
failure.emby_failed: Ich erreiche Emby nicht. Versuch es in einer Minute noch einmal.
failure.emby_too_slow: Emby braucht zu lange. Versuch es gleich noch einmal.
failure.home_assistant_failed: Ich erreiche Home Assistant nicht und kann den Fernseher nicht steuern. Versuch es in einer Minute noch einmal.
failure.too_large: Das ist mir zu lang.
failure.other: Das hat leider nicht geklappt.
