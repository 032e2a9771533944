# French. ../en/genres.yaml explains the format.
# The English names count in every language, so they need not be repeated.
action:
  said: "action|qui bouge"
  names: Action
adventure:
  said: "aventure[s]"
  names: Aventure
animation:
  said: "dessin[s] animé[s]|animation|cartoon[s]"
  names: Animation, Dessin animé
anime:
  said: "anime[s]|manga[s]"
  names: Anime
biography:
  said: "biographi(e|que)[s]|biopic[s]|histoire vraie"
  names: Biographie
comedy:
  said: "comédie[s]|comique[s]|drôle[s]|marrant[e][s]|rigolo[te][s]|amusant[e][s]|humour|pour (rire|rigoler)|qui fait rire"
  names: Comédie, Humour
crime:
  said: "polici(er|ère)[s]|polar[s]|gangster[s]|crime|braquage"
  names: Crime, Policier
documentary:
  said: "documentaire[s]|docu[s]|reportage[s]"
  names: Documentaire
drama:
  said: "drame[s]|dramatique[s]|sérieux"
  names: Drame
family:
  said: "famili(al[e][s]|aux)|jeunesse|(pour|en) [toute] [la] famille|pour [les] (enfants|petits)|comptines"
  names: Familial, Famille, Enfants, Jeunesse
fantasy:
  said: "fantastique[s]|fantasy|féerique"
  names: Fantastique
history:
  said: "historique[s]|(film{kind=film} d'(histoire|époque))"
  names: Histoire, Historique
horror:
  said: "horreur|épouvante|effrayant[e]|flippant[e]|qui (fait|fasse) peur"
  names: Horreur, Épouvante
musical:
  said: "comédie[s] musicale[s]|musical"
  names: Comédie musicale
mystery:
  said: "mystère[s]|enquête[s]|énigme[s]"
  names: Mystère
romance:
  said: "romance[s]|romantique[s]|[histoire d] amour"
  names: Romance, Romantique
romanticComedy:
  said: "comédie[s] romantique[s]|rom-com[s]"
  names: Comédie romantique
sad:
  said: "triste[s]|mélancolique[s]|émouvant[e]|(pour|qui fait) pleurer"
  names: Triste
scienceFiction:
  said: "science-fiction|sf|s f|sci-fi"
  names: Science-Fiction
sport:
  said: "sport[s]"
  names: Sport
superhero:
  said: "super-héros"
  names: Super-héros
thriller:
  said: "thriller[s]|[à] suspense|haletant"
  names: Thriller
war:
  said: "guerre"
  names: Guerre
western:
  said: "western[s]|cow-boy[s]"
  names: Western
christmas:
  said: "noël"
  names: Noël
cheerful:
  said: "joyeu(x|se[s])|gai[e][s]|lég(er|ère)|feel-good|bonne humeur|qui (remonte le moral|met de bonne humeur)"
  names: Joyeux, Bonne humeur
party:
  said: "fête|festi(f|ve)|dansant[e][s]|entraînant[e][s]|rythmé[e][s]|pour (danser|faire la fête|la (fête|soirée))"
  names: Fête, Soirée
relaxing:
  said: "(relaxant|apaisant|reposant)[e][s]|calme[s]|dou(x|ce[s])|tranquille[s]|zen|chill|détente|ambiance|pour (dormir|(me|se|nous) (détendre|relaxer)|m'endormir)"
  names: Relaxation, Détente, Calme
workout:
  said: "pour ([faire] (du|le) sport|courir|m'entraîner|la muscu)|entraînement"
  names: Entraînement
classical:
  said: "classique"
  names: Classique
electronic:
  said: "électro[nique]"
  names: Électronique, Électro
folk:
  said: "folk|traditionnelle"
  names: Folk
hipHop:
  said: "hip-hop|rap"
  names: Rap
rhythmAndBlues:
  said: "r (and|n|&|et) b|rnb|rhythm (and|&) blues"
  names: R&B
soundtrack:
  said: "bandes originales|musique[s] de film[s]"
  names: Bande originale, Bandes originales, Musique de film
sitcom: { said: "sitcom[s]", names: Comédie }
