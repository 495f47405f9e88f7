"""Who is let in to a page, and what becomes of a client that misbehaves."""

import asyncio
import socket
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import WSCloseCode

from engine.text import verbatim
from studio.web import sockets
from studio.web.pages import NO_ACTIONS, REVOKED_CODE, Page
from tests.clock import until
from tests.rigs import enter, rehearsal, resumed
from tests.studio.web.wire import network

STOP = {"do": "stop"}
CARD = {"do": "play", "seat": "red", "card": "growth", "tree": 5, "face": "up"}
UNREADABLE = "The show cannot read that message: "


@pytest.fixture
async def production(tmp_path):
    async with rehearsal("mogimogi", tmp_path) as made:
        made.company.crew.on = False
        made.show.crew.confirm_all("test")
        yield made


@pytest.fixture
async def net(production):
    async with network(production) as made:
        yield made


async def test_each_role_has_its_own_link_on_loopback_and_gets_its_own_state(production, net):
    pages = production.pages
    urls = {pages.url(role) for role in pages.by_role}
    assert len(urls) == len(pages.by_role)
    assert all(url.startswith("http://127.0.0.1:") for url in urls)
    assert (await (await net.open("performer/Extra 02")).state())["who"]["en"] == "Blue's gorilla"
    assert (await (await net.open("podium/green")).state())["name"]["en"] == "Green"
    assert "queue" in await (await net.open("floor")).state()
    assert [role for role in pages.by_role if pages.connected(role)] == [
        "podium/green",
        "floor",
        "performer/Extra 02",
    ]


async def test_only_the_floor_managers_token_stops_the_show_and_it_does_nothing_else(production, net):
    for role in production.pages.by_role.keys() - {"floor"}:
        refusal = await (await net.open(role)).ask(STOP)
        assert refusal.startswith(UNREADABLE if role.startswith("podium/") else NO_ACTIONS.en)
    assert production.show.holds.live
    floor, prompt = await net.open("floor"), production.show.picture("red").open.id
    for request in ({"ask": "give", "prompt": prompt, "command": CARD}, {"type": "go", "ref": 1}):
        assert (await floor.ask(request)).startswith(UNREADABLE)
    assert not production.show.story.decisions
    assert await floor.ask(STOP) is None
    assert production.show.holds.mode == "stopped"


async def test_no_page_opens_without_its_token_and_no_token_opens_the_console(production, net):
    site, token = f"http://{production.web.address}", production.pages.tokens.of("floor")
    for path in ("p/floor", f"p/{token[:-1]}", f"p/{token}x", "p/征服王", f"console?token={token}"):
        assert await net.status(f"{site}/{path}") == 403
    for path in ("floor", "wrangler", "overhead/secrets", "p/"):
        assert await net.status(f"{site}/{path}") == 404
    assert await net.status(f"{site}/overhead") == 101


async def test_revoking_ends_one_roles_link_for_good_and_the_rest_outlive_a_restart(tmp_path):
    async with rehearsal("mogimogi", tmp_path) as production, network(production) as net:
        pages = production.pages
        floor, host, old = await net.open("floor"), await net.open("host"), pages.url("floor")
        pages.revoke("floor", "test")
        assert await floor.close_code() == REVOKED_CODE
        assert await net.status(old) == 403
        assert await host.ask(STOP) == NO_ACTIONS.en
        kept = [pages.url("floor"), pages.url("host")]
    async with resumed(production.journal.path, web_port=production.web.port) as again, network(again) as net:
        assert [await net.status(url) for url in (old, *kept)] == [403, 101, 101]


async def test_another_shows_token_is_no_good(production, net, tmp_path):
    async with rehearsal("mogimogi", tmp_path) as other:
        assert await net.status(f"http://{production.web.address}/p/{other.pages.tokens.of('floor')}") == 403


async def test_a_websocket_from_another_sites_page_is_refused(production, net):
    own, port = f"http://{production.web.address}", production.web.port
    for url in (production.pages.url("floor"), production.pages.url("overhead")):
        assert await net.status(url, Origin=own) == 101
        for origin in ("http://other.invalid", "null", "http://127.0.0.1", f"{own}.other.invalid"):
            assert await net.status(url, Origin=origin) == 403
        assert (
            await net.status(url, Host=f"other.invalid:{port}", Origin=f"http://other.invalid:{port}") == 403
        )
    assert await net.status(production.console_url, Origin=own) == 403


async def test_a_malformed_message_is_answered_and_changes_nothing(production, net):
    enter(production, CARD)
    floor = await net.open("floor")
    calls = ([], "1", [1], ["1"] * 1001)
    for message in (
        *("", "{", "null", "[" * 5000, '{"do": "\\ud800"}', {"do": "go"}, {**STOP, "more": 1}),
        *({"do": "arrived", "calls": each} for each in calls),
    ):
        assert (await floor.ask(message)).startswith(UNREADABLE)
    card = "9"  # The three trees and five baskets were called first.
    assert await floor.ask({"do": "arrived", "calls": [card, "99"]}) == "That call is no longer open."
    assert list(production.show.crew.open) == [card]
    assert await floor.ask({"do": "arrived", "calls": [card, card]}) is None
    assert production.show.crew.is_set


async def test_an_oversized_or_binary_message_ends_the_connection_unobeyed(production, net):
    big, binary = await net.open("floor"), await net.open("floor")
    await big.socket.send_str('{"do": "stop"}' + " " * sockets.MAX_MESSAGE_BYTES)
    await binary.socket.send_bytes(b'{"do": "stop"}')
    assert await big.close_code() == WSCloseCode.MESSAGE_TOO_BIG
    assert await binary.close_code() == WSCloseCode.POLICY_VIOLATION
    assert production.show.holds.live


async def test_too_many_messages_in_one_second_end_the_connection(production, net, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(sockets, "time", clock)
    floor = await net.open("floor")
    for second in (0, 1):
        clock.monotonic = lambda second=second: second
        for _ in range(sockets.MAX_MESSAGES_A_SECOND):
            await floor.ask("{}")
    await floor.socket.send_json(STOP)
    assert await floor.close_code() == WSCloseCode.POLICY_VIOLATION
    assert production.show.holds.live


def narrow_socket(address):
    made = socket.socket(*address[:3])
    made.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 16)
    return made


async def test_a_client_that_stops_reading_slows_nobody_and_then_skips_to_the_present(production, net):
    state, versions = {"version": 0, "bulk": "x" * 1_000_000}, 20
    production.pages.add(Page("bulky", verbatim("Bulky"), "crew/host.html", lambda: state))
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(socket_factory=narrow_socket)) as session:
        asleep = await session.ws_connect(production.pages.url("bulky"))
        awake = await net.open("bulky")
        for state["version"] in range(1, versions + 1):
            production.changes.announce()
            assert (await awake.state())["version"] == state["version"]
        cues = len(production.osc.drain())
        enter(production, CARD)
        await until(lambda: len(production.osc.drain()) > cues)
        got = []
        async with asyncio.timeout(30):
            while versions not in got:
                if (message := await asleep.receive_json())["type"] == "state":
                    got.append(message["state"]["version"])
        assert len(got) < versions


async def test_a_browser_that_leaves_during_the_handshake_is_no_error(production, caplog):
    handshake = [
        "GET /overhead HTTP/1.1",
        f"Host: {production.web.address}",
        "Connection: Upgrade",
        "Upgrade: websocket",
        "Sec-WebSocket-Version: 13",
        f"Sec-WebSocket-Key: {'A' * 22}==",
    ]
    with socket.create_connection(("127.0.0.1", production.web.port)) as leaving:
        leaving.sendall("\r\n".join([*handshake, "", ""]).encode())
    await until(lambda: any(production.pages.feeds._gone_since))
    await asyncio.sleep(0)
    assert not [record for record in caplog.records if record.exc_info]
