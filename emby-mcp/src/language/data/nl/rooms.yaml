# Dutch, model-written. ../en/rooms.yaml explains the format.
livingRoom: woonkamer, huiskamer, zitkamer, living, voorkamer
kitchen: keuken
bedroom: slaapkamer
diningRoom: eetkamer, eethoek
bathroom: badkamer
office: kantoor, werkkamer, studeerkamer, bureau
playroom: speelkamer, kinderkamer
guestRoom: logeerkamer, gastenkamer
basement: kelder, souterrain
attic: zolder, zolderkamer
garden: tuin, achtertuin
terrace: terras, balkon, veranda
hall: gang, hal, overloop
garage: garage
cinema: thuisbioscoop, bioscoop, filmkamer, tv-kamer
