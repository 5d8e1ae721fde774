"""The rivals of floors three to five."""

from wizardduel.tower.rivals.parts import Quirk, Rival, drawers

RIVALS = (
    Rival(
        key="necromancer",
        name="Morbida",
        title="the necromancer",
        portrait="female-vampire",
        boast="I have never lost a servant. Not for long.",
        quirk=Quirk("Begins with two skeletons.", minions=("skeleton", "skeleton")),
        spell="darkness",
        teaches=("sleep", "magic-missile"),
        treasures=("skull-staff", "starry-mantle"),
        drawers=drawers(
            ossuary="skeleton",
            fresh_grave="zombie",
            charnel_pit="ghoul",
            belfry="giant-bat",
            barrow="ghoul skeleton",
            sarcophagus="mummy zombie",
            vestry="cleric",
        ),
        lair="the crypt",
        board="""
            ...............
            .AA.B.CCC.D.EE.
            .AA.B.CCC.D.EE.
            ....B.....D....
            .FF...%%%...GG.
            1FF.H.%%%.I.GG2
            .FF.H.....I.GG.
            ....H.JJJ.I....
            .KK...JJJ...LL.
            .KK.M.JJJ.N.LL.
            ...............
        """,
    ),
    Rival(
        key="wall-mover",
        name="Tor",
        title="the wall-mover",
        portrait="dwarf-face",
        boast="I never liked that wall there anyway.",
        quirk=Quirk("Every block slides two squares.", path_width=2),
        spell="lightning-bolt",
        teaches=("crumble", "lightning-bolt"),
        treasures=("starry-mantle", "warding-robe"),
        drawers=drawers(
            work_gang="hobgoblin gnoll",
            hod="ogre",
            deep_seam="troglodyte",
            tool_shed="bugbear",
            spoil_heap="fire-beetle giant-crab",
            plinth="iron-statue",
            labyrinth="minotaur orc",
        ),
        lair="the quarry",
        board="""
            ...............
            ..AAA..B..CCC..
            ..AAA..B..CCC..
            .......B.......
            ..D.........E..
            1.D..FFFFF..E.2
            ..D.........E..
            .......G.......
            ..HHH..G..III..
            ..HHH..G..III..
            ...............
        """,
    ),
    Rival(
        key="beast-tamer",
        name="Ysolde",
        title="the beast tamer",
        portrait="woman-elf-face",
        boast="He is only being friendly.",
        quirk=Quirk("Begins with a panther.", minions=("panther",)),
        spell="call-wolf",
        teaches=("call-wolf", "charm"),
        treasures=("beguiling-flute", "troll-tooth"),
        drawers=drawers(
            wolf_run="wolf dire-wolf",
            bear_pit="black-bear",
            cat_cage="panther lion",
            stable="war-horse pegasus",
            ape_house="white-ape",
            sty="boar",
            reptile_house="python crocodile",
        ),
        lair="the menagerie",
        board="""
            ...............
            .AAAA.BBB.CCCC.
            .AAAA.BBB.CCCC.
            .AAAA..........
            ...........DDD.
            1EEE...F...DDD2
            .EEE...........
            ..........GGGG.
            .HHHH.III.GGGG.
            .HHHH.III.GGGG.
            ...............
        """,
    ),
    Rival(
        key="clockmaker",
        name="Verge",
        title="the clockmaker",
        portrait="sherlock-holmes",
        boast="Everyone in their proper turn, please.",
        quirk=Quirk(
            "Creatures act one by one, in order of initiative.", house_rules=("initiative",)
        ),
        spell="magic-missile",
        teaches=("hold-fast", "stoneskin"),
        treasures=("warding-robe", "winged-boots"),
        drawers=drawers(
            tin_soldier_box="hobgoblin bandit",
            cuckoo_clock="pterodactyl harpy",
            beetle_case="fire-beetle giant-crab",
            carousel="war-horse centaur",
            workbench="iron-statue",
            music_box="pixie pegasus",
            bell_tower="ogre bugbear",
        ),
        lair="the works",
        board="""
            ...............
            .AAAA.BB.CCC.D.
            .AAAA.BB.CCC.D.
            ......BB.....D.
            .E.FFF...GGG...
            1E.FFF.H.GGG.I2
            .E.....H.....I.
            ...JJJ...KK..I.
            .L.JJJ.M.KK....
            .L.JJJ.M.KK.NN.
            ...............
        """,
    ),
    Rival(
        key="spider-queen",
        name="Attercop",
        title="the spider queen",
        portrait="masked-spider",
        boast="Do stay. I insist.",
        quirk=Quirk(
            "Can paralyse twice, with the hold fast spell.", spells=("hold-fast", "hold-fast")
        ),
        spell="web",
        teaches=("web", "foul-fumes"),
        treasures=("guardian-ring", "lightning-wand"),
        drawers=drawers(
            egg_sac="giant-spider",
            larder="stirge giant-bat",
            crevice="giant-centipede giant-spider",
            husk_pile="zombie skeleton",
            sand_trap="giant-scorpion fire-beetle",
            damp_corner="giant-leech",
            snare="gnoll bugbear",
        ),
        lair="the web",
        board="""
            ...............
            .AAA.BBBBB.CCC.
            .AAA.......CCC.
            .....DD.EE.....
            .FF.G........I.
            1FF.G.%%%.H..I2
            .FF.......H..I.
            .....JJ.KK.....
            .LLL.......MMM.
            .LLL.NNNNN.MMM.
            ...............
        """,
    ),
    Rival(
        key="fog-caller",
        name="Haar",
        title="the fog-caller",
        portrait="cowled",
        boast="You will not see me coming. Or your own feet.",
        quirk=Quirk("The fog closes in from round 3.", fog_from=3),
        spell="charm",
        teaches=("fireball", "stoneskin"),
        treasures=("starry-mantle", "troll-tooth"),
        drawers=drawers(
            rock_pool="giant-crab",
            wreck="skeleton zombie",
            sea_stack="harpy",
            longship="berserker orc",
            salt_marsh="lizardfolk crocodile",
            dune="dire-wolf",
            lighthouse="blink-dog",
        ),
        lair="the sea wall",
        board="""
            ...............
            .AA.BBBB.CC.~~.
            .AA.BBBB.CC.~~.
            .AA......CC....
            ....DD.E....FF.
            1GG.DD.E.HH.FF2
            .GG....E.HH....
            ....II......JJ.
            .~~.II.KKKK.JJ.
            .~~.II.KKKK.JJ.
            ...............
        """,
    ),
)
