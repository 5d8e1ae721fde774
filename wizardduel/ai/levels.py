"""The opponents that a person can choose, easiest first. It is light, so the title can show it."""

LEVELS = {
    "apprentice": "Grabs markers and attacks whatever it can reach.",
    "adept": "Weighs threats, gangs up, and hems you in.",
    "archmage": "Thinks a turn further, and springs ambushes.",
}
