"""The bench's other processes, each of which ends with the measurement that needs it."""

import os
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

import psutil

PATIENCE_SECONDS = 60


class BenchError(Exception):
    """A measurement that could not be taken."""


class Child:
    def __init__(self, popen: subprocess.Popen[str]) -> None:
        self.started = time.perf_counter()
        self.process = psutil.Process(popen.pid)
        self._popen = popen
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def line_starting(self, start: str = "") -> str:
        with suppress(queue.Empty):
            while (line := self._lines.get(timeout=PATIENCE_SECONDS)) is not None:
                if line.startswith(start):
                    return line.removeprefix(start)
        raise BenchError(f"{self._popen.args!r} ended, or fell silent.")

    def lines_so_far(self, start: str) -> list[str]:
        lines = [self._lines.get() or "" for _ in range(self._lines.qsize())]
        return [line.removeprefix(start) for line in lines if line.startswith(start)]

    def kill(self) -> None:
        """With its own children: on Windows an environment's Python is a launcher."""
        with suppress(psutil.NoSuchProcess):
            for each in [self.process, *self.process.children(recursive=True)]:
                with suppress(psutil.NoSuchProcess):
                    each.kill()
        self._popen.wait()

    def _read(self) -> None:
        assert self._popen.stdout
        with self._popen.stdout as output:
            for line in output:
                self._lines.put(line.strip())
        self._lines.put(None)


@contextmanager
def child(module: str, *arguments: object, env: Mapping[str, str] | None = None) -> Iterator[Child]:
    command = [sys.executable, "-P", "-m", module, *map(str, arguments)]
    popen = subprocess.Popen(
        command, stdout=subprocess.PIPE, encoding="utf-8", errors="replace", env={**os.environ, **(env or {})}
    )
    started = Child(popen)
    try:
        yield started
    finally:
        started.kill()
