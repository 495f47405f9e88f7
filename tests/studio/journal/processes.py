"""A real show, worked from its control port: one life of it, or many under its keeper."""

import asyncio
import json
import re
import signal
import sys
import time
from contextlib import asynccontextmanager, suppress

import psutil
from pythonosc.osc_message_builder import build_msg

from tests.clock import until
from tests.rigs import OscSink, environment


class DiedError(Exception):
    pass


class Life:
    EXPECTED = ()  # How lines on standard error may end.

    def __init__(self, process, panel):
        self.process, self._panel = process, panel
        self._born, self._port = time.monotonic(), None
        self._family = []

    @property
    def dead(self):
        return self.process.returncode is not None

    def kill(self):
        """The core is killed too, which is a moment sooner than it would follow its keeper."""
        with suppress(ProcessLookupError):
            self.process.kill()
        for each in self._family:
            with suppress(psutil.NoSuchProcess):
                each.kill()

    async def until(self, condition):
        await until(lambda: condition() or self.dead, 60)
        if not condition():
            raise DiedError

    async def listening(self):
        """The seconds from its start until it answers."""
        while line := await self.process.stdout.readline():
            if found := re.match(rb"Control port: UDP (\d+)", line):
                self._port = int(found[1])
                self._family = psutil.Process(self.process.pid).children()
                await self.press("ping")
                return time.monotonic() - self._born
        raise DiedError

    async def press(self, button):
        """The result is None, or the refusal."""
        heard = len(self._panel.drain())
        for name in {button: None, "ping": None}:
            self._send(name)
        await self.until(lambda: ("/studio/pong",) in self._since(heard))
        return next((each[-1] for each in self._since(heard) if each[0] == "/studio/refused"), None)

    async def command(self, command):
        heard = len(self._panel.drain())
        self._send("command", command.model_dump_json())
        await self.until(lambda: self._since(heard))
        assert json.loads(self._since(heard)[0][1]) == {"ok": True}

    def _send(self, name, *arguments):
        packet = build_msg(f"/studio/{name}", list(arguments)).dgram
        self._panel.socket.sendto(packet, ("127.0.0.1", self._port))

    def _since(self, heard):
        return self._panel.messages[heard:]


class KeptLife(Life):
    """The keeper is left alone. `kill` sends the signal `blow` to the core."""

    EXPECTED = ("It is being started again.", "it is being restarted.", "support propagateSizeHints()")
    blow, _struck = signal.SIGKILL, False

    @property
    def dead(self):
        return self._struck or super().dead

    @property
    def port(self):
        return self._port

    def child(self, module):
        for each in psutil.Process(self.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                if each.cmdline()[1:4] == ["-P", "-m", module]:
                    return each
        return None

    def linked_console(self):
        with suppress(psutil.NoSuchProcess):
            console = self.child("ui")
            if console and any(each.status == "ESTABLISHED" for each in console.net_connections("tcp")):
                return console
        return None

    def kill(self):
        self._struck, self._born = True, time.monotonic()
        with suppress(psutil.NoSuchProcess):
            self.core.send_signal(self.blow)

    async def listening(self):
        """The seconds from its start, or from the last blow, until it answers."""
        self._struck = False
        seconds = await super().listening()
        self.core = self.child("studio")
        return seconds


@asynccontextmanager
async def living(*arguments, kind=Life, **variables):
    """`arguments` are Python's. The process is dead afterwards, and only a keeper may have complained."""
    pipe, command = asyncio.subprocess.PIPE, [sys.executable, *map(str, arguments), "--control-port=0"]
    process = await asyncio.create_subprocess_exec(
        *command, stdout=pipe, stderr=pipe, env=environment(**variables)
    )
    with OscSink() as panel:
        life = kind(process, panel)
        try:
            yield life
        finally:
            Life.kill(life)
            complaints = (await process.communicate())[1].decode().splitlines()
            assert not [line for line in complaints if not line.endswith(kind.EXPECTED)], "\n".join(
                complaints
            )
