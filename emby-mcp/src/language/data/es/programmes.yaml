anything: tele, televisión, TV, directo
news: noticias, informativo, informativos, telediario, noticiero
sport: deporte, deportes
football: fútbol, partido de fútbol
film: película, películas, cine
kids: infantil, niños, dibujos
