"""What people call the editions and their options, on the set-up form and on the rule sheet."""

from engine.seifukuou.setup import Edition, FailedAttack
from engine.text import Text, verbatim

OPTION_NAMES = {
    "failed_attack": Text("Lost in a failed attack", "攻撃失敗時の損失"),
    "bounty": Text("Bounty", "撃破の報奨金"),
    "ambush": Text("Ambusher", "伏兵"),
    "budget": Text("Army budget", "軍の予算"),
    "max_per_kind": Text("Most of one kind", "兵種ごとの上限"),
    "reserve_budget": Text("Reserve budget", "援軍の予算"),
    "reserve_turn": Text("Reserve from turn", "援軍を呼べるターン"),
    "turn_limit": Text("Turn limit", "ターン制限"),
}
LOSSES = {
    FailedAttack.NONE: Text("nobody", "なし"),
    FailedAttack.LEADER: Text("the leader", "先頭の部隊"),
    FailedAttack.ALL: Text("every attacker", "攻撃した全部隊"),
}


def edition_name(edition: Edition) -> Text:
    return Text("Episode {number}", "第{number}回")(number=edition.removeprefix("episode-"))


def option_value(value: object) -> Text:
    if isinstance(value, FailedAttack):
        return LOSSES[value]
    if isinstance(value, bool):
        return Text("yes", "あり") if value else Text("no", "なし")
    return Text("no limit", "制限なし") if value is None else verbatim(str(value))
