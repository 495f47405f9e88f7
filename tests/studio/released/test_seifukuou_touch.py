"""The podium page's released calls answer as they did before the engine's drafts took over their work."""

from importlib import import_module

from engine.seifukuou.commands import Placement
from engine.seifukuou.squares import Side, Square
from engine.seifukuou.units import Kind
from tests.engine.positions import RED, deploy, position
from tests.games import Match, seifukuou


def old(module=""):
    return import_module("studio.formats.seifukuou.touch" + module)


def test_an_army_is_counted_through_the_old_calls():
    view = Match(seifukuou("episode-3", budget=70), [deploy("HI C5 N")]).state.view(RED)
    draft = old(".deployment").as_entered(view.secrets[RED])
    assert old().job_for(view, Side.SPALCIA, "deploy", old(".draft").Draft()).draft == draft
    army = old(".deployment").Army(view, Side.SPALCIA, draft)
    assert (army.is_entered(), army.bought(), army.gold_left()) == (True, [Kind.HEAVY_INFANTRY], 30)
    assert army.placed == {Square.parse("C5"): Placement(kind="heavy_infantry", at="C5", facing="N")}
    assert (army.newcomer(), len(army.squares())) == (Kind.LIGHT_INFANTRY, 54)
    assert "budget is 70 G" in army.cannot_buy([Kind.HEAVY_CAVALRY]).en
    assert "castle" in army.not_there(Square.parse("F1")).en


def test_a_recruit_is_refused_through_the_old_call():
    job = old(".job").Job(
        position(edition="episode-1", gold=20).state.view(RED), Side.SPALCIA, old(".draft").Draft()
    )
    assert old(".orders").cannot_recruit(job, Kind.LIGHT_INFANTRY) is None
    assert "you have 20 G" in old(".orders").cannot_recruit(job, Kind.HEAVY_CAVALRY).en
