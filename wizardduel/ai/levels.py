"""The opponents that a person can choose, easiest first. It is light, so the title can show it."""

LEVELS = {
    "apprentice": "Grabs markers and attacks whatever it can reach.",
    "adept": "Weighs every threat, and gangs up on the weak.",
    "archmage": "Thinks a turn further, sets traps and springs ambushes.",
}
