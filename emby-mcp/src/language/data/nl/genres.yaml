# Dutch, model-written. ../en/genres.yaml explains the format.
# `said` also holds the form that begins a compound, such as the "kinder" of "kinderfilm".
action: { said: "actie|action|met veel actie", names: Actie }
adventure: { said: "avontuur|avonturen|avontuurlijk[e|s]", names: Avontuur }
animation: { said: "teken|animatie[s]|geanimeerd[e]|cartoon[s]", names: "Animatie, Tekenfilm" }
anime: { said: anime, names: Anime }
biography: { said: "biografie[en]|biografisch[e]|biopic[s]|waar-gebeurd[e|s]", names: Biografie }
comedy:
  said: "(k|c)omedie[s]|comedy['s]|(grappig|komisch|humoristisch|geestig|plezant)[e|s]|lach|om [mee] te lachen"
  names: "Komedie, Humor"
crime: { said: "misdaad|gangster|detective[s]|krimi|politie", names: Misdaad }
documentary:
  { said: "[natuur-](documentaire[s]|docu['s])|reportage[s]|(leerzaam|leerzame|leerzaams)", names: Documentaire }
drama: { said: "drama['s]|dramatisch[e|s]|serieu(s|ze)", names: Drama }
family:
  said: "familie|gezins|kinder|jeugd|kindvriendelijk[e|s]|voor [de|het] (kinderen|kids|kindjes|kleintjes|peuters|kleuters|[hele] (gezin|familie))"
  names: "Familie, Kinderen, Jeugd, Kinderfilm, Kinderliedjes, Kindermuziek"
fantasy: { said: "fantasy|fantasie|sprookje[s]|magisch[e|s]", names: "Fantasie, Sprookje" }
history: { said: "historisch[e|s]|geschiedenis|kostuum", names: "Historisch, Geschiedenis" }
horror: { said: "horror|griezel[ig[e|s]]|eng[e|s]|om te griezelen", names: "Horror, Griezel" }
musical: { said: "musical[s]", names: Musical }
mystery: { said: "mysterie[s]|mystery|mysterieu(s|ze)", names: Mysterie }
romance: { said: "romantisch[e|s]|romantiek|liefdes[-verhaal]", names: "Romantiek, Romantisch, Liefde" }
romanticComedy: { said: "rom-com[s]|chick-flick[s]", names: Romantische komedie }
sad:
  {
    said: "(verdrietig|droevig|zielig|triest|melancholisch)[e|s]|tranentrekker|om [bij] te huilen",
    names: "Verdrietig, Droevig",
  }
scienceFiction: { said: "sci-fi|science-fiction|ruimte", names: Sciencefiction }
sport: { said: sport, names: Sport }
superhero: { said: "super-held[en]", names: "Superheld, Superhelden" }
thriller: { said: "thriller[s]|spannend[e|s]", names: Thriller }
war: { said: "oorlog[s]", names: Oorlog }
western: { said: "western[s]|cowboy", names: Western }
christmas: { said: "[voor [de]] kerst[mis]", names: "Kerst, Kerstmis, Kerstmuziek, Kerstfilm" }
cheerful:
  said: "(vrolijk|opgewekt|luchtig|gezellig|opbeurend)[e|s]|blije|feel-good|om vrolijk van te worden|om [bij] te (koken|poetsen)|voor [tijdens] het koken"
  names: "Vrolijk, Feelgood"
party:
  said: "feest|party|dans|(feestelijk|swingend|opzwepend|energiek)[e|s]|dansbare|up-tempo|om op te dansen|voor (een|het) feest[je]"
  names: "Feest, Feestmuziek"
relaxing:
  said: "(rustig|ontspannend|rustgevend|kalmerend|relaxt|zacht)[e|s]|ontspannen|relaxed[e]|relax|kalm[e|s]|chill[e|-out]|achtergrond|ontspannings|slaap|om [bij] te (ontspannen|relaxen|slapen|chillen|lezen|studeren|werken|eten)|om bij in slaap te vallen"
  names: "Rustig, Ontspanning, Ontspannend"
workout:
  {
    said: "work-out|fitness|hardloop|om [op|bij] te (sporten|trainen|hardlopen)|voor het (sporten|hardlopen)",
    names: "Sporten, Fitness",
  }
classical: { said: "klassiek[e|s]", names: "Klassiek, Klassieke muziek" }
electronic: { said: "ele(k|c)tronisch[e|s]|ele(k|c)tro|edm", names: "Elektronisch, Elektronische muziek" }
folk: { said: "folk|volks", names: "Folk, Volksmuziek" }
hipHop: { said: "hip-hop|rap", names: "Hiphop, Nederhop" }
rhythmAndBlues: { said: "r (and|n|en|&) b|rnb|rhythm (and|en|&) blues", names: R&B }
soundtrack: { said: "soundtracks|film-muziek", names: "Filmmuziek, Soundtrack" }
sitcom: { said: "sitcom[s]", names: Komedie }
