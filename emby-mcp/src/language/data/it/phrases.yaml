# Italian. ../en/phrases.yaml explains the format.
# An elided word is a word of its own, so "dell" stands for "dell’". Accents are ignored, so "e" is also "è".
rules:
  article: il|lo|la|i|gli|le|l|un|uno|una
  the: il|lo|la|i|gli|le|l
  a: un|uno|una
  mine: mio|mia|miei|mie|nostr(o|a|i|e)
  my: "[<the>] <mine>"
  that: quest[o|a]|quel[l|lo|la]
  det: <the> [<mine>]|<mine>|<that>
  some: del[l|lo|la|le]|dei|degli
  of: di|d|<some>
  from: da|dal[l|lo|la|le]|dai|dagli
  to: a|ad|al[l|lo|la|le]|ai|agli
  in: in|nel[l|lo|la|le]|nei|negli
  "on": su|sul[l|lo|la|le]|sui|sugli
  toward: "[fino] <to>"
  # Pronouns that join the end of a verb: "mettimi", "mettimela".
  me: mi|ci
  lo: "[me|ce](lo|la|li|le)"
  want: |
    [io|noi] (voglio|vogliamo|vorrei|vorremmo|volevo|desidero|gradirei|preferisco|preferirei) [proprio|tanto|solo] [che [tu] [mi]]
    (mi|ci) (piacerebbe|va di|andrebbe di|va|andrebbe|serve)
    (ho|abbiamo|avrei) [proprio] (voglia|bisogno) (di|d)
    posso|possiamo|potrei|potremmo|si può|andiamo a|che ne dici di|è ora di|perché non|[i bambini] vogliono|lascia<me>
  emby: |
    emby|embi|embie|enbi|enby|emmy|emi|ambi|amby|hemby|embe|il server
    (m|em|en|emme)-(b|bi|by)
  correction: no aspetta|aspetta no|no scusa|[no] anzi [no]|o meglio|[no|scusa] (volevo dire|intendevo)
  put: mett(i|ere|er|a|ete|iamo|eresti)
  play: <put>|riprodu(ci|rre|r|ca|cete)|suon(a|are|ar|i|ate)|avvi(a|are|ar|i)|lanci(a|are|ar)
  make: fa|fai|fare|far|faccia|fate|faresti|fammi|facci|farmi|farci|fatemi
  go: vai|va|vada|andare|andiamo|pass(a|are|i)|salt(a|are|i)
  return: torn(a|are|i|iamo)|ritorna
  stop: ferm(a|are|ar|i)|interromp(i|ere|a)|stopp(a|are)|stop|arresta|blocca
  cut: spegn(i|ere|er)|spenga|togli[ere]|tolga|lev(a|are)|chiud(i|ere)|stacca
  enable: (attiv(a|are|i)|<put>|rimetti|accendi|abilita)[<me>]
  disable: disattiv(a|are|i)|disabilita|rimuovi|elimina|<cut>|<stop>
  set: <put>|rimetti|impost(a|are|i)|cambi(a|are)|port(a|are)|regol(a|are)|pass(a|are)
  resume: riprend(i|ere|a|iamo)|continu(a|are|i|iamo)|prosegu(i|ire|iamo)
  raise: (alz(a|are|i)|aument(a|are|i)|tira su)[<me>|<lo>]
  lower: (abbass(a|are|i)|diminuisci|diminuire|riduci|cala|tira giù)[<me>|<lo>]
  screen: tv|tivù|tele|televisione|televisore|[grande] schermo
  speaker: cassa|casse|altoparlant(e|i)|speaker|stereo|lettore
  film: film|filmetto|pellicola|lungometraggio
  show: serie [tv|televisiva]|telefilm|programma [tv|televisivo]|trasmissione|fiction|show
  song: canzone|canzoncina|brano [musicale]|pezzo|traccia|singolo|melodia|ballata|motivo|tema [musicale]
  songs: canzoni|brani [musicali]|pezzi|tracce|successi|hit|melodie|musiche
  album: album|disco|cd|lp|ep|vinile
  book: audio-libro|libro|romanzo|storia|favola|fiaba|racconto
  playlist: play-list|lista [di riproduzione]|scaletta|compilation
  episode: episodio|puntata
  episodes: episodi|puntate
  artist: artista|gruppo|band|cantante|cantautore|cantautrice|complesso|musicista
  called: che si (chiama|intitola)|(chiamat|intitolat|denominat)(o|a)|dal titolo
  subtitles: sotto-titoli
  sound: volume|audio|suono|voce
  one: quell(o|a)|la versione
  this: quest(o|a) [qui|qua]|quell(o|a) [lì|là]
  item: <film>|<show>|<episode>|<song>|<album>|<book>|video|musica
  playing: "<det> (<item>|riproduzione)|<the> (<screen>|<speaker>|musica) [<of> {room}]|<emby>|<this>"
  bit: "[di] un (po|poco|pochino|pochetto|pochettino|attimo)|ancora [un po]|leggermente"
  next: prossim(o|a)|successiv(o|a)|seguente
  previous: precedente|di prima
  what: che [cosa]|cosa|cos|che cos
  left: "[mi|ci] (manca|resta|rimane|mancano|restano|rimangono) [ancora]"
  library: "[<mine>] (libreria|biblioteca|collezione|raccolta|videoteca)"
  timer: timer (di spegnimento|per (dormire|lo spegnimento|la notte))|spegnimento automatico|sleep timer
  decade: "[gli] anni {decade}|gli {decade}"
  count: "{number:level} [per-cento|%]"
  hours: "({number:hours}|un{hours=1}|un paio (di|d){hours=2}) (ora|ore|oretta|h)"
  minutes: "({number:minutes}|un{minutes=1}|un paio di{minutes=2}|qualche{minutes=3}) (minut(o|i)|min)"
  seconds: "({number:seconds}|un{seconds=1}|qualche{seconds=10}) (second(o|i)|sec|s)"
  duration: |
    <hours> [[e] <minutes>] [[e] <seconds>]
    <minutes> [[e] <seconds>]
    <seconds>
    {clock:seconds}
    <hours> e {number:minutes}
    <minutes> e {number:seconds}
    [una] mezz[a]'(ora|oretta){minutes=30}
    [un] quarto d'ora{minutes=15}
    tre quarti d'ora{minutes=45}
    mezzo minuto{seconds=30}
    <hours> e (mezz(o|a){minutes=30}|un quarto{minutes=15})
    <minutes> e mezzo{seconds=30}
  date: |
    [{weekday}] ({number:day}|{ordinal:day}) {month} [{year}]
    {weekday} [scors(o|a)]
    (oggi|stasera|stamattina){daysAgo=0}
    ieri [sera|mattina]{daysAgo=1}
    (l'altro ieri|altro ieri){daysAgo=2}
  period: (adesso|ora|in questo momento){period=now}|(dopo|più tardi){period=next}|(stasera|questa sera){period=tonight}|domani [sera]{period=tomorrow}
  airs: danno|fanno|trasmettono|va in onda|c'è in onda
  rooms: "[<mine>] {room} [e [<in>|<on>] {secondRoom}]"
  twoRooms: "<the> {room} e [<the>] {secondRoom}"
  fromRoom: (da|dal[l|lo|la]) [<mine>] {from}
  afterSeveral: (dopo|tra|fra) [altr(i|e)] {number:count} (<episodes>|<songs>|capitoli{unit=chapter})
  asked: |
    (<this>|<det> <item>){this}|{name}
  remark: |
    che (noia|barba|brutto)|[<playing>] è [troppo|proprio|un po] (noios(o|a)|brutt(o|a)|alt(o|a)|bass(o|a)|triste)
    non (mi|ci) piace <playing>|<playing> non (mi|ci) piace|odio <playing>|mi annoio
    (siamo|sono) (tornat|pront|stanc[h])(o|a|i|e)|(abbiamo|ho) finito|eccoci
    me lo sono pers(o|a)|non ho (capito|sentito)
    non (si (sente|capisce)|sento|capisco) [niente|nulla|bene]
    è pronta la cena|a tavola|suonano alla porta|squilla il telefono
  excluded: |
    [<a>|<the>] ({without}|[[film] (di|d)] <notGenre> [(o|né) [[film] (di|d)] <notGenre>])

phrases:
  nothing: |
    per (favore|piacere|cortesia)|perfavore|cortesemente|gentilmente|ti prego|grazie [mille|tante]|per (me|noi)|adesso|ora|subito|ehm|eh|mm[m]|pure|invece|magari
    (su|in|da|con|tramite|usando) <emby>
    ^ (ehi|hey|ei|ciao|senti|scusa|ok|okay|oh|ah|allora|dai|su|beh|bene|perfetto|ottimo|fantastico|va bene|dunque|e|ma|stasera|questa sera|oggi) [<emby>]
    ^ <emby>
    ^ [mi|ci] (puoi|potresti|può|potrebbe|potete|riesci a|vuoi|vorresti)
    ^ (mi|ci|ti (va|dispiace|spiace) [di]|(è|sarebbe) possibile)
    ^ <want>
    ^ ((chiedi|di) a[d] <emby> di|(apri|avvia|vai su) <emby> e|(cerca|trova) e)
    … (ok|dai|allora|stasera|oggi|se (puoi|vuoi|possibile|non ti dispiace)|va bene|un (attimo|momento|secondo))
    (<from>|<in>|<of>) <library>
    … in (lingua|versione) originale
    ^ {discarded} <correction>
    ^ (alexa|[ok|okay|hey] (nabu|jarvis|mycroft|google))
  # These ask for many things besides media, so what follows must be exactly a name.
  cost=0.3: |
    ^ (dammi|dacci|(trova|cerca|proponi|consiglia)<me>)
    ^ (apr(i|ire)|accend(i|ere)|caric(a|are)|attiva|scegli|prova|trova|vai con|seleziona|manda|spara)
    ^ <remark>
    … (mentre|perché) {rest:discarded}
    … per (cucinare|cena|pulire|lavorare)
    ^ (<go>|<return>) <to>
    ^ (ho (detto|chiesto)|intendevo)
    ^ ((<stop>|togli) [<playing>]|accendi <the> <screen>|apri il lettore) e
    ^ [è] serata (cinema|film){medium=video}
    <my> (<song>{kind=song}|<film>{kind=film}|<album>{kind=album}) preferit(o|a) {name}
  # Italian puts an article before a band's name, which the library leaves out.
  cost=0.95: |
    <the> …
  answer=yes: |
    ^ (sì|certo|certamente|esatto|esattamente|giusto|ok|okay|va bene|d'accordo|perfetto|volentieri|vai pure|procedi|proprio (quello|quella)|è (quello|quella))
  # With no comma, this refuses what it names.
  cost=0.61: |
    ^ no_{without}
  answer=no: |
    ^ (no|macché|per niente|non [è] <this>|<this> no|[hai|è] sbagliato) [intendevo|volevo [dire]|dicevo]
  not cost=-0.05: |
    ^ non
  act=cancel: |
    lascia (stare|perdere)|annull(a|are)|(non|fa) (importa|niente|fa niente|fa nulla)|nessun(o|a) [(dei|delle) due|di quest(i|e)]|niente|nulla|come non detto
  act=chat: |
    ciao|salve|buon-giorno|buona-(sera|notte|giornata)|arrivederci|scusa|aiuto|aiutami|come (stai|va)|ti (amo|voglio bene)|cosa|perché|chi sei|sono a casa
    ^ (<play>[<me>]|<make> partire) (<a>|<det>) (sveglia|timer|promemoria|allarme|cronometro|riscaldamento|condizionatore|aria condizionata|termostato|ventilatore|lavatrice|lavastoviglie|asciugatrice|aspirapolvere|forno|irrigazione) [{discarded}]
    ^ <put>[<me>] (la luce|le luci|la lampada) [(<some>|<in>|<to>) {discarded}]
    ^ <put>[<me>] {discarded} ((<in>|<on>) [<mine>] lista della spesa|a {number:level} gradi)
    ^ (lancia (un dado|una moneta)|metti (su (l'acqua|il caffè|la pasta)|a posto|in ordine)|suona (il campanello|la sveglia))
    ^ grazie [mille] (per|<of>)
    ^ (dimmi|dicci|racconta<me>) qualcosa [di]
  act=chat cost=-0.5: |
    ^ (è|era) (un|uno|una|un') {discarded}{cost=-0.2}
    ^ <put> (<that> <song>|<this>) (<in>|<on>) [<mine>] <playlist> {discarded}

  # Verbs
  act=play: |
    ^ <play>[<me>] [su|in riproduzione]
    ^ (<make> (partire|andare|suonare|girare)|(avvia|inizia) (la riproduzione <of>|a (riprodurre|suonare)))
    ^ <of> {by} (<play>[<me>]|<make> (partire|sentire)|<want> (sentire|ascoltare))
  act=play cost=0.2: |
    ^ (inizi(a|are|amo)|[ri]cominci(a|are|amo)|parti con|play|riproduzione <of>|canta[<me>]|esegui)
    ^ (cambia con|passa a)
    ^ (comincia|inizia) a (suonare|riprodurre|mettere)
    ^ (trova|cerca) [<some>{any}] {name} e <play><lo>
  act=play cost=0.5: |
    ^ (meti|metty|mette|metto|matti|riproduce|metti mi)
  act=play this: |
    (<play><lo> [su]|fa(l|mme|cce)(lo|la) partire)
    ((guardar|veder|guardiamo|vediamo)<lo>|fa(mme|cce)(lo|la) vedere){medium=video}
    ((ascoltar|sentir|ascoltiamo)<lo>|fa(mme|cce)(lo|la) (sentire|ascoltare)){medium=audio}
  act=play again: |
    ^ (rimett(i|ere)[<me>]|<make> ripartire|risuona)
    ^ [<make>] ((rived(ere|iamo)|riguard(a|are|iamo)){medium=video}|(riascolt(a|are|iamo)|risentire){medium=audio})
    rimetti<lo>{this}
  act=play medium=video: |
    ^ [<make>] (guard(a|are|iamo|iamoci|armi|arci)|ved(ere|iamo|iamoci|ermi|erci)|mostr(a|are|ar)[<me>])
  act=play medium=video cost=0.2: |
    ^ vedi
  act=play medium=audio: |
    ^ [<make>] (ascolt(a|are|iamo|iamoci|armi)|sent(ire|iamo|iamoci|irmi))
  act=play medium=audio kind=artist cost=0.8: |
    ^ [<make>] (ascolt(a|are|iamo)|sent(ire|iamo)) (i|gli)
  act=play kind=book: |
    ^ racconta<me> (una{any}|la) (favola|fiaba|storia) [<of>]
    ^ legg(i|ere|er|a)[<me>]
  act=play shuffle: |
    ^ (mescol(a|are)|mischia)
    ^ riproduzione casuale <of>
  shuffle: |
    (in|con) [ordine|modalità|modo|riproduzione] (casuale|shuffle|random|sparso)|casualmente
  act=play resume: |
    ^ (<resume>|finiamo|finire|finisci|(vai|andiamo) avanti con) [con|la riproduzione <of>]
    ^ (<resume>|finiamo|finire) (a|ad|di) ((guardare|vedere){medium=video}|(ascoltare|sentire){medium=audio}|legger(e|mi){kind=book}|riprodurre)
  resume: |
    [da|dal punto in cui] [dove|dov] ((ero|eravamo|sono|siamo) (rimast|arrivat)(o|a|i|e)|[l] (ho|abbiamo|avevo|avevamo) (lasciat|interrott)(o|a)|(mi ero|ci eravamo|ci siamo|mi sono) fermat(o|a|i|e))
    il resto <of> …
    [quello|ciò] che (stavo|stavamo) ((guardando|vedendo){medium=video}|ascoltando{medium=audio}) [ieri [sera]|prima]
    … [che (ho|abbiamo)] lasciat(o|a) a metà
  fromStart: |
    dall'inizio|dal principio|da-capo|daccapo
  durationIs=start: |
    … [a partire|partendo] <from> (<duration>|minuto {number:minutes})
  loops cost=0.2: |
    in (loop|ripetizione|repeat)|a ripetizione
  again: |
    di nuovo|ancora [una volta]|un'altra volta|nuovamente
  act=play when=last: |
    (aggiung(i|ere)|inserisci) {name} (alla|in|nella) coda
    ^ (accoda|aggiungi (alla|in) coda)
  when=last: |
    alla fine|più tardi|(in|alla) coda|per ultim(o|a)
  when=next: |
    [subito] dopo [[di] <this>|<that> <item>]|poi|a seguire|come prossim(o|a) [<song>]
    … (quando|appena) finisce [<playing>]

  # Where
  cost=0.1: |
    (<in>|<on>) <rooms>
    (<on>|<from>) <speaker> (<of>|<in>) <rooms>
  onScreen: |
    (<on>|in|alla) <screen> [(<of>|<in>) <rooms>]
  here: |
    qui|qua|in questa stanza
  everywhere: |
    ovunque|dappertutto|in (tutta [la] casa|tutte le stanze|ogni stanza)|su (tutte le (casse|tv)|tutti (gli altoparlanti|i (lettori|dispositivi)))

  # Kinds
  kind=film: |
    [<det>] <film> [<called>|<of>]
  kind=film any: |
    (i|dei) film [<of>]
  kind=series: |
    [<det>] <show> [<called>|<of>{cost=0.1}]
  kind=series any: |
    (le|delle) serie [tv]
  kind=episode: |
    [<det>] <episode> [<of>]
  kind=episode any: |
    ((<a>|qualche) <episode>|[<the>|<some>] <episodes>) [<of>]
  kind=collection: |
    [la] (collezione|trilogia|saga|raccolta) [<of>]
  kind=song: |
    [<det>] <song> [<called>]
  kind=song any: |
    [<det>|<some>] <songs> [<of>]
  medium=audio any: |
    [la|della] [buona|bella] (musica|musichetta) [<of>]
  kind=album: |
    [tutto] [<det>] [intero] <album> [intero|completo] [<called>]
    [la] colonna sonora [<of> [<film>]] …
  kind=album any: |
    (gli|degli) album|[i|dei] dischi
  kind=artist: |
    [<the>|<of>] <artist> …
  kind=playlist any: |
    (le [mie]|delle) playlist
  kind=book any: |
    [<det>|<some>] (audio-libri|libri|favole|fiabe)
    (favola|storia|fiaba) della buona-notte
  kind=playlist: |
    [<det>|(<of>|<from>) [<mine>]] <playlist> [<called>|<of>]
  kind=book: |
    [<det>] <book> [<called>|<of>]
  kind=musicVideo: |
    [<the>|dei] (video-clip|video musical(e|i)) [<of>]
  kind=homeVideo: |
    [<det>] (filmin(o|i)|(video|filmat(o|i)) (di famiglia|amatorial(e|i))) [<of>]
  kind=channel: |
    [il] canale [[numero] {number:channel}]
    [la <screen>] in diretta [tv]|la diretta [tv] [<of>]
  kind=recording: |
    [<det>] registrazione [<of> <date>] [<of>]
  medium=video cost=0.2: |
    [<det>] (video|filmato) [<of>]

  # Which
  any: |
    ((<a>|qualche) [bel[l|lo|la]|buon[a]]|<some>|un [bel] (po|poco|pochino) (di|d)|alcun(i|e)|<a> <some> [<mine>]|[<a>] (qualsiasi|qualunque)) …
    (qualcosa|qualche cosa|(qualsiasi|qualunque) cosa|quello che vuoi|[della] roba) [di (bello|carino)|<of>|da (guardare|vedere){medium=video}|da (ascoltare|sentire){medium=audio}]
    (sorprendi|stupisci)<me>{act=play}
    ^ (<want>|(trova|cerca|consiglia|proponi)<me>|dammi) [<a>|i|dei] (carton(e|i) [animat(o|i)]{moods=animation}|commedia{moods=comedy}|documentario{moods=documentary}|thriller{moods=thriller}|horror{moods=horror}|western{moods=western}){act=play}
  cost=0.15: |
    {discarded} <correction> …
  cost=0.4: |
    (<my>|quell(o|a) <of>) …
  cost=0.25: |
    … ([ma|e] (non|niente)|tranne|eccetto|senza|a parte|che non (sia|faccia|fa)) [troppo|troppa] <excluded>
  order=all: |
    tutt(o|a|i|e) [<det>] …
    [una] maratona <of> …
    … (in ordine|di fila|per intero)
    … uno dopo l'altro
    tutto (quello|ciò) che (abbiamo|ho|c'è) <of> …
  order=random: |
    (a caso|casuale|qualsiasi|qualunque|random) [<of>]
  order=next: |
    [<det>] <next> [<of>]
    (<one>|<the> <episode>{kind=episode}|il <film>{kind=film}) dopo [<of>]
    il (seguito|sequel) [<of>]{kind=film}
    un'altr(o|a) [<of>]{other} …
    ancora <a> [altr(o|a)] <episode>{other kind=episode}{cost=-0.05}
    ^ [<this>] l'(abbiamo|ho) già vist(o|a) [<this>]{other}
  order=previous: |
    [<the>|<one>] <previous> [<of>]
    <one> prima
    (<one>|<the> <episode>{kind=episode}) prima [di <this>]
  order=previous kind=episode: |
    l'ultim(o|a) <episode> [<of> {name}] [che (ho|abbiamo)] (vist|guardat)(o|a) [<of>]
  order=latest: |
    [<the>|<one>] [più] recent(e|i) [<of>]
    ([<the>|<one>] più nuov(o|a)|[gli|le] ultim(i|e)|l'ultim(o|a) uscit(o|a)) [<of>]
    appena (aggiunt|uscit)(o|a|i|e)|aggiunt(o|a|i|e) (di recente|da poco)
    l'ultim(o|a) [<film>{kind=film}|<album>{kind=album}] aggiunt(o|a)
  order=new: |
    [<the>|<one>] (nuov(o|a|i|e)|modern(o|a)) [versione] [<of>]
    [il] (remake|reboot|rifacimento) [<of>]
    non (<the>|<one>) (vecchi(o|a)|originale)
  order=last: |
    [<the>] ultim(o|a) [<of>]
    (il|<the> <episode>) finale [di (stagione|serie)] [<of>]{kind=episode}
    <the> su(o|a) ultim(o|a){cost=0.2}
  order=oldest: |
    [<the>|<one>] [più] (vecchi[o|a|e]|originale) [versione] [<of>]
    <one> classic(o|a)
    non (<the>|<one>) (nuov(o|a)|recente|remake)
  order=best: |
    [<the>] (miglior[e|i]|meglio|top [5|10|20|50|100|cinque|dieci|venti]|(più grandi|maggiori)) [<of>]
    [[<the>] più] (popolar(e|i)|(famos|ascoltat|votat|bell|not)(o|a|i|e)) [<of>]
  cost=0.02: |
    [<the>] {ordinal:nth} [opzione|scelta|parte] [<of>]
    [<the>] (numero|opzione) {number:nth}
    … [parte|numero|il|la] {number:nth}
    (la parte|il) {number:nth} <of> …
    (il|<the> <episode>) pilota [<of>]{kind=episode nth=1}
    ([per me] è (uguale|lo stesso|indifferente)|fa lo stesso|(scegli|fai) tu|un(o|a) qualsiasi){nth=1}
  favourite: |
    [<my>] (preferit|favorit)(o|a|i|e)
    che (mi|ci) (piace|piacciono) [di più]
  unwatched: |
    (non [ancora]|mai) (vist|ascoltat)(o|a|i|e)
    che [ancora] non (ho|abbiamo|abbia) [ancora|mai] (vist|guardat|ascoltat|sentit)(o|a|i|e) [ancora|prima]
  this: |
    <this>
    (lo stesso|la stessa [cosa])
    (di questa|della stessa) <show>
  audience cost=0.3: |
    … per i (bambini|bimbi|piccoli)
  same=actor: |
    con (lui|lei|(<that>|<the> stess(o|a)) (attore|attrice))
  same=director: |
    (di <that>|dell(o|a) stess(o|a)) regista
  same=artist cost=-0.02: |
    [<the>] (loro|su(o|a))
    (di <that>|dell(o|a) stess(o|a)) <artist>
    (ancora|altro) (di loro|di <that> <artist>){any}
  kind=album this: |
    [tutto] l <album> (di|da cui viene) <that> <song>
  other: |
    (qualcos'altro|qualcosa (di (diverso|altro)|d'altro)|un'altra cosa|altro){any}
    [mettine{act=play}] (un|l|quell)'altr(o|a)
  similar: |
    [altr(o|a|i|e) [cose|roba]|qualcosa] [di] (come|simil(e|i) <to>|tipo|(sullo|nello|in) stile [<of>]|che (somigli|assomigli)[a] <to>) ((<this>|<that> <item>){this}|[<the>] {like})
    [qualcosa] ([di] simil(e|i)|del genere|dello stesso (genere|tipo)){this}
    (un mix|una radio) (<of>|basat(o|a) <on>|ispirat(o|a) <to>) {like}
    altr(a|e|i) (<songs>|musica|film) (come (<this>{this}|{like})|(così|simili){this})
  version=us+usa+american: |
    [<one>|[in] versione] (us|usa|american(o|a)|statunitense) [<of>]
  version=uk+gb+british: |
    [<one>|[in] versione] (uk|britannic(o|a)) [<of>]
    <one> inglese [<of>]
  version=director+directors: |
    [in|<the>|nella] [versione] (director's cut|(versione|montaggio) del regista) [<of>]
  version=extended+estesa: |
    [in|<the>|nella] (versione|edizione) (estesa|lunga|integrale) [<of>]
  version=theatrical+cinematografica: |
    [in|la|nella] versione (cinematografica|normale|corta|standard) [<of>]
  version=final: |
    [il|la] [versione] final cut [<of>]
  version=live: |
    [la|una|in] versione (live|dal vivo) [<of>]
    … dal vivo
  animated: |
    (il cartone [animato]|<one> (animat(o|a)|a cartoni [animati])) [<of>]
  animated=false: |
    [<one>|il] [in] live-action [<of>]

  # Who, and from what. "Di" may bring in an artist, an author, a director or a studio.
  cost=0.05: |
    … ((cantat|interpretat|suonat|eseguit|scritt|lett|narrat|fatt)(o|a|i|e) <from> [<artist>]|(<of>|<from>) <artist>) {by}
    … che [<the>] {by} (ha|hanno) (fatto|inciso|cantato|pubblicato|registrato|scritto)
    … [<one>] (con|in cui (recita|c'è)|dove (recita|c'è)) {with}
    … [tratt(o|a)] (<from>|<of>|<in>) [<mine>] (<album>{fromKind=album}|<playlist>{fromKind=playlist}|<show>{fromKind=series}|<film>{fromKind=film}) {from}
    … [tratt(o|a)] <from> {from}
    … (dirett(o|a|i|e) da|del regista|della regista|con la regia di) {director}
    … (compost(o|a|i|e) da|del compositore) {composer}
    [di|del] (genere|stile) {genre}
    [<the>|<of>] [molto|un po|più] <genre>
  moods=family: |
    [che sia] adatt(o|a) (a|ai) (bambini|bimbi|piccoli)
  # Dearer than a name of a word or two, since it also joins the words of so many titles.
  cost=0.5: |
    … [<one>] <of> {by}

  # Episodes
  kind=episode cost=0: |
    [<the>] <episode> [numero] {number:episode} [<of>]
    s {number:season} e[p] {number:episode}
    {number:season} (x|per) {number:episode}
    [<the>] <episode> (con|<on>|dove|in cui|<called>) {episodeTitle}
    … quell(o|a) (dove|in cui) {episodeTitle}
    … [<the>] <episode> [<of>] {episodeTitle}{cost=0.5}
    [<the>] <episode> [<of>] {episodeTitle} <of>{cost=0.3} …
    [<the>] <episode> <of> {name} (con|<on>|dove|in cui|<called>) {episodeTitle}
    [<the>] <episode> <of> <date> [<of>]
    [la <show>] <from> prim(o|a) <episode>{nth=1}
  cost=0.03: |
    [<of>|<from>|la] stagione [numero] {number:season} [<of>]
    [<of>|<from>|<the>] {ordinal:season} (stagione|serie) [<of>]
    … <of> <date>
    [dal|al|il] capitolo [numero] {number:chapter} [<of>]
    [altr(i|e)] {number:count} <episodes> [<of>]
    (solo <a>|<a> sol(o|a)|ancora <a>) <episode> [<of>]{count=1}
  whichSeason=last: |
    [<of>|<the>] ((ultima|nuova) stagione|stagione (ultima|nuova)) [<of>]
  whichSeason=previous: |
    [<of>|<the>] ((<previous>) stagione|stagione (<previous>)) [<of>]
  whichSeason=next: |
    [<of>|<the>] ((<next>|dopo) stagione|stagione (<next>|dopo)) [<of>]

  # When it was made, and how long it is
  cost=0.04: |
    [<one>] [<of>|dal[l]|[(uscit|fatt|pubblicat)(o|a|i|e)] nel[l]] [anno] {year}
    [<one>] del[l] {shortYear:year}
    (dal|tra il|fra il) {year} (al|e il) {year:lastYear}
    [di] prima del {yearBefore:lastYear}{year=1900}
    [di] dopo il {yearAfter:year}{lastYear=2050}
  cost=-0.01: |
    [<one>] [degli|dagli|[uscit(o|a|i|e)] negli] <decade>
  cost=0.7: |
    <duration>
  durationIs=longest: |
    [di|da|che dur(a|i)] (meno di|non più di|[al] massimo|sotto [<the>]|entro) <duration>
    che non (duri più di|superi [<the>]) <duration>
    (cort(o|a)|breve|non troppo lung(o|a)){minutes=100}
    di <duration> al massimo
    che non sia troppo lung(o|a){minutes=100}
  durationIs=shortest: |
    [di|che dur(a|i)] (più di|almeno|oltre) <duration>
  durationIs=timer: |
    … per <duration>
    … e (<stop>|spegni)[<lo>|ti] (tra|fra|dopo) <duration>
  subtitles=on: |
    … ((con [i]|coi) <subtitles>|sottotitolat(o|a)) [[in] {language}]
  subtitles=off: |
    … senza [i] <subtitles>
  cost=0.06: |
    … [doppiat(o|a)] in [lingua] {language:audio}

  # Commands
  act=pause: |
    <put> (in pausa <twoRooms>|<twoRooms> in pausa)
    [<put>[<lo>] [un attimo] [<playing>] [in]|fai [una]] pausa [<playing>]
    sospendi [<playing>]|aspetta [un (attimo|momento|secondo|minuto)]|ferma un (attimo|momento|secondo)
  act=unpause: |
    (<resume>|<make> ripartire) (la riproduzione|<this>|<emby>|<the> (<film>|<song>|musica|video))
    rimetti (la musica|il <film>)|togli [la|dalla] pausa|riparti|fa(llo|lla) ripartire|riprendi<lo>
  act=playPause: |
    play-pausa
  act=stop: |
    <stop> <twoRooms>
    (<stop>|spegni)[<lo>|ti] [<playing>] <afterSeveral>
    <stop>[<lo>|ti] [<playing>]
    (<cut>|termina) (<det> (<item>|riproduzione)|la musica <of> {room}|<this>|<emby>)
    spegni|(spegni|togli)<lo>|smetti di (suonare|riprodurre)|basta [così|[con la] musica]
    <stop> tutto{everywhere}
  act=stop durationIs=timer: |
    (<stop>[<lo>|ti] [<playing>]|<cut> <det> (<item>|riproduzione)|spegni(ti|<lo>)) (tra|fra|dopo) <duration>
    [<set>|attiva|avvia] [<a>|<the>] <timer> [di|a|tra|fra|per|su|da] <duration>
  act=stop stopsAfterThis: |
    (<stop>|spegni)[<lo>|ti] [<playing>] (dopo|alla fine <of>|quando finisce) (<this>|[<det>] (<item>|capitolo{unit=chapter}))
  act=turnOff cost=-0.02: |
    (spegn(i|ere)|spenga) (tutte le|tutti i|tutti gli) (<screen>|televisioni|televisori|schermi){everywhere}
    (spegn(i|ere)|spenga) [<det>] <screen> [<of> {room}] [(tra|fra|dopo) <duration>{durationIs=timer}|(dopo|alla fine <of>|quando finisce) (<this>|[<det>] (<item>|capitolo{unit=chapter})){stopsAfterThis}|<afterSeveral>]
  act=cancelTimer: |
    (annull(a|are)|cancell(a|are)|<disable>) <det> <timer>
  act=next: |
    [<go> [avanti] <to>|<the>] (<next> [<song>|<episode>|video]|(<song>|<episode>|video) (<next>|dopo))
    <play> <the> (<next> <song>|<song> (<next>|dopo))
    (salt(a|are)|skippa|cambi(a|are)) (<this>|[<det>] (<song>|<episode>))
    salta[<lo>]|avanti|skip|next
    (salt(a|are)|[vai] avanti di) {number:count} (<songs>|<episodes>)
    (odio|non mi piace) <that> <song>|<that> <song> non mi piace
  act=previous: |
    [(<go>|<return>) [indietro] <to>|[<play>|rimetti] <the>] (<previous> [<song>|<episode>|video]|(<song>|<episode>|video) (<previous>|prima))
    [<go>|<return>] indietro di <a> (<song>|<episode>)
  act=restart: |
    (ricominci(a|are|amo)|riavvi(a|are))[<lo>] [<playing>]
    (<return>|<go>|riavvolgi) [indietro] all'inizio
    (riparti|(fai|fallo|falla) ripartire [<playing>]) (dall'inizio|da-capo|daccapo)
  act=seek: |
    (<go>|<return>|<put>|porta|sposta[ti])[<lo>] [avanti|indietro] <toward> (<duration>|minuto {number:minutes} [e {number:seconds} [secondi]]|{ordinal:minutes} minuto)
  act=forward: |
    ((<go>|manda[<lo>]|porta[<lo>]) [un po] [più|in] avanti|avanz(a|are)|avanti veloce) [<playing>] [[di] <duration>|<bit>]
    (salt(a|are)|avanti) ([di] <duration>|<bit>)
    [<go>] [di] <duration> [in|più] avanti
  act=back: |
    ([<go>|<return>|manda[<lo>]|porta[<lo>]] [un po] [più] indietro|riavvolg(i|ere)) [<playing>] [[di] <duration>|<bit>]
    [<go>|<return>] [di] <duration> [più] indietro
    <what> ha detto{seconds=15}
  act=chapter: |
    [(<go>|<return>) <toward>] (capitolo|scena) [numero] {number:chapter}
    (<go>|<return>) <toward> {ordinal:chapter} capitolo
  act=nextChapter: |
    [<go> <to>|[<play>] <the>] (<next> (capitolo|scena)|(capitolo|scena) (<next>|dopo))
    salta (<det>|un) (capitolo|scena)
    (salta|[vai] avanti di) {number:count} capitoli
  act=previousChapter: |
    [(<go>|<return>) <to>|[<play>] <the>] (capitolo|scena) (<previous>|prima)
    [<go>|<return>] indietro di un capitolo
    [<go>|<return>] indietro di {number:count} capitoli
  act=skipIntro: |
    (salt(a|are|i|iamo)|skippa|manda avanti|togli) [<det>] (intro[duzione]|sigla [iniziale]|titoli di testa)
  act=volume: |
    [<set>|<raise>|<lower>] [<the>] (volume|audio) [<of> {room}] [<to>|<on>] [livello] <count>
    (<raise>|<lower>) [<playing>] <toward> <count>
    [<set>|<raise>] [il] volume (al massimo|massimo|a palla){level=100}
    [<set>|<lower>] [il] volume a metà{level=50}
  act=louder: |
    <raise> [<bit>] [[<the>] <sound> [<of> <screen>|<of> {room}]|<playing>] [<of> <count>|<bit>]
    [<put>[<lo>] [<playing>|il volume]|volume] [un po] più (forte|alt(o|a))
    più volume|volume su|[il volume] [è] troppo (bass(o|a)|piano)|non (si sente|sento) [niente|nulla|bene]
    pompa il volume
  act=quieter: |
    <lower> [<bit>] [[<the>] <sound> [<of> <screen>|<of> {room}]|<playing>] [<of> <count>|<bit>]
    [<put>[<lo>] [<playing>|il volume]|volume] [un po] (più (piano|bass(o|a))|meno forte)
    meno volume|volume giù|[il volume] [è] troppo (alt(o|a)|forte)
    non così (forte|alto)
  act=mute: |
    (silenzi(a|are)|muta|ammutolisci)[<lo>] [<playing>|<the> <sound>]
    (<cut>|disattiv(a|are)|azzera) [<the>] <sound> [(<of>|<to>) <screen>]
    [<enable>[<lo>] [<playing>] [in|il|su]] (muto|mute|silenzioso)|silenzio
  act=unmute: |
    (<enable>|riattiv(a|are)|riaccendi|ripristina|ridammi) [<the>] <sound> [(<of>|<to>) <screen>]
    <disable> (il|dal) (muto|mute|silenzioso)
  act=toggleMute: |
    (attiva o disattiva|alterna|inverti) (il (muto|mute)|l'audio)
  act=subtitles subtitles=on: |
    [<enable>|mostra[<me>]|aggiungi|inserisci|<set>] [i] <subtitles> [[in] {language}]
  act=subtitles subtitles=off: |
    (<disable>|nascondi|via|niente|senza|basta|non voglio) [i] <subtitles>
  act=getSubtitles: |
    (scaric(a|are)|trov(a|are)|cerc(a|are)|procura)[<me>] [i|dei] <subtitles> [[in] {language}] [(per|di) <playing>]
  act=audio: |
    <set>[<lo>] [<the> (audio|lingua|traccia audio|<film>)|lingua|<this>] (in|<to>|<on>) [lingua] {language:audio}
    [<set>] [<the>|all|alla] (audio|doppiaggio|lingua|traccia [audio]) [in] {language:audio}
  act=repeat: |
    (ripet(i|ere)(<lo>| (<this>|[<det>] <song>))|[<put>[<lo>]] [<this>|<det> <song>] (in (loop|ripetizione|repeat)|a ripetizione)){setting=one}
    (ripet(i|ere) (tutto|[tutt(o|a)] <det> (<album>|<playlist>|coda))|<put> <det> (<album>|<playlist>) in (loop|ripetizione)|<enable> (la ripetizione|il (repeat|loop))){setting=all}
    (<disable> (la ripetizione|il (repeat|loop))|smetti di ripetere|non ripetere [più]){setting=off}
  act=shuffle: |
    ([<enable>] [<the>|in] ((riproduzione|modalità|ordine) casuale|shuffle)|(mescola|mischia) [<this>|tutto|<det> (<album>|<playlist>|coda|<songs>)]){setting=on}
    (<disable> <the> ([riproduzione|modalità|ordine] casuale|shuffle)|smetti di mescolare){setting=off}
  act=speed: |
    [<set>[<lo>]|riproduci|aumenta] [la|a] velocità [di riproduzione] [a|su] [x|per] ({number:level}|uno ((punto|virgola) cinque|e mezzo){level=1.5}) [x]
    (<put>|riproduci)[<lo>] a {number:level} (x|per)
    [<set>[<lo>]|<return>|riproduci] [la|a|alla] (velocità (normale{level=1}|doppia{level=2})|doppia velocità{level=2}|metà velocità{level=0.5})
  act=faster: |
    [vai|(<put>|riproduci)[<lo>]] [un po] più veloce|accelera|velocizza[<lo>]
  act=slower: |
    [vai|(<put>|riproduci)[<lo>]] [un po] più lento|rallenta[<lo>]
  act=message: |
    (mostra|manda|invia|scrivi|visualizza) (un|il) messaggio [(<on>|alla) <screen>|<in> {room}] (che dice|con scritto|dicendo) [che] {message}
    (mostra|visualizza) (un|il) messaggio {message}
    scrivi <on> <screen> [che] {message}
  act=open: |
    ^ (apr(i|ire)|mostra[<me>]|<make> vedere) <the> (pagina|scheda|dettagli) <of>
  act=move: |
    (spost(a|are)|trasferi(sci|re)|manda|passa|porta)(<lo>| <playing>| tutto) [<fromRoom>] ((<in>|<on>|<to>) [(<screen>|<speaker>) (<of>|<in>)] <rooms>|qui|qua)
    (sposta|trasferisci) (<in>|<on>) <rooms>
  act=channelUp: |
    [<go> al|[<put>] il] (<next> canale|canale (<next>|dopo|su))|cambi(a|are) canale
  act=channelDown: |
    [(<go>|<return>) al|[<put>] il] canale (<previous>|prima|giù)
  act=play kind=channel: |
    ^ (sintonizza[ti]|gira|cambia [canale]|passa|vai) (<on>|a|al)
  act=record cost=-0.05: |
    ^ (registr(a|are|ar|i)[<me>]|programma la registrazione <of>) [(tutt(i|e) <the> <episodes>|tutta la (serie|stagione)) [<of>]{kind=series}]
  cost=1.01: |
    … <period>
    … alle ({number:atHour}|{clock:atMinute})
  act=cancelRecording: |
    ^ (annull(a|are)|cancella|<stop>) <det> registrazion(e|i) [della serie{kind=series}|<of>]
    ^ (non registrare [più]|smetti di registrare)

  # Questions
  act=whatIsPlaying: |
    <what> [<item>] ((sta|stai) (suonando|andando|riproducendo)|suona|[c] è in riproduzione)
    <what> [<item>] (stiamo|sto|stanno) (guardando|vedendo|ascoltando|sentendo)
    (che|quale) <item> è [<this>]|<what> è <that> [<item>|roba]
    (come si (chiama|intitola)|qual è [il (titolo|nome) <of>]) [<det>] <item> [in riproduzione]
    chi [è che] (canta|la canta|sta cantando) [<this>|<that> <song>]|di chi è <that> <song>
    chi è [<this>]|(di|da|in) (che|quale) <album> (è|viene) [<this>|<that> <song>]{kind=album}
    a (che|quale) (stagione|<episode>) siamo
  act=timeLeft: |
    (quanto [tempo]|quanti minuti) <left> [[alla fine] [<of>|<to>] [<that>] <item>|alla fine]
    (quando|a che ora|(tra|fra) quanto) (finisce|termina) [<playing>]
    quanto dura ancora [<playing>]|manca (molto|tanto) [alla fine]
  act=cast: |
    ^ (chi (recita|ha recitato)|(che|quali) attori (ci sono|recitano)) [<in>]
    ^ (chi c'è (in|nel cast <of>)|(chi sono (gli attori|i protagonisti)|(qual è|dimmi) il cast) [<of>|<in>])
    (chi è <det> (attore|attrice)|chi ci recita){this}
  act=director: |
    ^ chi ([l] ha (diretto|girato)|è <the> regista [<of>])
    ^ di chi è (la regia [<of>]|(il|questo) <film>)
  act=year: |
    ^ (di (che|quale) anno è|di quando è|(quando|in che anno) è (uscit|stat)(o|a) [girat(o|a)]) [<asked>]
  act=length: |
    ^ quanto [tempo] (dura|è lung(o|a)) [<asked>]
  act=plot: |
    ^ (di <what> (parla|tratta)|qual è la trama [<of>]) [<asked>]
  act=seen: |
    ^ (ho|abbiamo) (già|mai) (visto|guardato) <asked>
  act=nextEpisode: |
    ^ (qual è <the> (<next> <episode>|<episode> <next>) [<of> {name}]|(che|quale) <episode> [<of> {name}] (viene dopo|tocca))
    ^ (a che (punto|<episode>)|dove) (siamo|sono|eravamo) [(arrivat|rimast)(i|o|a|e)] (con|in|<of>) {name}
  act=lastWatched cost=-0.02: |
    ^ <what> ((stavo|stavamo) (guardando|vedendo)|(ho|abbiamo) (visto|guardato) per ultimo)
  act=have: |
    ^ ([ce l] (abbiamo|hai)|avete)
    (c'è|ci sono|ho|esiste) {name} (<in> <library>|(su|in) <emby>)
    {name} (è|c'è) (<in> <library>|(su|in) <emby>|disponibile)
    {name} ce l'(abbiamo|ho)
    ^ (c'è|ci sono|ho) [qualche|dei|un] (film{kind=film}|(album|dischi){kind=album}|musica{medium=audio}|qualcosa){any}
    ^ cerc(a|are)
    (che|quali) (film{kind=film}|serie{kind=series}|(album|dischi){kind=album}) (<of>|con) {name} (abbiamo|ho|ci sono){any}
    ^ (che|quali) (film{kind=film}|serie{kind=series}|(album|dischi){kind=album}) (abbiamo|ho|ci sono){any}
    ^ <what> (abbiamo|ho|c'è) (con {with}|<of> {by})
  act=whatIsNew: |
    (<what> (c'è|abbiamo)|c'è qualcosa) di nuovo
    [(quali sono|mostrami|dimmi) le [ultime]|ci sono [delle]|che] novità [ci sono|abbiamo]
    <what> (è stato|hanno|abbiamo) aggiunto [di recente|ultimamente|questa settimana]
    (quali [sono <the>]|che|ci sono [<some>]|abbiamo [<some>]) (nuov(i|e)|ultim(i|e)) (film{kind=film}|serie{kind=series}|<episodes>{kind=episode}|album{kind=album}) [ci sono|abbiamo|aggiunt(i|e)]
    (quali|che|ci sono [<some>]|abbiamo [<some>]) (film{kind=film}|serie{kind=series}|<episodes>{kind=episode}|album{kind=album}) nuov(i|e) [ci sono|abbiamo]
  act=suggest cost=-0.02: |
    ^ <what> ((possiamo|posso|potremmo) (guardare|vedere)|(mi|ci) consigli [di (guardare|vedere)])
  act=episodesLeft: |
    ^ quant(i|e) <episodes> <left> [da (vedere|guardare)] [<of>|a|alla fine <of>]
    quant(i|e) <episodes> <of> {name} <left> [da (vedere|guardare)]
    quant(i|e) ne <left>
  act=timerLeft: |
    quanto [tempo] <left> (<to>|<on>|<of>) <timer>
    c'è un[o] <timer> [attivo]
  act=guide: |
    <what> (c'è|<airs>) (<period> [(in|alla) <screen>|<on> {name}]|((in|alla) <screen>|<on> {name}) [<period>])
    (quali sono i programmi|qual è il palinsesto) [<screen>] [di <period>] [(<on>|<of>) {name}]
  act=whenIsOn: |
    (quando|a che ora) (<airs>|inizia|comincia|c'è) {name} [(in|alla) <screen>] [<period>]
  act=recordings: |
    <what> (abbiamo|ho|hai) registrato|(che|quali) registrazioni (abbiamo|ho|ci sono)
    (mostrami|elenca|quali sono) <det> registrazioni
  act=scheduled: |
    <what> (verrà registrato|registrerai|dobbiamo registrare|(è|c'è) (programmato|in programma) da registrare)
    (che|quali) [sono le] registrazioni [sono|ci sono|abbiamo] (programmate|in programma|previste)
