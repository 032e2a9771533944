# German, model-written. ../en/examples.yaml explains the format.
Ich möchte gern Inception sehen.: act=play medium=video name=Inception
Kannst du bitte in der Küche etwas von Adele abspielen?: act=play any by=Adele room=Küche
mach mal Bluey an: act=play name=Bluey
Spielen Sie Dancing Queen von Abba auf Embi ab: act=play name=Dancing+Queen by=Abba
lies mir den Grüffelo vor: act=play kind=book name=den+Grüffelo
spiel meine Lieblingslieder in zufälliger Reihenfolge: act=play shuffle favourite kind=song any
spiel die 3. Folge der 2. Staffel von Dark: act=play name=Dark season=2 episode=3 kind=episode
Dark Staffel zwei Folge einundzwanzig: name=Dark season=2 episode=21 kind=episode
lass uns Dark weiterschauen: act=play resume medium=video name=Dark
spiel Shrek zwei: act=play name=Shrek nth=2
spiel Weihnachtsmusik: act=play moods=christmas medium=audio any
spiel Rockmusik aus den 80ern: act=play genre=Rock medium=audio any decade=1980
einen Actionfilm unter anderthalb Stunden gucken: act=play medium=video any moods=action kind=film durationIs=longest hours=1 minutes=30
schalte auf ZDF um: act=play kind=channel name=ZDF
schau Tagesschau im Live-TV: act=play medium=video kind=channel name=Tagesschau
nein, den alten: answer=no order=oldest
den von neunzehnhundertvierundachtzig: year=1984
ja bitte: answer=yes
vergiss es: act=cancel
mach das Licht an: act=chat
halt mal kurz an: act=pause
Wiedergabe fortsetzen: act=unpause
mach die Musik in der Küche aus: act=stop room=Küche
hör in einer halben Stunde auf: act=stop durationIs=timer minutes=30
nächstes Lied: act=next
ein Lied zurück: act=previous
fang nochmal von vorne an: act=restart
spring zu Minute zwanzig: act=seek minutes=20
spul anderthalb Minuten vor: act=forward minutes=1 seconds=30
zehn Sekunden zurückspulen: act=back seconds=10
geh zu Kapitel fünf: act=chapter chapter=5
nächstes Kapitel: act=nextChapter
ein Kapitel zurück: act=previousChapter
Vorspann überspringen: act=skipIntro
stell die Lautstärke auf fünfzig: act=volume level=50
mach mal ein bisschen lauter: act=louder
kannst du den Fernseher leiser machen: act=quieter
Ton aus: act=mute
mach den Ton wieder an: act=unmute
schalte die Untertitel aus: act=subtitles subtitles=off
lade englische Untertitel herunter: act=getSubtitles language=en
stell den Ton auf Französisch um: act=audio audio=fr
wiederhole dieses Lied: act=repeat setting=one
Zufallswiedergabe ausschalten: act=shuffle setting=off
spiel mit 1,5-facher Geschwindigkeit: act=speed level=1.5
zeig die Nachricht Essen ist fertig: act=message message=Essen+ist+fertig
öffne die Seite von Dune: act=open name=Dune
verschieb das ins Schlafzimmer: act=move room=Schlafzimmer
mach den Fernseher aus: act=turnOff
schalte alle Fernseher aus: act=turnOff everywhere
hol das hierher: act=move
verschieb das aus der Küche ins Schlafzimmer: act=move from=Küche room=Schlafzimmer
hör nach zwei Folgen auf: act=stop count=2
stopp nach diesem Kapitel: act=stop stopsAfterThis unit=chapter
pausiere die Küche und das Schlafzimmer: act=pause room=Küche secondRoom=Schlafzimmer
nächster Sender: act=channelUp
einen Sender zurück: act=channelDown
Schlaftimer löschen: act=cancelTimer
nimm Tatort auf: act=record name=Tatort
brich die Aufnahme von Tatort ab: act=cancelRecording name=Tatort
Was läuft gerade?: act=whatIsPlaying
wie lange geht der Film noch: act=timeLeft
wer spielt da mit: act=cast this
wer hat bei Dune Regie geführt: act=director name=Dune
haben wir Dune: act=have name=Dune
was gibt's Neues: act=whatIsNew
wie viele Folgen von Dark sind noch übrig: act=episodesLeft name=Dark
wie lange läuft der Schlaftimer noch: act=timerLeft
was kommt heute Abend im Fernsehen: act=guide period=tonight
wann kommt Tatort: act=whenIsOn name=Tatort
was haben wir aufgenommen: act=recordings
welche Aufnahmen sind geplant: act=scheduled
Play Pause: act=playPause
Stummschaltung umschalten: act=toggleMute
etwas schneller: act=faster
langsamer: act=slower
wann kam Dune raus: act=year name=Dune
wie lang ist Dune: act=length name=Dune
worum geht es in Dune: act=plot name=Dune
hab ich Dune schon gesehen: act=seen name=Dune
wo sind wir bei Dune: act=nextEpisode name=Dune
was hab ich zuletzt geschaut: act=lastWatched
überspring zwei Lieder: act=next count=2
schau Dune auf Deutsch mit französischen Untertiteln: act=play medium=video name=Dune audio=de subtitles=on language=fr
spiel die nächste Staffel von Dune: act=play whichSeason=next name=Dune
spiel einen Film ohne horror: act=play any kind=film notMoods=horror
was sollen wir gucken: act=suggest
