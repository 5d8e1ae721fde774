import pytest

from wizardduel.ai.players import PLAYERS, random_player
from wizardduel.game import setup
from wizardduel.model.actions import End, Resign
from wizardduel.simulation import matches, outcomes
from wizardduel.simulation.matches import Match, Run

RUN = Run(("random", "random"), "run")


def always(action):
    def player(state, rng):
        if state.question:
            return (yield from random_player(state, rng))
        return action

    return player


@pytest.fixture
def quitter_and_idler(monkeypatch):
    monkeypatch.setitem(PLAYERS, "quitter", always(Resign()))
    monkeypatch.setitem(PLAYERS, "idler", always(End()))


def test_on_each_board_each_player_has_each_side_and_goes_first_once():
    for board in range(8):
        pair = Match(RUN, 2 * board), Match(RUN, 2 * board + 1)
        assert {match.sides for match in pair} == {(1, 2), (2, 1)}
        assert {match.sides.index(match.opening().state.turn) for match in pair} == {0, 1}


def test_a_pair_shares_a_board_and_no_two_games_share_dice():
    games = [Match(RUN, number).opening() for number in range(6)]
    boards = [game.setup.board for game in games]
    assert boards[::2] == boards[1::2]
    assert len(set(boards)) == 3
    assert len({game.setup.dice for game in games}) == 6
    assert len({game.state.units[1].spells for game in games}) > 3
    assert [game.state.turn for game in games] == [1, 1, 2, 2, 1, 1]


def test_a_pair_generates_its_board_once(monkeypatch):
    seeds, generate = [], setup.generate
    monkeypatch.setattr(setup, "generate", lambda *a: seeds.append(a[0]) or generate(*a))
    for number in range(2):
        Match(Run(RUN.players, "only here"), number).opening()
    assert seeds == ["only here board 0"]


@pytest.mark.usefixtures("quitter_and_idler")
def test_the_player_is_credited_and_not_the_side():
    played = [Match(Run(("quitter", "idler")), number).play() for number in range(4)]
    assert [game.state.winner for game, _ in played] == [2, 1, 2, 1]
    assert [outcome.winner for _, outcome in played] == [1, 1, 1, 1]
    assert [outcome.first for _, outcome in played] == [0, 1, 1, 0]


@pytest.mark.usefixtures("quitter_and_idler")
def test_a_game_is_unfinished_after_200_rounds():
    _, outcome = Match(Run(("idler", "idler"), classic=True), 0).play()
    assert (outcome.winner, outcome.rounds, outcome.fog_began) == (None, 200, False)
    assert [player.turns for player in outcome.players] == [200, 200]


def test_thinking_time_goes_to_the_player_that_thought(monkeypatch):
    clock = [0]

    def slow(state, rng):
        clock[0] += 7
        return always(End())(state, rng)

    monkeypatch.setitem(PLAYERS, "slow", slow)
    monkeypatch.setattr(matches.time, "process_time_ns", lambda: clock[0])
    monkeypatch.setattr(outcomes, "MAX_ROUNDS", 2)
    _, outcome = Match(Run(("random", "slow")), 1).play()
    assert [player.thinking_ns for player in outcome.players] == [0, clock[0]]
    assert clock[0] >= 14
