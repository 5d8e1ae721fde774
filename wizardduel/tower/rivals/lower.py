"""The rivals of the first two floors."""

from wizardduel.tower.rivals.parts import Quirk, Rival, drawers

RIVALS = (
    Rival(
        key="rat-catcher",
        name="Pip",
        title="the rat-catcher",
        portrait="plague-doctor-profile",
        boast="I only catch them. I never said that I get rid of them.",
        quirk=Quirk("Begins with two giant rats.", minions=("giant-rat", "giant-rat")),
        spell="flame-fan",
        teaches=("charm", "flame-fan"),
        treasures=("beguiling-flute", "warding-robe"),
        drawers=drawers(
            drain="giant-rat giant-centipede",
            gutter="stirge giant-bat",
            dustbin="fire-beetle",
            cellar_grate="giant-toad crocodile",
            back_alley="bandit berserker",
            outfall="troglodyte lizardfolk",
            kennel="wolf",
        ),
        lair="the sewers",
        board="""
            ...............
            .AAAAA.BB.CCCC.
            .AAAAA.BB......
            .......BB.DD.E.
            .FF.GG....DD.E.
            1FF.GG.~~.DD.E2
            .FF.GG.~~....E.
            .FF.......HH.E.
            ....IIIII.HH...
            .JJ.IIIII.HH.K.
            ...............
        """,
    ),
    Rival(
        key="bog-witch",
        name="Toadflax",
        title="the bog witch",
        portrait="witch-face",
        boast="Mind the water, dearie. It minds you.",
        quirk=Quirk("Can cast sleep twice.", spells=("sleep", "sleep")),
        spell="web",
        teaches=("sleep", "web"),
        treasures=("troll-tooth", "healing-potion"),
        drawers=drawers(
            lily_pad="giant-toad",
            reed_bed="lizardfolk",
            mud_bank="crocodile",
            midge_cloud="stirge killer-bee",
            hollow_log="spitting-cobra fire-beetle",
            peat_hole="zombie ooze",
            wallow="boar",
        ),
        lair="the bog",
        board="""
            ...............
            .AA.BBB.~~.CCC.
            .AA.BBB.~~.CCC.
            .AA............
            ....~~.DDD.EE..
            1FF.~~.DDD.EE.2
            .FF....DDD.EE..
            .FF.GG.........
            ....GG.HH.~~.I.
            .JJ.GG.HH.~~.I.
            ...............
        """,
    ),
    Rival(
        key="goblin-king",
        name="Grubb",
        title="the goblin king",
        portrait="goblin-head",
        boast="Kneel! Lower. I am not very tall.",
        quirk=Quirk("Begins with a goblin.", minions=("goblin",)),
        spell="web",
        teaches=("magic-missile", "call-wolf"),
        treasures=("lightning-wand", "guardian-ring"),
        drawers=drawers(
            guardroom="goblin",
            barracks="hobgoblin",
            scullery="goblin bandit",
            wolf_pen="wolf",
            mess_hall="gnoll",
            pigsty="boar",
            drill_yard="hobgoblin berserker",
        ),
        lair="the warren",
        board="""
            ...............
            .AA.BB.CCC.DDD.
            .AA.BB.CCC.....
            ....BB.....E.F.
            .GG....HHH.E.F.
            1GG.II.HHH.E.F2
            .GG.II.HHH...F.
            ....II.....JJ..
            .KKK...LL.MJJ..
            .KKK.N.LL.M....
            ...............
        """,
    ),
    Rival(
        key="sleepwalker",
        name="Mossop",
        title="the sleepwalker",
        portrait="wizard-face",
        boast="Five more minutes. And do not wake Bert.",
        quirk=Quirk("Begins with an ogre, who is fast asleep.", sleepers=("ogre",)),
        spell="darkness",
        teaches=("sleep", "stoneskin"),
        treasures=("troll-tooth", "lightning-wand"),
        drawers=drawers(
            pillowcase="pixie giant-bat",
            bad_dream="ghoul zombie",
            toy_chest="pterodactyl bandit",
            slipper="giant-rat fire-beetle",
            wardrobe="skeleton",
            cot="wolf boar",
            sweet_dream="pegasus",
        ),
        lair="the dormitory",
        board="""
            ...............
            .AAA.BBB.CCC.D.
            .AAA.BBB.CCC.D.
            .........CCC.D.
            .EE.FFFF.......
            1EE.FFFF.GG.HH2
            .EE......GG.HH.
            ....II.J.GG.HH.
            .KK.II.J.......
            .KK.II.J.LLLLL.
            ...............
        """,
    ),
    Rival(
        key="pedlar",
        name="Fennel",
        title="the pedlar",
        portrait="monk-face",
        boast="All breakages must be paid for.",
        quirk=Quirk(
            "A lightning wand lies in the middle, for whoever gets there first.",
            litter=("lightning-wand",),
        ),
        spell="magic-missile",
        teaches=("call-wolf", "flame-fan"),
        treasures=("healing-potion", "skull-staff"),
        drawers=drawers(
            hiring_fair="bandit berserker",
            strongbox="hobgoblin gnoll",
            birdcage="pterodactyl pixie",
            snake_basket="spitting-cobra",
            horse_stall="pegasus",
            curio_case="skeleton",
            pet_stall="wolf giant-toad",
        ),
        lair="the bazaar",
        board="""
            ...............
            .AAA.BB.CCC.DD.
            .AAA.BB.CCC.DD.
            .....BB.....DD.
            .EEE.....FF....
            1EEE.GG..FF.HH2
            .....GG.....HH.
            .II.....JJJ.HH.
            .II.KKK.JJJ....
            .II.KKK.JJJ.LL.
            ...............
        """,
    ),
)
