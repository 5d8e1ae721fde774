from collections import Counter
from itertools import permutations

import pytest

from wizardduel.base.rng import MAX_SEED_LENGTH, Rng, normal_seed


def first_numbers(rng):
    return [rng.next32() for _ in range(4)]


@pytest.mark.parametrize(
    ("typed", "normal"),
    [
        ("  Moss Tower\n", "moss tower"),
        ("CAFE\N{COMBINING ACUTE ACCENT}", "café"),
        ("Straße", "strasse"),
        ("\N{FULLWIDTH DIGIT SEVEN}", "7"),
        ("half \ud83d a pair", "half ? a pair"),
    ],
    ids=["spaces", "accent", "case", "width", "surrogate"],
)
def test_a_seed_has_one_spelling(typed, normal):
    assert normal_seed(typed) == normal_seed(normal) == normal


@pytest.mark.parametrize("length", [MAX_SEED_LENGTH + 1, 10**6])
def test_an_overlong_seed_is_refused(length):
    assert normal_seed("x" * MAX_SEED_LENGTH) == "x" * MAX_SEED_LENGTH
    with pytest.raises(ValueError, match="at most 1,000 characters"):
        normal_seed("x" * length)


def test_a_stream_depends_on_its_seed_and_its_purpose():
    numbers = first_numbers(Rng.from_seed("7", "board"))
    assert numbers == first_numbers(Rng.from_seed("7", "board"))
    assert numbers != first_numbers(Rng.from_seed("8", "board"))
    assert numbers != first_numbers(Rng.from_seed("7", "dice"))


def test_a_copy_goes_on_from_the_same_place_by_itself():
    rng = Rng.from_seed("7", "test")
    rng.next32()
    twin = rng.copy()
    assert first_numbers(rng) == first_numbers(twin)


def test_every_face_of_a_die_comes_up_about_equally():
    rng = Rng.from_seed("7", "test")
    counts = Counter(rng.die(20) for _ in range(20_000))
    assert sorted(counts) == list(range(1, 21))
    assert all(880 < count < 1120 for count in counts.values())


def test_a_large_bound_does_not_favour_low_numbers():
    # A plain remainder would put half of the draws in the lowest third.
    rng = Rng.from_seed("7", "test")
    assert 900 < sum(rng.below(3 << 30) < 1 << 30 for _ in range(3000)) < 1100


def test_any_option_can_be_picked():
    rng = Rng.from_seed("7", "test")
    assert {rng.pick("abc") for _ in range(50)} == set("abc")


def test_shuffling_gives_every_order_about_equally_and_leaves_its_input_alone():
    rng, options = Rng.from_seed("7", "test"), [1, 2, 3]
    counts = Counter(tuple(rng.shuffled(options)) for _ in range(12_000))
    assert set(counts) == set(permutations(options))
    assert all(1850 < count < 2150 for count in counts.values())
    assert options == [1, 2, 3]
