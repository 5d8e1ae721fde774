"""Links to a scenario. Set FUZZ_ROUNDS to fuzz their reader for longer."""

import os
import random
import zlib

import pytest

from tests.game.links.manglings import GAME_MANGLINGS
from wizardduel import Game
from wizardduel.game.fragments import read_fields
from wizardduel.game.links import base62, game_fragment
from wizardduel.game.links.envelope import Envelope
from wizardduel.game.links.scenario_links import read_scenario_link, scenario_fragment

TEXT = 'map = """\n1.A.?\n~.A.2\n"""\n[wizard.1]\nname = "魔法"\ngear = ["dagger"]\n'
CAUSES = ("cut off", "altered", "newer release", "too large", "cannot play it")


def read(link):
    return read_scenario_link(read_fields(link))


def sealed(packed, version=1):
    return "scenario=" + Envelope(version, 1, 3, base62.from_bytes(packed)).sealed()


def deflated(data):
    return zlib.compress(data, wbits=-15)


def test_a_link_is_read_through_a_message():
    link = scenario_fragment(TEXT)
    assert read(f"See (https://example.org/#{link[:40]}\n> {link[40:]}).") == TEXT


def test_it_survives_all_that_a_game_link_does():
    link = scenario_fragment(TEXT)
    spaced_and_encoded_again = f"{link[:30]}%2520{link[30:]}"
    for arrival in (
        spaced_and_encoded_again,
        *(mangle(link) for mangle in GAME_MANGLINGS.values()),
    ):
        assert read(arrival) == TEXT, arrival


def test_every_cut_and_every_changed_character_is_noticed():
    link = scenario_fragment(TEXT)
    for place in range(len("scenario="), len(link)):
        with pytest.raises(ValueError, match="cut off"):
            read(link[:place])
        with pytest.raises(ValueError, match="altered"):
            read(link[:place] + "01"[link[place] == "0"] + link[place + 1 :])


def test_what_is_whole_but_not_for_this_reader():
    game = game_fragment(Game.from_scenario(TEXT))
    for link, cause in (
        (game.replace("game=", "scenario="), "altered"),
        (sealed(deflated(TEXT.encode()), version=2), "newer release"),
        (sealed(deflated(b" " * 5_000_000)), "too large to open"),
        (sealed(deflated(b"map = '1'")), "cannot play it.*: line 1"),
        (sealed(deflated(b"\xff")), "not UTF-8"),
        (sealed(deflated(TEXT.encode()), version=0), "altered"),
    ):
        with pytest.raises(ValueError, match=cause):
            read(link)


def test_a_board_too_large_for_a_link_makes_none():
    with pytest.raises(ValueError, match="too large for a link"):
        scenario_fragment(f"# {random.Random(0).randbytes(30_000).hex()}\n{TEXT}")


def test_any_link_opens_or_names_its_fault():
    rng = random.Random(7)

    def mangled(data):
        start = rng.randrange(len(data))
        filling = rng.choice([rng.randbytes(2), bytes(rng.choices(data, k=2)), b""])
        return data[:start] + filling + data[start + rng.randrange(4) :]

    makers = (
        lambda: mangled(scenario_fragment(TEXT).encode()).decode("latin-1"),
        lambda: sealed(mangled(deflated(TEXT.encode()))),
        lambda: sealed(deflated(mangled(TEXT.encode()))),
    )
    refusals = []
    for _ in range(int(os.environ.get("FUZZ_ROUNDS", "500"))):
        try:
            text = read(rng.choice(makers)())
        except ValueError as error:
            refusals.append(str(error))
        else:
            assert Game.from_scenario(text).legal_actions()
    assert [text for text in refusals if not any(cause in text for cause in CAUSES)] == []
