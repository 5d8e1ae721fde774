"""Games of 20 rounds, and how long their links are."""

from tests.game.links import players
from tests.game.links.crafting import fragment_holding, header_of
from wizardduel.game.links import game_fragment


def _with_rolled_header(seed, actions):
    """No real duel keeps full armies alive for 20 rounds, so these actions borrow a header."""
    header = header_of(players.rolled_game(seed))
    return len(actions), len(fragment_holding(header, [str(action) for action in actions]))


def _whole(game):
    return len(game.actions), len(game_fragment(game))


def armies(seed, minions, size="standard", archers=0):
    return players.play_busily(players.armies_game(seed, minions, size, archers), seed)


# Each takes a seed, and gives the number of actions and the length of the fragment.
SAMPLES = {
    "rolled duel, busy play": lambda s: _whole(players.play_busily(players.rolled_game(s), s)),
    "5 minions a side, rolled header": lambda s: _with_rolled_header(s, armies(s, 5).actions),
    "7 minions a side, rolled header": lambda s: _with_rolled_header(s, armies(s, 7).actions),
    "7 archers a side, rolled header": (
        lambda s: _with_rolled_header(s, armies(s, 7, "large", 7).actions)
    ),
    "restless notation, rolled header": (
        lambda s: _with_rolled_header(s, players.restless_actions(s))
    ),
    "7 minions a side, with the scenario": lambda s: _whole(armies(s, 7)),
}
