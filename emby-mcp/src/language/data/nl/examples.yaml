# Dutch, model-written. ../en/examples.yaml explains the format.
Ik wil graag naar Inception kijken.: act=play medium=video name=Inception
Kun je in de keuken iets van Adele opzetten?: act=play any by=Adele room=keuken
zet Bluey eens op: act=play name=Bluey
Speel Dancing Queen van Abba af op Embie: act=play name=Dancing+Queen by=Abba
lees De Gruffalo voor: act=play kind=book name=De+Gruffalo
speel mijn lievelingsliedjes door elkaar: act=play shuffle favourite kind=song any
speel de 3e aflevering van ’t tweede seizoen van Undercover: act=play name=Undercover season=2 nth=3 kind=episode
Undercover seizoen twee aflevering tweeëntwintig: name=Undercover season=2 episode=22 kind=episode
laten we Undercover verder kijken: act=play resume medium=video name=Undercover
speel Shrek twee: act=play name=Shrek nth=2
zet kerstmuziek op: act=play moods=christmas medium=audio any
draai rockmuziek uit de jaren '80: act=play genre=Rock medium=audio any decade=1980
een kinderfilm van hooguit anderhalf uur kijken: act=play medium=video any moods=family kind=film durationIs=longest hours=1 minutes=30
zap naar Canvas: act=play kind=channel name=Canvas
kijk het Journaal op live-tv: act=play medium=video kind=channel name=het+Journaal
nee, de oude: answer=no order=oldest
die uit negentien vierentachtig: year=1984
ja graag: answer=yes
laat maar: act=cancel
doe het licht aan: act=chat
zet de film even op pauze: act=pause
hervat de muziek: act=unpause
zet de muziek in de keuken af: act=stop room=keuken
stop over een half uur: act=stop durationIs=timer minutes=30
volgend nummer: act=next
een liedje terug: act=previous
begin opnieuw: act=restart
ga naar minuut twintig: act=seek minutes=20
spoel anderhalve minuut vooruit: act=forward minutes=1 seconds=30
tien seconden terugspoelen: act=back seconds=10
ga naar hoofdstuk vijf: act=chapter chapter=5
volgend hoofdstuk: act=nextChapter
een hoofdstuk terug: act=previousChapter
sla de intro over: act=skipIntro
zet het volume op vijftig: act=volume level=50
zet ’m wat harder: act=louder
kunt u de tv wat stiller zetten: act=quieter
geluid uit: act=mute
zet het geluid weer aan: act=unmute
zet de ondertiteling uit: act=subtitles subtitles=off
download Engelse ondertitels: act=getSubtitles language=en
zet de audio op Frans: act=audio audio=fr
herhaal dit nummer: act=repeat setting=one
shuffle uitzetten: act=shuffle setting=off
speel op 1,5 keer de snelheid: act=speed level=1.5
toon het bericht het eten is klaar: act=message message=het+eten+is+klaar
open de pagina van Dune: act=open name=Dune
verplaats dit naar de slaapkamer: act=move room=slaapkamer
doe de tv uit: act=turnOff
doe alle televisies uit: act=turnOff everywhere
verplaats dit hierheen: act=move
verplaats dit van de keuken naar de slaapkamer: act=move from=keuken room=slaapkamer
stop na twee afleveringen: act=stop count=2
stop na dit hoofdstuk: act=stop stopsAfterThis unit=chapter
pauzeer de keuken en de slaapkamer: act=pause room=keuken secondRoom=slaapkamer
volgende zender: act=channelUp
een zender terug: act=channelDown
annuleer de slaaptimer: act=cancelTimer
neem Nieuwsuur op: act=record name=Nieuwsuur
annuleer de opname van Nieuwsuur: act=cancelRecording name=Nieuwsuur
Wat speelt er nu?: act=whatIsPlaying
hoe lang duurt de film nog: act=timeLeft
wie speelt hierin: act=cast this
wie heeft Dune geregisseerd: act=director name=Dune
hebben we Dune: act=have name=Dune
wat is er nieuw: act=whatIsNew
hoeveel afleveringen van Undercover zijn er nog: act=episodesLeft name=Undercover
hoe lang loopt de slaaptimer nog: act=timerLeft
wat is er vanavond op tv: act=guide period=tonight
hoe laat begint Nieuwsuur: act=whenIsOn name=Nieuwsuur
wat hebben we opgenomen: act=recordings
welke opnames staan er gepland: act=scheduled
play pauze: act=playPause
dempen omschakelen: act=toggleMute
wat sneller: act=faster
langzamer: act=slower
wanneer kwam Dune uit: act=year name=Dune
hoe lang duurt Dune: act=length name=Dune
waar gaat Dune over: act=plot name=Dune
heb ik Dune al gezien: act=seen name=Dune
waar zijn we gebleven met Dune: act=nextEpisode name=Dune
wat was ik aan het kijken: act=lastWatched
sla twee nummers over: act=next count=2
kijk Dune in het Duits met Franse ondertitels: act=play medium=video name=Dune audio=de subtitles=on language=fr
speel het volgende seizoen van Dune: act=play whichSeason=next name=Dune
speel een film maar geen horror: act=play any kind=film notMoods=horror
wat zullen we kijken: act=suggest
