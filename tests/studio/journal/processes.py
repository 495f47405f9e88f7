"""One life of a real show core, worked from its control port."""

import asyncio
import json
import re
import sys
import time
from contextlib import asynccontextmanager, suppress

from pythonosc.osc_message_builder import build_msg

from tests.clock import until
from tests.rigs import OscSink, environment


class DiedError(Exception):
    pass


class Life:
    def __init__(self, process, panel):
        self.process, self._panel = process, panel
        self._born, self._port = time.monotonic(), None

    def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()

    async def until(self, condition):
        await until(lambda: condition() or self.process.returncode is not None, 60)
        if not condition():
            raise DiedError

    async def listening(self):
        """The seconds from its start until it answers."""
        while line := await self.process.stdout.readline():
            if found := re.match(rb"Control port: UDP (\d+)", line):
                self._port = int(found[1])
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


@asynccontextmanager
async def living(*arguments):
    """`arguments` are Python's. The process is dead afterwards, and must not have complained."""
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        sys.executable, *map(str, arguments), "--control-port=0", stdout=pipe, stderr=pipe, env=environment()
    )
    with OscSink() as panel:
        life = Life(process, panel)
        try:
            yield life
        finally:
            life.kill()
            _, complaints = await process.communicate()
            assert not complaints, complaints.decode()
