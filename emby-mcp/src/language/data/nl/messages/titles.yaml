about.year: "{year, select, none {Ik weet niet wanneer {title} is uitgekomen.} other {{title} is uit {year}.}}"
about.length: "{length, select, none {Ik weet niet hoe lang {title} duurt.} other {{title} duurt {length}.}}"
about.plot: "{plot, select, none {Ik weet niet waar {title} over gaat.} other {{title}: {plot}}}"
about.seen: "{progress, select, all {Ja, {title} is al bekeken.} part {{title} is begonnen, maar nog niet uitgekeken.} other {Nee, {title} is nog niet bekeken.}}"
about.nextEpisode: De volgende is {title}.
about.lastWatched: Je keek naar {title}.
nothingWatched: Er is nog niets bekeken.
