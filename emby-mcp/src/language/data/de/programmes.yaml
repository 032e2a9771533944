anything: Fernsehen, fern, TV, Live-TV
news: Nachrichten, News
sport: Sport
football: Fußball, Fußballspiel
film: Film, Filme, Spielfilm
kids: Kinder, Kinderprogramm, Kindersendung
