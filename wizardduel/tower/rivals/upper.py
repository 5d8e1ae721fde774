"""The rivals of the top two floors."""

from wizardduel.tower.rivals.parts import Quirk, Rival, drawers

RIVALS = (
    Rival(
        key="dragon-keeper",
        name="Ormhild",
        title="the dragon keeper",
        portrait="elf-helmet",
        boast="Speak softly. She has only just dropped off.",
        quirk=Quirk("Begins with a white dragon, who is fast asleep.", sleepers=("white-dragon",)),
        spell="darkness",
        teaches=("fireball", "sleep"),
        treasures=("guardian-ring", "starry-mantle"),
        drawers=drawers(
            nest="pterodactyl griffon",
            hoard="basilisk",
            eyrie="griffon harpy",
            hatchery="crocodile cockatrice",
            guardpost="lizardfolk orc",
            crag="wyvern manticore",
            failed_quest="fighter",
        ),
        lair="the roost",
        board="""
            ...............
            .AAAAA.BBB.CCC.
            .AAAAA.BBB.CCC.
            .......BBB.....
            .DD.EE......FF.
            1DD.EE..GG..FF2
            .DD.....GG..FF.
            ....HHH........
            .II.HHH.JJJJJJ.
            .II.HHH.JJJJJJ.
            ...............
        """,
    ),
    Rival(
        key="pyromancer",
        name="Cinder",
        title="the pyromancer",
        portrait="pyromaniac",
        boast="Is it warm in here, or is it about to be you?",
        quirk=Quirk("Begins with a hell hound.", minions=("hell-hound",)),
        spell="fireball",
        teaches=("fireball", "lightning-bolt"),
        treasures=("lightning-wand", "starry-mantle"),
        drawers=drawers(
            kennel="hell-hound",
            ash_pan="fire-beetle hell-hound",
            anvil="iron-statue",
            bellows_room="ogre bugbear",
            coal_hole="orc",
            crucible="grey-ooze ochre-jelly",
            chimney="harpy chimera",
        ),
        lair="the furnace",
        board="""
            ...............
            .AAA.BB.CC.DDD.
            .AAA.BB.CC.DDD.
            .AAA....CC.....
            .....EE....F.G.
            1HHH.EE.%%.F.G2
            .HHH.EE.%%.F.G.
            ...............
            .II.JJJ.KKKK.L.
            .II.JJJ.KKKK.L.
            ...............
        """,
    ),
    Rival(
        key="sculptor",
        name="Galena",
        title="the sculptor",
        portrait="cleopatra",
        boast="Hold that pose.",
        quirk=Quirk("Begins with a medusa.", minions=("medusa",)),
        spell="web",
        teaches=("stoneskin", "polymorph"),
        treasures=("troll-tooth", "beguiling-flute"),
        drawers=drawers(
            pedestal="iron-statue",
            hen_house="cockatrice",
            rockery="basilisk",
            fountain="unicorn pegasus",
            frieze="centaur minotaur",
            gatepost="lion griffon",
            snake_urn="python spitting-cobra",
        ),
        lair="the statue garden",
        board="""
            ...............
            .AA.B.CCC.D.EE.
            .AA...CCC...EE.
            ....F.....G....
            .H.II.JJJ.KK.L.
            1H.II.JJJ.KK.L2
            .H....JJJ....L.
            ...MM.....NN...
            .O.MM.P.Q.NN.R.
            .O....P.Q....R.
            ...............
        """,
    ),
    Rival(
        key="count",
        name="Valdemar",
        title="the undying count",
        portrait="vampire-dracula",
        boast="I have been killed by far better than you.",
        quirk=Quirk("Wears a troll tooth, and heals every turn.", gear=("troll-tooth",)),
        spell="lightning-bolt",
        teaches=("charm", "lightning-bolt"),
        treasures=("troll-tooth", "skull-staff"),
        drawers=drawers(
            rafters="giant-bat harpy",
            grounds="dire-wolf",
            family_vault="mummy",
            servants_hall="ghoul zombie",
            coach_house="war-horse hell-hound",
            mirror="doppelganger",
            dungeon="troll owlbear",
        ),
        lair="the castle",
        board="""
            ...............
            .AA.BBBBBBB.CC.
            .AA.........CC.
            ....DDD.EEE....
            .FF.DDD.EEE.GG.
            1FF.....EEE.GG2
            .FF.HHH.....GG.
            ....HHH.III....
            .JJ.....III.KK.
            .JJ.LLL.....KK.
            ...............
        """,
    ),
)
