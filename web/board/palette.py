"""The board's colours. The sides differ in lightness and in shape, as well as in hue."""

RIM = "#33200f"
RIM_TEXT = "#d9bd92"
FLOOR = "#6a452a"
FLOOR_GRAIN = "rgb(30 12 0 / 0.10)"
GRID = "rgb(20 8 0 / 0.30)"
SHADOW = "rgb(15 6 0 / 0.55)"

BLOCK_TOPS = ("#ecd2a2", "#e6c896", "#f0d9ae", "#e2c18c")
BLOCK_SIDE = "#a9793f"
BLOCK_GRAIN = "rgb(140 90 30 / 0.13)"
BLOCK_PAINTS = ("#b23b2e", "#2f7049", "#2c5d9b", "#a8620e", "#7a3f8c")

# Each hazard's depths, then its edge and ripples.
HAZARDS = {"pool": ("#17697f", "#7fd0dc"), "pit": ("#17121c", "#8b8196")}

# Each side's base, rim and icon.
SIDES = {
    0: ("#2f5d4b", "#b9dcc6", "#eefaf1"),
    1: ("#2448a8", "#dfe8ff", "#ffffff"),
    2: ("#ffb62e", "#5a2a00", "#3a1a00"),
}

# The ground and the ink of what covers the floor, by its icon.
PLAIN_PATCH = ("rgb(20 10 4 / 0.55)", "#e9e4dc")
PATCHES = {
    "#icon-flame": ("#b3361a", "#ffd95e"),
    "#icon-oily-spiral": ("#17130c", "#b9a254"),
    "#icon-poison-cloud": ("rgb(70 110 20 / 0.8)", "#d6f08a"),
}

INK = "#24150a"
PAPER = "#fff7e4"
MARKER = "#8445c4"
MARKER_SIDE = "#4c2280"
LITTER = "#ffe9a3"

REACH = "rgb(255 244 205 / 0.46)"
RUN = "rgb(255 244 205 / 0.20)"
AIM = "rgb(205 165 255 / 0.45)"
AREA = "rgb(150 80 255 / 0.55)"
SLIDE = "#0f7a4a"
GHOST = "rgb(110 235 170 / 0.62)"
HARM = "#ff6a55"
WOUNDED = "#b3261e"
HEALING = "#8be79a"
MAGIC = "#d3b0ff"
DARKNESS = "rgb(8 4 26 / 0.88)"
FOG = "rgb(214 224 232 / 0.62)"
