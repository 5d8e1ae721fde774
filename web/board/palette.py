"""The board's colours. The sides differ in lightness and in shape, as well as in hue."""

RIM = "#3a2211"
RIM_LIGHT = "#54341b"
RIM_TEXT = "#e6cda2"
BRASS = "#c79a4e"
FLOOR = "#553823"
FLOOR_CHEQUER = "rgb(255 214 160 / 0.05)"
FLOOR_GRAIN = "rgb(30 12 0 / 0.09)"
GRID = "rgb(24 10 0 / 0.34)"
SHADOW = "rgb(15 6 0 / 0.6)"
PENUMBRA = "rgb(15 6 0 / 0.11)"

# Each timber's lit and shaded ends.
BLOCK_TOPS = (
    ("#cdab7c", "#c09b69"),
    ("#c8a473", "#bb9563"),
    ("#d0b083", "#c3a070"),
    ("#c6a16f", "#b99260"),
)
BLOCK_SIDE = ("#8f6c44", "#6b4c2c")
BLOCK_GRAIN = "rgb(100 62 22 / 0.1)"
BLOCK_GLEAM = "rgb(255 244 220 / 0.35)"
BLOCK_PAINTS = ("#733328", "#344f37", "#36485f", "#633f18", "#573a5b")

# Each hazard's depths, its shallows, and its markings.
HAZARDS = {"pool": ("#0c4a66", "#1b7f93", "#a5e3e8"), "pit": ("#050308", "#2a2233", "#a79db3")}
KERB = "#b3a897"

# The ground and the ink of each side's health, while it is whole.
HEALTH_PLATES = {0: ("#234b3b", "#eefaf1"), 1: ("#2448c0", "#ffffff"), 2: ("#ffc233", "#170c05")}
GRAZED = "#ff4436"
BLEEDING = "#d81a1a"
SPENT = "rgb(112 106 108 / 0.5)"

# The ground and the ink of what covers the floor, by its icon.
PLAIN_PATCH = ("rgb(20 10 4 / 0.45)", "#e9e4dc")
PATCHES = {
    "#icon-flame": ("#b3361a", "#ffd95e"),
    "#icon-oily-spiral": ("#17130c", "#b9a254"),
    "#icon-poison-cloud": ("rgb(70 110 20 / 0.8)", "#d6f08a"),
}

INK = "#24150a"
PAPER = "#fff7e4"
MARKER = "#7d3cc0"
MARKER_LIGHT = "#a468e6"
MARKER_SIDE = "#44197a"
LITTER = "#ffe9a3"

READY = "#8dffb0"
REACH = "rgb(255 240 200 / 0.27)"
REACH_EDGE = "rgb(255 240 200 / 0.5)"
RUN = "rgb(255 240 200 / 0.12)"
AIM = "rgb(190 140 255 / 0.36)"
AREA = "rgb(150 80 255 / 0.5)"
SLIDE = "#0b6b40"
GHOST = "rgb(110 235 170 / 0.5)"
SIGHT = "#a8e4ff"
SIGHT_WASH = "rgb(30 140 255 / 0.34)"
DANGER = "#ffa28f"
DANGER_EDGE = "#6e120c"
DANGER_WASH = "rgb(170 10 10 / 0.3)"
DEADLY_WASH = "rgb(95 0 0 / 0.62)"
OPENING_WASH = "rgb(255 220 90 / 0.3)"
CLOSING_WASH = "rgb(8 4 26 / 0.55)"
BEACON = "#ffe14d"
HARM = "#ff8370"
WOUNDED = "#b3261e"
HEALING = "#8be79a"
MAGIC = "#d3b0ff"
DUST = "#e2c9a0"
DARKNESS = "rgb(8 4 26 / 0.86)"
FOG = "rgb(214 224 232 / 0.62)"
COMING_FOG = "#d6e0e8"


def dulled(colour: str) -> str:
    """For a piece that is done: greyer and darker, with enough of its hue left to know it by."""
    channels = bytes.fromhex(colour[1:])
    grey = sum(channels) / 3
    return "#" + bytes(round(0.4 * channel + 0.34 * grey + 8) for channel in channels).hex()
