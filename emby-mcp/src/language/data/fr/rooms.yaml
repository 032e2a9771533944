# French. ../en/rooms.yaml explains the format.
livingRoom: salon, séjour, salle de séjour, pièce à vivre
kitchen: cuisine
bedroom: chambre, chambre à coucher, chambre des parents
diningRoom: salle à manger
bathroom: salle de bain, salle de bains, salle d'eau
office: bureau
playroom: salle de jeux, salle de jeu, chambre des enfants, chambre d'enfant
guestRoom: chambre d'amis, chambre d'ami, chambre des invités
basement: sous-sol, cave
attic: grenier, combles
garden: jardin
terrace: terrasse, balcon
hall: entrée, couloir
garage: garage
cinema: salle de cinéma, home cinéma
