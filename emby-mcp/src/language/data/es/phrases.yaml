# Spanish, of Spain and of the Americas. ../en/phrases.yaml explains the format.
# Accents are ignored, so "pone" is also "poné", and "esta" also "está".
rules:
  article: el|la|los|las|un|una
  the: el|la|los|las
  a: un|una
  my: mi|mis|nuestr(o|a)[s]
  that: este|esta|ese|esa
  det: <the>|<my>|<that>
  of: de [<the>]|del
  to: a [<the>]|al
  toward: <to>|(hasta|hacia) [<the>]
  # Pronouns that join the end of a verb: "ponme", "pónmela".
  me: me|nos
  lo: lo|la|los|las
  want: |
    [yo|nosotros] (quiero|queremos|quisiera|quisiéramos|quería|querría|necesito|deseo|prefiero) [que [me|nos]]
    (me|nos) (gustaría|apetece|apetecería|encantaría|provoca) [que [me|nos]]
    (tengo|tenemos) ganas de|se me antoja|(vamos|voy) a|puedo|podemos|podría|podríamos|déja(me|nos)
    (qué tal|y|qué te parece) si|es hora de|[los niños] quieren|por qué no
  emby: |
    emby|embi|embie|enbi|enby|envi|envy|emvi|emi|emmy|ambi|amby|hemby|el servidor
    (m|em|en|eme)-(b|bi|vi|by|be)
  correction: no espera|espera no|no perdón|no mejor|mejor dicho|[no] digo|[no|perdón] (quiero|quería|quise) decir
  put: pon|pone|pones|poner|ponga|pongas|pongan|poned|ponemos|pongamos|coloc(a|ar|as)|coloque
  play: <put>|reproduc(e|es|ir|í)|reproduzca[s]|toc(a|ar|as)|toque|lanz(a|ar)|ech(a|ar)|pincha
  go: ve|vete|ir|vaya|vamos|anda|pas(a|ar|e|ate)|salt(a|ar|e|ate)
  return: vuelve|vuelva|volver|volvé|regres(a|ar|e)
  stop: para|parar|pare|detén|detener|detenga|detené|stop
  cut: apag(a|ar|ue)|quit(a|ar|e)|cort(a|ar|e)|sac(a|ar)
  enable: (activ(a|ar|e)|<put>|enciende|prende|habilita)[<me>|le]
  disable: (desactiv(a|ar|e)|<cut>|elimina|deshabilita)[<me>|le]|<stop>
  set: <put>|cambi(a|ar|e)|ajust(a|ar|e)|pas(a|ar)|deja
  resume: continú(a|e)|continu(ar|amos|emos)|sigue|siga|segu(ir|í|imos)|sigamos|reanud(a|ar|e)|retom(a|ar|e)
  raise: (sub(e|ir|a|as|es|í)|aument(a|ar|e))[le|<me>|<lo>]
  lower: (baj(a|ar|e|as|es)|disminu(ye|ir|ya)|reduc(e|ir))[le|<me>|<lo>]
  screen: tele|televisión|televisor|tv|pantalla [grande]
  speaker: altavoz|altavoces|bocina|parlante|reproductor|equipo
  film: película|peli|film[e]|largometraje
  show: serie [de (tv|televisión)]|programa|telenovela|show
  song: canción|tema|pista|rola|sencillo|single|pieza|melodía|balada
  songs: canciones|temas|pistas|rolas|éxitos|temazos
  album: álbum|disco|cd|elepé|lp
  book: audio-libro|libro|cuento|novela|historia
  playlist: play-list|lista [de (reproducción|canciones|música)]
  # "Capítulo" is the everyday word for an episode, as well as a chapter.
  episode: episodio|capítulo|capi|cap
  episodes: episodios|capítulos
  artist: artista|grupo|banda|cantante
  called: que se llama|llamad(o|a)|titulad(o|a)
  subtitles: sub-título[s]|subs
  sound: volumen|sonido|audio|voz
  lang: "{language}|(castellano|[español] latino){language=es}"
  spoken: "{language:audio}|(castellano|[español] latino){audio=es}"
  one: el|la [versión]
  this: esto|eso|<that>
  item: <film>|<show>|<episode>|<song>|<album>|<book>|vídeo|música
  playing: "<det> (<item>|reproducción)|<the> (<screen>|<speaker>|música) [<of> {room}]|<emby>|<this>"
  bit: un (poco|poquito|pelín|toque) [más]|tantito|más
  next: siguiente|próxim(o|a)|que sigue
  previous: anterior|previ(o|a)|de antes
  left: "[me|nos|le] (queda|falta)[n]"
  library: (la|<my>) (biblioteca|colección|videoteca)
  timer: temporizador (de (apagado|sueño)|para dormir)|apagado automático|sleep timer
  decade: |
    [los] años {decade}|los ({decade} [s]|{decades:decade})|[la] década (de [los]|del) {decade}
    (sesenter{decade=1960}|setenter{decade=1970}|ochenter{decade=1980}|noventer{decade=1990})(o|a)[s]
  count: "{number:level} [por-ciento|%|puntos]"
  hours: "({number:hours}|una{hours=1}|un par de{hours=2}) (hora[s]|h)"
  minutes: "({number:minutes}|un par de{minutes=2}|unos{minutes=3}) (minuto[s]|min)"
  seconds: "({number:seconds}|unos{seconds=10}) (segundo[s]|seg|s)"
  duration: |
    <hours> [[y|con] <minutes>] [[y] <seconds>]
    <minutes> [[y|con] <seconds>]
    <seconds>
    {clock:seconds}
    <hours> [y] {number:minutes}
    media hora{minutes=30}
    [un] cuarto de hora{minutes=15}
    tres cuartos de hora{minutes=45}
    medio minuto{seconds=30}
    (<hours>|hora{hours=1}) y (media{minutes=30}|cuarto{minutes=15})
    (<minutes>|minuto{minutes=1}) y medio{seconds=30}
  date: |
    [{weekday}] ({number:day}|{ordinal:day}) de {month} [(de|del) {year}]
    {weekday} [pasado]
    (hoy|esta (noche|mañana|tarde)){daysAgo=0}
    (ayer|anoche){daysAgo=1}
    (anteayer|antier|antes de ayer){daysAgo=2}
  period: (ahora [mismo]|ahorita){period=now}|(después|luego|a continuación){period=next}|(esta noche|hoy [(en|por|a) la noche]){period=tonight}|mañana{period=tomorrow}
  airs: ponen|echan|dan|pasan|emiten|transmiten|están (echando|dando|pasando|poniendo)
  rooms: "[<the>|<my>] {room} [y [en] [<the>] {secondRoom}]"
  twoRooms: "<the> {room} y [<the>] {secondRoom}"
  fromRoom: (<of>|desde [<the>]) {from}
  # "Capítulo" is also an <item>, so this reading has to cost less.
  counted: <item>|capítulo{unit=episodeOrChapter}{cost=-0.01}
  afterSeveral: (después de|tras|dentro de) {number:count} (episodios|<songs>|capítulos{unit=episodeOrChapter}) [más]
  asked: |
    (<this>|<det> <item>){this}|{name}
  remark: |
    (qué|[<playing>] (es|está) [muy|demasiado|un]) (aburrid(o|a)|aburrimiento|rollo|mal(o|a)|alt(o|a)|baj(o|a)|triste)
    no (me|nos) gusta <playing>|<playing> no (me|nos) gusta|odio <playing>|no quiero <this>|me aburro
    ya (estamos|estoy|volvimos|hemos (vuelto|terminado))|(estoy|estamos) cansad(o|a)[s]
    me lo (he perdido|perdí)|no [lo] (he (oído|entendido)|entendí|oí)
    no (se (oye|escucha|entiende)|oigo|escucho|entiendo) [nada|bien]
    la (cena|comida) está lista|llaman a la puerta|suena el teléfono
  excluded: |
    [<a>|<the>] ({without}|[[<film>|películas] de] <notGenre> [(o|ni) [[<film>|películas] de] <notGenre>])

phrases:
  nothing: |
    por-favor|porfa[s]|porfi|[muchas] gracias|para (mí|nosotros)|ahora [mismo]|ahorita|ya|eh[m]|em[m]|mm[m]|pues|mejor
    (en|de|desde|con|por) <emby>
    ^ (oye|oiga|hola|hey|ey|ok|okay|vale|bueno|genial|perfecto|estupendo|pues|venga|anda|dale|che|a ver|y|entonces|o sea|ah|esta (noche|tarde)|hoy) [<emby>]
    ^ <emby>
    ^ [me|nos] (puedes|podrías|puede|podría|podés|pueden|quieres)
    ^ (me|nos|te importa[ría]|(es|sería) posible|(haz[me]|hágame) el favor de)
    ^ <want>
    ^ ((dile|pídele) a <emby> que|(abre|entra en) <emby> y|(busca|encuentra) y)
    … (vale|ok|anda|venga|entonces|esta noche|hoy|si (puedes|quieres|es posible)|quieres|un (rato|ratito|momento|momentito|segundo))
    (de|en|desde) <library>
    … en versión original
    ^ {discarded} <correction>
    ^ (alexa|[ok|okay|hey] (nabu|jarvis|mycroft|google))
  # These ask for many things besides media, so what follows must be exactly a name.
  cost=0.3: |
    ^ (da|busca|encuentra|trae|recomienda)<me>
    ^ (abr(e|ir|a)|carg(a|ar|ue)|enciende|prende|activa|elige|escoge|prueba [con]|encuentra)
    ^ <remark>
    … (mientras|porque) {rest:discarded}
    … para (cocinar|cenar|comer|limpiar|trabajar)
    ^ (<go>|<return>) <to>
    ^ (he dicho|dije|me (refiero|refería) <to>)
    ^ ((<stop>|quita) [<playing>]|(enciende|prende) la <screen>|abre el reproductor) y
    ^ [es] noche de (cine|peli[s]|película[s]){medium=video}
    <my> (<song>{kind=song}|<film>{kind=film}|<album>{kind=album}) favorit(o|a) {name}
  # Spanish puts an article before a band's name, which the library leaves out.
  cost=0.95: |
    (<the>|a [<the>]|al) …
  answer=yes: |
    ^ (sí|sip|claro [que sí]|vale|ok|okay|dale|venga|de acuerdo|exacto|exactamente|correcto|perfecto|por supuesto|adelante|(eso|esa|ese) (es|mism(o|a))|así es|va|órale)
  # With no comma, this refuses what it names.
  cost=0.61: |
    ^ no_{without}
  answer=no: |
    ^ (no|nop|nel|qué va|para nada|<this> no [es]|no es <this>|te (has equivocado|equivocaste)) [(quiero|quería) decir|me (refiero|refería) a]
  not cost=-0.05: |
    ^ no_(quiero|queremos)
    ^ no (pongas|ponga|reproduzcas|toques){act=play}
    … no{cost=0.1}
    ^ no_((le|<lo>) (subas|bajes)|subas|bajes) [el <sound>]
    ^ no_(quiero|queremos) [<a>|unos|los] <genre>
    ^ (otra vez|de nuevo) no
  act=cancel: |
    déjalo [estar|así]|deja|olvídalo|olvídate|cancel(a|ar|alo)|ningun(o|a) [de (los|las) dos|de (esos|esas|ellos|ellas)]|nada|da igual|no importa
  act=chat: |
    hola|buenas|buen(os|as) (días|tardes|noches)|buen día|adiós|hasta (luego|mañana)|chao|perdón|lo siento|ayuda|ayúdame|(cómo estás|qué tal)|te quiero|qué|por qué|quién eres|ya (llegué|estoy en casa)
    ^ <put>[<me>] (<a>|<det>) (alarma|temporizador|despertador|recordatorio|cronómetro|calefacción|aire acondicionado|termostato|ventilador|lavadora|lavavajillas|secadora|aspiradora|cafetera|horno|riego) [{discarded}]
    ^ <put>[<me>] (la luz|las luces|la lámpara) [(del|de la|en|al|a) {discarded}]
    ^ <put>[<me>] {discarded} (en <det> lista (de [la] compra[s]|del súper)|a {number:level} grados)
    ^ (lanza (un dado|una moneda)|pon la mesa|echa (la llave|el cerrojo))
    ^ [muchas] gracias por <the>
    ^ (di|cuénta)<me> algo
  act=chat cost=-0.5: |
    ^ <put> (<that> <song>|<this>) en <det> <playlist> {discarded}

  # Verbs
  act=play: |
    ^ <play>[<me>|te|le] [a]
    ^ (dale (al|a) play [a]|dale play a|que suene|haz sonar|(empieza|comienza) a reproducir)
    ^ <of> {by} <play>[<me>]
  act=play cost=0.2: |
    ^ (empieza|empez(ar|amos|á)|empecemos|comienza|comenzar|inici(a|ar|e)|arranca|play|dale [al] play|cánta<me>)
    ^ cambia (a|por)
    ^ (empieza|comienza) a (poner|tocar)
    ^ (busca|encuentra) {name} y <play>[<me>]<lo>
  act=play cost=0.5: |
    ^ (pong|pom|bon|pongo|pon me)
  act=play this: |
    <play>[<me>]<lo>
    (ver<lo>{medium=video}|(escuchar|oír)<lo>{medium=audio})
  act=play again: |
    ^ <return> a (poner[<me>]|reproducir|ver{medium=video}|escuchar{medium=audio})
    <return> a (poner|reproducir|ver|escuchar)<lo>{this}
  act=play medium=video: |
    ^ (ver|veamos|vemos|veo|mir(ar|emos|amos)|(muéstra|mostra|enséña|mostrar|enseñar)<me>)
  act=play medium=video cost=0.2: |
    ^ (mira|muestra|ve)
  act=play medium=audio: |
    ^ [haz<me>] (escuch(ar|a|emos|amos)|oír|oigamos) [a]
  act=play medium=audio kind=artist cost=0.8: |
    ^ (escuch(ar|a|emos)|oír) a (los|las)
  act=play kind=book: |
    ^ cuénta<me> (un{any}|el) cuento [<of>]
    ^ (lee|leer|lees|lea)[<me>]
  act=play shuffle: |
    ^ (mezcl(a|ar)|baraja)[<me>]
    ^ reproducción aleatoria <of>
  shuffle: |
    en [modo|orden|reproducción] (aleatori(o|a)|shuffle|random)|aleatoriamente|de (forma|manera) aleatoria|(mezclad|desordenad)(o|a)s
  act=play resume: |
    ^ (<resume>|termin(a|ar|emos)) [con|reproduciendo|la reproducción <of>]
    ^ (<resume>|termin(a|ar|emos) de) ((viendo|ver|mirando){medium=video}|(escuchando|escuchar){medium=audio}|(leyendo[<me>]|leer){kind=book})
  resume: |
    [por|desde|en] donde ([lo|la] (dejé|dejamos|habíamos dejado)|(me quedé|nos quedamos)|iba|íbamos|estaba|estábamos)
    (el resto|lo que (queda|falta)) <of> …
    [lo] que (estaba|estábamos) (viendo{medium=video}|escuchando{medium=audio}) [ayer|anoche|antes]
    … [que (dejé|dejamos|tengo|tenemos)] a medias
  fromStart: |
    desde el (principio|inicio|comienzo)|(desde|de) cero
  durationIs=start: |
    … (desde|a partir <of>|empezando en|en) [<the>] (<duration>|minuto {number:minutes})
  loops cost=0.2: |
    en (bucle|repetición|loop)|una y otra vez
  again: |
    otra vez|de nuevo|una vez más|nuevamente|de vuelta
  act=play when=last: |
    (añad(e|ir|a)|agreg(a|ar|ue)|mete) {name} (a|en) la (cola|fila) [de reproducción]
    ^ (añad(e|ir|a)|agreg(a|ar|ue)) a la (cola|fila)
    ^ encola
  when=last: |
    al final [de la cola]|más tarde|(a|en) [la] (cola|fila)
  when=next: |
    [justo] después [de (<this>|<that> <item>)]|a continuación|luego|cuando (acabe|termine) [<this>|<det> <item>]

  # Where
  cost=0.1: |
    en <rooms>
    (en|por) <det> <speaker> <of> <rooms>
  onScreen: |
    (en|por) [<det>] <screen> [<of> <rooms>]
  here: |
    aquí|acá|en (esta habitación|este cuarto)
  everywhere: |
    (en|por) (todas partes|todos lados|toda la casa|todas las (habitaciones|teles|bocinas)|todos los (altavoces|cuartos|parlantes|reproductores))

  # Kinds
  kind=film: |
    [<det>] <film> [<called>|<of>]
  kind=film any: |
    [las] (películas|pelis) [<of>]
    (algo de cine|una de)
  kind=series: |
    [<det>] <show> [<called>|<of>]
  kind=series any: |
    [las|los] (series|programas)
  kind=episode: |
    [<det>] <episode> [<of>]
  kind=episode any: |
    ((un|algún) <episode>|[los|unos] <episodes>) [<of>]
  kind=collection: |
    [la] (colección|trilogía|saga|franquicia) [<of>]
  kind=song: |
    [<det>] <song> [<called>|<of>{cost=0.1}]
  kind=song any: |
    [las|los] <songs> [<of>]
  medium=audio any: |
    [la] (música|musiquita) [<of>]
  kind=album: |
    [todo] [<det>] <album> [entero|completo] [<called>]
    [la] (banda sonora|bso|soundtrack) [<of> [<film>]] …
  kind=album any: |
    [los] (álbumes|discos)
  kind=artist: |
    [<the>|<of>|<to>] <artist> …
  kind=playlist any: |
    [las|mis] (listas [de reproducción]|playlists)
  kind=book any: |
    [los|mis] (audio-libros|libros|cuentos)
    cuento (para dormir|de buenas noches)
  kind=playlist: |
    [<det>|<of> [<my>]] <playlist> [<called>|<of>]
  kind=book: |
    [<det>] <book> [<called>|<of>]
  kind=musicVideo: |
    [<the>] (video-clip[s]|vídeo[s] musical[es]) [<of>]
  kind=homeVideo: |
    [<det>] vídeo[s] (casero[s]|familiar[es]) [<of>]
  kind=channel: |
    [el|la] (canal|cadena) [[número] {number:channel}]
    [la <screen>] en (directo|vivo){cost=0.1}
  kind=recording: |
    [<det>] grabación [<of> <date>] [<of>]
  medium=video cost=0.2: |
    [<det>] vídeo[s] [<of>]

  # Which
  any: |
    ((<a>|unos|unas|algún|algun(a|os|as)|cualquier) [buen[a]]|un (poco|poquito) de|(uno|una|alguna) de (<my>|<the>)) …
    (algo|alguna cosa|cualquier cosa|lo que (sea|quieras)) [bueno|chulo|<of>|(para|que) ver{medium=video}|(para|que) escuchar{medium=audio}]
    sorprénde<me>{act=play}
    ^ (<want>|(busca|encuentra|recomienda|da)<me>) [<a>|unos|los] ((dibujos [animados]|dibujitos|caricaturas){moods=animation}|comedia{moods=comedy}|documental{moods=documentary}|thriller{moods=thriller}){act=play}
  cost=0.15: |
    {discarded} <correction> …
  cost=0.4: |
    (<my>|(el|la|lo) <of>) …
  cost=0.25: |
    … ((pero|y) (no|nada de)|menos|excepto|salvo|sin|[pero] que no (sea|dé)) [muy|mucho] <excluded>
  order=all: |
    tod(o|a)[s] [<det>|lo] [de] …
    [un|una] maratón de …
    … (en orden|seguid(o|a)s|enter(o|a)|complet(o|a))
    … un(o|a) (tras|detrás de) otr(o|a)
    todo lo que (tengamos|tenemos|tengo|haya|hay) <of> …
  order=random: |
    (al azar|cualquiera|aleatori(o|a)|random) [<of>]
  order=next: |
    [<det>] <next> [<of>]
    (el|la) que (toca|me toca|nos toca) [<of>]
    la (secuela|continuación) [<of>]{kind=film}
    otr(o|a) [<of>]{other} …
    otr(o|a) [<episode>{kind=episode}] más{other}
    ^ [<this>] ya <lo> (hemos visto|he visto|vimos|vi){other}
    (<one>|el <episode>{kind=episode}) de después
    un(o|a) más{other}
  order=previous: |
    [<the>] <previous> [<of>]
  order=previous kind=episode: |
    el último <episode> [<of> {name}] (visto|que (vi|vimos|(he|hemos) visto)) [<of>]
  order=latest: |
    [<one>|lo] [más] reciente[s] [<of>]
    ([<one>|lo] más nuev(o|a)|lo (último|nuevo)|(los|las) últim(o|a)s) [<of>]
    recién (añadid|agregad)(o|a)[s]|(añadid|agregad)(o|a)[s] (recientemente|hace poco)
    [<the>] últim(o|a) [<film>{kind=film}|<album>{kind=album}] (añadid(o|a)|que (se añadió|añadimos|hemos añadido|agregamos))
  order=new: |
    [<one>] (nuev(o|a)[s]|modern(o|a)) [versión] [<of>]
    [el] (remake|reboot) [<of>]
    <one> (viej|antigu)(o|a) no
  order=last: |
    [<the>] últim(o|a) [<of>]
    (el [<episode>] final [de [la] (temporada|serie)]) [<of>]{kind=episode}
    su últim(o|a){cost=0.2}
  order=oldest: |
    [<one>] [más] ((antigu(o|a)|viej(o|a|ita))[s]|original) [versión] [<of>]
    la [versión] clásica [<of>]
    <one> (nuev|modern)(o|a) no
  order=best: |
    [<the>|lo] (mejor[es]|top|grandes) [<of>]{cost=0.05} …
    [<the>|lo] ((mejor|bien) valorad(o|a)[s]|[más] (popular[es]|(conocid|famos|escuchad)(o|a)[s])) [<of>]
  cost=0.02: |
    [<the>] {ordinal:nth} [opción|parte|entrega] [<of>]
    [<the>] (número|opción) {number:nth}
    … [[la] parte|número|la|el] {number:nth}
    la [parte] {number:nth} <of> …
    el [<episode>] piloto [<of>]{kind=episode nth=1}
    ((me|nos) da (igual|lo mismo)|cualquiera de (los|las) dos|(el|la) que (quieras|sea)|elige tú){nth=1}
  favourite: |
    [<my>] (favorit|preferid)(o|a)[s]
    que [más] (me|nos) gusta[n]
  unwatched: |
    sin (ver|escuchar)|no vist(o|a)[s]|pendiente[s]
    que [aún|todavía] (no|nunca) ((he|hemos|haya|hayamos) (visto|escuchado|oído)|vi|vimos) [aún|todavía|nunca|antes]
  this: |
    <this>
    (el|la|lo) mism(o|a)
    de (esta|la misma) <show>
  audience cost=0.3: |
    … para (los (niños|peques)|las niñas)
  same=actor: |
    con (<that>|<the> mism(o|a)) (actor|actriz)
  same=director: |
    (de <that>|del mismo|de la misma) director[a]
  same=artist cost=-0.02: |
    su[s] …
    de (ellos|ellas|ella|<that> <artist>)|(del mismo|de la misma) <artist>|suy(o|a)
    más de (ellos|ellas|ella|<that> <artist>){any}
  kind=album this: |
    [todo] el <album> [entero] de <that> <song>
  other: |
    (otra cosa|algo (distinto|diferente|más)){any}
    [el|la] otr(o|a) [distint(o|a)|diferente]
  similar: |
    [más [cosas]|algo] (como|(parecid(o|a)[s]|similar[es]) <to>|(del|al) estilo [<of>]|tipo) ((<this>|<that> <item>){this}|{like})
    ([algo] (parecid(o|a)[s]|similar[es]|así|por el estilo|del (mismo|este) estilo)|más de (esto|lo mismo)){this}
    (un mix|una (mezcla|radio)) (<of>|basad(o|a) en) {like}
    (más|otras) (<songs>|música|películas|pelis) (como (<this>{this}|{like})|(así|parecidas){this})
  version=us+usa+american: |
    [<one>|versión] (us|usa|american(o|a)|estadounidense|gring(o|a)|de estados unidos) [<of>]
  version=uk+gb+british: |
    [<one>|versión] (uk|británic(o|a)|inglesa|del reino unido) [<of>]
  version=director+directors: |
    [en] [<the>] [versión] (director's cut|(versión|montaje|corte|edición) del director) [<of>]
  version=extended+extendida: |
    [en] [la] (versión|edición) (extendida|larga) [<of>]
  version=theatrical+cine: |
    [en] [la] versión (de cine[s]|cinematográfica|normal|corta) [<of>]
  version=final: |
    [el] (final cut|(montaje|corte) final) [<of>]
  version=live: |
    [la|una] versión en (vivo|directo) [<of>]
    … en (vivo|directo|concierto)
  animated: |
    <one> (de dibujos [animados]|de animación|animad(o|a)) [<of>]
    … (de|en) dibujos [animados]{cost=0.1}
  animated=false: |
    [<one>] (de|en) (acción|imagen) real

  # Who, and from what. "De" may bring in an artist, an author, a director or a studio.
  cost=0.05: |
    … ((cantad|interpretad|tocad|escrit|leíd|narrad)(o|a)[s] por|que canta|<of> <artist>) {by}
    … que {by} (hizo|sacó|grabó|cantó)
    … que (hizo|sacó|grabó|cantó) {by}
    … [<one>] (con|protagonizada por|(en la que|donde) (sale|salga|actúa|actúe)) {with}
    … (<of>|en) [<my>|<the>] (<album>{fromKind=album}|<playlist>{fromKind=playlist}|<show>{fromKind=series}|<film>{fromKind=film}) [de] {from}
    … (dirigid(o|a)[s] por|del director|de la directora) {director}
    … (compuest(o|a)[s] por|del compositor) {composer}
    [de|del] (género|estilo) {genre}
    [<the>|<of>] [muy|bien|más] <genre>
  moods=family: |
    [que sea] (apt|adecuad)(o|a) para [los] niños
  # Dearer than a name of a word or two, since it also joins the words of so many titles.
  cost=0.5: |
    … ([<one>] <of>|por) {by}

  # Episodes
  kind=episode cost=0: |
    [el] <episode> [número] {number:episode} [<of>]
    (s|t) {number:season} (e[p]|c) {number:episode}
    {number:season} (x|por) {number:episode}
    [el] <episode> (con|sobre|donde|en [el] que|<called>) {episodeTitle}
    … el (de cuando|en [el] que) {episodeTitle}
    … [el] <episode> [<of>] {episodeTitle}{cost=0.5}
    [el] <episode> [<of>] {episodeTitle} <of>{cost=0.3} …
    [el] <episode> <of> {name} (con|sobre|donde|en [el] que|<called>|<of>{cost=0.5}) {episodeTitle}
    [el] (<episode>|programa) <of> <date> [<of>]
    [la <show>] (desde|por) el primer <episode>{nth=1}
  cost=0.03: |
    [<of>|[en] la] temporada [número] {number:season} [<of>]
    [<of>|[en] la] {ordinal:season} temporada [<of>]
    … <of> <date>
    (desde|en|por) el capítulo [número] {number:chapter} [<of>]
    {number:count} <episodes> [más] [<of>]
    (solo un <episode>|un solo <episode>|un <episode> más) [<of>]{count=1}
  whichSeason=last: |
    [<of>|la] ((última|nueva) temporada|temporada (última|nueva)) [<of>]
  whichSeason=previous: |
    [<of>|la] ((<previous>) temporada|temporada (<previous>)) [<of>]
  whichSeason=next: |
    [<of>|la] ((<next>) temporada|temporada (<next>)) [<of>]

  # When it was made, and how long it is
  cost=0.04: |
    [<one>] [de|del|en [el]|(estrenad|hech)(o|a)[s] en] [año] {year}
    [<one>] (de|del) [año] {shortYear:year}
    (de|desde|entre) {year} (a|hasta|y) {year:lastYear}
    [de] antes de {yearBefore:lastYear}{year=1900}
    [de] después de {yearAfter:year}{lastYear=2050}
  cost=-0.01: |
    [<one>] [de|en] <decade>
  cost=0.7: |
    <duration>
  durationIs=longest: |
    [de|que dure] (menos de|no más de|[como] máximo|como mucho|hasta) <duration>
    que no (dure más|pase) de <duration>
    (cort(o|a|ito|ita)|no muy larg(o|a)){minutes=100}
    de <duration> como (mucho|máximo)
    que no sea (muy|demasiado) larg(o|a){minutes=100}
  durationIs=shortest: |
    [de|que dure] (más de|al menos|por lo menos) <duration>
  durationIs=timer: |
    … (durante|por) <duration>
    … y (<stop>|apaga)[<lo>|te] (en|dentro de|después de) <duration>
  subtitles=on: |
    … (con [los] <subtitles>|subtitulad(o|a)) [[en|al] <lang>]
  subtitles=off: |
    … sin [los] <subtitles>
  cost=0.06: |
    … (en|doblad(o|a) al) <spoken>

  # Commands
  act=pause: |
    paus(a|ar|e) <twoRooms>|<put> (en pausa <twoRooms>|<twoRooms> en pausa)
    paus(a|ar|e)[<lo>] [<playing>]
    (<put>[<lo>|le] [<playing>] [en]|haz [una]|dale [a [la]|al]) (pausa|pause) [a <playing>]
    (espera|espérate|aguanta|para[<lo>]) un (momento|momentito|segundo|minuto)|espera
  act=unpause: |
    (reanud(a|ar|e)|continú(a|e)|continuar|sigue [con]) (la reproducción|<this>|<emby>|<the> (<film>|<song>|música|vídeo))
    reanúda<lo>|(quita[le]|saca) la pausa|despausa[r|<lo>]
  act=playPause: |
    play-pausa|alterna la pausa
  act=stop: |
    <stop> <twoRooms>
    (<stop>|apaga)[<lo>|te] [<playing>] <afterSeveral>
    <stop>[<lo>|te] [<playing>]
    (<cut>|cierra|termina) (<det> (<item>|reproducción)|la música <of> {room}|esto|eso|<emby>)
    apaga|(quíta|apága|córta)<lo>|deja de (reproducir|tocar)|basta
    (<stop>[lo]) todo{everywhere}
    ya no quiero [más] música|no más música
  act=stop durationIs=timer: |
    (<stop>[<lo>|te] [<playing>]|<cut> <det> (<item>|reproducción)|apága(te|<lo>)) (en|dentro de|después de) <duration>
    [<set>|programa|activa] [<a>|el] <timer> [de|en|a|para] <duration>
  act=stop stopsAfterThis: |
    (<stop>|apaga)[<lo>|te] [<playing>] (después <of>|al (final <of>|terminar|acabar)|cuando (acabe|termine)) [<this>|[<det>] <counted>]
  act=turnOff cost=-0.02: |
    apag(a|ar|ue) (todas las|todos los) (<screen>[s|es]){everywhere}
    apag(a|ar|ue)[<me>] [<det>] <screen> [<of> {room}] [(en|dentro de|después de) <duration>{durationIs=timer}|(después <of>|cuando (acabe|termine)) [<this>|[<det>] <counted>]{stopsAfterThis}|<afterSeveral>]
  act=cancelTimer: |
    (cancel(a|ar|e)|anula|<disable>) <det> <timer>
  act=next: |
    [(<go>|cambia|avanza) <to>|<the>] (<next> [<song>|<episode>|vídeo]|(<song>|<episode>|vídeo) <next>)
    <play> <the> (<next> <song>|<song> <next>)
    (salt(a|ar|e|ate)|pas(a|ar)|omit(e|ir)) (<this>|(<det>|de) (<song>|<episode>))
    (sálta[te]|pása)<lo>|cambi(a|ar|ale) (de|la) <song>|salta|skip|next
    (salt(a|ar|ate)|pasa|avanza|adelanta) {number:count} (<songs>|<episodes>)
    (odio|no me gusta) <that> <song>
  act=previous: |
    [(<go>|<return>) <to>|[<play>] <the>] (<previous> [<song>|<episode>|vídeo]|(<song>|<episode>|vídeo) <previous>)
    (<return>|retrocede) <a> (<song>|<episode>) [atrás]
  act=restart: |
    reinici(a|ar|e)[<lo>] [<playing>]
    (<return> a empezar[<lo>]|(empieza|comienza|empezar)[<lo>] [<playing>] (de nuevo|otra vez|desde el (principio|inicio)))
    (<return>|<go>|rebobina|retrocede)[<lo>] (al|hasta el) (principio|inicio|comienzo)
  act=seek: |
    (<go>|<return>|avanz(a|ar)|adelant(a|ar)|retroced(e|er)|<put>)[<lo>|le] (<toward>|en el) (<duration>|minuto {number:minutes} [(con|y) {number:seconds} [segundos]])
  act=forward: |
    ((avanz(a|ar)|avance|adelant(a|ar|e))[<lo>|le] [rápido]|(<go>|dale|tira) (hacia|para) (adelante|delante)) [<playing>] [[unos] <duration>|<bit>]
    (salt(a|ar|e|ate)|pasa) <duration> [[hacia|para] (adelante|delante)]
    [<go>] <duration> [hacia|para|más] (adelante|delante)
  act=back: |
    ((retroced(e|er|a)|rebobin(a|ar|e)|atras(a|ar))[<lo>|le]|regrésa(<lo>|le)|[<go>|<return>|dale|tira|echa] [un poco] [hacia|para] atrás) [<playing>] [[unos] <duration>|<bit>]
    [<go>|<return>] <duration> [hacia|para] atrás
    <return> (<duration>|<bit>)
    qué (ha dicho|dijo){seconds=15}
  act=chapter: |
    [(<go>|<return>|avanza) <toward>] (capítulo|escena) [número] {number:chapter}
    (<go>|<return>) <toward> {ordinal:chapter} capítulo
  act=nextChapter: |
    [<go> <to>|[<play>] <the>] (<next> escena|escena <next>|(<next> capítulo|capítulo <next>) <of> (<book>|<film>))
    (salta[te]|pasa) <det> escena
    (salta[te]|avanza|adelanta) {number:count} escenas
  act=previousChapter: |
    [(<go>|<return>) <to>|[<play>] <the>] (escena <previous>|capítulo <previous> <of> (<book>|<film>))
    (<return>|retrocede) {number:count} escenas
  act=skipIntro: |
    (salt(a|ar|e|ate)|pas(a|ar)|omit(e|ir|a)|quita|adelanta|bríncate) [<det>] (intro[ducción]|cabecera|entrada|opening|sintonía|créditos iniciales)
  act=volume: |
    [<set>[<me>|le]] [el] (volumen|sonido) [<of> {room}] [a|al|en] [nivel] <count>
    (<raise>|<lower>) [el] (volumen|sonido) [<of> {room}] (a|al|hasta [el]) [nivel] <count>
    (<raise>|<lower>) [<playing>] (a|al|hasta [el]) <count>
    [<set>|<raise>] [el] volumen (a tope|[al] máximo){level=100}
    [<set>|<lower>] [el] volumen a [la] mitad{level=50}
  act=louder: |
    <raise> <count> (al|el|de) volumen
    <raise> [<bit>] [[el|al|la] <sound> [(<of>|<to>) <screen>|<of> {room}]|[a] <playing>] [[en] <count>|<bit>]
    [<put>[<lo>] [<playing>|el <sound>]] [un (poco|poquito)] más (alt(o|a)|fuerte)
    [dale] más volumen|volumen arriba|[está|se oye|se escucha] (muy|demasiado) baj(o|ito)|no (se (oye|escucha)|oigo|escucho) [nada|bien]
  act=quieter: |
    <lower> <count> (al|el|de) volumen
    <lower> [<bit>] [[el|al|la] <sound> [(<of>|<to>) <screen>|<of> {room}]|[a] <playing>] [[en] <count>|<bit>]
    [<put>[<lo>] [<playing>|el <sound>]] [un (poco|poquito)] más (baj(o|a|ito|ita)|flojo)
    menos volumen|volumen abajo|[está|suena] (muy|demasiado) (alt(o|a)|fuerte)
    no tan (alto|fuerte)
  act=mute: |
    (silenci(a|ar|e)|mute[a|ar]|enmudece)[<lo>] [<playing>]
    (<cut>|desactiva)[le] (el|la) <sound> [(<of>|<to>) <screen>]
    [<put>[<lo>] [<playing>] en] (silencio|mute|mudo)|sin sonido
  act=unmute: |
    (<enable>|reactiva|restaura|devuelve|<return> a (poner|activar)[le]) (el|la) (sonido|audio|voz|volumen)
    <disable> el (silencio|mute)|desmutea[r]|desilencia[r]|deja de silenciar
  act=toggleMute: |
    (alterna[r]|activa o desactiva) el (silencio|mute)
  act=subtitles subtitles=on: |
    [<enable>|muestra|mostrar|añade|agrega|<set>] [los] <subtitles> [[en|a|al] <lang>]
  act=subtitles subtitles=off: |
    ((<disable>|ocult(a|ar|e)|fuera|no quiero) [los]|sin) <subtitles>
  act=getSubtitles: |
    (descarg(a|ar|ue)|busc(a|ar)|busque|consigue|encuentra|baja)[<me>] [los|unos] <subtitles> [[en] <lang>] [(para|de) <playing>]
  act=audio: |
    <set>[<lo>] [<the> (audio|idioma|sonido|pista de audio|<film>)|de idioma|<this>] (en|a|al) <spoken>
    [<set>] [el] (audio|doblaje|idioma) [en] <spoken>
  act=repeat: |
    (repit(e|a)(<lo>| (<this>|<det> <song>))|repetir [<det>] <song>|[<put>[<lo>]] [<this>|<det> <song>] en (bucle|repetición|loop)){setting=one}
    ((repit(e|a)|repetir) (todo|todas|<det> (<album>|<playlist>|cola))|<put> <det> (<album>|<playlist>) en bucle|<enable> (la repetición|el modo repetición)){setting=all}
    (<disable> (la repetición|el (bucle|modo repetición))|deja de repetir|no repitas [más]){setting=off}
  act=shuffle: |
    ([<enable>[<lo>]] [el|la|en] [modo|reproducción|orden] (aleatori(o|a)|shuffle)|(mezcla|baraja)[<lo>] [<this>|<det> (<album>|<playlist>|cola|<songs>)]){setting=on}
    (<disable> <the> [modo|reproducción|orden] (aleatori(o|a)|shuffle)|deja de mezclar){setting=off}
  act=speed: |
    [<set>[<lo>]|reproduce|sube|baja] [la|a] velocidad [de reproducción] [a|en|de] [x|por] ({number:level}|uno ((punto|coma) cinco|y medio){level=1.5}) [x]
    (<put>|reproduce)[<lo>] a ({number:level} (x|de velocidad)|(x|por) {number:level})
    [<set>[<lo>]|<return>|reproduce] [la|a [la]|al] (velocidad normal{level=1}|doble [de] velocidad{level=2}|(media|mitad de) velocidad{level=0.5})
  act=faster: |
    [(<put>|reproduce)[<lo>]|ve] [un (poco|poquito)] más (rápido|deprisa)|acelera[<lo>]
  act=slower: |
    [(<put>|reproduce)[<lo>]|ve] [un (poco|poquito)] más (lento|despacio)
  act=message: |
    (muestra|mostrar|envía|manda|pon|escribe) (un|el) mensaje [(en|a) la <screen>|(en <the>|<to>) {room}] (que diga|diciendo) [que] {message}
    (muestra|mostrar) (un|el) mensaje {message}
    (escribe|muestra) en la <screen> [que] {message}
  act=open: |
    ^ (abr(e|ir|a)|muestra[<me>]|enséña<me>) <the> (página|ficha|detalles|información) <of>
  act=move: |
    (pas(a|ar)|mueve|mover|transfiere|manda|trae[r])(<lo>| <playing>) [<fromRoom>] [para] (aquí|acá)
    (pas(a|ar)|mueve|mover|mové|transfiere|transferir|manda|envía|lleva[te]|cambia)(<lo>| <playing>| todo) [<fromRoom>] <to> [(<screen>|<speaker>) <of>] <rooms>
  act=channelUp: |
    [<go> al|[<put>] el] (<next> canal|canal <next>)|sube (de|un|el) canal|cambi(a|ar|ale) de canal
  act=channelDown: |
    [(<go>|<return>) al|[<put>] el] canal <previous>|baja (de|un|el) canal
  act=play kind=channel: |
    ^ (sintoniz(a|ar)|cambi(a|ar|ale) [de canal|el canal] (a|al))
    ^ <put> la {number:channel}{cost=0.3}
  act=record cost=-0.05: |
    ^ (grab(a|ar|e|es|as)[<me>]|programa la grabación <of>) [(todos los <episodes>|toda la (serie|temporada)) [<of>]{kind=series}]
  cost=1.01: |
    … <period>
    … a la[s] ({number:atHour}|{clock:atMinute})
  act=cancelRecording: |
    ^ (cancel(a|ar|e)|anula|<stop>) <det> grabaci(ón|ones) [de la serie{kind=series}|<of>]
    ^ (no grabes|deja de grabar)

  # Questions
  act=whatIsPlaying: |
    qué [<item>] [es lo que] (suena|está (sonando|puest(o|a))|se (está reproduciendo|reproduce)|estás (reproduciendo|tocando))
    qué [<item>] (estamos|estoy|están) (viendo|escuchando|oyendo|mirando)
    qué <item> es [<this>] [que suena]|qué es (esto|(esto|lo) que (suena|estamos viendo))
    (cómo se llama|cuál es [el (nombre|título) <of>]) [<det>] <item> [que (suena|está sonando)]
    quién (canta|está cantando) [<this>|<that> <song>]|de quién es <that> <song>
    quién es [<this>]|(de|en) qué <album> (es|está) [<this>|<that> <song>]{kind=album}
    (en|por) qué (temporada|<episode>) (estamos|vamos)
  act=timeLeft: |
    (cuánto [tiempo]|cuántos minutos) <left> [(<of>|<to>) [<that>] <item>|para (el final|terminar|acabar|que (acabe|termine) [<playing>])]
    (cuándo|a qué hora) [se] (acaba|termina) [<playing>]
    <left> mucho [para que (acabe|termine)]
  act=cast: |
    ^ ((quién|quiénes|qué actores) (sale|actúa|aparece|trabaja)[n] [en]|quién protagoniza)
    ^ (quiénes son los (actores|protagonistas)|(cuál es|dime) el (reparto|elenco)) [<of>]
    quién es <det> (actor|actriz){this}
  act=director: |
    ^ quién ([la] (dirigió|dirige|ha dirigido)|es <the> director[a] [<of>])
    ^ de quién es (la|esta) <film>
  act=year: |
    ^ (de (qué año|cuándo) es|(cuándo|en qué año) (se (estrenó|hizo)|salió)) [<asked>]
  act=length: |
    ^ cuánto [tiempo] dura [<asked>]
  act=plot: |
    ^ (de qué (va|[se] trata)|cuál es (el argumento|la (trama|sinopsis)) [<of>]) [<asked>]
  act=seen: |
    ^ [ya] (he|hemos) visto [ya] <asked>
  act=nextEpisode: |
    ^ (qué <episode> [<of> {name}] ([me|nos] toca|sigue|viene [ahora|después])|cuál es el (<next> <episode>|<episode> <next>) [<of> {name}])
    ^ (por|en) (dónde|qué <episode>) (vamos|voy|íbamos|nos quedamos|me quedé) (en|con|<of>) {name}
  act=lastWatched cost=-0.02: |
    ^ qué ((estaba|estábamos) viendo|fue lo último que (vi|vimos))
  act=have: |
    ^ (tenemos|tienes|tenés|hay (algo de{any}|algun(a|as|os){any}|algún{any}))
    [(está|están|tengo|hay)] {name} (está|están) (en (<library>|<emby>)|disponible)
    (está|están|tengo|hay) {name} (en (<library>|<emby>)|disponible)
    ^ (tengo|hay) (<a> <film>{kind=film}|(películas|pelis){kind=film}|(discos|álbumes){kind=album}|música{medium=audio}){any}
    ^ (busc(a|ar)|busque)
    qué ((películas|pelis){kind=film}|series{kind=series}|(discos|álbumes){kind=album}) (<of>|con) {name} (tenemos|tengo|tienes|hay){any}
    ^ qué ((películas|pelis){kind=film}|series{kind=series}|(discos|álbumes){kind=album}) (tenemos|tengo|hay){any}
    ^ qué (tenemos|tengo|hay) (con {with}|de {by})
  act=whatIsNew: |
    (qué (hay|tenemos) [de]|(hay|tenemos) algo) nuevo
    [qué|cuáles son las|hay|muéstrame las|dime las] novedades [hay|tenemos]
    qué (se ha|han|hemos|se) (añadido|agregado|añadió|agregó) [últimamente|recientemente|hace poco|esta semana]
    (qué|hay|tenemos) [algun[a]] ((película|peli)[s]{kind=film}|serie[s]{kind=series}|(<episode>|<episodes>){kind=episode}|(disco[s]|música){kind=album}) nuev(o|a)[s] [hay|tenemos]
  act=suggest cost=-0.02: |
    ^ qué ((podemos|puedo|podríamos) ver|(me|nos) (recomiendas|sugieres) [ver])
  act=episodesLeft: |
    ^ cuántos <episodes> <left> [por ver] [<of>]
    cuántos <episodes> <of> {name} <left> [por ver]
    cuántos <left>
  act=timerLeft: |
    cuánto [tiempo] <left> (<of>|<to>|en el|para el) <timer>
    hay (un|algún) <timer> [puesto]
  act=guide: |
    qué (hay|<airs>) (<period> [en (la <screen>|{name})]|en (la <screen>|{name}) [<period>])
    cuál es la programación [de <period>] [<of> {name}]
  act=whenIsOn: |
    (cuándo|a qué hora) (<airs>|empieza|sale|es{cost=0.5}) {name} (en la <screen>) [<period>]
    (cuándo|a qué hora) (<airs>|empieza) {name} [<period>]
  act=recordings: |
    qué ((hemos|he|tenemos|tengo|hay) grabado|grabamos|grabé|grabaciones (tenemos|tengo|hay))
    (muéstrame|lista|dime|cuáles son) <det> grabaciones
  act=scheduled: |
    qué (se va a|vamos a|vas a) grabar|qué (hay|está|tenemos) programado [para grabar]
    qué grabaciones (hay|están|tenemos|tengo) programadas
