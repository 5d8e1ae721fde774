import re
from unicodedata import normalize

import pytest

from tests.support.positions import (
    listed,
    marker,
    places,
    play,
    position,
)
from wizardduel import Game
from wizardduel.content import LATEST_EDITION
from wizardduel.game.records import MAX_RECORD_LENGTH
from wizardduel.game.wizards import WizardSheet

SHEETS = [
    WizardSheet('Zoë "the: #1"', (3, 18, 9, 10, 11, 12), "sleep", ("staff", "wine")),
    WizardSheet("Hob", (10,) * 6, "darkness"),
]


@pytest.fixture(scope="module")
def record():
    game = Game.new("moss tower", "7", size="small", classic=True, wizards=SHEETS)
    game.play("choose go-first")
    play(game, listed(game, "choose start")[0], "end", "end")
    return game.record()


def test_a_copy_is_the_same_game_and_goes_on_the_same_way(record):
    game = Game.from_record(record)
    copy = Game.from_record(game.record())
    assert copy.record() == record
    assert copy.to_json()["names"] == [SHEETS[0].name, "Hob"]
    assert play(copy, "teleport") == play(game, "teleport")


def test_a_record_survives_having_its_accents_taken_apart():
    game = Game.new("café", "7", size="small", wizards=[SHEETS[0].but(name="Zoë"), SHEETS[1]])
    assert Game.from_record(normalize("NFD", game.record())).record() == game.record()


def test_a_game_can_be_saved_in_the_middle_of_a_reveal():
    game = position("1.A2 BmCC BnCC", m=marker("elf"), n=marker("orc"))
    play(game, "move 1,1 2,1")
    copy = Game.from_record(game.record())
    assert play(copy, "choose rogue") == play(game, "choose rogue")
    assert places(copy, "orc") == ["2,3"]


@pytest.mark.parametrize("seed", ["", "a\nb", 'say "hi": #1', "a\u2028b", "ǅ ﬁ İ", "\ud800", "🧙"])
def test_any_seed_survives_a_record(seed):
    game = Game.new(seed, seed, size="small")
    assert Game.from_record(game.record().encode().decode()).to_json() == game.to_json()


@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: "# Sunday\n\n" + text.replace("\n", " \n\n# a note\n  "),
        lambda text: text.replace("\nend", "\nEND").replace("dice:", "Dice :").rstrip(),
        lambda text: re.sub(r"checksum.*\n", "", text),
    ],
)
def test_the_way_that_it_was_typed_or_saved_does_not_matter(record, retyped):
    assert Game.from_record(retyped(record)).record() == record


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("wizard-duel", "chess", 1, "a record begins with"),
        ("record 1", "record 2", 1, "newer release"),
        ("record 1", "record 0", 1, "a record begins with"),
        ("edition: ", "weather: 1\nedition: ", 2, "unless a newer release wrote it"),
        (f"edition: {LATEST_EDITION}", f"edition: {LATEST_EDITION + 1}", 2, "newer release"),
        ('"moss tower"', "moss tower", 3, "straight double quotes"),
        ('"small"', '"huge"', 4, "one of small, standard, large"),
        ("path-width: 1", "path-width 1", 5, "key: value"),
        ("hazards: 1", "hazards: 3", 6, "one of 0, 1, 2"),
        ("hazards: 1", "hazards: 1\nhazards: 1", 7, "given twice"),
        ("hazards: 1", "hazards: 1\ncolour: 1", 7, "'colour' does not belong"),
        ('dice: "7"', "", 12, "has no dice"),
        ("classic: true", "classic: 1", 8, "true or false"),
        ("[3, 18", "[3, 19", 9, "from 3 to 18"),
        ('"wine"', '"rune-sword"', 9, "does not sell"),
        ('"spell": "darkness", ', "", 10, "a wizard has just"),
        ("actions:", "", 16, "cut off"),
        ("choose go-first", "end", 13, "must first choose"),
        ("end\nend", "end\ndance", 16, "not an action"),
        ("end\nend", "end", 15, "cut off or altered"),
    ],
)
def test_a_fault_is_named_with_its_line(record, old, new, line, cause):
    with pytest.raises(ValueError, match=rf"\bline {line}\b") as caught:
        Game.from_record(record.replace(old, new, 1))
    assert cause in str(caught.value)


def test_a_fault_in_a_records_scenario_names_both_lines():
    with pytest.raises(ValueError, match=r"line 3 \(scenario\): in the scenario, line 2 .* no 2"):
        Game.from_record(position("1.2").record().replace("1.2", "1.."))


def test_a_record_cut_anywhere_is_refused(record):
    for length in range(0, len(record) - 1, 7):
        with pytest.raises(ValueError, match=r"line \d+"):
            Game.from_record(record[:length])


def test_a_record_past_the_limit_is_refused(record):
    with pytest.raises(ValueError, match="at most 1,000,000 characters"):
        Game.from_record(record.ljust(MAX_RECORD_LENGTH + 1))
