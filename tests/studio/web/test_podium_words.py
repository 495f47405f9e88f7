"""What a podium page tells its guest: of the programme, the result, and work that would otherwise vanish."""

import pytest

from tests.clock import ManualClock
from tests.games import mogimogi, seifukuou
from tests.rigs import enter, rehearsal
from tests.studio.air.episode import order_of
from tests.studio.web.test_podium_requests import GROWTH, Guest, arrange
from tests.studio.web.wire import state_of

EPISODE = {
    "order": order_of([{"id": "titles", "title": "Titles"}, {"id": "g", "game": True}]),
    "shot_clock": 60,
}


def english(texts):
    return [text["en"] for text in texts]


@pytest.mark.parametrize(
    ("header", "seat", "invitation", "anothers"),
    [
        (seifukuou("episode-3"), "gaias", "deploy", {"do": "deploy", "side": "spalcia", "units": []}),
        (mogimogi(), "blue", "play", GROWTH | {"face": "up"}),
    ],
)
async def test_before_the_games_segment_a_guest_may_begin_and_sees_nobody_else_do_so(
    header, seat, invitation, anothers, tmp_path
):
    keys = {"header": header, "plan": EPISODE, "fast": False, "clock": ManualClock()}
    async with rehearsal(header["game"], tmp_path, **keys) as production:
        show, role = production.show, f"podium/{seat}"
        assert state_of(production, role)["segment"]["en"].startswith("The programme has not begun.")
        assert show.go.press("test") is None
        during_titles = state_of(production, role)
        assert during_titles["segment"]["en"] == f"On air now: Titles. You may already {invitation}."
        assert during_titles["prompt"]
        assert "clock" not in during_titles
        assert enter(production, anothers) is None
        show.clock.advance(5)
        assert state_of(production, role) == during_titles
        assert show.go.press("test") is None
        assert "segment" not in state_of(production, role)
        assert state_of(production, role)["clock"]["ends_at"] == show.clock.wall() + 60


async def test_a_unit_and_the_ambusher_under_it_each_answer_their_own_tap(tmp_path):
    async with rehearsal("seifukuou", tmp_path, header=seifukuou()) as production:
        guest = Guest(production, "spalcia").tap("C3", "step:ambush", "F3", "step:home", "ambusher:F3")
        assert (guest.draft["step"], len(guest.draft["units"])) == ("ambush", 1)
        guest.tap("C3", "C3")
        assert (guest.draft["ambush"]["at"], guest.panel["title"]["en"]) == ("C3", "C3 light infantry")
        assert guest.tap("ambusher:C3").draft["step"] == "ambush"


async def test_a_route_traced_by_hand_is_carried_on_and_never_replaced(tmp_path):
    async with rehearsal("seifukuou", tmp_path, header=seifukuou("episode-3")) as production:
        arrange(production, ("spalcia", "light_cavalry", "C3"))
        guest = Guest(production, "spalcia").tap("C3", "D3", "D4", "C6")
        traced = guest.command["path"]
        assert (traced[:3], traced[-1]) == (["C3", "D3", "D4"], "C6")
        assert guest.tap("A3").offer["remark"]["en"].startswith("This route cannot go on to A3.")
        assert guest.command["path"] == traced
        assert guest.tap("C3", "C7", "A3").command["path"] == ["C3", "B3", "A3"]


@pytest.mark.parametrize("changed", [True, False])
async def test_a_change_that_dawn_overtook_is_told_of_until_the_guest_acts(changed, tmp_path):
    async with rehearsal("seifukuou", tmp_path, header=seifukuou("episode-3")) as production:
        for side in ("spalcia", "gaias"):
            enter(production, do="deploy", side=side, units=[])
        guest = Guest(production, "spalcia").tap("step:home", "C3" if changed else None)
        for command in ({"do": "dawn"}, {"do": "dice", "red": 6, "blue": 1}):
            enter(production, command)
            assert ("Dawn came before" in str(guest.look().panel["warning"])) == changed
        assert guest.tap("F1").panel["warning"] is None


async def test_the_limit_and_the_result_are_told_and_the_resign_question_ends_with_its_turn(tmp_path):
    async with rehearsal("seifukuou", tmp_path, header=seifukuou("episode-3", turn_limit=1)) as production:
        arrange(production, ("gaias", "light_infantry", "A13"))
        guest = Guest(production, "spalcia").tap("resign")
        assert english(guest.screen["status"]) == ["Spalcia (Red)", "Turn 1 of 1", "0 G"]
        assert guest.command["do"] == "resign"
        enter(production, do="end_turn", side="spalcia")
        assert guest.look().command is None
        enter(production, do="end_turn", side="gaias")
        assert guest.look().panel["title"]["en"] == "Gaias wins"
        assert "still hidden: Spalcia 0 G, Gaias 20 G." in english(guest.panel["notes"])[-1]


@pytest.mark.parametrize("animal", ["owl", "sloth"])
async def test_an_animal_is_not_told_to_wait_for_itself(animal, tmp_path):
    async with rehearsal("mogimogi", tmp_path, header=mogimogi(None, animal)) as production:
        for seat in ("red", "blue"):
            enter(production, GROWTH | {"seat": seat})
        if animal == "sloth":
            enter(production, do="choose", seat="red", tree=3)
        assert Guest(production, "red").panel["title"]["en"] == f"Wait for the {animal}."
        production.show.hold("held", "test")
        assert "You are next." in production.devices.stations["blue"].handler.frame.text
