"""Danger in words: who could strike a piece on a square, how, and how deadly that is.

Many duels never ask, so it is imported on demand.
"""

from __future__ import annotations

from web.browser.markup import Markup, tag
from web.features.duel.keyboard.places import named_at
from web.text.descriptions import percent
from web.text.directions import seen
from web.text.names import creature, sentence
from wizardduel.analysis import threats
from wizardduel.analysis.danger import danger_to
from wizardduel.analysis.threats import Strike
from wizardduel.base.grid import Square, square_name
from wizardduel.base.wording import listed
from wizardduel.model.state import State
from wizardduel.model.units import Unit, spoken

LEGEND = (
    "Stripes: an enemy can strike there unaided. Wedges: it would need help, such as a shift. "
    "Darker is deadlier, and doubled marks mean an even chance to die, or worse."
)
CAVEAT = "That leaves out teleports, and creatures yet to arrive."

_NEEDS = {
    threats.SHIFT: "a shift",
    threats.DEMOLITION: "a block’s fall",
    threats.ESCAPE: "an escape",
    threats.RESCUE: "waking or a cure",
    threats.GIFT: "new gear",
    threats.HASTE: "a second turn",
    threats.TRANSPORT: "a lift by magic",
    threats.GUARD: "a guard’s fall",
    threats.MARKER: "a marker’s opening",
    threats.WAY: "a friend making way",
    threats.EXPOSURE: "a way to see the invisible",
    threats.FIRE: "something to set alight",
    threats.CHARM: "a change of sides",
    threats.BLUNDER: "a blunder in the dark",
    threats.DRAGGING: "its target being moved",
}
_MOST_NAMED = 2


def summary(state: State, piece: Unit, square: Square) -> str:
    """One or two sentences, which name the foes."""
    danger, name = danger_to(state, piece), named_at(state, piece.but(at=square))
    kinds = {"hit": danger.attackers(square), "ambushed": danger.ambushers(square)}
    ways = [f"{verb} by {_foes(state, strikes)}" for verb, strikes in kinds.items() if strikes]
    if not ways:
        return f"No enemy can hit {name} next turn.{_peril(state, piece, square)}"
    return f"Next turn, {name} can be {', and '.join(ways)}. {_deadliness(state, piece, square)}"


def _peril(state: State, piece: Unit, square: Square) -> str:
    """For a square that no enemy can strike."""
    chance = danger_to(state, piece).dies(square)
    return f" But it has {percent(chance)} to die as its turn ends." if chance else ""


def _foes(state: State, strikes: list[Strike]) -> str:
    """The foes' names, or just their number if a phone's prompt has no room for them."""
    names = [named_at(state, state.units[strike.foe]) for strike in strikes]
    return listed(names) if len(names) <= _MOST_NAMED else f"{len(names)} enemies"


def _deadliness(state: State, piece: Unit, square: Square) -> str:
    danger = danger_to(state, piece)
    unaided, worst = danger.dies(square, if_ambushed=False), danger.dies(square)
    if not worst:
        return "That is unlikely to kill."
    if percent(unaided) == percent(worst):
        return f"{percent(worst)} to die."
    if not unaided:
        return f"{percent(worst)} to die if ambushed."
    return f"{percent(unaided)} to die, or {percent(worst)} if ambushed."


def strike_lines(state: State, piece: Unit, square: Square) -> list[str]:
    """For each foe, what it would strike with, and what it needs first."""
    danger = danger_to(state, piece)
    strikes = danger.attackers(square) + danger.ambushers(square)
    return [sentence(f"{named_at(state, state.units[s.foe])}: {_how(state, s)}.") for s in strikes]


def _how(state: State, strike: Strike) -> str:
    if strike.tactic is None:
        return "the table is too crowded to rule it out"
    means, kind = strike.tactic.means, state.ruleset.kinds[state.units[strike.foe].kind]
    blows = listed([spoken(blow.name) for blow in kind.attacks] or ["bare hands"])
    weapon = "just by being near" if means.is_passive else spoken(means.name) or blows
    needs = [_NEEDS[need] for need in strike.needs]
    if strike.shift:
        needs[0] = f"a shift of block {strike.shift.letter} {seen(strike.shift.direction)}"
    return f"{weapon}, helped by {listed(needs)}" if needs else weapon


def danger_card(state: State, piece: Unit, square: Square) -> Markup:
    lines = strike_lines(state, piece, square)
    unstruck = "" if lines else f"No enemy can strike there.{_peril(state, piece, square)}"
    return tag(
        "section.danger-card",
        tag("h3", f"Danger to {creature(state, piece.who)} on {square_name(square)}"),
        tag("p", unstruck or _deadliness(state, piece, square)),
        tag("ul.entries", (tag("li", line) for line in lines)) if lines else None,
        tag("p.note", f"{LEGEND} {CAVEAT}"),
    )
