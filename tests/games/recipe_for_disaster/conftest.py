import pytest

from tests.games.recipe_for_disaster.scene import Scene


@pytest.fixture
def scene():
    return Scene()
