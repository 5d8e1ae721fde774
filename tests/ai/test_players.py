from collections import Counter

from tests.support.positions import foe, marker, position
from wizardduel.ai.players import decide, random_action, random_player
from wizardduel.base.rng import Rng
from wizardduel.model.actions import End


def rng():
    return Rng.from_seed("players", "test")


def test_the_random_player_picks_a_type_first_and_never_gives_up():
    actions, dice = position("1......... .........2").legal_actions(), rng()
    picks = [random_action(actions, dice) for _ in range(1000)]
    types = Counter(action.tag for action in picks)
    assert set(types) == {"move", "end"}
    assert 430 < types["end"] < 570
    assert len(set(picks)) == len(actions) - 2


def test_walled_in_it_acts_if_it_can_and_ends_its_turn():
    game, dice = position("1oA2", o=foe("orc")), rng()
    assert {decide(random_player, game.state, dice).tag for _ in range(30)} == {"attack", "end"}
    assert decide(random_player, position("1A2").state, dice) == End()


def test_a_player_is_shown_neither_the_dice_nor_what_a_marker_holds():
    shown = []

    def spy(state, _):
        shown.append(state)
        yield
        return End()

    games = [position("1AmB2", m=marker(holds), dice=holds) for holds in ("orc", "trap")]
    for game in games:
        decide(spy, game.state, rng())
    assert games[0].state != games[1].state
    assert shown[0] == shown[1]
