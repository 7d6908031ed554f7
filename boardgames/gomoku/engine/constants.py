"""The numbers that the engine's modules share. The build turns them into C constants."""

# A cell is (x + 1) + (y + 1) * STRIDE, so a wall runs round every board.
STRIDE = 32
CELLS = 1024
NOWHERE = 1023  # A cell far from every board: no move, or a pass.

BLACK = 0
WHITE = 1
WALL = 2
EMPTY = 3

# A shape is what a stone on an empty cell would make along one line.
NOTHING = 0
TWO = 1
CLOSED_THREE = 2
OPEN_THREE = 3
CLOSED_FOUR = 4
OPEN_FOUR = 5
FIVE_IN_ROW = 6
FOUL = 7  # Six or more, or two fours, where Renju forbids them.

# A threat is what it would make along all four.
NO_THREAT = 0
THREE = 1
DOUBLE_THREE = 2
FOUR = 3
FOUR_PLUS = 4  # A four, and a two or a closed three to go on with.
FOUR_THREE = 5
WINNING_FOUR = 6
FIVE = 7

# A cell's code holds three bits for each shape, black's four and then white's, and both threats.
WHITE_SHAPES = 12
THREATS = 24
SHAPE_BITS = (1 << THREATS) - 1
COMBINATIONS = 4096

# A line is two sides of seven bits. Lines that the network takes for alike are of one kind.
LINES = 16384
KINDS = 1653

LEGAL = 0
DOUBTFUL = 1
FORBIDDEN = 2

# What the player to move is up against.
CALM = 0
FACING_FOUR_THREE = 1
FACING_THREE = 2
SITUATIONS = 3

NEAR = 2  # The group of cells near a stone. Groups BLACK and WHITE are those that make fours.
PLIES = 1024
SLOTS = CELLS + 41 * 26 * 26  # A stone changes its own cell, and at most five on each of 8 rays.
MAX_HEIGHT = 120

VIEW = 16  # The network's numbers for a cell, as one player sees it.
LANES = 2 * VIEW
BRIGHTEST = 768  # Of such a number. 41 of them fit in 16 bits.
HIDDEN = 32
DISTANCES = 26
UNKNOWN = -32768

# Scores are for the player to move. The odds of winning are e ** (score / SCORE_UNIT) to one.
SCORE_UNIT = 200
MOST_ESTIMATED = 4000
WIN = 30000  # Less the plies until the five.
PROVEN = WIN - 1000

PLY = 16  # Depth is counted in sixteenths, so that a forcing move can cost less than a quiet one.
AT_MOST = 1
AT_LEAST = 2
EXACT = 3

# How selective the search is. Depths are in sixteenths of a ply, and appeal is the network's.
DEFENCE_COST = 8
FOUR_COST = 12
GAP_REDUCTION = 8  # A later move is searched less: for each 128 of appeal that it lacks,
ORDER_REDUCTION = 64  # in sixteenths for each doubling of its place in the order,
DEPTH_REDUCTION = 32  # and so much more for each doubling of the depth.
PRINCIPAL_RELIEF = 12
UNHINTED_REDUCTION = 8
SLACK = 24  # A move is skipped if its reductions would leave this much less than a ply.
DEFENCE_SLACK = 40
FUTILITY = 40  # An estimate this far above the window ends the search of a position,
FUTILITY_SLOPE = 70  # with so much more for each ply,
RAZOR = 150  # and one this far below it is only searched for fours.
RAZOR_SLOPE = 150
PASS_MARGIN = 100
PASS_REDUCTION = 56
WINDOW = 40
# Appeal that a move earns by success elsewhere in the tree.
KILLER_APPEAL = 100
REPLY_APPEAL = 100
HISTORY_APPEAL = 200
HISTORY_STEP = 40
