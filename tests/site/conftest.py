import pytest

from tests.site.sample import sample_sources
from wizardduel.site.node import npm_packages
from wizardduel.site.sources import Sources


@pytest.fixture
def sources(tmp_path):
    """A copy of the sample page that the test may change."""
    return sample_sources(tmp_path)


@pytest.fixture(scope="session")
def packages():
    return npm_packages(Sources.find())
