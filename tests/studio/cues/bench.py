"""What the cue tests stand on: real sockets to send to, desks, and games to air."""

import asyncio
import importlib
import socket
import tomllib
from functools import cache
from pathlib import Path

from pythonosc.osc_message import OscMessage

from engine.games import GAMES
from studio.cues.destination import Destination
from studio.cues.sender import CueSender
from studio.cues.sheet import Sheet, read_sheets
from tests.clock import ManualClock, until
from tests.games import HEADERS, Match, play_through

ROOT = Path(__file__).parents[3]
PROFILES = ROOT / "show_configs/profiles"
LOOPBACK = "127.0.0.1"
CUES = {game: importlib.import_module(f"studio.formats.{game}.cues").CUES for game in GAMES}
SENTINEL = b"/sentinel\0\0\0,\0\0\0"


def parsed(packet):
    message = OscMessage(packet)
    return (message.address, *message.params)


class Receiver:
    """A UDP port that can tell when it has had everything, by sending itself a last datagram."""

    def __init__(self, host=LOOPBACK, port=0):
        self.socket = socket.socket(type=socket.SOCK_DGRAM)
        self.socket.bind((host, port))
        self.socket.settimeout(30)
        self.address = self.socket.getsockname()
        self.port = self.address[1]
        self.sender = None

    def packets(self):
        """Those that have come since the last call."""
        self.socket.sendto(SENTINEL, self.address)
        found = []
        while (received := self.socket.recvfrom(65536))[0] != SENTINEL:
            packet, self.sender = received
            found.append(packet)
        return found

    def take(self):
        return [parsed(packet) for packet in self.packets()]


class TcpPeer:
    """Listens on TCP and keeps each connection's bytes. `on_data` may answer."""

    def __init__(self, on_data=lambda data, writer: None):
        self.on_data, self.streams, self.writers, self.port = on_data, [], [], 0

    async def start(self):
        self.server = await asyncio.start_server(self.serve, LOOPBACK, self.port)
        self.port = self.server.sockets[0].getsockname()[1]
        return self

    async def serve(self, reader, writer):
        self.streams.append(stream := bytearray())
        self.writers.append(writer)
        try:
            while data := await reader.read(65536):
                stream += data
                self.on_data(data, writer)
        except ConnectionError:
            writer.close()

    def hang_up(self):
        for writer in self.writers:
            writer.transport.abort()

    def close(self):
        self.server.close()
        self.hang_up()


def free_port(kind=socket.SOCK_DGRAM):
    with socket.socket(type=kind) as probe:
        probe.bind((LOOPBACK, 0))
        return probe.getsockname()[1]


def sheet_of(text):
    return Sheet(files=[tomllib.loads(f'to = "desk"\n{text}')])


def bundled_sheet(game):
    roles = dict.fromkeys(("graphics", "lighting"), Destination(port=1))
    return read_sheets([ROOT / f"show_configs/cues/{game}-{role}.toml" for role in roles], CUES[game], roles)


@cache
def finished(game):
    return play_through(HEADERS[game], seed=1)


def beats(match):
    """Each event with the states before and after it."""
    state = match.states[0]
    for event in match.events:
        before, state = state, match.rules.evolve(state, event)
        yield event, before, state


def first_beat(kind, game="seifukuou"):
    return next(beat for beat in beats(finished(game)) if isinstance(beat[0], kind))


def opening(game="seifukuou"):
    return Match(HEADERS[game]).state


class Bench:
    """Closes whatever it has made."""

    def __init__(self):
        self.clock, self.desks, self.closers = ManualClock(), [], []

    def receiver(self, host=LOOPBACK, port=0):
        receiver = Receiver(host, port)
        self.closers.append(receiver.socket.close)
        return receiver

    async def tcp_peer(self, *on_data):
        peer = await TcpPeer(*on_data).start()
        self.closers.append(peer.close)
        return peer

    async def desk(self, sheet, destinations, game="seifukuou", **changes):
        usual = {"names": {}, "language": "en", "fast": False, "redirect": None, "armed": True}
        options = {**usual, "clock": self.clock, "on_change": lambda: None, **changes}
        venue = {name: Destination.model_validate(table) for name, table in destinations.items()}
        self.desks.append(
            CueSender(CUES[game], sheet_of(sheet) if isinstance(sheet, str) else sheet, venue, **options)
        )
        await self.desks[-1].start()
        return self.desks[-1]

    async def wired(self, sheet, table=None, **changes):
        """A desk with one UDP destination named "desk", and the receiver there."""
        receiver = self.receiver()
        return await self.desk(sheet, {"desk": {"port": receiver.port, **(table or {})}}, **changes), receiver

    async def run_until(self, condition, step=0.5):
        """Let the clock run on, giving real sockets their turn between its jumps."""
        return await until(lambda: condition() or self.clock.advance(step))

    async def close(self):
        for desk in self.desks:
            await desk.close()
        for close in self.closers:
            close()
        await asyncio.sleep(0)


def healths(desk):
    return [line.health for line in desk.statuses()]
