# German, model-written. ../en/triggers.yaml explains the format.
#
# "… schauen" and "… anschauen" are Core's own, so by default they reach us only with Emby's name.
rules:
  name: emby|embi|embie|embee|embey
  emby: <name>|enby|amby|ämbi|mb|(m|em) (b|bi)
  particles: "[mir|uns] [doch|jetzt] [bitte] [mal] [gern|gerne]"
  ask: (kannst|könntest|würdest) du|(können|könnten) sie
  want: |
    ich (will|möchte|würde)|wir (wollen|möchten|würden)
    (kann|darf) ich|können wir|lass uns
  start: "[hey|ok|okay] [bitte]"
  end: "[(im|in|auf|am) {room}] [bitte|danke]"
  play: spiel|spiele|starte|mach|mache|zeig|zeige|hör|höre
  verb: ab|an|weiter|abspielen|spielen|starten|anmachen|schauen|anschauen|hören|anhören|fortsetzen|pausieren|stoppen
  control: pause|pausiere|stopp|stoppe|stop|weiter
  controlled: pausieren|anhalten|stoppen|fortsetzen|weiterspielen

emby: |
  {request} (auf|in|mit|über|von|bei) <name> [(im|in|auf|am) {room}] [<verb>] [bitte|danke]
  [hey|ok|okay] <name> {request}
  <start> (<play>|<ask>|<want>) {title} (auf|über) <emby> [{rest}]
  <start> (<play>|<ask>|<want>) <particles> (auf|über) <emby> {title}
  <start> <control> <particles> <emby> <end>
  <start> [<ask>] <particles> <emby> [(im|in) {room}] <controlled> [bitte]
  <emby> (ja|nein|(das|der|die|den) (erste|zweite|dritte|letzte)[n])
  <start> (schau|schaue|guck|gucke) {title}
  <start> <want> {title} (sehen|ansehen|gucken|angucken|weitersehen|weitergucken) <end>
  <start> (überspring|überspringe) <particles> [das|den] (intro|vorspann) <end>
  <start> [<ask>] <particles> [das|den] (intro|vorspann) überspringen <end>
  <start> [mach|schalte] <particles> [die] untertitel (an|ein|aus) <end>

all: |
  <start> (spiel|spiele|hör|höre) {title}
  {title} (abspielen|schauen|anschauen|hören|anhören|weiterschauen) <end>
  <start> <ask> {title} spielen <end>
  <start> (<control>|<controlled>) <end>
  <start> [den film|die serie|die musik|[die] wiedergabe] <controlled> <end>
  <start> (nächste|nächstes|nächster|vorherige|vorheriges|vorheriger) (folge|lied|titel|kapitel) <end>
  <start> (spul|spule) {time}
  was läuft [gerade] <end>
