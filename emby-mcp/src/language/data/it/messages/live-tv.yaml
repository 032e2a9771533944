failure.no_live_tv: Qui Emby non ha la TV in diretta. Servono un sintonizzatore ed Emby Premiere.
failure.no_such_channel: Non trovo nessun canale chiamato {title}, e ora non è in onda niente con quel nome.
failure.not_in_guide: "{title, select, none {Non lo trovo} other {Non trovo {title}}} nella guida."
failure.not_on_now: Adesso non è in onda.
failure.not_a_series: Nella guida {title} non risulta una serie, quindi non ho fatto niente.
failure.not_scheduled: "{title, select, none {Non c’è nessuna registrazione del genere in programma.} other {Non c’è nessuna registrazione di {title} in programma.}}"
failure.schedule_unchanged: L’ho chiesto a Emby, ma le registrazioni programmate non sono cambiate.
failure.no_channel_on: Su {player} non c’è la TV in diretta.

live.title: "{title} in diretta"
live.choice: la TV in diretta
live.time: "{day, select, now {adesso} today {alle {time}} tomorrow {domani alle {time}} other {{date} alle {time}}}"
live.entry: "{title}{channel, select, none {} other { su {channel}}}{when, select, none {} other { {when}}}"
live.series: la serie {title}
live.guide: "{count, plural, =0 {La guida non ha niente per quell’ora.} other {{channel, select, none {In TV} other {Su {channel}}}: {entries}.}}"
live.whenIsOn: "{title} è in onda su {channel} {when}."
live.scheduled: Registrerò {entry}.
live.already_scheduled: "Questa registrazione è già programmata: {entry}."
live.conflict: "Ho programmato {entry}, ma è in conflitto con {rivals, select, none {un’altra registrazione} other {{rivals}}}, quindi non verrà registrato tutto."
live.cancelled: Non registro più {entry}.
live.confirm: "{isSeries, select, true {Smetto di registrare la serie {title}} other {Sto registrando {title}. Interrompo la registrazione}}?"
live.recordings: "{count, plural, =0 {Non ci sono registrazioni.} other {Abbiamo registrato {entries}.}}"
live.timers: "{count, plural, =0 {Non c’è nessuna registrazione in programma.} other {Registrerò {entries}.}}"
live.wouldChange: Cambierei le registrazioni programmate.
