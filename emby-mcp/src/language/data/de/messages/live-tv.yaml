failure.no_live_tv: Emby hat hier kein Live-TV. Dafür braucht es einen Tuner und Emby Premiere.
failure.no_such_channel: Ich finde keinen Sender namens {title}, und gerade läuft nichts, was so heißt.
failure.not_in_guide: "Ich finde {title, select, none {das} other {{title}}} nicht im Programm."
failure.not_on_now: Das läuft gerade nicht.
failure.not_a_series: "{title} steht nicht als Serie im Programm, deshalb habe ich nichts geändert."
failure.not_scheduled: "{title, select, none {So eine Aufnahme ist nicht geplant.} other {Für {title} ist keine Aufnahme geplant.}}"
failure.schedule_unchanged: Ich habe es an Emby geschickt, aber die geplanten Aufnahmen sind unverändert.
failure.no_channel_on: Auf {player} läuft kein Live-TV.

live.title: "{title} im Live-TV"
live.choice: Live-TV
live.time: "{day, select, now {jetzt} today {um {time}} tomorrow {morgen um {time}} other {am {date} um {time}}}"
live.entry: "{title}{when, select, none {} other { {when}}}{channel, select, none {} other { auf {channel}}}"
live.series: die Serie {title}
live.guide: "{count, plural, =0 {Für diese Zeit steht nichts im Programm.} other {{channel, select, none {Im Fernsehen} other {Auf {channel}}}: {entries}.}}"
live.whenIsOn: "{title} läuft {when} auf {channel}."
live.scheduled: Ich nehme {entry} auf.
live.already_scheduled: "Diese Aufnahme ist schon geplant: {entry}."
live.conflict: "Ich habe {entry} programmiert, aber das überschneidet sich mit {rivals, select, none {einer anderen Aufnahme} other {{rivals}}}. Es wird also nicht alles aufgenommen."
live.cancelled: Ich nehme {entry} nicht mehr auf.
live.confirm: "{isSeries, select, true {Soll ich die Serie {title} nicht mehr aufnehmen} other {{title} wird gerade aufgenommen. Soll ich die Aufnahme beenden}}?"
live.recordings: "{count, plural, =0 {Es gibt keine Aufnahmen.} other {Wir haben {entries} aufgenommen.}}"
live.timers: "{count, plural, =0 {Es ist keine Aufnahme geplant.} other {Ich nehme Folgendes auf: {entries}.}}"
live.wouldChange: Ich würde die geplanten Aufnahmen ändern.
