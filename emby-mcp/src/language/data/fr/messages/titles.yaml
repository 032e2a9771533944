about.year: "{year, select, none {Je ne connais pas l’année de {title}.} other {{title} date de {year}.}}"
about.length: "{length, select, none {Je ne connais pas la durée de {title}.} other {{title} dure {length}.}}"
about.plot: "{plot, select, none {Je n’ai pas le résumé de {title}.} other {{title} : {plot}}}"
about.seen: "{progress, select, all {Oui, vous avez déjà vu {title}.} part {Vous avez commencé {title}, sans aller jusqu’au bout.} other {Non, vous n’avez pas encore vu {title}.}}"
about.nextEpisode: Le prochain est {title}.
about.lastWatched: Vous regardiez {title}.
nothingWatched: Vous n’avez encore rien regardé.
