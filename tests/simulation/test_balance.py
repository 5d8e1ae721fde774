import pytest

from benchmarks import balance
from benchmarks.balance_targets import FIRST_PLAYER, FOG, MEDIAN, UNFINISHED, WINS
from wizardduel.ai.players import PLAYERS, random_player
from wizardduel.simulation.matches import Run


@pytest.mark.parametrize(
    ("target", "value", "interval", "verdict"),
    [
        (FOG, 4, (3, 6), "goal met"),
        (FIRST_PLAYER, 52, (50, 54), "bar met"),
        (FIRST_PLAYER, 54, (52, 56), "bar within the interval"),
        (FIRST_PLAYER, 56, (53.1, 58), "**missed**"),
        (FIRST_PLAYER, 44, (42, 46.9), "**missed**"),
        (WINS["apprentice-random"], 100, (99, 100), "goal met"),
        (FOG, 20, (16, 24), "**missed**"),
        (UNFINISHED, 0, (0, 0.2), "bar met"),
        (UNFINISHED, 0.04, (0.01, 0.2), "**missed**"),
        (MEDIAN, 30, None, "too few games"),
    ],
)
def test_a_bar_is_missed_when_the_interval_is_wholly_outside(target, value, interval, verdict):
    assert target.verdict(value, interval) == verdict


def test_a_row_names_its_run_and_scales_by_whole_boards(tmp_path):
    simulation = balance.simulation_of("classic-adept-apprentice", tmp_path, scale=0.08)
    assert (simulation.run, simulation.games) == (Run(("adept", "apprentice"), "held out", True), 6)


def test_the_tables_and_plots_come_again_from_the_records(tmp_path, monkeypatch, capsys):
    for name in ("adept", "hider"):
        monkeypatch.setitem(PLAYERS, name, random_player)

    def report(plots, *options):
        assert balance.main([str(tmp_path), "--plots", str(tmp_path / plots), *options]) == 0
        files = {file.name: file.read_text("utf-8") for file in (tmp_path / plots).iterdir()}
        return capsys.readouterr().out, files

    rows = "adept-adept,adept-hider,classic-adept-adept"
    text, plots = report("played", "--only", rows, "--scale", "0.001", "--jobs", "1")
    assert "| adept against hider | 2 |" in text
    assert text.count("| median length | 2 |") == 2
    assert "Classic, 2 duels" in plots["duel-lengths.svg"]
    assert "42–58%" in plots["spell-wins.svg"]
    assert report("read", "--no-play") == (text, plots)


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--only", "merlin"], "merlin"), (["--scale", "0"], "--scale"), (["--no-play"], "no folder")],
)
def test_a_bad_option_is_named(tmp_path, capsys, options, cause):
    assert balance.main([str(tmp_path / "none"), *options]) == 2
    assert cause in capsys.readouterr().err
