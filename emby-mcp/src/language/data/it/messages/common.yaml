# Italian. ../../en/messages/common.yaml explains the format.
# A title or a player may have either gender, so no word agrees with one.
locale: it-IT
elided: ""

item.episode: "{series} stagione {season} episodio {episode}"
item.special: "{series} speciale {episode}"
item.byArtist: "{title} di {artist}"
item.fromSeries: "{title} dalla serie {series}"
item.withYear: "{title} {year}"
item.ofKind: "{type, select, Movie {il film } Series {la serie } MusicAlbum {l’album } Audio {la canzone } Playlist {la playlist } other {}}{title}"
item.more: "{more, plural, one {un altro} other {altri #}}"
item.hidden: Qualcosa
subject.mix: un mix sullo stile di {title}
subject.several: "{title} e {more, plural, one {un altro} other {altri #}}"
duration.hours: "{hours, plural, one {un’ora} other {# ore}}"
duration.minutes: "{minutes, plural, one {un minuto} other {# minuti}}"
duration.moment: meno di un minuto

started.playing: Metto {subject} su {player}.
started.again: Rimetto {subject} su {player}.
started.resuming: Riprendo {subject} su {player}.
started.queued: Ho messo in coda {subject} su {player}.
started.waking: Accendo {player} per mettere {subject}.
started.unconfirmed: Ho inviato {subject} a {player}, ma la riproduzione non è partita.
started.replaced: Una richiesta più recente per {player} ha sostituito questa.
started.wouldPlay: Metterei {subject} su {player}.
started.wouldWake: Accenderei {player} e metterei {subject}.
missing.subtitles: "Non ci sono sottotitoli{language, select, none {} other { in {language}}}."
missing.audio: Non c’è l’audio in {language}.

caveat.profile_picker: Emby chiede chi sta guardando su {player}. Scegli lì un profilo.
caveat.cannot_turn_on: Non posso accendere {player}, quindi fallo a mano.
caveat.needs_other_user: Accendo {player}, ma la riproduzione partirà solo se accede qualcuno di diverso dall’ultimo utente.
caveat.will_queue_once_started: Lo metterò in coda appena {player} si avvia.
caveat.source_not_listed: "{player} è in funzione, ma non offre ancora {source}, solo {sources}."
caveat.played_at_once: L’app l’ha fatto partire subito invece di metterlo in coda.
caveat.follow_up_not_queued: Non è stato possibile mettere in coda il seguito.
caveat.took_only_some: Emby ha accettato solo {taken} elementi su {total}.

ask.didYouMean: Intendevi {choices}?
ask.doYouMean: Intendi {choices}?
ask.which: "{choices}?"
ask.onPlayer: Su {choices}?
ask.sayTitle: Ci sono più titoli così, quindi di’ {requests}. Quale vuoi?
ask.sayPlayer: "Ripetilo dicendo dove: {places}. Dove lo vuoi?"
choice.year: quello del {value}
choice.artist: di {value}
choice.kind: "{value, select, Movie {il film} Series {la serie} Episode {l’episodio} BoxSet {la collezione} MusicAlbum {l’album} Audio {la canzone} MusicArtist {l’artista} Playlist {la playlist} other {il video}}"
request.watch: voglio vedere {title}
request.play: metti {title} su Emby
request.place: su {player}

notFound.indexing: Sto ancora leggendo la libreria, riprova tra qualche minuto.
notFound.anything: Non c’è niente del genere in {title}.
notFound.season: La stagione {season} di {title} non è nella libreria.
notFound.episode: L’episodio {episode} di {title} non è nella libreria.
notFound.both: L’episodio {episode} della stagione {season} di {title} non è nella libreria.

controlled: >-
  {command, select,
  pause {In pausa.}
  unpause {Riprendo.}
  stop {Fermato.}
  volume {Volume {volume, select, none {cambiato} other {a {volume}}}.}
  louder {Volume {volume, select, none {alzato} other {a {volume}}}.}
  quieter {Volume {volume, select, none {abbassato} other {a {volume}}}.}
  mute {Audio disattivato.}
  unmute {Audio riattivato.}
  subtitles {Sottotitoli {isOff, select, true {disattivati} other {attivati}}.}
  repeat {Ripetizione {isOff, select, true {disattivata} other {attivata}}.}
  shuffle {Riproduzione casuale {isOff, select, true {disattivata} other {attivata}}.}
  other {Fatto.}}
notFollowed: Ho inviato il comando, ma {player} non ha risposto.
wouldControl: Invierei questo comando al lettore.
cancelled: Va bene.
notUnderstood: Scusa, non ho capito.

nowPlaying: "{title} è {isPaused, select, true {in pausa} other {in riproduzione}} su {player}."
timeLeft: "{title} finisce tra {length}."
cast: "{count, plural, =0 {Non so chi recita in {title}.} one {In {title} recita {names}.} other {In {title} recitano {names}.}}"
director: "{count, plural, =0 {Non so chi ha diretto {title}.} other {La regia di {title} è di {names}.}}"
have: Sì, abbiamo {titles}.
haveNear: "No{count, plural, =0 {, non è nella libreria} other {, ma abbiamo {titles}}}."
whatIsNew: "{count, plural, =0 {Non è stato aggiunto niente.} one {L’ultima novità è {titles}.} other {Le ultime novità sono {titles}.}}"
suggest: "{count, plural, =0 {Non ho niente da proporre.} other {Ti propongo {titles}.}}"
episodesLeft: "{count, plural, =0 {Non resta nessun episodio di {title}.} one {Resta un episodio di {title}.} other {Restano # episodi di {title}.}}"

failure.nothing_playing: "Non c’è niente in riproduzione{player, select, none {} other { su {player}}}."
failure.unknown_player: "Non conosco nessun lettore chiamato {asked}.{players, select, none {} other { Posso usare {players}.}}"
failure.several_players: Non so scegliere tra {players}, dimmi quale.
failure.no_player: Non c’è nessun lettore Emby disponibile. Apri prima Emby su un dispositivo.
failure.no_such_title: Non ho trovato {title}.
failure.nothing_to_play: Non ho trovato niente del genere.
failure.app_not_running: Emby non è aperto su {player}. Prima aprilo lì.
failure.tv_off: "{player} non è in funzione."
failure.cannot_turn_on: Non posso accendere {player}. Fallo a mano.
failure.cannot_open_emby: Non ho potuto aprire Emby su {player}.
failure.profile_picker: Emby chiede chi sta guardando su {player}. Scegli lì un profilo.
failure.not_allowed: Non è consentito su {player}.
failure.not_at_this_time: "{user} non può riprodurre niente a quest’ora."
failure.not_supported: L’app Emby su {player} non può farlo.
failure.cannot_seek: "{player} non può andare avanti o indietro in questo contenuto."
failure.mute_unknown: Non so se l’audio di {player} è disattivato, quindi usa il telecomando.
failure.cannot_play_medium: "{player} non può riprodurre {medium, select, video {video} audio {musica} other {questo contenuto}}."
failure.past_the_end: È oltre la fine. Dura {length}.
failure.no_such_chapter: "{chapters, plural, =0 {Non ci sono capitoli.} one {C’è un solo capitolo.} other {Quel capitolo non esiste. Ce ne sono #.}}"
failure.no_intro_marker: Non so dove finisce la sigla.
failure.intro_over: La sigla è già finita.
failure.no_such_subtitles: "{languages, select, none {Non ci sono sottotitoli.} other {I sottotitoli ci sono solo in {languages}.}}"
failure.no_such_audio: "{languages, select, none {Non ci sono altre tracce audio.} other {L’audio c’è solo in {languages}.}}"
failure.out_of_range: Serve un valore tra {min} e {max}.
failure.bad_value: Non posso farlo in quel modo, quindi non ho fatto niente.
failure.forbidden: Non è consentito.
failure.not_signed_in: Non ho effettuato l’accesso a Emby.
failure.rate_limited: Sono troppe richieste. Riprova tra un minuto.
failure.emby_failed: Non riesco a raggiungere Emby. Riprova tra un minuto.
failure.emby_too_slow: Emby ci sta mettendo troppo. Riprova tra un attimo.
failure.home_assistant_failed: Non riesco a raggiungere Home Assistant per comandare la TV. Riprova tra un minuto.
failure.too_large: È troppo lungo per me.
failure.other: Mi dispiace, non ha funzionato.
