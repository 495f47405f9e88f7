"""The pace of Seifukuou on air: what waits for GO, what waits for the floor, and how long each stays."""

from collections.abc import Mapping

from engine.contract import Event
from engine.seifukuou import events
from engine.text import Text
from studio.staging.beats import RULING, Beat

BEATS: Mapping[type[Event], Beat] = {
    events.Readied: Beat(Text("A side is ready", "布陣完了")),
    events.DayBroke: Beat(Text("Dawn", "夜明け"), dwell=4, marker="reveal"),
    events.InitiativeThrown: Beat(Text("Who moves first", "先攻の決定"), dwell=3, marker="throw"),
    events.HalfTurnBegan: Beat(Text("Next turn", "次の手番"), after_floor=True, marker="turn"),
    events.ReserveCalled: Beat(Text("Call for the reserve", "援軍の要請"), dwell=2),
    events.ReserveThrown: Beat(Text("The reserve's dice", "援軍のダイス"), dwell=3, marker="throw"),
    events.ReserveArrived: Beat(Text("The reserve arrives", "援軍到着"), dwell=2, marker="reveal"),
    events.Recruited: Beat(Text("A recruit arrives", "補充")),
    events.Moved: Beat(Text("Move", "移動"), dwell=1.2),
    events.Revealed: Beat(Text("The ambusher rises", "伏兵の解除"), dwell=2, marker="reveal"),
    events.Trapped: Beat(
        Text("Spring the trap", "罠の発動"), dwell=3, on_go=True, after_floor=True, marker="reveal"
    ),
    events.AmbushSprung: Beat(
        Text("Spring the ambush", "伏兵の出現"), dwell=3, on_go=True, after_floor=True, marker="reveal"
    ),
    events.MovesEnded: Beat(Text("End of the moves", "移動終了")),
    events.BattleJoined: Beat(
        Text("Join battle", "戦闘開始"), dwell=3, on_go=True, after_floor=True, marker="battle"
    ),
    events.BattleThrown: Beat(Text("The battle's dice", "戦闘のダイス"), dwell=2.5, marker="throw"),
    events.BattleDecided: Beat(Text("The battle's result", "戦闘の結果"), dwell=2, after_floor=True),
    events.Destroyed: Beat(Text("The fall", "撃破"), dwell=2, after_floor=True),
    events.Ended: Beat(
        Text("Declare the result", "勝敗の発表"), dwell=4, on_go=True, after_floor=True, marker="end"
    ),
    **dict.fromkeys(events.Ruled.__subclasses__(), RULING),
}
