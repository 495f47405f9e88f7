"""A guest buys and sets out an army at the podium."""

from hardware.devices import Lamp
from tests.engine.positions import BLUE, RED, deploy, standing
from tests.games import Match, seifukuou

HIDE_AT_E2 = "menu down ok up ok ok ok"


def deployed(guest, side=RED):
    return standing(Match(guest.table.header, [command for command, _ in guest.table.entered]), side)


def test_guest_buys_places_and_faces_units_and_nothing_counts_until_confirmed(seated):
    guest = seated(Match(seifukuou("episode-1")))
    assert guest.says("500 G left", "残り500G")
    assert {"A1", "K5"} <= guest.lit(Lamp.GREEN)
    guest.do("+C5 down ok right ok +D4 ok ok")
    assert guest.says("440 G left", "残り440G")
    guest.do("menu ok")
    assert guest.says("440 G goes unspent", "440Gは失われます")
    assert guest.table.entered == []
    guest.do("ok")
    assert deployed(guest) == ["LI D4 N", "HI C5 E"]


def test_purchase_past_the_budget_or_the_cap_is_explained(seated):
    guest = seated(Match(seifukuou("episode-1", budget=70, max_per_kind=1)))
    guest.do("+C5 ok ok +D5 ok")
    assert guest.says("most allowed is 1", "上限は1部隊")
    guest.do("ok down down ok")
    assert guest.says("budget is 70 G", "予算の70G")


def test_gold_is_kept_for_the_ambusher(seated):
    guest = seated(Match(seifukuou(budget=90)))
    guest.do("+C5 up ok")
    assert guest.says("Keep 20 G", "20Gを残して")


def test_unit_can_be_shifted_or_given_up_even_after_deploying(seated):
    guest = seated(Match(seifukuou("episode-1")))
    guest.do("+C5 ok ok +D5 down ok ok menu ok ok")
    guest.do("-C5 ok -D5 +E4 left ok menu ok ok")
    assert deployed(guest) == ["HI E4 W"]


def test_piece_outside_the_territory_is_a_repair(seated):
    guest = seated(Match(seifukuou()))
    guest.do("+C6")
    assert guest.repairs == ["Take the piece off C6."]


def test_ambush_is_set_with_no_piece_on_its_square(seated):
    guest = seated(Match(seifukuou()))
    guest.do("menu ok")
    assert guest.says("First set your ambush", "先に伏兵")
    guest.do(f"back {HIDE_AT_E2} menu ok ok")
    assert deployed(guest) == ["LI E2 N hidden"]
    assert (guest.lit(Lamp.MAGENTA), len(guest.station.scan), guest.repairs) == ({"E2"}, 1, [])


def test_ambush_out_of_range_is_explained(seated):
    guest = seated(Match(seifukuou()))
    guest.do("menu down ok left left left left up ok")
    assert guest.says("1 to 5 steps", "1〜5歩")


def test_reserve_is_bought_against_its_own_budget(seated):
    guest = seated(Match(seifukuou("episode-22")))
    guest.do(f"{HIDE_AT_E2} menu down down ok down down down ok")
    assert guest.says("20 G left", "残り20G")
    guest.do("down ok")
    assert guest.says("reserve cannot be bought", "援軍は購入できません")
    guest.do("back back menu ok ok")
    assert guest.table.last["reserve"] == ["heavy_cavalry"]


def test_board_and_arrows_are_oriented_to_the_seat(seated):
    for side, near_left, unit in ((RED, "A1", "E"), (BLUE, "K13", "W")):
        guest = seated(Match(seifukuou("episode-1")), side)
        guest.wire.on_scan(guest.station.scan | {0})
        guest.do("ok right ok menu ok ok")
        assert deployed(guest, side) == [f"LI {near_left} {unit}"]


def test_other_sides_deploying_does_not_disturb_a_purchase(seated):
    guest = seated(Match(seifukuou("episode-1")))
    guest.do("+C5 down")
    frame = guest.frame
    guest.table.operator(**deploy("LI A9", BLUE))
    assert guest.frame == frame


def test_dawn_turns_unconfirmed_changes_into_repairs(seated):
    guest = seated(Match(seifukuou("episode-1"), [deploy("LI C5"), deploy("", BLUE)]))
    guest.do("-C5 +D5 ok")
    guest.table.operator(do="dawn")
    assert guest.repairs == ["Take the piece off D5.", "Put the light infantry on C5."]
    guest.table.operator(do="dice", red=6, blue=1)
    assert guest.says("Dawn came first", "夜が明けた")
    guest.do("ok")
    assert guest.says("Take the piece off D5", "D5の駒")


def test_dawn_says_nothing_of_an_army_that_stands_as_confirmed(seated):
    guest = seated(Match(seifukuou("episode-1"), [deploy("LI C5"), deploy("", BLUE)]))
    guest.table.operator(do="dawn")
    assert guest.says("Watch the floor", "フロアをご覧")
