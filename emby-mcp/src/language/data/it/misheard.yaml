# The English file explains these.
verbs: [metti, riproduci, suona, guarda, ascolta, voglio vedere]
before: [un po' di, l'album, musica di, il film]
after: [su Emby, per favore]
by: di
episode: episodio
