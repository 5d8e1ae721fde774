import json

import pytest

from wizardduel.site.errors import BuildError
from wizardduel.site.files import fingerprint
from wizardduel.site.output import MANIFEST, write_site

OLD = {"index.html": b"old", "assets/a-1/a.js": b"1"}
NEW = {"index.html": b"new", "assets/a-2/a.js": b"2"}


def files_in(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_bytes()
        for file in folder.rglob("*")
        if file.is_file() and file.name != MANIFEST
    }


def test_a_missing_folder_is_made(tmp_path):
    write_site(OLD, tmp_path / "a/b")
    assert files_in(tmp_path / "a/b") == OLD


def test_a_rebuild_replaces_its_own_files_and_keeps_the_rest(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "assets/mine.txt").write_bytes(b"mine")
    write_site(NEW, tmp_path)
    assert files_in(tmp_path) == NEW | {"assets/mine.txt": b"mine"}
    assert not (tmp_path / "assets/a-1").exists()


@pytest.mark.parametrize("name", ["index.html", MANIFEST])
def test_a_file_in_the_way_stops_the_build_before_anything_is_written(tmp_path, name):
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(BuildError, match=f"will not overwrite .*{name}"):
        write_site(NEW, tmp_path)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"mine"]


def test_a_page_edited_since_the_last_build_is_not_overwritten(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "index.html").write_bytes(b"edited")
    with pytest.raises(BuildError, match="will not overwrite"):
        write_site(NEW, tmp_path)
    assert files_in(tmp_path) == OLD | {"index.html": b"edited"}


def test_an_outdated_file_that_was_edited_is_kept(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "assets/a-1/a.js").write_bytes(b"edited")
    write_site(NEW, tmp_path)
    assert files_in(tmp_path) == NEW | {"assets/a-1/a.js": b"edited"}


def test_an_interrupted_build_can_be_finished(tmp_path):
    write_site(NEW, tmp_path)
    (tmp_path / MANIFEST).unlink()
    (tmp_path / "index.html").unlink()
    write_site(NEW, tmp_path)
    assert files_in(tmp_path) == NEW


def test_nothing_outside_the_folder_is_removed(tmp_path):
    (tmp_path / "outside").write_bytes(b"mine")
    folder = tmp_path / "site"
    folder.mkdir()
    (folder / MANIFEST).write_text(json.dumps({"files": {"../outside": fingerprint(b"mine")}}))
    write_site(NEW, folder)
    assert (tmp_path / "outside").read_bytes() == b"mine"
