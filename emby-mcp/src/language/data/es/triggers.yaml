# Spanish, model-written. ../en/triggers.yaml explains the format.
#
# A bare "ver …" and "pon …" are Core's own, so by default they reach us only with Emby's name.
rules:
  name: emby|embi|embie|embee|embey
  emby: <name>|enby|enbi|envi|amby|mb|(m|em) (b|bi)
  ask: "[me] (puedes|podrías|podés|puede)"
  want: quiero|queremos|quisiera|(me|nos) (gustaría|apetece)|vamos a|puedo|podemos
  please: por favor|porfa|gracias
  start: "[oye|ok|vale] [<please>]"
  end: "[en {room}] [<please>]"
  play: pon|ponme|poner|ponerme|reproduce|reproducir|ver|escuchar|continúa|continuar
  control: pausa|pausar|para|parar|detén|reanuda|reanudar|continúa

emby: |
  {request} (en|con|desde|de) <name> <end>
  [oye|ok] <name> {request}
  <start> [<ask>|<want>] <play> {title} en <emby> [{rest}]
  <start> [<ask>] <control> <emby> <end>
  <emby> (sí|si|no|(el|la) (primero|primera|segundo|segunda|tercero|tercera|último|última))
  <start> <want> (ver|mirar|seguir viendo) {title}
  <start> (veamos|sigue viendo|seguir viendo) {title}
  <start> [<ask>] (salta|saltar|sáltate) la (intro|cabecera) <end>
  <start> [<ask>] (activa|activar|desactiva|desactivar|quita|quitar) [los] subtítulos <end>
  qué (estoy|estamos) viendo <end>

all: |
  <start> [<ask>|<want>] (reproduce|reproducir|ver|escuchar) {title}
  <start> [<ask>] (pon|ponme|poner) (la película|la serie|el episodio|el álbum|la canción|la lista|música) [{title}]
  <start> [<ask>] <control> [la (película|serie|música|reproducción)] <end>
  <start> (siguiente|anterior) [episodio|capítulo|canción] <end>
  <start> (adelanta|retrocede|rebobina) {time}
