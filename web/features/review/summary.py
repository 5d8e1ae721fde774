"""The markup of a duel's summary: chart, turning points, luckiest roll and best minion."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Sequence

from web.browser.markup import Markup, join, tag
from web.features.review.chart import strength_chart
from web.features.review.duel_stats import CreatureStats, DuelStats, stats_of
from web.features.review.luck import Luck, luckiest_roll
from web.features.review.moments import Moment
from web.features.review.turning_points import turning_points
from web.text.history_lines import die
from web.text.names import creature, sentence
from web.text.tokens import token
from wizardduel.base.wording import counted
from wizardduel.game.game import Played
from wizardduel.model.state import State
from wizardduel.model.units import SIDES, WIZARD

# What a minion's deeds are worth, in damage.
_KILL, _FINAL_BLOW = 5, 10


def summary(
    state: State, history: Sequence[Played], opening: State
) -> Generator[None, None, Markup]:
    """`state` is the duel's last position and `opening` its first. It yields often."""
    stats = yield from stats_of(state, history, opening)
    moments = yield from turning_points(stats)
    luck = yield from luckiest_roll(stats)
    chart = strength_chart(stats, moments)
    yield
    best = best_minion(stats)
    course = [part for part in (chart, _turning_points(moments)) if part]
    honours = [part for part in (luck and _luck(luck), best and _minion(state, best)) if part]
    return join(
        tag("div.course", course) if course else None,
        tag("div.honours", honours) if honours else None,
    )


def best_minion(stats: DuelStats) -> CreatureStats | None:
    def merit(fighter: CreatureStats) -> int:
        kills = _KILL * len(fighter.victims)
        return fighter.damage_dealt + kills + _FINAL_BLOW * fighter.slew_a_wizard

    minions = (c for c in stats.creatures if c.who.side in SIDES and not c.is_wizard)
    return max(filter(merit, minions), key=merit, default=None)


def _turning_points(moments: list[Moment]) -> Markup | None:
    if not moments:
        return None
    items = (
        tag("li", tag("span", tag("b", f"Round {moment.round}."), " ", moment.text))
        for moment in moments
    )
    heading = "Turning points" if len(moments) > 1 else "The turning point"
    return tag("section.turning-points", tag("h3", heading), tag("ol", items))


def _luck(luck: Luck) -> Markup:
    # The spaces keep a screen reader from running the faces into one number.
    dice = [(die(*pair), " ") for pair in zip(luck.roll.faces, luck.roll.sides, strict=True)]
    rolled = " + ".join(f"{count}d{sides}" for sides, count in Counter(luck.roll.sides).items())
    return tag(
        "section.honour",
        tag("h3", "Luckiest roll"),
        tag("p.feat", tag("span.dice", dice), tag("b", sentence(str(luck.odds)))),
        tag("p", f"Round {luck.round}, on {rolled}. {luck.text}"),
    )


def _minion(state: State, best: CreatureStats) -> Markup:
    deeds = [f"{best.damage_dealt} damage dealt"] if best.damage_dealt else []
    deeds.append(counted(len(best.victims), "kill") if best.victims else "no kills")
    wizards = [creature(state, victim) for victim in best.victims if victim.kind == WIZARD]
    crown = f" It struck down {wizards[0]}." if wizards else ""
    portrait = token(state.ruleset.kinds[best.who.kind], best.who.side)
    return tag(
        "section.honour",
        tag("h3", "Best minion"),
        tag("p.feat", portrait, tag("b", creature(state, best.who))),
        tag("p", sentence(f"{' and '.join(deeds)}.{crown}")),
    )
