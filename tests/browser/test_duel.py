"""Whole duels on one screen."""

from playwright.sync_api import expect

from tests.browser.canvas_spy import SPY, wait_until_still
from tests.browser.table import Table
from tests.support.positions import foe, friend, marker, position
from web.text.names import title
from wizardduel import Game
from wizardduel.base.grid import DIRECTIONS, distance, ripples, shifted, squares_in
from wizardduel.model import actions
from wizardduel.rules.core import apply
from wizardduel.rules.movement import route
from wizardduel.rules.paths import step_cost

LINK = "#board=moss tower&dice=7&size=small"
HALL = "1........ ........2"
ANSWERS = "#duel [data-command^='play choose']"


def twin():
    return Game.new("moss tower", "7", size="small")


def scenario(*pieces, **keys):
    return position(*pieces, **keys).setup.text


def wizard_move(state, action):
    """Which of the wizard's four moves this is, if any."""
    if isinstance(action, actions.Move) and state.unit_at(action.origin).is_wizard:
        wizard = apply(state, action)[0].units.get(state.turn)
        return "run" if wizard and wizard.steps > 6 else "walk"
    return action.tag if action.tag in ("teleport", "shift") else None


def next_action(game, untried):
    """Try each of the wizard's four moves once, then close in and fight."""
    state, legal = game.state, game.legal_actions()
    if state.question:
        return legal[0]
    for move in untried:
        if found := [action for action in legal if wizard_move(state, action) == move]:
            return found[0]
    rival = state.units[3 - state.turn]
    attacks = [a for a in legal if isinstance(a, actions.Attack) and not (a.weapon or a.blunt)]
    if attacks:
        return min(attacks, key=lambda attack: attack.to != rival.at)
    rings = ripples(1 << rival.at, state.terrain.floor)
    steps = {square: n for n, ring in enumerate(rings) for square in squares_in(ring)}
    fresh = [a for a in legal if isinstance(a, actions.Move) and not state.unit_at(a.origin).steps]
    closer = [a for a in fresh if steps.get(a.to, 99) < steps.get(a.origin, 0)]
    return min(closer, key=lambda a: (steps[a.to], distance(a.to, rival.at)), default=actions.End())


def steps_to(state, move):
    unit = state.unit_at(move.origin)
    return unit.steps + sum(step_cost(state, unit, square) for square in route(state, unit, move))


def make_by_touch(table, game, action):
    state, before = game.state, game.to_json()
    last_tap = getattr(action, "to", None)
    match action:
        case actions.Move() | actions.Attack():
            table.tap_square(action.origin)
            if isinstance(action, actions.Move) and state.unit_at(action.origin).is_wizard:
                table.press("Run" if steps_to(state, action) > 6 else "Walk")
            table.tap_square(action.to)
        case actions.Shift():
            block = state.terrain.block(action.letter)
            slid = shifted(block.squares, DIRECTIONS[action.direction])
            last_tap = squares_in(slid & ~block.squares)[0]
            table.press("Shift")
            table.tap_square(block.corner)
            table.tap_square(last_tap)
        case actions.Teleport():
            table.press("Teleport", "Roll and jump")
        case actions.Choose():
            table.page.locator(ANSWERS).first.tap()
        case actions.End():
            table.press("End turn")
            if table.state == before:
                table.press("End anyway")
    if last_tap is not None and table.state == before:
        table.tap_square(last_tap)


def test_a_duel_from_quick_start_to_victory_by_touch(page, site_url):
    table, game = Table(page, site_url, LINK), twin()
    table.press("Quick start")
    untried = ["run", "shift", "teleport", "walk"]
    while game.state.winner is None:
        action = next_action(game, untried)
        untried = [move for move in untried if move != wizard_move(game.state, action)]
        make_by_touch(table, game, action)
        game.play(action)
        assert table.state == game.to_json(), action
    assert untried == []

    winner = game.state.names[game.state.winner - 1]
    expect(page.get_by_role("dialog", name=f"{winner} wins!")).to_be_visible()
    table.press("Rematch")
    assert (table.state["winner"], table.state["map"]) == (None, twin().to_json()["map"])


def test_wizards_are_rolled_up_and_their_names_stay_text(page, site_url):
    table = Table(page, site_url)
    table.press("Roll up wizards")
    attributes = page.locator("#workshop table").inner_text()
    name = page.get_by_role("textbox", name="Name")
    name.fill(" ")
    table.press("Next wizard")
    expect(table.alert).to_contain_text("from 1 to 24 characters")
    name.fill("<img src=x> & Co")
    table.press("Darkness", "Heavy armour", "Dagger", exact=False)
    page.locator("#workshop-shop").get_by_role("button", name="Heavy armour").tap(force=True)
    expect(table.alert).to_contain_text("21 gold more")
    table.reload()
    assert page.locator("#workshop table").inner_text() == attributes
    table.button("Next wizard").dblclick()
    table.press("Pack for me", "To the roll-off")

    winner = table.state["decider"]
    table.button("Go first", exact=False).dblclick()
    assert table.state["decider"] != winner
    table.press("Start at", exact=False)
    state = table.state
    assert (state["turn"], state["question"]) == (winner, None)
    assert state["units"][0]["gear"] == ["heavy-armour", "dagger"]
    assert state["units"][0]["spells"] == ["darkness"]
    expect(page.locator("#players")).to_contain_text("<img src=x> & Co")
    assert page.locator("img").count() == 0


def test_commands_refusals_and_undo(page, site_url):
    table = Table(page, site_url, animated=True)
    assert table.state is None
    table.paste(scenario("1..... kkg..2", k=friend("kobold"), g=foe("kobold", hp=99), dice="1"))
    start = table.state
    table.type("move 1,1 9,9")
    expect(table.alert).to_contain_text("off the board")
    assert table.state == start

    table.type("Move 1,1 3,1")
    expect(table.alert).to_be_empty()
    expect(table.log).to_contain_text("Wizard 1 moves to 3,1.")
    table.press("Undo")
    assert table.state == start
    expect(table.log).not_to_contain_text("moves to")

    table.type("attack 2,2 3,2")
    attacked = table.state
    table.button("Undo").tap(force=True)
    expect(table.alert).to_contain_text("Dice have been rolled")
    table.log.locator("summary").last.tap()
    expect(table.log.get_by_text("against AC 18")).to_be_visible()
    table.reload()
    assert table.state == attacked


def test_a_drag_or_a_pinch_moves_nothing(page, site_url):
    table = Table(page, site_url)
    table.paste(scenario(HALL))
    start, (x, y) = table.state, table.point(3, 1)
    fingers = page.context.new_cdp_session(page)

    def touch(kind, *points):
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    touch("touchStart", (x, y))
    touch("touchMove", (x + 25, y))
    touch("touchEnd")
    touch("touchStart", (x, y), (x + 60, y))
    touch("touchEnd")
    assert table.state == start
    table.tap(3, 1)
    assert table.state["units"][0]["at"] == [3, 1]


def test_it_fits_a_tablet_and_no_panel_resizes_the_board(page, site_url):
    table = Table(page, site_url, "#board=moss tower&dice=7&size=large&classic=1")
    table.press("Quick start")

    def board_at(width, height):
        page.set_viewport_size({"width": width, "height": height})
        wait_until_still(page)
        return page.locator("canvas").bounding_box()

    page.evaluate(SPY)
    sizes = [(1024, 768), (768, 1024), (1180, 820), (744, 1133)]
    boards = {size: board_at(*size) for size in sizes}
    table.type(*["end"] * 20)
    table.press("Shift", "Teleport")
    for size, board in boards.items():
        assert board_at(*size) == board
        assert board["width"] > 0.6 * size[0]
        assert page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == list(
            size
        )
        for name in ("Walk", "Run", "Teleport", "Shift", "Undo", "End turn", "Share", "Menu"):
            expect(table.button(name)).to_be_in_viewport(ratio=1)
            box = table.button(name).bounding_box()
            assert min(box["width"], box["height"]) >= 44


def test_an_exception_is_shown_with_the_record_and_play_goes_on(unwatched_page, site_url):
    page = unwatched_page
    table = Table(page, site_url)
    table.paste(scenario(HALL))
    page.evaluate(
        """() => {
            const real = Element.prototype.insertAdjacentHTML;
            Element.prototype.insertAdjacentHTML = () => {
                Element.prototype.insertAdjacentHTML = real;
                throw new Error("the ink ran dry");
            };
        }"""
    )
    table.tap(3, 1)
    expect(page.get_by_role("dialog")).to_contain_text("the ink ran dry")
    assert Game.from_record(table.download("Download the record")).notation() == ["move 1,1 3,1"]
    table.press("Carry on")
    table.tap(4, 1)
    assert table.state["units"][0]["at"] == [4, 1]


def test_a_choice_survives_a_reload_and_is_made_by_touch(page, site_url):
    table = Table(page, site_url)
    table.paste(scenario("1.. AA. AAm BBB 2..", m=marker("elf")))
    table.tap(3, 1)
    table.press("Go")
    asking = table.state
    table.reload()
    assert table.state == asking
    shown = table.button("Mage", exact=False).inner_text()
    table.press("Mage", exact=False)
    first, second = table.state["units"][2]["spells"]
    assert first == second
    assert f"{title(first)}, twice: " in shown
    expect(table.log).to_contain_text("an elf adventurer")


def test_a_draw_and_a_resignation_from_the_menu(page, site_url):
    table = Table(page, site_url)
    table.paste(scenario(HALL))
    table.press("Menu", "Offer a draw", "Decline", "Menu", "Resign", "Cancel")
    assert table.state["winner"] is None
    table.press("Resign", "Resign")
    expect(page.get_by_role("dialog", name="Wizard 2 wins!")).to_contain_text("Wizard 1 resigns")


def test_the_panels_wait_for_the_dice_and_a_tap_meanwhile_is_not_lost(page, site_url, context):
    table = Table(page, site_url, animated=True)
    table.paste(scenario("1....2", one={"spell": "magic-missile"}))
    context.clock.install()
    table.press("Magic missile")
    table.tap(6, 1)
    spot = table.point(3, 1)
    context.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    table.button("Cast").dispatch_event("click")
    assert table.state["units"][1]["hp"] < 12
    expect(table.log).not_to_contain_text("damage")
    page.touchscreen.tap(*spot)
    context.clock.run_for(50)
    expect(table.log).to_contain_text("damage from the magic missile")
    assert table.state["units"][0]["at"] == [3, 1]


def test_two_equal_events_in_a_row_are_both_announced(page, site_url):
    table = Table(page, site_url)
    table.paste(scenario("1kk2", k=friend("kobold"), one={"charisma": 3}))
    page.evaluate(
        """() => {
            window.heard = [];
            const hear = changes => changes.forEach(c => c.addedNodes.forEach(
                node => heard.push(node.textContent)));
            for (const region of document.querySelectorAll("[role=log], [role=alert]"))
                new MutationObserver(hear).observe(region, {childList: true, subtree: true});
        }"""
    )
    table.type("use 2,1 call-for-help", "use 3,1 call-for-help", "teleport", "teleport")
    heard = page.evaluate("heard")
    assert sum("Nothing comes of it" in text for text in heard) == 2
    assert sum("no free square" in text for text in heard) == 2
