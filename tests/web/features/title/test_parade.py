import re
from pathlib import Path

from web.features import title
from web.text.tokens import token
from wizardduel.content import EDITIONS, LATEST_EDITION

FIGURE = re.compile(r'<div class="([\w-]+)">(<span [^>]*data-side="(\d)".*)</div>')


def test_the_titles_plain_html_shows_the_figures_that_the_game_does():
    figures = FIGURE.findall(Path(title.__file__).with_name("view.html").read_text("utf-8"))
    assert len(figures) > 2
    for kind, markup, side in figures:
        assert markup == token(EDITIONS[LATEST_EDITION].kinds[kind], int(side))
