"""Placing a minion so that the enemy wizard has nowhere safe to go."""

from __future__ import annotations

from wizardduel.ai.outlook import Outlook
from wizardduel.ai.score_maps import ScoreMap
from wizardduel.analysis import reach, zones
from wizardduel.analysis.next_turn import likely_freedom
from wizardduel.base.grid import Mask, Square, union
from wizardduel.base.work import Work
from wizardduel.model.units import Unit
from wizardduel.rules.vision import view_from
from wizardduel.rules.wizardry import may_shift, may_teleport

_UNSHIFTED = 70  # the share of a trap that is left when the wizard may shift a block
_DETERRENT = 300  # a square that would cost the wizard so much counts as a quarter of a way out
_FEW_EXITS = 10
_MARKER = 1200  # the most that the wizard would pay for one
_SQUARES_IN_A_SLICE = 16


class Hunt:
    """Scores a minion's squares by how much they add to its friends' threats to the wizard."""

    def __init__(self, outlook: Outlook, unit: Unit) -> None:
        self.outlook, self.unit = outlook, unit
        state, rival = outlook.state, outlook.rival
        self.run = state.ruleset.figures.run if likely_freedom(outlook.state, rival)[0] else 0
        rivals_turn = state.scheduler.next_turn(state, rival)
        self.may_teleport = may_teleport(state, rival, rivals_turn)
        self.may_shift = may_shift(state, rival, rivals_turn)
        self.ground = outlook.dry_ground & ~(outlook.foe_squares ^ 1 << rival.at)
        unbarred = outlook.dry_ground & ~outlook.others_than(unit)
        self.exits = reach.walk(1 << rival.at, unbarred, self.run)
        self.landings = state.terrain.rims & outlook.dry_ground
        self.sightings = self.exits & union(view_from(state, m.at) for m in state.markers)
        # What the wizard would lose on each part of its run, and in all on its landings.
        self.covered, self.on_landings = [(self.exits, 0)], 0
        self._losses: dict[int, list[int]] = {}  # to each of a hunter's threats

    def add_to(self, scores: ScoreMap) -> Work[None]:
        for friend in self.outlook.friends:
            is_other_minion = friend is not self.unit and not friend.is_wizard
            if is_other_minion and likely_freedom(self.outlook.state, friend)[1]:
                cover = self._cover(friend, friend.at)
                self.covered, self.on_landings = self._with(cover, self.covered)
                yield
        for number, square in enumerate(scores, 1):
            scores[square] += self._worth(square)
            if number % _SQUARES_IN_A_SLICE == 0:
                yield

    def _cover(self, hunter: Unit, square: Square) -> list[tuple[Mask, int]]:
        """Where it could strike the wizard next turn, and for how much."""
        outlook, rival = self.outlook, self.outlook.rival
        stands = reach.walk(1 << square, self.ground, outlook.state.ruleset.figures.walk)
        strikes = outlook.strikes_by(hunter, rival, stands)
        losses = self._losses.get(hunter.id)
        if losses is None:
            losses = [outlook.loss(rival, threat.damage, threat.ruin) for *_, threat in strikes]
            self._losses[hunter.id] = losses
        return [(zone, loss) for (_, zone, _), loss in zip(strikes, losses, strict=True)]

    def _with(
        self, cover: list[tuple[Mask, int]], covered: list[tuple[Mask, int]]
    ) -> tuple[list[tuple[Mask, int]], int]:
        on_landings = self.on_landings
        for zone, loss in cover:
            covered = zones.overlaid(covered, zone, loss)
            on_landings += loss * (zone & self.landings).bit_count()
        return covered, on_landings

    def _worth(self, square: Square) -> int:
        """The harm that the wizard must take, to flee or to see a marker, and its lack of room."""
        rival, weights = self.outlook.rival, self.outlook.weights
        covered = self.covered
        if self.exits >> square & 1:
            exits = reach.walk(1 << rival.at, self.exits & ~(1 << square), self.run)
            covered = [(where & exits, loss) for where, loss in covered if where & exits]
        covered, on_landings = self._with(self._cover(self.unit, square), covered)
        # `room` is in hundredths of a square. Fewer ways out now make a trap likelier next turn.
        sure, room, to_see_a_marker = weights.life, 0, _MARKER
        for where, loss in covered:
            room += 100 * where.bit_count() * _DETERRENT**2 // (_DETERRENT + loss) ** 2
            sure = min(sure, loss)
            if loss < to_see_a_marker and where & self.sightings:
                to_see_a_marker = loss
        if self.landings and self.may_teleport:
            sure = min(sure, on_landings // self.landings.bit_count())
        if self.may_shift:
            sure = sure * _UNSHIFTED // 100
        squeeze = weights.squeeze * 100 * _FEW_EXITS // (100 * _FEW_EXITS + room)
        harm = sure * weights.trapping // 100
        guarding = to_see_a_marker * weights.guarding // 100
        return harm + squeeze - room * weights.crowding // 100 + guarding
