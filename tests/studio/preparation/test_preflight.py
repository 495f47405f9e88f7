import pytest

from hardware.sim.podium import SimPodium
from studio.config.cast import Cast
from studio.config.venue import SerialDevice
from studio.preparation import disk
from tests.clock import until
from tests.rigs import rehearsal, show_file
from tests.studio.web.wire import network

VENUE = show_file("seifukuou").plan.venue
CASTLE_CELL = 5
SENSORS = "Sensors: Red commander"


def blockers(production):
    return {line.name.en: line for line in production.preflight.checks() if line.blocks}


@pytest.fixture
def any_disk_will_do(monkeypatch):
    monkeypatch.setattr(disk, "LEAST_FREE_MB", 0)


async def test_every_blocker_is_listed_at_once_with_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "SLOWEST_WRITE_MS", 0)
    monkeypatch.setattr(disk, "LEAST_FREE_MB", 10**12)
    venue = VENUE.but(
        podiums=(SerialDevice(identity="podium-1", simulated=True),),
        dice_rig=SerialDevice(identity="dice", ports=(str(tmp_path / "unplugged"),)),
    )
    plan = {"venue": venue, "cast": Cast(performers=("Extra 01",))}
    async with rehearsal("seifukuou", tmp_path, real_show=True, plan=plan) as production:
        production.show.switches.set("mute", True, "test", name="lighting")
        await until(lambda: production.devices.simulators())
        await production.preflight.measure_disk()
        found = blockers(production)
        assert found.keys() >= {
            *("Podium: Red commander", "Dice rig", "lighting", "Performers", "Disk space", "Write speed"),
            *("Page: Floor manager", "Page: Podium: Blue commander"),
        }
        assert [name for name, line in found.items() if not (line.remedy.en and line.remedy.ja)] == []
        assert all(line.blocks for line in production.preflight.checks()[: len(found)])
        refusal = production.preflight.arm(None, "test")
        assert all(name in refusal.en for name in found)
        assert not production.cues.armed


async def test_a_stuck_sensor_blocks_until_it_is_masked_and_a_guests_piece_is_never_named(tmp_path):
    board = SimPodium("podium-1", cells=143)
    await board.start()
    for cell in (CASTLE_CELL, 12):
        board.set_cell(cell, True)
    board.reboot()
    venue = VENUE.but(podiums=(SerialDevice(identity="podium-1", ports=(board.url,)),), dice_rig=None)
    try:
        async with rehearsal("seifukuou", tmp_path, real_show=True, plan={"venue": venue}) as production:
            await until(lambda: SENSORS in blockers(production))
            board.set_cell(13, True)
            await until(lambda: 13 in production.devices.stations["spalcia"].scan)
            assert blockers(production)[SENSORS].detail.en == "A piece has been sensed on B2 from the start."
            production.devices.mask("spalcia", "B2", True, "test")
            assert SENSORS not in blockers(production)
    finally:
        await board.close()


async def test_with_nothing_wrong_arming_needs_no_reason(tmp_path, any_disk_will_do):
    plan = {"venue": VENUE.but(podiums=(), dice_rig=None)}
    async with rehearsal("seifukuou", tmp_path, real_show=True, plan=plan) as show, network(show) as phones:
        await show.preflight.measure_disk()
        for role in ("floor", "podium/spalcia", "podium/gaias"):
            assert blockers(show)
            await phones.open(role)
        assert show.preflight.arm(None, "test") is None
        assert show.cues.armed


def test_a_folder_that_has_gone_is_a_blocker(tmp_path):
    (line,) = disk.check_disk(tmp_path / "gone")
    assert line.blocks
