"""Tells whoever draws the show that something may have changed."""

import asyncio
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

LONGEST_DRAWING_SECONDS = 0.004


class Changes:
    """Announcing only sets flags, so no listener can delay a cue."""

    def __init__(self) -> None:
        self.count = 0
        self.seconds_to_next_cue: Callable[[], float] = lambda: math.inf
        self._turn = asyncio.Lock()
        self._flags: set[asyncio.Event] = set()

    def announce(self) -> None:
        self.count += 1
        for flag in self._flags:
            flag.set()

    async def draw(self, drawing: Callable[[], str]) -> str:
        """Listeners draw one at a time, so that a command never waits behind all of them.

        A cue that is about to fall due goes first. Only one is waited for, or a chase would starve the pages.
        """
        async with self._turn:
            due = self.seconds_to_next_cue()
            await asyncio.sleep(max(0, due) + 0.001 if due < LONGEST_DRAWING_SECONDS else 0)
            return drawing()

    @contextmanager
    def listening(self) -> Iterator[asyncio.Event]:
        flag = asyncio.Event()
        self._flags.add(flag)
        try:
            yield flag
        finally:
            self._flags.remove(flag)
