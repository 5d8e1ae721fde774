import pytest

from tests.collection.tables import CLEAN, RULES, many_kinds, read, saved_in
from tests.support.stores import MemoryStore
from web.browser.markup import join, lines_of
from web.features.miniatures import import_preview
from web.features.miniatures.collection_store import CollectionStore
from web.features.miniatures.controller import MiniaturesController
from web.features.miniatures.layout import DRAWER, PREVIEW
from web.storage.own_collection import stored_collection
from wizardduel.collection.designs import catalogue_of

MINE = read(CLEAN)


def take_table(controller, text):
    controller.preview(text)
    controller.replace_with_list()


def shown(controller):
    draft = controller.draft
    questions = import_preview.questions(draft, controller.collection)
    listing = import_preview.listing(draft, catalogue_of(RULES))
    return " ".join([import_preview.verdict(draft), *lines_of(join(questions, listing))])


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def asked():
    """Each question's words, and what agreeing to it does."""
    return []


@pytest.fixture
def controller(store, asked):
    def ask(question, detail, _yes, go_on):
        asked.append((f"{question} {detail}", go_on))

    return MiniaturesController(CollectionStore(store, RULES), ask)


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (MiniaturesController.take_standard, "You have 5 kinds in 2 drawers"),
        (MiniaturesController.take_nothing, "You have 5 kinds in 2 drawers"),
        (
            lambda controller: take_table(controller, "drawer,name\na,orc"),
            "with 1 kind in 1 drawer",
        ),
        (MiniaturesController.delete_drawer, "It holds 3 kinds"),
        (lambda controller: controller.toggle("Dust Bunny"), "no other drawer has it"),
    ],
)
def test_one_slip_loses_nothing(controller, store, asked, slip, words):
    take_table(controller, CLEAN)
    slip(controller)
    ((question, agree),) = asked
    assert words in question
    assert stored_collection(store) == MINE
    agree()
    assert stored_collection(store) != MINE
    controller.undo()
    assert stored_collection(store) == MINE


def test_nothing_is_asked_where_no_work_is_lost(controller, asked):
    controller.take_nothing()
    take_table(controller, CLEAN)
    take_table(controller, CLEAN)
    controller.toggle("goblin")
    controller.toggle("blob")
    controller.toggle("blob")
    controller.add_drawer()
    controller.delete_drawer()
    assert asked == []
    assert list(controller.collection.kinds) == [name for name in MINE.kinds if name != "goblin"]


def test_a_list_is_shown_before_anything_changes_and_its_good_rows_come_in(controller, store):
    take_table(controller, CLEAN)
    controller.preview("name,AC,HD,CR\n<b>Asp,12,2,1\nEft,thick,1,1\nElk,13,5-12,1\nGobln", "a.csv")
    assert (stored_collection(store), controller.pane) == (MINE, PREVIEW)
    for words in ("2 kinds", "2 rows will be left", "Row 3: AC", "Row 4: the hit", "Not used: CR"):
        assert words in shown(controller)
    assert "did you mean goblin?" in shown(controller)
    assert "<b>Asp" in shown(controller)
    controller.add_list()
    assert controller.news == "Added 2 kinds in 1 drawer, and left out 2 rows."
    assert stored_collection(store).drawers[:2] == MINE.drawers
    assert [each.name for each in controller.drawer.miniatures] == ["<b>Asp", "Gobln"]
    controller.undo()
    assert stored_collection(store) == MINE


@pytest.mark.parametrize("text", ["hello", "name,ac\nEft,thick", b"PK\x03\x04"])
@pytest.mark.parametrize(
    "take", [MiniaturesController.add_list, MiniaturesController.replace_with_list]
)
def test_a_list_with_no_good_row_changes_nothing(controller, store, text, take):
    take_table(controller, CLEAN)
    controller.preview(text)
    assert "Add to my drawers" not in shown(controller)
    with pytest.raises(ValueError, match="no row"):
        take(controller)
    assert stored_collection(store) == MINE


def test_unclear_armour_must_be_settled_first(controller, store):
    controller.preview("name,ac\nTin Knight,2")
    assert "Which way" in shown(controller)
    with pytest.raises(ValueError, match="which way"):
        controller.add_list()
    controller.draft.choose_armour("descending")
    controller.add_list()
    assert stored_collection(store).kinds["Tin Knight"].design.ac == 17


def test_adding_never_overwrites_a_kind_unasked_and_twice_is_as_once(controller):
    take_table(controller, CLEAN)
    text = "drawer,name,ac,count\nATTIC,dust bunny,18,2\nattic,Goblins,11,1\nattic,blob,,1"
    controller.preview(text)
    assert "You already have Dust Bunny," in shown(controller)
    controller.add_list()
    once = controller.collection
    assert [once.kinds[name].design.ac for name in ("Dust Bunny", "Goblin")] == [12, 11]
    assert [[m.count for m in d.miniatures] for d in once.drawers] == [[12, 3, 1], [1, 2, 2, 1]]
    assert read(once.text()).drawers == once.drawers
    controller.preview(text)
    controller.add_list()
    assert controller.collection == once
    controller.preview(text)
    controller.draft.overwrites = True
    controller.add_list()
    assert controller.collection.kinds["dust bunny"].design.ac == 18


def test_adding_past_a_limit_changes_nothing(controller, store):
    take_table(controller, CLEAN)
    controller.preview(many_kinds(2000))
    with pytest.raises(ValueError, match="2,000 kinds"):
        controller.add_list()
    assert stored_collection(store) == MINE


def test_the_news_says_which_miniatures_new_duels_use(controller):
    controller.take_nothing()
    assert "use the standard miniatures" in controller.news
    controller.add_drawer()
    controller.toggle("orc")
    assert controller.news == "Orc is put in. New duels now use your miniatures."
    controller.toggle("troll")
    assert controller.news == "Troll is put in."


def test_a_new_kind_is_shown_on_its_page_until_that_page_is_gone(controller):
    take_table(controller, many_kinds(100))
    assert controller.edit("") is None
    controller.save_kind(MINE.kinds["blob"])
    assert (controller.pane, controller.page) == (DRAWER, 1)
    controller.undo()
    assert controller.page == 0


def test_the_alphabet_is_offered_only_when_the_file_does_not_say(controller):
    controller.preview(saved_in("cp1251"))
    assert (controller.draft.read_as, "Змей" in shown(controller)) == ("cp1251", True)
    controller.draft.choose_code_page("cp1252")
    assert "Çìåé" in shown(controller)
    controller.preview(CLEAN.encode("utf-16"))
    assert controller.draft.read_as is None
