# Each value is a template of words: (a|b) and [optional] work, and case and accents do not matter.
# List the elements of numbers, not every number. An element may be two words, as "quatre vingt" is.
cardinals:
  0: zero
  1: one
  2: two
  3: three
  4: four
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve
  13: thirteen
  14: fourteen
  15: fifteen
  16: sixteen
  17: seventeen
  18: eighteen
  19: nineteen
  20: twenty
  30: thirty
  40: forty|fourty
  50: fifty
  60: sixty
  70: seventy
  80: eighty
  90: ninety
  100: hundred
  1000: thousand
  1000000: million
ordinals:
  1: first
  2: second
  3: third
  4: fourth
  5: fifth
  6: sixth
  7: seventh
  8: eighth
  9: ninth
  10: tenth
  11: eleventh
  12: twelfth
  13: thirteenth
  14: fourteenth
  15: fifteenth
  16: sixteenth
  17: seventeenth
  18: eighteenth
  19: nineteenth
  20: twentieth
  30: thirtieth
  40: fortieth
  50: fiftieth
  60: sixtieth
  70: seventieth
  80: eightieth
  90: ninetieth
  100: hundredth
  1000: thousandth
  1000000: millionth
# For decades, where a language has one word for them.
plurals:
  0: noughties
  10: tens
  20: twenties
  30: thirties
  40: fo[u]rties
  50: fifties
  60: sixties
  70: seventies
  80: eighties
  90: nineties
  100: hundreds
  1000: thousands
# What speech-to-text writes for a number that it took for a word. They count only where a number is expected.
misheard:
  1: won
  2: to[o]
  4: for
  8: ate
# After digits: 2nd.
ordinal_endings: st|nd|rd|th
# "A hundred", "a hundred and five", "nineteen oh five".
one_before_scale: a
joiner_after_scale: and
zero_in_years: o[h]
# For other languages:
#   joiner_of_tens: the "y" of "treinta y uno"
#   units_first: true for "ein und zwanzig"
#   compounds: true where a number is written as one word
#   teens_follow: [60, 80] for "soixante douze"
