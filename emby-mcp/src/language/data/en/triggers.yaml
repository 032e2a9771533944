# The sentences that Assist passes to us. They only decide who hears a sentence: phrases.yaml then reads all of it.
#
# Each line is a template of Core's sentence triggers: (a|b), [optional], and {anything} for one word or more. <rule> is
# written out before Core sees it. Case does not matter, but accents do, and a template may hold no punctuation.
#
# Core tries triggers before everything else, and one that matches cannot hand the sentence back. So under `emby`, a
# sentence must name Emby, or be about watching and mean nothing to Core. test/core/sentences.test.ts checks that.
rules:
  name: emby|embi|embie|embee|embey
  # What speech recognition makes of the name. These could be other things, so they need more words around them.
  emby: <name>|enby|amby|mb|nb|(m|n|em|en|an|and|in|&) (b|be|bee)
  ask: |
    (can|could|would|will) you
    (can|could|may|shall) (i|we)
    (i|we) (want|would like|need) [you] to
    (i'd|we'd) (like|love) [you] to
    (i|we) wanna
    let's|let (us|me)
  start: "[hey|ok|okay] [please] [<ask>] [please|just]"
  end: "[(in|on) {room}] [for me|now] [please|thanks|thank you]"
  play: play|plays|played|place|put on|stream|shuffle|queue|listen to|continue|resume|carry on
  control: pause|unpause|resume|continue|stop|mute|unmute|rewind
  subtitles: "[the] subtitles"

emby: |
  {request} (on|in|from|with|using|via) <name> <end>
  [hey|ok|okay] <name> {request}
  <start> (ask|tell) <emby> to {request}
  <start> <play> {title} (on|from) <emby> [{rest}]
  <start> <control> [on] <emby> <end>
  <emby> (yes|no|the (first|second|third|last) [one])
  <start> (watch|rewatch) {title}
  <start> (continue|resume|keep|carry on|finish) watching [{title}]
  <start> skip [the] intro <end>
  <start> ((turn|switch) (on|off) <subtitles>|[turn|switch] <subtitles> (on|off)) <end>
  what (am i|are we) watching <end>

# With `voice_sentences: all`, these too.
all: |
  <start> (play|put on|shuffle|queue|listen to) {title}
  <start> (play|<control>) [it|this|playing|playback|[the] (film|movie|show|episode|music|song)] <end>
  <start> (next|previous|skip [this|the]) [episode|song|track|chapter] <end>
  <start> (rewind|fast forward|skip (back|forward|ahead)) {time}
  (what's|what is) playing <end>
