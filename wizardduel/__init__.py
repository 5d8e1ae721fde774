"""Wizard Duel: two wizards, a maze of sliding blocks, and whatever the markers hold."""

# This runs before the command line can guard against Ctrl-C, so it imports nothing until asked.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from wizardduel.game.game import Game
    from wizardduel.model.actions import IllegalAction
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from wizardduel.game import game

        return getattr(game, name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]


__all__ = ["Game", "IllegalAction"]
