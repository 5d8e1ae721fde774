"""Joins index.html and the markup in web/ into the page that is served."""

from __future__ import annotations

import json
import re
from html import escape

from wizardduel.site.errors import BuildError
from wizardduel.site.files import ASSETS, Site
from wizardduel.site.runtime import Runtime
from wizardduel.site.sources import Sources, read_bytes, read_text

_UNBUILT_NOTICE = re.compile(r"<!-- unbuilt -->.*?<!-- /unbuilt -->", re.DOTALL)
_INTO = re.compile(r"<!-- into: ([\w-]+) -->\n")
_WEB_FILE = re.compile(r'\b(href|src)="(web/[^"]+)"')
_BLOCKING_SCRIPT = re.compile(r'<script src="([^"]+)"')
_TEXT_FONT = f"{ASSETS}/nunito-"

_SECURITY_POLICY = {
    "default-src": "'none'",
    # PyScript and Pyodide both make functions out of text.
    "script-src": "'self' 'unsafe-eval' 'wasm-unsafe-eval'",
    "style-src": "'self'",
    "img-src": "'self' data: blob:",
    "font-src": "'self'",
    "connect-src": "'self'",
    "manifest-src": "'self'",
    "worker-src": "'self'",
    "base-uri": "'none'",
    "form-action": "'none'",
}


def add_index(
    site: Site,
    sources: Sources,
    runtime: Runtime,
    stylesheet: str,
    sprite: str,
    tags: list[str],
) -> None:
    def hashed(link: re.Match[str]) -> str:
        return f'{link[1]}="{site.add_asset(link[2], read_bytes(sources.root / link[2]))}"'

    html = _UNBUILT_NOTICE.sub("", _joined(sources))
    html = _WEB_FILE.sub(hashed, html)
    head = "\n".join([_head(site, sources, runtime, stylesheet), *tags])
    html = _fill(html, "head", _preloads(site, stylesheet, head + html) + head)
    site["index.html"] = _fill(html, "icons", sprite + _micropython_config(runtime)).encode()


def _joined(sources: Sources) -> str:
    """index.html, with whatever follows each `<!-- into: X -->` put at `<!-- build: X -->`."""
    parts: dict[str, str] = {}
    for file in sources.markup():
        stray, *pieces = _INTO.split(read_text(file))
        if stray.strip():
            raise BuildError(f"{file} must begin with a line such as <!-- into: dialogs -->")
        for place, markup in zip(pieces[::2], pieces[1::2], strict=True):
            parts[place] = parts.get(place, "") + markup
    html = read_text(sources.root / "index.html")
    # A part may hold the place of another, so the outer ones go in first.
    for place in sorted(parts, key=lambda place: f"build: {place} " not in html):
        html = _fill(html, place, parts[place])
    return html


def _head(site: Site, sources: Sources, runtime: Runtime, stylesheet: str) -> str:
    loader = site.add_asset("loader.js", read_text(sources.shell / "loader.js"))
    guard = site.add_asset("guard.js", read_text(sources.shell / "guard.js"))
    sizes = escape(json.dumps({address: len(site[address]) for address in runtime.downloads}))
    modules = escape(json.dumps(runtime.modules))
    downloads = f'data-sizes="{sizes}" data-modules="{modules}"'
    config = escape(json.dumps(runtime.config))
    policy = "; ".join(f"{kind} {allowed}" for kind, allowed in _SECURITY_POLICY.items())
    tags = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f'<script src="{guard}"></script>',
        # The loader is not deferred, so that it sees any later file fail.
        f'<script src="{loader}" data-pyscript="{runtime.pyscript}" {downloads}></script>',
        f'<link rel="stylesheet" href="{stylesheet}">',
        # Without a target, PyScript would add an element of its own to the body.
        f'<script type="py" src="{runtime.entry}" target="loading" config="{config}"></script>',
    ]
    return "\n".join(tags)


def _preloads(site: Site, stylesheet: str, markup: str) -> str:
    """Tags that ask at once for all that the first paint needs.

    Chromium does not look ahead past the security policy. It would fetch these files one by one,
    and the last of them behind the runtime.
    """
    files = [
        (stylesheet, 'as="style"'),
        *((script, 'as="script"') for script in _BLOCKING_SCRIPT.findall(markup)),
        *((font, 'as="font" crossorigin') for font in site if font.startswith(_TEXT_FONT)),
    ]
    return "".join(f'<link rel="preload" href="{address}" {kind}>\n' for address, kind in files)


def _micropython_config(runtime: Runtime) -> str:
    """PyScript loads every plugin for MicroPython, unused as it is, unless told not to."""
    config = json.dumps({"plugins": runtime.config["plugins"]})
    return f"<mpy-config hidden>{escape(config)}</mpy-config>"


def _fill(html: str, place: str, markup: str) -> str:
    marker = f"<!-- build: {place} -->"
    if html.count(marker) != 1:
        raise BuildError(f"the page must have the line {marker} exactly once")
    return html.replace(marker, markup)
