"""Why a try fell short: the one thing that cost it most, and no more than a clue to mend it."""

from __future__ import annotations

from web.features.puzzles.deeds import Deed, deeds_of, name_of
from web.text.actions import action_phrase
from web.text.names import player, sentence
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.listings import try_out
from wizardduel.analysis.previews import sight_from
from wizardduel.analysis.walks import reachable, walk_left
from wizardduel.base.grid import Mask, around, distance, mask_of, squares_in
from wizardduel.base.wording import listed
from wizardduel.model.actions import Action, Cast, IllegalAction, Move, Resign, Shift
from wizardduel.model.state import State
from wizardduel.model.units import PLAYER, RIVAL, Unit
from wizardduel.puzzles.puzzle_game import PuzzleGame

# A blow counts as weaker than the solution's below this share of its mean damage.
_WEAKER = 0.9
_STILL_COULD = "could still have struck"


def why_short(tried: PuzzleGame, solved: PuzzleGame) -> str:
    """`tried` has failed, and `solved` has the solution played out."""
    if isinstance(tried.actions[-1], Resign):
        return "You resigned, and there was a win to be had."
    if tried.state.winner is not None:
        return f"That would kill {player(tried.state, PLAYER)}, and your own wizard must survive."
    mine, best = deeds_of(tried), deeds_of(solved)
    struck = {deed.unit.id: deed for deed in mine if deed.is_strike}
    strikes = sorted((deed for deed in best if deed.is_strike), key=lambda deed: -deed.damage)
    if missing := [deed for deed in strikes if deed.unit.id not in struck]:
        last = tried.state_after(len(tried.actions) - 1)
        reason = _why_no_strike(tried.state_after(0), last, missing[0], mine)
        return reason + _clue(missing[0], mine, best) * (_STILL_COULD not in reason)
    if not tried.line.is_sure:
        return "Part of that turn works only if an earlier roll goes your way."
    if strikes:
        wanted = max(strikes, key=lambda deed: deed.damage - struck[deed.unit.id].damage)
        if (made := struck[wanted.unit.id]).damage < _WEAKER * wanted.damage:
            return _why_weaker(made, wanted, mine, best)
    if len(strikes) > sum(deed.is_strike for deed in mine):
        return "The right pieces struck, but one of them could have struck twice."
    if _are_reordered(mine, best):
        return "The right pieces struck, but in the wrong order."
    return "The right pieces struck, but something more could have been done to help them."


def _clue(wanted: Deed, mine: list[Deed], best: list[Deed]) -> str:
    """The sort of deed that opens the way for the `wanted` strike, if the try lacked that deed."""
    made = [_without_origin(deed.action) for deed in mine]
    for deed in best[: best.index(wanted)]:
        sort = {Shift: "shift", Cast: "spell"}.get(type(deed.action))
        if sort and not deed.is_strike and _without_origin(deed.action) not in made:
            is_other = any(type(action) is type(deed.action) for action in made)
            return f" Look for {'another' if is_other else 'a'} {sort}."
    return ""


def _without_origin(action: Action) -> Action:
    return action.but(origin=0) if isinstance(action, Cast) else action


def _are_reordered(mine: list[Deed], best: list[Deed]) -> bool:
    one, other = ([(deed.unit.id, deed.means) for deed in deeds] for deeds in (mine, best))
    return one != other and sorted(one) == sorted(other)


def _why_weaker(made: Deed, wanted: Deed, mine: list[Deed], best: list[Deed]) -> str:
    name = sentence(name_of(made.before, made.unit))
    if made.means != wanted.means:
        return f"{name} used the {made.means}, and could have used something stronger."
    if _are_reordered(mine, best):
        return f"The order was wrong. {name} would have hit harder at another point in the turn."
    if lost := [bonus for bonus in wanted.bonuses if bonus not in made.bonuses]:
        return f"{name} struck, but without a bonus that it could have had ({listed(lost)})."
    return f"{name} struck, but that blow could have been a harder one. The card says how."


def _why_no_strike(start: State, last: State, wanted: Deed, mine: list[Deed]) -> str:
    """`last` is the position in which the turn was ended."""
    rival, unit = player(last, RIVAL), last.units.get(wanted.unit.id)
    if unit is None:
        was = "did not live" if wanted.unit.id in start.units else "was never there"
        name = name_of(start, wanted.unit) if wanted.unit.id in start.units else "one more minion"
        return f"{sentence(name)} {was} to strike at {rival}."
    name = sentence(name_of(last, unit))
    if other := next((deed for deed in mine if deed.unit.id == unit.id), None):
        spent = action_phrase(other.before, other.action)
        return f"{name} never struck at {rival}, because you chose to {spent} instead."
    if unit.side != PLAYER:
        return f"{name} could have been fighting for you."
    if reason := CreatureView(last, unit).why_not("act"):
        return f"{name} never struck. {reason}"
    if {thing.kind for thing in wanted.unit.pack} - {thing.kind for thing in unit.pack}:
        return f"{name} never struck, and did not have the right thing in hand."
    return f"{name} {_what_stopped(start, last, unit, wanted)}."


def _what_stopped(start: State, last: State, unit: Unit, wanted: Deed) -> str:
    rival, target = player(last, RIVAL), last.units[RIVAL].at
    then = wanted.before.units[RIVAL].at
    is_aimed = getattr(wanted.action, "to", None) == then
    is_beside = wanted.before.terrain.are_beside(wanted.unit.at, then)
    if is_close := is_aimed and is_beside and not isinstance(wanted.action, Cast):
        beside = (s for s in squares_in(around(target)) if last.terrain.are_beside(s, target))
        stands, goal = mask_of(beside), f"reached {rival}"
    elif is_aimed:
        stands, goal = sight_from(last, target), f"got a sight of {rival}"
    else:
        stands, goal = 1 << wanted.unit.at, f"got within range of {rival}"
    if in_reach := stands & _walk(last, unit):
        if refusal := _refusal(last, unit, wanted, in_reach):
            return f"never struck at {rival}. {refusal.rstrip('.')}"
        return f"{_STILL_COULD} at {rival} when you ended the turn"

    # What it could have done in this position, had it kept its steps.
    rested = last.fork()
    walker = rested.units[unit.id] = start.units.get(unit.id, unit).copy()
    walker.conditions = unit.conditions
    if stands & _walk(rested, walker):
        return f"could have {goal}, but spent the steps going elsewhere"
    for other in last.units.values():
        without = rested.but(units={n: u for n, u in rested.units.items() if n != other.id})
        if other.id not in (unit.id, RIVAL) and stands & _walk(without, walker):
            is_friend = other.side == PLAYER
            hindrance = "had taken the square that it needed" if is_friend else "stood in the way"
            return f"could not strike: {name_of(last, other)} {hindrance}"
    if not is_aimed:
        return f"never got to a place from which to hurt {rival}"
    if not is_close:
        return f"never had a line of sight to {rival}"
    lengths = range(1, last.terrain.floor.bit_count())
    if stands & reachable(rested, walker, len(lengths)):
        steps = next(n for n in lengths if stands & reachable(rested, walker, n))
        walk = walk_left(rested, walker)
        return f"needed {steps} steps to reach {rival}, and had {walk}"
    return f"had no way through to {rival}"


def _walk(state: State, unit: Unit) -> Mask:
    """The squares on which it could still act."""
    return reachable(state, unit, walk_left(state, unit)) | 1 << unit.at


def _refusal(state: State, unit: Unit, wanted: Deed, stands: Mask) -> str | None:
    """Why the rules would refuse the strike from all of these squares, if they would."""
    target, refusal = state.units[RIVAL].at, None
    action = wanted.action
    if getattr(action, "to", None) == wanted.before.units[RIVAL].at:
        action = action.but(to=target)
    for square in sorted(squares_in(stands), key=lambda square: -distance(square, target)):
        try:
            there = state if square == unit.at else try_out(state, Move(unit.at, square)).after
            try_out(there, action.but(origin=square))
        except IllegalAction as error:
            refusal = str(error)
        else:
            return None
    return refusal
