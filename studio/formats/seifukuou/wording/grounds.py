"""Why each event came out as it did: every modifier and die, and the rules that applied."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from engine.contract import Event
from engine.seifukuou import events
from engine.seifukuou.battle import Battle
from engine.seifukuou.names import FACINGS, SIDES, call_sign
from engine.seifukuou.state import Battlefield, Game, Outcome
from engine.text import Text, joined, labelled
from studio.contract.rule_book import Grounds
from studio.formats.seifukuou.wording.lines import APPROACHES, PLUS

BATTLE_RULES = ("timing", "sum", "bonus", "overwhelm", "dice", "failure", "group_failure")
RULES: Mapping[type[Event], tuple[str, ...]] = {
    events.Readied: ("purchase", "cap", "redeploy"),
    events.DayBroke: ("initiative",),
    events.InitiativeThrown: ("initiative", "initiative_tie"),
    events.HalfTurnBegan: ("initiative",),
    events.ReserveCalled: ("reserve",),
    events.ReserveThrown: ("reserve", "failed_reserve"),
    events.ReserveArrived: ("reserve",),
    events.Recruited: ("recruit", "cap"),
    events.Revealed: ("hiding", "reveal"),
    events.Trapped: ("trap", "ambush_order"),
    events.AmbushSprung: ("ambush", "ambush_order"),
    events.MovesEnded: ("timing",),
    events.Destroyed: ("dice", "failure", "group_failure", "trap", "bounty"),
}
STRENGTH = Text("{who} on {at}: strength {strength}", "{at}の{who}：戦力{strength}")
POSITION = Text(
    "Attacked {approach}, as it faces {facing}: +{bonus}", "{facing}を向く敵への{approach}攻撃：＋{bonus}"
)
GROUND = Text("The ground on {at}: {bonus}", "{at}の地形：{bonus}")
ATTACK = Text("Attack: {total}", "攻撃力：{total}")
DEFENCE = Text("Defence: {total}", "防御力：{total}")
WITH_DIE = Text("{sum}, and its die of {die} makes {total}", "{sum}、ダイス{die}を足して{total}")
ROUTE = Text("Route: {route}", "経路：{route}")
COST = Text("It costs {costs} = {cost}, of a move of {move}", "消費は{costs}＝{cost}、移動力は{move}")
_PRICED = Text("{who} ({cost} G)", "{who}（{cost}G）")
_HIDDEN = Text("the ambusher still hidden", "隠れたままの伏兵")
_IN_ALL = Text("{costs} = {worth} G", "{costs}＝{worth}G")


def grounds(event: Event, before: Game) -> Grounds:
    match event:
        case events.BattleDecided():
            return Grounds(BATTLE_RULES, tuple(working(event.battle, event.totals)))
        case events.BattleJoined() | events.BattleThrown():
            return Grounds(BATTLE_RULES, tuple(working(event.battle, None)))
        case events.Moved() if len(event.path) > 1:
            costs = joined(
                (before.public.board.ground(there).cost for _, there in pairwise(event.path)), PLUS
            )
            spent = COST(costs=costs, cost=event.cost, move=event.unit.kind.move)
            return Grounds(("move", "route"), (ROUTE(route=joined(event.path)), spent))
        case events.Moved():
            return Grounds(("move", "route"))
        case events.Trapped():
            return Grounds(RULES[events.Trapped], (ROUTE(route=joined(event.path)),))
        case events.Ended():
            return Grounds((event.outcome.by.value,), tuple(_costs(event.outcome, before.public)))
    return Grounds(RULES.get(type(event), ()))


def _costs(outcome: Outcome, field: Battlefield) -> Iterator[Text]:
    """What the announced totals are made of. An ambusher's square stays secret."""
    for side, worth in outcome.worth.items():
        army = field.army(side)
        costs = [_PRICED(who=call_sign(unit), cost=unit.kind.cost) for unit in army]
        if hidden := worth - sum(unit.kind.cost for unit in army):
            costs.append(_PRICED(who=_HIDDEN, cost=hidden))
        yield labelled(SIDES[side], _IN_ALL(costs=joined(costs, PLUS), worth=worth))


def working(battle: Battle, totals: tuple[int, int] | None) -> Iterator[Text]:
    defender = battle.defender
    for unit, strength in zip(battle.attackers, battle.strengths, strict=True):
        yield STRENGTH(who=call_sign(unit), at=unit.at, strength=strength)
    if bonus := battle.position_bonus:
        yield POSITION(approach=APPROACHES[bonus], facing=FACINGS[defender.facing], bonus=bonus)
    yield with_die(ATTACK, battle.attack, totals and totals[0])
    yield STRENGTH(who=call_sign(defender), at=defender.at, strength=battle.defender_strength)
    if battle.terrain_bonus:
        yield GROUND(at=defender.at, bonus=f"{battle.terrain_bonus:+}")
    yield with_die(DEFENCE, battle.defence, totals and totals[1])


def with_die(label: Text, before: int, total: int | None) -> Text:
    line = label(total=before)
    return line if total is None else WITH_DIE(sum=line, die=total - before, total=total)
