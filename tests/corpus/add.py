"""`python -m tests.corpus.add` notes what each new file opens to, and freezes any new edition.

It only appends to the ledger and creates files, so it cannot make a failing entry pass.
"""

import json

from tests.corpus.entries import CORPUS, LEDGER, ledger, ledger_line, names
from tests.corpus.fingerprints import frozen
from wizardduel.content import EDITIONS


def add_what_is_new(corpus=CORPUS):
    known = ledger(corpus)
    added = [name for name in names(corpus) if name not in known]
    lines = [json.dumps(ledger_line(name, corpus), ensure_ascii=False) + "\n" for name in added]
    with (corpus / LEDGER).open("a", encoding="utf-8", newline="") as file:
        file.writelines(lines)
    for number, ruleset in EDITIONS.items():
        path = corpus / "editions" / f"{number}.json"
        if not path.exists():
            path.write_text(json.dumps(frozen(ruleset), indent=1) + "\n", "utf-8")
            added.append(f"edition {number}")
    return added


if __name__ == "__main__":
    print("\n".join(add_what_is_new()) or "Nothing is new.")
