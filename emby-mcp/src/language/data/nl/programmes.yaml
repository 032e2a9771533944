anything: tv, televisie, live-tv
news: nieuws, journaal
sport: sport
football: voetbal, voetbalwedstrijd
film: film, films, speelfilm
kids: kinderen, kinderprogramma, jeugd
