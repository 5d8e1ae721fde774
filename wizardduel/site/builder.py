"""The steps of a build, in order."""

from __future__ import annotations

from collections.abc import Iterable

from wizardduel.content import EDITIONS, LATEST_EDITION
from wizardduel.model.units import WIZARD
from wizardduel.site.credits import credits_text
from wizardduel.site.files import Site
from wizardduel.site.icons import icon_sprites
from wizardduel.site.index import add_index
from wizardduel.site.link_preview import add_link_preview
from wizardduel.site.node import npm_packages
from wizardduel.site.release import RELEASE_TAG, seal_release
from wizardduel.site.rulebook import rulebooks
from wizardduel.site.runtime import add_runtime
from wizardduel.site.sources import Sources, read_text
from wizardduel.site.split import FIRST
from wizardduel.site.styles import add_stylesheet
from wizardduel.site.web_app import add_web_app
from wizardduel.tower.rivals import RIVALS


def build_game_site(public_url: str | None = None) -> Site:
    icons = {icon for ruleset in EDITIONS.values() for icon in ruleset.icons()}
    icons |= {rival.portrait for rival in RIVALS.values()}
    rules = EDITIONS[LATEST_EDITION]
    on_a_new_board = {rules.kinds[kind].icon for kind in (WIZARD, *rules.keepers.values())}
    return build_site(Sources.find(), icons, public_url, first_icons=on_a_new_board)


def build_site(
    sources: Sources,
    content_icons: Iterable[str],
    public_url: str | None = None,
    *,
    first_icons: Iterable[str] = (),
) -> Site:
    packages = npm_packages(sources)
    site = Site()
    sprites = icon_sprites(sources, packages, set(first_icons), set(content_icons))
    texts = {
        FIRST: {"icons.svg": sprites.first},
        "icons": {"icons.svg": sprites.late},
        "reference": rulebooks(sources, EDITIONS, packages),
    }
    stylesheet = add_stylesheet(site, sources, packages)
    runtime = add_runtime(site, sources, packages, texts)
    site["credits.txt"] = credits_text(sources, packages).encode()
    qr_encoder = site.add_asset("qr.js", read_text(packages / "uqr/dist/index.mjs"))
    tags = [
        f'<link rel="qr-encoder" href="{qr_encoder}">',
        runtime.bundles.tag,
        *add_link_preview(site, public_url),
        *add_web_app(site),
        RELEASE_TAG,
    ]
    add_index(site, sources, runtime, stylesheet, sprites.inline, tags)
    seal_release(site, sources, [qr_encoder, *runtime.bundles.late])
    return site
