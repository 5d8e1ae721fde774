"""Bounds on a collection, well above real use.

They may be raised, but never lowered: records that were within them must keep working.
"""

MAX_FILE_LENGTH = 1_000_000
# A record holds the tidy table in JSON, which may double it, and needs room for the game too.
MAX_TIDY_LENGTH = 400_000
MAX_ROWS = 20_000
MAX_COLUMNS = 200
MAX_TITLE_ROWS = 50
MAX_CELL_LENGTH = 400

MAX_KINDS = 2_000
MAX_DRAWERS = 500
MAX_NAME_LENGTH = 60
MAX_COPIES = 1_000_000

MAX_HIT_DICE = 100
MAX_HP_BONUS = 1_000
MAX_AC = 100
MAX_BONUS = 100
MAX_SIDES = 100
MAX_ATTACKS = 20
MAX_ATTACK_NAME_LENGTH = 24
MAX_POWERS = 12
