from web.features.sharing.links import BOARD, REPLAY, TURN, game_shares
from web.storage.seats import TWO_PEOPLE
from wizardduel import Game
from wizardduel.game.fragments import read_fields
from wizardduel.game.links import read_game_link


def test_the_board_is_offered_first():
    shares = game_shares(Game.new("oak", "1"), 0, TWO_PEOPLE)
    assert [share.name for share in shares] == [BOARD, REPLAY, TURN]
    assert "miniatures" not in shares[0].about


def test_with_a_collection_the_first_link_carries_it_and_the_boards_says_that_it_does_not():
    game = Game.new("oak", "1", collection="drawer,name\ntin,Sock Puppet\n")
    first, board, _ = game_shares(game, 0, TWO_PEOPLE)
    assert "Sock Puppet" in read_game_link(read_fields(first.fragment())).game.state.ruleset.kinds
    assert board.name == BOARD
    assert "leaves out your own miniatures" in board.about
