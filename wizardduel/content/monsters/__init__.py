"""The monsters. `docs/monsters.md` shows how to add one, and `docs/credits.md` has the sources."""

from wizardduel.content.monsters import beasts, classics, constructs, folk, legends, undead, vermin

MONSTERS = (
    *classics.KINDS,
    *beasts.KINDS,
    *vermin.KINDS,
    *folk.KINDS,
    *undead.KINDS,
    *legends.KINDS,
    *constructs.KINDS,
    *classics.KEEPERS,
)
