# The English file explains these.
verbs: [joue, mets, lance, regarde, écoute, je veux regarder]
before: [du, l'album, de la musique de, le film]
after: [sur Emby, s'il te plaît]
by: de
episode: épisode
