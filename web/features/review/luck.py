"""The luckiest roll: the least likely one that decided something."""

from __future__ import annotations

from collections.abc import Generator

from web.features.review.duel_stats import DuelStats, LoggedEvent, harm_source
from web.text.names import as_subject, creature
from wizardduel.analysis.rolls import (
    Odds,
    face_needed,
    odds_of_at_least,
    odds_of_at_most,
    odds_of_result,
)
from wizardduel.base.value import Value
from wizardduel.model import events as ev
from wizardduel.model.units import NOBODY, WIZARD, Who, spoken

_LEAST_RARITY = 3
_GRAVE_EFFECTS = ("petrification", "swallowing", "charm")


class Luck(Value):
    """A roll that decided something, with its odds and a sentence about it."""

    round: int
    roll: ev.Roll
    odds: Odds
    text: str


_Found = tuple[Odds, str] | None


def luckiest_roll(stats: DuelStats) -> Generator[None, None, Luck | None]:
    """The rarest deciding roll, if any. Of two that were as rare, the later wins."""
    best: Luck | None = None
    for action in stats.actions:
        for index, entry in enumerate(action):
            roll = entry.event
            if not isinstance(roll, ev.Roll) or roll.purpose not in _JUDGES:
                continue
            found = _JUDGES[roll.purpose](stats, roll, _events_after(action, index))
            if found and found[0].rarity >= (best.odds.rarity if best else _LEAST_RARITY):
                best = Luck(entry.round, roll, *found)
            yield
        yield
    return best


def _events_after(action: list[LoggedEvent], index: int) -> list[LoggedEvent]:
    """What followed a roll, up to the next attack's."""
    after = []
    for entry in action[index + 1 :]:
        if not isinstance(entry.event, ev.Roll):
            after.append(entry)
        elif entry.event.purpose == "attack":
            break
    return after


def _dies(who: Who, after: list[LoggedEvent]) -> bool:
    return any(isinstance(e.event, ev.Died) and e.event.who.id == who.id for e in after)


def _lives_on(stats: DuelStats, wizard: Who, entry: LoggedEvent) -> bool:
    """Whether the wizard lived for more than two turns after this event."""
    return wizard.id in stats.state.units or stats.turn - entry.turn > 2


def _needing(roll: ev.Roll) -> str:
    needed = face_needed(roll)
    return "a natural 20" if needed == roll.sides[0] else f"{needed} or more"


def _attack(stats: DuelStats, roll: ev.Roll, after: list[LoggedEvent]) -> _Found:
    state = stats.state
    blow = next((entry.event for entry in after if isinstance(entry.event, ev.Attacked)), None)
    if blow is None or blow.outcome == "dodged" or blow.who.side == blow.target.side:
        return None
    attacker, target = as_subject(state, blow.who), creature(state, blow.target)
    is_at_wizard, is_kill = blow.target.kind == WIZARD, _dies(blow.target, after)
    if blow.outcome == "miss":
        text = f"{attacker} needs only {face_needed(roll)} to hit {target}, and misses."
        is_spared = is_at_wizard and _lives_on(stats, blow.target, after[0])
        return (odds_of_result(roll), text) if is_spared else None
    if not (is_at_wizard or is_kill) or blow.target.side == NOBODY:
        return None
    if blow.outcome == "critical":
        deed = "fells" if is_kill else "strikes"
        text = f"{attacker} rolls a natural 20, and {deed} {target} with double damage."
        return Odds(1, roll.sides[0]), text
    result = "lands the killing blow" if is_kill else "gets it"
    return odds_of_result(roll), f"{attacker} needs {_needing(roll)} to hit {target}, and {result}."


def _damage(stats: DuelStats, roll: ev.Roll, after: list[LoggedEvent]) -> _Found:
    state = stats.state
    if not after or not isinstance(wound := after[0].event, ev.Damaged) or roll.total < 1:
        return None
    entry, is_wizard = after[0], wound.who.kind == WIZARD
    source, victim = harm_source(state, entry), creature(state, wound.who)
    # Whatever halved or doubled this roll would have done the same to an average one.
    would_usually_kill = _average(roll) * wound.amount / roll.total >= entry.hp_before
    if is_wizard and wound.hp and would_usually_kill and _lives_on(stats, wound.who, entry):
        text = f"{source} deals only {wound.amount} damage, and {victim} clings on with {wound.hp}."
        return odds_of_at_most(roll), text
    if would_usually_kill or not entry.culprit or entry.culprit.side == wound.who.side:
        return None
    if not wound.hp and wound.who.side != NOBODY:
        text = f"{source} fells {victim} with {wound.amount} damage. An average roll would not."
        return odds_of_at_least(roll), text
    if is_wizard and wound.amount >= wound.hp:
        text = f"{source} deals {victim} {wound.amount} damage at a stroke, leaving {wound.hp}."
        return odds_of_at_least(roll), text
    return None


def _average(roll: ev.Roll) -> float:
    return (sum(roll.sides) + len(roll.sides)) / 2 + roll.bonus


def _save(stats: DuelStats, roll: ev.Roll, after: list[LoggedEvent]) -> _Found:
    state = stats.state
    if not after or not isinstance(save := after[0].event, ev.Saved):
        return None
    name, danger = as_subject(state, save.who), spoken(save.against)
    if save.succeeded:
        is_wizard = save.who.kind == WIZARD
        is_spared = is_wizard and _lives_on(stats, save.who, after[0])
        is_grave = is_spared or (not is_wizard and save.against in _GRAVE_EFFECTS)
        text = f"{name} needs {_needing(roll)} to save against the {danger}, and gets it."
        return (odds_of_result(roll), text) if is_grave and not _dies(save.who, after) else None
    if len(after) > 1 and isinstance(fate := after[1].event, (ev.Died, ev.Left)):
        end = "dies" if isinstance(fate, ev.Died) else "changes sides"
        text = f"{name} needs only {face_needed(roll)} to resist the {danger}, but fails and {end}."
        return (odds_of_result(roll), text) if fate.who.id == save.who.id else None
    return None


def _health(stats: DuelStats, roll: ev.Roll, after: list[LoggedEvent]) -> _Found:
    """A newcomer's hit points mattered if it went on to do great things."""
    if not after or not isinstance(arrival := after[0].event, ev.Arrived):
        return None
    fighter = after[0].subject
    is_the_whole_roll = roll.who == arrival.who and roll.total == arrival.hp
    if not (fighter and is_the_whole_roll and (len(fighter.victims) > 1 or fighter.slew_a_wizard)):
        return None
    text = (
        f"{as_subject(stats.state, arrival.who)} rolls {arrival.hp} hit points,"
        f" where about {int(_average(roll))} is usual."
    )
    return odds_of_at_least(roll), text


_JUDGES = {"attack": _attack, "damage": _damage, "save": _save, "hit-points": _health}
