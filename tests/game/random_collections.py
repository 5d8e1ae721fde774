"""Tables of built-in and home-made miniatures, for random games."""

from tests.support.positions import RULES
from wizardduel.collection.talents import talents_of

BUILT_IN = [name for drawer in RULES.drawers for name in drawer.kinds]
TALENTS = list(talents_of(RULES))


def _home_made(rng, number):
    powers = "; ".join(rng.shuffled(TALENTS)[: rng.below(4)])
    return f"oddity {number},{rng.die(8)},{8 + rng.die(10)},1d{2 * rng.die(5)},{powers}"


def random_collection(rng):
    rows = ["drawer,name,hit dice,ac,damage,powers"]
    for number in range(rng.die(12)):
        kind = _home_made(rng, number) if rng.below(3) else f"{rng.pick(BUILT_IN)},,,,"
        rows.append(f"box {rng.die(4)},{kind}")
    return "\n".join(rows)
