"""Whatever appears on a card must change the game.

Each trait and effect is played as it is, and again with a part of it taken away. Some probe must
end differently. The right figures for each sort of part are tested in `tests/abilities`.
"""

from collections import defaultdict

import pytest

from tests.content.arena import Arena, Figure, square, with_entry
from tests.content.probes import FAIL_OR_PASS, TRIALS
from tests.support.invariants import check_position
from tests.support.positions import RULES
from web.text.descriptions import describe_power
from wizardduel.abilities.aims import AnyMarker, EnemyInSight
from wizardduel.abilities.bonuses import Immune
from wizardduel.abilities.effects import Both, TargetEffect
from wizardduel.abilities.fighting import OnHit
from wizardduel.abilities.wounds import Harm
from wizardduel.base.dice import dice
from wizardduel.base.grid import MAX_SIDE
from wizardduel.model.actions import Cast, Use
from wizardduel.model.events import Fizzled
from wizardduel.model.hooks import Effect, Trait
from wizardduel.model.ruleset import ConditionKind, Power
from wizardduel.model.units import Bones, Patch
from wizardduel.rules import core
from wizardduel.rules.checks import roll


class AllShow(TargetEffect):
    """Rolls dice and makes news, but changes nothing."""

    def affect(self, state, usage, target):
        roll(state, "damage", dice("2d6"))
        state.emit(Fizzled(target.who, usage.name))


class AllTalk(Trait):
    def at_turn_start(self, state, unit):
        roll(state, "damage", dice("2d6"))
        unit.set_tally("boasts", unit.tally("boasts") + 1)


def lesser_forms(part):
    """The part without each effect that it wraps, or each name in one of its lists."""
    for field, value in zip(part.fields, part.field_values(), strict=True):
        if isinstance(value, Effect):
            yield f"{part.tag}.{field}", part.but(**{field: AllShow()})
            for label, lesser in lesser_forms(value):
                yield label, part.but(**{field: lesser})
        elif isinstance(value, tuple) and len(value) > 1:
            for name in value:
                yield (
                    f"{part.tag}.{name}",
                    part.but(**{field: tuple(v for v in value if v != name)}),
                )


def lesser_lists(parts):
    for place, part in enumerate(parts):
        before, after = parts[:place], parts[place + 1 :]
        yield part.tag, before + after
        for label, lesser in lesser_forms(part):
            yield label, (*before, lesser, *after)


def bearer(table, entry):
    if table == "kinds":
        return Figure(entry.name)
    if table == "items":
        return Figure("fighter", gear=tuple(filter(None, (entry.name, entry.needs))))
    if table == "spells":
        return Figure("mage", level=entry.level, spells=(entry.name,))
    if table == "ancestries":
        return Figure("fighter", ancestry=entry.name)
    return Figure("fighter", conditions=(entry.name,))


def history(ruleset, figure, probe, face):
    arena = Arena(ruleset, face)
    probe(arena, figure)
    return arena.history


# Only to save time: what showed up a part before is tried first.
_telling_trials = defaultdict(list)


def plays_differently(ruleset, other, figure, label):
    for trial in (*_telling_trials[label], *TRIALS):
        if history(ruleset, figure, *trial) != history(other, figure, *trial):
            if trial not in _telling_trials[label]:
                _telling_trials[label].append(trial)
            return True
    return False


def idle_traits(table, entry):
    ruleset, figure = with_entry(RULES, table, entry), bearer(table, entry)
    return [
        label
        for label, traits in lesser_lists(entry.traits)
        if not plays_differently(
            ruleset, with_entry(RULES, table, entry.but(traits=traits)), figure, label
        )
    ]


def crowded_scene(ruleset, figure, face, *, is_rival_full):
    """The figure on 4,3, with something nearby for every sort of aim."""
    arena, dummy = Arena(ruleset, face), Figure("dummy", level=1)
    arena.add(figure, 1, "4,3")
    arena.add(dummy.but(conditions=("poisoned", "diseased", "frightened", "asleep")), 1, "3,3")
    arena.add(dummy, 1, "3,2").acted = True
    arena.add(dummy.but(level=3, gear=("rope",)), 2, "5,3")
    arena.add(dummy, 2, "5,4")
    arena.add(dummy.but(conditions=("invisible",)), 2, "6,1")
    arena.add(Figure("wolf", level=5), 2, "7,3")
    for place in ("8,1", "9,1", "10,2") if is_rival_full else ():
        arena.add(dummy, 2, place)
    arena.state.patches = (Patch("oil", square("4,2"), 2), Patch("fire", square("2,2"), 2))
    arena.state.bones = (Bones("skeleton", 2, square("5,2"), 8, rises_on=9),)
    if any(isinstance(ruleset.spells[name].aim, AnyMarker) for name in figure.spells):
        open_a_long_way_to_the_markers(arena.state)
    return arena


def open_a_long_way_to_the_markers(state):
    blocks = [b.but(width=MAX_SIDE - 1) if b.letter == "A" else b for b in state.terrain.blocks]
    state.terrain = state.terrain.but(width=MAX_SIDE, blocks=tuple(blocks))


def uses(ruleset, figure, name):
    """What comes of each way that the engine lists of using a power."""
    for is_rival_full in (False, True):
        for face in FAIL_OR_PASS:
            arena = crowded_scene(ruleset, figure, face, is_rival_full=is_rival_full)
            start = arena.state
            for action in core.unit_actions(start, start.unit_at(square("4,3"))):
                if isinstance(action, Cast | Use) and action.name == name:
                    arena.state = start
                    arena.play(str(action))
                    assert arena.history[-1] != "refused"
                    check_position(arena.state)
                    yield arena.history[-1]


def differ(some, others):
    return any(one != other for one, other in zip(some, others, strict=True))


def idle_effects(power, figure, ruleset_with):
    def outcomes(effects):
        return uses(ruleset_with(power.but(effects=effects)), figure, power.name)

    assert power.effects
    return [
        label
        for label, effects in lesser_lists(power.effects)
        if not differ(outcomes(power.effects), outcomes(effects))
    ]


def idle_effects_of_kind(kind, power):
    def ruleset_with(changed):
        return with_entry(RULES, "kinds", kind.but(powers=(changed,)))

    return idle_effects(power, bearer("kinds", kind), ruleset_with)


def each(*tables, having):
    return [
        pytest.param(table, entry, id=entry.name)
        for table in tables
        for entry in getattr(RULES, table).values()
        if getattr(entry, having)
    ]


@pytest.mark.parametrize(
    ("table", "entry"), each("kinds", "ancestries", "items", "conditions", having="traits")
)
def test_every_trait_does_something(table, entry):
    assert idle_traits(table, entry) == []


@pytest.mark.parametrize(("table", "condition"), each("conditions", having="name"))
def test_every_condition_does_something(table, condition):
    blank = with_entry(RULES, table, ConditionKind(condition.name, "", "", condition.cause))
    assert plays_differently(RULES, blank, bearer(table, condition), condition.name)


@pytest.mark.parametrize(("table", "kind"), each("kinds", having="powers"))
def test_every_power_of_a_creature_does_something(table, kind):
    assert [idle for power in kind.powers for idle in idle_effects_of_kind(kind, power)] == []


@pytest.mark.parametrize(("table", "item"), each("items", having="power"))
def test_every_use_of_an_item_does_something(table, item):
    def ruleset_with(power):
        return with_entry(RULES, table, item.but(power=power))

    assert idle_effects(item.power, bearer(table, item), ruleset_with) == []


@pytest.mark.parametrize("power", RULES.common_powers, ids=lambda power: power.name)
def test_every_power_that_anyone_has_does_something(power):
    assert idle_effects(power, Figure("orc"), lambda one: RULES.but(common_powers=(one,))) == []


@pytest.mark.parametrize(("table", "spell"), each("spells", having="name"))
def test_every_spell_does_something(table, spell):
    figure = bearer(table, spell)
    assert idle_effects(spell, figure, lambda power: with_entry(RULES, table, power)) == []


@pytest.mark.parametrize(("table", "spell"), each("spells", having="name"))
def test_every_spell_grows_with_its_caster_in_play_and_on_its_card(table, spell):
    novice = bearer(table, spell)
    master = novice.but(level=spell.level + 4)
    assert differ(uses(RULES, novice, spell.name), uses(RULES, master, spell.name))
    assert describe_power(RULES, spell, novice.level) != describe_power(RULES, spell, master.level)


@pytest.mark.parametrize(("table", "item"), each("items", having="weapon"))
def test_every_weapon_hits_and_hurts_as_its_card_says(table, item):
    def dealt(face):
        arena = Arena(RULES, face)
        arena.add(Figure("fighter", level=1, gear=(item.name,)), 1, "2,2")
        arena.add(Figure("dummy"), 2, place)
        arena.play(f"attack 2,2 {place} with {item.name}")
        return Figure.hp - arena.state.unit_at(square(place)).hp

    weapon = item.weapon
    most = weapon.damage.highest + (weapon.extra_damage.highest if weapon.extra_damage else 0)
    place = f"{2 + min(4, weapon.shoots or weapon.throws or 1)},2"
    assert (dealt(14 - weapon.to_hit), dealt(15 - weapon.to_hit)) == (0, most)


@pytest.mark.parametrize(("table", "item"), each("items", having="armour"))
def test_all_armour_turns_blows_as_its_card_says(table, item):
    def is_hurt(face):
        arena = Arena(RULES, face)
        arena.add(Figure("fighter", level=1, gear=(item.name,)), 2, "3,2")
        arena.add(Figure("bandit"), 1, "2,2")
        arena.play("attack 2,2 3,2")
        return arena.state.unit_at(square("3,2")).hp < Figure.hp

    assert (is_hurt(9 + item.armour), is_hurt(10 + item.armour)) == (False, True)


@pytest.mark.parametrize(
    ("trait", "idle"),
    [
        (AllTalk(), ["all-talk"]),
        (Immune(("fire", "sarcasm")), ["immune.sarcasm"]),
        (OnHit(AllShow()), ["on-hit", "on-hit.effect"]),
    ],
    ids=["a trait", "one of a list", "a trait's effect"],
)
def test_the_sweep_finds_a_trait_that_does_nothing(trait, idle):
    assert idle_traits("kinds", RULES.kinds["bandit"].but(traits=(trait,))) == idle


@pytest.mark.parametrize(
    ("effect", "idle"),
    [(AllShow(), ["all-show"]), (Both(Harm(dice("1")), AllShow()), ["both.second"])],
    ids=["an effect", "half of one"],
)
def test_the_sweep_finds_an_effect_that_does_nothing(effect, idle):
    boast = Power("boast", "", EnemyInSight(), (effect,))
    assert idle_effects_of_kind(RULES.kinds["bandit"], boast) == idle


def test_the_sweep_finds_a_power_that_can_never_be_aimed():
    boast = Power("boast", "", EnemyInSight(0), (Harm(dice("1")),))
    assert idle_effects_of_kind(RULES.kinds["bandit"], boast) == ["harm"]
