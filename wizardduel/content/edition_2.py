"""All that the second edition changes."""

from wizardduel.abilities.maze_effects import DrawMarker
from wizardduel.model.ruleset import ByLevel, Ruleset

# Only what a wizard can use alone, in one action or none. Each leaves room for a magic item.
_QUICK_PACKS = (
    ("dagger", "caltrops", "ten-foot-pole"),
    ("dagger", "iron-rations", "ten-foot-pole"),
    ("dagger", "caltrops", "iron-rations"),
)


def revised(first: Ruleset) -> Ruleset:
    figures = first.figures.but(
        announces_markers=True,
        new_markers_from_round=4,
        new_markers_below=3,
        second_find_from_gap=5,
        adventurers_bring_spells=True,
        fog_from_round=16,
        summons_make_room=True,
    )
    beckon = first.spells["beckon"].but(effects=(DrawMarker(ByLevel(12, 2)),), main_wizards=True)
    grip = first.conditions["gripped"]
    about = f"{grip.about} A charm on either ends it, as does a change in the captor’s shape."
    mage = first.kinds["mage"].but(about="Frail, but comes with spells.")
    return first.but(
        kinds={**first.kinds, mage.name: mage},
        edition=2,
        figures=figures,
        spells={**first.spells, beckon.name: beckon},
        conditions={**first.conditions, grip.name: grip.but(about=about, is_a_hold=True)},
        quick_packs=_QUICK_PACKS,
    )
