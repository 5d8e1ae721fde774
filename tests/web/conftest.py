import pytest

from web.text.directions import viewpoint


@pytest.fixture
def sideways(monkeypatch):
    """The board is turned a quarter, as on an upright screen."""
    monkeypatch.setattr(viewpoint, "is_sideways", True)
