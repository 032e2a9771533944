about.year: "{year, select, none {No sé de qué año es {title}.} other {{title} es de {year}.}}"
about.length: "{length, select, none {No sé cuánto dura {title}.} other {{title} dura {length}.}}"
about.plot: "{plot, select, none {No sé de qué trata {title}.} other {{title}: {plot}}}"
about.seen: "{progress, select, all {Sí, ya has visto {title}.} part {Empezaste {title}, pero no llegaste al final.} other {No, todavía no has visto {title}.}}"
about.nextEpisode: Lo siguiente es {title}.
about.lastWatched: Estabas viendo {title}.
nothingWatched: Todavía no has visto nada.
