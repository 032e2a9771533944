# Spanish. ../../en/messages/common.yaml explains the format.
# A title or a player may have either gender, so no word agrees with one.
locale: es
elided: ""

item.episode: "{series} temporada {season} episodio {episode}"
item.special: "{series} especial {episode}"
item.byArtist: "{title} de {artist}"
item.fromSeries: "{title} de la serie {series}"
item.withYear: "{title} {year}"
item.ofKind: "{type, select, Movie {la película } Series {la serie } MusicAlbum {el álbum } Audio {la canción } Playlist {la lista } other {}}{title}"
item.more: "{more} más"
item.hidden: Algo
subject.mix: una mezcla al estilo de {title}
subject.several: "{title} y {more} más"
duration.hours: "{hours, plural, one {una hora} other {# horas}}"
duration.minutes: "{minutes, plural, one {un minuto} other {# minutos}}"
duration.moment: menos de un minuto

started.playing: Pongo {subject} en {player}.
started.again: Vuelvo a poner {subject} en {player}.
started.resuming: Sigo con {subject} en {player}.
started.queued: He añadido {subject} a la cola de {player}.
started.waking: Enciendo {player} para poner {subject}.
started.unconfirmed: He enviado {subject} a {player}, pero no ha empezado.
started.replaced: Una petición más reciente para {player} ha sustituido a esta.
started.wouldPlay: Pondría {subject} en {player}.
started.wouldWake: Encendería {player} y pondría {subject}.
missing.subtitles: "No tiene subtítulos{language, select, none {} other { en {language}}}."
missing.audio: No tiene audio en {language}.

caveat.profile_picker: Emby pregunta quién está viendo en {player}. Elige allí un perfil.
caveat.cannot_turn_on: No puedo encender {player}, así que hazlo a mano.
caveat.needs_other_user: Enciendo {player}, pero solo se reproducirá si inicia sesión alguien distinto del último usuario.
caveat.will_queue_once_started: Lo añadiré a la cola en cuanto arranque {player}.
caveat.source_not_listed: "{player} está en marcha, pero aún no ofrece {source}, solo {sources}."
caveat.played_at_once: La aplicación lo ha puesto ya, en vez de añadirlo a la cola.
caveat.follow_up_not_queued: No se ha podido añadir a la cola lo que venía después.
caveat.took_only_some: Emby solo ha aceptado {taken} de los {total} elementos.

ask.didYouMean: ¿Querías decir {choices}?
ask.doYouMean: ¿Te refieres a {choices}?
ask.which: ¿{choices}?
ask.onPlayer: ¿En {choices}?
ask.sayTitle: Hay varios títulos así. Di {requests}. ¿Cuál quieres?
ask.sayPlayer: "Repítelo diciendo dónde: {places}. ¿Dónde lo quieres?"
choice.year: la de {value}
choice.artist: de {value}
choice.kind: "{value, select, Movie {la película} Series {la serie} Episode {el episodio} BoxSet {la colección} MusicAlbum {el álbum} Audio {la canción} MusicArtist {el artista} Playlist {la lista} other {el vídeo}}"
request.watch: quiero ver {title}
request.play: pon {title} en Emby
request.place: en {player}

notFound.indexing: Todavía estoy leyendo la biblioteca, así que prueba de nuevo en unos minutos.
notFound.anything: No hay nada así en {title}.
notFound.season: La temporada {season} de {title} no está en la biblioteca.
notFound.episode: El episodio {episode} de {title} no está en la biblioteca.
notFound.both: El episodio {episode} de la temporada {season} de {title} no está en la biblioteca.

controlled: >-
  {command, select,
  pause {En pausa.}
  unpause {Seguimos.}
  stop {Detenido.}
  volume {{volume, select, none {Volumen cambiado} other {Volumen al {volume}}}.}
  louder {{volume, select, none {Subo el volumen} other {Volumen al {volume}}}.}
  quieter {{volume, select, none {Bajo el volumen} other {Volumen al {volume}}}.}
  mute {Silenciado.}
  unmute {Sonido activado.}
  subtitles {Subtítulos {isOff, select, true {desactivados} other {activados}}.}
  repeat {Repetición {isOff, select, true {desactivada} other {activada}}.}
  shuffle {Modo aleatorio {isOff, select, true {desactivado} other {activado}}.}
  other {Hecho.}}
notFollowed: He enviado la orden, pero {player} no ha respondido.
wouldControl: Enviaría esa orden al reproductor.
cancelled: De acuerdo.
notUnderstood: Perdona, no te he entendido.

nowPlaying: "{title} {isPaused, select, true {está en pausa} other {se está reproduciendo}} en {player}."
timeLeft: "{title} termina en {length}."
cast: "{count, plural, =0 {No sé quién sale en {title}.} one {En {title} sale {names}.} other {En {title} salen {names}.}}"
director: "{count, plural, =0 {No sé quién dirigió {title}.} one {{names} dirigió {title}.} other {{names} dirigieron {title}.}}"
have: Sí, tenemos {titles}.
haveNear: "No{count, plural, =0 {, eso no está en la biblioteca} other {, pero tenemos {titles}}}."
whatIsNew: "{count, plural, =0 {No se ha añadido nada.} one {Lo más nuevo es {titles}.} other {Las novedades son {titles}.}}"
suggest: "{count, plural, =0 {No tengo nada que sugerir.} other {Te sugiero {titles}.}}"
episodesLeft: "{count, plural, =0 {No queda ningún episodio de {title}.} one {Queda un episodio de {title}.} other {Quedan # episodios de {title}.}}"

failure.nothing_playing: "No se está reproduciendo nada{player, select, none {} other { en {player}}}."
failure.unknown_player: "No conozco ningún reproductor llamado {asked}.{players, select, none {} other { Puedo usar {players}.}}"
failure.several_players: Dudo entre {players}, así que dime cuál.
failure.no_player: No hay ningún reproductor de Emby disponible. Abre primero Emby en alguno.
failure.no_such_title: No he encontrado {title}.
failure.nothing_to_play: No he encontrado nada así.
failure.app_not_running: Emby no está abierto en {player}. Ábrelo allí primero.
failure.tv_off: "{player} no está en marcha."
failure.cannot_turn_on: No puedo encender {player}. Hazlo a mano.
failure.cannot_open_emby: No he podido abrir Emby en {player}.
failure.profile_picker: Emby pregunta quién está viendo en {player}. Elige allí un perfil.
failure.not_allowed: Eso no está permitido en {player}.
failure.not_at_this_time: "{user} no puede reproducir nada a esta hora."
failure.not_supported: La aplicación de Emby de {player} no puede hacer eso.
failure.cannot_seek: "{player} no puede avanzar ni retroceder en este contenido."
failure.mute_unknown: No sé si {player} está en silencio, así que usa su control remoto.
failure.cannot_play_medium: "{player} no puede reproducir {medium, select, video {vídeo} audio {música} other {eso}}."
failure.past_the_end: Eso es después del final. Dura {length}.
failure.no_such_chapter: "{chapters, plural, =0 {No tiene capítulos.} one {Solo tiene un capítulo.} other {Ese capítulo no existe. Tiene #.}}"
failure.no_intro_marker: No sé dónde termina la intro.
failure.intro_over: La intro ya ha terminado.
failure.no_such_subtitles: "{languages, select, none {No tiene subtítulos.} other {Solo tiene subtítulos en {languages}.}}"
failure.no_such_audio: "{languages, select, none {No tiene otra pista de audio.} other {Solo tiene audio en {languages}.}}"
failure.out_of_range: Tiene que estar entre {min} y {max}.
failure.bad_value: No puedo hacerlo así, de modo que no he hecho nada.
failure.forbidden: Eso no está permitido.
failure.not_signed_in: No he iniciado sesión en Emby.
failure.rate_limited: Son demasiadas peticiones. Prueba de nuevo en un minuto.
failure.emby_failed: No puedo conectar con Emby. Prueba de nuevo en un minuto.
failure.emby_too_slow: Emby está tardando demasiado. Prueba de nuevo en un momento.
failure.home_assistant_failed: No puedo conectar con Home Assistant para manejar la tele. Prueba de nuevo en un minuto.
failure.too_large: Eso es demasiado largo para mí.
failure.other: Lo siento, no ha funcionado.
