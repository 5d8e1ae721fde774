"""The opponents that a person can choose, easiest first. It is light, so the title can show it."""

LEVELS = {
    "novice": "Is still learning, and overlooks things.",
    "apprentice": "Grabs markers and attacks whatever it can reach.",
    "adept": "Weighs threats, gangs up, and hems you in.",
    "archmage": "Has studied thousands of duels, and springs ambushes.",
}
