"""What the side panels tell the operator: keys, gear, the podium's squares and the way out of a hold."""

import re

import pytest

from tests.clock import until
from tests.rigs import rehearsal
from tests.studio.cues.bench import TcpPeer
from tests.studio.cues.test_transports import Eos
from tests.ui.hands import console_of, operating
from tests.ui.ready import own_shows
from tests.ui.test_going_back import ATTACK, DUEL, after
from ui.panels.going_back.history import History
from ui.panels.podium_face import LampGrid


async def test_the_key_list_is_grouped_and_names_only_the_meaning_in_force(tmp_path):
    async with after(tmp_path, *DUEL) as operator:
        await operator.press("P F1")
        listed = operator.reading().split("\n")
        assert listed[listed.index("Going and stopping") + 2] == "H, F12\tHOLD"
        assert listed.index("Going and stopping") < listed.index("The game and its tabs")
        assert listed.index("E\tEnd the turn") < listed.index("Questions and modes")
        assert "Ctrl+↑ ↓ ← →\tPodium: move the cursor" in listed
        await operator.press("E")
        assert [line for line in operator.reading().split("\n") if line.startswith("Enter\t")] == [
            "Enter\tEnd the turn"
        ]


async def test_a_podiums_squares_are_named_and_a_break_says_how_it_ends(tmp_path):
    async with operating("seifukuou", tmp_path) as operator:
        await operator.press("P Shift+K")
        grid = operator.window.findChild(LampGrid)
        names, k13 = grid.headings(), grid.place_of(142).center()
        assert (names["K"].center().x(), names["13"].center().y()) == k13.toTuple()
        assert all(grid.rect().toRectF().contains(place) for place in names.values())
        assert operator.button("go").words == "Break. Shift+H releases."
        await operator.press("Shift+H Shift+R 1 L O")
        assert "（再送）" in operator.reading()


@pytest.fixture
async def eos():
    peer = await TcpPeer(Eos().on_data).start()
    yield peer
    peer.close()


async def test_the_cue_panel_shows_a_round_trip_and_a_faulty_edit_until_it_is_mended(eos, tmp_path):
    shows = own_shows(tmp_path)
    venue, sheet = shows / "venue.toml", shows / "cues" / "mogimogi-lighting.toml"
    slip = f'transport = "tcp-slip"\nport = {eos.port}'
    wiring = re.sub(r"(?m)^port = \d+", slip, venue.read_text("utf-8"))
    venue.write_text(wiring.replace("[osc.lighting]", '[osc.lighting]\nprofile = "eos"'), "utf-8")
    sound = sheet.read_text("utf-8")
    async with operating(shows / "mogimogi.toml", tmp_path, fast=False, osc_to=None) as operator:
        await operator.press("F4")
        await until(lambda: f"127.0.0.1:{eos.port} answers in" in operator.reading())
        sheet.write_text(f"colour = 1\n{sound}", "utf-8")
        await until(lambda: "mogimogi-lighting.toml, colour" in operator.reading())
        sheet.write_text(sound, "utf-8")
        await until(lambda: "mogimogi-lighting.toml" not in operator.reading())


async def test_the_room_that_a_look_back_borrows_is_not_remembered(tmp_path):
    async with rehearsal("mogimogi", tmp_path) as production:
        async with console_of(production, tmp_path) as first:
            await first.press("Q Up 3 Return")
            history = first.window.docks.all[History]
            usual = history.height()
            first.window.remember()
            await first.press("PgUp")
            await until(lambda: history.height() > usual)
        async with console_of(production, tmp_path) as second:
            assert second.window.docks.all[History].height() == pytest.approx(usual, abs=2)


async def test_no_dice_are_offered_during_a_pick_up(tmp_path):
    async with after(tmp_path, *DUEL, *ATTACK) as operator:
        assert "Dice by hand" in operator.reading()
        await operator.press("PgUp Ctrl+Y Return")
        assert operator.desk.state.go.picking_up
        assert "Dice by hand" not in operator.reading()
