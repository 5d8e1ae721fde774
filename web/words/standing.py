"""How the duel stands: the two players' plates during it, and the verdict after it."""

from __future__ import annotations

from web.markup import Markup, icon, join, tag, token
from web.words.cards import figure
from web.words.names import icon_of, player
from web.words.narrate import narrate
from wizardduel.game.game import Game
from wizardduel.model.events import Damaged, Died, Revealed
from wizardduel.model.state import State
from wizardduel.model.units import SIDES, WIZARD
from wizardduel.rules.figures import minion_limit


def wizard_token(state: State, side: int) -> Markup:
    return token(icon_of(state.ruleset.kinds[WIZARD]), side)


def player_plates(state: State) -> Markup:
    first, second = (_plate(state, side) for side in SIDES)
    return join(first, tag("p.round", f"Round {state.round}", tag("small", _pace(state))), second)


def _pace(state: State) -> str:
    fog_from = state.ruleset.figures.fog_from_round
    if state.ruleset.classic:
        return "Classic"
    return f"fog at {fog_from}" if state.round < fog_from else "fog closing"


def _plate(state: State, side: int) -> Markup:
    wizard = state.units.get(side)
    is_up = side == (state.winner or state.decider)
    status = "Winner" if state.winner else "To choose" if state.question else "To play"
    minions = f"minions {len(state.minions(side))} of {minion_limit(state, side)}"
    return tag(
        "div.player",
        wizard_token(state, side),
        tag(
            "div",
            tag("b", player(state, side)),
            tag("small", f"{status} · {minions}" if is_up else minions.capitalize()),
        ),
        tag("span.health", icon("#icon-hearts"), wizard.hp if wizard else 0, title="Hit points"),
        data_side=side,
        aria_current="true" if is_up else None,
    )


def verdict(game: Game) -> Markup:
    state = game.state
    winners = [state.winner] if isinstance(state.winner, int) else list(SIDES)
    heading = f"{player(state, winners[0])} wins!" if len(winners) == 1 else "A draw!"
    whole = Game.from_record(game.record()) if game.skipped else game
    events = [event for played in whole.history for event in played.events]
    ending = narrate(state, game.history[-1].events)[-3:]
    told = ending[:-1] or ending
    return join(
        tag("div.row.tokens", (wizard_token(state, side) for side in winners)),
        tag("h2", heading, id="victory-heading"),
        tag("p", " ".join(line.text for line in told if line.tone != "turn")),
        tag(
            "dl.figures",
            figure("Rounds", state.round),
            figure("Markers opened", sum(isinstance(e, Revealed) for e in events)),
            figure("Damage dealt", sum(e.amount for e in events if isinstance(e, Damaged))),
            figure("Fallen", sum(isinstance(e, Died) for e in events)),
        ),
    )
