"""The early history that a game leaves unread when it resumes from a snapshot."""

from __future__ import annotations

from collections.abc import Iterator

from wizardduel.game.game import Game, Played


def skipped_history(game: Game) -> Iterator[Played]:
    """Replay it, an action at a time. Raises `IllegalAction` if the rules have since changed."""
    if not game.history[0].events:
        twin = Game(game.setup)
        yield twin.history[0]
        for action in game.skipped:
            twin.play(action)
            yield twin.history[-1]
