import zlib

import pytest

from tests.game.links import players
from tests.game.links.crafting import fragment_around, fragment_holding, header_of, opened
from wizardduel import Game
from wizardduel.base.rng import Rng
from wizardduel.game.fragments import MAX_LINK_LENGTH
from wizardduel.game.links import base62, game_fragment, game_links
from wizardduel.game.links.limits import MAX_ACTIONS, MAX_BODY_LENGTH

CUT_OFF, ALTERED = "^this link is cut off", "^this link has been altered"
TOO_LARGE, TOO_NEW = "^this link is too large", "^this link needs a newer release"
UNPLAYABLE = "^this link arrived whole"
ENDLESS = 'classic = true\nmap = "1...2"'


@pytest.fixture(scope="module", params=[0, 1], ids=["replay", "turn"])
def fragment(request):
    game = players.play_randomly(players.rolled_game("sample"), "sample", 10 * request.param)
    # Its hyphens carry nothing, so that losing one is no fault.
    return game_fragment(game, request.param).replace("-", "")


@pytest.fixture
def _nothing_is_unpacked(monkeypatch):
    monkeypatch.setattr(game_links, "read_body", lambda body: pytest.fail("it was unpacked"))


@pytest.fixture
def _nothing_is_replayed(monkeypatch):
    monkeypatch.setattr(game_links, "Game", lambda setup: pytest.fail("it was replayed"))


def refusal(link, cause):
    with pytest.raises(ValueError, match=cause) as caught:
        opened(link)
    return str(caught.value)


def around_bytes(data):
    return fragment_around(base62.from_bytes(zlib.compress(data, 9, wbits=-15)))


def around_parts(*parts):
    return around_bytes(b"".join(len(part).to_bytes(3) + part for part in parts))


@pytest.mark.usefixtures("_nothing_is_unpacked")
class TestBeforeUnpacking:
    def test_every_prefix_is_cut_off(self, fragment):
        for end in range(len(fragment)):
            refusal(fragment[:end], CUT_OFF if end >= len("game") else "holds no game")

    def test_every_changed_character_is_an_alteration(self, fragment):
        for at in range(len("game="), len(fragment)):
            for digit in base62.DIGITS.replace(fragment[at], ""):
                refusal(fragment[:at] + digit + fragment[at + 1 :], ALTERED)

    def test_a_lost_or_doubled_character_is_noticed(self, fragment):
        for at in range(len("game="), len(fragment.rstrip(fragment[-1]))):
            for instead in ("", "-", "%", "&", "é", fragment[at] * 2):
                refusal(fragment[:at] + instead + fragment[at + 1 :], f"{CUT_OFF}|{ALTERED}")

    def test_a_changed_key_is_noticed(self, fragment):
        refusal(("turn" if fragment.startswith("game") else "game") + fragment[4:], ALTERED)
        for at in range(len("game=")):
            refusal(f"{fragment[:at]}x{fragment[at + 1 :]}", "holds no game")

    def test_the_future_is_named(self):
        assert "link format 2" in refusal(fragment_around("anything", version=2), TOO_NEW)
        assert "rules edition 900" in refusal(fragment_around("anything", edition=900), TOO_NEW)
        refusal(fragment_around("anything", version=2)[:-1], CUT_OFF)
        refusal(fragment_around("anything", version=0), ALTERED)

    def test_an_oversized_link_is_refused(self):
        refusal("game=" + "z" * (MAX_BODY_LENGTH + 100), TOO_LARGE)
        refusal("game=" + "z" * MAX_LINK_LENGTH, TOO_LARGE)


@pytest.mark.usefixtures("_nothing_is_replayed")
class TestBeforeReplaying:
    def test_a_decompression_bomb(self):
        assert "bytes of data" in refusal(around_bytes(bytes(20_000_000)), TOO_LARGE)

    def test_a_bomb_of_actions(self):
        header = header_of(Game.from_scenario(ENDLESS)).encode()
        bomb = around_parts(header, b"end", bytes(400_000), b"", b"")
        assert len(bomb) < 1000
        assert "10,000 actions" in refusal(bomb, TOO_LARGE)

    def test_a_bomb_of_one_long_action_repeated(self):
        bomb = around_parts(b"", b"x" * 400_000, bytes(MAX_ACTIONS), b"", b"")
        assert "in one action" in refusal(bomb, TOO_LARGE)

    @pytest.mark.parametrize(
        ("link", "cause"),
        [
            (fragment_around(""), "ends in the wrong place"),
            (fragment_around("z" * 43), "do not spell bytes"),
            (fragment_around(base62.from_bytes(b"\xff")), "does not decompress"),
            (around_parts(b"", b""), "part of it is missing"),
            (around_parts(*[b""] * 6), "part too many"),
            (around_parts(b"\xff", b"", b"", b"", b""), "not UTF-8"),
            (around_parts(b"", b"end", b"\1", b"", b""), "no pattern"),
            (around_parts(b"", b"end", b"\xff\0", b"", b""), "middle of a number"),
            (around_parts(b"", b"drop 1,1", b"\0", b"", b""), "lacks a square"),
            (around_parts(b"", b"drop 1,1", b"\0", b"\0", b""), "has not been told"),
            (around_parts(b"", b"drop 1,1", b"\0", b"\x50", b""), "has not been told"),
            (around_parts(b"", b"end", b"\0", b"\0", b""), "belong to no action"),
            (around_parts(b"hello", b"", b"", b"", b""), "a record begins with"),
        ],
        ids=lambda value: "" if value.startswith("game=") else value,
    )
    def test_a_malformed_body_names_its_fault(self, link, cause):
        assert cause in refusal(link, UNPLAYABLE)

    def test_a_header_holds_a_checksum_and_no_actions(self):
        game = Game.from_scenario(ENDLESS)
        for header in (header_of(game) + "end\n", header_without_checksum(game)):
            assert "header" in refusal(fragment_holding(header, []), UNPLAYABLE)

    def test_a_setup_field_from_the_future_is_never_skipped(self):
        header = header_of(Game.new("a", "b")).replace("checksum:", "six-pages: true\nchecksum:")
        assert "six-pages" in refusal(fragment_holding(header, []), "a newer one may be needed")


def header_without_checksum(game):
    return header_of(game).replace(f'checksum: "{game.checksum()}"\n', "")


def test_a_replay_that_goes_another_way_is_refused():
    header = header_of(Game.from_scenario(ENDLESS))
    assert "another position" in refusal(fragment_holding(header, ["end"]), UNPLAYABLE)
    assert "action 2 ('dance')" in refusal(fragment_holding(header, ["end", "dance"]), UNPLAYABLE)


def test_damage_under_a_valid_seal_is_refused_or_harmless():
    game = players.play_randomly(Game.new("fuzz", "fuzz", size="small"), "fuzz", 15)
    body = game_fragment(game)[len("game=") + 15 :]
    rng, refusals = Rng.from_seed("fuzz", "links"), []
    for _ in range(400):
        at = rng.below(len(body))
        try:
            link = opened(fragment_around(body[:at] + rng.pick(base62.DIGITS) + body[at + 1 :]))
        except ValueError as error:
            refusals.append(str(error))
        else:
            assert link.game.checksum() == game.checksum()
    assert len(refusals) > 300
    assert all(message.startswith("this link ") for message in refusals)


def test_the_longest_game_travels_and_a_longer_one_says_so():
    game = Game.from_scenario(ENDLESS)
    for _ in range(MAX_ACTIONS):
        game.play("end")
    assert opened(game_fragment(game)).game.checksum() == game.checksum()
    game.play("end")
    with pytest.raises(ValueError, match=r"too long for a link.*10,000 actions"):
        game_fragment(game)


def test_a_scenario_can_be_too_long_for_a_link():
    rng = Rng.from_seed("noise", "links")
    noise = "".join(rng.pick(base62.DIGITS) for _ in range(MAX_BODY_LENGTH + 2000))
    with pytest.raises(ValueError, match=r"too long for a link.*30,000 characters"):
        game_fragment(Game.from_scenario(f"# {noise}\n{ENDLESS}"))


def test_a_bomb_of_slow_actions():
    rows = ["1" + "." * 58 + "2", "A" * 60, *["?" * 60] * 58]
    game = Game.from_scenario('classic = true\nmap = """\n' + "\n".join(rows) + '"""')
    bomb = fragment_holding(header_of(game), ["move 1,1 2,1", "move 2,1 1,1", "end", "end"] * 2000)
    assert "so much happens" in refusal(bomb, TOO_LARGE)
