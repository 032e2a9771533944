# Everyday words for genres and moods. Other languages use the same keys.
#   said:   a template of what people say
#   names:  what a library in this language calls it. Any genre or tag that holds one of these as whole words counts
#   near:   what will do in a library that has none of the names (English only)
#   medium: where the word makes sense only for video or only for audio (English only)
#   kind:   where the word also names a kind of thing (English only)
# A genre needs no entry if people say just its name, as with jazz.
action: { said: "action[-packed]|exciting", names: Action, near: "Adventure, Thriller", medium: video }
adventure: { said: "adventure[s]", names: Adventure, near: Action, medium: video }
animation:
  {
    said: "cartoon[s]|animated|animation[s]",
    names: "Animation, Animated, Cartoon, Cartoons",
    near: Anime,
    medium: video,
  }
anime: { said: anime, names: Anime, medium: video }
biography:
  { said: "biograph(y|ies|ical)|biopic[s]|true story", names: "Biography, Biopic, Biographical", medium: video }
comedy:
  {
    said: "comed(y|ies)|funny|hilarious|silly|light-hearted|to make (me|us) laugh",
    names: "Comedy, Sitcom",
    medium: video,
  }
crime: { said: "crime|gangster|detective|heist", names: Crime, near: Mystery, medium: video }
documentary: { said: "documentar(y|ies)|factual|educational", names: "Documentary, Documentaries", medium: video }
drama: { said: "drama[s]|dramatic|serious", names: Drama, medium: video }
family:
  said: "family[-friendly]|kid['s|s']|child(ren['s]|-friendly)|for [the] (kids|children|family|whole family|little ones|toddlers)"
  names: "Family, Kids, Children, Children's"
  near: "Animation, Animated, Nursery Rhymes, Disney"
fantasy: { said: "fantas(y|ies)|magical", names: Fantasy, medium: video }
history: { said: "history|historical|period", names: "History, Historical", medium: video }
horror:
  {
    said: "horror[s]|scary|spooky|creepy|frightening",
    names: Horror,
    near: "Slasher, Supernatural, Halloween",
    medium: video,
  }
musical: { said: "musical[s]", names: "Musical, Musicals" }
mystery: { said: "[murder] myster(y|ies)|whodunn[n]it", names: Mystery, near: Crime, medium: video }
romance: { said: "roman(ce|ces|tic)|love [story]", names: "Romance, Romantic, Love", near: Soul }
romanticComedy: { said: "rom-com[s]|chick flick[s]", names: "Romantic Comedy, Rom-Com", near: Romance, medium: video }
sad: { said: "sad|weepie|tear-jerker|melancholy", names: "Sad, Melancholy, Tearjerker", near: "Drama, Blues" }
scienceFiction: { said: "sci-fi|science fiction|space", names: "Science Fiction, Sci-Fi, SciFi", medium: video }
sport: { said: "sport[s]", names: "Sport, Sports", medium: video }
superhero: { said: "super-hero[es]", names: "Superhero, Superheroes", medium: video }
thriller: { said: "thriller[s]|thrilling|suspense[ful]|tense|gripping", names: "Thriller, Suspense", medium: video }
war: { said: war, names: War, medium: video }
western: { said: "western[s]|cowboy", names: Western, medium: video }
christmas: { said: "christmas[sy|y]|xmas|festive|holiday", names: "Christmas, Xmas, Holiday" }
cheerful:
  said: "happy|cheerful|feel-good|uplifting|fun|to cheer (me|us) up"
  names: "Happy, Feel Good, Feel-Good, Uplifting"
  near: "Comedy, Pop, Disco, Funk"
party:
  said: "party|upbeat|lively|energetic|dancing|to dance to|for (a|the) party"
  names: "Party, Upbeat"
  near: "Dance, Disco, Funk, House, Pop"
  medium: audio
relaxing:
  said: "relax(ing|ed)|calm[ing]|chill[ed][-out]|quiet|peaceful|soothing|mellow|gentle|soft|background|to (relax|sleep|unwind) [to]"
  names: "Relaxing, Relax, Calm, Chill, Chillout, Mellow"
  near: "Ambient, Easy Listening, New Age, Lounge, Downtempo, Acoustic, Classical, Jazz"
  medium: audio
workout:
  { said: "work-out|gym|running", names: "Workout, Fitness", near: "Dance, Electronic, Hip Hop, Rock", medium: audio }
classical: { said: classical, names: Classical, medium: audio }
electronic:
  {
    said: "electronic[a]|electro|edm",
    names: "Electronic, Electronica, Electro, EDM",
    near: "Dance, House, Techno",
    medium: audio,
  }
folk: { said: folk, names: Folk, medium: audio }
hipHop: { said: "hip-hop|rap", names: "Hip Hop, Hip-Hop, HipHop, Rap", medium: audio }
rhythmAndBlues:
  { said: "r (and|n|&) b|rnb|rhythm (and|&) blues", names: "R&B, RnB, Rhythm and Blues", near: Soul, medium: audio }
soundtrack: { said: "soundtracks|film scores", names: "Soundtrack, Soundtracks, Score", medium: audio }
sitcom: { said: "sitcom[s]", names: "Sitcom, Comedy", medium: video, kind: series }
