subtitles.on: "{isDownloaded, select, true {He descargado y activado los subtítulos en {language}.} other {Ya tenía subtítulos en {language}, así que los he activado.}}"
subtitles.notOn: "{isDownloaded, select, true {He descargado los subtítulos en {language}, pero {player} no los ha activado.} other {Ya tiene subtítulos en {language}, pero {player} no los ha activado.}}"
failure.no_subtitles_found: Emby no ha encontrado subtítulos en {languages}.
failure.not_subtitled: Solo puedo buscar subtítulos para una película o un episodio.
