"""One's own wizard, an invitation made with it, and the friend's answer."""

import pytest

from tests.support.stores import MemoryStore
from web.features.review.rematch import what_changes, with_sides_swapped
from web.features.wizards.challenge import Challenge
from web.features.wizards.own_wizard import OwnWizard, remember
from web.features.wizards.wizard_draft import WizardDraft
from web.storage.invitations import Invitations
from web.storage.preferences import Preferences
from web.storage.save_store import SaveStore
from web.storage.seats import TWO_PEOPLE
from web.storage.session import Session
from wizardduel import Game
from wizardduel.game.fragments import read_fields
from wizardduel.game.roll_offs import settled, settled_as
from wizardduel.game.veterans import Service
from wizardduel.game.wizards import quick_wizards

QUICK = Game.new("moss", "0123456789", size="small").setup
RULES = QUICK.ruleset()


def own_wizard(store, duel=QUICK, *seat, **keywords):
    return OwnWizard(Preferences(store), duel.ruleset(), duel.dice, *seat, **keywords)


def invitation(duel=QUICK):
    sender = own_wizard(MemoryStore(), duel)
    sender.rename("Ada")
    return Challenge(duel.but(wizards=tuple(sender.sheets())), open_side=2)


def answer(challenge, store=None):
    friend = own_wizard(store or MemoryStore(), challenge.duel, 2, challenge.challenger)
    friend.rename("Bo")
    friend.learn("web")
    return challenge.begun(friend.sheets())


def places(game):
    return game.state.turn, [game.state.units[side].at for side in (1, 2)]


def test_the_name_and_the_spell_are_remembered_and_the_rival_never_shares_the_name():
    store, rivals_name = MemoryStore(), quick_wizards(RULES, QUICK.dice)[1].name
    first = own_wizard(store)
    first.rename(f" {rivals_name.upper()} ")
    first.learn("charm")
    own, rival = own_wizard(store).sheets()
    assert (own.name, own.spells) == (rivals_name.upper(), ("charm",))
    assert rival.name != rivals_name


@pytest.mark.parametrize("house", [[], ["two-spells"]])
@pytest.mark.parametrize("spells", ["", "fireball juggling", "web", "web sleep charm"])
def test_whatever_was_remembered_makes_a_legal_wizard(house, spells):
    duel = Game.new("moss", "7", size="small", house_rules=house).setup
    own = own_wizard(MemoryStore({"name": "x" * 99, "spells": spells}), duel).sheets()[0]
    assert own.checked(duel.ruleset()) == own


def test_rolling_up_in_full_begins_with_the_same_wizard_and_keeps_what_was_bought():
    own = own_wizard(MemoryStore({"name": "Ada", "spells": "web"})).draft.sheet
    draft = WizardDraft(RULES, QUICK.dice, 1)
    draft.take_after(own)
    assert own.gear
    assert draft.sheet == own
    draft.put_back(own.gear[0])
    draft.take_after(own)
    assert draft.sheet.gear == own.gear[1:]


def test_a_rolled_up_wizard_becomes_ones_own_but_a_veteran_does_not():
    store, ada = MemoryStore(), invitation().challenger.with_spells(["charm"])
    remember(Preferences(store), ada)
    remember(Preferences(store), ada.but(name="Old Tom", service=Service("0123456789")))
    own = own_wizard(store).draft.sheet
    assert (own.name, own.spells) == ("Ada", ("charm",))


def test_neither_a_namesake_nor_a_guest_changes_what_is_remembered():
    store, ada = MemoryStore({"name": "Ada", "spells": "sleep"}), invitation().challenger
    namesake = own_wizard(store, QUICK, 2, ada)
    namesake.rename(namesake.draft.sheet.name)
    with pytest.raises(ValueError, match="already has that name"):
        namesake.rename("ada")
    guest = own_wizard(store, QUICK, 2, ada, is_guest=True)
    guest.rename("Bo")
    guest.learn("web")
    assert (Preferences(store).name, Preferences(store).spells) == ("Ada", ["sleep"])


@pytest.mark.parametrize("house", [[], ["initiative"]])
@pytest.mark.parametrize("dice", "123456")
def test_a_settled_roll_off_ends_as_a_quick_starts_and_its_rematch_swaps_places(house, dice):
    quick = Game.new("moss", dice, size="small", house_rules=house)
    game = settled(quick.setup.but(wizards=quick_wizards(quick.state.ruleset, dice)))
    assert places(game) == places(quick)
    assert game.why_no_undo()
    again = settled_as(with_sides_swapped(game.setup, TWO_PEOPLE)[0], game)
    assert again.state.question is None
    assert places(again)[1] == places(game)[1][::-1]


def test_a_rematch_says_whether_the_wizards_change():
    for setup in (QUICK, invitation().duel):
        again = with_sides_swapped(setup, TWO_PEOPLE, "seed")[0]
        are_same = Game(again).state.names == Game(setup).state.names
        assert what_changes(setup, TWO_PEOPLE).startswith("same" if are_same else "new")


@pytest.mark.parametrize("dice", "123456")
def test_the_friend_moves_first_with_their_own_name_and_spell(dice):
    sent = invitation(QUICK.but(dice=dice))
    state = answer(Challenge.from_fields(read_fields(sent.fragment()))).state
    assert (state.names, state.units[2].spells) == (("Ada", "Bo"), ("web",))
    assert (state.decider, state.question) == (2, None)


@pytest.mark.parametrize("dice", [QUICK.dice, "7", "a-b"])
def test_each_device_knows_an_answer_by_its_invitation(dice):
    sent, store = invitation(QUICK.but(dice=dice)), MemoryStore({"invitation:bad": "[1"})
    invitations, saves = Invitations(store), SaveStore(store)
    invitations.keep(sent.duel, sent.fragment())
    invitations.keep(sent.duel, sent.fragment())
    [kept] = invitations.unanswered()
    assert (kept.title, kept.fragment) == ("Ada’s invitation", sent.fragment())

    game = answer(sent)
    assert invitations.leading_to(game.setup) == kept
    assert invitations.leading_to(answer(invitation(QUICK.but(dice="8"))).setup) is None
    assert sent.saved_answer(saves) is None
    Session(saves, game, seat=2).save()
    assert sent.saved_answer(saves)
