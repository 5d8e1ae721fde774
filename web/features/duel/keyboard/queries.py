"""Questions typed into the Command box. They go by their key words, so any phrasing will do."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from web.browser.markup import lines_of
from web.features.duel.controller import DuelController
from web.features.duel.keyboard import board_answers, piece_answers
from web.features.duel.keyboard.phrases import SQUARE, Phrase
from web.features.duel.keyboard.places import contents
from web.text.cards import floor_card
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.listings import try_out
from wizardduel.analysis.races import race_in, winning_squares
from wizardduel.analysis.walks import sees_a_marker
from wizardduel.base.grid import holds, mask_of, square_name
from wizardduel.game.checking import shown
from wizardduel.game.notation import EXAMPLES, MAX_ACTION_LENGTH, parse_action
from wizardduel.model.actions import Attack, IllegalAction, UnitAction
from wizardduel.model.state import State
from wizardduel.model.units import Unit

T = TypeVar("T")

HELP = [
    "Ask about the table: status, my pieces, enemies, markers, floor, blocks, or text view.",
    (
        "Ask about a piece: what does my wizard see, where can the orc go, what can 4,1 do, "
        "is my wizard safe, where is the enemy wizard, or what is on 4,1."
    ),
    "Plan: way from 4,1 to the enemy wizard, way to a marker, preview attack 4,1 5,1, or hint.",
    "Race for a new marker: glimmer, or way to the glimmer.",
    f"Act: {'; '.join(EXAMPLES.values())}.",
    "A shift may also go up, down, left or right, as the board is seen.",
    "Command the minions: orders, then order 4,1 guard to change one, and confirm. Or advance.",
    "Look back at the other side’s turn: recap, or replay.",
    "Press a button: undo, next, confirm or cancel.",
]

# The first whose word is in the question answers it.
_ABOUT_A_PIECE: dict[str, Callable[[State, Unit], list[str]]] = {
    "see sees seen sight view": piece_answers.sight,
    "safe danger threat threats threatens threatened": piece_answers.danger,
    "go move moves walk run reach": piece_answers.moves,
    "do actions options attack attacks targets hit kill shoot": piece_answers.options,
    "cast spells teleport shift": piece_answers.options,
}
_BLOWS = ("attack", "attacks", "hit", "kill", "shoot", "reach", "threatens")
_ABOUT_THE_TABLE: dict[str, Callable[[State, int], list[str]]] = {
    "marker markers glimmer": board_answers.markers,
    "enemies opponents rivals foes keepers": board_answers.enemies,
    "pieces minions army": board_answers.pieces,
    "floor items treasure fog": board_answers.floor,
    "blocks block maze board map hazards": board_answers.maze,
    "status turn move round score winning behind": board_answers.status,
}


def answer(controller: DuelController, text: str) -> list[str]:
    if len(text) > MAX_ACTION_LENGTH:
        raise IllegalAction(f"A question may have at most {MAX_ACTION_LENGTH} characters.")
    question = Phrase(controller, text)
    verb, _, rest = question.text.partition(" ")
    if verb in ("", "help", "commands"):
        return HELP
    if verb in ("preview", "odds"):
        return _preview(controller, rest.removeprefix("of "))
    if lines := _about_a_way(question) or _about_a_piece(question) or _about_the_table(question):
        return lines
    raise IllegalAction(f"{shown(verb)} is not an action or a question. Try “help”.")


def _preview(controller: DuelController, notation: str) -> list[str]:
    if reason := controller.players.why_waiting():
        raise IllegalAction(reason)
    # Squares with no verb mean an attack.
    typed = parse_action(f"{Attack.tag} {notation}" if SQUARE.match(notation) else notation)
    action = controller.as_meant(typed)
    state = controller.state
    try_out(state, action)  # refuses it if it is illegal
    actor = state.unit_at(action.origin) if isinstance(action, UnitAction) else None
    return piece_answers.preview(state, actor or state.units[state.turn], action)


def _first(table: dict[str, T], phrase: Phrase) -> tuple[str, T] | None:
    """The first key word that the phrase has, and what goes with it."""
    pairs = ((word, entry) for words, entry in table.items() for word in words.split())
    return next((pair for pair in pairs if phrase.has(pair[0])), None)


def _about_a_way(question: Phrase) -> list[str]:
    if not (question.has("to") and question.has("way route path get")):
        return []
    start, goal = question.split_at("to")
    state, walker = question.state, start.subjects()[0]
    if (square := goal.square()) is not None:
        squares = 1 << square
    elif goal.has("glimmer") and (race := race_in(state)):
        squares = winning_squares(state, walker) or 1 << race.at
    elif goal.has("marker markers"):
        squares = sees_a_marker(state, walker) or state.marked
    else:
        squares = mask_of(unit.at for unit in goal.named())
    if not squares:
        raise IllegalAction(f"There is no sign of {shown(goal.text)} on the table.")
    return piece_answers.way_to(state, walker, squares)


def _about_a_piece(question: Phrase) -> list[str]:
    found, state = _first(_ABOUT_A_PIECE, question), question.state
    if found is None or question.has("whose") or question.text.startswith("is it"):
        return []
    word, brief = found
    before, after = question.split_at(word)
    doers, others = before.named(), after.named()
    is_ours = any(doer.side == question.side for doer in doers)
    if word in _BLOWS and others and not is_ours and (doers or before.has("who what anyone")):
        # "Who can hit my orc" is about the orc.
        return [line for unit in others for line in piece_answers.danger(state, unit)]
    subjects = doers or question.subjects()
    lines = [line for unit in subjects for line in brief(state, unit)]
    if brief is piece_answers.sight and doers and others:
        is_seen = any(
            holds(CreatureView(state, doer).sight, other.at) for doer in doers for other in others
        )
        return ["Yes." if is_seen else "No.", *lines]
    return lines


def _about_the_table(question: Phrase) -> list[str]:
    state, square = question.state, question.square()
    if square is not None and not holds(state.occupied, square):
        card = floor_card(state, square)
        return lines_of(card) if card else [f"{square_name(square)}: {contents(state, square)}."]
    if square is None and (found := _first(_ABOUT_THE_TABLE, question)):
        return found[1](state, question.side_meant)
    if not (question.named() or question.has("where card look")):
        return []
    brief = piece_answers.whereabouts if question.has("where") else piece_answers.card
    return [line for unit in question.subjects() for line in brief(state, unit)]
