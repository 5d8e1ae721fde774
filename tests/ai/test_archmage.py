"""What the archmage sees and weaker players do not."""

from tests.ai.turns import decision, take_turn, verbs
from tests.support.positions import foe, friend, marker, position, units, wizard
from wizardduel import Game
from wizardduel.ai.effort import SEARCH
from wizardduel.ai.lines import line_from
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.players import PLAYERS, think
from wizardduel.ai.prices import Prices
from wizardduel.ai.turn_search import TurnSearch
from wizardduel.ai.weights import ADEPT, ARCHMAGE
from wizardduel.base.grid import square_at
from wizardduel.base.odds import CERTAIN
from wizardduel.base.rng import Rng
from wizardduel.base.work import finish
from wizardduel.game.notation import parse_action
from wizardduel.model.prospects import Downfall
from wizardduel.rules.markers import Find, PickFind


def blows_at(square, played):
    return [text for text in played if text.startswith("attack") and text.split()[2] == square]


def test_it_shifts_before_its_minions_move_to_let_them_at_the_wizard():
    def game():
        return position(
            """
            1....oA.2
            .BBBBB.CC
            .........
            """,
            o=friend("ogre"),
        )

    played = take_turn("archmage", game())
    assert "shift A south" in played[:2]
    assert blows_at("9,1", played)
    assert verbs(take_turn("adept", game()))[0] == "move"


def test_it_swaps_the_enemy_wizard_into_its_minions_reach():
    game = position("o1" + "." * 18 + "2", o=friend("ogre"), one={"spell": "switcheroo"})
    assert decision("archmage", game).origin == square_at(2, 1)
    played = verbs(take_turn("archmage", game))
    assert played.index("cast") < played.index("attack")


def test_a_weak_minion_leaves_the_only_place_beside_the_wizard_to_a_strong_one():
    def striker(level):
        game = position("1.......o..r..2", o=friend("ogre"), r=friend("giant-rat"))
        game.state.units[1].finished = True
        take_turn(level, game)
        return game.state.unit_at(square_at(14, 1)).kind

    assert (striker("archmage"), striker("apprentice")) == ("ogre", "giant-rat")


def test_a_finisher_waits_for_its_friend():
    pieces = {"o": friend("ogre"), "w": foe("troll"), "r": friend("rogue")}
    game = position("1..o..w.r... AAAAAAAAAAAA 2...........", **pieces)
    assert decision("archmage", game).origin == square_at(4, 1)
    assert decision("apprentice", game).origin == square_at(9, 1)


def test_at_the_limit_it_keeps_a_caster_with_spells_left():
    def keeps_the_mage(level):
        game = position(
            "oo.w1..m AAAAAAAA 2.......",
            o=friend("bugbear"),
            w=friend("mage", spells=["charm", "charm"], hp=3),
            m=marker("troll"),
            one={"charisma": 3},
        )
        game.play(decision(level, game))
        return bool(units(game, "mage"))

    assert keeps_the_mage("archmage")
    assert not keeps_the_mage("apprentice")


def test_it_edges_away_from_the_fog_before_it_comes():
    game = position("1" + "." * 19 + "2 " + ("." * 21 + " ") * 2)
    game.state.clock = 2 * game.state.ruleset.figures.fog_from_round - 3
    take_turn("archmage", game)
    assert wizard(game)["at"][0] > 3


def test_a_guard_is_worth_more_dead_if_it_keeps_a_friend_from_the_wizard():
    pieces = {"f": friend("fighter"), "o": friend("ogre"), "r": foe("giant-rat")}
    state = position("1....f.o...r2", **pieces).state
    archer, guard = (state.unit_at(square_at(x, 1)) for x in (6, 12))

    def bonus(weights):
        outlook = Outlook(state, 1, weights)
        return Prices(outlook, archer).downfall(Downfall(CERTAIN, guard)) - outlook.worth(guard)

    assert bonus(ARCHMAGE) > 500
    assert bonus(ADEPT) == 0


AMBUSH = """
    2....oA.1......
    .BBBBB.CCCCCCC.
    ...............
"""


def test_it_does_not_stay_where_a_shift_would_let_a_minion_at_it():
    def is_ambushed(level):
        game = position(AMBUSH, o=foe("ogre"), one={"hp": 3})
        game.state.units[1].shifted_on = game.state.units[1].teleported_on = game.state.clock - 2
        take_turn(level, game)
        return game.danger(wizard(game)["at"])["ambushers"] != []

    assert is_ambushed("apprentice")
    assert not is_ambushed("archmage")


def test_an_ambush_costs_a_turn_that_allows_it_and_no_other():
    def cost(*actions):
        line = line_from(position(AMBUSH, o=foe("ogre"), one={"hp": 3}).state)
        for action in (*actions, "end"):
            line = line.after(parse_action(action))
        return finish(TurnSearch(SEARCH).ambush_cost(line))

    assert cost() > CERTAIN // 50
    assert cost("move 9,1 15,3") == 0


def test_of_two_finds_it_keeps_the_stronger():
    game = position("1.Am.B2", m=marker("wolf"))
    finds = Find("giant-rat"), Find("troll")
    (hidden,) = game.state.markers
    for order in (finds, finds[::-1]):
        game.state.steps = [PickFind(1, hidden, order)]
        assert str(decision("archmage", game)) == "choose troll"


def test_its_thought_comes_in_pieces_and_is_bounded():
    game = Game.new("moss tower", "7")
    for _ in range(8):
        take_turn("apprentice", game)
    pieces = len(list(think(PLAYERS["archmage"], game.state, Rng(0, 1))))
    assert 5 < pieces < 2000
