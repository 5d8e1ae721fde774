"""How one creature's branches divide as it meets what the engine's estimates promise."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from web.features.duel.outcomes import weights
from web.features.duel.outcomes.branches import Branch, Branches, News, Standing, by_chance, merged
from web.features.duel.outcomes.weights import Weights
from web.text.names import title
from wizardduel.abilities.bodies import WhenHurtBy
from wizardduel.base.grid import square_name
from wizardduel.model import prospects
from wizardduel.model.prospects import Fate, Prospect
from wizardduel.model.state import State
from wizardduel.model.units import Condition, Unit, spoken
from wizardduel.rules.conditions import conditions_of
from wizardduel.rules.figures import traits_of

_CHARMED = News("Joins", "changes sides")
_HASTENED = News("Acts again", "may move and act again")

# Work is counted in weights handled, and only a player's own kind comes near the limit.
_MOST_WORK, _WORK_FOR_A_BRANCH = 6_000_000, 100


class TooManyOutcomes(Exception):
    """Following the action any further would freeze the page."""


class Victim:
    def __init__(self, state: State, unit: Unit) -> None:
        self.state, self.unit = state, unit
        self._unharmed = Standing(tuple([held.name for held in unit.conditions]), unit.at)
        self._slumbers = [kind.name for kind in conditions_of(state, unit) if kind.broken_by_harm]
        self._forms = {(self._unharmed.conditions, unit.at): unit}
        self._work = 0

    def count_work(self, branch: Branch, more: int = 0) -> None:
        self._work += _WORK_FOR_A_BRANCH + len(branch[1]) + more
        if self._work > _MOST_WORK:
            raise TooManyOutcomes

    def start(self) -> Branches:
        return [(self._unharmed, weights.ZERO)]

    def as_in(self, standing: Standing) -> Unit:
        """The creature with the conditions and square of a branch, for the rules to look at."""
        key = standing.conditions, standing.at
        form = self._forms.get(key)
        if form is None:
            form = self._forms[key] = self.unit.copy()
            form.conditions, form.at = tuple(map(Condition, standing.conditions)), standing.at
        return form

    def hurt(self, branch: Branch, damage: Weights, *, spares: bool = False) -> Branches:
        self.count_work(branch, len(branch[1]) + weights.work_of_adding(branch[1], damage))
        standing, total = branch[0], weights.added(branch[1], damage)
        if spares:
            total = weights.changed(total, lambda amount: min(amount, self.unit.hp - 1))
        lives, dies = weights.parted(total, self.unit.hp)
        branches = [(standing._replace(is_dead=True), dies)] if any(dies) else []
        for name in self._slumbers:
            standing = self._relieved(standing, name)
        return [(standing, lives), *branches] if any(lives) else branches

    def meet(
        self,
        branches: Branches,
        estimate: Callable[[Unit], Sequence[Prospect]],
        downfall: News | None = None,
    ) -> Branches:
        """Put each living branch through what is estimated for the creature as it is there."""
        after: Branches = []
        for branch in branches:
            living = () if branch[0].is_dead else estimate(self.as_in(branch[0]))
            after += self.undergo(branch, living, downfall)
        return merged(after)

    def undergo(
        self, branch: Branch, promised: Sequence[Prospect], downfall: News | None = None
    ) -> Branches:
        """`downfall` is what to call an outright death. One that `needs_life` is no death."""
        branches = [branch]
        for fates in self._by_roll(promised):
            before, branches = branches, []
            for one in before:
                self.count_work(one, len(one[1]))
                met, spared = by_chance(one, 0 if one[0].is_dead else fates[0].chance)
                for fate in fates:
                    met = [after for part in met for after in self._befall(part, fate, downfall)]
                branches += met + spared
        return branches

    def flinch(self, branches: Branches, tags: tuple[str, ...]) -> Branches:
        """What comes of having been hurt by damage of this sort."""
        state = self.state
        for trait in traits_of(state, self.unit):
            if isinstance(trait, WhenHurtBy) and any(tag in trait.elements for tag in tags):
                promised = trait.effect.estimate_inflicting(state, self.unit, self.unit)
                before, branches = branches, []
                for standing, damage in before:
                    unhurt, hurt = weights.parted(damage, 1)
                    branches += [(standing, unhurt)] if any(unhurt) else []
                    branches += self.undergo((standing, hurt), promised) if any(hurt) else []
        return branches

    def _by_roll(self, promised: Sequence[Prospect]) -> list[list[Fate]]:
        """The creature's own fates, those together that hang on the same roll."""
        fates = [p for p in promised if isinstance(p, Fate) and p.unit.id == self.unit.id]
        is_wounded = any(isinstance(fate, prospects.Wound) for fate in fates)
        rolls: list[list[Fate]] = []
        for fate in fates:
            is_waking = isinstance(fate, prospects.Relief) and fate.condition in self._slumbers
            if is_wounded and is_waking:
                continue  # the wound itself sees to that
            last = rolls[-1][-1] if rolls else None
            if isinstance(last, prospects.Relocation) and last.chance == fate.chance:
                rolls[-1].append(fate)  # the crash at the end of a throw
            else:
                rolls.append([fate])
        return rolls

    def _befall(self, branch: Branch, fate: Fate, downfall: News | None) -> Branches:
        standing, damage = branch
        match fate:
            case prospects.Wound():
                return self.hurt(branch, weights.of_spread(fate.damage))
            case prospects.Downfall():
                standing = standing.told(downfall) if downfall else standing
                standing = standing._replace(is_dead=not (downfall and downfall.needs_life))
            case prospects.Affliction(condition=name):
                held = tuple(dict.fromkeys((*standing.conditions, name)))
                standing = standing._replace(conditions=held).told(News(title(name), spoken(name)))
            case prospects.Relief():
                standing = self._relieved(standing, fate.condition)
            case prospects.Relocation():
                moved = News("Moved", f"moved to {square_name(fate.to)}")
                standing = standing._replace(at=fate.to).told(moved)
            case prospects.Defection():
                standing = standing.told(_CHARMED)
            case prospects.ExtraTurn():
                standing = standing.told(_HASTENED)
        return [(standing, damage)]

    def _relieved(self, standing: Standing, name: str) -> Standing:
        if name not in standing.conditions:
            return standing
        kind = self.state.ruleset.conditions[name]
        label = "Wakes" if kind.broken_by_harm else "Exposed" if kind.hides else "Cured"
        others = tuple(held for held in standing.conditions if held != name)
        return standing._replace(conditions=others).told(News(label, f"no longer {spoken(name)}"))
