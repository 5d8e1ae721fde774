"""The buttons beside the board. They come from the legal actions, whatever those may be."""

from __future__ import annotations

from web.browser.buttons import Button
from web.features.duel.attack_text import attack_summary
from web.features.duel.selection import Selection
from web.features.duel.tools import BLUNT, PACK, SHIFT, tool_for
from web.text.names import icon_of, title
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.listings import actions_of
from wizardduel.model.actions import Attack, Cast, Drop, Give, Shift, Take, Use
from wizardduel.model.state import State
from wizardduel.model.units import Unit, spoken

_ARROWS = {"north": "↑", "east": "→", "south": "↓", "west": "←"}


def card_buttons(selection: Selection) -> list[Button]:
    unit = selection.piece
    if unit is None or not selection.is_playable:
        return []
    if isinstance(selection.plan, Attack):
        return _weapons(selection, unit, selection.plan)
    if selection.tool == SHIFT:
        return _slides(selection)
    if selection.tool == PACK:
        return _pack(selection)
    return [*_powers(selection, unit), *_takes(selection), *_rarer_tools(selection)]


def _tool(selection: Selection, tool: str, label: str, icon: str) -> Button:
    is_pressed = selection.tool == tool
    return Button(label, "cancel" if is_pressed else f"tool {tool}", icon, is_pressed=is_pressed)


def _powers(selection: Selection, unit: Unit) -> list[Button]:
    state, view = selection.state, CreatureView(selection.state, unit)
    legal = {tool_for(action): action for action in selection.actions()}
    known: list[Cast | Use] = [Cast(unit.at, name) for name in dict.fromkeys(unit.spells)]
    known += [Use(unit.at, power.name) for power in view.powers]
    found = []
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
        found.append(button)
    return found


def _takes(selection: Selection) -> list[Button]:
    state, found = selection.state, []
    for action in selection.actions():
        if isinstance(action, Take):
            name = action.item or next(i.thing.kind for i in state.items if i.at == action.to)
            icon = icon_of(state.ruleset.items[name])
            found.append(Button(f"Take {spoken(name)}", f"play {action}", icon))
    return found


def _rarer_tools(selection: Selection) -> list[Button]:
    actions, found = selection.actions(), []
    if any(tool_for(action) == BLUNT for action in actions):
        found.append(_tool(selection, BLUNT, "Blunt end", "#icon-knockout"))
    if any(isinstance(action, (Give, Drop)) for action in actions):
        found.append(_tool(selection, PACK, "Give or drop", "#icon-backpack"))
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
            f"{_ARROWS[shift.direction]} {shift.letter} {shift.direction}",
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
