"""A player's hands and eyes: the page, used only as a person could use it."""

import json

from playwright.sync_api import expect

from tests.browser.canvas_spy import square_on_screen
from wizardduel.base.grid import coordinates

# Everything else is much quicker to play when the board does not animate.
CALM = {"reduced_motion": "reduce"}

# The buttons that the title keeps in a dialog, by the button that opens it.
BEHIND_THE_TITLE = {
    "Board options": ("Another board", "Daily", "House rules", "Share"),
    "More": (
        *("Saved duels", "Stories", "Roll up wizards", "Choose players"),
        *("How to play", "Shelf", "Search", "Board editor", "Miniatures", "Settings", "Backup"),
    ),
}
BEHIND_MORE = ("Next piece", "Hint", "Sight", "Danger", "Zoom", "Fit")


class Table:
    def __init__(self, page, url, fragment="", *, animated=False, awaits_bundles=True):
        self.page = page
        self._last_tapped = None
        self._awaits_bundles = awaits_bundles
        if not animated:
            page.emulate_media(**CALM)
        page.goto(url + fragment)
        self.wait_until_ready()

    def wait_until_ready(self):
        self.page.wait_for_selector("html[data-ready=true]")
        if self._awaits_bundles:
            self.page.wait_for_selector("html[data-bundles=arrived]")

    def reload(self):
        self.page.reload()
        self.wait_until_ready()

    def follow(self, link):
        """Open a link in this tab, without loading the page again."""
        self.page.evaluate(
            """link => new Promise(done => {
                addEventListener("hashchange", () => done(), {once: true});
                location.href = link;
            })""",
            link,
        )

    @property
    def state(self):
        text = self.page.evaluate("wizardduelState()")
        return None if text is None else json.loads(text)

    @property
    def alert(self):
        return self.page.get_by_role("alert")

    @property
    def log(self):
        return self.page.get_by_role("log")

    def button(self, name, *, exact=True):
        # A confirmation opens over any other dialog.
        layers = map(self.page.locator, ("#confirm[open]", "dialog[open]"))
        within = next((layer for layer in layers if layer.count()), self.page)
        return within.get_by_role("button", name=name, exact=exact).first

    def press(self, *names, exact=True):
        for name in names:
            self._bring_forward(name)
            self.button(name, exact=exact).tap()

    def _bring_forward(self, name):
        """Open the title's dialog, or the phone's drawer, that holds this button."""
        if name in BEHIND_MORE and self.page.locator("#aids").is_hidden():
            self.page.locator("#show-more").tap()
        for opener, names in BEHIND_THE_TITLE.items():
            if (
                name in names
                and self.page.locator("body:not(:has(dialog[open])) #title").is_visible()
            ):
                self.button(opener).tap()

    def point(self, x, y):
        return square_on_screen(self.page, x, y)

    def tap(self, x, y):
        if (x, y) == self._last_tapped:
            self.pause()
        self._last_tapped = x, y
        point = self.point(x, y)
        # As a player would, who has to see a square to tap it.
        if self.page.evaluate("at => !!document.elementFromPoint(...at)?.closest('#find')", point):
            self.page.touchscreen.tap(*point)
            self.pause()
        self.page.touchscreen.tap(*point)
        self.wait_for_panels()

    def wait_for_panels(self):
        """They follow a frame behind the board."""
        self.page.wait_for_function("() => !document.querySelector('#card[aria-busy=true]')")

    def pause(self):
        """For long enough that the next press is not the second of a double tap."""
        self.page.wait_for_timeout(450)

    def tap_square(self, square):
        self.tap(*coordinates(square))

    def type(self, *commands):
        box = self.page.get_by_role("textbox", name="Command")
        for command in commands:
            box.fill(command)
            box.press("Enter")

    def open_saved_duels(self):
        if self.state:
            self.press("Menu")
        self.press("Saved duels")

    def paste(self, text):
        self.open_saved_duels()
        self.page.get_by_role("textbox", name="Text to open").fill(text)
        self.press("Open")

    def import_file(self, name, data):
        self.open_saved_duels()
        file = {"name": name, "mimeType": "text/plain", "buffer": data}
        self.page.locator("#import-files").set_input_files(file)
        expect(self.page.locator("#saved")).to_be_hidden()

    def link(self, kind=None):
        self.press("Share")
        if kind:
            self.press(kind)
        box = self.page.get_by_role("textbox", name="Link")
        expect(box).not_to_be_empty()
        link = box.input_value()
        self.press("Close")
        return link

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name, exact=False)
        return download.value.path().read_text(encoding="utf-8")
