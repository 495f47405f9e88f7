"""A page's WebSocket with no browser, which keeps every message that it is sent."""

import asyncio
import json
from contextlib import asynccontextmanager

import aiohttp
from pydantic_core import to_jsonable_python

from studio.web.sockets import HEARTBEAT
from tests.clock import until


def state_of(production, role):
    """What the role's page would be sent now."""
    return to_jsonable_python(production.pages.by_role[role].state())


class Wire:
    def __init__(self, socket, pages, role):
        self.socket, self.heard, self._latest = socket, [], None
        self._present = lambda: pages.message_for(pages.by_role[role])
        self._replies = asyncio.Queue()
        self.reading = asyncio.create_task(self._read())

    @property
    def up_to_date(self):
        return self._latest == self._present()

    async def state(self):
        await until(lambda: self.up_to_date)
        return json.loads(self._latest)["state"]

    async def ask(self, request):
        """The refusal in English, or None."""
        await self.socket.send_str(request if isinstance(request, str) else json.dumps(request))
        error = (await self._replies.get())["error"]
        return error and error["en"]

    async def close_code(self):
        await self.reading
        return self.socket.close_code

    async def _read(self):
        async for message in self.socket:
            if message.data == HEARTBEAT:
                continue
            self.heard.append(message.data)
            if message.data.startswith('{"type":"state"'):
                self._latest = message.data
            else:
                self._replies.put_nowait(json.loads(message.data))


class Network:
    def __init__(self, session, pages):
        self.session, self._pages, self.wires = session, pages, []

    async def open(self, role, query=""):
        wire = Wire(await self.session.ws_connect(self._pages.url(role) + query), self._pages, role)
        self.wires.append(wire)
        return wire

    async def hang_up(self):
        await asyncio.gather(*(wire.socket.close() for wire in self.wires))

    async def status(self, url, **headers):
        """Of a WebSocket's handshake."""
        try:
            async with self.session.ws_connect(url, headers=headers):
                return 101
        except aiohttp.WSServerHandshakeError as refusal:
            return refusal.status


@asynccontextmanager
async def network(production):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        made = Network(session, production.pages)
        try:
            yield made
        finally:
            await made.hang_up()
