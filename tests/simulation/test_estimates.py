"""The expected intervals were computed with SciPy."""

from collections import Counter

import pytest

from wizardduel.simulation.estimates import Lengths, Share


# From the Wilson method of binomtest's proportion_ci.
@pytest.mark.parametrize(
    ("count", "of", "interval"),
    [
        (81, 263, (0.25528852, 0.36620958)),
        (15, 148, (0.06238640, 0.16048724)),
        (0, 20, (0, 0.16112516)),
        (1, 29, (0.00611321, 0.17175522)),
        (29, 29, (0.88303020, 1)),
        (1200, 2400, (0.48001219, 0.51998781)),
    ],
)
def test_a_share_has_wilsons_interval(count, of, interval):
    assert Share(count, of).interval == pytest.approx(interval, abs=1e-8)


def test_never_and_always_lie_inside_their_own_intervals():
    ends = {(Share(0, of).interval[0], Share(of, of).interval[1]) for of in range(1, 300)}
    assert ends == {(0, 1)}


# The lower rank is binom.ppf(0.025, games, 0.5).
@pytest.mark.parametrize(
    ("games", "ranks"),
    [
        (5, None),
        (6, (1, 6)),
        (9, (2, 8)),
        (20, (6, 15)),
        (100, (40, 61)),
        (2400, (1152, 1249)),
        (100_000, (49_690, 50_311)),
    ],
)
def test_the_medians_interval_is_a_pair_of_order_statistics(games, ranks):
    assert Lengths(Counter(range(1, games + 1))).median_interval == ranks


@pytest.mark.parametrize(
    ("rounds", "figures"),
    [
        ([], (0, 0, 0)),
        ([9, 3, 3], (3, 9, 9)),
        ([200, 3, 9, 4], (6.5, 200, 200)),
        (range(1, 11), (5.5, 9, 10)),
        (range(1, 12), (6, 10, 11)),
    ],
)
def test_the_median_the_90th_percentile_and_the_longest(rounds, figures):
    lengths = Lengths(Counter(rounds))
    assert (lengths.median, lengths.percentile(90), lengths.longest) == figures


def test_the_90th_percentiles_interval_is_the_tabled_pair_of_order_statistics():
    assert Lengths(Counter(range(1, 101))).percentile_interval(90) == (84, 96)
    assert Lengths(Counter(range(1, 21))).percentile_interval(90) is None
