"""A show core's dealings with its keeper: its pulse, which show is on, and whether it ended on purpose."""

import asyncio
from collections.abc import Callable
from typing import Self

from studio.keeper.log_file import Plain, file_only
from studio.keeper.tether import PULSE_SECONDS, Tether
from studio.running.comeback import Comeback, explain
from studio.running.production import Production


class Kept:
    """An async context manager. A core that is stopped by a signal has not finished: the keeper decides."""

    def __init__(self, tie: Tether, stop: asyncio.Event) -> None:
        self._tie, self._stop = tie, stop
        self._cause: str | None = tie.briefing()["cause"] if tie.briefing()["note"] else None
        self._production: Production | None = None
        self._decisions = -1
        self._timer: asyncio.TimerHandle | None = None

    async def __aenter__(self) -> Self:
        self._pulse_later()
        return self

    async def __aexit__(self, failure: object, *_: object) -> None:
        if self._timer:
            self._timer.cancel()
        self._tie.opening()
        if not failure and not self._stop.is_set():
            self._tie.finish()

    def attend(self, production: Production) -> None:
        """Call it for each show in turn, once it has started."""
        self._production, header = production, production.journal.header
        Comeback.of(production).leave()
        if production.duty.role == "spare":
            _once_it_has_the_show(production, lambda: Comeback.of(production).leave())
        self._tie.serving(None if production.options.headless else production.console_url)
        self._tie.pulse()
        self._tell_progress()
        kind = Plain(f"{'rehearsal' if header.rehearsal else 'show'} of {header.plan.setup.game}")
        file_only.info("A %s is on, at entry %d.", kind, production.journal.last_number)

    def explain(self, production: Production) -> None:
        """Once, in a core that has taken the place of another."""
        cause, self._cause = self._cause, None
        if cause and not production.duty.follower:
            _once_it_has_the_show(production, lambda: explain(production, cause))

    def _pulse_later(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(PULSE_SECONDS, self._pulse)

    def _pulse(self) -> None:
        self._pulse_later()
        if self._production and self._production.succession.next:
            self._production = None
            self._tie.opening()
        if self._production:
            self._tie.pulse()
            self._tell_progress()

    def _tell_progress(self) -> None:
        if self._production and (count := len(self._production.show.story.decisions)) != self._decisions:
            self._decisions = count
            self._tie.progress(count)


def _once_it_has_the_show(production: Production, call: Callable[[], None]) -> None:
    due = [call]

    def look() -> None:
        if due and not production.show.passive:
            due.pop()()

    production.show.watch(look)
    look()
