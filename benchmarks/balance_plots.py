"""The balance figures as two SVG plots."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, MultipleLocator, PercentFormatter

from benchmarks.balance_targets import SPELL_BAND
from wizardduel.model.units import spoken
from wizardduel.simulation.totals import Totals

_BLUE, _ORANGE, _GREY, _PALE_GREEN = "#1f66a8", "#c8611a", "#555555", "#e2f0df"
_ROUNDS_A_BAR = 2
_LAST_ROUND_SHOWN = 60


def write_plots(folder: Path, standard: Totals, classic: Totals | None) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    matplotlib.rcdefaults()
    # Text stays text, which keeps the files small, and the salt keeps their ids the same.
    matplotlib.rc("svg", fonttype="none", hashsalt="balance")
    matplotlib.rc("axes.spines", top=False, right=False)
    matplotlib.rc("axes", titlelocation="left", titlesize=11, edgecolor=_GREY)
    figures = {"spell-wins": _spell_wins(standard), "duel-lengths": _lengths(standard, classic)}
    for name, figure in figures.items():
        # No one ink reads well on both light and dark pages, so a plot brings its own paper.
        metadata = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        figure.savefig(folder / f"{name}.svg", facecolor="white", metadata=metadata)


def _spell_wins(totals: Totals) -> Figure:
    rows = sorted(
        (100 * wins.value, [100 * end for end in wins.interval], spoken(name))
        for name, wins in ((name, spell.wins) for name, spell in totals.spells.items())
        if wins.value is not None and wins.interval
    )
    figure = Figure(figsize=(6.4, 3.8), layout="constrained")
    axes = figure.subplots()
    axes.axvspan(SPELL_BAND.low, SPELL_BAND.high, color=_PALE_GREEN, linewidth=0)
    axes.axvline(50, color=_GREY, linewidth=0.6)
    for place, (wins, interval, _) in enumerate(rows):
        colour = _BLUE if SPELL_BAND.meets(*interval) else _ORANGE
        axes.plot(interval, (place, place), color=colour)
        axes.plot(wins, place, "o", color=colour, clip_on=False)
    ends = [end for _, interval, _ in rows for end in interval]
    axes.set_xlim(max(0, min([32, *ends]) - 2), min(100, max([68, *ends]) + 2))
    axes.set_yticks(range(len(rows)), [name for *_, name in rows])
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    axes.xaxis.set_major_locator(MultipleLocator(10))
    axes.xaxis.set_major_formatter(PercentFormatter(decimals=0))
    axes.set_xlabel(f"wins, with 95% intervals; the band of {SPELL_BAND} is shaded")
    axes.set_title(f"Wins by the spell dealt, in {totals.games:,} duels between adepts")
    return figure


def _lengths(standard: Totals, classic: Totals | None) -> Figure:
    panels = [("Standard", standard, _BLUE), *([("Classic", classic, _ORANGE)] if classic else [])]
    figure = Figure(figsize=(6.4, 2.9), layout="constrained")
    grid = figure.subplots(1, len(panels), sharex=True, sharey=True, squeeze=False)
    for axes, panel in zip(grid[0], panels, strict=True):
        _histogram(axes, *panel)
    grid[0][0].set_ylabel("duels between adepts")
    return figure


def _histogram(axes: Axes, title: str, totals: Totals, colour: str) -> None:
    """The last bar holds all the longer duels, so that a few cannot squeeze the rest."""
    bars: Counter[int] = Counter()
    for rounds, games in totals.lengths.games.items():
        bars[min(rounds - 1, _LAST_ROUND_SHOWN) // _ROUNDS_A_BAR] += games
    places = range(_LAST_ROUND_SHOWN // _ROUNDS_A_BAR + 1)
    heights = [100 * bars[place] / totals.games for place in places]
    edges = [place * _ROUNDS_A_BAR + 0.5 for place in range(len(places) + 1)]
    axes.stairs(heights, edges, fill=True, color=colour)
    median = totals.lengths.median
    axes.axvline(min(median, edges[-1]), color="black", linewidth=0.9, linestyle="--")
    summary = f"median {median:g}\nlongest {totals.lengths.longest}"
    axes.text(0.92, 0.97, summary, transform=axes.transAxes, ha="right", va="top")
    ticks = range(0, _LAST_ROUND_SHOWN, 10)
    axes.set_xticks([*ticks, edges[-1] - 1], [*map(str, ticks), f">{_LAST_ROUND_SHOWN}"])
    axes.set_xlim(0, edges[-1] + 1)
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True, steps=(1, 2, 5, 10)))
    axes.yaxis.set_major_formatter(PercentFormatter(decimals=0))
    axes.set_xlabel(f"rounds, {_ROUNDS_A_BAR} to a bar")
    axes.set_title(f"{title}, {totals.games:,} duels")
