# Dutch, model-written. ../en/triggers.yaml explains the format.
#
# "Kijk naar …" is Core's own, and a template cannot leave one word out. So by default a bare "kijk …" is not ours.
rules:
  name: emby|embi|embie|embee|embey
  emby: <name>|enby|amby|mb|(m|em) (b|bie)
  particles: "[even|eens|nu] [graag|alsjeblieft]"
  ask: (kun|kan|wil|zou) (je|jij|u)|kunt u
  want: |
    ik (wil|zou)|(we|wij) willen
    (kan|mag) ik|(kunnen|zullen|laten) we
  start: "[hey|hé|ok|oké] [alsjeblieft]"
  end: "[(in|op) {room}] [alsjeblieft|alstublieft|graag|bedankt]"
  play: speel|start|zet|kijk|luister|draai
  verb: af|op|aan|verder|afspelen|spelen|opzetten|starten|kijken|luisteren|hervatten|pauzeren|stoppen
  control: pauze|pauzeer|stop|hervat
  controlled: pauzeren|stoppen|hervatten

emby: |
  {request} (op|in|met|via|van) <name> [(in|op) {room}] [<verb>] [alsjeblieft|alstublieft|graag|bedankt]
  [hey|hé|ok|oké] <name> {request}
  <start> (<play>|<ask>|<want>) {title} (op|via) <emby> [{rest}]
  <start> (<play>|<ask>|<want>) <particles> (op|via) <emby> {title}
  <start> <control> <emby> <end>
  <start> [<ask>] <emby> <particles> <controlled> <end>
  <emby> (ja|nee|de (eerste|tweede|derde|laatste))
  <start> bekijk {title}
  <start> kijk (de (film|serie)|de volgende aflevering van) {title}
  <start> <want> {title} (kijken|bekijken|zien|verder kijken|verderkijken) <end>
  <start> (sla [de] intro over|[de] intro overslaan) <end>
  <start> [zet] [de] (ondertitels|ondertiteling) (aan|uit) <end>

all: |
  <start> (speel|kijk|luister|draai) {title}
  {title} (afspelen|opzetten) <end>
  <start> (<control>|<controlled>) [de (film|serie|muziek)] <end>
  <start> (volgende|vorige) [aflevering|nummer|hoofdstuk] <end>
  <start> spoel {time}
  wat speelt er [nu] <end>
