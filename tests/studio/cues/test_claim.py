"""Two shows on one computer, aimed at the same gear."""

import subprocess
import sys
from pathlib import Path

import pytest

from studio.config.control import Control
from studio.cues.catalogue import DiceRolling
from studio.cues.claim import Claimant, GearClaim
from tests.clock import until
from tests.rigs import OscSink, rehearsal, show_file
from tests.studio.cues.bench import LOOPBACK, ROOT, healths, opening

SHEET = """[cues]
look = { address = "/look", args = ["{look}"] }
dice_rolling = { address = "/flash" }
[free.titles]
send = { address = "/titles" }"""
NIGHT, FLASH = ("/look", "night"), ("/flash",)
HOLDER = """
import asyncio, sys
from pathlib import Path
from hardware.osc.peer import Endpoint, Peer
from studio.cues.claim import Claimant, GearClaim
from studio.runtime.clock import LoopClock

async def hold():
    peer = Peer(Endpoint("127.0.0.1", int(sys.argv[2])), LoopClock(), on_fresh=print, on_change=print)
    claim = GearClaim(Path(sys.argv[1]), Claimant("Final", Path("j"), "id", real=True), LoopClock())
    claim.start([peer])
    input("\\n")

asyncio.run(hold())
"""


@pytest.fixture
def there(bench):
    return bench.receiver()


@pytest.fixture
def start(bench, tmp_path, there):
    async def start(title, *, real, epoch=1, folder=tmp_path, **table):
        claim = GearClaim(
            folder, Claimant(title, Path("show.journal"), title, real, lambda: epoch), bench.clock
        )
        venue = {"desk": {"port": there.port, "refresh": "off", **table}}
        desk = await bench.desk(SHEET, venue, claim=claim)
        desk.show(opening())
        return desk, claim

    return start


@pytest.mark.parametrize("real", [True, False])
@pytest.mark.parametrize("host", [LOOPBACK, "LocalHost"])
async def test_the_second_show_sends_nothing_and_names_the_first(start, there, real, host):
    first, claim = await start("Final", real=True)
    there.take()
    second, _ = await start("Other", real=real, host=host)
    second.fire(DiceRolling())
    claim.look()
    assert (there.take(), healths(first), healths(second)) == ([], ["unconfirmed"], ["waiting", "fault"])
    assert second.fire_free("titles").en.startswith('The real show "Final" (process ')
    assert second.statuses()[-1].detail.en.endswith(f"at {LOOPBACK}:{there.port}, so nothing is sent.")


async def test_rehearsals_run_side_by_side_until_a_real_show_starts(start, there):
    rehearsals = [(await start("Try", real=False))[0] for _ in range(2)]
    assert there.take() == [NIGHT, NIGHT]
    real, _ = await start("Final", real=True)
    await until(lambda: all("fault" in healths(each) for each in rehearsals))
    for desk in (*rehearsals, real):
        desk.fire(DiceRolling())
    assert there.take() == [NIGHT, FLASH]


async def test_other_gear_is_free(start, bench):
    await start("Final", real=True)
    elsewhere = bench.receiver()
    await start("Other", real=True, port=elsewhere.port)
    assert elsewhere.take() == [NIGHT]


async def test_a_show_that_waits_sends_no_ping_and_does_not_slip_in_during_a_restart(start, there, bench):
    first, _ = await start("Final", real=True)
    _, waiting = await start("Other", real=True, profile="qlab", transport="udp")
    await first.close()
    bench.clock.advance(10)
    waiting.look()
    again, _ = await start("Final", real=True)
    assert (there.take(), healths(again)) == ([NIGHT, NIGHT], ["unconfirmed"])


async def test_a_spare_takes_the_gear_from_a_main_that_still_holds_it(start, there):
    main, claim = await start("Final", real=True)
    await start("Final", real=True, epoch=2)
    assert there.take() == [NIGHT, NIGHT]
    claim.look()
    main.fire(DiceRolling())
    assert there.take() == []


async def test_the_claim_dies_with_its_process(start, there, bench, tmp_path):
    command = [sys.executable, "-c", HOLDER, str(tmp_path), str(there.port)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT) as holder:  # noqa: ASYNC220
        holder.stdout.readline()
        desk, _ = await start("Try", real=False)
        holder.kill()
    assert there.take() == []
    bench.clock.advance(15)
    await until(lambda: healths(desk) == ["unconfirmed"])
    assert (there.take(), list(tmp_path.glob("*/*"))) == ([NIGHT], [])


async def test_a_folder_that_cannot_be_written_stops_no_show(start, there, tmp_path):
    (tmp_path / "file").touch()
    desk, _ = await start("Final", real=True, folder=tmp_path / "file")
    assert there.take() == [NIGHT]
    assert desk.statuses()[-1].detail.en.startswith("The gear could not be claimed")


async def test_a_whole_rehearsal_gives_way_to_a_real_show_and_leaves_its_companion_alone(tmp_path):
    with OscSink() as gear, OscSink() as companion:
        venue = show_file("mogimogi").plan.venue
        control = Control(feedback={"port": companion.address[1]})
        wiring = {
            "plan": {"venue": venue.but(podiums=(), dice_rig=None, control=control)},
            "osc_to": gear.address,
        }
        async with rehearsal("mogimogi", tmp_path, real_show=True, **wiring) as real:
            told = list(await until(lambda: companion.messages))
            async with rehearsal("mogimogi", tmp_path, **wiring) as second:
                second.show.panic("test")
                (alarm,) = second.alarms()
                assert real.journal.path.name in alarm.en
            assert (gear.messages, companion.messages) == ([], told)
