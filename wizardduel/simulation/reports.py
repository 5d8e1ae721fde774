"""A simulation's figures, for people and for programs. `docs/simulation.md` defines them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from wizardduel.simulation.estimates import Interval, Share
from wizardduel.simulation.outcomes import LEAD_ROUND, MAX_ROUNDS
from wizardduel.simulation.simulations import Simulation
from wizardduel.simulation.totals import Totals

NO_FIGURE = "-"

_HOW_GAMES_COUNT = f"""\
A draw or an unfinished game is a win for neither player. It is left out of the wins of the first
player, the leader and the spells, as are level leads and games with the same spell on both sides.
An unfinished game counts as {MAX_ROUNDS} rounds long."""


def percent(share: Share) -> str:
    return NO_FIGURE if share.value is None else f"{share.value:.1%}"


def percent_range(share: Share) -> str:
    interval = share.interval
    return f"{100 * interval[0]:.1f}–{interval[1]:.1%}" if interval else NO_FIGURE


def rounds_range(interval: Interval | None) -> str:
    return "{:g}–{:g}".format(*interval) if interval else NO_FIGURE


def _share_json(share: Share) -> dict[str, Any]:
    interval = share.interval
    return {
        "count": share.count,
        "of": share.of,
        "share": None if share.value is None else round(share.value, 4),
        "interval": [round(end, 4) for end in interval] if interval else None,
    }


def as_json(simulation: Simulation, seconds: float, peak_memory_mb: float | None) -> dict[str, Any]:
    run, totals = simulation.run, simulation.totals
    players, lengths = totals.players, totals.lengths
    return {
        "games": totals.games,
        "wins": [player.wins.count for player in players],
        "draws": totals.draws,
        "unfinished": totals.unfinished.count,
        "first_player_wins": totals.first_player_wins.count,
        "median_rounds": lengths.median,
        "decisions": totals.decisions,
        "seconds": round(seconds, 3),
        "players": run.players,
        "seed": run.seed,
        "classic": run.classic,
        "house_rules": run.house_rules,
        "games_asked": simulation.games,
        "shares": {
            "wins": [_share_json(player.wins) for player in players],
            "first_player_wins": _share_json(totals.first_player_wins),
            "leader_wins": _share_json(totals.leader_wins),
            "ended_by_fog": _share_json(totals.ended_by_fog),
            "reached_fog": _share_json(totals.reached_fog),
            "unfinished": _share_json(totals.unfinished),
        },
        "spells": {
            name: {"wins": _share_json(spell.wins), "cast": _share_json(spell.cast)}
            for name, spell in sorted(totals.spells.items())
        },
        "rounds": {
            "median_interval": lengths.median_interval,
            "percentile_90": lengths.percentile(90),
            "longest": lengths.longest,
        },
        "shifts_per_game": [round(player.shifts_per_game, 3) for player in players],
        "teleports_per_game": [round(player.teleports_per_game, 3) for player in players],
        "classes_picked": [dict(sorted(player.classes.items())) for player in players],
        "effort": {
            "games_read": simulation.games_read,
            "thinking_ms_per_turn": [round(player.thinking_ms_per_turn, 3) for player in players],
            "peak_memory_mb": peak_memory_mb,
        },
    }


def as_text(simulation: Simulation, seconds: float) -> str:
    totals = simulation.totals
    games = f"{totals.games:,}"
    if totals.games < simulation.games:
        games += f" of {simulation.games:,}, stopped early"
    read = f"{simulation.games_read:,} read from records, " if simulation.games_read else ""
    heading = f"Games: {games} ({read}{totals.decisions:,} decisions, {seconds:.1f} s)"
    if not totals.games:
        return heading
    names = [f"{seat} ({name})" for seat, name in zip("AB", simulation.run.players, strict=True)]
    parts = _shares(totals, names), _length(totals), _habits(totals, names), _spells(totals)
    return "\n\n".join((heading, *parts, _HOW_GAMES_COUNT))


def _cells(share: Share) -> tuple[str, ...]:
    return f"{share.count:,} of {share.of:,}", percent(share), percent_range(share)


def _shares(totals: Totals, names: list[str]) -> str:
    shares = {
        **{f"Wins for {name}": p.wins for name, p in zip(names, totals.players, strict=True)},
        "Draws": Share(totals.draws, totals.games),
        f"Unfinished at {MAX_ROUNDS} rounds": totals.unfinished,
        "Wins for whoever went first": totals.first_player_wins,
        f"Wins for the leader after round {LEAD_ROUND}": totals.leader_wins,
        "Lasted until the fog": totals.reached_fog,
        "Ended by the fog": totals.ended_by_fog,
    }
    rows = [(label, *_cells(share)) for label, share in shares.items()]
    return _table(("", "games", "share", "95% interval"), rows)


def _length(totals: Totals) -> str:
    lengths = totals.lengths
    interval = lengths.median_interval
    margin = f" (95% interval {rounds_range(interval)})" if interval else ""
    return (
        f"Length in rounds: median {lengths.median:g}{margin}, "
        f"90th percentile {lengths.percentile(90)}, longest {lengths.longest}"
    )


def _habits(totals: Totals, names: list[str]) -> str:
    rows = [
        (
            name,
            f"{player.shifts_per_game:.2f}",
            f"{player.teleports_per_game:.2f}",
            f"{player.thinking_ms_per_turn:,.1f} ms",
        )
        for name, player in zip(names, totals.players, strict=True)
    ]
    return _table(("Player", "shifts a game", "teleports a game", "thought a turn"), rows)


def _spells(totals: Totals) -> str:
    rows = [
        (name, *_cells(spell.wins), percent(spell.cast), percent_range(spell.cast))
        for name, spell in sorted(totals.spells.items())
    ]
    return _table(("Spell dealt", "wins", "share", "95% interval", "cast", "95% interval"), rows)


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(headings, *rows, strict=True))
    return "\n".join(
        "  ".join((label.ljust(first), *map(str.rjust, cells, widths)))
        for label, *cells in (headings, *rows)
    )
