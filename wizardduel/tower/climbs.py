"""A climb, and the three things that move it on: a choice of rival, a duel, and a reward."""

from __future__ import annotations

from wizardduel.base.rng import Rng
from wizardduel.base.value import Value
from wizardduel.content import EDITIONS, LATEST_EDITION
from wizardduel.game import checking
from wizardduel.game.game import Game
from wizardduel.game.veterans import Service
from wizardduel.game.wizards import WizardSheet, quick_wizards, wizard_name
from wizardduel.model.events import Arrived, Died, DuelEnded
from wizardduel.model.ruleset import Ruleset
from wizardduel.model.units import NOBODY, PLAYER
from wizardduel.tower.companions import Companion, best_recruit, survivors
from wizardduel.tower.duels import duel_scenario
from wizardduel.tower.floors import EXPERIENCE_PER_FLOOR, FLOORS, MAX_DIFFICULTY, Floor, floor_of
from wizardduel.tower.rivals import RIVALS
from wizardduel.tower.rivals.parts import Rival

MAX_CLIMB_SEED_LENGTH = 200
SPELL, ITEM, MINION = SORTS = ("spell", "item", "minion")
CHOOSING, DUELLING, REWARDING, OVER = "choosing", "duelling", "rewarding", "over"

# A wizard alone can use these, and needs no luck in the markers first.
_FIRST_SPELLS = ("magic-missile", "sleep", "charm", "web", "flame-fan", "stoneskin", "call-wolf")
_FIRST_GEAR = ("dagger", "ten-foot-pole", "healing-potion")
_CASTINGS_WON = 2


class Reward(Value):
    """One of the `SORTS`, by name. A minion's name is the kind of its `companion`."""

    sort: str
    name: str
    companion: Companion | None = None

    @property
    def castings(self) -> int:
        """How often in each duel a spell that is won can be cast."""
        return _CASTINGS_WON if self.sort == SPELL else 0


class Offer(Value):
    """A rival's key, with the spell and the item that beating it would put on offer."""

    rival: str
    spell: str
    item: str


class FloorResult(Value):
    """How a floor's duel ended. `health` is the climber's, and `reward` is what was taken.

    `fell_to` is the kind of creature or else the cause that killed the climber, or the reason that
    the duel ended some other way, such as `resignation`.
    """

    rival: str
    is_won: bool
    rounds: int
    health: int
    fell_to: str = ""
    reward: Reward | None = None


class Climb(Value):
    """All that has been rolled is kept here, so that neither a reload nor an update changes it.

    `offers` wait for a choice, `chosen` is being fought, and `rewards` wait to be taken. At most
    one of the three is set. `record` is of the duel in hand, or else of the last.
    """

    seed: str
    difficulty: int
    edition: int
    wizard: WizardSheet
    companions: tuple[Companion, ...] = ()
    results: tuple[FloorResult, ...] = ()
    offers: tuple[Offer, ...] = ()
    chosen: Offer | None = None
    rewards: tuple[Reward, ...] = ()
    record: str = ""
    player: str = ""  # the computer's level in that duel

    @classmethod
    def begin(cls, seed: str, difficulty: int = 1, name: str | None = None) -> Climb:
        """The seed rolls the wizard, whose `name` changes nothing else."""
        seed = climb_seed(seed)
        checking.whole_number("the difficulty", difficulty, 1, MAX_DIFFICULTY)
        rolled = quick_wizards(EDITIONS[LATEST_EDITION], f"tower {seed}")[0]
        spells = Rng.from_seed(seed, "tower spells").shuffled(_FIRST_SPELLS)[:2]
        wizard = rolled.with_spells(spells).but(
            name=wizard_name(name or rolled.name),
            gear=_FIRST_GEAR,
            service=Service(),
        )
        return cls(seed, difficulty, LATEST_EDITION, wizard)._on_next_floor()

    @property
    def ruleset(self) -> Ruleset:
        return EDITIONS[self.edition]

    @property
    def stage(self) -> str:
        if self.chosen:
            return DUELLING
        return CHOOSING if self.offers else REWARDING if self.rewards else OVER

    @property
    def cleared(self) -> int:
        """How many floors have been won."""
        return sum(result.is_won for result in self.results)

    @property
    def has_reached_the_top(self) -> bool:
        return self.cleared == len(FLOORS)

    @property
    def floor(self) -> Floor:
        """The one that is being climbed, or else the top."""
        return floor_of(min(self.cleared + 1, len(FLOORS)), self.difficulty)

    def scenario(self, offer: Offer) -> str:
        """The duel that this choice leads to."""
        dice = f"tower {self.seed} {self.cleared + 1} {offer.rival}"
        rival = RIVALS[offer.rival]
        return duel_scenario(self.edition, dice, self.wizard, self.companions, rival, self.floor)

    def after_choosing(self, offer: Offer) -> Climb:
        if offer not in self.offers:
            raise ValueError("that rival is not on offer")
        record = Game.from_scenario(self.scenario(offer)).record()
        return self.but(offers=(), chosen=offer, record=record, player=self.floor.player)

    def with_duel(self, game: Game) -> Climb:
        """The climb with its duel as it now stands. Once that is over, the floor is settled."""
        if self.chosen is None:
            raise ValueError("no duel of this climb is being fought")
        climb = self.but(record=game.record())
        if game.state.winner is None:
            return climb
        # A game that was resumed from a snapshot lacks its early history.
        whole = game if game.history[0].events else Game.from_record(climb.record)
        return climb.but(chosen=None)._settled(self.chosen, whole)

    def after_taking(self, reward: Reward) -> Climb:
        if reward not in self.rewards:
            raise ValueError("that reward is not on offer")
        wizard, gear = self.wizard, (reward.name,) if reward.sort == ITEM else ()
        spells = wizard.spells + (reward.name,) * reward.castings
        return self.but(
            wizard=wizard.with_spells(spells).but(gear=wizard.gear + gear),
            companions=self.companions + ((reward.companion,) if reward.companion else ()),
            results=(*self.results[:-1], self.results[-1].but(reward=reward)),
            rewards=(),
        )._on_next_floor()

    def _on_next_floor(self) -> Climb:
        rng = Rng.from_seed(self.seed, f"tower floor {self.cleared + 1}")
        beaten = {result.rival for result in self.results}
        waiting = sorted(rng.shuffled(self.floor.rivals), key=lambda rival: rival.key in beaten)
        return self.but(offers=tuple(self._offer(rival, rng) for rival in waiting[:2]))

    def _offer(self, rival: Rival, rng: Rng) -> Offer:
        treasure = min(rng.shuffled(rival.treasures), key=self.wizard.gear.count)
        return Offer(rival.key, rng.pick(rival.teaches), treasure)

    def _settled(self, offer: Offer, game: Game) -> Climb:
        state, is_won = game.state, game.state.winner == PLAYER
        health = state.units[PLAYER].hp if PLAYER in state.units else 0
        fell_to = "" if is_won else _downfall(game)
        result = FloorResult(offer.rival, is_won, state.round, health, fell_to)
        climb = self.but(results=(*self.results, result))
        if not is_won:
            return climb
        return climb.but(
            wizard=self._wiser_wizard(),
            companions=survivors(game, self.companions),
            rewards=() if climb.has_reached_the_top else _rewards(offer, game),
        )

    def _wiser_wizard(self) -> WizardSheet:
        """A spell that comes with a level is another casting of its first."""
        wizard, ruleset = self.wizard, self.ruleset
        service = wizard.service or Service()
        wiser = wizard.but(service=service.after_gaining(ruleset, EXPERIENCE_PER_FLOOR, self.seed))
        more = wiser.spell_count(ruleset) - wizard.spell_count(ruleset)
        return wiser.with_spells(wizard.spells + wizard.spells[:1] * more)


def climb_seed(text: object) -> str:
    seed = checking.seed("a climb's seed", text)
    if not 1 <= len(seed) <= MAX_CLIMB_SEED_LENGTH:
        raise ValueError(f"a climb's seed must have from 1 to {MAX_CLIMB_SEED_LENGTH} characters")
    return seed


def _rewards(offer: Offer, game: Game) -> tuple[Reward, ...]:
    """With no new minion left alive, the third is the rival's other spell."""
    if recruit := best_recruit(game):
        third = Reward(MINION, recruit.kind, recruit)
    else:
        third = Reward(SPELL, next(s for s in RIVALS[offer.rival].teaches if s != offer.spell))
    return Reward(SPELL, offer.spell), Reward(ITEM, offer.item), third


def _downfall(game: Game) -> str:
    events = [event for played in game.history for event in played.events]
    death = next((e for e in events if isinstance(e, Died) and e.who.id == PLAYER), None)
    if death is None:
        return next(event.reason for event in events if isinstance(event, DuelEnded))
    kinds = {unit.id: unit.kind for unit in game.setup.opening().units.values()}
    kinds |= {event.who.id: event.who.kind for event in events if isinstance(event, Arrived)}
    return kinds.get(death.by or NOBODY, death.cause)
