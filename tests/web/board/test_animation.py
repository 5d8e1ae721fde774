import pytest

from tests.support.duels import random_duel
from tests.support.positions import RULES, foe, friend, marker, position
from web.board.animation import visual_effects as fx
from web.board.animation.animation import LONGEST_SECONDS, Animation
from web.board.animation.power_looks import LOOKS, look_of
from web.board.scene import Scene
from web.browser.sound.recipes import RECIPES, summary_of
from wizardduel import Game
from wizardduel.model import events as ev


def animation_of(game, action, speed=1):
    before = game.state
    game.play(action)
    return Animation(before, game.history[-1].events, speed)


def watch(animation):
    """Each effect and sound in the order of their first frames, and how long it all took."""
    seen, heard, frame, is_running = [], [], 0, True
    while is_running:
        frame += 1
        is_running = animation.advance(frame / 60)
        heard += animation.sounds
        seen += [shown for shown, _ in animation.scene.visual_effects if shown not in seen]
    return seen, heard, frame / 60


def test_a_piece_hops_and_is_heard_at_each_step():
    animation = animation_of(position("1....2"), "move 1,1 4,1")
    animation.advance(0.05)
    assert animation.scene.miniatures[1].lift > 0
    assert watch(animation)[1] == ["step"] * 3
    assert animation.scene.miniatures[1].lift == 0
    assert animation.focus == (3.5, 0.5)


def test_the_alphabet_die_lands_and_its_block_lights_before_the_wizard_goes():
    game = position("1...... .A.B.C. ......2")
    animation = animation_of(game, "teleport")
    [letter] = [e.letter for e in animation.events if isinstance(e, ev.Teleported)]
    die, glow, vanishing = watch(animation)[0][:3]
    assert (die.letters, die.lands_on, glow.block.letter) == ("ABC", letter, letter)
    assert vanishing.at == (0.5, 0.5)


def test_a_big_monster_makes_a_bigger_entrance():
    def reveal(kind):
        game = position("1B.A2 ...A. ..mA.", m=marker(kind))
        seen, heard, seconds = watch(animation_of(game, "move 1,1 1,3"))
        assert [type(shown) for shown in seen[:2]] == [fx.SightLine, fx.Rattle]
        return next(shown for shown in seen if isinstance(shown, fx.Banner)), heard, seconds

    small, small_sounds, short = reveal("goblin")
    big, big_sounds, long = reveal("red-dragon")
    assert (small.text, big.text) == ("Goblin!", "Red dragon!")
    assert (small_sounds[-1], big_sounds[-1]) == ("reveal", "roar")
    assert big.size > small.size
    assert long > short


@pytest.mark.parametrize(
    ("style", "weapon", "outcome", "shown", "sounds"),
    [
        ("melee", "dagger", "hit", fx.Slash, ["hit"]),
        ("melee", "dagger", "critical", fx.Ring, ["critical"]),
        ("melee", "dagger", "miss", fx.Caption, ["miss"]),
        ("shot", "bow", "hit", fx.Arrow, ["throw", "hit"]),
        ("throw", "spear", "dodged", fx.Toss, ["throw", "miss"]),
    ],
)
def test_each_sort_of_blow_looks_and_sounds_like_itself(style, weapon, outcome, shown, sounds):
    state = position("12").state
    blow = ev.Attacked(state.units[1].who, state.units[2].who, weapon, style, False, outcome)
    seen, heard, _ = watch(Animation(state, [blow]))
    assert (type(seen[0]), heard) == (shown, sounds)


def test_a_look_comes_from_what_a_power_does_and_not_from_its_name():
    for name, clue in {"fireball": "fire", "sleep": "sleep", "web": "webs"}.items():
        assert look_of(RULES.spells[name].but(name="new", icon="new"), RULES) == LOOKS[clue]
    assert look_of(RULES.spells["switcheroo"], RULES).motif == "#icon-body-swapping"


def test_every_power_is_silent_or_has_a_sound_that_can_be_made():
    assert {look_of(power, RULES).sound for power in RULES.powers()} <= {"", *RECIPES}


@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_every_action_is_brief_and_leaves_its_pieces_at_rest(seed):
    duel = random_duel(seed, most_actions=150, size="small")
    game = Game(duel.setup)
    for action in duel.actions:
        animation = animation_of(game, action)
        _, heard, seconds = watch(animation)
        assert {*heard, summary_of(animation.events)} <= {None, *RECIPES}
        assert seconds < LONGEST_SECONDS + 1.5
        poses = {(p.size, p.lift, p.opacity) for p in animation.scene.miniatures.values()}
        assert poses <= {(1, 0, 1)}


def test_double_speed_takes_half_as_long():
    slow, fast = (watch(animation_of(position("1.....2"), "move 1,1 6,1", n))[2] for n in (1, 2))
    assert fast == pytest.approx(slow / 2, abs=0.02)


def test_one_sound_sums_up_an_action_by_its_most_important_event():
    game = position("1.g.2", g=foe("kobold", hp=1), one={"spell": "magic-missile"})
    assert summary_of(animation_of(game, "move 1,1 2,1").events) == "step"
    assert summary_of(animation_of(game, "cast 2,1 magic-missile 3,1").events) == "fall"
    assert summary_of(animation_of(game, "end").events) is None


def test_only_pieces_that_can_act_are_ready():
    game = position("1ab...2", a=friend("orc"), b=friend("orc", conditions=["asleep"]))
    pieces = sorted(Scene.of(game.state).miniatures.values(), key=lambda piece: piece.at)
    assert [piece.is_ready for piece in pieces] == [True, True, False, False]
    assert [piece.is_spent for piece in pieces] == [False, False, True, False]
