import pytest

from tests.studio.cues.bench import Bench


@pytest.fixture
async def bench():
    bench = Bench()
    yield bench
    await bench.close()
