# Answers to questions about one title.
about.year: "{year, select, none {I do not know when {title} came out.} other {{title} came out in {year}.}}"
about.length: "{length, select, none {I do not know how long {title} is.} other {{title} lasts {length}.}}"
about.plot: "{plot, select, none {I do not know what {title} is about.} other {{title}: {plot}}}"
about.seen: "{progress, select, all {Yes, {title} has been watched.} part {{title} has been started, but not finished.} other {No, {title} has not been watched.}}"
about.nextEpisode: Next is {title}.
about.lastWatched: You were watching {title}.
nothingWatched: Nothing has been watched yet.
