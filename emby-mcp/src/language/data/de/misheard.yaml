# The English file explains these.
verbs: [spiel, spiele, schau, zeig, hör, kannst du, ich möchte]
before: [etwas, das Album, Musik von, den Film]
after: [auf Emby, bitte, ab, schauen, abspielen]
by: von
episode: Folge
