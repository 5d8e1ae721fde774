"""The dialog in which a chosen picture is moved, zoomed and shrunk to a photo."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Callable
from math import dist
from typing import Any

from js import window

from web.board.brush import new_canvas
from web.board.geometry import Point
from web.browser import dom
from web.browser.markup import Markup, tag
from web.features.miniatures.photos.crop import MAX_ZOOM, Crop, refuse_a_huge_picture
from web.text.names import full_sentence

_SIDE = 320
_QUALITY = 0.85
_WORKING_SIDE = 2048
_BACKDROP = "#fff7e4"
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_ZOOM_KEYS = {"+": 1, "=": 1, "-": -1}
_KEY_STEP, _ZOOM_STEP = 0.05, 1.12


def crop_dialog() -> Markup:
    frame = {"role": "application", "aria_label": "Picture", "aria_describedby": "crop-help"}
    zoom = tag("input", type="range", id="crop-zoom", min=1, max=MAX_ZOOM, step="0.1")
    use = tag("button.primary", "Use photo", type="button", id="crop-use")
    return tag(
        "dialog.paper.narrow.long",
        tag("h2", "Frame your miniature", id="crop-heading"),
        tag("div", id="crop-view", tabindex=0, autofocus="", **frame),
        tag("p.note", "Drag and pinch. Keys: arrows, + and −.", id="crop-help"),
        tag("label.row", "Zoom", zoom),
        tag("form.row", tag("button", "Cancel"), use, method="dialog"),
        id="crop",
        aria_labelledby="crop-heading",
    )


class CropDialog:
    """Its canvas is both what the player sees and the photo, which so has none of the file's EXIF.

    `is_wanted` says whether the form that asked is still open when a slow file has been read.
    """

    def __init__(self, on_photo: Callable[[bytes], None], is_wanted: Callable[[], bool]) -> None:
        self._on_photo, self._is_wanted = on_photo, is_wanted
        self._view, self._slider = dom.by_id("crop-view"), dom.by_id("crop-zoom")
        self._picture, self._photo = new_canvas(1, 1), new_canvas(_SIDE, _SIDE)
        self._crop = Crop.of(1, 1)
        self._fingers: dict[int, Point] = {}
        dom.listen(self._view, "pointerdown", self._press)
        dom.listen(self._view, "pointermove", self._drag)
        for ending in ("pointerup", "pointercancel"):
            dom.listen(self._view, ending, lambda event: self._fingers.pop(event.pointerId, None))
        dom.listen(self._view, "wheel", lambda e: self._step_zoom(e, 1 if e.deltaY < 0 else -1))
        dom.listen(self._view, "keydown", self._key)
        dom.on("crop-zoom", "input", self._slide)
        dom.on("crop", "close", self._release)
        dom.on_click("crop-use", self._use)

    def open(self, file: Any) -> None:
        """Browsers turn an image upright by its EXIF, and know its size before they decode it."""
        image = window.Image.new()

        def loaded(is_sound: bool, _: object) -> None:
            try:
                refuse_a_huge_picture(file.size, image.naturalWidth * image.naturalHeight)
                if not (is_sound and image.naturalWidth and image.naturalHeight):
                    raise ValueError("it is broken, or not a picture that this browser can read")
                if self._is_wanted():
                    self._begin(image)
            except ValueError as error:
                _refuse(file, error)
            window.URL.revokeObjectURL(image.src)

        try:
            refuse_a_huge_picture(file.size)
        except ValueError as error:
            _refuse(file, error)
            return
        loading = window.Promise.new(lambda kept, broken: _listen(image, kept, broken))
        dom.when_settled(loading, loaded)
        image.src = window.URL.createObjectURL(file)

    def _begin(self, image: Any) -> None:
        """It works from a smaller copy, which is quick to drag."""
        size = image.naturalWidth, image.naturalHeight
        scale = min(1, _WORKING_SIDE / max(size))
        width, height = (max(1, round(length * scale)) for length in size)
        self._picture.width, self._picture.height = width, height
        context = self._picture.getContext("2d")
        context.fillStyle, context.imageSmoothingQuality = _BACKDROP, "high"
        context.fillRect(0, 0, width, height)
        context.drawImage(image, 0, 0, width, height)
        self._fingers.clear()
        self._view.append(self._photo)
        self._show(Crop.of(width, height))
        dom.alert("")
        dom.open_dialog("crop")

    def _show(self, crop: Crop) -> None:
        self._crop, self._slider.value = crop, crop.zoom
        context = self._photo.getContext("2d")
        context.imageSmoothingQuality = "high"
        context.drawImage(self._picture, *crop.corner, crop.side, crop.side, 0, 0, _SIDE, _SIDE)

    def _press(self, event: Any) -> None:
        self._view.setPointerCapture(event.pointerId)
        self._fingers[event.pointerId] = event.clientX, event.clientY

    def _drag(self, event: Any) -> None:
        if (was := self._fingers.get(event.pointerId)) is None:
            return
        now = self._fingers[event.pointerId] = event.clientX, event.clientY
        others = [at for finger, at in self._fingers.items() if finger != event.pointerId]
        length = self._view.clientWidth * len(self._fingers)
        crop = self._crop.dragged((now[0] - was[0]) / length, (now[1] - was[1]) / length)
        if others:
            crop = crop.zoomed(crop.zoom * dist(now, others[0]) / max(1, dist(was, others[0])))
        self._show(crop)

    def _key(self, event: Any) -> None:
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if heading := _ARROWS.get(event.key):
            event.preventDefault()
            self._show(self._crop.dragged(heading[0] * _KEY_STEP, heading[1] * _KEY_STEP))
        elif steps := _ZOOM_KEYS.get(event.key):
            self._step_zoom(event, steps)

    def _step_zoom(self, event: Any, steps: int) -> None:
        event.preventDefault()
        self._show(self._crop.zoomed(self._crop.zoom * _ZOOM_STEP**steps))

    def _slide(self) -> None:
        self._show(self._crop.zoomed(float(self._slider.value)))

    def _use(self) -> None:
        address = str(self._photo.toDataURL("image/jpeg", _QUALITY))
        dom.close_dialogs()
        self._on_photo(b64decode(address.partition(",")[2]))

    def _release(self) -> None:
        """Safari counts a canvas against its memory limit until it is made empty."""
        if not dom.by_id("crop").open:
            self._picture.width = 0
            self._photo.remove()


def _listen(image: Any, on_load: object, on_error: object) -> None:
    image.onload, image.onerror = on_load, on_error


def _refuse(file: Any, error: ValueError) -> None:
    dom.alert(full_sentence(f"“{file.name}” was not used: {error}"))
