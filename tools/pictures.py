"""Take the README's screenshots and the picture for shared links, from the real game.

Run it as `python -m tools.pictures` whenever the art changes, and commit what it writes.
"""

from __future__ import annotations

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.pages import Host, play, quick_start, wait_until_ready
from tests.browser.canvas_spy import SPY, square_on_screen, wait_until_still
from tests.chromium import installed_chromium
from wizardduel import Game
from wizardduel.ai.players import PLAYERS, decide
from wizardduel.base.grid import coordinates
from wizardduel.base.rng import Rng
from wizardduel.model.actions import Attack
from wizardduel.site.builder import build_game_site
from wizardduel.site.link_preview import PICTURE, PICTURE_SIZE
from wizardduel.site.sources import Sources

_DOCS = Sources.find().root / "docs"
_BOARD, _DICE, _PIECES = "moss", "7", 7

_SHOW_CARD = """(board) => {
    const card = Object.assign(document.createElement("div"), {id: "link-card"});
    const line = document.createElement("p");
    line.textContent = document.querySelector("meta[name=description]").content;
    const picture = Object.assign(new Image(), {src: board});
    card.append(document.querySelector("#title h1"), line, picture);
    document.querySelector("main").replaceChildren(card);
    return picture.decode();
}"""
_CARD_STYLE = """
    #link-card { display: grid; grid-template: 1fr 1fr / 440px 1fr; gap: 30px 20px; height: 100%;
        padding: 24px; text-align: center; }
    #link-card h1 { align-self: end; }
    #link-card .blocks { flex-direction: column; align-items: center; gap: 0.3em; font-size: 48px; }
    #link-card p { padding-inline: 16px; font-size: 29px; font-weight: 800; }
    #link-card img { grid-area: 1 / 2 / 3; width: 100%; height: 582px; object-fit: contain; }
"""


def game_before_an_attack(size: str) -> tuple[Game, Attack]:
    """A well-filled table, and the attack that is about to be made on it."""
    game, rng = Game.new(_BOARD, _DICE, size=size), Rng.from_seed(_BOARD, "player")
    while game.state.winner is None:
        action = decide(PLAYERS["apprentice"], game.state, rng)
        if isinstance(action, Attack) and len(game.state.units) >= _PIECES:
            return game, action
        game.play(action)
    raise RuntimeError(f"the duel ended before it had {_PIECES} pieces: try other dice")


def new_page(browser: Browser, width: int, height: int, density: float) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=density,
        has_touch=True,
        color_scheme="dark",
        reduced_motion="reduce",
        bypass_csp=True,  # for the card's style
    )
    page.add_init_script(SPY)
    return page


def show_duel(page: Page, url: str, size: str) -> None:
    """Play up to an attack, and plan it, so that its odds are on show."""
    game, attack = game_before_an_attack(size)
    page.goto(f"{url}#board={_BOARD}&dice={_DICE}&size={size}")
    quick_start(page)
    play(page, game)
    page.keyboard.press("Escape")  # puts the last find away
    page.wait_for_timeout(1500)  # for the sign that says whose turn it is
    for square in (attack.origin, attack.to):
        page.touchscreen.tap(*square_on_screen(page, *coordinates(square)))
        wait_until_still(page)


def save_screenshot(page: Page, file: Path) -> None:
    """In 256 colours, which takes a fraction of the bytes."""
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(file, optimize=True)
    _report(file)


def save_link_preview(page: Page, url: str, board: str) -> None:
    """The title's blocks and the description, beside `board`, which is a picture's data URL."""
    page.goto(url)
    wait_until_ready(page)
    page.add_style_tag(content=_CARD_STYLE)
    page.evaluate(_SHOW_CARD, board)
    page.screenshot(path=PICTURE, quality=78)
    _report(PICTURE)


def _report(file: Path) -> None:
    print(f"Wrote {file} ({file.stat().st_size / 1000:.0f} kB).")


def main() -> None:
    with (
        Host(build_game_site()) as host,
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=installed_chromium()) as browser,
    ):
        with new_page(browser, 390, 844, 2) as phone:
            show_duel(phone, host.url, "small")
            save_screenshot(phone, _DOCS / "phone.png")
        with new_page(browser, 1180, 820, 1.5) as tablet:
            show_duel(tablet, host.url, "standard")
            save_screenshot(tablet, _DOCS / "duel.png")
            board = tablet.locator("#board").evaluate("canvas => canvas.toDataURL()")
        save_link_preview(new_page(browser, *PICTURE_SIZE, 1), host.url, board)


if __name__ == "__main__":
    main()
