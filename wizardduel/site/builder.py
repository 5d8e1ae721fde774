"""The steps of a build, in order."""

from __future__ import annotations

from collections.abc import Iterable

from wizardduel.content import EDITIONS
from wizardduel.site.credits import credits_text
from wizardduel.site.files import Site
from wizardduel.site.icons import icon_sprite, icons_in_page
from wizardduel.site.index import add_index
from wizardduel.site.link_preview import add_link_preview
from wizardduel.site.node import npm_packages
from wizardduel.site.release import RELEASE_TAG, seal_release
from wizardduel.site.rulebook import add_rulebooks
from wizardduel.site.runtime import add_runtime
from wizardduel.site.sources import Sources, read_text
from wizardduel.site.styles import add_stylesheet
from wizardduel.site.web_app import add_web_app


def build_game_site(public_url: str | None = None) -> Site:
    icons = {icon for ruleset in EDITIONS.values() for icon in ruleset.icons()}
    return build_site(Sources.find(), icons, public_url)


def build_site(
    sources: Sources, content_icons: Iterable[str], public_url: str | None = None
) -> Site:
    packages = npm_packages(sources)
    site = Site()
    sprite = icon_sprite(icons_in_page(sources).union(content_icons), packages)
    stylesheet = add_stylesheet(site, sources, packages)
    runtime = add_runtime(site, sources, packages)
    site["credits.txt"] = credits_text(sources, packages).encode()
    qr_encoder = site.add_asset("qr.js", read_text(packages / "uqr/dist/index.mjs"))
    tags = [
        f'<link rel="qr-encoder" href="{qr_encoder}">',
        *(f'<link rel="{name}" href="{address}">' for name, address in runtime.late_code.items()),
        *add_link_preview(site, public_url),
        *add_web_app(site),
        RELEASE_TAG,
    ]
    rulebook, earlier_rulebooks = add_rulebooks(site, sources, EDITIONS, packages)
    add_index(site, sources, runtime, stylesheet, sprite, tags + earlier_rulebooks, rulebook)
    seal_release(site, sources)
    return site
