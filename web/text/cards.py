"""The card of a creature, or of whatever else is on a square."""

from __future__ import annotations

from math import ceil

from web.browser.markup import Child, Markup, icon, join, tag
from web.text.descriptions import (
    describe_blows,
    describe_damage,
    describe_item,
    describe_power,
    describe_tags,
    describe_uses,
    glossary,
)
from web.text.names import (
    SIDE_NAMES,
    icon_of,
    marker_find,
    player,
    sentence,
    species,
    title,
)
from web.text.races import describe_lag, describe_race
from web.text.terms import TermLinks, linked
from web.text.tokens import token
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.position import foggy_squares
from wizardduel.analysis.races import lag_of, race_in
from wizardduel.base.grid import Square, holds, square_name
from wizardduel.base.wording import counted, signed
from wizardduel.model.hooks import Trait
from wizardduel.model.ruleset import ItemKind, Kind, Ruleset
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, WIZARD, Condition, Unit, spoken


def entry(address: str, name: str, text: str, note: str = "") -> Markup:
    """`text` has its terms linked, unless it is already markup."""
    links = TermLinks()
    heading = links.label(name, tag("b", name))
    remark = tag("em", links.within(f" ({note})")) if note else None
    return tag("li", icon(address), tag("span", heading, remark, " ", links.within(text)))


def stat(name: str, value: Child) -> Markup:
    return tag("div", tag("dt", TermLinks().label(name)), tag("dd", value))


def kind_figures(ruleset: Ruleset, kind: Kind) -> dict[str, str]:
    """What is known of a kind before its dice are rolled."""
    if kind.name == WIZARD:
        return {"Health": f"{ruleset.figures.wizard_hp} + Con modifier"}
    if kind.vocation:
        die = f"1d{kind.vocation.hit_die}"
        return {"Health": f"{die} + Con", "Each level": f"{die} + Con modifier"}
    bonus = f"{kind.hp_bonus:+}" if kind.hp_bonus else ""
    carried = (ruleset.items[name].weapon for name in kind.carries)
    unarmed = next((weapon.damage for weapon in carried if weapon), ruleset.figures.bare_hands)
    return {
        "Health": str(kind.fixed_hp or f"{kind.hit_dice}d{kind.hit_die}{bonus}"),
        "AC": str(kind.ac),
        "To hit": signed(kind.to_hit),
        "Damage": describe_blows(list(kind.attacks)) or str(unarmed),
    }


def creature_heading(state: State, unit: Unit) -> Markup:
    view = CreatureView(state, unit)
    kind, usual = view.kind, view.usual_attack
    name = player(state, unit.side) if unit.is_wizard else sentence(species(unit.who))
    level = kind.shown_level(unit.level)
    hit_dice = {0.5: "half a hit die", 1: "1 hit die"}.get(level, f"{level} hit dice")
    rank = f"level {unit.level}" if kind.vocation else hit_dice
    role = "wizard" if unit.is_wizard else "keeper" if unit.side == NOBODY else "minion"
    about = f"{SIDE_NAMES[unit.side]} {role}, {rank}, on {square_name(unit.at)}"
    return join(
        tag(
            "header",
            token(kind, unit.side),
            tag("div", tag("h2", name), tag("p", linked(about))),
        ),
        tag(
            "dl.stats",
            stat("Health", f"{unit.hp}/{unit.max_hp}"),
            stat("AC", view.armour_class),
            stat("To hit", signed(usual.bonus)),
            stat("Damage", describe_damage(usual)),
        ),
    )


def creature_details(state: State, unit: Unit, buttons: Markup | None = None) -> Markup:
    """Any `buttons` follow its spells and powers, and come before its pack."""
    view = CreatureView(state, unit)
    ruleset, kind = state.ruleset, view.kind
    entries = [_condition(state, condition) for condition in unit.conditions]
    for name in dict.fromkeys(unit.spells):
        spell, casts = ruleset.spells[name], counted(unit.spells.count(name), "cast")
        text = describe_power(ruleset, spell, unit.level)
        entries.append(entry(icon_of(spell), title(name), text, f"{casts} left"))
    for power in kind.powers:
        text = describe_power(ruleset, power, unit.level)
        note = describe_uses(view.uses_left(power))
        entries.append(entry(icon_of(power), title(power.name), text, note))
    traits = kind.traits + (ruleset.ancestries[unit.ancestry].traits if unit.ancestry else ())
    entries += trait_entries(ruleset, kind, traits, unit.level)
    if unit.is_wizard and (lag := lag_of(state, unit.side)):
        entries.append(
            entry(
                "#icon-scales",
                "Behind",
                describe_lag(state, lag),
                f"by {counted(lag.by, 'full hit point')}",
            )
        )
    return join(
        tag("ul.entries", entries),
        buttons,
        _pack(state, unit),
        _attributes(view) if kind.vocation else None,
        tag("p.about", kind.about),
    )


def trait_entries(
    ruleset: Ruleset, kind: Kind, traits: tuple[Trait, ...], level: int
) -> list[Markup]:
    texts = [trait.describe(level) + glossary(ruleset, trait) for trait in traits]
    if kind.tags:
        texts.append(describe_tags(kind.tags))
    if kind.groups and not kind.vocation:
        needs_own = any(trait.needs_natural_attack() for trait in traits)
        loss = " Its hits have their extra effect only without a weapon." if needs_own else ""
        texts.append(f"Has hands, so it can carry things and use any weapon.{loss}")
    star = icon("#icon-round-star")
    return [tag("li", star, tag("span", linked(text))) for text in texts if text]


def _condition(state: State, condition: Condition) -> Markup:
    kind = state.ruleset.conditions[condition.name]
    rounds = ceil((condition.until - state.clock) / state.round_length) if condition.until else 0
    note = f"{counted(rounds, 'round')} left" if rounds else ""
    return entry(icon_of(kind), title(kind.name), kind.about, note)


def _pack(state: State, unit: Unit) -> Markup | None:
    if not unit.pack:
        return None
    view = CreatureView(state, unit)
    entries = []
    for thing in unit.pack:
        item = state.ruleset.items[thing.kind]
        note = item_note(view, item)
        text = describe_item(state.ruleset, item, unit.level)
        entries.append(entry(icon_of(item), title(item.name), text, note))
    heading = f"Pack: {len(unit.pack)} of {view.pack_size}"
    return join(tag("h3", linked(heading)), tag("ul.entries", entries))


def item_note(view: CreatureView, item: ItemKind) -> str:
    """Its uses, and just those parts of it that the rules deny to this creature."""
    works = item in view.working_items
    notes = [describe_uses(view.uses_left(item.power))] if item.power else []
    if item.needs and not works:
        notes.append(f"no {spoken(item.needs)}")
    if item.group and item not in view.usable_items:
        if item.weapon and works and (item.power or item.traits):
            notes.append("not as a weapon")
        else:
            notes.append("cannot fight with it" if item.weapon else "cannot wear it")
    return ", ".join(filter(None, notes))


def _attributes(view: CreatureView) -> Markup:
    return tag(
        "dl.stats.attributes",
        (stat(title(name[:3]), signed(bonus)) for name, bonus in view.modifiers.items()),
    )


def floor_entries(state: State, square: Square) -> list[Markup]:
    """Whatever is on or over a square, creatures aside."""
    ruleset = state.ruleset
    items = (ruleset.items[lying.thing.kind] for lying in state.items if lying.at == square)
    entries = [entry(icon_of(i), title(i.name), describe_item(ruleset, i)) for i in items]
    for bones in state.bones:
        if bones.at == square:
            # As markup, so that no word of the player's name becomes a link.
            owned = f"{player(state, bones.side)}’s {spoken(bones.kind)}"
            fate = join(owned, " will rise from these.")
            entries.append(entry("#icon-crossed-bones", "Bones", fate))
    for patch in (ruleset.patches[patch.kind] for patch in state.patches if patch.at == square):
        entries.append(entry(icon_of(patch), title(patch.name), patch.describe()))
    if marker := state.marker_at(square):
        find = "a minion, a treasure or a trap"
        if marker.is_known and marker.holds:
            find = marker_find(ruleset.category_of(marker.holds), marker.holds)
        text = f"Becomes {find} as soon as a wizard sees it."
        entries.append(entry("#icon-perspective-dice-six-faces-random", "Mystery marker", text))
    if (race := race_in(state)) and race.at == square:
        # As markup, so that no word of a player's name becomes a link.
        entries.append(entry("#icon-sparkles", "Glimmer", join(describe_race(state, race))))
    if hazard := state.terrain.hazard_at(square):
        text = f"Blocks sight, and each square takes {ruleset.figures.hazard_steps} steps."
        entries.append(entry("#icon-hazard-sign", title(hazard.kind), text))
    if holds(state.dark, square):
        entries.append(
            entry("#icon-dust-cloud", "Darkness", "Blocks sight, and makes melee harder.")
        )
    if holds(foggy_squares(state, 1) & state.terrain.floor, square):
        is_here = holds(foggy_squares(state), square)
        text = f"A wizard that ends its turn in it takes {ruleset.figures.fog_damage} damage."
        entries.append(entry("#icon-fog", "Fog", text, "" if is_here else "next round"))
    return entries


def floor_card(state: State, square: Square) -> Markup | None:
    entries = floor_entries(state, square)
    heading = tag("h3", f"On {square_name(square)}")
    return join(heading, tag("ul.entries", entries)) if entries else None
