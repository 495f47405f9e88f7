"""The rule cards, made from the engine's figures and the show's own options."""

from collections.abc import Iterator

from engine.seifukuou.battle import FLANK_BONUS, OVERWHELMING_LEAD, REAR_BONUS
from engine.seifukuou.names import KINDS
from engine.seifukuou.setup import FailedAttack, Options
from engine.seifukuou.squares import Side
from engine.seifukuou.units import Kind
from engine.text import NOTHING, Text, verbatim
from studio.contract.cards import SoFar
from studio.formats.seifukuou.pages.overhead import APPROACHES
from studio.staging.cards import Card, Gauge, Item, drawing

_STRENGTH, _MOVE, _PRICE = Text("Strength", "戦力"), Text("Movement", "移動力"), Text("Price", "価格")
_FAILURES = {
    FailedAttack.NONE: Text("Nobody falls.", "誰も倒れない。"),
    FailedAttack.LEADER: Text("Its leader falls.", "先頭の部隊が倒れる。"),
    FailedAttack.ALL: Text("Every attacker falls.", "攻めた部隊は全滅する。"),
}


def cards(so_far: SoFar) -> Iterator[Card]:
    options: Options = so_far.view.public.options
    yield _units(options)
    yield _battle()
    yield Card(kind="lineup", heading=Text("Tonight's rules", "今夜のルール"), items=list(_options(options)))
    yield Card(kind="lineup", heading=Text("How to win", "勝利の条件"), items=list(_victories(options)))


def _units(options: Options) -> Card:
    purse = Text("{budget} G to spend.", "軍資金は{budget}G。")(budget=options.budget)
    cap = Text("Up to {most} of a kind.", "同じ兵種は{most}部隊まで。")(most=options.max_per_kind)
    return Card(
        kind="lineup",
        heading=Text("The armies", "軍の編成"),
        lines=(purse + (NOTHING if options.max_per_kind is None else cap),),
        items=[_unit(kind, list(Side)[place % 2]) for place, kind in enumerate(Kind)],
    )


def _unit(kind: Kind, side: Side) -> Item:
    strongest, fastest = max(each.strength for each in Kind), max(each.move for each in Kind)
    return Item(
        name=Text(KINDS[kind].en.capitalize(), KINDS[kind].ja),
        drawing=drawing("unit", side=side.value, kind=kind.value),
        seat=side.value,
        gauges=(
            Gauge(label=_STRENGTH, value=verbatim(str(kind.strength)), share=kind.strength / strongest),
            Gauge(label=_MOVE, value=verbatim(str(kind.move)), share=kind.move / fastest),
            Gauge(label=_PRICE, value=verbatim(f"{kind.cost} G" if kind.cost else "—")),
        ),
    )


def _battle() -> Card:
    rout = Text(
        "An attack that leads by {lead} wins outright.", "攻撃側が{lead}以上上回れば、ダイスなしで勝ち。"
    )
    return Card(
        kind="feature",
        heading=Text("Giving battle", "戦いの決まり"),
        lines=(
            Text("Strength plus a die. Attackers win ties.", "戦力＋ダイスで勝負。同点は攻撃側の勝ち。"),
            rout(lead=OVERWHELMING_LEAD),
        ),
        items=[
            Item(
                name=name,
                drawing=drawing("approach", behind=bonus == REAR_BONUS),
                gauges=(Gauge(value=verbatim(f"+{bonus}")),),
            )
            for bonus, name in APPROACHES.items()
        ],
        drawing=drawing("battle", flank=FLANK_BONUS, rear=REAR_BONUS),
    )


def _options(options: Options) -> Iterator[Item]:
    if options.ambush:
        note = Text("One unit a side lies hidden.", "両軍とも1部隊を隠しておく。")
        yield Item(name=Text("Ambusher", "伏兵"), note=note, drawing=drawing("ambush"))
    if options.reserve_budget:
        note = Text(
            "{budget} G of troops, on call from turn {turn}.", "{budget}G分を第{turn}ターンから呼べる。"
        )
        filled = note(budget=options.reserve_budget, turn=options.reserve_turn)
        yield Item(name=Text("The reserve", "援軍"), note=filled, drawing=drawing("reserve"))
    if options.bounty:
        note = Text(
            "A kill pays half its price, to buy recruits.", "倒した敵の半額を得て、部隊を補充できる。"
        )
        yield Item(name=Text("Spoils of war", "報奨金"), note=note, drawing=drawing("gold"))
    failure = _FAILURES[options.failed_attack]
    yield Item(name=Text("If an attack fails", "攻撃に失敗すると"), note=failure, drawing=drawing("clash"))


def _victories(options: Options) -> Iterator[Item]:
    yield Item(name=Text("Topple the king", "王を倒す"), drawing=drawing("toppled"))
    yield Item(name=Text("Take the castle", "城を落とす"), drawing=drawing("castle", side=Side.GAIAS.value))
    if options.turn_limit:
        name = Text("Be worth more after turn {limit}", "第{limit}ターン終了時、部隊の総額で上回る")
        yield Item(name=name(limit=options.turn_limit), drawing=drawing("hourglass"))
