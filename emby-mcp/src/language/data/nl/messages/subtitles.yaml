subtitles.on: "{isDownloaded, select, true {Ik heb ondertiteling in het {language} gedownload en aangezet.} other {Er was al ondertiteling in het {language}, dus die heb ik aangezet.}}"
subtitles.notOn: "{isDownloaded, select, true {Ik heb ondertiteling in het {language} gedownload, maar {player} heeft die niet aangezet.} other {Er is al ondertiteling in het {language}, maar {player} heeft die niet aangezet.}}"
failure.no_subtitles_found: Emby heeft hiervoor geen ondertiteling in het {languages} gevonden.
failure.not_subtitled: Ik kan alleen ondertiteling ophalen voor een film of een aflevering.
