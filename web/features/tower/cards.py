"""The cards of the Tower's screen: the wizard, a rival and a reward."""

from __future__ import annotations

from web.browser.buttons import button
from web.browser.markup import Child, Markup, icon, tag
from web.features.tower.board_picture import board_picture
from web.features.tower.story import full_name
from web.features.tower.things import about_companion, chip, chips, effect, picture
from web.text.names import sentence, title
from web.text.portraits import portrait
from web.text.terms import linked
from web.text.tokens import token
from wizardduel.ai.levels import LEVELS
from wizardduel.base.wording import counted, listed
from wizardduel.model.state import State
from wizardduel.model.units import PLAYER, RIVAL, WIZARD, spoken
from wizardduel.tower.climbs import ITEM, MINION, SPELL, Climb, Offer, Reward
from wizardduel.tower.floors import FLOORS
from wizardduel.tower.rivals import RIVALS


def _health(points: int) -> Markup:
    return tag("b.hearts", icon("#icon-hearts"), points, tag("span.unseen", " health"))


def _things(label: str, *buttons: Child) -> Markup:
    return tag("div.things", tag("small", label), buttons, role="group", aria_label=label)


def wizard_card(climb: Climb) -> Markup:
    wizard, ruleset = climb.wizard, climb.ruleset
    had = wizard.service.experience if wizard.service else 0
    needed = wizard.service.experience_needed(ruleset) if wizard.service else 1
    companions = (
        chip(picture(ruleset, MINION, each.kind), title(each.kind), f"companion {number}")
        for number, each in enumerate(climb.companions)
    )
    return tag(
        "section.paper.climber",
        tag(
            "header",
            token(ruleset.kinds[WIZARD], PLAYER),
            tag("div", tag("h2", wizard.name), f"Level {wizard.level}"),
            _health(wizard.hit_points(ruleset)),
        ),
        tag(
            "label.note",
            tag("progress", value=had, max=needed),
            f"{had:,} of {needed:,} experience",
        ),
        tag(
            "div.things",
            chips(ruleset, SPELL, wizard.spells, wizard.level),
            chips(ruleset, ITEM, wizard.gear, wizard.level),
            companions,
            role="group",
            aria_label="Spells, items and companions",
        ),
        aria_label="Your wizard",
    )


def rival_card(climb: Climb, offer: Offer, state: State, player: str, action: Markup) -> Markup:
    """`state` is how the duel opens, and `player` the computer's level in it."""
    rival, ruleset, wizard = RIVALS[offer.rival], climb.ruleset, state.units[RIVAL]
    kinds = rival.drawers.kinds
    return tag(
        "article.paper.rival",
        tag(
            "header",
            portrait(rival),
            tag(
                "div",
                tag("h3", rival.name, " ", tag("small", rival.title)),
                tag("p.about", f"“{rival.boast}”"),
            ),
        ),
        tag("p.quirk", tag("b", "Quirk: "), linked(rival.quirk.about)),
        tag(
            "div.lair",
            board_picture(state),
            tag(
                "div",
                tag("p.row", tag("b", f"Level {wizard.level}"), _health(wizard.max_hp)),
                tag("p", tag("b", f"{title(player)}. "), LEVELS[player]),
                tag(
                    "p",
                    tag("b", f"{sentence(rival.lair)}. "),
                    f"Fog from round\xa0{state.ruleset.figures.fog_from_round}.",
                ),
            ),
        ),
        _things(
            "Has",
            chips(ruleset, SPELL, wizard.spells, wizard.level),
            chips(ruleset, ITEM, (thing.kind for thing in wizard.pack), wizard.level),
            chips(ruleset, MINION, (unit.kind for unit in state.minions(RIVAL)), wizard.level),
        ),
        _things(
            "Finds",
            tag(
                "button.drawers",
                (picture(ruleset, MINION, kind) for kind in kinds),
                type="button",
                data_command=f"drawers {rival.key}",
                aria_haspopup="dialog",
                aria_label=f"In the drawers: {listed([spoken(kind) for kind in kinds])}",
            ),
        ),
        _prizes(climb, offer),
        action,
        aria_label=full_name(rival.key),
    )


def _prizes(climb: Climb, offer: Offer) -> Markup | None:
    """The top floor has none."""
    if climb.cleared + 1 == len(FLOORS):
        return None
    ruleset, level = climb.ruleset, climb.wizard.level
    spell = chips(ruleset, SPELL, [offer.spell], level)
    return _things("Prizes", spell, chips(ruleset, ITEM, [offer.item], level))


def reward_card(climb: Climb, reward: Reward, command: str) -> Markup:
    ruleset = climb.ruleset
    take = button(f"Take {spoken(reward.name)}", command, "primary")
    if reward.companion:
        about = tag("p.note", "Begins each duel beside you, unhurt, for as long as it lives.")
        card = about_companion(ruleset, reward.companion)
        return tag("div.paper.reward.articles", card, about, take)
    known = climb.wizard.spells.count(reward.name)
    castings = counted(reward.castings, "more casting" if known else "casting")
    sort = f"Spell: {castings} in each duel" if reward.sort == SPELL else "Item: yours in each duel"
    return tag(
        "div.paper.reward",
        tag(
            "header",
            picture(ruleset, reward.sort, reward.name),
            tag("div", tag("h3", title(reward.name)), tag("p.note", sort)),
        ),
        tag("p", linked(effect(ruleset, reward.sort, reward.name, climb.wizard.level))),
        take,
    )
