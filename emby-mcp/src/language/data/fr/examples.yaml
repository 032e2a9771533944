# French. ../en/examples.yaml explains the format.
Est-ce que tu peux me mettre Inception, s’il te plaît ?: act=play name=Inception
mets-moi un peu d’Adele dans la cuisine: act=play any name=Adele room=cuisine
je voudrais voir Elf, non attends, Cars: act=play medium=video discarded=Elf name=Cars
joue Waterloo d’Abba sur M.B.: act=play name=Waterloo by=Abba
lance le film Barbie depuis le début avec les sous-titres allemands: act=play name=Barbie kind=film fromStart subtitles=on language=de
lis-moi Matilda: act=play kind=book name=Matilda
mets mes chansons préférées en aléatoire: act=play shuffle favourite kind=song any
l’épisode vingt et un de la 2e saison de Lupin: name=Lupin season=2 episode=21 kind=episode
le dernier épisode de la saison 2 de Lupin: name=Lupin season=2 order=last kind=episode
mets l’épisode des Simpson avec le monorail: act=play kind=episode name=Simpson episodeTitle=le+monorail
regarde Evening Desk d’hier: act=play medium=video daysAgo=1 name=Evening+Desk
mets tous les films Toy Story: act=play order=all name=Toy+Story kind=film any
une comédie des années quatre-vingt-dix avec Tom Hanks de moins de deux heures: any decade=1990 moods=comedy with=Tom+Hanks durationIs=longest hours=2
mets le dernier album de Taylor Swift: act=play by=Taylor+Swift order=last kind=album
mets quelque chose comme Coldplay: act=play similar like=Coldplay
joue Waterloo juste après: act=play name=Waterloo when=next
mets-le: act=play this
non, l’ancien: answer=no order=oldest
celui de mille neuf cent quatre-vingt-quatre: year=1984
oui merci: answer=yes
laisse tomber: act=cancel
bonne nuit: act=chat
mets le chauffage: act=chat
mets sur pause: act=pause
enlève la pause: act=unpause
arrête la musique dans la cuisine: act=stop room=cuisine
arrête dans une demi-heure: act=stop durationIs=timer minutes=30
arrête après cet épisode: act=stop stopsAfterThis
chanson suivante: act=next
reviens au morceau précédent: act=previous
recommence: act=restart
va à une heure dix: act=seek hours=1 minutes=10
avance d’un quart d’heure: act=forward minutes=15
recule d’une minute et demie: act=back minutes=1 seconds=30
va au chapitre cinq: act=chapter chapter=5
chapitre suivant: act=nextChapter
chapitre précédent: act=previousChapter
passe le générique: act=skipIntro
mets le volume à soixante-quinze: act=volume level=75
monte un peu le son: act=louder
baisse le volume de 20: act=quieter level=20
coupe le son: act=mute
remets le son: act=unmute
enlève les sous-titres: act=subtitles subtitles=off
télécharge des sous-titres anglais: act=getSubtitles language=en
passe en VF: act=audio audio=fr
mets cette chanson en boucle: act=repeat setting=one
désactive la lecture aléatoire: act=shuffle setting=off
mets la vitesse à 1,5: act=speed level=1.5
affiche le message à table: act=message message=à+table
ouvre la fiche de Dune: act=open name=Dune
transfère ça dans la cuisine: act=move room=cuisine
éteins la télé: act=turnOff
éteins toutes les télés: act=turnOff everywhere
coupe la télé après ce film: act=turnOff stopsAfterThis
transfère ça ici: act=move
transfère ça du salon à la cuisine: act=move from=salon room=cuisine
arrête après deux épisodes: act=stop count=2
arrête après ce chapitre: act=stop stopsAfterThis unit=chapter
mets le salon et la cuisine en pause: act=pause room=salon secondRoom=cuisine
chaîne suivante: act=channelUp
chaîne précédente: act=channelDown
annule la minuterie de veille: act=cancelTimer
enregistre Evening Desk: act=record name=Evening+Desk
annule l’enregistrement d’Evening Desk: act=cancelRecording name=Evening+Desk
Qu’est-ce qu’on regarde ?: act=whatIsPlaying
il reste combien de temps: act=timeLeft
qui joue dans Dune: act=cast name=Dune
qui a réalisé Dune: act=director name=Dune
est-ce qu’on a Dune: act=have name=Dune
quoi de neuf: act=whatIsNew
il me reste combien d’épisodes de Lupin: act=episodesLeft name=Lupin
combien de temps reste-t-il avant la mise en veille: act=timerLeft
qu’est-ce qu’il y a à la télé ce soir: act=guide period=tonight
à quelle heure passe Evening Desk: act=whenIsOn name=Evening+Desk
qu’est-ce qu’on a enregistré: act=recordings
quels enregistrements sont programmés: act=scheduled
"Encore un épisode": order=next kind=episode
lecture pause: act=playPause
bascule la sourdine: act=toggleMute
un peu plus vite: act=faster
ralentis: act=slower
quand est sorti Dune: act=year name=Dune
combien de temps dure Dune: act=length name=Dune
de quoi parle Dune: act=plot name=Dune
est-ce que j’ai déjà vu Dune: act=seen name=Dune
on en est où dans Dune: act=nextEpisode name=Dune
qu’est-ce que je regardais: act=lastWatched
saute deux chansons: act=next count=2
regarde Dune en allemand sous-titré en français: act=play medium=video name=Dune audio=de subtitles=on language=fr
mets la saison suivante de Dune: act=play whichSeason=next name=Dune
mets un film mais pas d’horreur: act=play any kind=film notMoods=horror
qu’est-ce qu’on pourrait regarder: act=suggest
