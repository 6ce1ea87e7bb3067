# The mode in which the lead acts on each house, from 1 to 20. A house that is left out has none.
# The special houses cannot have one: green 13 and 14, red 9, 11 and 13.
green:
  2: squats
  4: singing
  5: tapping
  7: paper-plane
  9: mask
  11: closed-mouth
  12: kaleidoscope
  16: walking
  18: drum-shop
  20: touching
red:
  2: walking
  4: shuffling
  6: crazy-hands
  7: touching
  10: card-house
  12: singing
  15: kaleidoscope
  17: mask
  18: squats
  20: crazy-hands
