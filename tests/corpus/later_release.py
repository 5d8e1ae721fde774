"""A script that becomes a release with a new edition, and prints what it does.

Its standard input is the code that makes the edition.
It needs a process of its own, since modules note the latest edition as they are imported.
"""

import json
import sys
from importlib import import_module, util

TROLL = "map = '1..2'\n[[unit]]\nkind = 'troll'\nside = 1\nat = [2, 1]\n"


def register_the_edition():
    """Before the package imports anything else, as if it were written in `content`."""
    spec = util.find_spec("wizardduel")
    package = sys.modules["wizardduel"] = util.module_from_spec(spec)
    exec(sys.stdin.read(), vars(import_module("wizardduel.content")))
    spec.loader.exec_module(package)


def report():
    from tests.content import test_every_entry, test_sweep
    from tests.corpus.entries import ledger_line, names, text_of
    from tests.support.positions import position
    from web.features.editor.draft import Draft
    from web.features.lessons.coaches import LESSONS
    from web.features.wizards.veterans.files import read_veterans
    from web.text.articles import articles
    from wizardduel import Game
    from wizardduel.content import LATEST_EDITION
    from wizardduel.game.fragments import read_fields
    from wizardduel.game.links import game_fragment, read_game_link
    from wizardduel.game.links.scenario_links import read_scenario_link, scenario_fragment

    def relinked(scenario):
        return Game.from_scenario(read_scenario_link(read_fields(scenario_fragment(scenario))))

    def rules_of(games):
        rulesets = {name: game.state.ruleset for name, game in games.items()}
        return {name: [each.edition, each.kinds["troll"].ac] for name, each in rulesets.items()}

    def troll_in_compendium(game):
        return next(a.searchable.lower() for a in articles(game.state.ruleset) if a.name == "troll")

    quick = Game.new("oak", "7", size="small")
    stated = Game.from_scenario(f"edition = {LATEST_EDITION}\n{TROLL}")
    sheets = [veteran.sheet for veteran in read_veterans(text_of("veterans/three.json"))[1:]]
    house, table = ["veterans", "two-spells"], text_of("collections/home-made.csv")
    new = {
        "quick start": quick,
        "its record": Game.from_record(quick.record()),
        "its link": read_game_link(read_fields(game_fragment(quick))).game,
        "old veterans": Game.new("oak", "7", size="small", wizards=sheets, house_rules=house),
        "old collection": Game.new("oak", "7", size="small", collection=table),
        "scenario": stated,
        **{f"lesson {name}": Game.from_scenario(each.scenario) for name, each in LESSONS.items()},
        "a test's position": position("1.2"),
        "scenario's record": Game.from_record(stated.record()),
        "new board's link": relinked(Draft.blank(5, 5).text),
    }
    old = {
        "scenario": Game.from_scenario(TROLL),
        "edited and shared again": relinked(Draft.read(TROLL).text),
    }
    return {
        "new": rules_of(new),
        "old": rules_of(old),
        "trolls": [game.to_json()["units"][-1]["ac"] for game in (old["scenario"], stated)],
        "compendiums": [troll_in_compendium(game) for game in (old["scenario"], stated)],
        "swept": [sweep.RULES.edition for sweep in (test_sweep, test_every_entry)],
        "corpus": {name: ledger_line(name) for name in names()},
    }


if __name__ == "__main__":
    register_the_edition()
    print(json.dumps(report()))
