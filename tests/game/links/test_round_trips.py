import re

import pytest

from tests.game.links import players
from tests.game.links.crafting import SITE, opened
from tests.game.links.lengths import SAMPLES
from tests.game.links.manglings import GAME_MANGLINGS
from wizardduel import Game
from wizardduel.base.rng import Rng
from wizardduel.game.links import base62, compare, game_fragment
from wizardduel.game.links.body import read_body, write_body

ROOM_FOR_THE_FRAGMENT = 1900
SCENARIO = '# “Ünïcode” \\\nmap = """\n1...?\n.AA..\n....2\n"""\n'


def long_seed(purpose):
    rng = Rng.from_seed("long", purpose)
    return "".join(chr(0x20000 + rng.below(40_000)) for _ in range(1000))


SETUPS = {
    "quick start": lambda seed: Game.new(f"moss {seed}", seed),
    "classic": lambda seed: Game.new(seed, "7", size="large", hazards=2, classic=True),
    "wide paths": lambda seed: Game.new("", seed, size="small", path_width=2, hazards=0),
    "rolled": players.rolled_game,
    "odd names": lambda seed: players.rolled_game(seed, ('"a": \\ &#%41=', "مرلين\u200d 1,1")),
    "long seeds": lambda seed: Game.new(long_seed("board"), long_seed(seed)),
    "scenario": lambda seed: Game.from_scenario(f'dice = "{seed}"\n{SCENARIO}'),
}


def assert_round_trip(game, for_side=0):
    fragment = game_fragment(game, for_side)
    assert re.fullmatch(f"{'turn' if for_side else 'game'}=[0-9A-Za-z]+(-[0-9A-Za-z]+)*", fragment)
    link = opened(f"{SITE}#{fragment}")
    assert (link.game.setup, link.game.actions) == (game.setup, game.actions)
    assert link.game.to_json() == game.to_json()
    assert link.for_side == for_side


@pytest.mark.parametrize("name", SETUPS)
def test_every_setup_travels(name):
    for number, actions in enumerate((0, 1, 30, 120, 300)):
        game = SETUPS[name](str(number))
        assert_round_trip(players.play_randomly(game, name, actions), for_side=number % 3)


def test_a_busy_game_travels_with_its_via_moves():
    game = players.play_busily(players.armies_game("via", 7, "large", archers=3), "via")
    verbs = [action.tag for action in game.actions]
    assert verbs.count("end") == 40
    assert verbs.count("move") > 280
    assert verbs.count("attack") > 180
    assert any(" via " in str(action) for action in game.actions)
    assert_round_trip(game)


@pytest.mark.parametrize("name", SAMPLES)
def test_twenty_busy_rounds_fit(name):
    assert max(SAMPLES[name](seed)[1] for seed in "123") <= ROOM_FOR_THE_FRAGMENT


def test_verbs_and_names_from_the_future_need_no_new_format():
    actions = [
        *("swap 1,1 60,60 255,255 1,1", "cast 3,3 größer-zauber", "pass", "move 2,2", "move"),
        *("buy 0,0 01,1 256,1 ٣,٣ 1,1,1 , 3", "move 9,9 1,1 via 60,1 1,60"),
        *(f"use {n % 60 + 1},{n % 7 + 1} power-{n} 30,30" for n in range(600)),
    ]
    assert read_body(write_body("house-rules: [1]\n", actions)) == ("house-rules: [1]\n", actions)


def test_base62_keeps_bytes_of_any_length():
    for size in range(100):
        for data in (bytes(size), b"\xff" * size, bytes(range(size))):
            assert base62.to_bytes(base62.from_bytes(data)) == data


@pytest.fixture(scope="module")
def sample():
    return players.play_randomly(players.rolled_game("mangled"), "mangled", 12)


@pytest.mark.parametrize("name", GAME_MANGLINGS)
def test_links_survive_messengers(name, sample):
    link = opened(GAME_MANGLINGS[name](game_fragment(sample, 2)))
    assert (link.game.record(), link.for_side) == (sample.record(), 2)


@pytest.mark.parametrize("side", [3, -1, True, "1"])
def test_a_turn_goes_only_to_a_side(side, sample):
    with pytest.raises(ValueError, match="the side must be one of 0, 1, 2"):
        game_fragment(sample, side)


@pytest.mark.parametrize(
    ("dice", "actions", "verdict"),
    [
        ("8", ["end", "end"], "unrelated"),
        ("7", ["end", "end"], "same"),
        ("7", [], "older"),
        ("7", ["end"], "older"),
        ("7", ["end", "end", "end"], "newer"),
        ("7", ["resign"], "diverged"),
        ("7", ["end", "resign"], "diverged"),
        ("7", ["end", "move 5,1 4,1", "end"], "diverged"),
    ],
)
def test_an_incoming_game_is_recognised(dice, actions, verdict):
    def played(dice, actions):
        game = Game.from_scenario(f'dice = "{dice}"\nmap = "1...2"')
        for action in actions:
            game.play(action)
        return game

    incoming = opened(game_fragment(played(dice, actions))).game
    assert compare(played("7", ["end", "end"]), incoming) == verdict
