subtitles.on: "{isDownloaded, select, true {Ho scaricato e attivato i sottotitoli in {language}.} other {I sottotitoli in {language} c’erano già, quindi li ho attivati.}}"
subtitles.notOn: "{isDownloaded, select, true {Ho scaricato i sottotitoli in {language}, ma {player} non li ha attivati.} other {I sottotitoli in {language} ci sono già, ma {player} non li ha attivati.}}"
failure.no_subtitles_found: Emby non ha trovato sottotitoli in {languages}.
failure.not_subtitled: Posso cercare i sottotitoli solo per un film o un episodio.
