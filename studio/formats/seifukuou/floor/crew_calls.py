"""Tells the armoured performers where to walk, turn, fight, fall, leave and enter."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from engine.contract import Event
from engine.seifukuou import events
from engine.seifukuou.names import call_sign
from engine.seifukuou.squares import COLUMNS, SQUARES, Facing, Side, Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import Kind, Unit
from engine.text import Text, joined
from studio.contract.format import Setting
from studio.formats.seifukuou.landscape import look
from studio.staging.calls import Call, CallKind, Mark, Marks

FALLEN = "fallen"
NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five"}
LEG = Text("{steps} toward {landmark}", "{landmark}の方へ{steps}")
_LEG_TO_A_CORNER = Text("{steps} toward {landmark} as far as {at}", "{landmark}の方へ{at}まで{steps}")
WALK = Text(
    "{start} to {end}, {legs}, then face {landmark}.", "{start}から{end}へ。{legs}進み、{landmark}を向く。"
)
TURN = Text("stay on {at} and face {landmark}.", "{at}のまま{landmark}を向く。")
ENTER = Text(
    "enter from the side of {wing}, go to {at} and face {landmark}.",
    "{wing}側から入り、{at}で{landmark}を向く。",
)
SPRING = Text(
    "burst in from the side of {wing}, run to {at} and face {landmark}.",
    "{wing}側から飛び出し、{at}へ走って{landmark}を向く。",
)
ATTACK = Text("step up and attack {other} on {at}.", "前に出て、{at}の{other}を攻撃する。")
DEFEND = Text("stand your ground on {at}, and do not turn.", "{at}で構える。向きは変えない。")
FALL = Text("fall on {at}.", "{at}で倒れる。")
EXIT = Text("leave {at} toward {wing}.", "{at}から{wing}側へ退場する。")
RISE = Text("rise again on {at} and face {landmark}.", "{at}で起き上がり、{landmark}を向く。")
RETURN = Text(
    "go from {start} to {end} by any clear way, and face {landmark}.",
    "{start}から{end}へ空いた所を通って移り、{landmark}を向く。",
)


def role_of(unit: Unit) -> str:
    return f"{unit.side}/{unit.kind}/{unit.number}"


def costume_of(side: Side, kind: Kind) -> str:
    return f"{side}/{kind}"


@lru_cache(maxsize=512)  # Most beats leave most units where they were.
def mark_of(unit: Unit) -> Mark:
    costume = costume_of(unit.side, unit.kind)
    return Mark(
        role=role_of(unit), who=call_sign(unit), place=str(unit.at), pose=unit.facing.value, costume=costume
    )


def marks(view: Game, _: Setting) -> Iterator[Mark]:
    return (mark_of(unit) for _, unit in sorted(view.public.units.items()))


def chart(view: Game, setting: Setting) -> object:
    board = view.public.board
    ground = {str(at): look(board, at) for at in SQUARES if look(board, at) != "plain"}
    castles = [str(at) for at in board.castles.values()]
    return {"ground": ground, "castles": castles, "landmarks": setting.landmarks}


def calls(event: Event | None, floor: Marks, view: Game, setting: Setting) -> Iterator[Call]:
    match event:
        case events.Moved():
            yield walk(event.unit, event.path, setting)
        case events.Trapped():
            if len(event.path) > 2:  # The performer stops short: the ambusher needs the square.
                yield walk(stopped_short(event), event.path[:-1], setting)
            yield spring(event.ambusher, setting, also=event.path[-2])
        case events.AmbushSprung(ambusher=unit) | events.Revealed(unit=unit):
            yield spring(unit, setting)
        case events.BattleJoined(battle=battle):
            other = {"other": call_sign(battle.defender), "at": battle.defender.at}
            yield from (on_the_spot("fight", mark_of(unit), ATTACK(**other)) for unit in battle.attackers)
            yield on_the_spot("fight", mark_of(battle.defender), DEFEND(**other))
        case events.Destroyed(units=units):
            fallen = [floor.get(role_of(unit), mark_of(unit)).but(pose=FALLEN) for unit in units]
            yield from (on_the_spot("fall", mark, FALL(at=mark.place)) for mark in fallen)
            yield from (leave(mark, setting) for mark in fallen)
        case _:
            yield from to_marks(floor, list(marks(view, setting)), setting)


def landmark(facing: str, setting: Setting) -> Text:
    seen = setting.landmarks
    return {"N": seen.north, "E": seen.east, "S": seen.south, "W": seen.west}[facing]


def nearer_side(place: str) -> Facing:
    return Facing.W if Square.parse(place).column * 2 <= len(COLUMNS) else Facing.E


def nearer_wing(place: str, setting: Setting) -> Text:
    return landmark(nearer_side(place), setting)


def on_the_spot(kind: CallKind, mark: Mark, task: Text) -> Call:
    way_off = nearer_side(mark.place).value if kind in ("entrance", "exit") else None
    return Call(kind=kind, mark=mark, task=task, route=(mark.place,), way_off=way_off)


def stopped_short(event: events.Trapped) -> Unit:
    return event.unit.but(at=event.path[-2], facing=event.path[-2].direction_to(event.path[-1]))


def walk(unit: Unit, path: Sequence[Square], setting: Setting) -> Call:
    mark, facing = mark_of(unit), landmark(unit.facing, setting)
    if len(path) == 1:
        return on_the_spot("turn", mark, TURN(at=unit.at, landmark=facing))
    task = WALK(start=path[0], end=path[-1], legs=joined(_legs(path, setting)), landmark=facing)
    return Call(kind="walk", mark=mark, task=task, route=tuple(map(str, path)))


def _legs(path: Sequence[Square], setting: Setting) -> Iterator[Text]:
    """Each corner is named, so that the squares fix the route whatever a landmark suggests."""
    for way, steps in groupby(pairwise(path), key=lambda step: step[0].direction_to(step[1])):
        squares = [there for _, there in steps]
        words = {"steps": counted(len(squares)), "landmark": landmark(way, setting)}
        yield LEG(**words) if squares[-1] == path[-1] else _LEG_TO_A_CORNER(**words, at=squares[-1])


def counted(steps: int) -> Text:
    return Text(NUMBERS.get(steps, str(steps)), f"{steps}マス")


def spring(unit: Unit, setting: Setting, also: Square | None = None) -> Call:
    task = SPRING(
        wing=nearer_wing(str(unit.at), setting), at=unit.at, landmark=landmark(unit.facing, setting)
    )
    route = tuple(str(square) for square in (also, unit.at) if square)
    return on_the_spot("entrance", mark_of(unit), task).but(route=route)


def leave(mark: Mark, setting: Setting) -> Call:
    return on_the_spot("exit", mark, EXIT(at=mark.place, wing=nearer_wing(mark.place, setting)))


def take_over(mark: Mark, setting: Setting) -> Call:
    """After a rewind the role may still be lying down, and its next call gives the facing."""
    return to_mark(None, mark.but(pose=Facing.N.value) if mark.pose == FALLEN else mark, setting)


def to_marks(floor: Marks, wanted: Sequence[Mark], setting: Setting) -> Iterator[Call]:
    """Exits first, then each walk once its square is free. A ring is broken by stepping off the floor."""
    roles = {mark.role for mark in wanted}
    yield from (leave(mark, setting) for mark in floor.values() if mark.role not in roles)
    standing = {role: mark for role, mark in floor.items() if role in roles}
    misplaced = [mark for mark in wanted if standing.get(mark.role) != mark]
    while misplaced:
        holders = {mark.place: mark.role for mark in standing.values()}
        free = next((mark for mark in misplaced if holders.get(mark.place, mark.role) == mark.role), None)
        if free is None:
            yield leave(standing.pop(holders[misplaced[0].place]), setting)
            continue
        yield to_mark(standing.get(free.role), free, setting)
        standing[free.role] = free
        misplaced.remove(free)


def to_mark(now: Mark | None, mark: Mark, setting: Setting) -> Call:
    facing = landmark(mark.pose, setting)
    if now is None:
        task = ENTER(wing=nearer_wing(mark.place, setting), at=mark.place, landmark=facing)
        return on_the_spot("entrance", mark, task)
    if now.place != mark.place:
        task = RETURN(start=now.place, end=mark.place, landmark=facing)
        return Call(kind="walk", mark=mark, task=task, route=(now.place, mark.place))
    if now.pose == FALLEN:
        return on_the_spot("rise", mark, RISE(at=mark.place, landmark=facing))
    return on_the_spot("turn", mark, TURN(at=mark.place, landmark=facing))
