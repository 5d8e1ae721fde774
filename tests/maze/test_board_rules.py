"""Section 1 of the rules on 1,000 seeds of each size, judged from the printed maps.

The checks share no code with the generator. Only the count of steps to see a marker borrows the
engine's sight, which is checked against shapely elsewhere.
"""

import string
from collections import Counter, deque
from functools import cached_property
from itertools import combinations, pairwise, product
from statistics import mean
from typing import NamedTuple

import pytest

from wizardduel.base.grid import coordinates, square_at, squares_in
from wizardduel.maze import generate
from wizardduel.model.terrain import BoardSize

SIZES = {
    "small": BoardSize(17, 13, 8),
    "standard": BoardSize(23, 17, 12),
    "large": BoardSize(29, 21, 18),
}
SEEDS = 1000


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self):
        return self.right - self.left + 1

    @property
    def height(self):
        return self.bottom - self.top + 1

    def gap_to(self, other):
        across = max(self.left - other.right, other.left - self.right)
        down = max(self.top - other.bottom, other.top - self.bottom)
        return max(across, down) - 1

    def touches(self, a, b):
        """Whether the segment between two centres meets the box. Lengths are doubled."""
        (ax, ay), (bx, by) = a, b
        if max(ax, bx) < self.left or min(ax, bx) > self.right:
            return False
        if max(ay, by) < self.top or min(ay, by) > self.bottom:
            return False
        sides = [
            (x - 2 * ax) * (by - ay) - (y - 2 * ay) * (bx - ax)
            for x in (2 * self.left - 1, 2 * self.right + 1)
            for y in (2 * self.top - 1, 2 * self.bottom + 1)
        ]
        return min(sides) <= 0 <= max(sides)


class Board:
    def __init__(self, seed, size, path, hazards):
        self.seed, self.size, self.path, self.hazards = seed, size, path, hazards
        self.layout = generate(seed, size, path, hazards)
        self.rows = self.layout.rows()
        self.where = {}
        for y, row in enumerate(self.rows, 1):
            for x, symbol in enumerate(row, 1):
                self.where.setdefault(symbol, []).append((x, y))
        self.starts = self.where["1"] + self.where["2"]
        self.markers = self.where["?"]
        self.floor = {*self.where.pop("."), *self.starts, *self.markers}
        self.boxes = {
            symbol: Box(*min(squares), *max(squares))
            for symbol, squares in self.where.items()
            if symbol not in "12?"
        }

    def __repr__(self):
        return "\n".join([f"seed {self.seed!r}, paths {self.path} wide", *self.rows])

    def sees(self, a, b):
        return not any(box.touches(a, b) for box in self.boxes.values())

    def sides_on_edge_path(self, box):
        margins = (
            box.left - 1,
            box.top - 1,
            self.size.width - box.right,
            self.size.height - box.bottom,
        )
        return margins.count(self.path)

    def view_from(self, square):
        view = self.layout.terrain.view_from(square_at(*square))
        return {coordinates(seen) for seen in squares_in(view)} & self.floor

    @cached_property
    def walks(self):
        """For each start, the steps to every square that it can reach outside the hazards."""
        walks = []
        for start in self.starts:
            steps, queue = {start: 0}, deque([start])
            while queue:
                here = queue.popleft()
                for there in next_to(here):
                    if there in self.floor and there not in steps:
                        steps[there] = steps[here] + 1
                        queue.append(there)
            walks.append(steps)
        return walks

    def steps_to_see(self, targets):
        views = [self.view_from(target) for target in targets]
        return [[min(walk[square] for square in view) for view in views] for walk in self.walks]

    @cached_property
    def prospects(self):
        """The steps to see each marker: from the better start, then from the other."""
        steps, better = self.steps_to_see(self.markers), self.layout.better_start
        return steps[better], steps[1 - better]

    @cached_property
    def reveals(self):
        """For every step that brings markers into sight, how many it brings."""
        views = [self.view_from(marker) for marker in self.markers]
        seen = {at: {n for n, view in enumerate(views) if at in view} for at in self.floor}
        return [
            len(seen[there] - seen[here])
            for here in self.floor
            for there in next_to(here)
            if there in seen and seen[there] - seen[here]
        ]


def next_to(square):
    x, y = square
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def reach(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


@pytest.fixture(scope="module", params=SIZES)
def boards(request):
    """One in five has wide paths, and the hazard counts take turns."""
    size = SIZES[request.param]
    return [Board(f"seed {n}", size, 1 if n % 5 else 2, n % 3) for n in range(SEEDS)]


def test_the_table_is_the_size_asked_for(boards):
    for board in boards:
        assert [len(row) for row in board.rows] == [board.size.width] * board.size.height, board
        assert board.layout.terrain.path_width == board.path, board


def test_blocks_and_hazards_are_solid_rectangles(boards):
    for board in boards:
        for symbol, box in board.boxes.items():
            inside = product(range(box.left, box.right + 1), range(box.top, box.bottom + 1))
            assert sorted(board.where[symbol]) == list(inside), board


def test_blocks_are_lettered_in_reading_order(boards):
    for board in boards:
        letters = "".join(symbol for symbol in board.boxes if symbol not in "~%")
        assert letters == string.ascii_uppercase[: len(letters)], board
        assert letters == "".join(block.letter for block in board.layout.terrain.blocks), board


def test_blocks_stand_exactly_one_path_apart_with_a_path_round_the_edge(boards):
    for board in boards:
        path, size = board.path, board.size
        assert all(a.gap_to(b) >= path for a, b in combinations(board.boxes.values(), 2)), board
        # No gap is wider either, if the blocks grown by one path leave nothing uncovered.
        grown = {
            square
            for box in board.boxes.values()
            for square in product(
                range(box.left, box.right + path + 1), range(box.top, box.bottom + path + 1)
            )
        }
        table = product(range(path + 1, size.width + 1), range(path + 1, size.height + 1))
        assert grown == set(table), board


def test_blocks_vary_and_lie_both_ways(boards):
    for board in boards:
        shapes = [(box.width, box.height) for box in board.boxes.values()]
        assert max(Counter(shapes).values()) <= 4, board
        assert 4 * sum(width > height for width, height in shapes) >= len(shapes), board
        assert 4 * sum(width < height for width, height in shapes) >= len(shapes), board
        assert max(width * height for width, height in shapes) <= 25, board
        assert sum(1 in shape for shape in shapes) <= 2 * board.path, board


def test_only_the_edge_path_runs_across_the_table(boards):
    for board in boards:
        columns = ["".join(column) for column in zip(*board.rows, strict=True)]
        for lines in (board.rows, columns):
            limit = len(lines[0]) * (70 if board.path == 1 else 85) // 100
            for line in lines[board.path : -board.path]:
                assert "." * (limit + 1) not in line.translate(str.maketrans("12?", "...")), board


def test_paths_meet_only_in_t_junctions(boards):
    for board in boards:
        boxes, step = board.boxes.values(), board.path + 1
        beyond_corners = {(box.right + step, box.bottom + step) for box in boxes}
        assert not beyond_corners & {(box.left, box.top) for box in boxes}, board


def test_both_starts_can_walk_to_all_the_floor_without_crossing_a_hazard(boards):
    for board in boards:
        assert all(walk.keys() == board.floor for walk in board.walks), board


def test_starts_are_at_opposite_ends_and_see_neither_each_other_nor_a_marker(boards):
    for board in boards:
        assert [x for x, _ in board.starts] == [1, board.size.width], board
        assert not board.sees(*board.starts), board
        assert not any(board.sees(*pair) for pair in product(board.starts, board.markers)), board


def test_the_first_player_cannot_walk_into_sight_of_the_other_start(boards):
    for board in boards:
        (_, west_to_east), (east_to_west, _) = board.steps_to_see(board.starts)
        assert min(west_to_east, east_to_west) > 6, board


def test_markers_are_spread_about_evenly_on_safe_floor(boards):
    for board in boards:
        size, markers = board.size, board.markers
        assert len(markers) == len(board.layout.markers) == size.markers, board
        assert all(board.layout.terrain.safe_floor >> m & 1 for m in board.layout.markers), board
        assert min(reach(a, b) for a, b in combinations(markers, 2)) >= 3, board
        for half in (
            [x for x, _ in markers if 2 * x <= size.width + 1],
            [x for x, _ in markers if 2 * x >= size.width + 1],
            [y for _, y in markers if 2 * y <= size.height + 1],
            [y for _, y in markers if 2 * y >= size.height + 1],
        ):
            assert 3 * len(half) >= size.markers, board
        samples = product(range(1, size.width + 1, 4), range(1, size.height + 1, 4))
        assert all(any(reach(at, marker) <= 6 for marker in markers) for at in samples), board


@pytest.mark.parametrize(
    ("path", "near", "remote"), [(1, range(2, 7), range(7, 13)), (2, range(2, 4), range(4, 13))]
)
def test_the_better_start_is_near_a_marker_and_the_other_is_remote(boards, path, near, remote):
    for board in boards:
        if board.path == path:
            better, worse = board.prospects
            assert min(better) in near, board
            assert min(worse) in remote, board


def test_the_better_start_leads_by_at_most_five_steps_a_marker(boards):
    for board in boards:
        better, worse = board.prospects
        assert 0 < sum(worse) - sum(better) <= 5 * len(better), board


def test_neither_end_is_usually_the_better_one(boards):
    assert 0.44 < mean(board.layout.better_start for board in boards) < 0.56


@pytest.mark.parametrize(("path", "limit"), [(1, 0.05), (2, 0.25)])
def test_a_step_rarely_brings_two_markers_into_sight(boards, path, limit):
    sample = [board for board in boards if board.path == path][:50]
    assert mean(count > 1 for board in sample for count in board.reveals) < limit


def test_with_narrow_paths_at_most_8_percent_of_any_boards_discoveries_are_multiple(boards):
    for board in [board for board in boards if board.path == 1][:200]:
        assert 100 * sum(count > 1 for count in board.reveals) <= 8 * len(board.reveals), board


def test_hazards_are_modest_and_of_different_kinds(boards):
    for board in boards:
        hazards = [box for symbol, box in board.boxes.items() if symbol in "~%"]
        assert len(hazards) == len(board.layout.terrain.hazards) == board.hazards, board
        assert all(box.width > 1 < box.height and box.width * box.height <= 12 for box in hazards)


def test_hazards_keep_off_the_edge_path_where_there_is_room(boards):
    for board in boards:
        hazards = [box for symbol, box in board.boxes.items() if symbol in "~%"]
        inner = sum(not board.sides_on_edge_path(box) for box in hazards)
        promised = 2 if board.path == 1 else {17: 0, 23: 1, 29: 2}[board.size.width]
        assert inner >= min(promised, board.hazards), board


def test_a_lone_hazard_may_be_either_kind(boards):
    assert 0.4 < mean("~" in board.boxes for board in boards if board.hazards == 1) < 0.6


@pytest.mark.parametrize("path", [1, 2])
def test_different_seeds_give_visibly_different_mazes(boards, path):
    """Measured as the share of squares inside the edge path that are floor on only one board."""
    same_width = [board for board in boards if board.path == path]
    size = boards[0].size
    inside = (size.width - 2 * path) * (size.height - 2 * path)
    changed = sorted(len(a.floor ^ b.floor) / inside for a, b in pairwise(same_width))
    assert mean(changed) > 0.35
    # The small table has room for only some hundreds of mazes with wide paths.
    near_twins = mean(share < 0.15 for share in changed)
    assert near_twins < (0.10 if (size, path) == (SIZES["small"], 2) else 0.02)
    assert len({tuple(board.rows) for board in same_width}) == len(same_width)
