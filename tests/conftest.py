import pytest

from wizardduel.site.builder import build_game_site


@pytest.fixture(scope="session")
def site():
    """The game's own site, built once."""
    return build_game_site()


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a browser test spends much of its time waiting."""
    return (yield) + 1
