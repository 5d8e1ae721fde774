import json
import re
from base64 import b64encode
from hashlib import sha256
from html import unescape

import pytest

from tests.site.archives import archive
from tests.site.sample import sample_sources
from wizardduel.site.builder import build_site
from wizardduel.site.errors import BuildError
from wizardduel.site.sources import Sources
from wizardduel.site.wheels import WHEELS, Wheel


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_site(sample_sources(tmp_path_factory.mktemp("sample")), {"hydra"})


def add_to_main(sources, code):
    main = sources.web / "main.py"
    main.write_text(main.read_text() + code)


def test_every_address_in_the_page_is_a_file_of_the_site(site):
    addresses = re.findall(r'(?:href|src)="([^"#]+)"', site["index.html"].decode())
    assert any("favicon" in address for address in addresses)
    assert set(addresses) <= site.keys()


def test_only_files_that_are_asked_for_by_name_have_fixed_names(site):
    unhashed = {address for address in site if not re.search(r"-[0-9a-f]{12}[./]", address)}
    assert unhashed == {"index.html", "credits.txt", "manifest.webmanifest", "service-worker.js"}


def test_the_page_has_no_build_notes_and_nothing_inline(site):
    html = site["index.html"].decode()
    assert "Build me first" not in html
    assert "<!--" not in html
    assert not re.search(r"<style|\sstyle=|<script[^>]*>(?!</script>)", html)


def test_only_the_titles_icons_are_in_the_page_and_each_other_is_in_one_bundle(sources):
    def names(markup):
        return re.findall(r'<symbol id="icon-([^"]+)"', markup.decode())

    site = build_site(
        sources, {"hydra", "troll", "wizard-face"}, first_icons={"troll", "wizard-face"}
    )
    assert names(site["index.html"]) == ["wizard-face"]
    assert names(archive(site, "game")["icons.svg"]) == ["troll"]
    assert names(archive(site, "icons")["icons.svg"]) == ["broadsword", "hydra"]


def test_each_features_markup_goes_to_its_place_and_brings_its_icons(sources):
    page = sources.root / "index.html"
    page.write_text(page.read_text().replace("</body>", "<!-- build: dialogs --></body>"))
    (sources.web / "a.html").write_text(
        '<!-- into: links -->\n<use href="#icon-fog"/><!-- into: dialogs -->\n<p>A</p>'
    )
    (sources.web / "b.html").write_text("<!-- into: dialogs -->\n<p><!-- build: links --></p>")
    site = build_site(sources, ())
    html = site["index.html"].decode()
    assert '<p>A</p><p><use href="#icon-fog"/></p></body>' in html
    assert b'<symbol id="icon-fog"' in archive(site, "icons")["icons.svg"]


def test_the_library_is_compiled_and_cut_to_what_is_imported(site):
    library = archive(site, "library").keys()
    assert all(name.endswith(".pyc") for name in library)
    assert {"tomllib/_parser.pyc", "pyodide/webloop.pyc"} <= library
    assert "html/__init__.pyc" not in library  # Only PyScript's unused helpers import it.
    assert not {"argparse.pyc", "unittest/__init__.pyc", "email/__init__.pyc"} & library


def test_chardet_and_the_code_pages_are_not_in_the_first_download(site):
    late = archive(site, "chardet").keys()
    assert {"chardet/__init__.pyc", "chardet/models/models.bin", "encodings/cp1251.pyc"} <= late
    assert not late & archive(site, "library")
    assert site["index.html"].count(b"assets/chardet-") == 1


def test_tomlkit_is_not_in_the_first_download(site):
    late = archive(site, "tomlkit").keys()
    assert "tomlkit/api.pyc" in late
    assert not late & (archive(site, "library") | archive(site, "game"))


def test_library_modules_that_only_late_code_imports_arrive_with_it(sources):
    add_to_main(sources, '@opens("tomlkit")\ndef later():\n    import web.tables\n')
    (sources.web / "tables.py").write_text("import csv")
    site = build_site(sources, {"hydra"})
    assert "csv.pyc" in archive(site, "more-library").keys() - archive(site, "library").keys()
    manifest = re.search('name="bundles" content="(.+?)"', site["index.html"].decode())[1]
    assert "more-library" in json.loads(unescape(manifest))["tomlkit"]["archives"][-1]


def test_the_game_is_compiled(site):
    assert archive(site, "game").keys() == {"web/__init__.pyc", "web/main.pyc", "icons.svg"}


def test_the_command_line_and_the_builder_stay_out_of_the_page():
    modules = Sources.find().python_modules()
    assert "wizardduel/base/rng.py" in modules
    unshipped = r"wizardduel/(cli/|simulation/|site/|__main__)"
    assert not [path for path in modules if re.match(unshipped, path)]


def test_a_new_import_leaves_the_big_runtime_files_at_their_addresses(site, sources):
    add_to_main(sources, "def later():\n    import csv\n")
    changed = build_site(sources, {"hydra"})
    renamed = {re.match(r"assets/(\w+)", address)[1] for address in changed.keys() - site.keys()}
    assert renamed == {"game", "library", "interpreter"}
    assert "csv.pyc" in archive(changed, "library")


def test_any_change_makes_a_new_release_whose_worker_knows_every_file(site, sources):
    def release(built):
        script = built["service-worker.js"].decode()
        return json.JSONDecoder().raw_decode(script, script.index("{"))[0]

    page = sources.root / "index.html"
    page.write_text(page.read_text().replace("Sample", "Simple"))
    changed = build_site(sources, {"hydra"})
    assert release(changed)["id"] != release(site)["id"]
    assert f'content="{release(changed)["id"]}"' in changed["index.html"].decode()
    assert release(site)["files"] == {
        address: b64encode(sha256(contents).digest()).decode()
        for address, contents in site.items()
        if address != "service-worker.js"
    }


def test_another_machine_builds_the_same_bytes(site, sources, packages, tmp_path, monkeypatch):
    folders = {wheel: wheel.folder() for wheel in WHEELS}
    monkeypatch.setattr(Wheel, "folder", lambda wheel: folders[wheel])
    monkeypatch.setenv("WIZARDDUEL_CACHE", str(tmp_path / "empty cache"))
    monkeypatch.setattr("wizardduel.site.builder.npm_packages", lambda _: packages)
    assert build_site(sources, {"hydra"}) == site


def test_an_unchanged_site_is_rebuilt_without_node(site, sources, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert build_site(sources, {"hydra"}) == site


def test_the_credits_cover_what_is_bundled(site):
    text = site["credits.txt"].decode()
    for phrase in (
        "The Wizard Duel authors",
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Apache License",
        "uqr ",
        "Dan Blanchard",
        "SIL OPEN FONT LICENSE",
        "Creative Commons Attribution 3.0",
    ):
        assert phrase in text


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("web/extra.py", "x = 1\ndef (", r"web/extra\.py, line 2"),
        ("web/main.py", "return 1", r"could not compile.*'return' outside function"),
        ("web/extra.py", '"#icon-broadswrd"', r"no icon named 'broadswrd' \(try 'broadsword'\)"),
        ("index.html", "<!-- build: icons -->", "<!-- build: head --> exactly once"),
        ("web/extra.html", "<p>Lost</p>", r"extra\.html must begin with"),
        ("web/extra.html", "<!-- into: attic -->\n<p>", "<!-- build: attic --> exactly once"),
        ("index.html", '<img src="web/lost.png">', r"lost\.png, which does not exist"),
    ],
)
def test_a_mistake_in_the_sources_is_named(sources, file, text, cause):
    (sources.root / file).write_text(text)
    with pytest.raises(BuildError, match=cause):
        build_site(sources, ())


def test_the_lock_file_pins_each_package_and_names_no_registry():
    root = Sources.find().root
    wanted = json.loads((root / "package.json").read_bytes())["dependencies"]
    locked = json.loads((root / "package-lock.json").read_bytes())["packages"]
    assert {name: locked[f"node_modules/{name}"]["version"] for name in wanted} == wanted
    assert not [name for name, package in locked.items() if "resolved" in package]
