"""Six one-turn puzzles, easiest first.

No solution needs luck, and each dice seed is one on which every gamble fails. After any change,
`tests/web/features/lessons/test_puzzles.py` searches the whole turn for a way round the trick.
"""

from web.features.lessons.goals import EndOutOfReach, Goal, OpenEveryMarker, WinTheDuel
from wizardduel.base.value import Value
from wizardduel.content import LATEST_EDITION


class Puzzle(Value):
    """A scenario with a goal and a solution.

    `nudge` is a hint, and `moral` names the trick once the puzzle is solved.
    """

    name: str
    title: str
    icon: str
    task: str
    nudge: str
    moral: str
    scenario: str
    goal: Goal
    solution: tuple[str, ...]


_CLEAR_SHOT = Puzzle(
    name="a-clear-shot",
    title="A clear shot",
    icon="#icon-comet-spark",
    task="Kill Ulric this turn. He has 2 hit points, and your mage has a magic missile.",
    nudge="The mage cannot walk far enough to see Ulric. What else could move?",
    moral="Shift a block to give a spell or a bow its line of sight. Guards do not block the view.",
    scenario=f'''\
edition = {LATEST_EDITION}
dice = "1"
map = """
....1......
.AAA.BB.CC.
.AAA.BB.CC.
.....BB...2
.DDD....EE.
.DDD.FF.EE.
.....FF....
"""

[wizard.1]
name = "Tansy"

[wizard.2]
name = "Ulric"
hp = 2

[[unit]]
kind = "mage"
side = 1
at = [1, 2]
spells = ["magic-missile"]

[[unit]]
kind = "ogre"
side = 2
at = [10, 4]
''',
    goal=WinTheDuel("the magic missile"),
    solution=("shift B north", "move 1,2 1,4", "cast 1,4 magic-missile 11,4"),
)

_TWO_FOR_ONE = Puzzle(
    name="two-for-one",
    title="Two for one",
    icon="#icon-semi-closed-eye",
    task="Open both markers this turn.",
    nudge="The first discovery ends your walk, but not your turn. Choose where it happens.",
    moral="Walk to one marker and shift to see another, and you gain two minions in one turn.",
    scenario=f'''\
edition = {LATEST_EDITION}
dice = "1"
map = """
......1.CC.
.AAA.BB.CC.
.AAA.BB....
?..........
.DDD.EE.FF.
.DDD.EE.FF2
.....?.....
"""

[wizard.1]
name = "Quill"

[wizard.2]
name = "Griselda"

[[marker]]
at = [1, 4]
holds = "goblin"

[[marker]]
at = [6, 7]
holds = "minotaur"
''',
    goal=OpenEveryMarker(),
    solution=("move 7,1 5,4", "shift E east"),
)

_LONG_WAY_ROUND = Puzzle(
    name="the-long-way-round",
    title="The long way round",
    icon="#icon-maze",
    task="End your turn where neither the bear nor Corvina can strike Hob on their next turn.",
    nudge="Hob cannot outrun the bear. Could he give it further to go?",
    moral="Step out of a passage and shut it behind you. A monster walks only six steps, so a "
    "detour is as good as a wall.",
    scenario=f'''\
edition = {LATEST_EDITION}
dice = "1"
map = """
........CC.
.AAA..BBCC.
.AAA..BB2..
.1......FF.
DDD..EE.FF.
DDD..EE....
...........
"""

[wizard.1]
name = "Hob"
hp = 3

[wizard.2]
name = "Corvina"

[[unit]]
kind = "cave-bear"
side = 2
at = [4, 4]
''',
    goal=EndOutOfReach(),
    solution=("move 2,4 1,3", "shift D north", "end"),
)

_SPECIAL_DELIVERY = Puzzle(
    name="special-delivery",
    title="Special delivery",
    icon="#icon-body-swapping",
    task="Kill Lorcan this turn. Nettle has the switcheroo spell, and her fighter has a feat.",
    nudge="The fighter will never get to Lorcan. Where would you like Lorcan to be?",
    moral="Switcheroo works on enemies. Stand where you want their wizard to be, then cast it.",
    scenario=f'''\
edition = {LATEST_EDITION}
dice = "4"
map = """
....BB.....
.AAABB.CCCC
.AAA...CCCC
.........2.
.DDD.EE.FFF
.DDD.EE.FFF
...1.......
"""

[wizard.1]
name = "Nettle"
spell = "switcheroo"

[wizard.2]
name = "Lorcan"
hp = 2

[[unit]]
kind = "fighter"
side = 1
at = [4, 1]
level = 2
gear = ["longsword"]

[[unit]]
kind = "gnoll"
side = 2
at = [9, 4]

[[unit]]
kind = "gnoll"
side = 2
at = [11, 4]
''',
    goal=WinTheDuel("the fighter’s feat"),
    solution=("move 4,7 1,4", "cast 1,4 switcheroo 10,4", "move 4,1 1,3", "use 1,3 feat 1,4"),
)

_RISE_AND_SHINE = Puzzle(
    name="rise-and-shine",
    title="Rise and shine",
    icon="#icon-ringing-bell",
    task="Kill Morwen this turn. Your mage has a magic missile, but is fast asleep.",
    nudge="Anyone can wake a sleeper, but only Orrin can shift. And what is in the block’s way?",
    moral="Give small jobs to minions and save your wizard’s action. A sleeper acts as soon as "
    "it is woken, and friends pass through friends.",
    scenario=f'''\
edition = {LATEST_EDITION}
dice = "1"
map = """
.AAA.BB....
.AAA.BB.CC.
.AAA.BB.CC.
.....DD..2.
EE.FFDDGGGG
EE.FFDDGGGG
EE..1..GGGG
"""

[wizard.1]
name = "Orrin"

[wizard.2]
name = "Morwen"
hp = 2

[[unit]]
kind = "mage"
side = 1
at = [6, 7]
spells = ["magic-missile"]
conditions = ["asleep"]

[[unit]]
kind = "wolf"
side = 1
at = [3, 5]

[[unit]]
kind = "troll"
side = 2
at = [9, 4]
''',
    goal=WinTheDuel("the magic missile"),
    solution=(
        "move 5,7 4,7",
        "move 3,5 5,7",
        "use 5,7 wake 6,7",
        "move 6,7 3,4",
        "shift D south",
        "cast 3,4 magic-missile 10,4",
    ),
)

_DOORSTOP = Puzzle(
    name="the-doorstop",
    title="The doorstop",
    icon="#icon-wooden-door",
    task="End your turn where the tiger cannot strike Isolde next turn, "
    "whichever block Vesper shifts.",
    nudge="Nothing may be in a block’s way. Isolde cannot be in two places, but she has a pack.",
    moral="Anything on the floor stops a block, and dropping is free, even in the middle of a run.",
    scenario=f'''\
edition = {LATEST_EDITION}
dice = "1"
map = """
........2..
AA......CC.
AA..BBB.CC.
AA..BBB....
.DDDBBBFF..
.DDD.1.FF..
.....EEFF..
.....EE....
"""

[wizard.1]
name = "Isolde"
hp = 3
gear = ["staff"]

[wizard.2]
name = "Vesper"

[[unit]]
kind = "sabre-toothed-tiger"
side = 2
at = [3, 4]
''',
    goal=EndOutOfReach(),
    solution=("move 6,6 1,6", "drop 1,6 staff", "move 1,6 4,7", "end"),
)

PUZZLES = (
    _CLEAR_SHOT,
    _TWO_FOR_ONE,
    _LONG_WAY_ROUND,
    _SPECIAL_DELIVERY,
    _RISE_AND_SHINE,
    _DOORSTOP,
)
