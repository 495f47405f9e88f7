"""The control port, from a button panel's side."""

import asyncio
import json
import socket

import pytest
from pythonosc.osc_message_builder import build_msg

from engine.text import Text
from hardware.osc.framing import LengthPrefix, Slip
from hardware.osc.listener import MAX_CONNECTIONS
from studio.config.control import Control
from studio.files.reading import InputError, checked
from studio.remote import port as remote
from studio.remote.port import RemotePort
from tests.clock import CHRISTMAS_NOON, until
from tests.hardware.test_osc_wire import bundle
from tests.studio.cues.bench import LOOPBACK, parsed

PONG = ("/studio/pong",)


def osc(address, *arguments):
    return build_msg(address, list(arguments)).dgram


class Desk:
    """Keeps what it is asked to do."""

    def __init__(self):
        self.calls, self.refusal = [], None

    def __getattr__(self, name):
        return lambda *arguments: self.calls.append((name, *arguments)) or self.refusal


class Panel:
    def __init__(self, bench):
        self.bench, self.desk, self.receiver, self.ports = bench, Desk(), bench.receiver(), []

    async def __aenter__(self):
        await self.open()
        return self

    async def __aexit__(self, *_):
        for port in self.ports:
            await port.close()

    async def open(self, **table):
        self.ports.append(RemotePort(Control(**{"port": 0, **table}), self.desk, self.bench.clock))
        await self.ports[-1].start()
        self.address = (LOOPBACK, self.ports[-1].port)
        return self.ports[-1]

    async def send(self, *packets):
        """The answers to the packets. A ping behind them shows that all have been dealt with."""
        for packet in (*packets, osc("/studio/ping")):
            self.receiver.socket.sendto(packet, self.address)
        answers = []
        await until(lambda: answers.extend(self.receiver.take()) or PONG in answers)
        return answers[:-1]


@pytest.fixture
async def panel(bench):
    async with Panel(bench) as panel:
        yield panel


@pytest.mark.parametrize(
    ("packet", "call"),
    [
        (osc("/studio/go"), ("go",)),
        (b"/studio/go\0\0", ("go",)),
        (osc("/studio/go", 1.0), ("go",)),
        (osc("/studio/go", True), ("go",)),
        (bundle(osc("/studio/go", 1)), ("go",)),
        (osc("/studio/hold"), ("hold", True)),
        (osc("/studio/resume", 1), ("hold", False)),
        (osc("/studio/panic"), ("panic",)),
        (osc("/studio/arrived"), ("arrived",)),
        (osc("/studio/cue/titles", 1), ("free_cue", "titles")),
        (osc("/studio/cue", "運命の神"), ("free_cue", "運命の神")),
        (osc("/studio/dice", 3, 5.0), ("dice", 3, 5)),
    ],
    ids=ascii,
)
async def test_a_button_does_its_one_thing(panel, packet, call):
    assert (await panel.send(packet), panel.desk.calls) == ([], [call])


async def test_a_release_fires_nothing(panel):
    buttons = ("go", "hold", "resume", "panic", "cue/titles")
    releases = [osc(f"/studio/{button}", zero) for button in buttons for zero in (0, 0.0, False, "0")]
    assert (await panel.send(*releases), panel.desk.calls) == ([], [])


async def test_junk_neither_stalls_the_port_nor_fires_anything(panel):
    junk = [
        b"",
        bytes(range(256)),
        *map(
            osc,
            ("/studio/*", "/*/*", "/studio/g?", "/studio/{go,panic}", "//go", "/studio/go/"),
        ),
        b"/studio/cue\0,s\0\0" + "征服王".encode("shift_jis") + b"\0\0",
        "/征服".encode("shift_jis") + b"\0\0\0",
        bundle(osc("/studio/go"), at=CHRISTMAS_NOON + 2),
        bundle() + b"\xff\xff\xff\xfc",
        osc("/studio/go", float("nan")),
        osc("/studio/go", b"blob"),
        osc("/studio/dice", 1.5, 2),
        osc("/studio/dice", float("inf"), True),
        osc("/studio/dice", 1),
    ]
    await panel.send(*junk)
    panel.bench.clock.advance(60)
    assert panel.desk.calls == []


async def test_a_command_is_answered_to_its_sender(panel):
    assert await panel.send(osc("/studio/command", '{"do": "dawn"}')) == [("/studio/reply", '{"ok": true}')]
    panel.desk.refusal = Text("Not now.", "今はできません。")
    assert await panel.send(osc("/studio/command", "x"), osc("/studio/go")) == [
        ("/studio/reply", '{"ok": false, "error": "Not now."}'),
        ("/studio/refused", "/studio/go", "Not now."),
    ]
    assert panel.desk.calls == [("command", '{"do": "dawn"}'), ("command", "x"), ("go",)]


@pytest.mark.parametrize(
    "packet", [osc("/studio/command"), osc("/studio/command", 1), b"/studio/command\0,s\0\0\x90\xaa\0\0"]
)
async def test_a_script_is_told_of_a_command_that_is_no_string(panel, packet):
    ((address, reply),) = await panel.send(packet)
    assert (address, json.loads(reply)) == (
        "/studio/reply",
        {"ok": False, "error": remote.NEEDS_A_COMMAND.en},
    )


async def test_a_flood_is_cut_off_but_never_panic_or_hold(panel, monkeypatch):
    monkeypatch.setattr(remote, "MAX_MESSAGES_A_SECOND", 2)
    for name in ("go", "go", "go", "command", "hold", "panic"):
        panel.receiver.socket.sendto(osc(f"/studio/{name}"), panel.address)
    await until(lambda: ("panic",) in panel.desk.calls)
    assert panel.desk.calls == [("go",), ("go",), ("hold", True), ("panic",)]
    assert "This one was not acted on." in panel.receiver.take()[0][1]
    panel.bench.clock.advance(1)
    await panel.send(osc("/studio/go"))
    assert panel.desk.calls[-1] == ("go",)


async def test_only_named_senders_are_heard(panel, bench):
    await panel.open(senders=[LOOPBACK], tcp=True)
    stranger = bench.receiver("127.0.0.2")
    for name in ("go", "ping"):
        stranger.socket.sendto(osc(f"/studio/{name}"), panel.address)
    reader, writer = await asyncio.open_connection(*panel.address, local_addr=("127.0.0.2", 0))
    assert await reader.read() == b""
    writer.close()
    assert (await panel.send(), stranger.take(), panel.desk.calls) == ([], [], [])


@pytest.mark.parametrize("framing", [LengthPrefix, Slip])
async def test_tcp_is_answered_in_the_framing_that_it_uses_however_many_idle(panel, framing):
    await panel.open(tcp=True)
    *idle, (reader, writer) = [
        await asyncio.open_connection(*panel.address) for _ in range(MAX_CONNECTIONS + 1)
    ]
    writer.write(framing().wrap(osc("/studio/go")) + framing().wrap(osc("/studio/ping")))
    assert [parsed(packet) for packet in framing().unwrap(await reader.read(100))] == [PONG]
    assert (panel.desk.calls, await idle[0][0].read()) == ([("go",)], b"")
    for _, each in (*idle, (reader, writer)):
        each.close()


async def test_companion_is_sent_what_changes_and_everything_when_it_asks(panel, bench):
    companion = bench.receiver()
    port = await panel.open(feedback={"port": companion.port})

    def variables():
        return {address.split("/")[2]: value for address, value in companion.take()}

    port.feedback("夜明け", True, False, [])
    everything = {
        "studio_go": "夜明け",
        "studio_ready": 1,
        "studio_held": 0,
        "studio_alarms": 0,
        "studio_alarm": "",
    }
    assert variables() == everything
    port.feedback("夜明け", True, False, ["No dice."])
    assert companion.take() == [
        ("/custom-variable/studio_alarms/value", 1),
        ("/custom-variable/studio_alarm/value", "No dice."),
    ]
    await panel.send(osc("/studio/feedback"))
    assert variables() == everything | {"studio_alarms": 1, "studio_alarm": "No dice."}


async def test_the_port_is_off_unless_asked_for_and_says_if_it_is_taken(panel):
    taken = panel.address[1]
    assert (await panel.open(port=None)).port is None
    with pytest.raises(InputError, match=f"control port 127.0.0.1:{taken} cannot be opened"):
        await panel.open(port=taken)


async def test_any_port_means_one_that_is_free_for_tcp_too(panel, monkeypatch):
    loop = asyncio.get_running_loop()
    create_server = loop.create_server
    with socket.create_server((LOOPBACK, 0)) as taken:

        def collide_once(protocol, *_):
            monkeypatch.undo()
            return create_server(protocol, *taken.getsockname())

        monkeypatch.setattr(loop, "create_server", collide_once)
        await panel.open(tcp=True)
    reader, writer = await asyncio.open_connection(*panel.address)
    writer.write(Slip().wrap(osc("/studio/ping")))
    assert [parsed(packet) for packet in Slip().unwrap(await reader.read(100))] == [PONG]
    assert await panel.send() == []
    writer.close()


@pytest.mark.parametrize(
    ("table", "fault"),
    [
        ({"host": "0.0.0.0"}, "name who may send"),
        ({"host": "0.0.0.0", "senders": ["0.0.0.0/0"]}, "this would let anybody in"),
        ({"senders": ["deck"]}, "is not an IP address"),
        ({"host": "gallery"}, "one of this machine's IP addresses"),
    ],
)
def test_a_port_open_to_the_network_needs_its_senders_named(table, fault):
    with pytest.raises(InputError, match=fault):
        checked(Control, table, "venue.toml", "control")
