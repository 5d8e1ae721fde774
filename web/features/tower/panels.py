"""The Tower's screen as markup: a climb at each of its stages, and the list of climbs."""

from __future__ import annotations

from web.browser.buttons import button
from web.browser.markup import Child, Markup, icon, join, tag
from web.features.tower.cards import reward_card, rival_card, wizard_card
from web.features.tower.floor_duel import duel_floor
from web.features.tower.story import floor_lines, gains_and_losses, opening_of, standing
from web.features.tower.tower_picture import tower_picture
from web.storage.climbs import SavedClimb, StoredClimbs
from web.text.names import full_sentence
from web.text.portraits import portrait
from wizardduel.game.scenarios import Scenario
from wizardduel.tower.climbs import OVER, Climb, Offer
from wizardduel.tower.floors import FLOORS, MAX_DIFFICULTY, hardships
from wizardduel.tower.rivals import RIVALS

_RULES = (
    ("#icon-white-tower", f"Take one wizard through {len(FLOORS)} short duels in a row."),
    ("#icon-crossed-swords", "On each floor, choose one of two rivals."),
    ("#icon-sparkles", "After each win, take a spell, an item or a minion."),
    ("#icon-crossed-bones", "One death ends the climb."),
)


def climb_screen(climb: Climb, stored: StoredClimbs, warning: str) -> Markup:
    try:
        stage = _stage(climb)
    except ValueError as error:
        problem = full_sentence(f"It is kept, but its duel cannot be opened: {error}")
        stage = _heading("This climb is damaged"), tag("p.paper.problem", problem)
    tools = [
        button("Share link", "share") if climb.stage != OVER else None,
        button("Export", "export"),
        button("Give up", "give-up") if climb.stage != OVER else None,
    ]
    about = " ".join([f"{_name(climb)}.", *hardships(climb.difficulty)])
    return join(
        _header(button("All climbs", "list")),
        _problems(stored, warning),
        tag("aside", tower_picture(climb), wizard_card(climb), aria_label="Your climb"),
        tag("div.stage", stage, tag("footer.quiet", tag("p.note", about), tag("div.row", tools))),
    )


def list_screen(stored: StoredClimbs, difficulty: int, warning: str) -> Markup:
    """`difficulty` is that of the next climb."""
    past = [saved for saved in stored.readable if saved.climb.stage == OVER]
    about = tag("ul.entries", (tag("li", icon(picture), text) for picture, text in _RULES))
    return join(
        _header(button("Import", "import")),
        _problems(stored, warning),
        tag(
            "aside",
            tower_picture(None),
            tag("div.paper.climber", about),
            aria_label="About the Tower",
        ),
        tag(
            "div.stage",
            _heading("A new climb"),
            tag("div.paper.stack", _difficulties(stored, difficulty), _begin(difficulty)),
            _climb_list("Under way", stored.unfinished),
            _climb_list("Past climbs", past),
            button("Show older climbs", "older") if stored.older else None,
        ),
    )


def _header(other: Markup) -> Markup:
    return tag("header.row", tag("h1", "The Tower"), other, button("Back", "leave"))


def _heading(text: str) -> Markup:
    return tag("h2", text, id="tower-stage", tabindex=-1)


def _name(climb: Climb) -> str:
    return f"Seed “{climb.seed}”, difficulty {climb.difficulty}"


def _problems(stored: StoredClimbs, warning: str) -> Markup | None:
    rows = [
        tag(
            "div.row",
            tag("p.problem", full_sentence(f"A climb is kept, but cannot be opened: {cause}")),
            button("Export it", f"export {climb_id}"),
        )
        for climb_id, cause in stored.unreadable
    ]
    rows += [tag("p.problem", warning)] if warning else []
    return tag("div.paper.stack.problems", rows) if rows else None


def _stage(climb: Climb) -> Child:
    floor = f"Floor {climb.cleared + 1}"
    if climb.chosen:
        back = button("Back to the duel", "duel", "primary")
        card = rival_card(climb, climb.chosen, opening_of(climb), climb.player, back)
        return _heading(f"{floor}: the duel has begun"), tag("div.cards", card)
    if climb.offers:
        cards = (_offer_card(climb, offer, number) for number, offer in enumerate(climb.offers))
        names = " or ".join(RIVALS[offer.rival].name for offer in climb.offers)
        return _heading(f"{floor}: {names}?"), tag("div.cards", cards)
    if climb.rewards:
        cards = (reward_card(climb, each, f"take {n}") for n, each in enumerate(climb.rewards))
        news = tag("p.quirk", " ".join(gains_and_losses(climb)))
        return _heading(f"Floor {climb.cleared} is won: take one"), news, tag("div.cards", cards)
    return _heading(standing(climb)), _ending(climb)


def _offer_card(climb: Climb, offer: Offer, number: int) -> Markup:
    opening = Scenario.from_text(climb.scenario(offer)).opening()
    fight = button(f"Duel {RIVALS[offer.rival].name}", f"choose {number}", "primary")
    return rival_card(climb, offer, opening, climb.floor.player, fight)


def _ending(climb: Climb) -> Markup:
    floors = [
        tag("li.row", portrait(RIVALS[result.rival]), line)
        for result, line in zip(climb.results, floor_lines(climb), strict=True)
    ]
    difficulty = min(climb.difficulty + climb.has_reached_the_top, MAX_DIFFICULTY)
    opened = " ".join([f"Difficulty {difficulty} is open.", *hardships(difficulty)])
    return tag(
        "div.paper.stack",
        tag("p.quirk", opened) if difficulty > climb.difficulty else None,
        tag(
            "div.chips",
            button("Share the story", "share"),
            button("Review the last duel", "duel") if duel_floor(climb) else None,
        ),
        _begin(difficulty),
        tag("ul.stack.floors", floors) if floors else None,
    )


def _begin(difficulty: int) -> Markup:
    harder = f" at difficulty {difficulty}" if difficulty > 1 else ""
    return button(f"Begin a new climb{harder}", f"begin {difficulty}", "primary.big")


def _difficulties(stored: StoredClimbs, chosen: int) -> Child:
    if stored.hardest_open == 1:
        return tag("p.note", "Reach the top to open a harder tower.")
    numbers = (
        button(number, f"difficulty {number}", is_on=number == chosen, name=f"Difficulty {number}")
        for number in range(1, stored.hardest_open + 1)
    )
    return (
        tag("b", "Difficulty"),
        tag("div.chips", numbers),
        tag("p.note", " ".join(hardships(chosen)) or "The first tower.", role="status"),
    )


def _climb_list(heading: str, climbs: list[SavedClimb]) -> Child:
    rows = [
        button(
            (
                tag("span", standing(saved.climb), " ", tag("small", _name(saved.climb))),
                [portrait(RIVALS[result.rival]) for result in saved.climb.results[-1:]],
            ),
            f"show {saved.id}",
        )
        for saved in climbs
    ]
    return (tag("h2", heading), tag("div.choices", rows)) if rows else None
