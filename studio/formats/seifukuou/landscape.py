"""What a map's terrain looks like, for those who draw it."""

from typing import Literal

from engine.seifukuou.board import PLAIN_MARK, Board
from engine.seifukuou.squares import Square
from engine.text import Text

Look = Literal["plain", "water", "bridge", "forest", "hill", "mountain", "rough"]

CONVENTIONAL_MARKS: dict[str, Look] = {
    PLAIN_MARK: "plain",
    "~": "water",
    "=": "bridge",
    "f": "forest",
    "h": "hill",
    "^": "mountain",
}
LOOK_NAMES: dict[Look, Text] = {
    "plain": Text("Plain", "平地"),
    "water": Text("River", "川"),
    "bridge": Text("Bridge", "橋"),
    "forest": Text("Forest", "森"),
    "hill": Text("Hill", "丘"),
    "mountain": Text("Mountain", "山"),
    "rough": Text("Rough ground", "荒れ地"),
}


def look(board: Board, square: Square) -> Look:
    """By its mark if that is a conventional one, and otherwise by its figures."""
    mark, ground = board.mark(square), board.ground(square)
    if mark in CONVENTIONAL_MARKS:
        return CONVENTIONAL_MARKS[mark]
    if not ground.passable:
        return "mountain"
    return "hill" if ground.defence > 0 else "rough"
