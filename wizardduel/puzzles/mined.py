"""Written by `python -m tools.puzzles`. Each row has the fields of a `MinedPuzzle`."""

# fmt: off
ROWS: list[tuple[str, int, tuple[str, ...], float, tuple[str, ...], str]] = [
('2orgy', 950, ('shift',), 0.9333, (
    'shift D west',
    'move 8,2 7,6',
    'attack 7,6 6,6',
), '''\
edition = 2
dice = "1"
map = """
.AAA.BBB..
.AAA.....C
.1..DDDD.C
.EE.DDDD.C
.EE.DDDD.C
.EE..2...C
.EE.......
"""

[wizard.1]
name = "Wystan"
hp = 7
max_hp = 12
strength = 7
dexterity = 8
constitution = 9

[wizard.2]
name = "Morwen"
hp = 2
max_hp = 13
strength = 11
dexterity = 14
constitution = 15

[[unit]]
kind = "wyvern"
side = 1
at = [8, 2]
max_hp = 30

[[unit]]
kind = "rogue"
side = 2
at = [4, 6]
ancestry = "human"
max_hp = 15
strength = 12
constitution = 9

[[unit]]
kind = "grey-ooze"
side = 2
at = [9, 2]
hp = 8
max_hp = 13
'''),

('3wgtb', 960, ('shift',), 0.9314, (
    'shift A east',
    'move 1,5 1,2',
    'attack 1,2 2,1',
), '''\
edition = 2
dice = "1"
map = """
.2.......
.AAAAAA.B
.AAAAAA.B
.AAAAAA.B
.1.......
CCC..DDDD
CCC..DDDD
"""

[wizard.1]
name = "Lorcan"
max_hp = 12
strength = 13
dexterity = 8
constitution = 12

[wizard.2]
name = "Ulric"
max_hp = 11
strength = 9
dexterity = 12
constitution = 8

[[unit]]
kind = "cave-bear"
side = 1
at = [1, 5]
hp = 21
max_hp = 40

[[unit]]
kind = "mage"
side = 2
at = [1, 1]
ancestry = "elf"
max_hp = 16
strength = 9
dexterity = 9
constitution = 15
'''),

('fhhjt', 960, ('shift',), 0.95, (
    'shift A south',
    'move 7,2 3,2',
    'attack 3,2 2,1',
), '''\
edition = 2
dice = "1"
map = """
.2.......
AAA......
AAA..BBBB
AAA.1BBBB
AAA..CCCD
AAA..CCCD
........D
"""

[wizard.1]
name = "Rosamund"
max_hp = 13
strength = 12
dexterity = 4
constitution = 15

[wizard.2]
name = "Elspeth"
hp = 7
max_hp = 12
strength = 12
dexterity = 18

[[unit]]
kind = "tyrannosaur"
side = 1
at = [7, 2]
hp = 73
max_hp = 74

[[unit]]
kind = "war-horse"
side = 2
at = [3, 1]
hp = 1
max_hp = 7
'''),

('pfh3i', 990, ('shift',), 0.9704, (
    'shift D east',
    'move 4,6 6,2',
    'attack 6,2 7,2',
), '''\
edition = 2
dice = "1"
map = """
AAAA......
AAAA..2...
.....BBBBB
.CCCDD.EEE
.CCCDD.EEE
....DD.EEE
.FF.DD.EEE
.FF.DD.EEE
.FF.DD.EEE
......1...
"""

[wizard.1]
name = "Rosamund"
max_hp = 12
strength = 11
dexterity = 4

[wizard.2]
name = "Isolde"
hp = 3
max_hp = 12
dexterity = 5
constitution = 11

[[unit]]
kind = "griffon"
side = 1
at = [4, 6]
hp = 15
max_hp = 33
'''),

('2mmyn', 1000, ('shift',), 0.9919, (
    'shift J north',
    'move 3,13 8,14',
    'attack 8,14 9,15',
), '''\
edition = 2
dice = "1"
map = """
AAAAA.BB.
...1.....
CCC.DDDD.
CCC.DDDD.
EEE.DDDD.
EEE......
....FFFF.
....FFFF.
GGG......
GGG.HHHH.
GGG.HHHH.
.........
II.JJJJJ.
II.JJJJJ.
........2
"""

[wizard.1]
name = "Vesper"
hp = 8
max_hp = 13
strength = 9
constitution = 13

[wizard.2]
name = "Hob"
hp = 1
max_hp = 10
strength = 12
dexterity = 11
constitution = 5

[[unit]]
kind = "gargoyle"
side = 1
at = [3, 13]
max_hp = 22
'''),

('6wb6v', 1000, ('shift',), 0.7, (
    'shift C west',
    'move 9,6 12,3',
    'attack 12,3 13,2',
), '''\
edition = 2
dice = "1"
map = """
..............
AAAABB..CCCC2D
AAAABB..CCCC.D
E...BB..CCCC.F
E.GGBB..CCCC.F
.1...........F
..HHH........F
"""

[wizard.1]
name = "Orrin"
max_hp = 11
strength = 13
constitution = 8

[wizard.2]
name = "Kestrel"
hp = 9
max_hp = 13
strength = 11
constitution = 13

[[unit]]
kind = "griffon"
side = 1
at = [9, 6]
max_hp = 33
'''),

('ftkfk', 1000, ('shift',), 0.8823, (
    'shift H west',
    'move 14,2 15,6',
    'attack 15,6 15,7',
), '''\
edition = 2
dice = "1"
map = """
AA............BB
AA.CCCC.DDD.E.BB
AA.CCCC.DDD.E.BB
........DDD.....
FFF.GGG.DDD.HHH.
FFF.GGG.DDD.HHH.
.1............2.
"""

[wizard.1]
name = "Quill"
hp = 8
max_hp = 11
strength = 16
dexterity = 11
constitution = 7

[wizard.2]
name = "Jorund"
max_hp = 13
strength = 5
dexterity = 12
constitution = 13

[[unit]]
kind = "triceratops"
side = 1
at = [14, 2]
max_hp = 60
'''),

('g5i5a', 1000, ('shift',), 0.9237, (
    'shift D south',
    'move 6,8 2,6',
    'attack 2,6 1,6',
), '''\
edition = 2
dice = "1"
map = """
.AAA.....
.AAA1BBBB
.AAA.CCCC
.AAA.CCCC
.........
2DDDD.EEE
.DDDD.EEE
.DDDD.EEE
.DDDD.EEE
.........
"""

[wizard.1]
name = "Hob"
hp = 2
max_hp = 13
strength = 5
dexterity = 11
constitution = 15

[wizard.2]
name = "Orrin"
max_hp = 12
strength = 7
constitution = 12

[[unit]]
kind = "cave-bear"
side = 1
at = [6, 8]
max_hp = 38
'''),

('j3qun', 1000, ('shift',), 0.8837, (
    'shift E east',
    'move 2,3 5,3',
    'attack 5,3 6,3',
), '''\
edition = 2
dice = "1"
map = """
.....AA.BB
C.DD.AA.BB
C.DD.2....
C...EEEEE.
C.FFEEEEE.
C.FFEEEEE.
..1.......
"""

[wizard.1]
name = "Orrin"
hp = 5
max_hp = 11
strength = 8
dexterity = 7
constitution = 7

[wizard.2]
name = "Elspeth"
max_hp = 11
strength = 11
constitution = 6

[[unit]]
kind = "green-dragon"
side = 1
at = [2, 3]
hp = 22
max_hp = 37
'''),

('rgn7j', 1000, ('shift',), 0.9462, (
    'shift C south',
    'move 4,2 6,2',
    'attack 6,2 7,3',
), '''\
edition = 2
dice = "1"
map = """
........AA
BBB.......
BBB.CC2DDD
...1CC.DDD
EEE.CC.DDD
EEE.CC.DDD
EEE.CC.DDD
..........
"""

[wizard.1]
name = "Hob"
max_hp = 13
strength = 11
constitution = 14

[wizard.2]
name = "Fenwick"
max_hp = 12
strength = 14
constitution = 12

[[unit]]
kind = "tyrannosaur"
side = 1
at = [4, 2]
max_hp = 79

[[unit]]
kind = "wood-golem"
side = 2
at = [7, 2]
hp = 15
max_hp = 17
'''),

('tmd7k', 1000, ('shift',), 0.973, (
    'shift C north',
    'move 2,7 1,3',
    'attack 1,3 1,2',
), '''\
edition = 2
dice = "1"
map = """
.AAAA.BBB
2.....BBB
.CCCC....
.CCCC.DD.
.CCCC.DD.
.CCCC.DD.
...1.....
..EEE....
"""

[wizard.1]
name = "Jorund"
hp = 2
max_hp = 10
strength = 12
dexterity = 11
constitution = 4

[wizard.2]
name = "Elspeth"
hp = 1
max_hp = 12
strength = 13
dexterity = 15
constitution = 9

[[unit]]
kind = "owlbear"
side = 1
at = [2, 7]
max_hp = 27

[[unit]]
kind = "air-elemental"
side = 2
at = [1, 7]
max_hp = 32
'''),

('fz4kp', 1010, ('shift',), 0.707, (
    'shift E south',
    'move 6,2 7,7',
    'attack 7,7 7,8',
), '''\
edition = 2
dice = "1"
map = """
A........
..BBB.CCC
D.BBB.CCC
D.BBB.CCC
D.BBB.CCC
...EEE...
FF.EEE.GG
FF.EEE2GG
FF1EEE.GG
FF.EEE.GG
FF.....GG
"""

[wizard.1]
name = "Corvina"
hp = 2
max_hp = 12
strength = 11
dexterity = 14

[wizard.2]
name = "Dunstan"
hp = 10
max_hp = 11
strength = 11
dexterity = 12
constitution = 6

[[unit]]
kind = "griffon"
side = 1
at = [6, 2]
hp = 25
max_hp = 31
'''),

('nywqi', 1010, ('shift',), 0.9462, (
    'shift E south',
    'move 3,4 6,4',
    'attack 6,4 7,4',
), '''\
edition = 2
dice = "1"
map = """
AA.BBCCC.
..1BBCCC.
DD...CCC.
DD.EEE2FF
DD.EEE.FF
...EEE.FF
.G.EEE.FF
.G.EEE.FF
.........
"""

[wizard.1]
name = "Perpetua"
hp = 8
max_hp = 12
strength = 17
dexterity = 5
constitution = 11

[wizard.2]
name = "Sorrel"
max_hp = 12
strength = 9
dexterity = 12

[[unit]]
kind = "tyrannosaur"
side = 1
at = [3, 4]
max_hp = 88
'''),

('dbnsl', 1020, ('shift',), 0.9493, (
    'shift F north',
    'move 4,4 9,5',
    'attack 9,5 10,5',
), '''\
edition = 2
dice = "1"
map = """
A.BBB.CC.DD
..BBB.CC.DD
E.BBB......
E1....FFF.G
..HHH.FFF2G
I.HHH......
I.HHH.JJJJJ
I.HHH.JJJJJ
"""

[wizard.1]
name = "Perpetua"
max_hp = 12
strength = 9
dexterity = 9
constitution = 9

[wizard.2]
name = "Fenwick"
max_hp = 10
strength = 13
constitution = 5

[[unit]]
kind = "tyrannosaur"
side = 1
at = [4, 4]
max_hp = 96
'''),

('fhgi4', 1020, ('shift',), 0.7371, (
    'shift H south',
    'move 7,5 9,3',
    'attack 9,3 9,2',
), '''\
edition = 2
dice = "1"
map = """
A.BBB.CC.D
........2D
EEE......D
EEE.FFFF..
EEE.GG.HH.
EEE.GG.HH.
.1........
..........
"""

[wizard.1]
name = "Dunstan"
max_hp = 12
strength = 6
dexterity = 12
constitution = 12

[wizard.2]
name = "Hob"
max_hp = 10
strength = 12
dexterity = 7
constitution = 5

[[unit]]
kind = "giant-scorpion"
side = 1
at = [7, 5]
hp = 20
max_hp = 27
'''),

('nccht', 1020, ('shift',), 0.9062, (
    'shift D west',
    'move 8,3 6,5',
    'attack 6,5 6,6',
), '''\
edition = 2
dice = "1"
map = """
.AAA.BB.C
.AAA.BB.C
....1....
.DDDDD...
.DDDDD.EE
.....2.EE
F.GGGG.EE
F.GGGG.EE
"""

[wizard.1]
name = "Tansy"
hp = 9
max_hp = 12
strength = 8
dexterity = 12

[wizard.2]
name = "Fenwick"
hp = 5
max_hp = 8
strength = 11
dexterity = 11
constitution = 9

[[unit]]
kind = "minotaur"
side = 1
at = [8, 3]
hp = 11
max_hp = 22

[[unit]]
kind = "wraith"
side = 2
at = [7, 5]
max_hp = 19
'''),

('cptnl', 1030, ('shift',), 0.8434, (
    'shift G west',
    'move 8,11 7,12',
    'attack 7,12 8,13',
), '''\
edition = 2
dice = "1"
map = """
..........
.AA..1BBB.
.AACC.BBB.
.AACC.BBB.
.AACC.BBB.
.AACC.BBB.
.AACC.....
...CC.DDDD
E.FFF.DDDD
E.........
E.GGGGG.HH
..GGGGG.HH
I.GGGGG2..
I.........
"""

[wizard.1]
name = "Kestrel"
hp = 9
max_hp = 12
strength = 11
dexterity = 12

[wizard.2]
name = "Tansy"
hp = 5
max_hp = 12
dexterity = 16
constitution = 11

[[unit]]
kind = "black-pudding"
side = 1
at = [8, 11]
hp = 20
max_hp = 36

[[unit]]
kind = "wight"
side = 2
at = [8, 12]
max_hp = 11
'''),

('h7qqx', 1030, ('shift',), 0.9936, (
    'shift F north',
    'move 3,6 7,5',
    'attack 7,5 8,6',
), '''\
edition = 2
dice = "1"
map = """
...AAAAA..
BB1AAAAA.C
........DD
E.FFFFFFDD
E.FFFFFF..
.......2.G
HHH.IIII.G
"""

[wizard.1]
name = "Wystan"
max_hp = 11
strength = 7
dexterity = 7
constitution = 7

[wizard.2]
name = "Yarrow"
hp = 5
max_hp = 11
strength = 13
dexterity = 7
constitution = 6

[[unit]]
kind = "bone-golem"
side = 1
at = [3, 6]
hp = 23
max_hp = 26

[[unit]]
kind = "rogue"
side = 2
at = [6, 6]
ancestry = "halfling"
max_hp = 17
strength = 11
dexterity = 12
constitution = 15
'''),

('mah5u', 1030, ('shift',), 0.8038, (
    'shift F east',
    'move 5,5 3,9',
    'attack 3,9 2,10',
), '''\
edition = 2
dice = "1"
map = """
.....AAAA
BBBB...1.
BBBB.....
BBBB.CC.D
BBBB.CC.D
........D
E.FFFFF.D
E.FFFFF.D
E.FFFFF.D
.2.......
"""

[wizard.1]
name = "Nettle"
hp = 11
max_hp = 13
dexterity = 9
constitution = 13

[wizard.2]
name = "Isolde"
max_hp = 12
strength = 12
dexterity = 8

[[unit]]
kind = "owlbear"
side = 1
at = [5, 5]
max_hp = 27
'''),

('7a6qr', 1040, ('shift',), 0.8911, (
    'shift E south',
    'move 2,2 8,2',
    'attack 8,2 9,3',
), '''\
edition = 2
dice = "1"
map = """
.AA..BBBCC
..........
.DDDD.EE2F
.DDDD.EE.F
GG....EE.F
GG.HH.EE.F
GG.HH.....
GG.HH.IIII
GG.HH.IIII
...HH.IIII
.....1....
"""

[wizard.1]
name = "Lorcan"
max_hp = 12
strength = 11
dexterity = 14
constitution = 9

[wizard.2]
name = "Yarrow"
max_hp = 12
strength = 12
dexterity = 14
constitution = 9

[[unit]]
kind = "triceratops"
side = 1
at = [2, 2]
hp = 37
max_hp = 41
'''),

('eini5', 1050, ('shift',), 0.836, (
    'move 16,2 13,5',
    'shift D north',
    'attack 3,6 4,5',
), '''\
edition = 2
dice = "1"
map = """
AA....BB.CCCCC...
......BB.......1.
.DD.E.BB.FFF.GG.H
.DD.E.BB.FFF.GG.H
.DD2.........GG.H
....II.JJJJJ.GG.H
KKK.II.JJJJJ.GG.H
"""

[wizard.1]
name = "Nettle"
max_hp = 13
strength = 11
dexterity = 9
constitution = 13

[wizard.2]
name = "Vesper"
max_hp = 11
strength = 6
dexterity = 13
constitution = 6

[[unit]]
kind = "cyclops"
side = 1
at = [3, 6]
max_hp = 61

[[unit]]
kind = "spitting-cobra"
side = 2
at = [4, 6]
max_hp = 4
'''),

('ni2uh', 1050, ('spell',), 0.7918, (
    'cast 3,8 crumble 4,2',
    'move 3,5 6,2',
    'attack 6,2 7,1',
), '''\
edition = 2
dice = "1"
map = """
......2..
.AABBB.CC
.AABBB.CC
.AABBB...
DD.BBB.EE
DD.BBB.EE
DD.......
..1FF.GGG
......GGG
"""

[wizard.1]
name = "Vesper"
hp = 7
max_hp = 11
strength = 6
dexterity = 7
constitution = 8
spells = ["crumble"]

[wizard.2]
name = "Yarrow"
hp = 6
max_hp = 12
dexterity = 3

[[unit]]
kind = "black-bear"
side = 1
at = [3, 5]
max_hp = 17
'''),

('stcof', 1050, ('shift',), 0.765, (
    'shift G east',
    'move 5,5 5,10',
    'attack 5,10 4,11',
), '''\
edition = 2
dice = "1"
map = """
.AAA.BBBBB
.....1....
.CCC......
.CCC.DD.EE
.CCC.DD...
.........F
....GGG..F
.HH.GGG..F
.HH.GGG..F
.HH.GGG..F
.HH2......
"""

[wizard.1]
name = "Perpetua"
hp = 7
max_hp = 13
strength = 7
dexterity = 11
constitution = 13

[wizard.2]
name = "Fenwick"
hp = 2
max_hp = 11
strength = 16
dexterity = 9
constitution = 8

[[unit]]
kind = "basilisk"
side = 1
at = [5, 5]
hp = 37
max_hp = 38

[[unit]]
kind = "rogue"
side = 2
at = [4, 7]
level = 4
ancestry = "human"
max_hp = 26
strength = 8
dexterity = 6
constitution = 12
'''),

('tmk6q', 1050, ('shift',), 0.7826, (
    'shift G south',
    'move 3,8 7,10',
    'attack 7,10 8,11',
), '''\
edition = 2
dice = "1"
map = """
AA........
AA.BB1CCCC
AA.BB.CCCC
AA.BB.CCCC
AA.BB.CCCC
AA.BB.CCCC
...BB.....
......DDDD
E.FFF.DDDD
E.........
E.GGGGG2HH
I.GGGGG.HH
I.GGGGG.HH
I.........
"""

[wizard.1]
name = "Lorcan"
max_hp = 12
strength = 11
dexterity = 6
constitution = 11

[wizard.2]
name = "Quill"
max_hp = 13
dexterity = 12
constitution = 14

[[unit]]
kind = "green-dragon"
side = 1
at = [3, 8]
hp = 12
max_hp = 34
'''),

('upebw', 1050, ('shift',), 0.9462, (
    'shift E east',
    'move 2,2 3,7',
    'attack 3,7 2,8',
), '''\
edition = 2
dice = "1"
map = """
A..BBBBC..D
A..BBBBC..D
A..BBBBC..D
A......C..D
..EEEE...1.
F.EEEE.GG.H
F.EEEE.GG.H
.2........H
II.JJJJJJ.H
"""

[wizard.1]
name = "Lorcan"
hp = 9
max_hp = 11
strength = 11
dexterity = 12
constitution = 7

[wizard.2]
name = "Orrin"
max_hp = 12
strength = 5
dexterity = 12
constitution = 11

[[unit]]
kind = "tyrannosaur"
side = 1
at = [2, 2]
max_hp = 89

[[unit]]
kind = "lizardfolk"
side = 2
at = [2, 5]
max_hp = 13
'''),

('vn7xj', 1050, ('shift',), 0.9684, (
    'move 1,6 1,5',
    'shift A north',
    'move 3,3 7,5',
    'attack 7,5 7,6',
), '''\
edition = 2
dice = "1"
map = """
............
......AAAAA.
......AAAAA.
......AAAAA.
......AAAAA.
1BB.CC2DDDD.
.BB.CC......
"""

[wizard.1]
name = "Hob"
hp = 9
max_hp = 12
strength = 11
dexterity = 9
constitution = 12

[wizard.2]
name = "Dunstan"
hp = 5
max_hp = 13
strength = 5
dexterity = 5
constitution = 13

[[unit]]
kind = "bone-golem"
side = 1
at = [3, 3]
max_hp = 45
conditions = ["stone-skinned"]
'''),

('nlf3o', 1070, ('shift',), 0.8038, (
    'shift H north',
    'move 14,4 9,5',
    'attack 9,5 8,6',
), '''\
edition = 2
dice = "1"
map = """
AAAA.BBB.CCCC.D
.1.......CCCC.D
E.FF..........D
E.FF.GG.HHHHH.D
E.FF.GG.HHHHH.D
E.FF.GG2.......
............II.
"""

[wizard.1]
name = "Kestrel"
hp = 7
max_hp = 12
dexterity = 13
constitution = 12

[wizard.2]
name = "Perpetua"
max_hp = 12
strength = 11
dexterity = 8
constitution = 11

[[unit]]
kind = "owlbear"
side = 1
at = [14, 4]
hp = 26
max_hp = 29
'''),

('zvtgn', 1070, ('shift',), 0.8951, (
    'shift D south',
    'attack 14,1 15,1',
    'move 17,2 16,2',
    'attack 16,2 15,1',
), '''\
edition = 2
dice = "1"
map = """
..............2..
A.BB..CCCCCCDDDD.
A.BB..CCCCCCDDDD.
A1..........DDDD.
..EEEE...........
F.EEEE.GGGG.HHHH.
F......GGGG.HHHH.
"""

[wizard.1]
name = "Perpetua"
max_hp = 12
strength = 11
dexterity = 13
constitution = 11

[wizard.2]
name = "Lorcan"
hp = 4
max_hp = 14
strength = 12
dexterity = 13
constitution = 17

[[unit]]
kind = "mage"
side = 1
at = [14, 1]
ancestry = "dwarf"
hp = 5
max_hp = 13
strength = 12
dexterity = 6
constitution = 9
gear = ["staff"]

[[unit]]
kind = "panther"
side = 1
at = [17, 2]
max_hp = 13

[[unit]]
kind = "grey-ooze"
side = 2
at = [16, 1]
hp = 15
max_hp = 19
'''),

('w2qwn', 1080, ('shift',), 0.9257, (
    'move 8,4 6,2',
    'shift G west',
    'move 5,7 5,12',
    'attack 5,12 5,13',
), '''\
edition = 2
dice = "1"
map = """
AAABB....
AAABB.CCC
......CCC
D......1.
D...EEEEE
D...EEEEE
D.......F
.GGGG.HHF
.GGGG.HHF
.GGGG.HH.
.GGGG.HH.
.GGGG.HH.
....2....
"""

[wizard.1]
name = "Bramble"
max_hp = 12
dexterity = 9
constitution = 9

[wizard.2]
name = "Lorcan"
hp = 3
max_hp = 13
strength = 11
dexterity = 13
constitution = 15

[[unit]]
kind = "owlbear"
side = 1
at = [5, 7]
max_hp = 21
'''),

('bnrlr', 1100, ('spell',), 0.893, (
    'cast 3,5 switcheroo 3,2',
    'move 3,5 6,8',
    'attack 6,8 7,8',
), '''\
edition = 2
dice = "1"
map = """
.......AA
.........
BB.CCCC.D
BB.CCCC.D
EE1......
EE....FF.
...GG.FF.
.HHHH.2..
.HHHH.II.
"""

[wizard.1]
name = "Isolde"
hp = 11
max_hp = 13
strength = 13
dexterity = 8
constitution = 14
spells = ["switcheroo"]

[wizard.2]
name = "Nettle"
hp = 5
max_hp = 12
strength = 11
dexterity = 14
constitution = 12

[[unit]]
kind = "black-pudding"
side = 1
at = [3, 2]
hp = 38
max_hp = 43
'''),

('psghj', 1100, ('spell',), 0.9026, (
    'cast 2,4 crumble 13,1',
    'move 13,6 14,4',
    'attack 14,4 15,3',
), '''\
edition = 2
dice = "1"
map = """
AAA.BBB.CCC.DD.E
AAA.BBB.....DD..
AAA.BBB.FFF.DD2.
.1......FFF.DD..
.....GG.........
HHHH.GG.I.......
HHHH.GG.I.JJJJ..
HHHH......KKK...
"""

[wizard.1]
name = "Isolde"
max_hp = 12
strength = 12
dexterity = 6
constitution = 12
spells = ["crumble"]

[wizard.2]
name = "Corvina"
max_hp = 11
dexterity = 9
constitution = 8

[[unit]]
kind = "cyclops"
side = 1
at = [13, 6]
hp = 63
max_hp = 67

[[unit]]
kind = "rogue"
side = 2
at = [14, 6]
ancestry = "dwarf"
max_hp = 16
strength = 6
dexterity = 14
constitution = 13

[[unit]]
kind = "griffon"
side = 2
at = [15, 5]
max_hp = 25
'''),

('3slmn', 1110, ('shift',), 0.9835, (
    'move 7,4 8,2',
    'shift D east',
    'move 3,6 4,3',
    'attack 4,3 3,2',
), '''\
edition = 2
dice = "1"
map = """
.AAA.BB.C
..2DDD...
.E.DDD.FF
.E.DDD1FF
.E.DDD.FF
.......FF
GG.......
"""

[wizard.1]
name = "Corvina"
hp = 6
max_hp = 13
strength = 17
constitution = 13

[wizard.2]
name = "Orrin"
hp = 5
max_hp = 12
strength = 14
dexterity = 12
constitution = 12

[[unit]]
kind = "bone-golem"
side = 1
at = [3, 6]
max_hp = 27

[[unit]]
kind = "orc"
side = 2
at = [2, 2]
hp = 14
max_hp = 15

[[unit]]
kind = "medusa"
side = 2
at = [3, 4]
max_hp = 14
'''),

('k2vpi', 1110, ('shift',), 0.7228, (
    'move 10,2 5,3',
    'shift L east',
    'move 2,10 3,14',
    'attack 3,14 2,15',
), '''\
edition = 2
dice = "1"
map = """
AA.BBBBBB.C
AA.BBBBBB1.
..........D
EEEE.FFFF.D
EEEE.......
.....GG.HHH
IIII.GG.HHH
IIII.GG....
IIII.GGJJJJ
.......JJJJ
K......JJJJ
K.LLLLL....
K.LLLLL.MMM
K.LLLLL.MMM
.2LLLLL....
"""

[wizard.1]
name = "Perpetua"
max_hp = 11
dexterity = 12
constitution = 7

[wizard.2]
name = "Kestrel"
max_hp = 13
strength = 12
constitution = 15

[[unit]]
kind = "owlbear"
side = 1
at = [2, 10]
max_hp = 18

[[unit]]
kind = "medusa"
side = 2
at = [2, 13]
max_hp = 16
'''),

('qxn7v', 1110, ('shift',), 0.9516, (
    'move 8,2 9,1',
    'shift A east',
    'move 7,3 3,1',
    'attack 3,1 2,1',
), '''\
edition = 2
dice = "1"
map = """
.2.AAAA...
BB.AAAA1..
BB......CC
BB......CC
BB.DDDD.CC
BB.DDDD.CC
BB.EEE..CC
"""

[wizard.1]
name = "Yarrow"
hp = 7
max_hp = 13
dexterity = 9
constitution = 14

[wizard.2]
name = "Elspeth"
hp = 3
max_hp = 12
strength = 13
dexterity = 9
constitution = 12

[[unit]]
kind = "lion"
side = 1
at = [7, 3]
max_hp = 29

[[unit]]
kind = "rogue"
side = 2
at = [3, 2]
ancestry = "halfling"
hp = 9
max_hp = 12
'''),

('ngrek', 1120, ('shift',), 0.9214, (
    'move 3,3 3,2',
    'shift B north',
    'move 6,1 6,7',
    'attack 6,7 7,8',
), '''\
edition = 2
dice = "1"
map = """
..........
AA....BB.C
AA1DD.BB.C
AA.DD.BB.E
...DD.BB.E
FF.DD.BB.E
FF.DD.BB.E
...DD.2...
.GGGHHHH..
"""

[wizard.1]
name = "Isolde"
hp = 11
max_hp = 12
strength = 12
dexterity = 7

[wizard.2]
name = "Elspeth"
hp = 5
max_hp = 11
strength = 11
dexterity = 7
constitution = 7
conditions = ["stone-skinned"]

[[unit]]
kind = "chimera"
side = 1
at = [6, 1]
hp = 41
max_hp = 48
'''),

('5enzr', 1130, ('shift',), 0.7331, (
    'move 4,6 2,8',
    'shift H north',
    'move 8,2 9,7',
    'attack 9,7 10,8',
), '''\
edition = 2
dice = "1"
map = """
........AAAAA.BB
CCC.DDD.AAAAA...
CCC.DDD.EE.FFF.G
CCC.DDD.EE.FFF.G
CCC.DDD........G
CCC1DDD..HHHHHHG
CCC.DDD..HHHHHHG
.........2......
"""

[wizard.1]
name = "Griselda"
max_hp = 10
strength = 11
constitution = 3

[wizard.2]
name = "Aldous"
hp = 6
max_hp = 13
strength = 5
dexterity = 13
constitution = 14

[[unit]]
kind = "unicorn"
side = 1
at = [8, 2]
max_hp = 22

[[unit]]
kind = "werewolf"
side = 2
at = [6, 8]
max_hp = 15
'''),

('6sixe', 1130, ('shift',), 0.9023, (
    'move 12,6 11,5',
    'shift C east',
    'move 2,4 4,1',
    'attack 4,1 5,1',
), '''\
edition = 2
dice = "1"
map = """
....2.AAAAA..
B.CCC.AAAAA.D
B.CCC.AAAAA.D
B.CCC........
B............
B.EEEEEE.FF1.
B.EEEEEE.....
"""

[wizard.1]
name = "Dunstan"
hp = 11
max_hp = 13
strength = 9
dexterity = 16
constitution = 14

[wizard.2]
name = "Yarrow"
hp = 3
max_hp = 13
strength = 11
dexterity = 14
constitution = 13

[[unit]]
kind = "gargoyle"
side = 1
at = [2, 4]
max_hp = 9

[[unit]]
kind = "basilisk"
side = 2
at = [2, 2]
max_hp = 34
'''),

('khl5i', 1130, ('shift', 'sight', 'power'), 0.9995, (
    'shift A west',
    'move 7,1 3,2',
    'use 3,2 poison-breath 3,7',
), '''\
edition = 2
dice = "1"
map = """
.......1.
.AABBBB..
.AABBBB..
.AABBBB..
.AABBBB..
.AABBBB..
..2......
..CCCCCC.
"""

[wizard.1]
name = "Fenwick"
max_hp = 12
strength = 14
dexterity = 9
constitution = 11

[wizard.2]
name = "Jorund"
hp = 3
max_hp = 12
strength = 12
dexterity = 17

[[unit]]
kind = "green-dragon"
side = 1
at = [7, 1]
max_hp = 25
'''),

('qjgis', 1130, ('shift',), 0.7101, (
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

('4gedk', 1140, ('shift', 'sight', 'spell'), 1.0, (
    'shift G north',
    'move 6,11 1,10',
    'cast 1,10 magic-missile 1,2',
), '''\
edition = 2
dice = "1"
map = """
.AA.BBB.C
2........
.DDDDEEEE
.DDDDEEEE
.DDDD.FFF
......FFF
.GGGG.FFF
.GGGG.FFF
.GGGG.FFF
.GGGG1...
.........
"""

[wizard.1]
name = "Tansy"
hp = 8
max_hp = 12
strength = 5
dexterity = 9
constitution = 9

[wizard.2]
name = "Griselda"
hp = 2
max_hp = 12
dexterity = 15
constitution = 12

[[unit]]
kind = "mage"
side = 1
at = [6, 11]
ancestry = "halfling"
hp = 4
max_hp = 9
dexterity = 6
constitution = 6
spells = ["magic-missile"]

[[unit]]
kind = "gelatinous-cube"
side = 2
at = [5, 11]
max_hp = 17
'''),

('5kcya', 1140, ('shift',), 0.9993, (
    'move 11,5 9,1',
    'shift B north',
    'move 2,9 4,6',
    'attack 4,6 5,6',
), '''\
edition = 2
dice = "1"
map = """
............
A.BB.CC....D
A.BB.CC.EE.D
A.BB.CC.EE.D
..BB.CC.EE1D
F.BB2CC.EE.D
F.GGG...EE..
F.GGG.HHH.II
F.....HHH...
......HHH.JJ
"""

[wizard.1]
name = "Dunstan"
max_hp = 12
strength = 9
dexterity = 12
constitution = 12

[wizard.2]
name = "Vesper"
hp = 2
max_hp = 12
strength = 11
dexterity = 9
constitution = 9

[[unit]]
kind = "bone-golem"
side = 1
at = [2, 9]
hp = 28
max_hp = 34

[[unit]]
kind = "giant-crab"
side = 2
at = [5, 1]
max_hp = 9
'''),

('62hoo', 1150, ('shift',), 0.6833, (
    'move 11,2 8,2',
    'shift G north',
    'move 6,13 3,12',
    'attack 3,12 2,12',
), '''\
edition = 2
dice = "1"
map = """
.AAA.BBBBBB.
.AAA......1.
.AAA........
.AAA.CC.DD.E
.AAA.CC.DD.E
.AAA.CC.DD.E
........DD.E
.FF.GGG.DD.E
....GGG.....
HHH.GGG.III.
HHH.GGG.III.
.2..GGG.III.
JJJ.........
JJJ.K.LLLLL.
"""

[wizard.1]
name = "Kestrel"
max_hp = 14
constitution = 18

[wizard.2]
name = "Morwen"
max_hp = 12
strength = 11
dexterity = 17
constitution = 11

[[unit]]
kind = "sabre-toothed-tiger"
side = 1
at = [6, 13]
hp = 21
max_hp = 33

[[unit]]
kind = "basilisk"
side = 2
at = [4, 13]
max_hp = 29
'''),

('72zv7', 1150, ('shift', 'power'), 1.0, (
    'shift C south',
    'move 7,4 5,3',
    'use 5,3 feat 4,2',
), '''\
edition = 2
dice = "1"
map = """
.AA.BBBBBB.
...2.......
.CCCC.DDDD.
.CCCC......
.........EE
.FFFF.GG.EE
.FFFF1GG.EE
......GG.EE
"""

[wizard.1]
name = "Isolde"
max_hp = 12
strength = 9
dexterity = 11
constitution = 11

[wizard.2]
name = "Aldous"
hp = 2
max_hp = 13
strength = 16
dexterity = 15
constitution = 15

[[unit]]
kind = "fighter"
side = 1
at = [7, 4]
level = 5
ancestry = "elf"
hp = 9
max_hp = 45
strength = 6
dexterity = 13
constitution = 9

[[unit]]
kind = "tyrannosaur"
side = 2
at = [6, 2]
max_hp = 84

[[unit]]
kind = "hill-giant"
side = 2
at = [10, 4]
hp = 25
max_hp = 26
'''),

('d4kjm', 1150, ('shift',), 0.9446, (
    'move 11,9 9,7',
    'shift B south',
    'move 6,5 3,2',
    'attack 3,2 2,2',
), '''\
edition = 2
dice = "1"
map = """
............
A2BBB.CCCC.D
A.BBB.CCCC.D
..BBB.CCCC.D
E.BBB.CCCC..
E.BBB.CCCC.F
E..........F
E.G.HH.III.F
E.G.HH.III1.
....HH.III.J
"""

[wizard.1]
name = "Isolde"
max_hp = 11
strength = 12
dexterity = 14
constitution = 8

[wizard.2]
name = "Elspeth"
hp = 2
max_hp = 12
strength = 3
dexterity = 7
constitution = 9

[[unit]]
kind = "giant-scorpion"
side = 1
at = [6, 5]
max_hp = 15
'''),

('eeruw', 1150, ('shift', 'sight', 'power'), 0.9991, (
    'shift C north',
    'move 10,7 8,4',
    'use 8,4 tail-spikes 2,4',
), '''\
edition = 2
dice = "1"
map = """
AA......BB.
AA..CCC.BB.
AA..CCC.BB.
.2..CCC.BB.
DDDDD1E.BB.
DDDDD.E.BB.
...........
"""

[wizard.1]
name = "Isolde"
hp = 5
max_hp = 12
strength = 8
dexterity = 14
constitution = 9

[wizard.2]
name = "Fenwick"
hp = 4
max_hp = 12
strength = 13
dexterity = 9
constitution = 9

[[unit]]
kind = "manticore"
side = 1
at = [10, 7]
hp = 19
max_hp = 27

[[unit]]
kind = "blink-dog"
side = 2
at = [3, 4]
hp = 22
max_hp = 28
'''),

('jyfkr', 1150, ('shift',), 0.9, (
    'move 3,9 4,8',
    'shift D east',
    'move 3,8 4,3',
    'attack 4,3 5,2',
), '''\
edition = 2
dice = "1"
map = """
AAAAA.BB.
CCC.2....
CCC.DDDD.
....DDDD.
....DDDD.
EEE......
EEE.FFFF.
....FFFF.
..1......
GG..HHHH.
"""

[wizard.1]
name = "Elspeth"
max_hp = 11
strength = 8
dexterity = 5
constitution = 7

[wizard.2]
name = "Quill"
hp = 4
max_hp = 13
strength = 5
dexterity = 15
constitution = 15

[[unit]]
kind = "triceratops"
side = 1
at = [3, 8]
hp = 45
max_hp = 55

[[unit]]
kind = "mage"
side = 2
at = [4, 2]
ancestry = "elf"
max_hp = 14
'''),

('wyeuk', 1150, ('shift',), 0.7017, (
    'move 2,2 5,5',
    'shift F north',
    'move 8,10 4,10',
    'attack 4,10 3,10',
), '''\
edition = 2
dice = "1"
map = """
..AAABBB.
.1AAABBB.
C....BBB.
C.DD.BBB.
C.DD.BBB.
C.DD.BBB.
C........
..EEE.FF.
..EEE.FF.
G.2......
G.HHHH.II
"""

[wizard.1]
name = "Corvina"
max_hp = 13
strength = 16
dexterity = 6
constitution = 13

[wizard.2]
name = "Aldous"
max_hp = 11
strength = 9
dexterity = 9
constitution = 6

[[unit]]
kind = "bone-golem"
side = 1
at = [8, 10]
hp = 28
max_hp = 37

[[unit]]
kind = "wood-golem"
side = 2
at = [7, 10]
hp = 12
max_hp = 17

[[unit]]
kind = "wood-golem"
side = 2
at = [2, 9]
max_hp = 14
'''),

('cxdt5', 1160, ('shift', 'sight', 'spell'), 0.9625, (
    'shift B east',
    'move 6,10 5,5',
    'cast 5,5 flame-fan 5,1',
), '''\
edition = 2
dice = "1"
map = """
....2....
.AA.BBBB.
.AA.BBBB.
....BBBB.
CCCCBBBB.
CCCCBBBB.
.....1...
.DDDD..EE
.DDDD..EE
.DDDD..EE
.DDDD..EE
"""

[wizard.1]
name = "Sorrel"
hp = 8
max_hp = 13
strength = 8
dexterity = 16
constitution = 13

[wizard.2]
name = "Kestrel"
hp = 2
max_hp = 12
strength = 5
dexterity = 15
constitution = 9

[[unit]]
kind = "mage"
side = 1
at = [6, 10]
ancestry = "human"
max_hp = 18
strength = 16
dexterity = 13
constitution = 15
spells = ["flame-fan", "flame-fan"]
'''),

('e4hcm', 1160, ('shift', 'sight', 'power'), 0.7615, (
    'shift B east',
    'move 3,1 6,2',
    'use 6,2 fire-breath 6,8',
), '''\
edition = 2
dice = "2"
map = """
...1.....
..AAABB.C
..AAABB.C
..AAABB.C
..AAABB.C
..AAABB.C
..AAABB.C
.....2...
.DD......
"""

[wizard.1]
name = "Sorrel"
hp = 9
max_hp = 13
strength = 13
constitution = 14

[wizard.2]
name = "Ulric"
max_hp = 12
strength = 7
dexterity = 12
constitution = 9

[[unit]]
kind = "red-dragon"
side = 1
at = [3, 1]
max_hp = 39
'''),

('e6jrx', 1160, ('shift',), 0.969, (
    'move 2,1 2,3',
    'shift H east',
    'move 6,9 6,12',
    'attack 6,12 6,13',
), '''\
edition = 2
dice = "1"
map = """
.1.......
A.BBBBB.C
A.BBBBB.C
........C
DD.EEEE.C
DD.EEEE.C
DD.......
......FF.
GG.......
GG...HHH.
GG...HHH.
.IIIIHHH.
.IIII2...
.IIII.JJJ
"""

[wizard.1]
name = "Griselda"
max_hp = 12
strength = 12
constitution = 9

[wizard.2]
name = "Rosamund"
hp = 10
max_hp = 12
strength = 9
dexterity = 7
constitution = 12

[[unit]]
kind = "red-dragon"
side = 1
at = [6, 9]
max_hp = 37
'''),

('hmusa', 1160, ('spell',), 0.8285, (
    'move 1,7 1,4',
    'cast 1,4 crumble 13,3',
    'move 13,8 13,3',
    'attack 13,3 14,2',
), '''\
edition = 2
dice = "1"
map = """
.AA.BB.CCCC.DDD
.AA.BB.......2.
............EEE
....FF..GGG.EEE
.HHHFF..GGG.EEE
.HHHFF..GGG.EEE
1HHHFF.......II
.HHHFF..JJJJ.II
.HHH....JJJJ...
"""

[wizard.1]
name = "Griselda"
hp = 9
max_hp = 12
strength = 13
constitution = 12
spells = ["crumble"]

[wizard.2]
name = "Ulric"
max_hp = 12
strength = 9
dexterity = 18
constitution = 9

[[unit]]
kind = "cyclops"
side = 1
at = [13, 8]
max_hp = 52
'''),

('kia2n', 1160, ('shift',), 0.9633, (
    'move 12,2 9,5',
    'shift F north',
    'move 7,6 3,8',
    'attack 3,8 3,9',
), '''\
edition = 2
dice = "1"
map = """
.....AA.BBBBB
.CCC.......1.
.CCC.DDDD.EEE
.CCC.DDDD.EEE
..........EEE
.FFFFF.GG....
.FFFFF.GG.HH.
...III.GG.HH.
JJ2III.GG.HH.
JJ.III.GG.HH.
"""

[wizard.1]
name = "Yarrow"
max_hp = 13
strength = 6
dexterity = 9
constitution = 15

[wizard.2]
name = "Nettle"
max_hp = 11
strength = 11
dexterity = 8
constitution = 8

[[unit]]
kind = "red-dragon"
side = 1
at = [7, 6]
max_hp = 38
'''),

('l4473', 1160, ('shift',), 0.9237, (
    'move 8,8 6,6',
    'shift A east',
    'move 2,6 3,1',
    'attack 3,1 4,1',
), '''\
edition = 2
dice = "1"
map = """
...2.....
.AAA.BB.C
.AAA.BB.C
.AAA.BB.C
.AAA.BB..
........D
EEE.FFF.D
EEE.FFF1.
....FFF.G
"""

[wizard.1]
name = "Griselda"
hp = 10
max_hp = 12
dexterity = 5
constitution = 9

[wizard.2]
name = "Yarrow"
max_hp = 12
strength = 8
dexterity = 5
constitution = 11

[[unit]]
kind = "cave-bear"
side = 1
at = [2, 6]
max_hp = 42
'''),

('r6kym', 1160, ('shift',), 0.975, (
    'move 3,1 6,3',
    'shift I north',
    'move 8,14 4,13',
    'attack 4,13 3,14',
), '''\
edition = 2
dice = "1"
map = """
..1.AAAAA.
....AAAAA.
.BB.......
.BB.......
.CCCC.DDD.
.CCCC.DDD.
ECCCC.....
......FF.G
H.III.FF.G
H.III.FF.G
H.III.FF..
H.III.FF.J
..III.FF.J
K.2.......
K.LLLL.MMM
"""

[wizard.1]
name = "Kestrel"
max_hp = 11
strength = 13
dexterity = 5
constitution = 7

[wizard.2]
name = "Corvina"
hp = 4
max_hp = 12
strength = 13
constitution = 12

[[unit]]
kind = "treant"
side = 1
at = [8, 14]
hp = 26
max_hp = 30

[[unit]]
kind = "centaur"
side = 2
at = [4, 14]
hp = 5
max_hp = 16
gear = ["bow"]
'''),

('rnrke', 1160, ('shift',), 0.8189, (
    'move 1,5 1,6',
    'shift F south',
    'move 14,5 10,3',
    'attack 10,3 9,2',
), '''\
edition = 2
dice = "1"
map = """
.AAAAAA.BB.CC.D
........2..CC.D
.EEEEE.FFF.CC.D
.EEEEE.FFF.CC.D
1EEEEE.FFF.....
...........GGG.
.....HHHHH.GGG.
"""

[wizard.1]
name = "Griselda"
hp = 7
max_hp = 11
strength = 12
dexterity = 8
constitution = 8

[wizard.2]
name = "Wystan"
max_hp = 11
strength = 13
dexterity = 9
constitution = 7

[[unit]]
kind = "owlbear"
side = 1
at = [14, 5]
max_hp = 26

[[unit]]
kind = "gargoyle"
side = 2
at = [11, 6]
hp = 20
max_hp = 22
conditions = ["stone-skinned"]
'''),

('tilvy', 1160, ('shift',), 0.9002, (
    'shift A east',
    'move 2,1 2,3',
    'attack 2,3 1,4',
    'move 4,1 1,3',
    'attack 1,3 1,4',
), '''\
edition = 2
dice = "4"
map = """
.......1.
.AAAAA..B
.AAAAA..B
2AAAAA..B
.AAAAA..B
....CCCCC
.DD.CCCCC
"""

[wizard.1]
name = "Bramble"
max_hp = 12
strength = 14
dexterity = 11
constitution = 11

[wizard.2]
name = "Perpetua"
max_hp = 13
strength = 14
dexterity = 13
constitution = 15

[[unit]]
kind = "green-dragon"
side = 1
at = [2, 1]
max_hp = 34

[[unit]]
kind = "iron-statue"
side = 1
at = [4, 1]
hp = 8
max_hp = 11

[[unit]]
kind = "ghost"
side = 2
at = [1, 1]
hp = 24
max_hp = 28
'''),

('tyhlw', 1160, ('shift',), 0.9657, (
    'move 6,14 5,11',
    'shift A east',
    'move 5,7 6,4',
    'attack 6,4 5,3',
), '''\
edition = 2
dice = "1"
map = """
.....AA...
BBBB.AA.CC
BBBB2AA.CC
BBBB.AA.CC
.....AA.CC
D.EE....CC
D.EE......
.....FFFF.
GG.H.FFFF.
GG.H.FFFF.
GG........
GG..IIIIJJ
....IIIIJJ
KK...1....
KK.LLL....
"""

[wizard.1]
name = "Rosamund"
hp = 3
max_hp = 11
strength = 11
dexterity = 13
constitution = 7

[wizard.2]
name = "Wystan"
hp = 9
max_hp = 11
strength = 9
dexterity = 6
constitution = 6

[[unit]]
kind = "hydra"
side = 1
at = [5, 7]
max_hp = 25

[[unit]]
kind = "rogue"
side = 2
at = [5, 4]
level = 3
ancestry = "dwarf"
hp = 20
max_hp = 22
strength = 7
dexterity = 5
'''),

('7w6t6', 1170, ('shift', 'sight', 'power'), 0.899, (
    'shift B south',
    'move 7,3 3,2',
    'use 3,2 tail-spikes 3,4',
), '''\
edition = 2
dice = "1"
map = """
......1..
AA.BBB.CC
AA.BBB.CC
AA2BBB.CC
AA.BBB.CC
.........
DDDD.EEEE
"""

[wizard.1]
name = "Quill"
hp = 4
max_hp = 12
strength = 8
constitution = 12

[wizard.2]
name = "Kestrel"
max_hp = 12
strength = 14
dexterity = 7
constitution = 9

[[unit]]
kind = "manticore"
side = 1
at = [7, 3]
max_hp = 28

[[unit]]
kind = "boar"
side = 2
at = [6, 1]
max_hp = 14
'''),

('aeajy', 1170, ('spell',), 0.6716, (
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
max_hp = 13
dexterity = 14
constitution = 13
spells = ["crumble"]

[wizard.2]
name = "Wystan"
max_hp = 12
strength = 13
dexterity = 15
constitution = 11

[[unit]]
kind = "griffon"
side = 1
at = [6, 6]
max_hp = 39

[[unit]]
kind = "goblin"
side = 2
at = [9, 6]
max_hp = 5
gear = ["spear"]
'''),

('t7ljv', 1170, ('spell',), 0.6652, (
    'move 7,16 4,13',
    'cast 4,13 crumble 3,2',
    'move 3,1 3,6',
    'attack 3,6 3,7',
), '''\
edition = 2
dice = "1"
map = """
.........
A.BBBB.C.
A.BBBB.C.
..BBBB.C.
D.BBBB...
D.BBBB.EE
..2.FF.EE
GGG.FF.EE
GGG....EE
GGG......
GGG.HHHHH
.II.HHHHH
.II.HHHHH
.II......
.II.JJ.KK
....JJ1KK
.........
"""

[wizard.1]
name = "Hob"
hp = 3
max_hp = 11
dexterity = 11
constitution = 8
spells = ["crumble"]

[wizard.2]
name = "Vesper"
max_hp = 11
strength = 8
dexterity = 16
constitution = 8

[[unit]]
kind = "griffon"
side = 1
at = [3, 1]
hp = 18
max_hp = 36
'''),

('kezjs', 1180, ('shift', 'sight', 'power'), 0.6971, (
    'shift C west',
    'move 8,6 7,1',
    'use 7,1 poison-breath 2,1',
), '''\
edition = 2
dice = "1"
map = """
.2.........
A.BB.CCC.DD
A.BB.CCC.DD
.....CCC.DD
EEEE.CCC.DD
EEEE.......
....FFFF..G
..HHFFFF..G
..HHFFFF..G
..HHFFFF...
..........I
..JJJ.KKK.I
..JJJ.KKK.I
L.JJJ....1.
L.JJJ......
"""

[wizard.1]
name = "Sorrel"
hp = 11
max_hp = 12
strength = 7
dexterity = 11

[wizard.2]
name = "Morwen"
max_hp = 11
strength = 14
dexterity = 9
constitution = 7

[[unit]]
kind = "green-dragon"
side = 1
at = [8, 6]
max_hp = 27
'''),

('32wke', 1190, ('shift',), 0.802, (
    'move 7,15 4,17',
    'shift B north',
    'move 8,4 4,4',
    'attack 4,4 3,4',
), '''\
edition = 2
dice = "1"
map = """
..........
AAA..BB.CC
AAA..BB.CC
..2..BB.CC
DDDD.BB.CC
DDDD......
DDDD.EEEE.
.....EEEE.
.FFF.GGGG.
.FFF......
..........
.HH.II.JJ.
.HH.II.JJ.
.HH.II....
.HH.II1...
.HH.II.KKK
.......KKK
"""

[wizard.1]
name = "Corvina"
hp = 9
max_hp = 13
strength = 11
constitution = 13

[wizard.2]
name = "Dunstan"
hp = 8
max_hp = 12
strength = 13
dexterity = 11
constitution = 9
conditions = ["stone-skinned"]

[[unit]]
kind = "red-dragon"
side = 1
at = [8, 4]
max_hp = 36
'''),

('kc3nu', 1190, ('spell',), 0.9165, (
    'move 4,5 2,1',
    'cast 2,1 crumble 15,2',
    'move 13,7 15,3',
    'attack 15,3 14,2',
), '''\
edition = 2
dice = "1"
map = """
................
AA.BB.CCC.DDD2EE
AA.BB.CCC.DDD.EE
AA.BB.CCC.......
...1..CCCFFFFF..
......CCCFFFFF..
................
......GG.HHH.II.
"""

[wizard.1]
name = "Aldous"
hp = 8
max_hp = 12
strength = 12
constitution = 12
spells = ["crumble"]

[wizard.2]
name = "Sorrel"
hp = 6
max_hp = 12
strength = 9
dexterity = 14

[[unit]]
kind = "owlbear"
side = 1
at = [13, 7]
hp = 14
max_hp = 16
'''),

('pmfb2', 1190, ('shift', 'sight', 'power'), 0.899, (
    'shift C east',
    'move 3,2 4,4',
    'use 4,4 tail-spikes 2,5',
), '''\
edition = 2
dice = "1"
map = """
..........A
BB.CCC.DD..
BB.CCC.DD.E
BB.CCC.DD.E
.2.CCC...1.
...CCC.FFF.
GG.CCC.FFF.
GG.........
"""

[wizard.1]
name = "Hob"
max_hp = 10
strength = 9
dexterity = 9
constitution = 5

[wizard.2]
name = "Nettle"
max_hp = 12
strength = 14
dexterity = 11
constitution = 9

[[unit]]
kind = "manticore"
side = 1
at = [3, 2]
hp = 27
max_hp = 33

[[unit]]
kind = "fighter"
side = 2
at = [3, 5]
level = 2
ancestry = "dwarf"
max_hp = 18
strength = 9
dexterity = 7
'''),

('2dpb5', 1200, ('shift', 'sight', 'power'), 0.7335, (
    'shift C south',
    'move 2,6 3,2',
    'use 3,2 fire-breath 9,3',
), '''\
edition = 2
dice = "4"
map = """
......AA..
B.CCC.AA..
B.CCC...2.
B.CCC.D.EE
B1CCC.D.EE
B.CCC.D.EE
B.CCC.D...
........FF
"""

[wizard.1]
name = "Sorrel"
max_hp = 12
strength = 13
dexterity = 15
constitution = 12

[wizard.2]
name = "Aldous"
max_hp = 12
strength = 11
dexterity = 15

[[unit]]
kind = "red-dragon"
side = 1
at = [2, 6]
max_hp = 34
'''),

('6vspu', 1200, ('shift', 'sight', 'power'), 0.7335, (
    'move 8,2 6,6',
    'shift F north',
    'move 1,6 5,8',
    'use 5,8 fire-breath 4,14',
), '''\
edition = 2
dice = "4"
map = """
.AAAAAA.B
.......1.
.CCCCC.DD
.CCCCC.DD
.CCCCC.DD
.........
.....EEEE
.FFF.....
.FFF.GGG.
.FFF.GGG.
.FFF.....
.HH.II.JJ
.HH.II.JJ
...2.....
"""

[wizard.1]
name = "Griselda"
hp = 4
max_hp = 11
strength = 11
dexterity = 12
constitution = 8

[wizard.2]
name = "Rosamund"
max_hp = 12
strength = 15
dexterity = 13
constitution = 12

[[unit]]
kind = "red-dragon"
side = 1
at = [1, 6]
max_hp = 50
'''),

('7ugji', 1200, ('shift', 'sight', 'power'), 0.9955, (
    'move 2,2 3,3',
    'shift G north',
    'move 8,13 8,10',
    'use 8,10 tail-spikes 3,9',
), '''\
edition = 2
dice = "1"
map = """
AA.......
.1.BB.CCC
DD.BB.CCC
DD.BB.CCC
DD.BB....
......EEE
FFF.G.EEE
FFF.G.EEE
..2.G.EEE
..HH.....
..HHIII.J
..HHIII.J
..HHIII.J
.........
"""

[wizard.1]
name = "Fenwick"
hp = 11
max_hp = 12
strength = 5
dexterity = 11
constitution = 9

[wizard.2]
name = "Tansy"
hp = 6
max_hp = 12
strength = 15
dexterity = 6
constitution = 11

[[unit]]
kind = "manticore"
side = 1
at = [8, 13]
max_hp = 28
'''),

('berdv', 1200, ('shift', 'sight', 'power'), 0.95, (
    'shift B north',
    'move 7,4 4,6',
    'use 4,6 hurl-rock 4,8',
), '''\
edition = 2
dice = "1"
map = """
AA........
AA.BBB....
...BBB1CC.
DD.BBB.CC.
DD.BBB.CC.
...BBB....
EEE.FFFFF.
EEE2FFFFF.
..........
"""

[wizard.1]
name = "Ulric"
hp = 10
max_hp = 12
strength = 18
dexterity = 9
constitution = 12

[wizard.2]
name = "Griselda"
hp = 1
max_hp = 13
strength = 11
dexterity = 9
constitution = 15

[[unit]]
kind = "cyclops"
side = 1
at = [7, 4]
max_hp = 63
'''),

('jul4i', 1200, ('shift',), 0.9447, (
    'shift H west',
    'move 6,4 7,8',
    'attack 7,8 8,8',
    'move 14,8 9,8',
    'attack 9,8 8,8',
), '''\
edition = 2
dice = "28"
map = """
AA.BB.CCCC.DDD.
AA1BB....EE....
AA.BB.FF.EE.GG.
AA.BB.FF.EE.GG.
......FF.EE....
.HHHHHFF.EE.III
.HHHHHFF....III
.......2.......
"""

[wizard.1]
name = "Sorrel"
max_hp = 12
strength = 6
dexterity = 8

[wizard.2]
name = "Ulric"
max_hp = 11
strength = 12
dexterity = 5
constitution = 8

[[unit]]
kind = "owlbear"
side = 1
at = [6, 4]
max_hp = 19

[[unit]]
kind = "rogue"
side = 1
at = [14, 8]
ancestry = "elf"
hp = 12
max_hp = 17
strength = 15
dexterity = 11
constitution = 11
'''),

('jxv4t', 1200, ('shift', 'sight'), 0.791, (
    'shift A south',
    'move 1,2 4,3',
    'attack 4,3 4,4',
    'move 1,7 4,7',
    'attack 4,7 4,4 with bow',
), '''\
edition = 2
dice = "6"
map = """
1AA......
.AA.BB.CC
.AA.BB.CC
.AA2BB.CC
....DDDDD
....DDDDD
.EE......
.EE......
"""

[wizard.1]
name = "Isolde"
hp = 10
max_hp = 13
strength = 7
constitution = 14

[wizard.2]
name = "Griselda"
hp = 6
max_hp = 12
strength = 16
constitution = 11

[[unit]]
kind = "pegasus"
side = 1
at = [1, 2]
hp = 8
max_hp = 11

[[unit]]
kind = "rogue"
side = 1
at = [1, 7]
ancestry = "halfling"
max_hp = 23
strength = 12
constitution = 17
gear = ["bow"]

[[unit]]
kind = "orc"
side = 2
at = [4, 5]
max_hp = 15
'''),

('lidk3', 1200, ('shift', 'sight', 'power'), 0.862, (
    'shift B north',
    'move 9,6 9,7',
    'use 9,7 hurl-rock 2,5',
), '''\
edition = 2
dice = "1"
map = """
..........
AAA.BBBB1C
AAA.BBBB.C
AAA.BBBB.C
.2..BBBB.C
DDD.BBBB.C
DDD.......
DDD.EEE.FF
"""

[wizard.1]
name = "Corvina"
max_hp = 13
strength = 15
dexterity = 12
constitution = 15
conditions = ["stone-skinned"]

[wizard.2]
name = "Tansy"
hp = 7
max_hp = 11
strength = 8
dexterity = 12
constitution = 7

[[unit]]
kind = "cyclops"
side = 1
at = [9, 6]
max_hp = 60
'''),

('mdygr', 1200, ('shift',), 0.8128, (
    'move 2,3 5,4',
    'shift G south',
    'move 13,8 10,5',
    'attack 10,5 9,4',
), '''\
edition = 2
dice = "1"
map = """
AAAAA.BBB.CCCC
..........CCCC
.1DD.EEEE.CCCC
..DD....2.....
..DD.FFF.GGG.H
..DD.FFF.GGG.H
III......GGG.H
III.J.KK.GGG..
III.J.KK.GGG.L
....J.KK.GGG.L
..............
"""

[wizard.1]
name = "Fenwick"
max_hp = 12
strength = 13
dexterity = 9
constitution = 9

[wizard.2]
name = "Perpetua"
hp = 5
max_hp = 13
strength = 14
dexterity = 11
constitution = 13

[[unit]]
kind = "hill-giant"
side = 1
at = [13, 8]
hp = 22
max_hp = 36

[[unit]]
kind = "bugbear"
side = 2
at = [7, 4]
max_hp = 10
'''),

('5pksp', 1210, ('shift', 'sight', 'power'), 0.9498, (
    'shift F east',
    'move 14,2 10,3',
    'use 10,3 tail-spikes 2,5',
), '''\
edition = 2
dice = "1"
map = """
AA.BBBBBB.CCC.D
AA.BBBBBB.CCC.D
AA............D
AA......EEEEE.D
.2.FFFF......1.
GG.FFFF.HHHH..I
GG.FFFF.HHHH..I
GG.FFFF.HHHH..I
...FFFF.HHHH..I
.JJJ.KK........
"""

[wizard.1]
name = "Elspeth"
max_hp = 12
dexterity = 4
constitution = 12

[wizard.2]
name = "Aldous"
hp = 9
max_hp = 13
strength = 8
dexterity = 9
constitution = 13

[[unit]]
kind = "manticore"
side = 1
at = [14, 2]
max_hp = 29
'''),

('o7ovb', 1210, ('shift', 'sight', 'power'), 0.6667, (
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
max_hp = 27
strength = 9
dexterity = 9
constitution = 14
gear = ["bow"]

[[unit]]
kind = "orc"
side = 2
at = [3, 7]
max_hp = 15
'''),

('oh2do', 1210, ('shift', 'sight', 'power'), 0.9842, (
    'shift F south',
    'move 1,8 4,7',
    'use 4,7 fire-breath 4,3',
), '''\
edition = 2
dice = "1"
map = """
.AAAA.BBB
.........
.CC2DD.EE
.CC.DD.EE
.CC.DD.EE
.CC.DD.EE
.FFFFFF..
.FFFFFF.G
.........
.1.....HH
.II.JJJHH
"""

[wizard.1]
name = "Quill"
hp = 9
max_hp = 12
strength = 13
dexterity = 9

[wizard.2]
name = "Griselda"
hp = 7
max_hp = 8
strength = 4
constitution = 8

[[unit]]
kind = "red-dragon"
side = 1
at = [1, 8]
max_hp = 39

[[unit]]
kind = "ogre"
side = 2
at = [4, 2]
max_hp = 27
'''),

('x7o3w', 1210, ('shift', 'sight', 'power'), 0.6971, (
    'shift E south',
    'move 7,5 6,2',
    'use 6,2 poison-breath 2,3',
), '''\
edition = 2
dice = "1"
map = """
A.BBBB.CC....
.......CC.DDD
.2EEFF.CC.DDD
..EEFF.CC.DDD
..EEFF....DDD
..EE.......1.
..EEGGGG....H
..EEGGGG.II.H
.........II.H
"""

[wizard.1]
name = "Morwen"
max_hp = 12
dexterity = 11
constitution = 12

[wizard.2]
name = "Hob"
max_hp = 11
strength = 8
dexterity = 12
constitution = 8

[[unit]]
kind = "green-dragon"
side = 1
at = [7, 5]
max_hp = 27
'''),

('5skfe', 1220, ('shift', 'sight'), 0.9727, (
    'shift A south',
    'move 7,2 2,2',
    'attack 2,2 1,2',
    'attack 13,1 1,2 with bow',
), '''\
edition = 2
dice = "21"
map = """
..........1...
2AA.......BBB.
.AA.CCCCC.BBB.
....CCCCC.BBB.
.DDD.EEEE.BBB.
.DDD.EEEE.BBB.
.DDD........F.
"""

[wizard.1]
name = "Sorrel"
max_hp = 14
dexterity = 8
constitution = 17

[wizard.2]
name = "Dunstan"
max_hp = 13
strength = 14
dexterity = 8
constitution = 14

[[unit]]
kind = "chimera"
side = 1
at = [7, 2]
max_hp = 44

[[unit]]
kind = "rogue"
side = 1
at = [13, 1]
level = 3
ancestry = "elf"
max_hp = 13
strength = 14
dexterity = 9
constitution = 8
gear = ["bow"]
'''),

('6tlfv', 1220, ('shift',), 0.9065, (
    'shift C west',
    'move 6,4 6,3',
    'attack 6,3 5,2',
    'move 5,6 5,3',
    'attack 5,3 5,2',
), '''\
edition = 2
dice = "3"
map = """
.AAA.BB..
....2....
.CCCC.DDD
.CCCC.DDD
.CCCC.1..
......EEE
.FFFF.EEE
"""

[wizard.1]
name = "Hob"
hp = 8
max_hp = 12
strength = 4
dexterity = 13

[wizard.2]
name = "Rosamund"
hp = 8
max_hp = 13
strength = 13
constitution = 14

[[unit]]
kind = "iron-statue"
side = 1
at = [6, 4]
hp = 5
max_hp = 16

[[unit]]
kind = "minotaur"
side = 1
at = [5, 6]
max_hp = 31

[[unit]]
kind = "rogue"
side = 2
at = [6, 2]
ancestry = "halfling"
max_hp = 10
strength = 7
constitution = 8
'''),

('c3rak', 1220, ('shift',), 0.948, (
    'shift C south',
    'move 8,5 11,2',
    'attack 11,2 12,1',
    'move 12,5 12,2',
    'attack 12,2 12,1',
), '''\
edition = 2
dice = "7"
map = """
.1.........2
AAA.BBB.CCC.
AAA.BBB.CCC.
....BBB.CCC.
D...........
DEE.FFFF.GG.
.EE.FFFF.GG.
"""

[wizard.1]
name = "Orrin"
hp = 11
max_hp = 12
strength = 12
dexterity = 11
constitution = 9

[wizard.2]
name = "Nettle"
hp = 6
max_hp = 12
strength = 8
constitution = 12

[[unit]]
kind = "griffon"
side = 1
at = [8, 5]
max_hp = 29

[[unit]]
kind = "rogue"
side = 1
at = [12, 5]
ancestry = "dwarf"
max_hp = 19
strength = 8
dexterity = 9
constitution = 14
'''),

('jmtpj', 1230, ('shift', 'power'), 0.8354, (
    'shift B north',
    'use 9,9 feat 9,3',
    'move 4,6 8,4',
    'attack 8,4 9,3',
), '''\
edition = 2
dice = "1"
map = """
..........
A.BBBBBB.C
A1BBBBBB2C
.........C
DDD..EEE.C
DDD..EEE.C
.....EEE..
FF.G.EEE.H
FF.G.II...
FF.G.II.JJ
"""

[wizard.1]
name = "Jorund"
max_hp = 14
strength = 7
dexterity = 7
constitution = 17

[wizard.2]
name = "Lorcan"
max_hp = 12
strength = 8
dexterity = 11
constitution = 12

[[unit]]
kind = "fighter"
side = 1
at = [9, 9]
level = 4
ancestry = "dwarf"
hp = 19
max_hp = 22
strength = 11
dexterity = 9
constitution = 5
gear = ["bow"]

[[unit]]
kind = "black-bear"
side = 1
at = [4, 6]
hp = 11
max_hp = 14

[[unit]]
kind = "basilisk"
side = 2
at = [9, 5]
max_hp = 29
'''),

('youb3', 1230, ('shift', 'sight'), 0.7452, (
    'shift F south',
    'move 5,3 7,4',
    'attack 7,4 8,5',
    'attack 6,4 8,5 with bow',
), '''\
edition = 2
dice = "1"
map = """
.....AA.B
CCCC.AA.B
CCCC.AA..
.1.......
D.EEE.F2.
D.EEE.F..
D.EEE....
D.EEEGGGG
"""

[wizard.1]
name = "Ulric"
hp = 3
max_hp = 12
strength = 14
dexterity = 6
constitution = 12

[wizard.2]
name = "Bramble"
hp = 11
max_hp = 12
strength = 17

[[unit]]
kind = "rogue"
side = 1
at = [6, 4]
ancestry = "elf"
hp = 13
max_hp = 15
strength = 7
dexterity = 11
constitution = 13
gear = ["bow"]

[[unit]]
kind = "war-horse"
side = 1
at = [5, 3]
max_hp = 7

[[unit]]
kind = "mage"
side = 2
at = [8, 4]
ancestry = "dwarf"
hp = 5
max_hp = 9
strength = 6
dexterity = 6
constitution = 7
'''),

('6aope', 1240, ('shift',), 0.9304, (
    'shift F south',
    'move 5,7 6,7',
    'attack 6,7 7,8',
    'move 4,5 6,8',
    'attack 6,8 7,8',
), '''\
edition = 2
dice = "22"
map = """
AAA..BBBB.
AAA1.BBBB.
AAA..CCCCC
AAA..CCCCC
.....CCCCC
DDD.......
.EE.......
.EE.FF2GGG
.EE.FF.GGG
.EE.FF.GGG
.EE.FF.GGG
....FF.GGG
..........
"""

[wizard.1]
name = "Jorund"
hp = 4
max_hp = 12
strength = 11
constitution = 12

[wizard.2]
name = "Morwen"
hp = 6
max_hp = 11
strength = 17
dexterity = 13
constitution = 6

[[unit]]
kind = "lion"
side = 1
at = [5, 7]
max_hp = 19

[[unit]]
kind = "troglodyte"
side = 1
at = [4, 5]
max_hp = 12

[[unit]]
kind = "wood-golem"
side = 2
at = [7, 7]
hp = 12
max_hp = 15
conditions = ["paralysed"]
'''),

('6o43p', 1240, ('shift',), 0.854, (
    'shift F south',
    'move 4,6 7,4',
    'attack 7,4 8,3',
    'move 6,6 8,4',
    'attack 8,4 8,3',
), '''\
edition = 2
dice = "1"
map = """
..AA.BBB.CCC.
D.AA.BBB.CCC.
D..EEE.2.....
...EEE.FFFFFF
G..EEE.FFFFFF
G......FFFFFF
.1...........
"""

[wizard.1]
name = "Tansy"
hp = 6
max_hp = 12
strength = 7
dexterity = 5
constitution = 9

[wizard.2]
name = "Wystan"
max_hp = 12
strength = 12
dexterity = 14
constitution = 9

[[unit]]
kind = "griffon"
side = 1
at = [4, 6]
max_hp = 35

[[unit]]
kind = "rogue"
side = 1
at = [6, 6]
level = 4
ancestry = "halfling"
max_hp = 24
strength = 11
dexterity = 5
constitution = 12

[[unit]]
kind = "cleric"
side = 2
at = [7, 3]
level = 4
ancestry = "elf"
max_hp = 16
strength = 14
dexterity = 4
constitution = 8
'''),

('f54vf', 1250, ('shift',), 0.765, (
    'shift D east',
    'move 5,4 3,8',
    'attack 3,8 4,9',
    'move 5,3 4,8',
    'attack 4,8 4,9',
), '''\
edition = 2
dice = "2"
map = """
.AAA.....
.AAA1BBB.
.AAA.BBB.
.AAA.BBB.
.....BBB.
.........
CC.DDDDD.
CC.DDDDD.
...2.....
.EE.FFFF.
"""

[wizard.1]
name = "Aldous"
hp = 2
max_hp = 10
constitution = 5

[wizard.2]
name = "Morwen"
max_hp = 12
strength = 5
dexterity = 9
constitution = 11

[[unit]]
kind = "black-bear"
side = 1
at = [5, 4]
max_hp = 14

[[unit]]
kind = "troglodyte"
side = 1
at = [5, 3]
max_hp = 10
'''),

('nssor', 1250, ('shift',), 0.7843, (
    'shift D west',
    'move 12,6 13,3',
    'attack 13,3 14,2',
    'move 14,4 13,2',
    'attack 13,2 14,2',
), '''\
edition = 2
dice = "1"
map = """
...AA..........
BB.AA.CC.DDDD2E
BB.AA.CC.DDDD.E
BB....CC.DDDD.E
.1....CC.DDDD.E
F.GGG.........E
F.GGG.HHHH.II..
"""

[wizard.1]
name = "Elspeth"
hp = 8
max_hp = 12
dexterity = 13
constitution = 9

[wizard.2]
name = "Dunstan"
hp = 8
max_hp = 12
strength = 12
dexterity = 13
constitution = 11

[[unit]]
kind = "cleric"
side = 1
at = [12, 6]
level = 5
ancestry = "human"
max_hp = 38
strength = 12
dexterity = 12
constitution = 14

[[unit]]
kind = "griffon"
side = 1
at = [14, 4]
hp = 21
max_hp = 32

[[unit]]
kind = "cockatrice"
side = 2
at = [14, 3]
hp = 18
max_hp = 30
'''),

('rfr5d', 1250, ('shift',), 0.9961, (
    'shift G east',
    'move 3,3 5,5',
    'attack 5,5 6,6',
    'move 2,3 6,5',
    'attack 6,5 6,6',
), '''\
edition = 2
dice = "33"
map = """
.AAAA.BB.CC
.AAAA....CC
D........EE
DFFF.GG....
DFFF.GG..1.
DFFF.2H..II
DFFF..H..II
.FFF..H..II
"""

[wizard.1]
name = "Yarrow"
max_hp = 12
strength = 11
dexterity = 14
constitution = 11

[wizard.2]
name = "Aldous"
hp = 3
max_hp = 13
dexterity = 13
constitution = 13

[[unit]]
kind = "panther"
side = 1
at = [3, 3]
max_hp = 19

[[unit]]
kind = "unicorn"
side = 1
at = [2, 3]
hp = 12
max_hp = 17

[[unit]]
kind = "gargoyle"
side = 2
at = [5, 4]
hp = 8
max_hp = 16
'''),

('usqsn', 1250, ('sight', 'spell'), 0.8934, (
    'move 15,4 10,3',
    'cast 10,3 switcheroo 2,2',
    'move 14,6 11,3',
    'attack 11,3 10,3',
    'attack 13,3 10,3 with bow',
), '''\
edition = 2
dice = "1"
map = """
...AA.BB.CCCC.DD
.2....BB.CCCC.DD
E.FFF.........DD
E.FFF.GGGG.HH.1.
E.FFF.GGGG.HH..I
E..........HH..I
E.JJJJ.KKK.HH..I
"""

[wizard.1]
name = "Fenwick"
max_hp = 12
dexterity = 14
constitution = 11
spells = ["switcheroo"]

[wizard.2]
name = "Aldous"
max_hp = 12
constitution = 12

[[unit]]
kind = "rogue"
side = 1
at = [13, 3]
ancestry = "halfling"
max_hp = 11
dexterity = 13
constitution = 8
gear = ["bow"]

[[unit]]
kind = "wyvern"
side = 1
at = [14, 6]
max_hp = 30
'''),

('vfjzd', 1250, ('spell',), 0.9607, (
    'cast 2,5 crumble 7,2',
    'move 6,6 9,3',
    'attack 9,3 10,2',
    'move 6,5 9,2',
    'attack 9,2 10,2',
), '''\
edition = 2
dice = "3"
map = """
..........
.AAAA.BBB2
.AAAA.BBB.
.AAAA.BBB.
.1....BBB.
CC.DD.....
CC.DD.EEE.
"""

[wizard.1]
name = "Hob"
max_hp = 12
strength = 17
dexterity = 13
constitution = 11
spells = ["crumble"]

[wizard.2]
name = "Wystan"
hp = 6
max_hp = 12
strength = 12
dexterity = 9
constitution = 9

[[unit]]
kind = "doppelganger"
side = 1
at = [6, 6]
hp = 8
max_hp = 11

[[unit]]
kind = "unicorn"
side = 1
at = [6, 5]
hp = 12
max_hp = 13
'''),

('ztzav', 1250, ('sight', 'spell'), 0.9273, (
    'move 4,8 1,5',
    'cast 1,5 switcheroo 16,4',
    'move 5,2 2,5',
    'attack 2,5 1,5',
), '''\
edition = 2
dice = "1"
map = """
............AAA..
.BBB.CC.DDD.AAA..
.BBB.CC.DDD.AAA..
.BBB.CC........2.
.........EEFFF.GG
.HH.III..EEFFF.GG
.HH.III..EEFFF.GG
...1.............
"""

[wizard.1]
name = "Wystan"
max_hp = 13
strength = 11
dexterity = 9
constitution = 13
spells = ["switcheroo"]

[wizard.2]
name = "Griselda"
hp = 7
max_hp = 13
strength = 7
dexterity = 13
constitution = 14

[[unit]]
kind = "sabre-toothed-tiger"
side = 1
at = [5, 2]
max_hp = 44

[[unit]]
kind = "pegasus"
side = 2
at = [12, 4]
max_hp = 12
'''),

('gtpoh', 1260, ('shift', 'power'), 0.8478, (
    'move 8,10 4,8',
    'shift C north',
    'move 5,5 1,5',
    'use 1,5 tail-spikes 1,4',
), '''\
edition = 2
dice = "1"
map = """
.....AA.B
.CCC.AA.B
.CCC.AA.B
2CCC.AA..
.CCC....D
EE..FFF.D
EE..FFF.D
EE..FFF..
EE..FFF.G
EE.....1.
....HH.II
"""

[wizard.1]
name = "Vesper"
max_hp = 12
strength = 9
dexterity = 13

[wizard.2]
name = "Bramble"
max_hp = 12
strength = 8
dexterity = 13
constitution = 11

[[unit]]
kind = "manticore"
side = 1
at = [5, 5]
max_hp = 35
'''),

('haif4', 1260, ('sight', 'spell', 'power'), 0.684, (
    'move 1,2 3,2',
    'cast 3,2 crumble 13,4',
    'use 11,3 poison-breath 16,7',
), '''\
edition = 2
dice = "3"
map = """
.AAAAA.BB.CC.DDDD
1.........CC.DDDD
.EEEE.FFF........
.EEEE.FFF.G.HHHHH
.EEEE.FFF.G.HHHHH
............HHHHH
.IIIII.JJJJ....2.
.IIIII.JJJJ.KKK.L
"""

[wizard.1]
name = "Corvina"
max_hp = 13
strength = 12
dexterity = 9
constitution = 13
spells = ["crumble"]

[wizard.2]
name = "Orrin"
max_hp = 13
strength = 6
constitution = 13

[[unit]]
kind = "green-dragon"
side = 1
at = [11, 3]
hp = 25
max_hp = 30

[[unit]]
kind = "dire-wolf"
side = 2
at = [12, 3]
max_hp = 10
'''),

('jnlbu', 1260, ('spell',), 0.7715, (
    'cast 15,3 crumble 5,1',
    'move 4,5 6,5',
    'attack 6,5 7,4',
    'move 2,3 6,3',
    'attack 6,3 7,4',
), '''\
edition = 2
dice = "18"
map = """
....AA.BBBB.CCCC
....AA.BBBB.CCCC
....AA........1.
DDD.AA2EE.FFF.GG
DDD.AA.EE.FFF.GG
.......EE.FFF.GG
.......EE.FFF.GG
.......EE.FFF.GG
"""

[wizard.1]
name = "Nettle"
hp = 2
max_hp = 11
strength = 9
dexterity = 9
constitution = 7
spells = ["crumble"]

[wizard.2]
name = "Ulric"
max_hp = 11
strength = 9
dexterity = 11
constitution = 8

[[unit]]
kind = "hill-giant"
side = 1
at = [4, 5]
hp = 31
max_hp = 39

[[unit]]
kind = "shadow"
side = 1
at = [2, 3]
hp = 4
max_hp = 8

[[unit]]
kind = "centaur"
side = 2
at = [4, 6]
max_hp = 21
gear = ["bow"]

[[unit]]
kind = "earth-elemental"
side = 2
at = [7, 3]
hp = 36
max_hp = 43
'''),

('kpqsu', 1260, ('shift', 'sight', 'power'), 0.9684, (
    'move 13,2 11,5',
    'shift M east',
    'move 9,9 8,13',
    'use 8,13 tail-spikes 2,13',
), '''\
edition = 2
dice = "1"
map = """
AAA.%%%%.BBB.C
AAA.%%%%.BBB1.
AAA..........D
.EE.FF.GG.HH.D
.EE.FF........
.EE.FF.III.JJJ
....FF.III.JJJ
.......III.JJJ
K..LLLL.......
K..LLLLMMMMMM.
K..LLLLMMMMMM.
K..LLLLMMMMMM.
.2............
"""

[wizard.1]
name = "Yarrow"
max_hp = 13
dexterity = 5
constitution = 14

[wizard.2]
name = "Sorrel"
hp = 8
max_hp = 13
strength = 8
dexterity = 11
constitution = 13

[[unit]]
kind = "manticore"
side = 1
at = [9, 9]
max_hp = 27
'''),

('a5ugg', 1270, ('sight', 'spell'), 0.9406, (
    'move 2,2 2,4',
    'cast 2,4 switcheroo 15,3',
    'move 2,9 2,5',
    'attack 2,5 2,4',
), '''\
edition = 2
dice = "1"
map = """
A.BBBB.CCCC....
.1BBBB.CCCC.DD.
E.BBBB........2
E...........FF.
..GG.HHH.II.FF.
J.GG.HHH.II.FF.
J.GG.HHH.II....
J.GG.HHH.II.KK.
J.GG.HHH.II.KK.
...............
"""

[wizard.1]
name = "Orrin"
max_hp = 12
strength = 13
dexterity = 7
constitution = 11
spells = ["switcheroo"]

[wizard.2]
name = "Morwen"
max_hp = 12
strength = 8
dexterity = 9

[[unit]]
kind = "triceratops"
side = 1
at = [2, 9]
max_hp = 50
'''),

('wyxw3', 1270, ('shift',), 0.864, (
    'shift G east',
    'move 5,8 4,11',
    'attack 4,11 3,12',
    'move 4,6 3,11',
    'attack 3,11 3,12',
), '''\
edition = 2
dice = "1"
map = """
.......AA.
...1BB.AA.
.CC.BB.AA.
.CC.BB.AA.
.CC.......
.CC.DDDD.E
.CC.DDDD.E
.CC......E
FF.GGGGG.E
FF.GGGGG.E
FF.GGGGG.E
..2.......
"""

[wizard.1]
name = "Hob"
max_hp = 11
strength = 11
dexterity = 13
constitution = 6

[wizard.2]
name = "Vesper"
max_hp = 10
strength = 13
dexterity = 6
constitution = 3

[[unit]]
kind = "zombie"
side = 1
at = [5, 8]
max_hp = 15

[[unit]]
kind = "wyvern"
side = 1
at = [4, 6]
max_hp = 35
'''),

('2jq3c', 1280, ('shift',), 0.9184, (
    'shift G north',
    'move 6,6 10,5',
    'attack 10,5 11,5',
    'attack 11,4 11,5',
), '''\
edition = 2
dice = "4"
map = """
A.BB.C.DDD.E
A1.........E
..FFF.GGGG..
..FFF.GGGG..
......GGGG2H
.IIII......H
.IIII.JJJJJ.
"""

[wizard.1]
name = "Morwen"
hp = 6
max_hp = 11
strength = 14
dexterity = 9
constitution = 8

[wizard.2]
name = "Vesper"
hp = 12
max_hp = 13
strength = 8
dexterity = 12
constitution = 13

[[unit]]
kind = "green-dragon"
side = 1
at = [6, 6]
max_hp = 44

[[unit]]
kind = "rogue"
side = 1
at = [11, 4]
level = 4
ancestry = "halfling"
max_hp = 22
strength = 6
dexterity = 6

[[unit]]
kind = "medusa"
side = 2
at = [9, 6]
max_hp = 22
'''),

('j7od2', 1280, ('shift', 'sight'), 0.7955, (
    'shift B north',
    'move 4,8 2,4',
    'attack 2,4 1,4',
    'move 5,5 5,4',
    'attack 5,4 1,4 with bow',
), '''\
edition = 2
dice = "3"
map = """
........A
.BBBBB..A
.BBBBB..A
2BBBBB..A
.CC1.....
.CC.DDDD.
.CC.DDDD.
.CC.DDDD.
....DDDD.
"""

[wizard.1]
name = "Vesper"
max_hp = 12
strength = 13
dexterity = 13
constitution = 9
conditions = ["webbed"]

[wizard.2]
name = "Tansy"
hp = 10
max_hp = 13
strength = 8
constitution = 14

[[unit]]
kind = "rogue"
side = 1
at = [5, 5]
ancestry = "halfling"
max_hp = 13
strength = 13
dexterity = 7
constitution = 8
gear = ["bow"]

[[unit]]
kind = "lion"
side = 1
at = [4, 8]
max_hp = 26
'''),

('mxbro', 1280, ('shift', 'power'), 0.7125, (
    'move 3,12 2,11',
    'shift C south',
    'move 9,2 6,4',
    'use 6,4 feat 5,4',
    'attack 5,5 5,4',
), '''\
edition = 2
dice = "30"
map = """
AABBBBBB.
AABBBBBB.
AABBBBBB.
AA..2CCC.
AADD.CCC.
..DD.CCC.
E.DD.CCC.
E.DD.CCC.
.....CCC.
FFFF.....
.........
GG1HHHHH.
GG.HHHHH.
"""

[wizard.1]
name = "Kestrel"
hp = 7
max_hp = 11
strength = 12
dexterity = 8
constitution = 14

[wizard.2]
name = "Yarrow"
hp = 7
max_hp = 12
strength = 3
dexterity = 8
constitution = 11

[[unit]]
kind = "fighter"
side = 1
at = [9, 2]
level = 3
ancestry = "dwarf"
max_hp = 17
strength = 6
dexterity = 7
constitution = 8
gear = ["longsword"]

[[unit]]
kind = "mage"
side = 1
at = [5, 5]
level = 4
ancestry = "halfling"
hp = 21
max_hp = 23
strength = 15
dexterity = 9
constitution = 11

[[unit]]
kind = "shrieker"
side = 2
at = [4, 11]
hp = 14
max_hp = 15
'''),

('ok3cn', 1280, ('shift', 'sight', 'power'), 0.9456, (
    'move 1,3 2,2',
    'shift C west',
    'move 1,2 7,2',
    'use 7,2 hurl-rock 7,7',
), '''\
edition = 2
dice = "1"
map = """
.......AA
.......AA
1BB..CCAA
.BB....AA
....DD...
EE..DD.FF
EE..DD2FF
EE..DD.FF
"""

[wizard.1]
name = "Fenwick"
max_hp = 12
strength = 13
dexterity = 6
constitution = 9

[wizard.2]
name = "Kestrel"
hp = 4
max_hp = 12
strength = 8
dexterity = 9
constitution = 12

[[unit]]
kind = "cyclops"
side = 1
at = [1, 2]
max_hp = 69
'''),

('boxfa', 1290, ('shift', 'sight', 'power'), 0.9434, (
    'shift F west',
    'move 6,2 6,8',
    'use 6,8 poison-breath 11,10',
    'attack 2,10 11,10 with bow',
), '''\
edition = 2
dice = "1"
map = """
AAA.B.CC.DDD
AAA...CC.DDD
AAA.1..EEE..
AAA.FF.EEE.G
AAA.FF.EEE.G
....FF.EEE.G
HHH.FF.EEE.G
HHH.FF.EEE.G
HHH.FF.....G
..........2.
"""

[wizard.1]
name = "Aldous"
max_hp = 12
strength = 17
dexterity = 11

[wizard.2]
name = "Yarrow"
hp = 8
max_hp = 12
strength = 5
dexterity = 6

[[unit]]
kind = "rogue"
side = 1
at = [2, 10]
ancestry = "human"
max_hp = 14
strength = 7
dexterity = 13
constitution = 12
gear = ["bow"]

[[unit]]
kind = "green-dragon"
side = 1
at = [6, 2]
max_hp = 36
'''),

('zxfvt', 1290, ('shift',), 0.7245, (
    'shift E north',
    'move 3,4 8,5',
    'attack 8,5 9,6',
    'move 6,4 9,5',
    'attack 9,5 9,6',
), '''\
edition = 2
dice = "1"
map = """
.AAAAA.BB.C
.AAAAA.BB.C
.1........C
..........C
.DDDD..EEEC
.DDDD...2..
.DDDD....FF
.DDDD.GG.FF
"""

[wizard.1]
name = "Jorund"
max_hp = 13
strength = 13
constitution = 13

[wizard.2]
name = "Lorcan"
max_hp = 12
strength = 6
dexterity = 9
constitution = 11

[[unit]]
kind = "minotaur"
side = 1
at = [3, 4]
max_hp = 32

[[unit]]
kind = "ghoul"
side = 1
at = [6, 4]
max_hp = 6
'''),

('4jats', 1300, ('shift', 'sight'), 0.7989, (
    'shift B north',
    'move 3,7 5,6',
    'attack 5,6 5,7',
    'move 2,12 2,7',
    'attack 2,7 5,7 with bow',
), '''\
edition = 2
dice = "1"
map = """
..............
AA..BBBBCCCCC.
AA..BBBBCCCCC.
AA..BBBB......
AA..BBBBDD..1.
AA..BBBBDDEEE.
....2FF.DDEEE.
..GGGFF.DDEEE.
..GGG...DDEEE.
..GGG.....EEE.
..GGGHHH.IIIII
..GGGHHH......
..GGG....JJJJ.
"""

[wizard.1]
name = "Elspeth"
hp = 8
max_hp = 11
dexterity = 14
constitution = 7

[wizard.2]
name = "Bramble"
hp = 11
max_hp = 13
strength = 14
dexterity = 11
constitution = 13

[[unit]]
kind = "rogue"
side = 1
at = [2, 12]
ancestry = "elf"
max_hp = 15
strength = 9
dexterity = 12
constitution = 11
gear = ["bow"]

[[unit]]
kind = "minotaur"
side = 1
at = [3, 7]
hp = 12
max_hp = 26

[[unit]]
kind = "giant-crab"
side = 2
at = [4, 1]
hp = 18
max_hp = 19

[[unit]]
kind = "wood-golem"
side = 2
at = [4, 7]
hp = 4
max_hp = 13
'''),

('ha4it', 1300, ('shift',), 0.9274, (
    'move 5,10 3,8',
    'shift A south',
    'move 5,1 1,2',
    'attack 1,2 1,1',
    'move 3,7 2,2',
    'attack 2,2 1,1',
), '''\
edition = 2
dice = "4"
map = """
2........
AA..BB.CC
AA..BB.CC
AA..BB...
AA..BB.DD
AA..BB.DD
...EEEEE.
.F.EEEEE.
.F.......
....1....
.GGGG.HHH
"""

[wizard.1]
name = "Lorcan"
hp = 7
max_hp = 11
strength = 13
dexterity = 12
constitution = 8

[wizard.2]
name = "Vesper"
hp = 2
max_hp = 13
dexterity = 11
constitution = 13
conditions = ["paralysed"]

[[unit]]
kind = "cockatrice"
side = 1
at = [5, 1]
hp = 5
max_hp = 20

[[unit]]
kind = "rogue"
side = 1
at = [3, 7]
ancestry = "dwarf"
max_hp = 17
strength = 6
dexterity = 6
constitution = 16

[[unit]]
kind = "rogue"
side = 2
at = [2, 1]
ancestry = "dwarf"
hp = 15
max_hp = 16
dexterity = 16
'''),

('xaz5b', 1300, ('shift',), 0.7651, (
    'move 12,6 11,5',
    'shift B south',
    'move 2,1 4,2',
    'attack 4,2 4,1',
    'move 1,4 3,2',
    'attack 3,2 4,1',
), '''\
edition = 2
dice = "2"
map = """
...2AAAAAA...
.BBBAAAAAA..C
.BBB........C
............C
.DDDD.......C
.DDDD.EEEEE1.
......EEEEE.F
"""

[wizard.1]
name = "Wystan"
max_hp = 13
strength = 11
constitution = 15

[wizard.2]
name = "Fenwick"
hp = 8
max_hp = 12
strength = 7
dexterity = 16
constitution = 11

[[unit]]
kind = "minotaur"
side = 1
at = [2, 1]
max_hp = 31

[[unit]]
kind = "nameless-thing"
side = 1
at = [1, 4]
max_hp = 16

[[unit]]
kind = "mummy"
side = 2
at = [3, 1]
hp = 23
max_hp = 28
'''),

('yevv6', 1310, ('shift', 'sight', 'power'), 0.9974, (
    'move 2,1 3,1',
    'shift I north',
    'move 2,12 4,16',
    'use 4,16 poison-breath 9,17',
), '''\
edition = 2
dice = "1"
map = """
.1.AAAAA..
BB.AAAAA.C
BB.......C
BB........
...DD.....
EE.DD.....
EE........
EE.FFFF.G.
EE.FFFF.G.
EE.FFFF.G.
..........
H.IIII..JJ
H.IIII..JJ
..IIII..JJ
K.IIII..JJ
K.IIII..JJ
........2.
"""

[wizard.1]
name = "Corvina"
max_hp = 12
strength = 8
dexterity = 8
constitution = 9

[wizard.2]
name = "Lorcan"
hp = 4
max_hp = 10
strength = 13
dexterity = 7
constitution = 5

[[unit]]
kind = "green-dragon"
side = 1
at = [2, 12]
max_hp = 46
'''),

('qlkne', 1320, ('shift',), 0.8841, (
    'shift C east',
    'move 7,7 7,3',
    'attack 7,3 7,2',
    'move 3,4 6,3',
    'attack 6,3 7,2',
), '''\
edition = 2
dice = "28"
map = """
.AAAA.BBB.
.AAAA.2...
.AAAA.CCC.
......CCC.
.1....CCC.
D..EE.CCC.
D.........
D..FFFFFF.
"""

[wizard.1]
name = "Morwen"
hp = 9
max_hp = 12
strength = 12
dexterity = 14
constitution = 9
conditions = ["stone-skinned"]

[wizard.2]
name = "Rosamund"
max_hp = 12
strength = 8
dexterity = 14
constitution = 12

[[unit]]
kind = "owlbear"
side = 1
at = [7, 7]
max_hp = 27

[[unit]]
kind = "rogue"
side = 1
at = [3, 4]
level = 3
ancestry = "elf"
hp = 10
max_hp = 19
strength = 14
constitution = 11

[[unit]]
kind = "basilisk"
side = 2
at = [6, 2]
max_hp = 27
'''),

('wqpgc', 1320, ('shift', 'sight', 'power'), 0.9311, (
    'move 7,1 7,2',
    'shift D east',
    'move 8,1 2,1',
    'use 2,1 fire-breath 3,7',
), '''\
edition = 2
dice = "1"
map = """
......1..
A.BBBB.CC
A.BBBB.CC
A........
A.DDD.EEE
..DDD.EEE
F.2......
F.GGGGG.H
"""

[wizard.1]
name = "Sorrel"
max_hp = 13
strength = 12
dexterity = 18
constitution = 15

[wizard.2]
name = "Perpetua"
hp = 9
max_hp = 11
strength = 11
constitution = 8
conditions = ["webbed"]

[[unit]]
kind = "red-dragon"
side = 1
at = [8, 1]
max_hp = 32
'''),

('pmizv', 1330, ('shift', 'sight', 'spell'), 0.7167, (
    'move 8,5 7,6',
    'shift D east',
    'move 8,9 7,7',
    'cast 7,7 flame-fan 3,4',
), '''\
edition = 2
dice = "2"
map = """
AAA.BB.CCC
AAA.DDD...
AAA.DDD.EE
..2.DDD.EE
FFF.DDD1EE
FFF.....EE
..........
GGGGHHH..I
GGGGHHH..I
GGGGHHH..I
"""

[wizard.1]
name = "Bramble"
hp = 9
max_hp = 13
strength = 7
dexterity = 4
constitution = 15

[wizard.2]
name = "Rosamund"
hp = 4
max_hp = 11
strength = 12
dexterity = 12
constitution = 7

[[unit]]
kind = "mage"
side = 1
at = [8, 9]
ancestry = "human"
max_hp = 13
strength = 11
constitution = 11
spells = ["flame-fan", "flame-fan"]
'''),

('tlwqo', 1330, ('shift', 'sight', 'spell'), 1.0, (
    'move 5,2 7,4',
    'shift H north',
    'move 7,6 7,12',
    'cast 7,12 magic-missile 3,13',
), '''\
edition = 2
dice = "1"
map = """
AAAA.BBBB
AAAA1....
AAAA.CC.D
........D
EEEFFF..D
EEEFFF..D
EEEFFF...
EEEFFF..G
EEE......
....HH.II
JJJ.HH.II
JJJ.HH.II
..2......
"""

[wizard.1]
name = "Lorcan"
max_hp = 11
strength = 14
constitution = 8

[wizard.2]
name = "Ulric"
hp = 2
max_hp = 11
strength = 13
dexterity = 11
constitution = 6

[[unit]]
kind = "mage"
side = 1
at = [7, 6]
ancestry = "human"
max_hp = 15
strength = 11
dexterity = 13
constitution = 11
spells = ["magic-missile"]
'''),

('3yzht', 1340, ('shift', 'sight', 'power'), 0.9943, (
    'move 8,2 5,5',
    'shift J south',
    'move 9,8 5,9',
    'use 5,9 fire-breath 1,10',
), '''\
edition = 2
dice = "1"
map = """
.AA.BBBB.C
.AA....1..
.AA.DDD.EE
.AA.DDD.EE
..........
FFFF.GG..H
FFFF.GG...
FFFF.GG..I
.........I
2JJJ.KKK.I
.JJJ.KKK.I
.JJJ.KKK..
.JJJ.KKK..
.JJJ.KKK.L
.........L
"""

[wizard.1]
name = "Quill"
max_hp = 12
strength = 14
dexterity = 13
constitution = 9

[wizard.2]
name = "Bramble"
hp = 6
max_hp = 11
strength = 5
dexterity = 11
constitution = 6

[[unit]]
kind = "red-dragon"
side = 1
at = [9, 8]
max_hp = 32
'''),

('b3a25', 1340, ('shift', 'sight', 'power'), 0.791, (
    'shift B north',
    'move 7,5 4,5',
    'use 4,5 fire-breath 2,4',
    'attack 9,9 2,4 with bow',
), '''\
edition = 2
dice = "1"
map = """
..........
A.BBBB.CCC
A.BBBB.CCC
A2BBBB1CCC
A.........
A.D......E
..D......E
F.D.......
F.D......G
.........G
"""

[wizard.1]
name = "Tansy"
hp = 1
max_hp = 12
strength = 9
dexterity = 6

[wizard.2]
name = "Sorrel"
hp = 7
max_hp = 12
strength = 8
constitution = 9

[[unit]]
kind = "hell-hound"
side = 1
at = [7, 5]
max_hp = 8

[[unit]]
kind = "rogue"
side = 1
at = [9, 9]
ancestry = "elf"
hp = 5
max_hp = 9
strength = 12
dexterity = 8
constitution = 5
gear = ["bow"]

[[unit]]
kind = "giant-scorpion"
side = 2
at = [2, 5]
hp = 17
max_hp = 22
'''),

('e7h5w', 1340, ('shift', 'sight', 'power'), 0.7667, (
    'shift E south',
    'use 2,2 feat 10,3',
    'move 4,3 9,3',
    'attack 9,3 10,3',
), '''\
edition = 2
dice = "6"
map = """
.AAAA.BB..C
..........C
.DD..EEEE2.
.DD..EEEEF.
.DD..EEEEF.
...1.EEEEF.
GGG........
"""

[wizard.1]
name = "Sorrel"
max_hp = 11
strength = 7
dexterity = 12
constitution = 6

[wizard.2]
name = "Rosamund"
hp = 6
max_hp = 12
strength = 12
dexterity = 8

[[unit]]
kind = "fighter"
side = 1
at = [2, 2]
level = 2
ancestry = "human"
max_hp = 19
strength = 12
dexterity = 9
gear = ["bow"]

[[unit]]
kind = "ooze"
side = 1
at = [4, 3]
max_hp = 10
'''),

('trjlr', 1340, ('shift',), 0.9094, (
    'move 9,8 6,5',
    'shift B north',
    'move 5,2 3,5',
    'attack 3,5 3,6',
    'move 5,5 4,5',
    'attack 4,5 3,6',
), '''\
edition = 2
dice = "28"
map = """
.........
%....AAA.
%.BB.AAA.
%.BB.AAA.
..BB.....
CC2.DDEE.
CC..DDEE.
CC..DDEE1
.........
"""

[wizard.1]
name = "Hob"
max_hp = 12
strength = 13

[wizard.2]
name = "Orrin"
hp = 11
max_hp = 13
strength = 5
dexterity = 16
constitution = 15

[[unit]]
kind = "rogue"
side = 1
at = [5, 5]
ancestry = "human"
hp = 10
max_hp = 13
strength = 6
dexterity = 13
constitution = 12

[[unit]]
kind = "cave-bear"
side = 1
at = [5, 2]
max_hp = 25
'''),

('xgzer', 1340, ('shift', 'sight'), 0.9538, (
    'move 14,3 14,7',
    'shift B west',
    'attack 5,2 4,1',
    'move 9,10 6,10',
    'attack 6,10 4,1 with bow',
), '''\
edition = 2
dice = "4"
map = """
...2....AAAA..
.BBB.CCCAAAA..
.BBB.CCCAAAA.1
.BBB.CCCAAAA..
.BBB.CCCAAAA..
.BBB.CCC......
.BBB.CCC......
.........DDDD.
.EE.F.GG.DDDD.
.EE.F.GG.DDDD.
....F......HH.
III.F.JJJJ.HH.
"""

[wizard.1]
name = "Wystan"
hp = 10
max_hp = 12
strength = 11
dexterity = 9
constitution = 11

[wizard.2]
name = "Lorcan"
max_hp = 12
strength = 4
dexterity = 7
constitution = 9

[[unit]]
kind = "sabre-toothed-tiger"
side = 1
at = [5, 2]
hp = 28
max_hp = 34

[[unit]]
kind = "rogue"
side = 1
at = [9, 10]
ancestry = "elf"
max_hp = 19
strength = 13
dexterity = 13
constitution = 14
gear = ["bow"]

[[unit]]
kind = "mage"
side = 2
at = [5, 1]
level = 4
ancestry = "dwarf"
max_hp = 23
strength = 11
dexterity = 7
constitution = 12
'''),

('bjnmx', 1350, ('shift', 'power'), 0.9338, (
    'shift C north',
    'move 10,2 6,3',
    'use 6,3 stony-gaze 6,4',
    'move 2,6 5,3',
    'attack 5,3 6,4',
), '''\
edition = 2
dice = "1"
map = """
AA......BBB
AA.CCCC....
..1CCCC.DDD
E.FF.2GGDDD
E.FF.......
E.FF.HHHH.I
.....HHHH..
JJJ..KKKK.L
"""

[wizard.1]
name = "Yarrow"
max_hp = 12
strength = 13
dexterity = 8
constitution = 12

[wizard.2]
name = "Lorcan"
hp = 6
max_hp = 11
strength = 9
dexterity = 7
constitution = 7

[[unit]]
kind = "medusa"
side = 1
at = [10, 2]
max_hp = 17

[[unit]]
kind = "panther"
side = 1
at = [2, 6]
hp = 2
max_hp = 16

[[unit]]
kind = "war-horse"
side = 2
at = [2, 7]
max_hp = 14
'''),

('r6xfq', 1350, ('shift', 'power'), 0.849, (
    'shift D north',
    'move 4,6 2,10',
    'use 2,10 feat 2,11',
    'move 3,8 1,10',
    'attack 1,10 2,11',
), '''\
edition = 2
dice = "1"
map = """
.AAAAAA..
1AAAAAA..
........B
.........
....CCCC.
DD..CCCC.
DD..CCCC.
DD.......
..EEEEFF.
..EEEEFF.
.2EEEEFF.
.........
"""

[wizard.1]
name = "Vesper"
hp = 10
max_hp = 12
strength = 9
dexterity = 6
constitution = 9

[wizard.2]
name = "Wystan"
hp = 9
max_hp = 12
strength = 14
dexterity = 14

[[unit]]
kind = "rogue"
side = 1
at = [3, 8]
ancestry = "elf"
hp = 12
max_hp = 18
strength = 14
dexterity = 13
constitution = 15

[[unit]]
kind = "fighter"
side = 1
at = [4, 6]
level = 3
ancestry = "human"
max_hp = 28
strength = 13
dexterity = 8
constitution = 9
gear = ["longsword"]
'''),

('zdpfp', 1350, ('shift', 'sight', 'power'), 0.899, (
    'move 4,9 2,7',
    'shift F west',
    'move 10,8 10,2',
    'use 10,2 tail-spikes 2,2',
), '''\
edition = 2
dice = "1"
map = """
.AAA.BBBB.C
.2........C
.DDDDD.EE.C
.DDDDD.EE.C
.DDDDD.....
.DDDDD.FFF.
...........
GGG..HH....
GGG1.HH.II.
GGG..HH.II.
"""

[wizard.1]
name = "Quill"
max_hp = 12
strength = 8
dexterity = 13
constitution = 11

[wizard.2]
name = "Rosamund"
max_hp = 12
strength = 13
constitution = 9

[[unit]]
kind = "manticore"
side = 1
at = [10, 8]
max_hp = 24
'''),

('hxm7s', 1360, ('shift', 'sight', 'power'), 0.971, (
    'move 2,15 7,14',
    'shift E east',
    'move 11,2 7,4',
    'use 7,4 poison-breath 7,9',
), '''\
edition = 2
dice = "1"
map = """
.AAAAA.BBB.C
...........C
.DDDD.EEEE.C
.DDDD.EEEE..
.DDDD.EEEE.F
...........F
.GGGGG.HHH..
.GGGGG.HHH.I
.GGGGG2.....
........JJ.K
.LLLLL..JJ.K
.LLLLL..JJ.K
.LLLLL..JJ.K
.LLLLL..JJ.K
.1..........
"""

[wizard.1]
name = "Vesper"
max_hp = 11
strength = 8
dexterity = 13
constitution = 7

[wizard.2]
name = "Jorund"
hp = 3
max_hp = 11
strength = 14
dexterity = 11
constitution = 8
conditions = ["stone-skinned"]

[[unit]]
kind = "green-dragon"
side = 1
at = [11, 2]
max_hp = 29
'''),

('lbpol', 1360, ('shift', 'sight'), 0.8579, (
    'shift G east',
    'move 9,2 9,4',
    'attack 9,4 8,5',
    'move 2,2 4,5',
    'attack 4,5 8,5 with bow',
), '''\
edition = 2
dice = "1"
map = """
AAA.BBB.CCC.DDD.E
....BBB.........E
FFF.BBB.GG.HHHH.E
FFF.BBB.GG.HHHH.E
.......2GG.....1.
II.JJK..GG....LLL
II.JJK..GG.MM.LLL
II.JJ......MM.LLL
"""

[wizard.1]
name = "Ulric"
max_hp = 12
strength = 8
dexterity = 6

[wizard.2]
name = "Aldous"
max_hp = 13
strength = 14
dexterity = 9
constitution = 13

[[unit]]
kind = "rogue"
side = 1
at = [2, 2]
level = 5
ancestry = "dwarf"
max_hp = 26
strength = 14
dexterity = 9
constitution = 12
gear = ["bow"]

[[unit]]
kind = "griffon"
side = 1
at = [9, 2]
max_hp = 39

[[unit]]
kind = "wererat"
side = 2
at = [8, 3]
max_hp = 8
'''),

('aorxh', 1370, ('shift', 'sight'), 0.7666, (
    'shift B north',
    'move 3,8 7,7',
    'attack 7,7 8,7',
    'move 5,2 5,7',
    'attack 5,7 8,7 with bow',
), '''\
edition = 2
dice = "1"
map = """
..........
.AA..BBCC.
.AA..BBCC.
.AA..BBCC.
.AA..BBCC.
.AA.1BBCC.
.AA..BB2..
.......DDD
E..FFG.DDD
"""

[wizard.1]
name = "Morwen"
hp = 11
max_hp = 13
strength = 7
dexterity = 12
constitution = 15

[wizard.2]
name = "Yarrow"
hp = 8
max_hp = 13
strength = 8
constitution = 14

[[unit]]
kind = "giant-crab"
side = 1
at = [3, 8]
max_hp = 12

[[unit]]
kind = "rogue"
side = 1
at = [5, 2]
ancestry = "dwarf"
max_hp = 15
strength = 12
dexterity = 14
constitution = 11
gear = ["bow"]
'''),

('bzn5j', 1370, ('shift', 'sight', 'power'), 0.8463, (
    'move 9,1 5,1',
    'shift H north',
    'move 1,9 5,7',
    'use 5,7 fire-breath 11,7',
), '''\
edition = 2
dice = "1"
map = """
........1.....AA
.BBB.CCC.DD.E.AA
.BBB.CCC.DD.E...
.BBB.CCC.DD.....
.....CCC.DD.FF.G
.HHH.CCC.DD.FF.G
.HHH......2....G
.HHH..IIIIIJJJ.G
.HHH..IIIIIJJJ..
...........JJJ.K
"""

[wizard.1]
name = "Ulric"
hp = 11
max_hp = 12
strength = 8
dexterity = 11
constitution = 11

[wizard.2]
name = "Corvina"
max_hp = 11
strength = 11
dexterity = 8
constitution = 7

[[unit]]
kind = "red-dragon"
side = 1
at = [1, 9]
max_hp = 42

[[unit]]
kind = "doppelganger"
side = 2
at = [15, 6]
max_hp = 25
'''),

('iqesg', 1370, ('shift', 'sight', 'power'), 1.0, (
    'move 8,3 8,2',
    'shift I north',
    'move 6,15 6,10',
    'use 6,10 feat 3,10',
), '''\
edition = 2
dice = "1"
map = """
AA.BBBB.CC
...BBBB.CC
DD.BBBB1CC
DD........
...EEE.FFF
GGGEEE.FFF
GGG.......
GGG...HH..
GGGII.HH.J
..2II.HH.J
K.LLL.HH.J
K.LLL.HH.J
K.LLL....M
K.LLL.NN.M
K.LLL.NN.M
..........
"""

[wizard.1]
name = "Sorrel"
hp = 11
max_hp = 12
strength = 8
dexterity = 6
constitution = 11

[wizard.2]
name = "Morwen"
hp = 2
max_hp = 12
strength = 13
dexterity = 15
constitution = 12

[[unit]]
kind = "fighter"
side = 1
at = [6, 15]
level = 5
ancestry = "halfling"
hp = 40
max_hp = 48
dexterity = 13
constitution = 11
gear = ["bow"]
'''),

('jjo5y', 1370, ('shift',), 0.9317, (
    'move 7,2 6,2',
    'shift D north',
    'move 9,3 8,7',
    'attack 8,7 7,8',
    'move 9,6 7,7',
    'attack 7,7 7,8',
), '''\
edition = 2
dice = "4"
map = """
.AAA.BBB.
......1..
C.....DD.
C.EEE.DD.
C.EEE.DD.
C.....DD.
C.FFF.DD.
..FFF.2..
"""

[wizard.1]
name = "Jorund"
max_hp = 11
strength = 15
dexterity = 9
constitution = 7

[wizard.2]
name = "Corvina"
hp = 4
max_hp = 12
strength = 11
dexterity = 11

[[unit]]
kind = "ghost"
side = 1
at = [9, 3]
max_hp = 19

[[unit]]
kind = "giant-leech"
side = 1
at = [9, 6]
hp = 41
max_hp = 44

[[unit]]
kind = "rogue"
side = 2
at = [6, 7]
ancestry = "human"
hp = 4
max_hp = 14
strength = 11
constitution = 11

[[unit]]
kind = "rogue"
side = 2
at = [8, 8]
ancestry = "elf"
max_hp = 10
strength = 4
dexterity = 9
constitution = 7
'''),

('yrtsl', 1380, ('shift', 'sight', 'spell'), 0.8621, (
    'shift C north',
    'move 7,7 10,6',
    'attack 10,6 11,6',
    'move 5,3 7,6',
    'cast 7,6 flame-fan 11,6',
), '''\
edition = 2
dice = "10"
map = """
A..BBB......
A..BBB.CCC.D
.1.....CCC.D
EEEEEE.CCC..
EEEEEE.CCC.F
EEEEEE.CCC2F
............
"""

[wizard.1]
name = "Isolde"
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
kind = "hill-giant"
side = 1
at = [7, 7]
hp = 40
max_hp = 42

[[unit]]
kind = "mage"
side = 1
at = [5, 3]
ancestry = "elf"
max_hp = 14
strength = 15
dexterity = 12
constitution = 13
spells = ["flame-fan", "flame-fan"]

[[unit]]
kind = "wraith"
side = 2
at = [8, 7]
max_hp = 25
'''),

('da6gq', 1400, ('shift', 'sight', 'power'), 0.7361, (
    'move 3,4 5,6',
    'shift E east',
    'move 5,7 5,8',
    'use 5,8 hurl-rock 7,16',
    'attack 5,16 7,16 with bow',
), '''\
edition = 2
dice = "1"
map = """
.AAA.BBB.
.AAA.BBB.
.AAA.....
..1..CCCC
.....CCCC
.DDD.....
.DDD.%%%.
.DDD.%%%.
.DDD.%%%.
.DDD..EE.
F.GGG.EE.
F.GGG.EE.
F.GGG.EE.
F.GGG.EE.
F.GGG....
......2..
"""

[wizard.1]
name = "Ulric"
max_hp = 13
strength = 13
dexterity = 8
constitution = 13

[wizard.2]
name = "Yarrow"
max_hp = 12
strength = 12
dexterity = 8
constitution = 9

[[unit]]
kind = "rogue"
side = 1
at = [5, 16]
ancestry = "dwarf"
max_hp = 11
strength = 12
dexterity = 11
gear = ["bow"]

[[unit]]
kind = "cyclops"
side = 1
at = [5, 7]
max_hp = 44
'''),

('k52p2', 1400, ('shift', 'sight'), 0.815, (
    'shift C north',
    'move 5,5 4,4',
    'attack 4,4 3,4',
    'move 7,9 6,5',
    'attack 6,5 3,4 with bow',
), '''\
edition = 2
dice = "1"
map = """
......AAA
BB.CC.AAA
BB.CC....
BB2CC....
......DDD
.EEEE.DDD
.EEEE.DDD
.EEEE.DDD
.....1...
.FFF.GGGG
"""

[wizard.1]
name = "Aldous"
max_hp = 11
strength = 7
dexterity = 15
constitution = 8

[wizard.2]
name = "Bramble"
hp = 4
max_hp = 13
strength = 9
constitution = 14

[[unit]]
kind = "bugbear"
side = 1
at = [5, 5]
max_hp = 10

[[unit]]
kind = "rogue"
side = 1
at = [7, 9]
ancestry = "elf"
max_hp = 10
strength = 14
dexterity = 9
constitution = 8
gear = ["bow"]

[[unit]]
kind = "ochre-jelly"
side = 2
at = [4, 5]
max_hp = 26
'''),

('wmsgw', 1400, ('sight', 'spell'), 0.8196, (
    'move 2,2 2,5',
    'cast 2,5 switcheroo 13,6',
    'move 5,2 2,4',
    'attack 2,4 2,5',
    'cast 2,6 flame-fan 2,5',
), '''\
edition = 2
dice = "12"
map = """
.....AAAA.BB.
.1...AAAA.BB.
C.DD.AAAA.BB.
..DD.AAAA.BB.
E............
E.FFFF......2
E.FFFF.GGGGG.
"""

[wizard.1]
name = "Corvina"
max_hp = 12
strength = 8
dexterity = 9
constitution = 9
spells = ["switcheroo"]

[wizard.2]
name = "Fenwick"
max_hp = 13
strength = 13
dexterity = 11
constitution = 14

[[unit]]
kind = "black-pudding"
side = 1
at = [5, 2]
max_hp = 47

[[unit]]
kind = "mage"
side = 1
at = [2, 6]
ancestry = "halfling"
max_hp = 8
dexterity = 11
constitution = 6
spells = ["flame-fan", "flame-fan"]
'''),

('ywudr', 1400, ('shift',), 0.8896, (
    'move 9,2 8,1',
    'shift B east',
    'move 4,10 3,5',
    'attack 3,5 2,4',
    'move 7,1 3,3',
    'attack 3,3 2,4',
), '''\
edition = 2
dice = "1"
map = """
..........
A.BBB.CC1D
A.BBB.CC.D
A2BBB.....
A.BBB.EEE.
..........
F..GGGGGG.
F..GGGGGG.
F..GGGGGG.
..........
H.II.JJJJ.
"""

[wizard.1]
name = "Bramble"
hp = 9
max_hp = 12
strength = 14

[wizard.2]
name = "Aldous"
max_hp = 11
strength = 14
dexterity = 7
constitution = 8

[[unit]]
kind = "grey-ooze"
side = 1
at = [4, 10]
max_hp = 20

[[unit]]
kind = "black-pudding"
side = 1
at = [7, 1]
max_hp = 44
'''),

('h3axr', 1420, ('shift', 'sight', 'order', 'power'), 0.899, (
    'move 3,8 3,6',
    'shift F west',
    'move 3,6 7,6',
    'use 7,6 tail-spikes 9,9',
), '''\
edition = 2
dice = "1"
map = """
..........
A1BB.CCCC.
A.BB.CCCC.
A.BB.CCCC.
..........
DD......E.
DD.FFFF.E.
DD.FFFF...
DD.FFFF.2.
DD.FFFF.GG
...FFFF.GG
"""

[wizard.1]
name = "Isolde"
max_hp = 12
strength = 17
dexterity = 7
constitution = 11
conditions = ["stone-skinned"]

[wizard.2]
name = "Yarrow"
max_hp = 12
strength = 14
dexterity = 6
constitution = 12

[[unit]]
kind = "manticore"
side = 1
at = [3, 8]
max_hp = 23
'''),

('lxfzt', 1420, ('shift', 'sight'), 0.96, (
    'move 3,2 2,7',
    'shift G east',
    'move 11,10 10,5',
    'attack 10,5 9,5',
    'move 10,10 11,5',
    'attack 11,5 9,5 with bow',
), '''\
edition = 2
dice = "26"
map = """
AAAAA.BB.CC.DDD
..1...BB.CC.DDD
..EEEEBB.CC.DDD
..EEEEBB.CC.DDD
..EEEE..2......
..EEEEFFFFGGGG.
..........GGGG.
..HHHHHIIIGGGG.
..HHHHHIIIGGGG.
..HHHHH........
.......JJJJJ.KK
"""

[wizard.1]
name = "Ulric"
hp = 9
max_hp = 11
dexterity = 12
constitution = 6

[wizard.2]
name = "Lorcan"
max_hp = 11
strength = 6
constitution = 8

[[unit]]
kind = "owlbear"
side = 1
at = [11, 10]
max_hp = 25

[[unit]]
kind = "rogue"
side = 1
at = [10, 10]
level = 5
ancestry = "halfling"
max_hp = 29
strength = 13
dexterity = 9
constitution = 11
gear = ["bow"]
'''),

('pfoic', 1440, ('shift', 'sight'), 0.803, (
    'move 8,5 7,4',
    'shift A south',
    'move 5,2 2,2',
    'attack 2,2 1,2',
    'move 10,4 9,1',
    'attack 9,1 1,2 with bow',
), '''\
edition = 2
dice = "1"
map = """
...........
2AAA.BBBB..
.AAA.BBBB..
...........
CC..DDD1E..
CC..DDD.E..
CC..DDD....
"""

[wizard.1]
name = "Griselda"
max_hp = 13
strength = 16
constitution = 15

[wizard.2]
name = "Hob"
max_hp = 13
strength = 11
dexterity = 4
constitution = 13

[[unit]]
kind = "rogue"
side = 1
at = [10, 4]
ancestry = "halfling"
hp = 13
max_hp = 19
constitution = 17
gear = ["bow"]

[[unit]]
kind = "black-pudding"
side = 1
at = [5, 2]
max_hp = 45

[[unit]]
kind = "cockatrice"
side = 2
at = [2, 1]
hp = 11
max_hp = 17
'''),

('z7bsi', 1440, ('shift',), 0.854, (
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
max_hp = 30

[[unit]]
kind = "wraith"
side = 2
at = [9, 10]
max_hp = 16

[[unit]]
kind = "mage"
side = 2
at = [7, 8]
ancestry = "human"
max_hp = 18
strength = 11
constitution = 16
'''),

('2bkeg', 1450, ('shift', 'sight', 'order'), 0.8801, (
    'shift F east',
    'move 3,7 3,3',
    'attack 3,3 3,2',
    'move 8,6 3,7',
    'attack 3,7 3,2 with bow',
), '''\
edition = 2
dice = "10"
map = """
AA.BB.CC.D
..2BB.CC.D
EE.BB.CC.D
EE........
..FFFF....
GGFFFF..HH
...1....HH
IIII......
"""

[wizard.1]
name = "Ulric"
hp = 9
max_hp = 12
strength = 13
dexterity = 8

[wizard.2]
name = "Elspeth"
hp = 9
max_hp = 12
strength = 12
dexterity = 14
constitution = 11

[[unit]]
kind = "black-pudding"
side = 1
at = [3, 7]
hp = 32
max_hp = 41

[[unit]]
kind = "rogue"
side = 1
at = [8, 6]
ancestry = "halfling"
max_hp = 16
strength = 17
dexterity = 13
constitution = 13
gear = ["bow"]
'''),

('4azds', 1450, ('shift', 'power'), 0.8333, (
    'shift B north',
    'move 10,5 6,5',
    'use 6,5 wake 5,6',
    'use 5,6 feat 2,11',
), '''\
edition = 2
dice = "2"
map = """
.AAA.......
.AAA.BBBBB.
.CCC.BBBBB.
.CCC.BBBBB.
.CCC.......
.........DD
.....EEE.DD
......FF.DD
......FF.DD
...........
.2....GGG.H
......GGG.H
.....1.....
"""

[wizard.1]
name = "Isolde"
max_hp = 12
dexterity = 12
gear = ["dagger"]

[wizard.2]
name = "Aldous"
hp = 4
max_hp = 12
strength = 13
dexterity = 11
constitution = 11

[[unit]]
kind = "mage"
side = 1
at = [10, 5]
ancestry = "human"
hp = 6
max_hp = 11
strength = 11
dexterity = 15
constitution = 7
spells = ["charm"]

[[unit]]
kind = "fighter"
side = 1
at = [5, 6]
level = 3
ancestry = "human"
max_hp = 25
strength = 7
dexterity = 9
constitution = 12
gear = ["bow"]
conditions = ["asleep"]

[[unit]]
kind = "ochre-jelly"
side = 2
at = [9, 5]
max_hp = 13
'''),

('c4hgj', 1450, ('shift', 'sight', 'power'), 0.9081, (
    'move 2,2 3,6',
    'shift G east',
    'move 8,6 10,8',
    'attack 10,8 10,9',
    'use 9,6 stony-gaze 10,9',
), '''\
edition = 2
dice = "6"
map = """
~~.AAAAA....B.
~1........CCC.
~~.DDDDDD.CCC.
~~.DDDDDD.CCC.
...DDDDDD.....
EE............
EE.FFFFF.GGGG.
EE.FFFFF.GGGG.
.........2....
"""

[wizard.1]
name = "Wystan"
max_hp = 14
strength = 9
dexterity = 12
constitution = 18

[wizard.2]
name = "Elspeth"
hp = 5
max_hp = 12
strength = 9
dexterity = 9
constitution = 11

[[unit]]
kind = "war-horse"
side = 1
at = [8, 6]
max_hp = 18

[[unit]]
kind = "medusa"
side = 1
at = [9, 6]
hp = 18
max_hp = 21

[[unit]]
kind = "rogue"
side = 2
at = [9, 7]
ancestry = "elf"
max_hp = 18
strength = 15
dexterity = 13
constitution = 12
'''),

('f7bz7', 1450, ('shift', 'sight'), 0.9762, (
    'move 7,6 5,4',
    'shift B north',
    'move 2,3 8,3',
    'attack 8,3 9,3',
    'move 8,6 4,4',
    'attack 4,4 9,3 with bow',
), '''\
edition = 2
dice = "28"
map = """
A.........
A.BBBBB.CC
A.BBBBB.2.
........DD
EEE.FFF.DD
EEE...1...
EEE.GGGGG.
"""

[wizard.1]
name = "Rosamund"
max_hp = 14
strength = 12
dexterity = 11
constitution = 17

[wizard.2]
name = "Lorcan"
hp = 5
max_hp = 12
strength = 14
dexterity = 12
constitution = 9

[[unit]]
kind = "rogue"
side = 1
at = [8, 6]
ancestry = "dwarf"
hp = 10
max_hp = 17
strength = 13
dexterity = 12
constitution = 11
gear = ["bow"]

[[unit]]
kind = "griffon"
side = 1
at = [2, 3]
max_hp = 38

[[unit]]
kind = "griffon"
side = 2
at = [8, 5]
hp = 12
max_hp = 22
'''),

('tqmpg', 1450, ('spell',), 0.9056, (
    'move 3,5 3,2',
    'cast 3,2 switcheroo 3,7',
    'move 3,2 8,1',
    'attack 8,1 8,2',
), '''\
edition = 2
dice = "1"
map = """
..........
AA.BBBB2CC
AA.BBBB.CC
AA.BBBB.CC
DD1BBBB.CC
DD........
DD.EE.FF.G
DD.EE.FF.G
"""

[wizard.1]
name = "Griselda"
hp = 10
max_hp = 11
strength = 12
dexterity = 13
constitution = 7
spells = ["switcheroo"]

[wizard.2]
name = "Fenwick"
hp = 7
max_hp = 12
strength = 17
dexterity = 11
constitution = 11

[[unit]]
kind = "treant"
side = 1
at = [3, 7]
max_hp = 39

[[unit]]
kind = "ogre"
side = 2
at = [3, 6]
max_hp = 12
'''),

('zcmtl', 1450, ('shift', 'sight', 'power'), 0.9489, (
    'shift D south',
    'move 6,7 8,3',
    'use 8,3 stone-breath 11,2',
    'move 3,6 6,4',
    'use 6,4 poison-breath 11,2',
), '''\
edition = 2
dice = "1"
map = """
AAA.BB.CCCC.
AAA.BB....2.
.......DDD.E
FFFFF..DDD.E
FFFFF..DDD.G
.1.........G
HH.II.JJJJ.G
HH.II.JJJJ..
"""

[wizard.1]
name = "Isolde"
max_hp = 13
constitution = 15

[wizard.2]
name = "Morwen"
hp = 8
max_hp = 12
strength = 7
dexterity = 15

[[unit]]
kind = "gorgon"
side = 1
at = [6, 7]
max_hp = 30

[[unit]]
kind = "green-dragon"
side = 1
at = [3, 6]
max_hp = 31
'''),

('zidla', 1450, ('shift', 'sight', 'spell'), 0.691, (
    'shift H north',
    'move 2,11 4,10',
    'attack 4,10 5,11',
    'move 9,2 9,8',
    'cast 9,8 flame-fan 5,11',
), '''\
edition = 2
dice = "3"
map = """
AAA.BBBB.C
AAA.BBBB.C
AAA.BBBB.C
....DDD..C
E.FFDDD..C
..FFDDD1..
..FFDDD..G
..FF.....G
..........
..HHHH.III
....2..III
.JJJJJ....
"""

[wizard.1]
name = "Nettle"
hp = 6
max_hp = 13
strength = 11
dexterity = 5
constitution = 14

[wizard.2]
name = "Rosamund"
max_hp = 12
strength = 11
dexterity = 8

[[unit]]
kind = "war-horse"
side = 1
at = [2, 11]
max_hp = 15

[[unit]]
kind = "mage"
side = 1
at = [9, 2]
ancestry = "elf"
hp = 1
max_hp = 12
strength = 13
constitution = 9
spells = ["flame-fan", "flame-fan"]
'''),

('zru2s', 1450, ('shift', 'sight'), 0.8596, (
    'move 4,2 5,2',
    'shift G north',
    'move 8,10 3,11',
    'attack 3,11 2,11',
    'move 4,6 4,11',
    'attack 4,11 2,11 with bow',
), '''\
edition = 2
dice = "9"
map = """
AAA.BBBB.
...1.....
CCCC.DDD.
CCCC.DDD.
CCCC.DDD.
.........
.EE.FFFF.
.EE......
.EE.GGG.H
.EE.GGG.H
.2......H
I..J.KK.H
"""

[wizard.1]
name = "Rosamund"
hp = 7
max_hp = 12
strength = 5
dexterity = 8

[wizard.2]
name = "Elspeth"
hp = 8
max_hp = 13
strength = 7
dexterity = 13
constitution = 13

[[unit]]
kind = "unicorn"
side = 1
at = [8, 10]
hp = 6
max_hp = 18

[[unit]]
kind = "rogue"
side = 1
at = [4, 6]
ancestry = "halfling"
max_hp = 20
strength = 12
constitution = 14
gear = ["longsword", "bow"]

[[unit]]
kind = "minotaur"
side = 2
at = [8, 11]
hp = 21
max_hp = 27
'''),

('35hiz', 1460, ('shift', 'sight', 'order'), 0.8168, (
    'shift F west',
    'move 4,2 7,3',
    'attack 7,3 8,4',
    'move 2,3 4,2',
    'attack 4,2 8,4 with bow',
), '''\
edition = 2
dice = "4"
map = """
AA.BBBB.C
........C
D.EE....C
D.EE.FF2.
D.EE.FF.G
..EE.FF.G
H.EE.FF.G
H.EE.FF.G
.1...FF..
"""

[wizard.1]
name = "Vesper"
max_hp = 11
strength = 9
dexterity = 11
constitution = 6

[wizard.2]
name = "Perpetua"
max_hp = 13
strength = 9
constitution = 13

[[unit]]
kind = "bone-golem"
side = 1
at = [4, 2]
max_hp = 36

[[unit]]
kind = "rogue"
side = 1
at = [2, 3]
ancestry = "elf"
max_hp = 12
strength = 5
constitution = 11
gear = ["bow"]

[[unit]]
kind = "giant-crab"
side = 2
at = [8, 3]
hp = 8
max_hp = 13
'''),

('5kit4', 1460, ('sight', 'spell', 'order'), 0.74, (
    'move 2,2 8,2',
    'cast 8,2 switcheroo 8,8',
    'attack 8,3 8,2',
    'move 2,4 2,2',
    'attack 2,2 8,2 with bow',
), '''\
edition = 2
dice = "1"
map = """
A......BB
A1.......
A.CCCCC.D
..CCCCC.D
E.CCCCC.D
E.CCCCC..
FFF.....G
FFFHHHH2G
FFFHHHH.G
"""

[wizard.1]
name = "Perpetua"
max_hp = 13
strength = 9
constitution = 15
spells = ["switcheroo"]

[wizard.2]
name = "Yarrow"
hp = 11
max_hp = 12
strength = 9
dexterity = 13
constitution = 9
gear = ["warding-robe"]

[[unit]]
kind = "wyvern"
side = 1
at = [8, 3]
max_hp = 25

[[unit]]
kind = "rogue"
side = 1
at = [2, 4]
ancestry = "halfling"
hp = 5
max_hp = 14
strength = 7
dexterity = 11
constitution = 13
gear = ["bow"]

[[unit]]
kind = "ochre-jelly"
side = 2
at = [8, 6]
hp = 23
max_hp = 25
'''),

('ambvs', 1460, ('shift',), 0.6847, (
    'move 2,9 5,7',
    'shift D north',
    'move 13,6 11,7',
    'attack 11,7 12,7',
), '''\
edition = 2
dice = "1"
map = """
.AA..........B
.AA.CCCC.DDD.B
.AA.CCCC.DDD.B
.........DDD..
E.FF.GGG.DDD..
E.FF.GGG.DDD..
..FF.......2..
H....II.JJ.KK.
H1...II.JJ.KK.
H....II.JJ.KK.
"""

[wizard.1]
name = "Yarrow"
max_hp = 12
strength = 4
dexterity = 4
constitution = 12

[wizard.2]
name = "Isolde"
max_hp = 12
strength = 12
dexterity = 12

[[unit]]
kind = "gorgon"
side = 1
at = [13, 6]
hp = 23
max_hp = 37
'''),

('dsdn3', 1460, ('shift', 'sight', 'power'), 0.7326, (
    'shift E north',
    'move 1,4 1,10',
    'use 1,10 stony-gaze 3,11',
    'attack 4,11 3,11',
    'move 5,10 4,10',
    'attack 4,10 3,11',
), '''\
edition = 2
dice = "1"
map = """
........A
.BBB1CC.A
.BBB.CC.A
.BBB.....
......DDD
.EEE..DDD
.EEE.....
.EEE.FFF.
.EEE.FFF.
.EEE.FFF.
..2......
"""

[wizard.1]
name = "Vesper"
hp = 3
max_hp = 12
strength = 9
dexterity = 7
constitution = 9

[wizard.2]
name = "Sorrel"
hp = 10
max_hp = 12
strength = 9
dexterity = 12
constitution = 11

[[unit]]
kind = "basilisk"
side = 1
at = [1, 4]
hp = 21
max_hp = 22

[[unit]]
kind = "giant-leech"
side = 1
at = [4, 11]
hp = 37
max_hp = 38

[[unit]]
kind = "werewolf"
side = 1
at = [5, 10]
max_hp = 22
'''),

('eusak', 1460, ('shift', 'sight'), 0.6982, (
    'move 2,10 3,6',
    'shift E east',
    'move 8,6 9,3',
    'attack 9,3 9,2',
    'move 9,7 9,6',
    'attack 9,6 9,2 with bow',
), '''\
edition = 2
dice = "5"
map = """
....AAAAA..
........2.B
CC..DDDDE.B
CC..DDDDE.B
CC..DDDDE.B
CC......E.B
...FFFF....
.G.FFFF.HH.
.G.FFFF.HH.
.1..IIIIII.
.JJ.IIIIII.
"""

[wizard.1]
name = "Kestrel"
hp = 7
max_hp = 11
strength = 16
dexterity = 13
constitution = 8

[wizard.2]
name = "Vesper"
hp = 5
max_hp = 11
strength = 8
dexterity = 13
constitution = 16

[[unit]]
kind = "ogre"
side = 1
at = [8, 6]
hp = 15
max_hp = 24

[[unit]]
kind = "rogue"
side = 1
at = [9, 7]
level = 4
ancestry = "human"
hp = 7
max_hp = 18
strength = 4
dexterity = 12
constitution = 6
gear = ["bow"]

[[unit]]
kind = "rogue"
side = 2
at = [10, 7]
level = 2
ancestry = "human"
max_hp = 24
strength = 11
dexterity = 14
constitution = 13
'''),

('tgsrr', 1460, ('shift', 'sight', 'power'), 0.9236, (
    'shift E east',
    'move 4,9 6,7',
    'use 6,7 hurl-rock 6,2',
    'move 1,6 2,2',
    'attack 2,2 6,2 with bow',
), '''\
edition = 2
dice = "20"
map = """
.AA.BBBB.
.....2CC.
.DDDD.CC.
.DDDD.CC.
.DDDD....
.....EE..
FFF..EE.G
FFF..EE.G
FFF..EE.G
FFF..EE.G
FFF..EE.G
FFF.....G
.......1.
"""

[wizard.1]
name = "Orrin"
hp = 2
max_hp = 13
strength = 11
dexterity = 7
constitution = 13

[wizard.2]
name = "Nettle"
hp = 7
max_hp = 12
strength = 9
dexterity = 13

[[unit]]
kind = "rogue"
side = 1
at = [1, 6]
ancestry = "dwarf"
hp = 10
max_hp = 14
strength = 12
dexterity = 9
constitution = 11
gear = ["bow"]

[[unit]]
kind = "cyclops"
side = 1
at = [4, 9]
hp = 67
max_hp = 70
'''),

('v7at4', 1460, ('shift', 'sight'), 0.8494, (
    'move 4,10 7,8',
    'shift B east',
    'move 5,7 5,5',
    'attack 5,5 4,4',
    'move 7,7 5,6',
    'attack 5,6 4,4 with bow',
), '''\
edition = 2
dice = "5"
map = """
..........
AAA.BB.CCC
AAA.BB.CCC
AAA2BB.CCC
....BB.CCC
.DDDBB....
.......EEE
FGGGGG.EEE
FGGGGG.EEE
F..1......
..HHHII.JJ
"""

[wizard.1]
name = "Dunstan"
hp = 11
max_hp = 13
strength = 14
dexterity = 7
constitution = 13

[wizard.2]
name = "Griselda"
hp = 2
max_hp = 13
dexterity = 4
constitution = 15

[[unit]]
kind = "rogue"
side = 1
at = [7, 7]
ancestry = "dwarf"
hp = 9
max_hp = 15
strength = 12
dexterity = 15
constitution = 9
gear = ["bow"]

[[unit]]
kind = "cockatrice"
side = 1
at = [5, 7]
max_hp = 23

[[unit]]
kind = "lion"
side = 2
at = [4, 5]
max_hp = 24
'''),

('22ifl', 1470, ('shift', 'sight', 'power'), 0.8165, (
    'shift F south',
    'move 9,5 10,6',
    'use 10,6 poison-breath 10,1',
    'move 2,7 2,1',
    'attack 2,1 10,1 with bow',
), '''\
edition = 2
dice = "12"
map = """
.........2...
A.BBB.CCC.DD.
A.BBB.CCC.DD.
A.BBB.CCC.DD.
A............
A.EEEE..FFFFF
A.EEEE..FFFFF
..1.....FFFFF
GG.HHH.......
"""

[wizard.1]
name = "Nettle"
hp = 8
max_hp = 11
strength = 8
dexterity = 11
constitution = 7

[wizard.2]
name = "Sorrel"
hp = 11
max_hp = 12
strength = 11
dexterity = 16

[[unit]]
kind = "green-dragon"
side = 1
at = [9, 5]
hp = 36
max_hp = 39

[[unit]]
kind = "rogue"
side = 1
at = [2, 7]
level = 5
ancestry = "dwarf"
max_hp = 29
strength = 6
gear = ["bow"]

[[unit]]
kind = "wyvern"
side = 2
at = [10, 5]
max_hp = 34
'''),

('jgcf5', 1470, ('shift', 'sight'), 0.923, (
    'move 17,4 16,5',
    'shift F north',
    'move 9,5 3,5',
    'attack 3,5 2,5',
    'move 9,4 5,5',
    'attack 5,5 2,5 with bow',
), '''\
edition = 2
dice = "1"
map = """
.AAA.BBB.........
.AAA.BBB.CC.DDDD.
.........CC.DDDD.
E.FFF.GG.CC.DDDD1
.2FFF............
H.........III.JJ.
H.KKK.LLL.III.JJ.
..KKK.LLL.....JJ.
"""

[wizard.1]
name = "Tansy"
max_hp = 12
dexterity = 7
constitution = 12
conditions = ["stone-skinned"]

[wizard.2]
name = "Dunstan"
hp = 3
max_hp = 11
strength = 16
dexterity = 12
constitution = 8

[[unit]]
kind = "ghoul"
side = 1
at = [9, 5]
max_hp = 7

[[unit]]
kind = "rogue"
side = 1
at = [9, 4]
ancestry = "elf"
max_hp = 14
dexterity = 7
constitution = 11
gear = ["bow"]
'''),

('mhi6n', 1470, ('shift', 'sight', 'power'), 0.9982, (
    'shift F north',
    'move 2,3 3,8',
    'attack 3,8 4,9',
    'move 5,2 5,7',
    'use 5,7 whirlwind 4,9',
), '''\
edition = 2
dice = "30"
map = """
A..BBBBBB.CCCC..D
..........CCCC..D
E.FF.GGGG........
E.FF.GGGG.......H
E.FF.GGGG.......H
E.FF............H
E.FF.IIIII.JJJJ.H
E.FF.IIIII.JJJJ.H
...2...........1.
"""

[wizard.1]
name = "Bramble"
max_hp = 12
strength = 6
dexterity = 11
constitution = 9

[wizard.2]
name = "Yarrow"
hp = 4
max_hp = 11
strength = 8
dexterity = 8
constitution = 8

[[unit]]
kind = "unicorn"
side = 1
at = [2, 3]
max_hp = 19

[[unit]]
kind = "air-elemental"
side = 1
at = [5, 2]
max_hp = 41
'''),

('vejdt', 1470, ('sight', 'spell', 'power'), 0.8102, (
    'cast 1,8 switcheroo 1,2',
    'move 5,10 4,10',
    'attack 4,10 3,10',
    'move 1,8 1,10',
    'use 1,10 whirlwind 3,10',
), '''\
edition = 2
dice = "1"
map = """
.........
.AAA.BBBB
.AAA.BBBB
.........
.CDD..EEE
.CDD..EEE
.CDD..EEE
1CDD.....
.CDD..FF.
..2...FF.
.GGGG.FF.
"""

[wizard.1]
name = "Yarrow"
max_hp = 12
strength = 13
constitution = 12
spells = ["switcheroo"]

[wizard.2]
name = "Corvina"
hp = 7
max_hp = 11
strength = 13
dexterity = 9
constitution = 7

[[unit]]
kind = "blink-dog"
side = 1
at = [5, 10]
hp = 24
max_hp = 27

[[unit]]
kind = "air-elemental"
side = 1
at = [1, 2]
max_hp = 31
'''),

('ykxnu', 1470, ('shift', 'sight'), 0.9514, (
    'move 1,1 1,7',
    'shift E south',
    'move 8,6 13,5',
    'attack 13,5 14,5',
    'move 5,9 6,4',
    'attack 6,4 14,5 with bow',
), '''\
edition = 2
dice = "26"
map = """
1.........AAAAA
.BBBB.CCC.AAAAA
.BBBB.CCC......
.BBBB..........
.BBBB.D.EEEEE2F
.BBBB.D.EEEEE.F
........EEEEE.F
.GGG.HH........
.GGG.HH.IIII.JJ
.GGG.HH.IIII.JJ
"""

[wizard.1]
name = "Fenwick"
hp = 11
max_hp = 12
strength = 12
constitution = 11

[wizard.2]
name = "Quill"
hp = 7
max_hp = 11
strength = 11
dexterity = 12
constitution = 7

[[unit]]
kind = "owlbear"
side = 1
at = [8, 6]
max_hp = 18

[[unit]]
kind = "rogue"
side = 1
at = [5, 9]
ancestry = "human"
max_hp = 19
strength = 11
dexterity = 5
constitution = 14
gear = ["bow"]
'''),

('2vt7m', 1480, ('spell',), 0.6943, (
    'move 7,8 7,2',
    'cast 7,2 switcheroo 12,2',
    'move 7,2 3,3',
    'attack 3,3 2,3',
), '''\
edition = 2
dice = "3"
map = """
A.BB.CCCC.DDD
A.BB.........
.2...E.FFF.GG
HHHH.E.FFF.GG
HHHH.E.......
.......II.JJJ
KKK.LL.II.JJJ
KKK.LL1......
KKK.LL.MMM.NN
"""

[wizard.1]
name = "Elspeth"
max_hp = 12
strength = 15
dexterity = 7
constitution = 11
spells = ["switcheroo"]

[wizard.2]
name = "Quill"
hp = 9
max_hp = 12
strength = 11
dexterity = 11

[[unit]]
kind = "minotaur"
side = 1
at = [12, 2]
max_hp = 26
'''),

('3ddxc', 1480, ('shift', 'order'), 0.8783, (
    'move 4,9 2,9',
    'shift F south',
    'move 2,9 2,8',
    'attack 2,8 2,7',
    'move 8,8 3,7',
    'attack 3,7 2,7',
), '''\
edition = 2
dice = "1"
map = """
AA.BB.CC.
.1....CC.
D.EEE.CC.
D.EEE.CC.
D.EEE.CC.
D........
D2FFFFF.G
..FFFFF.G
H........
H........
"""

[wizard.1]
name = "Rosamund"
max_hp = 13
strength = 11
constitution = 13

[wizard.2]
name = "Quill"
hp = 10
max_hp = 11
dexterity = 9
constitution = 7

[[unit]]
kind = "basilisk"
side = 1
at = [4, 9]
hp = 12
max_hp = 18

[[unit]]
kind = "griffon"
side = 1
at = [8, 8]
max_hp = 34
'''),

('7quqi', 1480, ('spell',), 0.8021, (
    'move 6,2 6,7',
    'cast 6,7 switcheroo 5,4',
    'move 6,7 9,10',
    'attack 9,10 9,11',
), '''\
edition = 2
dice = "1"
map = """
AA.BB.CC.
AA.BB1CC.
.........
.DDD..EEE
.DDD..EEE
.DDD..EEE
.........
.FF.GGGG.
.FF.GGGG.
.FF.GGGG.
........2
"""

[wizard.1]
name = "Elspeth"
hp = 10
max_hp = 12
strength = 8
dexterity = 11
spells = ["switcheroo"]

[wizard.2]
name = "Aldous"
max_hp = 12
dexterity = 9
constitution = 12

[[unit]]
kind = "sabre-toothed-tiger"
side = 1
at = [5, 4]
max_hp = 44
'''),

('cseou', 1480, ('shift', 'sight'), 0.9454, (
    'move 10,14 10,12',
    'shift H south',
    'move 4,8 8,6',
    'attack 8,6 9,5',
    'move 2,2 1,4',
    'attack 1,4 9,5 with bow',
), '''\
edition = 2
dice = "4"
map = """
..AAAAA.BBB
C.DDDDDD...
C.DDDDDD...
..........E
F.......2.E
FGG..HHH..E
FGG..HHH..E
.....HHH..E
IIII......E
IIII.JJJJ.K
.....JJJJ.K
L.MM.JJJJ.K
L.MM.JJJJ.K
.........1.
"""

[wizard.1]
name = "Elspeth"
hp = 6
max_hp = 12
strength = 7
dexterity = 12
constitution = 9

[wizard.2]
name = "Nettle"
hp = 8
max_hp = 11
strength = 11
dexterity = 9
constitution = 8

[[unit]]
kind = "rogue"
side = 1
at = [2, 2]
ancestry = "elf"
max_hp = 17
strength = 13
dexterity = 16
constitution = 11
gear = ["bow"]

[[unit]]
kind = "wyvern"
side = 1
at = [4, 8]
max_hp = 19

[[unit]]
kind = "air-elemental"
side = 2
at = [10, 10]
hp = 29
max_hp = 41
'''),

('gl36s', 1480, ('shift', 'sight'), 0.9359, (
    'move 2,10 4,8',
    'shift A north',
    'move 7,5 2,6',
    'attack 2,6 1,5',
    'move 7,4 5,6',
    'attack 5,6 1,5 with bow',
), '''\
edition = 2
dice = "7"
map = """
.........
.A.BBB.CC
.A.BBB.CC
.A.BBB.CC
2A.BBB.CC
.........
DDD..EE.F
DDD..EE.F
DDD..EE.F
.1......F
.GG.HHH..
"""

[wizard.1]
name = "Wystan"
max_hp = 13
strength = 4
dexterity = 11
constitution = 13

[wizard.2]
name = "Sorrel"
hp = 6
max_hp = 13
strength = 9
dexterity = 6
constitution = 14

[[unit]]
kind = "griffon"
side = 1
at = [7, 5]
hp = 30
max_hp = 38

[[unit]]
kind = "rogue"
side = 1
at = [7, 4]
ancestry = "dwarf"
hp = 11
max_hp = 12
strength = 13
dexterity = 8
gear = ["bow"]
'''),

('sqnab', 1480, ('shift', 'power'), 0.7375, (
    'move 15,12 9,12',
    'shift C north',
    'move 2,2 5,4',
    'attack 5,4 6,5',
    'move 4,3 6,4',
    'use 6,4 feat 6,5',
), '''\
edition = 2
dice = "2"
map = """
.%%%%......AAAA.
.%%%%......AAAA.
...........AAAA.
.BBB.CCCCC.AAAA.
.BBB.2...DD.....
.....EEE.DD.FFF.
G.HH.EEE.DD.FFF.
G.HH.EEE.DD.FFF.
G.HH.EEE.DD.FFF.
G.HH.EEE.DD.FFF.
G.HH.EEE....FFF.
..............1.
"""

[wizard.1]
name = "Wystan"
hp = 3
max_hp = 12
strength = 12
dexterity = 12
constitution = 9

[wizard.2]
name = "Aldous"
hp = 8
max_hp = 12
strength = 15
dexterity = 11
constitution = 12

[[unit]]
kind = "cleric"
side = 1
at = [2, 2]
level = 4
ancestry = "halfling"
hp = 19
max_hp = 26
strength = 7
dexterity = 9
constitution = 11
gear = ["mace"]

[[unit]]
kind = "fighter"
side = 1
at = [4, 3]
level = 5
ancestry = "dwarf"
max_hp = 23
strength = 13
dexterity = 14
constitution = 3
gear = ["longsword"]

[[unit]]
kind = "wolf"
side = 2
at = [5, 5]
max_hp = 15
'''),

('fhxsc', 1490, ('shift',), 0.7927, (
    'move 2,9 5,10',
    'shift B west',
    'move 3,4 7,2',
    'attack 7,2 8,2',
    'move 2,4 7,3',
    'attack 7,3 8,2',
), '''\
edition = 2
dice = "1"
map = """
AAA......
AAA.BBB2C
AAA.BBB.C
........C
D.EE..FF.
D.EE..FFG
D.EE..FFG
D.EE..FFG
.1EE..FFG
H.EE..FFG
H........
H.III.JJJ
"""

[wizard.1]
name = "Fenwick"
max_hp = 12
strength = 8
dexterity = 8
constitution = 11

[wizard.2]
name = "Elspeth"
max_hp = 13
strength = 12
dexterity = 11
constitution = 13

[[unit]]
kind = "wyvern"
side = 1
at = [3, 4]
max_hp = 36

[[unit]]
kind = "rogue"
side = 1
at = [2, 4]
level = 4
ancestry = "dwarf"
hp = 17
max_hp = 26
strength = 12
dexterity = 11
constitution = 11

[[unit]]
kind = "wood-golem"
side = 2
at = [8, 4]
hp = 10
max_hp = 15
'''),

('hzkqh', 1490, ('shift', 'sight', 'spell'), 0.7031, (
    'shift F east',
    'move 7,11 4,8',
    'cast 4,8 magic-missile 7,2',
    'move 6,7 7,3',
    'attack 7,3 7,2',
), '''\
edition = 2
dice = "1"
map = """
A.BBBB.CCC
..BBBB2CCC
D.........
.EE..FF.GG
HEE..FF.GG
HEE..FF.GG
...1....GG
III.JJJ.GG
III.......
III.KK.LLL
....KK.LLL
MMM.KK.LLL
"""

[wizard.1]
name = "Fenwick"
max_hp = 12
strength = 15
dexterity = 14
constitution = 11

[wizard.2]
name = "Rosamund"
hp = 6
max_hp = 11
strength = 8
dexterity = 11
constitution = 7

[[unit]]
kind = "mage"
side = 1
at = [7, 11]
ancestry = "elf"
max_hp = 14
dexterity = 14
constitution = 12
spells = ["magic-missile"]

[[unit]]
kind = "dire-wolf"
side = 1
at = [6, 7]
max_hp = 28
'''),

('r6zxv', 1490, ('shift', 'sight'), 0.8064, (
    'move 2,1 8,1',
    'shift M west',
    'move 12,14 7,13',
    'attack 7,13 6,14',
    'move 5,7 7,9',
    'attack 7,9 6,14 with bow',
), '''\
edition = 2
dice = "1"
map = """
.1...........
A.BB.CC.D.EEE
A.BB.CC.D.EEE
A.BB.CC.D.EEE
A.BB.CC.D....
A.BB.CC.D.FFF
GG........FFF
GG.HHH.II.FFF
...HHH.......
...HHH.JJJ..K
LL.....JJJ..K
LL.MMM.JJJ..K
LL.MMM.......
.....2.NNNN.O
PPPQQ..NNNN.O
"""

[wizard.1]
name = "Kestrel"
max_hp = 12
strength = 8
dexterity = 11
constitution = 9

[wizard.2]
name = "Quill"
max_hp = 11
strength = 7
dexterity = 7
constitution = 6

[[unit]]
kind = "war-horse"
side = 1
at = [12, 14]
max_hp = 18

[[unit]]
kind = "rogue"
side = 1
at = [5, 7]
ancestry = "elf"
max_hp = 15
strength = 6
dexterity = 9
constitution = 9
gear = ["bow"]
'''),

('si733', 1490, ('shift', 'sight', 'spell'), 0.7111, (
    'shift B north',
    'move 6,4 3,6',
    'attack 3,6 2,6',
    'move 8,4 5,6',
    'cast 5,6 flame-fan 2,6',
), '''\
edition = 2
dice = "3"
map = """
..............
A.BBB.CCCC.DD.
A.BBB.CCCC.DD.
A.BBB........1
A.BBB.EE.FFFF.
A2BBB.EE.FFFF.
......EE.FFFF.
"""

[wizard.1]
name = "Ulric"
hp = 4
max_hp = 12
strength = 12
dexterity = 12
constitution = 12
conditions = ["stone-skinned"]

[wizard.2]
name = "Corvina"
hp = 8
max_hp = 11
strength = 12
dexterity = 12
constitution = 7

[[unit]]
kind = "mummy"
side = 1
at = [6, 4]
hp = 26
max_hp = 29

[[unit]]
kind = "mage"
side = 1
at = [8, 4]
ancestry = "elf"
max_hp = 15
strength = 14
dexterity = 7
constitution = 12
spells = ["flame-fan", "flame-fan"]
'''),

('yzwfl', 1490, ('shift', 'sight', 'order'), 0.7654, (
    'shift F east',
    'attack 2,6 2,5',
    'move 2,6 2,7',
    'move 5,10 2,9',
    'attack 2,9 2,5 with bow',
    'move 2,10 2,6',
    'attack 2,6 2,5',
), '''\
edition = 2
dice = "7"
map = """
......AA.
.......1.
BBBBBCC..
BBBBBCC..
D2...CC..
D.EEECC..
D.EEE....
DFFFFFF..
DFFFFFF..
.........
.....GGG.
"""

[wizard.1]
name = "Perpetua"
hp = 12
max_hp = 13
strength = 16
dexterity = 14
constitution = 14

[wizard.2]
name = "Sorrel"
hp = 4
max_hp = 14
strength = 13
dexterity = 13
constitution = 16

[[unit]]
kind = "mage"
side = 1
at = [2, 6]
level = 5
ancestry = "human"
max_hp = 14
strength = 9
dexterity = 6
constitution = 5
gear = ["staff"]

[[unit]]
kind = "centaur"
side = 1
at = [5, 10]
max_hp = 22
gear = ["bow"]

[[unit]]
kind = "orc"
side = 1
at = [2, 10]
max_hp = 15
'''),

('zj53y', 1490, ('shift', 'sight'), 0.9282, (
    'move 15,7 16,7',
    'shift H south',
    'move 7,2 3,4',
    'attack 3,4 2,5',
    'move 15,8 13,7',
    'attack 13,7 2,5 with bow',
), '''\
edition = 2
dice = "33"
map = """
.AAA.BBBBBB.C.DD.
.AAA........C.DD.
.AAA..........DD.
.....EEEE.FFF.DD.
G2HH.EEEE.FFF.DD.
G.........FFF.DD.
G.IIII.JJ.....1..
G.IIII.JJ.KKKK.LL
G.IIII.JJ.KKKK.LL
"""

[wizard.1]
name = "Fenwick"
max_hp = 12
strength = 12
dexterity = 15
constitution = 11

[wizard.2]
name = "Vesper"
hp = 3
max_hp = 11
strength = 11
dexterity = 17
constitution = 8

[[unit]]
kind = "giant-scorpion"
side = 1
at = [7, 2]
max_hp = 23

[[unit]]
kind = "rogue"
side = 1
at = [15, 8]
ancestry = "human"
max_hp = 13
strength = 12
dexterity = 6
constitution = 12
gear = ["bow"]
'''),

('2npua', 1500, ('shift', 'order'), 0.7402, (
    'move 3,1 6,1',
    'shift J south',
    'attack 6,11 7,12',
    'move 6,11 6,10',
    'move 6,8 6,11',
    'attack 6,11 7,12',
), '''\
edition = 2
dice = "6"
map = """
..1......
A.BBB.CC.
A.BBB.CC.
..BBB....
D.....EEE
D.FFF.EEE
D.FFF....
D.FFF.GGG
......GGG
HH.II.GGG
HH.......
HH.JJJ2K.
...JJJ.K.
LLLJJJ.K.
LLLJJJ.K.
LLLJJJ.K.
.........
"""

[wizard.1]
name = "Orrin"
hp = 8
max_hp = 12
strength = 11

[wizard.2]
name = "Bramble"
hp = 11
max_hp = 13
strength = 14
dexterity = 14
constitution = 14

[[unit]]
kind = "triceratops"
side = 1
at = [6, 11]
hp = 36
max_hp = 43

[[unit]]
kind = "orc"
side = 1
at = [6, 8]
max_hp = 15

[[unit]]
kind = "cyclops"
side = 2
at = [7, 11]
hp = 50
max_hp = 67
'''),

('prkvm', 1510, ('shift',), 0.9417, (
    'shift D north',
    'move 3,3 4,8',
    'attack 4,8 5,9',
    'move 3,6 4,9',
    'attack 4,9 5,9',
    'move 7,5 5,8',
    'attack 5,8 5,9',
), '''\
edition = 2
dice = "7"
map = """
......AAA
BB.CC1AAA
BB.CC....
BB.......
BB.DDD.EE
BB.DDD.EE
BB.DDD...
FFF....GG
FFF.2H.GG
FFF..H.GG
FFF..H.GG
.....H.GG
.........
III.JJJ.K
"""

[wizard.1]
name = "Corvina"
hp = 3
max_hp = 13
strength = 12
dexterity = 7
constitution = 13

[wizard.2]
name = "Bramble"
max_hp = 12
strength = 13
dexterity = 8

[[unit]]
kind = "rogue"
side = 1
at = [3, 6]
ancestry = "elf"
hp = 12
max_hp = 17
strength = 7
dexterity = 13
constitution = 15

[[unit]]
kind = "griffon"
side = 1
at = [3, 3]
max_hp = 24

[[unit]]
kind = "rogue"
side = 1
at = [7, 5]
ancestry = "elf"
max_hp = 13
strength = 9
dexterity = 13
constitution = 7

[[unit]]
kind = "rogue"
side = 2
at = [6, 13]
ancestry = "elf"
max_hp = 16
strength = 11
dexterity = 11
constitution = 12
'''),

('v4wzl', 1510, ('power',), 0.9446, (
    'move 8,10 7,14',
    'use 7,14 wake 7,15',
    'move 7,15 3,16',
    'use 3,16 wake 2,16',
    'move 2,16 2,13',
    'attack 2,13 2,12',
), '''\
edition = 2
dice = "1"
map = """
AAA......
AAA1BBBBB
AAA.BBBBB
....BBBBB
CCCC.DDDD
E....DDDD
E.FF.....
..FF.GGGG
..FF.GGGG
H........
H.IIII.JJ
H2IIII.JJ
H.IIII.JJ
H.IIII.JJ
H.IIII.JJ
.........
"""

[wizard.1]
name = "Bramble"
hp = 6
max_hp = 10
strength = 5
dexterity = 11
constitution = 3

[wizard.2]
name = "Isolde"
hp = 2
max_hp = 8
strength = 12
constitution = 8

[[unit]]
kind = "rogue"
side = 1
at = [7, 15]
ancestry = "halfling"
max_hp = 14
dexterity = 11
constitution = 13
conditions = ["asleep"]

[[unit]]
kind = "rogue"
side = 1
at = [8, 10]
ancestry = "halfling"
hp = 3
max_hp = 19
strength = 5
dexterity = 11
constitution = 13

[[unit]]
kind = "giant-scorpion"
side = 1
at = [2, 16]
hp = 18
max_hp = 19
conditions = ["asleep"]

[[unit]]
kind = "iron-statue"
side = 2
at = [2, 11]
hp = 26
max_hp = 30
'''),

('ztx3x', 1510, ('shift', 'order'), 0.7163, (
    'shift E north',
    'attack 9,7 8,6',
    'move 9,7 9,6',
    'move 11,8 9,7',
    'attack 9,7 8,6',
), '''\
edition = 2
dice = "2"
map = """
AAAAAA..BBB.C
AAAAAA1.BBB.C
............C
..DDDDDD.....
..DDDDDDEEEE.
.......2EEEE.
.FFF.GG......
.FFF.GG....HH
........II.HH
"""

[wizard.1]
name = "Griselda"
hp = 9
max_hp = 11
strength = 13
dexterity = 14
constitution = 8

[wizard.2]
name = "Perpetua"
hp = 6
max_hp = 12
strength = 7
dexterity = 8
constitution = 11

[[unit]]
kind = "mummy"
side = 1
at = [9, 7]
hp = 7
max_hp = 15

[[unit]]
kind = "white-ape"
side = 1
at = [11, 8]
max_hp = 19

[[unit]]
kind = "mage"
side = 2
at = [2, 4]
level = 2
ancestry = "dwarf"
hp = 2
max_hp = 15
strength = 9
dexterity = 12
constitution = 11

[[unit]]
kind = "giant-crab"
side = 2
at = [8, 7]
max_hp = 18
'''),

('juibl', 1520, ('sight', 'spell'), 0.9011, (
    'move 5,6 5,1',
    'cast 5,1 switcheroo 14,1',
    'move 12,1 6,1',
    'attack 6,1 5,1',
    'move 2,1 4,1',
    'attack 4,1 5,1',
), '''\
edition = 2
dice = "1"
map = """
.............2..
AAAA.BB.CC.DDDD.
AAAA.BB.CC.DDDD.
AAAA.BB.CC......
AAAA.BB.CC.EE.FF
AAAA1BB.CC.EE.FF
...........EE.FF
"""

[wizard.1]
name = "Dunstan"
hp = 2
max_hp = 12
strength = 9
constitution = 12
spells = ["switcheroo"]

[wizard.2]
name = "Hob"
hp = 8
max_hp = 14
strength = 8
dexterity = 13
constitution = 16

[[unit]]
kind = "giant-toad"
side = 1
at = [12, 1]
hp = 2
max_hp = 13

[[unit]]
kind = "bone-golem"
side = 1
at = [2, 1]
max_hp = 37

[[unit]]
kind = "mage"
side = 2
at = [15, 1]
ancestry = "elf"
hp = 5
max_hp = 16
strength = 11
constitution = 15

[[unit]]
kind = "wererat"
side = 2
at = [13, 1]
max_hp = 5
'''),

('r7x2y', 1520, ('shift',), 0.675, (
    'move 3,2 2,1',
    'shift D west',
    'move 14,8 13,4',
    'attack 13,4 14,3',
    'move 12,7 13,3',
    'attack 13,3 14,3',
    'move 13,1 13,2',
    'attack 13,2 14,3',
), '''\
edition = 2
dice = "8"
map = """
..............
AA1BB.CC.DDDD.
AA.BB.CC.DDDD2
...BB.CC......
EE.BB.CCFFFF..
GGGGG.CCFFFF..
GGGGG.........
......HHH.III.
..........III.
"""

[wizard.1]
name = "Yarrow"
max_hp = 12
dexterity = 9
constitution = 11

[wizard.2]
name = "Jorund"
hp = 6
max_hp = 12
dexterity = 9
constitution = 9

[[unit]]
kind = "crocodile"
side = 1
at = [14, 8]
hp = 8
max_hp = 12

[[unit]]
kind = "boar"
side = 1
at = [12, 7]
max_hp = 20

[[unit]]
kind = "shadow"
side = 1
at = [13, 1]
max_hp = 14

[[unit]]
kind = "rogue"
side = 2
at = [14, 4]
ancestry = "halfling"
max_hp = 13
strength = 9
constitution = 8
'''),

('6jb2s', 1530, ('shift', 'sight', 'power'), 0.8396, (
    'shift E south',
    'move 4,2 8,3',
    'attack 8,3 9,3',
    'attack 10,3 9,3',
    'move 2,8 2,3',
    'use 2,3 feat 9,3',
), '''\
edition = 2
dice = "2"
map = """
AA..BBBCCC.
D......CCC.
D.EEEE..2..
D.EEEE.FFF.
D.EEEE.FFF.
D.EEEE.FFF.
.1EEEE.FFF.
...........
"""

[wizard.1]
name = "Lorcan"
max_hp = 13
strength = 11
dexterity = 9
constitution = 13

[wizard.2]
name = "Aldous"
max_hp = 11
strength = 11
dexterity = 8
constitution = 8

[[unit]]
kind = "gargoyle"
side = 1
at = [4, 2]
hp = 11
max_hp = 16

[[unit]]
kind = "mage"
side = 1
at = [10, 3]
ancestry = "human"
max_hp = 9
strength = 8
dexterity = 7
constitution = 5

[[unit]]
kind = "fighter"
side = 1
at = [2, 8]
level = 5
ancestry = "human"
max_hp = 25
strength = 9
dexterity = 13
constitution = 8
gear = ["bow"]

[[unit]]
kind = "troll"
side = 2
at = [5, 2]
max_hp = 38
conditions = ["stone-skinned"]
'''),

('ouzet', 1530, ('shift', 'sight', 'power'), 0.8214, (
    'move 15,2 15,4',
    'shift G south',
    'move 2,6 5,6',
    'attack 5,6 6,6',
    'move 15,3 11,5',
    'use 11,5 poison-breath 6,6',
), '''\
edition = 2
dice = "2"
map = """
.AAAAA.BBBB.CC.D
............CC1D
..EEEEFFFFF.CC.D
..EEEEFFFFF....D
..EEEE.........D
.....2GGG.HHHH..
..IIIIGGG.HHHH.J
..IIIIGGG.HHHH.J
..IIIIGGG.....KK
..IIIIGGG.....KK
..........LLL.KK
"""

[wizard.1]
name = "Morwen"
hp = 11
max_hp = 13
strength = 15
dexterity = 9
constitution = 13

[wizard.2]
name = "Ulric"
hp = 10
max_hp = 12
strength = 14
dexterity = 12

[[unit]]
kind = "pixie"
side = 1
at = [2, 6]
hp = 1
max_hp = 6

[[unit]]
kind = "green-dragon"
side = 1
at = [15, 3]
max_hp = 39

[[unit]]
kind = "fighter"
side = 2
at = [2, 5]
level = 3
ancestry = "human"
hp = 28
max_hp = 32
dexterity = 12
constitution = 11
'''),

('ctg4y', 1540, ('shift', 'sight', 'order'), 0.8618, (
    'move 8,6 8,8',
    'shift E east',
    'attack 13,8 4,8 with bow',
    'move 2,4 3,8',
    'attack 3,8 4,8',
    'attack 8,8 4,8 with bow',
), '''\
edition = 2
dice = "16"
map = """
.AAAAAA.BBB.C.
.AAAAAA1......
.AAAAAA.DDDDD.
........DDDDD.
.EEEEEE.......
.EEEEEE.FFFFF.
.EEEEEE.FFFFF.
...2..........
"""

[wizard.1]
name = "Jorund"
hp = 9
max_hp = 12
strength = 15
dexterity = 16
constitution = 11
gear = ["dagger"]

[wizard.2]
name = "Sorrel"
max_hp = 11
strength = 9
dexterity = 13
constitution = 8

[[unit]]
kind = "centaur"
side = 1
at = [13, 8]
hp = 13
max_hp = 15
gear = ["bow"]

[[unit]]
kind = "lion"
side = 1
at = [2, 4]
max_hp = 26

[[unit]]
kind = "rogue"
side = 1
at = [8, 6]
ancestry = "human"
max_hp = 16
strength = 7
dexterity = 9
constitution = 13
gear = ["bow"]
'''),

('jmzvi', 1540, ('shift', 'sight', 'power'), 0.6907, (
    'move 5,3 2,6',
    'shift E east',
    'move 6,6 8,5',
    'use 8,5 stony-gaze 8,2',
    'move 5,4 8,6',
    'attack 8,6 8,2 with bow',
), '''\
edition = 2
dice = "3"
map = """
A.BB.CC.DDDD
A.BB.CC2....
..BB1CCEEEE.
F.BB.CCEEEE.
F.BB.CCEEEE.
.......EEEE.
GG.HHHH.....
"""

[wizard.1]
name = "Quill"
max_hp = 13
strength = 14
dexterity = 11
constitution = 13

[wizard.2]
name = "Wystan"
hp = 5
max_hp = 11
strength = 12
dexterity = 11
constitution = 8

[[unit]]
kind = "rogue"
side = 1
at = [5, 4]
ancestry = "elf"
max_hp = 14
strength = 12
dexterity = 13
constitution = 13
gear = ["bow"]

[[unit]]
kind = "medusa"
side = 1
at = [6, 6]
max_hp = 25
'''),

('miyle', 1540, ('shift', 'order'), 0.8402, (
    'shift B east',
    'attack 2,4 1,3',
    'move 2,4 2,3',
    'move 1,1 2,2',
    'attack 2,2 1,3',
    'move 7,4 2,4',
    'attack 2,4 1,3',
), '''\
edition = 2
dice = "8"
map = """
....AAAA.
.BB.AAAA.
2BB.1....
.........
.CCC.DDD.
.CCC.DDD.
.CCC.....
"""

[wizard.1]
name = "Morwen"
max_hp = 12
strength = 11
dexterity = 15
constitution = 11

[wizard.2]
name = "Tansy"
max_hp = 11
strength = 9
constitution = 8

[[unit]]
kind = "harpy"
side = 1
at = [1, 1]
hp = 8
max_hp = 16

[[unit]]
kind = "orc"
side = 1
at = [2, 4]
hp = 8
max_hp = 15

[[unit]]
kind = "rogue"
side = 1
at = [7, 4]
ancestry = "halfling"
max_hp = 15
strength = 11
dexterity = 11
constitution = 12

[[unit]]
kind = "iron-statue"
side = 2
at = [1, 4]
hp = 7
max_hp = 13

[[unit]]
kind = "rogue"
side = 2
at = [1, 2]
ancestry = "halfling"
max_hp = 21
dexterity = 14
constitution = 15
'''),

('nr7zo', 1540, ('shift', 'sight', 'gift'), 0.7, (
    'move 14,4 13,2',
    'shift B south',
    'move 15,1 14,2',
    'give 14,2 bow 14,3',
    'move 14,3 10,1',
    'attack 10,1 2,2 with bow',
), '''\
edition = 2
dice = "1"
map = """
................
A2BBB.CC......DD
A.BBB.CC.EEEE.DD
A.BBB.CC.EEEE1DD
..BBB.CC.EEEE...
F........GGGGGG.
F.HIIII..GGGGGG.
"""

[wizard.1]
name = "Isolde"
hp = 10
max_hp = 12
strength = 8
dexterity = 14
constitution = 9

[wizard.2]
name = "Kestrel"
hp = 1
max_hp = 12
strength = 11
dexterity = 12
constitution = 12

[[unit]]
kind = "rogue"
side = 1
at = [15, 1]
ancestry = "dwarf"
max_hp = 15
strength = 15
dexterity = 12
constitution = 9
gear = ["bow"]

[[unit]]
kind = "doppelganger"
side = 1
at = [14, 3]
hp = 25
max_hp = 29
'''),

('o7hoo', 1540, ('spell',), 0.8704, (
    'cast 7,1 crumble 5,2',
    'move 5,8 5,5',
    'attack 5,5 6,5',
    'move 3,3 5,4',
    'attack 5,4 6,5',
    'move 3,1 6,4',
    'attack 6,4 6,5',
), '''\
edition = 2
dice = "20"
map = """
AA....1..
AA..B.CC.
AA..B.CC.
AA..B.CC.
....B2CC.
.....DDD.
EEEE.DDD.
EEEE.DDD.
.....DDD.
"""

[wizard.1]
name = "Bramble"
hp = 11
max_hp = 12
strength = 5
dexterity = 11
constitution = 12
spells = ["crumble"]

[wizard.2]
name = "Perpetua"
hp = 10
max_hp = 13
strength = 8
constitution = 13

[[unit]]
kind = "giant-leech"
side = 1
at = [5, 8]
max_hp = 25

[[unit]]
kind = "orc"
side = 1
at = [3, 3]
max_hp = 15

[[unit]]
kind = "giant-spider"
side = 1
at = [3, 1]
max_hp = 10
'''),

('uf3oc', 1540, ('shift', 'sight', 'power'), 0.9813, (
    'move 12,9 11,8',
    'shift E east',
    'move 9,2 6,5',
    'use 6,5 tail-spikes 1,5',
    'move 3,8 1,6',
    'attack 1,6 1,5',
), '''\
edition = 2
dice = "4"
map = """
.AA.BBBB.CCCC
.........CCCC
.DDDDEE..CCCC
.DDDDEE......
2....EE..FF..
.GGGGEE..FF.H
.GGGGEE..FF.H
............I
.JJJJJJ.KKK1I
.JJJJJJ.KKK.I
"""

[wizard.1]
name = "Lorcan"
max_hp = 12
strength = 11

[wizard.2]
name = "Quill"
max_hp = 11
strength = 17
dexterity = 11
constitution = 7

[[unit]]
kind = "manticore"
side = 1
at = [9, 2]
max_hp = 28

[[unit]]
kind = "earth-elemental"
side = 1
at = [3, 8]
max_hp = 30
'''),

('44cup', 1550, ('shift', 'sight', 'power'), 0.7857, (
    'move 9,2 10,2',
    'shift F south',
    'move 7,5 2,6',
    'attack 2,6 2,7',
    'move 7,6 2,5',
    'use 2,5 stony-gaze 2,7',
), '''\
edition = 2
dice = "4"
map = """
......AAAAA
.....BBB1..
.........CC
.......DDCC
E.FFF..DDGG
E.FFF..DDGG
E2FFF..DDGG
E.FFF..DDGG
E.FFF..DDGG
E.FFF......
...........
"""

[wizard.1]
name = "Aldous"
hp = 10
max_hp = 12
strength = 11
dexterity = 8

[wizard.2]
name = "Kestrel"
hp = 5
max_hp = 12
strength = 3
dexterity = 13
constitution = 11
gear = ["starry-mantle"]

[[unit]]
kind = "vampire"
side = 1
at = [7, 5]
max_hp = 40

[[unit]]
kind = "medusa"
side = 1
at = [7, 6]
hp = 11
max_hp = 18
'''),

('tze34', 1550, ('shift', 'sight', 'spell'), 0.9396, (
    'move 10,2 5,2',
    'shift H south',
    'move 2,11 6,11',
    'cast 6,11 flame-fan 6,7',
    'move 10,5 6,6',
    'attack 6,6 6,7',
), '''\
edition = 2
dice = "1"
map = """
....AAAA.BB
.CC......1.
.CC..DDDDD.
.CC..DDDDDE
..........F
.GGGG.HHH.F
.GGGG2HHH..
.GGGG.HHH.I
.GGGG.HHH.I
.GGGG.HHH.I
...........
"""

[wizard.1]
name = "Tansy"
max_hp = 12
strength = 6
dexterity = 7

[wizard.2]
name = "Rosamund"
hp = 6
max_hp = 12
strength = 17
dexterity = 12
constitution = 9
conditions = ["stone-skinned"]

[[unit]]
kind = "mage"
side = 1
at = [2, 11]
ancestry = "human"
max_hp = 11
dexterity = 13
constitution = 9
spells = ["flame-fan", "flame-fan"]

[[unit]]
kind = "chimera"
side = 1
at = [10, 5]
max_hp = 36

[[unit]]
kind = "mage"
side = 2
at = [8, 5]
ancestry = "dwarf"
max_hp = 15
strength = 11
dexterity = 11
constitution = 11
'''),

('6tk4v', 1560, ('shift', 'sight', 'spell'), 0.8848, (
    'move 6,17 4,15',
    'shift F east',
    'move 3,1 3,7',
    'attack 3,7 2,8',
    'move 10,11 5,12',
    'cast 5,12 magic-missile 2,8',
), '''\
edition = 2
dice = "2"
map = """
...AA.....
BB.AA..CCC
BB.AA..CCC
BB.AA..CCC
BB.....CCC
.......DD.
E.F.GG.DD.
E2F.GG.DD.
E.F.GG.DD.
.......DD.
.......DD.
..........
..........
HHH.IIIII.
HHH.IIIII.
HHH.IIIII.
.....1....
"""

[wizard.1]
name = "Dunstan"
hp = 9
max_hp = 12
strength = 13
dexterity = 15
constitution = 9

[wizard.2]
name = "Perpetua"
hp = 8
max_hp = 12
strength = 12
dexterity = 13
constitution = 12

[[unit]]
kind = "minotaur"
side = 1
at = [3, 1]
max_hp = 31

[[unit]]
kind = "mage"
side = 1
at = [10, 11]
ancestry = "human"
max_hp = 15
strength = 8
dexterity = 11
constitution = 11
spells = ["magic-missile"]
'''),

('gdgar', 1570, ('shift', 'sight'), 0.846, (
    'shift B north',
    'move 5,5 3,3',
    'attack 3,3 2,4',
    'move 7,4 2,3',
    'attack 2,3 2,4',
    'move 2,6 6,5',
    'attack 6,5 2,4 with bow',
), '''\
edition = 2
dice = "3"
map = """
.........
ABBBBBB..
ABBBBBB..
.2.....1.
CC....DD.
...EE....
FF.EE.GGG
"""

[wizard.1]
name = "Elspeth"
max_hp = 12
strength = 6
dexterity = 11
constitution = 12
gear = ["dagger"]

[wizard.2]
name = "Sorrel"
hp = 7
max_hp = 14
strength = 7
constitution = 16

[[unit]]
kind = "gargoyle"
side = 1
at = [5, 5]
hp = 8
max_hp = 20

[[unit]]
kind = "mage"
side = 1
at = [7, 4]
level = 4
ancestry = "elf"
hp = 19
max_hp = 29
strength = 9
constitution = 13

[[unit]]
kind = "rogue"
side = 1
at = [2, 6]
ancestry = "halfling"
max_hp = 11
dexterity = 12
gear = ["bow"]

[[unit]]
kind = "dire-wolf"
side = 2
at = [3, 4]
max_hp = 12
'''),

('vor4n', 1570, ('spell',), 0.7079, (
    'move 1,7 1,5',
    'cast 1,5 switcheroo 1,11',
    'move 4,7 1,6',
    'attack 1,6 1,5',
    'move 4,1 1,4',
    'attack 1,4 1,5',
), '''\
edition = 2
dice = "1"
map = """
.........
.AAAA.BB.
.AAAA.BB.
.AAAA.BB.
.AAAA.BB.
.AAAA.BB.
1........
.CCC.DD.E
.CCC.DD.E
.....DD..
2.......F
.GGG.HH.F
"""

[wizard.1]
name = "Sorrel"
hp = 9
max_hp = 12
strength = 7
dexterity = 16
spells = ["switcheroo"]

[wizard.2]
name = "Isolde"
max_hp = 11
strength = 13
dexterity = 15
constitution = 6

[[unit]]
kind = "ogre"
side = 1
at = [4, 7]
hp = 16
max_hp = 22

[[unit]]
kind = "troll"
side = 1
at = [4, 1]
max_hp = 42

[[unit]]
kind = "panther"
side = 2
at = [1, 10]
max_hp = 23
'''),

('k7iyn', 1580, ('shift', 'sight'), 0.8312, (
    'shift E east',
    'move 6,4 7,8',
    'attack 7,8 7,9',
    'move 4,11 6,9',
    'attack 6,9 7,9',
    'move 5,3 5,2',
    'attack 5,2 7,9 with bow',
), '''\
edition = 2
dice = "5"
map = """
....1....
AAAA.BBB.
AAAA.BBB.
.........
CC.DD.EE.
CC.DD.EE.
CC.DD.EE.
CC.DD.EE.
......2..
FFF.GGGG.
....GGGG.
.........
"""

[wizard.1]
name = "Quill"
max_hp = 11
strength = 9
constitution = 8

[wizard.2]
name = "Lorcan"
hp = 8
max_hp = 12
strength = 11
dexterity = 8

[[unit]]
kind = "rogue"
side = 1
at = [4, 11]
ancestry = "dwarf"
max_hp = 12
strength = 9
dexterity = 9
constitution = 7
gear = ["longsword"]

[[unit]]
kind = "gelatinous-cube"
side = 1
at = [6, 4]
max_hp = 24

[[unit]]
kind = "rogue"
side = 1
at = [5, 3]
ancestry = "dwarf"
max_hp = 7
strength = 16
dexterity = 12
constitution = 6
gear = ["bow"]

[[unit]]
kind = "ooze"
side = 2
at = [6, 8]
max_hp = 10
'''),

('qr4zf', 1580, ('shift', 'sight', 'spell'), 0.705, (
    'move 7,10 5,8',
    'shift C south',
    'move 5,6 3,2',
    'attack 3,2 2,1',
    'move 11,6 8,4',
    'cast 8,4 magic-missile 2,1',
), '''\
edition = 2
dice = "10"
map = """
.2...AAA....
B.CC.AAA.DDD
B.CC.....DDD
B.CC........
..CC.EEEEE.F
G.CC.......F
G.CC.HH.II.F
.....HH.II..
.JJJ.HH.II.K
......1....K
.LL.MM.NNN.K
"""

[wizard.1]
name = "Jorund"
max_hp = 11
strength = 5
dexterity = 8
constitution = 8

[wizard.2]
name = "Aldous"
max_hp = 11
dexterity = 14
constitution = 7

[[unit]]
kind = "black-bear"
side = 1
at = [5, 6]
max_hp = 27

[[unit]]
kind = "mage"
side = 1
at = [11, 6]
ancestry = "elf"
max_hp = 9
dexterity = 9
constitution = 6
spells = ["magic-missile", "magic-missile"]
'''),

('4lzai', 1590, ('shift', 'sight', 'spell'), 0.8154, (
    'move 7,1 4,1',
    'shift H south',
    'move 11,3 11,9',
    'cast 11,9 magic-missile 2,9',
    'move 7,10 3,9',
    'attack 3,9 2,9',
), '''\
edition = 2
dice = "1"
map = """
......1.....
A...BBBCCC.D
A...BBBCCC.D
A...BBB....D
A...BBBEEE.D
A...BBBEEE..
A...BBBEEE.F
.......EEE.F
G2HHHH......
G.HHHH.II.JJ
..........JJ
"""

[wizard.1]
name = "Nettle"
max_hp = 13
strength = 18
dexterity = 8
constitution = 14

[wizard.2]
name = "Rosamund"
hp = 8
max_hp = 13
strength = 13
constitution = 15

[[unit]]
kind = "mage"
side = 1
at = [11, 3]
ancestry = "human"
max_hp = 15
strength = 11
dexterity = 11
constitution = 13
spells = ["magic-missile", "magic-missile"]

[[unit]]
kind = "giant-scorpion"
side = 1
at = [7, 10]
max_hp = 17
'''),

('6beld', 1600, ('shift', 'sight', 'power'), 0.8366, (
    'shift A south',
    'attack 2,1 3,1',
    'move 10,5 8,1',
    'use 8,1 poison-breath 3,1',
), '''\
edition = 2
dice = "2"
map = """
..2...AAA..
.BBBB.AAA1C
.BBBB.AAA.C
.BBBB......
.DDD......E
.DDD......E
..........E
"""

[wizard.1]
name = "Morwen"
hp = 3
max_hp = 13
strength = 12
dexterity = 8
constitution = 14

[wizard.2]
name = "Corvina"
max_hp = 11
strength = 11
constitution = 8

[[unit]]
kind = "blink-dog"
side = 1
at = [2, 1]
max_hp = 16

[[unit]]
kind = "green-dragon"
side = 1
at = [10, 5]
max_hp = 35
'''),

('hmrmz', 1600, ('shift', 'sight'), 0.865, (
    'shift C north',
    'move 8,5 9,4',
    'attack 9,4 10,3',
    'move 7,4 9,3',
    'attack 9,3 10,3',
    'move 4,2 2,2',
    'attack 2,2 10,3 with bow',
), '''\
edition = 2
dice = "2"
map = """
AA.BB......
......CCC.D
EEFFF.CCC2D
EEFFF.....D
..FFF.....D
G.FFF1HHH..
G.....HHH.I
"""

[wizard.1]
name = "Dunstan"
hp = 7
max_hp = 12
strength = 14
dexterity = 14

[wizard.2]
name = "Morwen"
max_hp = 12
strength = 8
dexterity = 9
constitution = 11

[[unit]]
kind = "centaur"
side = 1
at = [8, 5]
max_hp = 23
gear = ["bow"]

[[unit]]
kind = "rogue"
side = 1
at = [4, 2]
ancestry = "human"
hp = 8
max_hp = 14
strength = 8
dexterity = 13
gear = ["bow"]

[[unit]]
kind = "killer-bee"
side = 1
at = [7, 4]
max_hp = 1

[[unit]]
kind = "giant-bat"
side = 2
at = [10, 4]
max_hp = 10
'''),

('p4eyg', 1600, ('shift', 'sight', 'power'), 1.0, (
    'move 8,2 6,6',
    'shift B east',
    'move 2,9 2,3',
    'use 2,3 whirlwind 2,1',
), '''\
edition = 2
dice = "1"
map = """
.2...AA..
.BBB.AA1C
.BBB.AA.C
.BBB.AA.C
.BBB.AA.C
.BBB....C
..D......
..DEEE..F
..DEEE..F
...EEE..F
"""

[wizard.1]
name = "Dunstan"
hp = 8
max_hp = 14
strength = 5
dexterity = 12
constitution = 16

[wizard.2]
name = "Nettle"
hp = 1
max_hp = 12
constitution = 12

[[unit]]
kind = "air-elemental"
side = 1
at = [2, 9]
hp = 14
max_hp = 16
'''),

('wnrzk', 1600, ('shift', 'order'), 0.9943, (
    'move 2,3 1,3',
    'move 9,6 7,2',
    'shift E north',
    'move 5,2 5,5',
    'attack 5,5 4,6',
    'move 1,3 3,5',
    'attack 3,5 4,6',
), '''\
edition = 2
dice = "4"
map = """
AAAA.BBBB.
AAAA......
......CC.D
.EEEE.CC.D
.EEEE.CC..
...2.FFF1G
.HHH.FFF.G
"""

[wizard.1]
name = "Rosamund"
hp = 7
max_hp = 12
strength = 14
dexterity = 8

[wizard.2]
name = "Vesper"
hp = 4
max_hp = 12
strength = 4
dexterity = 8
constitution = 12

[[unit]]
kind = "unicorn"
side = 1
at = [5, 2]
hp = 10
max_hp = 13

[[unit]]
kind = "minotaur"
side = 1
at = [2, 3]
hp = 36
max_hp = 38

[[unit]]
kind = "rogue"
side = 2
at = [2, 6]
ancestry = "human"
max_hp = 21
dexterity = 8
constitution = 15
'''),

('k32vs', 1610, ('shift', 'order'), 0.7188, (
    'move 4,6 4,7',
    'move 4,4 3,4',
    'shift E west',
    'move 4,7 7,5',
    'attack 7,5 8,4',
), '''\
edition = 2
dice = "1"
map = """
AAAABB.CCC
DDD.BB....
DDD.EEE.FF
...1EEE2FF
GG..EEE.FF
GG..EEE.FF
..........
"""

[wizard.1]
name = "Orrin"
hp = 8
max_hp = 13
dexterity = 5
constitution = 14

[wizard.2]
name = "Bramble"
hp = 5
max_hp = 10
strength = 12
dexterity = 3
constitution = 5

[[unit]]
kind = "harpy"
side = 1
at = [4, 6]
hp = 15
max_hp = 20
'''),

('tslb7', 1610, ('shift', 'gift'), 0.8637, (
    'move 7,2 6,6',
    'shift G east',
    'move 3,2 1,5',
    'give 1,5 bow 1,6',
    'attack 1,6 1,15 with bow',
    'move 4,10 2,14',
    'attack 2,14 1,15',
), '''\
edition = 2
dice = "2"
map = """
.AA.BBBB.
......1..
.CCCC.DD.
......DD.
.EEEE....
.EEEE.FFF
.EEEE.FFF
.EEEE.FFF
.EEEE.FFF
.........
.GGG.HHHH
.GGG.HHHH
.GGG.HHHH
.GGG.HHHH
2........
"""

[wizard.1]
name = "Quill"
max_hp = 13
strength = 8
dexterity = 13
constitution = 14

[wizard.2]
name = "Morwen"
hp = 4
max_hp = 12
strength = 12
dexterity = 6

[[unit]]
kind = "minotaur"
side = 1
at = [1, 6]
hp = 19
max_hp = 29

[[unit]]
kind = "giant-leech"
side = 1
at = [4, 10]
hp = 17
max_hp = 25

[[unit]]
kind = "cleric"
side = 1
at = [3, 2]
level = 5
ancestry = "dwarf"
max_hp = 35
strength = 9
dexterity = 9
constitution = 14
gear = ["bow"]
'''),

('7vwi4', 1620, ('shift', 'sight', 'spell'), 0.6887, (
    'move 2,4 3,7',
    'shift C west',
    'move 11,8 12,5',
    'cast 12,5 flame-fan 12,1',
    'move 12,8 12,2',
    'attack 12,2 12,1',
    'attack 11,1 12,1',
), '''\
edition = 2
dice = "2"
map = """
..AAAA.....2
B.AAAA..CCCC
B.AAAA..CCCC
B1AAAA..CCCC
B.AAAA..CCCC
B......DDDD.
.......DDDD.
.EE.FF......
............
"""

[wizard.1]
name = "Aldous"
hp = 10
max_hp = 12
strength = 14
constitution = 11

[wizard.2]
name = "Jorund"
hp = 8
max_hp = 12
strength = 13
constitution = 11

[[unit]]
kind = "mage"
side = 1
at = [11, 8]
ancestry = "halfling"
max_hp = 19
strength = 11
constitution = 17
spells = ["flame-fan"]

[[unit]]
kind = "mage"
side = 1
at = [12, 8]
ancestry = "human"
max_hp = 14
strength = 7
dexterity = 13
gear = ["staff"]

[[unit]]
kind = "gnoll"
side = 1
at = [11, 1]
max_hp = 8
'''),

('ycs5l', 1620, ('shift',), 0.7479, (
    'move 8,7 9,8',
    'shift B south',
    'move 2,3 7,2',
    'attack 7,2 8,1',
    'move 10,2 9,1',
    'attack 9,1 8,1',
    'move 10,7 9,2',
    'attack 9,2 8,1',
), '''\
edition = 2
dice = "2"
map = """
AAAA...2...
AAAA.BBBB.C
.....BBBB.C
.....BBBB.C
.DDD.BBBB.C
.DDD.BBBB.C
.DDD...1...
.DDD.EEE.FF
.GG......FF
"""

[wizard.1]
name = "Perpetua"
max_hp = 13
strength = 13
dexterity = 7
constitution = 14

[wizard.2]
name = "Ulric"
hp = 11
max_hp = 12
strength = 11
dexterity = 5
constitution = 9

[[unit]]
kind = "fire-elemental"
side = 1
at = [2, 3]
hp = 23
max_hp = 36

[[unit]]
kind = "basilisk"
side = 1
at = [10, 2]
hp = 32
max_hp = 33

[[unit]]
kind = "ghost"
side = 1
at = [10, 7]
max_hp = 35
'''),

('bnk6h', 1630, ('spell', 'power'), 0.6771, (
    'move 7,1 3,3',
    'cast 3,3 switcheroo 5,4',
    'move 4,1 7,4',
    'use 7,4 feat 7,5',
    'move 2,4 8,4',
    'attack 8,4 7,5',
), '''\
edition = 2
dice = "2"
map = """
......1..
AA..BBBBC
AA..BBBBC
........C
D.EFFF2.C
D.EFFF..C
D.E..GGGG
"""

[wizard.1]
name = "Fenwick"
max_hp = 12
strength = 6
dexterity = 8
spells = ["switcheroo"]

[wizard.2]
name = "Morwen"
max_hp = 12
strength = 8
dexterity = 6
constitution = 11

[[unit]]
kind = "fighter"
side = 1
at = [4, 1]
level = 3
ancestry = "human"
max_hp = 23
strength = 11
dexterity = 14
constitution = 11
gear = ["longsword"]

[[unit]]
kind = "ochre-jelly"
side = 1
at = [2, 4]
max_hp = 13

[[unit]]
kind = "shadow"
side = 2
at = [5, 4]
max_hp = 12
'''),

('nidcn', 1640, ('shift', 'sight', 'power'), 0.7742, (
    'move 2,2 3,5',
    'shift G north',
    'move 5,8 8,6',
    'attack 8,6 9,6',
    'move 2,5 6,6',
    'use 6,6 feat 9,6',
), '''\
edition = 2
dice = "9"
map = """
A.BBBBBCC.
A1........
..DDD.EEEE
F.DDD.....
F.....GG.H
..III.GG2H
J.III.....
.......KKK
LL.MM..KKK
"""

[wizard.1]
name = "Nettle"
hp = 9
max_hp = 13
strength = 11
dexterity = 12
constitution = 13

[wizard.2]
name = "Wystan"
max_hp = 14
strength = 12
constitution = 18

[[unit]]
kind = "treant"
side = 1
at = [5, 8]
max_hp = 33

[[unit]]
kind = "fighter"
side = 1
at = [2, 5]
level = 2
ancestry = "elf"
hp = 23
max_hp = 26
strength = 12
dexterity = 15
constitution = 13
gear = ["bow"]

[[unit]]
kind = "mage"
side = 2
at = [8, 7]
level = 5
ancestry = "elf"
hp = 14
max_hp = 25
strength = 12
dexterity = 14
constitution = 12
'''),

('nzwuu', 1640, ('shift',), 0.6702, (
    'move 4,11 3,10',
    'shift E west',
    'move 5,2 8,3',
    'attack 8,3 8,4',
    'move 2,2 7,3',
    'attack 7,3 8,4',
    'move 9,7 7,5',
    'attack 7,5 8,4',
), '''\
edition = 2
dice = "1"
map = """
A.BBBBB.CC
........CC
DD.EEEE.CC
DD.EEEE2CC
...EEEE...
FF.EEEEGGG
FF........
...HHHHH.~
II.HHHHH.~
II.HHHHH..
...1.....J
K.LL.MMM..
"""

[wizard.1]
name = "Kestrel"
hp = 7
max_hp = 14
strength = 14
dexterity = 11
constitution = 16

[wizard.2]
name = "Dunstan"
hp = 5
max_hp = 13
strength = 8
dexterity = 9
constitution = 14

[[unit]]
kind = "python"
side = 1
at = [5, 2]
max_hp = 23

[[unit]]
kind = "cockatrice"
side = 1
at = [2, 2]
hp = 3
max_hp = 16

[[unit]]
kind = "pterodactyl"
side = 1
at = [9, 7]
max_hp = 6

[[unit]]
kind = "bugbear"
side = 2
at = [6, 11]
hp = 10
max_hp = 13
'''),

('a7tzt', 1660, ('shift', 'order'), 0.932, (
    'move 7,2 8,2',
    'move 10,9 9,6',
    'shift D north',
    'move 8,2 6,5',
    'attack 6,5 5,6',
), '''\
edition = 2
dice = "1"
map = """
.AAA.BBBBB.C
...........C
.DDDDDD.EE..
.DDDDDD.EE..
.DDDDDD.EE.F
....2......F
.GGGG.HHHH.F
.GGGG.HHHH.F
.........1.F
"""

[wizard.1]
name = "Lorcan"
max_hp = 12
strength = 9
dexterity = 5
constitution = 9

[wizard.2]
name = "Morwen"
hp = 3
max_hp = 11
strength = 9
dexterity = 9
constitution = 8

[[unit]]
kind = "gargoyle"
side = 1
at = [7, 2]
hp = 13
max_hp = 22

[[unit]]
kind = "shadow"
side = 2
at = [6, 6]
max_hp = 15
'''),

('v6tg3', 1660, ('sight', 'spell', 'power'), 0.9685, (
    'move 7,1 10,3',
    'cast 10,3 crumble 5,5',
    'move 11,13 8,10',
    'use 8,10 feat 5,4',
    'move 2,6 5,5',
    'attack 5,5 5,4',
), '''\
edition = 2
dice = "1"
map = """
......1.....
.AAABBBBB..C
.AAABBBBB..C
.AAA2.......
.AAADD...EEE
....DD...EEE
.FFFDD......
.FFFDD..GG.H
.FFFDD..GG..
...........I
.JJ.KK.LLL.I
.JJ.KK.LLL.I
.JJ.KK.LLL..
.JJ.KK.LLL.M
"""

[wizard.1]
name = "Fenwick"
hp = 9
max_hp = 11
strength = 6
dexterity = 9
constitution = 8
spells = ["crumble"]

[wizard.2]
name = "Hob"
hp = 7
max_hp = 12
strength = 12
dexterity = 11

[[unit]]
kind = "fighter"
side = 1
at = [11, 13]
level = 3
ancestry = "halfling"
hp = 17
max_hp = 20
strength = 15
dexterity = 12
constitution = 6
gear = ["bow"]

[[unit]]
kind = "giant-crab"
side = 1
at = [2, 6]
hp = 8
max_hp = 15
'''),

('warvw', 1660, ('shift', 'sight', 'power'), 0.8725, (
    'move 11,14 12,13',
    'shift C north',
    'move 2,4 7,4',
    'use 7,4 feat 11,5',
    'move 4,4 10,4',
    'attack 10,4 11,5',
    'move 12,10 13,5',
    'attack 13,5 11,5 with bow',
), '''\
edition = 2
dice = "1"
map = """
..............
A.BBBBBB.CCCC.
A.BBBBBB.CCCC.
.........CCCC.
DDD.EEEE..2...
DDD.EEEEFFFF..
........FFFF..
GG.HHH.IFFFF..
GG.HHH.IFFFF..
...HHH........
JJ.HHH.KKK..LL
JJ.....KKK..LL
JJ.MMM.KKK..LL
...MMM.KKK1.LL
NN.MMM.KKK..LL
"""

[wizard.1]
name = "Bramble"
hp = 3
max_hp = 12
strength = 17
dexterity = 12
constitution = 9

[wizard.2]
name = "Hob"
max_hp = 14
strength = 6
constitution = 16

[[unit]]
kind = "rogue"
side = 1
at = [12, 10]
level = 5
ancestry = "elf"
hp = 28
max_hp = 41
strength = 5
constitution = 16
gear = ["bow"]

[[unit]]
kind = "fighter"
side = 1
at = [2, 4]
level = 3
ancestry = "human"
hp = 21
max_hp = 23
strength = 9
dexterity = 12
constitution = 9
gear = ["bow"]

[[unit]]
kind = "war-horse"
side = 1
at = [4, 4]
max_hp = 13
'''),

('au7zy', 1670, ('shift', 'sight'), 0.8963, (
    'move 13,2 10,5',
    'shift F north',
    'move 3,4 6,7',
    'attack 6,7 7,7',
    'move 11,5 7,6',
    'attack 7,6 7,7',
    'move 2,2 3,7',
    'attack 3,7 7,7 with bow',
), '''\
edition = 2
dice = "2"
map = """
A..BBBB.......
.......%%.CC1D
.......%%.CC.D
EE.FFF.%%.CC.D
EE.FFF........
EE.FFF.GGGG.HH
EE.FFF2.....HH
EE.II.JJJJJ.HH
"""

[wizard.1]
name = "Griselda"
hp = 4
max_hp = 12
strength = 14
dexterity = 9
constitution = 11

[wizard.2]
name = "Lorcan"
hp = 6
max_hp = 12
dexterity = 14

[[unit]]
kind = "wererat"
side = 1
at = [3, 4]
max_hp = 17

[[unit]]
kind = "rogue"
side = 1
at = [2, 2]
ancestry = "dwarf"
max_hp = 19
strength = 15
dexterity = 13
constitution = 13
gear = ["bow"]

[[unit]]
kind = "ghoul"
side = 1
at = [11, 5]
max_hp = 10
'''),

('ococc', 1670, ('shift', 'sight', 'spell', 'power'), 0.8, (
    'move 13,4 13,2',
    'shift E west',
    'move 5,2 6,6',
    'use 6,6 stony-gaze 6,9',
    'move 9,4 6,3',
    'cast 6,3 magic-missile 6,9',
), '''\
edition = 2
dice = "13"
map = """
A.BBB.CCC.....
......CCC....D
.EEEEE....FF.D
.EEEEEGG.HHH1D
......GG.HHH..
I.JJJ.GG.HHH.K
I.JJJ.GG.HHH.K
I.JJJ.GG.HHH.K
I.JJJ2GG.HHH.K
..............
"""

[wizard.1]
name = "Hob"
max_hp = 11
strength = 6
dexterity = 8
constitution = 8

[wizard.2]
name = "Perpetua"
hp = 4
max_hp = 12
strength = 12
constitution = 11

[[unit]]
kind = "medusa"
side = 1
at = [5, 2]
max_hp = 18

[[unit]]
kind = "mage"
side = 1
at = [9, 4]
ancestry = "halfling"
max_hp = 9
strength = 14
dexterity = 12
constitution = 8
spells = ["magic-missile", "magic-missile"]
'''),

('t2eja', 1670, ('shift', 'sight', 'order', 'power'), 0.8215, (
    'move 7,4 7,2',
    'shift C east',
    'move 7,2 4,2',
    'use 4,2 whirlwind 3,4',
    'move 4,9 4,4',
    'attack 4,4 3,4',
), '''\
edition = 2
dice = "1"
map = """
.A.......
.A.....BB
.A.CCC...
..2CCC.DD
EEE.FF.DD
EEE.FF.DD
EEE.FF.DD
EEE.FF.DD
EEE.FF.DD
...1.....
"""

[wizard.1]
name = "Hob"
hp = 5
max_hp = 13
strength = 7
dexterity = 6
constitution = 15

[wizard.2]
name = "Ulric"
hp = 6
max_hp = 10
strength = 13
constitution = 5

[[unit]]
kind = "air-elemental"
side = 1
at = [7, 4]
max_hp = 29

[[unit]]
kind = "rogue"
side = 1
at = [4, 9]
ancestry = "dwarf"
max_hp = 20
dexterity = 13
constitution = 14

[[unit]]
kind = "bugbear"
side = 2
at = [3, 2]
max_hp = 19
'''),

('xtfkb', 1670, ('shift', 'sight', 'order'), 0.7374, (
    'move 9,2 9,1',
    'move 5,14 7,12',
    'shift B east',
    'move 9,1 6,3',
    'attack 6,3 5,4',
    'move 3,11 5,9',
    'attack 5,9 5,4 with bow',
), '''\
edition = 2
dice = "1"
map = """
..........
AAAA.BBB.C
AAAA.BBB.C
....2BBB.C
DDDD.BBB.C
DDDD.BBB.C
DDDD......
DDDD.E.FF.
.....E.FF.
..GGGE.FF.
.......FF.
.HHHHH.FF.
.HHHHH....
....1.....
.IIIII.JJJ
"""

[wizard.1]
name = "Aldous"
hp = 8
max_hp = 12
strength = 11
dexterity = 11
constitution = 12

[wizard.2]
name = "Perpetua"
hp = 6
max_hp = 12
strength = 8
dexterity = 11
constitution = 11

[[unit]]
kind = "ochre-jelly"
side = 1
at = [9, 2]
hp = 17
max_hp = 22

[[unit]]
kind = "rogue"
side = 1
at = [3, 11]
ancestry = "elf"
max_hp = 7
dexterity = 13
constitution = 5
gear = ["bow"]

[[unit]]
kind = "ghoul"
side = 2
at = [6, 7]
max_hp = 9
'''),

('azp7n', 1690, ('shift', 'order'), 0.8398, (
    'shift E north',
    'attack 14,7 14,6',
    'move 14,7 15,7',
    'move 9,7 13,7',
    'attack 13,7 14,6',
    'move 10,6 14,7',
    'attack 14,7 14,6',
    'move 10,5 13,6',
    'attack 13,6 14,6',
), '''\
edition = 2
dice = "7"
map = """
AA.BBB.CC....DDD
AA.BBB.CC.EEE.FF
AA.BBB.CC.EEE.FF
AA........EEE.FF
GGG.HHHHH.EEE.FF
GGG.HHHHH.EEE2FF
.1..............
"""

[wizard.1]
name = "Tansy"
max_hp = 10
strength = 9
dexterity = 11
constitution = 5

[wizard.2]
name = "Perpetua"
hp = 11
max_hp = 12
strength = 13
constitution = 11

[[unit]]
kind = "basilisk"
side = 1
at = [14, 7]
hp = 24
max_hp = 25

[[unit]]
kind = "wood-golem"
side = 1
at = [9, 7]
hp = 8
max_hp = 10

[[unit]]
kind = "rogue"
side = 1
at = [10, 5]
ancestry = "human"
hp = 13
max_hp = 14
strength = 13
dexterity = 12
constitution = 13

[[unit]]
kind = "wood-golem"
side = 1
at = [10, 6]
max_hp = 9
'''),

('wc3pl', 1690, ('shift', 'sight', 'gift'), 0.6665, (
    'shift G north',
    'move 5,3 2,2',
    'give 2,2 bow 1,2',
    'move 1,2 5,2',
    'attack 5,2 5,8 with bow',
    'move 11,8 6,8',
    'attack 6,8 5,8',
), '''\
edition = 2
dice = "1"
map = """
AA..BBB......
........CCCCC
.DDD.EE.CCCCC
.DDD.........
.DDD........F
.DDD.GGGGG..F
.DDD.GGGGG..F
....2GGGGG.1.
"""

[wizard.1]
name = "Fenwick"
max_hp = 13
strength = 13
dexterity = 13
constitution = 13

[wizard.2]
name = "Lorcan"
max_hp = 12
strength = 7
constitution = 11

[[unit]]
kind = "medusa"
side = 1
at = [1, 2]
hp = 18
max_hp = 19

[[unit]]
kind = "mage"
side = 1
at = [5, 3]
ancestry = "elf"
max_hp = 11
constitution = 7
gear = ["bow"]

[[unit]]
kind = "giant-scorpion"
side = 1
at = [11, 8]
max_hp = 17
'''),

('lilc3', 1700, ('sight', 'spell', 'order'), 0.9121, (
    'cast 13,4 crumble 6,3',
    'move 13,4 13,3',
    'move 7,4 3,2',
    'attack 3,2 2,2',
    'move 15,7 13,4',
    'attack 13,4 2,2 with bow',
), '''\
edition = 2
dice = "4"
map = """
A.BBBB.CC.DD....
A2........DD.EEE
A.FF.GGGG.DD.EEE
A.FF........1EEE
A.FF.HHH.III.EEE
A.FF.HHH.III....
.....HHH........
JJJJ.HHH.KKKK.LL
"""

[wizard.1]
name = "Perpetua"
max_hp = 13
strength = 13
dexterity = 9
constitution = 15
spells = ["crumble"]

[wizard.2]
name = "Quill"
max_hp = 10
strength = 4
dexterity = 15
constitution = 5

[[unit]]
kind = "rogue"
side = 1
at = [15, 7]
ancestry = "human"
max_hp = 19
strength = 11
dexterity = 13
constitution = 13
gear = ["bow"]

[[unit]]
kind = "griffon"
side = 1
at = [7, 4]
hp = 13
max_hp = 35

[[unit]]
kind = "wraith"
side = 2
at = [5, 3]
max_hp = 11
'''),

('rspy6', 1700, ('shift', 'power'), 0.7835, (
    'move 2,8 3,7',
    'shift C north',
    'move 9,12 8,8',
    'use 8,8 stony-gaze 7,5',
    'move 8,7 7,6',
    'attack 7,6 7,5',
    'move 7,3 7,4',
    'attack 7,4 7,5',
), '''\
edition = 2
dice = "6"
map = """
............
AA..BB.CCCC.
AA..BB.CCCC.
AA..BB.CCCC.
AA..BB2CCCC.
AA..BB.CCCC.
AA..........
.1.DDDD..EE.
..FDDDD..EE.
..FDDDD.....
.....GGG.HHH
..II.GGG.HHH
..II.GGG....
"""

[wizard.1]
name = "Ulric"
hp = 6
max_hp = 12
strength = 8
dexterity = 12
constitution = 12

[wizard.2]
name = "Rosamund"
max_hp = 10
strength = 12
constitution = 4

[[unit]]
kind = "basilisk"
side = 1
at = [9, 12]
max_hp = 23

[[unit]]
kind = "troglodyte"
side = 1
at = [8, 7]
hp = 5
max_hp = 13

[[unit]]
kind = "troglodyte"
side = 1
at = [7, 3]
max_hp = 11

[[unit]]
kind = "mage"
side = 2
at = [7, 7]
ancestry = "dwarf"
hp = 7
max_hp = 12
strength = 6
dexterity = 15
constitution = 11
'''),

('zjmma', 1720, ('sight', 'spell', 'gift'), 0.688, (
    'cast 2,1 crumble 6,2',
    'move 14,2 12,6',
    'give 12,6 bow 13,7',
    'move 6,1 6,4',
    'attack 6,4 7,5',
    'move 13,7 15,6',
    'attack 15,6 7,5 with bow',
), '''\
edition = 2
dice = "13"
map = """
.1.............
.AAA.BBBB......
.AAA.BBBB......
.AAA.BBBB......
......2........
.CCCC.DDD......
.CCCC..........
.CCCC.EEFFFFF..
"""

[wizard.1]
name = "Perpetua"
hp = 8
max_hp = 13
strength = 13
dexterity = 11
constitution = 13
spells = ["crumble"]

[wizard.2]
name = "Tansy"
max_hp = 13
strength = 12
dexterity = 4
constitution = 15

[[unit]]
kind = "minotaur"
side = 1
at = [6, 1]
hp = 12
max_hp = 23

[[unit]]
kind = "orc"
side = 1
at = [13, 7]
hp = 3
max_hp = 15

[[unit]]
kind = "mage"
side = 1
at = [14, 2]
ancestry = "halfling"
hp = 10
max_hp = 18
strength = 8
constitution = 14
gear = ["bow"]

[[unit]]
kind = "rogue"
side = 2
at = [6, 5]
ancestry = "human"
hp = 7
max_hp = 23
strength = 13
dexterity = 8
constitution = 17
'''),

('a73yo', 1730, ('spell',), 0.9604, (
    'move 1,10 1,5',
    'cast 1,5 switcheroo 1,1',
    'move 7,5 2,5',
    'attack 2,5 1,5',
    'move 1,11 1,6',
    'attack 1,6 1,5',
    'move 11,1 12,5',
    'attack 12,5 1,5 with bow',
), '''\
edition = 2
dice = "39"
map = """
2AAAAAA......
.AAAAAA.BBB.C
.AAAAAA.BBB.C
........BBB.C
............C
.DD.EE.FFFF..
.DD.EE.FFFF.G
.DD.........G
.DD..HHHIII.G
1....HHHIII.G
.JJ..HHH.....
.JJ..HHHKK.LL
"""

[wizard.1]
name = "Lorcan"
hp = 5
max_hp = 12
strength = 7
dexterity = 11
constitution = 11
spells = ["switcheroo"]

[wizard.2]
name = "Tansy"
hp = 6
max_hp = 11
strength = 12
dexterity = 5
constitution = 8

[[unit]]
kind = "rogue"
side = 1
at = [11, 1]
ancestry = "dwarf"
max_hp = 15
strength = 15
gear = ["bow"]

[[unit]]
kind = "basilisk"
side = 1
at = [7, 5]
max_hp = 28

[[unit]]
kind = "boar"
side = 1
at = [1, 11]
hp = 1
max_hp = 4
'''),

('b4jii', 1730, ('shift', 'order'), 0.6752, (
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
max_hp = 12
strength = 6
dexterity = 12
constitution = 11

[[unit]]
kind = "wood-golem"
side = 1
at = [5, 4]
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
max_hp = 19
'''),

('tvbnx', 1750, ('sight', 'spell'), 0.851, (
    'move 2,2 5,5',
    'cast 5,5 switcheroo 15,6',
    'move 7,2 6,5',
    'attack 6,5 5,5',
    'move 3,2 4,5',
    'attack 4,5 5,5',
    'move 2,3 2,5',
    'attack 2,5 5,5 with bow',
), '''\
edition = 2
dice = "5"
map = """
..AA.BB.CCCC.DDD
.1...........DDD
..EEE.FFF.GG.DDD
..EEE.FFF.GG.DDD
..........GG.DDD
HHH.IIIII.....2.
HHH.IIIII.JJJJ.K
"""

[wizard.1]
name = "Orrin"
hp = 10
max_hp = 11
strength = 9
dexterity = 14
constitution = 8
spells = ["switcheroo"]

[wizard.2]
name = "Yarrow"
hp = 6
max_hp = 12
strength = 5
dexterity = 12
constitution = 9

[[unit]]
kind = "rogue"
side = 1
at = [3, 2]
ancestry = "human"
max_hp = 17
dexterity = 16
constitution = 14

[[unit]]
kind = "rogue"
side = 1
at = [2, 3]
ancestry = "dwarf"
max_hp = 14
strength = 13
dexterity = 13
constitution = 9
gear = ["bow"]

[[unit]]
kind = "doppelganger"
side = 1
at = [7, 2]
hp = 18
max_hp = 20
'''),

('e4rzl', 1760, ('shift', 'order'), 0.7149, (
    'move 3,8 2,8',
    'move 10,2 6,3',
    'shift I north',
    'move 2,13 4,14',
    'attack 4,14 3,14',
    'move 2,8 2,13',
    'attack 2,13 3,14',
), '''\
edition = 2
dice = "1"
map = """
....AAAAA..
.BB.AAAAA1C
.BB.......C
..........C
.DDDD.EEE.C
.DDDD.EEE.C
.DDDD......
......FF.GG
H.III.FF.GG
H.III.FF.GG
H.III.FF...
H.III.FF.JJ
..III.FF.JJ
K.2........
K.LLLL.MMMM
"""

[wizard.1]
name = "Corvina"
hp = 5
max_hp = 12
strength = 6
dexterity = 8
constitution = 12

[wizard.2]
name = "Wystan"
max_hp = 13
strength = 11
dexterity = 11
constitution = 13

[[unit]]
kind = "minotaur"
side = 1
at = [2, 13]
hp = 29
max_hp = 31

[[unit]]
kind = "iron-statue"
side = 1
at = [3, 8]
hp = 18
max_hp = 22
'''),

('seb2j', 1760, ('shift', 'sight', 'order', 'power'), 0.9645, (
    'move 6,4 6,2',
    'move 2,11 5,8',
    'shift D west',
    'move 6,2 9,2',
    'attack 9,2 10,2',
    'move 11,11 11,10',
    'use 11,10 tail-spikes 10,2',
), '''\
edition = 2
dice = "1"
map = """
AAA.BBBBBB.
CCCCC....2.
CCCCC.DDDD.
CCCCC.DDDD.
......DDDD.
...........
EEEE.FFFFF.
.....FFFFF.
GGGG.......
GGGG.HHHHH.
.1...HHHHH.
I.JJ.......
"""

[wizard.1]
name = "Tansy"
max_hp = 12
strength = 9
constitution = 12

[wizard.2]
name = "Elspeth"
max_hp = 11
strength = 17
dexterity = 15
constitution = 7

[[unit]]
kind = "pegasus"
side = 1
at = [6, 4]
max_hp = 17

[[unit]]
kind = "manticore"
side = 1
at = [11, 11]
max_hp = 27
'''),

('gxk4d', 1770, ('shift', 'order'), 0.9072, (
    'move 8,2 8,5',
    'shift B east',
    'move 8,5 5,5',
    'attack 5,5 4,4',
    'move 8,1 5,3',
    'attack 5,3 4,4',
    'move 6,1 4,3',
    'attack 4,3 4,4',
), '''\
edition = 2
dice = "9"
map = """
.1.......
AAA.BBB.C
AAA.BBB.C
AAA2BBB.C
AAA......
AAADDDD..
AAADDDD..
"""

[wizard.1]
name = "Isolde"
hp = 11
max_hp = 12
strength = 16
dexterity = 8
constitution = 12

[wizard.2]
name = "Tansy"
hp = 7
max_hp = 10
strength = 7
constitution = 4

[[unit]]
kind = "giant-spider"
side = 1
at = [8, 2]
max_hp = 20

[[unit]]
kind = "cockatrice"
side = 1
at = [8, 1]
hp = 23
max_hp = 26

[[unit]]
kind = "mummy"
side = 1
at = [6, 1]
max_hp = 26

[[unit]]
kind = "mage"
side = 2
at = [4, 2]
ancestry = "dwarf"
hp = 7
max_hp = 13
strength = 12
constitution = 11
'''),

('2ub2a', 1780, ('shift', 'sight', 'order'), 0.8693, (
    'move 11,4 13,4',
    'move 1,6 4,4',
    'shift C south',
    'move 13,4 10,3',
    'attack 10,3 9,2',
    'move 13,9 13,3',
    'attack 13,3 9,2 with bow',
), '''\
edition = 2
dice = "3"
map = """
..............
.AA.BBBB2.....
....BBBB.CCC.D
.EE..........D
.EE.FFF.GGGG..
1...FFF.GGGG.H
.II.FFF.GGGG.H
.II.FFF.GGGG.H
..............
"""

[wizard.1]
name = "Hob"
hp = 11
max_hp = 12
dexterity = 12

[wizard.2]
name = "Isolde"
hp = 9
max_hp = 12
strength = 7
dexterity = 15
constitution = 12

[[unit]]
kind = "rogue"
side = 1
at = [13, 9]
ancestry = "halfling"
max_hp = 17
strength = 14
dexterity = 9
constitution = 13
gear = ["bow"]

[[unit]]
kind = "giant-scorpion"
side = 1
at = [11, 4]
max_hp = 19

[[unit]]
kind = "basilisk"
side = 2
at = [9, 3]
max_hp = 29
'''),

('xn7vx', 1780, ('shift', 'sight', 'gift'), 0.772, (
    'give 11,10 bow 10,10',
    'move 13,2 11,6',
    'shift H east',
    'move 10,10 10,9',
    'attack 10,9 1,9 with bow',
    'move 5,5 2,8',
    'attack 2,8 1,9',
), '''\
edition = 2
dice = "2"
map = """
.AAA.BBBB.CC..
.AAA........1D
.AAA.EE.FFFF.D
.AAA.EE.FFFF..
........FFFF.G
.HHHHHH.......
.HHHHHH..IJJJJ
.HHHHHH..IJJJJ
2.........JJJJ
.KK.LLLLL.....
.KK.LLLLL.MMMM
"""

[wizard.1]
name = "Ulric"
hp = 8
max_hp = 13
strength = 13
dexterity = 12
constitution = 15

[wizard.2]
name = "Jorund"
hp = 3
max_hp = 11
strength = 12
dexterity = 15
constitution = 6
gear = ["starry-mantle"]

[[unit]]
kind = "mage"
side = 1
at = [11, 10]
level = 5
ancestry = "human"
max_hp = 32
strength = 6
dexterity = 7
constitution = 14
gear = ["bow"]

[[unit]]
kind = "hill-giant"
side = 1
at = [10, 10]
hp = 30
max_hp = 34

[[unit]]
kind = "ghoul"
side = 1
at = [5, 5]
max_hp = 13

[[unit]]
kind = "mage"
side = 2
at = [3, 9]
level = 5
ancestry = "elf"
max_hp = 16
strength = 4
dexterity = 9
constitution = 8
'''),

('cfymk', 1790, ('sight', 'spell'), 0.8516, (
    'move 6,7 3,5',
    'cast 3,5 switcheroo 13,5',
    'move 5,2 4,5',
    'attack 4,5 3,5',
    'move 4,9 2,5',
    'attack 2,5 3,5',
    'move 5,4 5,5',
    'attack 5,5 3,5 with bow',
), '''\
edition = 2
dice = "5"
map = """
A.BB.CCCC.DD.E
..BB.........E
..BB..FFGGGG..
..BB..FFGGGG..
............2.
..HHH.III.JJ..
..HHH1III.JJ..
..........JJ..
KKK.LLLLL.....
KKK.LLLLL.MMMM
"""

[wizard.1]
name = "Tansy"
hp = 4
max_hp = 12
strength = 5
dexterity = 11
constitution = 12
spells = ["switcheroo"]

[wizard.2]
name = "Kestrel"
hp = 7
max_hp = 13
strength = 9
dexterity = 3
constitution = 14

[[unit]]
kind = "orc"
side = 1
at = [5, 2]
max_hp = 15

[[unit]]
kind = "rogue"
side = 1
at = [5, 4]
ancestry = "dwarf"
max_hp = 19
strength = 7
dexterity = 11
constitution = 13
gear = ["bow"]

[[unit]]
kind = "pegasus"
side = 1
at = [4, 9]
max_hp = 10

[[unit]]
kind = "mage"
side = 2
at = [7, 5]
ancestry = "human"
max_hp = 13
strength = 8
dexterity = 13
constitution = 9
'''),

('ecu6s', 1790, ('shift', 'sight', 'power'), 0.849, (
    'move 6,1 6,2',
    'shift D south',
    'move 6,5 2,5',
    'attack 2,5 1,5',
    'move 5,9 2,6',
    'use 2,6 feat 1,5',
    'move 5,10 4,6',
    'use 4,6 stony-gaze 1,5',
), '''\
edition = 2
dice = "6"
map = """
.....1...
.AAAA.BBB
.AAAA.BBB
.AAAA....
2.....CC.
DDDD..CC.
DDDD..CC.
DDDD..CC.
.........
.EE..FFFF
.....FFFF
"""

[wizard.1]
name = "Nettle"
hp = 9
max_hp = 12
strength = 9
dexterity = 13
constitution = 11

[wizard.2]
name = "Fenwick"
max_hp = 13
strength = 6
dexterity = 13
constitution = 15

[[unit]]
kind = "ogre"
side = 1
at = [6, 5]
max_hp = 23

[[unit]]
kind = "fighter"
side = 1
at = [5, 9]
level = 4
ancestry = "human"
hp = 27
max_hp = 28
strength = 12
dexterity = 9
constitution = 7
gear = ["thunder-staff"]

[[unit]]
kind = "medusa"
side = 1
at = [5, 10]
max_hp = 22

[[unit]]
kind = "mage"
side = 2
at = [5, 5]
ancestry = "human"
hp = 12
max_hp = 17
strength = 6
dexterity = 8
constitution = 13
'''),

('g6qr6', 1820, ('shift', 'sight', 'power'), 0.9706, (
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
max_hp = 18
gear = ["bow"]

[[unit]]
kind = "gnoll"
side = 2
at = [5, 12]
max_hp = 8
'''),

('yayri', 1820, ('shift',), 0.8141, (
    'move 7,5 8,4',
    'shift B east',
    'move 6,8 4,7',
    'attack 4,7 3,6',
    'move 3,3 4,5',
    'attack 4,5 3,6',
    'move 4,8 4,6',
    'attack 4,6 3,6',
), '''\
edition = 2
dice = "8"
map = """
AA........
AA.BBB.CCC
AA.BBB.CCC
AA.BBB....
AA.BBB1DD.
AA2BBB.DD.
...BBB.DD.
..........
"""

[wizard.1]
name = "Fenwick"
max_hp = 10
strength = 5
dexterity = 14
constitution = 5
conditions = ["stone-skinned"]

[wizard.2]
name = "Tansy"
hp = 9
max_hp = 12
strength = 7
dexterity = 12
constitution = 12

[[unit]]
kind = "fire-beetle"
side = 1
at = [6, 8]
max_hp = 10

[[unit]]
kind = "iron-statue"
side = 1
at = [3, 3]
max_hp = 15

[[unit]]
kind = "cockatrice"
side = 1
at = [4, 8]
hp = 20
max_hp = 26

[[unit]]
kind = "rogue"
side = 2
at = [3, 5]
ancestry = "elf"
max_hp = 11
strength = 8
dexterity = 9

[[unit]]
kind = "ochre-jelly"
side = 2
at = [3, 8]
max_hp = 17
'''),

('w42ni', 1850, ('shift', 'sight', 'order', 'power'), 0.7752, (
    'move 6,12 6,17',
    'move 6,5 9,2',
    'shift F west',
    'move 3,11 8,12',
    'use 8,12 frost-breath 9,17',
    'attack 6,17 9,17 with bow',
), '''\
edition = 2
dice = "8"
map = """
.........
..AAABBB.
..AAABBB.
..AAABBB.
..AAA1...
..AAACCC.
.....CCC.
DDDD.CCC.
DDDD.CCC.
DDDD.CCC.
.........
E.....FF.
E.GGG.FF.
..GGG.FF.
H.GGG.FF.
H.GGG.FF.
..GGG...2
"""

[wizard.1]
name = "Sorrel"
hp = 4
max_hp = 12
strength = 11
dexterity = 6

[wizard.2]
name = "Fenwick"
hp = 9
max_hp = 12
strength = 8
dexterity = 12

[[unit]]
kind = "rogue"
side = 1
at = [6, 12]
ancestry = "dwarf"
max_hp = 22
strength = 16
dexterity = 11
constitution = 16
gear = ["bow"]

[[unit]]
kind = "white-dragon"
side = 1
at = [3, 11]
hp = 18
max_hp = 24
'''),

('7xxcn', 1860, ('shift', 'sight', 'order'), 0.9781, (
    'move 8,7 8,2',
    'move 3,7 2,8',
    'shift F west',
    'move 9,8 10,3',
    'attack 10,3 11,2',
    'attack 8,2 11,2 with bow',
), '''\
edition = 2
dice = "4"
map = """
A.BB.CC.D.EE
A.BB.CC...2.
A....CC.FF.G
........FF.G
HH.IIII.FF.G
HH.IIII.FF.G
HH1IIII.FF.G
............
"""

[wizard.1]
name = "Bramble"
max_hp = 11
strength = 17
dexterity = 12
constitution = 6

[wizard.2]
name = "Tansy"
max_hp = 11
strength = 9
dexterity = 7
constitution = 8

[[unit]]
kind = "rogue"
side = 1
at = [8, 7]
ancestry = "elf"
max_hp = 12
strength = 13
dexterity = 11
constitution = 7
gear = ["bow"]

[[unit]]
kind = "sabre-toothed-tiger"
side = 1
at = [9, 8]
max_hp = 29
'''),

('a2gv2', 1860, ('shift', 'sight', 'gift'), 0.6667, (
    'move 7,5 4,2',
    'shift G north',
    'move 9,7 8,7',
    'give 8,7 bow 8,8',
    'move 8,8 6,9',
    'attack 6,9 4,14 with bow',
), '''\
edition = 2
dice = "1"
map = """
..........
AAA.BBBBBB
AAA.BBBBBB
....BBBBBB
.CC...1...
.CC.DDD.EE
.CC.DDD...
.CC.DDD.FF
........FF
.GGG..HH..
.GGG..HHII
.GGG..HHII
.GGG..HHII
...2......
"""

[wizard.1]
name = "Griselda"
hp = 7
max_hp = 11
strength = 11
constitution = 6

[wizard.2]
name = "Rosamund"
hp = 2
max_hp = 13
strength = 8
dexterity = 5
constitution = 13

[[unit]]
kind = "troll"
side = 1
at = [8, 8]
max_hp = 25

[[unit]]
kind = "cleric"
side = 1
at = [9, 7]
level = 2
ancestry = "elf"
hp = 17
max_hp = 18
strength = 7
constitution = 13
gear = ["bow"]
'''),

('fpawf', 1880, ('shift', 'order'), 0.7825, (
    'move 2,5 2,6',
    'move 7,12 6,11',
    'shift C west',
    'move 6,10 7,5',
    'attack 7,5 8,5',
    'move 2,6 7,6',
    'attack 7,6 8,5',
), '''\
edition = 2
dice = "1"
map = """
A.BBB....
A.CCCCC.D
..CCCCC.D
E.CCCCC.D
E.CCCCC2D
E........
..FFF.GGG
......GGG
.HHHH....
.HHHH.III
.........
.JJ...1..
.JJ.KKKKK
"""

[wizard.1]
name = "Griselda"
hp = 3
max_hp = 12
strength = 8
dexterity = 17
constitution = 12

[wizard.2]
name = "Lorcan"
hp = 4
max_hp = 12
dexterity = 12
constitution = 9

[[unit]]
kind = "rogue"
side = 1
at = [2, 5]
level = 3
ancestry = "elf"
max_hp = 31
strength = 16
dexterity = 5
constitution = 13
gear = ["longsword"]

[[unit]]
kind = "mage"
side = 1
at = [6, 10]
ancestry = "elf"
max_hp = 9
strength = 15
dexterity = 7
constitution = 7

[[unit]]
kind = "mage"
side = 2
at = [8, 6]
level = 3
ancestry = "elf"
hp = 5
max_hp = 11
strength = 16
dexterity = 12
constitution = 7
'''),

('2m6yi', 1900, ('shift', 'order'), 0.8505, (
    'move 2,13 2,12',
    'move 9,2 6,3',
    'shift M west',
    'move 5,12 6,14',
    'attack 6,14 7,14',
    'move 2,12 6,13',
    'attack 6,13 7,14',
), '''\
edition = 2
dice = "5"
map = """
...AAAAA.B
CC.AAAAA1B
CC.......B
CCDD..EE.B
FFDD..EE..
FFDD.....G
......HH.G
I.JJJ.HH.G
I.JJJ.....
I.JJJ.KKKK
..JJJ.KKKK
L.........
L.MMMM.NNN
L.MMMM2NNN
L.MMMM.NNN
..........
"""

[wizard.1]
name = "Bramble"
max_hp = 13
strength = 17
dexterity = 6
constitution = 14

[wizard.2]
name = "Wystan"
hp = 5
max_hp = 13
strength = 8
dexterity = 9
constitution = 13

[[unit]]
kind = "berserker"
side = 1
at = [5, 12]
hp = 3
max_hp = 9

[[unit]]
kind = "iron-statue"
side = 1
at = [2, 13]
hp = 1
max_hp = 11

[[unit]]
kind = "mage"
side = 2
at = [7, 13]
ancestry = "halfling"
hp = 1
max_hp = 9
strength = 11
dexterity = 7
constitution = 8
'''),

('3nkys', 1900, ('shift', 'sight', 'gift', 'power'), 0.9375, (
    'move 16,11 14,7',
    'shift I east',
    'move 9,4 9,3',
    'give 9,3 bow 9,2',
    'move 9,2 4,1',
    'attack 4,1 2,2 with bow',
    'move 7,11 2,11',
    'use 2,11 feat 2,2',
), '''\
edition = 2
dice = "2"
map = """
.........AAAA....
B2.CCDDD.AAAA.EEE
B..CCDDD......EEE
B..CCDDD.........
B..CCDDD.FFFFFF.G
.....DDD.FFFFFF.H
.III............H
.III.J.KK.LL.MM.H
.III.J.KK.LL.MM.H
.III.J....LL.MM..
.......NN......1.
OO.PPP.NN.QQQQQQ.
"""

[wizard.1]
name = "Nettle"
hp = 4
max_hp = 14
strength = 11
dexterity = 16
constitution = 17

[wizard.2]
name = "Orrin"
hp = 4
max_hp = 11
strength = 11
dexterity = 7
constitution = 8

[[unit]]
kind = "rogue"
side = 1
at = [9, 4]
level = 4
ancestry = "elf"
hp = 26
max_hp = 29
strength = 8
dexterity = 9
constitution = 13
gear = ["bow"]

[[unit]]
kind = "doppelganger"
side = 1
at = [9, 2]
hp = 14
max_hp = 19

[[unit]]
kind = "fighter"
side = 1
at = [7, 11]
level = 4
ancestry = "human"
max_hp = 25
strength = 9
dexterity = 15
constitution = 8
gear = ["bow"]
'''),

('kmncg', 1900, ('shift', 'sight', 'power'), 0.9079, (
    'shift A west',
    'move 9,2 9,1',
    'use 9,1 stone-breath 6,1',
    'move 6,3 5,1',
    'attack 5,1 6,1',
    'move 5,8 5,2',
    'attack 5,2 6,1',
), '''\
edition = 2
dice = "1"
map = """
...AA2...
BB.AA.CC.
BB.AA.CC.
BB.AA.CC.
BB.AA.CC.
BB.AA.CC.
BB.1..CC.
.........
DDDD.EEE.
"""

[wizard.1]
name = "Morwen"
hp = 6
max_hp = 12
strength = 8
dexterity = 12
gear = ["dagger"]

[wizard.2]
name = "Bramble"
max_hp = 12
strength = 14
dexterity = 14

[[unit]]
kind = "gorgon"
side = 1
at = [9, 2]
hp = 29
max_hp = 37

[[unit]]
kind = "black-pudding"
side = 1
at = [6, 3]
max_hp = 58

[[unit]]
kind = "iron-statue"
side = 1
at = [5, 8]
hp = 13
max_hp = 19

[[unit]]
kind = "gelatinous-cube"
side = 2
at = [6, 2]
hp = 2
max_hp = 21

[[unit]]
kind = "rogue"
side = 2
at = [7, 1]
ancestry = "halfling"
max_hp = 14
strength = 11
dexterity = 12
constitution = 12
'''),

('zua2s', 1900, ('shift', 'order'), 0.7134, (
    'move 5,10 8,10',
    'move 12,1 10,5',
    'shift L north',
    'move 3,14 6,13',
    'attack 6,13 7,14',
    'move 8,10 8,13',
    'attack 8,13 7,14',
), '''\
edition = 2
dice = "6"
map = """
...........1.
.AA.BB.CC.DD.
.AA.BB.CC.DD.
.AA.BB.CC.DD.
....BB.CC....
.EE.BB.CC....
.EE.......FFF
....GGGG.HH.I
JJJ.GGGG.HH.I
.........HH.I
KLLLLLL..HH..
KLLLLLL..HH.M
KLLLLLL..HH.M
K.....2.....M
K.NNNN.OOOO.M
"""

[wizard.1]
name = "Aldous"
hp = 12
max_hp = 13
strength = 12
dexterity = 9
constitution = 14

[wizard.2]
name = "Ulric"
hp = 4
max_hp = 11
strength = 8
dexterity = 12
constitution = 6

[[unit]]
kind = "wraith"
side = 1
at = [3, 14]
max_hp = 12

[[unit]]
kind = "shadow"
side = 1
at = [5, 10]
hp = 13
max_hp = 14

[[unit]]
kind = "griffon"
side = 2
at = [5, 14]
hp = 31
max_hp = 39
'''),

('twnag', 1920, ('shift', 'sight', 'order', 'power'), 0.9252, (
    'move 2,2 2,3',
    'shift E north',
    'move 6,4 8,5',
    'attack 8,5 9,6',
    'move 5,4 6,4',
    'use 6,4 feat 9,6',
    'move 5,3 9,5',
    'attack 9,5 9,6',
), '''\
edition = 2
dice = "5"
map = """
A.BBBCCC..
.1BBBCCC..
D.........
D......EE.
D.FFFF.EE.
..FFFF..2.
....GGGGG.
"""

[wizard.1]
name = "Isolde"
max_hp = 10
constitution = 5

[wizard.2]
name = "Fenwick"
max_hp = 12
strength = 8
constitution = 12

[[unit]]
kind = "fighter"
side = 1
at = [5, 4]
level = 3
ancestry = "elf"
hp = 12
max_hp = 23
strength = 11
dexterity = 14
gear = ["bow"]

[[unit]]
kind = "giant-spider"
side = 1
at = [6, 4]
hp = 3
max_hp = 11

[[unit]]
kind = "lion"
side = 1
at = [5, 3]
max_hp = 22

[[unit]]
kind = "hydra"
side = 2
at = [8, 6]
max_hp = 30
'''),

('jxkuw', 1940, ('shift', 'sight', 'order'), 0.9747, (
    'move 7,3 7,6',
    'move 4,9 5,8',
    'shift C east',
    'move 5,7 5,4',
    'attack 5,4 4,3',
    'move 5,6 5,3',
    'attack 5,3 4,3',
    'move 7,6 5,7',
    'attack 5,7 4,3 with hawk-bow',
), '''\
edition = 2
dice = "1"
map = """
AA.BBB.~~~
.......~~~
...2CC....
DDD.CC.E..
DDD.CC.EFF
DDD......G
HHHH.III.G
HHHH.III.G
...1.....G
JJJ.KKKK.G
"""

[wizard.1]
name = "Ulric"
hp = 7
max_hp = 12
strength = 8
dexterity = 14
constitution = 11

[wizard.2]
name = "Lorcan"
hp = 6
max_hp = 12
strength = 7

[[unit]]
kind = "ghoul"
side = 1
at = [5, 7]
hp = 7
max_hp = 9

[[unit]]
kind = "rogue"
side = 1
at = [7, 3]
ancestry = "halfling"
hp = 10
max_hp = 11
dexterity = 9
constitution = 12
gear = ["hawk-bow"]

[[unit]]
kind = "mummy"
side = 1
at = [5, 6]
max_hp = 28

[[unit]]
kind = "wight"
side = 2
at = [7, 2]
max_hp = 13

[[unit]]
kind = "blink-dog"
side = 2
at = [4, 6]
max_hp = 21
'''),

('l3tbg', 1960, ('shift', 'sight', 'spell', 'order'), 0.8138, (
    'move 7,6 4,6',
    'shift F south',
    'move 4,6 4,5',
    'attack 4,5 5,4',
    'move 10,2 9,5',
    'cast 9,5 flame-fan 5,4',
    'move 2,10 3,7',
    'attack 3,7 5,4 with bow',
), '''\
edition = 2
dice = "2"
map = """
AAA.BB....C
AAA.BB.DD.C
AAA.BB.DD..
AAA.2..DD.E
AAA.FFFFF.E
..........E
GG.HHHHHH..
GG.HHHHHH.I
GG.......1.
...JJJJ.KKK
LL.JJJJ.KKK
"""

[wizard.1]
name = "Lorcan"
max_hp = 13
strength = 8
constitution = 14

[wizard.2]
name = "Bramble"
hp = 6
max_hp = 11
strength = 14
dexterity = 17
constitution = 7

[[unit]]
kind = "rogue"
side = 1
at = [2, 10]
ancestry = "dwarf"
max_hp = 12
strength = 11
dexterity = 9
constitution = 11
gear = ["bow"]

[[unit]]
kind = "nameless-thing"
side = 1
at = [7, 6]
max_hp = 18

[[unit]]
kind = "mage"
side = 1
at = [10, 2]
ancestry = "halfling"
max_hp = 12
strength = 11
dexterity = 15
constitution = 11
spells = ["flame-fan", "flame-fan"]
'''),

('vtdc3', 1960, ('shift', 'sight', 'spell', 'order'), 0.8595, (
    'move 9,6 9,7',
    'shift D east',
    'move 3,5 3,9',
    'attack 3,9 2,9',
    'move 9,7 7,7',
    'cast 7,7 magic-missile 2,9',
), '''\
edition = 2
dice = "1"
map = """
AA.BBB.CCC
AA......1.
AA.DDDDD.E
AA.DDDDD.E
...DDDDD.E
FF.DDDDD.E
FF........
FF.....GGG
.2.HHH.GGG
I.JJJJ....
"""

[wizard.1]
name = "Hob"
hp = 6
max_hp = 12
strength = 9
dexterity = 11
constitution = 9

[wizard.2]
name = "Lorcan"
max_hp = 12
dexterity = 12
constitution = 12

[[unit]]
kind = "black-pudding"
side = 1
at = [3, 5]
hp = 51
max_hp = 62

[[unit]]
kind = "mage"
side = 1
at = [9, 6]
ancestry = "elf"
max_hp = 9
strength = 7
constitution = 7
spells = ["magic-missile", "magic-missile"]

[[unit]]
kind = "boar"
side = 2
at = [3, 6]
max_hp = 21

[[unit]]
kind = "dire-wolf"
side = 2
at = [2, 5]
max_hp = 14
'''),

('hmyjn', 1970, ('shift', 'order'), 0.696, (
    'move 3,3 3,2',
    'shift C west',
    'move 3,2 6,1',
    'attack 6,1 7,1',
    'move 6,5 7,2',
    'attack 7,2 7,1',
    'move 6,8 6,2',
    'attack 6,2 7,1',
), '''\
edition = 2
dice = "5"
map = """
......2..
AA.....BB
AA.CCC.BB
AA.CCC...
DD.EE.FFF
DD.EE.FFF
...EE1...
......GG.
H.III.GG.
"""

[wizard.1]
name = "Isolde"
max_hp = 13
strength = 11
dexterity = 8
constitution = 14

[wizard.2]
name = "Aldous"
max_hp = 13
strength = 13
dexterity = 9
constitution = 13

[[unit]]
kind = "mage"
side = 1
at = [3, 3]
level = 3
ancestry = "dwarf"
max_hp = 24
strength = 7
dexterity = 12
constitution = 15

[[unit]]
kind = "mummy"
side = 1
at = [6, 5]
max_hp = 21

[[unit]]
kind = "minotaur"
side = 1
at = [6, 8]
max_hp = 24
'''),

('fmxk2', 2050, ('shift', 'sight', 'order'), 0.9633, (
    'move 4,4 1,4',
    'move 5,4 6,5',
    'shift B south',
    'move 10,3 5,2',
    'attack 5,2 4,1',
    'move 11,4 10,4',
    'attack 10,4 4,1 with bow',
    'move 1,4 1,2',
    'attack 1,2 4,1 with bow',
), '''\
edition = 2
dice = "6"
map = """
...2...AAA..
.BBBBB.AAA.C
.BBBBB.....C
....1......C
.DDDD.EE.F.C
.DDDD.EE.F.C
.DDDD.EE....
"""

[wizard.1]
name = "Morwen"
hp = 12
max_hp = 13
strength = 7
dexterity = 12
constitution = 13

[wizard.2]
name = "Lorcan"
max_hp = 11
dexterity = 7
constitution = 6

[[unit]]
kind = "rogue"
side = 1
at = [11, 4]
ancestry = "halfling"
max_hp = 22
strength = 7
dexterity = 9
constitution = 16
gear = ["bow"]

[[unit]]
kind = "rogue"
side = 1
at = [4, 4]
ancestry = "elf"
max_hp = 17
strength = 14
dexterity = 11
constitution = 13
gear = ["bow"]

[[unit]]
kind = "gargoyle"
side = 1
at = [10, 3]
max_hp = 18
'''),

('pm7d4', 2050, ('sight', 'spell', 'power'), 0.6922, (
    'move 2,10 5,11',
    'cast 5,11 switcheroo 11,12',
    'move 3,6 5,10',
    'attack 5,10 5,11',
    'attack 5,12 5,11',
    'move 3,2 5,6',
    'use 5,6 feat 5,11',
), '''\
edition = 2
dice = "3"
map = """
AA.BBBBB.CC.
AA.BBBBB.CC.
AA.....DDDD.
AA.EEE.DDDD.
AA.EEE.DDDD.
............
..FF.G......
H.FF.G.I.JJJ
H.FF.G.I.JJJ
H1FF.G.I.JJJ
H.FF.....JJJ
H.........2.
KKK..LLL.MMM
"""

[wizard.1]
name = "Orrin"
max_hp = 11
strength = 12
dexterity = 15
constitution = 7
spells = ["switcheroo"]

[wizard.2]
name = "Yarrow"
max_hp = 12
strength = 8
dexterity = 16
constitution = 12

[[unit]]
kind = "wood-golem"
side = 1
at = [3, 6]
max_hp = 16

[[unit]]
kind = "minotaur"
side = 1
at = [5, 12]
max_hp = 37

[[unit]]
kind = "fighter"
side = 1
at = [3, 2]
level = 3
ancestry = "elf"
max_hp = 16
strength = 13
dexterity = 11
constitution = 4
gear = ["bow"]

[[unit]]
kind = "minotaur"
side = 2
at = [8, 12]
hp = 6
max_hp = 23
'''),

('vxxuf', 2070, ('shift', 'sight', 'gift'), 0.8111, (
    'move 14,5 13,2',
    'shift G west',
    'move 10,2 9,2',
    'give 9,2 bow 8,3',
    'move 8,3 4,3',
    'move 2,3 3,8',
    'move 5,3 4,8',
    'attack 4,3 3,9 with bow',
    'attack 3,8 3,9',
    'attack 4,8 3,9',
), '''\
edition = 2
dice = "8"
map = """
A.BBBBB.CCCC.DD
A.BBBBB........
..........EEE.F
.GG.HHH.I.EEE.F
.GG.HHH.I.EEE1.
.GG.HHH.I.EEE.J
.GG.....I.....J
.GG..KKLLL.MM.J
..2....LLL.MM.J
..NNNN.LLL.....
"""

[wizard.1]
name = "Griselda"
max_hp = 13
strength = 7
dexterity = 6
constitution = 13

[wizard.2]
name = "Corvina"
max_hp = 12
strength = 12
dexterity = 8
constitution = 11

[[unit]]
kind = "rogue"
side = 1
at = [5, 3]
ancestry = "dwarf"
max_hp = 17
strength = 8
dexterity = 6
constitution = 12

[[unit]]
kind = "hobgoblin"
side = 1
at = [8, 3]
max_hp = 3

[[unit]]
kind = "rogue"
side = 1
at = [10, 2]
ancestry = "dwarf"
max_hp = 12
strength = 18
dexterity = 11
constitution = 9
gear = ["bow"]

[[unit]]
kind = "unicorn"
side = 1
at = [2, 3]
max_hp = 15
'''),

('alznx', 2120, ('shift', 'order'), 0.6722, (
    'move 7,16 7,17',
    'move 6,1 5,1',
    'shift G east',
    'move 7,17 5,14',
    'attack 5,14 4,13',
    'move 4,8 5,12',
    'attack 5,12 4,13',
    'move 4,10 5,13',
    'attack 5,13 4,13',
), '''\
edition = 2
dice = "42"
map = """
.....1....
AA......BB
AA......BB
AA........
AA........
AA........
..........
CCC.DDD...
....DDD.EE
FFF.......
FFF.GG.HHH
....GG.HHH
III2GG.HHH
III.GG.HHH
III.GG.HHH
III.GG.HHH
..........
"""

[wizard.1]
name = "Yarrow"
max_hp = 12
strength = 11
dexterity = 13
constitution = 12

[wizard.2]
name = "Wystan"
hp = 8
max_hp = 13
strength = 15
dexterity = 14
constitution = 13

[[unit]]
kind = "mage"
side = 1
at = [7, 16]
level = 3
ancestry = "elf"
max_hp = 12
strength = 14
dexterity = 9
constitution = 7

[[unit]]
kind = "giant-crab"
side = 1
at = [4, 8]
hp = 11
max_hp = 12

[[unit]]
kind = "mage"
side = 1
at = [4, 10]
ancestry = "human"
max_hp = 20
strength = 12
dexterity = 11
constitution = 17

[[unit]]
kind = "black-pudding"
side = 2
at = [4, 12]
hp = 45
max_hp = 51
'''),

('zyhkt', 2170, ('shift', 'sight', 'order', 'gift'), 0.725, (
    'move 10,4 12,4',
    'move 7,10 9,8',
    'shift A south',
    'move 5,5 2,5',
    'give 2,5 bow 2,4',
    'move 2,4 3,1',
    'attack 3,1 8,1 with bow',
    'move 12,4 12,1',
    'attack 12,1 8,1 with bow',
), '''\
edition = 2
dice = "5"
map = """
.......2AAA..
B.CC.DDDAAA..
B.CC.DDDAAA..
B.CC.DDD.....
B.CC.DDD.....
.........E...
....FFFF.E.GG
HH..FFFF.E.GG
HH..FFFF.E.GG
HH....1....II
HH..JJ.KKK.II
"""

[wizard.1]
name = "Ulric"
hp = 7
max_hp = 13
dexterity = 8
constitution = 13

[wizard.2]
name = "Yarrow"
hp = 2
max_hp = 14
strength = 11
dexterity = 11
constitution = 16

[[unit]]
kind = "rogue"
side = 1
at = [10, 4]
ancestry = "human"
hp = 5
max_hp = 15
strength = 16
constitution = 14
gear = ["bow"]

[[unit]]
kind = "rogue"
side = 1
at = [5, 5]
level = 3
ancestry = "halfling"
max_hp = 17
strength = 13
dexterity = 12
constitution = 5
gear = ["bow"]

[[unit]]
kind = "skeleton"
side = 1
at = [2, 4]
hp = 7
max_hp = 10

[[unit]]
kind = "gelatinous-cube"
side = 2
at = [5, 3]
max_hp = 13
'''),

('o57cb', 2280, ('shift', 'sight', 'spell', 'order'), 0.9465, (
    'move 3,3 3,1',
    'shift B west',
    'move 5,11 7,7',
    'cast 7,7 magic-missile 8,1',
    'move 8,7 7,2',
    'attack 7,2 8,1',
    'move 3,1 7,1',
    'attack 7,1 8,1',
    'move 5,7 8,9',
    'attack 8,9 8,1 with bow',
), '''\
edition = 2
dice = "7"
map = """
.......2..
AA.BBBB.CC
AA.BBBB.CC
...BBBB.CC
DD.BBBB...
DD.BBBB.E.
..1.....E.
FFFF.GG.E.
FFFF......
.....HHHH.
I.JJ.HHHH.
I.JJ......
"""

[wizard.1]
name = "Bramble"
max_hp = 12
dexterity = 9
constitution = 9

[wizard.2]
name = "Morwen"
max_hp = 14
strength = 16
dexterity = 12
constitution = 16

[[unit]]
kind = "mage"
side = 1
at = [5, 11]
ancestry = "human"
max_hp = 9
strength = 13
dexterity = 7
constitution = 6
spells = ["magic-missile", "magic-missile"]

[[unit]]
kind = "rogue"
side = 1
at = [5, 7]
level = 2
ancestry = "elf"
max_hp = 13
strength = 9
dexterity = 7
constitution = 8
gear = ["bow"]

[[unit]]
kind = "cave-bear"
side = 1
at = [8, 7]
max_hp = 33

[[unit]]
kind = "crocodile"
side = 1
at = [3, 3]
max_hp = 11

[[unit]]
kind = "boar"
side = 2
at = [8, 3]
max_hp = 13
'''),

('y7fyy', 2400, ('shift', 'sight', 'gift', 'power'), 0.7608, (
    'move 7,11 5,9',
    'shift B west',
    'give 8,11 bow 9,11',
    'move 8,6 8,2',
    'attack 8,2 9,1',
    'move 8,5 8,1',
    'attack 8,1 9,1',
    'move 7,5 8,3',
    'use 8,3 whirlwind 9,1',
    'attack 9,11 9,1 with bow',
), '''\
edition = 2
dice = "3"
map = """
........2
AAAA.BBB.
AAAA.BBB.
AAAA.BBB.
AAAA.....
AAAA.....
.....CCC.
.DDD.CCC.
.DDD.CCC.
.DDD.EEE.
......1..
FF.GG..HH
"""

[wizard.1]
name = "Dunstan"
max_hp = 11
strength = 15
constitution = 8

[wizard.2]
name = "Aldous"
max_hp = 12
strength = 14
dexterity = 8

[[unit]]
kind = "mage"
side = 1
at = [8, 6]
level = 4
ancestry = "elf"
max_hp = 19
dexterity = 12

[[unit]]
kind = "cleric"
side = 1
at = [8, 11]
level = 3
ancestry = "human"
max_hp = 14
strength = 13
dexterity = 13
constitution = 8
gear = ["bow"]

[[unit]]
kind = "giant-spider"
side = 1
at = [8, 5]
hp = 11
max_hp = 20

[[unit]]
kind = "air-elemental"
side = 1
at = [7, 5]
max_hp = 48

[[unit]]
kind = "bugbear"
side = 1
at = [9, 11]
max_hp = 7

[[unit]]
kind = "owlbear"
side = 2
at = [9, 2]
max_hp = 32
'''),
]
