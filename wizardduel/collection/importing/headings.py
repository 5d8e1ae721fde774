"""The headings that players give their columns, and what each may stand for."""

from __future__ import annotations

import re
from difflib import get_close_matches
from typing import NamedTuple

from wizardduel.collection.figures import plain_text

# Each role's headings, best first. Only their letters count. One that ends in `?` is used for
# other things too, so it counts only if the cells under it fit.
_HEADINGS = {
    "drawer": "drawer drawers drawername",
    "name": "name names kindname miniaturename monstername creaturename miniature miniatures "
    "mini minis monster monsters creature creatures kind npc enemy",
    "count": "count copies quantity qty owned? amount? number? num? no?",
    "hit dice": "hitdice hitdie hd hpdice hitpointdice hitpointsdice hitpointsroll hproll "
    "hpformula hdhp hitdicehp level? lvl? lv?",
    "hp": "hp hitpoints hitpoint hps hitpts avghp averagehp hpavg hpaverage averagehitpoints "
    "maxhp hpmax maxhitpoints totalhp avghitpoints startinghp basehp currenthp "
    "health? hits? life?",
    "hp bonus": "hpbonus hdbonus hpmod hdmod hpmodifier hdmodifier",
    "ac": "aac ac armourclass armorclass dac acaac baseac acvalue armourrating armorrating "
    "armour? armor? defence? defense?",
    "to hit": "tohit tohitbonus hitbonus attackbonus atkbonus attbonus attacktohit atktohit "
    "attackmod attackmodifier atkmod hitmod hitmodifier attackroll? attackhit? ab? hit? bonus?",
    "base attack": "bab? baseattack? baseattackbonus? baseattackgrapple?",
    "thac0": "thaco tohitthaco tohitac thac",
    "attacks": "attacks attack atk atks att atts at noofattacks numberofattacks numattacks "
    "numberattacks noattacks ofattacks noatt noatk attackcount attacksround attacksperround "
    "attackname atkname melee? meleeattack? multiattack? actions? weapon? weapons?",
    "damage": "damagedice dmgdice damageroll damage dmg dam attackdamage atkdamage atkdmg "
    "attackdmg atkdam damageattack damageperattack damatt dmgatt dmgatk meleedamage "
    "avgdamage averagedamage damageavg avgdmg damagedone damagedealt attdmg attdam",
    "damage bonus": "damagebonus dmgbonus damagemod dmgmod damagemodifier attackdamagebonus",
    "icon": "icon",
    "powers": "powers power",
}
_MEANINGS = {
    word.rstrip("?"): (role, rank, not word.endswith("?"))
    for role, words in _HEADINGS.items()
    for rank, word in enumerate(words.split())
}
_OFTEN_MISSPELT = ("hitdice", "hitpoints", "armourclass", "tohit", "damage", "attacks", "powers")
_AFTER_EVERY_RANK = 99

# A list may have one of each for a first attack, a second, and so on.
NUMBERED_ROLES = ("attacks", "damage", "damage bonus", "to hit")


class Meaning(NamedTuple):
    """The lowest `rank` is a role's best heading. `attack` is 2 for `Attack 2`, or 0."""

    role: str
    rank: int
    is_sure: bool
    attack: int = 0


def meaning_of(heading: str) -> Meaning | None:
    """With its remark in brackets, as in `HP (dice)`, or else without."""
    whole = plain_text(heading).lower().replace("thac0", "thaco")
    for text in (whole, re.split(r"[(\[]", whole)[0]):
        if found := _MEANINGS.get(_letters(text)):
            role, rank, is_sure = found
            number = re.search(r"(?<!\d)[1-9](?!\d)", text) if role in NUMBERED_ROLES else None
            # `AC` is better than `AC (flat-footed)`.
            return Meaning(
                role, 2 * rank + (text != whole), is_sure, int(number[0]) if number else 0
            )
    return None


def misspelt_meaning_of(heading: str) -> Meaning | None:
    letters = _letters(heading.lower())
    alike = get_close_matches(letters, _OFTEN_MISSPELT, n=1, cutoff=0.85)
    return Meaning(_MEANINGS[alike[0]][0], _AFTER_EVERY_RANK, False) if alike else None


def _letters(text: str) -> str:
    bare = re.sub(r"(?:a|de)sc(?:ending)?|(?<=\d)(?:st|nd|rd|th)", "", text)
    return "".join(filter(str.isalpha, bare))
