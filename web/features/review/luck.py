"""The luckiest roll: the least likely one that decided something."""

from __future__ import annotations

from collections.abc import Generator

from web.features.review.duel_stats import ActionStats, DuelStats, harmer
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
_DOOMS = ("petrification", "swallowing", "charm")


class Luck(Value):
    """A roll that decided something, with its odds and a sentence about it."""

    round: int
    roll: ev.Roll
    odds: Odds
    text: str


_Found = tuple[Odds, str] | None


def luckiest_roll(stats: DuelStats) -> Generator[None, None, Luck | None]:
    """Of two that were as rare, the later one wins, being nearer to the result."""
    best: Luck | None = None
    for action in stats.actions:
        for index, beat in enumerate(action):
            roll = beat.event
            if not isinstance(roll, ev.Roll) or roll.purpose not in _JUDGES:
                continue
            found = _JUDGES[roll.purpose](stats, roll, _sequel(action, index))
            if found and found[0].rarity >= (best.odds.rarity if best else _LEAST_RARITY):
                best = Luck(beat.round, roll, *found)
            yield
        yield
    return best


def _sequel(action: list[ActionStats], index: int) -> list[ActionStats]:
    """What followed a roll, up to the next attack's."""
    sequel = []
    for beat in action[index + 1 :]:
        if not isinstance(beat.event, ev.Roll):
            sequel.append(beat)
        elif beat.event.purpose == "attack":
            break
    return sequel


def _dies(who: Who, sequel: list[ActionStats]) -> bool:
    return any(isinstance(b.event, ev.Died) and b.event.who.id == who.id for b in sequel)


def _lives_on(stats: DuelStats, wizard: Who, beat: ActionStats) -> bool:
    """An escape changed nothing for a wizard who was killed straight afterwards."""
    return wizard.id in stats.state.units or stats.turn - beat.turn > 2


def _needing(roll: ev.Roll) -> str:
    needed = face_needed(roll)
    return "a natural 20" if needed == roll.sides[0] else f"{needed} or more"


def _attack(stats: DuelStats, roll: ev.Roll, sequel: list[ActionStats]) -> _Found:
    state = stats.state
    blow = next((beat.event for beat in sequel if isinstance(beat.event, ev.Attacked)), None)
    if blow is None or blow.outcome == "dodged" or blow.who.side == blow.target.side:
        return None
    attacker, target = as_subject(state, blow.who), creature(state, blow.target)
    is_at_wizard, is_kill = blow.target.kind == WIZARD, _dies(blow.target, sequel)
    if blow.outcome == "miss":
        text = f"{attacker} needs only {face_needed(roll)} to hit {target}, and misses."
        is_spared = is_at_wizard and _lives_on(stats, blow.target, sequel[0])
        return (odds_of_result(roll), text) if is_spared else None
    if not (is_at_wizard or is_kill) or blow.target.side == NOBODY:
        return None
    if blow.outcome == "critical":
        deed = "fells" if is_kill else "strikes"
        text = f"{attacker} rolls a natural 20, and {deed} {target} with double damage."
        return Odds(1, roll.sides[0]), text
    result = "lands the killing blow" if is_kill else "gets it"
    return odds_of_result(roll), f"{attacker} needs {_needing(roll)} to hit {target}, and {result}."


def _damage(stats: DuelStats, roll: ev.Roll, sequel: list[ActionStats]) -> _Found:
    state = stats.state
    if not sequel or not isinstance(wound := sequel[0].event, ev.Damaged) or roll.total < 1:
        return None
    beat, is_wizard = sequel[0], wound.who.kind == WIZARD
    source, victim = harmer(state, beat), creature(state, wound.who)
    # Whatever halved or doubled this roll would have done the same to an average one.
    would_usually_kill = _average(roll) * wound.amount / roll.total >= beat.hp_before
    if is_wizard and wound.hp and would_usually_kill and _lives_on(stats, wound.who, beat):
        text = f"{source} deals only {wound.amount} damage, and {victim} clings on with {wound.hp}."
        return odds_of_at_most(roll), text
    if would_usually_kill or not beat.culprit or beat.culprit.side == wound.who.side:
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


def _save(stats: DuelStats, roll: ev.Roll, sequel: list[ActionStats]) -> _Found:
    state = stats.state
    if not sequel or not isinstance(save := sequel[0].event, ev.Saved):
        return None
    name, danger = as_subject(state, save.who), spoken(save.against)
    if save.succeeded:
        is_wizard = save.who.kind == WIZARD
        is_spared = is_wizard and _lives_on(stats, save.who, sequel[0])
        is_grave = is_spared or (not is_wizard and save.against in _DOOMS)
        text = f"{name} needs {_needing(roll)} to save against the {danger}, and gets it."
        return (odds_of_result(roll), text) if is_grave and not _dies(save.who, sequel) else None
    if len(sequel) > 1 and isinstance(fate := sequel[1].event, (ev.Died, ev.Left)):
        end = "dies" if isinstance(fate, ev.Died) else "changes sides"
        text = f"{name} needs only {face_needed(roll)} to resist the {danger}, but fails and {end}."
        return (odds_of_result(roll), text) if fate.who.id == save.who.id else None
    return None


def _health(stats: DuelStats, roll: ev.Roll, sequel: list[ActionStats]) -> _Found:
    """A newcomer's hit points mattered if it went on to do great things."""
    if not sequel or not isinstance(arrival := sequel[0].event, ev.Arrived):
        return None
    career = sequel[0].subject
    is_the_whole_roll = roll.who == arrival.who and roll.total == arrival.hp
    if not (career and is_the_whole_roll and (len(career.victims) > 1 or career.slew_a_wizard)):
        return None
    text = (
        f"{as_subject(stats.state, arrival.who)} rolls {arrival.hp} hit points,"
        f" where about {int(_average(roll))} is usual."
    )
    return odds_of_at_least(roll), text


_JUDGES = {"attack": _attack, "damage": _damage, "save": _save, "hit-points": _health}
