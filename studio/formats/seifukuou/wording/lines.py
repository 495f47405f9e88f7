"""Each event in a sentence or two for the host, with its working."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from engine.contract import Event, Prompt
from engine.seifukuou import events
from engine.seifukuou.battle import FLANK_BONUS, REAR_BONUS, Battle
from engine.seifukuou.names import FACINGS, KINDS, SIDES, call_sign, unit_at
from engine.seifukuou.setup import Setup
from engine.seifukuou.squares import Side
from engine.seifukuou.state import Ending, Outcome, Secrets
from engine.seifukuou.units import Unit
from engine.text import NOTHING, Text, joined, listed, noted, verbatim
from studio.contract.format import Setting
from studio.formats.seifukuou.wording.guest_words import DRAW

PLUS = Text(" + ", "＋")
APPROACHES = {FLANK_BONUS: Text("from the side", "側面"), REAR_BONUS: Text("from behind", "背後")}
AWAITED = {
    "deploy": Text("{side} to deploy", "{side}の布陣待ち"),
    "orders": Text("{side} to move", "{side}の手番"),
    "reserve_placing": Text("{side} to place its reserve", "{side}の援軍配置待ち"),
    "resign": Text("{side} waits", "{side}は待機中"),
    "dawn": Text("Call dawn", "夜明けを告げる"),
    "dice": Text("The dice are due", "ダイス待ち"),
}
VICTORIES = {
    Ending.KING: Text("The king has fallen. {winner} wins!", "王が倒れました。{winner}の勝利です！"),
    Ending.CASTLE: Text("The castle is taken. {winner} wins!", "城が落ちました。{winner}の勝利です！"),
    Ending.RESIGNATION: Text(
        "{loser} resigns. {winner} wins!", "{loser}が投了しました。{winner}の勝利です！"
    ),
    Ending.TURN_LIMIT: Text("{winner} wins!", "{winner}の勝利です！"),
}
_BY_COST = Text(
    "Time is up, so the cost of the units left decides{hidden}: {worth}.",
    "時間切れのため、残る部隊の価格の合計で決めます。{hidden}{worth}。",
)
_WITH_AMBUSHERS = Text(", counting any ambusher still hidden", "隠れたままの伏兵も含めて、")


def awaiting(prompt: Prompt, _: Setting) -> Text:
    side = next((SIDES[side] for side in Side if side == prompt.who), NOTHING)
    if prompt.kind == "deploy" and not prompt.awaited:
        return Text("{side} has deployed", "{side}は布陣済み")(side=side)
    return AWAITED[prompt.kind](side=side)


def tell(event: Event, _: Setting) -> Text:
    setup = _.setup  # The parameter keeps its released name.
    if isinstance(event, events.Ended):
        return victory(event.outcome, ambush=not isinstance(setup, Setup) or setup.options.ambush)
    return SENTENCES[type(event)](event)


def signs(units: Iterable[Unit]) -> Text:
    return listed(map(call_sign, units))


def placed(units: Iterable[Unit]) -> Text:
    return listed(map(unit_at, units))


def dice(throw: events.Throw) -> Text:
    return Text("Red {red}, blue {blue}.", "赤{red}、青{blue}。")(red=throw.red, blue=throw.blue)


def plan(side: Side, secrets: Secrets) -> Text:
    parts = [unit_at(unit) for unit in secrets.formation]
    if secrets.ambusher:
        parts.append(Text("in ambush, {unit}", "伏兵は{unit}")(unit=unit_at(secrets.ambusher)))
    if secrets.reserve:
        parts.append(
            Text("in reserve, {kinds}", "援軍は{kinds}")(kinds=listed(map(KINDS.get, secrets.reserve)))
        )
    held = joined(parts, Text("; ", "、")) if parts else Text("nothing hidden", "秘密なし")
    return Text("{side}: {held}.", "{side}：{held}。")(side=SIDES[side], held=held)


def initiative(event: events.InitiativeThrown) -> Text:
    if event.first is None:
        return dice(event) + Text("A tie: the dice are thrown again.", "同点のため振り直します。")
    return dice(event) + Text("{side} moves first.", "{side}が先攻です。")(side=SIDES[event.first])


def reserve_thrown(event: events.ReserveThrown) -> Text:
    comes = Text("{side}'s die is higher: its reserve comes.", "{side}の目が上回り、援軍が到着します。")
    fails = Text(
        "{side}'s die is not higher: no reserve comes, and its turn is lost.",
        "{side}の目は上回らず、援軍は来ません。手番は終了です。",
    )
    return dice(event) + (comes if event.arrives else fails)(side=SIDES[event.side])


def moved(event: events.Moved) -> Text:
    walk = Text(
        "{who} goes from {start} to {end}, facing {facing}.",
        "{who}が{start}から{end}へ進み、{facing}を向きます。",
    )
    turn = Text("{who} turns {facing} on {end}.", "{who}が{end}で{facing}を向きます。")
    unit = event.unit
    return (walk if len(event.path) > 1 else turn)(
        who=call_sign(unit), start=event.path[0], end=unit.at, facing=FACINGS[unit.facing]
    )


def moves_ended(event: events.MovesEnded) -> Text:
    ends = Text("{side} ends its moves.", "{side}の移動が終わりました。")(side=SIDES[event.side])
    count = len(event.battles)
    follow = Text("A battle follows." if count == 1 else "{count} battles follow.", "戦闘は{count}つです。")
    return ends + follow(count=count) if count else ends


def attack_sum(battle: Battle) -> Text:
    terms: list[object] = list(battle.strengths)
    if bonus := battle.position_bonus:
        terms.append(Text("{bonus} {approach}", "{approach}{bonus}")(bonus=bonus, approach=APPROACHES[bonus]))
    return summed(battle.attack, joined(terms, PLUS) if len(terms) > 1 else None)


def defence_sum(battle: Battle) -> Text:
    bonus = battle.terrain_bonus
    working = Text("{strength} {sign} {bonus} for the ground", "{strength}{sign}地形{bonus}")(
        strength=battle.defender_strength, sign="+" if bonus > 0 else "−", bonus=abs(bonus)
    )
    return summed(battle.defence, working if bonus else None)


def summed(total: int, working: Text | None) -> Text:
    return noted(total, working) if working else verbatim(str(total))


def battle_joined(event: events.BattleJoined) -> Text:
    battle = event.battle
    return Text(
        "{attackers} against {defender} at {at}. Attack {attack}, defence {defence}.",
        "{attackers}が{at}の{defender}を攻撃。攻撃力{attack}、防御力{defence}。",
    )(
        attackers=signs(battle.attackers),
        defender=call_sign(battle.defender),
        at=battle.defender.at,
        attack=attack_sum(battle),
        defence=defence_sum(battle),
    )


def battle_decided(event: events.BattleDecided) -> Text:
    if event.totals is None:
        overwhelms = Text(
            "A lead of {lead} needs no dice: the attack wins.",
            "差が{lead}のため、ダイスなしで攻撃側の勝ちです。",
        )
        return overwhelms(lead=event.battle.attack - event.battle.defence)
    attack, defence = event.totals
    verdict = (
        Text("the attack wins", "攻撃側の勝ち")
        if event.attackers_won
        else Text("the defence holds", "防御側の勝ち")
    )
    if attack == defence:
        verdict = Text("a tie goes to the attack", "同点は攻撃側の勝ち")
    return Text(
        "With the dice, {attack} against {defence}: {verdict}.",
        "ダイスを足して{attack}対{defence}、{verdict}です。",
    )(attack=attack, defence=defence, verdict=verdict)


def destroyed(event: events.Destroyed) -> Text:
    falls = Text("{who} falls." if len(event.units) == 1 else "{who} fall.", "{who}が倒れます。")
    bounty = Text("{side} gains {bounty} G.", "{side}は{bounty}Gを得ます。")
    gain = bounty(side=SIDES[event.units[0].side.enemy], bounty=event.bounty) if event.bounty else NOTHING
    return falls(who=signs(event.units)) + gain


def victory(outcome: Outcome, *, ambush: bool = True) -> Text:
    worth = joined(
        Text("{side} {worth} G", "{side}{worth}G")(side=SIDES[s], worth=w) for s, w in outcome.worth.items()
    )
    count = _BY_COST(hidden=_WITH_AMBUSHERS if ambush else NOTHING, worth=worth) if outcome.worth else NOTHING
    if outcome.winner is None:
        return count + DRAW
    return count + VICTORIES[outcome.by](winner=SIDES[outcome.winner], loser=SIDES[outcome.winner.enemy])


def unit_ruled(event: events.UnitRuled) -> Text:
    if event.new:
        stands = Text(
            "Ruling: {who} stands on {at}, facing {facing}.", "裁定：{who}は{at}で{facing}を向きます。"
        )
        return stands(who=call_sign(event.new), at=event.new.at, facing=FACINGS[event.new.facing])
    return Text("Ruling: {who} leaves the field.", "裁定：{who}を盤面から除きます。")(
        who=event.old and call_sign(event.old)
    )


def about_side(template: Text) -> Callable[[Any], Text]:
    """For an event whose own fields fill the sentence."""
    return lambda event: template(**{**dict(event), "side": SIDES[event.side]})


SENTENCES: Mapping[type[Event], Callable[[Any], Text]] = {
    events.Deployed: lambda event: plan(event.side, event.plan),
    events.SecretsRuled: lambda event: plan(event.side, event.plan),
    events.Readied: about_side(Text("{side} has deployed.", "{side}の布陣が整いました。")),
    events.DayBroke: lambda _: Text("Dawn breaks on both armies.", "夜が明け、両軍が姿を現します。"),
    events.InitiativeThrown: initiative,
    events.HalfTurnBegan: about_side(
        Text("Turn {turn}: {side} to move.", "第{turn}ターン、{side}の手番です。")
    ),
    events.ReserveCalled: about_side(Text("{side} calls for its reserve.", "{side}が援軍を要請します。")),
    events.ReserveThrown: reserve_thrown,
    events.ReserveArrived: lambda event: Text(
        "{side}'s reserve arrives: {units}.", "{side}の援軍、{units}が到着します。"
    )(side=SIDES[event.side], units=placed(event.units)),
    events.Recruited: lambda event: Text(
        "{side} recruits {unit} for {paid} G.", "{side}が{paid}Gで{unit}を補充します。"
    )(side=SIDES[event.side], unit=unit_at(event.unit), paid=event.paid),
    events.Moved: moved,
    events.Revealed: lambda event: Text(
        "{side} reveals its ambusher: {unit}.", "{side}の伏兵、{unit}が姿を現します。"
    )(side=SIDES[event.side], unit=unit_at(event.unit)),
    events.Trapped: lambda event: Text(
        "A trap! {who} walks into the hidden {unit}.", "罠です！{who}が伏兵、{unit}に踏み込みました。"
    )(who=call_sign(event.unit), unit=unit_at(event.ambusher)),
    events.AmbushSprung: lambda event: Text(
        "Ambush! The {unit} springs on {who}.", "伏兵です！{unit}が{who}に襲いかかります。"
    )(who=call_sign(event.victim), unit=unit_at(event.ambusher)),
    events.MovesEnded: moves_ended,
    events.BattleJoined: battle_joined,
    events.BattleThrown: dice,
    events.BattleDecided: battle_decided,
    events.Destroyed: destroyed,
    events.UnitRuled: unit_ruled,
    events.GoldRuled: about_side(Text("Ruling: {side} has {gold} G.", "裁定：{side}の所持金は{gold}Gです。")),
    events.RuledUnderSeal: about_side(
        Text("A sealed ruling is made for {side}.", "{side}について非公開の裁定がありました。")
    ),
    events.OrderRuled: lambda event: Text(
        "Ruling: {side} moves first in each turn.", "裁定：各ターンの先攻は{side}です。"
    )(side=SIDES[event.first]),
    events.LastTurnCalled: lambda event: Text("Turn {turn} is the last.", "第{turn}ターンが最終ターンです。")(
        turn=event.turn
    ),
}
