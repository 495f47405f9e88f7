"""Wires one show to its journal, cues, devices, remote control and pages."""

import asyncio
from collections.abc import Iterator
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Self

from engine.text import Text
from studio.air.go import DISARMED
from studio.console.door import ConsoleDoor
from studio.cues.reloading import SheetWatcher
from studio.cues.sender import CueSender
from studio.cues.sheet import Sheet
from studio.devices.bank import DeviceBank
from studio.formats.registry import stagecraft
from studio.journal.mirror import Mirror
from studio.journal.resuming import SHEET_LOADED, sheet_note
from studio.preparation.opening import Opening
from studio.preparation.preflight import Preflight
from studio.preparation.recent import user_folder
from studio.preparation.succession import Succession
from studio.rehearsal.company import Company
from studio.remote.actions import ShowRemote
from studio.remote.port import RemotePort
from studio.running.live_order import watch_order
from studio.runtime.changes import Changes
from studio.runtime.health import DeviceLine
from studio.show.show import Show
from studio.web.last_port import LastPort
from studio.web.page_sets import PAGE_SETS
from studio.web.pages import Pages
from studio.web.server import WebServer


class Production:
    """An async context manager. It owns the journal, and closes it last."""

    def __init__(self, opening: Opening) -> None:
        journal, options, clock = opening.journal, opening.options, opening.clock
        show_file = opening.show_file
        plan, rehearsal = journal.header.plan, journal.header.rehearsal
        craft = stagecraft(plan)
        self.journal, self.options, self.show_file = journal, options, show_file
        self.changes = Changes()
        changed = self.changes.announce
        self.cues = CueSender(
            craft.format.cues,
            plan.sheet,
            plan.venue.osc,
            names=craft.names,
            language=plan.language,
            clock=clock,
            fast=options.fast,
            redirect=options.osc_to,
            armed=rehearsal,
            on_change=changed,
        )
        self.changes.seconds_to_next_cue = self.cues.seconds_to_next_step
        self.show = Show(journal, self.cues, clock, fast=options.fast)
        self.devices = DeviceBank(self.show, options, changed)
        self.company = Company(self.show, self.devices, options) if rehearsal else None
        control = plan.venue.control
        if options.control_port is not None:
            control = control.but(port=options.control_port)
        self.remote = RemotePort(control, ShowRemote(self.show), clock)
        self.web = WebServer(plan.venue.web, options.web_port)
        self._last_port = LastPort(self.show.core)
        self.pages = Pages(self.show, self.web, self.changes)
        for add_pages in PAGE_SETS:
            add_pages(self.show, self.pages)
        self.preflight = Preflight(self.show, self.devices, self.pages, self.statuses)
        self.succession = Succession(opening)
        self._console = ConsoleDoor(self, self.web)
        self._sheets = show_file and SheetWatcher(
            show_file.sheet_paths, show_file.read_sheet, self._load_sheet, clock, changed
        )
        self._order = watch_order(self.show, show_file, changed) if show_file and plan.order else None
        folder = plan.venue.journal.mirror
        self.mirror = Mirror(journal, Path(folder), changed) if folder else None
        self._past = opening.past
        self._closing = AsyncExitStack()
        journal.on_status = changed

    @property
    def console_url(self) -> str:
        return self._console.url

    def statuses(self) -> Iterator[DeviceLine]:
        yield self.journal.status()
        if self.mirror:
            yield self.mirror.status()
        yield from self.devices.statuses()
        yield from self.cue_statuses()
        yield from self.pages.feeds.statuses()
        yield from filter(None, [self._order and self._order.status(), self.pages.tokens.status()])

    def cue_statuses(self) -> Iterator[DeviceLine]:
        yield from self.cues.statuses()
        if self._sheets and (sheets := self._sheets.status()):
            yield sheets

    def alarms(self) -> tuple[Text, ...]:
        faults = [line.alarm for line in self.statuses() if line.health == "fault"]
        others = [self.show.dice.trouble, self.show.shot_clock.alarm, None if self.cues.armed else DISARMED]
        return (*faults, *filter(None, others))

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as closing:
            if self.mirror:
                closing.push_async_callback(self.mirror.close)
            closing.callback(self.journal.close)
            await self._start(closing)
            if self.mirror:  # Last, so that a show which cannot start leaves no copy.
                self.mirror.start()
            self._closing = closing.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._closing.aclose()

    async def _start(self, closing: AsyncExitStack) -> None:
        closing.push_async_callback(self.cues.close)
        await self.cues.start()
        closing.callback(self.show.close)
        self.show.begin(self._past)
        self._past = None
        self.pages.tokens.begin(
            user_folder() / "links.json" if self.show.plan.venue.web.lasting_links else None
        )
        closing.push_async_callback(self.devices.close)
        await self.devices.start()
        closing.push_async_callback(self.web.close)
        await self.web.start(preferred_port=self._last_port.port)
        self._last_port.keep(self.web.port)
        closing.push_async_callback(self.remote.close)
        await self.remote.start()
        for watcher in (self._sheets, self._order):
            if watcher:
                closing.callback(watcher.close)
                watcher.start()
        if self.company:
            closing.push_async_callback(self.company.close)
            self.company.start()
        if self.show.plan.venue.control.feedback:
            closing.callback(asyncio.create_task(self._feed_back()).cancel)
        self.show.watch(self.changes.announce)
        if not self.options.headless:
            closing.callback(asyncio.create_task(self.preflight.measure_disk()).cancel)
        if self.options.armed:
            self.preflight.arm("Started with --armed.", "command line")

    def _load_sheet(self, sheet: Sheet) -> None:
        self.show.core.note(sheet_note(sheet), "show", SHEET_LOADED)
        self.cues.load(sheet)

    async def _feed_back(self) -> None:
        language = self.show.plan.language
        with self.changes.listening() as changed:
            while True:
                offer, alarms = self.show.go.offer(), [alarm.into(language) for alarm in self.alarms()]
                held = not self.show.holds.live
                self.remote.feedback(offer.label.into(language), offer.action is not None, held, alarms)
                await changed.wait()
                changed.clear()
