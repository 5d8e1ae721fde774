"""Where the miniatures are kept. The marker table has one face for each drawer."""

from wizardduel.model.ruleset import Drawer

DRAWERS = (
    Drawer("the biscuit tin", ("bandit", "hobgoblin", "goblin")),
    Drawer("the jam jar", ("fire-beetle", "ooze", "kobold")),
    Drawer("the egg carton", ("wolf", "boar", "crocodile")),
    Drawer("the old sock", ("zombie", "skeleton")),
    Drawer("the pencil case", ("gnoll", "lizardfolk", "orc")),
    Drawer("the cigar box", ("skeleton", "goblin", "orc", "kobold", "ooze")),
    Drawer("the sewing basket", ("giant-spider", "giant-crab", "ghoul")),
    Drawer("the tea caddy", ("dire-wolf", "panther", "white-ape")),
    Drawer("the toolbox", ("ogre", "centaur", "orc")),
    Drawer("the back of the sofa", ("nameless-thing", "lion", "ghoul")),
    Drawer("the jewellery box", ("cleric", "mage")),
    Drawer("the tackle box", ("fighter", "rogue")),
    Drawer("the top shelf", ("hydra", "hill-giant", "treant", "sabre-toothed-tiger")),
)
