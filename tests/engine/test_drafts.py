"""The rules of half-made orders, which the board, the tablet and the console share."""

from dataclasses import replace

from engine.seifukuou import refusals
from engine.seifukuou.commands import Attack, Placement
from engine.seifukuou.drafts.army import ArmyDraft
from engine.seifukuou.drafts.attacks import AttackDraft
from engine.seifukuou.drafts.move import MoveDraft
from engine.seifukuou.drafts.muster import RecruitDraft, ReserveDraft
from engine.seifukuou.squares import Facing, Side, Square
from tests.engine.positions import KINDS, RED, after, army, deploy, dice, end_turn, order, position, standing
from tests.games import Match, seifukuou

LI, HI, LC, HC = (KINDS[name] for name in ("LI", "HI", "LC", "HC"))
at = Square.parse


def begun(kind_of_draft, match):
    return kind_of_draft(match.state.view(RED), Side.SPALCIA)


def shopping(edition="episode-7", **options):
    return begun(ArmyDraft, Match(seifukuou(edition, **options)))


def units(words):
    return [Placement(**unit) for unit in army(words)]


def attack(words):
    unit, target = words.split()
    return Attack(unit=unit, target=target)


def route(draft):
    return " ".join(map(str, draft.route))


def lifted(match, square):
    return MoveDraft(match.state.view(RED), (at(square),))


def test_gold_kept_for_the_ambusher_respects_the_cap():
    bought = [f"{kind} {column}{row}" for kind, row in (("LI", 2), ("HI", 3)) for column in "ABCDE"]
    draft = shopping().keeping(units(",".join([*bought, "LC A4", "LC B4"])))
    assert draft.gold == 80
    assert draft.add(LC, at("C4")).en == "Keep 60 G for your ambusher."
    assert draft.hide(LC, at("F2")).gold == 20


def test_the_last_place_under_the_cap_is_kept_for_the_ambusher():
    draft = shopping(max_per_kind=1).keeping(units("LI A2,HI B2,LC C2"))
    assert draft.add(HC, at("D2")) == refusals.AMBUSH_NEEDED


def test_no_gold_is_kept_once_the_ambusher_is_bought():
    assert shopping(budget=100).hide(LI, at("F2")).add(HC, at("C3")).gold == 0


def test_an_army_on_credit_may_overspend_but_not_with_the_ambushers_gold():
    assert replace(shopping("episode-3", budget=50), on_credit=True).add(HC, at("C3")).gold == -30
    assert "Keep 20 G" in replace(shopping(budget=50), on_credit=True).add(HC, at("C3")).en


def test_the_reserve_has_its_own_budget():
    draft = shopping("episode-22").hold(HC)
    assert (draft.gold, draft.reserve_gold) == (500, 20)
    assert "reserve cannot be bought" in draft.hold(HI).en


def test_a_shifted_unit_keeps_its_facing_and_its_place_and_needs_a_vacant_square():
    draft = shopping().keeping(units("LI A2 E,HI B2"))
    assert list(draft.shift(at("A2"), at("C2")).units) == units("LI C2 E,HI B2 N")
    assert draft.shift(at("A2"), at("B2")) == refusals.SQUARE_USED_TWICE(at="B2")
    assert draft.shift(at("A2"), at("F1")) == refusals.CASTLE_IS_THE_KINGS(at="F1")
    assert "outside your territory" in draft.shift(at("A2"), at("A9")).en


def test_an_army_begins_as_it_was_last_confirmed():
    match = Match(seifukuou("episode-22"), [deploy("HI C5 E", ambush="LI E2", reserve="LC")])
    draft = ArmyDraft.entered(match.state.view(RED), Side.SPALCIA)
    assert (draft.bought, draft.reserve, draft.is_entered) == ([HI, LI], (LC,), True)
    assert not draft.without(at("C5")).is_entered
    assert not shopping("episode-3").is_entered


def test_the_reserve_is_placed_from_what_is_held_in_the_entry_area():
    match = after(position(edition="episode-22", turn=10, reserve="LI HC"), order("call_reserve"), dice(6, 1))
    draft = begun(ReserveDraft, match).keeping(units("HC A1,HC B1,LI C9"))
    assert (list(draft.units), draft.to_come, draft.kind_for(HC)) == (units("HC A1 N"), 1, LI)
    assert draft.add(LI, at("B1")).add(LI, at("C1")).en == "The whole reserve is placed."


def test_a_recruit_replaces_the_last_and_must_be_affordable():
    draft = begun(RecruitDraft, position(edition="episode-1", gold=50))
    assert draft.kinds == [LI, HI]
    assert list(draft.add(LI, at("A1")).add(HI, at("B1")).units) == units("HI B1 N")
    assert "you have 0 G" in begun(RecruitDraft, position(edition="episode-1")).obstacle.en


def test_a_step_changes_the_route_and_a_leap_takes_the_default():
    draft = lifted(position("LI C5"), "C5").to(at("D5")).to(at("D6")).to(at("C6"))
    assert (route(draft), draft.cost, draft.order.facing) == ("C5 D5 D6 C6", 3, Facing.W)
    assert route(draft.to(at("D5"))) == "C5 D5"
    assert route(draft.to(at("C7"))) == "C5 C6 C7"
    assert draft.to(at("C9")).en == "It cannot reach C9."


def test_a_route_can_go_onward_from_its_end():
    assert route(lifted(position("LC C5"), "C5").to(at("E5")).onward(at("E7"))) == "C5 D5 E5 E6 E7"


def test_a_chosen_facing_lasts_until_the_route_changes():
    draft = replace(lifted(position("LI C5"), "C5").to(at("C6")), facing=Facing.S)
    assert (draft.to(at("C6")).order.facing, draft.to(at("C7")).order.facing) == (Facing.S, Facing.N)


def test_a_blocked_route_is_cut_short():
    draft = lifted(position("LC C5"), "C5").to(at("C9"))
    assert route(replace(draft, view=position("LC C5,LI C8").state.view(RED)).shortened()) == "C5 C6 C7"


def test_the_first_named_leads_and_is_the_one_lost():
    match = position("LI E7 E,HI F6", "HC F7", failed_attack="leader")
    draft = begun(AttackDraft, match).name(attack("E7 F7")).name(attack("F6 F7"))
    assert draft.attacks == (attack("E7 F7"), attack("F6 F7"))
    assert draft.name(attack("E7 F7")).attacks == (attack("F6 F7"), attack("E7 F7"))
    assert standing(after(match, end_turn("E7 F7", "F6 F7"), dice(1, 6)), RED) == ["HI F6 N"]


def test_a_battle_can_be_put_first():
    draft = begun(AttackDraft, position("LI A6,LI K6", "LI A7,LI K7")).name(attack("A6 A7"))
    assert draft.fight_first(draft.battles[1]).attacks == (attack("K6 K7"), attack("A6 A7"))


def test_battles_wait_for_every_target_and_an_impossible_attack_is_left_out():
    draft = begun(AttackDraft, position("", "LI E1,LI G1")).name(attack("F1 A9"), attack("E1 F1"))
    assert (draft.attacks, draft.battles, draft.undecided.at, draft.king_fights) == ((), (), at("F1"), True)
    assert [battle.defender.at for battle in draft.name(attack("F1 G1")).battles] == [at("G1")]
