"""Cues and remote control in a whole show."""

import json

import pytest

from engine.games import GAMES
from tests.clock import until
from tests.rigs import record, rehearsal
from tests.studio.cues.test_games import Screen, assert_draws
from tests.studio.remote.test_remote import Panel, osc


@pytest.mark.parametrize("game", GAMES)
async def test_a_record_entered_on_the_control_port_is_drawn_by_the_graphics(bench, tmp_path, game):
    (header, lines), panel, screen = record(f"{game}-04"), Panel(bench), Screen(game)
    async with rehearsal(game, tmp_path, header=header, control_port=0) as production:
        panel.address = ("127.0.0.1", production.remote.port)
        replies = await panel.send(*(osc("/studio/command", json.dumps(line)) for line in lines))
        assert [address for address, _ in replies] == ["/studio/reply"] * len(lines)
        assert json.loads(replies[-1][1]) == {"ok": True}
        screen.take(production.osc.messages)
        assert_draws(screen, production.show.presenter.state)


async def test_a_panel_fires_a_free_cue_and_panic_and_a_wildcard_fires_nothing(bench, tmp_path):
    panel = Panel(bench)
    async with rehearsal("seifukuou", tmp_path, control_port=0) as production:
        panel.address, start = ("127.0.0.1", production.remote.port), len(production.osc.messages)
        answers = await panel.send(osc("/studio/cue/*"), osc("/studio/cue/break"), osc("/studio/panic"))
        assert answers == [("/studio/refused", "/studio/cue/*", 'There is no free cue named "*".')]
        await until(lambda: ("/house", 1.0) in production.osc.messages)
        assert production.osc.messages[start : start + 2] == [
            ("/seifukuou/free/break",),
            ("/seifukuou/cue/panic",),
        ]
