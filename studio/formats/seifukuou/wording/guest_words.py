"""The words for giving orders, which the board, the tablet and the console share.

A label must fit one of the board's rows of 20 columns, where a Japanese character takes two.
"""

from engine.seifukuou.names import KINDS, SIDES, call_sign
from engine.seifukuou.refusals import NOT_NOW
from engine.seifukuou.squares import Side
from engine.seifukuou.state import Battlefield, Phase
from engine.seifukuou.units import Kind, Unit
from engine.text import Text, joined, verbatim

TURN = Text("Turn {turn}", "第{turn}ターン")
DRAW = Text("It is a draw.", "引き分けです。")
WINS = Text("{side} wins", "{side}の勝利")
DONE = Text("Done", "完了")
GOLD_LEFT = Text("{gold} G left", "残り{gold}G")
DEPLOY = Text("Deploy", "布陣を決定する")
DEPLOYED = Text("Deployed.", "布陣完了。")
WAIT_FOR_DAWN = Text("Wait for dawn.", "夜明けを待ちます")
MAY_CHANGE = Text("Until dawn you may change it.", "夜明けまでは変更できます。")
SET_AMBUSH = Text("Set the ambush", "伏兵を置く")
REVEAL = Text("Reveal the ambusher", "伏兵を解除する")
ASK_REVEAL = Text("Reveal it for good?", "伏兵を解除しますか")
RECRUIT = Text("Recruit", "部隊を補充する")
BUY_RESERVE = Text("Buy the reserve", "援軍を購入する")
EMPTY_RESERVE = Text("Empty the reserve", "援軍を空にする")
IN_RESERVE = Text("In reserve: {count}", "援軍{count}部隊")
RESERVE = Text("Reserve: {units}", "援軍：{units}")
CALL = Text("Call the reserve", "援軍を呼ぶ")
ASK_CALL = Text("Call the reserve?", "援軍を呼びますか")
CALL_RISK = Text("Unless your die wins your turn ends.", "ダイスで勝てなければ手番は終わります。")
RESERVE_HERE = Text("The reserve is here.", "援軍が到着しました。")
TO_PLACE = Text("{count} to place.", "あと{count}部隊です。")
BRING_IN = Text("Bring the reserve in", "この配置で援軍を出す")
END_MOVES = Text("End the moves", "移動を終える")
ASK_END_MOVES = Text("End the moves?", "移動を終えますか")
NO_BATTLE = Text("No battle follows.", "戦闘はありません。")
WHOM = Text("{unit} attacks whom?", "{unit}の攻撃相手は?")
KING_FIGHTS = Text("Your king must fight.", "注意:王が戦います!")
RESIGN = Text("Resign", "投了する")
GIVE_UP = Text("Give up the game?", "本当に投了しますか")
PLAY_ON = Text("No, play on", "いいえ、続ける")
YES_RESIGN = Text("Yes, resign", "はい、投了する")


def label(unit: Unit) -> Text:
    return verbatim("{at} {kind}")(at=unit.at, kind=KINDS[unit.kind])


def priced(kind: Kind) -> Text:
    return verbatim("{kind} {cost}G")(kind=KINDS[kind], cost=kind.cost)


def figures(kind: Kind) -> Text:
    words = Text("Strength {strength}, move {move}", "戦力{strength} 移動力{move}")
    return words(strength=kind.strength, move=kind.move)


def introduced(unit: Unit) -> Text:
    return joined([call_sign(unit), figures(unit.kind)], Text(". ", "："))


def while_waiting(field: Battlefield, side: Side) -> list[Text]:
    """Two lines: how far the game has got, and what is happening."""
    if field.outcome:
        winner = field.outcome.winner
        return [NOT_NOW[Phase.OVER], WINS(side=SIDES[winner]) if winner else DRAW]
    if field.phase is Phase.ORDERS and field.active is side.enemy:
        doing = Text("{side} is moving.", "{side}の手番です")(side=SIDES[side.enemy])
    else:
        doing = Text("Watch the floor.", "フロアをご覧ください")
    return [TURN(turn=field.turn) if field.turn else Text("Dawn", "夜明け"), doing]
