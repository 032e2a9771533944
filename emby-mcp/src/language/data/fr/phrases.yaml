# French. ../en/phrases.yaml explains the format.
# An elided word is a word of its own, so "l" stands for "l’". Accents are ignored, so "a" is also "à".
rules:
  article: le|la|les|l|un|une|des
  the: le|la|les|l
  a: un|une
  my: mon|ma|mes|notre|nos
  that: ce|cet|cette|ces
  det: <the>|<my>|<that>
  of: de [la|l]|d|du|des
  to: à [la|l]|au|aux
  toward: <to>|jusqu'(<to>)|(vers|sur) [<the>]
  me: moi|nous
  want: |
    (je|j|on|nous) (veux|veut|voulons|voudrais|voudrait|voudrions|voulais|aimerais|aimerait|aimerions|souhaite|souhaiterais|désire|préfère|préférerais) [bien|vraiment|juste|beaucoup] [que (tu|vous) [me|nous|m]|qu'on]
    (j'ai|on a|nous avons|j'aurais) [bien|très|trop] (envie|besoin) (de|d)
    je vais|on va|nous allons|allons|je peux|on peut|on pourrait|je pourrais|puis-je|peut-on|pouvons-nous
    [et] si on|ça (te|vous) (dit|dirait) (de|d)|c'est l'heure (de|d)|[il] me faut|(les enfants|ils|elles) veulent|(il|elle) veut
    laisse[z]-<me>
  emby: |
    emby|embi|embie|embé|embee|emmy|amby|ambi|ambie|amby|enby|aimby|hemby|envie|le serveur
    (m|em|en|aime|am|an)-(b|bi|bie|by|bis)
  correction: non attends|attends non|non pardon|ah non|non plutôt|ou plutôt|enfin non|[non|pardon] je (veux|voulais) dire
  put: met[s]|mettez|mettre|mette[s]|mettiez
  launch: lanc(e|es|ez|er)|jou(e|es|ez|er)|diffus(e|es|ez|er)|balanc(e|ez|er)
  play: <put>|<launch>|pass(e|es|ez|er)
  make: fai(s|t|tes|re)
  go: va|vas|allez|aller|pass(e|ez|er)|saut(e|ez|er)
  return: reviens|revenez|revenir|retourn(e|ez|er)|retour
  stop: arrêt(e|ez|er)|stopp(e|ez|er)|stop
  cut: coup(e|ez|er)|étein(s|t|dre)|éteignez
  enable: activ(e|ez|er)|<put>|remet(s|tez|tre)
  disable: désactiv(e|ez|er)|enl(ève|evez|ever)|retir(e|ez|er)|supprim(e|ez|er)|vire|<cut>|<stop>
  set: <put>|remet(s|tez|tre)|règl(e|ez|er)|chang(e|ez|er)|pass(e|ez|er)|bascul(e|ez|er)
  cancel: annul(e|ez|er)|<disable>
  resume: repren(ds|d|ez|dre|ons)|continu(e|ez|er|ons)|poursui(s|vez|vre)
  raise: mont(e|ez|er)|augment(e|ez|er)|remonte|hausse
  lower: baiss(e|ez|er)|diminu(e|ez|er)|rédui(s|sez|re)|descends
  screen: télé|télévision|téléviseur|tv|[grand] écran
  speaker: enceinte[s]|haut-parleur[s]|lecteur|chaîne hi-fi
  film: film|long métrage
  show: série [télé|tv|télévisée]|émission|feuilleton|programme
  song: chanson|morceau|titre|piste|tube|single|air|mélodie|ballade
  songs: chansons|morceaux|titres|pistes|tubes|musiques|hits|succès
  album: album|disque|cd|vinyle
  book: livre [audio]|audio-livre|audio-book|roman|histoire|conte
  playlist: play-list[e]|liste [de lecture]
  episode: épisode|ép
  artist: artiste|groupe|chanteur|chanteuse|rappeur|musicien
  called: qui s'appelle|intitulé[e]|appelé[e]|nommé[e]
  subtitles: sous-titre[s]|sous-titrage
  sound: son|volume [sonore]
  lang: "{language}|vf{language=fr}"
  spoken: "{language:audio}|vf{audio=fr}"
  one: celui|celle|la version
  this: ça|cela|ceci|(celui|celle)-(ci|là)
  item: <film>|<show>|<episode>|<song>|<album>|<book>|vidéo|musique
  playing: "<det> (<item>|lecture) [en cours]|<the> (<screen>|<speaker>|musique) [<of> {room}]|<emby>|<this>"
  it: <playing>|le|la
  bit: un [tout] [petit] peu|légèrement|encore [un peu]
  next: suivant[e]|d'après
  previous: précédent[e]|d'avant
  whatIs: qu'est-ce (qui|que|qu)
  there: il y a|y a|ya|y a-t-il|qu'y a-t-il
  weHave: on a|j'ai|nous avons|tu as|t'as|vous avez|a-t-on|avons-nous|ai-je|as-tu|avez-vous|<there>
  left: "[est-ce (que|qu)] [il] [me|nous] reste[-t-il]"
  timer: (minuteur|minuterie|timer) (de (sommeil|veille|mise en veille)|d'arrêt)|mise en veille|arrêt (automatique|programmé)
  decade: "[les] années {decade}|[les] {decade}'s"
  count: "{number:level} [pour-cent[s]|%]"
  hours: "{number:hours} (heure[s]|h)"
  minutes: "({number:minutes}|quelques{minutes=3}) (minute[s]|min|mn)"
  seconds: "({number:seconds}|quelques{seconds=10}) (seconde[s]|sec|s)"
  duration: |
    <hours> [[et] <minutes>] [[et] <seconds>]
    <minutes> [[et] <seconds>]
    <seconds>
    {clock:seconds}
    <hours> {number:minutes}
    <minutes> {number:seconds}
    [une] demi[e]-heure{minutes=30}
    [un] quart d'heure{minutes=15}
    trois quarts d'heure{minutes=45}
    [une] demi-minute{seconds=30}
    <hours> et (demi[e]{minutes=30}|quart{minutes=15})
    <minutes> et demi[e]{seconds=30}
  date: |
    [{weekday}] ({number:day}|{ordinal:day}) {month} [{year}]
    {weekday} [dernier]
    (aujourd'hui|ce (soir|matin|midi)|jour){daysAgo=0}
    hier [soir|matin]{daysAgo=1}
    avant-hier{daysAgo=2}
  period: (maintenant|en ce moment){period=now}|(après|ensuite){period=next}|ce soir{period=tonight}|demain [soir]{period=tomorrow}
  rooms: "[<the>|<my>] {room} [et [dans|sur|<to>] [<the>] {secondRoom}]"
  twoRooms: "<the> {room} et [<the>] {secondRoom}"
  fromRoom: (<of>|depuis [<the>]) {from}
  afterSeveral: (après|dans|au bout de) {number:count} [autres] (épisodes|<songs>|chapitres{unit=chapter})
  asked: |
    (<this>|<det> <item>){this}|{name}
  remark: |
    (c'est|<playing> est) [trop|vraiment|un peu [trop]] (nul[le]|ennuyeux|chiant|triste|long|fort|bas)
    (j'aime|je n'aime|on [n] aime) pas <playing>|je déteste <playing>|ça (fait trop peur|ne me plaît pas|me plaît pas)|je m'ennuie
    (on est|nous sommes|je suis) (de retour|revenu[e][s]|prêt[e][s]|fatigué[e][s])|(on a|j'ai) fini
    j'ai (raté|loupé|pas (compris|entendu)) [ça|un truc|quelque chose]
    (on [n] entend|je n'entends|j'entends|je [ne] comprends) (rien|pas [bien]|mal)
    à table|le (dîner|repas) est prêt|on sonne|le téléphone sonne
  excluded: |
    [<a>|<the>|des|du] ({without}|[[<film>|films] (de|d)] <notGenre> [(ou|ni) [[<film>|films] (de|d)] <notGenre>])

phrases:
  nothing: |
    s'il (te|vous) plaît|s'te plaît|stp|svp|merci [beaucoup|bien]|pour <me>|maintenant|tout de suite|euh|heu|hum|ben|bah|donc|plutôt
    (sur|dans|avec|via|depuis) <emby>
    ^ (hé|hey|eh [bien]|dis [donc|moi]|salut|bonjour|bonsoir|coucou|ok|okay|oh|ah|bon|super|génial|parfait|cool|chouette|alors|allez|vas-y|tiens|et|puis|en fait|du coup|ce soir|aujourd'hui) [<emby>]
    ^ <emby>
    ^ est-ce (que|qu)
    ^ (tu (peux|pourrais|veux [bien]|voudrais [bien])|vous (pouvez|pourriez|voulez bien)|(peux|pourrais|veux|voudrais)-tu|(pouvez|pourriez|voulez)-vous|veuillez|merci de) [me|nous|m]
    ^ (tu|vous|on) [me|nous|se|m]
    ^ (c'est|ce serait|serait-il|est-il) possible (de|d)
    ^ <want> [me|nous|se]
    ^ ((demande|dis) à <emby> (de|d)|(ouvre|lance|va sur) <emby> et|(cherche|trouve) et)
    … (ok|alors|ce soir|aujourd'hui|à la place|si (tu peux|tu veux|possible)|tu veux bien|d'accord|hein|un peu|un instant)
    (dans|de|depuis) (<my>|la) (bibliothèque|médiathèque|collection)
    … en (vo|v o|version originale)
    ^ {discarded} <correction>
    ^ (alexa|[ok|okay|hey] (nabu|jarvis|mycroft|google))
  # These ask for many things besides media, so what follows must be exactly a name.
  cost=0.3: |
    ^ (donn(e|ez|er)|trouv(e|ez|er)|cherche|propos(e|ez|er)|sors) <me>
    ^ (ouvr(e|ez|ir)|allum(e|ez|er)|charg(e|ez|er)|choisi(s|ssez|r)|essa(ie|ye|yez)|prends|envoie|trouve|active) [<me>]
    ^ <remark>
    … (pendant|parce) (que (je|j|nous)|qu'on) {rest:discarded}
    … pour (cuisiner|le (dîner|repas|ménage)|travailler)
    ^ (<go>|<return>) <to>
    ^ (j'ai (dit|demandé)|je parlais <of>)
    ^ ((<stop>|coupe) [<playing>]|allume la <screen>|ouvre le lecteur) (et|puis)
    ^ [c'est] soirée (ciné[ma]|film){medium=video}
    <my> (<song>{kind=song}|<film>{kind=film}|<album>{kind=album}) préféré[e] {name}
  # French puts an article before a band's name, which the library leaves out.
  cost=0.95: |
    <the> …
  answer=yes: |
    ^ (oui|ouais|ouep|si|ok|okay|d'accord|bien sûr|exact[ement]|tout à fait|voilà|volontiers|vas-y|allez-y|parfait|carrément|ça marche|c'est (ça|bien ça|bon|exact)|je veux bien|pourquoi pas)
  answer=no: |
    ^ ([mais|ah] non|[c'est] pas (lui|elle)|nan|pas du tout|[ce n'est|c'est] pas (<this>|le bon [film]|la bonne [chanson])|tu t'es trompé[e]) [je (veux|voulais) dire]
  not cost=-0.05: |
    ^ (pas|surtout pas)
  act=cancel: |
    laisse[z] tomber|annul(e|ez|er)|oublie[z] [ça]|aucun[e] [des deux]|ni l'un[e] ni l'autre|rien [du tout]|tant pis|[c'est] pas (grave|la peine)
  act=chat: |
    bonjour|bonsoir|salut|coucou|bonne (nuit|journée|soirée)|au revoir|pardon|désolé[e]|aide[-moi]|[comment] ça va|je t'aime|quoi|pourquoi|qui es-tu|je suis (là|rentré[e])
    ^ <play> [<me>] (<a>|<det>) (minuteur|minuterie|timer|réveil|alarme|rappel|chrono[mètre]|chauffage|clim[atisation]|thermostat|ventilateur|aspirateur|lave-(linge|vaisselle)|machine à (laver|café)|four|arrosage) [{discarded}]
    ^ <put> (la lumière|les lumières|la lampe) [(du|de la|dans|à|au|en) {discarded}]
    ^ <put> {discarded} ((sur|dans) <det> liste (de|des) courses|à {number:level} degrés)
    ^ (lance (un dé|une pièce)|<put> la table|joue avec <me>|raconte[z] [<me>] une blague)
    ^ merci [beaucoup] pour
    ^ (dis|raconte) <me> (quelque chose|un truc) [de]
  act=chat cost=-0.5: |
    ^ <put> (<that> <song>|<this>) (dans|sur) <det> <playlist> {discarded}

  # Verbs
  act=play: |
    ^ (<play>|démarr(e|ez|er)|<put> [<me>] en (route|marche|lecture)|<make> [<me>] (jouer|tourner|passer)) [<me>]
    ^ <of> {by} <play> [<me>]
  act=play cost=0.2: |
    ^ (commenc(e|ez|er|ons)|lecture [<of>]|lire|play|chante[z] [<me>])
    ^ change (pour|et mets)
    ^ commence à (jouer|passer|lire)
    ^ (trouve|cherche) [<me>] [(du|de la|des){any}] {name} et <play>-(le|la|les)
  act=play cost=0.5: |
    ^ (mais|mai|jouet|lens) [<me>]
  act=play this cost=0.2: |
    … (<play>|regard(e|ons))-(le|la|les) [<me>]
    … (le|la|l) (mettre|lancer|jouer|regarder|voir|écouter)
    ^ on (le|la|l) (regarde|met|lance|écoute)
  act=play again: |
    ^ (remet(s|tez|tre)|relanc(e|ez|er)|rejou(e|ez|er)|repass(e|ez|er)) [<me>]
    ^ (revoir{medium=video}|réécout(e|er){medium=audio})
    … (remets|relance|rejoue|repasse)-(le|la) [<me>]{this}
  act=play medium=video: |
    ^ (regard(e|ez|er|ons|ait)|voir|visionn(e|ez|er)|mat(e|er)|(<make> [<me>] voir)|montr(e|ez|er) [<me>])
  act=play medium=audio: |
    ^ [<make> [<me>]] (écout(e|ez|er|ons|ait)|entendre)
  act=play medium=audio kind=artist cost=0.8: |
    ^ [<make> [<me>]] écout(e|ez|er|ons) les
  act=play kind=book: |
    ^ (lis|lisez|racont(e|ez|er)) <me>
    ^ (me|nous) (lire|lis|raconter|racontes)
  act=play cost=0.1: |
    ^ (lis|lisez)
  act=play shuffle: |
    ^ mélang(e|ez|er) [<me>]
    ^ lecture aléatoire <of>
  shuffle: |
    en [mode|lecture|ordre] (aléatoire|shuffle)|aléatoirement|dans le désordre|de (façon|manière) aléatoire|dans un ordre aléatoire
  act=play resume: |
    ^ (<resume>|fini(s|r|ssons)|termin(e|er|ons)) [la lecture <of>|avec]
    ^ (<resume>|finir) (à|de|d) (regarder{medium=video}|écouter{medium=audio}|lire{kind=book})
    … <resume>-(le|la){this}
  resume: |
    [là] où (j'en étais|on en était|nous en étions|(je me suis|on s'est|on s'était|je m'étais) arrêté[e|s]|(je l'ai|on l'a) laissé[e])
    (la suite|le reste) <of> …
    [ce] (que je|qu'on|que j) (regardai(s|t){medium=video}|écoutai(s|t){medium=audio}) [hier [soir]|tout à l'heure|avant]
    … (en cours|(que j'ai|qu'on a) commencé[e])
  fromStart: |
    (depuis le|du|au|dès le|à partir du) [tout] (début|commencement)|à zéro
  durationIs=start: |
    … (à [partir (de|d)]|depuis|en commençant à) (<duration>|la minute {number:minutes})
  loops cost=0.2: |
    en (boucle|répétition)
  again: |
    encore [une fois]|à nouveau|de nouveau|une (nouvelle|deuxième) fois
  act=play when=last: |
    (ajout(e|ez|er)|rajoute) {name} (à|dans) la (file [d'attente]|queue|suite|liste d'attente)
    ^ (ajout(e|ez|er)|rajoute|<put>) (à|dans|en) [la] (file [d'attente]|queue)
  when=last: |
    … (à la fin|plus tard|en dernier|à la suite|(à|dans|en) [la] (file [d'attente]|queue))
  when=next: |
    [juste] après [<this>|<that> <item>|<the> <item> en cours]|ensuite
    … (quand|dès que) (c'est|ce sera|<playing> (est|sera)) (fini|terminé)[e]

  # Where
  cost=0.1: |
    (dans|sur|<to>) <rooms>
    sur <det> <speaker> (<of>|dans) <rooms>
  onScreen: |
    (sur|à) [<det>] <screen> [(<of>|dans) <rooms>]
  here: |
    ici|dans cette pièce
  everywhere: |
    partout|dans (toute la maison|tout l'appartement|toutes les pièces)|sur (toutes les (enceintes|télés)|tous les (lecteurs|écrans))

  # Kinds
  kind=film: |
    [<det>] <film> [<called>|<of>]
  kind=film any: |
    [les|des] films [<of>]
  kind=series: |
    [<det>] <show> [<called>]
  kind=series any: |
    [les|des] (séries|émissions)
  kind=episode: |
    [<det>] <episode> [<of>]
  kind=episode any: |
    (un <episode>|[des|les|quelques] épisodes) [<of>]
  kind=collection: |
    [la] (collection|trilogie|saga|franchise|intégrale) [<of>]
  kind=song: |
    [<det>] <song> [<called>]
  kind=song any: |
    [les|des] <songs> [<of>]
  medium=audio any: |
    [de la|la|une] (musique|zik) [<of>]
    du son
  kind=album: |
    [tout] [<det>] <album> [entier|complet] [<called>]
    [la] (bo|b o|bande (originale|son)|musique du film) [<of> [<film>]] …
  kind=album any: |
    [les|des] (albums|disques)
  kind=artist: |
    [<the>|<of>] <artist> …
  kind=playlist any: |
    [les|des|mes] playlists
  kind=book any: |
    [les|des|mes] (livres [audio]|histoires|contes)
    histoire (du soir|pour (dormir|s'endormir))
  kind=playlist: |
    [<det>|<of> [<my>]] <playlist> [<called>|<of>]
  kind=book: |
    [<det>] <book> [<called>|<of>]
  kind=musicVideo: |
    [<the>|des] (clip[s] [vidéo]|vidéo-clip[s]) [<of>]
  kind=homeVideo: |
    [<det>] (vidéo[s]|film[s]) (de famille|perso[nnelle][s]) [<of>]
  kind=channel: |
    [la] (chaîne|canal) [[numéro] {number:channel}]
    [la] <screen> en direct|en direct
  kind=recording: |
    [<det>] enregistrement [<of> <date>] [<of>]
  medium=video cost=0.2: |
    [<det>] vidéo[s] [<of>]

  # Which
  any: |
    (<a> [petit[e]|bon[ne]]|du|de la|de l|des|un [petit] peu (de|d)|quelques|<a> (de <my>|des)|n'importe quel[le]) …
    (quelque chose|un truc|des trucs|n'importe quoi|ce que tu veux) [de (bien|sympa)|sympa|<of>|à (regarder|voir){medium=video}|à écouter{medium=audio}]
    (surprends-<me>|fais-<me> une surprise){act=play}
    ^ (<want>|(trouve|cherche|propose|donne)[z] <me>) (<a>|des) (dessin[s] animé[s]{moods=animation}|comédie{moods=comedy}|documentaire{moods=documentary}|thriller{moods=thriller}|western{moods=western}){act=play}
  cost=0.15: |
    {discarded} <correction> …
  cost=0.4: |
    (<my>|(celui|celle) <of>) …
  cost=0.25: |
    … ([mais|et] (pas|rien)|sauf|sans|à part|qui [ne|n] (soit|est) pas) [trop] [de|d] <excluded>
    … qui [ne] (fait|fasse) pas [trop] peur{notMoods=horror}
  order=all: |
    (tous|toutes|tout|toute) [<det>] …
    (l'intégrale|un marathon) [<of>] …
    … (dans l'ordre|en entier|à la suite les uns des autres)
    tout ce (qu'on a|que j'ai|que tu as) <of> …
  order=random: |
    (au hasard|au pif|aléatoire) [<of>]
  order=next: |
    … encore un <episode>{kind=episode}
    [<det>|<one>] (prochain[e]|<next>) [<of>]
    la suite [<of>]{cost=0.05}
    <a> autre [<of>]{other} …
    ^ [<this>] (on l'a|je l'ai) déjà vu[e] [<this>]{other}
    (<one>|l <episode>{kind=episode}) (qui suit|juste après)
    encore <a>{other}{cost=0.1}
  order=previous: |
    [<the>|<one>] <previous> [<of>]
    (<one>|l <episode>{kind=episode}) juste avant
  order=previous kind=episode: |
    le dernier <episode> [<of> {name}] [que j'ai|qu'on a] (vu|regardé) [<of>]
  order=latest: |
    [<the>|<one>] [<the>] plus récent[e][s] [<of>]
    [<the>] (tout[e] derni(er|ère)|derni(er|ère) (sorti[e]|en date)|derni(ers|ères)) [<of>]
    récent[e][s]|(ajouté[e][s] récemment|récemment ajouté[e][s]|qui vient de sortir|qu'on vient d'ajouter)
    [le|la] derni(er|ère) [<film>{kind=film}|<album>{kind=album}] ajouté[e]
  order=new: |
    [<the>] (nouveau[x]|nouvel[le][s]) [version] [<of>]
    [le] (remake|reboot) [<of>]|la version (récente|moderne)
    pas <the> (ancien[ne]|vieux|vieille|original[e])
  order=last: |
    [<the>] derni(er|ère) [<of>]
    (<the> final[e] [de [la] (saison|série)]|l'<episode> final) [<of>]{kind=episode}
    (son|sa) derni(er|ère){cost=0.2}
  order=oldest: |
    [<the>|<one>|en version] [plus] (ancien[ne][s]|vieux|vieil[le][s]|original[e]|d'origine) [version] [<of>]
    pas <the> (nouveau|nouvelle|récent[e]|remake)
  order=best: |
    [<the>] (meilleur[e][s]|best of|top|plus (grands|gros|belles|beaux)) [<of>] …
    (<the> (mieux noté[e][s]|plus (populaire|connu[e]|célèbre|écouté[e])[s])|populaire[s]|bien noté[e][s]) [<of>]
  cost=0.02: |
    [<the>] [tout[e]] {ordinal:nth} [choix|option|volet|opus|partie] [<of>]
    [<the>] (numéro|option|choix) {number:nth}
    … [partie|volet|numéro|le|la] {number:nth}
    (la partie|le) {number:nth} <of> …
    (le|l'<episode>) pilote [<of>]{kind=episode nth=1}
    (peu importe|(ça m'est|c'est) égal|n'importe (lequel|laquelle)|comme tu veux|choisis){nth=1}
  favourite: |
    [<my>] (préféré[e][s]|favori[te][s]|coups de cœur)
    (que j'aime|qu'on aime) [bien]
  unwatched: |
    (non|pas encore|jamais) (vu|regardé|écouté|lu)[e][s]|inédit[e][s]
    (que (je n'ai|j'ai|nous n'avons)|qu'on [n] a) (pas|jamais) [encore] (vu|regardé|écouté|entendu)[e][s]
  this: |
    <this>
    (le|la) même [chose]
    de (cette|la même) <show>
  audience cost=0.3: |
    … pour les (enfants|petits)
  same=actor: |
    avec (lui|elle|(<that>|<the> même) (acteur|actrice))
  same=director: |
    (de <that>|(du|de la) même) réalisat(eur|rice)
  same=artist cost=-0.02: |
    (leur[s]|son|sa|ses) …
    (d'eux|de lui|d'elle|(de <that>|(du|de la) même) <artist>)
    encore (d'eux|(de <that>|(du|de la) même) <artist>){any}
  kind=album this: |
    [tout] l <album> (de <that> <song>|d'où (ça vient|vient <that> <song>))
  other: |
    (autre chose|(quelque chose|un truc) (d'autre|de différent)|un autre truc){any}
    [<play> [<me>|m] en{act=play}] (<a>|l) autre
  similar: |
    [plus de|d'autres|encore] [quelque chose|un truc|choses|trucs] [de] (comme|dans le (genre|style) [<of>]|du (genre|style) [<of>]|(similaire[s]|semblable[s]|qui ressemble) <to>) ((<this>|<that> <item>){this}|{like})
    [quelque chose de|un truc] (similaire[s]|pareil|(du|dans le) même (genre|style)){this}
    (un mix|une radio) (<of>|à partir <of>|autour <of>) {like}
    [d'autres <songs>|d'autres films] (dans ce|de ce) (genre|style){this}
  version=us+usa+american: |
    [[la|en] version|l] (us|u s|usa|américain[e]) [<of>]
  version=uk+gb+british: |
    [[la|en] version|le] (uk|u k|britannique) [<of>]
    (la version anglaise|l'anglais[e]) [<of>]
  version=director+directors: |
    [en|la|le] [version] (director's cut|(version|montage) du réalisateur) [<of>]
  version=extended+longue: |
    [en|la|l] (version|édition) (longue|étendue|intégrale) [<of>]
  version=theatrical+cinema: |
    [en|la] version (cinéma|courte|normale|standard) [<of>]
  version=final: |
    [en|la|le] [version] final cut [<of>]
  version=live: |
    [en|la|une] version live [<of>]
    … en (live|concert)
  animated: |
    (le|[<one>] en) dessin animé [<of>]|<one> animé[e] [<of>]
  animated=false: |
    [<one>] en (prises de vues réelles|live action)

  # Who, and from what. "De" may bring in an artist, an author, a director or a studio.
  cost=0.05: |
    … [chanté[e]|interprété[e]|joué[e]|écrit[e]|lu[e]|raconté[e]] par [<the> [<artist>]] {by}
    … <of> <artist> {by}
    … (que|qu) {by} (a|ont) (fait|sorti|chanté|enregistré)[e][s]
    … [<one>] (avec|où joue) {with} [dedans]
    … [tiré[e]|extrait[e]] (<of>|sur|dans) [<det>] (<album>{fromKind=album}|<playlist>{fromKind=playlist}|<show>{fromKind=series}|<film>{fromKind=film}) {from}
    … (tiré[e]|extrait[e]) <of> {from}
    … (réalisé[e][s] par|du réalisateur|de la réalisatrice) {director}
    … (composé[e][s] par|du compositeur) {composer}
    [du|de|dans le] (genre|style) {genre}
    [<the>|<of>] [plutôt|très|bien|un peu] <genre>
  moods=family: |
    [qui (est|soit)] adapté[e] aux (enfants|petits)
  # Dearer than a name of a word or two, since it also joins the words of so many titles.
  cost=0.5: |
    … [<one>] <of> {by}

  # Episodes
  kind=episode cost=0: |
    [l|à l] <episode> [numéro] {number:episode} [<of>]
    s {number:season} e[p] {number:episode}
    {number:season} x {number:episode}
    [l] <episode> (avec|sur|où|<called>|qui parle <of>) {episodeTitle}
    … celui (où|sur) {episodeTitle}
    … [l] <episode> [<of>] {episodeTitle}{cost=0.5}
    [l] <episode> [<of>] {episodeTitle} (<of>|dans){cost=0.3} …
    [l] <episode> <of> {name} (avec|sur|où|<called>) {episodeTitle}
    [l] (<episode>|émission) <of> <date> [<of>]
    [la <show>] (depuis le|au|à partir du) [tout] premier <episode>{nth=1}
  cost=0.03: |
    [<of>|la|dans la] saison [numéro] {number:season} [<of>]
    [<of>|la|dans la] {ordinal:season} saison [<of>]
    … <of> <date>
    [au|à partir du|le] chapitre [numéro] {number:chapter} [<of>]
    {number:count} épisodes [<of>]
    (un seul|juste un|encore un) <episode> [<of>]{count=1}
  whichSeason=last: |
    [<of>|la] ((dernière|nouvelle) saison|saison (dernière|nouvelle)) [<of>]
  whichSeason=previous: |
    [<of>|la] ((<previous>) saison|saison (<previous>)) [<of>]
  whichSeason=next: |
    [<of>|la] ((prochaine|<next>) saison|saison (prochaine|<next>)) [<of>]

  # When it was made, and how long it is
  cost=0.04: |
    [<one>] [de|en|(sorti[e][s]|fait[e][s]) en|datant de] [l'année] {year}
    [<one>] de {shortYear:year}
    (de|entre) {year} (à|et) {year:lastYear}
    [d']avant {yearBefore:lastYear}{year=1900}
    [d']après {yearAfter:year}{lastYear=2050}
  cost=-0.01: |
    [<one>] [des|dans|sorti[e][s] dans] <decade>
  cost=0.7: |
    <duration>
  durationIs=longest: |
    [de|qui (dure|fait)|en] (moins (de|d)|pas plus (de|d)|maximum|au plus) <duration>
    (de|d) <duration> (max[imum]|au plus)
    (court[e]|pas trop long[ue]){minutes=100}
    qui [ne|n] (soit|est) pas trop long[ue]{minutes=100}
  durationIs=shortest: |
    [de|d|qui (dure|fait)] (plus (de|d)|au moins) <duration>
  durationIs=timer: |
    … (pendant|pour) <duration>
    … et (<stop>|<cut>) (dans|après|au bout (de|d)) <duration>
  subtitles=on: |
    … (avec [les|des] <subtitles>|sous-titré[e]) [[en] <lang>]
    … en (vost|vo sous-titrée|vostfr{language=fr})
  subtitles=off: |
    … sans [les] <subtitles>
  cost=0.06: |
    … en [version] <spoken>

  # Commands
  act=pause: |
    <put> (<twoRooms> (en|sur) pause|(en|sur) pause <twoRooms>)
    [<put> [<it>] [en|sur]|<make> [une]|appuie sur] (pause|pose) [<playing>]
    (attends|attendez) [une (seconde|minute)|un (instant|moment)|deux (secondes|minutes)]
    suspend(s|ez|re) <playing>
    <put> [sur|en] pause (deux (secondes|minutes)|une (seconde|minute))
  act=unpause: |
    <resume> (la lecture|<this>|<emby>|<the> (<film>|<song>|musique|vidéo))
    (relanc(e|ez|er)|remet(s|tez|tre)) (la (lecture|musique)|le <film>|en (route|marche|lecture))
    (enlève|retire|fin de) la pause|<put> play|relance
  act=playPause: |
    (lecture|play)-pause
  act=stop: |
    <stop> <twoRooms>
    (<stop>|coupe) [<playing>|toi] <afterSeveral>
    <stop> [<it>|de (jouer|lire)]
    (<cut>|quitt(e|ez|er)|ferm(e|ez|er)) (<det> (<item>|lecture)|la musique <of> {room}|<this>|<emby>)
    (<stop>|coupe) tout{everywhere}
    ça suffit|<cut>[-le|-la]
  act=stop durationIs=timer: |
    (<stop> [<it>|toi]|<cut> <det> (<item>|lecture)) (dans|après|au bout (de|d)) <duration>
    [<set>|programm(e|ez|er)|lance|active] [<a>|<the>] <timer> [de|d|à|dans|sur|pour] <duration>
  act=stop stopsAfterThis: |
    (<stop>|coupe) [<playing>|toi] (après|à la fin <of>) (<this>|[<det>] (<item>|chapitre{unit=chapter}))
  act=turnOff cost=-0.02: |
    <cut> (toutes|tous) les <screen>[s]{everywhere}
    <cut> [<det>] <screen> [<of> {room}] [(dans|après) <duration>{durationIs=timer}|(après|à la fin <of>) (<this>|[<det>] (<item>|chapitre{unit=chapter})){stopsAfterThis}|<afterSeveral>]
  act=cancelTimer: |
    <cancel> <det> (<timer>|minuterie)
  act=next: |
    [<go> <to>|<the>] [<song>|<episode>|musique|vidéo] <next>
    [<go> <to>|<the>] prochain[e] (<song>|<episode>|musique|vidéo)
    <play> <the> ((<song>|musique) <next>|prochain[e] <song>|suivante)
    (pass(e|ez|er)|saut(e|ez|er)|zapp(e|ez|er)) (<this>|<det> (<song>|<episode>|musique))
    <go> à la suite|chang(e|ez|er) de (<song>|musique)|skip|next
    (saut(e|ez|er)|pass(e|ez|er)|avance de) {number:count} (<songs>|épisodes)
    (je déteste|(j'aime|je n'aime) pas) <that> <song>
  act=previous: |
    [(<go>|<return>) <to>|[<play>|remets] <the>] [<song>|<episode>|musique|vidéo] <previous>
    (<return>|recule) d'<a> (<song>|<episode>)
  act=restart: |
    (recommenc(e|ez|er)|redémarr(e|ez|er)) [<it>]
    (<return>|<go>|repars|reprends|remets|relance|rembobine) [<it>] (au|du|depuis le|à) [tout] (début|zéro)
  act=seek: |
    (<go>|<return>|avanc(e|ez|er)|recul(e|ez|er)|<put>) [directement] <toward> (<duration>|minute {number:minutes}|{ordinal:minutes} minute)
  act=forward: |
    (avanc(e|ez|er)|<go> en avant) [rapide] [<playing>] [[de|d] <duration>|<bit>]
    (saut(e|ez|er)|pass(e|ez|er)) [de|d] <duration>
    [<go>] <duration> (en avant|plus loin)
  act=back: |
    (recul(e|ez|er)|rembobin(e|ez|er)|<return> [un peu] (en arrière|arrière)) [<playing>] [[de|d] <duration>|<bit>]
    [<return>] [de|d] <duration> (en arrière|plus tôt|avant)
    <return> (de|d) <duration>
    <whatIs> (il|elle) (a dit|vient de dire){seconds=15}
  act=chapter: |
    [(<go>|<return>|avance) <toward>] chapitre [numéro] {number:chapter}
    (<go>|<return>) <toward> {ordinal:chapter} chapitre
  act=nextChapter: |
    [<go> <to>|[<play>] <the>] ((chapitre|scène) <next>|prochain[e] (chapitre|scène))
    (saute|passe) (ce|le|un) chapitre
    (saute|passe|avance de) {number:count} chapitres
  act=previousChapter: |
    [(<go>|<return>) <to>|[<play>] <the>] (chapitre|scène) <previous>
    (<return>|recule) d'un chapitre
    (<return>|recule) de {number:count} chapitres
  act=skipIntro: |
    (pass(e|ez|er)|saut(e|ez|er)|zapp(e|ez|er)|ignor(e|ez|er)|skip) [<det>] (intro[duction]|générique [de début])
  act=volume: |
    [<set>|<raise>|<lower>] [le] <sound> [<of> {room}] [à|sur|au niveau] <count>
    (règle|<raise>|<lower>) [<playing>] (à|sur) <count>
    [<set>|<raise>] [le] <sound> (à fond|au max[imum]){level=100}
    [<set>|<lower>] [le] <sound> à [la] moitié{level=50}
  act=louder: |
    <raise> [<bit>] [[le] <sound> [<of> <screen>|<of> {room}]|<it>] [(de|d) <count>|<bit>]
    [<put> [<it>|le <sound>]|[le] <sound>] [<bit>] plus fort[e]
    plus de <sound>|[c'est] (pas assez fort|trop (bas|faible))|(on [n] entend|je n'entends|j'entends) (rien|pas [bien]|mal)
    pousse le <sound>
  act=quieter: |
    <lower> [<bit>] [[le] <sound> [<of> <screen>|<of> {room}]|<it>] [(de|d) <count>|<bit>]
    [<put> [<it>|le <sound>]|[le] <sound>] [<bit>] (moins fort[e]|plus (bas|doucement))
    moins de <sound>|[c'est|le son est] [beaucoup] trop fort
    pas (si|aussi) fort
  act=mute: |
    (<cut>|désactiv(e|ez|er)|enl(ève|evez|ever)) le <sound> [<of> <screen>|<of> {room}]
    [<put> [<it>|le son] (en|sur) [mode]|active (la|le mode)|mode] (sourdine|muet|mute)
    silence|chut
  act=unmute: |
    (remet(s|tez|tre)|rétabli(s|ssez|r)|réactiv(e|ez|er)|rallum(e|ez|er)|activ(e|ez|er)|<put>) [<me>] le son [<of> <screen>|<of> {room}]
    <disable> (la sourdine|le [mode] (muet|mute))
  act=toggleMute: |
    (bascul(e|ez|er)|invers(e|ez|er)) (la sourdine|le [mode] (muet|mute))
  act=subtitles subtitles=on: |
    [<enable>|affich(e|ez|er)|ajout(e|ez|er)|rajoute|<set>] [<me>] [les|des] <subtitles> [[en] <lang>]
  act=subtitles subtitles=off: |
    ((<disable>|masqu(e|ez|er)|cach(e|ez|er)) [<me>] les|[je [ne] veux] (pas|plus) (de|des|les)|sans) <subtitles>
  act=getSubtitles: |
    (télécharg(e|ez|er)|trouv(e|ez|er)|cherch(e|ez|er)|récup(ère|érez|érer)) [<me>] [les|des] <subtitles> [[en] <lang>] [pour <playing>]
  act=audio: |
    <set> [<the> (audio|son|langue|piste audio|voix|<film>|<episode>)|<this>|le|la] en [version] <spoken>
    [<set>] [<the>] (audio|piste [audio]|doublage|langue) [en] <spoken>
    <set> (la vf{audio=fr}|à l'audio <spoken>)
  act=repeat: |
    (répèt(e|ez|er) (<this>|<det> <song>|le|la)|[<play>] [<this>|<det> <song>|le|la] en (boucle|répétition)){setting=one}
    (répèt(e|ez|er) (tout|<det> (<album>|<playlist>))|<play> (tout|<det> (<album>|<playlist>)) en boucle|<enable> (la répétition|le mode répétition)){setting=all}
    (<disable> (la (répétition|boucle|lecture en boucle)|le mode répétition|de répéter)|ne répète plus){setting=off}
  act=shuffle: |
    ([<enable>|passe] [la|le|l|en] [lecture|mode] (aléatoire|shuffle)|mélang(e|ez|er) [<this>|tout|<det> (<album>|<playlist>|file|<songs>)]){setting=on}
    (<disable> <the> [lecture|mode] (aléatoire|shuffle)|<stop> de mélanger|remets dans l'ordre){setting=off}
  act=speed: |
    [<set>|accélère|ralentis] [la|en|à] vitesse [de lecture] [à|sur] [x|fois] ({number:level}|un (virgule cinq|et demi){level=1.5}) [x|fois]
    (<set>|lis|joue|accélère) [<it>] (en|à) (x|fois) {number:level}
    [<set>|<return>|lis] [la|en|à [la]] vitesse (normale{level=1}|double{level=2})
    [lis|joue] deux fois (plus vite{level=2}|moins vite{level=0.5})
  act=faster: |
    [lis|joue|va|<put>] [<it>] [<bit>] plus vite|accélère [<bit>|<playing>]
  act=slower: |
    [lis|joue|va|<put>] [<it>] [<bit>] (moins vite|plus lentement)|ralentis [<bit>|<playing>]
  act=message: |
    (affich(e|ez|er)|envo(ie|yez|yer)|écris) (un|le) message [(sur|à) la <screen>|dans <the> {room}] (disant [que]|qui dit [que]|pour dire [que]) {message}
    affich(e|ez|er) (un|le) message {message}
    (affich(e|ez|er)|écris) {message} (sur|à) <the> <screen>
  act=open: |
    ^ (ouvr(e|ez|ir)|affich(e|ez|er)|montre [<me>]) <the> (page|fiche|détails) <of>
  act=move: |
    (transf(ère|érez|érer)|déplac(e|ez|er)|envo(ie|yez|yer)|bascul(e|ez|er)) [<it>|tout] [<fromRoom>] ((dans|<toward>) [<screen> <of>|<speaker> <of>] <rooms>|ici)
    (passe|continue) (<this>|le|la) [<fromRoom>] (dans|<toward>) <rooms>
  act=channelUp: |
    [<go> à la|[<put>] la] chaîne <next>|monte d'une chaîne|chang(e|ez|er) de chaîne
  act=channelDown: |
    [(<go>|<return>) à la|[<put>] la] chaîne <previous>|descends d'une chaîne
  act=play kind=channel: |
    ^ (zapp(e|ez|er)|bascul(e|ez|er)|passe|change de chaîne) (sur|pour|vers)
    ^ <put> la {number:channel}{cost=0.3}
  act=record cost=-0.05: |
    ^ (enregistr(e|ez|er)|programm(e|ez|er) l'enregistrement <of>) [<me>] [(tous les épisodes|toute la (série|saison)) [<of>]{kind=series}]
  cost=1.01: |
    … <period>
    … à ({number:atHour} (h|heure[s])|{clock:atMinute})
  act=cancelRecording: |
    ^ (annul(e|ez|er)|<stop>) <det> enregistrement[s] [de la série{kind=series}|<of>]
    ^ (n'enregistre[z] (pas|plus)|<stop> d'enregistrer)

  # Questions
  act=whatIsPlaying: |
    <whatIs> (passe|joue|est en (cours [de lecture]|train de (jouer|passer))) [en ce moment|là]
    <whatIs> (on|je|j|tu|ils) [(est|suis) en train (de|d)] (regard(e|es|ent|er)|écout(e|es|ent|er)|joues) [là]
    (on|je|j) (regarde|écoute) quoi [là]
    (c'est quoi|quel[le] est|comment s'appelle|qu'est-ce que c'est que) [le (titre|nom) <of>] [<det>] <item> [qui passe|en cours|là]
    c'est quoi <this>|c'est quel[le] <item>|quel[le] <item> (passe|est-ce|joue|est en cours)
    [c'est] qui [est-ce] [qui] chante [<this>|<that> <song>|là]
    c'est qui|c'est (sur|de|dans) quel <album>{kind=album}
    on en est à quel[le] (saison|<episode>)
  act=timeLeft: |
    (combien de (temps|minutes) <left>|<left> combien [de (temps|minutes)]) [[avant la fin] [<of>|à|dans|sur] [<det>] <item>|avant la fin]
    (quand|à quelle heure|dans combien de temps) [est-ce que] (<playing> [se] (finit|termine)|[se] (finit|termine) <playing>)
    (<playing> [se] (finit|termine)|c'est fini) (quand|à quelle heure|dans combien de temps)
    (<playing> dure|[il] y en a) encore [pour] (combien de temps|longtemps)|c'est bientôt fini|combien de temps avant la fin|(quand|dans combien de temps) c'est fini
  act=cast: |
    ^ ([c'est] qui [est-ce] [qui] (joue|a joué)|quels acteurs jouent|qui est) dans
    ^ ((qui|quels) sont les acteurs|c'est qui les acteurs|(quel[le] est|c'est quoi) <the> (casting|distribution)) [<of>|dans]
    ([c'est] qui [qui] joue [là-]dedans|(qui est|c'est qui) <det> (acteur|actrice)){this}
  act=director: |
    ^ ([c'est] qui [est-ce] [qui] [l] a (réalisé|tourné)|(qui a fait|de qui est) (le|ce) film|(qui est|c'est qui) <the> réalisat(eur|rice) [<of>])
    c'est de qui <det> <film>|<det> <film> (c'est|est) de qui
  act=year: |
    ^ (de quelle année (est|date)|de quand date|(quand|en quelle année) est sorti[e]) <asked>
    (c'est|(il|elle) (est|date)|ça date) de (quelle année|quand) [<asked>]|(c'est|(il|elle) est) sorti[e] (quand|en quelle année) [<asked>]
    ^ (quand|en quelle année) est-ce que <asked> est sorti[e]
  act=length: |
    ^ (combien de temps dure|quelle est la durée <of>) <asked>
    (il|elle|ça) dure combien [de temps] [<asked>]|<det> <item> dure combien [de temps]
  act=plot: |
    ^ (de quoi (parle[nt]|ça parle)|ça (parle de|raconte) quoi|(c'est quoi|quel[le] est) (l'histoire|le (résumé|pitch|synopsis)) [<of>]|que raconte) [<asked>]
  act=seen: |
    ^ ([est-ce (que|qu)] (j'ai|on a|nous avons) déjà|est-ce (que|qu) (j'ai|on a)|(ai-je|a-t-on|avons-nous) [déjà]) (vu|regardé) <asked>
  act=nextEpisode: |
    ^ (c'est quoi|quel est) <the> (prochain <episode>|<episode> <next>) [<of> {name}]
    ^ ((on en est|j'en suis) (où|à quel <episode>)|où (en est-on|en suis-je|en sommes-nous|on en est|j'en suis)) (dans|avec|<of>) {name}
  act=lastWatched cost=-0.02: |
    ^ (<whatIs> (je regardais|on regardait|(j'ai|on a) regardé en dernier)|(je regardais|on regardait) quoi)
  act=have: |
    ^ (est-ce (que|qu) <weHave>|on a|a-t-on|avons-nous|ai-je|as-tu|tu as|t'as|avez-vous|y a-t-il)
    [est-ce que] {name} est[-il|-elle] (dans la (bibliothèque|médiathèque)|(sur|dans) <emby>|dispo[nible])
    <there> {name} (dans la (bibliothèque|médiathèque)|(sur|dans) <emby>)
    ^ (cherch(e|ez|er)|recherch(e|ez|er))
    ^ (<whatIs> <weHave>|<weHave> quoi) (comme|de|d)
    quel[le]s (films{kind=film}|séries{kind=series}|albums{kind=album}) [(<of>|avec) {name}] [est-ce (que|qu)] <weHave>{any}
    ^ quel[le]s (films{kind=film}|séries{kind=series}|albums{kind=album}) [est-ce (que|qu)] <weHave>{any} [<of>]
    ^ (<whatIs> <weHave>|<weHave> quoi) avec {with}
  act=whatIsNew: |
    (quoi|<whatIs> <there>|qu'y a-t-il|<there> (quoi|quelque chose)) de (neuf|nouveau)
    [quel[le]s sont|c'est quoi|montre[-moi]|<there>] (les|des) (nouveautés|derniers ajouts)|<there> du nouveau
    <whatIs> (a été|on a) ajouté [récemment|dernièrement|cette semaine]
    (quel[le]s sont les|c'est quoi les|[est-ce (que|qu)] <weHave> (de|des)) (nouve(aux|lles|ls)|derni(ers|ères)) (films{kind=film}|séries{kind=series}|épisodes{kind=episode}|albums{kind=album}) [ajouté[e]s]
  act=suggest cost=-0.02: |
    ^ (<whatIs> (on pourrait|on peut|je pourrais|je peux) (regarder|voir)|<whatIs> tu (me|nous) (conseilles|recommandes|proposes))
  act=episodesLeft: |
    ^ (combien d'épisodes <left>|<left> combien d'épisodes|combien <left> d'épisodes) [à (voir|regarder)] [<of>|dans]
    combien d'épisodes <of> {name} <left> [à (voir|regarder)]
    <left> combien d'épisodes <of> {name} à (voir|regarder)
    il en reste combien
  act=timerLeft: |
    (combien de temps <left>|<left> combien [de temps]) (sur|à|avant|au) [<the>] (<timer>|minuterie)
    [est-ce qu] <there> <a> <timer>
  act=guide: |
    (<whatIs> (<there>|passe)|qu'y a-t-il|<there> quoi) (<period> [à la <screen>|sur {name}]|(à la <screen>|sur {name}) [<period>])
    (quel est|c'est quoi) le programme [<screen>] [[de] <period>] [sur {name}]
  act=whenIsOn: |
    (quand|à quelle heure) [est-ce que] (passe|repasse|est diffusé[e]|commence) {name} [à la <screen>] [<period>]
    (quand|à quelle heure) est-ce que {name} (passe|commence) [à la <screen>] [<period>]
    {name} [ça] passe (quand|à quelle heure) [à la <screen>] [<period>]
  act=recordings: |
    <whatIs> (on a|j'ai) enregistré|(on a|j'ai) enregistré quoi|qu'(avons-nous|ai-je) enregistré
    (quels sont|liste|montre[-moi]) <det> enregistrements|quels enregistrements [est-ce (que|qu)] <weHave>
  act=scheduled: |
    <whatIs> (va être enregistré|est programmé|on va enregistrer)
    quels [sont les] enregistrements [sont] (programmés|prévus)
