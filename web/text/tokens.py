"""A miniature in the page's own markup, as it looks on the board."""

from __future__ import annotations

from web.browser.markup import Markup, tag
from web.text.figures import FOOT, Figure, Layers, base_layers, figure_of, wizard_layers
from wizardduel.content.looks import MEDIUM
from wizardduel.model.ruleset import Kind

_VIEW = "-.7 -.86 1.4 1.4"
# By bulk. A token is about as large as a line of text needs, so these differ less than on a board.
_HEIGHTS = (0.84, 0.92, 1, 1.08, 1.18)


def token(kind: Kind, side: int | None = None) -> Markup:
    """A kind on its side's base. With no side, it has no base."""
    return figure_token(figure_of(kind), side)


def figure_token(figure: Figure, side: int | None) -> Markup:
    base = None if side is None else _layer("g.base", _paths(base_layers(side, MEDIUM)))
    if figure.is_wizard:
        layers = wizard_layers(side or 1)
        edge = tag("path.edge", d="".join(path for path, _ in layers))
        body = [_layer("g.wizard", edge, _paths(layers), transform="translate(0 .08)")]
    elif figure.photo:
        body = [tag("img", src=figure.photo, alt="")]
    else:
        height = _HEIGHTS[figure.bulk] * (1.15 if side is None else 1)
        top = -0.16 - height / 2 if side is None else FOOT + 0.08 - height
        place = {"x": -height / 2, "y": top, "width": height, "height": height}
        shape = tag("use", href=figure.icon, **{name: f"{n:.3f}" for name, n in place.items()})
        body = [
            _layer("g.outline", shape),
            _layer("g", shape, fill=figure.colours[1]),
            tag("span.lit", _layer("g", shape, fill=figure.colours[0])),
        ]
    return tag("span.token", base, body, data_side=side, aria_hidden="true")


def _layer(group: str, *shapes: Markup | list[Markup], **attributes: str) -> Markup:
    return tag("svg", tag(group, *shapes, **attributes), viewBox=_VIEW)


def _paths(layers: Layers) -> list[Markup]:
    return [tag("path", d=path, fill=colour) for path, colour in layers]
