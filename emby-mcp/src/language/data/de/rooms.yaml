# German, model-written. ../en/rooms.yaml explains the format.
livingRoom: Wohnzimmer, Stube, Wohnstube, Wohnraum, Wohnbereich
kitchen: Küche, Kueche, Wohnküche
bedroom: Schlafzimmer, Elternschlafzimmer
diningRoom: Esszimmer, Essbereich
bathroom: Badezimmer, Bad
office: Büro, Arbeitszimmer
playroom: Kinderzimmer, Spielzimmer
guestRoom: Gästezimmer
basement: Keller, Hobbyraum, Hobbykeller
attic: Dachboden, Dachgeschoss
garden: Garten
terrace: Terrasse, Balkon
hall: Flur, Diele
garage: Garage
cinema: Heimkino, Kino, Fernsehzimmer
