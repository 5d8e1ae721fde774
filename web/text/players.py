"""The players in words: who may take a seat, and each player's plate."""

from __future__ import annotations

from web.browser.markup import Markup, icon, join, tag
from web.storage.results import Results
from web.storage.seats import PERSON, TWO_PEOPLE, Seats
from web.text.names import player
from web.text.results import record_against, with_score
from web.text.tokens import token
from wizardduel.ai.levels import LEVELS
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.races import lag_of
from wizardduel.content.stories import STORIES
from wizardduel.game.game import Game
from wizardduel.game.scenarios import Scenario
from wizardduel.model.state import State
from wizardduel.model.units import SIDES, WIZARD

_YOU = "you"


def player_options(results: Results) -> Markup:
    computers = (
        tag("option", with_score(f"Computer: {level}", results, level), value=level)
        for level in LEVELS
    )
    return join(tag("option", "A person", value=PERSON), computers)


def about_player(name: str, results: Results) -> str:
    if name not in LEVELS:
        return "Someone at this device."
    return f"{LEVELS[name]} {record_against(results, name)}".strip()


def wizard_token(state: State, side: int) -> Markup:
    return token(state.ruleset.kinds[WIZARD], side)


def player_plates(
    state: State, sides: tuple[int, ...] = SIDES, seats: Seats = TWO_PEOPLE
) -> Markup:
    """`sides` are those that people play on this device."""
    first, second = (
        _plate(state, side, _YOU if sides == (side,) else seats.level(side)) for side in SIDES
    )
    return join(first, tag("p.round", f"Round {state.round}", tag("small", _pace(state))), second)


def _pace(state: State) -> str:
    fog_from = state.ruleset.figures.fog_from_round
    if state.ruleset.classic:
        return "Classic"
    return f"fog at {fog_from}" if state.round < fog_from else "fog closing"


def _plate(state: State, side: int, played_by: str | None) -> Markup:
    wizard = state.units.get(side)
    is_up = side == (state.winner or state.decider)
    status = "Winner" if state.winner else "To choose" if state.question else "To play"
    limit = f" of {CreatureView(state, wizard).minion_limit}" if wizard else ""
    minions = f"minions {len(state.minions(side))}{limit}"
    if lag := lag_of(state, side):
        minions += f" · {lag.by} behind"
    return tag(
        "div.player",
        wizard_token(state, side),
        tag("b", player(state, side)),
        _seat(played_by) if played_by else None,
        tag("small", f"{status} · {minions}" if is_up else minions.capitalize()),
        tag("span.health", icon("#icon-hearts"), wizard.hp if wizard else 0, title="Hit points"),
        data_side=side,
        aria_current="true" if is_up else None,
    )


def _seat(played_by: str) -> Markup:
    """A badge that says "you", or names a level of the computer. It is heard as an aside."""
    is_you = played_by == _YOU
    words = tag("span", tag("span.unseen", " ("), played_by, tag("span.unseen", ")"))
    return tag("span.seat", None if is_you else icon("#icon-cog"), words, data_is_you=is_you)


def story_hint(game: Game, seats: Seats) -> Markup:
    """How to relive the story that this game is, if it is one."""
    text = game.setup.text if isinstance(game.setup, Scenario) else None
    told = (story for story in STORIES if story.scenario == text)
    warning = " The computer may have other ideas." if seats.has_computer else ""
    return join(tag("p", tag("b", story.title), " ", story.hint, warning) for story in told)
