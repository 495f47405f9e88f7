"""Why a command is refused, in sentences for a guest."""

from engine.seifukuou.state import Phase
from engine.text import Text

NOT_NOW = {
    Phase.DEPLOY: Text(
        "The sides are still deploying. Wait for dawn.", "まだ布陣中です。夜明けを待ってください。"
    ),
    Phase.INITIATIVE: Text(
        "Dawn has come, and the dice must now settle who moves first.",
        "夜は明けました。いまはダイスで先攻を決めるところです。",
    ),
    Phase.ORDERS: Text(
        "That cannot be done now: {side} is making its moves.",
        "いまはできません。{side}が部隊を動かしています。",
    ),
    Phase.BATTLE: Text("A battle is waiting for the dice.", "戦闘がダイスを待っています。"),
    Phase.RESERVE_ROLL: Text(
        "The call for the reserve is waiting for the dice.", "援軍の要請がダイスを待っています。"
    ),
    Phase.RESERVE_PLACING: Text("{side} must place its reserve first.", "先に{side}が援軍を配置します。"),
    Phase.OVER: Text("The game is over.", "ゲームは終了しています。"),
}
NOT_YOUR_TURN = Text("It is {side}'s turn.", "いまは{side}の手番です。")
NOT_DEPLOYED = Text("Dawn must wait until {sides} has deployed.", "{sides}の布陣が済むまで夜は明けません。")
NOBODY_DEPLOYED = Text(
    "Dawn must wait until both sides have deployed.", "両軍の布陣が済むまで夜は明けません。"
)
NO_SUCH_FACE = Text("A die shows 1 to 6, not {face}.", "ダイスの目は1から6です。{face}はありません。")

KING_NOT_FOR_SALE = Text("The king is not for sale.", "王は購入できません。")
OVER_BUDGET = Text(
    "These units cost {cost} G, and the budget is {budget} G.",
    "部隊の合計は{cost}Gで、予算の{budget}Gを超えています。",
)
OVER_CAP = Text(
    "That makes {count} {kind}, and the most allowed is {cap}.",
    "{kind}が{count}部隊になります。上限は{cap}部隊です。",
)
IN_THE_RESERVE = Text("The reserve cannot be bought.", "この援軍は購入できません。")
NO_RESERVE_RULE = Text("There is no reserve in this game.", "この対戦に援軍はありません。")
OUTSIDE_TERRITORY = Text(
    "{at} is outside your territory, rows {near} to {far}.", "{at}は自軍の領土({near}行から{far}行)の外です。"
)
IMPASSABLE = Text("No unit can enter {at}: the ground is impassable.", "{at}は進入できない地形です。")
CASTLE_IS_THE_KINGS = Text("The king stands in the castle at {at}.", "{at}の城には王が立ちます。")
SQUARE_USED_TWICE = Text("Two units cannot both stand on {at}.", "{at}に2つの部隊は置けません。")
AMBUSH_NEEDED = Text("One of your units must lie in ambush.", "部隊を1つ伏兵にしてください。")
NO_AMBUSH_RULE = Text("There is no ambush in this game.", "この対戦に伏兵はありません。")
AMBUSH_OUT_OF_RANGE = Text(
    "The ambusher must lie 1 to 5 steps from your castle, and {at} is {steps} away.",
    "伏兵は城から1〜5歩の場所に置きます。{at}は{steps}歩です。",
)

RESERVE_TOO_EARLY = Text(
    "The reserve can be called from turn {first}, and this is turn {turn}.",
    "援軍は第{first}ターンから呼べます。いまは第{turn}ターンです。",
)
RESERVE_COMES_FIRST = Text(
    "The reserve can be called only at the very start of your turn.", "援軍を呼べるのは手番の最初だけです。"
)
RESERVE_EMPTY = Text("You have no units in reserve.", "控えている援軍がいません。")
ENTRY_FULL = Text("No square of your entry area is free.", "出撃エリアに空きマスがありません。")
RESERVE_COUNT = Text(
    "Place exactly {due} of your reserve, not {given}.",
    "援軍はちょうど{due}部隊を配置してください({given}部隊になっています)。",
)
NOT_IN_RESERVE = Text("Your reserve does not hold that many {kind}.", "援軍にそれだけの{kind}はいません。")
NOT_AN_ENTRY = Text("{at} is not in your entry area.", "{at}は出撃エリアではありません。")
OCCUPIED = Text("The {unit} is in the way.", "{unit}が道をふさいでいます。")
NO_BOUNTY_RULE = Text("There is no recruiting in this game.", "この対戦では部隊を補充できません。")
RECRUITS_COME_FIRST = Text(
    "Recruits must be bought before your first move or reveal.",
    "補充は、移動や伏兵の解除より前に行ってください。",
)
CANNOT_AFFORD = Text(
    "A unit of {kind} costs {cost} G, and you have {gold} G.", "{kind}は{cost}Gですが、所持金は{gold}Gです。"
)

NO_UNIT = Text("You have no unit at {at}.", "{at}に自軍の部隊はいません。")
STILL_HIDDEN = Text("Your ambusher at {at} must be revealed first.", "{at}の伏兵は、先に解除してください。")
ALREADY_MOVED = Text("The {unit} has already moved this turn.", "{unit}はこのターンもう動きました。")
NOT_ADJACENT = Text(
    "{here} and {there} are not side by side. Units never step diagonally.",
    "{here}と{there}は隣り合っていません。斜めには進めません。",
)
ROUTE_REPEATS = Text("A route cannot cross {at} twice.", "{at}を2度通ることはできません。")
TOO_FAR = Text(
    "The {unit} cannot reach {goal}: the route costs {cost} and it has {move}.",
    "{unit}は{goal}に届きません。経路には{cost}必要で、移動力は{move}です。",
)
NO_AMBUSHER = Text("You have no unit lying in ambush.", "隠れている伏兵はいません。")
AMBUSHER_COVERED = Text(
    "Your ambusher cannot rise while the {unit} stands on it.", "{unit}が上にいる間は伏兵を解除できません。"
)

NAMED_TWICE = Text(
    "The {unit} is given two attacks, and can make only one.",
    "{unit}に攻撃が2回指定されています。攻撃は1回だけです。",
)
NO_TARGET = Text(
    "The {unit} has no enemy beside it at {target}.", "{unit}から攻撃できる敵は{target}にいません。"
)
CHOOSE_TARGET = Text(
    "Choose whom the {unit} attacks: {targets}.", "{unit}の攻撃相手を選んでください({targets})。"
)
