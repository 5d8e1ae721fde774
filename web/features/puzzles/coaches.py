"""Running a rated puzzle, or showing its solution."""

from __future__ import annotations

from collections.abc import Sequence

from web.browser.share_link import ShareLink
from web.features.puzzles.attempt import Attempt
from web.features.puzzles.deeds import deeds_of, name_of
from web.features.puzzles.links import PuzzleLink
from web.features.puzzles.reasons import why_short
from web.storage.save_store import Store
from web.text.actions import action_phrase
from web.text.names import sentence
from wizardduel.analysis.diceless import NO_TELEPORT, Weighed
from wizardduel.base.value import derived
from wizardduel.base.wording import signed
from wizardduel.game.notation import parse_action
from wizardduel.model.actions import Action, OfferDraw, Teleport
from wizardduel.model.units import PLAYER, RIVAL
from wizardduel.puzzles.catalogue import THEMES, MinedPuzzle
from wizardduel.puzzles.hints import next_step
from wizardduel.puzzles.puzzle_game import TOLERANCE, PuzzleGame, played_out

_REFUSED = {
    Teleport: NO_TELEPORT,
    OfferDraw: "A puzzle is played to win.",
}


class Coach:
    """What the duel's screen asks of either kind. The rival never moves."""

    def __init__(self, puzzle: MinedPuzzle) -> None:
        self.puzzle = puzzle
        self.game = PuzzleGame(puzzle.scenario, puzzle.chance, self._note_final_action)
        about = "Opens this puzzle from its start, and gives nothing away."
        self.link = ShareLink("This puzzle", about, PuzzleLink(puzzle.name).fragment)

    def heading(self) -> str:
        raise NotImplementedError

    def note(self) -> str:
        """The words under the meter."""
        raise NotImplementedError

    def remark(self) -> str:
        """What replaces the duel's prompt, or nothing while the player has the move."""
        raise NotImplementedError

    def awaited(self) -> list[Action]:
        return []

    def reply(self) -> Action | None:
        return None

    def hint(self) -> Sequence[Action]:
        return ()

    def why_not(self, actions: Sequence[Action]) -> str | None:
        return None if self.game.verdict is None else "This one is over. Choose what to do next."

    def _note_final_action(self) -> None:
        """Only a player's own try is kept."""

    def _themes(self) -> str:
        themes = self.puzzle.themes
        return f"Theme{'s' * (len(themes) > 1)}: {', '.join(themes)}." if themes else ""


class AttemptCoach(Coach):
    """Judges the player's try. `practice` is the theme that they chose, if any."""

    def __init__(self, puzzle: MinedPuzzle, store: Store, practice: str = "") -> None:
        super().__init__(puzzle)
        self.attempt = Attempt(store, puzzle)
        self._practice = practice

    def _note_final_action(self) -> None:
        self.attempt.note_final_action(has_solved=bool(self.game.verdict))

    @derived
    def _solved(self) -> PuzzleGame:
        return played_out(self.puzzle.scenario, self.puzzle.chance, self.puzzle.solution)

    def heading(self) -> str:
        return {None: "Win this turn", True: "Solved!", False: "Not this time"}[self.game.verdict]

    def note(self) -> str:
        if self.game.verdict is not None:
            return f"{self._rating_news()} {self._themes()}"
        if self.attempt.has_hint:
            return f"Hint: {self._nudge()} Ask again for a move."
        events = (event for played in self.game.history for event in played.events)
        if weighed := [event for event in events if isinstance(event, Weighed)]:
            return self._after(weighed[-1])
        rival = self.game.state.names[RIVAL - 1]
        rule = f"No dice are rolled: each blow adds its odds of killing {rival}."
        if self._practice in self.puzzle.themes:
            return f"{rule} Theme: {self._practice}."
        return f"{rule} {'Find the best turn.' if self.attempt.is_first else 'This is practice.'}"

    def _after(self, weighed: Weighed) -> str:
        if weighed.chance > weighed.chance_before:
            rival = self.game.state.names[RIVAL - 1]
            return f"That blow’s odds are counted. {rival} falls if you reach the best chance."
        if round(weighed.damage, 1):
            return "That cannot kill by itself, but its damage counts with the blows to come."
        return "The board shows the likeliest outcome. The meter counts them all."

    def _nudge(self) -> str:
        if themes := [theme for theme in self.puzzle.themes if theme != self._practice]:
            return THEMES[themes[0]]
        last = deeds_of(self._solved)[-1]
        return f"The last word goes to {name_of(last.before, last.unit)}."

    def _rating_news(self) -> str:
        attempt = self.attempt
        points = round(attempt.progress.rating.points)
        if attempt.is_rated:
            despite = ", as a hint followed a blow" * (attempt.has_hint and bool(self.game.verdict))
            return f"Your rating is now {points} ({signed(attempt.rating_change)}){despite}."
        cause = "You had a hint" if attempt.is_first else "This was practice"
        return f"{cause}, so your rating stays {points}."

    def remark(self) -> str:
        if self.game.verdict is None:
            return ""
        if not self.game.verdict:
            return self._why_failed
        is_better = self.game.line.chance > self.puzzle.chance + TOLERANCE
        verdict = "even better than" if is_better else "as good as"
        rival = self.game.state.names[RIVAL - 1]
        return f"Those odds are {verdict} the best that the computer found, so {rival} falls."

    @derived
    def _why_failed(self) -> str:
        return why_short(self.game, self._solved)

    def hint(self) -> Sequence[Action]:
        """First a nudge, and then the solution, a step at a time."""
        if self.attempt.has_hint:
            return next_step(self.game, self.puzzle.solution)
        self.attempt.note_hint()
        return ()

    def why_not(self, actions: Sequence[Action]) -> str | None:
        refusals = (_REFUSED.get(type(action)) for action in actions)
        return super().why_not(actions) or next(filter(None, refusals), None)


class SolutionCoach(Coach):
    """Says what the solution's next action is, and leaves the player no move."""

    @property
    def next_action(self) -> Action | None:
        if self.game.verdict is not None:
            return None
        return parse_action(self.puzzle.solution[len(self.game.actions)])

    def heading(self) -> str:
        return "The solution"

    def note(self) -> str:
        return f"Any turn with as good a chance solves it too. {self._themes()}"

    def remark(self) -> str:
        action, state = self.next_action, self.game.state
        if action is None:
            return "That is the whole turn. Try it yourself, or go on to the next."
        actor = state.unit_at(getattr(action, "origin", -1)) or state.units[PLAYER]
        step = f"Step {len(self.game.actions) + 1} of {len(self.puzzle.solution)}."
        return f"{step} {sentence(name_of(state, actor))}: {action_phrase(state, action)}."

    def why_not(self, actions: Sequence[Action]) -> str | None:
        other = "This is the solution. Press Next step, or Try again to make your own moves."
        return super().why_not(actions) or other
