"""A guest at a podium, once in each language."""

import pytest

from tests.engine.positions import RED
from tests.studio.podium.table import Hands, Table


@pytest.fixture(params=["en", "ja"])
def seated(request):
    return lambda match, seat=RED: Hands(Table.at(match), seat, request.param)
