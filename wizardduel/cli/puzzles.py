"""List the puzzles, or prove them."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator

from wizardduel.base.wording import counted
from wizardduel.cli.statuses import FAILED
from wizardduel.puzzles.catalogue import MinedPuzzle, catalogue
from wizardduel.puzzles.proofs import OBVIOUS_PLAYER, Proof, prove
from wizardduel.simulation.progress import Progress
from wizardduel.simulation.workers import spread, usable_cores


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print each with its scenario and solution, as JSON")
    add("--prove", action="store_true", help="work out every solution and obvious turn exactly")


def run(arguments: argparse.Namespace) -> int:
    puzzles = list(catalogue().values())
    if arguments.prove:
        return _prove_all(puzzles)
    if arguments.json:
        print(json.dumps({"puzzles": [vars(puzzle) for puzzle in puzzles]}))
        return 0
    print(f"{counted(len(puzzles), 'puzzle')}. The ratings are estimated by computer.")
    for puzzle in puzzles:
        print(f"{puzzle.name}  {puzzle.rating:>4}  {', '.join(puzzle.themes)}")
    return 0


def _prove_all(puzzles: list[MinedPuzzle]) -> int:
    proofs: dict[str, Proof] = {}

    def receive(named: tuple[str, Proof]) -> None:
        proofs.update([named])
        progress.advance()

    with Progress("proofs", len(puzzles)) as progress:
        spread(_proved, puzzles, usable_cores(), receive)
    faulty = {name: proof.faults for name, proof in sorted(proofs.items()) if proof.faults}
    for name, faults in faulty.items():
        print(f"{name}: {'; '.join(faults)}")
    print(
        f"Proved {len(proofs) - len(faulty)} of {len(proofs)}. "
        f"Each solution wins at least {min(p.chance for p in proofs.values()):.1%}, and the "
        f"{OBVIOUS_PLAYER} at most {max(p.obvious_chance for p in proofs.values()):.1%}."
    )
    return FAILED if faulty else 0


def _proved(puzzle: MinedPuzzle) -> Iterator[tuple[str, Proof]]:
    yield puzzle.name, prove(puzzle)
