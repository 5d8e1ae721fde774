"""The exact odds hold for real dice, and the computer's estimates hold to the exact odds.

Every power, attack, weapon and defence of the latest edition is tried. An estimate must be within
`POINTS` of each exact chance, such as that of a kill, and of the damage as a share of the target.
"""

import pkgutil
from collections import Counter
from importlib import import_module
from math import sqrt

import pytest

from tests.content.arena import DUMMY, Arena, Figure, square, with_entry
from tests.content.test_sweep import bearer
from tests.support.positions import RULES
from wizardduel import abilities
from wizardduel.abilities.aims import EnemyInSight
from wizardduel.abilities.changes import Inflict
from wizardduel.abilities.effects import TargetEffect
from wizardduel.abilities.fighting import OnHit
from wizardduel.abilities.wounds import Harm
from wizardduel.analysis.estimates import attack_prospects, damage_to, power_prospects
from wizardduel.analysis.odds import predict
from wizardduel.base import odds
from wizardduel.base.dice import dice
from wizardduel.base.grid import mask_of, squares_in
from wizardduel.base.odds import CERTAIN
from wizardduel.base.rng import Rng
from wizardduel.base.value import Struct
from wizardduel.model import events as e
from wizardduel.model import prospects as p
from wizardduel.model.actions import Attack, Cast, Choose, Use
from wizardduel.model.hooks import Effect, Trait, Usage
from wizardduel.model.ruleset import Power
from wizardduel.model.state import Question
from wizardduel.model.units import WIZARD, Bones, Darkness, Patch
from wizardduel.rules import core
from wizardduel.rules.attack_plans import plan_action
from wizardduel.rules.figures import traits_of
from wizardduel.rules.patches import patches_in_the_way
from wizardduel.rules.powers import powers_of

POINTS = 0.03
TRIALS, SIGMAS = 60, 4.5
HERE, FOE = square("4,3"), square("5,3")
STURDY, MIDDLING, FRAIL = 100, 12, 5

# Nothing that one action does can be counted against these.
UNCOUNTED = (p.Advantage,)
SHORT_OF_DEATH = ("affliction", "relief", "relocation", "healing")


def scene(figure, hp=STURDY, ruleset=RULES, foe=None):
    """The figure, with something nearby for every sort of aim."""
    arena, dummy = Arena(ruleset, 0), Figure("dummy", level=1, hp=hp)
    arena.define(DUMMY.but(ac=11, traits=()))
    arena.add(figure.but(hp=STURDY), 1, "4,3")
    arena.add(dummy.but(conditions=("poisoned", "diseased", "frightened", "asleep")), 1, "3,3")
    arena.add(dummy, 1, "3,2").acted = True
    arena.add(foe or dummy.but(gear=("spear",)), 2, "5,3")
    arena.add(dummy.but(level=9, conditions=("stone-skinned",)), 2, "5,4")
    arena.add(dummy.but(conditions=("invisible",)), 2, "6,1")
    arena.add(Figure("wolf", level=5, hp=hp, conditions=("asleep",)), 2, "7,3")
    state = arena.state
    for wizard in (state.units[1], state.units[2]):
        wizard.hp = wizard.max_hp = STURDY
    floor = ("oil", "4,2"), ("oil", "4,1"), ("fire", "2,2"), ("caltrops", "2,1")
    state.patches = tuple(Patch(kind, square(place), 2) for kind, place in floor)
    state.bones = (Bones("skeleton", 2, square("5,2"), 8, rises_on=9),)
    state.rng = Rng.from_seed(figure.kind, "estimates")
    return state


def estimate(state, action):
    user = state.unit_at(action.origin)
    if isinstance(action, Attack):
        return attack_prospects(state, plan_action(state, user, action))
    is_spell = isinstance(action, Cast)
    known = state.ruleset.spells.values() if is_spell else powers_of(state, user)
    power = next(power for power in known if power.name == action.name)
    return power_prospects(state, user, power, action.to, is_spell=is_spell)


def underfoot(state, prospect):
    """A patch or a move leaves it to the patch's own effect to say what meets the creature."""
    if isinstance(prospect, p.Relocation):
        met = [(prospect.unit, x) for x in state.patches if x.at == prospect.to]
    elif isinstance(prospect, p.Covering) and not prospect.is_cleared:
        covered = (unit for unit in state.units.values() if prospect.squares >> unit.at & 1)
        lingers = state.ruleset.patches[prospect.kind].lingers
        met = [(unit, Patch(prospect.kind, unit.at, 1)) for unit in covered if lingers]
    else:
        return
    for unit, patch in met:
        if patches_in_the_way(state.but(patches=(patch,)), unit):
            usage = Usage(patch.kind, unit, unit.at, unit, is_spell=False)
            effect = state.ruleset.patches[patch.kind].effect
            yield from p.given(prospect.chance, effect.estimate(state.but(patches=()), usage))


def expected(state, prospects):  # noqa: C901 (a case for each prospect)
    counts = Counter()
    prospects = [*prospects, *(x for some in prospects for x in underfoot(state, some))]
    for one in prospects:
        assert 0 <= one.chance <= CERTAIN
        share = one.chance / CERTAIN
        match one:
            case p.Wound():
                pass
            case p.Mending(unit=unit):
                gain = odds.hundredths(one.hit_points, unit.max_hp - unit.hp) / 100
                counts["healing", unit.id] += share * gain / 10
            case p.Affliction(unit=unit) | p.Relief(unit=unit):
                counts[one.tag, unit.id, one.condition] += share
            case p.Relocation(unit=unit):
                counts[one.tag, unit.id, one.to] += share
            case p.Fate(unit=unit):
                counts[one.tag, unit.id] += share
            case p.Reinforcement(number=number) if number < 0:
                # Its chance is a guess at whether the bones would have mattered.
                counts["pounded"] -= number
            case p.Reinforcement():
                counts[one.tag, one.side, one.kind] += share * one.number
            case p.Covering():
                what = "cleared" if one.is_cleared else "laid"
                counts.update({(what, one.kind, at): share for at in squares_in(one.squares)})
            case p.Gloom():
                counts[one.tag, one.squares] += share
            case p.Discovery():
                counts[one.tag, one.marker] += share
            case p.Demolition():
                counts[one.tag, one.letter] += share
            case _:
                assert isinstance(one, UNCOUNTED)
    for unit in state.units.values():
        damage = damage_to(unit, prospects)
        counts["damage", unit.id] = odds.hundredths(damage, unit.hp) / 100 / min(unit.hp, 20)
        counts["downfall", unit.id] += odds.at_least(damage, unit.hp) / CERTAIN
    return counts


def exact(state, prediction):  # noqa: C901 (a case for each event)
    counts, events = Counter(), dict(prediction.events)
    for number, outcome in prediction.creatures.items():
        hp = outcome.unit.hp
        lost = sum(min(total, hp) * chance for total, chance in outcome.damage.items())
        counts["damage", number], counts["downfall", number] = lost / min(hp, 20), outcome.dies
        events |= outcome.events | outcome.saves
    for event, chance in events.items():
        match event:
            case e.Revealed():
                keys = [("discovery", event.at)]
            case e.Healed(who=who):
                keys = []
                counts["healing", who.id] += chance * event.amount / 10
            case e.Transformed(who=who) if who.side == 2:
                keys = [("downfall", who.id), ("reinforcement", who.side, event.kind)]
            case e.Left(who=who):
                keys = [("defection", who.id)]
            case e.Afflicted(who=who):
                keys = [("affliction", who.id, event.condition)]
            case e.Recovered(who=who):
                keys = [("relief", who.id, event.condition)]
            case e.Hastened(who=who):
                keys = [("extra-turn", who.id)]
            case e.Jumped(who=who):
                keys = [("relocation", who.id, event.to)]
            case e.Moved(who=who, manner="pushed"):
                keys = [("relocation", who.id, event.path[-1])]
            case e.Saved(who=who, against="darkness", succeeded=False):
                keys = [("lost-turn", who.id)]
            case e.Arrived(who=who) if event.cause != "charmed":
                keys = [("reinforcement", who.side, who.kind)]
            case e.BonesPounded():
                keys = ["pounded"]
            case e.PatchCleared() if not state.ruleset.patches[event.kind].burns_into:
                keys = [("cleared", event.kind, at) for at in event.squares]
            case e.PatchLaid():
                gone = {
                    (x.kind, at) for x in events if x.tag == "patch-cleared" for at in x.squares
                }
                keys = [
                    ("laid", event.kind, x) for x in event.squares if (event.kind, x) not in gone
                ]
            case e.DarknessFell():
                keys = [("gloom", mask_of(event.squares))]
            case e.BlockCrumbled():
                keys = [("demolition", event.letter)]
            case _:
                keys = []
        counts.update(dict.fromkeys(keys, chance))
    return counts, events


def wrong_estimates(state, prospects, prediction):
    """Each count that is too far from its estimate, with both figures."""
    told, (real, events) = expected(state, prospects), exact(state, prediction)
    wrong = {}
    for key in {*told, *real}:
        # What befalls a creature short of death is counted only where it lives.
        over = real["downfall", key[1]] if key[0] in SHORT_OF_DEATH else 0
        # What a drain heals is estimated only where its victim lives.
        under = max(real["downfall", n] for n in state.units) if key[0] == "healing" else 0
        if not -POINTS - under <= told[key] - real[key] <= POINTS + over:
            wrong[key] = round(told[key], 2), round(real[key], 2)
    for one in prospects:
        for event in events if isinstance(one, p.Affliction | p.Gloom) else ():
            is_alike = getattr(event, "condition", None) == getattr(one, "condition", None)
            if is_alike and getattr(event, "rounds", None) and abs(event.rounds - one.rounds) > 1:
                wrong["rounds", one.tag] = one.rounds, event.rounds
    # A wizard that is moved, or sees further, finds markers as it would by walking.
    if any(isinstance(one, p.Relocation | p.Demolition) for one in prospects):
        wrong = {key: both for key, both in wrong.items() if key[0] != "discovery"}
    return wrong


def wrong_odds(state, action, prediction):
    """Each creature's deaths or damage over real rolls that are too far from the odds."""
    state, seen = state.fork(), Counter()
    state.markers = tuple(marker.but(holds="wolf") for marker in state.markers)
    for trials in range(1, TRIALS + 1):  # noqa: B007 (the number played is needed below)
        after, events = core.apply(state, action)
        seen.update(("deaths", x.who.id) for x in events if isinstance(x, e.Died))
        for event in events:
            if isinstance(event, e.Damaged):
                seen["dealt", event.who.id] += event.amount
        is_sure, state.rng = after.rng == state.rng, after.rng
        if is_sure:
            break
    wrong = {}
    for number, outcome in prediction.creatures.items():
        deaths = {1: outcome.dies, 0: 1 - outcome.dies}
        for name, chances in (("deaths", deaths), ("dealt", outcome.damage)):
            mean = sum(amount * chance for amount, chance in chances.items())
            variance = sum((amount - mean) ** 2 * chance for amount, chance in chances.items())
            # The last term lets something rare come up once.
            leeway = SIGMAS * sqrt(variance / trials) + (variance > 1e-9) * max(chances) / trials
            if abs(seen[name, number] / trials - mean) > leeway + 1e-6:
                wrong[name, number] = round(mean, 2), seen[name, number] / trials
    return wrong


def faults(state, action, *, rolling=False):
    before = state.fork()
    prospects, prediction = estimate(state, action), predict(state, action)
    assert state == before
    guessed = state.redacted("other dice")
    guessed.markers = tuple(marker.but(holds="wolf") for marker in guessed.markers)
    assert estimate(guessed, action) == prospects
    wrong = wrong_estimates(state, prospects, prediction)
    if rolling:
        assert predict(guessed, action) == prediction
        wrong |= wrong_odds(state, action, prediction)
    return {(str(action), key): both for key, both in wrong.items()}


def faults_of_power(figure, name, ruleset=RULES):
    """It is tried once for each mix of prospects that it can promise, up to three in a scene."""
    wrong = {}
    for hp, most in ((STURDY, 3), (MIDDLING, 1), (FRAIL, 1)):
        state, mixes = scene(figure, hp, ruleset), {}
        for action in core.unit_actions(state, state.unit_at(HERE)):
            if isinstance(action, Cast | Use) and action.name == name:
                mix = frozenset((x.tag, x.chance == CERTAIN) for x in estimate(state, action))
                mixes.setdefault(mix, action)
        assert mixes
        for mix in sorted(mixes, key=len, reverse=True)[:most]:
            wrong |= faults(state, mixes[mix], rolling=hp == FRAIL)
    return wrong


def every_power():
    for spell in RULES.spells.values():
        yield bearer("spells", spell).but(level=4), spell.name
    for kind in RULES.kinds.values():
        yield from ((bearer("kinds", kind), power.name) for power in kind.powers)
    yield from ((bearer("items", item), item.name) for item in RULES.items.values() if item.power)
    yield from ((Figure("orc"), power.name) for power in RULES.common_powers)


@pytest.mark.parametrize(
    ("figure", "name"), list(every_power()), ids=lambda x: getattr(x, "kind", x)
)
def test_every_power_does_as_it_estimates(figure, name):
    assert faults_of_power(figure, name) == {}


def overrides(trait, *hooks):
    return any(getattr(trait, hook) is not getattr(Trait, hook) for hook in hooks)


@pytest.mark.parametrize("kind", RULES.kinds.values(), ids=lambda kind: kind.name)
def test_every_creature_attacks_as_estimated(kind):
    for hp in (2 * MIDDLING, MIDDLING, FRAIL):
        state = scene(Figure(kind.name), hp)
        assert faults(state, Attack(HERE, FOE), rolling=hp == MIDDLING) == {}
    state.units[2].at, state.units[2].hp = square("5,2"), MIDDLING
    assert faults(state, Attack(HERE, square("5,2"))) == {}


@pytest.mark.parametrize("name", [item.name for item in RULES.items.values() if item.weapon])
def test_every_weapon_strikes_a_frail_sleeper_as_estimated(name):
    state = scene(Figure("fighter", gear=(name,)), foe=Figure("orc", hp=9, conditions=("asleep",)))
    if RULES.items[name].weapon.shoots:
        state.unit_at(FOE).at, state.unit_at(square("5,4")).at = square("6,3"), square("8,1")
    target = next(unit for unit in state.units.values() if unit.kind == "orc")
    assert faults(state, Attack(HERE, target.at, name), rolling=True) == {}


def kinds_that(*hooks):
    return [
        k.name for k in RULES.kinds.values() if any(overrides(type(t), *hooks) for t in k.traits)
    ]


@pytest.mark.parametrize("name", kinds_that("after_being_hit", "shape_defence"))
def test_every_defence_answers_as_estimated(name):
    state = scene(Figure("fighter", gear=("rune-sword",)), foe=Figure(name, hp=STURDY))
    assert faults(state, Attack(HERE, FOE, "rune-sword"), rolling=True) == {}


# One for each set of riders.
SEVERAL_BLOWS = {
    tuple(trait for trait in kind.traits if overrides(type(trait), "after_hitting")): kind.name
    for kind in RULES.kinds.values()
    if sum(blow.times for blow in kind.attacks) > 1
}.values()


@pytest.mark.parametrize("name", kinds_that("after_being_hit", "shape_defence"))
@pytest.mark.parametrize("conditions", [(), ("asleep",)])
def test_every_defence_answers_a_frail_attackers_several_blows_as_estimated(name, conditions):
    for attacker in SEVERAL_BLOWS:
        state = scene(Figure(attacker), foe=Figure(name, hp=MIDDLING, conditions=conditions))
        state.unit_at(HERE).hp = 3
        wrong = faults(state, Attack(HERE, FOE))
        kills = [("downfall", state.unit_at(at).id) for at in (HERE, FOE)]
        assert not {key: both for (_, key), both in wrong.items() if key in kills}, attacker


def test_a_rider_on_the_second_hit_counts_hits_made_earlier_in_the_turn():
    hugger = DUMMY.but(name="hugger", to_hit=9, traits=(OnHit(Harm(dice("20")), nth=2),))
    for earlier in (1, 2):
        state = scene(Figure("hugger"), ruleset=with_entry(RULES, "kinds", hugger))
        state.unit_at(FOE).hit_by = (state.unit_at(HERE).who,) * earlier
        assert faults(state, Attack(HERE, FOE)) == {}


@pytest.mark.parametrize(("turns_ago", "told"), [(1, (CERTAIN, 0)), (2, (0, 3)), (3, (CERTAIN, 3))])
def test_a_wizard_is_not_expected_to_lose_two_turns_in_a_row(turns_ago, told):
    state = scene(Figure(WIZARD))
    state.units[2].denied_on = state.clock - turns_ago
    [held] = Inflict("paralysed", dice("3")).estimate_inflicting(
        state, *map(state.units.get, (1, 2))
    )
    assert (held.chance, held.rounds) == told


def test_a_minion_that_has_just_lost_a_turn_can_be_held_as_long_as_ever():
    state = scene(Figure(WIZARD))
    minion = state.unit_at(FOE)
    minion.denied_on = state.clock - 1
    [held] = Inflict("paralysed", dice("3")).estimate_inflicting(state, state.units[1], minion)
    assert (minion.is_wizard, held.chance, held.rounds) == (False, CERTAIN, 3)


class ARound(Question):
    """Answering it gives one trait the start and the end of a turn, with nothing between."""

    trait: Trait

    def options(self, state):
        return ["go"]

    def answer(self, state, option):
        self.trait.at_turn_start(state, state.unit_at(HERE))
        self.trait.at_turn_end(state, state.unit_at(HERE))
        state.steps.clear()


def each_round():
    figures = [
        *(Figure(name) for name in RULES.kinds),
        *(
            bearer(t, x)
            for t in ("items", "conditions")
            for x in getattr(RULES, t).values()
            if x.traits
        ),
    ]
    tried = {}
    for figure in figures:
        state = scene(figure)
        for trait in traits_of(state, state.unit_at(HERE)):
            if overrides(type(trait), "estimate_round"):
                tried.setdefault(trait, pytest.param(figure, trait, id=trait.tag))
    return list(tried.values())


@pytest.mark.parametrize("conditions", [(), ("diseased", "webbed")], ids=["well", "ailing"])
@pytest.mark.parametrize(("figure", "trait"), each_round())
def test_every_round_goes_as_estimated(figure, trait, conditions):
    state = scene(figure.but(conditions=figure.conditions + conditions))
    state.darkness = (Darkness(1 << HERE, until=9),)
    before = state.fork()
    prospects = trait.estimate_round(state, state.unit_at(HERE))
    assert state == before
    state.steps = [ARound(1, trait)]
    assert wrong_estimates(state, prospects, predict(state, Choose("go"))) == {}


class Boastful(Harm):
    def promise(self, state, usage, target):
        return Harm(self.dice.plus(1)).promise(state, usage, target)


class Secretive(Inflict):
    def promise(self, state, usage, target):
        return []


@pytest.mark.parametrize("effect", [Boastful(dice("d6")), Secretive("blinded", None, "wisdom")])
def test_the_sweep_finds_a_wrong_estimate(effect):
    liar = DUMMY.but(name="liar", powers=(Power("fib", "", EnemyInSight(), (effect,)),))
    assert faults_of_power(Figure("liar"), "fib", with_entry(RULES, "kinds", liar))


def family(base):
    for module in pkgutil.walk_packages(abilities.__path__, f"{abilities.__name__}."):
        import_module(module.name)
    return [kind for kind in Struct.registry.values() if issubclass(kind, base)]


def test_every_effect_that_does_something_has_an_estimate():
    pairs = (Effect, "apply", "estimate"), (TargetEffect, "affect", "promise")
    assert not [
        kind.__name__
        for base, deed, forecast_of_it in pairs
        for kind in family(base)
        if deed in vars(kind) and forecast_of_it not in vars(kind)
    ]


ESTIMATED_BY = {
    "after_hitting": "estimate_each_hit",
    "after_attacking": "estimate_hitting",
    "after_killing": "estimate_killing",
    "after_being_hit": "estimate_being_hit",
    "after_being_hurt": "estimate_being_hit",
    "after_dying": "estimate_being_hit",
    "at_turn_start": "estimate_round",
    "at_turn_end": "estimate_round",
}
UNESTIMATED = {
    "Ambushes": "It only notes who is watching, and the bonus shows in the attack's plan.",
    "Clutched": "It only ends its condition, which is priced as stopping movement.",
    "Distracted": "Its condition is priced as a compulsion.",
    "Flees": "Its condition is priced as a compulsion.",
    "Struggles": "It only ends its condition, which is priced as helplessness.",
    "Regenerates": "Its healing is estimated, but not the one round of it that fire or acid stops.",
    "RisesAgain": "Bones rise rounds later if at all, and are priced once they lie there.",
    "WhenHurtBy": "No estimate is told the element of a wound.",
}


def test_every_trait_that_reacts_estimates_itself_or_has_a_reason():
    assert set(ESTIMATED_BY) == {name for name in vars(Trait) if name.startswith(("after_", "at_"))}
    silent = {
        trait.__name__
        for trait in family(Trait)
        for hook, its_estimate in ESTIMATED_BY.items()
        if overrides(trait, hook) and not overrides(trait, its_estimate)
    }
    assert silent == set(UNESTIMATED)
