# Italian. ../en/examples.yaml explains the format.
Mi puoi mettere Inception, per favore?: act=play name=Inception
mettimi un po’ di Adele in cucina: act=play any name=Adele room=cucina
fammi vedere Elf, anzi no, Cars: act=play medium=video discarded=Elf name=Cars
suona Waterloo degli Abba su Embi: act=play name=Waterloo by=Abba
fai partire il film Barbie dall’inizio con i sottotitoli tedeschi: act=play name=Barbie kind=film fromStart subtitles=on language=de
leggimi Matilda: act=play kind=book name=Matilda
metti le mie canzoni preferite in ordine casuale: act=play shuffle favourite kind=song any
la puntata ventuno della seconda stagione di Lupin: name=Lupin season=2 episode=21 kind=episode
l’ultimo episodio della stagione 2 di Lupin: name=Lupin season=2 order=last kind=episode
metti la puntata dei Simpson con la monorotaia: act=play kind=episode name=Simpson episodeTitle=la+monorotaia
guarda Evening Desk di ieri: act=play medium=video daysAgo=1 name=Evening+Desk
metti tutti i film di Toy Story: act=play order=all name=Toy+Story kind=film any
una commedia degli anni novanta con Tom Hanks sotto le due ore: any decade=1990 moods=comedy with=Tom+Hanks durationIs=longest hours=2
metti l’ultimo album di Taylor Swift: act=play by=Taylor+Swift order=last kind=album
metti qualcosa di simile ai Coldplay: act=play similar like=Coldplay
dopo questa metti Waterloo: act=play name=Waterloo when=next
mettilo: act=play this
no, quello vecchio: answer=no order=oldest
quello del millenovecentottantaquattro: year=1984
sì grazie: answer=yes
lascia stare: act=cancel
buonanotte: act=chat
fai partire la lavatrice: act=chat
metti in pausa: act=pause
togli la pausa: act=unpause
ferma la musica in cucina: act=stop room=cucina
fermati tra mezz’ora: act=stop durationIs=timer minutes=30
fermati dopo questa puntata: act=stop stopsAfterThis
prossima canzone: act=next
torna al brano precedente: act=previous
ricomincia: act=restart
vai a un’ora e dieci: act=seek hours=1 minutes=10
vai avanti di un quarto d’ora: act=forward minutes=15
torna indietro di un minuto e mezzo: act=back minutes=1 seconds=30
vai al capitolo cinque: act=chapter chapter=5
capitolo successivo: act=nextChapter
capitolo precedente: act=previousChapter
salta la sigla: act=skipIntro
metti il volume a settantacinque: act=volume level=75
alza un po’ il volume: act=louder
abbassa il volume di 20: act=quieter level=20
togli l’audio: act=mute
riattiva l’audio: act=unmute
togli i sottotitoli: act=subtitles subtitles=off
scarica i sottotitoli in inglese: act=getSubtitles language=en
metti l’audio in francese: act=audio audio=fr
ripeti questa canzone: act=repeat setting=one
disattiva la riproduzione casuale: act=shuffle setting=off
metti la velocità a 1,5: act=speed level=1.5
mostra il messaggio a tavola: act=message message=a+tavola
apri la scheda di Dune: act=open name=Dune
spostalo in cucina: act=move room=cucina
spegni la TV: act=turnOff
spegni tutti i televisori: act=turnOff everywhere
spegni la TV dopo questo film: act=turnOff stopsAfterThis
spostalo qui: act=move
spostalo dal salotto alla cucina: act=move from=salotto room=cucina
fermati dopo due puntate: act=stop count=2
fermati dopo questo capitolo: act=stop stopsAfterThis unit=chapter
metti in pausa il salotto e la cucina: act=pause room=salotto secondRoom=cucina
canale successivo: act=channelUp
canale precedente: act=channelDown
annulla il timer di spegnimento: act=cancelTimer
registra Evening Desk: act=record name=Evening+Desk
annulla la registrazione di Evening Desk: act=cancelRecording name=Evening+Desk
Cosa stiamo guardando?: act=whatIsPlaying
quanto manca alla fine: act=timeLeft
chi recita in Dune: act=cast name=Dune
chi ha diretto Dune: act=director name=Dune
abbiamo Dune: act=have name=Dune
cosa c’è di nuovo: act=whatIsNew
quante puntate mancano di Lupin: act=episodesLeft name=Lupin
quanto manca allo spegnimento automatico: act=timerLeft
cosa c’è stasera in TV: act=guide period=tonight
quando va in onda Evening Desk: act=whenIsOn name=Evening+Desk
cosa abbiamo registrato: act=recordings
quali registrazioni sono programmate: act=scheduled
play pausa: act=playPause
alterna il muto: act=toggleMute
un po’ più veloce: act=faster
rallenta: act=slower
quando è uscito Dune: act=year name=Dune
quanto dura Dune: act=length name=Dune
di cosa parla Dune: act=plot name=Dune
ho già visto Dune: act=seen name=Dune
a che punto siamo con Dune: act=nextEpisode name=Dune
cosa stavo guardando: act=lastWatched
salta due canzoni: act=next count=2
guarda Dune in tedesco con i sottotitoli in francese: act=play medium=video name=Dune audio=de subtitles=on language=fr
metti la prossima stagione di Dune: act=play whichSeason=next name=Dune
metti un film ma non horror: act=play any kind=film notMoods=horror
cosa possiamo guardare: act=suggest
