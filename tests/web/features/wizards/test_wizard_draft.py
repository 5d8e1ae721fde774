import pytest

from tests.support.positions import RULES
from tests.web.storage.test_saves import MemoryStore
from web.features.wizards.controller import WizardsController
from web.features.wizards.wizard_draft import WizardDraft
from web.storage.seats import Seats


@pytest.fixture
def draft():
    return WizardDraft(RULES, "7", side=1)


def test_the_dice_on_show_are_the_attributes(draft):
    assert tuple(map(sum, draft.dice)) == draft.sheet.scores


def test_gold_runs_out(draft):
    draft.buy("heavy-armour")
    with pytest.raises(ValueError, match="20 gold more"):
        draft.buy("heavy-armour")
    assert draft.sheet.gear == ("heavy-armour",)


def test_sacks_cannot_be_put_back_while_they_are_needed(draft):
    draft.buy("sacks")
    while not draft.why_not_buy("dagger"):
        draft.buy("dagger")
    assert "pack holds only" in draft.why_not_buy("dagger")
    with pytest.raises(ValueError, match="would not fit"):
        draft.put_back("sacks")
    draft.put_back("dagger")
    draft.put_back("sacks")
    assert "sacks" not in draft.sheet.gear


def test_a_blank_name_is_refused_and_the_old_one_stays(draft):
    draft.rename("  Old   Tom ")
    with pytest.raises(ValueError, match="from 1 to 24"):
        draft.rename(" ")
    assert draft.sheet.name == "Old Tom"


def test_a_reload_keeps_the_dice_the_choices_and_the_players_until_the_duel_begins():
    store = MemoryStore()
    before = WizardsController(store, RULES, None, Seats(("adept", "person")))
    before.draft(2).buy("rope")
    before.keep()
    after = WizardsController(store, RULES, None)
    assert (after.dice, after.seats, after.sheets()) == (before.dice, before.seats, before.sheets())
    after.finish(after.sheets())
    assert WizardsController(store, RULES, None).dice != before.dice


def test_two_wizards_cannot_share_a_name():
    controller = WizardsController(MemoryStore(), RULES, "7")
    controller.draft(1).rename("Ada")
    controller.draft(2).rename("ADA")
    with pytest.raises(ValueError, match="already has that name"):
        controller.finish(controller.sheets())
