"""A position as a printed table: the trees with their crops, and each seat's card, chip and bananas."""

from xml.etree.ElementTree import Element

from engine.mogimogi.pieces import ANIMAL_NAMES, CARD_NAMES, TREE_NAME, TREES
from engine.mogimogi.state import Game, Played
from engine.text import Language, Text
from studio.contract.format import Setting
from studio.contract.svg import INK, canvas, shape, shortened, write
from studio.formats.mogimogi.wording.terms import ROUND

NAMES, COLUMN, TOP, ROW = 90, 90, 84, 32
WIDTH = NAMES + COLUMN * len(TREES) + 50
BANANAS = Text("Bananas", "バナナ")
YELLOW = "#ffd84d"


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
        write(row, 2, 15, shortened(setting.names[seat].into(language), 8), text_anchor="start")
        if player.animal:
            write(row, 2, 27, ANIMAL_NAMES[player.animal].into(language), 9, text_anchor="start")
        write(row, WIDTH - 25, 21, str(jungle.bananas[seat]), 14, font_weight="bold")
        if played := jungle.played_by(seat):
            draw_card(row, view, played, language)
        if chip := view.chip_of(seat):
            style = outline(shown=jungle.chips.get(seat) is not None)
            shape(row, "circle", cx=middle(chip) + 33, cy=16, r=7, **style)
    return picture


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
    x, card = middle(played.tree) - 10, view.card_of(played)
    shape(row, "rect", x=x - 32, y=5, width=64, height=22, rx=3, **outline(shown=played.card is not None))
    write(row, x, 20, CARD_NAMES[card].into(language) if card else "?", 10)
