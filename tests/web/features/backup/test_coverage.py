"""Whatever the page stores, a backup knows of it and has room for it."""

import re
from pathlib import Path

from tests.support.backups import Device
from web.features.backup.files import MAX_ENTRIES, MAX_FILE_BYTES, read_backup
from web.features.miniatures.photos.assigning import MAX_PHOTOS
from web.features.miniatures.photos.files import MAX_JPEG_BYTES
from web.features.miniatures.photos.merging import PhotoMerger
from web.shell.stored_sorts import stored_sorts
from web.storage.photo_index import write_index

ROOT = Path(__file__).parents[4]
SOURCES = {
    path.relative_to(ROOT / "web").as_posix(): path.read_text("utf-8")
    for pattern in ("*.py", "*.js")
    for path in (ROOT / "web").rglob(pattern)
}
LOCAL_STORAGE_CHARACTERS = 5 * 2**20


def found(pattern):
    return {match for text in SOURCES.values() for match in re.findall(pattern, text, re.MULTILINE)}


def documented():
    manual = (ROOT / "docs/formats.md").read_text("utf-8")
    table = manual.partition("| Entry | Holds |")[2].partition("\n\n")[0]
    cells = " ".join(row.split("|")[1] for row in table.strip().splitlines())
    return {name.replace("<side>", "1") for name in re.findall("`(.+?)`", cells)}


def test_every_entry_in_the_manual_or_the_code_has_a_sort():
    prefixes = found(r'^\w+ = "([a-z][a-z-]*:)"$')
    plain = found(r'(?:store|progress)\.write\(f?"([^"]+)"') | found(r'self\._keep\("([^"]+)"')
    names = {name for name in documented() | prefixes | plain if not name.startswith("{")}
    assert {"game:", "game:<id>", "level"} <= names
    sorts = stored_sorts(PhotoMerger())
    assert [name for name in sorted(names) if not any(sort.has(name) for sort in sorts)] == []


def test_only_wizards_being_made_stay_behind():
    device = Device(dict.fromkeys([*documented() - {"photos"}, "a later feature’s"], "?"))
    left = device.keys() - dict(read_backup(device.export())).keys()
    assert left == {"drafts", "drafts-linked", "drafts-players", "veteran-in-seat-1"}


def test_nothing_is_stored_where_an_export_does_not_look():
    pattern = r"localStorage[.\[]|sessionStorage|indexedDB\.|PictureStore\(|\.cookie|getDirectory"
    assert {name for name, text in SOURCES.items() if re.search(pattern, text)} == {
        "storage/browser_store.py",
        "storage/photo_library.py",
        "storage/picture_store.py",
        "shell/loader.js",  # It reads the theme.
    }


def test_a_full_device_fits_the_limits():
    """A hundredth of one, in the characters that take most room in a file."""
    device = Device({"game:x": "字" * (LOCAL_STORAGE_CHARACTERS // 100)})
    device.jpegs = {f"{n:016x}": bytes(MAX_JPEG_BYTES) for n in range(MAX_PHOTOS // 100)}
    write_index(device, {picture: picture for picture in device.jpegs})
    assert 90e6 < 100 * len(device.export()) < min(100e6, MAX_FILE_BYTES)
    assert (
        LOCAL_STORAGE_CHARACTERS / len('wizardduel:/:result:0123456789ab{"format": 1}')
        < MAX_ENTRIES
    )
