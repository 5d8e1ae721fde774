"""Importing a backup adds, loses nothing of either side, and does nothing the second time."""

import json

import pytest

from tests.corpus.entries import text_of
from tests.support.backups import Device
from tests.support.positions import RULES, position
from tests.web.features.wizards.test_veterans import KEPT, finished
from web.features.backup import files
from web.features.backup.files import read_backup, write_backup
from web.features.editor.board_store import BoardStore
from web.features.editor.draft import Draft
from web.features.miniatures.photos import merging as photo_merging
from web.features.miniatures.photos.assigning import keys_of
from web.features.miniatures.photos.files import read_photos
from web.features.wizards.veterans.payments import pay
from web.features.wizards.veterans.roster import Roster
from web.storage.backup_title import is_backup
from web.storage.climbs import keep_climb
from web.storage.met import Met
from web.storage.own_collection import collection_in_use, stored_collection
from web.storage.photo_index import read_index, write_index
from web.storage.preferences import Preferences
from web.storage.results import Result, Results
from web.storage.save_store import SaveStore
from web.storage.session import Session
from wizardduel.tower.climbs import Climb

EVERYTHING = text_of("backups/everything.json").encode()
BOTH_KEPT, DAMAGED = "Different here, so both are kept", "Damaged or too new, and kept as it is"
PHOTOS = list(
    {p.picture: p for p in read_photos(text_of("photos/home-made.json").encode())}.values()
)


def moved(source, target):
    """What the import says. It is tried twice, and the second must change nothing."""
    data = source.export()
    told, once = dict(target.take(data).lines()), dict(target)
    again = target.take(data)
    assert target == once
    assert again.verdict().startswith("Nothing")
    return told


def settle(one, other):
    """Moving things to and fro must come to an end."""
    for _ in range(2):
        moved(one, other), moved(other, one)
    assert other.take(one.export()).verdict().startswith("Nothing")
    assert one.take(other.export()).verdict().startswith("Nothing")


def full_device():
    device = Device()
    device.take(EVERYTHING)
    keep_climb(device, "c1", Climb.begin("moss"))
    return device


def test_everything_arrives_on_an_empty_device():
    old, new = full_device(), Device()
    told = moved(old, new)
    assert (new, new.jpegs) == (old, old.jpegs)
    assert told.keys() == {"Added", DAMAGED}
    assert told["Added"].startswith("1 climb, 1 Daily, 1 puzzle, ")
    assert told["Added"].endswith("1 invitation, 2 duels and 1 entry of an unknown sort.")
    assert told[DAMAGED] == "Duel 'game:torn': the save is not in one piece."
    assert moved(old, new)["Here already"] == told["Added"]


@pytest.mark.parametrize("room", [0, 1500, 4000, 6000])
def test_storage_that_fills_up_is_reported_and_the_rest_comes_later(room):
    old, new = full_device(), Device()
    new.room = room
    job = new.take(old.export())
    assert "storage is full" in job.verdict()
    assert "duel" in dict(job.lines())["Not added"]
    del new.room
    moved(old, new)
    assert new == old


def test_damage_on_either_side_costs_neither_side_anything():
    sound = full_device()
    settings = (
        "theme",
        "sound",
        "animation",
        "moving",
        "level",
        "seats",
        "house",
        "name",
        "spells",
    )
    torn = {
        name: f"\0{name}"
        for name in sound
        if not name.startswith((*settings, "speed", "collection-"))
    }
    one, other = Device(torn), full_device()
    moved(sound, one), moved(Device(torn), other)
    for device in (one, other):
        stored = "".join(device.values())
        assert [name for name, text in torn.items() if text not in stored] == []
        assert sum(bool(entry.save) for entry in SaveStore(device).entries()) == 2
        assert Results.read(device).readable == Results.read(sound).readable
        assert len(Roster(device).veterans()) == len(Roster(sound).veterans())
        assert Met(device).kinds == Met(sound).kinds
        assert stored_collection(device) == stored_collection(sound)


def with_duel(*actions, game_id="x", **link):
    device, game = Device(), position("1......2")
    for action in actions:
        game.play(action)
    session = Session(SaveStore(device), game, **link)
    session.id = game_id
    session.save()
    return device


def duels(device):
    saves = SaveStore(device)
    return {entry.id: Session.resume(saves, entry).game.notation() for entry in saves.entries()}


def test_a_duel_that_has_gone_further_stands():
    behind, ahead = with_duel("end"), with_duel("end", "end")
    assert moved(behind, ahead) == {"Here already": "1 duel."}
    assert moved(ahead, behind) == {"Brought up to date": "1 duel."}
    assert duels(behind) == duels(ahead) == {"x": ["end", "end"]}


def test_a_duel_that_was_played_differently_is_kept_twice_and_each_can_go_on():
    here, there = with_duel("end"), with_duel("move 1,1 2,1")
    assert moved(there, here) == {BOTH_KEPT: "1 duel."}
    settle(here, there)
    moved(with_duel("move 1,1 2,1", "end"), here)
    assert duels(here) == {"x": ["end"], "x-copy2": ["move 1,1 2,1", "end"]}


def test_a_duel_by_link_joins_its_own_seat_whatever_its_id():
    here = with_duel("end", seat=1, duel_id="ab")
    moved(with_duel("end", "end", game_id="y", seat=1, duel_id="ab"), here)
    moved(with_duel("end", game_id="z", seat=2, duel_id="ab"), here)
    assert duels(here) == {"x": ["end", "end"], "z": ["end"]}


def test_a_continuation_that_does_not_open_replaces_nothing():
    here, there = with_duel("end"), with_duel("end")
    own, save = here["game:x"], SaveStore(there).entry("x").save
    there["game:x"] = save.but(record=save.record + "dance\n").text()
    moved(there, here)
    assert sorted(here.values()) == sorted([own, there["game:x"]])


def test_a_board_that_differs_is_kept_twice():
    here = Device()
    board = BoardStore(here).keep(Draft.blank(3, 3).but(name="Maze"))
    there = Device(here)
    BoardStore(there).keep(Draft.blank(4, 4).but(name="Maze"), over=board)
    assert moved(there, here) == {BOTH_KEPT: "1 board."}
    boards = {each.name: each.draft().terrain.width for each in BoardStore(here).boards()}
    assert boards == {"Maze": 3, "Maze 2": 4}
    settle(here, there)


def test_a_veteran_is_never_set_back_or_paid_twice():
    here = Device()
    Roster(here).put(KEPT)
    before, there = Device(here), Device(here)
    won_here, won_there, later = (finished(dice=dice) for dice in "789")
    assert pay(Roster(here), won_here, 1)
    assert pay(Roster(there), won_there, 1)
    assert moved(before, here) == {"Here already": "1 veteran."}
    assert moved(there, here) == {BOTH_KEPT: "1 veteran."}
    assert not pay(Roster(here), won_there, 1)
    pay(Roster(there), later, 1)
    assert moved(there, here) == {"Brought up to date": "1 veteran."}
    settle(here, there)
    for device in (here, there):
        assert sorted(len(each.paid) for each in Roster(device).veterans()) == [1, 2]


def with_kinds(*rows, photos=()):
    device = Device({"collection": "\n".join(["drawer,name,hit dice", *rows])})
    keys = keys_of(stored_collection(device), RULES)
    write_index(device, {keys[name]: photo.picture for name, photo in photos})
    device.jpegs = {photo.picture: photo.jpeg for _, photo in photos}
    return device


def test_collections_are_joined_and_a_kind_that_differs_comes_with_its_photo():
    here = with_kinds("box,Rex,2", "box,troll,9", "box,Pip,1", photos=[("Rex", PHOTOS[0])])
    there = with_kinds(
        "Box,Rex,5", "jar,troll,3", "jar,Pip,1", "jar,orc,", photos=[("Rex", PHOTOS[1])]
    )
    there["collection-in-use"] = "yes"
    told = moved(there, here)
    assert told[BOTH_KEPT] == "2 kinds of miniature."
    assert collection_in_use(here) is None, "this device had chosen not to use its own"
    joined = stored_collection(here)
    assert [[each.name for each in drawer.miniatures] for drawer in joined.drawers] == [
        ["Rex", "troll", "Pip", "Rex (imported)"],
        ["troll (imported)", "Pip", "orc"],
    ]
    kinds, keys, index = joined.applied_to(RULES).kinds, keys_of(joined, RULES), read_index(here)
    assert [kinds[name].hit_dice for name in ("Rex", "Rex (imported)")] == [2, 5]
    assert [index[keys[name]] for name in ("Rex", "Rex (imported)")] == [
        p.picture for p in PHOTOS[:2]
    ]
    assert "regenerates" in joined.kinds["troll (imported)"].design.powers
    settle(here, there)
    assert len(stored_collection(here).kinds) == len(stored_collection(there).kinds) == 6


def test_a_kind_keeps_its_photo_and_the_other_is_not_lost():
    here, there = (with_kinds("box,Rex,2", photos=[("Rex", photo)]) for photo in PHOTOS[:2])
    own = dict(read_index(here))
    assert moved(there, here)[BOTH_KEPT] == "1 photo."
    settle(here, there)
    assert own.items() < read_index(here).items()
    assert set(read_index(here).values()) == here.jpegs.keys() == there.jpegs.keys()


def test_a_photo_that_has_no_room_is_given_to_no_kind(monkeypatch):
    there = with_kinds("box,Rex,2", "box,Pip,1", photos=zip(("Rex", "Pip"), PHOTOS, strict=False))
    there.jpegs = {photo.picture: photo.jpeg for photo in PHOTOS}
    here = Device()
    here.picture_refusal = "is turned off"
    assert "storage is turned off" in here.take(there.export()).verdict()
    assert read_index(here) == {}
    del here.picture_refusal
    monkeypatch.setattr(photo_merging, "MAX_PHOTOS", 1)
    assert "at most 1 photos" in here.take(there.export()).verdict()
    assert len(read_index(here)) == len(here.jpegs) == 1


def test_settings_stay_progress_is_joined_and_a_duel_counts_once():
    win, loss = (Result(1, "adept", outcome).text() for outcome in ("win", "loss"))
    here = Device({"theme": "dark", "result:x": win})
    there = Device({"theme": "light", "sound": "off", "lessons-done": "run", "result:x": loss})
    preferences = Preferences(here)
    preferences.keep_lesson_done("walk")
    Met(here).add({"orc"}), Met(there).add({"orc", "ogre"})
    assert moved(there, here)["This device keeps its own"] == "1 setting."
    assert [preferences.setting(name) for name in ("theme", "sound")] == ["dark", "off"]
    preferences.keep_lesson_done("shift")
    assert Preferences(here).lessons_done == {"walk", "run", "shift"}
    assert Met(here).kinds == {"orc", "ogre"}
    assert Results.read(here).against("adept") == [1, 0, 0]
    assert loss in here.values()


def test_a_damaged_list_of_lessons_is_noticed_and_only_added_to():
    device = Device({"lessons-done": 'walk {"ru\0'})
    Preferences(device).keep_lesson_done("shift")
    assert device["lessons-done"] == 'walk {"ru\0 shift'
    assert Preferences(device).are_lessons_damaged
    assert not Preferences(full_device()).are_lessons_damaged


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_that_an_editor_has_saved_again_reads_the_same(encoding):
    text = json.dumps(json.loads(EVERYTHING), indent=2, sort_keys=True, ensure_ascii=False)
    data = text.replace("\n", "\r\n").encode(encoding)
    assert is_backup(data[:200])
    assert read_backup(data) == read_backup(EVERYTHING)


def test_a_backup_may_come_in_a_fence():
    assert read_backup(b"```json\n" + EVERYTHING + b"```\n") == read_backup(EVERYTHING)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (EVERYTHING[:-3], "cut off or altered at line"),
        (EVERYTHING.decode().encode("utf-16")[:999], "cut off or altered"),
        (EVERYTHING.replace(b'"text"', b'"txet"', 1), "thing 1 in the backup"),
        (text_of("veterans/three.json").encode(), "not a backup"),
        (b"", "not a backup"),
        (b"[" * 100_000, "not a backup"),
    ],
    ids=range(6),
)
def test_a_faulty_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(ValueError, match=cause):
        read_backup(data)


def test_a_file_past_a_limit_is_refused(monkeypatch):
    with pytest.raises(ValueError, match="at most 128 MB"):
        files.refuse_a_huge_file(files.MAX_FILE_BYTES + 1)
    monkeypatch.setattr(files, "MAX_ENTRIES", 1)
    with pytest.raises(ValueError, match="at most 1 things"):
        read_backup(write_backup([("a", ""), ("b", "")]).encode())
