"""The markup of the result: who won, how, and the duel's summary."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Iterable

from web.browser.markup import Markup, join, tag
from web.features.review.summary import summary
from web.storage.seats import TWO_PEOPLE, Seats, seated_name
from web.text.names import player
from web.text.narrate import narrate
from web.text.players import wizard_token
from wizardduel.game.game import Game, Played
from wizardduel.model.events import Attacked, Damaged, Died, DuelEnded, Revealed
from wizardduel.model.state import State
from wizardduel.model.units import SIDES, WIZARD, other_side


def result_panel(
    game: Game, seats: Seats = TWO_PEOPLE, earlier: Iterable[Played] = ()
) -> Generator[None, None, Markup]:
    """`earlier` is the history that a resumed game has left unread."""
    state, history = game.state, [*earlier, *game.history]
    winners = [state.winner] if isinstance(state.winner, int) else list(SIDES)
    banner = tag(
        "div.verdict",
        tag("div.tokens", (wizard_token(state, side) for side in winners)),
        tag("h2", _heading(state, seats), id="victory-heading"),
        tag("p", _ending_text(game)),
        data_side=winners[0] if len(winners) == 1 else None,
    )
    yield
    story = yield from summary(state, history, game.setup.opening())
    numbers = yield from _stat_list(state, history)
    return join(banner, story, numbers)


def _stat_list(state: State, history: list[Played]) -> Generator[None, None, Markup]:
    counts: Counter[type] = Counter()
    for played in history:
        for event in played.events:
            counts[type(event)] += event.amount if isinstance(event, Damaged) else 1
        yield
    totals = {
        "Rounds": state.round,
        "Markers opened": counts[Revealed],
        "Damage dealt": counts[Damaged],
        "Fallen": counts[Died],
    }
    tiles = (tag("div", tag("dt", name), tag("dd", total)) for name, total in totals.items())
    return tag("dl.stats", tiles)


def _heading(state: State, seats: Seats) -> str:
    if not isinstance(state.winner, int):
        return "A draw!"
    if seats.people == (state.winner,):
        return f"You beat the {seats.level(other_side(state.winner))}!"
    return f"{seated_name(state, seats, state.winner)} wins!"


def _ending_text(game: Game) -> str:
    """How the last wizard to fall was hurt, or else how the players ended the duel."""
    events = game.history[-1].events
    wounds = [
        index
        for index, event in enumerate(events)
        if isinstance(event, Damaged) and event.who.kind == WIZARD and not event.hp
    ]
    resigned = (e for e in events if isinstance(e, DuelEnded) and e.reason == "resignation")
    if any(resigned) and isinstance(game.state.winner, int):
        return f"{player(game.state, other_side(game.state.winner))} resigns."
    if not wounds:
        return narrate(game.state, events)[-1].text
    blows = [event for event in events[: wounds[-1]] if isinstance(event, Attacked)]
    return narrate(game.state, [*blows[-1:], events[wounds[-1]]])[-1].text
