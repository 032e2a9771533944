anything: TV, tivù, tele, televisione, diretta
news: notizie, telegiornale, notiziario, TG
sport: sport
football: calcio, partita di calcio
film: film
kids: bambini, ragazzi, cartoni
