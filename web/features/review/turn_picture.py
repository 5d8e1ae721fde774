"""A turn as it was played and as it might have been, on the board and in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from web.board.overlay import Overlay
from web.board.scene import Scene
from web.board.traces import slide_trails, traces
from web.board.trails import ADVICE, WALK, WOUND, Trail
from web.text.actions import action_phrase
from web.text.names import player, sentence, species
from wizardduel.ai.lines import line_from
from wizardduel.analysis.questions import view_of
from wizardduel.analysis.walks import planned_path
from wizardduel.base.value import Value
from wizardduel.game.game import Game
from wizardduel.model.actions import Action, Choose, End, IllegalAction, Move, Shift, UnitAction
from wizardduel.model.state import State
from wizardduel.model.units import Unit, spoken


class TurnPicture(Value):
    """The position as the turn began, with the better turn solid and the played one dotted."""

    scene: Scene
    overlay: Overlay
    played: str
    better: str


class _Step(Value):
    """An action, the position that it is played in, and the piece that plays it."""

    state: State
    action: Action
    unit: Unit


def turn_picture(game: Game, start: int, end: int, better: Sequence[Action]) -> TurnPicture:
    opening, history = game.state_after(start), game.history[start + 1 : end + 1]
    played = list(_as_rolled(game, opening, [step.action for step in history if step.action]))
    # A better answer follows the real dice. A better plan was made before any were rolled.
    if better and isinstance(better[-1], Choose):
        advised = list(_as_rolled(game, opening, better))[-1:]
        words = _in_words(opening, advised)
    else:
        advised, words = _changes(opening, played, list(_as_planned(opening, better)))
    events = [event for step in history for event in step.events]
    # A wound is marked where its victim ended up, and this is where all began.
    past = [trail for trail in traces(game.state_after(end), events) if trail.kind != WOUND]
    overlay = Overlay(
        traces=tuple(trail.but(is_faint=False) for trail in past),
        orders=tuple(trail for step in advised for trail in _trails(step)),
    )
    return TurnPicture(Scene.of(opening), overlay, _in_words(opening, played), words * bool(better))


def _changes(opening: State, played: list[_Step], planned: list[_Step]) -> tuple[list[_Step], str]:
    """The planned steps and their words, without those that were played anyway."""
    same, left_out = set(), []
    for piece in dict.fromkeys(step.unit.id for step in played):
        did, would = _steps_of(piece, played), _steps_of(piece, planned)
        if [step.action for step in did[: len(would)]] == [step.action for step in would]:
            same.add(piece)
            left_out += [did[len(would) :]] if len(did) > len(would) else []
    steps = [step for step in planned if step.unit.id not in same]
    if len(steps) == len(planned) or not (steps or left_out):
        return planned, _in_words(opening, planned)
    told = [_in_words(opening, steps)] if steps else []
    for own in left_out:
        told.append(f"{_name(opening, own[0])}: do not {' or '.join(map(_phrase, own))}.")
    return steps, " ".join([*told, "The rest as played."])


def _steps_of(piece: int, steps: Sequence[_Step]) -> list[_Step]:
    """Without its answers, since a planned turn has none."""
    return [step for step in steps if step.unit.id == piece and not isinstance(step.action, Choose)]


def _as_rolled(game: Game, opening: State, actions: Sequence[Action]) -> Iterator[_Step]:
    twin = Game.midway(game.setup, opening, [])
    for action in actions:
        yield from _step(twin.state, action)
        twin.play(action)


def _as_planned(opening: State, actions: Sequence[Action]) -> Iterator[_Step]:
    """As the search imagined it, with the likeliest dice."""
    line = line_from(opening)
    for action in actions:
        if not isinstance(action, End | Choose):
            yield from _step(line.state, action)
            line = line.after(action)


def _step(state: State, action: Action) -> Iterator[_Step]:
    wizard = state.units.get(state.decider)
    unit = state.unit_at(action.origin) if isinstance(action, UnitAction) else wizard
    if unit and not isinstance(action, End):
        yield _Step(state, action, unit)


def _trails(step: _Step) -> Iterator[Trail]:
    state, action, at = step.state, step.action, step.unit.at
    if isinstance(action, Move):
        try:
            yield Trail(WALK, (at, *planned_path(state, step.unit, action)))
        except IllegalAction:  # It was planned for other dice than the likeliest.
            yield Trail(WALK, (at, action.to))
    elif isinstance(action, Shift):
        if block := state.terrain.block(action.letter):
            yield from slide_trails(state.terrain, block.squares, action.direction)
    elif isinstance(action, Choose) and state.question:
        question = view_of(state, state.question)
        subject = question.options.get(action.option) or question.subject
        if (square := subject.at if subject else question.at) is not None:
            yield Trail(ADVICE, (square, square))
    else:
        target = getattr(action, "to", None)
        yield Trail(ADVICE, (at, at if target is None else target))


def _in_words(opening: State, steps: Sequence[_Step]) -> str:
    """Such as "Ada: move to 4,1, then teleport. Orc: attack Bo."."""
    told = []
    for _, group in groupby(steps, lambda step: step.unit.id):
        own = list(group)
        phrases = ", then ".join(map(_phrase, own))
        told.append(f"{_name(opening, own[0])}: {phrases}.")
    return " ".join(told) or "End the turn without doing anything."


def _name(opening: State, step: _Step) -> str:
    unit = step.unit
    if unit.is_wizard:
        return player(opening, unit.side)
    # What a planned turn finds in a marker is made up.
    return sentence(species(unit.who)) if unit.id in opening.units else "The newcomer"


def _phrase(step: _Step) -> str:
    state, action = step.state, step.action
    if not (isinstance(action, Choose) and state.question):
        return action_phrase(state, action)
    question = view_of(state, state.question)
    if leaver := question.options.get(action.option):
        return f"send away the {species(leaver.who)}"
    find = question.finds.get(action.option)
    return f"choose “{spoken(find.name if find else action.option)}”"
