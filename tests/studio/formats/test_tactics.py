"""What a stand-in does in positions where the right thing is plain."""

import random

import pytest

from engine.seifukuou.events import BattleJoined
from engine.seifukuou.squares import Side
from tests.engine.jungle import choose, peek, play
from tests.engine.positions import BLUE, RED, after, dice, drawn, end_turn, position, standing
from tests.games import Match, mogimogi, seifukuou, stand_in


@pytest.fixture(params=range(3))
def rng(request):
    return random.Random(request.param)


def next_command(match, seat, rng):
    return stand_in(match.header)(match.state.view(seat), seat, rng)


def half_turn(match, rng, side=RED):
    """The side's commands, up to the first dice or the other side's turn."""
    while match.state.public.active == side and match.report()["phase"] in ("orders", "reserve_placing"):
        match.give(next_command(match, side, rng))
    return match


def battles(match):
    return [event.battle for event in match.events if isinstance(event, BattleJoined)]


def test_cavalry_rides_round_to_the_rear(rng):
    (battle,) = battles(half_turn(position("LC C6", "LC D7"), rng))
    assert battle.position_bonus == 2


def test_weak_units_gang_up_on_a_strong_one(rng):
    (battle,) = battles(half_turn(position("LI C5,LI D5,LI E5", "HC D7"), rng))
    assert len(battle.attackers) > 1
    assert battle.odds > 0.8


def test_lone_weak_unit_does_not_throw_itself_away(rng):
    assert not battles(half_turn(position("LI D4", "HC D7"), rng))


def test_raider_near_the_king_is_attacked_before_a_like_enemy_elsewhere(rng):
    (battle,) = battles(half_turn(position("HC F6", "LI F3,LI F9"), rng))
    assert str(battle.defender.at) == "F3"


def test_king_and_his_sentries_stay_at_home(rng):
    match = half_turn(position("LI E1,LI G1,HC F4", "HC F11,LC C11"), rng)
    king, *troops = sorted(match.state.public.army(Side(RED)), key=lambda unit: unit.kind != "king")
    assert str(king.at) == "F1"
    assert [unit.kind for unit in troops if unit.at in king.at.neighbours] == ["light_infantry"] * 2


def test_empty_castle_is_taken(rng):
    assert half_turn(position("LC F9", "K A9"), rng).report()["winner"] == RED


def test_ambusher_waits_for_a_victim_and_rises_to_strike(rng):
    troops = "HC F4 hidden,LI A1,LI K1,LI A2"
    assert "HC F4 N hidden" in standing(half_turn(position(troops, "HC F11"), rng), RED)
    (battle,) = battles(half_turn(position(troops, "LC H4"), rng))
    assert "heavy_cavalry" in [unit.kind for unit in battle.attackers]


def test_ambush_is_laid_on_the_enemys_way_to_the_castle(rng):
    gorge = drawn(dict.fromkeys((2, 3, 4, 5), "^^.^^^^^^^^"))
    lair = next_command(Match(seifukuou(board=gorge)), RED, rng).ambush.at
    assert str(lair) in ("C3", "C2", "C1", "D1", "E1", "G1")


def test_bounty_is_spent(rng):
    assert next_command(position("", "HC F9", edition="episode-3", gold=80), RED, rng).do == "recruit"


def test_weaker_side_calls_its_reserve_and_places_it(rng):
    match = half_turn(position("", "HC F12", edition="episode-22", turn=10, reserve="HC LI"), rng)
    assert len(standing(half_turn(after(match, dice(6, 1)), rng), RED)) == 2


def test_reserve_is_not_gambled_on_while_the_king_is_in_danger(rng):
    match = position("HI E3", "HC F4,HC G3", edition="episode-22", turn=10, reserve="HC")
    assert next_command(match, RED, rng).do != "call_reserve"


def test_blue_gangs_up_as_red_does(rng):
    match = after(position("HC D7", "LI C9,LI D9,LI E9"), end_turn())
    (battle,) = battles(half_turn(match, rng, BLUE))
    assert len(battle.attackers) > 1


def test_owl_acts_on_what_it_saw(rng):
    def tree_after_seeing(card):
        cards = [play("red"), play("blue", card, 5, "down"), peek("red", "blue")]
        return next_command(Match(mogimogi("owl", None), cards), "red", rng).tree

    assert tree_after_seeing("growth") == 5
    assert tree_after_seeing("orangutan") != 5


def test_sloth_avoids_the_crowd(rng):
    cards = [play(seat) for seat in ("red", "blue", "green")]
    match = Match(mogimogi("sloth", None, None), [*cards, choose("blue", 5), choose("green", 5)])
    assert next_command(match, "red", rng).tree == 4
