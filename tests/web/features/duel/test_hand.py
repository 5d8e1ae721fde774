"""Which buttons come forward, and which wait on the card."""

import pytest

from tests.support.positions import foe, friend, lying, marker
from tests.web.features.duel.tapping import controller_for, tap
from web.browser.markup import lines_of
from web.features.duel.card_buttons import offer
from web.features.duel.hand import hand_panels
from web.features.duel.panels import card_panel, prompt_panel

FAR = "1........... ...........2"
BESIDE = "1k.......... ...........2"
ASLEEP = {"conditions": ["asleep"]}


def labels(controller):
    offered = offer(controller.selection)
    return [b.label for b in offered.in_hand], [b.label for b in offered.on_card]


def test_the_spell_comes_first_even_while_it_has_no_target():
    gear = {"spell": "magic-missile", "gear": ["flask-of-oil", "caltrops"]}
    assert labels(controller_for("1.A.2", one=gear)) == (
        ["Magic missile"],
        ["Flask of oil", "Caltrops", "Give or drop"],
    )


@pytest.mark.parametrize(
    ("label", "item", "idle", "timely"),
    [
        ("Healing potion", "healing-potion", friend("orc"), friend("orc", hp=1)),
        ("Waterskin", "waterskin", friend("orc"), friend("orc", **ASLEEP)),
        ("Caltrops", "caltrops", friend("orc"), foe("orc")),
        ("Iron rations", "iron-rations", foe("skeleton"), foe("wolf")),
        ("Blunt end", "staff", foe("orc"), friend("orc", **ASLEEP)),
        ("Give or drop", "battle-axe", friend("wolf"), friend("kobold")),
    ],
)
def test_gear_comes_forward_only_when_it_would_do_something(label, item, idle, timely):
    in_hand, on_card = labels(controller_for(BESIDE, k=idle, one={"gear": [item]}))
    assert (label in in_hand, label in on_card) == (False, True)
    in_hand, on_card = labels(controller_for(BESIDE, k=timely, one={"gear": [item]}))
    assert (label in in_hand, label in on_card) == (True, False)


def test_spells_with_no_target_never_crowd_out_one_that_can_be_cast():
    spells = ["charm", "sleep", "magic-missile", "stoneskin"]
    in_hand, on_card = labels(controller_for("1.A.........2", one={"level": 7, "spells": spells}))
    assert (in_hand[0], in_hand[-1], on_card[0]) == ("Charm", "Stoneskin", "Magic missile")


def test_what_the_spell_does_is_on_its_button_and_comes_before_idle_gear():
    controller = controller_for(FAR, one={"spell": "vanish", "gear": ["caltrops"]})
    does = "Turns you or a friend in sight invisible"
    assert does in " ".join(lines_of(hand_panels(controller)[0]))
    card = card_panel(controller)
    assert card.index("Turns you") < card.index("<button") < card.index("Pack")


def test_a_wizard_is_not_asked_to_give_away_its_own_weapon():
    controller = controller_for(BESIDE, k=friend("kobold"), one={"gear": ["staff"]})
    assert "Give or drop" in labels(controller)[1]


def test_what_lies_at_hand_can_be_taken_at_once():
    assert labels(controller_for(BESIDE, k=lying("rune-sword")))[0] == ["Take rune sword"]


def test_a_tool_picked_from_the_card_shows_in_the_hand():
    controller = controller_for(FAR, one={"gear": ["flask-of-oil"]})
    controller.press("tool use flask-of-oil")
    assert labels(controller)[0] == ["Flask of oil"]


def test_slides_come_forward_once_a_block_is_picked():
    controller = controller_for("1.... .A.B. ....2")
    controller.press("tool shift")
    assert labels(controller)[0] == []
    tap(controller, 2, 2)
    assert len(labels(controller)[0]) == 4


def test_an_empty_hand_gives_a_glance_at_the_piece():
    controller = controller_for(FAR)
    tap(controller, 12, 2)
    assert lines_of(hand_panels(controller)[0]) == ["Wizard 2 12/12 AC 10 · hits for 1d2"]


def test_the_card_is_the_newcomers_while_its_spells_are_picked():
    controller = controller_for("1.. AA. AAm BBB 2..", m=marker("elf"), edition=1)
    controller.enter("move 1,1 3,1")
    controller.enter("choose mage")
    assert "Elf mage" in card_panel(controller)
    assert "play choose sleep" in hand_panels(controller)[1]


def test_a_warning_of_fog_is_marked_so_that_the_recap_leaves_it_in_view():
    controller = controller_for(FAR)
    assert "warning" not in prompt_panel(controller)
    while "in the fog" not in prompt_panel(controller):
        controller.enter("end")
    assert 'class="warning"' in prompt_panel(controller)
