"""A relay between the console and the core, which delays all that passes and can be cut."""

import asyncio
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from tests.rigs import rehearsal
from tests.ui.hands import console_of

LAG_SECONDS = 0.03


class Relay:
    def __init__(self, url):
        self._core = urlsplit(url)
        self._writers = []
        self.answers = asyncio.Event()  # While it is clear, the console hears nothing.
        self.answers.set()

    def url(self, server):
        return self._core._replace(netloc=f"127.0.0.1:{server.sockets[0].getsockname()[1]}").geturl()

    async def serve(self, from_console, to_console):
        from_core, to_core = await asyncio.open_connection(self._core.hostname, self._core.port)
        self._writers += [to_console, to_core]
        await asyncio.gather(
            self._carry(from_console, to_core), self._carry(from_core, to_console, self.answers)
        )

    def cut(self):
        while self._writers:
            self._writers.pop().transport.abort()
        self.answers.set()

    async def _carry(self, reader, writer, gate=None):
        with suppress(ConnectionError):
            while data := await reader.read(1 << 20):
                await asyncio.sleep(LAG_SECONDS)
                if gate:
                    await gate.wait()
                if not writer.is_closing():
                    writer.write(data)
        writer.close()


@asynccontextmanager
async def lagging(show, folder, **options):
    async with rehearsal(show, folder, **options) as production:
        relay = Relay(production.console_url)
        async with await asyncio.start_server(relay.serve, "127.0.0.1") as server:
            try:
                async with console_of(production, folder, relay.url(server)) as operator:
                    operator.relay = relay
                    yield operator
            finally:
                relay.cut()
