import pytest

from mlnotes.solvers import towers


@pytest.fixture
def one_round(monkeypatch):
    """Stop `ContentFilter` after one round of one run, where only its input is under test."""
    monkeypatch.setattr(towers, "_FEW", 0)
    monkeypatch.setattr(towers, "_PATIENCE", 0)
