"""One sentence on why another turn, or another answer, was better."""

from __future__ import annotations

from wizardduel.ai.lines import Line
from wizardduel.analysis.threat_map import ThreatMap
from wizardduel.analysis.winning.chance import chance_from
from wizardduel.analysis.winning.inputs import inputs_of
from wizardduel.base.odds import CERTAIN, Chance, hundredths, part_of
from wizardduel.base.wording import counted, one
from wizardduel.base.work import Work
from wizardduel.model.actions import Teleport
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
    "exposed": "{own} was left within reach of {striker}.",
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
    "more finds": "{own} could have opened more markers.",
    "likelier find": "The better turn is likelier to open a marker for {own}.",
    "deadly": "{own} was left within reach of {striker}, with a risk of death of about {chance}%.",
    "kill": "{own} had a chance to kill {enemy} this turn, of about {chance}%.",
    "death": "The risk that {own} would not live out the turn was about {chance}%.",
    "ambush": "It left {own} open to an ambush: {enemy} could clear a way for the minions.",
}


def why_better(
    better: Line, played: Line, ambush: Chance, opening: State, ending: State
) -> Work[str]:
    """Whatever moves the chance to win most.

    `ambush` is what allowing one cost the played turn, which really led from `opening` to `ending`.
    """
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
    kill, death = share_won(better, side), share_won(played, other_side(side))
    gains["kill"] = part_of(kill - share_won(played, side), CERTAIN - as_played)
    gains["death"] = part_of(death - share_won(better, other_side(side)), as_played or CERTAIN)
    gains["ambush"] = ambush
    reason = max(gains, key=gains.__getitem__)
    if reason in ("weaker", "minions spared"):
        reason = _reason_in_worth(good, poor, is_mover=mover == side)
    chances = {"kill": part_of(100, kill), "death": part_of(100, death)}
    if reason == "exposed" and (deadly := poor["assault.kills_with_wizard"] // 100) >= 5:
        reason, chances["deadly"] = "deadly", deadly
    elif reason in ("weaker", "race"):
        reason = _reason_in_finds(better, played, opening, ending) or reason
    own, enemy = names[side - 1], names[other_side(side) - 1]
    chance = max(5, min(95, 5 * round(chances.get(reason, 0) / 5)))
    striker = _worst_striker(ending, other_side(side))
    return _SENTENCES[reason].format(own=own, enemy=enemy, chance=chance, striker=striker)


def why_choose(state: State, question: Question, best: str, chosen: str) -> str:
    match question:
        case PickFind():
            good, poor = (
                _name_of_find(state, question.by_option()[each].name) for each in (best, chosen)
            )
            return f"The {good} would have been a better find than the {poor}."
        case PickClass():
            good, poor = one(best), one(chosen)
            return f"The {question.ancestry} would have done more as {good} than as {poor}."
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


def share_won(line: Line, winner: int) -> Chance:
    """The chance that the line ends the duel with this winner."""
    return sum([branch.chance for branch in line.branches if branch.state.winner == winner])


def _reason_in_worth(good: dict[str, int], poor: dict[str, int], *, is_mover: bool) -> str:
    """Many inputs compare the two sides, so this asks whose minions really differ."""
    ours, theirs = ("own_force.worth", "rival_force.worth")[:: 1 if is_mover else -1]
    gains = {"placing": 0, "weaker": good[ours] - poor[ours]}
    gains["minions spared"] = poor[theirs] - good[theirs]
    return max(gains, key=gains.__getitem__)


def _reason_in_finds(better: Line, played: Line, opening: State, ending: State) -> str | None:
    """None unless the better turn opens more markers."""
    hoped, expected = (
        sum([branch.chance * _finds(opening, branch.state) for branch in line.branches])
        for line in (better, played)
    )
    if hoped < expected + CERTAIN // 4:
        return None
    if Teleport() in (*better.actions, *played.actions):
        return "likelier find"
    if hoped <= (finds := _finds(opening, ending)) * CERTAIN:
        return None
    return "more finds" if finds else "find"


def _finds(opening: State, ending: State) -> int:
    """The markers that a turn opened, less those that brought the enemy a minion."""
    made = ending.markers_made - opening.markers_made
    enemies = ending.minions(other_side(opening.turn))
    given_away = len([unit for unit in enemies if unit.id >= opening.next_id])
    return max(0, made + len(opening.markers) - len(ending.markers) - given_away)


def _worst_striker(state: State, enemy: int) -> str:
    """Whoever of the enemy's side could do most to the other wizard before that moves."""
    name = state.names[enemy - 1]
    if state.winner is None:
        hunters = ThreatMap(state, enemy)
        able = hunters.strikers()
        harms = {unit.id: hundredths(hunters.joint_attack([unit])) for unit in able}
        if strikers := len([harm for harm in harms.values() if harm]):
            worst = max(able, key=lambda unit: harms[unit.id])
            who = name if worst.is_wizard else f"{name}’s {spoken(worst.kind)}"
            return who if strikers == 1 else f"{who} and {counted(strikers - 1, 'other')}"
    return f"{name}’s side"


def _name_of_find(state: State, name: str) -> str:
    return f"{name} adventurer" if name in state.ruleset.ancestries else spoken(name)
