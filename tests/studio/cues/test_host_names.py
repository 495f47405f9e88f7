"""Destinations that are given by name. The name server is a stand-in, and every address is loopback."""

import socket

import pytest

from studio.cues.catalogue import DiceRolling
from tests.clock import until
from tests.studio.cues.bench import LOOPBACK, free_port, healths
from tests.studio.cues.test_transports import NIGHT, Eos, desk_at, detail, messages

NAME, OTHER = "desk.invalid", "127.0.0.2"


@pytest.fixture
def addresses(monkeypatch):
    addresses, real = [LOOPBACK], socket.getaddrinfo

    def look_up(host, *more, **keys):
        if host != NAME:
            return real(host, *more, **keys)
        if not addresses:
            raise socket.gaierror
        return [(socket.AF_INET, socket.SOCK_DGRAM, 0, "", (each, 0)) for each in addresses]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    return addresses


async def test_cues_follow_a_name_that_moves(bench, addresses):
    old = bench.receiver()
    new = bench.receiver(OTHER, old.port)
    desk = await desk_at(bench, old.port, host=NAME)
    assert await until(old.take) == [NIGHT]
    addresses[:] = [OTHER]
    bench.clock.advance(5)
    assert await until(new.take) == [NIGHT]
    desk.fire(DiceRolling())
    assert (old.take(), new.take(), healths(desk)) == ([], [("/flash", 1)], ["unconfirmed"])


async def test_a_name_that_vanishes_is_an_alarm_and_its_last_address_is_still_sent_to(bench, addresses):
    there = bench.receiver()
    desk = await desk_at(bench, there.port, host=NAME)
    await until(there.take)
    addresses.clear()
    await bench.run_until(lambda: detail(desk) == f"The name {NAME} is not known on this network.")
    desk.fire(DiceRolling())
    assert there.take() == [("/flash", 1)]
    addresses.append(LOOPBACK)
    await bench.run_until(lambda: healths(desk) == ["unconfirmed"])


async def test_tcp_tries_each_address(bench, addresses):
    addresses.insert(0, OTHER)
    peer = await bench.tcp_peer()
    await desk_at(bench, peer.port, host=NAME, transport="tcp-length")
    assert await until(lambda: peer.streams and messages(peer.streams[0])) == [NIGHT]


async def test_udp_moves_on_from_a_silent_address_and_hears_an_answer_from_any(bench, addresses):
    addresses.insert(0, OTHER)
    eos, inbox, local_port = Eos(), bench.receiver(), free_port()
    deaf = bench.receiver(OTHER, inbox.port)
    desk = await desk_at(bench, inbox.port, host=NAME, profile="eos", transport="udp", local_port=local_port)

    def served():
        for reply in filter(None, map(eos.take, inbox.packets())):
            deaf.socket.sendto(reply, (LOOPBACK, local_port))
        return healths(desk) == ["ok"]

    await bench.run_until(lambda: eos.heard or served())
    await until(served)
    assert NIGHT in eos.obeyed
