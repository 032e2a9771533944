failure.no_live_tv: Emby no tiene televisión en directo aquí. Hacen falta un sintonizador y Emby Premiere.
failure.no_such_channel: No encuentro ningún canal llamado {title}, y ahora no dan nada con ese nombre.
failure.not_in_guide: "No encuentro {title, select, none {eso} other {{title}}} en la guía."
failure.not_on_now: Eso no se está emitiendo ahora.
failure.not_a_series: "{title} no figura como serie en la guía, así que no he hecho nada."
failure.not_scheduled: "{title, select, none {No hay ninguna grabación así programada.} other {No hay ninguna grabación de {title} programada.}}"
failure.schedule_unchanged: Se lo he pedido a Emby, pero las grabaciones programadas no han cambiado.
failure.no_channel_on: En {player} no hay ningún canal puesto.

live.title: "{title} en directo"
live.choice: la tele en directo
live.time: "{day, select, now {ahora} today {a las {time}} tomorrow {mañana a las {time}} other {el {date} a las {time}}}"
live.entry: "{title}{channel, select, none {} other { en {channel}}}{when, select, none {} other { {when}}}"
live.series: la serie {title}
live.guide: "{count, plural, =0 {La guía no tiene nada a esa hora.} other {En {channel, select, none {la tele} other {{channel}}}: {entries}.}}"
live.whenIsOn: "{title} se emite en {channel} {when}."
live.scheduled: Voy a grabar {entry}.
live.already_scheduled: "Esa grabación ya está programada: {entry}."
live.conflict: "He programado {entry}, pero coincide con {rivals, select, none {otra grabación} other {{rivals}}}, así que no se grabará todo."
live.cancelled: Ya no grabaré {entry}.
live.confirm: "{isSeries, select, true {¿Dejo de grabar la serie {title}} other {{title} se está grabando ahora. ¿Detengo la grabación}}?"
live.recordings: "{count, plural, =0 {No hay grabaciones.} other {Hemos grabado {entries}.}}"
live.timers: "{count, plural, =0 {No hay ninguna grabación programada.} other {Voy a grabar {entries}.}}"
live.wouldChange: Cambiaría las grabaciones programadas.
