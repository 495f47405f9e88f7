"""The host's notes: the turn, the armies in sight, and the odds of each battle."""

from collections.abc import Iterator

from engine.seifukuou.battle import Battle, assess
from engine.seifukuou.events import DayBroke, ReserveArrived
from engine.seifukuou.names import SIDES, call_sign
from engine.seifukuou.squares import Side
from engine.seifukuou.state import Battlefield, Game, Phase
from engine.text import Text, listed, noted, verbatim
from studio.contract.format import Setting
from studio.formats.seifukuou.beats import BEATS
from studio.staging.briefing import Briefing, Odds, percent

STAGES = {
    Phase.DEPLOY: Text("Before dawn", "夜明け前"),
    Phase.INITIATIVE: BEATS[DayBroke].label,
    Phase.OVER: Text("The war is over", "戦争終結"),
}
TURN = Text("Turn {turn}: {side}", "第{turn}ターン：{side}")
ARMY = Text("{side}: {count} in sight.", "{side}：見えている部隊は{count}。")
GOLD = Text("{gold} G in hand.", "所持金{gold}G。")
NOW = Text("{attackers} against {defender}", "{attackers} 対 {defender}")
NEXT = Text("To come: {battle}", "この後：{battle}")
IN_CONTACT = Text("In contact: {battle}", "接触中：{battle}")
WORKING = Text(
    "Attack {attack}, defence {defence}. The attack wins on {throws} of 36 throws.",
    "攻撃{attack}、防御{defence}。36通り中{throws}通りで攻撃側の勝ち。",
)
NO_DICE = Text(
    "Attack {attack}, defence {defence}. No dice are needed.", "攻撃{attack}、防御{defence}。ダイスは不要。"
)
RESERVE = Odds(
    title=BEATS[ReserveArrived].label,
    figure=verbatim("42%"),
    working=Text("Its die must be the higher: 15 of 36 throws.", "相手より大きい目が必要。36通り中15通り。"),
)


def briefing(view: Game, setting: Setting) -> Briefing:
    field = view.public
    if field.active and field.phase not in STAGES:
        side, guest = SIDES[field.active], setting.names[field.active]
        stage = TURN(turn=field.turn, side=side if guest == side else noted(side, guest))
    else:
        stage = STAGES.get(field.phase, STAGES[Phase.INITIATIVE])
    standings = tuple(standing(field, side) for side in Side if field.units)
    return Briefing(stage=stage, standings=standings, odds=tuple(all_odds(field)))


def standing(field: Battlefield, side: Side) -> Text:
    army = ARMY(side=SIDES[side], count=len(field.army(side)))
    return army + GOLD(gold=field.gold[side]) if field.options.bounty else army


def all_odds(field: Battlefield) -> Iterator[Odds]:
    if field.phase is Phase.RESERVE_ROLL:
        yield RESERVE
    elif field.battle or field.battles_to_come:
        yield from [odds_of(field.battle)] if field.battle else []
        yield from (odds_of(battle, NEXT) for battle in field.battles_to_come)
    elif field.active:
        for defender in field.army(field.active.enemy):
            if attackers := field.enemies_beside(defender):
                yield odds_of(assess(field.board, attackers, defender), IN_CONTACT)


def odds_of(battle: Battle, heading: Text | None = None) -> Odds:
    title = NOW(attackers=listed(map(call_sign, battle.attackers)), defender=call_sign(battle.defender))
    working = WORKING if battle.needs_dice else NO_DICE
    return Odds(
        title=heading(battle=title) if heading else title,
        figure=verbatim(percent(battle.odds)),
        working=working(attack=battle.attack, defence=battle.defence, throws=int(battle.odds * 36)),
    )
