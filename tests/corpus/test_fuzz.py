"""Mutated corpus entries either work or are refused with a cause. FUZZ_ROUNDS lengthens the run."""

import json
import os
import re
import zlib
from random import Random

from tests.corpus.entries import text_of, texts_in
from tests.corpus.mutations import mutated_bytes, mutated_json, mutated_text
from tests.game.links.crafting import fragment_around, fragment_holding, header_of, opened
from tests.support.backups import Device
from tests.support.stores import MemoryStore
from web.features.backup.files import read_backup, write_backup
from web.features.editor.board_store import BoardStore
from web.features.editor.draft import Draft
from web.features.puzzles.links import PuzzleLink
from web.features.puzzles.progress import Progress
from web.features.tower.panels import climb_screen
from web.features.wizards.veterans.files import read_veterans, write_veterans
from web.storage import dailies
from web.storage.climbs import SavedClimb, read_climb, read_climbs
from web.storage.merging_climbs import import_climb
from web.storage.merging_dailies import add_imported as add_day
from web.storage.met import read_met_entry
from web.storage.puzzle_results import add_imported as add_puzzle_result
from web.storage.results import Result
from web.storage.save_store import SaveStore
from web.storage.session import Session
from wizardduel import Game, IllegalAction
from wizardduel.daily.days import daily_fragment, linked_day
from wizardduel.game import snapshots
from wizardduel.game.board_links import BoardLink
from wizardduel.game.fragments import read_fields
from wizardduel.game.game_files import game_in
from wizardduel.game.links import base62
from wizardduel.game.links.body import PRIMER, write_body
from wizardduel.game.notation import parse_action
from wizardduel.game.records import read_record
from wizardduel.tower.links import TowerLink

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "150"))
LONGEST_MESSAGE = 400
# Python's own `ValueError`s name no cause that a player would know.
PYTHONS_WORDS = re.compile(r"codec|invalid literal|unpack|set_int_max|not in list|empty sequence")


def fuzz(attempt, cause, refusal=ValueError):
    """`attempt` reads a mutant, and returns a check of what it read, which must not fail."""
    accepted = 0
    for number in range(ROUNDS):
        try:
            check, complaint = attempt(Random(number)), None
        except refusal as error:
            complaint = str(error)
        if complaint is None:
            assert check(), number
            accepted += 1
        else:
            assert re.search(cause, complaint), (number, complaint)
            assert not PYTHONS_WORDS.search(complaint), (number, complaint)
            assert complaint.isprintable(), (number, complaint)
            assert len(complaint) < LONGEST_MESSAGE, (number, complaint)
    assert 0 < accepted < ROUNDS


def is_sound(game):
    """It can be shown, played on, written to a file and read back."""
    json.dumps(game.to_json())
    for action in game.legal_actions()[:1]:
        game.play(action)
    return Game.from_record(game.record().encode().decode()).checksum() == game.checksum()


def opening_of(name):
    """A few actions reach every part of a reader, and are quick to replay."""
    record = read_record(text_of(f"records/{name}.txt"))
    game = Game(record.setup)
    for _, action in record.actions[:8]:
        game.play(action)
    return game


def openings():
    return [opening_of(name) for name in ("classic", "veterans", "own-collection", "troll-bridge")]


def stored(name, prefix):
    entries = json.loads(text_of(f"storage/{name}.json"))
    return [text for key, text in entries.items() if key.startswith(prefix)]


def mutated_entry(rng, text):
    is_torn = rng.randrange(4) == 0
    return mutated_text(rng, text) if is_torn else json.dumps(mutated_json(rng, json.loads(text)))


def test_notation():
    games = [opening_of(name) for name in ("brawl-03", "brawl-10", "brawl-12", "at-the-roll-off")]
    listed = [(game, [str(action) for action in game.legal_actions()]) for game in games]

    def attempt(rng):
        start, actions = rng.choice(listed)
        game = Game.midway(start.setup, start.state, [])
        words = mutated_text(rng, " ".join(rng.choices(actions, k=rng.choice((1, 1, 2)))))
        game.play(words)
        return lambda: parse_action(game.notation()[-1]) == parse_action(words)

    fuzz(attempt, r"[.?]$", IllegalAction)


def test_scenarios():
    texts = texts_in("scenarios")

    def attempt(rng):
        text = mutated_text(rng, rng.choice(texts))
        game = Game.from_scenario(text)
        return lambda: (
            is_sound(game) and Draft.read(text).state.terrain == game.setup.opening().terrain
        )

    fuzz(attempt, r"line \d+")


def test_records():
    # Without its checksum, a changed record is played rather than merely noticed.
    texts = [re.sub("checksum: .*\n", "", game.record()) for game in openings()]

    def attempt(rng):
        game = game_in(mutated_text(rng, rng.choice(texts)))
        return lambda: is_sound(game)

    fuzz(attempt, r"line \d+|not a link, a record or a scenario|not in one piece")


def test_game_links_under_a_valid_seal():
    parts = [(header_of(game), game.notation()) for game in openings()]

    def repacked(rng, header, actions):
        inflater, deflater = zlib.decompressobj(-15, PRIMER), zlib.compressobj(wbits=-15)
        data = inflater.decompress(base62.to_bytes(write_body(header, actions)))
        columns = len(header.encode())
        data = data[:columns] + mutated_bytes(rng, data[columns:])
        return base62.from_bytes(deflater.compress(data) + deflater.flush())

    def attempt(rng):
        header, actions = rng.choice(parts)
        makers = (
            lambda: mutated_text(rng, fragment_holding(header, actions)),
            lambda: fragment_holding(mutated_text(rng, header), actions),
            lambda: fragment_around(repacked(rng, header, actions)),
        )
        game = opened(rng.choice(makers)()).game
        return lambda: is_sound(game)

    fuzz(attempt, "^this link ")


def test_board_links():
    texts = [text for text in texts_in("links") if "#board=" in text]
    texts += [re.sub(r"&check=\w+", "", text) for text in texts]

    def attempt(rng):
        link = BoardLink.from_fields(read_fields(mutated_text(rng, rng.choice(texts))))
        return lambda: BoardLink.from_fields(read_fields(link.fragment())) == link

    fuzz(attempt, "link|must be|a seed may have")


def test_links_to_a_climb():
    texts = [text_of("links/tower.txt"), text_of("links/tower.txt").partition("&seal")[0]]

    def attempt(rng):
        link = TowerLink.from_fields(read_fields(mutated_text(rng, rng.choice(texts))))
        return lambda: TowerLink.from_fields(read_fields(link.fragment())) == link

    fuzz(attempt, "link|must be|seed m")


def test_climbs():
    texts = texts_in("climbs")

    def attempt(rng):
        store, text = MemoryStore(), mutated_entry(rng, rng.choice(texts))
        saved = read_climb(store, import_climb(store, SavedClimb.from_text(text))[0])
        return lambda: (
            SavedClimb.from_text(saved.text().encode().decode()) == saved
            and climb_screen(saved.climb, read_climbs(store), "")
            and not import_climb(store, saved)[1]
        )

    fuzz(attempt, "climb|edition")


def test_saves():
    texts = stored("stale-snapshots", "game:") + stored("saves", "game:a2")

    def attempt(rng):
        saves = SaveStore(MemoryStore({"game:x": mutated_entry(rng, rng.choice(texts))}))
        (entry,) = saves.entries()
        session = Session.resume(saves, entry)
        return lambda: (
            set(session.sides) <= {1, 2}
            and float(entry.save.saved_at) >= 0
            and is_sound(session.game)
        )

    fuzz(attempt, r"line \d+|save")


def test_snapshots_under_a_valid_seal():
    game = Game.from_scenario(text_of("scenarios/manual.toml"))
    count, _, body = snapshots.take_snapshot(game).split(" ", 2)
    for number in range(ROUNDS):
        changed = json.dumps(mutated_json(Random(number), json.loads(body)))
        seal = snapshots._seal(game.setup, game.notation(), changed)
        resumed = snapshots.resume(game.record(), f"{count} {seal} {changed}")
        assert resumed.checksum() == game.checksum(), number


def test_editor_boards():
    texts = stored("own-table", "board:")

    def attempt(rng):
        (board,) = BoardStore(
            MemoryStore({"board:x": mutated_entry(rng, rng.choice(texts))})
        ).boards()
        draft = board.draft()
        return lambda: Draft.read(draft.text).state.terrain == draft.terrain

    fuzz(attempt, r"line \d+|cut off or altered|newer release")


def test_results():
    entries = json.loads(text_of("results/levels.json"))
    texts = [text for name, text in entries.items() if name.startswith("result:")]

    def attempt(rng):
        result = Result.from_text(mutated_entry(rng, rng.choice(texts)))
        return lambda: Result.from_text(result.text()) == result

    fuzz(attempt, "damaged|newer release")


def test_dailies():
    entries = {
        name: entry for text in texts_in("dailies") for name, entry in json.loads(text).items()
    }

    def attempt(rng):
        name, store = rng.choice(list(entries)), MemoryStore(entries)
        day, text = name.removeprefix(dailies.PREFIX), mutated_entry(rng, entries[name])
        add_day(store, day, text)
        return lambda: (
            not (
                dailies.Dailies.read(store).unreadable
                or add_day(store, day, text)
                or add_day(store, day, entries[name])
            )
        )

    fuzz(attempt, r"damaged|newer release|line \d+")


def test_daily_links():
    def attempt(rng):
        date = mutated_text(rng, "2026-12-31")
        day = linked_day(read_fields(f"#daily={date}"))
        return lambda: linked_day(read_fields(daily_fragment(day))) == day

    fuzz(attempt, "link")


def test_backups():
    entries = read_backup(text_of("backups/everything.json").encode())

    def attempt(rng):
        name, text = rng.choice(entries)
        mutant = mutated_entry(rng, text) if text.endswith("}") else mutated_text(rng, text)
        file = write_backup([(name, mutant)])
        data = (file if rng.randrange(4) else mutated_text(rng, file)).encode(errors="replace")
        device = Device({name: text})
        told = str(device.take(data).lines())
        once = dict(device)
        device.take(data)
        return lambda: device == once and not PYTHONS_WORDS.search(told)

    fuzz(attempt, r"backup|cut off or altered|version|newer release")


def test_miniatures_met():
    text = dict(read_backup(text_of("backups/everything.json").encode()))["met:1"]

    def attempt(rng):
        kinds, duels = read_met_entry(mutated_entry(rng, text))
        return lambda: all(isinstance(name, str) for name in kinds | duels)

    fuzz(attempt, "damaged|newer release")


def test_puzzle_results():
    texts = list(json.loads(text_of("puzzles/first-tries.json")).values())

    def attempt(rng):
        store, text = MemoryStore(), mutated_entry(rng, rng.choice(texts))
        add_puzzle_result(store, "x", text)
        return lambda: Progress(store).rating.points > 0 and not add_puzzle_result(store, "x", text)

    fuzz(attempt, "damaged|newer release")


def test_puzzle_links():
    for number in range(ROUNDS):
        fields = read_fields(mutated_text(Random(number), text_of("links/puzzle.txt")))
        assert PuzzleLink.from_fields(fields).practice in ("", "shift"), number


def test_veterans():
    texts = stored("own-table", "veteran:")

    def attempt(rng):
        veterans = read_veterans(mutated_entry(rng, rng.choice(texts)))
        return lambda: read_veterans(write_veterans(veterans).encode().decode()) == veterans

    fuzz(attempt, r"veteran|line \d+|version|newer release")
