failure.no_live_tv: Emby n’a pas la télé en direct ici. Il faut un tuner et Emby Premiere.
failure.no_such_channel: Je ne trouve pas de chaîne appelée {title}, et rien de ce nom ne passe en ce moment.
failure.not_in_guide: "Je ne trouve pas {title, select, none {cela} other {{title}}} dans le programme."
failure.not_on_now: Cela ne passe pas en ce moment.
failure.not_a_series: Le programme n’indique pas {title} comme une série, donc je n’ai rien fait.
failure.not_scheduled: "{title, select, none {Aucun enregistrement de ce genre n’est programmé.} other {Aucun enregistrement n’est programmé pour {title}.}}"
failure.schedule_unchanged: Je l’ai demandé à Emby, mais les enregistrements programmés n’ont pas changé.
failure.no_channel_on: "{player} ne diffuse pas la télé en direct."

live.title: "{title} en direct"
live.choice: la télé en direct
live.time: "{day, select, now {en ce moment} today {à {time}} tomorrow {demain à {time}} other {le {date} à {time}}}"
live.entry: "{title}{channel, select, none {} other { sur {channel}}}{when, select, none {} other { {when}}}"
live.series: la série {title}
live.guide: "{count, plural, =0 {Le programme n’indique rien à ce moment-là.} other {{channel, select, none {À la télé} other {Sur {channel}}} : {entries}.}}"
live.whenIsOn: "{title} passe sur {channel} {when}."
live.scheduled: Je vais enregistrer {entry}.
live.already_scheduled: "Cet enregistrement est déjà programmé : {entry}."
live.conflict: "J’ai programmé {entry}, mais il y a un conflit avec {rivals, select, none {un autre enregistrement} other {{rivals}}}, donc tout ne sera pas enregistré."
live.cancelled: Je n’enregistre plus {entry}.
live.confirm: "{isSeries, select, true {Dois-je arrêter d’enregistrer la série {title}} other {{title} est en cours d’enregistrement. Dois-je l’arrêter}} ?"
live.recordings: "{count, plural, =0 {Il n’y a aucun enregistrement.} other {Nous avons enregistré {entries}.}}"
live.timers: "{count, plural, =0 {Aucun enregistrement n’est programmé.} other {Je vais enregistrer {entries}.}}"
live.wouldChange: Je modifierais les enregistrements programmés.
