# German, model-written. ../en/genres.yaml explains the format.
# `said` also holds the form that begins a compound, such as the "Weihnachts" of "Weihnachtsmusik".
action: { said: "action|actionreich[<e>]", names: Action }
adventure: { said: "abenteuer|abenteuerlich<e>", names: Abenteuer }
animation:
  said: "zeichen-trick|trick|animation[s|en]|animiert[<e>]|cartoon[s]"
  names: "Animation, Zeichentrick, Trickfilm, Animationsfilm"
anime: { said: "anime[s]", names: Anime }
biography:
  said: "biogra(f|ph)(ie[n]|isch<e>)|biopic[s]|[nach einer] wahre[n] (geschichte|begebenheit)"
  names: "Biografie, Biographie, Filmbiografie"
comedy:
  said: "komödie[n]|komoedie[n]|comedy|(lustig|witzig|komisch|albern|humorvoll)[<e>]|zum lachen"
  names: "Komödie, Komödien, Comedy"
crime: { said: "krimi[s]|kriminal|gangster|detektiv", names: "Krimi, Kriminalfilm" }
documentary:
  said: "[natur-|tier-](doku[s]|dokumentation[en])|dokumentar|reportage[n]|lehrreich<e>"
  names: "Dokumentarfilm, Dokumentation, Doku"
drama: { said: "drama|dramen|(dramatisch|ernst)<e>", names: Drama }
family:
  said: "familien|kinder|(kind-gerecht|familienfreundlich|kinderfreundlich)<e>|für [die|meine|unsere] (kinder|kids|kleinen|kleinkinder|[ganze] familie)"
  names: "Familie, Kinder, Kinderfilm, Familienfilm, Kinderlieder, Kindermusik"
fantasy: { said: "fantasy|märchen|magisch<e>", names: "Fantasy, Märchen" }
history: { said: "historien|historisch<e>|geschichts|kostüm", names: "Historie, Geschichte, Historienfilm" }
horror:
  { said: "horror|grusel|(gruselig|gruslig|unheimlich|schaurig)[<e>]|zum (gruseln|fürchten)", names: "Horror, Grusel" }
musical: { said: "musical[s]", names: Musical }
mystery: { said: "mystery|(mysteriös|rätselhaft|geheimnisvoll)<e>", names: Mystery }
romance:
  said: "romanze[n]|romantik|romantisch[<e>]|liebes[-geschichte]|schnulze[n]|fürs herz"
  names: "Liebesfilm, Romantik, Romanze, Liebe"
romanticComedy: { said: "rom-com[s]|liebes-komödie[n]", names: "Liebeskomödie, Romantische Komödie" }
sad: { said: "(traurig|melancholisch)[<e>]|zum (weinen|heulen)", names: "Traurig, Melancholisch" }
scienceFiction: { said: "sci-fi|science-fiction|weltraum", names: "Science Fiction, Science-Fiction" }
sport: { said: sport, names: "Sport, Sportfilm" }
superhero: { said: "super-held[en]", names: "Superheld, Superhelden" }
thriller: { said: "[psycho-]thriller|(spannend|packend|fesselnd)[<e>]", names: Thriller }
war: { said: "krieg[s]", names: "Krieg, Kriegsfilm" }
western: { said: "western|cowboy", names: Western }
christmas:
  said: "weihnachts|weihnachtlich[<e>]|[zu|für] weihnachten|advents|festlich<e>"
  names: "Weihnachten, Weihnachtsmusik, Weihnachtslieder, Weihnachtsfilm"
cheerful:
  said: "(fröhlich|heiter|leicht|aufmunternd)<e>|gute-laune|wohlfühl|feel-good|für gute laune|zum (aufmuntern|kochen|putzen|aufräumen|mitsingen)"
  names: "Gute Laune, Fröhlich"
party:
  said: "party|tanz|(tanzbar|fetzig|flott|schwungvoll)<e>|zum (tanzen|feiern|abtanzen)|für (die|eine) party"
  names: "Party, Partymusik"
relaxing:
  said: "(entspannend|entspannt|ruhig|beruhigend|chillig|sanft|gemütlich|leis)<e>|entspannungs|einschlaf|hintergrund|chill[-out]|zum (entspannen|einschlafen|chillen|relaxen|runterkommen|abschalten|schlafen|lesen|lernen|arbeiten|essen|abendessen|frühstück)"
  names: "Entspannung, Entspannungsmusik, Ruhig"
workout:
  said: "work-out|fitness|trainings|(zum|fürs) (sport|training|trainieren|joggen|laufen|work-out)"
  names: "Training, Fitness"
classical: { said: "klassik|klassisch<e>", names: "Klassik, Klassische Musik" }
electronic: { said: "elektro[nik]|electro|elektronisch<e>|edm", names: "Elektronisch, Elektro, Elektronische Musik" }
folk: { said: "folk|volks", names: "Folk, Volksmusik" }
hipHop: { said: "hip-hop|rap", names: "Hip-Hop, Deutschrap" }
rhythmAndBlues: { said: "r (and|n|und|&) b|rnb|rhythm (and|&) blues", names: R&B }
soundtrack: { said: "soundtracks|film-musik", names: "Filmmusik, Soundtrack" }
sitcom: { said: "sitcom[s]", names: Komödie }
