"""Where the miniatures are kept. The marker table has one face for each drawer.

Five drawers are weak, one has the six-page monsters, four are middling, two hold characters, and
the two dozen biggest kinds share the last, so that a dragon is rare but possible.
"""

from wizardduel.model.ruleset import Drawer


def drawer(name: str, kinds: str) -> Drawer:
    return Drawer(name, tuple(kinds.split()))


# fmt: off
DRAWERS = (
    drawer("the biscuit tin", "bandit berserker hobgoblin gnoll lizardfolk troglodyte"),
    drawer("the jam jar", "stirge killer-bee giant-centipede fire-beetle giant-rat shrieker"),
    drawer("the egg carton", "wolf boar crocodile giant-toad spitting-cobra"),
    drawer("the old sock", "zombie ghoul shadow giant-bat wererat"),
    drawer("the doll's house", "pixie dryad pegasus wood-golem pterodactyl"),
    drawer("the cigar box", "skeleton goblin orc kobold ooze"),
    drawer("the sewing basket", """giant-spider giant-crab giant-scorpion giant-leech python
           rust-monster grey-ooze ochre-jelly gelatinous-cube"""),
    drawer("the tea caddy", """dire-wolf panther white-ape black-bear lion war-horse blink-dog
           hell-hound owlbear griffon"""),
    drawer("the toolbox", """ogre bugbear centaur minotaur werewolf doppelganger iron-statue
           gargoyle nameless-thing"""),
    drawer("the back of the sofa", "wight wraith mummy harpy medusa cockatrice unicorn basilisk"),
    drawer("the jewellery box", "cleric mage"),
    drawer("the tackle box", "fighter rogue"),
    drawer("the top shelf", """hydra troll hill-giant cyclops cave-bear sabre-toothed-tiger
           triceratops tyrannosaur ghost vampire black-pudding gorgon chimera manticore
           wyvern white-dragon green-dragon red-dragon bone-golem treant fire-elemental
           earth-elemental air-elemental water-elemental"""),
)
# fmt: on
