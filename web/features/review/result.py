"""The result: who won and how, in words and on the board."""

from __future__ import annotations

from web.board.geometry import centre
from web.board.overlay import Overlay
from web.board.scene import Miniature, Scene
from web.board.traces import traces
from web.browser.markup import Markup, tag
from web.storage.seats import TWO_PEOPLE, Seats, seated_name
from web.text.figures import figure_of
from web.text.names import player
from web.text.narrate import narrate
from web.text.players import wizard_token
from wizardduel.game.game import Game
from wizardduel.game.turns import recent_turns
from wizardduel.model.events import Attacked, Damaged, Died, DuelEnded
from wizardduel.model.state import State
from wizardduel.model.units import SIDES, WIZARD, other_side

_FALLEN_OPACITY = 0.6


def result_banner(game: Game, seats: Seats = TWO_PEOPLE, *, is_by_name: bool = False) -> Markup:
    """The computer goes by its level, unless it plays a rival who `is_by_name`."""
    state = game.state
    winners = [state.winner] if isinstance(state.winner, int) else list(SIDES)
    return tag(
        "div.verdict",
        tag("div.tokens", (wizard_token(state, side) for side in winners)),
        tag("h2", _heading(state, seats, is_by_name), id="victory-heading"),
        tag("p", ending_text(game)),
        data_side=winners[0] if len(winners) == 1 else None,
    )


def last_position(game: Game) -> tuple[Scene, Overlay]:
    """With the last action's trails bold, and a ringed ghost where a wizard fell."""
    state, last = game.state, game.history[-1].events
    turn = next(recent_turns(game), None)
    lead_up = game.history[turn.start + 1 : -1] if turn else []
    faint = traces(state, [event for played in lead_up for event in played.events])
    bold = [trail.but(is_faint=False) for trail in traces(state, last)]
    fallen = [event.who for event in last if isinstance(event, Died) and event.who.id in SIDES]
    scene, figure = Scene.of(state), figure_of(state.ruleset.kinds[WIZARD])
    for who in fallen:
        ghost = Miniature(figure, who.side, centre(who.at), opacity=_FALLEN_OPACITY)
        scene.miniatures[who.id] = ghost
    return scene, Overlay(traces=(*faint, *bold), selected=fallen[0].at if fallen else None)


def _heading(state: State, seats: Seats, is_by_name: bool) -> str:
    if state.winner is None:
        return "Unfinished"
    if not isinstance(state.winner, int):
        return "A draw!"
    if seats.people == (state.winner,):
        loser = other_side(state.winner)
        return f"You beat {player(state, loser) if is_by_name else f'the {seats.level(loser)}'}!"
    return f"{seated_name(state, TWO_PEOPLE if is_by_name else seats, state.winner)} wins!"


def ending_text(game: Game) -> str:
    """How the last wizard to fall was hurt, or else how the players ended the duel."""
    if game.state.winner is None:
        return f"The record stops in round {game.state.round}."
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
