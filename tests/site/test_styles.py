import re

import pytest

from wizardduel.site.errors import BuildError
from wizardduel.site.files import Site
from wizardduel.site.styles import add_stylesheet


@pytest.fixture
def build_css(sources, packages):
    def build(css):
        (sources.shell / "style.css").write_text(css)
        site = Site()
        return site.pop(add_stylesheet(site, sources, packages)).decode(), site

    return build


def test_imports_are_inlined_in_order_and_fonts_come_along(build_css):
    css, assets = build_css('@import "../styles/fonts.css";\nb { top: 0 }')
    assert re.fullmatch(r"@font-face.*body\{.*b\{top:0\}\n", css)
    (font,) = re.findall(r'url\("\./(.*?)"\)', css)
    assert assets[f"assets/{font}"].startswith(b"wOF2")


def test_an_image_is_found_from_the_sheet_that_names_it_and_is_never_stale(build_css, sources):
    (sources.web / "styles/logo.css").write_text("a { background: url(../favicon.svg) }")
    for picture in (b"<svg/>", b"<svg></svg>"):
        (sources.web / "favicon.svg").write_bytes(picture)
        css, assets = build_css('@import url("../styles/logo.css");')
        ((address, contents),) = assets.items()
        assert css == f'a{{background:url("./{address.removeprefix("assets/")}")}}\n'
        assert contents == picture


def test_what_is_not_a_file_is_left_alone(build_css):
    rules = """a{fill:url(#shade);background:url(data:image/png;base64,//8=);content:"url(x)"}"""
    assert build_css(f'/* it\'s not @import "x.css"; */{rules}') == (rules + "\n", {})


def test_the_oldest_browsers_get_the_prefixes_that_they_need(build_css):
    assert "-webkit-user-select:none" in build_css("a { user-select: none }")[0]


@pytest.mark.parametrize(
    ("css", "cause"),
    [
        ('@import "lost.css";', r'shell/style\.css, line 1: Could not resolve "lost\.css"'),
        ('a { src: url("@fontsource/nunito/files/bold.woff2") }', r"resolve .*bold\.woff2"),
        ("a { top: 0 }\nb { top: 0", "line 2: Expected"),
        ("a { src: url(https://example.com/a.png) }", "must host everything"),
        ('@import "https://example.com/a.css";', "must host everything"),
    ],
)
def test_a_mistake_is_named(build_css, css, cause):
    with pytest.raises(BuildError, match=cause):
        build_css(css)
