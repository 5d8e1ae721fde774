import io
import json
from base64 import b64encode
from hashlib import sha256

import pytest
from PIL import Image

from tests.collection.tables import RULES, read
from tests.corpus.entries import text_of
from tests.support.stores import MemoryStore
from web.features.miniatures.collection_store import CollectionStore
from web.features.miniatures.controller import MiniaturesController
from web.features.miniatures.photos import assigning, files
from web.features.miniatures.photos.crop import MAX_ZOOM, Crop, refuse_a_huge_picture
from web.features.miniatures.photos.files import Photo, read_photos, write_photos
from web.storage.photo_index import photo_key, read_index

HEADER = "drawer,name,hit dice,powers\n"
MINE = HEADER + "box,Rex,3,poison\nbox,Blob,1,\n"
RED, BLUE = "a" * 16, "b" * 16


def jpeg(colour="red", side=8):
    file = io.BytesIO()
    Image.new("RGB", (side, side), colour).save(file, "JPEG")
    return file.getvalue()


def miniature(row):
    return read(f"{HEADER}box,{row}\n").drawers[0].miniatures[0]


def key(row):
    return assigning.key_of(miniature(row), RULES)


def shown_in_a_duel(store, row):
    """After a reload, for a kind as a record or a link holds it."""
    ruleset = read(f"{HEADER}box,{row}\n").for_play.applied_to(RULES)
    return read_index(store).get(photo_key(ruleset.kinds[ruleset.drawers[0].kinds[0]]))


def take_table(controller, text):
    controller.preview(text)
    controller.replace_with_list()


def save(controller, was, row, picture):
    controller.edit(was)
    controller.save_kind(miniature(row), picture)


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def controller(store):
    """Rex has the red photo. Every question is answered with yes."""
    controller = MiniaturesController(CollectionStore(store, RULES), lambda *asked: asked[-1]())
    take_table(controller, MINE)
    save(controller, "Rex", "Rex,3,poison", RED)
    return controller


@pytest.mark.parametrize("row", ["Rex,4,poison", "Rex,3,paralyses", "Rex,3,", "Blob,1,"])
def test_another_kind_of_the_same_name_does_not_get_the_photo(controller, store, row):
    assert shown_in_a_duel(store, "Rex,3,poison") == RED
    assert shown_in_a_duel(store, row) is None
    assert controller.collection == read(MINE)


def test_a_photo_follows_a_rename_and_an_edit_and_saved_duels_keep_it(controller, store):
    save(controller, "Rex", "Fido,5,flies", RED)
    assert shown_in_a_duel(store, "Fido,5,flies") == shown_in_a_duel(store, "Rex,3,poison") == RED
    assert controller.photos.unused() == set()


@pytest.mark.parametrize("picture", [BLUE, None])
def test_a_new_photo_or_none_reaches_saved_duels_and_can_be_undone(controller, store, picture):
    save(controller, "Rex", "Fido,5,", RED)
    save(controller, "Blob", "Blob,1,", RED)
    before = dict(store)
    save(controller, "Fido", "Fido,5,", picture)
    assert shown_in_a_duel(store, "Fido,5,") == shown_in_a_duel(store, "Rex,3,poison") == picture
    assert shown_in_a_duel(store, "Blob,1,") == RED
    controller.undo()
    assert store == before


def test_a_photo_waits_for_its_kind_to_be_imported_again_until_it_is_deleted(controller, store):
    controller.take_nothing()
    assert controller.photos.unused() == {RED}
    take_table(controller, MINE)
    assert [name for name, _, _ in controller.photos.in_use()] == ["Rex"]
    controller.take_nothing()
    controller.photos.drop_unused()
    assert "photos" not in store


def test_the_player_is_asked_when_a_list_changes_a_pictured_kind(controller, store):
    take_table(controller, HEADER + "box,REX,9,\n")
    offered = controller.photos.take_namesakes()
    assert (offered, shown_in_a_duel(store, "REX,9,")) == ({"REX": RED}, None)
    controller.photos.give(offered)
    assert (shown_in_a_duel(store, "REX,9,"), controller.photos.take_namesakes()) == (RED, {})


def test_imported_photos_go_to_their_own_kinds_and_namesakes_are_only_offered(controller, store):
    rex, blob = (
        Photo("Rex", key("Rex,3,poison"), jpeg()),
        Photo("Blob", key("Blob,7,"), jpeg("tan")),
    )
    controller.photos.add(read_photos(write_photos([rex, blob]).encode()))
    assert shown_in_a_duel(store, "Rex,3,poison") == rex.picture
    assert shown_in_a_duel(store, "Blob,1,") is None
    assert controller.photos.take_namesakes() == {"Blob": blob.picture}
    assert "replaced 1 photo" in controller.news
    controller.photos.add([rex, blob])
    controller.undo()
    assert read_index(store) == {rex.key: RED}


def test_photos_alone_do_not_start_a_collection(store):
    controller = MiniaturesController(CollectionStore(store, RULES), print)
    controller.photos.add([Photo("Rex", key("Rex,3,"), jpeg())])
    assert list(store) == ["photos"]
    controller.undo()
    assert not store


def test_full_storage_keeps_the_old_photo_and_says_so(controller, store):
    store.is_full = True
    save(controller, "Rex", "Rex,3,poison", BLUE)
    assert "storage is full" in controller.stored.warning()
    assert shown_in_a_duel(store, "Rex,3,poison") == RED


def test_one_photo_too_many_is_refused_and_changes_nothing(controller, store, monkeypatch):
    monkeypatch.setattr(assigning, "MAX_PHOTOS", 1)
    before = dict(store)
    with pytest.raises(ValueError, match="at most 1 photos"):
        save(controller, "Blob", "Blob,2,", BLUE)
    assert store == before


def test_keys_are_as_files_of_photos_hold_them():
    keys = assigning.keys_of(read(text_of("collections/home-made.csv")), RULES)
    photos = read_photos(text_of("photos/home-made.json").encode())
    assert {photo.name: photo.key for photo in photos} == keys
    every = assigning.keys_of(read(text_of("collections/every-icon-and-power.csv")), RULES)
    assert sha256(" ".join(every.values()).encode()).hexdigest()[:12] == "93fcb26d31e4"


def file_with(**changes):
    entry = {"name": "Rex", "kind": RED, "jpeg": b64encode(changes.pop("picture", jpeg())).decode()}
    return json.dumps({"format": files.TITLE, "version": 1, "photos": [entry | changes]}).encode()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding):
    assert read_photos(file_with().decode().encode(encoding)) == [Photo("Rex", RED, jpeg())]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"", "not a file of photos", id="empty"),
        pytest.param(jpeg(), "not a file of photos", id="a picture"),
        pytest.param(b"[" * 100_000, "not a file of photos", id="deep"),
        pytest.param(file_with()[:-30], "cut off or altered at line 1", id="cut off"),
        pytest.param(file_with(kind="rex"), "photo 1 must have", id="no key"),
        pytest.param(file_with(name=""), "needs a name", id="no name"),
        pytest.param(file_with(jpeg="é"), "picture is broken", id="not base 64"),
        pytest.param(file_with(picture=jpeg()[:-9]), "picture is broken", id="half a picture"),
        pytest.param(file_with(picture=jpeg(side=1025)), "1,024 pixels", id="too wide"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(ValueError, match=cause):
        read_photos(data)


def test_the_fullest_export_can_be_imported():
    longest = Photo("\U0001f409" * 60, RED, bytes(files.MAX_JPEG_BYTES))
    assert len(write_photos([longest])) * assigning.MAX_PHOTOS < files.MAX_FILE_BYTES


def test_the_crop_never_leaves_the_picture():
    crop = Crop.of(400, 200)
    assert (crop.corner, crop.side) == ((100, 0), 200)
    assert crop.dragged(9, 9).corner == (0, 0)
    close = crop.zoomed(99).dragged(-99, -99)
    assert close.zoom == MAX_ZOOM
    assert close.zoomed(0).corner == (200, 0)


@pytest.mark.parametrize(("size", "pixels", "cause"), [(10**8, 0, "50 MB"), (1, 10**9, "120 mega")])
def test_a_huge_picture_is_refused(size, pixels, cause):
    with pytest.raises(ValueError, match=cause):
        refuse_a_huge_picture(size, pixels)
