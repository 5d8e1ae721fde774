import pytest

from tests.collection.tables import CLEAN, RULES, many_kinds, read
from tests.web.storage.test_saves import MemoryStore
from web.browser.markup import lines_of
from web.features.miniatures import edits, panels
from web.features.miniatures.collection_store import CollectionStore
from web.features.miniatures.kind_draft import KindDraft, cells_of
from web.features.reference.compendium import Compendium
from web.storage.own_collection import DAMAGED, IN_USE, TABLE, collection_in_use, note_on_collection
from wizardduel.collection.collections import Collection
from wizardduel.collection.designs import catalogue_of
from wizardduel.collection.drawers import Miniature
from wizardduel.collection.summaries import MarkerOdds

CATALOGUE, MINE = catalogue_of(RULES), read(CLEAN)


@pytest.fixture
def store():
    return MemoryStore()


def names(collection):
    return [[each.name for each in drawer.miniatures] for drawer in collection.drawers]


def test_the_first_change_is_stored_and_used_and_later_ones_leave_the_switch_alone(store):
    stored = CollectionStore(store, RULES)
    assert collection_in_use(store) is None
    stored.change(MINE)
    assert collection_in_use(store) == MINE.for_play
    assert "5 kinds in 2 drawers" in note_on_collection(store)
    stored.use(False)
    stored.change(edits.with_new_drawer(MINE))
    assert (collection_in_use(store), note_on_collection(store)) == (None, "")
    assert len(CollectionStore(store, RULES).collection.drawers) == 3


def test_starting_from_nothing_is_kept_and_can_be_undone(store):
    stored = CollectionStore(store, RULES)
    stored.change(MINE)
    stored.change(Collection())
    assert CollectionStore(store, RULES).collection == Collection()
    assert collection_in_use(store) is None
    stored.undo()
    assert CollectionStore(store, RULES).collection == MINE


def test_a_damaged_collection_is_reported_and_outlives_a_new_one(store):
    store |= {TABLE: "drawer,na", IN_USE: "yes"}
    assert "damaged" in note_on_collection(store)
    stored = CollectionStore(store, RULES)
    assert "row 1" in stored.warning()
    stored.change(MINE)
    assert CollectionStore(store, RULES).damaged_text == "drawer,na"
    stored.discard_damaged()
    assert DAMAGED not in store
    assert collection_in_use(store) == MINE.for_play


def test_full_storage_is_reported_and_loses_no_edit(store):
    stored, store.is_full = CollectionStore(store, RULES), True
    stored.change(MINE)
    assert "is full" in stored.warning()
    store.is_full = False
    stored.use(True)
    assert (stored.warning(), collection_in_use(store)) == ("", MINE.for_play)


def test_another_tabs_change_is_taken_in(store):
    here = CollectionStore(store, RULES)
    CollectionStore(store, RULES).change(MINE)
    assert here.catch_up()
    assert here.collection == MINE


def test_an_edit_past_a_limit_changes_nothing(store):
    stored, full = CollectionStore(store, RULES), read(many_kinds(2000))
    stored.change(full)
    with pytest.raises(ValueError, match="2,000 kinds"):
        stored.change(edits.with_kind_toggled(full, 0, "orc"))
    assert stored.collection == full


def test_a_kind_is_changed_in_every_drawer_that_holds_it():
    shared = edits.with_kind_toggled(MINE, 0, "blob")
    made = KindDraft(CATALOGUE, {"name": "Goo", "ac": "3"}).miniature
    changed = edits.with_kind_made(shared, 0, made, "blob")
    assert [drawer[-1] for drawer in names(changed)] == ["Goo", "Goo"]
    assert changed.drawers[1].miniatures[-1] == made.but(count=2)
    assert read(changed.text()).drawers == changed.drawers


def test_names_that_a_table_could_not_tell_apart_are_refused():
    with pytest.raises(ValueError, match="another drawer"):
        edits.with_drawer_named(MINE, 0, " ATTIC ")
    with pytest.raises(ValueError, match="already have"):
        edits.with_kind_made(MINE, 0, KindDraft(CATALOGUE, {"name": "dust-bunny"}).miniature, "")


def test_opening_and_saving_a_kind_changes_nothing():
    for miniature in (*map(Miniature, CATALOGUE.kinds), *MINE.kinds.values()):
        draft = KindDraft(CATALOGUE, cells_of(CATALOGUE, miniature))
        assert (draft.miniature, draft.faults) == (miniature, {})


def test_a_faulty_cell_is_named_and_the_card_goes_on():
    draft = KindDraft(CATALOGUE, {"name": "", "ac": "9", "damage": "1d"})
    assert list(draft.faults) == ["name", "damage"]
    assert draft.kind().ac == 9


def test_a_kinds_odds_count_every_drawer_that_holds_it():
    shared = edits.with_new_drawer(edits.with_kind_toggled(MINE, 1, "goblin"))
    odds = MarkerOdds(shared, RULES)
    assert (odds.die, odds.faces) == (9, [8, 9, None])
    rows = lines_of(panels.kind_rows(CATALOGUE, shared, odds, 0, 0))
    assert "7.4%" in rows[0]
    assert "3.7%" in rows[1]
    assert "other drawers too" in panels.drawer_odds(shared, odds, 0)
    assert "other drawers too" not in panels.drawer_odds(MINE, odds, 0)


def test_the_picker_finds_built_in_and_own_kinds():
    found = panels.kinds_to_add(CATALOGUE, MINE, "BU")
    assert [each.name for each in found] == ["bugbear", "Dust Bunny"]


def test_the_compendium_has_own_kinds_and_shows_only_so_many():
    compendium = Compendium(MINE.applied_to(RULES), "")
    for typed in ("CRÈME shoe", "creme brulee", "brûlées", "Cre\u0300me-bru"):
        assert [article.name for article in compendium.search(typed).found] == ["Crème brûlée"]
    assert compendium.search("bunnies").found[0].name == "Dust Bunny"
    crowded = Compendium(read(many_kinds(400)).applied_to(RULES), "")
    assert "more: search" in crowded.search("").markup()


@pytest.mark.parametrize(
    ("column", "misread", "meant"),
    [
        ("hit dice", "5-12", "5-1"),
        ("hit dice", "1-4", "3d10+3"),
        ("damage", "2 claws", "claws 2"),
        ("damage", "bite 1d8, two claws 1d4", "bite 1d8, claw 2 x d4"),
    ],
)
def test_the_form_refuses_what_a_table_would_misread(column, misread, meant):
    for cell, faults in ((misread, [column]), (meant, [])):
        assert list(KindDraft(CATALOGUE, {"name": "Asp", column: cell}).faults) == faults
