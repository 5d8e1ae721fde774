"""The examples in the first release's manual."""

import re
from pathlib import Path
from textwrap import dedent

_MANUAL = Path(__file__).parent / "manuals" / "1.md"


def code_blocks(markdown, language):
    return [dedent(code) for code in re.findall(rf"```{language}\n(.*?) *```", markdown, re.DOTALL)]


def released(page, language):
    section = _MANUAL.read_text("utf-8").split(f"\n## {page}\n")[1].split("\n## ")[0]
    return code_blocks(section, language)
