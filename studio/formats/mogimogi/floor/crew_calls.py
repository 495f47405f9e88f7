"""Tells the gorillas where to walk, and the prop crew what goes on the trees, stands and baskets."""

from collections.abc import Iterator

from engine.contract import Event
from engine.mogimogi.pieces import CARD_NAMES, TREE_NAME, TREES, Card
from engine.mogimogi.state import Game
from engine.text import Text
from studio.contract.format import Setting
from studio.staging.calls import Call, Mark, Marks

HOME = "home"
FACE_DOWN = "down"  # The prop is a plain back. Nobody fetches a face before it is turned.
GORILLA = Text("{who}'s gorilla", "{who}のゴリラ")
CARD = Text("{who}'s card", "{who}のカード")
BASKET = Text("{who}'s basket", "{who}のかご")
THE_TREE = Text("tree {tree}", "{tree}の木")
THE_PODIUM = Text("the podium", "演台")
WALK = Text("walk from {start} to {end}.", "{start}から{end}へ歩く。")
STAND = Text("stand {card} at tree {tree}.", "{tree}の木に{card}を立てる。")
TURN = Text("at tree {tree}, show {card}.", "{tree}の木のカードを{card}にする。")
CLEAR = Text("take it from tree {tree}.", "{tree}の木から片づける。")
ONE_BANANA = Text("1 banana", "バナナを1本")
BANANAS = Text("{count} bananas", "バナナを{count}本")
_COME_ON = Text("come on, and go to {end}.", "登場して{end}へ行く。")
_GO_OFF = Text("leave {start}, and go off.", "{start}から退場する。")
_START_WITH = Text("start with {bananas}.", "{bananas}用意する。")
_START_EMPTY = Text("start empty.", "空にしておく。")
ADD = Text("add {bananas}, to make {total}.", "{bananas}足して{total}本にする。")
TAKE = Text("take {bananas} away, to leave {total}.", "{bananas}取って{total}本にする。")


def marks(view: Game, setting: Setting) -> Iterator[Mark]:
    jungle, names = view.public, setting.names
    for played in jungle.table:
        who, face = CARD(who=names[played.seat]), played.card.value if played.card else FACE_DOWN
        yield Mark(role=f"card/{played.seat}", who=who, place=str(played.tree), pose=face)
    for seat, name in names.items():
        place = str(jungle.chips.get(seat) or HOME)
        yield Mark(role=f"gorilla/{seat}", who=GORILLA(who=name), place=place, costume="gorilla")
    for tree, crop in jungle.on_trees.items():
        yield Mark(role=f"tree/{tree}", who=TREE_NAME(tree=tree), place=str(tree), pose=str(crop))
    for seat, name in names.items():
        yield Mark(role=f"basket/{seat}", who=BASKET(who=name), place=HOME, pose=str(jungle.bananas[seat]))


def chart(view: Game, _: Setting) -> object:
    return {"trees": TREES, "seats": view.public.setup.seats}


def calls(_: Event | None, floor: Marks, view: Game, setting: Setting) -> Iterator[Call]:
    """Platforms have room for everybody, so no call needs a place to itself."""
    wanted = {mark.role: mark for mark in marks(view, setting)}
    for mark in floor.values():
        if mark.role not in wanted:
            yield Call(kind="exit", mark=mark, task=CLEAR(tree=mark.place), route=())
    for mark in wanted.values():
        if mark.costume and mark.role not in floor:
            yield come_on(mark, setting)
        elif (now := floor.get(mark.role)) != mark:
            yield Call(kind="walk" if mark.costume else "prop", mark=mark, task=task(now, mark), route=())


def come_on(mark: Mark, _: Setting) -> Call:
    return Call(kind="entrance", mark=mark, task=_COME_ON(end=spot(mark.place)), route=())


def go_off(mark: Mark, _: Setting) -> Call:
    return Call(kind="exit", mark=mark, task=_GO_OFF(start=spot(mark.place)), route=())


def spot(place: str) -> Text:
    return THE_PODIUM if place == HOME else THE_TREE(tree=place)


def task(now: Mark | None, mark: Mark) -> Text:
    if mark.costume:
        return WALK(start=spot(now.place if now else HOME), end=spot(mark.place))
    if mark.pose.isdigit():
        change = int(mark.pose) - int(now.pose if now else 0)
        bananas = ONE_BANANA if abs(change) == 1 else BANANAS(count=abs(change))
        if not now:
            return _START_WITH(bananas=bananas) if change else _START_EMPTY
        return (ADD if change > 0 else TAKE)(bananas=bananas, total=mark.pose)
    card = Text("a card's back", "カードの裏面") if mark.pose == FACE_DOWN else CARD_NAMES[Card(mark.pose)]
    return (TURN if now and now.place == mark.place else STAND)(card=card, tree=mark.place)
