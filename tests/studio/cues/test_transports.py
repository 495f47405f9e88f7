"""Links that work, break and come back, and the handshakes of gear that can answer."""

import asyncio
import json
import socket
import threading

import pytest
from pythonosc import slip

from engine.seifukuou import events
from hardware.osc.codec import Message, encode
from hardware.osc.framing import LengthPrefix, Slip
from hardware.osc.peer import PING_SECONDS, RETRY_SECONDS
from studio.cues.catalogue import DiceRolling
from tests.clock import until
from tests.studio.cues.bench import LOOPBACK, first_beat, free_port, healths, opening, parsed

SHEET = """[cues]
dawn = { address = "/sting" }
look = { address = "/look", args = ["{look}"] }
dice_rolling = { address = "/flash", args = [1], pulse = 0.1 }"""
NIGHT, DAWN, STING = ("/look", "night"), ("/look", "dawn"), ("/sting",)
NIGHT_BYTES = b"/look\0\0\0,s\0\0night\0\0\0"


def messages(stream, framing=LengthPrefix):
    return [parsed(packet) for packet in framing().unwrap(bytes(stream))]


def detail(desk):
    return desk.statuses()[0].detail.en


async def desk_at(bench, port, sheet=SHEET, **table):
    desk = await bench.desk(sheet, {"desk": {"port": port, "refresh": "off", **table}})
    desk.show(opening())
    return desk


@pytest.mark.parametrize(
    ("transport", "framed"),
    [("tcp-length", b"\0\0\0\x14" + NIGHT_BYTES), ("tcp-slip", b"\xc0" + NIGHT_BYTES + b"\xc0")],
)
async def test_tcp_is_framed_as_asked_and_is_never_green_without_an_answer(bench, transport, framed):
    peer, local_port = await bench.tcp_peer(), free_port(socket.SOCK_STREAM)
    desk = await desk_at(bench, peer.port, transport=transport, local_port=local_port)
    await until(lambda: peer.streams == [framed])
    assert (healths(desk), peer.writers[0].get_extra_info("peername")[1]) == (["unconfirmed"], local_port)


async def test_udp_leaves_from_the_local_port_and_is_unconfirmed(bench):
    there, local_port = bench.receiver(), free_port()
    desk = await desk_at(bench, there.port, local_port=local_port)
    assert (there.take(), there.sender) == ([NIGHT], (LOOPBACK, local_port))
    assert (healths(desk), detail(desk)) == (
        ["unconfirmed"],
        f"Sent to {LOOPBACK}:{there.port}, unconfirmed.",
    )


async def test_a_local_port_that_is_taken_is_an_alarm_until_it_is_free(bench):
    there, squatter = bench.receiver(), bench.receiver()
    desk = await desk_at(bench, there.port, local_port=squatter.port)
    assert (healths(desk), detail(desk)) == (["fault"], f"Local port {squatter.port} is in use.")
    squatter.socket.close()
    await bench.run_until(lambda: healths(desk) == ["unconfirmed"])
    assert there.take() == [NIGHT]


async def test_a_machine_that_comes_back_gets_its_release_and_levels_and_no_old_effect(bench):
    peer = await bench.tcp_peer()
    desk = await desk_at(bench, peer.port, transport="tcp-length")
    await until(lambda: any(peer.streams))
    desk.fire(DiceRolling())
    peer.close()
    await until(lambda: healths(desk) == ["fault"])
    desk.air(*first_beat(events.DayBroke))
    bench.clock.advance(0.2)
    await peer.start()
    await bench.run_until(lambda: healths(desk) == ["unconfirmed"] and DAWN in messages(peer.streams[-1]))
    assert messages(peer.streams[-1]) == [("/flash", 0), DAWN]


async def test_a_machine_that_keeps_hanging_up_is_one_alarm(bench):
    peer, alarms = await bench.tcp_peer(lambda _, writer: writer.close()), []
    venue = {"desk": {"port": peer.port, "transport": "tcp-slip", "refresh": "off"}}
    desk = await bench.desk(SHEET, venue, on_change=lambda: alarms.append(bench.desks[0].statuses()[0]))
    desk.show(opening())

    def next_try_is_set():
        due = bench.clock.now() + RETRY_SECONDS
        return any(timer.due == due and not timer.cancelled for timer in bench.clock.timers)

    for _ in range(4):
        await until(next_try_is_set)
        bench.clock.advance(RETRY_SECONDS)
    assert len(peer.streams) == 4
    first = next(index for index, line in enumerate(alarms) if line.health == "fault")
    assert {line.alarm for line in alarms[first:]} == {alarms[first].alarm}


async def test_a_machine_that_stops_reading_is_dropped_and_delays_nobody(bench):
    there = bench.receiver()
    with socket.create_server((LOOPBACK, 0)) as frozen:
        venue = {
            "desk": {"port": frozen.getsockname()[1], "transport": "tcp-length"},
            "b": {"port": there.port},
        }
        big = ["x" * 1000] * 30
        sheet = f"""[cues]
            dice_rolling = [{{ address = "/big", args = {big} }}, {{ address = "/b", to = "b" }}]"""
        desk = await bench.desk(sheet, venue)
        await until(lambda: healths(desk)[0] == "unconfirmed")
        for _ in range(100):
            desk.fire(DiceRolling())
        assert len(there.take()) == 100
        await until(lambda: "has stopped reading" in detail(desk))


async def test_a_name_server_that_hangs_and_then_fails_delays_nobody(bench, monkeypatch):
    there, gave_up = bench.receiver(), threading.Event()

    def hang(*_, **__):
        gave_up.wait(30)
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", hang)
    venue = {"lost": {"host": "desk.invalid", "port": 1, "role": "desk"}, "desk": {"port": there.port}}
    desk = await bench.desk(SHEET, venue)
    desk.show(opening())
    assert (there.take(), healths(desk)) == ([NIGHT], ["waiting", "unconfirmed"])
    gave_up.set()
    await until(lambda: detail(desk) == "The name desk.invalid is not known on this network.")


async def test_a_redirect_to_a_name_loses_no_message_and_sends_no_passcode(bench):
    there = bench.receiver()
    venue = {"desk": {"profile": "qlab", "passcode": "1234", "port": bench.receiver().port}}
    desk = await bench.desk(SHEET, venue, redirect=("localhost", there.port))
    desk.air(*first_beat(events.DayBroke))
    assert there.take() == [STING, DAWN]


class Gear:
    """A stand-in built from the makers' documents: it keeps what it obeys, and can fall silent."""

    def __init__(self, framing=Slip):
        self.framing, self.readers, self.heard, self.obeyed, self.silent = framing, {}, [], [], False

    def on_data(self, data, writer):
        reader = self.readers.setdefault(writer, self.framing())
        for packet in reader.unwrap(data):
            if reply := self.take(packet):
                writer.write(reader.wrap(reply))

    def take(self, packet):
        self.heard.append(parsed(packet))
        reply = None if self.silent else self.answer(*parsed(packet))
        return reply and encode(reply)

    def count(self, address):
        return sum(message[0] == address for message in self.heard)


class Eos(Gear):
    def answer(self, address, *arguments):
        if address == "/eos/ping":
            return Message("/eos/out/ping", arguments)
        self.obeyed.append((address, *arguments))
        return Message("/eos/out/cmd", ("LIVE: ",))


class QLab(Gear):
    passcode, rights, admitted = "1234", "ok:view|edit|control", False

    def answer(self, address, *arguments):
        if address == "/connect":
            self.admitted = arguments == (self.passcode,)
            body = {"status": "ok", "data": self.rights if self.admitted else "badpass"}
        elif not self.admitted:
            body = {"status": "denied"}
        elif address == "/thump":
            body = {"status": "ok", "data": "thump"}
        else:
            return self.obeyed.append((address, *arguments))
        return Message(f"/reply/workspace/ABC{address}", (json.dumps(body),))


@pytest.mark.parametrize(("transport", "framing"), [("tcp-length", LengthPrefix), ("tcp-slip", Slip)])
async def test_eos_is_green_only_while_it_echoes_our_pings(bench, transport, framing):
    eos = Eos(framing)
    desk = await desk_at(bench, (await bench.tcp_peer(eos.on_data)).port, profile="eos", transport=transport)
    await until(lambda: healths(desk) == ["ok"] and eos.obeyed == [NIGHT])
    eos.silent = True
    bench.clock.advance(4 * PING_SECONDS)
    assert detail(desk).endswith("does not answer.")
    await until(lambda: eos.count("/eos/ping") == 4)
    eos.silent = False
    await bench.run_until(lambda: healths(desk) == ["ok"] and len(eos.obeyed) > 1)
    assert set(eos.obeyed) == {NIGHT}


async def test_the_round_trip_is_shown(bench):
    def slowly(data, writer):
        bench.clock.advance(0.012 if b"ping" in data else 0)
        eos.on_data(data, writer)

    eos = Eos(LengthPrefix)
    desk = await desk_at(bench, (await bench.tcp_peer(slowly)).port, profile="eos")
    await until(lambda: detail(desk).endswith("answers in 12 ms."))


async def test_qlab_is_given_its_passcode_before_any_cue(bench):
    qlab = QLab()
    peer = await bench.tcp_peer(qlab.on_data)
    desk = await desk_at(bench, peer.port, profile="qlab", passcode="1234")
    await until(lambda: healths(desk) == ["ok"] and qlab.obeyed == [NIGHT])
    assert peer.streams[0].startswith(slip.END + b"/connect\0\0\0\0,s\0\x001234\0\0\0\0" + slip.END * 2)
    bench.clock.advance(PING_SECONDS)
    await until(lambda: qlab.count("/thump") == 2)
    assert qlab.count("/connect") == 1
    assert "1234" not in str([line.message for line in desk.monitor()])


async def test_a_refused_passcode_is_not_tried_again_until_the_operator_asks(bench):
    qlab = QLab()
    desk = await desk_at(bench, (await bench.tcp_peer(qlab.on_data)).port, profile="qlab", passcode="4321")
    await until(lambda: detail(desk) == "The passcode was refused.")
    for _ in range(10):
        bench.clock.advance(60)
        await asyncio.sleep(0.002)
    assert (qlab.count("/connect"), healths(desk)) == (1, ["fault"])
    qlab.passcode = "4321"
    desk.mute("desk", True)
    desk.mute("desk", False)
    await until(lambda: healths(desk) == ["ok"] and qlab.obeyed == [NIGHT])


async def test_a_passcode_that_may_only_view_is_not_green(bench):
    qlab = QLab()
    qlab.rights = "ok:view"
    desk = await desk_at(bench, (await bench.tcp_peer(qlab.on_data)).port, profile="qlab", passcode="1234")
    await until(lambda: qlab.obeyed and detail(desk).endswith("does not let us control it."))
    assert healths(desk) == ["fault"]


async def test_qlab_on_udp_is_greeted_again_after_it_restarts(bench):
    qlab, inbox, outbox, local_port = QLab(), bench.receiver(), bench.receiver(), free_port()
    desk = await desk_at(
        bench, inbox.port, profile="qlab", passcode="1234", transport="udp", local_port=local_port
    )

    def served(health):
        for reply in filter(None, map(qlab.take, inbox.packets())):
            outbox.socket.sendto(reply, (LOOPBACK, local_port))
        return healths(desk) == [health]

    await until(lambda: served("ok"))
    qlab.admitted, qlab.obeyed = False, []
    bench.clock.advance(PING_SECONDS)
    await until(lambda: served("fault"))
    bench.clock.advance(PING_SECONDS)
    await until(lambda: served("ok") and qlab.obeyed == [NIGHT])
