"""One sentence for each kind of event."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from web.text.descriptions import percent
from web.text.directions import seen
from web.text.names import (
    as_subject,
    creature,
    either_find,
    marker_find,
    player,
    sentence,
    species,
    with_article,
)
from wizardduel.analysis.diceless import UNROLLED, Weighed
from wizardduel.base.grid import square_name
from wizardduel.base.odds import as_chance
from wizardduel.base.wording import counted
from wizardduel.model import events as ev
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, WIZARD, Who, other_side, spoken

_MANNERS = {
    "walk": "moves",
    "flee": "flees",
    "stumble": "stumbles",
    "pushed": "is swept",
    "drop-back": "drops back",
}


class Narrator:
    """Words each event as a sentence, by the method that has the event's name."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.blow: ev.Attacked | None = None  # the latest, which its damage is told with
        self.walker: int | None = None  # the id of whoever moved last

    def tell(self, event: ev.Event) -> str | None:
        tell: Callable[[Any], str | None] = getattr(self, event.tag.replace("-", "_"))
        return tell(event)

    def side_of(self, event: ev.Event) -> int:
        if isinstance(event, ev.Damaged) and self.blow and event.cause == "blow":
            return self.blow.who.side
        if isinstance(event, Weighed):
            return other_side(event.who.side)
        who: Who | None = getattr(event, "who", None) or getattr(event, "finder", None)
        return who.side if who else int(getattr(event, "side", NOBODY))

    def name(self, who: Who) -> str:
        return creature(self.state, who)

    def other(self, actor: Who, who: Who) -> str:
        """A minion of the actor's own side needs no owner's name."""
        is_friend = who.side == actor.side and who.kind != WIZARD
        return f"the {species(who)}" if is_friend else self.name(who)

    def subject(self, who: Who) -> str:
        return as_subject(self.state, who)

    def roll_off_won(self, e: ev.RollOffWon) -> str:
        return f"{player(self.state, e.side)} wins the roll-off."

    def start_taken(self, e: ev.StartTaken) -> str:
        return f"{player(self.state, e.side)} starts at {square_name(e.at)}."

    def turn_began(self, e: ev.TurnBegan) -> str:
        return f"Round {e.round}: {player(self.state, e.side)}’s turn"

    def initiative_taken(self, e: ev.InitiativeTaken) -> str:
        return f"{self.subject(e.who)} has initiative {e.score}."

    def go_began(self, e: ev.GoBegan) -> None:
        """What the creature does will name it."""

    def go_lost(self, e: ev.GoLost) -> str:
        return f"{self.subject(e.who)} can do no more, so its go passes."

    def moved(self, e: ev.Moved) -> str:
        verb = _MANNERS[e.manner]
        if e.manner == "walk" and self.walker == e.who.id:
            verb = "goes on"
        self.walker = e.who.id
        return f"{self.subject(e.who)} {verb} to {square_name(e.path[-1])}."

    def teleported(self, e: ev.Teleported) -> str:
        return f"{self.subject(e.who)} teleports to {square_name(e.to)}, beside block {e.letter}."

    def jumped(self, e: ev.Jumped) -> str:
        return f"{self.subject(e.who)} vanishes, and appears at {square_name(e.to)}."

    def block_pinned(self, e: ev.BlockPinned) -> str:
        return f"Block {e.letter} is pinned for {counted(e.rounds, 'round')}."

    def block_crumbled(self, e: ev.BlockCrumbled) -> str:
        return f"Block {e.letter} falls to dust!"

    def marker_foreseen(self, e: ev.MarkerForeseen) -> str:
        return f"The marker at {square_name(e.at)} will be {marker_find(e.category, e.name)}."

    def trap_disarmed(self, e: ev.TrapDisarmed) -> str:
        return f"{self.subject(e.who)} disarms the trap at {square_name(e.at)}."

    def checked(self, e: ev.Checked) -> str:
        if e.purpose == "fate":
            return "Nobody notices, this time." if e.succeeded else "Far away, a dark lord notices!"
        verb = "passes" if e.succeeded else "fails"
        return f"{self.subject(e.who)} {verb} the {spoken(e.purpose)} check."

    def withered(self, e: ev.Withered) -> str:
        return f"{self.subject(e.who)} can now heal to no more than {e.max_hp}."

    def transformed(self, e: ev.Transformed) -> str:
        return f"{self.subject(e.who)} turns into {with_article(e.kind)}!"

    def reflected(self, e: ev.Reflected) -> str:
        return f"{self.subject(e.who)} turns the {e.cause} back on its owner!"

    def hastened(self, e: ev.Hastened) -> str:
        return f"{self.subject(e.who)} may move and act again."

    def item_ruined(self, e: ev.ItemRuined) -> str:
        return f"{self.subject(e.who)} watches the {spoken(e.item)} crumble away."

    def patch_laid(self, e: ev.PatchLaid) -> str:
        return f"There {_is(e.kind)} now {spoken(e.kind)} {_on(e.squares)}."

    def patch_cleared(self, e: ev.PatchCleared) -> str:
        return f"The {spoken(e.kind)} {_on(e.squares)} {_is(e.kind)} gone."

    def shifted(self, e: ev.Shifted) -> str:
        return f"{self.subject(e.who)} shifts block {e.letter} {seen(e.direction)}."

    def revealed(self, e: ev.Revealed) -> str:
        source = f" from {e.drawer}" if e.drawer else ""
        found = marker_find(e.category, e.name)
        return f"{self.subject(e.finder)} opens the marker at {square_name(e.at)}: {found}{source}!"

    def finds_offered(self, e: ev.FindsOffered) -> str:
        finds = either_find(self.state.ruleset, e.names)
        return (
            f"{self.subject(e.finder)} is well behind, so may pick at {square_name(e.at)}: {finds}."
        )

    def marker_announced(self, e: ev.MarkerAnnounced) -> str:
        turn = "go" if self.state.scheduler.has_goes else "turn"
        when = f"as {player(self.state, e.side)}’s next {turn} ends"
        return f"A glimmer shows at {square_name(e.at)}. A marker will appear there {when}."

    def marker_moved(self, e: ev.MarkerMoved) -> str:
        return f"The marker at {square_name(e.origin)} drifts to {square_name(e.path[-1])}."

    def marker_appeared(self, e: ev.MarkerAppeared) -> str:
        return f"A new marker appears at {square_name(e.at)}."

    def arrived(self, e: ev.Arrived) -> str:
        health, master = counted(e.hp, "hit point"), player(self.state, e.who.side)
        newcomer = sentence(with_article(e.who.kind))
        return {
            "called": f"{newcomer} answers the call.",
            "sent": f"{newcomer} is sent to serve {master}!",
            "split": f"{newcomer} splits off!",
            "risen": f"{self.subject(e.who)} rises again, with {health}!",
        }.get(e.cause, f"The {species(e.who)} joins {master}, with {health}.")

    def left(self, e: ev.Left) -> str:
        if e.cause == "charmed":
            return f"{self.subject(e.who)} is charmed!"
        verb = "dismisses" if e.cause == "dismissed" else "turns away"
        return f"{player(self.state, e.who.side)} {verb} the {species(e.who)}."

    def attacked(self, e: ev.Attacked) -> str | None:
        self.blow = e
        if e.outcome == "miss":
            return f"{self.subject(e.who)} misses {self.other(e.who, e.target)} ({_means(e)})."
        if e.outcome == UNROLLED:
            return f"{self.subject(e.who)} strikes at {self.other(e.who, e.target)} ({_means(e)})."
        if e.outcome == "dodged":
            return f"{self.subject(e.target)} ducks a blow from {self.name(e.who)}!"
        return None

    def damaged(self, e: ev.Damaged) -> str:
        rest = f" damage, leaving {e.hp}." if e.hp else " damage."
        if e.cause == "blow" and (blow := self.blow):
            verb = "lands a mighty blow on" if blow.outcome == "critical" else "hits"
            hit = f"{self.subject(blow.who)} {verb} {self.other(blow.who, e.who)} ({_means(blow)})"
            return f"{hit} for {e.amount}{rest}"
        left = f", and has {e.hp} left." if e.hp else "."
        return f"{self.subject(e.who)} takes {e.amount} damage from the {spoken(e.cause)}{left}"

    def weighed(self, e: Weighed) -> str:
        before, after = percent(as_chance(e.chance_before)), percent(as_chance(e.chance))
        harm = f"That is {e.damage:.1f} damage on average."
        lead = harm if round(e.damage, 1) else "The board shows the likeliest outcome."
        change = f"is still {after}" if before == after else f"rises from {before} to {after}"
        return f"{lead} The chance to win {change}."

    def saved(self, e: ev.Saved) -> str | None:
        if e.against == "dodge":
            return None
        verb = "saves" if e.succeeded else "fails to save"
        return f"{self.subject(e.who)} {verb} against the {spoken(e.against)}."

    def healed(self, e: ev.Healed) -> str:
        if not e.amount:
            return f"{self.subject(e.who)} is already unhurt."
        return f"{self.subject(e.who)} regains {counted(e.amount, 'hit point')}, and has {e.hp}."

    def died(self, e: ev.Died) -> str:
        return f"{self.subject(e.who)} falls!"

    def bones_pounded(self, e: ev.BonesPounded) -> str:
        return "The bones are dust."

    def power_used(self, e: ev.PowerUsed) -> str:
        text = f"{self.subject(e.who)} {'casts' if e.is_spell else 'uses'} {spoken(e.name)}"
        if e.target and e.target.id != e.who.id:
            return f"{text} on {self.other(e.who, e.target)}."
        return f"{text}." if e.to in (None, e.who.at) else f"{text} at {square_name(e.to or 0)}."

    def fizzled(self, e: ev.Fizzled) -> str:
        return "Nothing comes of it."

    def afflicted(self, e: ev.Afflicted) -> str:
        length = f" for {counted(e.rounds, 'round')}" if e.rounds else ""
        return f"{self.subject(e.who)} is {spoken(e.condition)}{length}."

    def recovered(self, e: ev.Recovered) -> str:
        return f"{self.subject(e.who)} is no longer {spoken(e.condition)}."

    def unaffected(self, e: ev.Unaffected) -> str:
        return f"{self.subject(e.who)} shrugs off the {spoken(e.against)}."

    def took(self, e: ev.Took) -> str:
        return f"{self.subject(e.who)} picks up the {spoken(e.item)}."

    def gave(self, e: ev.Gave) -> str:
        return f"{self.subject(e.who)} hands the {spoken(e.item)} to {self.other(e.who, e.target)}."

    def dropped(self, e: ev.Dropped) -> str:
        return f"{self.subject(e.who)} drops the {spoken(e.item)}."

    def darkness_fell(self, e: ev.DarknessFell) -> str:
        return f"Darkness falls for {counted(e.rounds, 'round')}."

    def darkness_lifted(self, e: ev.DarknessLifted) -> str:
        return "The darkness lifts."

    def fog_closed(self, e: ev.FogClosed) -> str:
        return "The fog creeps inward." if e.safe_squares else "The fog covers every path."

    def draw_offered(self, e: ev.DrawOffered) -> str:
        return f"{player(self.state, e.side)} offers a draw."

    def draw_declined(self, e: ev.DrawDeclined) -> str:
        return f"{player(self.state, e.side)} would rather fight on."

    def duel_ended(self, e: ev.DuelEnded) -> str:
        if isinstance(e.winner, str):
            agreed = e.reason == "agreement"
            return "The wizards agree to a draw." if agreed else "Both wizards fall. It is a draw!"
        victory = f"{player(self.state, e.winner)} wins the duel!"
        resigned = e.reason == "resignation"
        loser = player(self.state, other_side(e.winner))
        return f"{loser} resigns. {victory}" if resigned else victory


def _is(noun: str) -> str:
    return "are" if noun.endswith("s") else "is"


def _on(squares: tuple[int, ...]) -> str:
    return f"on {square_name(squares[0]) if len(squares) == 1 else counted(len(squares), 'square')}"


def _means(blow: ev.Attacked) -> str:
    thrown = "thrown " if blow.style == "throw" else ""
    return f"{thrown}{spoken(blow.weapon)}{', blunt end first' if blow.blunt else ''}"
