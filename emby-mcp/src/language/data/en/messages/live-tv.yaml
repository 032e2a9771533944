failure.no_live_tv: Emby has no live TV here. That needs a tuner and Emby Premiere.
failure.no_such_channel: I found no channel called {title}, and nothing of that name is on now.
failure.not_in_guide: "I cannot find {title, select, none {that} other {{title}}} in the guide."
failure.not_on_now: That is not on now.
failure.not_a_series: The guide does not list {title} as a series, so I did nothing.
failure.not_scheduled: "{title, select, none {Nothing like that is set to record.} other {{title} is not set to record.}}"
failure.schedule_unchanged: I asked Emby, but its schedule has not changed.
failure.no_channel_on: "{player} is not showing live TV."

# `title` follows request.watch and `choice` is said back as an answer, so phrases.yaml must read both as a channel.
live.title: "{title} on live TV"
live.choice: live TV
live.time: "{day, select, now {now} today {at {time}} tomorrow {tomorrow at {time}} other {on {date} at {time}}}"
live.entry: "{title}{channel, select, none {} other { on {channel}}}{when, select, none {} other { {when}}}"
live.series: the series {title}
live.guide: "{count, plural, =0 {The guide has nothing for that time.} other {On {channel, select, none {TV} other {{channel}}}: {entries}.}}"
live.whenIsOn: "{title} is on {channel} {when}."
live.scheduled: I will record {entry}.
live.already_scheduled: "That is already set to record: {entry}."
live.conflict: "I have set {entry} to record, but it clashes with {rivals, select, none {another recording} other {{rivals}}}, so not everything will be recorded."
live.cancelled: I have cancelled recording {entry}.
live.confirm: "{isSeries, select, true {Shall I stop recording the series {title}} other {{title} is being recorded now. Shall I stop it}}?"
live.recordings: "{count, plural, =0 {There are no recordings.} other {We have recorded {entries}.}}"
live.timers: "{count, plural, =0 {Nothing is set to record.} other {I will record {entries}.}}"
live.wouldChange: I would change what is set to record.
