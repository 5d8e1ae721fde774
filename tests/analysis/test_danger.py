"""`game.danger`, against what the rules really let the enemy do in its next turn."""

from collections import Counter

import pytest

from benchmarks.danger_audit import audit_game, culprit_and_victim
from tests.support.positions import RULES, foe, friend, lying, marker, play, position
from wizardduel import Game
from wizardduel.abilities.aims import EnemyInSight
from wizardduel.analysis.danger import Danger
from wizardduel.analysis.estimates import power_prospects
from wizardduel.analysis.next_turn import freedom, impulse, likely_freedom, next_turn
from wizardduel.analysis.reach import seen_from, walk
from wizardduel.base.grid import coordinates, distance, squares_in
from wizardduel.base.walking import walk_by_steps
from wizardduel.model.actions import Attack, Cast, End, Move, Use
from wizardduel.model.hooks import Effect
from wizardduel.model.prospects import Fate
from wizardduel.model.ruleset import Power
from wizardduel.model.units import Condition, Darkness
from wizardduel.rules import core, paths
from wizardduel.rules.harm import damage
from wizardduel.rules.powers import powers_of
from wizardduel.rules.vision import view_from
from wizardduel.rules.wizardry import sweeps

ORC, SAFE = foe("orc"), {"attackers": [], "ambushers": [], "dies": 0}
UNARMED = {"gear": [], "spell": "beckon"}
FAR = "." * 14


def duel(drawing, two=None, **keys):
    return position(drawing, two=UNARMED | (two or {}), **keys)


def to_wizard(game):
    return game.danger(coordinates(game.state.units[1].at))


def zone(mask):
    return [coordinates(square)[0] for square in squares_in(mask)]


def case(needs, drawing, *turn, dice=(), **keys):
    return needs, drawing, turn, dice, keys


SLEEPER = foe("orc", conditions=["asleep"])
HASTE, BOW = {"spell": "haste"}, {"gear": ["bow"]}

# What the ambusher on `g` needs, and a turn in which it attacks wizard 1.
# fmt: off
AMBUSHES = {
    "a shift": case(
        "shift", "1A.g....2 B........",
        "shift A east", "move 4,1 2,1", "attack 2,1 1,1"),
    "crumble": case(
        "demolition", "1A.g.2",
        "cast 6,1 crumble 2,1", "move 4,1 2,1", "attack 2,1 1,1", two={"spell": "crumble"}),
    "a bow handed over": case(
        "gift", f"1{FAR}g2", "give 17,1 bow 16,1", "attack 16,1 1,1", two=BOW),
    "a bow passed along": case(
        "gift", f"1{'.' * 19}g......h......2",
        "move 35,1 29,1", "give 29,1 bow 28,1", "move 28,1 22,1", "give 22,1 bow 21,1",
        "attack 21,1 1,1", h=ORC, two=BOW),
    "a broken rope": case(
        "escape", f"1g{FAR}2", "attack 2,1 1,1", dice=[20], g=foe("orc", conditions=["tied-up"])),
    "a woken sleeper": case(
        "rescue", "1....g.....2",
        "move 12,1 7,1", "use 7,1 wake 6,1", "move 6,1 2,1", "attack 2,1 1,1", g=SLEEPER),
    "a sleeper woken by a thrown dagger": case(
        "rescue", "1....g.........2",
        "move 16,1 10,1", "attack 10,1 6,1 with dagger blunt", "move 6,1 2,1", "attack 2,1 1,1",
        dice=[20], g=SLEEPER, two={"gear": ["dagger"]}),
    "haste": case(
        "haste", "1............g2",
        "move 14,1 8,1", "cast 15,1 haste 8,1", "move 8,1 2,1", "attack 2,1 1,1", two=HASTE),
    "haste, and a bow picked up": case(
        "gift", f"1{FAR}bg2",
        "take 17,1 16,1", "cast 18,1 haste 17,1", "attack 17,1 1,1", b=lying("bow"), two=HASTE),
    "switcheroo": case(
        "transport", f"1{'A' * 21} .{'A' * 21} .......2{FAR[1:]}g",
        "move 8,3 2,3", "cast 2,3 switcheroo 22,3", "move 2,3 1,2", "attack 1,2 1,1",
        two={"spell": "switcheroo"}),
    "a guard's death": case(
        "guard", f"1.oh.g{FAR}2", "attack 4,1 3,1", "move 6,1 2,1", "attack 2,1 1,1",
        dice=[20], o=friend("kobold"), h=ORC),
    "a guard charmed": case(
        "guard", f"1.o.g{FAR}2", "cast 20,1 charm 3,1", "move 5,1 2,1", "attack 2,1 1,1",
        dice=[1], o=friend("ogre"), two={"spell": "charm"}),
    "a marker opened": case(
        "marker", "1AAAAAA ..m.gB2", "cast 7,2 beckon 3,2", "move 5,2 1,2", "attack 1,2 1,1",
        m=marker("trap"), edition=1),
    "a marker drawn away": case(
        "marker", "1AAAAAAA ..m.g.B2 CCCCC.D. ........", "cast 8,2 beckon 3,2", "move 5,2 1,2",
        "attack 1,2 1,1", m=marker("trap"), two={"spell": "beckon"}),
    "a friend making way": case(
        "way", f"1h.g{FAR}2", "move 2,1 3,1", "move 4,1 2,1", "attack 2,1 1,1", h=ORC),
    "a bat that is called, and hears the invisible": case(
        "exposure", f"1..gh{FAR}2", "move 4,1 2,1", "use 5,1 shriek", "attack 2,1 1,1",
        one={"conditions": ["invisible"]}, h=foe("shrieker")),
    "a lantern": case(
        "exposure", "1..g.....2", "move 10,1 6,1", "move 4,1 2,1", "move 6,1 4,1", "attack 2,1 1,1",
        one={"conditions": ["invisible"]}, two={"gear": ["lantern", "tinderbox"]}),
}
# fmt: on


@pytest.mark.parametrize("name", AMBUSHES)
def test_an_ambush_is_named_and_can_really_be_made(name):
    needs, drawing, turn, dice, keys = AMBUSHES[name]
    game = duel(drawing, **{"g": ORC, **keys})
    row = next(y for y, line in enumerate(drawing.split(), 1) if "g" in line)
    at = [drawing.split()[row - 1].index("g") + 1, row]
    ambusher = next(unit["id"] for unit in game.to_json()["units"] if unit["at"] == at)
    assert ambusher in to_wizard(game)["ambushers"]
    wizard = game.state.units[1]
    strikes = Danger(game.state, wizard).ambushers(wizard.at)
    assert needs in next(strike.needs for strike in strikes if strike.foe == ambusher)
    play(game, "end", *turn, dice=dice)
    assert (ambusher, 1) in map(culprit_and_victim, game.history[-1].events)


@pytest.mark.parametrize(
    ("drawing", "keys"),
    [
        ("1.......g" + FAR + "2", {}),
        (f"1.o.g{FAR}2", {"o": friend("kobold")}),
        (f"1.oh.g{FAR}2", {"o": friend("troll", hp=40), "h": foe("giant-rat")}),
        (f"1.g{FAR}2", {"g": SLEEPER}),
        (f"1.g{FAR}2", {"one": {"conditions": ["invisible"]}}),
        ("1.............g2", {"two": HASTE}),
        (f"1{FAR}bg2", {"b": lying("bow")}),
        (f"1{FAR}g2", {"two": {"spell": "sleep"}}),
        (f"1{FAR}g2", {"g": foe("wolf"), "two": BOW}),
    ],
    ids=[
        "a step too far",
        "whoever kills the guard has acted",
        "a guard too tough to kill",
        "a sleeper with nobody near",
        "invisible",
        "too far even with haste",
        "picking up a bow is its action",
        "sleep cannot take a wizard",
        "a wolf cannot hold a bow",
    ],
)
def test_safe(drawing, keys):
    assert to_wizard(duel(drawing, **{"g": ORC, **keys})) == SAFE


def in_order(drawing, spell, one=None, **keys):
    one, two = {"initiative": 20} | (one or {}), {"initiative": 10, "spell": spell}
    return duel(drawing, one=one, two=two, house_rules=["initiative"], **keys)


CORNER = "AAA1BBBBBBBBBBBBBB AAAgBBBBBBBBBBBBBB AAA.BBBBBBBBBBBBBB CCC..........2DDDD"


@pytest.mark.parametrize(
    ("drawing", "whose", "conditions", "cast"),
    [
        (CORNER, friend, [], "cast 14,4 darkness 4,4"),
        ("1g...2", foe, ["invisible"], "cast 6,1 darkness 4,1"),
    ],
)
def test_new_darkness_may_set_either_sides_ogre_on_a_piece(drawing, whose, conditions, cast):
    def game_with(spell, dice="0"):
        ogre = whose("ogre", initiative=1)
        return in_order(drawing, spell, {"conditions": conditions}, g=ogre, dice=dice)

    assert 3 not in to_wizard(game_with("beckon"))["ambushers"]
    assert 3 in to_wizard(game_with("darkness"))["ambushers"]
    games = [game_with("darkness", str(dice)) for dice in range(12)]
    events = [e for game in games for action in ("end", cast, "end") for e in game.play(action)]
    assert (3, 1) in map(culprit_and_victim, events)


def test_an_ogre_in_old_darkness_may_strike_its_own_wizard_or_stumble_into_reach():
    game = in_order(f"1g.......h{FAR}2", "beckon", g=friend("ogre", initiative=1), h=ORC)
    assert to_wizard(game) == game.danger((2, 1)) == SAFE
    game.state.darkness = (Darkness(0b11, 9999),)
    ogre, orc = (game.state.unit_at(at).id for at in (1, 9))
    assert ogre in to_wizard(game)["ambushers"]
    assert orc in game.danger((2, 1))["ambushers"]


def test_one_that_flees_strays_but_attacks_nobody():
    state = position("1g...2", g=ORC).state.fork()
    assert impulse(state, state.units[3]) == (False, False)
    state.units[3].conditions = (Condition("frightened"),)
    assert impulse(state, state.units[3]) == (True, False)


def test_oil_may_be_thrown_by_one_and_lit_by_another():
    lighter = foe("fighter", gear=["torches", "tinderbox"])
    game = duel("1........g2", g=lighter, two={"gear": ["flask-of-oil"]})
    assert 3 in to_wizard(game)["ambushers"]
    play(game, "end", "move 11,1 5,1", "use 5,1 flask-of-oil 1,1", "move 10,1 4,1")
    assert "damaged" in [event["type"] for event in play(game, "use 4,1 torches 1,1")]
    assert to_wizard(duel("1........g2", g=lighter)) == SAFE


@pytest.mark.parametrize("house_rules", [[], ["initiative"]])
def test_the_chance_to_die_is_that_of_the_odds_and_grows_with_each_foe(house_rules):
    game = duel(f"1g{FAR}2", g=foe("owlbear"))
    game.play("end")
    (odds,) = game.odds("attack 2,1 1,1")
    alone = to_wizard(duel(f"1g{FAR}2", g=foe("owlbear"), house_rules=house_rules))
    assert alone == {
        "attackers": [3],
        "ambushers": [],
        "dies": pytest.approx(odds["dies"], abs=1e-4),
    }
    both = to_wizard(duel(f"g1h{FAR}2", g=foe("owlbear"), h=ORC, house_rules=house_rules))
    assert both["attackers"] == [3, 4]
    assert alone["dies"] < both["dies"] < 1


def test_a_grip_contentsonly_while_its_captor_stays():
    def attackers(drawing):
        game = duel(drawing + FAR + "2", g=ORC, p=friend("python"))
        orc, python = sorted(game.state.minions(2) + game.state.minions(1), key=lambda u: u.kind)
        orc.conditions = (Condition("gripped", 9, python.id),)
        return to_wizard(game)["attackers"]

    assert not attackers("1...gp")
    assert attackers("1...g.p")


def test_it_looks_at_neither_the_dice_nor_a_marker_and_changes_nothing():
    answers = []
    for dice, contents in (("1", "red-dragon"), ("2", "trap")):
        tied = foe("orc", conditions=["tied-up"])
        game = duel("1g.Bm .A.B. .A.B. .A2B.", g=tied, m=marker("orc"), dice=dice)
        game.state.markers = tuple(m.but(holds=contents) for m in game.state.markers)
        before = game.checksum()
        answers.append(to_wizard(game))
        assert game.checksum() == before
    assert answers[0] == answers[1] != SAFE


def test_an_empty_square_is_refused_and_a_finished_duel_is_safe():
    game = duel("1g.2", g=ORC)
    with pytest.raises(ValueError, match="nobody on 3,1"):
        game.danger((3, 1))
    game.play("resign")
    assert to_wizard(game) == SAFE


def test_a_keeper_threatens_its_hazard_but_not_the_invisible():
    game = duel("1~~A2", one={"spell": "vanish"})
    assert zone(Danger(game.state, game.state.units[1]).attacked) == [2, 3]
    game.play("cast 1,1 vanish 1,1")
    assert not Danger(game.state, game.state.units[1]).attacked


@pytest.mark.parametrize("house_rules", [[], ["initiative"]])
def test_a_crowd_too_big_to_search_is_never_called_safe(house_rules):
    rows = ["1A" + "g" * 28, *["BA" + "gh" * 14] * 4, "BA" + "g" * 27 + "2"]
    game = duel(" ".join(rows), g=foe("fighter"), h=friend("orc"), house_rules=house_rules)
    answer = to_wizard(game)
    assert len(answer["ambushers"]) == len(game.state.side_units(2))
    assert answer == to_wizard(game)


class Quake(Effect):
    """It has no aim, no footprint and no estimate."""

    def apply(self, state, usage):
        for enemy in state.enemies(usage.user):
            if distance(enemy.at, usage.user.at) <= 4:
                damage(state, enemy, 20, "quake", by=usage.user)


class Tickle(Effect):
    def apply(self, state, usage):
        usage.target.pack = ()


@pytest.mark.parametrize(
    ("power", "drawing", "farthest"),
    [
        (Power("quake", "", None, (Quake(),)), f"1A{FAR}gB2", 7),
        (Power("quake", "", None, (Quake(),)), "1...Ag.B2", 2),
        (Power("tickle", "", EnemyInSight(7), (Tickle(),)), f"1.{FAR}gB2", 4),
    ],
)
def test_a_new_power_is_understood_by_trying_it(power, drawing, farthest):
    state = duel(drawing, g=ORC, one={"gear": ["staff"]}).state.fork()
    kinds = {**RULES.kinds, "orc": RULES.kinds["orc"].but(powers=(power,))}
    state.ruleset = state.ruleset.but(kinds=kinds)
    danger = Danger(state, state.units[1])
    assert min(zone(danger.attacked)) == farthest


MAZE = "g............. .AAAA.BBB.CCC. .AAAA.BBB.CCC. t............. DDDDDDDDDDDDDD 1EEEEEEEEEEEE2"
FOES = {
    **{name: foe(name) for name, kind in RULES.kinds.items() if kind.powers and name != "wizard"},
    **{name: foe("mage", level=5, spells=[name]) for name in RULES.spells},
    **{name: foe("fighter", gear=[name]) for name in ("bow", "spear", "lightning-wand")},
}


def can_hit(state, foe_id, target_id):
    """By trying every move that the rules list, and then every action."""
    moves = [a for a in core.unit_actions(state, state.units[foe_id]) if isinstance(a, Move)]
    for staged in (state, *(core.apply(state, move)[0] for move in moves)):
        hunter, target = staged.units[foe_id], staged.units[target_id]
        for action in core.unit_actions(staged, hunter):
            if isinstance(action, Attack) and action.to == target.at:
                return True
            if isinstance(action, Cast | Use):
                known = [*powers_of(staged, hunter), *RULES.spells.values()]
                power = next(power for power in known if power.name == action.name)
                outcomes = power_prospects(staged, hunter, power, action.to, is_spell=False)
                if any(isinstance(p, Fate) and p.unit is target and p.chance for p in outcomes):
                    return True
    return False


@pytest.mark.parametrize("name", FOES)
def test_no_square_without_an_attacker_can_be_hit(name):
    state = position(MAZE, g=FOES[name], t=friend("orc")).state
    hunter, target = state.unit_at(0), state.unit_at(192)
    attacked = Danger(state, target).attacked
    for square in squares_in(state.free & ~attacked)[::3]:
        moved = state.fork()
        moved.units[target.id].at = square
        later = core.apply(moved, End())[0]
        assert not can_hit(later, hunter.id, target.id), coordinates(square)


@pytest.mark.parametrize("number", [0, 2, 3, 9])
def test_no_piece_called_safe_is_attacked_in_a_whole_game(number):
    tally = Counter()
    assert audit_game(number, tally, ("apprentice", "apprentice")) == []
    assert tally["named"]


@pytest.mark.parametrize("width", [1, 2])
def test_sight_and_walks_in_bulk_agree_with_the_rules(width):
    state = Game.new("bulk", "1", size="small", path_width=width, hazards=2).state.fork()
    terrain, wizard = state.terrain, state.units[1]
    ground = paths.passable(state, 1)
    for dark in (0, terrain.in_range(3 * 64 + 4, 2) & terrain.floor):
        state.darkness = (Darkness(dark, 9),)
        for eye in squares_in(terrain.floor):
            seen = view_from(state, eye) & terrain.in_range(eye, 9)
            assert seen_from(terrain, 1 << eye, 9, dark) == seen
    for wizard.at in squares_in(ground):
        start, stops = 1 << wizard.at, terrain.hazardous
        waded = walk_by_steps(start, ground, 6, 0, terrain.hazardous, 2)
        assert waded[-1] == paths.within(state, wizard, 6)
        assert walk(start, ground, 6, stops) == walk_by_steps(start, ground, 6, stops)[-1]


@pytest.mark.parametrize("width", [1, 2])
def test_a_shift_opens_no_line_of_fire_that_danger_misses(width):
    state = Game.new("lines", "1", size="small", path_width=width).state.fork()
    state.markers, state.turn = (), 1
    archer = position("1g2", g=foe("fighter", gear=["bow"])).state.units[3].but(id=state.new_id())
    state.units[archer.id] = archer
    for spot in squares_in(state.free)[5::23]:
        state.units[2].at, archer.at = (
            spot,
            squares_in(state.free >> spot + 1 << spot + 1 or state.free)[0],
        )
        unsafe, later = Danger(state.fork(), state.units[1]).unsafe, core.apply(state, End())[0]
        for shift in [action for action in core.legal_actions(later) if action.tag == "shift"]:
            after = core.apply(later, shift)[0]
            stands = paths.within(after, after.units[archer.id], 6)
            # A piece that stood where the block passes would have stopped the shift.
            block = state.terrain.block(shift.letter).squares
            swept = sweeps(block, state.terrain.table, width)[shift.direction]
            open_to_it = state.terrain.floor & ~swept
            assert not seen_from(after.terrain, stands, 20) & open_to_it & ~unsafe


@pytest.mark.parametrize("name", RULES.conditions)
@pytest.mark.parametrize("until", [2, 4])
def test_the_computers_quick_look_at_freedom_agrees_with_the_real_turn(name, until):
    state = duel(f"1{FAR}g2", g=ORC).state.fork()
    state.units[3].conditions = (Condition(name, until),)
    turn = next_turn(state, 2, dice_are_high=False)
    assert likely_freedom(state, state.units[3]) == freedom(turn.moments[0], turn.movers[3])
