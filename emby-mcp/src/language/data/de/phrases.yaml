# German, model-written. ../en/phrases.yaml explains the format.
#
# A German verb often comes in two parts round the rest: "mach … an", "ich möchte … sehen". Each part is a phrase of its
# own, and the one that is particular to media carries the meaning. A hyphen joins the parts of a compound.
rules:
  want: |
    (ich|wir) (will|wollen|möchte[n]|würde[n]|wollte[n]|mag|hätte[n]|brauche[n]|muss|müssen|könnten|sollten)
    (will|wollen|möchte[n]|würde[n]|hätte[n]|kann|können|könnte[n]|darf|dürfen|dürfte[n]|sollen) (ich|wir)
    (möchte|will|würde|hätte)
    [ich (habe|hab|hätte)|wir (haben|hätten)|hab] [<particle>] (lust|bock) auf
    lass[t] (uns|mich)|lassen sie (uns|mich)
    wie (wär's|wäre es|wär es) [<particle>] mit
    (mir|uns) ist [<particle>] nach
    [es ist] zeit für
    (die kinder|die kids|die kleinen) (wollen|möchten|dürfen)
  particle: bitte|mal|doch|jetzt|kurz|eben|einfach|gern[e]|schnell|sofort|denn|eigentlich|gerade|grad[e]|vielleicht|endlich|nun
  emby: |
    emby|embi[e]|embee|embey|enby|enbi|envy|emmy|emmi|amby|ambi[e]|ämbi|hemby|dem server
    (m|n|em|en|am)-(b|be|bi|bee|by)
  article: der|die|das|den|dem|des|ein|eine|einen|einem|einer|the
  the: der|die|das|den|dem
  a: "[irgend-]ein[e|en|em|er|s|es]|ne[n]|n"
  my: mein[e|en|em|er|es]|unser[e|en|em|er|es]
  thisOne: dies[e|er|es|en|em]
  e: e[r|s|n|m]
  of: von|vom|aus|der|des
  something: "[irgend-][et]was"
  aBit: "[ein[en]|n[en]] (bisschen|bissl|bissel|wenig|stück[chen]|tick)|etwas|viel|deutlich"
  correction: (nein|nee|ne|ach nein|ach nee|äh nein|oder nein) [warte|doch|lieber|doch lieber]|warte nein|[nein|sorry] ich mein[t]e|oder [doch] lieber|quatsch
  screen: fernseher|fernsehgerät|tv|glotze|bildschirm|beamer|leinwand
  film: "[spiel-|kino-]film|movie|streifen"
  films: "[spiel-|kino-]filme[n]|movies"
  show: "[fernseh-|tv-](serie|sendung|show)"
  song: lied|song|titel|track|[musik-]stück|nummer|single
  songs: lieder[n]|songs|tracks|[musik-]stücke[n]|hits|nummern
  album: album|[schall-]platte|cd|lp|scheibe
  book: hör-buch|audio-book|buch|roman|hör-spiel|geschichte
  playlist: play-list[e]|wiedergabe-liste|abspiel-liste|liste
  episode: folge|episode
  episodes: folgen|episoden
  season: staffel|season
  subtitles: unter-titel[n]|untertitelung|subs
  queue: warte-schlange|warte-liste|queue
  timer: (sleep|schlaf|einschlaf|ausschalt|abschalt)-timer
  this: es|das [hier|da]|<thisOne> [hier|da]|den (hier|da)|ihn
  item: <film>|<show>|<episode>|<song>|<album>|<book>|video
  playing: "[<the>|<thisOne>|<my>] [aktuell<e>] (<item>|musik|wiedergabe|player|<screen>|<emby>)|<this>"
  paused: "[<the>|<thisOne>] (<film>|<song>|video|musik|wiedergabe|<emby>)|<this>"
  several: musik{medium=audio}|(<song>|<songs>){medium=audio}|(<film>|<films>){kind=film}|<show>[n]{kind=series}
  likeWhat: <this>{this}|(<thisOne>|<the>) <item> [hier]{this}|{like}
  rooms: "[<the>|<my>] {room} [und [im|in|auf] [<the>] {secondRoom}]"
  twoRooms: "<the> {room} und [<the>] {secondRoom}"
  fromRoom: (vom|von|aus) [<the>|<my>] {from}
  afterSeveral: nach {number:count} [weiteren] (<episodes>|<songs>|kapiteln{unit=chapter})
  # What may stand between the two parts of a command.
  within: "[<particle>] [<particle>] [(im|in|auf|am) <rooms>] [<particle>] [wieder]"
  do: machen|schalten|stellen|drehen|setzen
  on: (an|ein)[-<do>]
  off: (aus|ab)[-<do>]
  go: geh[e]|spring[e]|spul[e]|wechsel|wechsle|skip[pe]|(gehen|springen|spulen|wechseln) sie
  going: gehen|springen|spulen|wechseln|skippen
  play: spiel[e|t]|spielen sie
  watching: "[an-][zu-](sehen|sehn|schauen|schaun|gucken|kucken)"
  hearing: "[an-][zu-](hören|hörn)"
  sound: "[<the>] (ton|lautstärke|sound)"
  decade: "[<the>] ({decades:decade}|{decade}-(er[n]|s))[-jahre[n]]"
  count: "{number:level} [prozent|%]"
  hours: |
    ({number:hours}|(eine[r]|ne){hours=1}) (stunde[n]|std|h)
  minutes: |
    ({number:minutes}|(eine[r]|ne){minutes=1}|[ein] paar{minutes=3}) (minute[n]|min)
  seconds: |
    ({number:seconds}|(eine[r]|ne){seconds=1}|[ein] paar{seconds=10}) (sekunde[n]|sek|s)
  duration: |
    <hours> [[und] <minutes>] [[und] <seconds>]
    <minutes> [[und] <seconds>]
    <seconds>
    {clock:seconds} [minuten]
    <hours> [und] {number:minutes}
    <minutes> {number:seconds}
    [eine[r]|ne] halbe[n] stunde{minutes=30}
    [eine[r]|ne] viertel-stunde{minutes=15}
    [eine[r]|ne] drei-viertel-stunde{minutes=45}
    [eine[r]|ne] halbe[n] minute{seconds=30}
    ((anderthalb|ein-ein-halb){hours=1}|zwei-ein-halb{hours=2}|drei-ein-halb{hours=3}) stunde[n]{minutes=30}
    ((anderthalb|ein-ein-halb){minutes=1}|zwei-ein-halb{minutes=2}|drei-ein-halb{minutes=3}) minute[n]{seconds=30}
  date: |
    [{weekday}] [<the>] ({ordinal:day}|{number:day}) {month} [{year}]
    [letzte[n|m]|vergangene[n|m]] {weekday}
    heute [morgen|früh|mittag|abend]{daysAgo=0}
    gestern [abend|nacht]{daysAgo=1}
    vorgestern{daysAgo=2}
  period: |
    um ({number:atHour}|{clock:atMinute}) [uhr]
    (jetzt|gerade){period=now}
    (danach|gleich|als nächstes){period=next}
    (heute [abend|nacht]){period=tonight}
    morgen [abend]{period=tomorrow}
  speed: |
    normal[<e>]{level=1}|doppelt[<e>]{level=2}|halb[<e>]{level=0.5}
    (anderthalb|ein-ein-halb|eins komma fünf)[-fach[<e>]]{level=1.5}
    {number:level} [fach[<e>]|x]
  # Genres that need no entry in genres.yaml, for the compounds that they begin: "Rockmusik".
  style: |
    rock{genre=Rock}|pop{genre=Pop}|jazz{genre=Jazz}|blues{genre=Blues}|soul{genre=Soul}|country{genre=Country}
    metal{genre=Metal}|punk{genre=Punk}|reggae{genre=Reggae}|techno{genre=Techno}|disco{genre=Disco}|funk{genre=Funk}
    schlager{genre=Schlager}|indie{genre=Indie}|house{genre=House}|gospel{genre=Gospel}|opern{genre=Opera}
    klavier{genre=Piano}|dance{genre=Dance}|swing{genre=Swing}|barock{genre=Baroque}|welt{genre=World}
  # What else is switched on and off in a house.
  device: |
    [decken-|nacht-|steh-]licht[er]|[decken-|steh-]lampe[n]|beleuchtung|heizung|klima-anlage|ventilator|lüfter|steckdose
    kaffee-maschine|wasch-maschine|spül-maschine|staubsauger|[back-]ofen|herd|wasserkocher|wecker|timer|radio|alarm[-anlage]|wlan
    [haus-]tür[en]|fenster|[garagen-]tor|roll-l[l]aden|rollos|jalousie[n]|vorhang|vorhänge
  asked: |
    (<playing>|der|den|die){this}|{name}
  remark: |
    (<this>|<playing>) ist [mir|ja] [so|zu|echt|voll|total|<aBit> zu] (langweilig|öde|doof|blöd|schlecht|gruselig|traurig|leise|laut)
    <playing> (gefällt (mir|uns) nicht|(mag|will) ich nicht|nervt)|ich (mag|will) <playing> nicht [mehr]
    (ich bin|wir sind) (fertig|müde|wieder da|zurück|so-weit)|(mir|uns) ist langweilig
    (das hab[e] ich|ich hab[e] (das|was)) (verpasst|nicht (verstanden|gehört))
    (ich|wir|man) (höre[n]|hör|hört|verstehe[n]|versteh[t]) [ja] [gar|fast] (nichts|nix)
    [das] essen ist fertig|es (klingelt|hat geklingelt)|das telefon klingelt
  excluded: |
    [<a>|<the>] ({without}|<notGenre>[-(<film>|<films>|musik)] [(oder|und) <notGenre>[-(<film>|<films>|musik)]])

phrases:
  nothing: |
    <particle>|danke [schön|sehr|dir]|dankeschön|vielen dank|[für] (mich|uns)|mir|heute [abend]|äh[m]|öh[m]|hm[m]
    (auf|in|von|aus|mit|über|bei|via) <emby>
    ^ (hey|he|hi|hallo|ok|okay|oh|ach|also|so|na|gut|super|prima|toll|klasse|perfekt|cool|und|dann|du|los|sag mal) [<emby>]|<emby>
    ^ (kannst|könntest|würdest|magst|willst) du|kannste|(können|könnten|würden) sie|könnt ihr
    ^ (sei so (gut|lieb|nett) [und]|wärst du so (lieb|nett) [und]|wäre es möglich)
    ^ <want>
    … (möchte[n]|will|wollen|würde[n]|hätte[n]) (ich|wir)
    ^ (kann man|könnte man|geht|geht's)
    ^ (sag[e]|verrat[e]|sagen sie) (mir|uns) [<particle>]|sagen|weißt du|wissen sie
    … im original
    ^ (sag[e]|frag[e]) <emby> [es soll|er soll]
    … (ok|okay|ja|dann|stattdessen|da|wenn's geht|wenn es geht|[zu] <do>)
    … (aus|in|von) (<my>|der) (bibliothek|mediathek|sammlung)
    ^ {discarded} <correction>
    ^ (alexa|[ok|okay|hey] (nabu|jarvis|mycroft|google))
  # These ask for many things besides media, so what follows must be exactly a name, unless a second part says more.
  cost=0.3: |
    ^ (mach[e]|schalt[e]|stell[e]|dreh[e]|setz[e]|wirf|schmeiß|hau|pack|tu|lass|(machen|schalten|stellen|drehen|setzen|lassen) sie)
    ^ (zeig[e]|gib|such[e]|find[e]|hol[e]|start[e]|(beginn|fang)[e] [mit]|öffne|lade|nimm|wähl[e]|probier[e]|(zeigen|geben|starten|öffnen|nehmen) sie)
    … (zeigen|starten|öffnen|nehmen|raus[-suchen]|aussuchen|haben|auf|vor|um)
    (lieber|doch lieber|noch|auch|nur|schon|wieder)
    ^ <remark>
    … (während|weil|solange|damit) (ich|wir) {rest:discarded}
    … (zum|beim) (kochen|essen|putzen|aufräumen|arbeiten|frühstück|duschen)
    ^ <go> [<particle>] [zurück|weiter] (zu[r|m]|in|auf)
    ^ ich (sagte|meinte|hab[e] gesagt)
    ^ (stopp[e] [<playing>]|(mach|schalt)[e] (<playing> aus|den <screen> (an|ein))|öffne (<emby>|den [musik-]player)) und [dann]
    ^ [es ist|heute ist] (film|kino)-abend{medium=video}
    <my> lieblings-(<song>{kind=song}|<film>{kind=film}|<album>{kind=album}) {name}
  answer=yes: |
    ^ (ja|jap|jep|jo|joa|jawohl|klar|na klar|sicher|ok|okay|genau|richtig|stimmt|korrekt|gern[e]|natürlich|passt|mach das|los geht's|das (ist es|stimmt|passt)) [genau] [den|die|das] [meine ich|meinte ich]
  answer=no: |
    ^ (nein|nee|ne|nö|falsch|nicht (<the>|<thisOne>)|<the> nicht|das (ist|war) (falsch|es nicht|<the> falsche)|[<the>] falsch<e> [<item>]) [ich mein[t]e]
  not cost=-0.05: |
    ^ nicht
    … nicht{cost=0.1}
  act=cancel: |
    abbrechen|abbruch|brich [das] ab|vergiss (es|das)|vergiss's|[ist] egal|schon gut|lass (es|das|mal|gut sein|stecken) [sein|gut sein]|(doch|lieber) nicht[s]|[gar] nichts|nix
    kein(e|er|en|s|es) [davon|von (beiden|denen)]|weder noch|hat sich erledigt
  act=chat cost=0.05: |
    hallo|hi|hey|moin|servus|guten (morgen|tag|abend)|gute nacht|tschüs[s]|auf wiedersehen|entschuldigung|hilfe|hilf mir|wie geht's [dir]|wie geht es dir|ich liebe dich|was|warum|wie bitte|wer bist du|ich bin (zu hause|zuhause|wieder da)
  act=chat: |
    [<the>|<a>|<my>|alle] <device> <within> [<on>|<off>|(auf|zu|hoch|runter)[-<do>]]
    <the> <screen> <within> <on>
    ^ (danke|vielen dank) für (<the>|<my>|deine)
    ^ (sag[e]|erzähl[e]) [mir|uns] [<particle>] <something> <genre>
    ^ ich (mag|liebe) <playing>

  # Verbs
  act=play: |
    ^ (<play>|play|stream[e]|abspielen|spielen|leg[e]|legen sie)
    … (ab|[ab-][zu-]spielen|vorspielen|streamen|laufen [lassen]|(an|ein)[-[zu-]<do>]|auf-[zu-]legen|ein-legen|an-werfen|an-schmeißen|wieder-geben|rein[-machen])
    ^ (gib|geben sie) [<particle>] {name} wieder
    ^ (such|wähl)[e] (mir|uns) [<particle>] <a> (<film>{kind=film}|<show>{kind=series}) (aus|raus){any}
  act=play cost=0.2: |
    ^ (wechsel|wechsle) [<particle>] (zu|auf)
    … und <play> (ihn|es|sie|das) [ab]
  act=play cost=0.5: |
    ^ (spiegel|spielte|spül[e]|viele|stiel|ziel[e])
  act=play medium=video: |
    ^ (schau[e|en]|guck[e|en]|kuck[e|en]|sieh|sehen) [wir|sie]
    ^ (ich|wir) (schaue[n]|gucke[n]|sehe[n])
    … <watching>
    … zum (an-schauen|an-sehen|an-gucken|schauen|gucken)
  act=play medium=audio: |
    ^ (hör[e|en]) [wir]
    … [zum] <hearing>
  act=play kind=book: |
    ^ (lies|les[e]|lesen sie)
    … [vor-][zu-]lesen
    ^ (lies|les[e]|lesen sie) [mir|uns] [<particle>] [<particle>] [aus] {name} vor
  act=play shuffle: |
    ^ (shuffle|shuffel|misch[e])
    … (mischen|shuffeln)
  shuffle: |
    [in] zufällige[r] (reihenfolge|wiedergabe)|[im|in|mit|per|auf|als] (zufalls-(wiedergabe|modus)|shuffle[-modus])|per zufall
    zufällig|[bunt|durch-]gemischt|durcheinander
  act=play resume: |
    weiter[-(spielen|machen|laufen [lassen])|-<watching>{medium=video}|-<hearing>{medium=audio}|-[vor-]lesen{kind=book}] [mit|bei]
    fort[-(setzen|fahren)] [mit]
    (weiter geht's|es (kann|soll) weiter-gehen) [mit]
    ^ fahr[e] [<particle>] mit {name} fort
    ^ fahr[e] [<particle>] fort [mit]
    … (zu ende|fertig) (<watching>{medium=video}|<hearing>{medium=audio})
  resume: |
    [da|dort|ab da|von da] [weiter] wo (ich|wir) [zuletzt|gestern|vorhin] (aufgehört (habe[n]|hab|hatte[n])|war[en]|stehen-geblieben (bin|sind))
    den rest [von|vom|des|der] …
    [das] was (ich|wir) [zuletzt|gestern [abend]|vorhin|gerade] ((geschaut|geguckt|gesehen){medium=video}|gehört{medium=audio}) (habe[n]|hab)
  fromStart: |
    [ganz] (von (vorn[e]|anfang|beginn)|vom anfang|ab (anfang|dem anfang)) [an]
  durationIs=start: |
    … (ab|bei) (<duration>|minute {number:minutes})
  loops cost=0.2: |
    (in|als) [der] (dauer-schleife|endlos-schleife|schleife)|auf (repeat|wiederholung|dauer-schleife)|immer wieder
  again: |
    noch-mal[s]|noch (einmal|ein mal)|erneut
  act=play when=last: |
    ^ (reih[e]|häng[e])
    … (einreihen|anhängen)
    (in|auf|zu[r]|an|ans ende) [die|der] <queue> [hinzu[-fügen]|packen|legen]
  cost=0.31: |
    ^ füg[e]
  when=last: |
    danach|anschließend|hinterher|später|am ende|zum schluss|im anschluss
  when=next: |
    als nächstes|(gleich|direkt) danach
    nach (diesem|dieser|dem|der) (<song>|<film>|<episode>|hier)
    … (wenn|sobald) <playing> (zu ende|vorbei|fertig|aus) ist

  # Where
  cost=0: |
    (im|in|ins|auf|am|beim|über (den|die|das)) <rooms>
  onScreen: |
    (auf|am|im|über) [<the>] [großen] <screen>
  here: |
    hier [drin[nen]]|in diesem (raum|zimmer)
  everywhere: |
    überall|(in|auf) (allen|jedem) (räumen|raum|zimmer[n]|lautsprecher[n]|gerät[en]|boxen|fernseher[n])|im ganzen haus|in der ganzen wohnung

  # Kinds
  kind=film: |
    [<the>|<thisOne>] <film> [namens|mit dem titel]
  kind=film any: |
    [die] <films>
  kind=series: |
    [<the>|<thisOne>] <show> [namens|mit dem titel]
  kind=series any: |
    [fernseh-|tv-](serien|sendungen)
    … fern[-sehen]
  kind=episode: |
    [<the>] <episode> [<of>]
  kind=episode any: |
    (<a> <episode>|[ein paar] <episodes>) [<of>] …
    … <episodes>
  kind=collection: |
    [<the>] [film-](sammlung|reihe|trilogie|saga|kollektion|collection)
  kind=song: |
    [<the>|<thisOne>] <song> [namens|mit dem titel]
  kind=song any: |
    [die|den] <songs>
  medium=audio any: |
    [die|der] (musik|mucke)
    … (radio|sachen)
  kind=album: |
    [<the>] [ganze|komplette] <album> [namens|mit dem titel]
    <the> (soundtrack|film-musik) (von|zu[m]|aus) [<film>] …
  kind=album any: |
    alben|platten
  kind=artist: |
    [<the>] (künstler[in]|band|sänger[in]|gruppe|interpret[en|in]) …
  kind=playlist any: |
    play-list(s|en)|wiedergabe-listen
  kind=book any: |
    hör-bücher[n]|hör-spiele[n]|bücher|geschichten|gute-nacht-geschichte
  kind=playlist: |
    [<the>|<my>] [musik-]<playlist> [namens|mit dem (namen|titel)]
    … (aus|von) (<my>|den) (play-list(s|en)|wiedergabe-listen)
  kind=book: |
    [<the>|<my>|als] <book> [namens|mit dem titel]
  kind=musicVideo: |
    [<the>] (musik-video[s]|video-clip[s]) [von|zu]
  kind=homeVideo: |
    [<the>|<my>] (heim|familien|privat|home)-video[s] [von|vom]
  kind=channel: |
    [<the>] [fernseh-|tv-](sender|kanal|programm) [[nummer] {number:channel}]
    [im] live-(tv|fernsehen)
  kind=recording: |
    [<the>|<my>] (aufnahme|aufzeichnung) [<of>]
  medium=video cost=0.2: |
    [das] video [von|vom]

  # Which
  any: |
    (<a>|irgendwelche|ein paar|[ein|n] (bisschen|bissl|wenig)|ein(en|e|s|es) (der|von den|meiner|unserer|von meinen)) …
    <something> [gutes|schönes|nettes|tolles|cooles]
    <a> (gut|schön|nett|toll|cool)<e> …
    egal was
    überrasch[e] (mich|uns){act=play}
    alles außer {without}{cost=0.1}
  cost=0.15: |
    {discarded} <correction> …
  # An article takes its case from the sentence, so it often differs from the title's own.
  cost=0.4: |
    (<my>|<the>) …
  cost=0.25: |
    … ([aber|nur|und] (nicht[s]|kein[e|en])|außer|ohne) [zu|so] <excluded>
    … <the> (nicht|kein[e]) [zu|so] <excluded> ist
  order=all: |
    (all[e|es] [<my>|die|teile [von]]|sämtliche|jede[n|s]|<the> (ganze|komplette|gesamte)[n]) …
    … (marathon|der reihe nach|hintereinander|nacheinander|am stück|komplett)
    alles was (wir|ich) von {name} (haben|habe|hab)
  order=random: |
    [<a>] (zufällig|beliebig)<e> …
  order=next: |
    [<the>|<my>] (nächst|folgend)<e> [teil] [<of>] …
    (noch <a>|<a> weiter<e>) {other} …
    … [<the>] nächst<e> (<episode>{kind=episode}|teil|<film>{kind=film})
    die fortsetzung [von|zu]{kind=film}
    ^ (<the>|<thisOne>) [<episode>|<film>] ((haben wir|hab[e] ich) schon gesehen|kenn(e|en) (ich|wir) schon){other}
    die <episode> (danach|nach dieser){kind=episode}{cost=-0.02}
    eine geht noch{other}
  order=previous: |
    [<the>] (vorherig|vorig|vorhergehend)<e> [teil] [<of>] …
    <the> [teil|<episode>{kind=episode}] davor
    (die <episode>{kind=episode}|<the> teil) vor (dieser|diesem)|<the> vorgänger
  order=previous kind=episode: |
    die (zuletzt|letzte) (gesehene|geschaute) <episode> [von]
    die letzte <episode> [von {name}] die (ich|wir) (gesehen|geschaut|geguckt) (habe[n]|hab)
  order=latest: |
    [<the>] (neu[e]st|aktuellst|aktuell|jüngst)<e> [teil|version] [<of>]
    [<the>] letzt<e> <album>{kind=album}
    [<the>] (zuletzt|kürzlich|neu|gerade) hinzugefügt[<e>]
  order=new: |
    [<the>] (neu|neuer|modern|jünger)<e> [version|fassung|verfilmung] [von]
    [<the>] (remake|reboot|neu-verfilmung) [von]
    nicht <the> (alt|älter)<e>|nicht das original
  order=last: |
    [<the>] [aller-]letzt<e> [teil] [<of>]
    [das] [staffel-|serien-]finale [<of>]{kind=episode}
  order=oldest: |
    [<the>] ((alt|älter|ältest|früher|ursprünglich|original)<e>|original|klassiker) [version|fassung|verfilmung] [von]
    nicht <the> (neu|neuer)<e>|nicht das remake
  order=best: |
    [<the>] ((best|größt|beliebtest|bekanntest|best-bewertet)<e>|top) [von] …
  cost=0.02: |
    [<the>] {ordinal:nth} [teil|option|vorschlag] [<of>]
    <the> {number:nth} (teil|<film>{kind=film}) [<of>]
    [die] (nummer|option) {number:nth}
    … [teil|nummer] {number:nth}
    teil {number:nth} (von|der) …
    [<the>] pilot[-(folge|film)|en] [<of>]{kind=episode nth=1}
    [<the>] allererst<e> [teil] [<of>]{nth=1}
    (ist (mir|uns) egal|egal welch<e>|such du aus|entscheide du|erstere[r|s|n]){nth=1}
    letztere[r|s|n]{nth=2}
  favourite: |
    [[<of>] <my>|die] (favoriten|lieblings|liebst<e>|favorisiert<e>)
    [<my>|<the>] lieblings-(<song>{kind=song}|<songs>{kind=song any}|musik{medium=audio any}|<film>{kind=film}|<films>{kind=film any}|<show>[n]{kind=series}|(<album>|alben){kind=album}|<playlist>{kind=playlist}|<book>{kind=book})
    (<the>|was) (ich|wir) (mag|mögen|liebe[n])|(<the>|was) (mir|uns) gefällt
  unwatched: |
    (ungesehen|ungeschaut|ungespielt|ungehört)[<e>]
    [<the>|was] (ich|wir) noch (nicht|nie) ((gesehen|geschaut|geguckt|gehört) (habe[n]|hab)|kenne[n])
    noch nicht (gesehen|geschaut|gehört)[<e>]
  this: |
    es|ihn|<thisOne> [hier|da]|<the> (hier|da)|davon
    (das|den|die)-(selbe[n]|gleiche[n])
    [von|aus] (dieser|der (gleichen|selben)|derselben) <show>
  audience cost=0.3: |
    … für die (kinder|kids|kleinen)
  same=actor: |
    mit (ihm|ihr|(<thisOne>|<the> (gleichen|selben)|(dem|der)-selben) schauspieler[in])
  same=director: |
    (von|vom) (<thisOne>|[<the>] (gleichen|selben)|(dem|der)-selben) regisseur[in]
  same=artist cost=-0.02: |
    (ihr|sein)[e|en] …
    (von|vom) (denen|ihnen|ihm|ihr|(<thisOne>|<the> (gleichen|selben)|(dem|der)-selben|gleichen|selben) (künstler[in]|band|sänger[in]|gruppe))
    mehr von (denen|ihnen|ihm|ihr){any}
  kind=album this: |
    das [ganze] <album> (dazu|(zu|von) (diesem|dem) <song>|(von|auf|aus) dem (das|es|<thisOne> <song>) (ist|stammt))
  this cost=0.3: |
    … (das|den|die)
  other: |
    <something> anderes{any}
    (<a>|<the>) ander<e>
    noch (eins|eine[n])
  similar: |
    ((mehr|<something>|so-was|so etwas) [ähnliches|so]|ähnlich[<e>]|so|[ähnliche] <several>) wie <likeWhat>
    (im stil (von|der)|in richtung) <likeWhat>
    <the> [so] (klingt|klingen|ist|sind) wie <likeWhat>
    mehr (davon|von (dem|der art|sowas)){this}
    [<something>] (ähnlich<e>|in der art|in die richtung){this}
    [<a>] (mix|radio) (aus|von|zu|mit|basierend auf) {like}
    mehr (solche[r]|von (solcher|solchen|dieser)) <several>{this}
  version=us+usa+american: |
    [<the>] (us|u s|amerikanisch<e>)[-(version|fassung)] [von]
    … (usa|aus den usa)
  version=uk+gb+british: |
    [<the>] (uk|u k|britisch<e>)[-(version|fassung)] [von]
    [<the>] englisch<e> (version|fassung) [von]
  version=director+directors: |
    [<the>|im|als] director's cut [von]
  version=extended: |
    [in] [<the>] (extended [cut|edition|version]|(lang|lange[n]|erweiterte[n])-(fassung|version)) [von]
  version=theatrical: |
    [in] [<the>] (kino|normale[n])-(fassung|version) [von]
  version=final: |
    [<the>|im] final cut [von]
  version=live: |
    [<the>|<a>] live-(version|aufnahme|fassung) [von]
  animated: |
    <the> (zeichen-trick|trick|animations)[-(film|version|fassung|serie)] [von]
    (<the> (animiert|gezeichnet)<e>|als zeichen-trick[-film])
  animated=false: |
    [<the>] real-(film|verfilmung) [von]

  # Who, and from what
  cost=0.05: |
    … [<the>] [gesungen|gespielt|gelesen|geschrieben|interpretiert] (von|vom) [[<the>] (künstler[in]|band|sänger[in]|gruppe|interpret[en|in])] {by}
    … (von den|der (band|gruppe|sängerin|künstlerin)|des (sängers|künstlers)) {by}
    {by}'s …
    ({by} mit|von {by}){cost=1.5} …
    … <the> {by} (in <decade>|[im jahr] {year}) (gemacht|aufgenommen|veröffentlicht|herausgebracht|rausgebracht|gedreht) (hat|haben)
    [<the>] {by} (<song>{kind=song}|<album>{kind=album}|<film>{kind=film}|<book>{kind=book}){cost=0.5} [namens] …
    … [<the>] mit [dem schauspieler|der schauspielerin] {with} [in der hauptrolle]
    … (in (dem|der|denen)|wo) {with} (mit-spielt|spielt|dabei ist)
    … [<the>] (aus|(von|vom){cost=0.02}) [<my>] {from}
    … (aus|von|vom|auf) [<the>|<my>] (<album>{fromKind=album}|<playlist>{fromKind=playlist}|<show>{fromKind=series}|<film>{fromKind=film}) {from}
    (aus|von|vom|auf) [<the>|<my>] {from} (<album>{fromKind=album}|<playlist>{fromKind=playlist})
    … ((von|vom|von der|des) regisseur[in|s]|unter der regie von|[mit] regie [von]|gedreht von) {director}
    … (komponiert von|vom komponisten|des komponisten) {composer}
    [aus|von|vom|im] [<the>] (genre|[musik-]richtung|bereich) {genre}
    [<the>] <genre>
    [<the>] <genre>-(<film>{kind=film}|<films>{kind=film any}|<show>{kind=series}|(serien|sendungen){kind=series any}|<book>{kind=book})
    [<the>] (<genre>|<style>)-(musik{medium=audio any}|<songs>{kind=song any}|<song>{kind=song}|<album>{kind=album})
  moods=family: |
    [<the>] für [die] kinder (geeignet [ist]|ok ist)

  # Episodes
  kind=episode cost=0: |
    [<the>] <episode> [nummer] {number:episode} [<of>]
    <the> {number:episode} <episode> [<of>]
    s {number:season} (e[p]|f) {number:episode}
    {number:season} x {number:episode}
    [<the>] <episode> (mit [<the>]|über|wo|in der|namens|mit dem titel) {episodeTitle}
    [<the>] <episode> (mit [<the>]|über|namens) {episodeTitle} (von|aus) …
    … die (mit [<the>]|über|wo|in der) {episodeTitle}{cost=0.1}
    … <episode> {episodeTitle}{cost=0.5}
    [<the>] {episodeTitle} <episode> (von|aus|der) …
    … {episodeTitle} (<episode>|special)
    [<the>] (heutig<e>{daysAgo=0}|gestrig<e>{daysAgo=1}) [<episode>|sendung|ausgabe] [<of>] …
    [<the>] (<episode>|sendung|ausgabe) (von|vom) <date> [<of>]
    [<the> <show>] (ab|mit|bei|von) der [aller-]ersten <episode> [an]{nth=1}
    <the> <show> [ganz] von (vorn[e]|anfang) [an]{nth=1}
  cost=0.03: |
    [von|aus|in|mit] [<the>] <season> [nummer] {number:season} [<of>]
    [von|aus|in|mit] [<the>] {ordinal:season} <season> [<of>]
    [von|aus|in|mit] <the> {number:season} <season> [<of>]
    … (von|vom) <date>
    [ab|bei] kapitel [nummer] {number:chapter} [<of>]
    [noch] {number:count} [weitere] <episodes> [<of>]
    (nur [noch]|noch) eine <episode> [<of>]{count=1}
  whichSeason=last: |
    [von|aus|mit] [<the>] ((letzt|neu[e]st|neu|aktuell)<e>) <season> [<of>]
  whichSeason=previous: |
    [von|aus|mit] [<the>] ((vorherig|vorig)<e>) <season> [<of>]
  whichSeason=next: |
    [von|aus|mit] [<the>] ((nächst|folgend)<e>) <season> [<of>]

  # When it was made, and how long it is
  cost=0.04: |
    [<the>] [version|fassung] [von|aus|aus dem jahr[e]|vom jahr|im jahr] {year} [er] [version|fassung]
    [<the>] (von {shortYear:year}|{shortYear:year} er (version|fassung))
    [<the>] [aus|von|in] <decade>
    [<the>] ({decades:decade}|{decade}-er)[-jahre]-(musik{medium=audio any}|<songs>{kind=song any}|<film>{kind=film})
    (von|zwischen) {year} (bis|und) {year:lastYear}
    [von|aus] vor {yearBefore:lastYear}{year=1900}
    [von|aus] nach {yearAfter:year}{lastYear=2050}
  cost=0.7: |
    ^ (ich (habe|hab|hätte)|wir (haben|hätten)) [<particle>] (lust|bock)
    <duration>
  durationIs=longest: |
    [<the>] (unter|weniger als|kürzer als|höchstens|maximal|nicht (länger|mehr) als|bis [zu]) <duration> [lang] [ist|dauert|geht]
    kurz<e>{minutes=100}
    [<the>] nicht (zu|so) lang[<e>] [ist|dauert|geht]{minutes=100}
  durationIs=shortest: |
    [<the>] (über|mehr als|länger als|mindestens) <duration> [lang] [ist|dauert|geht]
  durationIs=timer: |
    für <duration>|<duration> lang
    … und (stopp[e]|hör[e]|schalt[e]|mach[e]) (in|nach) <duration> [auf|aus|ab]
  subtitles=on: |
    mit [den] [{language}] <subtitles> [(auf|in) {language}]
  subtitles=off: |
    ohne [die] <subtitles>
  cost=0.06: |
    (auf|in) {language:audio}
    mit {language:audio} (ton[-spur]|sprache)

  # Commands
  act=pause: |
    (pausier[e]|pausieren sie) [<particle>] <twoRooms>|<twoRooms> (pausieren|anhalten)
    [<playing> <within>] [auf|eine] (pause|pausieren|anhalten)
    (pausier[e]|pausieren sie|unterbrich) <within> [<playing>]
    (halt[e]|halten sie) <within> [<playing> <within>] an
    (warte|[einen] moment|[einen] augenblick) [mal]
    drück[e] <within> [auf] pause
  act=unpause: |
    <paused> <within> (fort[-setzen]|weiter[-(spielen|laufen [lassen])])
    <play> <within> <paused> <within> weiter
    pause (beenden|aufheben|aus|vorbei)|beende die pause
  act=playPause: |
    play-pause|pause umschalten
  act=stop: |
    (stop[p]|stoppe|stoppen sie) [<particle>] <twoRooms>|<twoRooms> stoppen
    (stop[p|pe]|beende) [<playing>] <within> <afterSeveral>
    [hör[e]] [<playing>] <within> <afterSeveral> (auf[-hören]|<off>|stop[p|pen]|beenden|[ist] schluss)
    (stop[p]|stoppe|stoppen sie|beende|beenden sie) <within> [<playing>]
    [<playing> <within>] (stop[p]|stoppen|beenden|aufhören)
    (hör[e]|hören sie) <within> [mit <playing>] auf [zu spielen|damit]
    ([<the>] (<item>|musik|wiedergabe|<emby>)|<this>) <within> <off>
    (alles (stoppen|<off>)|stop[p|pe] alles){everywhere}
    (das reicht|es reicht|genug|schluss) [jetzt] [damit|mit <playing>]|aus[-machen]|halt
    keine musik mehr
  act=stop durationIs=timer: |
    [stop[p|pe]|beende|hör[e]] [<playing>] <within> (in|nach) <duration> [<playing>] (auf[-hören]|<off>|stoppen|beenden|anhalten)
    (stop[p|pe]|beende) [<playing>] <within> (in|nach) <duration>
    [<a>|den] <timer> [auf|für|in|von|über] <duration> [<on>]
    [<a>] <duration> <timer>
  act=stop stopsAfterThis: |
    (stop[p|pe]|beende) [<playing>] <within> (nach|am ende) (<thisOne>|<the>|des) [<item>[s]|kapitel[s]{unit=chapter}]
    [hör[e]] [<playing>] <within> (nach|am ende) (<thisOne>|<the>|des) [<item>[s]|kapitel[s]{unit=chapter}] (auf[-hören]|<off>|stop[p|pen]|beenden|[ist] schluss)
  act=turnOff cost=-0.02: |
    alle <screen>[e] [<particle>] <off>{everywhere}
    [<the>] [{room}] <screen> <within> [(in|nach) <duration>{durationIs=timer}|nach (<thisOne>|<the>) (<item>|kapitel{unit=chapter}){stopsAfterThis}|<afterSeveral>] <off>
    ((in|nach) <duration>{durationIs=timer}|nach (<thisOne>|<the>) (<item>|kapitel{unit=chapter}){stopsAfterThis}|<afterSeveral>) <the> <screen> <within> <off>
  act=cancelTimer: |
    (lösch[e]|stopp[e]|beende|entferne|deaktiviere) <within> [<the>|<my>] <timer>
    [brich] [<the>|<my>] <timer> <within> (<off>|ab-brechen|löschen|stoppen|beenden|deaktivieren)
  act=next: |
    [<go>] <within> [weiter] [zum|zur|<the>] nächst<e> [<song>|<episode>|video] [<going>]
    (überspring[e]|überspringen sie|skip[pe]) <within> [<this>|[<the>|<thisOne>] (<song>|<episode>)]
    [<this>|[<the>|<thisOne>] (<song>|<episode>)] <within> (überspringen|skippen)
    [<play>] <within> [<the>] nächst<e> <song> [ab|[ab-]spielen|<on>]
    [<go>] <within> (<a> [<song>|<episode>]|<song>) (weiter|vor)
    [<play>] [<a>] ander<e> <song>
    (<the>|<thisOne>) <song> (mag|will) ich nicht|ich (mag|will) (<the>|<thisOne>) <song> nicht|nicht <thisOne> <song>
    (überspring[e]|skip[pe]) [die nächsten] {number:count} (<songs>|<episodes>)
    [<go>] {number:count} (<songs>|titel|<episodes>) (weiter|vor|überspringen)
  act=previous: |
    [<go>|<play>] <within> [zurück] [zum|zur|<the>] ((vorherig|vorig)<e> [<song>|<episode>|video]|letzt<e> <song>|<song> davor) [zurück] [ab|[ab-]spielen|<going>]
    [<go>] <within> (<a> [<song>|<episode>]|<song>|<episode>) zurück[-<going>]
  act=restart: |
    [<playing>] <within> neu-starten|neustart
    start[e] <within> [<playing>] <within> neu
    (fang[e]|beginn[e]|start[e]) <within> [<playing>] [noch-mal] (von (vorn[e]|anfang)|neu) [an]
    [<playing>] [noch-mal|noch einmal] [ganz] von (vorn[e]|anfang) [an] [an-fangen|beginnen|starten]
    [<go>] <within> [ganz] [zurück] (zum|an den|auf) anfang [zurück][-<going>]
  act=seek: |
    [<go>] <within> [vor|zurück] (zu[r]|auf|bis [zu[r]]) [der|die] [stelle|position] (<duration>|minute ({number:minutes}|{clock:seconds})) [vor|zurück] [<going>]
  act=forward: |
    [<go>] <within> [<playing>] [[um] <duration>|<aBit>] (vor|vorwärts|nach vorn[e])[-<going>] [[um] <duration>]
    [<go>] <within> [um] <duration> weiter[-<going>]
    (überspring[e]|skip[pe]) <within> [die nächsten] <duration>
    <duration> überspringen|[schneller] vorlauf
  act=back: |
    [<go>] <within> [<playing>] [[um] <duration>|<aBit>] (zurück|zurueck|rückwärts)[-<going>] [[um] <duration>]
    was (hat (er|sie|der|die)|haben (sie|die)) [da] [gerade|eben] gesagt{seconds=15}
  act=chapter: |
    [<go>] <within> [zurück|vor|weiter] [zu[m]] kapitel [nummer] {number:chapter} [<going>]
    [<go>] <within> [zum|ins|das] ({ordinal:chapter}|{number:chapter}) kapitel [<going>]
  act=nextChapter: |
    [<go>|<play>] <within> [weiter] [zum|ins|das] nächst<e> kapitel [<going>]
    überspring[e] [das|dieses|ein] kapitel
    [<go>] [das|dieses|ein] kapitel (überspringen|weiter|vor)
    überspring[e] {number:count} kapitel|[<go>] {number:count} kapitel (weiter|vor|überspringen)
  act=previousChapter: |
    [<go>|<play>] <within> [zurück] [zum|ins|das] (vorherig|vorig|letzt)<e> kapitel [zurück] [<going>]
    [<go>] <within> [ein] kapitel zurück[-<going>]
    [<go>] {number:count} kapitel zurück
  act=skipIntro: |
    (überspring[e]|überspringen sie|skip[pe]) <within> [<the>] (intro|vorspann|titel-(lied|melodie|musik)|opening)
    [<the>] (intro|vorspann|titel-(lied|melodie|musik)|opening) <within> (überspringen|skippen|weg)
  act=volume: |
    [änder[e]|erhöh[e]|reduzier[e]|senk[e]|verringer[e]] <sound> <within> [runter|hoch] [auf] [stufe] <count> [runter|hoch|ein[-stellen]|ändern|erhöhen|reduzieren|senken]
    (<playing> <within> [lauter|leiser]|lauter|leiser) auf [lautstärke] <count>
    [auf] <count> lautstärke
    ([auf] (volle|maximale) lautstärke|<sound> auf (maximum|voll)){level=100}
    ([auf] halbe lautstärke|<sound> auf die hälfte){level=50}
  act=louder: |
    [<play>] [<playing>|<sound>] <within> [noch] [[um] <count>|<aBit>] lauter[-<do>] [um <count>]
    <sound> <within> [[um] <count>|<aBit>] (hoch|rauf|höher|auf|erhöhen)[-<do>] [um <count>]
    dreh[e] <within> [<playing>] <within> [<aBit>] (auf|hoch)
    (erhöh[e]|erhöhen sie) <within> <sound> [[um] <count>|<aBit>]
    [(<playing>|<sound>) ist] [mir] [<aBit>] zu leise|(ich|wir|man) (höre[n]|hör|hört|verstehe[n]|versteh[t]) [ja] [gar|fast] (nichts|nix)
  act=quieter: |
    [<play>] [<playing>|<sound>] <within> [noch] [[um] <count>|<aBit>] leise[r][-<do>] [um <count>]
    <sound> <within> [[um] <count>|<aBit>] ([he]runter|niedriger|verringern|reduzieren|senken)[-<do>] [um <count>]
    dreh[e] <within> [<playing>] <within> [<aBit>] [he]runter
    (verringer[e]|reduzier[e]|senk[e]) <within> <sound> [[um] <count>|<aBit>]
    [(<playing>|<sound>) ist] [mir] [<aBit>] zu laut|nicht so laut
  act=mute: |
    [<playing>|<sound>] <within> [auf] (stumm|lautlos)[-<do>]
    <sound> <within> (<off>|weg)|mute[n]|ruhe|sei (still|ruhig)|stummschaltung [<on>]
  act=unmute: |
    <sound> <within> (<on>|zurück)|un-mute[n]
    [heb[e]] [die] stumm-schaltung <within> (auf[-heben]|<off>|beenden|deaktivieren)
    [<playing>] (wieder laut|nicht mehr stumm)
  act=toggleMute: |
    (stumm-schaltung|ton|stumm) umschalten|schalt[e] (die stumm-schaltung|den ton) um
  act=subtitles subtitles=on: |
    [aktivier[e]|blend[e]|(wechsel|wechsle) (zu|auf)] <within> [die|den] [{language}] <subtitles> <within> [(auf|in) {language}] [<on>|ein-blenden|an-zeigen|aktivieren|dazu|um[-<do>]]
    mit [{language}] <subtitles>
    (änder[e]|wechsel|wechsle) die <subtitles> (auf|zu) {language}
  act=subtitles subtitles=off: |
    (deaktivier[e]|entfern[e]|versteck[e]|keine) <within> [die] <subtitles> [mehr]
    [blend[e]] <within> [die] <subtitles> <within> (<off>|aus-blenden|weg[-machen]|raus|deaktivieren|entfernen)
    ohne <subtitles>
  act=getSubtitles: |
    (such[e]|lad[e]|find[e]|hol[e]|besorg[e]) [mir|uns] <within> [nach] [die] [{language}] <subtitles> [(auf|in) {language}] [für <playing>|dafür] [[he]runter]
    [{language}] <subtitles> [(auf|in) {language}] [für <playing>|dafür] (suchen|[[he]runter-]laden|downloaden|besorgen|holen|finden)
  act=audio: |
    [änder[e]|wechsel|wechsle] ([<the>] (ton[-spur]|audio[-(spur|sprache)]|sprache)|<this>) <within> [auf|zu|in] {language:audio} [um[-<do>]|ändern|wechseln]
    (wechsel|wechsle|schalt[e]|stell[e]) <within> [um] (auf|zu) {language:audio} [um]
    auf {language:audio} (um-<do>|wechseln)
    [(wechsel|wechsle) (zu[r|m]|auf)|auf] [<the>] {language:audio} (ton[-spur]|audio[-spur]|synchro[nisation]) [um[-<do>]|<on>]
  act=audio cost=0.2: |
    auf {language:audio}
  act=repeat: |
    (wiederhol[e] <within> (<this>|[<the>|<thisOne>] <song>)|(<this>|[<the>|<thisOne>] <song>) <within> wiederholen){setting=one}
    [<play>] [<this>|[<the>|<thisOne>] <song>] <within> (in|auf) [der] ((dauer|endlos)-schleife|schleife|repeat|wiederholung) [ab|[ab-]spielen]{setting=one}
    (wiederhol[e] <within> (alle[s]|(<the>|<thisOne>) (<album>|<playlist>|<queue>))|(alle[s]|[<the>|<thisOne>] (<album>|<playlist>|<queue>)) wiederholen){setting=all}
    [die] (wiederholung|wiederholen|repeat|(dauer|endlos)-schleife) <within> ((<on>|aktivieren){setting=all}|(<off>|beenden|deaktivieren){setting=off})
    (nicht [mehr] wiederholen|(keine|beende die|deaktivier[e] die) wiederholung [mehr]){setting=off}
    <play> (<this>|(<the>|<thisOne>) <song>) immer wieder{setting=one}
  act=shuffle: |
    [<the>|auf] (shuffle[-modus]|zufalls-(wiedergabe|modus)|zufällige wiedergabe) <within> ([<on>|aktivieren]{setting=on}|(<off>|beenden|deaktivieren){setting=off})
    (aktivier[e]{setting=on}|(deaktivier[e]|beende|kein[e]){setting=off}) [<the>] (shuffle[-modus]|zufalls-(wiedergabe|modus)|zufällige wiedergabe)
    (misch[e] (<this>|(<the>|<thisOne>) (<album>|<playlist>|<queue>|<songs>))|[[<the>] (<playlist>|<queue>)] mischen){setting=on}
    nicht mehr (mischen|zufällig){setting=off}
  act=speed: |
    [änder[e]] [<the>] ([wiedergabe-|abspiel-]geschwindigkeit|tempo) <within> [auf] <speed>
    [<play>] [<playing>] <within> [in|mit|auf] <speed> (geschwindigkeit|tempo|so schnell) [ab|[ab-]spielen]
  act=faster: |
    [<play>] [<playing>] <within> [<aBit>] schneller [ab|[ab-]spielen]
  act=slower: |
    [<play>] [<playing>] <within> [<aBit>] langsamer [ab|[ab-]spielen]
  act=message: |
    zeig[e] <within> (die|eine) (nachricht|meldung) [(auf|an) <the> <screen>|im {room}] [mit dem text|an] {message}
    (schick[e]|send[e]|schreib[e]) <within> (die|eine) (nachricht|meldung) ((auf|an) <the> <screen>|ins {room}) [mit dem text] {message}
    schreib[e] auf den <screen> {message}
  act=open: |
    ^ (öffne|zeig[e] [mir|uns]) <within> die (seite|details|infos|detail-seite) (von|zu[m|r]|für|über)
  act=move: |
    (verschieb[e]|schieb[e]|übertrag[e]|schick[e]|bring[e]|hol[e]) <playing> [<particle>] [<fromRoom>] (hier-her|hier-hin|zu mir) [rüber]
    <playing> [<fromRoom>] (hier-her|hier-hin) (verschieben|übertragen|holen|bringen)
    (verschieb[e]|schieb[e]|übertrag[e]|schick[e]|verleg[e]|bring[e]|wechsel|wechsle) [mit] (<playing>|alles) [<particle>] [<fromRoom>] [rüber] (ins|in|auf|zum|zur|nach) <rooms> [rüber]
    <playing> [<fromRoom>] (ins|in|auf|zum|zur) <rooms> (verschieben|übertragen|schicken|verlegen|mit[-nehmen])
    (<play>|schau[e]|guck[e]|hör[e]|mach[e]|lass) [uns] [mit] <playing> [<particle>] (im|in|auf) <rooms> weiter[-(<watching>|<hearing>|laufen)]
    <playing> (im|in|auf) <rooms> (weiter-(<watching>|<hearing>|spielen)|fortsetzen)
  act=channelUp: |
    [<a>] (sender|kanal|programm) (hoch|rauf|weiter|vor)|[zum|<the>] nächst<e> (sender|kanal|programm)|um-schalten|schalt[e] [<particle>] um
  act=channelDown: |
    [<a>] (sender|kanal|programm) (runter|zurück)|[zum|<the>] (vorherig|vorig)<e> (sender|kanal|programm)
  act=play kind=channel: |
    ^ (schalt[e]|schalten sie|wechsel|wechsle|zapp[e]|um-schalten) [<particle>] [<particle>] [um|den (sender|kanal)] (auf|zu[m|r]|ins)
    (auf|zu[m|r]) {name} um[-schalten]
  act=record cost=-0.05: |
    … (auf-[zu-]nehmen|auf-[zu-]zeichnen|mitschneiden)
    ^ (nimm|nehm[e]|nehmen sie|zeichne) [mir|uns] [<particle>] [<particle>] [(jede <episode>|alle <episodes>|die [ganze] (serie|<season>)) [von]{kind=series}] (<this>{this}|{name}) [<period>] [<period>] [(auf|im) {room}] auf
    (jede <episode>|alle <episodes>|die [ganze] (serie|<season>)) [von] {name} (aufnehmen|aufzeichnen){kind=series}
    ^ programmier[e] [die|eine] aufnahme (von|für)
  cost=1.01: |
    … <period>
  act=cancelRecording: |
    ^ (stopp[e]|beende|storniere|streich[e]) [die|<my>] [serien-{kind=series}](aufnahme|aufzeichnung) [von|für]
    [brich] [die|<my>] [serien-{kind=series}](aufnahme|aufzeichnung) [(von|für) {name}] (ab[-brechen]|stoppen|beenden|stornieren)
    ^ (nimm|zeichne) {name} [doch] nicht [mehr] auf
    … nicht [mehr] (aufnehmen|aufzeichnen)

  # Questions
  act=whatIsPlaying: |
    was (läuft|spielt|kommt da) [denn] [da|hier] [gerade] [(auf dem|am) <screen>]
    was (ist|ist'n|war) [denn] das [denn] [gerade] [für <a> (<item>|musik)|für musik]
    (welch<e>|was für [<a>]) (<item>|musik) (ist (das|dies|es)|läuft|spielt) [da]
    was (schaue[n]|gucke[n]|sehe[n]|höre[n]) (ich|wir|die [kinder]|sie) [da] [gerade] [an]
    was [da|hier] [gerade] (läuft|spielt)|wie (<the>|<thisOne>) <item> heißt|wer (das|da) singt
    was wird [da] [gerade] (gespielt|abgespielt|geschaut)
    wer (singt|spielt) (das|da|hier|(das|dieses|den|diesen) <song>)|wer singt|von wem ist (das|(<the>|<thisOne>) <song>)
    wie heißt [denn] (<the>|<thisOne>) <item> [da|[<the>] [da] [gerade] läuft]
    wer ist das|(von|aus|auf) welchem <album> ist (das|<thisOne> <song>){kind=album}
    (in|bei) welcher (<season>|<episode>) sind wir
  act=timeLeft: |
    wie lang[e] (geht|geht's|dauert|dauert's|läuft|ist) [denn] [<playing>] <within> noch
    wie lang[e] <playing> noch (geht|dauert|läuft)
    wie lang[e] noch [bis zum ende]|rest-(zeit|laufzeit)
    wie-viel[e] [zeit|minuten] (ist|sind|bleibt|bleiben|fehlt|fehlen|hat) [<playing>|(von|vom) <playing>] noch [übrig] [(von|vom) <playing>] [übrig]
    (wann|um wie-viel uhr) (ist <playing> <within> (zu ende|vorbei|fertig|aus)|endet <playing>|hört <playing> auf)
  act=cast: |
    ^ (wer (spielt|spielte)|welche schauspieler spielen) [denn] [alles] (in|bei|im) (<playing>{this}|{name}) [alles] [mit|die hauptrolle]
    ^ (wer spielt|welche schauspieler spielen) [denn] [da|hier|darin|dabei] [alles] (mit|die hauptrolle){this}
    ^ wer (in|bei) (<playing>{this}|{name}) [alles] (mit-spielt|spielt)
    wer spielt [denn] da{this}
    wer (ist|sind) (<the>|<thisOne>) schauspieler[in] [da]{this}
    ^ (wer sind die (schauspieler|darsteller)|[wie ist|was ist] die besetzung) (von|in|bei|aus)
  act=director: |
    ^ wer (hat|führte|führt) [(bei|in) (<playing>{this}|{name})|(da|hier|dabei){this}] [die] regie [geführt] [bei|in]
    ^ wer hat ((<playing>|den){this}|{name}) (gedreht|inszeniert|gemacht)
    ^ (wer (ist|war)|wie heißt) (der regisseur|die regisseurin) [von|bei]
    von wem ist (der|dieser) <film>
    ^ wer (bei|in) {name} regie (geführt hat|führte)
  act=year: |
    ^ (aus|von) welchem jahr (ist|stammt) <asked>|von wann ist <asked>
    ^ (wann|in welchem jahr) (kam <asked> [he]raus|(ist|wurde) <asked> (erschienen|gedreht|[he]rausgekommen|veröffentlicht)|erschien <asked>)
  act=length: |
    ^ wie lang[e] (ist|dauert|geht) [denn] <asked> [insgesamt]
  act=plot: |
    ^ (worum|um was|wovon) (geht's|geht es|handelt) [denn] [da|hier|darin|[in|bei|im] <asked>]
    ^ was (passiert in|ist die handlung von) <asked>
  act=seen: |
    ^ (hab[e] ich|haben wir) <asked> [schon] [mal] (gesehen|geschaut|geguckt)
  act=nextEpisode: |
    ^ welche <episode> [von {name}] (kommt|ist) (als nächste[s]|danach|die nächste|[jetzt] dran)
    ^ (was|welche[s]) ist die nächste <episode> [von {name}]
    ^ (wo|wie weit|bei welcher <episode>) (sind|waren|bin|war) (wir|ich) (bei|in|mit|von) {name} [stehen-geblieben]
  act=lastWatched cost=-0.02: |
    ^ was (hab[e] ich|haben wir) (zuletzt|als letztes) (geschaut|geguckt|gesehen)
  act=have: |
    ^ (haben wir|hab[e] ich|hast du|haben sie|gibt's|gibt es|besitzen wir)
    (ist|sind) {name} (in (der|<my>) (bibliothek|mediathek|sammlung)|(auf|in|bei) <emby>|verfügbar|vorhanden)
    ^ (such[e]|suchen sie) [<particle>] nach
    ^ [(schau|guck) [<particle>] [nach]] ob (wir|ich|du|es) {name} (haben|habe|hast|gibt)
    ^ (welch<e>|was für) {name} (haben wir|hab[e] ich|gibt es|gibt's)
    ^ (welch<e>|was für) (<films>{kind=film any}|serien{kind=series any}|alben{kind=album any}) [mit {with}|von {by}] (haben wir|hab[e] ich|gibt es|gibt's)
    ^ was (haben wir|hab[e] ich) [alles] (von {by}|mit {with})
  act=whatIsNew: |
    (was (gibt's|gibt es|ist|haben wir)|(gibt's|gibt es|haben wir) <something>) [denn] [so] [(auf|in|bei) <emby>] neu[es] [dazu-gekommen|hinzu-gekommen]
    was (wurde|ist|kam) [denn] [zuletzt|kürzlich|neu|diese woche] (hinzugefügt [worden]|dazu[-gekommen]|hinzu-gekommen)
    (welche|was für|gibt es|gibt's|haben wir|was gibt es (für|an)|was gibt's (für|an)) neue[n] (<films>{kind=film}|serien{kind=series}|<episodes>{kind=episode}|(musik|alben){kind=album}) [gibt es|gibt's|haben wir]
    welche (<films>{kind=film}|serien{kind=series}|<episodes>{kind=episode}|alben{kind=album}) sind neu [dazu-gekommen]
  act=suggest cost=-0.02: |
    ^ (was (sollen|soll|können|kann|könnten|wollen) (wir|ich) [denn] [heute [abend]] [<particle>] <watching>|was (empfiehlst|schlägst) du [mir|uns] [vor]|empfiehl (mir|uns) (<a> <film>|<something>))
  act=episodesLeft: |
    ^ wie-viele <episodes> [[<of>] {name}] (sind [es]|gibt es|gibt's|haben wir|hab[e] ich|bleiben|fehlen|kommen) [mir|uns] noch [übrig|offen|vor (mir|uns)|zu (sehen|schauen|gucken)] [von|bei]
    ^ wie-viele <episodes> (sind|haben wir|hab[e] ich|bleiben|fehlen|hat) [mir|uns] [noch] [von|bei] {name} (noch [übrig|offen]|übrig|offen)
    ^ wie-viele {name} <episodes> (sind|haben wir|hab[e] ich|bleiben|fehlen) noch [übrig|offen]
    ^ wie-viele <episodes> noch
  act=timerLeft: |
    wie lang[e] (läuft|geht|dauert) der <timer> noch
    wie-viel zeit (ist|bleibt) noch (auf dem|beim|im) <timer>
    (ist|läuft) (ein|der) <timer> [an|gestellt|aktiv]|wann (endet der <timer>|läuft der <timer> ab)
  act=guide: |
    was (läuft|kommt|gibt's|gibt es) [denn] [<period>] [so] (im (fernsehen|tv)|(auf|bei) {name}|(im|in der) {name}{cost=0.3}) [<period>]
    was (läuft|kommt) [denn] [<period>] (im (ersten{name=Das+Erste}|(zweiten|zdf){name=ZDF})|in der ard{name=ARD}) [<period>]
    was (läuft|kommt) [denn] (heute [abend|nacht]{period=tonight}|morgen [abend]{period=tomorrow})
    [das] (fernseh|tv)-programm [für|von] [<period>]
  act=whenIsOn: |
    (wann|um wie-viel uhr) (läuft|kommt|laufen|kommen) [denn] [<period>] [wieder|das nächste mal] {name} [<period>] [wieder|das nächste mal] [im (fernsehen|tv)]
  act=recordings: |
    was (haben wir|hab[e] ich|wurde|hast du) [alles] (aufgenommen|aufgezeichnet)
    (welche|was für) (aufnahmen|aufzeichnungen) (haben wir|hab[e] ich|gibt es|gibt's)
    (zeig[e] [mir|uns]|liste|nenn[e] [mir]) (<my>|die|alle) (aufnahmen|aufzeichnungen) [auf|an]
  act=scheduled: |
    was (wird|soll) [<period>|alles|demnächst|noch] (aufgenommen|aufgezeichnet) [werden]
    (welche aufnahmen sind|was ist zur aufnahme) (geplant|programmiert)|[die] geplante[n] aufnahmen
