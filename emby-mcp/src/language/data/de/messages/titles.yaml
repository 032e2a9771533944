about.year: "{year, select, none {Ich weiß nicht, wann {title} erschienen ist.} other {{title} ist {year} erschienen.}}"
about.length: "{length, select, none {Ich weiß nicht, wie lang {title} ist.} other {{title} dauert {length}.}}"
about.plot: "{plot, select, none {Ich weiß nicht, worum es in {title} geht.} other {{title}: {plot}}}"
about.seen: "{progress, select, all {Ja, {title} wurde schon gesehen.} part {{title} wurde angefangen, aber nicht zu Ende gesehen.} other {Nein, {title} wurde noch nicht gesehen.}}"
about.nextEpisode: Als Nächstes kommt {title}.
about.lastWatched: Zuletzt lief {title}.
nothingWatched: Es wurde noch nichts angesehen.
