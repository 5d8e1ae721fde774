"""The buttons beside the board. They come from the legal actions, whatever those may be."""

from __future__ import annotations

from web.browser.buttons import Button
from web.features.duel.attack_text import attack_summary
from web.features.duel.controller import DuelController
from web.features.duel.tools import BLUNT, PACK, SHIFT, tool_for
from web.text.names import icon_of, title
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.listings import actions_of
from wizardduel.model.actions import Attack, Cast, Drop, Give, Shift, Take, Use
from wizardduel.model.state import State
from wizardduel.model.units import Unit, spoken

_ARROWS = {"north": "↑", "east": "→", "south": "↓", "west": "←"}


def card_buttons(controller: DuelController) -> list[Button]:
    unit = controller.selection.piece
    if unit is None or not controller.selection.is_playable:
        return []
    if isinstance(controller.selection.plan, Attack):
        return _weapons(controller, unit, controller.selection.plan)
    if controller.selection.tool == SHIFT:
        return _slides(controller)
    if controller.selection.tool == PACK:
        return _pack(controller)
    return [*_powers(controller, unit), *_takes(controller), *_rarer_tools(controller)]


def _tool(controller: DuelController, tool: str, label: str, icon: str) -> Button:
    is_pressed = controller.selection.tool == tool
    return Button(label, "cancel" if is_pressed else f"tool {tool}", icon, is_pressed=is_pressed)


def _powers(controller: DuelController, unit: Unit) -> list[Button]:
    state = controller.state
    legal = {tool_for(action): action for action in controller.selection.actions()}
    known: list[Cast | Use] = [Cast(unit.at, name) for name in dict.fromkeys(unit.spells)]
    known += [Use(unit.at, power.name) for power in CreatureView(state, unit).powers]
    found = []
    for action in known:
        power, tool = CreatureView(state, unit).power_of(action), str(tool_for(action))
        button = _tool(controller, tool, title(power.name), icon_of(power))
        if tool in legal and power.aim is None:
            button = button.but(
                command=f"plan {action}", is_pressed=controller.selection.plan == action
            )
        elif tool not in legal:
            if (
                power in state.ruleset.common_powers
                or CreatureView(state, unit).uses_left(power) == 0
            ):
                continue
            need = f"{button.label} needs {power.aim.describe() if power.aim else 'a use'}."
            button = button.but(why_not=CreatureView(state, unit).why_not("act") or need)
        found.append(button)
    return found


def _takes(controller: DuelController) -> list[Button]:
    state, found = controller.state, []
    for action in controller.selection.actions():
        if isinstance(action, Take):
            name = action.item or next(i.thing.kind for i in state.items if i.at == action.to)
            icon = icon_of(state.ruleset.items[name])
            found.append(Button(f"Take {spoken(name)}", f"play {action}", icon))
    return found


def _rarer_tools(controller: DuelController) -> list[Button]:
    actions, found = controller.selection.actions(), []
    if any(tool_for(action) == BLUNT for action in actions):
        found.append(_tool(controller, BLUNT, "Blunt end", "#icon-knockout"))
    if any(isinstance(action, (Give, Drop)) for action in actions):
        found.append(_tool(controller, PACK, "Give or drop", "#icon-backpack"))
    return found


def _pack(controller: DuelController) -> list[Button]:
    items = controller.state.ruleset.items
    found: dict[str, Button] = {}
    for action in controller.selection.actions():
        if isinstance(action, (Give, Drop)):
            command = f"tool {tool_for(action)}" if isinstance(action, Give) else f"play {action}"
            label = f"{title(action.tag)} {spoken(action.item)}"
            found[command] = Button(label, command, icon_of(items[action.item]))
    return list(found.values())


def _slides(controller: DuelController) -> list[Button]:
    return [
        Button(
            f"{_ARROWS[shift.direction]} {shift.letter} {shift.direction}",
            f"plan {shift}",
            is_pressed=shift == controller.selection.plan,
        )
        for shift in controller.selection.tool_actions()
        if isinstance(shift, Shift) and controller.selection.block in (None, shift.letter)
    ]


def _weapons(controller: DuelController, unit: Unit, planned: Attack) -> list[Button]:
    """Each way to strike the target after the approach, and any from where the piece stands."""
    positions = (
        [controller.selection.staged, controller.state]
        if controller.selection.approach
        else [controller.state]
    )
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
