"""What the console says about sides, squares, the phase and a battle's sum."""

from collections.abc import Sequence

from engine.seifukuou.battle import Battle
from engine.seifukuou.names import KINDS, SIDES, unit_at
from engine.seifukuou.squares import Side, Square
from engine.seifukuou.state import Battlefield, Game, Phase
from engine.seifukuou.units import Kind
from engine.text import NOTHING, Text, joined, verbatim
from studio.formats.seifukuou.wording import guest_words as words
from ui.widgets import lines

MARKS = {Side.SPALCIA: "●", Side.GAIAS: "■"}  # The shapes of their pieces.

PHASES = {
    Phase.DEPLOY: Text("Before dawn", "夜明け前"),
    Phase.INITIATIVE: Text("Who moves first?", "先攻決め"),
    Phase.ORDERS: Text("Turn {turn}  {side}", "第{turn}ターン　{side}"),
    Phase.BATTLE: Text("Turn {turn}  Battle", "第{turn}ターン　戦闘"),
    Phase.RESERVE_ROLL: Text("Turn {turn}  {side} calls its reserve", "第{turn}ターン　{side}の援軍要請"),
    Phase.RESERVE_PLACING: Text("Turn {turn}  {side}'s reserve", "第{turn}ターン　{side}の援軍"),
}
UNITS = Text("{side}: {count} on the field", "{side}　{count}部隊")
GOLD = Text("{army}, {gold}G", "{army}　{gold}G")
RESERVE = Text("{side} reserve: {kinds}", "{side}の援軍：{kinds}")
GROUND = Text("{at}: cost {cost}, defence {defence}", "{at}：移動コスト{cost}、防御{defence}")
IMPASSABLE = Text("{at}: impassable", "{at}：進入不可")
AGAINST = Text("Against the {unit}", "{unit}への攻撃")
AMBUSH = Text("Ambush on the {unit}", "{unit}への奇襲")
ATTACK = Text("{mark} Attack {sum}", "{mark} 攻撃 {sum}")
DEFENCE = Text("{mark} Defence {sum}", "{mark} 防御 {sum}")
BONUSES = {0: NOTHING, 1: Text(" + 1 flank", " + 側面1"), 2: Text(" + 2 rear", " + 背後2")}
TERRAIN = Text(" {sign} {size} terrain", " {sign} 地形{size}")
ODDS = Text("Attackers win {percent} ({odds})", "攻撃側の勝率 {percent}（{odds}）")
NO_DICE = Text("Overwhelming: no dice", "圧倒・ダイスなし")


def side_name(side: Side) -> Text:
    return verbatim("{mark} {name}")(mark=MARKS[side], name=SIDES[side])


def kinds_in(reserve: Sequence[Kind]) -> Text:
    return joined(KINDS[kind] for kind in reserve) if reserve else verbatim("—")


def heading(field: Battlefield) -> Text:
    if field.outcome:
        return words.WINS(side=side_name(field.outcome.winner)) if field.outcome.winner else words.DRAW
    return PHASES[field.phase](turn=field.turn, side=field.active and side_name(field.active))


def armies(field: Battlefield) -> Text:
    def army(side: Side) -> Text:
        units = UNITS(side=side_name(side), count=len(field.army(side)))
        return GOLD(army=units, gold=field.gold[side]) if field.options.bounty else units

    return NOTHING if field.phase is Phase.DEPLOY else lines(*map(army, Side))


def reserves(view: Game) -> Text:
    held = {Side(side): kept.reserve for side, kept in view.secrets.items() if kept.reserve}
    return lines(*(RESERVE(side=side_name(side), kinds=kinds_in(held[side])) for side in held))


def square_facts(field: Battlefield, at: Square) -> Text:
    ground, unit = field.board.ground(at), field.units.get(at)
    if not ground.passable:
        return IMPASSABLE(at=at)
    who = words.introduced(unit) if unit else NOTHING
    return lines(GROUND(at=at, cost=ground.cost, defence=f"{ground.defence:+}"), who)


def percent(battle: Battle) -> str:
    return f"{float(battle.odds):.0%}"


def worked(total: int, strengths: Sequence[int], bonus: Text) -> Text:
    """As in "9 = 3 + 5 + 1 flank", or the total alone if it has only one term."""
    if len(strengths) == 1 and bonus == NOTHING:
        return verbatim(str(total))
    return joined([f"{total} = ", " + ".join(map(str, strengths)), bonus], NOTHING)


def battle_sum(battle: Battle) -> Text:
    side, ground = battle.defender.side, battle.terrain_bonus
    terrain = TERRAIN(sign="+" if ground > 0 else "−", size=abs(ground)) if ground else NOTHING
    attack = worked(battle.attack, battle.strengths, BONUSES[battle.position_bonus])
    defence = worked(battle.defence, [battle.defender_strength], terrain)
    return lines(
        (AMBUSH if battle.ambush else AGAINST)(unit=unit_at(battle.defender)),
        ATTACK(mark=MARKS[side.enemy], sum=attack),
        DEFENCE(mark=MARKS[side], sum=defence),
        ODDS(percent=percent(battle), odds=f"{battle.odds * 36}/36") if battle.needs_dice else NO_DICE,
    )
