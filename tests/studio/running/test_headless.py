"""A show with no console says what it waits for, and can be played to its end from outside."""

import asyncio
import logging
import socket
from contextlib import AsyncExitStack
from urllib.parse import urlsplit

import pytest

from studio.config.options import Options
from studio.files.reading import InputError
from studio.preparation.opening import new_show
from studio.remote.actions import NO_CALLS, ShowRemote
from studio.running import launch
from studio.runtime.clock import LoopClock
from tests.rigs import OscSink, enter, environment, record, rehearsal, resumed, show_file, studio, until


@pytest.fixture
def printed(caplog):
    caplog.set_level(logging.INFO, "studio")
    return caplog


def without_devices(**changes):
    return show_file("mogimogi").plan.venue.but(podiums=(), dice_rig=None, **changes)


async def test_the_control_port_can_confirm_a_real_shows_calls(tmp_path):
    header, lines = record("mogimogi-source-example-1")
    plan = {"venue": without_devices()}
    async with rehearsal("mogimogi", tmp_path, header=header, plan=plan, real_show=True, armed=True) as real:
        remote = ShowRemote(real.show)
        assert remote.arrived() is None  # The opening calls.
        assert remote.arrived() == NO_CALLS
        for line in lines:
            enter(real, line)
        assert not real.show.crew.is_set
        while not real.show.at_rest:
            assert remote.arrived() is None or remote.go() is None


async def test_a_headless_show_says_what_it_waits_for(tmp_path):
    async with rehearsal("mogimogi", tmp_path, headless=True) as production:
        assert "add --bots" in launch.how_to_go_on(production)
    journal = production.journal.path
    async with resumed(journal, headless=True) as production:
        assert "held. Resume it with --control-port" in launch.how_to_go_on(production)
    async with resumed(journal, headless=True, control_port=0) as production:
        assert "held. Send /studio/resume" in launch.how_to_go_on(production)


@pytest.mark.parametrize("links", [False, True])
async def test_tokens_are_printed_only_when_asked_for(links, printed, tmp_path):
    async with rehearsal("mogimogi", tmp_path, headless=True, links=links) as production:
        launch.announce(production)
        assert (urlsplit(production.pages.url("floor")).path in printed.text) == links


async def test_an_alarm_is_printed_once_and_so_is_its_end(printed, monkeypatch, tmp_path):
    monkeypatch.setattr(launch, "ALARM_LOOK_SECONDS", 0)
    async with rehearsal("mogimogi", tmp_path, plan={"venue": without_devices()}, real_show=True) as real:
        printer = asyncio.create_task(launch.print_alarms(real))
        await until(lambda: "ALARM: Outputs are disarmed" in printed.text)
        real.preflight.arm("A test.", "test")
        await until(lambda: "Cleared: Outputs are disarmed" in printed.text)
        printer.cancel()
    assert printed.text.count("ALARM: Outputs") == 1


async def test_a_busy_port_leaves_no_journal_or_mirror_in_the_way_of_the_next_try(tmp_path):
    (mirror := tmp_path / "mirror").mkdir()
    venue = without_devices()
    found = show_file("mogimogi", venue=venue.but(journal=venue.journal.but(mirror=str(mirror))))
    with OscSink() as sink, socket.create_server(("127.0.0.1", 0)) as busy:
        options = Options(headless=True, osc_to=sink.address, web_port=busy.getsockname()[1])
        opening = new_show(found, options, LoopClock(), rehearsal=True, journal=tmp_path / "show.journal")
        with pytest.raises(InputError, match=r"The web port \S+ cannot be opened\. [^(]+$"):
            await launch.start(opening, None, AsyncExitStack())
    assert list(tmp_path.rglob("*")) == [mirror]


def test_japanese_file_names_work_in_an_ascii_locale(show):
    (show.parent / "venue.toml").rename(show.parent / "会場.toml")
    show.write_text(show.read_text("utf-8").replace("venue.toml", "会場.toml"), "utf-8")
    done = studio("check", show, env=environment(LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0"))
    assert (done.returncode, done.stderr) == (0, "")
    assert str(show) in done.stdout
