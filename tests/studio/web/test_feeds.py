"""The addresses of the overhead picture's layers, and the alarm when one that was open has gone."""

import pytest

from studio.web import sockets
from studio.web.feeds import ALARM_SECONDS, GRACE_SECONDS
from tests.clock import until
from tests.studio.web.episodes import episode
from tests.studio.web.wire import network


@pytest.fixture
async def production(tmp_path):
    async with episode("mogimogi", tmp_path) as made:
        yield made


@pytest.fixture
async def net(production):
    async with network(production) as made:
        yield made


async def hang_up(production, wire):
    others = production.pages.connected("overhead") - 1
    await wire.socket.close()
    await until(lambda: production.pages.connected("overhead") == others)


def alarms(production):
    return [alarm.en for alarm in production.alarms() if alarm.en.startswith("Graphics")]


@pytest.mark.parametrize("name", ["scores", "", "<b>"])
async def test_an_unknown_layer_is_refused_with_the_list_of_layers(name, production, net):
    url = f"{production.pages.url('overhead')}?layer=board,{name}"
    async with net.session.get(url) as response:
        assert (response.status, response.content_type) == (400, "text/plain")
        assert f'no layer named "{name}". The layers are: board, score,' in await response.text()
    assert await net.status(url) == 400


async def test_a_lost_layer_is_an_alarm_until_it_is_back_but_a_reload_is_none(production, net):
    clock = production.show.clock
    await net.open("overhead", "?layer=board")
    await hang_up(production, await net.open("overhead", "?layer=score"))
    score = await net.open("overhead", "?layer=score&lang=ja")
    clock.advance(GRACE_SECONDS)
    assert alarms(production) == []

    await hang_up(production, score)
    assert alarms(production) == []
    clock.advance(GRACE_SECONDS)
    (alarm,) = alarms(production)
    assert "/overhead?layer=score on 127.0.0.1 has lost its link" in alarm
    await (await net.open("overhead", "?layer=score")).state()
    assert list(production.pages.feeds.statuses()) == []


async def test_the_alarm_for_a_page_that_stays_closed_ends_and_the_page_stays_listed(production, net):
    await hang_up(production, await net.open("overhead"))
    production.show.clock.advance(GRACE_SECONDS + ALARM_SECONDS)
    assert alarms(production) == []
    assert [line.health for line in production.pages.feeds.statuses()] == ["unconfirmed"]


async def test_a_page_that_falls_silent_without_hanging_up_is_noticed(production, net, monkeypatch):
    monkeypatch.setattr(sockets, "_PING_SECONDS", 0.05)
    async with net.session.ws_connect(production.pages.url("overhead"), autoping=False):
        await until(lambda: production.show.clock.advance(1) or alarms(production))
        assert production.pages.connected("overhead") == 0
