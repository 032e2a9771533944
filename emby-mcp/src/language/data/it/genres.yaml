# Italian. ../en/genres.yaml explains the format.
# The English names count in every language, so they need not be repeated.
action:
  said: "azione|adrenalinic(o|a)|movimentat(o|a)"
  names: Azione
adventure:
  said: "avventur(a|e|oso)"
  names: Avventura
animation:
  said: "carton(e|i) [animat(o|i)]|animazione|animat(o|a|i)"
  names: Animazione, Cartoni animati
anime:
  said: "anime"
  names: Anime
biography:
  said: "biografi(a|e|co|ci)|biopic|storia vera"
  names: Biografico, Biografia
comedy:
  said: "commedi(a|e)|comic(o|a|i)|divertent(e|i)|spiritos(o|a)|(da|per|che (fa|faccia)) ridere"
  names: Commedia, Comico
crime:
  said: "poliziesc(o|a|hi)|crime|gangster|mafia"
  names: Crime, Crimine, Poliziesco
documentary:
  said: "documentari[o]"
  names: Documentario, Documentari
drama:
  said: "dramm(a|i)|drammatic(o|a|i)"
  names: Dramma, Drammatico
family:
  said: "per [tutta] [la] famigli(a|e)|(per|da) [i] (bambini|bimbi|ragazzi|piccoli)"
  names: Famiglia, Bambini, Ragazzi
fantasy:
  said: "fantasy|fantastic(o|i)"
  names: Fantasy, Fantastico
history:
  said: "storic(o|a|i)|in costume"
  names: Storia, Storico
horror:
  said: "horror|orrore|paura|pauros(o|a)|spaventos(o|a)|che (fa|faccia) paura"
  names: Horror, Orrore
musical:
  said: "musical|commedia musicale"
  names: Musical
mystery:
  said: "giall(o|i)|mister(o|i)"
  names: Mistero, Giallo
romance:
  said: "romantic(o|a|i|he)|sentimental(e|i)|[storia d] amore"
  names: Romantico, Sentimentale
romanticComedy:
  said: "commedi(a|e) romantic(a|he)"
  names: Commedia romantica
sad:
  said: "trist(e|i)|malinconic(o|a|i|he)|commovent(e|i)|strappalacrime"
  names: Triste
scienceFiction:
  said: "fantascienza|fantascientific(o|a|i)|sci-fi"
  names: Fantascienza
sport:
  said: "sport|sportiv(o|a|i)"
  names: Sport, Sportivo
superhero:
  said: "super-ero(e|i)"
  names: Supereroi
thriller:
  said: "thriller|suspense|avvincente"
  names: Thriller
war:
  said: "guerra|bellic(o|i)"
  names: Guerra
western:
  said: "western|cowboy"
  names: Western
christmas:
  said: "natale|natalizi[o|a|e]"
  names: Natale, Natalizio
cheerful:
  said: "allegr(o|a|i|e)|felic(e|i)|legger(o|a)|spensierat(o|a)|per tirar(mi|ci) su"
  names: Allegro, Buonumore
party:
  said: "[da] festa|ballabil(e|i)|energic(o|a)|ritmat(o|a)|(da|per) ballare|per (una|la) festa"
  names: Festa
relaxing:
  said: "rilassant(e|i)|(tranquill|calm)(o|a|i|e)|dolc(e|i)|soft|chill|relax|sottofondo|per (dormire|rilassar(mi|ci|si))"
  names: Rilassante
workout:
  said: "per (allenar(mi|si)|correre|la palestra|l'allenamento)|[da] (allenamento|palestra)"
  names: Allenamento
classical:
  said: "classica"
  names: Classica
electronic:
  said: "elettronica|elettro"
  names: Elettronica
folk:
  said: "folk"
  names: Folk
hipHop:
  said: "hip-hop|rap"
  names: Rap
rhythmAndBlues:
  said: "r (and|n|&|e) b|rnb|rhythm (and|&) blues"
  names: R&B
soundtrack:
  said: "colonne sonore|music(a|he) (da|dei) film"
  names: Colonna sonora, Colonne sonore
sitcom: { said: "sitcom[s]", names: Commedia }
