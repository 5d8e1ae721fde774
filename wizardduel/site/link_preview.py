"""The tags and picture from which a chat app makes a card of a shared link."""

from __future__ import annotations

from html import escape
from urllib.parse import urlsplit

from wizardduel.site.errors import BuildError
from wizardduel.site.files import Site
from wizardduel.site.sources import BUILDER, read_bytes

PICTURE = BUILDER / "app_icons" / "link-preview.jpg"
PICTURE_SIZE = (1200, 630)

_DESCRIPTION = (
    "Two wizards, one shifting maze. A tactics game to play against the computer or a friend."
)


def add_link_preview(site: Site, public_url: str | None) -> list[str]:
    """Add the picture, and return the tags. Most apps show it only if `public_url` is given."""
    folder = "" if public_url is None else _folder_of(public_url)
    width, height = PICTURE_SIZE
    # There is no og:url, since some apps would open that in place of the link and its duel.
    open_graph = {
        "type": "website",
        "title": "Wizard Duel",
        "description": _DESCRIPTION,
        "image": folder + site.add_asset(PICTURE.name, read_bytes(PICTURE)),
        "image:width": str(width),
        "image:height": str(height),
        "image:alt": "Wizards and monsters in a maze of wooden letter blocks",
    }
    return [
        f'<meta name="description" content="{_DESCRIPTION}">',
        *(f'<meta property="og:{k}" content="{escape(v)}">' for k, v in open_graph.items()),
        '<meta name="twitter:card" content="summary_large_image">',
    ]


def _folder_of(public_url: str) -> str:
    """The address that the site's files are under, with a slash at its end."""
    url = urlsplit(public_url.strip())
    if url.scheme not in ("http", "https") or not url.hostname:
        raise BuildError(
            f"the site's address must be whole, like https://example.org/duel/, not {public_url!r}"
        )
    return f"{url.scheme}://{url.netloc}{url.path.removesuffix('/index.html').rstrip('/')}/"
