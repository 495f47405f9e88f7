"""The cards that tell how the battle stands or ended, and the choice of its deciding moment."""

from collections.abc import Iterator, Sequence

from engine.contract import Event
from engine.seifukuou import events
from engine.seifukuou.names import SIDES
from engine.seifukuou.squares import Side
from engine.seifukuou.state import Battlefield, Ending, Outcome
from engine.seifukuou.units import Kind, Unit
from engine.text import Text, verbatim
from studio.contract.cards import SoFar
from studio.formats.seifukuou.cards.story import field_drawing
from studio.staging.cards import Card, Gauge, Item, drawing

_LOST = Text("Units lost", "失った部隊")
_REASONS = {
    Ending.KING: Text("The king of {loser} fell on turn {turn}.", "第{turn}ターン、{loser}の王が倒れた。"),
    Ending.CASTLE: Text(
        "The castle of {loser} was taken on turn {turn}.", "第{turn}ターン、{loser}の城が落ちた。"
    ),
    Ending.RESIGNATION: Text("{loser} laid down its arms.", "{loser}は武器を置き、投了した。"),
    Ending.TURN_LIMIT: Text(
        "When time ran out, the armies were worth {most} G and {least} G.",
        "時間切れ。残った部隊の総額は{most}G対{least}G。",
    ),
}


def standing(so_far: SoFar) -> Card:
    field: Battlefield = so_far.view.public
    limit = field.options.turn_limit
    turn = Text("Turn {turn} of {limit}", "第{turn}ターン／全{limit}ターン")
    when = (turn if limit else Text("Turn {turn}", "第{turn}ターン"))(turn=field.turn, limit=limit)
    armies = [
        Item(
            name=SIDES[side],
            note=so_far.names[side],
            drawing=drawing("unit", side=side.value, kind=Kind.KING.value),
            seat=side.value,
            gauges=(
                Gauge(label=Text("Troops", "兵力"), value=verbatim(str(len(field.army(side))))),
                Gauge(label=Text("Losses", "損失"), value=verbatim(str(len(_fallen(so_far, side))))),
            )
            if field.units
            else (),
        )
        for side in Side
    ]
    heading = when if field.turn else Text("The eve of battle", "決戦前夜")
    return Card(kind="feature", heading=heading, items=armies, drawing=field_drawing(field))


def verdict(so_far: SoFar) -> Iterator[Card]:
    field: Battlefield = so_far.view.public
    if field.outcome:
        yield _victory(field.outcome, field.turn, so_far)
    losses = [_losses(so_far, side) for side in Side]
    yield Card(kind="lineup", heading=Text("The price of battle", "両軍の損害"), items=losses)


def _victory(outcome: Outcome, turn: int, so_far: SoFar) -> Card:
    worth, winner = outcome.worth.values(), outcome.winner
    figures = {"turn": turn, "most": max(worth, default=0), "least": min(worth, default=0)}
    if winner is None:
        heading, why = Text("A drawn battle", "両軍、譲らず"), _REASONS[Ending.TURN_LIMIT](**figures)
        return Card(kind="scene", heading=heading, lines=(why,), drawing=drawing("fate"))
    return Card(
        kind="scene",
        topic=so_far.names[winner],
        heading=Text("Victory to {side}", "{side}の勝利")(side=SIDES[winner]),
        lines=(_REASONS[outcome.by](loser=SIDES[winner.enemy], **figures),),
        drawing=drawing("triumph", side=winner.value),
        seat=winner.value,
    )


def _fallen(so_far: SoFar, side: Side) -> list[Unit]:
    falls = (event for event in so_far.events if isinstance(event, events.Destroyed))
    return [unit for fall in falls for unit in fall.units if unit.side is side]


def _losses(so_far: SoFar, side: Side) -> Item:
    fallen = sorted(_fallen(so_far, side), key=lambda unit: -unit.kind.strength)
    worth = sum(unit.kind.cost for unit in fallen)
    return Item(
        name=SIDES[side],
        drawing=drawing("fallen", side=side.value, kinds=[unit.kind.value for unit in fallen]),
        seat=side.value,
        gauges=(
            Gauge(label=_LOST, value=verbatim(str(len(fallen)))),
            Gauge(label=Text("Their price", "その価格"), value=verbatim(f"{worth} G")),
        ),
    )


def deciding(so_far: SoFar) -> Sequence[int]:
    """The march into the castle, or else the fight that cost the loser most."""
    field: Battlefield = so_far.view.public
    aired, winner = so_far.events, field.outcome and field.outcome.winner
    if winner and field.outcome and field.outcome.by is Ending.CASTLE:
        castle = field.board.castles[winner.enemy]
        marches = [(n, each.unit) for n, each in enumerate(aired) if isinstance(each, events.Moved)]
        return [n for n, unit in marches[-1:] if unit.at == castle and unit.side is winner]
    blows = [
        (any(unit.kind is Kind.KING for unit in each.units), sum(unit.kind.cost for unit in each.units), n)
        for n, each in enumerate(aired)
        if isinstance(each, events.Destroyed) and each.units[0].side is not winner
    ]
    return _fight_ending_at(max(blows)[-1], aired) if blows else ()


def _fight_ending_at(fall: int, aired: Sequence[Event]) -> list[int]:
    start = max(n for n in range(fall) if isinstance(aired[n], events.BattleJoined | events.Trapped))
    if isinstance(aired[start - 1], events.AmbushSprung):
        start -= 1
    return [n for n in range(start, fall + 1) if not isinstance(aired[n], events.Ruled)]
