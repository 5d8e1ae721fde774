"""The buttons beside the board. They come from the legal actions, whatever those may be."""

from __future__ import annotations

from typing import TypeAlias

from web.browser.buttons import Button
from web.features.duel.attack_text import attack_summary
from web.features.duel.selection import Selection
from web.features.duel.tools import BLUNT, PACK, SHIFT, tool_for
from web.text.descriptions import power_summary
from web.text.directions import arrow, seen
from web.text.names import icon_of, title
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.listings import actions_of
from wizardduel.analysis.relevance import would_matter
from wizardduel.base.value import Value
from wizardduel.model.actions import Attack, Cast, Drop, Give, Shift, Take, Use
from wizardduel.model.state import State
from wizardduel.model.units import Unit, spoken

# A button, and whether it matters now.
_Ranked: TypeAlias = tuple[Button, bool]

_MOST_IN_HAND = 3


class Offer(Value):
    """The buttons that matter now, which lie `in_hand`, and those that wait `on_card`."""

    in_hand: tuple[Button, ...] = ()
    on_card: tuple[Button, ...] = ()


def card_buttons(selection: Selection) -> list[Button]:
    """All the selected piece's buttons, in the order in which they are shown."""
    offered = offer(selection)
    return [*offered.in_hand, *offered.on_card]


def offer(selection: Selection) -> Offer:
    unit = selection.piece
    if unit is None or not selection.is_playable:
        return Offer()
    if isinstance(selection.plan, Attack):
        return Offer(tuple(_weapons(selection, unit, selection.plan)))
    if selection.tool == SHIFT:
        slides = tuple(_slides(selection))
        return Offer(in_hand=slides) if selection.block else Offer(on_card=slides)
    if selection.tool == PACK:
        return Offer(tuple(_pack(selection)))
    listed = [*_powers(selection, unit), *_takes(selection), *_rarer_tools(selection, unit)]
    wanted = [button for button, matters in listed if matters]
    # A spell that cannot be cast never crowds out one that can.
    kept = sorted(wanted, key=lambda button: bool(button.why_not))[:_MOST_IN_HAND]
    forward = [button for button in wanted if button in kept]
    forward += [button for button, _ in listed if button.is_pressed and button not in forward]
    spare = [button for button, _ in listed if button not in forward]
    return Offer(tuple(forward), tuple(sorted(spare, key=lambda button: bool(button.why_not))))


def _tool(selection: Selection, tool: str, label: str, icon: str) -> Button:
    is_pressed = selection.tool == tool
    return Button(label, "cancel" if is_pressed else f"tool {tool}", icon, is_pressed=is_pressed)


def _powers(selection: Selection, unit: Unit) -> list[_Ranked]:
    """Spells and a creature's own powers always matter. Gear waits until it would do something."""
    state, view = selection.state, CreatureView(selection.state, unit)
    legal = {tool_for(action): action for action in selection.actions()}
    known: list[Cast | Use] = [Cast(unit.at, name) for name in dict.fromkeys(unit.spells)]
    known += [Use(unit.at, power.name) for power in view.powers]
    found: list[_Ranked] = []
    for action in known:
        power, tool = view.power_of(action), str(tool_for(action))
        button = _tool(selection, tool, title(power.name), icon_of(power))
        if tool in legal and power.aim is None:
            button = button.but(command=f"plan {action}", is_pressed=selection.plan == action)
        elif tool not in legal:
            if power in state.ruleset.common_powers or view.uses_left(power) == 0:
                continue
            need = f"{button.label} needs {power.aim.describe() if power.aim else 'a use'}."
            button = button.but(why_not=view.why_not("act") or need)
        is_its_own = isinstance(action, Cast) or power in view.kind.powers
        if is_its_own and not found:
            button = button.but(detail=power_summary(state.ruleset, power, unit.level))
        found.append((button, is_its_own or _tool_matters(selection, unit, tool)))
    return found


def _tool_matters(selection: Selection, unit: Unit, tool: str) -> bool:
    uses = (action for action in selection.actions() if tool_for(action) == tool)
    return any(would_matter(selection.state, unit, action) for action in uses)


def _takes(selection: Selection) -> list[_Ranked]:
    state, found = selection.state, []
    for action in selection.actions():
        if isinstance(action, Take):
            name = action.item or next(i.thing.kind for i in state.items if i.at == action.to)
            icon = icon_of(state.ruleset.items[name])
            found.append((Button(f"Take {spoken(name)}", f"play {action}", icon), True))
    return found


def _rarer_tools(selection: Selection, unit: Unit) -> list[_Ranked]:
    actions, found = selection.actions(), []
    if any(tool_for(action) == BLUNT for action in actions):
        button = _tool(selection, BLUNT, "Blunt end", "#icon-knockout")
        found.append((button, _tool_matters(selection, unit, BLUNT)))
    if parting := [action for action in actions if isinstance(action, (Give, Drop))]:
        button = _tool(selection, PACK, "Give or drop", "#icon-backpack")
        found.append((button, any(would_matter(selection.state, unit, a) for a in parting)))
    return found


def _pack(selection: Selection) -> list[Button]:
    items = selection.state.ruleset.items
    found: dict[str, Button] = {}
    for action in selection.actions():
        if isinstance(action, (Give, Drop)):
            command = f"tool {tool_for(action)}" if isinstance(action, Give) else f"play {action}"
            label = f"{title(action.tag)} {spoken(action.item)}"
            found[command] = Button(label, command, icon_of(items[action.item]))
    return list(found.values())


def _slides(selection: Selection) -> list[Button]:
    return [
        Button(
            f"{arrow(shift.direction)} {shift.letter} {seen(shift.direction)}",
            f"plan {shift}",
            is_pressed=shift == selection.plan,
        )
        for shift in selection.tool_actions()
        if isinstance(shift, Shift) and selection.block in (None, shift.letter)
    ]


def _weapons(selection: Selection, unit: Unit, planned: Attack) -> list[Button]:
    """Each way to strike the target after the approach, and any from where the piece stands."""
    positions = [selection.staged, selection.state] if selection.approach else [selection.state]
    return [
        _weapon(state, state.units[unit.id], action).but(is_pressed=action == planned)
        for state in positions
        for action in actions_of(state, state.units[unit.id])
        if isinstance(action, Attack) and (action.to, action.blunt) == (planned.to, planned.blunt)
    ]


def _weapon(state: State, unit: Unit, action: Attack) -> Button:
    plan = CreatureView(state, unit).plan_of(action)
    name = " and ".join(spoken(blow.name) for blow in plan.blows)
    return Button(
        f"Throw {name}" if plan.style == "throw" else title(name),
        f"plan {action}",
        icon_of(plan.item) if plan.item else "#icon-claw-slashes",
        attack_summary(state, action),
    )
