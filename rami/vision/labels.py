"""What the two networks take and give. Training and recognition both follow this."""

# The signs that can head a corner. The French ones are learnt apart, since they look nothing like the English.
SIGNS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "1", "V", "D", "R", "JK")
JOKER = "JK"
FRENCH = {"1": "A", "V": "J", "D": "Q", "R": "K"}
SUITS = "CDHS"

# A corner's unit is the distance from the middle of its rank to the middle of its suit.
# The finder answers once for each square of this many pixels,
STRIDE = 4
# and knows corners whose unit, and whole cards whose height, is between these numbers of pixels.
FINDER_UNITS = (9.5, 30.0)
FINDER_HEIGHTS = (32.0, 80.0)

# The reader sees a corner upright in a crop of this size, with its rank here and this many pixels to the unit.
CROP_SIZE = (40, 48)
CROP_RANK = 20 + 16j
CROP_UNIT = 15

# The finder's maps. The first two are logits; then come the rank's place in its square, the direction of the suit,
# and the logarithms of the unit and of a card's height, each divided by its usual value.
CORNER_HEAT, CARD_HEAT, OFFSET, DIRECTION, UNIT, HEIGHT = 0, 1, slice(2, 4), slice(4, 6), 6, 7
FINDER_OUTPUTS = 8
USUAL_UNIT, USUAL_HEIGHT = 17, 50

# The reader's row: logits for "this is a corner", "it is a right-hand one", the sign and the suit; then where the rank
# and the suit really are, in units from where the crop put them.
IS_CORNER, IS_RIGHT, SIGN, SUIT, SHIFTS = 0, 1, slice(2, 20), slice(20, 24), slice(24, 28)
READER_OUTPUTS = 28
