"""The square of a picture that becomes a photo."""

from __future__ import annotations

from web.board.geometry import clamp
from wizardduel.base.value import Value

MAX_ZOOM = 6
MAX_PICTURE_BYTES = 50_000_000
MAX_PICTURE_PIXELS = 120_000_000


def refuse_a_huge_picture(size: int, pixels: int = 0) -> None:
    if size > MAX_PICTURE_BYTES:
        raise ValueError(f"it is too large: a picture may have {MAX_PICTURE_BYTES // 10**6} MB")
    if pixels > MAX_PICTURE_PIXELS:
        most = MAX_PICTURE_PIXELS // 10**6
        raise ValueError(f"it is too large: a picture may have {most} megapixels")


class Crop(Value):
    """`x` and `y` are its middle, in the picture's pixels. It never leaves the picture."""

    width: float
    height: float
    x: float
    y: float
    zoom: float = 1

    @classmethod
    def of(cls, width: float, height: float) -> Crop:
        return cls(width, height, width / 2, height / 2)

    @property
    def side(self) -> float:
        return min(self.width, self.height) / self.zoom

    @property
    def corner(self) -> tuple[float, float]:
        return self.x - self.side / 2, self.y - self.side / 2

    def dragged(self, across: float, down: float) -> Crop:
        """The picture moves under the frame, by these shares of the frame's side."""
        side = self.side
        return self.but(
            x=clamp(self.x - across * side, side / 2, self.width - side / 2),
            y=clamp(self.y - down * side, side / 2, self.height - side / 2),
        )

    def zoomed(self, zoom: float) -> Crop:
        return self.but(zoom=clamp(zoom, 1, MAX_ZOOM)).dragged(0, 0)
