"""What a guest reads both on a podium's display and on its page."""

from engine.seifukuou.names import KINDS, SIDES
from engine.seifukuou.squares import Side
from engine.seifukuou.state import Battlefield, Phase
from engine.seifukuou.units import CHEAPEST, Kind, Unit
from engine.text import Text

TURN = Text("Turn {turn}", "第{turn}ターン")
DRAW = Text("It is a draw.", "引き分けです")
KEEP_GOLD = Text("Keep {gold} G for your ambusher.", "伏兵のために{gold}Gを残してください。")(gold=CHEAPEST)
ASK_END_MOVES = Text("End the moves?", "移動を終えますか")
GIVE_UP = Text("Give up the game?", "本当に投了しますか")
PLAY_ON = Text("No, play on", "いいえ、続ける")
RESIGN = Text("Yes, resign", "はい、投了する")
END_MOVES = Text("End the moves", "移動を終える")
REVEAL = Text("Reveal the ambusher", "伏兵を解除する")
CALL = Text("Call the reserve", "援軍を呼ぶ")
OUT_OF_REACH = Text("It cannot reach {at}.", "{at}には行けません。")


def label(unit: Unit) -> Text:
    return Text("{at} {kind}", "{at} {kind}")(at=unit.at, kind=KINDS[unit.kind])


def priced(kind: Kind) -> Text:
    return Text("{kind} {cost}G", "{kind} {cost}G")(kind=KINDS[kind], cost=kind.cost)


def while_waiting(field: Battlefield, side: Side) -> list[Text]:
    """Two lines: how far the game has got, and what is happening."""
    if field.outcome:
        winner = field.outcome.winner
        result = Text("{side} wins.", "{side}の勝利です")(side=SIDES[winner]) if winner else DRAW
        return [Text("The game is over.", "対戦終了"), result]
    if field.phase is Phase.ORDERS and field.active is side.enemy:
        doing = Text("{side} is moving.", "{side}の手番です")(side=SIDES[side.enemy])
    else:
        doing = Text("Watch the floor.", "フロアをご覧ください")
    return [TURN(turn=field.turn) if field.turn else Text("Dawn", "夜明け"), doing]
