"""What the side is being asked for, and the screens that several tasks share."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum, auto
from functools import partial

from engine.seifukuou.squares import Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import Kind, Unit
from engine.text import NOTHING, Text
from hardware.devices import Key, Lamp
from studio.formats.seifukuou.podium.outlook import CHOSEN, Outlook
from studio.formats.seifukuou.podium.pieces import Pieces
from studio.formats.seifukuou.wording import guest_words as words
from studio.podium.screen import Option, Page, Screen, Target, notice

TURN_OR_CONFIRM = Text("Arrows:turn OK:done", "矢印:向き OK:決定")
FACES = Text("Faces {way}", "{way}向き")


class Topic(StrEnum):
    """What a screen is about. A stand-in finds its way by this."""

    WAITING = auto()
    REPAIRS = auto()
    MENU = auto()
    RESIGN = auto()
    READY = auto()
    LIFTED = auto()
    KIND = auto()
    NEWCOMER = auto()
    SHIFT = auto()
    START_AGAIN = auto()
    AMBUSH = auto()
    RESERVE = auto()
    MUSTER = auto()
    PUT_BACK = auto()
    MOVE = auto()
    REVEAL = auto()
    CALL_RESERVE = auto()
    BATTLES = auto()
    ATTACKER = auto()
    TARGET = auto()
    ADVICE = auto()


class Task:
    """On its own, the task of waiting."""

    def __init__(self, view: Game, outlook: Outlook, pieces: Pieces) -> None:
        self.view = view
        self.outlook = outlook
        self.side = outlook.side
        self.pieces = pieces

    @property
    def ambusher(self) -> Unit | None:
        return self.view.secrets[self.side].ambusher

    def standing(self) -> list[Unit]:
        """The units whose pieces belong on the board."""
        return self.view.public.army(self.side)

    def felt(self) -> None:
        """A piece has been lifted or put down."""

    def follows_pieces(self) -> bool:
        """Whether the pieces are right, or differ only by a gesture that is under way."""
        return not self.pieces.wrong

    def options(self) -> list[Option]:
        """What the menu offers while every piece is in its place."""
        return []

    def screen(self) -> Screen:
        return self.waiting()

    def waiting(self) -> Screen:
        hint = NOTHING if self.view.public.outcome else Text("Please wait.", "お待ちください")
        return Screen(Topic.WAITING, words.while_waiting(self.view.public, self.side), hint)

    def facing(
        self,
        step: Topic,
        unit: Unit,
        confirm: Callable[[Unit], Target],
        *,
        remark: Text,
        lamps: Mapping[int, Lamp] | None = None,
        back: Page | None = None,
    ) -> Screen:
        """The arrows turn the unit, and OK confirms it."""
        again = partial(self.facing, step, confirm=confirm, remark=remark, lamps=lamps, back=back)
        keys: dict[Key, Target] = {
            arrow: partial(again, unit.but(facing=facing)) for arrow, facing in self.outlook.facings.items()
        }
        keys |= {Key.OK: confirm(unit), **({Key.BACK: back} if back else {})}
        text = [words.label(unit), FACES(way=self.outlook.way(unit.facing)), remark]
        marks = {**(lamps or {}), **self.outlook.lit(CHOSEN, [unit.at])}
        return Screen(step, text, TURN_OR_CONFIRM, keys, lamps=marks, about=unit)

    def newcomer(
        self,
        at: Square,
        title: Text,
        kinds: Iterable[Kind],
        objection: Callable[[Unit], Text | None],
        confirm: Callable[[Unit], Target],
    ) -> Screen:
        """Asks what kind of unit is at the square, then which way it faces."""

        def chosen(kind: Kind) -> Screen:
            unit = Unit(side=self.side, kind=kind, at=at, facing=self.side.forward)
            if reason := objection(unit):
                return notice(reason, then=lambda: menu)
            return self.facing(Topic.NEWCOMER, unit, confirm, remark=words.figures(kind))

        options = [Option(kind, words.priced(kind), partial(chosen, kind)) for kind in kinds]
        menu = Screen(Topic.KIND, [title], options=options, lamps=self.outlook.lit(CHOSEN, [at]), about=at)
        return menu


def only(squares: Iterable[Square]) -> Square | None:
    found = list(squares)
    return found[0] if len(found) == 1 else None
