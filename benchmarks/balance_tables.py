"""The balance figures as Markdown."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping

from benchmarks import balance_targets as targets
from benchmarks.balance_targets import NO_TARGET, Target
from wizardduel.model.units import spoken
from wizardduel.simulation.estimates import Share
from wizardduel.simulation.outcomes import LEAD_ROUND, MAX_ROUNDS
from wizardduel.simulation.reports import percent, percent_range, rounds_range
from wizardduel.simulation.totals import Totals

CLASSIC = "classic-"
MIRROR = "adept-adept"
CLASSIC_MIRROR = CLASSIC + MIRROR

Row = tuple[str, ...]

_FIGURES = ("measure", "games", "result", "95% interval")
_JUDGED = (*_FIGURES, "bar", "goal", "verdict")
_HABITS = ("player", "against", "shifts a game", "teleports a game", "ms a turn")


def tables(results: Mapping[str, Totals]) -> str:
    """A table for each subject that has games. The bars do not apply to Classic."""
    standard = {row: totals for row, totals in results.items() if not row.startswith(CLASSIC)}
    classic = {row.removeprefix(CLASSIC): t for row, t in results.items() if row not in standard}
    sections = (
        ("Strength", _JUDGED, list(_strength(standard))),
        ("Balance, adept against adept", _JUDGED, list(_balance(standard))),
        ("Spells, adept against adept", (*_JUDGED, "cast"), list(_spells(standard))),
        ("Classes picked by the archmage", _JUDGED, list(_classes(standard))),
        ("Classic", _FIGURES, [*_strength(classic), *_balance(classic, has_fog=False)]),
        ("Habits", _HABITS, list(_habits(standard))),
    )
    return "\n\n".join(_table(*section) for section in sections if section[2]) or "No games yet."


def _table(title: str, headings: Row, rows: list[Row]) -> str:
    head, *body = (f"| {' | '.join(row[: len(headings)])} |" for row in (headings, *rows))
    return "\n".join((f"## {title}", "", head, "|" + "---|" * len(headings), *body))


def _bounds(target: Target) -> Row:
    return str(target.bar or ""), str(target.goal or "")


def _share(measure: str, share: Share, target: Target = NO_TARGET) -> Row:
    interval = share.interval
    percents = (100 * interval[0], 100 * interval[1]) if interval else None
    verdict = target.verdict(100 * share.count / max(1, share.of), percents)
    return measure, f"{share.of:,}", percent(share), percent_range(share), *_bounds(target), verdict


def _strength(results: Mapping[str, Totals]) -> Iterator[Row]:
    for row, target in targets.WINS.items():
        if totals := results.get(row):
            yield _share(row.replace("-", " against "), totals.players[0].wins, target)


def _balance(results: Mapping[str, Totals], *, has_fog: bool = True) -> Iterator[Row]:
    if not (totals := results.get(MIRROR)):
        return
    yield _share("first player's wins", totals.first_player_wins, targets.FIRST_PLAYER)
    yield _share(f"wins by the leader at round {LEAD_ROUND}", totals.leader_wins, targets.LEADER)
    if has_fog:
        yield _share("duels ended by the fog", totals.ended_by_fog, targets.FOG)
        yield _share("duels that lasted until the fog", totals.reached_fog)
    lengths, games = totals.lengths, f"{totals.games:,}"
    median, interval = lengths.median, lengths.median_interval
    judged = *_bounds(targets.MEDIAN), targets.MEDIAN.verdict(median, interval)
    yield "median length", games, f"{median:g} rounds", rounds_range(interval), *judged
    long, interval = lengths.percentile(90), lengths.percentile_interval(90)
    judged = *_bounds(targets.PERCENTILE_90), targets.PERCENTILE_90.verdict(long, interval)
    yield "90th percentile", games, f"{long} rounds", rounds_range(interval), *judged
    yield "longest", games, f"{lengths.longest} rounds", "", "", "", ""
    yield _share("draws", Share(totals.draws, totals.games))
    # As a count, since one game in thousands would round to 0.0%.
    row = _share(f"unfinished at {MAX_ROUNDS} rounds", totals.unfinished, targets.UNFINISHED)
    yield *row[:2], f"{totals.unfinished.count:,}", *row[3:]


def _spells(results: Mapping[str, Totals]) -> Iterator[Row]:
    if totals := results.get(MIRROR):
        for name, spell in sorted(totals.spells.items()):
            yield *_share(spoken(name), spell.wins, Target(targets.SPELL_BAND)), percent(spell.cast)


def _classes(results: Mapping[str, Totals]) -> Iterator[Row]:
    rows = [totals for row, totals in results.items() if row.startswith("archmage")]
    picks = sum((totals.players[0].classes for totals in rows), Counter[str]())
    for name, count in picks.most_common():
        yield _share(name, Share(count, picks.total()), targets.CLASS)


def _habits(results: Mapping[str, Totals]) -> Iterator[Row]:
    for row, totals in results.items():
        names = row.split("-")
        for name, rival, player in zip(names, names[::-1], totals.players, strict=True):
            figures = player.shifts_per_game, player.teleports_per_game, player.thinking_ms_per_turn
            yield name, rival, *(f"{figure:,.1f}" for figure in figures)
            if name == rival:
                break
