failure.no_live_tv: Emby heeft hier geen live-tv. Daar zijn een tuner en Emby Premiere voor nodig.
failure.no_such_channel: Ik vind geen zender die {title} heet, en er is nu niets op met die naam.
failure.not_in_guide: "Ik kan {title, select, none {dat} other {{title}}} niet vinden in de gids."
failure.not_on_now: Dat is nu niet op tv.
failure.not_a_series: "{title} staat niet als serie in de gids, dus ik heb niets gedaan."
failure.not_scheduled: "{title, select, none {Zo’n opname staat niet gepland.} other {Er staat geen opname van {title} gepland.}}"
failure.schedule_unchanged: Ik heb het aan Emby gevraagd, maar de planning is niet veranderd.
failure.no_channel_on: Op {player} staat geen live-tv aan.

live.title: "{title} op live-tv"
live.choice: live-tv
live.time: "{day, select, now {nu} today {om {time}} tomorrow {morgen om {time}} other {op {date} om {time}}}"
live.entry: "{title}{when, select, none {} other { {when}}}{channel, select, none {} other { op {channel}}}"
live.series: de serie {title}
live.guide: "{count, plural, =0 {Voor die tijd staat er niets in de gids.} other {Op {channel, select, none {tv} other {{channel}}}: {entries}.}}"
live.whenIsOn: "{title} is {when} op {channel}."
live.scheduled: Ik neem {entry} op.
live.already_scheduled: "Die opname staat al gepland: {entry}."
live.conflict: "Ik heb {entry} ingepland, maar dat valt samen met {rivals, select, none {een andere opname} other {{rivals}}}, dus niet alles wordt opgenomen."
live.cancelled: Ik neem {entry} niet meer op.
live.confirm: "{isSeries, select, true {Zal ik de serie {title} niet meer opnemen} other {{title} wordt nu opgenomen. Zal ik de opname stoppen}}?"
live.recordings: "{count, plural, =0 {Er zijn geen opnames.} other {We hebben {entries} opgenomen.}}"
live.timers: "{count, plural, =0 {Er staat geen opname gepland.} other {Dit ga ik opnemen: {entries}.}}"
live.wouldChange: Ik zou de geplande opnames aanpassen.
