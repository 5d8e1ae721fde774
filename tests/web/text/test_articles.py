import re

import pytest

from tests.support.positions import RULES
from web.browser.markup import join
from web.text.articles import articles
from web.text.descriptions import describe_power

KNOWN = articles(RULES)


def names(section):
    return [article.name for article in KNOWN if article.section == section]


def test_everything_in_the_ruleset_has_an_article():
    assert set(names("Creatures")) == set(RULES.kinds)
    assert set(names("Spells")) == set(RULES.spells)
    assert set(names("Items")) == set(RULES.items)
    assert set(names("Rules")) >= {*RULES.conditions, *RULES.patches, *RULES.ancestries}


@pytest.mark.parametrize(
    "kind", [k for k in RULES.kinds.values() if not k.vocation], ids=lambda k: k.name
)
def test_a_monsters_article_has_all_that_the_rules_know_of_it(kind):
    (article,) = [a for a in KNOWN if (a.section, a.name) == ("Creatures", kind.name)]
    unlinked = re.sub(r"</?a\b[^>]*>", "", article.markup)
    texts = [trait.describe(kind.hit_dice) for trait in kind.traits]
    texts += [describe_power(RULES, power, kind.hit_dice) for power in kind.powers]
    assert all(join(text) in unlinked for text in texts)
    assert f"<dt>AC</dt><dd>{kind.ac}</dd>" in unlinked
