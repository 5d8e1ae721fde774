"""The links that can be made of a game, and what each gives the friend who opens it."""

from __future__ import annotations

from web.browser.share_link import ShareLink
from web.storage.seats import Seats
from web.text.names import player
from wizardduel.game.board_links import BoardLink
from wizardduel.game.game import Game
from wizardduel.game.setup import NewDuel
from wizardduel.model.units import other_side

BOARD, REPLAY, TURN = "This board", "Replay", "Play by link"

_TRUST = (
    "This trusts both players: a link holds the dice, so nothing stops either of you from "
    "peeking ahead or trying a turn again."
)


def board_of(game: Game) -> BoardLink | None:
    setup = game.setup
    if not isinstance(setup, NewDuel):
        return None
    return BoardLink(setup.board, None, setup.classic, setup.house)


def board_share(link: BoardLink, *, has_own_kinds: bool = False) -> ShareLink:
    dice = "fresh dice" if link.dice is None else "the same dice"
    about = f"Opens the maze “{link.board.seed}”, with {dice}."
    if has_own_kinds:
        about += " It leaves out your own miniatures, which travel in a link to a duel."
    return ShareLink(BOARD, about, link.fragment)


def game_shares(game: Game, seat: int, seats: Seats, duel_id: str = "") -> list[ShareLink]:
    """`seat` is this device's side in a duel by link, or else 0."""
    # Most duels are never shared, and the page starts sooner without the codec.
    from wizardduel.game.links import game_fragment

    board, state = board_of(game), game.state
    has_own_kinds = isinstance(game.setup, NewDuel) and game.setup.collection is not None
    shares = [board_share(board, has_own_kinds=has_own_kinds)] if board else []
    about = "Opens the whole duel so far, to step through or to play on from any point."
    # The first is the one on show, so it must be one that carries the player's miniatures.
    place = 0 if has_own_kinds else len(shares)
    shares.insert(place, ShareLink(REPLAY, about, lambda: game_fragment(game)))
    if seat or can_go_by_link(game, seats):
        friend = other_side(seat) if seat else state.decider
        task = "They watch your moves, make theirs, and send a link back."
        if state.winner is not None:
            task = "They will see how it ended."
        elif friend != state.decider:
            task = "It is still your move, so finish it before you send this."
        you = player(state, other_side(friend))
        about = f"You play {you}, and your friend plays {player(state, friend)}. {task} {_TRUST}"
        shares.append(ShareLink(TURN, about, lambda: game_fragment(game, friend, duel_id)))
    return shares


def can_go_by_link(game: Game, seats: Seats) -> bool:
    return game.state.winner is None and not seats.has_computer
