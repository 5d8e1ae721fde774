import pytest

from tests.support.positions import RULES
from web.board.geometry import FRAME
from web.board.placing import HEALTH_HEIGHT, HEALTH_TOP, placed
from web.board.scene import Scene
from web.text.figures import FOOT, HEIGHTS, figure_of
from web.text.tokens import token
from wizardduel.collection.collections import Collection
from wizardduel.content import EDITIONS, looks
from wizardduel.game.game import Game

KINDS = RULES.kinds


def home_made(row):
    table = f"drawer,name,hit dice,icon,powers\nbox,{row}\n"
    ruleset = Collection.read(table, RULES).applied_to(RULES)
    return ruleset.kinds[ruleset.drawers[0].kinds[0]]


def column(*kinds, top=3, down=1):
    """These kinds, one below another, and how each is placed."""
    rows = "\n".join(["1.2", *["..."] * 6])
    units = (
        f'[[unit]]\nkind = "{kind}"\nside = 1\nat = [2, {y}]\n' for y, kind in enumerate(kinds, top)
    )
    scene = Scene.of(Game.from_scenario(f'map = """\n{rows}\n"""\n{"".join(units)}').state)
    found = [each for each in placed(scene, down) if not each.piece.figure.is_wizard]
    return sorted(found, key=lambda each: each.piece.at)


def test_every_built_in_kind_has_a_look_of_its_own():
    assert set(EDITIONS[1].kinds) <= set(looks.LOOKS) <= set(KINDS)
    assert len({figure_of(kind) for kind in KINDS.values()}) == len(KINDS)


def test_a_dragon_overhangs_its_square_and_a_rat_does_not():
    (dragon,), (rat,) = column("red-dragon"), column("giant-rat")
    assert dragon.height > 1.3
    assert FOOT - rat.height > -0.5


@pytest.mark.parametrize(
    ("row", "bulk", "paint"),
    [
        ("Dust Bunny,0.5,rat,", looks.TINY, "stone"),
        ("Moor Ox,6,boar,", looks.LARGE, "chestnut"),
        ("Smoulder,12,boar,fire-breath", looks.HUGE, "scarlet"),
        ("Grandad,3,,undead", looks.MEDIUM, "spectre"),
        ("troll,,,flies", looks.LARGE, "moss"),
        ("troll,1,,", looks.TINY, "moss"),
    ],
)
def test_a_home_made_kind_is_sized_and_painted_from_its_figures(row, bulk, paint):
    assert looks.look_of(home_made(row)) == looks.Look(bulk, paint)


def test_kinds_with_nothing_to_go_by_are_still_painted_differently():
    assert len({looks.look_of(home_made(f"thing {n},,,")).paint for n in range(12)}) > 6


@pytest.mark.parametrize("down", [1, -1])
def test_health_moves_over_a_head_to_leave_a_giant_in_front_uncovered(down):
    wolf, dragon = column(*["wolf", "red-dragon"][::down], down=down)[::down]
    assert HEALTH_TOP + wolf.health_down + HEALTH_HEIGHT == pytest.approx(
        FOOT - wolf.height, abs=0.03
    )
    assert (dragon.height, dragon.health_down) == (HEIGHTS[looks.LARGE], 0)


def test_health_steps_aside_in_the_middle_of_a_queue_and_at_the_edge():
    _, middle, _ = column("wolf", "orc", "troll")
    edge, _ = column("hydra", "troll", top=1)
    for each in (middle, edge):
        assert each.health_right > 0 == each.health_down
    assert FOOT - edge.height > -0.5 - FRAME


def test_a_token_is_painted_as_its_piece_is():
    figure, markup = figure_of(KINDS["troll"]), token(KINDS["troll"], 2)
    assert all(part in markup for part in (figure.icon, *figure.colours, 'data-side="2"'))
