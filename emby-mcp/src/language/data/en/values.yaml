# What the arguments of a tool may say, such as the `value` of a command. Arguments are English in every household.
# The format and the rules are those of phrases.yaml. The command is known already, so no phrase needs a verb.
rules:
  item: <film>|<show>|<episode>|song|track|item|video|music|playback
  time: <duration>|{number:level}
  chapters: "{number:count} chapter[s]|[a|the|this] chapter{count=1}"
  go: "[go|skip|jump]"

phrases:
  nothing: |
    now
    <duration>
    [by] {number:level}
  this cost=-0.01: |
    [the|this|that|a] <item>|<this>
    one{level=1}
  setting=on: |
    on|true|yes|enable[d]
  setting=off: |
    off|false|no|none|disable[d]|cancel|repeat-none
  setting=one: |
    repeat-(one|1|track|song|this)
  setting=all: |
    [repeat-](all|queue|album)

  act=volume: |
    [by] {number:level} (%|percent|per cent)
  act=louder: |
    (up|louder) [[by] <count>]
  act=quieter: |
    (down|quieter) [[by] <count>]
  act=speed: |
    {number:level} (x|times)
    normal{level=1}

  act=seek: |
    to <time>
  act=forward: |
    (forward[s]|ahead) [[by] <time>]
    <time> (forward[s]|ahead)
  act=back: |
    back[ward[s]] [[by] <time>]
    <time> back[ward[s]]
  act=next: |
    [to] [the] next [one|<item>]
    (forward[s]|ahead) (a|one) <item>
  act=previous: |
    ([back] [to] [the] previous|[the] last) [one|<item>]
    back[ward[s]] (a|one) <item>
  act=skipIntro: |
    [past|over] [the|this] intro[duction]

  act=chapter: |
    <go> [back|forward|ahead] [to] (chapter [number] {number:chapter}|[the] {ordinal:chapter} chapter)
    <go> <chapters>
  act=nextChapter: |
    <go> ([to] [the] next|forward[s] [by]|ahead [by]) <chapters>
    <go> <chapters> (forward[s]|ahead)
  # "To the last chapter" is left out, since it may be the one before or the final one.
  act=previousChapter: |
    <go> ([back] [to] [the] previous|[the] last|back[ward[s]] [by]) <chapters>
    <go> <chapters> back[ward[s]]

  durationIs=timer: |
    (in|after|for) <duration>
    [after] {number:count} [more] (<item>[s]|episodes or chapters{unit=episodeOrChapter})
    after {number:count} [more] chapter[s]{unit=chapter}
    (after|[at] [the] end of) ([the|this] [current] (<item>|chapter{unit=chapter})|<this>){count=1}
  everywhere: |
    everywhere|[the] whole house|every (room|player)|all [the] (rooms|players|speakers|<screen>s)
