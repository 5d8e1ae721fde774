"""Seeded random games with every invariant checked, for the tests and `benchmarks.soak`."""

from itertools import product

from tests.game.random_collections import random_collection
from tests.support.invariants import check_actions, check_position, snapshot
from tests.support.positions import RULES
from wizardduel import Game
from wizardduel.ai.players import random_action
from wizardduel.base.rng import Rng
from wizardduel.content import EDITIONS
from wizardduel.game.fragments import read_fields
from wizardduel.game.links import game_fragment, read_game_link
from wizardduel.game.setup import HAZARD_COUNTS, HOUSE_RULES, PATH_WIDTHS, house_rules
from wizardduel.game.snapshots import resume, take_snapshot
from wizardduel.game.veterans import Service, magic_shop
from wizardduel.game.wizards import WizardSheet, attribute_dice, shop
from wizardduel.model.actions import Attack, Cast, Choose, Move, Use
from wizardduel.model.events import Arrived, PowerUsed, Revealed
from wizardduel.model.units import SIDES

# Size, path width, hazards, Classic, and whether the wizards are rolled or a quick start's.
SETUPS = list(product(RULES.sizes, PATH_WIDTHS, HAZARD_COUNTS, (False, True), (False, True)))
EVERYTHING = frozenset(
    {("kind", name) for name in RULES.kinds}
    | {("spell", name) for name in RULES.spells}
    | {("item", name) for name in RULES.items}
)
# The fog ends any other game well before this.
LAST_ROUND = 60
LAST_CLASSIC_ROUND = 20


def _shopper(rng, dice, side, ruleset):
    scores = tuple(map(sum, attribute_dice(dice, side)))
    sheet = WizardSheet(f"Shopper {side}", scores, rng.pick(list(RULES.spells_for(1))))
    if ruleset.house.veterans:
        treasures = tuple(rng.shuffled(list(magic_shop(RULES)))[: rng.below(4)])
        service = Service(f"v{side}", treasures=treasures).at_level(RULES, rng.die(8), dice)
        sheet = sheet.but(service=service, gear=treasures)
    for item in rng.shuffled(shop(RULES)):
        fuller = sheet.but(gear=(*sheet.gear, item.name))
        sheet = sheet if fuller.why_gear_is_too_much(RULES) else fuller
    return sheet.with_enough_spells(ruleset, dice)


def deal(seed, setup=None, house=(), collection=None):
    """A new game. The seed decides all of it, and picks one of the `SETUPS` if none is given."""
    rng = Rng.from_seed(seed, "deal")
    size, path_width, hazards, classic, is_rolled = setup or rng.pick(SETUPS)
    ruleset = RULES.but(house=house_rules(house))
    wizards = [_shopper(rng, seed, side, ruleset) for side in SIDES] if is_rolled else []
    options = {"size": size, "path_width": path_width, "hazards": hazards, "classic": classic}
    return Game.new(
        seed, seed, wizards=wizards, house_rules=house, collection=collection, **options
    )


def deal_any(seed):
    """As `deal`, in any edition. Each house rule is on in a third, and a collection in a fourth."""
    rng = Rng.from_seed(seed, "own table")
    house = [name for name in HOUSE_RULES if rng.below(3) == 0]
    game = deal(seed, None, house, random_collection(rng) if rng.below(4) == 0 else None)
    return Game(game.setup.but(edition=rng.pick(list(EDITIONS))))


def _spell_in(action):
    match action:
        case Cast(name=name) | Choose(option=name):
            return name
    return None


def _lively_action(listed, rng, favourite_spells):
    """Plain random play seldom comes to blows."""
    if favourites := [action for action in listed if _spell_in(action) in favourite_spells]:
        return rng.pick(favourites)
    eager = [action for action in listed if isinstance(action, Move | Attack | Cast | Use)]
    return random_action(eager if eager and rng.below(3) else listed, rng)


def play_checked(game, seed, last_round, favourite_spells=()):
    """Play at random until the duel or `last_round` ends, then replay the record."""
    rng = Rng.from_seed(seed, "random play")
    while True:
        listed = game.legal_actions()
        check_position(game.state)
        check_actions(game.state, listed, rng)
        if not listed or game.state.round > last_round:
            break
        game.play(_lively_action(listed, rng, favourite_spells))
        if rng.below(10) == 0 and not game.why_no_undo():
            game.undo()
    copy = Game.from_record(game.record())
    assert snapshot(copy.state) == snapshot(game.state)
    assert copy.history == game.history


def check_copies(game):
    """A link and a snapshot each give the same game back."""
    linked = read_game_link(read_fields(game_fragment(game))).game
    resumed = resume(game.record(), take_snapshot(game))
    assert len(resumed.history) == 1, "the snapshot was refused"
    assert linked.setup == game.setup
    assert snapshot(linked.state) == snapshot(resumed.state) == snapshot(game.state)


def play_out(game, seed):
    classic = game.state.ruleset.classic
    play_checked(game, seed, LAST_CLASSIC_ROUND if classic else LAST_ROUND)
    assert classic or game.state.winner is not None, "the fog did not end the duel"


def turned_up(game):
    """The kinds that stood on the table, the spells cast, and the items bought or found."""
    opening = game.setup.opening().units.values()
    seen = {("kind", unit.kind) for unit in opening}
    seen |= {("item", thing.kind) for unit in opening for thing in unit.pack}
    for played in game.history:
        for event in played.events:
            match event:
                case Arrived(who=who):
                    seen.add(("kind", who.kind))
                case PowerUsed(is_spell=True, name=name):
                    seen.add(("spell", name))
                case Revealed(category="item", name=name):
                    seen.add(("item", name))
    return seen
