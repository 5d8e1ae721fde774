"""What a device needs in order to install the page as an app."""

from __future__ import annotations

import json

from wizardduel.site.files import Site
from wizardduel.site.sources import BUILDER, read_bytes

MANIFEST = "manifest.webmanifest"

_NAME = "Wizard Duel"
_TABLE_COLOUR = "#1f130a"
# Renderings of favicon.svg: the maskable one at 75% and Apple's at 90%, on its own background.
_ICONS = (("icon", 192, "any"), ("icon", 512, "any"), ("maskable", 512, "maskable"))
_APPLE_SETTINGS = {
    "apple-mobile-web-app-capable": "yes",
    "apple-mobile-web-app-status-bar-style": "black",
    "apple-mobile-web-app-title": _NAME,
    "mobile-web-app-capable": "yes",
}


def add_web_app(site: Site) -> list[str]:
    """Add the manifest and the icons, and return the tags that name them."""

    def add_icon(name: str, size: int) -> str:
        file = f"{name}-{size}.png"
        return site.add_asset(file, read_bytes(BUILDER / "app_icons" / file))

    # With no `id`, the app is known by its address, so two copies of the game are two apps.
    manifest = {
        "name": _NAME,
        "short_name": _NAME,
        "description": "Two wizards, one shifting maze.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _TABLE_COLOUR,
        "theme_color": _TABLE_COLOUR,
        "icons": [
            {
                "src": add_icon(name, size),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in _ICONS
        ],
    }
    site[MANIFEST] = json.dumps(manifest, indent=1).encode()
    return [
        f'<link rel="manifest" href="{MANIFEST}">',
        f'<link rel="apple-touch-icon" href="{add_icon("apple-touch", 180)}">',
        *(f'<meta name="{name}" content="{value}">' for name, value in _APPLE_SETTINGS.items()),
    ]
