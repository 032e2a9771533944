# Italian. ../en/rooms.yaml explains the format.
livingRoom: soggiorno, salotto, sala, salone
kitchen: cucina
bedroom: camera da letto, camera, stanza da letto, camera matrimoniale
diningRoom: sala da pranzo, tinello
bathroom: bagno
office: studio, ufficio
playroom: cameretta, stanza dei giochi, sala giochi, camera dei bambini, stanza dei bambini
guestRoom: camera degli ospiti, stanza degli ospiti
basement: cantina, taverna, seminterrato
attic: soffitta, mansarda
garden: giardino
terrace: terrazza, terrazzo, balcone
hall: ingresso, corridoio
garage: garage, autorimessa
cinema: sala cinema
