"""The odds that the page shows are those of real rolls. `outcome_trials` gives the tolerance."""

import pytest

from tests.content.arena import square
from tests.web.features.duel.outcome_trials import (
    HERE,
    RULES,
    THERE,
    check_attack,
    check_power,
    figure,
    scene,
)
from wizardduel.model.actions import Cast, Use
from wizardduel.rules import core

WEAPONS = [name for name, item in RULES.items.items() if item.weapon]
TARGETS = (
    figure("goblin", 7, conditions=("asleep",)),
    figure("wizard", 12),
    figure("iron-statue", 25, conditions=("stone-skinned",)),
)
CROWD = (
    (figure("wolf", 4, conditions=("asleep", "poisoned")), 1, "3,3"),
    (figure("zombie", 6), 2, "5,2"),
    (figure("giant-rat", 9, conditions=("asleep",)), 2, "6,3"),
    (figure("treant", 14), 2, "6,2"),
)
FLOOR = (("oil", "5,2"), ("oil", "4,2"), ("oil", "6,2"), ("fire", "2,2"))
POWERS = [
    *((figure("mage", level=6, spells=(name,)), name) for name in RULES.spells),
    *(
        (figure(kind.name, **({"level": 4} if kind.vocation else {})), power.name)
        for kind in RULES.kinds.values()
        for power in kind.powers
    ),
    *(
        (figure("fighter", gear=(name, "tinderbox")), name)
        for name, item in RULES.items.items()
        if item.power
    ),
    (figure("fighter"), "wake"),
]


@pytest.mark.parametrize("kind", RULES.kinds)
def test_every_kind_as_attacker(kind):
    for target in TARGETS:
        check_attack(scene(figure(kind, 3), target))


@pytest.mark.parametrize("kind", RULES.kinds)
def test_every_kind_as_defender(kind):
    fighter = figure("fighter", 3, level=6, gear=("torches", "tinderbox"))
    check_attack(scene(fighter, figure(kind, 4)), "torches")


@pytest.mark.parametrize("weapon", WEAPONS)
def test_every_weapon(weapon):
    fighter = figure("fighter", level=4, gear=(weapon, "tinderbox"))
    reach, target = RULES.items[weapon].weapon, figure("werewolf", 3)
    if reach.shoots or reach.throws:
        check_attack(scene(fighter, target, origin="5,1"), weapon, origin=square("5,1"))
    if not reach.shoots:
        check_attack(scene(fighter, target), weapon)
        check_attack(scene(fighter, target), weapon, blunt=True)


@pytest.mark.parametrize("floor", [(), (("caltrops", "7,3"),), (("fumes", "7,3"),)])
def test_a_target_thrown_onto_something(floor):
    check_attack(scene(figure("hill-giant"), figure("orc", 11), floor=floor))


def test_a_flame_lights_the_oil_under_its_target():
    check_attack(scene(figure("fire-elemental"), figure("mummy", 14), floor=[("oil", "5,3")]))


def test_a_new_patch_stirs_the_old_one():
    mage = figure("mage", level=4, spells=("foul-fumes",))
    state = scene(mage, figure("orc", 6), floor=[("webs", "5,3")])
    check_power(state, Cast(HERE, "foul-fumes", THERE))


def test_a_throw_into_a_hazard_meets_its_keeper():
    origin, to = square("10,2"), square("10,3")
    state = scene(figure("air-elemental"), figure("orc", 9))
    state.unit_at(HERE).at, state.unit_at(THERE).at = origin, to
    shown = check_power(state, Use(origin, "whirlwind", to))
    assert "attacked by the octopus" in shown[to].text


@pytest.mark.parametrize(("user", "name"), POWERS, ids=[f"{u.kind}-{n}" for u, n in POWERS])
def test_every_spell_and_power(user, name):
    state = scene(user, figure("grey-ooze", 8, conditions=("paralysed",)), CROWD, FLOOR)
    # What a marker holds is hidden, so no trap's damage is shown.
    state.markers = tuple(marker.but(holds="wolf") for marker in state.markers)
    uses = [
        action
        for action in core.unit_actions(state, state.unit_at(HERE))
        if isinstance(action, (Cast, Use)) and action.name == name
    ]
    check_power(state, min(uses, key=lambda use: (use.to != THERE, not state.unit_at(use.to))))
