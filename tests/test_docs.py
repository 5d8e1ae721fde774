"""The manual's links lead somewhere, and its programs run."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]+`", "", text_of(page))
    for address, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / address if address else page
        assert target.exists(), address
        assert not anchor or anchor in anchors_in(target), f"{address}#{anchor}"


def test_the_files_that_it_names_exist():
    pattern = r"`((?:wizardduel|web|tests|benchmarks)/[\w/.-]*)`"
    named = {path for page in PAGES for path in re.findall(pattern, text_of(page))}
    assert named
    assert [path for path in sorted(named) if not (ROOT / path).exists()] == []


def test_the_readme_lists_every_page():
    assert set(re.findall(r"docs/(\S+\.md)", text_of(README))) == {page.name for page in PAGES[1:]}


@pytest.mark.parametrize(
    ("page", "outcome"),
    [
        ("README.md", "len(game.actions) == 1"),
        ("docs/computer.md", "game.to_json()['winner'] in (1, 2)"),
        ("docs/links.md", "link.for_side == 2"),
        ("docs/simulation.md", "simulation.totals.games == 2"),
    ],
)
def test_a_program_runs(page, outcome):
    (program,) = re.findall(r"```python\n(.*?)```", text_of(ROOT / page), re.DOTALL)
    names = {}
    exec(program, names)
    assert eval(outcome, names)
