# Spanish. ../en/rooms.yaml explains the format.
livingRoom: salón, sala, sala de estar, living, cuarto de estar, salita
kitchen: cocina
bedroom: dormitorio, habitación, cuarto, recámara, alcoba, pieza
diningRoom: comedor
bathroom: baño, cuarto de baño, aseo
office: despacho, oficina, estudio
playroom: cuarto de juegos, sala de juegos, habitación de juegos, cuarto de los niños, habitación de los niños
guestRoom: habitación de invitados, cuarto de invitados, cuarto de huéspedes, cuarto de visitas
basement: sótano, bodega
attic: ático, desván, buhardilla
garden: jardín
terrace: terraza, balcón
hall: pasillo, entrada, recibidor
garage: garaje, cochera
cinema: cine, sala de cine, cine en casa
