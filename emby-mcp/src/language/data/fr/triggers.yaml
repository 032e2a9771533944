# French, model-written. ../en/triggers.yaml explains the format.
#
# "Mets …", "passe …" and "active …" are Core's own, so by default they reach us only with Emby's name.
rules:
  name: emby|embi|embie|embee|embé
  emby: <name>|enby|amby|ambi|mb|(m|em) (b|bi)
  ask: "[est-ce que] (tu peux|tu pourrais)|peux-tu|pourrais-tu|pouvez-vous"
  want: |
    je (veux|voudrais)|j'aimerais|j'ai envie de
    on (veut|voudrait|va|peut)|nous voulons
  please: s'il (te|vous) (plaît|plait)|stp|merci
  start: "[hé|ok] [<please>]"
  end: "[(dans|sur|au) {room}] [<please>]"
  play: mets|met|mettez|mettre|joue|jouer|lance|lancer|lis|lire|écoute|écouter|reprends|reprendre
  control: pause|stop|arrête|arrêter|reprends|reprendre

emby: |
  {request} (sur|dans|avec|via|depuis) <name> <end>
  [hé|ok] <name> {request}
  <start> [<ask>|<want>] <play> {title} sur <emby> [{rest}]
  <start> [<ask>] <control> <emby> <end>
  <start> [<ask>] (mets|mettre) (<emby> en pause|en pause <emby>) <end>
  <emby> (oui|non|le (premier|deuxième|troisième|dernier))
  <start> (regarde|regarder|regardons) {title}
  <start> <want> [bien] (regarder|voir|revoir) {title}
  <start> [<ask>] (saute|sauter) (l'intro|le générique) <end>
  <start> [<ask>] (affiche|afficher|masque|masquer|enlève|enlever) les sous-titres <end>

all: |
  <start> [<ask>|<want>] (joue|jouer|écoute|écouter) {title}
  <start> [<ask>] (mets|mettre|lance|lancer) (le film|la série|l'épisode|l'album|la chanson|la playlist|de la musique) [{title}]
  <start> [<ask>] (<control>|(mets|mettre) [en] pause) [le film|la série|la musique|la lecture] <end>
  <start> [épisode|chanson|morceau|chapitre] (suivant|suivante|précédent|précédente) <end>
  <start> (avance|recule) de {time}
