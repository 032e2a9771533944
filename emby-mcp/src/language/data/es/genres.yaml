# Spanish. ../en/genres.yaml explains the format.
# The English names count in every language, so they need not be repeated.
action:
  said: "acción|de tiros|emocionante[s]"
  names: Acción
adventure:
  said: "aventura[s]"
  names: Aventura, Aventuras
animation:
  said: "dibujos [animados]|dibujitos|dibus|caricatura[s]|animación|animad(o|a)[s]"
  names: Animación, Dibujos animados
anime:
  said: "anime[s]"
  names: Anime
biography:
  said: "biografía[s]|biográfic(o|a)[s]|biopic|[basad(o|a) en] hechos reales"
  names: Biografía
comedy:
  said: "comedia[s]|risa|humor|(gracios|divertid|cómic|chistos)(o|a)[s]|para reír[me|nos|se]|que (dé|haga) (risa|reír)"
  names: Comedia, Humor
crime:
  said: "policía[ca|co][s]|policial[es]|crimen|crímenes|gánster[s|es]|mafia|detectives|atracos"
  names: Crimen, Policíaco, Policial
documentary:
  said: "documental[es]|docu"
  names: Documental, Documentales
drama:
  said: "drama[s]|dramátic(o|a)[s]"
  names: Drama
family:
  said: "familiar[es]|infantil[es]|(para|en) [toda] [la] familia|(para|de) [los] (niños|peques|chicos|pequeños)"
  names: Familia, Familiar, Infantil
fantasy:
  said: "fantasía|fantástic(o|a)[s]"
  names: Fantasía, Fantástico
history:
  said: "históric(o|a)[s]|época"
  names: Historia, Histórico
horror:
  said: "terror|miedo|horror|susto[s]|que (dé|da) miedo"
  names: Terror
musical:
  said: "musical[es]"
  names: Musical
mystery:
  said: "misterio[s]|intriga"
  names: Misterio, Intriga
romance:
  said: "romance[s]|romántic(o|a)[s]|amor"
  names: Romance, Romántica, Romántico
romanticComedy:
  said: "comedia[s] romántica[s]"
  names: Comedia romántica
sad:
  said: "triste[s]|melancólic(o|a)[s]|(para|de) llorar"
  names: Triste
scienceFiction:
  said: "ciencia ficción|sci-fi|del espacio"
  names: Ciencia ficción
sport:
  said: "deporte[s]|deportiv(o|a)[s]"
  names: Deporte, Deportes
superhero:
  said: "super-héroe[s]"
  names: Superhéroes
thriller:
  said: "thriller[s]|suspens(e|o)"
  names: Suspense, Suspenso
war:
  said: "guerra|bélic(o|a)[s]"
  names: Bélica, Bélico, Guerra
western:
  said: "western[s]|vaqueros|del oeste"
  names: Western, Oeste
christmas:
  said: "navidad|navideñ(o|a)[s]|villancico[s]"
  names: Navidad, Navideña, Villancicos
cheerful:
  said: "alegre[s]|feliz|liger(o|a)|optimista|para animar(me|nos)|buen rollo"
  names: Alegre
party:
  said: "fiesta|(movid|marchos|fiester)(o|a)[s]|bailable[s]|para (bailar|(una|la) fiesta)"
  names: Fiesta
relaxing:
  said: "relajante[s]|(tranquil|relajad|calmad|tranquilit)(o|a)[s]|tranqui|suave[s]|chill [out]|de fondo|para (dormir|descansar|relajar[me|nos|se])"
  names: Relajante, Relajación
workout:
  said: "para (entrenar|correr|hacer (ejercicio|deporte)|el (gimnasio|gym))|entrenamiento"
  names: Entrenamiento
classical:
  said: "clásica"
  names: Clásica
electronic:
  said: "electrónica|electro"
  names: Electrónica
folk:
  said: "folk|folclor(e|ica)"
  names: Folk, Folclore
hipHop:
  said: "hip-hop|rap"
  names: Rap
rhythmAndBlues:
  said: "r (and|n|&|y) b|rnb|rhythm (and|&) blues"
  names: R&B
soundtrack:
  said: "bandas sonoras|música de (cine|películas)"
  names: Banda sonora, Bandas sonoras
sitcom: { said: "sitcom[s]", names: Comedia }
