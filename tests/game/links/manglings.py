"""What messengers, mail and Markdown do to a link. Each takes a fragment."""

from urllib.parse import quote

from tests.game.links.crafting import SITE


def _wrapped(fragment, joint, width):
    link = f"{SITE}#{fragment}"
    return joint.join(link[at : at + width] for at in range(0, len(link), width))


def _encoded(text):
    return quote(text, safe="")


def _values_encoded(fragment):
    pairs = (field.split("=") for field in fragment.split("&"))
    return "&".join(f"{key}={_encoded(value)}" for key, value in pairs)


def _followed_by(tail):
    return lambda fragment: f"{SITE}#{fragment}{tail}"


_TAILS = (
    *".,;:!?)]>'\"*_~`/…»”。\uff09&#",
    *(").", "**", "%29", "%2529", "%E2%80%9D", "\r\n", " ."),
    *("?utm_source=chat&utm_medium=x", "&fbclid=IwAR-_1", "?s=09", "?trk=1", "#.Xy12", "&x=%E9"),
    "%3Futm_source%3Dchat",
)

MANGLINGS = {
    "bare": lambda f: f,
    "with its #": lambda f: f"#{f}",
    "in angle brackets": lambda f: f"  <{SITE}#{f}>\n",
    "after some words": lambda f: f"Duel #2, at last:\n{SITE}#{f}",
    "in Markdown": lambda f: f"[my turn]({SITE}#{f})",
    "tracker in the query": lambda f: f"{SITE}?utm_source=a&game=chess&board=x#{f}",
    "tracker first in the fragment": lambda f: f"{SITE}#utm_source=a&{f}",
    "query first in the fragment": lambda f: f"{SITE}#?ref=a&{f}",
    "&amp;": lambda f: f"{SITE}#a=1&{f}&b=2".replace("&", "&amp;"),
    "&amp; twice": lambda f: f"{SITE}#a=1&{f}&b=2".replace("&", "&amp;amp;"),
    "fragment encoded": lambda f: f"{SITE}#{_encoded(f)}",
    "fragment encoded twice": lambda f: f"{SITE}#{_encoded(_encoded(f))}",
    "fragment encoded, then tracked": lambda f: f"{SITE}#{_encoded(f)}&utm_source=a",
    "link encoded": lambda f: _encoded(f"{SITE}#{f}"),
    "link encoded twice": lambda f: _encoded(_encoded(f"{SITE}#{f}")),
    "values encoded": _values_encoded,
    "values encoded twice": lambda f: _values_encoded(_values_encoded(f)),
    "all but = encoded": lambda f: quote(f, safe="="),
    "all but & encoded": lambda f: quote(f, safe="&"),
    "all but = encoded twice": lambda f: quote(quote(f, safe="="), safe="="),
    "every letter encoded": lambda f: "#" + "".join(f"%{ord(c):02x}" for c in f),
    "wrapped": lambda f: _wrapped(f, "\r\n", 19),
    "wrapped and indented": lambda f: _wrapped(f, " \n   ", 7),
    "quoted in a reply": lambda f: _wrapped(f, "\n> ", 35),
    **{f"followed by {tail!r}": _followed_by(tail) for tail in _TAILS},
}

# A board's seed is free text, so in a board link these cannot be told from the real thing.
GAME_MANGLINGS = {
    **MANGLINGS,
    "spaces inside": lambda f: _wrapped(f, " ", 5),
    "spaces inside, from the address bar": lambda f: f[:9] + "%20".join(f[9:]),
    "invisible breaks": lambda f: f[:9] + "\u200b\xad".join(f[9:]),
    "followed by words": _followed_by(" your move, and good luck"),
}
