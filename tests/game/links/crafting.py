"""Links with a valid envelope around anything at all, and ways to open links."""

from wizardduel.game.fragments import read_fields
from wizardduel.game.links import read_game_link
from wizardduel.game.links.body import write_body
from wizardduel.game.links.envelope import Envelope
from wizardduel.game.records import write_record

SITE = "https://example.org/wizard-duel/"


def opened(link):
    return read_game_link(read_fields(link))


def header_of(game):
    return write_record(game.setup, (), game.checksum())


def fragment_around(body, version=1, edition=1):
    return f"game={Envelope(version, edition, 0, body).sealed()}"


def fragment_holding(header, actions):
    return fragment_around(write_body(header, actions))
