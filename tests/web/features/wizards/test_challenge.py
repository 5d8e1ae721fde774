"""Veterans on two devices: a challenge, its answer, and each device paying its own."""

import pytest

from tests.game.test_house_rules import ADA, HOB
from tests.web.features.wizards.test_veterans import KEPT, finished
from tests.web.storage.test_saves import MemoryStore
from web.features.wizards.challenge import Challenge, is_between_veterans
from web.features.wizards.controller import WizardsController
from web.features.wizards.veterans.payments import pay
from web.features.wizards.veterans.roster import Roster
from web.storage.save_store import SaveStore
from web.storage.seats import TWO_PEOPLE
from web.storage.session import Session
from wizardduel import Game
from wizardduel.game.fragments import read_fields
from wizardduel.game.game_files import is_link
from wizardduel.game.links import game_fragment
from wizardduel.game.seeds import fresh_dice_seed

DUEL = Game.new("a", "7", size="small", wizards=[ADA, HOB], house_rules=["veterans"]).setup
CHALLENGE = Challenge(DUEL, open_side=2)


def opened(link):
    return Challenge.from_fields(read_fields(link))


def answering(store):
    return WizardsController(store, DUEL.ruleset(), DUEL.dice, TWO_PEOPLE, seat=2, rival=ADA)


def test_a_challenge_opens_from_a_message():
    fragment = CHALLENGE.fragment()
    assert is_link(f"#{fragment}")
    assert opened(f"Fight me (https://x.test/#{fragment}?utm_source=chat).") == CHALLENGE


def test_a_link_that_is_cut_off_or_no_challenge_is_refused():
    with pytest.raises(ValueError, match="cut off"):
        opened(CHALLENGE.fragment()[:-1])
    with pytest.raises(ValueError, match="no challenge"):
        opened(game_fragment(Game.new("a", "7"), 2).replace("turn=", "challenge="))


def test_each_device_keeps_and_pays_only_its_own_veteran():
    homes = MemoryStore(), MemoryStore()
    sending = WizardsController(homes[0], DUEL.ruleset(), "7", TWO_PEOPLE, seat=1)
    sender = sending.finish(sending.sheets())[0]
    taking_up = WizardsController(homes[1], DUEL.ruleset(), "7", TWO_PEOPLE, seat=2, rival=sender)
    first, second = taking_up.finish(taking_up.sheets())
    assert first == sender
    game = finished(winner=2, sheet=first, rival=second)
    for home in homes:
        for side in (1, 2):
            pay(Roster(home), game, side)
    kept = [[(v.sheet.name, v.service.gold) for v in Roster(home).veterans()] for home in homes]
    assert kept == [[(first.name, 0)], [(second.name, 500)]]


def test_the_friend_begins_with_their_usual_veteran_but_never_with_the_challenger():
    store = MemoryStore()
    Roster(store).put(KEPT)
    Roster(store).put(KEPT.but(sheet=KEPT.sheet.but(service=KEPT.service.but(id="b2"))))
    assert [veteran.id for veteran in answering(store).veteran_picker.candidates()] == ["b2"]
    for usual, seated in (("b2", "b2"), (KEPT.id, "")):
        store["veteran-in-seat-1"] = usual
        assert answering(store).draft(2).service.id == seated


def test_opening_a_challenge_neither_lends_its_dice_to_another_duel_nor_rerolls_one():
    store = MemoryStore()
    own = WizardsController(store, DUEL.ruleset(), None)
    own.keep()
    answering(store).keep()
    assert WizardsController(store, DUEL.ruleset(), None).dice == own.dice


def test_a_quick_start_has_no_veterans_to_make_a_challenge_of():
    assert is_between_veterans(DUEL)
    assert not is_between_veterans(DUEL.but(wizards=()))


def test_a_challenge_that_was_accepted_leads_to_its_duel_and_no_other():
    saves = SaveStore(MemoryStore())
    for other in (DUEL.but(dice="8"), DUEL.but(wizards=(HOB, ADA)), DUEL.but(wizards=())):
        Session(saves, Game(other), seat=2).save()
    assert CHALLENGE.saved_answer(saves) is None
    answer = Session(saves, Game(DUEL.but(wizards=(ADA, HOB.but(name="Bo")))), seat=2)
    answer.save()
    assert CHALLENGE.saved_answer(saves).id == answer.id


def test_each_acceptance_is_a_duel_of_its_own_with_the_same_roll_off():
    challenge = Challenge(DUEL.but(dice=fresh_dice_seed()), open_side=2)
    answers = [challenge.accepted([ADA, HOB]) for _ in range(12)]
    assert {Game(each).state.decider for each in answers} == {Game(challenge.duel).state.decider}
    roster = Roster(MemoryStore())
    roster.put(KEPT)
    assert all(pay(roster, finished(dice=each.dice), 1) for each in answers)
    saves = SaveStore(MemoryStore())
    Session(saves, Game(answers[0]), seat=2).save()
    assert challenge.saved_answer(saves)
    assert not challenge.but(duel=DUEL.but(dice=fresh_dice_seed())).saved_answer(saves)


def test_an_acceptance_keeps_the_dice_that_the_sender_fixed():
    assert CHALLENGE.accepted([ADA, HOB]) == DUEL
