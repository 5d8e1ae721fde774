"""Teaching a first duel: the goal and each move, once, when the position makes it useful."""

from __future__ import annotations

from collections.abc import Callable, Collection

from web.features.duel.players import Players
from web.features.duel.selection import Selection
from web.features.duel.tools import RUN, SHIFT, TELEPORT, WALK
from web.storage.preferences import Preferences
from web.storage.save_store import SaveStore
from web.text.names import species, title
from web.text.races import arrival
from wizardduel.analysis.approaches import rival_squares, targets_at_hand, unused_minions
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.races import race_in, winning_squares
from wizardduel.analysis.walks import reachable, sees_a_marker, walk_left
from wizardduel.base.grid import mask_of
from wizardduel.game.game import Game
from wizardduel.game.setup import NewDuel
from wizardduel.model.actions import Cast
from wizardduel.model.state import State
from wizardduel.model.units import Unit


class Tips:
    """A game's tips: those named, or all. One is given once something is played while it shows."""

    def __init__(self, preferences: Preferences, game: Game, names: Collection[str] = ()) -> None:
        self._preferences, self._game, self._names = preferences, game, names or TIPS
        self._given = preferences.tips_given
        self._showing: str | None = None
        self._shown_in = game.state

    def for_piece(self, players: Players, selection: Selection, unit: Unit) -> str:
        """What to teach now, if anything. The piece is selected, and the player's to use."""
        if self._showing and self._shown_in is not self._game.state:
            self._given.add(self._showing)
            self._preferences.keep_tip_given(self._showing)
        moment = _Moment(players, selection, unit)
        due = ((name, TIPS[name](moment)) for name in self._names if name not in self._given)
        self._showing, text = next((pair for pair in due if pair[1]), (None, ""))
        self._shown_in = self._game.state
        return text


def tips_for(
    game: Game, preferences: Preferences, saves: SaveStore, *, is_owned: bool = False
) -> Tips | None:
    """For a new board or the Tower. Whoever has finished a lesson or a duel gets few tips."""
    if not (is_owned or isinstance(game.setup, NewDuel)):
        return None
    is_practised = preferences.lessons_done or any(
        entry.save and entry.save.is_over and entry.save.seats.people for entry in saves.entries()
    )
    return Tips(preferences, game, _FOR_EVERYONE if is_practised else ())


def finish_tips(preferences: Preferences) -> None:
    """For a duel that has ended and is no saved duel, so that `tips_for` would not find it."""
    for name in sorted(TIPS.keys() - {*_FOR_EVERYONE, *preferences.tips_given}):
        preferences.keep_tip_given(name)


class _Moment:
    """A position and its selected piece, and the questions that the tips ask of them."""

    def __init__(self, players: Players, selection: Selection, unit: Unit) -> None:
        self.state: State = selection.state
        self.selection, self.unit, self._players = selection, unit, players

    def can_use(self, tool: str) -> bool:
        return self.unit.is_wizard and not self._players.why_no_tool(tool)

    def finds_a_marker(self, tool: str) -> bool:
        """Whether a walk, or a run, could bring a marker into sight."""
        state, unit = self.state, self.unit
        steps = CreatureView(state, unit).steps_left if tool == RUN else walk_left(state, unit)
        return bool(reachable(state, unit, steps) & sees_a_marker(state, unit))

    @property
    def sees_the_enemy(self) -> bool:
        return bool(
            CreatureView(self.state, self.unit).sight & rival_squares(self.state, self.unit)
        )


def _goal(moment: _Moment) -> str:
    if moment.state.round > 1 or not moment.unit.is_wizard:
        return ""
    goal = "Kill the other wizard to win. Most ? markers hide a monster for you."
    if moment.finds_a_marker(WALK):
        return f"{goal} Tap an eye to go and see one."
    return f"{goal} Tap a lit square to walk toward one."


def _marker(moment: _Moment) -> str:
    if not moment.finds_a_marker(WALK):
        return ""
    return (
        "Your wizard opens a marker just by seeing it. Tap an eye to walk to where one is in sight."
    )


def _glimmer(moment: _Moment) -> str:
    state, unit = moment.state, moment.unit
    if not ((race := race_in(state)) and unit.is_wizard):
        return ""
    tip = f"A marker comes on the glimmer {arrival(state, race)}, for the nearer wizard in sight."
    is_in_reach = moment.selection.shown_reach() & winning_squares(state, unit)
    return f"{tip} Tap a star to race." if is_in_reach else tip


def _attack(moment: _Moment) -> str:
    state, unit = moment.state, moment.unit
    targets = targets_at_hand(state, unit) | mask_of(moment.selection.distant_targets())
    if not targets & rival_squares(state, unit):
        return ""
    return "An enemy is within reach. Tap the ringed one to see the odds, and again to attack."


def _minion(moment: _Moment) -> str:
    minion = next((unit for unit in moment.selection.useful_pieces() if not unit.is_wizard), None)
    if minion is None:
        return ""
    is_selected = not moment.unit.is_wizard
    name = species((moment.unit if is_selected else minion).who)
    how = "Tap a lit square to move it." if is_selected else "Tap it to use it."
    return f"The {name} is yours. Each turn, every minion can walk and attack. {how}"


def _orders(moment: _Moment) -> str:
    if len(unused_minions(moment.state)) < 2:
        return ""
    return "Tap Orders to plan for all your minions at once. Nobody moves until you tap Go."


def _spell(moment: _Moment) -> str:
    markers = {marker.at for marker in moment.state.markers}
    casts = (action for action in moment.selection.actions() if isinstance(action, Cast))
    cast = next(
        (c for c in casts if c.to is None or c.to in markers or moment.sees_the_enemy), None
    )
    if cast is None or not moment.unit.is_wizard:
        return ""
    name = title(cast.name)
    once = " It works only once." * (moment.unit.spells.count(cast.name) == 1)
    return f"You could cast {name} now.{once} Tap its button to see what it would do."


def _run(moment: _Moment) -> str:
    if not moment.can_use(RUN) or moment.finds_a_marker(WALK) or not moment.finds_a_marker(RUN):
        return ""
    if moment.selection.tool == RUN:
        return "A run goes further, but gives up your action. Tap an eye to run to it."
    return (
        "No marker is within a walk, but a run would reach one. Tap Run: it gives up your action."
    )


def _end_turn(moment: _Moment) -> str:
    if any(
        walk_left(moment.state, unit) and not unit.steps
        for unit in moment.selection.useful_pieces()
    ):
        return ""
    return "You need not use every step or action. Tap End turn when you are done."


def _shift(moment: _Moment) -> str:
    if not moment.can_use(SHIFT) or moment.finds_a_marker(WALK):
        return ""
    return "You can slide a block, to open a view or to shut an enemy out. Tap Shift to try."


def _teleport(moment: _Moment) -> str:
    if not moment.can_use(TELEPORT):
        return ""
    if moment.sees_the_enemy:
        return (
            "In a tight spot, your wizard can jump to a random square. Tap Teleport to see where."
        )
    if moment.state.markers and not moment.finds_a_marker(RUN) and not moment.unit.steps:
        return "No marker is near, but you can jump to a random square. Tap Teleport to see where."
    return ""


# The most pressing first. Each gives "" until it is useful.
TIPS: dict[str, Callable[[_Moment], str]] = {
    "goal": _goal,
    "attack": _attack,
    "glimmer": _glimmer,
    "minion": _minion,
    "orders": _orders,
    "marker": _marker,
    "run": _run,
    "end-turn": _end_turn,
    "spell": _spell,
    "shift": _shift,
    "teleport": _teleport,
}
# A duel can end, and most lessons do, before a glimmer has shown.
_FOR_EVERYONE = ("glimmer",)
