subtitles.on: "{isDownloaded, select, true {I downloaded {language} subtitles and turned them on.} other {It already had {language} subtitles, so I turned them on.}}"
subtitles.notOn: "{isDownloaded, select, true {I downloaded {language} subtitles, but {player} has not turned them on.} other {It already has {language} subtitles, but {player} has not turned them on.}}"
failure.no_subtitles_found: Emby found no {languages} subtitles for this.
failure.not_subtitled: I can only get subtitles for a film or an episode.
