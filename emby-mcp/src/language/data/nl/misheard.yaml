# The English file explains these.
verbs: [speel, kijk, kijk naar, luister naar, zet, kun je, ik wil]
before: [wat, het album, muziek van, de film]
after: [op Emby, alsjeblieft, af, op, kijken]
by: van
episode: aflevering
