"""What GO and the history say about throws of the dice."""

from engine.text import Text
from hardware.devices import ThrowFault

THROW = Text("Throw the dice", "ダイスを振る")
THROW_AGAIN = Text("Throw the dice again", "ダイスを振り直す")
ROLLING = Text("The dice are rolling", "ダイスが転がっています")
ACCEPT = Text("Accept red {red}, blue {blue}", "赤{red}、青{blue}で確定")
STAND = Text("The dice stand: red {red}, blue {blue}", "前の出目を使う：赤{red}、青{blue}")
TYPE_THE_FACES = Text("Type the faces (D)", "出目を入力してください（D）")
NO_RIG = Text("No dice rig: enter the dice by hand (D)", "ダイス装置がありません。手入力してください（D）")
NO_READING = Text(
    "The dice rig has given no reading for throw {number}. Type the faces (D), or void the throw.",
    "ダイス装置から第{number}投の出目が届きません。出目を入力するか（D）、この投擲を無効にしてください。",
)
VOIDED = Text("Throw {number} is void: {reason}", "第{number}投は無効です：{reason}")
NOTHING_TO_VOID = Text("No throw is open.", "無効にできる投擲はありません。")
OVERTAKEN = Text("the operator settled the matter another way.", "オペレーターが別の方法で処理しました。")
FAULTS = {
    ThrowFault.COCKED: Text("a die is cocked.", "ダイスが傾いています。"),
    ThrowFault.MISSING: Text("a die is missing.", "ダイスが見当たりません。"),
    ThrowFault.JAMMED: Text("the rig has jammed.", "装置が詰まりました。"),
    ThrowFault.LOST: Text("the rig restarted, and has no reading.", "装置が再起動し、出目が残っていません。"),
}
