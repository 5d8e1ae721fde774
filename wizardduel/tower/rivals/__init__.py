"""The Tower's rivals, as data."""

from wizardduel.tower.rivals import lower, middle, upper

RIVALS = {rival.key: rival for rival in (*lower.RIVALS, *middle.RIVALS, *upper.RIVALS)}
