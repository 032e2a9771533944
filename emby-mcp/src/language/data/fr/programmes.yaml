anything: télé, télévision, TV, direct
news: infos, informations, actualités, journal, journal télévisé, JT
sport: sport, sports
football: foot, football, match de foot
film: film, films
kids: jeunesse, enfants, dessins animés
