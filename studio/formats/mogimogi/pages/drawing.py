"""A position as a printed table: the trees with their crops, and each seat's card, chip and bananas."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from engine.mogimogi.pieces import ANIMAL_NAMES, CARD_NAMES, TREE_NAME, TREES, Card
from engine.mogimogi.state import Game, Played
from engine.text import Language, Text
from studio.contract.format import Setting
from studio.contract.svg import INK, canvas, shape, shortened, write
from studio.formats.mogimogi.wording.terms import ROUND

NAMES, COLUMN, TOP, ROW = 90, 90, 84, 32
WIDTH = NAMES + COLUMN * len(TREES) + 50
BANANAS = Text("Bananas", "バナナ")
YELLOW = "#ffd84d"
_TREE = Text("A tree, with the bananas now on it.", "木と、いま実っているバナナの本数。")
_OPEN_CARD = Text(
    "A card that all have seen, in its player's row and under its tree.",
    "公開されたカード。置いた人の行、置かれた木の列に描きます。",
)
_HIDDEN_CARD = Text("A card that lies face down.", "伏せてあるカード。")
_OPEN_CHIP = Text("A chip: the tree that this player chose.", "チップ。その人が選んだ木を示します。")
_HIDDEN_CHIP = Text("A chip that has yet to be shown.", "まだ公開されていないチップ。")
_BASKET = Text("At the end of a row, that player's bananas.", "行の右端は、その人が持っているバナナの本数。")


def draw(view: Game, setting: Setting, language: Language) -> Element:
    jungle = view.public
    picture = canvas(WIDTH, TOP + ROW * len(jungle.setup.seats))
    write(picture, NAMES / 2, TOP - 8, ROUND(round=jungle.round).into(language), font_weight="bold")
    write(picture, WIDTH - 25, TOP - 8, BANANAS.into(language), 10)
    for tree in TREES:
        draw_tree(picture, tree, jungle.on_trees[tree], language)
    for index, player in enumerate(jungle.setup.players):
        seat, row = player.seat, shape(picture, "g", transform=f"translate(0 {TOP + ROW * index})")
        shape(row, "path", d=f"M0 0H{WIDTH}", stroke=INK, stroke_opacity=0.2)
        name = setting.names[seat].into(language)
        write(row, 2, 15, shortened(name, 14 if name.isascii() else 8), text_anchor="start")
        if player.animal:
            write(row, 2, 27, ANIMAL_NAMES[player.animal].into(language), 9, text_anchor="start")
        write(row, WIDTH - 25, 21, str(jungle.bananas[seat]), 14, font_weight="bold")
        if played := jungle.played_by(seat):
            draw_card(row, view, played, language)
        if chip := view.chip_of(seat):
            _draw_chip(row, middle(chip) + 33, chip, shown=jungle.chips.get(seat) is not None)
    return picture


def key(view: Game, language: Language) -> Iterator[tuple[Element, Text]]:
    tree = canvas(66, 62)
    tree.set("viewBox", f"{middle(TREES[0]) - 33} 0 66 62")
    draw_tree(tree, TREES[0], TREES[0], language)
    yield tree, _TREE
    for card, meaning in ((Card.MONKEY, _OPEN_CARD), (None, _HIDDEN_CARD)):
        picture = canvas(66, 32)
        _draw_face(picture, 33, card, language, shown=card is not None)
        yield picture, meaning
    for shown in (True, False) if view.secrets else (True,):
        picture = canvas(32, 32)
        _draw_chip(picture, 16, TREES[0], shown=shown)
        yield picture, _OPEN_CHIP if shown else _HIDDEN_CHIP
    basket = canvas(32, 32)
    write(basket, 16, 21, "7", 14, font_weight="bold")
    yield basket, _BASKET


def middle(tree: int) -> float:
    return NAMES + COLUMN * (TREES.index(tree) + 0.5)


def outline(*, shown: bool) -> dict[str, str]:
    """What the public has not seen is dashed."""
    style = {"fill": YELLOW} if shown else {"fill": "#fff", "stroke_dasharray": "3 2"}
    return {"stroke": INK, **style}


def draw_tree(picture: Element, tree: int, crop: int, language: Language) -> None:
    x = middle(tree)
    shape(picture, "rect", x=x - 4, y=40, width=8, height=22, fill="#8a6238")
    shape(picture, "ellipse", cx=x, cy=26, rx=32, ry=23, fill="#2f7d43")
    write(picture, x, 33, str(crop), 20, fill=YELLOW, font_weight="bold")
    write(picture, x, TOP - 8, TREE_NAME(tree=tree).into(language))


def draw_card(row: Element, view: Game, played: Played, language: Language) -> None:
    _draw_face(row, middle(played.tree) - 10, view.card_of(played), language, shown=played.card is not None)


def _draw_chip(row: Element, x: float, tree: int, *, shown: bool) -> None:
    shape(row, "circle", cx=x, cy=16, r=8, **outline(shown=shown))
    write(row, x, 20, str(tree))


def _draw_face(row: Element, x: float, card: Card | None, language: Language, *, shown: bool) -> None:
    shape(row, "rect", x=x - 32, y=5, width=64, height=22, rx=3, **outline(shown=shown))
    write(row, x, 20, CARD_NAMES[card].into(language) if card else "?", 10)
