"""Written by `python -m tools.puzzles`. Each row has the fields of a `MinedPuzzle`."""

# fmt: off
ROWS: list[tuple[str, int, tuple[str, ...], float, tuple[str, ...], str]] = [
('qjgis', 1210, ('shift',), 0.7101, (
    'move 3,13 5,15',
    'shift A east',
    'move 5,8 5,2',
    'attack 5,2 4,1',
), '''\
edition = 2
dice = "1"
map = """
...2AA...
.BB.AA.CC
.BB.AA.CC
.BB.AA.CC
.BB.AA.CC
.BB.AA.CC
.BB....CC
.........
.DDDD.EEE
.DDDD.EEE
.DDDD.FF.
.DDDD....
..1......
.GGG.HHH.
.GGG.HHH.
.GGG.HHH.
"""

[wizard.1]
name = "Rosamund"
hp = 1
max_hp = 12
strength = 12

[wizard.2]
name = "Tansy"
hp = 7
max_hp = 13
strength = 14
dexterity = 12
constitution = 14

[[unit]]
kind = "black-bear"
side = 1
at = [5, 8]
hp = 4
max_hp = 23
'''),

('ctnlm', 1270, ('shift',), 0.8784, (
    'move 2,2 5,2',
    'shift I north',
    'move 4,14 8,12',
    'attack 8,12 9,11',
), '''\
edition = 2
dice = "1"
map = """
A.BBBB.CC.
A1........
A.DD.EEEE.
A.DD.EEEE.
.....EEEE.
FFF.......
FFF..GGG.H
FFF......H
FFF..III..
FFF..III.J
FFF..III2J
.........J
KKK.LLLL.J
KKK.LLLL.J
..........
"""

[wizard.1]
name = "Elspeth"
hp = 6
max_hp = 10
strength = 13
dexterity = 13
constitution = 4

[wizard.2]
name = "Vesper"
hp = 12
max_hp = 12
strength = 11
dexterity = 12

[[unit]]
kind = "hydra"
side = 1
at = [4, 14]
hp = 9
max_hp = 9
'''),

('hwubi', 1280, ('spell',), 0.6716, (
    'move 1,2 1,5',
    'cast 1,5 crumble 7,6',
    'move 6,6 8,6',
    'attack 8,6 9,7',
), '''\
edition = 2
dice = "1"
map = """
........AA
1BBB......
.BBB.CCC.D
.BBB.CCC.D
.........D
.EE.F.GG..
.EE.F.GG2H
.EE.F.GG.H
"""

[wizard.1]
name = "Corvina"
hp = 13
max_hp = 13
dexterity = 14
constitution = 13
spells = ["crumble"]

[wizard.2]
name = "Wystan"
hp = 12
max_hp = 12
strength = 13
dexterity = 15
constitution = 11

[[unit]]
kind = "griffon"
side = 1
at = [6, 6]
hp = 39
max_hp = 39

[[unit]]
kind = "goblin"
side = 2
at = [9, 6]
hp = 5
max_hp = 5
gear = ["spear"]
'''),

('f44sm', 1290, ('shift',), 0.9051, (
    'move 2,11 7,10',
    'shift F north',
    'move 7,4 10,7',
    'attack 10,7 11,7',
), '''\
edition = 2
dice = "1"
map = """
....AAA.BB.
CCC........
CCC....DDD.
CCC.EE.....
....EE.FFF.
G.HHHH.FFF.
G.HHHH.FFF2
G.HHHH.....
G.HHHH.III.
G.HHHH.III.
.1.........
"""

[wizard.1]
name = "Quill"
hp = 13
max_hp = 13
strength = 12
dexterity = 14
constitution = 13

[wizard.2]
name = "Elspeth"
hp = 13
max_hp = 13
strength = 9
dexterity = 12
constitution = 13

[[unit]]
kind = "red-dragon"
side = 1
at = [7, 4]
hp = 57
max_hp = 57

[[unit]]
kind = "mummy"
side = 2
at = [11, 4]
hp = 20
max_hp = 20

[[unit]]
kind = "cyclops"
side = 2
at = [9, 2]
hp = 62
max_hp = 62
'''),

('bpq33', 1330, ('shift', 'sight', 'power'), 0.6667, (
    'shift B south',
    'move 14,5 15,1',
    'use 15,1 feat 3,1',
), '''\
edition = 2
dice = "2"
map = """
AA2BBBB........
AA.BBBB.CCCCCC.
...BBBB.CCCCCC.
...BBBB........
.D.BBBBEEEEEE..
.D.....EEEEEE..
.......EEEEEE..
F.GGGGG........
F1GGGGG.HHH.II.
F......JJJJ.II.
"""

[wizard.1]
name = "Nettle"
hp = 12
max_hp = 12
strength = 6
dexterity = 5
constitution = 11

[wizard.2]
name = "Kestrel"
hp = 3
max_hp = 13
strength = 11
constitution = 13
conditions = ["stone-skinned"]

[[unit]]
kind = "fighter"
side = 1
at = [14, 5]
level = 2
ancestry = "elf"
hp = 27
max_hp = 27
strength = 9
dexterity = 9
constitution = 14
gear = ["bow"]

[[unit]]
kind = "orc"
side = 2
at = [3, 7]
hp = 15
max_hp = 15
'''),

('bdnsx', 1360, ('shift',), 0.7557, (
    'move 8,9 6,7',
    'shift F north',
    'move 7,2 3,4',
    'attack 3,4 3,5',
    'move 6,6 3,6',
    'attack 3,6 3,5',
), '''\
edition = 2
dice = "1"
map = """
A.BBB.CCC.
A.........
......DDDD
EE.FF.DDDD
EE2FF.DDDD
EE.FF.DDDD
EE........
EE.GGGG.HH
...GGGG1..
II.GGGG.JJ
"""

[wizard.1]
name = "Nettle"
hp = 12
max_hp = 12
strength = 14
dexterity = 6
constitution = 11

[wizard.2]
name = "Bramble"
hp = 8
max_hp = 13
strength = 13
dexterity = 16
constitution = 13

[[unit]]
kind = "shadow"
side = 1
at = [7, 2]
hp = 14
max_hp = 14

[[unit]]
kind = "griffon"
side = 1
at = [6, 6]
hp = 25
max_hp = 26

[[unit]]
kind = "pixie"
side = 2
at = [6, 5]
hp = 2
max_hp = 2

[[unit]]
kind = "rogue"
side = 2
at = [3, 7]
ancestry = "elf"
hp = 10
max_hp = 10
strength = 12
dexterity = 8
constitution = 8
'''),

('dwnbq', 1360, ('shift',), 0.7751, (
    'move 4,2 1,5',
    'shift D north',
    'move 8,7 9,8',
    'attack 9,8 10,9',
    'move 8,8 10,8',
    'attack 10,8 10,9',
), '''\
edition = 2
dice = "1"
map = """
AA..........
AA.1BBB.CCCC
AA..BBB.....
AA..BBB.DDD.
........DDD.
.EEEEEE.DDD.
.EEEEEE.DDD.
.EEEEEE.DDD.
.........2..
"""

[wizard.1]
name = "Isolde"
hp = 11
max_hp = 11
strength = 8
dexterity = 8
constitution = 7

[wizard.2]
name = "Lorcan"
hp = 8
max_hp = 12
strength = 13
dexterity = 13
constitution = 12

[[unit]]
kind = "wood-golem"
side = 1
at = [8, 7]
hp = 10
max_hp = 10

[[unit]]
kind = "hill-giant"
side = 1
at = [8, 8]
hp = 40
max_hp = 42

[[unit]]
kind = "wraith"
side = 2
at = [9, 9]
hp = 25
max_hp = 25
'''),

('ilked', 1420, ('shift',), 0.854, (
    'move 2,2 2,7',
    'shift K east',
    'move 8,4 10,8',
    'attack 10,8 9,9',
    'move 11,10 10,10',
    'attack 10,10 9,9',
), '''\
edition = 2
dice = "4"
map = """
A.BB.CC.DDDD.
.1BB.CC.DDDD.
E............
E.FFFF....GG.
..FFFF.HH.GG.
I.FFFF.HH.GG.
I......HH....
I.JJ.....KKK.
.....LLL2KKK.
.MMM.LLL.....
.MMM.NN.OOOO.
"""

[wizard.1]
name = "Tansy"
hp = 10
max_hp = 11
strength = 14
dexterity = 9
constitution = 8

[wizard.2]
name = "Hob"
hp = 4
max_hp = 12
strength = 6
dexterity = 12

[[unit]]
kind = "cockatrice"
side = 1
at = [8, 4]
hp = 4
max_hp = 21

[[unit]]
kind = "cockatrice"
side = 1
at = [11, 10]
hp = 30
max_hp = 30

[[unit]]
kind = "wraith"
side = 2
at = [9, 10]
hp = 16
max_hp = 16

[[unit]]
kind = "mage"
side = 2
at = [7, 8]
ancestry = "human"
hp = 18
max_hp = 18
strength = 11
constitution = 16
'''),

('wo4st', 1710, ('shift', 'order'), 0.6752, (
    'move 5,1 5,3',
    'shift B east',
    'move 5,4 3,2',
    'attack 3,2 2,1',
    'move 5,3 3,1',
    'attack 3,1 2,1',
), '''\
edition = 2
dice = "1"
map = """
A2BB....1.
A.BB......
.....CCCC.
.....CCCC.
DD.E.CCCC.
DD.E.CCCCF
.....CCCCF
"""

[wizard.1]
name = "Rosamund"
hp = 7
max_hp = 12
strength = 8
dexterity = 16
constitution = 9

[wizard.2]
name = "Nettle"
hp = 12
max_hp = 12
strength = 6
dexterity = 12
constitution = 11

[[unit]]
kind = "wood-golem"
side = 1
at = [5, 4]
hp = 14
max_hp = 14

[[unit]]
kind = "minotaur"
side = 1
at = [5, 1]
hp = 4
max_hp = 15

[[unit]]
kind = "lion"
side = 2
at = [2, 3]
hp = 19
max_hp = 19
'''),

('vcsz6', 1740, ('shift', 'sight', 'power'), 0.9706, (
    'move 3,1 3,7',
    'shift H west',
    'move 2,7 3,9',
    'use 3,9 whirlwind 5,12',
    'move 11,9 12,13',
    'attack 12,13 12,14',
    'move 5,8 5,14',
    'attack 5,14 12,14 with bow',
), '''\
edition = 2
dice = "26"
map = """
..1..........
AA.BB.CCCC.DD
AA.BB.CCCC.DD
AA.BB.CCCC.DD
AA.BB........
AA.BB.EE.FFF.
.........FFF.
G........FFF.
G............
G........HHH.
G........HHH.
G.II.JJJ.HHH.
..II.JJJ.HHH.
K.II.......2.
K.II........L
K.II.MMMMMM.L
.....MMMMMM..
"""

[wizard.1]
name = "Aldous"
hp = 10
max_hp = 12
strength = 8
dexterity = 8
constitution = 11

[wizard.2]
name = "Corvina"
hp = 3
max_hp = 12
dexterity = 12
constitution = 12

[[unit]]
kind = "rogue"
side = 1
at = [5, 8]
ancestry = "human"
hp = 17
max_hp = 17
strength = 11
dexterity = 11
constitution = 12
gear = ["bow"]

[[unit]]
kind = "air-elemental"
side = 1
at = [2, 7]
hp = 36
max_hp = 37

[[unit]]
kind = "centaur"
side = 1
at = [11, 9]
hp = 18
max_hp = 18
gear = ["bow"]

[[unit]]
kind = "gnoll"
side = 2
at = [5, 12]
hp = 8
max_hp = 8
'''),
]
