# The English file explains these.
verbs: [pon, reproduce, quiero ver, quiero escuchar, puedes poner]
before: [algo de, el álbum, música de, la película]
after: [en Emby, por favor]
by: de
episode: episodio
