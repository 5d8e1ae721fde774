import pytest

from wizardduel.simulation.progress import Progress


@pytest.mark.parametrize(
    ("seconds", "columns", "line"),
    [
        (10, 39, "a v b [#####-----] 500/1,000, 0:50 left"),
        (1000, 38, "a v b [###---] 500/1,000, 1:23:20 left"),
        (10, 22, "500/1,000, 0:50 left  "),
    ],
)
def test_the_time_left_goes_by_the_games_played_just_now(seconds, columns, line):
    progress = Progress("a v b", 1000, done=400)
    for _ in range(100):
        progress.advance()
    assert progress.line(seconds, columns) == line


def test_there_is_no_estimate_before_the_first_game():
    assert Progress("a v b", 4, done=1).line(5, 16) == "a v b [#---] 1/4"
