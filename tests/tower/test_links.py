"""A link to a climb survives a messenger, or is refused."""

import pytest

from tests.game.links.manglings import MANGLINGS
from wizardduel.game.fragments import read_fields
from wizardduel.tower.links import TowerLink


def opened(link):
    return TowerLink.from_fields(read_fields(link))


@pytest.mark.parametrize("seed", ["moss stair 7", "c++ & 100%?", "塔 🐉.", "a%20b&seal=1"])
@pytest.mark.parametrize("difficulty", [1, 12])
def test_a_link_survives_a_messenger(seed, difficulty):
    link = TowerLink(seed, difficulty)
    for name, mangle in MANGLINGS.items():
        assert opened(mangle(link.fragment())) == link, name


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        ("#tower=7", TowerLink("7")),
        ("#Tower=Moss+Stair).", TowerLink("moss stair")),
        ("#tower=moss&difficulty=3!", TowerLink("moss", 3)),
        ("#tower=moss%26difficulty=3", TowerLink("moss", 3)),
        ("#tower=?", TowerLink("?")),
    ],
)
def test_a_link_can_be_typed(typed, link):
    assert opened(typed) == link


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (TowerLink("moss").fragment()[:-1], "cut off or altered"),
        (TowerLink("moss", 2).fragment().replace("=2&", "=3&"), "remove its seal"),
        ("tower=%F0%9F", "cut off or altered"),
        ("tower=moss&difficulty=0", "difficulty must be a whole number from 1"),
        ("tower=" + "x" * 201, "seed must have from 1 to 200"),
        ("tower=moss&link-format=2", "newer release"),
    ],
)
def test_a_fault_is_named(link, cause):
    with pytest.raises(ValueError, match=cause):
        opened(link)
