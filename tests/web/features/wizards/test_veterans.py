"""The roster, its file, the workshop's veterans, and paying each duel once."""

import json

import pytest

from tests.game.test_house_rules import ADA, HOB, RULES
from tests.web.storage.test_saves import MemoryStore
from web.features.wizards.veterans import panels
from web.features.wizards.veterans.files import read_veterans, write_veterans
from web.features.wizards.veterans.payments import adopt, duel_key, for_rematch, pay
from web.features.wizards.veterans.picker import VeteranPicker
from web.features.wizards.veterans.roster import Roster
from web.features.wizards.veterans.veteran import Veteran
from web.storage.save_store import SaveStore, StorageRefused
from web.storage.session import Session
from wizardduel import Game
from wizardduel.base.rng import Rng
from wizardduel.game.decoding import decoded
from wizardduel.game.fragments import read_fields
from wizardduel.game.game_files import game_in
from wizardduel.game.links import game_fragment, read_game_link
from wizardduel.game.veterans import Service
from wizardduel.game.wizards import quick_wizards

KEPT = Veteran(ADA).with_sheet(ADA.but(name="Zoë"))
SEASONED = KEPT.after_duel("first", has_won=True)


@pytest.fixture
def store():
    store = MemoryStore()
    Roster(store).put(KEPT)
    return store


@pytest.fixture
def roster(store):
    return Roster(store)


def finished(winner=1, sheet=ADA, dice="7", board="a", rival=HOB):
    game = Game.new(board, dice, size="small", wizards=[sheet, rival], house_rules=["veterans"])
    while game.state.question or game.state.turn == winner:
        game.play(game.legal_actions()[0] if game.state.question else "end")
    game.play("resign")
    return game


def purse(roster):
    service = roster.get("a1").service
    return service.experience - 700, service.gold - 500


def with_service(veteran, **changes):
    return veteran.but(sheet=veteran.sheet.but(service=veteran.service.but(**changes)))


def test_a_duel_pays_once_whatever_tab_copy_or_other_ending_asks(store, roster):
    game = finished()
    assert pay(roster, game, 1)
    linked = read_game_link(read_fields(game_fragment(game, 1))).game
    for copy in (game, Game.from_record(game.record()), linked, finished(winner=2)):
        assert not pay(Roster(store), copy, 1)
        assert purse(roster) == (1200, 500)
    fresh = panels.earnings(roster, game, 1, is_just_paid=True)
    assert "<b>Zoë earned 1,200 experience and 500 gold.</b>" in fresh
    assert "already paid. When it first ended, Zoë earned" in panels.earnings(roster, game, 1)
    assert "already paid, for another ending" in panels.earnings(roster, finished(winner=2), 1)


def test_each_other_duel_pays_even_on_the_same_dice(roster):
    again = ADA.but(service=ADA.service.but(duels=15))
    for game in (finished(2), finished(2, dice="8"), finished(2, board="b"), finished(2, again)):
        pay(roster, game, 1)
    assert purse(roster) == (1600, 0)


def friend(veteran_id):
    return HOB.but(service=Service(veteran_id))


def test_rivals_who_differ_in_anything_make_duels_that_each_pay(roster):
    rivals = [HOB, HOB.but(name="Bo"), HOB.but(gear=("staff",)), friend("b2"), friend("c3")]
    assert [pay(roster, finished(rival=rival), 1) for rival in rivals * 2] == [True] * 5 + [
        False
    ] * 5
    assert purse(roster)[1] == 2500


def test_the_key_that_rosters_store_never_changes():
    assert duel_key(finished().setup.but(edition=1)) == "868964deb78f"


# Ada's key for her fifteenth duel, on the board "a" with the dice "7", whoever the rival is.
SEEDS_KEY = "89dc02ffe2b0"


def test_a_duel_that_was_paid_under_the_key_of_its_seeds_does_not_pay_again(store, roster):
    roster.put(KEPT.after_duel(SEEDS_KEY, has_won=True))
    assert not pay(roster, finished(), 1)
    Session(SaveStore(store), finished()).save()
    assert not pay(roster, finished(winner=2), 1)
    assert "already paid" in panels.earnings(roster, finished(), 1)


def test_the_key_of_its_seeds_stands_only_for_the_first_duel_to_end(store, roster, monkeypatch):
    roster.put(KEPT.after_duel(SEEDS_KEY, has_won=True))
    first, second = finished(rival=friend("b2")), finished(rival=friend("c3"))
    for when, game in enumerate((finished(dice="8"), Game(second.setup), first, second)):
        monkeypatch.setattr("time.time", lambda when=when: when)
        Session(SaveStore(store), game).save()
    assert [pay(roster, game, 1) for game in (first, second) * 2] == [False, True, False, False]


def test_an_unfinished_duel_and_a_strangers_veteran_pay_nothing(store, roster):
    before = dict(store)
    pay(roster, Game(finished().setup), 1)
    pay(roster, finished(sheet=ADA.but(service=ADA.service.but(id="b2"))), 1)
    assert store == before


def test_a_payment_that_storage_refuses_is_still_owed(store, roster):
    store.is_full = True
    with pytest.raises(StorageRefused):
        pay(roster, finished(), 1)
    store.is_full = False
    pay(roster, finished(), 1)
    assert purse(roster) == (1200, 500)


def test_a_veteran_in_a_link_can_be_kept_but_is_not_paid_again_for_earlier_duels():
    roster, game = Roster(MemoryStore()), finished()
    assert "Keep Ada" in panels.earnings(roster, game, 1)
    adopt(roster, game, 1)
    earlier = finished(sheet=ADA.but(service=ADA.service.but(duels=13)), dice="6")
    pay(roster, earlier, 1)
    assert "pays nothing here" in panels.earnings(roster, earlier, 1)
    assert purse(roster) == (1200, 500)


def test_a_rematch_brings_the_new_level_and_the_computer_keeps_up(roster):
    roster.put(with_service(KEPT, hit_dice=(1, 1, 1, 1), experience=4900))
    game = finished(rival=HOB.but(service=Service()))
    pay(roster, game, 1)
    assert "reached level 6!" in panels.earnings(roster, game, 1)
    wizards = Game.from_record(Game(for_rematch(roster, game.setup)).record()).setup.wizards
    assert [(sheet.level, len(sheet.spells)) for sheet in wizards] == [(6, 4), (6, 4)]


def test_a_recruit_joins_as_the_duel_begins_and_has_the_seat_next_time():
    store = MemoryStore()
    first, second = VeteranPicker(store, RULES, "7").enrol([HOB, HOB], people=[1])
    assert second == HOB
    assert [veteran.id for veteran in Roster(store).veterans()] == [first.service.id]
    assert VeteranPicker(store, RULES, "8").drafts[0].sheet == first


def test_one_veteran_cannot_have_both_seats(store):
    veteran_picker = VeteranPicker(store, RULES, "7")
    veteran_picker.pick(1, "a1")
    veteran_picker.pick(2, "a1")
    assert [draft.service.id for draft in veteran_picker.drafts] == ["", "a1"]


def draft_of_a_recruit(store):
    return VeteranPicker(store, RULES, "7").drafts[0]


def shopping(store):
    veteran_picker = VeteranPicker(store, RULES, "7")
    veteran_picker.pick(1, "a1")
    return veteran_picker, veteran_picker.drafts[0]


def test_magic_can_be_put_back_until_the_duel_begins_and_is_then_owned(store, roster):
    roster.put(with_service(KEPT, gold=2500))
    veteran_picker, draft = shopping(store)
    draft.buy("hawk-bow")
    draft.buy("skull-staff")
    assert "1,500 gold more" in draft.why_not_buy("rune-sword")
    draft.put_back("skull-staff")
    draft.buy("rune-sword")
    _, reloaded = shopping(store)
    reloaded.restore(json.loads(json.dumps(draft.choices())))
    assert reloaded.sheet == draft.sheet
    veteran_picker.enrol([HOB, HOB], [1])
    kept = roster.get("a1").service
    assert (kept.gold, kept.treasures) == (500, ("warding-robe", "hawk-bow", "rune-sword"))


def test_two_tabs_neither_spend_the_same_gold_nor_lose_a_payment(store, roster):
    roster.put(with_service(KEPT, gold=2000))
    (one, first), (two, second) = shopping(store), shopping(store)
    first.buy("skull-staff")
    second.buy("rune-sword")
    pay(roster, finished(), 1)
    one.enrol([HOB, HOB], [1])
    with pytest.raises(ValueError, match="1,500 gold more"):
        two.enrol([HOB, HOB], [1])
    pay(roster, finished(), 1)
    assert purse(roster) == (1200, 0)


def test_a_typed_name_renames_a_veteran_only_once_that_is_agreed(store, roster):
    veteran_picker, draft = shopping(store)
    draft.rename("Bo")
    assert "Rename Zoë" in panels.name_question(draft)
    with pytest.raises(ValueError, match="Bo is a new recruit, or Zoë renamed"):
        veteran_picker.enrol([HOB, HOB], [1])
    assert roster.veterans() == [KEPT]
    for is_agreed in (False, True):
        veteran_picker, reloaded = shopping(store)
        reloaded.restore(json.loads(json.dumps(draft.choices())))
        assert (reloaded.sheet.name, reloaded.is_name_in_doubt) == ("Bo", not is_agreed)
        draft.agree_to_name()
    veteran_picker.enrol([HOB, HOB], [1])
    assert [(v.id, v.sheet.name) for v in roster.veterans()] == [("a1", "Bo")]
    draft.rename("Bob")
    assert draft.is_name_in_doubt


def test_a_typed_name_can_go_to_a_recruit_instead(store, roster):
    veteran_picker, draft = shopping(store)
    draft.rename("Bo")
    veteran_picker.recruit_instead(1)
    veteran_picker.enrol([HOB, HOB], [1])
    recruit, veteran = roster.veterans()
    assert (recruit.sheet.name, recruit.service.duels, veteran) == ("Bo", 0, KEPT)


def test_a_workshop_that_was_left_open_does_not_take_back_a_renaming(store, roster):
    veteran_picker, _ = shopping(store)
    roster.put(KEPT.with_sheet(KEPT.sheet.but(name="Bo")))
    veteran_picker.enrol([HOB, HOB], [1])
    assert roster.get("a1").sheet.name == "Bo"


def test_the_magic_on_top_is_what_is_in_reach_and_holds_still(store, roster):
    assert draft_of_a_recruit(store).magic_in_reach() == []
    roster.put(with_service(KEPT, gold=2000))
    _, draft = shopping(store)
    draft.buy("rune-sword")
    assert draft.magic_in_reach()[:3] == ["warding-robe", "hawk-bow", "thunder-staff"]
    assert "Starry mantle" not in panels.magic_in_reach(draft)
    assert "Starry mantle" in panels.magic_to_save_for(draft)


def test_a_recruit_comes_with_a_pack(store):
    assert draft_of_a_recruit(store).sheet.gear == quick_wizards(RULES, "7")[0].gear


def test_a_new_pick_replaces_the_oldest_spell(store):
    _, draft = shopping(store)
    draft.learn("haste")
    assert draft.sheet.spells == ("sleep", "sleep", "haste")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_is_the_same_however_it_was_saved(encoding):
    text = "\n " + json.dumps(json.loads(write_veterans([SEASONED])), indent=2, ensure_ascii=False)
    assert read_veterans(decoded(text.replace("\n", "\r\n").encode(encoding))) == [SEASONED]


def test_version_1_of_the_file_opens():
    text = """{"format": "wizard-duel veterans", "version": 1, "veterans": [
    {"wizard": {"name": "Hob", "attributes": [10, 10, 10, 10, 10, 10], "spell": "sleep", "gear": [],
    "more-spells": ["web"], "veteran": {"id": "b2", "hit-dice": [], "experience": 300, "gold": 500,
    "treasures": [], "duels": 1}}, "paid": [["0123456789ab", 300, 500, 0]]}]}"""
    (hob,) = read_veterans(text)
    assert hob.service == Service("b2", (), 300, 500, (), 1)
    assert hob.payment_for("0123456789ab").gold == 500


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("]}\n", "", "cut off or altered at line"),
        ('"wizard"', "“wizard”", "line 2; its straight quotes have become curly"),
        ('"version": 1', '"version": 2', "newer release"),
        ('"version": 1', '"version": "1"', "its version must be a whole number"),
        ("wizard-duel veterans", "shopping list", "not a file of veterans"),
        ('"gold": 1000', '"gold": -1', "in veteran 1, gold must be"),
        ('"id": "a1"', '"id": ""', "has no id"),
    ],
)
def test_a_bad_file_names_its_fault(old, new, cause):
    with pytest.raises(ValueError, match=cause):
        read_veterans(write_veterans([SEASONED]).replace(old, new))


def test_saved_duels_says_where_a_file_of_veterans_belongs():
    with pytest.raises(ValueError, match="House rules will import"):
        game_in(write_veterans([KEPT]))


def _mutated(value, rng):
    if isinstance(value, (dict, list)) and value and rng.below(6):
        key = rng.pick(list(value) if isinstance(value, dict) else range(len(value)))
        if rng.below(8):
            value[key] = _mutated(value[key], rng)
        else:
            del value[key]
        return value
    return rng.pick([None, True, -1, 3, 10**30, 1.5, "", "web", "\ud800", [], [[]], {}, {"id": 1}])


def test_any_file_either_works_or_gets_a_message():
    rng, text, opened = Rng.from_seed("veterans", "fuzz"), write_veterans([SEASONED]), 0
    for trial in range(3000):
        cut = rng.below(len(text))
        garbled = text[:cut] + rng.pick(["", "9" * 5000, "[" * 5000, '"', "1"]) + text[cut + 1 :]
        try:
            veterans = read_veterans(
                json.dumps(_mutated(json.loads(text), rng)) if trial % 2 else garbled
            )
        except ValueError as error:
            assert len(str(error)) < 200  # noqa: PT017 (either outcome is allowed)
            continue
        opened += 1
        assert read_veterans(write_veterans(veterans).encode().decode()) == veterans
    assert 0 < opened < 1000


def test_importing_never_loses_progress_and_never_doubles_anyone(roster):
    assert "brought up to date" in roster.admit(SEASONED)
    assert "further on than the file" in roster.admit(KEPT)
    assert roster.admit(SEASONED) == "Zoë is already here."
    assert roster.veterans() == [SEASONED]
    for _ in range(2):
        assert "both are kept" in roster.admit(KEPT.after_duel("elsewhere", has_won=False))
    assert sorted(veteran.paid[0].duel for veteran in roster.veterans()) == ["elsewhere", "first"]


def test_a_damaged_entry_is_listed_and_never_overwritten(store, roster):
    store["veteran:a1"] = "{"
    roster.admit(KEPT)
    assert store["veteran:a1"] == "{"
    assert "Ada is not paid" in panels.earnings(roster, finished(), 1)
    assert all(name in panels.roster_list(roster) for name in ("Zoë", "Unreadable"))
