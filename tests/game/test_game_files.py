import json

import pytest

from wizardduel import Game
from wizardduel.game.game_files import game_in
from wizardduel.game.links import game_fragment
from wizardduel.game.links.scenario_links import scenario_fragment

SITE = "https://example.org/duel/#"
SCENARIO = 'map = "1...2"\n'


def saved(game, **changes):
    return json.dumps({"format": 1, "record": game.record(), **changes}, indent=1)


FORMS = {
    "record": Game.record,
    "commented": lambda game: game.record().replace("\n", f"\n# from {SITE}turn=1\n", 1),
    "fenced": lambda game: f"```\n{game.record()}```",
    "save": saved,
    "fenced save": lambda game: f"```json\n{saved(game)}\n```",
    "address": lambda game: SITE + game_fragment(game),
    "message": lambda game: f"Your move!\n\n{SITE}{game_fragment(game, 2)}\n",
    "fragment": lambda game: f"#{game_fragment(game, 1)}",
    "bare": lambda game: game_fragment(game, 1),
    "with an id": lambda game: f"#{game_fragment(game, 1, 'a1b2')}",
    "copied from a chat": lambda game: f"[12:03] Ada: https://x.test/#{game_fragment(game, 1)}",
    "shortcut": lambda game: f"[InternetShortcut]\r\nURL=https://x.test/#{game_fragment(game)}\r\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_game(form):
    game = Game.new("moss tower", "7")
    game.play("end")
    text = FORMS[form](game)
    for variant in (text, "\ufeff" + text.replace("\n", "\r\n") + "\r\n"):
        assert game_in(variant).record() == game.record()


@pytest.mark.parametrize(
    "text",
    [
        f"turn=2\n{SCENARIO}",
        f"#turn=1\nturn = 2\n{SCENARIO}",
        f"# {SITE}game=1\nturn = 2\n{SCENARIO}",
        SITE + scenario_fragment(f"turn = 2\n{SCENARIO}"),
    ],
)
def test_a_scenario_is_not_taken_for_a_game_link(text):
    assert game_in(text).to_json()["turn"] == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (saved(Game.from_scenario(SCENARIO))[:-9], "not in one piece"),
        (saved(Game.from_scenario(SCENARIO), format=2), "newer release"),
        (saved(Game.from_scenario(SCENARIO), record=None), "lost its record"),
        (SITE + game_fragment(Game.from_scenario(SCENARIO))[:-3], "cut off"),
        (SITE + "board=oak", "no game to replay"),
        ("Dear diary", "not a link, a record or a scenario"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        game_in(text)
