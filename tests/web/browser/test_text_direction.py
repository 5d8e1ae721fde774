# ruff: noqa: RUF001
"""Right-to-left words are shown apart from what is beside them, and saved as they are."""

import pytest

from web.browser.markup import lines_of, tag
from web.browser.text_direction import direction_runs


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("4 east of ليلى: 12 of 12", ["ليلى"]),
        ("عبد الله, דוד בן-גוריון and ג'ון2 (3)", ["عبد الله", "דוד בן-גוריון", "ג'ון2"]),
        ("It hits ليلى. עדה’s غول 2", ["ليلى", "עדה", "غول"]),
        ("Żółty’s Гоблин: 12", []),
    ],
)
def test_each_name_is_a_run_of_its_own(text, runs):
    parts = direction_runs(text)
    assert (parts[1::2], "".join(parts)) == (runs, text)


def test_markup_isolates_them_and_adds_no_characters():
    text = "<ليلى>: 12"
    line = tag("p", text, data_command=text)
    assert line == (
        '<p data-command="&lt;ليلى&gt;: 12"><bdi dir="ltr">&lt;<bdi>ليلى</bdi>&gt;: 12</bdi></p>'
    )
    assert lines_of(line) == [text]


def test_an_element_that_holds_only_text_gets_no_markup():
    assert tag("option", "ليلى, 2 > 1") == "<option>\u2067ليلى\u2069, 2 &gt; 1</option>"
    assert tag("textarea", "ليلى, 2") == "<textarea>ليلى, 2</textarea>"


def test_a_name_cannot_reverse_the_rest_of_its_sentence():
    assert tag("p", "\u202eAda has 12") == "<p>Ada has 12</p>"
