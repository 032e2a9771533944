# Dutch, model-written. ../../en/messages/common.yaml explains the format.
locale: nl-NL
elided: ""

item.episode: "{series} seizoen {season} aflevering {episode}"
item.special: "{series} special {episode}"
item.byArtist: "{title} van {artist}"
item.fromSeries: "{title} uit {series}"
item.withYear: "{title} uit {year}"
item.ofKind: "{type, select, Movie {de film } Series {de serie } MusicAlbum {het album } Audio {het nummer } Playlist {de afspeellijst } other {}}{title}"
item.more: nog {more}
item.hidden: Iets
subject.mix: een mix in de stijl van {title}
subject.several: "{title} en nog {more} andere"
duration.hours: "{hours, plural, other {# uur}}"
duration.minutes: "{minutes, plural, one {# minuut} other {# minuten}}"
duration.moment: minder dan een minuut

started.playing: Ik speel {subject} af op {player}.
started.again: Ik speel {subject} opnieuw af op {player}.
started.resuming: Ik ga verder met {subject} op {player}.
started.queued: Ik heb {subject} in de wachtrij gezet op {player}.
started.waking: Ik zet {player} aan en speel dan {subject} af.
started.unconfirmed: Ik heb {subject} naar {player} gestuurd, maar het is nog niet begonnen.
started.replaced: Een nieuwer verzoek voor {player} heeft dit vervangen.
started.wouldPlay: Ik zou {subject} afspelen op {player}.
started.wouldWake: Ik zou {player} aanzetten en {subject} afspelen.
missing.subtitles: "Er is geen ondertiteling{language, select, none {} other { in het {language}}}."
missing.audio: Er is geen geluid in het {language}.

caveat.profile_picker: Emby vraagt op {player} wie er kijkt. Kies daar een profiel.
caveat.cannot_turn_on: Ik kan {player} niet aanzetten, dus doe dat even zelf.
caveat.needs_other_user: Ik zet {player} aan, maar dit speelt alleen af als er iemand anders inlogt dan de vorige keer.
caveat.will_queue_once_started: Ik zet het in de wachtrij zodra {player} is opgestart.
caveat.source_not_listed: "{player} staat aan, maar toont {source} nog niet, alleen {sources}."
caveat.played_at_once: De app heeft het meteen afgespeeld in plaats van het in de wachtrij te zetten.
caveat.follow_up_not_queued: Wat daarna zou komen, kon niet in de wachtrij.
caveat.took_only_some: Emby heeft maar {taken} van de {total} titels aangenomen.

ask.didYouMean: Bedoelde je {choices}?
ask.doYouMean: Bedoel je {choices}?
ask.which: "{choices}?"
ask.onPlayer: Op {choices}?
ask.sayTitle: "Er passen meerdere titels. Zeg: {requests}. Welke wordt het?"
ask.sayPlayer: "Zeg het nog eens, met de plek erbij: {places}. Waar wil je het afspelen?"
choice.year: die uit {value}
choice.artist: van {value}
choice.kind: "{value, select, Movie {de film} Series {de serie} Episode {de aflevering} BoxSet {de collectie} MusicAlbum {het album} Audio {het nummer} MusicArtist {de artiest} Playlist {de afspeellijst} other {de video}}"
request.watch: bekijk {title}
request.play: speel {title} op Emby
request.place: op {player}

notFound.indexing: Ik ben de bibliotheek nog aan het inlezen. Probeer het over een paar minuten opnieuw.
notFound.anything: Van {title} is er niets wat daarbij past.
notFound.season: Seizoen {season} van {title} staat niet in de bibliotheek.
notFound.episode: Aflevering {episode} van {title} staat niet in de bibliotheek.
notFound.both: Seizoen {season} aflevering {episode} van {title} staat niet in de bibliotheek.

controlled: >-
  {command, select,
  pause {Gepauzeerd.}
  unpause {We gaan verder.}
  stop {Gestopt.}
  volume {Volume {volume, select, none {aangepast} other {{volume}}}.}
  louder {Volume {volume, select, none {omhoog} other {{volume}}}.}
  quieter {Volume {volume, select, none {omlaag} other {{volume}}}.}
  mute {Geluid uit.}
  unmute {Geluid aan.}
  subtitles {Ondertiteling {isOff, select, true {uit} other {aan}}.}
  repeat {Herhalen {isOff, select, true {uit} other {aan}}.}
  shuffle {Shuffle {isOff, select, true {uit} other {aan}}.}
  other {Gedaan.}}
notFollowed: Ik heb het verstuurd, maar {player} reageert niet.
wouldControl: Ik zou dat naar de speler sturen.
cancelled: Oké.
notUnderstood: Sorry, dat begreep ik niet.

nowPlaying: "{title} {isPaused, select, true {is gepauzeerd} other {speelt}} op {player}."
timeLeft: "{title} duurt nog {length}."
cast: "{count, plural, =0 {Ik weet niet wie er in {title} speelt.} one {In {title} speelt {names}.} other {In {title} spelen {names}.}}"
director: "{count, plural, =0 {Ik weet niet wie {title} heeft geregisseerd.} other {{title} is geregisseerd door {names}.}}"
have: Ja, we hebben {titles}.
haveNear: "Nee{count, plural, =0 {, dat staat niet in de bibliotheek} other {, maar we hebben wel {titles}}}."
whatIsNew: "{count, plural, =0 {Er is niets bijgekomen.} one {Nieuw is {titles}.} other {Nieuw zijn {titles}.}}"
suggest: "{count, plural, =0 {Ik heb geen suggestie.} other {Ik stel {titles} voor.}}"
episodesLeft: "{count, plural, =0 {Er zijn geen afleveringen van {title} meer over.} one {Er is nog één aflevering van {title} over.} other {Er zijn nog # afleveringen van {title} over.}}"

failure.nothing_playing: "Er speelt nu niets{player, select, none {} other { op {player}}}."
failure.unknown_player: "Ik ken geen speler die {asked} heet.{players, select, none {} other { Ik ken wel {players}.}}"
failure.several_players: Dat past bij {players}, dus noem er één.
failure.no_player: Er is geen speler beschikbaar. Open Emby eerst op een apparaat.
failure.no_such_title: Ik kon {title} niet vinden.
failure.nothing_to_play: Ik heb niets gevonden wat daarbij past.
failure.app_not_running: Emby staat niet open op {player}. Open het daar eerst.
failure.tv_off: "{player} staat uit."
failure.cannot_turn_on: Ik kan {player} niet aanzetten. Doe dat even zelf.
failure.cannot_open_emby: Ik kon Emby niet openen op {player}.
failure.profile_picker: Emby vraagt op {player} wie er kijkt. Kies daar een profiel.
failure.not_allowed: Dat mag niet op {player}.
failure.not_at_this_time: "{user} mag op dit tijdstip niets afspelen."
failure.not_supported: De Emby-app op {player} kan dat niet.
failure.cannot_seek: "{player} kan hierin niet spoelen."
failure.mute_unknown: Ik weet niet of het geluid van {player} uit staat, dus gebruik de afstandsbediening.
failure.cannot_play_medium: "{player} kan {medium, select, video {geen video} audio {geen muziek} other {dat niet}} afspelen."
failure.past_the_end: Dat is voorbij het einde. Dit duurt {length}.
failure.no_such_chapter: "{chapters, plural, =0 {Dit heeft geen hoofdstukken.} one {Dit heeft maar één hoofdstuk.} other {Dat hoofdstuk bestaat niet. Er zijn er #.}}"
failure.no_intro_marker: Ik weet niet waar de intro eindigt.
failure.intro_over: De intro is al voorbij.
failure.no_such_subtitles: "{languages, select, none {Dit heeft geen ondertiteling.} other {Er is alleen ondertiteling in het {languages}.}}"
failure.no_such_audio: "{languages, select, none {Dit heeft geen ander geluidsspoor.} other {Er is alleen geluid in het {languages}.}}"
failure.out_of_range: Dat kan alleen van {min} tot en met {max}.
failure.bad_value: Zo kan het niet, dus ik heb niets veranderd.
failure.forbidden: Dat mag niet.
failure.not_signed_in: Ik ben niet ingelogd bij Emby.
failure.rate_limited: Dat zijn te veel verzoeken. Probeer het over een minuut opnieuw.
failure.emby_failed: Ik kan Emby niet bereiken. Probeer het over een minuut opnieuw.
failure.emby_too_slow: Emby doet er te lang over. Probeer het zo opnieuw.
failure.home_assistant_failed: Ik kan Home Assistant niet bereiken om de tv te bedienen. Probeer het over een minuut opnieuw.
failure.too_large: Dat is te lang voor mij.
failure.other: Sorry, dat is niet gelukt.
