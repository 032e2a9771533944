# Dutch, with Flemish forms, model-written. ../en/phrases.yaml explains the format.
#
# A Dutch verb often comes in two parts round the rest: "zet … op", "ik wil … kijken". Each part is a phrase of its
# own, and the one that is particular to media carries the meaning. A hyphen joins the parts of a compound.
rules:
  want: |
    (ik|k|we|wij) (wil|wou|wilde[n]|willen|zou[den]|ga[an])
    (wil|willen|zou[den]|kan|kunnen|mag|mogen|zullen|gaan) (ik|we|wij)
    (ik heb|k heb|(we|wij) hebben) [wel|echt] (zin|goesting) (in|om)
    laat (me|mij|ons)|laten we
    wat (dacht|denk) je van
    [<it> is] tijd voor
    (de kinderen|de kids) (willen|mogen)
  particle: alsjeblieft|alstublieft|a-u-b|graag|even|effe[n]|efkes|eventjes|eens|es|ns|maar|nu|nou|toch|gewoon|snel|meteen|misschien|eigenlijk|lekker
  emby: |
    emby|embi[e]|embee|embey|enby|enbie|envy|emmy|emmie|amby|ambi[e]|hemby|de server
    (m|n|em|en|am)-(b|be|bi|bie|bee|by)
  article: de|het|een|t|the
  it: het|t
  the: de|het|t|die|dat
  a: een|n
  my: mijn|m'n|onze|ons
  thisOne: deze|dit|die|dat
  of: van|uit
  aBit: "[een] [klein] (beetje|stukje|tikje|tikkeltje|stuk)|iets[je]|wat|veel"
  correction: (nee|oh nee|o nee|of nee) [wacht|toch|liever|doe maar|toch maar]|wacht nee|[nee|sorry] ik bedoel[de]|of (toch|liever) [maar]
  screen: t-v|televisie|teevee|tele|[grote] scherm|beamer|buis
  film: "[speel-|bioscoop-]film|movie"
  films: "[speel-]films|movies"
  show: "[tv-|televisie-](serie|programma|show|reeks|feuilleton)"
  song: nummer[tje]|lied[je]|song|track|single|plaatje|[muziek-]stuk
  songs: nummers|liedjes|liederen|songs|tracks|hits
  album: album|plaat|cd|lp|elpee
  book: "[luister-|audio-]boek[je]|verhaal[tje]|hoorspel"
  playlist: afspeel-lijst|speel-lijst|play-list|lijst[je]
  episode: aflevering|episode|afl
  episodes: afleveringen|episodes
  season: seizoen|reeks
  subtitles: onder-titel[s|ing|en]|subs
  queue: wacht-rij|wacht-lijst|queue
  timer: (slaap|sleep)-timer
  this: <it>|dit|dat|deze|die|hem|m
  item: <film>|<show>|<episode>|<song>|<album>|<book>|video|filmpje
  playing: "[<the>|<thisOne>|<my>] [huidige] (<item>|muziek|afspelen|speler|<screen>|<emby>)|<this>"
  paused: "[<the>|<thisOne>] (<film>|<song>|video|muziek|afspelen|<emby>)|<this>"
  likeWhat: <this>{this}|<thisOne> <item>{this}|{like}
  rooms: "[de|<it>|<my>] {room} [en [in|op] [de|<it>] {secondRoom}]"
  twoRooms: "(de|<it>) {room} en [de|<it>] {secondRoom}"
  fromRoom: (van[uit]|uit) [de|<it>|<my>] {from}
  afterSeveral: na [nog] {number:count} (<episodes>|<songs>|hoofdstukken{unit=chapter})
  # What may stand between the two parts of a command.
  within: "[<particle>] [<particle>] [(in|op) <rooms>] [<particle>] [weer|terug]"
  do: "[te-](zetten|doen|schakelen|draaien|maken)"
  on: (aan|in|op)[-<do>]
  off: (uit|af)[-<do>]
  go: ga|spring|spoel|skip
  going: "[te-](gaan|springen|spoelen|skippen)"
  playOff: af|[af-][te] spelen|afspelen
  watching: "[te-]([be]kijken|zien)"
  hearing: "[te-]([be]luisteren|horen)"
  sound: "[de|<it>] (geluid|volume|klank)"
  decade: "[de] (jaren {decade}|{decades:decade}|{decade}'s)"
  count: "{number:level} [procent|percent|%]"
  hours: |
    {number:hours} (uur[tje[s]]|uren|u)
  minutes: |
    ({number:minutes}|[een] paar{minutes=3}) (minuut[je[s]]|minuten|min)
  seconds: |
    ({number:seconds}|[een] paar{seconds=10}) (seconde[n|s]|tellen|sec|s)
  duration: |
    <hours> [[en] <minutes>] [[en] <seconds>]
    <minutes> [[en] <seconds>]
    <seconds>
    {clock:seconds}
    <hours> [en] {number:minutes}
    <minutes> {number:seconds}
    [<a>] half-uur[tje]{minutes=30}
    [<a>] kwartier[tje]{minutes=15}
    drie kwartier{minutes=45}
    [<a>] halve minuut{seconds=30}
    (anderhalf{hours=1}|twee-en-[een-]half{hours=2}|drie-en-[een-]half{hours=3}) uur{minutes=30}
    (anderhalve{minutes=1}|twee-en-[een-]halve{minutes=2}|drie-en-[een-]halve{minutes=3}) minuut{seconds=30}
  date: |
    [{weekday}] [de] ({ordinal:day}|{number:day}) {month} [{year}]
    [afgelopen|vorige] {weekday}
    (vandaag|vanavond|vanochtend|vanmorgen|vanmiddag){daysAgo=0}
    gister[en][-avond]{daysAgo=1}
    eergisteren{daysAgo=2}
  period: |
    om ({number:atHour}|{clock:atMinute}) [uur]
    (nu|op dit moment){period=now}
    (hierna|daarna|straks|zo [meteen]|zometeen){period=next}
    (vanavond|vandaag|deze avond){period=tonight}
    morgen[-avond]{period=tomorrow}
  speed: |
    (normaal|normale|gewone){level=1}|dubbel[e]{level=2}|(half|halve){level=0.5}
    (anderhalf|anderhalve|een komma vijf) [keer|maal]{level=1.5}
    {number:level} [keer|maal|x]
  # Genres that need no entry in genres.yaml, for the compounds that they begin: "rockmuziek".
  style: |
    rock{genre=Rock}|pop{genre=Pop}|jazz{genre=Jazz}|blues{genre=Blues}|soul{genre=Soul}|country{genre=Country}
    metal{genre=Metal}|punk{genre=Punk}|reggae{genre=Reggae}|techno{genre=Techno}|disco{genre=Disco}|funk{genre=Funk}
    dance{genre=Dance}|indie{genre=Indie}|house{genre=House}|gospel{genre=Gospel}|opera{genre=Opera}
    piano{genre=Piano}|swing{genre=Swing}|barok{genre=Baroque}|wereld{genre=World}
  # What else is switched on and off in a house.
  device: |
    licht[en|je[s]]|lamp[en|je[s]]|verlichting|verwarming|kachel|chauffage|thermostaat|airco|ventilator|stekker|stopcontact
    koffie[-(machine|zetapparaat)]|thee|was-machine|vaatwasser|stofzuiger|oven|waterkoker|wekker|timer|radio|alarm|wifi
    [voor-|garage-]deur[en]|raam|ramen|gordijn[en]|rolluik[en]|zonnescherm
  asked: |
    <playing>{this}|{name}
  remark: |
    <playing> (is|staat) [zo|echt|<aBit>] [te] (saai|stom|slecht|eng|zielig|zacht|hard|luid|niks)
    ik vind <playing> (niet leuk|niks|saai|stom)
    (ik ben|(we|wij) zijn) (klaar|moe|terug|er weer)|ik verveel me
    (dat (miste ik|heb ik gemist|verstond ik niet)|ik heb (dat|iets) gemist)
    (ik|we) (hoor|horen|versta|verstaan) ([bijna] (niets|niks)|<it> niet)
    [<it>] eten is klaar|de (bel|telefoon) gaat
  excluded: |
    [<a>|<the>] ({without}|<notGenre>[-(<film>|<films>|muziek)] [(of|en) <notGenre>[-(<film>|<films>|muziek)]])

phrases:
  nothing: |
    <particle>|als-je-blieft|please|bedankt|dank-(je|u)[-wel]|merci|voor (me|mij|ons)|vanavond|vandaag|(e|u)h[m]|euh[m]|hm[m]
    (op|in|van|uit|met|via) <emby>
    ^ (hey|he|hoi|hallo|ok|oke|okay|oh|zo|goed|mooi|top|leuk|super|prima|perfect|dus|en|dan|zeg|allez|allee) [<emby>]|<emby>
    ^ (kun|kan|kunt|wil|wilt|zou|zoudt) (je|jij|u|ge|gij)
    ^ (is <it> mogelijk om|wees zo (lief|goed) om)
    ^ <want>
    … (wil|willen|zou[den]) (ik|we|wij)
    ^ [me|mij|ons] (vertellen|zeggen)|(vertel|zeg) [me|mij|ons]|weet (je|jij|u)
    ^ (vraag|zeg) [aan|tegen] <emby> [om]
    … (ok|oke|okay|dan|hoor|he|als <it> kan|als je wil[t]|kunnen|willen|gaan|<do>)
    … (uit|in|van) (<my>|de) (bibliotheek|collectie|verzameling)
    ^ {discarded} <correction>
    ^ (alexa|[ok|okay|hey] (nabu|jarvis|mycroft|google))
  # These ask for many things besides media, so what follows must be exactly a name, unless a second part says more.
  cost=0.3: |
    ^ (zet|doe|schakel|maak|gooi|leg|steek|laat|mag|kan|mogen|kunnen) [u|me|mij|ons]
    ^ (toon|geef|zoek|vind|pak|start|begin [met|aan]|open|laad|neem|kies|probeer) [u|me|mij|ons]
    … [te] (tonen|starten|openen|opzoeken|hebben|voor)
    (liever|nog|ook|alleen|weer|wel|er)
    ^ <remark>
    … (terwijl|want|omdat|zodat) (ik|we|wij) {rest:discarded}
    … [voor] (tijdens|bij) <it> (koken|eten|opruimen|werken|ontbijt|douchen)
    ^ <go> [<particle>] [terug|door] naar
    ^ ik (zei|bedoel[de]|vroeg om)
    ^ (stop [<playing>]|(zet|doe) (<playing> uit|de <screen> aan)|open (<emby>|de [muziek-]speler)) en [dan]
    ^ [<it> is] film-avond{medium=video}
    <my> (lievelings|favoriete)-(<song>{kind=song}|<film>{kind=film}|<album>{kind=album}) {name}
  answer=yes: |
    ^ (ja[wel|zeker]|jep|yes|zeker|ok|oke|okay|precies|juist|klopt|inderdaad|graag|natuurlijk|tuurlijk|prima|[dat] is goed|doe maar|dat (is (<it>|hem|m)|klopt)) [die|dat] [bedoel ik]
  answer=no: |
    ^ (nee[n]|nope|fout|verkeerd|niet <thisOne>|<thisOne> niet|dat is (fout|<it> niet|de verkeerde)|[de|<it>] verkeerde [<item>]) [ik bedoel[de]]
  not cost=-0.05: |
    ^ niet
    … niet{cost=0.1}
  act=cancel: |
    annuleer|annuleren|laat maar [zitten]|laat <it> [maar] [zitten]|vergeet <it>|(toch|liever) [maar] niet[s]|niets|niks|hoeft niet [meer]
    geen van (beide[n]|allen|die|de twee)|geen enkele|allebei niet
  act=chat cost=0.05: |
    hallo|hoi|hey|goede-(morgen|middag|navond|avond|nacht)|goeie-(morgen|middag|avond)|welterusten|slaapwel|doei|dag|tot ziens|sorry|help [me|mij]|hoe gaat <it>|ik hou van (je|jou)|wat|waarom|wie ben (je|jij)|ik ben thuis
  act=chat: |
    [<the>|<a>|<my>|alle] <device> <within> [<on>|<off>|(open|dicht|omhoog|omlaag|hoger|lager)[-<do>]]
    de <screen> <within> aan[-<do>]
    vertel [me|mij|ons] [<particle>] <a> (verhaal[tje]|mop|grap[je])
    ^ (bedankt|dank-(je|u)[-wel]) voor [de|<it>]
    ^ (vertel|zeg) [me|mij|ons] [<particle>] (iets|wat) <genre>
    wat (grappig|eng|spannend|zielig|romantisch)

  # Verbs
  act=play: |
    ^ (speel[t]|play|stream|draai|afspelen|spelen) [u|me|mij|ons] [af]
    … (<playOff>|[te] (spelen|draaien|streamen)|(op|aan)[-<do>]|op-[te] (leggen|starten)|opleggen|opstarten)
  act=play cost=0.2: |
    ^ (verander|wissel|switch) [<this>] naar
    … en (speel|draai) (<it>|hem|ze|die) [af]
  act=play cost=0.5: |
    ^ (spel|speelde|spil|steel|spiel)
  act=play medium=video: |
    ^ (kijk|bekijk|kijken|binge) [we|u] [naar]
    ^ (ik|we|wij) kijk[en] [naar]
    … [om [naar]] [laten] <watching> [naar]
    ^ <want> [<particle>] [<particle>] <watching> [naar]
    (herbekijk|terug-kijken|herbekijken){again}
  act=play medium=audio: |
    ^ (luister|beluister|luisteren) [naar]
    … [om [naar]] [laten] <hearing> [naar]
    ^ <want> [<particle>] [<particle>] <hearing> [naar]
  act=play kind=book: |
    ^ lees [me|mij|ons] [voor [uit]]
    … [voor-][te] lezen|voorlezen
    ^ lees [me|mij|ons] [<particle>] [<particle>] [uit] {name} voor
  act=play shuffle: |
    ^ (shuffle|shuffel|hussel)
    … (shuffelen|shufflen|husselen|op shuffle)
  shuffle: |
    [in|op] willekeurige volgorde|(op|in|met) [de] shuffle[-(modus|stand)]
    … (willekeurig|random|geshuffeld)
    door elkaar
  act=play resume: |
    [ga] (verder|door)[-(spelen|gaan)|-<watching>{medium=video}|-<hearing>{medium=audio}|-[voor-]lezen{kind=book}] [met|naar]
    ^ ga <particle> [<particle>|weer] (verder|door) [met]
    [ga] (verder|door) met (<watching>{medium=video}|<hearing>{medium=audio}|[voor-]lezen{kind=book}) [naar|van]
    hervat[ten]
    … (af-kijken|uit-kijken){medium=video}
  resume: |
    [vanaf|van] waar (ik|we|wij) [gisteren|laatst] ((gebleven|gestopt) (was|waren|ben|zijn)|(was|waren|ben|zijn) [gebleven|gestopt])
    de rest van …
    (wat|waar) (ik|we|wij) [gisteren|gisteravond|laatst|net] [naar] (aan <it> (kijken{medium=video}|luisteren{medium=audio}) (was|waren)|(keek|keken){medium=video}|luisterde[n]{medium=audio})
  fromStart: |
    [helemaal] ((vanaf|van [bij]) [<it>] begin [af [aan]]|van voor[-af-aan]|van voren af aan)
  durationIs=start: |
    … (vanaf|op) (<duration>|minuut {number:minutes})
  loops cost=0.2: |
    op (repeat|herhalen|herhaling)|in een (loop|lus)|steeds opnieuw
  again: |
    opnieuw|nog (een keer[tje]|eens|een maal)|nogmaals
  act=play when=last: |
    (in|aan|op|achteraan [in]) de <queue> [toe[-[te] voegen|voegen]]
    toe[-voegen] aan de <queue>
  cost=0.31: |
    ^ (voeg|plaats)
    naar …
  when=last: |
    daarna|achteraf|later|aan <it> eind[e]|als laatste
  when=next: |
    hierna|als volgende
    na (dit|deze) [<song>|<film>|<episode>]
    … (als|zodra|wanneer) <playing> (afgelopen|klaar|voorbij|gedaan) is

  # Where
  cost=0: |
    (in|op|via) <rooms>
    (boven{room=boven}|beneden{room=beneden})
  onScreen: |
    op [de|<it>] <screen>
  here: |
    hier|in deze (kamer|ruimte)
  everywhere: |
    overal|(in|op) (alle|elke|iedere) (kamer[s]|ruimte[s]|speaker[s]|boxen|apparaten|<screen>['s])|(in|door) (<it> hele|heel <it>) huis

  # Kinds
  kind=film: |
    [de|die] <film> [genaamd|met de titel]
  kind=film any: |
    [de] <films>|filmpje
  kind=series: |
    [<the>] <show> [genaamd|met de titel]
  kind=series any: |
    [tv-](series|programma's|reeksen)
    … (tv|televisie)
  kind=episode: |
    [de|die] <episode> [<of>]
  kind=episode any: |
    (<a> <episode>|[een paar|wat] <episodes>) [<of>] …
    … <episodes>
  kind=collection: |
    [de] ([film-](collectie|trilogie|saga|verzameling)|film-(reeks|serie))
  kind=song: |
    [<the>] <song> [genaamd|met de titel]
  kind=song any: |
    [de] <songs>
  medium=audio any: |
    [de] muziek[je]
    … radio
  kind=album: |
    [<the>] [hele|volledige] <album> [genaamd|met de titel]
    de (soundtrack|film-muziek) (van|uit) [de <film>] …
  kind=album any: |
    albums|platen
  kind=artist: |
    [de] (artiest[e]|band|zanger[es]|groep) …
  kind=playlist any: |
    afspeel-lijsten|play-lists
  kind=book any: |
    [luister-|audio-]boeken|verhaaltjes|verhalen
    verhaaltje voor <it> slapen-gaan
  kind=playlist: |
    [de|<it>|<my>] [muziek-]<playlist> [genaamd|met de naam]
    … (uit|van) (<my>|de) (afspeel-lijsten|play-lists)
  kind=book: |
    [<it>|<my>|als] <book> [genaamd|met de titel]
  kind=musicVideo: |
    [de] (muziek-video['s]|[video-]clip[s]) [van]
  kind=homeVideo: |
    [de|<my>] (home|thuis|familie)-(video['s]|filmpje[s]) [van]
  kind=channel: |
    [de|<it>] [tv-](zender|kanaal) [[nummer] {number:channel}]
    [op] live-(tv|televisie)
  kind=recording: |
    [de|<my>] opname [van]
  medium=video cost=0.2: |
    [de|<it>] (video|filmpje) [van]

  # Which
  any: |
    (<a>|wat|een paar|een beetje|enkele|een of ander[e]|zomaar een|een van (de|<my>)) …
    (iets|wat) [leuks|goeds|moois|lekkers|tofs|fijns]
    (<a>|wat) (leuk[e]|goed[e]|goeie|mooi[e]|lekker[e]|tof[fe]|fijn[e]) …
    (maakt niet uit|eender) (wat|welke)
    verras (me|mij|ons){act=play}
    alles [op{act=play}] behalve {without}{cost=0.1}
  cost=0.15: |
    {discarded} <correction> …
  cost=0.4: |
    (<my>|<the>) …
  cost=0.25: |
    … ([maar|alleen|en] (niet[s]|geen)|behalve|zonder) [te|zo] <excluded>
    … (die|dat|wat) (niet|geen) [te|zo] <excluded> is
  order=all: |
    (alle [delen [van]]|al (de|<my>)|alles|elke|(de|<it>) (hele|complete|volledige)|heel [de|<it>]) …
    … (marathon|op volgorde|achter elkaar|na elkaar)
    alles wat (we|wij|ik) van {name} (hebben|heb)
  order=random: |
    [<a>] (willekeurig[e|s]|random) …
  order=next: |
    [de|<it>|<my>] volgend[e] [deel] [<of>] …
    nog <a> {other} …
    … [de|<it>] volgend[e] (<episode>{kind=episode}|deel|<film>{kind=film})
    <it> vervolg [op|van]{kind=film}
    nog (eentje|een){other}
    ^ <thisOne> [<episode>|<film>] (hebben (we|wij)|heb ik) al gezien{other}
    de <episode> (hierna|daarna|na deze){kind=episode}{cost=-0.02}
    doe er nog [maar] (een|eentje){other}
  order=previous: |
    [de|<it>] vorig[e] [deel] [<of>] …
    (die|de <episode>{kind=episode}) (daar|er|hier)voor
  order=previous kind=episode: |
    de laatst[e] (bekeken|geziene) <episode> [van]
    de laatste <episode> [van {name}] die (ik|we|wij) (zag[en]|(gezien|gekeken) (heb|hebben)|(heb|hebben) (gezien|gekeken))
  order=latest: |
    [<the>] (nieuwste|recentste|meest recente|recente) [deel|versie] [van]
    [de|<it>] laatste <album>{kind=album}
    [de|<it>] (laatst|onlangs|pas|net|recent) toegevoegd[e]
  order=new: |
    [<the>] (nieuw[e|ere]|moderne|recentere) [versie|verfilming] [van]
    [de] (remake|reboot) [van]
    niet <the> (oude[re]|originele|origineel)
  order=last: |
    [<the>] [aller-]laatste [deel] [<of>]
    [de] ([seizoens-]finale|slot-aflevering) [van]{kind=episode}
  order=oldest: |
    [<the>] (oud[e|ere|ste]|origineel|originele|oorspronkelijke|klassieker) [versie|verfilming] [van]
    niet <the> (nieuwe[re]|remake)
  order=best: |
    [de|<it>] (beste|grootste|populairste|bekendste|top|best beoordeelde) [van] …
  cost=0.02: |
    [<the>] {ordinal:nth} [deel|optie|keuze] [<of>]
    [de] allereerste [van]{nth=1}
    (nummer|optie) {number:nth}
    … [deel|nummer] {number:nth}
    deel {number:nth} van …
    de pilot[-aflevering] [van]{kind=episode nth=1}
    ([<it>|dat] maakt [me|mij] niet uit|kies (jij|zelf) [maar]|om <it> even){nth=1}
  favourite: |
    [[<of>] <my>|de] (favoriet[e|en]|lievelings)
    [<my>] lievelings-(<song>{kind=song}|<songs>{kind=song any}|muziek{medium=audio any}|<film>{kind=film}|<films>{kind=film any}|<show>{kind=series}|<album>{kind=album}|<book>{kind=book})
    (die|dat|wat) (ik|we|wij) (leuk|mooi|goed) vind[en]
  unwatched: |
    (onbekeken|ongezien[e]|ongekeken|onbeluisterd[e])
    [die|dat|wat] (ik|we|wij) nog (niet|nooit) ((gezien|gekeken|bekeken|gehoord) (heb|hebben)|(heb|hebben) (gezien|gekeken|bekeken|gehoord)|ken[nen])
    [nog] niet (bekeken|geziene)
  this: |
    dit|deze|hem|m|hiervan
    (dezelfde|hetzelfde)
    (van|uit) (deze|dezelfde) <show>
  audience cost=0.3: |
    … voor de (kinderen|kids|kleintjes)
  same=actor: |
    met (hem|haar|(deze|die|dezelfde) (acteur|actrice))
  same=director: |
    van (deze|die|dezelfde) regisseur
  same=artist cost=-0.02: |
    (hun|zijn|haar) …
    van (hen|hun|hem|haar|(deze|die|dezelfde) (artiest[e]|band|zanger[es]|groep))
    meer van (hen|hem|haar){any}
  kind=album this: |
    <it> [hele] <album> (waar <this> [<song>] (op staat|van is|vandaan komt)|van <thisOne> <song>|hiervan)
  this cost=0.3: |
    … (<it>|die|dat)
  other: |
    (iets|wat) anders{any}
    (<a>|de|die|<it>) ander[e]
    nog zo een
  similar: |
    [meer|iets|wat] [vergelijkbaars|soortgelijks] (zoals|in de (stijl|trant) van|(dat|die) (lijk(t|en) op|klink(t|en) als)|vergelijkbaar met) <likeWhat>
    (meer|[zo-]iets [vergelijkbaars|soortgelijks]|(muziek|<songs>){medium=audio}|(<film>|<films>){kind=film}) als <likeWhat>
    (dat|die) op (<this>{this}|{like}) lijk(t|en)
    meer (hiervan|van (dit|dat|hetzelfde)){this}
    [iets] (vergelijkbaar[s]|vergelijkbare|soortgelijk[s|e]|dergelijks|in (deze|die) (stijl|trant)){this}
    [<a>] (mix|radio) (van|met|op basis van|gebaseerd op) {like}
    [meer] [van] (dit|dat) soort (muziek|<songs>|<films>){this}
  version=us+usa+american: |
    [de] (us|u s|amerikaanse) [versie] [van]
  version=uk+gb+british: |
    [de] (uk|u k|britse|engelse) [versie] [van]
  version=director+directors: |
    [de] director's cut [van]
  version=extended: |
    [de] (extended [cut|edition|versie]|(lange|uitgebreide|verlengde) versie) [van]
  version=theatrical: |
    [de] (bioscoop|gewone|normale)-versie [van]
  version=final: |
    [de] final cut [van]
  version=live: |
    [de|<a>] live-(versie|uitvoering|opname) [van]
  animated: |
    (de|die) (teken-film[-versie]|animatie[-(film|versie)]|(getekende|geanimeerde) [versie]) [van]
  animated=false: |
    [de] live-action[-(film|versie)] [van]

  # Who, and from what
  cost=0.05: |
    … [die|dat] (van|[gezongen|gespeeld|uitgevoerd|geschreven|voorgelezen] door) [[de] (artiest[e]|band|zanger[es]|groep)] {by}
    {by}'s …
    ({by} met|van {by}){cost=1.5} …
    … (die|dat) {by} in (<decade>|{year}) (maakte[n]|opnam[en]|uitbracht[en]|[heeft|hebben] (gemaakt|opgenomen|uitgebracht) [heeft|hebben])
    {by} (z'n|d'r) …
    [<the>] {by} (<song>{kind=song}|<album>{kind=album}|<film>{kind=film}|<book>{kind=book}){cost=0.5} [genaamd] …
    … [die|de versie] met [acteur|actrice] {with} [erin|in de hoofdrol]
    … (waarin {with}|waar {with} in) (speelt|meespeelt|zit)
    … [die|dat] (uit|van{cost=0.02}) [<my>] {from}
    … (uit|van|op) [de|<it>|<my>] (<album>{fromKind=album}|<playlist>{fromKind=playlist}|<show>{fromKind=series}|<film>{fromKind=film}) {from}
    (uit|van|op) [de|<it>|<my>] {from} (<album>{fromKind=album}|<playlist>{fromKind=playlist})
    … (geregisseerd door|van [de] regisseur|onder regie van) {director}
    … (gecomponeerd door|van [de] componist) {composer}
    [in|uit|van] [<it>] genre {genre}
    [<the>] <genre>
    [<the>] <genre>-(<film>{kind=film}|(<films>|filmpje[s]){kind=film any}|<show>{kind=series}|series{kind=series any}|<book>{kind=book})
    [<the>] (<genre>|<style>)-(muziek[je]{medium=audio any}|<songs>{kind=song any}|<song>{kind=song}|<album>{kind=album})
  moods=family: |
    [die|dat] geschikt [is] voor [de] kinderen [is]

  # Episodes
  kind=episode cost=0: |
    [de] <episode> [nummer] {number:episode} [van|uit|in]
    s {number:season} (e[p]|a) {number:episode}
    {number:season} x {number:episode}
    [de|die] <episode> ((met|over) [de|<it>|die|dat]|waarin|waar|genaamd|met de titel) {episodeTitle}
    [de|die] <episode> ((met|over) [de|<it>|die|dat]|genaamd) {episodeTitle} (van|uit) …
    … die ((met|over) [de|<it>|die|dat]|waarin) {episodeTitle}{cost=0.1}
    … <episode> {episodeTitle}{cost=0.5}
    [de] {episodeTitle} <episode> (van|uit) …
    … {episodeTitle} (<episode>|special)
    [de] (<episode>|uitzending) van <date> [van]
    [de <show>] (vanaf|bij|met) de [aller-]eerste <episode>{nth=1}
  cost=0.03: |
    [van|uit|in|met] [<it>] <season> [nummer] {number:season} [van]
    [van|uit|in|met] [<it>|de] {ordinal:season} <season> [van]
    … van <date>
    [vanaf|bij] hoofdstuk [nummer] {number:chapter} [van]
    [nog] {number:count} <episodes> [van]
    (nog|maar|slechts) een <episode> [van]{count=1}
  whichSeason=last: |
    [van|uit|met] [<it>] (laatste|nieuwste|nieuwe) seizoen [van]
  whichSeason=previous: |
    [van|uit|met] [<it>] (vorig[e]) seizoen [van]
  whichSeason=next: |
    [van|uit|met] [<it>] (volgend[e]) seizoen [van]

  # When it was made, and how long it is
  cost=0.04: |
    [die|de versie] [uit|van|in] [<it> jaar] {year} [versie]
    [die|de versie] (uit|van) {shortYear:year}
    [die] [uit|van|in] <decade>
    <decade>-(muziek{medium=audio any}|<songs>{kind=song any}|<film>{kind=film})
    (van|tussen) {year} (tot [en met]|en) {year:lastYear}
    [van] voor {yearBefore:lastYear}{year=1900}
    [van] na {yearAfter:year}{lastYear=2050}
  cost=0.7: |
    <duration>
  durationIs=longest: |
    [van|die|dat] (onder [de|<it>]|minder dan|korter dan|hoogstens|hooguit|maximaal|max|niet (langer|meer) [duurt] dan) <duration> [duurt|is]
    kort[e|s]{minutes=100}
    [die|dat] niet (te|zo) lang[e] [is|duurt]{minutes=100}
  durationIs=shortest: |
    [van|die|dat] (meer dan|langer dan|minstens|minimaal) <duration> [duurt|is]
  durationIs=timer: |
    (voor|gedurende) <duration>|<duration> lang
    … en stop (na|over) <duration>
  subtitles=on: |
    met [de] [{language}] <subtitles> [aan|erbij] [in <it> {language}]
    [{language}] ondertiteld
  subtitles=off: |
    zonder [de] <subtitles>
  cost=0.06: |
    in <it> {language:audio}|{language:audio} gesproken

  # Commands
  act=pause: |
    pauzeer [<particle>] <twoRooms>|<twoRooms> (op pauze|pauzeren)
    [<playing> <within>] ([op] pauze|[te] pauzeren|stil-<do>)
    (pauzeer|pause|pauseer|onderbreek) <within> [<playing>]
    zet <within> <playing> <within> stil
    wacht [even|eens]|[een] (moment[je]|ogenblik[je])
  act=unpause: |
    hervat <within> <paused>|<paused> <within> (hervatten|verder [af-]spelen)
    (speel|laat) <paused> <within> (verder|door)[-(spelen|gaan)] [af]
    ga (verder|door) met (afspelen|de (muziek|<film>))
    [haal] [<playing>] <within> van [de] pauze [af]|pauze (uit|eraf|opheffen)
  act=playPause: |
    play-pauze|pauze (omschakelen|wisselen)
  act=stop: |
    stop [<particle>] <twoRooms>|<twoRooms> stoppen
    stop [[met] <playing>] <within> <afterSeveral>
    [<playing>] <afterSeveral> (stoppen|<off>)
    (stop|beëindig) <within> [[met] (<playing>|spelen|kijken)|ermee]
    [<playing> <within>] [te] (stop[pen]|stop-zetten|beëindigen|ophouden) [met (<playing>|spelen|kijken)]
    hou[d] <within> op [met (<playing>|spelen)]
    ([de|<it>] (<item>|muziek|<emby>)|<this>) <within> <off>
    (alles (stoppen|<off>)|stop alles){everywhere}
    [zo is <it>|dat is|<it> is] genoeg [zo]|uit[-zetten]|afzetten
    geen muziek meer
  act=stop durationIs=timer: |
    stop [[met] <playing>] <within> (over|na|binnen) <duration> [met (<playing>|spelen)]
    [<playing>] <within> (over|na|binnen) <duration> [<playing>] (stoppen|<off>)
    [stel] [<a>|de] <timer> [in|aan] [op|voor|van|over] <duration> [<on>|instellen]
  act=stop stopsAfterThis: |
    stop [[met] <playing>] <within> (na|aan <it> eind[e] van) (<thisOne>|de|<it>) [<item>|hoofdstuk{unit=chapter}]
    [<playing>] (na|aan <it> eind[e] van) (<thisOne>|de|<it>) [<item>|hoofdstuk{unit=chapter}] (stoppen|<off>)
  act=turnOff cost=-0.02: |
    alle (<screen>['s]|schermen) [<particle>] <off>{everywhere}
    [de|<it>] [{room}] <screen> <within> [(over|na|binnen) <duration>{durationIs=timer}|na (<thisOne>|de) (<item>|hoofdstuk{unit=chapter}){stopsAfterThis}|<afterSeveral>] <off>
    [de|<it>] <screen> <within> <off> ((over|na|binnen) <duration>{durationIs=timer}|na (<thisOne>|de) (<item>|hoofdstuk{unit=chapter}){stopsAfterThis}|<afterSeveral>)
    ((over|na|binnen) <duration>{durationIs=timer}|na (<thisOne>|de) (<item>|hoofdstuk{unit=chapter}){stopsAfterThis}|<afterSeveral>) de <screen> <within> <off>
  act=cancelTimer: |
    (annuleer|stop|verwijder|wis) <within> [de|<my>] <timer>
    [de|<my>] <timer> <within> (<off>|annuleren|stoppen|verwijderen|wissen)
  act=next: |
    [<go>] <within> [door|verder] [naar] [de|<it>] volgend[e] [<song>|<episode>|video] [<going>]
    sla <within> [<this>|[de|<it>|<thisOne>] (<song>|<episode>)] <within> over
    skip [<this>|[de|<it>|<thisOne>] (<song>|<episode>)]
    [<this>|[de|<it>|<thisOne>] (<song>|<episode>)] <within> (over-[te] slaan|overslaan|skippen)
    [speel|draai] <within> [<it>] volgend[e] <song> [<playOff>|<on>]
    [<go>] <a> <song> (verder|vooruit)
    [speel] [<a>] ander <song>
    <thisOne> <song> (wil ik niet|vind ik niet (leuk|mooi))|ik vind <thisOne> <song> niet (leuk|mooi)|niet <thisOne> <song>
    sla {number:count} (<songs>|<episodes>) over|skip {number:count} (<songs>|<episodes>)
    [<go>] {number:count} (<songs>|<episodes>) (verder|vooruit|overslaan)
    ik vind <thisOne> <song> (niks|stom)
  act=previous: |
    [<go>|speel|draai] <within> [naar] [de|<it>] vorig[e] [<song>|<episode>|video] [<playOff>|<going>]
    [<go>] <within> [<a>] (<song>|<episode>) terug[-<going>]
  act=restart: |
    herstart [<playing>]|[<playing>] herstarten
    (begin|start) <within> [<playing>] <within> (opnieuw|overnieuw|[opnieuw] (vanaf|bij) <it> begin|van voor[-af-aan]|van voren af aan)
    [<playing>] (opnieuw|overnieuw) (beginnen|starten)
    [opnieuw] (vanaf <it> begin|van voor[-af-aan]|van voren af aan) [beginnen]
    [<go>] <within> [helemaal] [terug] naar <it> begin [<going>]
  act=seek: |
    [<go>] <within> [door|vooruit|verder] (naar|tot) (<duration>|minuut {number:minutes}) [<going>]
  act=forward: |
    [<go>] <within> [<playing>] [<duration>|<aBit>] (vooruit|voorwaarts|naar voren)[-<going>] [[met] <duration>]
    [<go>] <within> [<playing>] (<duration>|<aBit>) (verder|door)[-<going>]
    spoel <within> (door|verder) [<duration>]|(door|verder)-spoelen [<duration>]
    sla <within> <duration> over|skip <duration>|<duration> (overslaan|skippen)
  act=back: |
    [<go>] <within> [<playing>] [<duration>|<aBit>] (terug|achteruit)[-<going>] [[met] <duration>|<aBit>]
    wat (zei|zeiden|zegt) (hij|ie|ze|zij|die) [daar|net|nou]{seconds=15}
  act=chapter: |
    [<go>] <within> [door] [naar] hoofdstuk [nummer] {number:chapter} [<going>]
    [<go>] <within> naar <it> {ordinal:chapter} hoofdstuk [<going>]
  act=nextChapter: |
    [<go>|speel] <within> [door] [naar] [<it>] volgend[e] hoofdstuk [<going>]
    sla [dit|<it>|<a>] hoofdstuk over|[<go>] [dit|<it>|<a>] hoofdstuk (overslaan|verder|vooruit)
    sla {number:count} hoofdstukken over|[<go>] {number:count} hoofdstukken (verder|vooruit)
  act=previousChapter: |
    [<go>|speel] <within> [naar] [<it>] vorig[e] hoofdstuk [<going>]
    [<go>] <within> [<a>] hoofdstuk terug[-<going>]
    [<go>] {number:count} hoofdstukken terug
  act=skipIntro: |
    sla <within> [de|<it>] (intro|leader|begin-(tune|generiek|titels|liedje)|generiek) <within> over
    skip <within> [de|<it>] (intro|leader|begin-(tune|generiek|titels|liedje)|generiek)
    [de|<it>] (intro|leader|begin-(tune|generiek|titels|liedje)|generiek) <within> (over-[te] slaan|overslaan|skippen|doorspoelen)
  act=volume: |
    [stel|verander|verhoog|verlaag|draai] <sound> <within> [in|omhoog|omlaag] [op|naar|tot] [stand] <count> [in[-stellen]]
    <playing> <within> (op|naar) [volume] <count>
    ([op] (vol|maximaal) volume|<sound> (op (maximaal|max|z'n hardst)|voluit|maximaal)){level=100}
    ([op] half volume|<sound> op de helft){level=50}
  act=louder: |
    [speel|draai|mag|kan] [<playing>|<sound>] <within> [nog] [<count>|<aBit>] (harder|luider)[-<do>]
    [draai|mag|kan] <sound> <within> [[met] <count>|<aBit>] (omhoog|hoger|verhogen)[-<do>] [met <count>]
    verhoog <within> <sound> [[met] <count>|<aBit>]
    [(<playing>|<sound>) (is|staat)] [<aBit>] te (zacht|stil)|(ik|we) (hoor|horen|versta|verstaan) ([bijna] (niets|niks)|<it> niet)
  act=quieter: |
    [speel|draai|mag|kan] [<playing>|<sound>] <within> [nog] [<count>|<aBit>] (zachter|stiller|zachtjes|minder (hard|luid))[-<do>]
    [draai|mag|kan] <sound> <within> [[met] <count>|<aBit>] (omlaag|lager|naar beneden|verlagen)[-<do>] [met <count>]
    verlaag <within> <sound> [[met] <count>|<aBit>]
    [(<playing>|<sound>) (is|staat)] [<aBit>] te (hard|luid)|niet zo (hard|luid)
  act=mute: |
    (demp|mute) <within> [<playing>|<sound>]
    [<playing>|<sound>] <within> ([te] dempen|muten|op (stil|mute))
    [wees] stil|stilte
    <sound> <within> <off>|<sound> [van <playing>] <off>
  act=unmute: |
    <sound> <within> <on>|un-mute[n]|<sound> terug
    [hef] [<it>|de] (dempen|demping|mute) (op[-heffen]|<off>|eraf)|niet meer dempen
  act=toggleMute: |
    (dempen|demping|mute) (omschakelen|wisselen)|wissel [<it>|de] (dempen|demping|mute)
  act=subtitles subtitles=on: |
    [activeer|wissel naar] [de] [{language}] <subtitles> <within> [in <it> {language}|(op|naar) [<it>] {language}] [<on>|erbij|erop|tonen|zien|weergeven|activeren]
    met [{language}] <subtitles>
    (verander|wijzig|wissel) de <subtitles> (naar|in) [<it>] {language}
  act=subtitles subtitles=off: |
    (verberg|verwijder|deactiveer|stop|geen|weg met) [de] <subtitles> [meer]
    [haal] <within> [de] <subtitles> <within> (<off>|weg[-(halen|doen)]|eraf|verbergen|verwijderen)
    zonder <subtitles>
  act=getSubtitles: |
    (zoek|download|vind|haal|regel) <within> [naar] [de] [{language}] <subtitles> [in <it> {language}] [voor <playing>|hiervoor] [op]
    [{language}] <subtitles> [in <it> {language}] [voor <playing>|hiervoor] [te] ([op-]zoeken|downloaden|ophalen|vinden)
  act=audio: |
    [verander|wijzig|wissel] ([de|<it>] (geluid[s-spoor]|audio[-(spoor|taal|track)]|taal)|<this>) <within> [om] [op|naar|in] [<it>] {language:audio} [om|veranderen|wijzigen]
    (wissel|schakel|switch) <within> [over|om] (naar|op) [<it>] {language:audio} [audio|geluid]
    [gebruik] [de|<it>] {language:audio} (audio[-(spoor|track)]|geluid[s-spoor]|stemmen) [<on>]
  act=audio cost=0.2: |
    in <it> {language:audio}
  act=repeat: |
    (herhaal <within> (<this>|[<it>|<thisOne>] <song>)|(<this>|[<it>|<thisOne>] <song>) <within> herhalen){setting=one}
    [speel] (<this>|[<it>|<thisOne>] <song>) <within> op (repeat|herhalen|herhaling) [<playOff>]{setting=one}
    (herhaal <within> (alles|(<the>|<thisOne>) (<album>|<playlist>|<queue>))|(alles|[<the>|<thisOne>] (<album>|<playlist>|<queue>)) (herhalen|op repeat)){setting=all}
    [de|<it>] (herhalen|herhaling|repeat) <within> (<on>{setting=all}|(<off>|stoppen){setting=off})
    (niet [meer] herhalen|stop [met] herhalen|geen herhaling [meer]){setting=off}
    blijf (<this>|<thisOne> <song>) herhalen{setting=one}
  act=shuffle: |
    [de|op] (shuffle[-(modus|stand)]|shuffel|shuffelen|willekeurig afspelen|willekeurige volgorde) <within> ([<on>]{setting=on}|<off>{setting=off})
    (shuffle|hussel) (<this>|(<the>|<thisOne>) (<album>|<playlist>|<queue>)){setting=on}
    (stop [met]|niet meer|geen) (shuffle[n]|shuffelen){setting=off}
  act=speed: |
    [verander] [de] [afspeel-]snelheid <within> [op|naar] <speed>
    [speel] [<playing>] <within> [op|met|naar] <speed> ([de] snelheid|zo snel|sneller) [<playOff>]
  act=faster: |
    [speel] [<playing>] <within> [<aBit>] sneller [<playOff>]
  act=slower: |
    [speel] [<playing>] <within> [<aBit>] (langzamer|trager) [<playOff>]
  act=message: |
    toon <within> (<it>|<a>|de) (bericht[je]|melding|boodschap) [op de <screen>|in de {room}] [met de tekst|dat] {message}
    (stuur|zet|schrijf) <within> (<it>|<a>|de) (bericht[je]|melding|boodschap) ((op|naar) de <screen>|naar de {room}) [met de tekst|dat] {message}
    (zet|schrijf) op <it> scherm {message}
  act=open: |
    ^ (open|toon|ga naar) <within> de (pagina|details|info[rmatie]) (van|over|voor)
  act=move: |
    (verplaats|stuur|zet|breng|haal) <playing> [<particle>] [<fromRoom>] (hier-heen|hier-naar-toe|naar hier)
    <playing> [<fromRoom>] (hier-heen|hier-naar-toe) (verplaatsen|sturen|halen)
    (verplaats|stuur|zet|breng|verhuis|schakel|neem) (<playing>|alles) [<particle>] [<fromRoom>] [over|door|mee] naar <rooms> [over]
    <playing> [<fromRoom>] naar <rooms> (verplaatsen|sturen|overzetten)|<playing> (verplaatsen|overzetten) naar <rooms>
    (speel|kijk|luister) <playing> [<particle>] ((verder|door) [af] (in|op) <rooms>|(in|op) <rooms> (verder|door) [af])
    ga (verder|door) met <playing> (in|op) <rooms>
    <playing> (in|op) <rooms> verder-(<watching>|<hearing>|spelen)
  act=channelUp: |
    [<a>] (zender|kanaal) (omhoog|hoger|verder)|[(ga|zap) naar] [de|<it>] volgend[e] (zender|kanaal)|zap[pen] [verder|door]
  act=channelDown: |
    [<a>] (zender|kanaal) (omlaag|lager|terug)|[(ga|zap) naar] [de|<it>] vorig[e] (zender|kanaal)|zap terug
  act=play kind=channel: |
    ^ (schakel|zap|wissel|switch|overschakelen) [<particle>] [over|om|door] naar
    ^ (stem af|afstemmen|zet de <screen>) op
  act=record cost=-0.05: |
    … (opnemen|op te nemen)
    ^ neem [<particle>] [<particle>] [(elke <episode>|alle <episodes>|de [hele] serie|<it> hele seizoen) [van]{kind=series}] (<this>{this}|{name}) [<period>] [<period>] [op {room}] op
    (elke <episode>|alle <episodes>|de [hele] serie|<it> hele seizoen) [van] {name} opnemen{kind=series}
    ^ (plan|programmeer|maak) (de|<a>) opname [in] (van|voor)
  cost=1.01: |
    … <period>
  act=cancelRecording: |
    ^ (annuleer|stop|schrap) [de|<my>] [serie-{kind=series}]opname[s] [van|voor]
    ^ stop met opnemen [van]
    [de|<my>] [serie-{kind=series}]opname [van {name}] (annuleren|stoppen|schrappen)
    ^ neem {name} [toch] [maar] niet [meer] op
    … niet [meer] opnemen

  # Questions
  act=whatIsPlaying: |
    wat (speelt|draait) (er|hier) [nu|op dit moment] [af]|wat speelt|wat staat er [nu] (op|aan)|wat wordt er [nu] (afgespeeld|gespeeld|gedraaid)
    wat is (dit|dat) [voor [<a>] (<item>|muziek)|<item>]
    (welk[e]|wat voor [<a>]) (<item>|muziek) (is (dit|dat|<it>)|(speelt|draait) [er]|staat er [nu] (op|aan)|hoor ik)
    (wat|waar|waarnaar|naar wat) (kijk|kijken|luister|luisteren|hoor) (ik|we|wij|ze|de kinderen) [nu] [naar]
    wat (ben ik|zijn (we|wij|ze)) [nu] aan <it> (kijken|luisteren)
    wie zingt [dit|dat|er|hier] [<song>]|van wie is (dit|dat) [<song>]
    hoe heet (<thisOne>|de|<it>) <item>
    wat er [nu] (speelt|draait|op-staat)|hoe (<thisOne>|de|<it>) <item> heet|wie (dit|dat) zingt
    wie is (dit|dat)|(van|op) welk <album> (is|staat|komt) (dit|dat) [<song>]{kind=album}
    (in|bij) welk[e] (<season>|<episode>) (zitten|zijn) (we|wij)
  act=timeLeft: |
    hoe-lang (duurt|is|gaat|loopt|moet|moeten we) [<playing>] <within> nog [door|bezig]
    hoe-lang nog [te gaan|tot <it> einde]
    hoe-lang <playing> nog duurt
    hoeveel [tijd|minuten] (is|zijn|rest|resten|heeft|blijft|duurt) [er|<playing>] nog [over|te gaan] [(van|in) <playing>]
    (wanneer|hoe laat) (is <playing> (afgelopen|klaar|voorbij|gedaan)|(eindigt|stopt) <playing>)
  act=cast: |
    ^ (wie (speelt|spelen|speelde[n]|zit|zitten|doet|doen)|welke acteurs (spelen|zitten)) [er] [allemaal] [mee|de hoofdrol] in (<playing>{this}|{name}) [mee]
    (wie (speelt|spelen|zit|zitten|doet|doen)|welke acteurs (spelen|zitten)) [er] (hier|er|daar)-[allemaal] [in|aan] [mee]{this}
    wie (speelt|spelen|zit|zitten) (hierin|erin|daarin) [mee]{this}
    (wie is (die|deze) (acteur|actrice)|wie zijn de acteurs){this}
    ^ wie [er] in (<playing>{this}|{name}) [mee-](speelt|spelen|doet|doen)
    ^ (wie zijn de acteurs|wat is de (cast|rolverdeling)) (van|in)
  act=director: |
    ^ wie heeft (<playing>{this}|{name}) (geregisseerd|gemaakt)
    ^ wie (regisseerde|regisseert|maakte|(is|was) de regisseur [van]|deed de regie van)
    ^ door wie is {name} geregisseerd
    ^ wie {name} (heeft geregisseerd|geregisseerd heeft)
    van wie is (deze|die|de) <film>
  act=year: |
    ^ (uit|van) welk jaar (is|komt) <asked>|van wanneer is <asked>
    ^ (wanneer|in welk jaar) (kwam <asked> uit|(is|werd) <asked> (uitgekomen|gemaakt|uitgebracht|verschenen))
  act=length: |
    ^ hoe-lang (is|duurt) <asked> [in totaal]
  act=plot: |
    ^ (waar gaat <asked> over|waarover gaat <asked>|wat is <it> verhaal van <asked>)
  act=seen: |
    ^ (heb ik|hebben (we|wij)) <asked>{cost=0.05} [al] [eens] (gezien|gekeken|bekeken)
  act=nextEpisode: |
    ^ welke <episode> [van {name}] (is de volgende|komt (hierna|nu|er nu)|is [nu] aan de beurt)
    ^ wat is de volgende <episode> [van {name}]
    ^ (waar|hoe ver|bij welke <episode>) (zijn|waren|ben|was) (we|wij|ik) [gebleven] (met|in|bij|van) {name} [gebleven]
  act=lastWatched cost=-0.02: |
    ^ wat ((was ik|waren (we|wij)) aan <it> kijken|(heb ik|hebben (we|wij)) [<it>|als] laatst[e] (gekeken|gezien))
  act=have: |
    ^ (hebben (we|wij)|heb (ik|je|jij)|heeft u|hebt (u|ge)|(is|zijn) er)
    (is|zijn|staat|staan|zit) {name} (in (de|<my>) (bibliotheek|collectie)|(op|in) <emby>|beschikbaar|erop)
    ^ zoek [<particle>] naar
    ^ [kijk [<particle>]] of (we|wij|ik|je) {name} (hebben|heb|hebt)
    ^ (welke|wat voor) {name} (hebben (we|wij)|heb ik|zijn er)
    ^ (welke|wat voor) (<films>{kind=film any}|series{kind=series any}|albums{kind=album any}) [met {with}|van {by}] (hebben (we|wij)|heb ik|zijn er)
    ^ wat (hebben (we|wij)|heb ik) [allemaal] (van {by}|met {with})
  act=whatIsNew: |
    (wat is [er]|(is er|hebben we) [nog] (iets|wat)) [voor] nieuw[s] [bij[-gekomen]|toegevoegd]
    wat (is|werd) [er] [onlangs|recent|pas|net|laatst|deze week] (toegevoegd|bij-gekomen)
    (welke|wat voor|zijn er [nog]|is er [nog]|hebben we [nog]|wat zijn de) (nieuwe|nieuwste) (<films>{kind=film}|series{kind=series}|<episodes>{kind=episode}|(muziek|albums){kind=album}) [zijn er|hebben we] [bij[-gekomen]|toegevoegd]
    welke (<films>{kind=film}|series{kind=series}|<episodes>{kind=episode}|albums{kind=album}) zijn [er] (nieuw|[onlangs|pas] toegevoegd)
  act=suggest cost=-0.02: |
    ^ (wat (zullen|zal|kunnen|kan|moeten) (we|wij|ik) [vanavond] [<particle>] <watching>|wat raad je [me|ons] aan)
  act=episodesLeft: |
    ^ hoeveel <episodes> [[van] {name}] (zijn er|hebben (we|wij)|heb ik|moet ik|moeten (we|wij)|resten [er]|blijven er) nog [over|te gaan|[te] (kijken|zien)] [van]
    ^ hoeveel <episodes> (zijn er|hebben (we|wij)|heb ik|moet ik|moeten (we|wij)|heeft) [nog] [van] {name} (nog [over|te gaan]|over|te gaan|[te] (kijken|zien))
    ^ hoeveel <episodes> nog
    hoeveel zijn er nog [over]{cost=-0.02}
  act=timerLeft: |
    hoe-lang (loopt|duurt|staat) de <timer> nog [aan]
    (hoeveel tijd|hoe-lang) [is er|staat er|zit er] nog [over] op de <timer>
    (staat|loopt|is) (er een|de) <timer> [aan|ingesteld]|wanneer (stopt de <timer>|loopt de <timer> af)
  act=guide: |
    wat (is|komt|draait|speelt) er [<period>] op ([de] <screen>|{name}) [<period>] [te zien]
    wat (is|komt) [<period>] op ([de] <screen>|{name}) [<period>]
    wat komt er <period>
    [de] tv-gids [van|voor] [<period>]
  act=whenIsOn: |
    (wanneer|hoe laat) (is|zijn) {name} [<period>] [weer] op [de] <screen>
    (wanneer|hoe laat) (komt|komen|begint) {name} [<period>] [weer] [op [de] <screen>]
    (wanneer|hoe laat) wordt {name} [weer] uitgezonden
  act=recordings: |
    wat (hebben (we|wij)|heb (ik|je)|is er) [allemaal] opgenomen
    (welke|wat voor) opname(s|n) (hebben (we|wij)|heb ik|zijn er)
    (toon|noem|laat) (<my>|de|alle) opname(s|n) [zien|op]
  act=scheduled: |
    wat (wordt er|gaan we|ga je|gaat er) [<period>|allemaal|nog] (opgenomen [worden]|opnemen)
    welke opname(s|n) (staan|zijn) [er] [in]gepland|wat staat er [in]gepland om op te nemen|[de] geplande opname(s|n)
