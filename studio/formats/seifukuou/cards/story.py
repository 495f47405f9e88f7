"""The cards that set the scene: Barbaria, its two nations, the war so far, and tonight's field."""

from collections.abc import Iterator

from engine.seifukuou.board import Board, Terrain
from engine.seifukuou.names import SIDES
from engine.seifukuou.squares import SQUARES, Side
from engine.seifukuou.state import Battlefield
from engine.text import Text, joined, verbatim
from studio.contract.cards import SoFar
from studio.formats.seifukuou.landscape import LOOK_NAMES, Look, look
from studio.formats.seifukuou.pages.overhead import looks
from studio.staging.cards import Card, Drawing, Gauge, Item, drawing

# From Spalcia's capital in the west to that of Gaias. A victory takes the next one along.
_PROVINCES = (
    Text("the Sun Throne", "太陽の都"),
    Text("the Ember Coast", "残り火の浜"),
    Text("the Copper Hills", "あかがね丘陵"),
    Text("the Barley Vale", "大麦の谷"),
    Text("the Wolf Pass", "狼峠"),
    Text("the Long Meadow", "長草の原"),
    Text("the Grey Peaks", "灰色連峰"),
    Text("the Heron Marsh", "白鷺の沼"),
    Text("the Whispering Wood", "ささやきの森"),
    Text("the Silver Downs", "しろがね高原"),
    Text("the Misty Cape", "霧の岬"),
    Text("the Moon Throne", "月の都"),
)
_EVEN = len(_PROVINCES) // 2
_MOTTOES = {
    Side.SPALCIA: Text("Kingdom of the sun", "太陽の王国"),
    Side.GAIAS: Text("Kingdom of the moon", "月の王国"),
}
_MOST_GROUNDS = 5

LEGEND = (
    Card(
        kind="scene",
        heading=Text("Barbaria", "バルバリア大陸"),
        lines=(
            Text(
                "Spalcia holds the west, and Gaias the east. Neither will settle for half.",
                "西にスパルキア、東にガイアス。どちらの王も、半分では満足しない。",
            ),
        ),
        drawing=drawing("continent", fronts=[_EVEN]),
    ),
    Card(
        kind="scene",
        heading=Text("Battle at dawn", "決戦は夜明け"),
        lines=(
            Text(
                "The armies gather in the dark. Above them, the God of Fate lifts the dice.",
                "闇にまぎれて両軍が集う。天上では、運命の神がダイスを手に取った。",
            ),
        ),
        drawing=drawing("fate"),
    ),
)


def field_drawing(field: Battlefield) -> Drawing:
    return drawing(
        "field",
        looks=looks(field.board),
        castles={side.value: str(at) for side, at in field.board.castles.items()},
        units=[unit.model_dump(mode="json") for side in Side for unit in field.army(side)],
    )


def tonights_field(so_far: SoFar) -> Iterator[Card]:
    board: Board = so_far.view.public.board
    kinds = {(look(board, square), board.ground(square)): None for square in SQUARES}
    grounds = [_ground(seen, terrain) for seen, terrain in kinds if terrain != Terrain()]
    bare = Text("Open country, with no cover for either army.", "身を隠すもののない、見渡すかぎりの平原。")
    yield Card(
        kind="feature",
        heading=Text("Tonight's field", "今夜の戦場"),
        lines=() if grounds else (bare,),
        items=grounds[:_MOST_GROUNDS],
        drawing=field_drawing(so_far.view.public),
    )


def _ground(seen: Look, terrain: Terrain) -> Item:
    slow = Text("Slow", "足が鈍る")
    cover = Text("Defence {bonus}", "防御{bonus}")(bonus=f"{terrain.defence:+}".replace("-", "−"))
    effects = [each for each, holds in ((slow, terrain.cost > 1), (cover, terrain.defence)) if holds]
    note = joined(effects, Text(" · ", "・")) if terrain.passable else Text("No way through", "進入不可")
    return Item(name=LOOK_NAMES[seen], note=note, drawing=drawing("ground", look=seen))


def war_so_far(so_far: SoFar) -> Iterator[Card]:
    winners = [Side(each.result.winners[0]) if each.result.winners else None for each in so_far.series]
    if outcome := so_far.view.public.outcome:
        winners.append(outcome.winner)
    fronts = [_EVEN]  # How many provinces Spalcia holds. A capital never falls, so the war can go on.
    for winner in winners:
        step = {Side.SPALCIA: 1, Side.GAIAS: -1, None: 0}[winner]
        fronts.append(min(max(fronts[-1] + step, 1), len(_PROVINCES) - 1))
    held = {Side.SPALCIA: fronts[-1], Side.GAIAS: len(_PROVINCES) - fronts[-1]}
    yield Card(
        kind="scene",
        heading=Text("The new frontier", "新たな国境")
        if outcome
        else Text("The war so far", "これまでの戦況"),
        lines=(_latest_news(winners[-1], *fronts[-2:]),),
        items=[
            Item(
                name=SIDES[side],
                seat=side.value,
                gauges=(
                    Gauge(label=Text("Victories", "勝利数"), value=verbatim(str(winners.count(side)))),
                    Gauge(label=Text("Provinces", "領地"), value=verbatim(str(held[side]))),
                ),
            )
            for side in Side
        ],
        drawing=drawing("continent", fronts=fronts),
    )


def _latest_news(winner: Side | None, before: int, after: int) -> Text:
    if winner is None:
        return Text(
            "The last battle was drawn, and the border stands.", "先の戦いは引き分け。国境は動かない。"
        )
    if before == after:
        siege = Text("{side} is at the gates of the enemy's capital.", "{side}は敵の都の門前に迫っている。")
        return siege(side=SIDES[winner])
    taken = Text("{side} has taken {province}.", "{side}が「{province}」を手に入れた。")
    return taken(side=SIDES[winner], province=_PROVINCES[min(before, after)])


def introduce(card: Card, seat: str, _: SoFar) -> Card:
    """The heading names the side, so the plates need not."""
    player, *advisers = card.items
    team = [player.but(note=Text("Commander", "指揮官"), drawing=drawing("unit", side=seat, kind="king"))]
    team += [
        each.but(note=Text("Adviser", "参謀"), drawing=drawing("adviser", side=seat)) for each in advisers
    ]
    return card.but(topic=_MOTTOES[Side(seat)], items=tuple(team), drawing=drawing("colours", side=seat))
