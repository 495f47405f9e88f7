"""Two cores in one test: the main here, and its spare on a thread with a loop of its own."""

import asyncio
import shutil
import threading
from contextlib import asynccontextmanager

import aiohttp
import pytest

from studio.cues.sheet import Sheet
from studio.files.reading import InputError
from studio.journal.reading import read_chain
from studio.runtime.clock import LoopClock
from studio.spare import copier
from studio.spare.joining import spare_show
from tests.clock import until
from tests.rigs import enter, rehearsal, resumed, running
from tests.studio.journal.helpers import command
from tests.studio.show.bench import PLAIN, WHY
from tests.studio.web.browser import browser

START = {"do": "rule_turn", "turn": 1, "active": "spalcia", **WHY}


def gold(amount):
    return {"do": "rule_gold", "side": "gaias", "gold": amount, **WHY}


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """A busy machine is not a slow spare."""
    monkeypatch.setattr(copier, "PATIENCE_SECONDS", 20)
    monkeypatch.setattr(copier, "SILENCE_SECONDS", 60)
    monkeypatch.setattr("studio.spare.follower.SILENCE_SECONDS", 60)


class Spare:
    """`await spare.do(deed)` runs `deed(production)` on the spare's own loop."""

    def __init__(self, link, journal):
        self.journal, self.production, self.failure = journal, None, None
        self.thread = threading.Thread(target=asyncio.run, args=[self._live(link)])

    async def _live(self, link):
        self.loop, self.ended = asyncio.get_running_loop(), asyncio.Event()
        try:
            async with running(
                lambda options: spare_show(link, options, LoopClock(), journal=self.journal, venue=None)
            ) as self.production:
                await self.ended.wait()
        except InputError as error:
            self.failure = str(error)

    async def do(self, deed):
        async def run():
            return deed(self.production)

        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(run(), self.loop))

    async def take_over(self):
        assert await self.do(lambda it: it.remote._actions.takeover()) is None
        await until(lambda: not self.production.show.passive and self.production.company.guests)


def link_of(production):
    return production.pages.other_links["standby"].url()


@asynccontextmanager
async def spare_of(main, journal):
    spare = Spare(link_of(main), journal)
    spare.thread.start()
    try:
        await until(
            lambda: spare.failure or (spare.production and spare.production.duty.follower.state == "in_step")
        )
        yield spare
    finally:
        if not spare.failure:
            spare.loop.call_soon_threadsafe(spare.ended.set)
        await until(lambda: not spare.thread.is_alive())


@pytest.fixture
async def main(tmp_path):
    async with rehearsal("seifukuou", tmp_path, header=PLAIN) as production:
        assert enter(production, START) is None
        yield production


@pytest.fixture
async def spare(main, tmp_path):
    async with spare_of(main, tmp_path / "spare.journal") as spare:
        yield spare


def alarms(production):
    return " ".join(alarm.en for alarm in production.alarms())


def as_a_kill_leaves_it(production, copy):
    for ending in ("", "-wal"):
        shutil.copyfile(f"{production.journal.path}{ending}", f"{copy}{ending}")
    return copy


async def test_a_command_is_on_the_spare_before_it_is_acknowledged_and_the_spare_sends_nothing(main, spare):
    for amount in range(20):
        assert enter(main, gold(amount)) is None
        assert spare.production.journal.last_hash == main.journal.last_hash
    assert (await spare.do(lambda it: it.show.story.state)) == main.show.story.state
    assert [line.health for line in main.preflight.checks() if line.name.en == "Spare"] == ["ok"]
    assert "This is the spare" in (await spare.do(lambda it: it.remote._actions.go())).en
    assert (spare.production.osc.messages, alarms(main)) == ([], "")


async def test_a_takeover_is_held_repeats_no_one_shot_and_silences_the_old_main(main, spare):
    await spare.take_over()
    sent = len(main.osc.messages)
    assert "has taken the show over" in enter(main, gold(5)).en
    await until(lambda: not main.devices.rig.line)
    new = spare.production
    assert (new.show.holds.mode, new.show.story.state.public.gold["gaias"]) == ("held", 0)
    assert ("/seifukuou/state/mode", "held") in await spare.do(lambda it: it.osc.messages)
    assert not [each for each in await spare.do(lambda it: it.osc.messages) if "/cue/" in each[0]]
    assert (await spare.do(lambda it: enter(it, gold(7))), len(main.osc.messages)) == (None, sent)
    assert new.pages.tokens.of("floor") == main.pages.tokens.of("floor")
    assert command("verify", spare.journal).status == 0


async def test_go_at_the_spares_console_warns_first_while_the_main_is_well(main, spare):
    def press(production):
        return production.show.go.press("console")

    assert "still running" in (await spare.do(press)).en
    assert main.duty.role == "main"
    assert await spare.do(press) is None
    await until(lambda: main.duty.role == "deposed")


async def test_a_spare_that_stalls_is_dropped_with_an_alarm_knows_it_and_rejoins(main, spare, monkeypatch):
    thawed, frozen, warnings = threading.Event(), threading.Event(), []
    follower = spare.production.duty.follower
    follower._changed = lambda: (
        follower.state == "dropped" and warnings.append(spare.production.duty.take_over("test"))
    )
    spare.loop.call_soon_threadsafe(lambda: frozen.set() or thawed.wait(60))
    await until(frozen.is_set)
    with monkeypatch.context() as hasty:
        hasty.setattr(copier, "PATIENCE_SECONDS", 0.01)
        assert (enter(main, gold(5)), enter(main, gold(6))) == (None, None)
    assert "Spare: Out of step" in alarms(main)
    thawed.set()
    await until(lambda: not alarms(main) and spare.production.journal.last_hash == main.journal.last_hash)
    assert "Entries may be missing here, and cues may repeat. Press again" in warnings[0].en


async def test_the_spare_takes_over_with_the_sheets_that_were_loaded_after_it_joined(main, spare):
    step = {"address": "/edited", "args": ["{mode}"]}
    main._load_sheet(Sheet(files=[{"to": "graphics", "cues": {"mode": step}}]))
    await spare.take_over()
    assert await spare.do(lambda it: it.osc.messages) == [("/edited", "held")]


async def test_a_restarted_main_asks_its_spare_before_it_sends(main, spare, tmp_path):
    async with resumed(as_a_kill_leaves_it(main, tmp_path / "before")) as again:
        assert again.osc.messages
    killed = as_a_kill_leaves_it(main, tmp_path / "after")
    await spare.take_over()
    async with resumed(killed) as again:
        assert (again.osc.messages, again.duty.role) == ([], "deposed")


async def test_with_no_answer_a_restarted_main_waits_for_the_operator(main, tmp_path):
    async with spare_of(main, tmp_path / "spare.journal"):
        killed = as_a_kill_leaves_it(main, tmp_path / "killed")
    await until(lambda: main.duty.epochs.spare is None)  # It said that it was leaving.
    async with resumed(killed) as again:
        assert (again.osc.messages, again.show.go.offer().label.en) == ([], "Carry on without the spare")
        assert again.show.go.press("console") is None
        await until(lambda: ("/seifukuou/state/mode", "held") in again.osc.messages)


async def test_the_old_main_rejoins_as_the_spare_and_what_only_it_had_is_kept(main, spare, tmp_path, caplog):
    async with resumed(old := as_a_kill_leaves_it(main, tmp_path / "old")) as alone:
        await until(lambda: not alone.show.passive)
        assert enter(alone, gold(5)) is None
    parted = read_chain(old)
    await spare.take_over()
    async with spare_of(spare.production, old) as rejoined:
        assert rejoined.production.duty.epochs.epoch == 2
    assert read_chain(tmp_path / "old.parted-1") == parted
    assert "They are not merged" in caplog.text


async def test_revoking_the_spares_link_replaces_every_link(main, spare):
    floor, link = main.pages.url("floor"), link_of(main)
    main.pages.other_links["standby"].revoke("test")
    await until(lambda: spare.production.duty.follower.state == "refused")
    async with aiohttp.ClientSession() as session:
        assert [(await session.get(url)).status for url in (floor, link, main.pages.url("floor"))] == [
            403,
            403,
            200,
        ]
    assert (spare.production.pages.tokens.of("floor") in floor, alarms(main)) == (True, "")


@pytest.mark.parametrize(
    "link", ["nonsense", "http://[", "ws://127.0.0.1:1/standby/x", "http://127.0.0.1:x/standby/x"]
)
def test_what_is_no_spares_link_is_refused(link):
    outcome = command("standby", link, "--headless")
    assert (outcome.status, "not a spare's link" in outcome.errors) == (2, True)


@pytest.mark.no_cover
async def test_an_open_page_follows_a_takeover_with_no_new_link(main, spare):
    async with browser() as visit:
        page = await visit(main.pages.url("floor"))
        await page.wait_for_selector("body[data-link=live]")
        await spare.take_over()
        await page.wait_for_url(spare.production.pages.url("floor"))
        await page.wait_for_selector("body[data-link=live]")
