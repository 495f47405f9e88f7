"""The console as a process: its exit status, and a real window on a real X server."""

import asyncio
import os
import signal
import subprocess
import sys
import time

import pytest
from pythonosc.udp_client import SimpleUDPClient

from studio.protocol.messages import CONSOLE_URL_VARIABLE
from tests.rigs import STUDIO, OscSink, environment, rehearsal
from tests.studio.cues.bench import free_port

CONSOLE = (sys.executable, "-m", "ui")


@pytest.fixture
def display():
    reading, writing = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(writing),
        "-screen",
        "0",
        "1366x768x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL) as server:
        os.close(writing)
        with os.fdopen(reading) as number:
            yield f":{number.readline().strip()}"
        server.terminate()


def test_the_console_alone_says_how_to_start_it():
    ended = subprocess.run(CONSOLE, env=environment(), capture_output=True, text=True, check=False)
    assert ended.returncode == 2
    assert "studio rehearse" in ended.stderr


async def test_the_console_ends_when_its_input_closes_but_not_as_if_quit(tmp_path):
    async with rehearsal("mogimogi", tmp_path) as production:
        env = environment(QT_QPA_PLATFORM="offscreen", **{CONSOLE_URL_VARIABLE: production.console_url})
        ended = await asyncio.to_thread(subprocess.run, CONSOLE, env=env, input=b"", capture_output=True)
    assert ended.returncode == 3
    assert b"Traceback" not in ended.stderr


def test_a_console_that_freezes_ends_itself_and_says_where():
    freezing = (
        "import time; from PySide6.QtCore import QCoreApplication, QTimer;"
        "from ui.__main__ import end_if_hung; qt = QCoreApplication(); end_if_hung(qt, 0.2);"
        "QTimer.singleShot(100, lambda: time.sleep(60)); qt.exec()"
    )
    ended = subprocess.run([sys.executable, "-c", freezing], capture_output=True, text=True, check=False)
    assert ended.returncode == 1
    assert "in <lambda>" in ended.stderr


def test_the_show_outlasts_a_hung_console_replaces_a_killed_one_and_ends_on_quit(display, tmp_path):
    env, port = environment(DISPLAY=display), free_port()

    def xdotool(*arguments):
        return subprocess.run(
            ["xdotool", *arguments], env=env, capture_output=True, text=True, check=False
        ).stdout.strip()

    def awaited(condition):
        deadline = time.monotonic() + 60
        while not (result := condition()):
            assert show.poll() is None
            assert time.monotonic() < deadline
            time.sleep(0.05)
        return result

    def console(other_than=None):
        window = xdotool("search", "--onlyvisible", "--name", "Seifukuou")
        process = window and xdotool("getwindowpid", window)
        return process and int(process) != other_than and (window, int(process))

    def mode():
        return [each[1] for each in sink.messages if each[0].endswith("/state/mode")][-1]

    command = [*STUDIO, "rehearse", "--journal", tmp_path / "show.journal", f"--control-port={port}"]
    with (
        OscSink() as sink,
        subprocess.Popen([*command, sink.flag], env=env, stderr=subprocess.PIPE, text=True) as show,
        SimpleUDPClient("127.0.0.1", port) as remote,
    ):
        try:
            _, first = awaited(console)
            os.kill(first, signal.SIGSTOP)
            sink.drain()
            remote.send_message("/studio/hold", [])
            awaited(lambda: mode() == "held")
            os.kill(first, signal.SIGKILL)
            window, _ = awaited(lambda: console(other_than=first))
            xdotool(
                "windowfocus", "--sync", window, "key", "shift+h"
            )  # It works only on a show seen as held.
            awaited(lambda: mode() == "live")
            xdotool("key", "ctrl+q", "Return")
            _, errors = show.communicate(timeout=60)
        finally:
            show.terminate()
    assert show.returncode == 0
    assert "Traceback" not in errors
    assert "Error" not in errors
