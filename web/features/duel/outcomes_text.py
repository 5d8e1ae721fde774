"""What an action may do to each creature, in words. Every figure comes from `analysis.odds`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from web.text.descriptions import percent, span, with_chance
from web.text.names import as_subject, sentence, title, with_article
from web.text.sentences import Narrator
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.diceless import DicelessState
from wizardduel.analysis.listings import per_position
from wizardduel.analysis.questions import asks_for_room
from wizardduel.base.grid import Square, holds, square_name
from wizardduel.base.odds import CERTAIN, Chance, as_chance
from wizardduel.base.value import Value
from wizardduel.model import events as ev
from wizardduel.model.actions import Action, Cast, Use
from wizardduel.model.state import State
from wizardduel.model.units import Unit, other_side, spoken

if TYPE_CHECKING:
    from wizardduel.analysis.odds import Outcome, Prediction

NOT_WORKED_OUT = "too many things could happen to work out the damage or the chance to kill"

_LONGEST_LABEL = 11

# These are told by a figure, or by the power's own description. Any other event that has no
# phrase of its own is told in the history's words.
_NOT_NARRATED = (
    *(ev.PowerUsed, ev.Unaffected, ev.Fizzled, ev.Healed, ev.Withered, ev.Dropped),
    *(ev.Revealed, ev.MarkerForeseen, ev.DarknessFell, ev.PatchCleared, ev.BlockPinned),
    *(ev.InitiativeTaken, ev.DuelEnded),
)


class SideEffect(Value):
    """Something besides damage. `label` is its short name, for the board."""

    label: str
    phrase: str
    chance: Chance


class Preview(Value):
    """One creature's `label` on the board, and its sentence."""

    at: Square
    label: str
    kill: Chance
    text: str


@per_position
def prediction_of(state: State, action: Action) -> Prediction | None:
    """It is worked out once for the board, the prompt and the card. None if it is too much work."""
    # Imported only now, so that the page starts sooner.
    from wizardduel.analysis.enumeration import TooManyOutcomes
    from wizardduel.analysis.odds import predict

    try:
        prediction = predict(state, action)
        if isinstance(state, DicelessState):
            return state.for_the_whole_line(action, prediction)
    except TooManyOutcomes:
        return None
    return prediction


def is_for_the_win(state: State, target: Unit) -> bool:
    """Whether the target's chance to die is that of a puzzle's whole line."""
    return isinstance(state, DicelessState) and target.id == other_side(state.turn)


def kill_phrase(state: State, target: Unit, kill: Chance) -> str:
    return f"{percent(kill)} {'to win in all' if is_for_the_win(state, target) else 'to kill'}"


def amounts(chances: dict[int, float]) -> str:
    """The range of the amounts above zero, or nothing if there is none."""
    some = [amount for amount in chances if amount]
    return span(min(some), max(some)) if some else ""


def with_chance_of_any(phrase: str, chances: dict[int, float]) -> str:
    return with_chance(phrase, as_chance(1 - chances.get(0, 0)))


def _phrase(state: State, event: ev.Event) -> tuple[str, str] | None:
    match event:
        case ev.Afflicted():
            return title(event.condition), spoken(event.condition)
        case ev.Recovered():
            kind = state.ruleset.conditions[event.condition]
            label = "Wakes" if kind.broken_by_harm else "Exposed" if kind.hides else "Cured"
            return label, f"no longer {spoken(event.condition)}"
        case ev.Moved() | ev.Jumped():
            to = event.to if isinstance(event, ev.Jumped) else event.path[-1]
            return "Moved", f"moved to {square_name(to)}"
        case ev.Left():
            return "Joins", "changes sides"
        case ev.Hastened():
            return "Again", "may move and act again"
        case ev.Transformed():
            return "Morphs", f"becomes {with_article(event.kind)}"
    return None


def _change(unit: Unit, field: str, value: Any) -> tuple[str, str]:
    if field == "pack":
        before, after = ([thing.kind for thing in pack] for pack in (unit.pack, value))
        for kind in (*before, *after):
            if gained := after.count(kind) - before.count(kind):
                verb = "gains" if gained > 0 else "loses"
                return title(verb), f"{verb} the {spoken(kind)}"
    if field == "max_hp" and value < unit.max_hp:
        return "Withers", "loses hit points for good"
    return "Changed", f"a change to its {field.replace('_', ' ')}"


def _added_up(phrases: Iterable[tuple[tuple[str, str] | None, float]]) -> list[SideEffect]:
    chances: dict[tuple[str, str], float] = {}
    for phrase, chance in phrases:
        if phrase:
            chances[phrase] = chances.get(phrase, 0) + chance
    return [SideEffect(*phrase, as_chance(chance)) for phrase, chance in chances.items()]


def side_effects(state: State, outcome: Outcome) -> list[SideEffect]:
    found = [(_phrase(state, event), chance) for event, chance in outcome.events.items()]
    for cause, chance in outcome.slain_by.items():
        found.append((("Dies", f"killed outright by {spoken(cause)}"), chance))
    return _added_up(found)


def changes(outcome: Outcome) -> list[SideEffect]:
    """What would differ about the creature, for an effect that has no phrase of its own."""
    is_told_of = outcome.may_be_hurt or outcome.events or outcome.saves
    notes = ("hit_by", "tallies") if is_told_of else ("hit_by",)
    return _added_up(
        (_change(outcome.unit, field, value), chance)
        for (field, value), chance in outcome.changes.items()
        if field not in notes
    )


def other_news(state: State, prediction: Prediction) -> list[str]:
    """A sentence for whatever else may happen, whether or not the page has heard of it."""
    events = dict(prediction.events)
    for outcome in prediction.creatures.values():
        events |= outcome.events
    narrator = Narrator(state)
    told = (
        (("", text.rstrip(".!")), chance)
        for event, chance in events.items()
        if not (isinstance(event, _NOT_NARRATED) or _phrase(state, event))
        if getattr(event, "cause", None) not in ("called", "charmed")
        if (text := narrator.tell(event))
    )
    return [with_chance(news.phrase, news.chance) for news in _added_up(told)]


def power_news(state: State, action: Cast | Use) -> list[str]:
    prediction = prediction_of(state, action)
    if prediction is None:
        return []
    news = [f"{news}." for news in other_news(state, prediction)]
    if moves_a_marker(state, action):
        finders = [e.finder for e in prediction.events if isinstance(e, ev.Revealed)]
        news += [f"{as_subject(state, who)} finds it there." for who in finders]
        news += [] if finders else ["No wizard sees it there."]
    return news + room_warning(state, action)


def moves_a_marker(state: State, action: Cast | Use) -> bool:
    prediction = prediction_of(state, action)
    return prediction is not None and ev.MarkerMoved in map(type, prediction.events)


def room_warning(state: State, action: Cast | Use) -> list[str]:
    if not asks_for_room(state, action):
        return []
    return ["You are at your limit, so a minion must go, or the newcomer will."]


def previews(state: State, user: Unit, action: Cast | Use) -> list[Preview]:
    """The creature aimed at comes first. One that is aimed at in vain has a preview too."""
    at = user.at if action.to is None else action.to
    prediction = prediction_of(state, action)
    if prediction is None:
        return [Preview(at, "?", 0, f"{sentence(NOT_WORKED_OUT)}.")]
    outcomes = sorted(prediction.creatures.values(), key=lambda outcome: outcome.unit.at != at)
    told = {o.unit.id: list(_clauses(state, prediction, o, user)) for o in outcomes}
    power, aimed_at = CreatureView(state, user).power_of(action), 0
    acts_elsewhere = prediction.changes or other_news(state, prediction)
    acts_on_user = any(label != "Exposed" for label, _ in told[user.id])
    for effect in power.effects if power.aim and not (acts_elsewhere or acts_on_user) else ():
        aimed_at |= effect.footprint(state, user, at)
    found = []
    for outcome in outcomes:
        unit, clauses = outcome.unit, told[outcome.unit.id]
        is_meant = holds(aimed_at, unit.at) and (unit.at == at or unit.side != user.side)
        if not clauses and (is_meant or ev.Unaffected in map(type, outcome.events)):
            clauses = [("No effect", "no effect")]
        if clauses:
            text = f"{as_subject(state, unit.who)}: {'; '.join(words for _, words in clauses)}."
            found.append(Preview(unit.at, clauses[0][0], as_chance(outcome.dies), text))
    return found


def _clauses(
    state: State, prediction: Prediction, outcome: Outcome, user: Unit
) -> Iterator[tuple[str, str]]:
    """Each thing that may befall the creature, as a label and as words. The chief comes first."""
    unit = outcome.unit
    if damage := amounts(outcome.damage):
        words = with_chance_of_any(f"{damage} damage", outcome.damage)
        saved = [chance for save, chance in outcome.saves.items() if save.succeeded]
        is_hurt_anyway = len(saved) == 1 and saved[0] > outcome.damage.get(0, 0) + 0.01
        if is_hurt_anyway and not any(isinstance(e, ev.Afflicted) for e in outcome.events):
            words += f", {with_chance('less with a save', as_chance(saved[0]))}"
        yield damage, words
    if healing := amounts(outcome.healing):
        points = "hit point" if healing == "1" else "hit points"
        yield f"+{healing}", with_chance_of_any(f"regains {healing} {points}", outcome.healing)
    effects = [effect for effect in side_effects(state, outcome) if effect.label != "Dies"]
    for event, chance in prediction.events.items():
        if isinstance(event, ev.DarknessFell) and unit.at in event.squares:
            effects.append(SideEffect("In the dark", "left in darkness", as_chance(chance)))
    # The user's own changes are mostly what the power costs.
    if not effects and unit.id != user.id:
        effects = changes(outcome)
    kill = as_chance(outcome.dies)
    if kill and not (damage or healing):
        yield _fitted("Dies", kill), kill_phrase(state, unit, kill)
    for effect in effects:
        yield _fitted(effect.label, effect.chance), with_chance(effect.phrase, effect.chance)
    if kill and (damage or healing):
        yield "", kill_phrase(state, unit, kill)


def _fitted(name: str, chance: Chance) -> str:
    """A long name is cut short to leave room for its chance, which matters more."""
    odds = "" if chance == CERTAIN else f" {percent(chance)}"
    room = _LONGEST_LABEL - len(odds)
    return (name if len(name) <= room else f"{name[: room - 1]}.") + odds
