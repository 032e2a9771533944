subtitles.on: "{isDownloaded, select, true {J’ai téléchargé et activé les sous-titres en {language}.} other {Il y avait déjà des sous-titres en {language}, je les ai activés.}}"
subtitles.notOn: "{isDownloaded, select, true {J’ai téléchargé les sous-titres en {language}, mais {player} ne les a pas activés.} other {Il y a déjà des sous-titres en {language}, mais {player} ne les a pas activés.}}"
failure.no_subtitles_found: Emby n’a pas trouvé de sous-titres en {languages}.
failure.not_subtitled: Je ne peux chercher des sous-titres que pour un film ou un épisode.
