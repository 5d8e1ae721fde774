"""The inside of a link, in format version 1: a record's header and its actions, compressed."""

from __future__ import annotations

from collections.abc import Sequence

from wizardduel.game.links.columns import ActionColumns, from_columns, to_columns
from wizardduel.game.links.limits import MAX_UNPACKED_BYTES, check_limit
from wizardduel.game.links.packing import as_text, packed, unpacked

FORMAT_VERSION = 1

_PARTS = 5
_SIZE_BYTES = 3

# Text that links often hold, for DEFLATE to point back into. It is part of the format: never edit
# it. It only saves space, so a word that is missing from it is simply spelled out.
PRIMER = (
    b'scenario: "dice = \\"\\"\\nturn = \\nclassic = true\\npath_width = 2\\nmap = \\"\\"\\"\\n'
    b'........\\n\\"\\"\\"\\n\\n[wizard.1]\\nname = \\"\\"\\nspell = \\"\\"\\ngear = [\\"\\"]\\n'
    b"strength dexterity constitution intelligence wisdom charisma = \\nconditions = \\nlevel = "
    b'\\n\\n[[marker]]\\nholds = \\"\\"\\n\\n[[item]]\\nhp = \\n\\n[[unit]]\\nkind = \\"\\"\\n'
    b"side = 1\\nat = [\n"
    b'"hand-axe", "spear", "mace", "shortsword", "longsword", "battle-axe", "bow", "sacks", '
    b'"waterskin", "wine", "heavy-armour", "medium-armour", "light-armour", "darkness", "sleep"'
    b"resign\noffer-draw\nchoose go-first\nchoose start 1,1\nchoose fighter\n"
    b"choose cleric\nchoose mage\nchoose rogue\nchoose release\nchoose dismiss 1,1\n"
    b"shift A north\nshift B east\nshift C south\nshift D west\nteleport\ntake 1,1 1,1\n"
    b"give 1,1 \ndrop 1,1 \nuse 1,1 \ncast 1,1 \nattack 1,1 1,1 with  blunt\n"
    b'attack 1,1 1,1\nmove 1,1 1,1 via 1,1\nend\n"small"\n"large"\nclassic: true\n'
    b'wizard-duel record 1\nedition: 1\nboard: ""\nsize: "standard"\npath-width: 1\nhazards: 1\n'
    b'dice: ""\nclassic: false\nwizard-1: {"name": "", "attributes": [10, 11, 12, 13, 14, 15], '
    b'"spell": "magic-missile", "gear": ["staff", "dagger", "ten-foot-pole"]}\n'
    b'wizard-2: {"name": ""]}\nchecksum: ""\nactions:\n'
)


def write_body(header: str, actions: Sequence[str]) -> str:
    columns = to_columns(actions)
    texts = (header, "\n".join(columns.patterns))
    parts = [text.encode(errors="surrogatepass") for text in texts]
    parts += (columns.order, columns.first_squares, columns.later_squares)
    check_limit(_PARTS * _SIZE_BYTES + sum(map(len, parts)), MAX_UNPACKED_BYTES, "bytes of data")
    sized = [len(part).to_bytes(_SIZE_BYTES) + part for part in parts]
    # A block of its own gives each column its own codes, which pays only in longer games.
    groupings = [b"".join(sized)], [sized[0] + sized[1], *sized[2:]]
    return min((packed(blocks, PRIMER) for blocks in groupings), key=len)


def read_body(body: str) -> tuple[str, list[str]]:
    data, parts = unpacked(body, PRIMER), []
    for _ in range(_PARTS):
        end = _SIZE_BYTES + int.from_bytes(data[:_SIZE_BYTES])
        if end > len(data):
            raise ValueError("a part of it is missing")
        parts.append(data[_SIZE_BYTES:end])
        data = data[end:]
    if data:
        raise ValueError("it has a part too many")
    header, patterns = map(as_text, parts[:2])
    return header, from_columns(ActionColumns(tuple(patterns.split("\n")), *parts[2:]))
