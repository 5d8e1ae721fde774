"""The moments of one action that might have turned the duel."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from web.features.review.duel_stats import CreatureStats, DuelStats, LoggedEvent, harm_source
from web.text.names import as_subject, creature, player, species, with_article
from wizardduel.base.value import Value
from wizardduel.base.wording import counted, listed
from wizardduel.model import events as ev
from wizardduel.model.units import NOBODY, SIDES, other_side, spoken

_STRONG_HP = 15
_DESPERATE_HP = 3
_GRAVE_WOUND = 6
_FELLINGS = {
    "petrification": "turns {} to stone",
    "swallowing": "swallows {} whole",
    "poison": "finishes {} with poison",
}
_PLAIN_FELLINGS = ("brings down {}", "fells {}", "makes an end of {}")


class Moment(Value):
    """A candidate for a turning point.

    `side` is whom it favoured, and `weight` is roughly how many hit points it was worth.

    `about` is the id of its chief creature, so that a summary need not dwell on one.
    """

    kind: str
    round: int
    turn: int
    side: int
    weight: int
    text: str
    about: int | None = None


def moments_in(stats: DuelStats, action: list[LoggedEvent]) -> Iterator[Moment]:
    for entry in action:
        if entry.subject and (moment := _moment(stats, action, entry, entry.subject)):
            yield moment
    if moment := _rout(stats, action):
        yield moment


def _moment(
    stats: DuelStats, action: list[LoggedEvent], entry: LoggedEvent, subject: CreatureStats
) -> Moment | None:
    match event := entry.event:
        case ev.Arrived(cause="marker" | "called" | "sent"):
            return _find(stats, action, entry, subject, event)
        case ev.Arrived(cause="charmed"):
            return _charm(stats, action, entry, subject, event)
        case ev.Died() if not subject.is_wizard and subject.who.side != NOBODY:
            return _fall(stats, entry, subject, event)
        case ev.Transformed() if entry.hp_before - event.hp >= _STRONG_HP:
            shape = with_article(event.kind)
            text = f"{as_subject(stats.state, event.who)} is turned into {shape}."
            return _at(entry, "fall", _rival(subject), entry.hp_before - event.hp, text)
        case ev.Damaged() if subject.is_wizard and event.hp:
            return _wound(stats, entry, event)
        case ev.Shifted() | ev.Teleported() if subject.is_wizard:
            return _getaway(stats, entry, event)
    return None


def _at(entry: LoggedEvent, kind: str, side: int, weight: int, text: str) -> Moment:
    about = entry.subject.who.id if entry.subject else None
    return Moment(kind, entry.round, entry.turn, side, weight, text, about)


def _rival(fighter: CreatureStats) -> int:
    return other_side(fighter.who.side) if fighter.who.side in SIDES else NOBODY


def _later_feats(fighter: CreatureStats) -> str:
    if fighter.slew_a_wizard:
        return " It will strike the final blow."
    if len(fighter.victims) > 1:
        return f" It goes on to fell {len(fighter.victims)} foes."
    if fighter.damage_dealt >= _STRONG_HP:
        return f" It goes on to deal {fighter.damage_dealt} damage."
    return ""


def _find(
    stats: DuelStats,
    action: list[LoggedEvent],
    entry: LoggedEvent,
    found: CreatureStats,
    event: ev.Arrived,
) -> Moment | None:
    deeds = _later_feats(found)
    if event.hp < _STRONG_HP and not deeds:
        return None
    side = event.who.side
    owner = player(stats.state, side)
    newcomer = f"{with_article(species(event.who))} with {counted(event.hp, 'hit point')}"
    kind = "trick"
    match _trick_in(action):
        case _ if event.cause != "marker":
            kind, text = "call", f"{owner} is joined by {newcomer}."
        case ev.Shifted() as shift:
            slide = f"{player(stats.state, shift.who.side)} slides block {shift.letter} aside"
            outcome = "uncovers" if shift.who.side == side else f"hands {owner}"
            text = f"{slide} and {outcome} {newcomer}."
        case ev.Teleported() as jump if jump.who.side == side:
            text = f"{owner} teleports blind and lands in sight of a prize: {newcomer}."
        case _:
            kind, text = "find", f"{owner} opens a marker, and out comes {newcomer}."
    weight = event.hp // 2 + found.damage_dealt // 2 + 12 * found.slew_a_wizard
    return _at(entry, kind, side, weight, text + deeds)


def _trick_in(action: list[LoggedEvent]) -> ev.Event | None:
    return next((e.event for e in action if isinstance(e.event, (ev.Shifted, ev.Teleported))), None)


def _charm(
    stats: DuelStats,
    action: list[LoggedEvent],
    entry: LoggedEvent,
    charmed: CreatureStats,
    event: ev.Arrived,
) -> Moment:
    state, side = stats.state, event.who.side
    charmer = next((e.culprit for e in action if isinstance(e.event, ev.Left) and e.culprit), None)
    text = (
        f"{creature(state, charmer) if charmer else player(state, side)} charms"
        f" {creature(state, event.who.but(side=other_side(side)))}, which changes sides"
        f" with {counted(event.hp, 'hit point')}."
    )
    weight = 3 * event.hp // 2 + charmed.damage_dealt // 2 + 12 * charmed.slew_a_wizard
    return _at(entry, "charm", side, weight, text + _later_feats(charmed))


def _fall(
    stats: DuelStats, entry: LoggedEvent, fallen: CreatureStats, event: ev.Died
) -> Moment | None:
    if fallen.best_hp < _STRONG_HP and fallen.damage_dealt < _STRONG_HP:
        return None
    victim = creature(stats.state, event.who)
    if entry.culprit and entry.culprit.id == event.who.id:
        text = f"{victim} is its own undoing."
    else:
        felling = _FELLINGS.get(event.cause if entry.culprit else "")
        felling = felling or _PLAIN_FELLINGS[entry.round % len(_PLAIN_FELLINGS)]
        text = f"{harm_source(stats.state, entry)} {felling.format(victim)}."
    weight = 3 * fallen.best_hp // 4 + fallen.damage_dealt // 4
    return _at(entry, "fall", _rival(fallen), weight, text + _death_note(stats, fallen))


def _death_note(stats: DuelStats, fallen: CreatureStats) -> str:
    minions = (c for c in stats.creatures if c.who.side in SIDES and not c.is_wizard)
    others = [fighter.best_hp for fighter in minions if fighter is not fallen]
    name = f"The {species(fallen.who)}"
    if others and fallen.best_hp > max(others):
        return f" {name} was the duel’s toughest minion, at {fallen.best_hp} hit points."
    if len(fallen.victims) > 1:
        return f" {name} had felled {len(fallen.victims)} foes."
    if fallen.victims and fallen.victims[0].side != NOBODY:
        return f" The {species(fallen.victims[0])} is avenged."
    if fallen.damage_dealt >= _GRAVE_WOUND:
        return f" {name} had dealt {fallen.damage_dealt} damage."
    return ""


def _wound(stats: DuelStats, entry: LoggedEvent, event: ev.Damaged) -> Moment | None:
    """A wound is only a turning point if the duel went on after it."""
    state, side = stats.state, event.who.side
    has_won = state.winner == side
    if not event.amount or (stats.turn - entry.turn < 2 and not has_won):
        return None
    source, name = harm_source(state, entry), player(state, side)
    if event.hp <= _DESPERATE_HP:
        rounds = state.round - entry.round
        sequel = f"holds out for {counted(rounds, 'more round')}" if rounds else "holds on"
        text = (
            f"{source} leaves {name} with just {counted(event.hp, 'hit point')},"
            f" but {name} {'lives to win' if has_won else sequel}."
        )
        weight = (45 if has_won else 16 + min(rounds, 6)) - event.hp
        return _at(entry, "escape", side if has_won else other_side(side), weight, text)
    if event.amount < _GRAVE_WOUND:
        return None
    text = f"{source} cuts {name} from {event.hp + event.amount} hit points to {event.hp}."
    return _at(entry, "wound", other_side(side), 2 * event.amount, text)


def _getaway(
    stats: DuelStats, entry: LoggedEvent, event: ev.Shifted | ev.Teleported
) -> Moment | None:
    state, side = stats.state, event.who.side
    before, after = (stats.attackers.get((entry.turn + gap, side)) for gap in (-1, 1))
    name, is_shift = player(state, side), isinstance(event, ev.Shifted)
    if before and not after and stats.turn > entry.turn + 1:
        way = f"slides block {event.letter}" if is_shift else "teleports away"
        text = (
            f"Under attack from {creature(state, before.who)}, {name} {way},"
            " and wins a breathing space."
        )
        return _at(entry, "getaway", side, 22 if state.winner == side else 13, text)
    is_fatal = stats.turn == entry.turn + 1 and side not in state.units
    if after and after.slew_a_wizard and is_fatal and not is_shift:
        slayer = creature(state, after.who)
        text = f"{name} gambles on a teleport, and lands where {slayer} can strike."
        return _at(entry, "gamble", other_side(side), 15, text)
    return None


def _rout(stats: DuelStats, action: list[LoggedEvent]) -> Moment | None:
    """One power that kills or disables several of the other side's minions."""
    power = action[0].event if action else None
    if not isinstance(power, ev.PowerUsed) or power.who.side not in SIDES:
        return None
    state, side = stats.state, power.who.side
    fates: dict[str, list[CreatureStats]] = {}
    for entry in action:
        victim = entry.subject
        if victim and victim.who.side == other_side(side) and not victim.is_wizard:
            if isinstance(entry.event, ev.Died):
                fates.setdefault("dead", []).append(victim)
            elif isinstance(entry.event, ev.Afflicted):
                fates.setdefault(spoken(entry.event.condition), []).append(victim)
    fate = next((fate for fate, victims in fates.items() if len(set(victims)) > 1), None)
    if fate is None:
        return None
    kinds = Counter(species(victim.who) for victim in fates[fate])
    names = listed([counted(count, kind) if count > 1 else kind for kind, count in kinds.items()])
    verb = "casts" if power.is_spell else "uses"
    text = (
        f"{as_subject(state, power.who)} {verb} {spoken(power.name)},"
        f" and leaves {player(state, other_side(side))}’s {names} {fate}."
    )
    weight = sum(victim.best_hp for victim in fates[fate]) // (1 if fate == "dead" else 2)
    about = max(fates[fate], key=lambda victim: victim.best_hp).who.id
    return Moment("rout", action[0].round, action[0].turn, side, weight, text, about)
