"""Which function animates each kind of event."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from web.board.animation import fights, magic, moves, reveals
from web.board.animation.timeline import Timeline
from web.board.geometry import centre
from web.board.scene import Scene
from wizardduel.analysis.diceless import Weighed
from wizardduel.model import events as ev
from wizardduel.model.state import State

_ANIMATORS: dict[type[ev.Event], Callable[[Timeline, Any], None]] = {
    ev.Moved: moves.moved,
    ev.Teleported: moves.teleported,
    ev.Jumped: moves.jumped,
    ev.Shifted: moves.shifted,
    ev.BlockCrumbled: moves.block_crumbled,
    ev.Roll: fights.roll,
    ev.Attacked: fights.attacked,
    ev.Damaged: fights.damaged,
    Weighed: fights.weighed,
    ev.Healed: fights.healed,
    ev.Saved: fights.saved,
    ev.Died: fights.died,
    ev.DuelEnded: fights.duel_ended,
    ev.Revealed: reveals.revealed,
    ev.MarkerForeseen: reveals.marker_foreseen,
    ev.FindsOffered: reveals.finds_offered,
    ev.MarkerAnnounced: reveals.marker_announced,
    ev.MarkerMoved: reveals.marker_moved,
    ev.MarkerAppeared: reveals.marker_appeared,
    ev.TrapDisarmed: reveals.trap_disarmed,
    ev.Arrived: reveals.arrived,
    ev.Left: reveals.left,
    ev.Took: reveals.took,
    ev.PowerUsed: magic.power_used,
    ev.Afflicted: magic.afflicted,
    ev.Transformed: magic.transformed,
    ev.Reflected: magic.reflected,
    ev.Hastened: magic.hastened,
    ev.Unaffected: magic.unaffected,
    ev.Fizzled: magic.unaffected,
    ev.PatchLaid: magic.patch_changed,
    ev.PatchCleared: magic.patch_changed,
    ev.DarknessFell: magic.darkness_changed,
    ev.DarknessLifted: magic.darkness_changed,
}


def timeline_of(before: State, scene: Scene, events: Sequence[ev.Event]) -> Timeline:
    timeline = Timeline(before, scene)
    # Dice are rolled before the blow is struck, and must not land on its target.
    for event in events:
        if isinstance(event, (ev.Attacked, ev.PowerUsed)) and event.target:
            timeline.opponents[event.who.id] = centre(event.target.at)
    for event in events:
        if animate := _ANIMATORS.get(type(event)):
            animate(timeline, event)
    return timeline
