"""Measures the disk that a journal is on. It blocks, so it belongs on a thread."""

import os
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from engine.text import Text
from studio.runtime.health import DeviceLine

LEAST_FREE_MB = 500
SLOWEST_WRITE_MS = 10.0  # A cue waits for one write, and should land within a video field.
TRIAL_WRITES = 15
SPACE = Text("Disk space", "ディスクの空き")
SPEED = Text("Write speed", "書き込み速度")
FREE = Text("{free} MB free.", "空き{free} MB。")
TAKES = Text("A safe write takes {ms} ms.", "確実な書き込みに{ms} msかかります。")
MAKE_ROOM = Text(
    "Free at least {least} MB on the journal's disk.",
    "ジャーナル用ディスクに{least} MB以上の空きを作ってください。",
)
FASTER_DISK = Text("Keep the journal on an internal SSD.", "ジャーナルは内蔵SSDに置いてください。")
UNTRIED = Text("The journal's folder cannot be tried: {cause}", "ジャーナルフォルダーを試せません：{cause}")


def check_disk(folder: Path) -> tuple[DeviceLine, ...]:
    try:
        return space_line(shutil.disk_usage(folder).free // 1_000_000), speed_line(
            write_seconds(folder) * 1000
        )
    except OSError as error:
        return (
            DeviceLine(name=SPACE, health="fault", detail=UNTRIED(cause=error.strerror), remedy=FASTER_DISK),
        )


def space_line(free_mb: int) -> DeviceLine:
    health = "ok" if free_mb >= LEAST_FREE_MB else "fault"
    return DeviceLine(
        name=SPACE, health=health, detail=FREE(free=f"{free_mb:,}"), remedy=MAKE_ROOM(least=LEAST_FREE_MB)
    )


def speed_line(ms: float) -> DeviceLine:
    health = "ok" if ms <= SLOWEST_WRITE_MS else "fault"
    return DeviceLine(name=SPEED, health=health, detail=TAKES(ms=f"{ms:.1f}"), remedy=FASTER_DISK)


def write_seconds(folder: Path) -> float:
    timings = []
    with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
        for _ in range(TRIAL_WRITES):
            began = time.perf_counter()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            timings.append(time.perf_counter() - began)
    return statistics.median(timings)
