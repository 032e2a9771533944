# Italian, model-written. ../en/triggers.yaml explains the format.
#
# "Guarda …", "fammi vedere …" and "metti …" are Core's own, so by default they reach us only with Emby's name.
rules:
  name: emby|embi|embie|embee|embey
  emby: <name>|enby|enbi|amby|mb|(m|em) (b|bi)
  ask: "[mi|ci] (puoi|potresti)"
  want: voglio|vogliamo|vorrei|vorremmo|(mi|ci) (piacerebbe|va di)|posso|possiamo
  please: per (favore|piacere)|grazie
  start: "[ehi|ok] [<please>]"
  end: "[(in|nel|nella|su|sul|sulla) {room}] [<please>]"
  play: metti|mettere|riproduci|riprodurre|suona|guarda|guardare|ascolta|ascoltare|fammi (vedere|sentire)|riprendi
  control: pausa|(metti|mettere) in pausa|ferma|fermare|stop|riprendi|riprendere

emby: |
  {request} (su|in|con|da|tramite) <name> <end>
  [ehi|ok] <name> {request}
  <start> [<ask>|<want>] <play> {title} su <emby> [{rest}]
  <start> [<ask>] <control> <emby> <end>
  <emby> (sì|si|no|il (primo|secondo|terzo)|l'ultimo)
  <start> <want> (vedere|guardare|rivedere) {title}
  <start> (guardiamo|vediamo|continua a guardare) {title}
  <start> [<ask>] (salta|saltare) (la sigla|l'intro) <end>
  <start> [<ask>] (attiva|attivare|disattiva|disattivare|togli|togliere) [i] sottotitoli <end>
  [che] cosa (sto|stiamo) guardando <end>

all: |
  <start> [<ask>|<want>] (riproduci|riprodurre|suona|guarda|guardare|ascolta|ascoltare|fammi (vedere|sentire)) {title}
  <start> [<ask>] (metti|mettere) (il film|la serie|l'episodio|l'album|la canzone|la playlist|della musica) [{title}]
  <start> [<ask>] <control> [il film|la (serie|musica|riproduzione)] <end>
  <start> (prossimo|prossima) (episodio|puntata|canzone|brano|capitolo) <end>
  <start> (vai avanti|torna indietro) di {time}
