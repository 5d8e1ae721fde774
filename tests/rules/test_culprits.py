"""Events of harm say who caused it."""

from tests.support.positions import cover, foe, friend, marker, only, play, position

FRIEND = 3


def culprits(events, kind="damaged"):
    return [event.get("by") for event in only(events, kind)]


def test_a_blow_and_the_death_that_it_brings():
    events = play(
        position("1og2", o=friend("orc"), g=foe("ogre", hp=1)), "attack 2,1 3,1", dice=[19]
    )
    assert culprits(events) == culprits(events, "died") == [FRIEND]


def test_poison_is_the_poisoners_doing_after_its_death():
    game = position("1co.2", c=friend("giant-centipede", hp=1), o=foe("ogre"))
    assert culprits(play(game, "attack 2,1 3,1", dice=[20, 1]), "afflicted") == [FRIEND]
    play(game, "end")
    assert culprits(play(game, "attack 3,1 2,1", dice=[19]), "died") == [FRIEND + 1]
    assert culprits(play(game, "end")) == [FRIEND]


def test_caltrops_are_the_doing_of_the_minion_that_laid_them():
    game = position("1f.o.2", f=friend("orc", gear=["caltrops"]), o=foe("ogre"))
    play(game, "use 2,1 caltrops 3,1", "end")
    assert culprits(play(game, "move 4,1 3,1")) == [FRIEND]


def test_a_fire_is_the_doing_of_whoever_lit_it():
    game = position("1fr.2", f=friend("orc", gear=["tinderbox"]), r=foe("giant-rat", hp=9))
    cover(game, "oil", "3,1")
    events = play(game, "use 2,1 tinderbox 3,1", dice=[1])
    assert culprits(events) == culprits(events, "afflicted") == [FRIEND]


def test_a_crash_is_the_pushers_doing():
    game = position("1.ao2", a=friend("air-elemental"), o=foe("ogre"))
    assert culprits(play(game, "use 3,1 whirlwind 4,1")) == [FRIEND]


def test_a_reflected_gaze_is_the_doing_of_the_mirrors_owner():
    game = position("1.b2", b=friend("basilisk"), two={"gear": ["mirror"]})
    assert culprits(play(game, "use 3,1 stony-gaze 4,1", dice=[1]), "died") == [2]


def test_a_trap_and_a_patch_that_no_creature_laid_are_nobodys_doing():
    game = position("1AAA2 .AAA. ..m..", m=marker("trap"))
    cover(game, "caltrops", "1,2")
    assert culprits(play(game, "move 1,1 1,2")) == [None]
    play(game, "end", "end")
    assert culprits(play(game, "move 1,2 1,3", dice=[1, 1])) == [None]
