"""Seeded random games keep the invariants after every action, and their records replay."""

import pytest

from benchmarks import soak
from tests.game import random_games
from tests.game.random_games import EVERYTHING, SETUPS, deal, play_checked, play_out, turned_up
from tests.support.positions import RULES, foe, friend, marker, play, position
from wizardduel import Game
from wizardduel.base.rng import Rng
from wizardduel.content import EDITIONS
from wizardduel.model.units import Marker
from wizardduel.rules.markers import contents

# Every board, in Classic and out of it. Half of them have rolled wizards.
BOARDS = [setup for setup in SETUPS if setup[-1] == (setup[2] + setup[3]) % 2]
MOST_GAMES = 200
MOST_SEEDS = 20_000
SHORT_GAME = 5
EMPTY_ROOM = position("12").state


@pytest.mark.parametrize("setup", BOARDS, ids=lambda setup: "-".join(map(str, setup)))
def test_on_generated_boards(setup):
    seed = " ".join(map(str, setup))
    play_out(deal(seed, setup), seed)


def in_the_markers(dice):
    """What a dice seed puts in the markers that even the smallest board has."""
    state = EMPTY_ROOM.but(dice_seed=dice)
    fewest = min(size.markers for size in RULES.sizes.values())
    return {contents(state, Marker(number, at=0)).name for number in range(fewest)}


def worth_finding(missing):
    """What a marker should hold, or nothing if any game will do."""
    found_items = {name for table in RULES.magic_tables for name in table}
    in_drawers = {name for drawer in RULES.drawers for name in drawer.kinds}
    wanted = {name for _, name in missing} & (found_items | in_drawers)
    return wanted | {"mage"} if any(sort == "spell" for sort, _ in missing) else wanted


def test_every_kind_spell_and_item_turns_up():
    missing, games = set(EVERYTHING), 0
    for seed in map(str, range(MOST_SEEDS)):
        # A dragon is in one marker of hundreds, so seeds that promise nothing new are passed over.
        wanted = worth_finding(missing)
        if len(wanted & in_the_markers(seed)) < min(len(wanted), 1 + len(wanted) // 10, 4):
            continue
        game = deal(seed)
        play_checked(game, seed, SHORT_GAME, {name for sort, name in missing if sort == "spell"})
        missing -= turned_up(game)
        games += 1
        if not missing or games == MOST_GAMES:
            break
    assert not missing


def test_only_what_was_really_there_has_turned_up():
    one = {"spells": ["darkness", "sleep"], "gear": ["staff"]}
    hidden = {"o": marker("orc"), "f": marker("frost-orb"), "t": marker("troll")}
    game = position("1.B2 A.BC AoBC AfBt", one=one, **hidden)
    play(game, "move 1,1 2,1", "cast 2,1 darkness 2,1")
    assert turned_up(game) == {
        ("kind", "wizard"),
        ("kind", "orc"),
        ("spell", "darkness"),
        ("item", "staff"),
        ("item", "frost-orb"),
    }


@pytest.mark.parametrize("fault", [AssertionError, pytest.fail.Exception])
def test_the_soak_saves_each_failure_and_carries_on(fault, tmp_path, monkeypatch, capsys):
    def check_position(state):
        if state.round == 2:
            raise fault("too late")

    monkeypatch.setattr(random_games, "check_position", check_position)
    assert soak.main(["--games", "2", "--seed", "oak", "--failures", str(tmp_path)]) == 1
    printed = capsys.readouterr().out
    assert all(part in printed for part in ('"oak 0"', '"oak 1"', "too late", "Failures: 2"))
    assert [Game.from_record(f.read_text("utf-8")).state.round for f in tmp_path.iterdir()] == [
        2,
        2,
    ]


def test_a_clean_soak_succeeds_and_saves_nothing(tmp_path, capsys):
    assert soak.main(["--games", "1", "--failures", str(tmp_path)]) == 0
    assert "Games: 1\n" in capsys.readouterr().out
    assert not list(tmp_path.iterdir())


def test_the_soak_deals_games_of_every_edition():
    dealt = {random_games.deal_any(str(seed)).state.ruleset.edition for seed in range(6)}
    assert dealt == set(EDITIONS)


BRAWL = "1abc.A.? d~~..A.? .~~.BB.. ..%%.efg ?C%%..h2"


@pytest.mark.parametrize("seed", range(20))
def test_in_a_crowded_room_where_every_power_meets_every_other(seed):
    rng = Rng.from_seed(str(seed), "brawl")
    kinds = [k for k in RULES.kinds.values() if (k.traits or k.powers) and k.name != "wizard"]

    def kit():
        gear = [*rng.shuffled(list(RULES.items))[:3], rng.pick(RULES.magic_tables[1])]
        return {"gear": gear, "spells": list(RULES.spells)}

    legend = {}
    for letter in "abcdefgh":
        kind, minion = rng.pick(kinds), friend if letter < "e" else foe
        legend[letter] = minion(kind.name, level=4, **(kit() if kind.groups else {}))
    one, two = ({"hp": 60, "charisma": 6, **kit()} for _ in range(2))
    game = position(BRAWL, one=one, two=two, dice=str(seed), **legend)
    play_checked(game, str(seed), last_round=8)
    assert len(game.actions) > 10
