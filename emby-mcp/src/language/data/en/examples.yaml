# Test sentences: each with the slots of one of its readings, written as in phrases.yaml.
# Its likeliest reading must have the same act. Every language has an example of every act.
Watch Inception, please.: act=play medium=video name=Inception
could you put on some Adele in the kitchen thanks: act=play any name=Adele room=kitchen
stick Friends on: act=play name=Friends
watch Elf, no wait, Home Alone: act=play medium=video discarded=Elf name=Home+Alone
Play "Dancing Queen" by Abba on and B.: act=play name=Dancing+Queen by=Abba
watch Please Stand By: act=play medium=video name=Please+Stand+By
watch the Barbie movie from the beginning with German subtitles: act=play medium=video name=the+Barbie kind=film fromStart subtitles=on language=de
read The Gruffalo: act=play kind=book name=The+Gruffalo
shuffle my favourite songs: act=play shuffle favourite kind=song any
Watch The Office, Season 3, Episode 2.: act=play medium=video name=The+Office season=3 episode=2 kind=episode
Harbour Watch s02e03: name=Harbour+Watch season=2 episode=3 kind=episode
Harbour Watch 2x03: name=Harbour+Watch season=2 episode=3 kind=episode
Harbour Watch season to episode for: name=Harbour+Watch season=2 episode=4 kind=episode
episode twenty-one of the 2nd season of Harbour Watch: name=Harbour+Watch season=2 episode=21 kind=episode
Moon Post episode one thousand and seventy one: name=Moon+Post episode=1071 kind=episode
the last episode of season 2 of Harbour Watch: name=Harbour+Watch season=2 order=last kind=episode
watch the Simpsons monorail episode: act=play medium=video name=the+Simpsons episodeTitle=monorail kind=episode
watch yesterday's Evening Desk: act=play medium=video daysAgo=1 kind=episode name=Evening+Desk
the Evening Desk from the third of March: name=the+Evening+Desk day=3 month=3
watch Harry Potter three: act=play medium=video name=Harry+Potter nth=3
watch all the Toy Story films: act=play medium=video order=all name=Toy+Story kind=film any
watch the American Office: act=play medium=video version=us+usa+american name=Office
watch an 80s comedy with Tom Hanks under two hours: act=play medium=video any decade=1980 moods=comedy with=Tom+Hanks durationIs=longest hours=2
play Taylor Swift's latest album: act=play by=Taylor+Swift order=latest kind=album
play something like Coldplay: act=play similar like=Coldplay
play Dancing Queen next: act=play name=Dancing+Queen when=next
no, the old one: answer=no order=oldest
the nineteen eighty-four one: year=1984
yes please: answer=yes
never mind: act=cancel
good morning: act=chat
pause it: act=pause
unpause: act=unpause
stop the music in the kitchen: act=stop room=kitchen
stop in half an hour: act=stop durationIs=timer minutes=30
next song: act=next
go back a track: act=previous
start over: act=restart
skip to 1:02:03: act=seek seconds=3723
skip ahead a minute and a half: act=forward minutes=1 seconds=30
go back ten seconds: act=back seconds=10
go to chapter five: act=chapter chapter=5
next chapter: act=nextChapter
previous chapter: act=previousChapter
skip the intro: act=skipIntro
set the volume to fifty: act=volume level=50
turn it up a bit: act=louder
volume down by 20: act=quieter level=20
mute the TV: act=mute
sound back on: act=unmute
turn the subtitles off: act=subtitles subtitles=off
get English subtitles: act=getSubtitles language=en
switch the audio to French: act=audio audio=fr
repeat this song: act=repeat setting=one
turn off shuffle: act=shuffle setting=off
play at 1.5 times speed: act=speed level=1.5
show a message saying dinner is ready: act=message message=dinner+is+ready
open the page for Dune: act=open name=Dune
move this to the bedroom: act=move room=bedroom
turn off the TV: act=turnOff
channel up: act=channelUp
channel down: act=channelDown
cancel the sleep timer: act=cancelTimer
record Newsnight: act=record name=Newsnight
cancel the recording of Newsnight: act=cancelRecording name=Newsnight
What's playing?: act=whatIsPlaying
how long is left: act=timeLeft
who's in it: act=cast this
who directed Dune: act=director name=Dune
do we have Dune: act=have name=Dune
what's new: act=whatIsNew
how many episodes of Friends are left: act=episodesLeft name=Friends
how long is left on the sleep timer: act=timerLeft
what's on tonight: act=guide period=tonight
when is Newsnight on: act=whenIsOn name=Newsnight
what have we recorded: act=recordings
what's scheduled to record: act=scheduled
play pause: act=playPause
toggle mute: act=toggleMute
a bit faster: act=faster
slow it down: act=slower
when did Dune come out: act=year name=Dune
how long is Dune: act=length name=Dune
what's Dune about: act=plot name=Dune
have I seen Dune: act=seen name=Dune
where are we up to in Dune: act=nextEpisode name=Dune
what was I watching: act=lastWatched
skip two songs: act=next count=2
watch Dune in German with French subtitles: act=play medium=video name=Dune audio=de subtitles=on language=fr
play the next season of Dune: act=play whichSeason=next name=Dune
play a film but no horror: act=play any kind=film notMoods=horror
don't play Dune: act=play not name=Dune
what should we watch: act=suggest
