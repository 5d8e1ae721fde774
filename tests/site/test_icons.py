from xml.etree import ElementTree

import pytest

from wizardduel.site.icons import icon_symbols


@pytest.mark.parametrize("name", ["hydra", "sattelite"], ids=["icon", "alias"])
def test_a_symbol_is_one_path_with_no_colour_of_its_own(packages, name):
    symbol = ElementTree.fromstring(icon_symbols([name], packages))
    assert symbol.attrib == {"id": f"icon-{name}", "viewBox": "0 0 512 512"}
    assert [(child.tag, list(child.attrib)) for child in symbol] == [("path", ["d"])]
