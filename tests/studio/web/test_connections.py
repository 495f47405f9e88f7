"""Connections that do nothing cannot keep others from the web port."""

import asyncio
from contextlib import AsyncExitStack

import aiohttp
import pytest

from studio.web import connections
from tests.clock import until
from tests.rigs import rehearsal

MOST = 6


async def opened(stack, production, words):
    """The result is done once the show has hung up."""
    reader, writer = await asyncio.open_connection("127.0.0.1", production.web.port)
    stack.callback(writer.close)
    writer.write(words)
    if b"Upgrade" in words:
        assert await reader.readline() == b"HTTP/1.1 101 Switching Protocols\r\n"
    return asyncio.gather(reader.read(), return_exceptions=True)


@pytest.mark.parametrize("words", [b"", b"GET /time HT", b"GET /time HTTP/1.1\r\nHost: localhost\r\n\r\n"])
async def test_an_idle_connection_is_closed_and_a_console_is_not(words, tmp_path, monkeypatch, caplog):
    async with rehearsal("mogimogi", tmp_path) as production, AsyncExitStack() as stack:
        session = await stack.enter_async_context(aiohttp.ClientSession())
        monkeypatch.setattr(connections, "_NEXT_REQUEST_SECONDS", 0)
        console = await stack.enter_async_context(session.ws_connect(production.console_url))
        monkeypatch.setattr(connections, "_FIRST_REQUEST_SECONDS", 0.05)
        await until((await opened(stack, production, words)).done)
        await console.ping()
        assert await console.receive_str()
    assert not caplog.records


@pytest.mark.parametrize("crowd", ["idle", "pages"])
async def test_a_crowd_of_connections_makes_way_for_a_console(crowd, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(connections, "_MOST_CONNECTIONS", MOST)
    monkeypatch.setattr(connections, "_FIRST_REQUEST_SECONDS", 1000)
    upgrade = (
        b"GET /overhead HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
    async with rehearsal("mogimogi", tmp_path) as production, AsyncExitStack() as stack:
        session = await stack.enter_async_context(aiohttp.ClientSession())
        others = [await opened(stack, production, upgrade if crowd == "pages" else b"") for _ in range(30)]
        await until(lambda: sum(not each.done() for each in others) <= MOST)
        console = await stack.enter_async_context(session.ws_connect(production.console_url))
        assert await console.receive_str()
    assert not caplog.records
