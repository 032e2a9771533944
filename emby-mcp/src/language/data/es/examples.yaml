# Spanish. ../en/examples.yaml explains the format.
¿Me puedes poner Inception, por favor?: act=play name=Inception
ponme algo de Adele en la cocina: act=play any name=Adele room=cocina
quiero ver Elf, no espera, Cars: act=play medium=video discarded=Elf name=Cars
poné Waterloo de Abba en Embi: act=play name=Waterloo by=Abba
ponga la peli de Barbie desde el principio con subtítulos en alemán: act=play name=Barbie kind=film fromStart subtitles=on language=de
léeme Matilda: act=play kind=book name=Matilda
pon mis canciones favoritas en aleatorio: act=play shuffle favourite kind=song any
el capítulo veintiuno de la 2ª temporada de Lupin: name=Lupin season=2 episode=21 kind=episode
el último episodio de la temporada 2 de Lupin: name=Lupin season=2 order=last kind=episode
pon el capítulo de Los Simpson sobre el monorraíl: act=play kind=episode name=Simpson episodeTitle=el+monorraíl
ver Evening Desk de ayer: act=play medium=video daysAgo=1 name=Evening+Desk
pon todas las películas de Toy Story: act=play order=all name=Toy+Story kind=film any
una comedia de los noventa con Tom Hanks de menos de dos horas: any decade=1990 moods=comedy with=Tom+Hanks durationIs=longest hours=2
pon el último disco de Taylor Swift: act=play by=Taylor+Swift order=last kind=album
pon algo parecido a Coldplay: act=play similar like=Coldplay
pon Waterloo a continuación: act=play name=Waterloo when=next
pónmela: act=play this
no, la antigua: answer=no order=oldest
la de mil novecientos ochenta y cuatro: year=1984
sí, por favor: answer=yes
déjalo: act=cancel
buenos días: act=chat
pon la calefacción: act=chat
ponlo en pausa: act=pause
quita la pausa: act=unpause
para la música de la cocina: act=stop room=cocina
para dentro de media hora: act=stop durationIs=timer minutes=30
para cuando acabe este capítulo: act=stop stopsAfterThis
siguiente canción: act=next
vuelve a la canción anterior: act=previous
vuelve a empezar: act=restart
ve a una hora y diez: act=seek hours=1 minutes=10
adelanta un cuarto de hora: act=forward minutes=15
retrocede minuto y medio: act=back minutes=1 seconds=30
ve al capítulo cinco: act=chapter chapter=5
siguiente escena: act=nextChapter
escena anterior: act=previousChapter
sáltate la intro: act=skipIntro
pon el volumen al setenta y cinco: act=volume level=75
súbele un poco: act=louder
bájale 20 al volumen: act=quieter level=20
silencia la tele: act=mute
vuelve a poner el sonido: act=unmute
quita los subtítulos: act=subtitles subtitles=off
descarga subtítulos en inglés: act=getSubtitles language=en
cambia el audio a francés: act=audio audio=fr
repite esta canción: act=repeat setting=one
quita el aleatorio: act=shuffle setting=off
pon la velocidad a 1,5: act=speed level=1.5
muestra un mensaje que diga a cenar: act=message message=a+cenar
abre la ficha de Dune: act=open name=Dune
pásalo a la cocina: act=move room=cocina
apaga la tele: act=turnOff
apaga todas las teles: act=turnOff everywhere
apaga la tele cuando acabe esta película: act=turnOff stopsAfterThis
tráelo aquí: act=move
pásalo del salón a la cocina: act=move from=salón room=cocina
para después de dos episodios: act=stop count=2
para al final del capítulo: act=stop stopsAfterThis unit=episodeOrChapter
pausa el salón y la cocina: act=pause room=salón secondRoom=cocina
siguiente canal: act=channelUp
canal anterior: act=channelDown
cancela el temporizador de apagado: act=cancelTimer
grábame Evening Desk: act=record name=Evening+Desk
cancela la grabación de Evening Desk: act=cancelRecording name=Evening+Desk
¿Qué está sonando?: act=whatIsPlaying
cuánto falta para que acabe: act=timeLeft
quién sale en Dune: act=cast name=Dune
quién dirigió Dune: act=director name=Dune
tenemos Dune: act=have name=Dune
qué hay de nuevo: act=whatIsNew
cuántos capítulos me quedan de Lupin: act=episodesLeft name=Lupin
cuánto le queda al temporizador de apagado: act=timerLeft
qué echan esta noche en la tele: act=guide period=tonight
a qué hora dan Evening Desk: act=whenIsOn name=Evening+Desk
qué hemos grabado: act=recordings
qué se va a grabar: act=scheduled
play pausa: act=playPause
alterna el silencio: act=toggleMute
un poco más rápido: act=faster
más despacio: act=slower
cuándo se estrenó Dune: act=year name=Dune
cuánto dura Dune: act=length name=Dune
de qué va Dune: act=plot name=Dune
he visto ya Dune: act=seen name=Dune
por dónde vamos en Dune: act=nextEpisode name=Dune
qué estaba viendo: act=lastWatched
salta dos canciones: act=next count=2
ver Dune en alemán con subtítulos en francés: act=play medium=video name=Dune audio=de subtitles=on language=fr
pon la próxima temporada de Dune: act=play whichSeason=next name=Dune
pon una película que no sea horror: act=play any kind=film notMoods=horror
no pongas Dune: act=play not name=Dune
qué podemos ver: act=suggest
