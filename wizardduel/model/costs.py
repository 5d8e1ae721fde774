"""What the engine's work is counted as, so that a game can be bounded without asking a clock.

One unit is about a tenth of a microsecond in CPython. A count depends on the position and the
action alone, never on what is cached. `benchmarks/opening.py` holds the counts against the time.
No cost may rise, since a saved game that was within the limit must stay within it.
"""

CHARACTER = 20  # of a record: its header and each action's notation
ACTION = 150
STEP = 25
EVENT = 150  # it is kept for good, so this bounds memory too
DIE = 8

# For each one of these that a rule has to look at.
CREATURE = 1
TRAIT = 3
THING = 2  # in a pack or on the floor, or a marker, heap of bones or cloud of darkness
PATCH = 12
SIGHT_LINE = 14
SQUARE = 30  # of a search for a path or a place
