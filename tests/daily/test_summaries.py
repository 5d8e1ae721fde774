"""The shape of a finished duel."""

from wizardduel import Game
from wizardduel.daily.summaries import Summary, summary_of
from wizardduel.model.events import Damaged

DUEL = """
dice = "2"
map = '''
1.....2
.AAAAA.
...?...
'''
[wizard.1]
spell = "magic-missile"
hp = {one}
[wizard.2]
spell = "magic-missile"
hp = {two}
[[marker]]
at = [4, 3]
holds = "trap"
"""


def played(*actions, one=9, two=9):
    game = Game.from_scenario(DUEL.format(one=one, two=two))
    for action in actions:
        game.play(action)
    return game


CAST, CAST_BACK = "cast 1,1 magic-missile 7,1", "cast 7,1 magic-missile 1,1"


def test_an_unfinished_duel_has_no_summary():
    assert summary_of(played("end")) is None


def test_a_win_and_a_loss_give_the_winners_health():
    assert summary_of(played("end", "end", CAST, two=1)) == Summary("won", 9, ("quiet", "hit"))
    assert summary_of(played("end", CAST_BACK, one=1, two=7)) == Summary("lost", 7, ("hurt",))


def test_a_round_holds_both_sides_turns():
    summary = summary_of(played(CAST, "end", CAST_BACK, "end", "resign"))
    assert (summary.outcome, summary.rounds) == ("resigned", ("traded", "quiet"))


def test_a_trap_is_not_given_away():
    game = played("move 1,1 1,3", "resign")
    assert any(isinstance(event, Damaged) for event in game.history[1].events)
    assert summary_of(game).rounds == ("quiet",)
