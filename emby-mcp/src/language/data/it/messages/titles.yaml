about.year: "{year, select, none {Non so di che anno sia {title}.} other {{title} è del {year}.}}"
about.length: "{length, select, none {Non so quanto duri {title}.} other {{title} dura {length}.}}"
about.plot: "{plot, select, none {Non so di cosa parli {title}.} other {{title}: {plot}}}"
about.seen: "{progress, select, all {Sì, hai già visto {title}.} part {Hai iniziato {title}, ma non sei alla fine.} other {No, non hai ancora visto {title}.}}"
about.nextEpisode: Il prossimo è {title}.
about.lastWatched: Stavi guardando {title}.
nothingWatched: Non hai ancora guardato niente.
