"""Two duels that really were played, as scenarios.

Each dice seed is one for which the hint's line of play makes the story come true. A change to the
order of the rolls needs new seeds, and `tests/content/test_stories.py` then finds them.
"""

from wizardduel.base.value import Value


class Story(Value):
    """`icon` names the kind of creature whose icon stands for the story."""

    name: str
    title: str
    icon: str
    blurb: str
    hint: str
    scenario: str


_HYDRA = Story(
    name="hydra-in-the-dark",
    title="The hydra in the dark",
    icon="hydra",
    blurb=(
        "Five heads are coming down the corridor, with a thief behind them. Tansy has one spell, "
        "and a teleport that could land her anywhere at all."
    ),
    hint=(
        "Cast darkness on the hydra, then end each side's turn while it blunders about. "
        "In round 3, teleport Tansy and end her turn. "
        "Let the hydra bite first, and the rogue strike second."
    ),
    scenario='''\
dice = "71542"
map = """
.................
.AAAA.BBB.CC.DDD.
.AAAA.BBB?CC.DDD.
..?...BBB.CC...?.
.EE.F.....CC.GGG.
.EE.F.HHH.CC.GGG.
.EE.1........GGG.
....II.JJJJJ...2.
.KK.II.JJJJJ.LLL.
.KK.II...?...LLL.
.KK?...MM.NN.LLL.
.KK.OO.MM.NN?LLL.
.................
"""

[wizard.1]
name = "Tansy"
spell = "darkness"
gear = ["staff"]

[wizard.2]
name = "Ulric"
gear = ["dagger"]

[[unit]]
kind = "hydra"
side = 2
at = [10, 7]

[[unit]]
kind = "rogue"
side = 2
at = [13, 7]
level = 3
ancestry = "human"
dexterity = 15
gear = ["shortsword", "light-armour"]
''',
)

_GOBLIN = Story(
    name="rude-awakening",
    title="A rude awakening",
    icon="goblin",
    blurb=(
        "Hob has found a fifth-level mage, and Morwen means to put it to bed before it casts "
        "anything. She has not given much thought to the goblin."
    ),
    hint=(
        "Walk Morwen round the pit until she sees the mage, cast sleep on it and end her turn. "
        "Have the goblin throw its spear at the mage, blunt end first. "
        "Then let the mage answer Morwen with a magic missile."
    ),
    scenario='''\
dice = "38"
turn = 2
map = """
.................
.AAAAA.BBBBB?CCC.
.AAAAA?BBBBB.CCC.
.......BBBBB.CCC.
.DD.EE.....2.....
.DD?EE.%%.FFF.GG.
.DD.EE.%%.FFF.GG.
..........FFF.GG.
.HHH.IIII.FFF.GG.
1HHH?IIII.FFF.GG.
.HHH.IIII.....?..
.HHH.IIII.JJ.KKK.
.................
"""

[wizard.1]
name = "Hob"
gear = ["staff"]

[wizard.2]
name = "Morwen"
spell = "sleep"
gear = ["dagger"]

[[unit]]
kind = "mage"
side = 1
at = [6, 8]
level = 5
ancestry = "human"
spells = ["magic-missile", "web", "vanish", "far-step"]
gear = ["staff"]

[[unit]]
kind = "goblin"
side = 1
at = [2, 8]
''',
)

STORIES = (_HYDRA, _GOBLIN)
