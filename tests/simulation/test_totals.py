import pytest

from wizardduel.simulation import reports
from wizardduel.simulation.matches import Run
from wizardduel.simulation.outcomes import Conduct, Outcome
from wizardduel.simulation.simulations import Simulation


def outcome(winner, first, leader, rounds, spells=("web", "sleep")):
    players = (
        Conduct(spells[0], True, 10, 3, 1, ("mage",), 50_000_000),
        Conduct(spells[1], False, 8, 0, 2, (), 0),
    )
    return Outcome(winner, first, leader, rounds, 10, rounds >= 20, rounds == 25, players)


@pytest.fixture
def simulation():
    simulation = Simulation(Run(("adept", "hider")), 8)
    for game in (
        outcome(0, 0, 0, 9),
        outcome(0, 1, 1, 25),
        outcome(0, 0, None, 4, ("sleep", "web")),
        outcome(1, 1, 1, 21, ("web", "web")),
        outcome("draw", 0, 0, 12),
        outcome(None, 1, 0, 200),
    ):
        simulation.totals.add(game)
    return simulation


def counts(shares):
    return {name: (share["count"], share["of"]) for name, share in shares.items()}


def test_each_share_is_out_of_the_games_that_bear_on_it(simulation):
    report = reports.as_json(simulation, 1, None)
    wins = report["shares"].pop("wins")
    assert counts(dict(enumerate(wins))) == {0: (3, 6), 1: (1, 6)}
    assert wins[0]["interval"] == [0.1876, 0.8124]
    assert counts(report["shares"]) == {
        "first_player_wins": (3, 4),
        "leader_wins": (2, 3),
        "ended_by_fog": (1, 6),
        "reached_fog": (3, 6),
        "unfinished": (1, 6),
    }
    assert counts(report["spells"]["web"]) == {"wins": (2, 3), "cast": (5, 7)}
    assert counts(report["spells"]["sleep"]) == {"wins": (1, 3), "cast": (1, 5)}


def test_the_counts_and_the_means(simulation):
    report = reports.as_json(simulation, 1, None)
    expected = {
        "games": 6,
        "games_asked": 8,
        "wins": [3, 1],
        "draws": 1,
        "unfinished": 1,
        "first_player_wins": 3,
        "median_rounds": 16.5,
        "decisions": 60,
        "rounds": {"median_interval": (4, 200), "percentile_90": 200, "longest": 200},
        "shifts_per_game": [3, 0],
        "teleports_per_game": [1, 2],
        "effort": {"games_read": 0, "thinking_ms_per_turn": [5, 0], "peak_memory_mb": None},
    }
    assert {key: report[key] for key in expected} == expected


def test_the_text_gives_the_same_figures(simulation):
    lines = {" ".join(line.split()) for line in reports.as_text(simulation, 1).splitlines()}
    assert lines >= {
        "Games: 6 of 8, stopped early (60 decisions, 1.0 s)",
        "Wins for A (adept) 3 of 6 50.0% 18.8–81.2%",
        "Length in rounds: median 16.5 (95% interval 4–200), 90th percentile 200, longest 200",
        "A (adept) 3.00 1.00 5.0 ms",
        "web 2 of 3 66.7% 20.8–93.9% 71.4% 35.9–91.8%",
    }


def test_a_run_stopped_before_its_first_game_has_a_report():
    nothing = Simulation(Run(("random", "random")), 2)
    assert reports.as_text(nothing, 0).startswith("Games: 0 of 2, stopped early")
    share = reports.as_json(nothing, 0, None)["shares"]["leader_wins"]
    assert share == {"count": 0, "of": 0, "share": None, "interval": None}
