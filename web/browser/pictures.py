"""Pictures that are held in memory, each at an address that markup and the canvas can use."""

from __future__ import annotations

from typing import Any

from js import window
from pyodide.ffi import to_js

from web.browser import dom

_images: dict[str, Any] = {}


def hold(jpeg: bytes) -> tuple[str, Any]:
    """The picture's address, and a promise that is kept once it can be drawn."""
    blob = window.Blob.new(to_js([to_js(jpeg)]), dom.options(type="image/jpeg"))
    address = str(window.URL.createObjectURL(blob))
    image = _images[address] = window.Image.new()
    image.src = address
    return address, image.decode()


def image_at(address: str) -> Any:
    return _images[address]
