"""Seifukuou's rules, worded from one show's actual settings."""

from collections.abc import Iterator

from engine.seifukuou.battle import FLANK_BONUS, OVERWHELMING_LEAD, REAR_BONUS
from engine.seifukuou.board import AMBUSH_RANGE, Board, Terrain
from engine.seifukuou.names import KINDS, SIDES
from engine.seifukuou.setup import EDITIONS, FailedAttack, Options, Setup
from engine.seifukuou.squares import COLUMNS, ROW_COUNT, Side
from engine.seifukuou.state import Game
from engine.seifukuou.units import Kind
from engine.text import Text, joined, noted
from studio.contract.format import Setting
from studio.contract.rule_book import Chapter, house, rule
from studio.formats.seifukuou.wording.option_words import OPTION_NAMES, edition_name, option_value
from studio.protocol.answers import Rule

ATTACKER_FALLS = rule("If the defender wins, the attacker falls.", "防御側が勝つと、攻撃した部隊が倒れます。")
FAILED_ATTACKS = {
    FailedAttack.NONE: rule("If the defender wins, nobody falls.", "防御側が勝っても、誰も倒れません。"),
    FailedAttack.ALL: ATTACKER_FALLS,
    FailedAttack.LEADER: ATTACKER_FALLS,
}
FAILED_GROUPS = {
    FailedAttack.ALL: house("When a group fails, all of it falls.", "集団攻撃に失敗すると、全員が倒れます。"),
    FailedAttack.LEADER: house(
        "When a group fails, only its leader falls.", "集団攻撃に失敗すると、先頭の部隊だけが倒れます。"
    ),
}


def chapters(view: Game, _: Setting) -> Iterator[Chapter]:
    setup = view.public.setup
    options = setup.options
    yield Chapter(Text("This show", "この番組"), this_show(setup))
    yield Chapter(Text("The map", "地図"), the_map(setup.map), drawn(setup.map))
    yield Chapter(Text("The units", "部隊"), {kind.value: figures(kind) for kind in Kind})
    yield Chapter(Text("Before dawn", "夜明け前"), before_dawn(options))
    yield Chapter(Text("Moving", "移動"), MOVING)
    if options.ambush:
        yield Chapter(Text("The ambusher", "伏兵"), AMBUSH)
    if options.reserve_budget or options.bounty:
        yield Chapter(Text("Arrivals", "援軍と補充"), arrivals(options))
    failing = {
        "failure": FAILED_ATTACKS[options.failed_attack],
        "group_failure": FAILED_GROUPS.get(options.failed_attack),
    }
    yield Chapter(Text("Battles", "戦闘"), {**BATTLES, **failing})
    yield Chapter(Text("The end", "勝敗"), the_end(options))


def settings(setup: Setup) -> Iterator[tuple[Text, Text]]:
    yield Text("Edition", "版"), edition_name(setup.edition)
    yield from ((OPTION_NAMES[name], option_value(value)) for name, value in setup.options)


def this_show(setup: Setup) -> dict[str, Rule | None]:
    usual = dict(EDITIONS[setup.edition])
    changes = [
        noted(OPTION_NAMES[name], option_value(value))
        for name, value in setup.options
        if value != usual[name]
    ]
    changed = house(
        "Changed from that edition: {changes}.", "この版からの変更：{changes}。", changes=joined(changes)
    )
    return {
        "edition": rule(
            "The edition is {edition}.", "使用する版は{edition}です。", edition=edition_name(setup.edition)
        ),
        "changes": changed if changes else None,
    }


def drawn(board: Board) -> str:
    rows = (f"{ROW_COUNT - index:>2} {' '.join(row)}" for index, row in enumerate(board.rows))
    return "\n".join([*rows, f"   {' '.join(COLUMNS)}"])


def the_map(board: Board) -> dict[str, Rule | None]:
    homes = {
        side.value: house(
            "{side}: rows {near} to {far}, castle on {castle}, entry on {entry}.",
            "{side}：領土は{near}〜{far}行、城は{castle}、出撃エリアは{entry}。",
            side=SIDES[side],
            near=side.rows[0],
            far=side.rows[-1],
            castle=board.castles[side],
            entry=joined(board.entry[side]),
        )
        for side in Side
    }
    return {**homes, **{f"terrain {mark}": ground(mark, terrain) for mark, terrain in board.terrain.items()}}


def ground(mark: str, terrain: Terrain) -> Rule:
    if not terrain.passable:
        return house('"{mark}" cannot be entered.', "「{mark}」には進入できません。", mark=mark)
    return house(
        '"{mark}" costs {cost} to enter, and gives {defence} to a defender.',
        "「{mark}」は進入に{cost}かかり、防御力は{defence}です。",
        mark=mark,
        cost=terrain.cost,
        defence=f"{terrain.defence:+}",
    )


def figures(kind: Kind) -> Rule:
    return rule(
        "{kind}: strength {strength}, move {move}, {price}.",
        "{kind}：戦力{strength}、移動力{move}、{price}。",
        kind=Text(KINDS[kind].en.capitalize(), KINDS[kind].ja),
        strength=kind.strength,
        move=kind.move,
        price=f"{kind.cost} G" if kind.cost else Text("not for sale", "非売品"),
    )


def before_dawn(options: Options) -> dict[str, Rule | None]:
    cap = rule(
        "A side may have at most {cap} of each kind.",
        "同じ兵種は{cap}部隊までです。",
        cap=options.max_per_kind,
    )
    return {
        "purchase": rule(
            "Each side secretly buys up to {budget} G of units and places them in its territory. "
            "The king stands in the castle.",
            "両軍は秘密に{budget}Gまで部隊を買い、領土に布陣します。王は城に立ちます。",
            budget=options.budget,
        ),
        "cap": None if options.max_per_kind is None else cap,
        "redeploy": house(
            "Unspent gold is lost. A side may deploy again until dawn.",
            "残金は失われます。夜明けまでは布陣をやり直せます。",
        ),
        "initiative": rule(
            "At dawn both armies are shown. The side with the higher die moves first in every turn.",
            "夜明けに両軍を公開します。ダイスの目が大きい軍が、毎ターン先攻です。",
        ),
        "initiative_tie": house("A tie is thrown again.", "同点なら振り直します。"),
    }


MOVING = {
    "move": rule(
        "Each unit may move once a turn, as far as its move allows, never diagonally. Turning is free.",
        "各部隊は1ターンに1回、移動力の分だけ縦横に動けます。向きは自由に変えられます。",
    ),
    "route": house(
        "A route cannot pass through a visible unit, nor cross itself. "
        "Turning on the spot is that unit's move.",
        "見えている部隊のいるマスや、同じマスは通れません。その場で向きを変えても移動1回です。",
    ),
}
AMBUSH = {
    "hiding": rule(
        "One bought unit lies hidden, and cannot move until it is revealed.",
        "購入した部隊のうち1つは伏兵となり、姿を現すまで動けません。",
    ),
    "hiding_place": house(
        "It lies {near} to {far} steps from its castle, in its own territory.",
        "伏兵は領土内の、城から{near}〜{far}歩のマスに置きます。",
        near=AMBUSH_RANGE[0],
        far=AMBUSH_RANGE[-1],
    ),
    "trap": rule(
        "An enemy that steps on its square is destroyed.", "伏兵のマスに踏み込んだ敵は撃破されます。"
    ),
    "ambush": rule(
        "An enemy that stops beside it is attacked at once.", "伏兵の隣で止まった敵は、ただちに攻撃されます。"
    ),
    "ambush_order": house(
        "The trap comes first, then the ambush, then the castle. "
        "An ambusher with a unit on top of it stays hidden.",
        "判定は罠、奇襲、落城の順です。上に部隊がいる伏兵は隠れたままです。",
    ),
    "reveal": rule(
        "A side may reveal its own ambusher among its moves.", "移動の途中で、自軍の伏兵を解除できます。"
    ),
}


def arrivals(options: Options) -> dict[str, Rule | None]:
    reserve = {
        "reserve": rule(
            "A side may buy a secret reserve of up to {budget} G. "
            "From turn {turn} it may call it before moving. It comes if that side's die is higher.",
            "{budget}Gまで秘密の援軍を買えます。"
            "第{turn}ターンから移動の前に要請でき、自軍の目が大きければ到着します。",
            budget=options.reserve_budget,
            turn=options.reserve_turn,
        ),
        "failed_reserve": house(
            "A failed call ends the side's turn, with no battles.",
            "要請に失敗すると、戦闘なしで手番が終わります。",
        ),
    }
    bounty = {
        "bounty": rule(
            "Each enemy destroyed pays half its cost.", "敵を撃破すると、その価格の半分を得ます。"
        ),
        "recruit": house(
            "Before moving, that gold buys recruits, on free entry squares.",
            "移動の前に、その資金で出撃エリアの空きマスに部隊を補充できます。",
        ),
    }
    return {**(reserve if options.reserve_budget else {}), **(bounty if options.bounty else {})}


BATTLES = {
    "timing": house(
        "When a side ends its moves, each of its units beside an enemy attacks one. "
        "Those with the same target fight together.",
        "移動を終えると、敵に隣接する部隊はそれぞれ1部隊を攻撃します。同じ敵を狙う部隊は一緒に戦います。",
    ),
    "sum": rule(
        "The attackers' strengths are added up, with {flank} more from the side or {rear} from behind.",
        "攻撃側は戦力を合計し、側面からなら{flank}、背後からなら{rear}を足します。",
        flank=FLANK_BONUS,
        rear=REAR_BONUS,
    ),
    "bonus": house(
        "Only a group's best bonus counts. The defender adds its ground, and never turns.",
        "集団の位置ボーナスは最大の1つだけです。防御側は地形の値を足し、向きは変えません。",
    ),
    "overwhelm": rule(
        "An attack that leads by {lead} or more wins with no dice.",
        "攻撃側が{lead}以上上回れば、ダイスなしで勝ちます。",
        lead=OVERWHELMING_LEAD,
    ),
    "dice": rule(
        "Otherwise each side adds its die, and the attack wins a tie.",
        "それ以外は両軍がダイスの目を足し、同点は攻撃側の勝ちです。",
    ),
}


def the_end(options: Options) -> dict[str, Rule | None]:
    limit = house(
        "After turn {limit}, the side whose units cost more wins, hidden ones included. Equal is a draw.",
        "第{limit}ターン終了時に、伏兵を含む部隊の価格合計が高い軍の勝ちです。同額は引き分けです。",
        limit=options.turn_limit,
    )
    return {
        "king": rule("A side wins when the enemy king falls.", "敵の王を倒した軍の勝ちです。"),
        "castle": rule(
            "A side wins when one of its units stands on the enemy castle.", "敵の城に入った軍の勝ちです。"
        ),
        "resignation": house(
            "A side may resign at any time after dawn.", "夜明けの後は、いつでも投了できます。"
        ),
        "turn_limit": limit if options.turn_limit else None,
    }
