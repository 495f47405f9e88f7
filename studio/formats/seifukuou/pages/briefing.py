"""The host's notes: the turn, the armies in sight, and the odds of each battle."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product

from engine.seifukuou.battle import DIE_FACES, Battle
from engine.seifukuou.commands import Attack
from engine.seifukuou.decide import higher
from engine.seifukuou.events import DayBroke, ReserveArrived, Throw
from engine.seifukuou.movement import battles_after, obvious_target
from engine.seifukuou.names import SIDES, call_sign
from engine.seifukuou.squares import Side
from engine.seifukuou.state import Battlefield, Game, Phase
from engine.seifukuou.units import Unit
from engine.text import NOTHING, Text, noted, verbatim
from studio.contract.format import Setting
from studio.formats.seifukuou.beats import BEATS
from studio.formats.seifukuou.wording.lines import signs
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
_IF_CHOSEN = Text("Only if that target is chosen: {battle}", "この敵を選んだ場合のみ：{battle}")
_UNSETTLED = Text("Depends on the targets chosen: {defender}", "攻撃目標の選び方しだい：{defender}")
_BETWEEN = Text("{least}–{most}", "{least}〜{most}")
_MAY_CHOOSE = Text("There is a choice of targets for {who}.", "{who}は攻撃目標を選べます。")
_ALONE = Text("If {who} attacks alone: {chance}.", "{who}だけで攻撃すれば{chance}。")
_TOGETHER = Text("If {who} attack together: {chance}.", "{who}で攻撃すれば{chance}。")
_SPARED = Text("{defender} could escape attack.", "{defender}が攻撃されないこともあります。")
_ARRIVES = [higher(Throw(red=red, blue=blue)) is Side.SPALCIA for red, blue in product(DIE_FACES, repeat=2)]
RESERVE = Odds(
    title=BEATS[ReserveArrived].label,
    figure=verbatim(percent(Fraction(sum(_ARRIVES), len(_ARRIVES)))),
    working=Text(
        "Its die must be the higher: {throws} of 36 throws.", "相手より大きい目が必要。36通り中{throws}通り。"
    )(throws=sum(_ARRIVES)),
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
        defenders = filter(field.enemies_beside, field.army(field.active.enemy))
        yield from (_prospect(field, defender) for defender in defenders)


def _prospect(field: Battlefield, defender: Unit) -> Odds:
    """The battle that ending the moves would bring it, and each other that a choice of targets could."""
    beside = field.enemies_beside(defender)
    choosers = [unit for unit in beside if len(field.enemies_beside(unit)) > 1]
    choices = product((True, False), repeat=len(choosers))
    outcomes = {joins: _battle(field, defender, dict(zip(choosers, joins, strict=True))) for joins in choices}
    obvious = [obvious_target(field, unit) for unit in choosers]
    standing = outcomes[tuple(at == defender.at for at in obvious)] if all(obvious) else None
    others = [battle for battle in outcomes.values() if battle and battle is not standing]
    choice = _MAY_CHOOSE(who=signs(choosers)) if choosers else NOTHING
    if not standing and len(others) == 1:
        odds = odds_of(others[0], _IF_CHOSEN)
        return odds.but(working=odds.working + choice)
    choice += sum(map(_alternative, others), NOTHING)
    if not all(outcomes.values()):
        choice += _SPARED(defender=call_sign(defender))
    if standing:
        odds = odds_of(standing, IN_CONTACT)
        return odds.but(working=odds.working + choice)
    return Odds(title=_UNSETTLED(defender=call_sign(defender)), figure=_spread(others), working=choice)


def _battle(field: Battlefield, defender: Unit, joins: dict[Unit, bool]) -> Battle | None:
    """As the rules form it, if these units attack the defender or do not. No other choice can matter."""
    side, attacks = defender.side.enemy, []
    for unit in field.army(side):
        allowed = [enemy.at for enemy in field.enemies_beside(unit)]
        if unit in joins:
            allowed = [at for at in allowed if (at == defender.at) == joins[unit]]
        if allowed and obvious_target(field, unit) not in allowed:
            attacks.append(Attack(unit=unit.at, target=allowed[0]))
    battles = battles_after(Game(public=field, secrets={}), side, attacks)
    return next((battle for battle in battles if battle.defender == defender), None)


def _alternative(battle: Battle) -> Text:
    wording = _ALONE if len(battle.attackers) == 1 else _TOGETHER
    return wording(who=signs(battle.attackers), chance=percent(battle.odds))


def _spread(battles: Sequence[Battle]) -> Text:
    least, most = (percent(pick(battle.odds for battle in battles)) for pick in (min, max))
    return verbatim(least) if least == most else _BETWEEN(least=least, most=most)


def odds_of(battle: Battle, heading: Text | None = None) -> Odds:
    title = NOW(attackers=signs(battle.attackers), defender=call_sign(battle.defender))
    working = WORKING if battle.needs_dice else NO_DICE
    return Odds(
        title=heading(battle=title) if heading else title,
        figure=verbatim(percent(battle.odds)),
        working=working(attack=battle.attack, defence=battle.defence, throws=int(battle.odds * 36)),
    )
