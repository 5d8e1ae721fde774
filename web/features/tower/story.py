"""A climb in words: where it stands, what a win brought, and the story to share."""

from __future__ import annotations

from collections import Counter

from web.browser.share_link import ShareLink
from web.features.tower.controller import link_of
from web.text.names import marker_find, with_article
from wizardduel.base.wording import counted, listed
from wizardduel.game.records import read_record
from wizardduel.model.state import State
from wizardduel.model.units import PLAYER, WIZARD, spoken
from wizardduel.tower.climbs import OVER, SPELL, Climb, FloorResult, Reward
from wizardduel.tower.floors import FLOORS
from wizardduel.tower.rivals import RIVALS


def full_name(rival_key: str) -> str:
    return f"{RIVALS[rival_key].name} {RIVALS[rival_key].title}"


def opening_of(climb: Climb) -> State:
    """How the duel in hand began, or else the last. Raises `ValueError` if it is damaged."""
    return read_record(climb.record).setup.opening()


def standing(climb: Climb) -> str:
    """One sentence, such as "Ada is on floor 3 of 7."."""
    name, floor = climb.wizard.name, f"floor {climb.cleared + 1} of {len(FLOORS)}"
    if climb.has_reached_the_top:
        return f"{name} reached the top!"
    if climb.rewards:
        return f"{name} has cleared floor {climb.cleared} of {len(FLOORS)}."
    if climb.stage != OVER:
        return f"{name} is on {floor}."
    has_fallen = len(climb.results) > climb.cleared
    return f"{name} {'fell' if has_fallen else 'turned back'} on {floor}."


def gains_and_losses(climb: Climb) -> list[str]:
    """What the duel that has just been won did to the wizard and its companions."""
    opening, wizard = opening_of(climb), climb.wizard
    before, news = opening.units[PLAYER], []
    if wizard.level > before.level:
        gains = [f"{wizard.hit_points(climb.ruleset) - before.max_hp} more health"]
        castings = Counter(wizard.spells) - Counter(before.spells)
        gains += [f"another casting of {spoken(spell)}" for spell in castings]
        news.append(f"{wizard.name} rises to level {wizard.level}, with {listed(gains)}.")
    elif service := wizard.service:
        short = service.experience_needed(climb.ruleset) - service.experience
        news.append(f"{wizard.name} is {short:,} experience short of level {wizard.level + 1}.")
    began = Counter(unit.kind for unit in opening.minions(PLAYER))
    if lost := began - Counter(companion.kind for companion in climb.companions):
        news.append(f"You lost {listed([with_article(kind) for kind in lost.elements()])}.")
    return news


def floor_lines(climb: Climb) -> list[str]:
    return [_won(each) if each.is_won else _lost(climb, each) for each in climb.results]


def shared_story(climb: Climb) -> str:
    squares = "".join("🟩" if result.is_won else "🟥" for result in climb.results)
    harder = f", difficulty {climb.difficulty}" if climb.difficulty > 1 else ""
    floors = (f"{number}. {line}" for number, line in enumerate(floor_lines(climb), 1))
    heading = f"Wizard Duel: the Tower{harder}"
    return "\n".join([heading, standing(climb), squares.ljust(len(FLOORS), "⬛"), *floors])


def climb_share(climb: Climb) -> ShareLink:
    """With its story, once it is over."""
    about = "Begins this climb afresh, with the same wizard, rivals and dice."
    story = shared_story(climb) if climb.stage == OVER else ""
    return ShareLink("This climb", about, link_of(climb).fragment, story)


def _won(result: FloorResult) -> str:
    prize = f", and took {_prize(result.reward)}" if result.reward else ""
    return f"Beat {full_name(result.rival)} in {counted(result.rounds, 'round')}{prize}."


def _prize(reward: Reward) -> str:
    if reward.sort == SPELL:
        return spoken(reward.name)
    return marker_find(reward.sort, reward.name)


def _lost(climb: Climb, result: FloorResult) -> str:
    rival, cause, when = full_name(result.rival), result.fell_to, f"in round {result.rounds}"
    if cause == "resignation":
        return f"Yielded to {rival} {when}."
    if cause == WIZARD:
        return f"Killed by {rival} {when}."
    killer = with_article(cause) if cause in climb.ruleset.kinds else f"the {spoken(cause)}"
    return f"Killed by {killer} {when}, facing {rival}."
