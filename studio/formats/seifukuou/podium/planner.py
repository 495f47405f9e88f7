"""The gestures by which a stand-in makes a command, from whatever state the board is in."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import cast

from engine.seifukuou import commands
from engine.seifukuou.drafts.move import MoveDraft
from engine.seifukuou.squares import Facing, Square
from engine.seifukuou.units import Unit
from hardware.devices import Key
from studio.formats.seifukuou.podium.deployment import Deployment
from studio.formats.seifukuou.podium.handler import BoardHandler
from studio.formats.seifukuou.podium.muster import Muster
from studio.formats.seifukuou.podium.orders import Orders
from studio.formats.seifukuou.podium.task import Topic, only
from studio.podium.kit import Gestures, Touch, select


def tidy(board: BoardHandler, everything: bool) -> Gestures:
    pieces = board.pieces
    squares = (pieces.wrong if everything and board.repairs else pieces.outdated) - pieces.masked
    return [Touch(board.outlook.cells[at], put) for at, put in corrections(board, squares)]


def plan(board: BoardHandler, order: commands.Order) -> Gestures:
    if board.repairs:
        return restore(board)
    match order:
        case commands.Move():
            return move(board, order)
        case commands.Recruit():
            return bring(board, order.unit_of(order.side))
        case commands.Deploy():
            return deploy(board, order)
        case commands.PlaceReserve():
            return muster(board, order.units) or (
                [Key.OK] if board.screen.step is Topic.MUSTER else [Key.BACK]
            )
    return restore(board) or by_keys(board, order)


def by_keys(board: BoardHandler, order: commands.Order) -> Gestures:
    step, ambusher = board.screen.step, board.task.ambusher
    match order:
        case commands.EndTurn():
            return end_turn(board, order.attacks)
        case commands.Reveal() if ambusher and step is Topic.REVEAL:
            return face(board, order.facing or ambusher.facing)
        case commands.Reveal():
            return from_menu(board, Topic.REVEAL)
        case commands.CallReserve():
            return agree(board, Topic.CALL_RESERVE)
    return select(board, True) if step is Topic.RESIGN else from_menu(board, Topic.RESIGN)


# Keys.


def from_menu(board: BoardHandler, value: Topic | Square) -> Gestures:
    return select(board, value) if board.screen.step is Topic.MENU else [Key.MENU]


def agree(board: BoardHandler, step: Topic) -> Gestures:
    return [Key.OK] if board.screen.step is step else from_menu(board, step)


def face(board: BoardHandler, facing: Facing) -> Gestures:
    shown = board.screen.about
    return [Key.OK if isinstance(shown, Unit) and shown.facing is facing else board.outlook.arrows[facing]]


def name(board: BoardHandler, unit: Unit) -> Gestures:
    """Towards answering the questions about a new unit. Nothing, if they are not being asked."""
    step, about = board.screen.step, board.screen.about
    if step is Topic.KIND and about == unit.at:
        return select(board, unit.kind)
    if step is Topic.NEWCOMER and about == unit.but(facing=cast(Unit, about).facing):
        return face(board, unit.facing)
    return []


# Pieces.


def by_hand(board: BoardHandler, touches: Sequence[tuple[Square, bool]]) -> Gestures:
    """The touches up to the first on a masked square, which is told to the menu instead."""
    felt = list(takewhile(lambda touch: touch[0] not in board.pieces.masked, touches))
    if touches and not felt:
        return from_menu(board, touches[0][0])
    return [Touch(board.outlook.cells[at], put) for at, put in felt]


def corrections(board: BoardHandler, squares: Iterable[Square]) -> list[tuple[Square, bool]]:
    touches = [(at, at in board.pieces.missing) for at in squares]
    return sorted(touches, key=lambda touch: (touch[0] in board.pieces.masked, touch[1], touch[0]))


def restore(board: BoardHandler) -> Gestures:
    return by_hand(board, corrections(board, board.pieces.wrong))


def bring(board: BoardHandler, unit: Unit) -> Gestures:
    if board.pieces.wrong == {unit.at}:
        return name(board, unit) or [Key.BACK]
    return restore(board) or by_hand(board, [(unit.at, True)])


def move(board: BoardHandler, order: commands.Move) -> Gestures:
    pieces, path, route = board.pieces, order.path, cast(Orders, board.task).route
    wanted = MoveDraft(board.task.view, path, order.facing)
    if pieces.wrong and not (route and route == path[: len(route)]):
        return restore(board)
    here = only(pieces.extra) if pieces.wrong else path[0]
    if route == path and here == path[-1]:
        turning = board.screen.step in (Topic.MOVE, Topic.PUT_BACK)
        return face(board, wanted.arrived.facing) if turning else [Key.BACK]
    walked = len(route) if pieces.wrong else 1
    leap = walked == len(path) or (walked == 1 and wanted.reach.get(path[-1]) == path)
    touches = [(here, False)] if here else []
    for stop in path[-1:] if leap else path[walked:]:
        touches += [(stop, True), (stop, False)]
    return by_hand(board, touches[:-1])


# Commands of several parts.


def begins(whole: Sequence[object], part: Sequence[object]) -> bool:
    return list(whole[: len(part)]) == list(part)


def start_again(board: BoardHandler) -> Gestures:
    return restore(board) or agree(board, Topic.START_AGAIN)


def muster(board: BoardHandler, placements: Sequence[commands.Placement]) -> Gestures:
    """Towards setting out these units, in this order. Nothing, once that is done."""
    wanted = [placement.unit_of(board.outlook.side) for placement in placements]
    draft = list(cast(Muster, board.task).draft.placed.values())
    if not begins(wanted, draft):
        return start_again(board)
    return bring(board, wanted[len(draft)]) if len(draft) < len(wanted) else restore(board)


def deploy(board: BoardHandler, order: commands.Deploy) -> Gestures:
    draft = cast(Deployment, board.task).draft
    ambusher = order.ambush and order.ambush.unit_of(order.side)
    if draft.ambusher not in (None, ambusher) or not begins(order.reserve, draft.reserve):
        return start_again(board)
    if gestures := muster(board, order.units):
        return gestures
    if ambusher and not draft.ambusher:
        return hide(board, ambusher)
    if len(draft.reserve) == len(order.reserve):
        return agree(board, Topic.MUSTER)
    buying = board.screen.step is Topic.RESERVE
    return select(board, order.reserve[len(draft.reserve)]) if buying else from_menu(board, Topic.RESERVE)


def hide(board: BoardHandler, unit: Unit) -> Gestures:
    if board.screen.step is not Topic.AMBUSH:
        return name(board, unit) or from_menu(board, Topic.AMBUSH)
    cursor = cast(Square, board.screen.about)
    north, east = unit.at.row - cursor.row, unit.at.column - cursor.column
    ways = [Facing.N] * north + [Facing.S] * -north + [Facing.E] * east + [Facing.W] * -east
    return [board.outlook.arrows[way] for way in ways] or [Key.OK]


def end_turn(board: BoardHandler, attacks: tuple[commands.Attack, ...]) -> Gestures:
    step, about = board.screen.step, board.screen.about
    if step is Topic.BATTLES and about == attacks:
        return [Key.OK]
    for named, attack in enumerate(attacks):
        if about == attacks[:named]:
            return [Key.RIGHT] if step is Topic.BATTLES else select(board, attack.unit)
        if about == (attacks[:named], attack.unit):
            return select(board, attack.target)
    return from_menu(board, Topic.BATTLES)
