"""The board's marks in words: what each looks like, and what it means."""

from web.browser.markup import Markup, tag
from web.text.tokens import token
from wizardduel.content import EDITIONS, LATEST_EDITION


def _shown(kind: str, side: int, name: str) -> Markup:
    return tag("span.with-token", token(EDITIONS[LATEST_EDITION].kinds[kind], side), name)


LEGEND: tuple[tuple[str, str], ...] = (
    (_shown("goblin", 1, "Blue, smooth"), "A piece of the Moon’s."),
    (_shown("wolf", 2, "Gold, with rays"), "A piece of the Sun’s."),
    (_shown("octopus", 0, "Green, six sides"), "A keeper, which serves neither side."),
    (_shown("wizard", 1, "Hat and staff"), "A wizard."),
    ("Number by a figure", "Hit points, on its side’s colour until it is hurt."),
    ("Number on white", "It is hurt. The red part is what it has lost."),
    ("Number on red and black", "It has half of its hit points, or fewer."),
    ("Purple die", "A marker. A wizard opens it by seeing it."),
    (
        "White rays on a purple glow",
        "A glimmer: a marker is about to appear. Tap it to learn when.",
    ),
    ("Purple dashes to a glimmer", "As things stand, this wizard finds its marker."),
    ("Black diamond", "Something that lies on the floor."),
    ("Thin green ring", "This piece can still act. One that is done turns grey."),
    ("Broad white ring with points", "The selected piece."),
    ("Dot", "It can walk here."),
    ("Double chevron", "It can get here by running."),
    ("Eye", "From here the wizard would see a marker."),
    ("Star", "From here the wizard would find the glimmer’s marker, if nobody else moved."),
    ("Small dashed square", "In reach, but beyond a square that sees a marker."),
    ("Sparkle", "A spell or item can be aimed here, or a teleport may land here."),
    ("Purple area with a white edge", "What the planned spell or item would cover."),
    ("White line and a faint piece", "The planned move, and where it ends."),
    ("Ring with crosshairs", "A target. Its label gives the odds or the damage."),
    ("Dashed ring", "A target that takes a move first."),
    ("Skull", "The chance that the plan kills."),
    ("Green arrow", "The block can slide this way."),
    ("Plus sign", "The plan would bring this square into the wizard’s sight."),
    ("Minus sign", "The plan would hide this square from the wizard."),
    ("Yellow burst behind a die", "The plan would open this marker."),
    ("Blue area edged with beads", "What the selected piece sees, or what sees a tapped glimmer."),
    ("Red stripes", "An enemy can hit this square next turn, unaided."),
    ("Red wedge in a corner", "An enemy could, with help such as a shift: an ambush."),
    ("Red floor under either", "The piece could die there."),
    ("Dark floor with a lattice or two wedges", "It has an even chance to die there, or worse."),
    ("Small red diamond", "The other side’s selected piece could walk here."),
    ("Starry black squares", "Darkness."),
    ("Pale squares", "Fog. Wisps show where it comes next round."),
    ("Yellow frame and arrow", "Tap here."),
    ("Four white corners", "The keyboard’s cursor."),
)
