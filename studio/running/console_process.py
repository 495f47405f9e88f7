"""Runs the console as a child process, and starts it again if it dies."""

import asyncio
import logging
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Self

from studio.protocol.messages import CONSOLE_URL_VARIABLE

log = logging.getLogger(__name__)

SHORT_LIFE_SECONDS = 5.0
MOST_PAUSE_SECONDS = 3.0
PARTING_SECONDS = 2.0


def has_display() -> bool:
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return not sys.platform.startswith("linux") or any(map(os.environ.get, screens))


class ConsoleKeeper:
    """An async context manager. One console serves each show in turn, as long as the address stays."""

    def __init__(self, on_quit: Callable[[], None]) -> None:
        self._on_quit = on_quit
        self._url = ""
        self._tasks: list[asyncio.Task[None]] = []

    def keep(self, url: str) -> None:
        if url != self._url:
            self._dismiss()
            self._url = url
            self._tasks.append(asyncio.create_task(self._keep(url)))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self._dismiss()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _dismiss(self) -> None:
        for task in self._tasks[-1:]:
            task.cancel()

    async def _keep(self, url: str) -> None:
        await keep_console(url)
        self._on_quit()


async def keep_console(url: str) -> None:
    """Returns when the operator quits on purpose."""
    pause = 0.0
    while True:
        started = time.monotonic()
        if (status := await run_console(url)) == 0:
            return
        log.warning("The console ended with status %d. The show goes on, and it is being restarted.", status)
        # One that cannot start at all must not take a whole core.
        pause = (
            min(pause + 0.25, MOST_PAUSE_SECONDS) if time.monotonic() - started < SHORT_LIFE_SECONDS else 0
        )
        await asyncio.sleep(pause)


async def run_console(url: str) -> int:
    """The console ends when its input closes, so it never outlives the core."""
    console = await asyncio.create_subprocess_exec(
        sys.executable,
        "-P",  # A folder named ui, where the show was started, is not the console.
        "-m",
        "ui",
        stdin=asyncio.subprocess.PIPE,
        env={**os.environ, CONSOLE_URL_VARIABLE: url},
    )
    try:
        return await console.wait()
    finally:
        assert console.stdin
        console.stdin.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(console.wait(), PARTING_SECONDS)
        if console.returncode is None:
            console.kill()
            await console.wait()
