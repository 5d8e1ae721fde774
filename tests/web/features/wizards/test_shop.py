import pytest

from tests.support.positions import RULES
from web.browser.markup import lines_of
from web.features.wizards.shop import Receipt, offer
from web.features.wizards.veterans.drafts import VeteranDraft
from web.features.wizards.wizard_draft import WizardDraft
from wizardduel.game.veterans import Service


@pytest.fixture
def draft():
    draft = WizardDraft(RULES, "shop", 1)
    draft.sheet = draft.sheet.but(scores=(10,) * 6)
    return draft


def told(draft, change, *item):
    before = draft.sheet
    change(*item)
    receipt = Receipt(draft, before)
    return f"{receipt.news} {receipt.purse}"


def test_each_change_is_told_with_what_is_left(draft):
    assert told(draft, draft.buy, "bow") == "Bought the bow. 90 gold left, and room for 5 more."
    assert told(draft, draft.buy, "bow") == "Bought the bow. 80 gold left, and room for 4 more."
    assert told(draft, draft.put_back, "bow") == (
        "Put back the bow. 90 gold left, and room for 5 more."
    )
    assert told(draft, draft.take_suggested_pack).startswith("Packed ")
    draft.buy("rope")
    draft.buy("rope")
    assert told(draft, draft.buy, "rope").endswith("and the pack is full.")


def test_a_veterans_magic_is_told_in_winnings():
    draft = VeteranDraft(RULES, "shop", 1)
    draft.service = Service(gold=2500)
    draft.sheet = draft.sheet.but(gear=(), service=draft.service)
    assert told(draft, draft.buy, "hawk-bow").startswith(
        "Bought the hawk bow. 500 gold of winnings left"
    )
    assert "2,500 gold of winnings" in told(draft, draft.put_back, "hawk-bow")


def test_an_offer_says_how_often_it_works_and_how_many_are_packed(draft):
    draft.buy("caltrops")
    words = " ".join(lines_of(offer(draft, RULES.items["caltrops"], "2 gold")))
    assert "Works 3 times." in words
    assert "1 packed" in words
