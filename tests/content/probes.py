"""Things to do with a creature, and to it, that between them give every trait its chance.

A probe takes an arena and the figure on trial. If the sweep says that a new trait does nothing,
and it does something, add a probe that sets it off.
"""

from functools import partial

from tests.content.arena import DUMMY, Figure, square
from tests.support.positions import RULES
from wizardduel.abilities.bonuses import Immune
from wizardduel.model.units import WIZARD, Darkness, FloorItem, Thing
from wizardduel.rules.figures import pack_size

EVERY_FACE, FAIL_OR_PASS = range(1, 21), (2, 20)
_DUMMY = Figure("dummy", level=1)
_ROUND = ("end", "end")


def strikes(arena, figure, target=_DUMMY):
    arena.add(figure, 1, "4,2")
    arena.add(target, 2, "5,2")
    arena.play("attack 4,2 5,2", "end")


def strikes_an_easy_mark_that_is_hemmed_in(arena, figure):
    arena.define(DUMMY.but(ac=-20))
    arena.add(figure, 1, "8,2")
    arena.add(_DUMMY.but(gear=("dagger", "spear", "medium-armour", "heavy-armour")), 2, "9,2")
    arena.play(*("attack 8,2 9,2", *_ROUND) * 5)


def strikes_an_easy_mark_that_is_hard_to_hurt(arena, figure):
    arena.define(DUMMY.but(ac=-20, traits=(Immune(("poison", "fire")),)))
    strikes(arena, figure)


def strikes_the_invisible(arena, figure):
    strikes(arena, figure, _DUMMY.but(conditions=("invisible",)))


def strikes_after_an_ally(arena, figure):
    arena.add(_DUMMY, 1, "6,2")
    arena.add(_DUMMY, 2, "5,2")
    arena.add(figure, 1, "4,2")
    arena.play("attack 6,2 5,2", "attack 4,2 5,2")


def strikes_and_waits_in_the_dark(arena, figure):
    arena.state.darkness = (Darkness(arena.state.terrain.floor, until=9),)
    strikes(arena, figure)
    arena.play("end")


def charges_from_behind_a_block(arena, figure):
    arena.add(figure, 1, "3,4")
    arena.add(_DUMMY, 2, "5,4")
    arena.play(*_ROUND, "move 3,4 5,3", "attack 5,3 5,4")


def throws(arena, figure):
    arena.add(figure.but(gear=("spear", *figure.gear)), 1, "2,2")
    arena.add(_DUMMY, 2, "5,2")
    arena.play("attack 2,2 5,2 with spear")


def kills_in_a_crowd(arena, figure):
    arena.add(_DUMMY, 2, "3,2")
    strikes(arena, figure, _DUMMY.but(hp=1))


def waits_then_walks(arena, figure):
    arena.add(figure, 1, "4,2")
    arena.add(_DUMMY, 2, "5,2")
    arena.play(*_ROUND, "move 4,2 3,2")


def waits_beside_whoever_afflicted_it(arena, figure):
    arena.add(figure, 1, "9,1")
    arena.play(*_ROUND)


def wades(arena, figure):
    arena.add(figure, 1, "10,3")
    arena.play("move 10,3 10,4")


def overfills_its_pack(arena, figure):
    unit = arena.add(figure, 1, "4,2")
    unit.pack += (Thing("rope"),) * (pack_size(arena.state, unit, ()) - len(unit.pack))
    arena.state.items = (FloorItem(Thing("rope"), square("4,2")),)
    arena.play("take 4,2 4,2")


def springs_a_trap(arena, figure):
    arena.add(figure.but(kind=WIZARD, spells=("beckon",)), 1, "2,6")
    arena.play("cast 2,6 beckon 5,6")


def is_healed(arena, figure):
    arena.add(figure, 1, "4,2")
    arena.add(_DUMMY.but(gear=("healing-potion",)), 1, "5,2")
    arena.play("use 5,2 healing-potion 4,2")


def suffers(enemy, action, arena, figure):
    arena.add(figure, 1, "4,2")
    arena.add(enemy, 2, "5,2")
    arena.play("end", action, "end")


def is_struck_with(*gear):
    return partial(suffers, _DUMMY.but(gear=gear), f"attack 5,2 4,2 with {gear[0]}")


def is_killed(arena, figure):
    is_struck_with("battle-axe")(arena, figure.but(hp=2))


def is_mauled_by(kind, arena, figure):
    """It hardly ever misses, so that a low roll both hits and fails the save."""
    arena.define(kind.but(name="mauler", to_hit=40))
    suffers(Figure("mauler"), "attack 5,2 4,2", arena, figure)


def is_target_of(power, arena, figure):
    arena.define(DUMMY.but(powers=(power,)))
    suffers(_DUMMY, f"use 5,2 {power.name} 4,2", arena, figure)


def is_bespelled(spell):
    return partial(suffers, Figure("mage", spells=(spell,)), f"cast 5,2 {spell} 4,2")


# A bonus of one shows only on the face that it turns from a failure into a success.
_CLOSE_CALLS = (
    strikes,
    is_struck_with("rune-sword"),
    strikes_after_an_ally,
    strikes_and_waits_in_the_dark,
    charges_from_behind_a_block,
    throws,
    springs_a_trap,
    is_bespelled("fireball"),
    partial(is_mauled_by, RULES.kinds["giant-spider"]),
)
_CLEAR_CASES = (
    strikes_an_easy_mark_that_is_hemmed_in,
    strikes_an_easy_mark_that_is_hard_to_hurt,
    strikes_the_invisible,
    kills_in_a_crowd,
    waits_then_walks,
    waits_beside_whoever_afflicted_it,
    wades,
    overfills_its_pack,
    is_healed,
    is_killed,
    is_struck_with("longsword"),
    *(partial(is_target_of, power) for power in dict.fromkeys(RULES.powers()) if power.aim),
    *(partial(is_mauled_by, k) for k in RULES.kinds.values() if k.traits and not k.vocation),
)
TRIALS = [
    *((probe, face) for probe in _CLOSE_CALLS for face in EVERY_FACE),
    *((probe, face) for probe in _CLEAR_CASES for face in FAIL_OR_PASS),
]
