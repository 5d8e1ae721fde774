import pytest

from tests.collection.tables import CLEAN, RULES, many_kinds, read, saved_in
from tests.support.stores import MemoryStore
from web.collection.cabinet import Cabinet
from web.collection.controller import Controller
from web.collection.layout import DRAWER, IMPORT
from web.saves.own_collection import stored_collection

MINE = read(CLEAN)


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

    return Controller(Cabinet(store, RULES), ask)


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (Controller.take_standard, "You have 5 kinds in 2 drawers"),
        (Controller.take_nothing, "You have 5 kinds in 2 drawers"),
        (lambda controller: controller.take_table("drawer,name\na,orc"), "with 1 kind in 1 drawer"),
        (Controller.delete_drawer, "It holds 3 kinds"),
        (lambda controller: controller.toggle("Dust Bunny"), "no other drawer has it"),
    ],
)
def test_one_slip_loses_nothing(controller, store, asked, slip, words):
    controller.take_table(CLEAN)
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
    controller.take_table(CLEAN)
    controller.take_table(CLEAN)
    controller.toggle("goblin")
    controller.toggle("blob")
    controller.toggle("blob")
    controller.add_drawer()
    controller.delete_drawer()
    assert asked == []
    assert list(controller.collection.kinds) == [name for name in MINE.kinds if name != "goblin"]


def test_a_refused_table_changes_nothing(controller, store):
    controller.take_table(CLEAN)
    controller.show(IMPORT)
    with pytest.raises(ValueError, match="row 3"):
        controller.take_table("drawer,name,ac\na,b,1\na,c,thick")
    assert (stored_collection(store), controller.pane) == (MINE, IMPORT)


def test_the_news_says_which_miniatures_new_duels_use(controller):
    controller.take_nothing()
    assert "use the standard miniatures" in controller.news
    controller.add_drawer()
    controller.toggle("orc")
    assert controller.news == "Orc is put in. New duels now use your miniatures."
    controller.toggle("troll")
    assert controller.news == "Troll is put in."


def test_a_new_kind_is_shown_on_its_page_until_that_page_is_gone(controller):
    controller.take_table(many_kinds(100))
    assert controller.edit("") is None
    controller.save_kind(MINE.kinds["blob"])
    assert (controller.pane, controller.page) == (DRAWER, 1)
    controller.undo()
    assert controller.page == 0


def test_the_news_names_the_alphabet_only_when_the_file_did_not(controller):
    controller.take_file(saved_in("cp1251"), "cp1252")
    assert "read as Western European" in controller.news
    controller.undo()
    controller.take_file(CLEAN.encode("utf-16"), "cp1252")
    assert controller.news.startswith("Imported 5 kinds")
    assert "read as" not in controller.news
