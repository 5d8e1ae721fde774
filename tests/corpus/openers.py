"""Opening each sort of entry as the page does, and saying what came of it.

The ledger holds what these return, so they name a fixed list of facts.
"""

import json
from hashlib import sha256

from tests.support.backups import Device
from tests.support.stores import MemoryStore
from web.features.editor.board_store import BoardStore
from web.features.editor.draft import Draft
from web.features.miniatures.photos.files import read_photos
from web.features.puzzles.links import PuzzleLink
from web.features.puzzles.progress import Progress
from web.features.saved_duels.files import session_in
from web.features.wizards.challenge import Challenge
from web.features.wizards.veterans.files import read_veterans
from web.features.wizards.veterans.roster import Roster
from web.storage.climbs import SavedClimb, read_climb
from web.storage.dailies import DayEntry
from web.storage.merging_climbs import import_climb
from web.storage.met import Met
from web.storage.own_collection import collection_in_use
from web.storage.photo_index import read_index
from web.storage.preferences import Preferences
from web.storage.results import Result, Results
from web.storage.save_store import SaveStore
from web.storage.seats import TWO_PEOPLE
from web.storage.session import Session
from wizardduel import Game
from wizardduel.collection.collections import Collection
from wizardduel.content import EDITIONS, LATEST_EDITION
from wizardduel.daily.days import linked_day
from wizardduel.daily.duels import daily_duel
from wizardduel.game.board_links import BoardLink
from wizardduel.game.fragments import read_fields
from wizardduel.game.links import read_game_link
from wizardduel.game.links.scenario_links import read_scenario_link
from wizardduel.game.setup import BoardOptions
from wizardduel.tower.links import TowerLink
from wizardduel.tower.saving import climb_to_json


def _digest(value):
    return sha256(json.dumps(value).encode()).hexdigest()[:12]


def _game(game):
    return f"edition {game.setup.edition}, {len(game.notation())} actions, {game.checksum()}"


def _board(options):
    layout = options.layout()
    return _digest([layout.terrain.rows({}), layout.starts, layout.markers, layout.better_start])


def _edited(draft):
    return [draft.name, _game(Game.from_scenario(draft.text))]


def _collection(collection):
    rows = [
        [drawer.name, each.name, each.count, each.design and each.design.cells]
        for drawer in collection.drawers
        for each in drawer.miniatures
    ]
    return f"{len(collection.drawers)} drawers, {len(collection.kinds)} kinds, {_digest(rows)}"


def _veteran(veteran):
    sheet, service = veteran.sheet, veteran.service
    kit = [sheet.scores, sheet.spells, sheet.gear, service.treasures, service.hit_dice]
    paid = [[each.duel, each.experience, each.gold, each.new_level] for each in veteran.paid]
    gains = [service.id, service.experience, service.gold, service.duels, paid]
    return f"{sheet.name}, level {sheet.level}, {_digest([kit, gains])}"


def _preferences(chosen):
    settings = [chosen.setting(name) for name in ("theme", "sound", "animation", "moving")]
    speeds = [chosen.speed(seats) for seats in (TWO_PEOPLE, chosen.seats)]
    play = [chosen.level, chosen.seats.text(), chosen.house.names(), sorted(chosen.lessons_done)]
    return [*settings, *speeds, *play]


def open_boards(text):
    return [_board(BoardOptions.checked(*json.loads(line))) for line in text.splitlines()]


def open_link(text):
    fields = read_fields(text)
    if "scenario" in fields:
        return open_scenario(read_scenario_link(fields))
    if "tower" in fields:
        return list(TowerLink.from_fields(fields).field_values())
    if "challenge" in fields:
        challenge = Challenge.from_fields(fields)
        return [_game(Game(challenge.duel)), challenge.open_side, challenge.challenger.name]
    if "daily" in fields:
        duel = daily_duel(linked_day(fields))
        return [_board(duel.setup.board), duel.setup.dice, duel.rival.key, duel.level]
    if "puzzle" in fields:
        return list(PuzzleLink.from_fields(fields).field_values())
    if "board" in fields:
        link = BoardLink.from_fields(fields)
        return [_board(link.board), link.dice, link.classic, link.house.names()]
    link = read_game_link(fields)
    return [_game(link.game), link.for_side]


def open_record(text):
    session = session_in(text, SaveStore(MemoryStore()))
    return [_game(session.game), session.seats.text()]


def open_scenario(text):
    return [_game(Game.from_scenario(text)), *_edited(Draft.read(text))]


def open_collection(text):
    return _collection(Collection.read(text, EDITIONS[LATEST_EDITION]))


def open_photos(text):
    return [[photo.name, photo.key, photo.picture] for photo in read_photos(text.encode())]


def open_veterans(text):
    return [_veteran(veteran) for veteran in read_veterans(text)]


def _recorded(record):
    return _game(Game.from_record(record)) if record else None


def open_climb(text):
    store = MemoryStore()
    climb_id, _ = import_climb(store, SavedClimb.from_text(text))
    climb = read_climb(store, climb_id).climb
    whole = _digest(climb_to_json(climb))
    return [climb_id, climb.stage, climb.cleared, _recorded(climb.record), whole]


def open_storage(text):
    store = MemoryStore(json.loads(text))
    saves, own = SaveStore(store), collection_in_use(store)
    sessions = [Session.resume(saves, entry) for entry in saves.entries()]
    return {
        "saves": [[s.id, _game(s.game), s.seats.text(), s.seat, s.opened_from] for s in sessions],
        "boards": [_edited(board.draft()) for board in BoardStore(store).boards()],
        "collection": own and _collection(own),
        "roster": [_veteran(veteran) for veteran in Roster(store).veterans()],
        "preferences": _preferences(Preferences(store)),
    }


def open_results(text):
    entries = json.loads(text)
    kept = [Result.from_text(text) for name, text in entries.items() if name.startswith("result:")]
    store = MemoryStore(entries)
    saves, results = SaveStore(store), Results.read(store)
    return {
        "results": [list(result.field_values()) for result in kept],
        "record": {result.level: results.against(result.level) for result in kept},
        "saves": [Session.resume(saves, entry).result_id for entry in saves.entries()],
    }


def open_dailies(text):
    def told(attempt):
        summary = attempt.summary and [
            attempt.summary.outcome,
            attempt.summary.health,
            *attempt.summary.rounds,
        ]
        return [attempt.id, attempt.is_late, _recorded(attempt.record), summary]

    entries = json.loads(text).items()
    return {name: list(map(told, DayEntry.from_text(entry).attempts)) for name, entry in entries}


def open_backup(text):
    device = Device()
    device.take(text.encode())
    whole = {name: text for name, text in device.items() if name != "game:torn"}
    return {
        **open_storage(json.dumps(whole)),
        "entries": sorted(device),
        "met": sorted(Met(device).kinds),
        "photos": read_index(device),
    }


def open_puzzle_results(text):
    progress = Progress(MemoryStore(json.loads(text)))
    results = [[name, *result.field_values()] for name, result in progress.results.items()]
    return {"results": results, "unreadable": progress.unreadable}


OPENERS = {
    "backups": open_backup,
    "boards": open_boards,
    "links": open_link,
    "records": open_record,
    "scenarios": open_scenario,
    "collections": open_collection,
    "photos": open_photos,
    "veterans": open_veterans,
    "climbs": open_climb,
    "storage": open_storage,
    "results": open_results,
    "dailies": open_dailies,
    "puzzles": open_puzzle_results,
}
