subtitles.on: "{isDownloaded, select, true {Ich habe Untertitel auf {language} geladen und eingeschaltet.} other {Untertitel auf {language} gab es schon, ich habe sie eingeschaltet.}}"
subtitles.notOn: "{isDownloaded, select, true {Ich habe Untertitel auf {language} geladen, aber {player} hat sie nicht eingeschaltet.} other {Untertitel auf {language} gibt es schon, aber {player} hat sie nicht eingeschaltet.}}"
failure.no_subtitles_found: Emby hat dazu keine Untertitel auf {languages} gefunden.
failure.not_subtitled: Untertitel kann ich nur für einen Film oder eine Folge laden.
