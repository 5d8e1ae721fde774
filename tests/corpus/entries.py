"""The corpus's files, and the ledger of what each must open to."""

import json
from hashlib import sha256
from pathlib import Path

from tests.corpus.openers import OPENERS
from wizardduel.game.decoding import decoded

CORPUS = Path(__file__).parent
LEDGER = "expected.jsonl"


def names(corpus=CORPUS, folders=OPENERS):
    return [f"{f}/{path.name}" for f in folders for path in sorted((corpus / f).glob("[!.]*"))]


def text_of(name, corpus=CORPUS):
    return decoded((corpus / name).read_bytes())


def texts_in(folder):
    return [text_of(name) for name in names(folders=[folder])]


def ledger(corpus=CORPUS):
    """The first line for a file counts, so that a later one cannot overrule it."""
    lines = map(json.loads, (corpus / LEDGER).read_text("utf-8").splitlines())
    return {line["file"]: line for line in reversed(list(lines))}


def ledger_line(name, corpus=CORPUS):
    """What this release makes of a file."""
    return {
        "file": name,
        "bytes": sha256((corpus / name).read_bytes()).hexdigest()[:12],
        "opens to": OPENERS[name.partition("/")[0]](text_of(name, corpus)),
    }
