import re
from io import BytesIO

import pytest
from PIL import Image

from wizardduel.site.errors import BuildError
from wizardduel.site.files import Site
from wizardduel.site.link_preview import add_link_preview


def tags_in(html):
    return dict(re.findall(r'<meta (?:name|property)="([^"]+)" content="([^"]*)"', html))


def test_the_page_describes_itself_with_a_small_picture_of_the_size_that_it_states(site):
    tags = tags_in(site["index.html"].decode())
    picture = site[tags["og:image"]]
    assert Image.open(BytesIO(picture)).size == (1200, 630)
    assert (tags["og:image:width"], tags["og:image:height"]) == ("1200", "630")
    assert len(picture) < 150_000
    assert tags["og:description"] == tags["description"]
    assert tags["twitter:card"] == "summary_large_image"


@pytest.mark.parametrize("ending", ["", "/", "/index.html", "/#board=moss", "/?from=chat "])
def test_the_picture_has_a_whole_address_however_the_sites_is_written(ending):
    site = Site()
    tags = tags_in("".join(add_link_preview(site, f"https://example.org/duel{ending}")))
    (address,) = site
    assert tags["og:image"] == f"https://example.org/duel/{address}"


@pytest.mark.parametrize("url", ["", "example.org/duel", "/duel/", "https://", "ftp://example.org"])
def test_an_address_that_is_not_whole_is_refused(url):
    with pytest.raises(BuildError, match="must be whole"):
        add_link_preview(Site(), url)
