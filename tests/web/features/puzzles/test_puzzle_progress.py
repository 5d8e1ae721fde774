import pytest

from tests.support.puzzles import two_blows
from tests.support.stores import MemoryStore
from web.features.puzzles.coaches import AttemptCoach
from web.features.puzzles.hub import hub_panel
from web.features.puzzles.progress import MISSES, Progress
from web.features.puzzles.rating import Rating
from web.storage.held_store import HeldStore
from web.storage.puzzle_results import MISSED, SOLVED, PuzzleResult, add_imported, add_result
from wizardduel.puzzles.catalogue import catalogue

PUZZLE = two_blows()
START = Rating().points


def attempt(store, *line):
    coach = AttemptCoach(PUZZLE, store)
    for step in line:
        coach.hint() if step == "hint" else coach.game.play(step)
    return coach


def standing(store):
    progress = Progress(store)
    change = progress.rating.points - START
    return (change > 0) - (change < 0), progress.is_solved(PUZZLE)


def test_one_result_moves_a_rating_as_glicko_says():
    # With an even chance, 1/200² + q²/4 is 1/173.33², and the change is q × 173.33² ÷ 2.
    rating = Rating().after(PuzzleResult(0, 1000, SOLVED, True))
    assert (round(rating.points), round(rating.deviation)) == (1086, 173)


@pytest.mark.parametrize(
    ("first", "change"),
    [((), 1), (PUZZLE.solution[:1], 1), (PUZZLE.solution[:2], -1), (("end",), -1), (("hint",), 0)],
)
def test_only_a_try_with_no_blow_and_no_hint_may_be_begun_again(first, change):
    store = MemoryStore()
    attempt(store, *first)
    attempt(store, *PUZZLE.solution)
    assert standing(store) == (change, True)


@pytest.mark.parametrize(("place", "change"), [(0, 0), (2, -1)])
def test_a_hint_never_gains_points_nor_wins_back_a_miss(place, change):
    store = MemoryStore()
    attempt(store, *PUZZLE.solution[:place], "hint", *PUZZLE.solution[place:])
    assert standing(store) == (change, False)


def test_a_second_tab_gets_no_first_try_of_its_own():
    store = MemoryStore()
    second = attempt(store)
    attempt(store, "end")
    for action in PUZZLE.solution:
        second.game.play(action)
    assert standing(store) == (-1, True)
    assert "This was practice" in second.note()


def test_full_storage_is_reported_and_play_goes_on():
    full = MemoryStore()
    full.is_full = True
    store = HeldStore(full)
    assert "Storage is full" in attempt(store, *PUZZLE.solution).attempt.problem
    assert standing(store) == (1, True)


@pytest.mark.parametrize("text", ["{", '{"format": 2}'])
def test_an_unreadable_entry_is_reported_and_kept(text):
    store = MemoryStore({"puzzle:drawn": text})
    attempt(store, *PUZZLE.solution)
    assert store == {"puzzle:drawn": text}
    assert "1 puzzle result, damaged or from a newer release" in hub_panel(Progress(store), [])
    with pytest.raises(ValueError, match=r"damaged|newer release"):
        add_imported(MemoryStore(), "drawn", text)


def test_an_import_moves_a_damaged_entry_aside_and_leaves_a_newer_one_in_its_place():
    store = MemoryStore({"puzzle:torn": "{", "puzzle:newer": '{"format": 2}'})
    text = PuzzleResult(1, 900, SOLVED, True).text()
    assert add_imported(store, "torn", text)
    with pytest.raises(ValueError, match="newer release"):
        add_imported(store, "newer", text)
    assert sorted(store.values()) == sorted(["{", '{"format": 2}', text])
    assert store["puzzle:newer"] == '{"format": 2}'


def test_a_result_at_the_end_of_time_spoils_no_later_one():
    store = MemoryStore({"puzzle:a": PuzzleResult(2**52 - 1, 900, SOLVED, True).text()})
    attempt(store, *PUZZLE.solution)
    assert (len(Progress(store).results), Progress(store).unreadable) == (2, 0)


def test_two_devices_come_to_one_rating_and_the_earlier_first_try_stands():
    one, other = MemoryStore(), MemoryStore()
    add_result(one, "a", PuzzleResult(5, 1200, SOLVED, True))
    add_result(one, "b", PuzzleResult(2, 900, SOLVED, True))
    add_result(other, "a", PuzzleResult(1, 1200, MISSED, False))
    for source, target in ((one, other), (other, one)):
        entries = [(name.removeprefix("puzzle:"), text) for name, text in source.items()]
        assert any([add_imported(target, *entry) for entry in entries])  # noqa: C419 (all are added)
        assert not any(add_imported(target, *entry) for entry in entries)
    assert one == other
    assert Progress(one).results["a"] == PuzzleResult(1, 1200, MISSED, True)
    assert list(Progress(one).results) == ["a", "b"]


def test_the_next_is_untried_and_nearest_to_the_rating():
    store, puzzles = MemoryStore(), list(catalogue().values())
    for number in range(6):
        progress = Progress(store)
        chosen = progress.next_puzzle()
        gaps = {p: abs(p.rating - progress.rating.points) for p in puzzles}
        assert gaps[chosen] == min(gaps.values())
        assert progress.next_puzzle(opened=[chosen.name]) != chosen
        puzzles.remove(chosen)
        add_result(store, chosen.name, PuzzleResult(number, chosen.rating, SOLVED, True))
    hardest, progress = puzzles[-1], Progress(store)
    assert progress.next_puzzle(MISSES) is None
    assert hardest.themes[-1] in progress.next_puzzle(hardest.themes[-1]).themes
    add_result(store, hardest.name, PuzzleResult(9, hardest.rating, MISSED, False))
    assert Progress(store).next_puzzle(MISSES) == hardest
