import re

import pytest

from wizardduel.site.errors import BuildError
from wizardduel.site.files import Site
from wizardduel.site.styles import add_stylesheet


@pytest.fixture
def build_css(sources, packages):
    def build(css):
        (sources.web / "style.css").write_text(css)
        site = Site()
        return site.pop(add_stylesheet(site, sources, packages)).decode(), site

    return build


def test_imports_are_inlined_in_order_and_fonts_come_along(build_css):
    css, assets = build_css('a {}\n@import "styles/fonts.css";\nb {}')
    assert re.fullmatch(r"a \{\}\s+@font-face.*b \{\}", css, re.DOTALL)
    (font,) = re.findall(r'url\("\./(.*?)"\)', css)
    assert assets[f"assets/{font}"].startswith(b"wOF2")


def test_an_image_is_found_from_the_sheet_that_names_it(build_css, sources):
    (sources.web / "styles/logo.css").write_text("a { background: url(../favicon.svg) }")
    css, assets = build_css('@import url("styles/logo.css");')
    (address,) = assets
    assert css == f'a {{ background: url("./{address.removeprefix("assets/")}") }}'


@pytest.mark.parametrize(
    "rule",
    [
        "a { fill: url(#shade) }",
        """a { background: url("data:image/svg+xml,<g filter='url(%23n)'/>") }""",
        'a::after { content: "/* url(x.png) */" }',
    ],
)
def test_what_is_not_a_file_is_left_alone(build_css, rule):
    assert build_css(f'/* it\'s not @import "x.css"; */{rule}') == (rule, {})


@pytest.mark.parametrize(
    ("css", "cause"),
    [
        ('@import "style.css";', "imports itself"),
        ('@import "lost.css";', r"lost\.css, which does not exist"),
        ('a { src: url("fonts/nunito-bold.woff2") }', r"nunito-bold\.woff2, which does not exist"),
        ("a { src: url(https://example.com/a.png) }", "must host everything itself"),
    ],
)
def test_a_bad_reference_is_named(build_css, css, cause):
    with pytest.raises(BuildError, match=cause):
        build_css(css)
