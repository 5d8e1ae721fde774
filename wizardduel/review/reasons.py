"""One sentence on why another turn, or another answer, was better."""

from __future__ import annotations

from wizardduel.ai.lines import Line
from wizardduel.analysis.winning.chance import chance_from
from wizardduel.analysis.winning.inputs import inputs_of
from wizardduel.base.odds import CERTAIN, Chance, part_of
from wizardduel.base.wording import one
from wizardduel.base.work import Work
from wizardduel.model.state import Question, State
from wizardduel.model.units import other_side, spoken
from wizardduel.rules.markers import PickClass, PickFind
from wizardduel.rules.minions import RELEASE, MakeRoom

_BRANCHES_READ = 6

# For each reason, how the names of its inputs begin. `own` is the enemy, who is next to play.
_INPUTS = {
    "exposed": ("assault.",),
    "cornered": ("rival_escape.loses", "rival_escape.dies", "rival_escape.hemmed"),
    "no way out kept": ("rival_escape.cornered", "rival_escape.may_"),
    "fog": ("rival_escape.fog",),
    "hurt": ("rival_force.wizard_hp", "rival_force.wizard_root", "rival_force.wizard_hidden"),
    "spell": ("rival_force.wizard_spells", "rival_force.spell"),
    "weaker": ("rival_force.", "stage.odds_of_force"),
    "wizard spared": ("own_force.wizard_hp", "own_force.wizard_root"),
    "minions spared": ("own_force.",),
    "let out": ("own_escape.",),
    "race": ("own_race.", "rival_race.", "stage.markers"),
    "placing": ("own_deployment.", "rival_deployment.", "stage."),
}

_SENTENCES = {
    "exposed": "{own} was left where {enemy}’s side could strike.",
    "cornered": "{own} was left with too few safe ways out.",
    "no way out kept": "{own} spent a teleport or a shift that was worth keeping for next turn.",
    "fog": "{own} stayed in the path of the fog.",
    "hurt": "The better turn leaves {own} in better health.",
    "spell": "A spell was spent for too little.",
    "weaker": "The better turn leaves {own} with stronger minions.",
    "wizard spared": "{enemy} could have been wounded, and a wizard’s wounds seldom heal.",
    "minions spared": "The better turn does more harm to {enemy}’s minions.",
    "let out": "The better turn hems {enemy} in, with fewer safe squares to run to.",
    "race": "The better turn puts {own} ahead in the race for the next marker.",
    "placing": "The better turn leaves {own}’s side better placed for the next fight.",
    "find": "{own} could have opened a marker.",
    "deadly": "{own} was left within reach, with a risk of death of about {chance}%.",
    "kill": "{own} had a chance to kill {enemy} this turn, of about {chance}%.",
    "death": "The risk that {own} would not live out the turn was about {chance}%.",
    "ambush": "It left {own} open to an ambush: {enemy} could clear a way for the minions.",
}


def why_better(better: Line, played: Line, ambush: Chance) -> Work[str]:
    """Whatever moves the chance to win most. `ambush` is what allowing one cost the played."""
    side, names = played.side, played.state.names
    # Under initiative, the next to play may be on the same side.
    mover = played.state.turn
    good, poor = (yield from _mean_inputs(better, mover)), (yield from _mean_inputs(played, mover))
    gains, as_played = {"placing": 0}, 0
    if good and poor:
        as_played = _chance(poor, is_mover=mover == side)
        reasons = {name: _reason_for(name, is_mover=mover == side) for name in poor}
        for reason in _INPUTS:
            swapped = {name: (good if reasons[name] == reason else poor)[name] for name in poor}
            gains[reason] = _chance(swapped, is_mover=mover == side) - as_played
    kill, death = _share(better, side), _share(played, other_side(side))
    gains["kill"] = part_of(kill - _share(played, side), CERTAIN - as_played)
    gains["death"] = part_of(death - _share(better, other_side(side)), as_played or CERTAIN)
    gains["ambush"] = ambush
    reason = max(gains, key=gains.__getitem__)
    chances = {"kill": part_of(100, kill), "death": part_of(100, death)}
    if reason == "exposed" and (deadly := poor["assault.kills_with_wizard"] // 100) >= 5:
        reason, chances["deadly"] = "deadly", deadly
    elif reason in ("weaker", "race") and _markers_found(better) > _markers_found(played):
        reason = "find"
    own, enemy = names[side - 1], names[other_side(side) - 1]
    chance = max(5, min(95, 5 * round(chances.get(reason, 0) / 5)))
    return _SENTENCES[reason].format(own=own, enemy=enemy, chance=chance)


def why_choose(state: State, question: Question, best: str) -> str:
    match question:
        case PickFind():
            return f"The {spoken(question.by_option()[best].name)} was the better find."
        case PickClass():
            return f"The {question.ancestry} would have done more as {one(best)}."
        case MakeRoom() if best == RELEASE:
            return f"It was better to let the new {spoken(question.newcomer.kind)} go."
        case MakeRoom():
            return f"It was better to dismiss the {spoken(question.dismissals(state)[best].kind)}."
    return f"It was better to choose {spoken(best)}."


def why_play_on(state: State, chance: Chance) -> str:
    name, percent = state.names[state.turn - 1], min(99, (100 * chance + CERTAIN // 2) // CERTAIN)
    return f"{name} resigned, though the chance to win was still {percent}%."


def _reason_for(name: str, *, is_mover: bool) -> str:
    if is_mover:
        whose, _, rest = name.partition("_")
        name = {"own": f"rival_{rest}", "rival": f"own_{rest}"}.get(whose, "stage.")
    return next(reason for reason, starts in _INPUTS.items() if name.startswith(starts))


def _mean_inputs(line: Line, mover: int) -> Work[dict[str, int]]:
    """In hundredths, over the branches in which `mover` is next to play."""
    live = [b for b in line.branches if b.state.winner is None and b.state.turn == mover]
    whole, means = sum([branch.chance for branch in live[:_BRANCHES_READ]]), dict[str, int]()
    for branch in live[:_BRANCHES_READ]:
        inputs = inputs_of(branch.state)
        for name, number in zip(inputs.names(), inputs.numbers(), strict=True):
            means[name] = means.get(name, 0) + 100 * number * branch.chance // (whole or 1)
        yield
    return means


def _chance(means: dict[str, int], *, is_mover: bool) -> Chance:
    movers = chance_from([(hundredths + 50) // 100 for hundredths in means.values()])
    return movers if is_mover else CERTAIN - movers


def _share(line: Line, winner: int) -> Chance:
    return sum([branch.chance for branch in line.branches if branch.state.winner == winner])


def _markers_found(line: Line) -> int:
    return line.state.markers_made - len(line.state.markers)
