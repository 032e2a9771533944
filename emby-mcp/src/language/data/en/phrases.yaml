# A sentence is read as any number of these phrases, in any order, and at most one run of other words: the name.
# So a phrase need say only its own part. Every way of cutting up the sentence is kept, and the library decides.
#
# Each key under `phrases` is a meaning: slots of language/reading.ts with their values, or `nothing`.
# `cost=1` makes it as unlikely as one more word in the name. Each line below a key is one template:
#
#   (a|b) [optional] <rule>   as in Home Assistant's intents. Case and accents do not matter
#   let's, sci-fi             an apostrophe or a hyphen may also be a space, or nothing
#   no_quiero                 a space with no comma or other punctuation in it
#   ^ could you               only at the start: before the verb, or as the verb
#   some …                    only before the name
#   … again                   only after it
#   {by}                      any words, for a slot that takes text
#   {number:season}           a reader and its slot. The readers are number, ordinal, year, yearBefore, yearAfter,
#                             shortYear (84), decade (80), decades (eighties), clock (4:06, as seconds), month,
#                             weekday, language and rest (all the words that are left)
#   {kind=film} {any}         no words: it only fills a slot
#   <genre> <notGenre>        the words of genres.yaml, as what is wanted and as what is left out
rules:
  want: |
    (i|we|the kids|the children|everyone) [really|just|only] (want[s|ed]|need|would [really] (like|love|prefer|rather)|wish|feel like|fancy) [you] [to]
    (i|we)'d [really|quite|just] (like|love|prefer|rather) [you] [to]
    (i|we) wanna
    (i|we)('ll| will| shall| might)
    ((i|we)'re|i'm|i am|we are) (going to|gonna|ready (to|for)|up for|in the mood (to|for))
    (want|wish|need|my desire is) to
    [it's|it is] time (to|for)
    (fancy|feel like|wanna)
    (can|could|may|shall|can't|couldn't) (i|we) [possibly|maybe]
    (i|we) (was|were) (wondering|hoping) [if|whether|that] (you|we|i) (could|can|would|might)
    (i wonder if|do you think|any chance|is there any chance|it would be (great|nice|lovely) if|i'd (like|love|appreciate) it if) (you|we|i) (could|can|would)
    (is it (ok|okay|alright) if|do you mind if) (we|i)
    (i think|i guess|i reckon)
    (any chance of|how do you feel about)
    let('s| us| me)
    (how|what) about
    (why don't (we|you)|why not|(we|i) (should|could))
  emby: |
    emby|embee|embi|embey|enby|envy|emmy|amby|emb|the server
    (m|n|em|en|am|an|and|in|&)-(b|be|bee|by|v)
    (b|indeed)
  article: the|a|an
  correction: no wait|wait no|no sorry|no actually|actually no|[no|sorry] i mean[t]|scratch that|make that
  screen: tv|telly|television|screen|big (screen|tv)
  film: film|movie|picture|flick
  show: "[tv|television] (show|series|programme|program|serial)"
  song: song|track|tune|single|number|piece
  album: album|record|lp|ep|cd
  book: audio-book|book|novel|story
  playlist: play-list
  episode: episode|ep
  season: season|series
  subtitles: sub-title[s]|subs|[closed] captions
  this: it|this|that|this one|that one
  playing: |
    [the|this|that|my] (<film>|<show>|<episode>|<song>|<album>|<book>|video|music|playback|player|speaker|<screen>|<emby>)
    <this>
    the {room} [<screen>|speaker|player]
  decade: "[the] ({decades:decade}|{decade}'s)"
  count: "{number:level} [percent|per cent|%]"
  hours: |
    ({number:hours}|(a|an){hours=1}) (hour[s]|hr[s]|h)
  minutes: |
    ({number:minutes}|a{minutes=1}|a couple [of]{minutes=2}|a few{minutes=3}) (minute[s]|min[s]|m)
  seconds: |
    ({number:seconds}|a{seconds=1}|a few{seconds=10}) (second[s]|sec[s]|s)
  duration: |
    <hours> [[and] <minutes>] [[and] <seconds>]
    <minutes> [[and] <seconds>]
    <seconds>
    {clock:seconds}
    <hours> [and] {number:minutes}
    [a] half [an|of an] hour{minutes=30}
    [a] quarter [of] [an] hour{minutes=15}
    three quarters of an hour{minutes=45}
    [a] half [a|of a] minute{seconds=30}
    (<hours> and a half|{number:hours} and a half hours){minutes=30}
    (<minutes> and a half|{number:minutes} and a half minutes){seconds=30}
  date: |
    [{weekday}] [the] ({ordinal:day}|{number:day}) [of] {month} [{year}]
    [{weekday}] {month} [the] ({ordinal:day}|{number:day}) [{year}]
    [last] {weekday}
    (today|tonight|this morning){daysAgo=0}
    (yesterday|last night){daysAgo=1}
  rooms: "[the|my|our] {room} [and [in|on] [the] {secondRoom}]"
  thisItem: |
    (this|that) (<film>|<show>|<episode>|<song>|<album>|<book>)
  # What a question is about.
  asked: |
    (<this>|(this|that|the) (<film>|<show>|<episode>|<song>|<album>|<book>)){this}|{name}
  # What people say before a request, to explain it.
  remark: |
    (<this>|<thisItem>)('s| is) [so|really|too|a bit] (boring|rubbish|awful|terrible|scary|bad|no good|sad|long)
    (i|we) [really] (don't (like|want)|hate|can't stand) (<this>|<thisItem>)
    (i'm|we're|i am|we are) (back|bored|ready|tired|done|finished|going to bed|off to bed|(sick|tired) of <this>)
    (i|we) (missed|didn't (hear|catch|get)) (that|it) [bit|part]
    (it's|that's|it is|this is) [a bit|a little|way|much|far|really|so|very] [too] (quiet|loud)
    (i|we) can't (hear|understand) [it|that|them|anything|a (thing|word)]
    (dinner|tea|lunch)('s| is) ready|[there's] someone['s] at the door|the phone('s| is) ringing|(it's|it is) bed-time
  excluded: |
    [a|an|the|any] ({without}|<notGenre> [<film>[s]|stuff|music] [(or|and) <notGenre> [<film>[s]|stuff|music]])

phrases:
  nothing: |
    please|kindly|thanks [a lot]|thank you [very much]|cheers|for (me|us)|right now|now|um[m]|uh[m]|er[m]|hmm
    (on|in|from|with|using|via|through|off) [my|our|the] <emby> [server|library]
    … (and|on) (mb|m-b|emby)
    ^ ((hey|hi|hello|ok|okay|oh|so|well|right|alright|actually|just|and|then|maybe|quickly|perhaps|great|good|cool|nice|perfect|lovely|brilliant|yo|er|ah|now then|you know what|go [ahead] [and]) [<emby>]|<emby>)
    ^ (can|could|would|will|can't|won't) (you|u|ya) [possibly|maybe]
    ^ (do you think you could|would you mind|is it possible to|be (so kind|good enough) (as to|and)|do me a favo[u]r and)
    ^ <want>
    ^ (ask|tell) <emby> to
    … (ok|okay|then|instead|tonight|today|will you|would you|if you (can|could|would|like|don't mind)|if (that's|that is|it's) (ok|okay|alright|all right|possible)|if possible|is that ok|how about you|shall we|will do|yeah|mate|for a (bit|while|change)|this (evening|afternoon|morning)|straight away|right away)
    … (from|in|on) (my|the|our) (library|collection)
    ^ {discarded} <correction>
    ^ (alexa|[ok|okay|hey] (nabu|jarvis|mycroft|google))
  # These ask for many things besides media, so what follows must be exactly a name.
  cost=0.3: |
    ^ (give|show|get|find) (me|us)
    ^ gimme
    ^ (go|skip|jump|move) [on|back] to
    ^ [have (you|we)] got
    the one
    … (and|then) (play|start) [it|them|that|<song>s]
    ^ (start [up]|begin|(turn|switch) on|open|load|launch|pull up|bring up|fire up|proceed with|go with|choose|pick|try|have|enjoy|get)
    ^ <remark> [so]
    … (while|because|cause|so [that]) (i|we)['m|'re] {rest:discarded}
    … i (need|have) (the (loo|toilet|bathroom)|to {rest:discarded})
    … (for|during|over) (dinner|breakfast|lunch|cooking|cleaning)
    ^ i (said|meant|asked for)
    ^ (stop [<playing>]|(turn|switch) (<this> off|off <this>|on the <screen>|the <screen> on)|open (<emby>|the [music|media] player)) and [then]
    ^ [it's] <film> night{medium=video}
    my favo[u]rite (<song>{kind=song}|<film>{kind=film}|<album>{kind=album}) {name}
  answer=yes: |
    ^ (yes|yeah|yep|yup|sure|ok|okay|correct|exactly|right|go ahead|go on|do it|please do|that's (it|right|the one|correct)|i (do|did))
  answer=no: |
    ^ (no|nope|nah|wrong|not (that|this) [one]|that's (wrong|not it|not right|the wrong one)|[the] wrong (one|<film>|<song>)) [i mean[t]]
  not cost=-0.05: |
    ^ (not|don't|do not)
    ^ (i|we) (don't|do not) (want|wanna|feel like) [to]
    ^ no_(<genre>|music)
    ^ no_more
  act=cancel: |
    never-mind|cancel [that]|forget (it|that|about it)|neither [of them|one]|none [of (them|those)]|nothing|leave it|(it doesn't|no) matter
    don't (bother|worry [about it])|(i|we)['ve] changed (my|our) mind[s]
  act=chat cost=-0.5: |
    (what's|what is) on (my|your) {discarded}
  act=chat: |
    (put|stick|turn|switch) (the (kettle|oven|heating|heat|light[s]|lamp|fan|dishwasher|washing [machine]|coffee|alarm|radio) on|on the (kettle|oven|heating|heat|light[s]|lamp|fan|dishwasher|coffee|alarm|radio))
    (play|open|start) ((a|some) (game|quiz|trivia|joke)|[some] games) [with (me|us)]
    video games
    (turn|switch|put) ([on|off] [all] the lights|[all] the lights (on|off))
    (read|play) [me|out] (my|any|[the] unread) [new|latest|last|unread] (message[s]|e-mail[s]|mail|voice-mail[s]|text[s]|calendar|reminder[s]|notification[s]|shopping list|horoscope)
    hello|hi|hey|good (morning|afternoon|evening|night|bye)|bye|goodbye|goodnight|sorry|help [me]|how are you|what's up|wake me [up]|i love you|what|why|who are you|wake up|i'm home
    (get|open|start|pull|load|pick|bring|fire|listen|hurry|shut) up|watch (out|your step)
    (put|take) the (bins|rubbish|trash|cat|dog) out
    ^ (thanks|thank you) for
    ^ tell (me|us) (something|a)
    start the (car|engine|dishwasher|washing [machine]|vacuum|dryer)

  # Verbs
  act=play: |
    ^ (play|playing|stream|start [up] playing|spin|blast|cast|(put|stick|throw|pop|whack|chuck) on) [me|us]
    ^ (put|stick|throw|pop|whack|chuck)
  act=play again: |
    ^ re-play{cost=0.3}
  act=play cost=0.2: |
    ^ (switch|change) [<this>] [over] to
    ^ (find|look (up|for)|search for) [me|us] [some{any}] {name} and (play|start|put on) (it|them|that)
  act=play cost=0.5: |
    … on
    ^ (plays|played|player|lay|plan|place some{any})
    ^ (but|click|foot) on
    ^ (and|but) (you|we) (play|put [on]|watch{medium=video})
  act=play medium=video: |
    ^ [start|go and] (watch[ing]|see|view|binge[-watch])
    ^ re-watch{again}
    ^ (have a look at|catch up on)
  act=play medium=video cost=0.5: |
    ^ watched
  act=play medium=audio: |
    ^ [start] (listen[ing] [to]|hear[ing]) [me]
    ^ have a listen to
  act=play kind=book: |
    ^ [start] read[ing] [me|us|to (me|us)]
  act=play shuffle: |
    ^ (shuffle|mix up) [play]
    ^ play shuffle
  shuffle: |
    … (on shuffle|shuffled|in (random order|shuffle mode)|at random|randomly|and shuffle [it|them])
    shuffled …
  act=play resume: |
    ^ (carry on|continue|resume|keep [on|going]|go on|pick up|finish|get back to|go back to) [playing|with]
    ^ (carry on|continue|resume|keep [on]|finish) (watching{medium=video}|listening [to]{medium=audio}|reading{kind=book})
  resume: |
    [from] where (i|we) (left off|stopped|were|was|got to|left it)
    the rest [of] …
    [that] (i|we) (started|began|were watching|didn't finish) [last night|yesterday|earlier]
    what (i was|we were) (watching{medium=video}|listening to{medium=audio}|playing) [last night|yesterday|earlier|before]
  fromStart: |
    [right] from the (beginning|start|top|very beginning)
    ^ (start {name} (over|again)|restart {name}){act=play}
  durationIs=start: |
    … (from|at|starting (at|from)) <duration> [in]
  loops cost=0.2: |
    … (on (repeat|[a] loop)|over and over [again]|again and again)
    ^ loop{act=play}
  again: |
    … (again|once more|one more time)
  act=play when=last: |
    ^ (queue|cue|line) [up]
    add {name} to [the end of] the queue
  when=last: |
    … (afterwards|at the end|later|to the queue)
  when=next: |
    … next
    after (this|that) [one|<song>|<film>|<episode>]
    ^ next {act=play} play
    … (when|once|after) (<this>|<thisItem>)['s| is| has] (finishe(s|d)|ends|over|done)

  # Where
  cost=0: |
    (in|on|at|through|over) <rooms>
    (to|into) (the|my|our) <rooms>
    … (to|into) <rooms>{cost=0.4}
  onScreen: |
    on [the] <screen>
  here: |
    [in] here|in this room
  everywhere: |
    everywhere|(in|on) (every|all [the|of the]) (room[s]|speakers|players|<screen>[s])|(in|through[out]|all over) the [whole] house

  # Kinds
  kind=film: |
    [the|that] <film> [called|named|titled]
    … the <film>
  kind=film any: |
    <film>s
  kind=series: |
    [the|that] <show> [called|named|titled]
  kind=series any: |
    [tv] (shows|programmes|programs)
    … (tv|telly|television)
  kind=episode: |
    [the|that|tv] <episode> [of|from]
  kind=episode any: |
    [an|some|any [old]] <episode>[s] (of|from) …
    … episodes
  kind=collection: |
    [the] (collection[s]|trilogy|saga|box-set|franchise)
  kind=song: |
    [the|that] [music] <song> [called|named|titled]
  kind=song any: |
    [the] (<song>s|hits)
  medium=audio any: |
    [the] [style] music [of]
    … (stuff|radio|folder)
  kind=album: |
    [the|that|this] [whole|full] <album> [called|named|titled]
    the soundtrack (to|of|from|for) [the <film>] …
  kind=album any: |
    albums|records
  kind=artist: |
    [the] (artist|band|singer|group)[s] …
  kind=playlist any: |
    playlists
  kind=book any: |
    <book>s
    bed-time story
  kind=playlist: |
    [the|my|our] [music] <playlist> [called|named|titled]
  kind=book: |
    [the|my|our] <book> [called|named|titled]
  kind=musicVideo: |
    [the] music video[s] [of|for]
  kind=homeVideo: |
    [the|our|my] home (video|movie)[s] [of]
  kind=channel: |
    [the] [tv] channel [[number] {number:channel}]
    live (tv|telly|television)
  kind=recording: |
    [the|my|our] [<date>'s] recording [of]
  medium=video cost=0.2: |
    [the] video [of]

  # Which
  any: |
    (a|an|some [of]|any [old]|a bit of|a little|a few|one of [the|my|our]|only) …
    (something|anything|whatever|stuff) [good|nice|to watch{medium=video}|to listen to{medium=audio}]
    (a|some) (good|nice|great|decent) …
    [some] more …
    surprise (me|us){act=play}
    anything at all
  cost=0.15: |
    {discarded} <correction> …
  cost=0.4: |
    (my|our) …
    that {name} (<film>{kind=film}|<show>{kind=series}|<song>{kind=song}|<album>{kind=album})
  # What to leave out.
  cost=0.25: |
    … ([but] [that's|that is|which is] not|[that|which] isn't|[but] nothing|without [any]|except [for]|but|other than|apart from) [too|very] <excluded>
    … [but|and|with] no_<excluded>
  order=all: |
    (all [two|three|four|five|six|seven|eight] [of] [the|my|our]|every|everything|the whole [of]|the (entire|complete)) …
    … (marathon{act=play}|in order|back to back)
    ^ (do|have) a {name} marathon{act=play}
    … one after (the other|another)
    (everything|all) [that] (we|i)( have|'ve got| own) (by|from|of) …
  order=random: |
    [a|some|any] random [one] [of] …
  order=next: |
    [the|my|our] (next|following) [one] [of|in] …
    another [one] [of] {other} …
    … [the] next (<episode>{kind=episode}|one|<film>{kind=film})
    the sequel [to|of]{kind=film}
    the (one|<episode>{kind=episode}|<film>{kind=film}) after [this|that] [one]
    … one more [<episode>{kind=episode}]
    ^ [(i|we)('ve| have)] [already] seen <this> [already|before]{other}
  order=previous: |
    [the] previous [one] [of] …
    the one before [that|this] [one]
    … the last (one|<episode>{kind=episode}) again
    the (<episode>{kind=episode}|<film>{kind=film}) before [that|this] [one]
  order=previous kind=episode: |
    the last {name} [<episode>] [that] (i|we) (watched|saw)
    the last <episode> [of {name}] [that] (i|we) (watched|saw)
  order=latest: |
    [the] (latest|newest|most recent|recent) [one|version] [of]
    [that (was|is|we|has been|got)|that's [been]|we've] ((recently|just|newly) added|added (recently|lately|this week))
  order=new: |
    [the] (newer|new|more recent|later|modern) [one|version] [of]
    [the] (remake|reboot) [of]
    not the (old|older|original) [one]
  order=last: |
    [the] [very] (last|final) [one] [of] [released]
    [the] (<season> finale|finale) [of]{kind=episode}
  order=oldest: |
    [the] (original|old|older|oldest|earlier|earliest|classic) [one|version] [of]
    not the (new|newer|remake) [one]
  order=best: |
    [the] (best|top|greatest|highest rated|best rated|most popular) [of] …
  cost=0.02: |
    [the] [very] {ordinal:nth} [one|option|choice] [of|in]
    [the] (number|option) {number:nth}
    <song> [number] {number:nth}{kind=song} [of|from|on|off]
    the {ordinal:nth} <song>{kind=song} (of|from|on|off)
    … sequel{nth=2}
    (either|whichever|any of them) [one] [will do|is fine|i don't (mind|care)]{nth=1}
    i don't (mind|care){nth=1}
    … [part|number] {number:nth}
    part {number:nth} of …
    the pilot [<episode>] [of]{kind=episode nth=1}
    (you (choose|pick|decide)|[it's] up to you|the former){nth=1}
    the latter{nth=2}
  favourite: |
    [my|our] [most|all-time] (favo[u]rite[s]|liked|loved|starred)
    [that] (i|we) (like|love)
  unwatched: |
    unwatched|unseen|unplayed
    [that] (i|we) (haven't|have not|never) (seen|watched|heard|played) [yet|before]
    [that] (i|we)'ve (never|not) (seen|watched|heard|played) [yet|before]
  this: |
    <this>
    the same [one|thing]
    [more|something else|another <song>|other <song>s] (by|from) (this (artist|band|singer|group)|them|him|her){kind=artist}
    (of|from|in) (this|that|the same) <show>
  audience cost=0.3: |
    … for the (kids|children|little ones)
  same=actor: |
    (with|starring) (him|her|(this|that|the same) (actor|actress|guy)) [in it]
  same=director: |
    (by|from) (this|that|the same) director
  same=artist cost=-0.02: |
    (their|his|her) …
    (by|from|of) (them|him|her|(this|that|the same) (artist|band|singer|group))
    [some] more (of|by|from) (them|him|her){any}
  kind=album this: |
    the [whole|full] <album> [that] (this|it) [<song>] (is|comes|came) (from|on|off)
    (this|that) <song>'s <album>
  other: |
    (something|anything) (else|different){any}
    (another|a different|the other) [one]
  similar: |
    [[some] more|something|anything|other] [<song>s|music|<film>s|<show>[s]|stuff] (like|similar to) (<this>{this}|this (<song>|<film>|<show>){this}|{like})
    more of (this|the same){this}
    [something] similar{this}
    a (mix|radio|station) (of|from|like|based on) {like}
  version=us+usa+american: |
    … [the] (us|u s|usa|american) [one|version]
    the (us|u s|american) [version of] …
  version=uk+gb+british: |
    … [the] (uk|u k|british|english) (one|version)
    … uk|u k
    the (uk|u k|british) [version of] …
  version=director+directors: |
    [the] director's (cut|edition|version) [of]
  version=extended: |
    [the] (extended|long) [cut|edition|version] [of]
  version=theatrical: |
    [the] (theatrical|cinema|normal|regular|standard) (cut|edition|version|one) [of]
  version=final: |
    [the] final cut [of]
  version=live: |
    [a|the] live version [of]
  animated: |
    the (cartoon|animated) [one|version] [of]
    … [the] (cartoon|animated) (one|version)
  animated=false: |
    [the] live-action [one|version|remake] [of]

  # Who, and from what
  cost=0.05: |
    … ([as] (sung|performed|played|recorded|written|read|narrated) by|by) [[the] (artist|band|singer|group)] {by}
    … from [the] (artist|band|singer|group) {by}
    {by}'s …
    [the] {by} (<song>{kind=song}|<album>{kind=album}|<film>{kind=film}|<book>{kind=book}){cost=0.5} [called|named] …
    … [the one] (with|starring|featuring) {with} [in it]
    … [the one] (from|off [of]|of) [my] {from}
    … (from|off [of]|on) [the|my|our] (<album>{fromKind=album}|<playlist>{fromKind=playlist}|<show>{fromKind=series}|<film>{fromKind=film}) {from}
    (from|off [of]|on) [the|my|our] {from} (<album>{fromKind=album}|<playlist>{fromKind=playlist})
    … [the one] directed by {director}
    the {with} (one|version){cost=0.3}
    … about {genre}
    … (composed by|scored by|with (music|a score|a soundtrack) by|by the composer) {composer}
    [in|from|of] [the] genre [of] {genre}
    [in|from|of] [the] {genre} (genre|style)
    [the] <genre>
    rom-com[s]{moods=romance+comedy}
  moods=family: |
    [that's|that is] (suitable|ok|okay|good|safe) for [the] (kids|children|little ones)

  # Episodes
  kind=episode cost=0: |
    [the] <episode> [number] {number:episode} [of|from|in]
    s {number:season} e[p] {number:episode}
    {number:season} x {number:episode}
    [the] <episode> (with|about|where|called|named|titled) {episodeTitle}
    … the one (with|about|where|called) {episodeTitle}
    … <episode> {episodeTitle}{cost=0.5}
    [the] {episodeTitle} <episode> (of|from) …
    … {episodeTitle} (<episode>|special)
    <date>'s [<episode>] [of] …
    [the] <episode> (from|of|on) <date> [of]
    [the <show>] (from|at|with) the [very] first <episode>{nth=1}
    … where {episodeTitle}{cost=0.3}
  cost=0.03: |
    [of|from|in] [the] <season> [number] {number:season} [of]
    [of|from|in] [the] {ordinal:season} <season> [of]
    … (from|of|on) <date>
    [at|from] chapter [number] {number:chapter} [of]
    {number:count} [more] <episode>s [of]
    (one|just one) [more] <episode> [of]{count=1}
  whichSeason=last: |
    [of|from] [the] (last|final|latest|newest|new) season [of]
  whichSeason=previous: |
    [of|from] [the] (previous) season [of]
  whichSeason=next: |
    [of|from] [the] (next|following) season [of]

  # When it was made, and how long it is
  cost=0.04: |
    [from|of|in|made in|released in] [around|about] [the year|the] {year} [one|version]
    [from] [the] {shortYear:year} [one|version]
    [from|of|in|made in] <decade> [one|version]
    (from|between) {year} (to|and|until|through) {year:lastYear}
    [from|made] before {yearBefore:lastYear}{year=1900}
    [from|made] (after {yearAfter:year}|since {year}){lastYear=2050}
  cost=0.7: |
    <duration>
  durationIs=longest: |
    [that is|that's] (under|less than|shorter than|at most|no (longer|more) than|up to|within) <duration> [long]
    short{minutes=100}
    ([that's|that is] not|that isn't) (too|very|so) long{minutes=100}
  durationIs=shortest: |
    [that is|that's] (over|more than|longer than|at least) <duration> [long]
  durationIs=timer: |
    … for <duration>
    … and (stop|turn off) (in|after) <duration>
  subtitles=on: |
    … with [the] [{language}] <subtitles> [on] [in {language}]
  subtitles=off: |
    … (without|with no) <subtitles>
  cost=0.06: |
    … in {language:audio}

  # Commands
  act=pause: |
    (pause|paws|hold|freeze) [<playing>]
    (hold on|hang on|wait) [a (second|sec|moment|minute)]
    put <playing> on pause
    pause the {room} and [the] {secondRoom}
    (pause|stop|hold) [<playing>] [for] (a|one) (second|sec|moment|minute|bit)
  act=unpause: |
    un-pause [<playing>]
    (resume|continue) (<this>|playback|<emby>|the (<film>|<song>|music|video))
  act=playPause: |
    play-pause|toggle (pause|play[back])
  act=stop: |
    stop [playing|watching] [<playing>]
    (end|quit|exit) <playing>
    (turn|switch|shut) (off (the music|<this>|the <film>)|(the music|<this>|the <film>) off)
    stop everything{everywhere}
    that's enough
    (i'm|we're|i am|we are) (done|finished) (watching|listening)
    no more music
  act=stop durationIs=timer: |
    (stop [playing] [<playing>]|go to sleep) (in|after) <duration>
    [set] [a|the] sleep timer [for|to|of|in] <duration>
    set a <duration> sleep timer
  act=stop stopsAfterThis: |
    stop [playing] (after|at the end of) (this|the) [one|<episode>|<film>|<song>|chapter{unit=chapter}]
  act=stop cost=0: |
    stop [playing] after {number:count} [more] ((<episode>|<song>)[s]|chapter[s]{unit=chapter})
    stop the {room} and [the] {secondRoom}
  act=turnOff: |
    (turn|switch|shut|power) (off all [the] <screen>s|all [the] <screen>s off){everywhere}
    (turn|switch|shut|power) (off [the] [{room}] <screen>|[the] [{room}] <screen> off) [(in|after) <duration>{durationIs=timer}|after this [one|<episode>|<film>|chapter{unit=chapter}]{stopsAfterThis}|after {number:count} [more] (<episode>[s]|chapter[s]{unit=chapter})]
  act=cancelTimer: |
    (cancel|stop|clear|remove|turn off) [the|my] sleep timer
  act=next: |
    [(skip|go|move) [on] to] [the] next [one|<song>|<episode>|video]
    skip [<this>|(this|the) (<song>|<episode>)|<song>|<episode>]
    play [the] next <song>
    (skip [ahead|forward|the next]|(go|jump) (ahead|forward)) {number:count} (<song>|<episode>)[s]
    [play] (a different|another) <song>|change (the|this) <song>
    (i|we) (don't like|hate) (this|that) <song>
  act=previous: |
    [(skip|go) [back] to|play] [the] (previous [one|<song>|<episode>|video]|last <song>)
    [go|skip] back (a|one) (<song>|<episode>)
    [(skip|go) back to|play] the <song> before [this|that] [one]
  act=restart: |
    (restart|replay) [<playing>]
    start [<playing>] (over|again|from the (beginning|start|top))
    (go|skip|jump|rewind) [back] to the (beginning|start)
    take it from the top
  act=seek: |
    (go|skip|jump|seek|move|fast-forward|rewind) [ahead|back|forward] to [the] (<duration> [in|mark]|minute {number:minutes})
  act=forward: |
    (fast-forward|[skip|jump|go|move] (forward[s]|ahead)) [<this>] [[by] <duration>|a (bit|little) [bit]]
    (skip|jump) [the next] <duration> [forward[s]|ahead]
    [go] <duration> (forward[s]|ahead)
  act=back: |
    (rewind|[skip|jump|go|move|wind] back[wards]) [<this>] [[by] <duration>|a (bit|little) [bit]]
    [skip|jump|go] <duration> back[wards]
    what did (he|she|they) [just] say{seconds=15}
  act=chapter: |
    [(go|skip|jump|move) [back|ahead|forward] to] chapter [number] {number:chapter}
    (go|skip|jump) to the {ordinal:chapter} chapter
  act=nextChapter: |
    [(go|skip|jump) to|play] [the] next chapter
    skip [this|the|a] chapter
    (skip [ahead|forward]|[go|jump] (ahead|forward)) {number:count} chapter[s]
  act=previousChapter: |
    [(go|skip|jump) [back] to|play] [the] (previous|last) chapter
    [go|skip] back (a|one) chapter
    [go|skip|jump] back {number:count} chapter[s]
  act=skipIntro: |
    skip [past] [the|this] (intro[duction]|opening [credits|titles]|titles|theme [<song>])
  act=volume: |
    [set|change|put|turn] [the] (volume|sound) [level] [up|down] [to|at] <count>
    (turn|set) <playing> [up|down] to <count>
    (full|max[imum]) volume{level=100}
    half volume{level=50}
    (put|set|turn) the volume on <count>
  act=louder: |
    ([turn|put] [the] (volume|sound) up|(turn|crank|pump) (up <playing>|up [the] (volume|sound)|<playing> up)|(raise|increase) [the] volume) [[by] <count>|a (bit|little) [bit]]
    [make <playing>] [a (bit|little) [bit]] louder
    [it's|that's] too quiet|(i|we) can't hear [it|anything]
    (bring|take|bump|turn) (the volume|<this>) up [a (bit|little|notch|touch|tad)]|crank it
  act=quieter: |
    ([turn|put] [the] (volume|sound) down|turn (down <playing>|down [the] (volume|sound)|<playing> down)|(lower|decrease|reduce) [the] volume) [[by] <count>|a (bit|little) [bit]]
    [make <playing>] [a (bit|little) [bit]] (quieter|softer)
    [it's|that's] too loud
    not so loud|(it's|that's) (a bit|a little|way|much|far) too loud
    (bring|take|knock|turn) (the volume|<this>) down [a (bit|little|notch|touch|tad)]
  act=mute: |
    (mute|silence) [<playing>|[the] (sound|volume)]
    [turn] [the] sound off|turn off the sound
  act=unmute: |
    un-mute [<playing>|[the] (sound|volume)]
    [turn] [the] sound [back] on|turn on the sound
  act=toggleMute: |
    toggle [the] (mute|sound)|mute toggle
  act=subtitles subtitles=on: |
    [(turn|switch|put) on|enable|show [me]|add|use|give (me|us)|(switch|change) to] [the] [{language}] <subtitles> [in {language}]
    [turn|switch|put] [the] [{language}] <subtitles> [back] on [in {language}]
    (switch|change|set) [the] <subtitles> to {language}
  act=subtitles subtitles=off: |
    ((turn|switch|take) off|disable|hide|remove|get rid of|no [more]) [the] <subtitles>
    [turn|switch|take] [the] <subtitles> off
  act=getSubtitles: |
    (get|download|find|fetch|search for) [me|us] [some|the] [{language}] <subtitles> [in {language}] [for <playing>]
  act=audio: |
    (switch|change|set) [[the] (audio [track|language]|language|sound[track])|<this>] [back] to {language:audio} [audio]
    [use|play] [the] {language:audio} (audio [track]|sound-track|dub)
    audio [in] {language:audio}
  act=repeat: |
    ((repeat|loop) (<this>|(this|the) <song>|one)|put (<this>|this <song>) on (repeat|[a] loop)){setting=one}
    ((repeat|loop) (all|everything|(this|the) (<album>|<playlist>|queue))|[turn] repeat on|turn on repeat){setting=all}
    ([turn] (repeat|loop) off|(turn off|stop|disable|no) (repeat[ing]|loop[ing])){setting=off}
    (play|keep playing) (<this>|this <song>) over and over [again]{setting=one}
  act=shuffle: |
    ([turn|put|switch] shuffle on|(turn on|switch on|enable) shuffle|shuffle [<this>|the queue|(this|the) (<album>|<playlist>)]){setting=on}
    ([turn|switch] shuffle off|(turn off|switch off|disable|stop|no) shuffl(e|ing)){setting=off}
  act=speed: |
    [set|change] [the] [playback] speed [to] {number:level} [x|times]
    [play [<this>]] [at] {number:level} (x|times) [speed]
    [play [<this>]|go back] [at|to] ((normal|regular){level=1}|double{level=2}|half{level=0.5}|one and a half [times]{level=1.5}|one point five [times]{level=1.5}) speed
    [set|change] [the] [playback] speed [back] to (normal{level=1}|one and a half{level=1.5}|one point five{level=1.5})
  act=faster: |
    [play [<this>]|go|make <this>] [a (bit|little) [bit]] faster|speed [<this>] up [a (bit|little)]
  act=slower: |
    [play [<this>]|go|make <this>] [a (bit|little) [bit]] slower|slow [<this>] down [a (bit|little)]
  act=message: |
    (show|display|send|put) [a|the] message [on the <screen>|(in|on|to) the {room}] (saying|that says) {message}
    (show|display|send) the message {message}
  act=open: |
    ^ (open|show [me]) the (page|details) (of|for)
  act=move: |
    (move|transfer|send|switch) (<playing>|everything) [over] [from [the] {from}] [to|into] <rooms>
    (move|transfer|bring) <playing> [over] [from [the] {from}] [in|to] here
  act=channelUp: |
    channel up|next channel|[go] up (a|one) channel
  act=channelDown: |
    channel down|previous channel|[go] down (a|one) channel
  act=play kind=channel: |
    ^ (tune [in] (to|into)|(switch|change|turn|flick) [over|[the] channel] to)
    ^ go to channel [number] {number:channel}
  act=record cost=-0.05: |
    ^ (record|tape) [(every <episode>|all [the] <episode>s|the [whole] <season>) of{kind=series}]
  # When a programme is on. It is never the likeliest reading, since the words may end a title.
  cost=1.01: |
    … ((tonight|this evening){period=tonight}|tomorrow{period=tomorrow})
    … at ({number:atHour} [o'clock]|{clock:atMinute}) [p-m]
  act=cancelRecording: |
    ^ (cancel|stop) [the|my] [<season>{kind=series}] recording[s] [of]
    ^ don't record

  # Questions
  act=whatIsPlaying: |
    [tell me|do you know] (what's|what is) [currently|now] (playing|being played|(this|that) [<song>|<film>|<show>|<episode>|<album>|<book>] [called|playing]) [at the moment]
    [tell me|do you know] (what's|what is) on [the <screen>] (in|on) <rooms>
    (what|which) (<song>|<film>|<show>|<episode>|<season>|<album>{kind=album}|<book>|music|artist|band) (is (this|that|playing|on|it) [<song>] [from|on]|(are we|am i) (watching|listening to|on))
    what (are we|am i|are they|are the (kids|children)) (watching|listening to)
    (who sings|who sang|who's singing|who is singing|who performs) (this|that) [<song>|one]
    (who's|who is) (singing|this [<song>] by|the (artist|singer|band))
    (what's|what is) the (name|title) of (this|the) (<song>|<film>|<show>|<episode>|<album>)
    is (anything|something) (playing|on)
    is (anyone|anybody|someone) (watching|listening to) (anything|something|<screen>)
    (who's|who is) this
  act=timeLeft: |
    how (long|much [time|more]|much longer|many minutes) [is there|is|has it got|do we have|have we got] (left|to go|remaining) [(of|in|on) <playing>]
    how much longer [is there|(is|has) <playing> [got] [to go|on for]|(do we have|have we got) [to go]]
    [the] (time (left|remaining)|remaining time)
    is <playing> (nearly|almost) (over|finished|done)
    how (long|much) (is|has|of) <playing> [got|is] left
    (when|what time) (does|will|is) <playing> [be] (end|finish[ed]|over|done)
    how long (until|till|before) <playing> (ends|finishes|is over)
  act=cast: |
    ^ [tell me|do you know] (who's|who is|who are the (actors|stars|cast)|who (stars|starred|plays|acts)|(which|what) actors are|who was) in
    (who's|who is) (that|this) (actor|actress){this}
    ^ ((what's|what is|tell me) the cast [of]|who is starring in)
    (who's|who is) (the|that) (guy|man|woman|girl|actor|actress) in <this>{this}
  act=director: |
    ^ (who (directed|made)|(who's|who is) the director [of])
    (who's|who is) (this|that|the) <film> by
  act=year: |
    ^ (when|[in] (what|which) year) (did <asked> come out|(was|is) <asked> (made|released|from))
    ^ (what year is|how old is) <asked>
  act=length: |
    ^ how long (is <asked>|does <asked> (last|run [for]|go on for))
    ^ (what's|what is) the (length|run[ning]-time) of <asked>
  act=plot: |
    ^ (what's|what is) <asked> about
    ^ ((what's|what is) the (plot|story) of|what happens in|tell (me|us) about) <asked>
  act=seen: |
    ^ (have (i|we) [already|ever] (seen|watched|finished)|did (i|we) [already|ever] (see|watch|finish)) <asked> [yet|already|before]
  act=nextEpisode: |
    ^ (what|which) <episode> [of {name}] ((is|comes) [up] next|is after this [one])
    ^ (what|which) <episode> (of {name} (am i|are we) (on|up to)|(am i|are we) (on|up to) (in|with|of) {name})
    ^ (what's|what is|which is) the next <episode> [(of|in) {name}]
    ^ (where (am i|are we) [up to]|where did (i|we) (get to|leave off)|how far (am i|are we)) (in|with|on|into) {name}
  act=lastWatched cost=-0.02: |
    ^ what ((was i|were we) watching|did (i|we) [last] watch) [last|earlier|before]
  act=have: |
    ^ [check if|see if|do you know if] (do (we|i|you) [still|already] (have|own)|have (we|i|you) [still|already] got|(is|are) there|does <emby> have)
    ^ (check|see|do you know) (if|whether) (we|i) (have [got]|own)
    is {name} (in (the|my|our) (library|collection)|on <emby>|available)
    (what|which) (<film>s{kind=film}|<show>s{kind=series}|<album>s{kind=album}) (do (we|i) have|have (we|i) got){any}
    ^ (search|look) for
    (what|which) {name} (do (we|i) have|have (we|i) got)
    ^ what (do (we|i) have|have (we|i) got) (with {with}|(by|from) {by})
  act=whatIsNew: |
    (what's|what is|[is there] anything) new
    (what's|what has|what was|has anything [new]|was anything [new]|anything) [been] [recently|just] added [recently|lately|this week]
    (what|which) (<film>s{kind=film}|<show>s{kind=series}|<episode>s{kind=episode}|(music|<album>s){kind=album}) (are new|(were|have been) [recently|just] added [recently|lately|this week])
    (what's|what is|what are) the (latest|newest) (additions|<film>[s]{kind=film}|<show>[s]{kind=series}|<album>[s]{kind=album})
    (have we got|do we have) anything new
    (what|which|[are there|do we have|have we got] any) new (<film>s{kind=film}|<show>[s]{kind=series}|<episode>s{kind=episode}|(music|<album>s){kind=album}) [are there|do we have|have we got]
  act=suggest cost=-0.02: |
    ^ (what (should|shall|can|could) (i|we) watch|what('s| is) (there|good) to watch|what do you (recommend|suggest) [(i|we) watch]|(recommend|suggest) [me|us] (something to watch|a <film>))
  act=episodesLeft: |
    ^ how many [more] <episode>s [are [there]|do (we|i) have|have (we|i) got] [left|remaining|to go] [to watch] [of|in]
    how many [more] <episode>s (of|in) {name} (are [there]|do (we|i) have|have (we|i) got) [left|remaining|to go] [to watch]
    how many {name} <episode>s (are [there]|do (we|i) have|have (we|i) got) (left|remaining|to go) [to watch]
    how many {name} [<episode>s] (do (we|i) [still] have|have (we|i) [still] got|are [there] [still]) ([left] to watch|unwatched)
    ^ how many (are|do (we|i) have|have (we|i) got) (left|to go)
    how many more are there
    how many {name} are left
  act=timerLeft: |
    (how (long|much time) is left on|is there|when (is|does)|what's) (the|a|my) sleep timer [set [to|for]|end]
  act=guide: |
    (what's|what is) on [[the] <screen>|{name}] [now{period=now}|(next|after this){period=next}|(tonight|this evening){period=tonight}|tomorrow{period=tomorrow}]
    (what's|what is) next on {name}{period=next}
  act=whenIsOn: |
    (when|what time) ('s|is|are) {name} [next] on [[the] <screen>] [next|tonight{period=tonight}|tomorrow{period=tomorrow}]
  act=recordings: |
    what (have (we|i)|did (we|i)) record[ed]
    (what|which) recordings (do (we|i) have|have (we|i) got|are there)
    list [the|my|our] recordings
  act=scheduled: |
    (what's|what is|what are we) (scheduled|set|going) [to (record|be recorded)]
    (what's|what is) (recording|being recorded)
    what (will be recorded|recordings are scheduled)
