# What people call each kind of room. Any of these, in any language, finds a player that bears another.
livingRoom: living room, lounge, sitting room, front room, family room
kitchen: kitchen
bedroom: bedroom
diningRoom: dining room
bathroom: bathroom
office: office, study
playroom: playroom, play room, nursery, kids room, children's room
guestRoom: guest room, spare room, guest bedroom
basement: basement, cellar
attic: attic, loft
garden: garden, yard, backyard
terrace: terrace, patio
hall: hall, hallway
garage: garage
cinema: cinema, home cinema, home theatre, home theater, media room
