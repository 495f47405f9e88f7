"""How often the shot clock redraws a podium's display."""

from itertools import pairwise

from studio.devices.shot_clock import BoardClock
from tests.clock import ManualClock, until
from tests.rigs import rehearsal
from tests.studio.show.bench import Bench


def test_it_moves_in_steps_that_shorten_to_a_second_and_stops_in_a_hold(tmp_path):
    bench, shown = Bench(tmp_path, shot_clock=80), {}
    clock = BoardClock(bench.show, lambda left: shown.setdefault(left.en, bench.clock.now()))
    bench.show.watch(clock.follow)
    clock.follow()
    bench.clock.advance(12.5)
    bench.show.hold("held", "test")
    bench.clock.advance(500)
    assert list(shown) == ["80s", "70s"]
    bench.show.hold("live", "test")
    bench.clock.advance(500)
    assert list(shown) == [f"{left}s" for left in (80, 70, *range(60, 10, -5), *range(10, -1, -1))]
    assert min(later - sooner for sooner, later in pairwise(shown.values())) == 1


async def test_it_reaches_the_simulated_board_under_the_same_tag(tmp_path):
    async with rehearsal("mogimogi", tmp_path, plan={"shot_clock": 30}, clock=ManualClock()) as production:
        board = production.devices.sim_podiums["red"]
        await until(lambda: "Play which card? 30s" in board.frame.text)
        tag = board.frame.tag
        production.show.clock.advance(21)
        await until(lambda: "Play which card?  9s" in board.frame.text)
        assert board.frame.tag == tag
