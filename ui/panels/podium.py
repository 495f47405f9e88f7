"""A seat at a simulated podium. It shows that guest's secrets, so none is open until one is chosen."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from engine.text import NOTHING, Text
from studio.protocol.messages import ConsoleState, SimPodiumLine
from studio.protocol.requests import PressKey, TouchCell
from studio.staging import terms
from ui import theme
from ui.actions import Action
from ui.buttons import Buttons
from ui.desk import Desk
from ui.panel import Panel
from ui.panels.podium_face import COLUMNS, Display, LampGrid
from ui.widgets import Label, stack

CHOOSE = Text(
    "Choose a seat to play at its podium. A podium shows its guest's secrets.",
    "席を選ぶと、その演台で操作できます。演台にはその席の秘密が表示されます。",
)
NEXT_SEAT = Text("Sit at the next podium", "次の演台に座る")
TOUCH = Text("Podium: put or lift a piece", "演台：駒を置く・取る")
CURSOR = Text("Podium: move the cursor", "演台：カーソル移動")
KEYS = {  # In the order of their buttons.
    "back": (Text("BACK", "BACK"), "Alt+Backspace"),
    "up": (Text("▲", "▲"), "Alt+Up"),
    "menu": (Text("MENU", "MENU"), "Alt+Home"),
    "left": (Text("◀", "◀"), "Alt+Left"),
    "down": (Text("▼", "▼"), "Alt+Down"),
    "right": (Text("▶", "▶"), "Alt+Right"),
    "ok": (Text("OK", "OK"), "Alt+Return"),
}
STEPS = {"Up": COLUMNS, "Down": -COLUMNS, "Left": -1, "Right": 1}


class Podium(Panel):
    title = terms.PODIUM
    rehearsal_only = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._seat: str | None = None
        self._seats = Buttons(desk, 0)
        self._hint = Label(desk, colour=theme.DIM)
        self._display = Display()
        self._grid = LampGrid()
        self._grid.touched.connect(self._clicked)
        self._keys = Buttons(desk, 3, keyed=False)
        self._ok = Buttons(desk, keyed=False)
        stack(self, self._seats, self._hint, self._display, self._grid, self._keys, self._ok, grow=self._grid)

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        seats = [None, *(podium.seat for podium in podiums(state))]
        following = seats[(seats.index(self._seat) + 1) % len(seats)] if self._seat in seats else None
        sit = Action("next-podium", NEXT_SEAT, "P", partial(self._sit, following))
        podium = self._podium(state)
        return [sit, *self._key_actions(podium), *self._cell_actions(podium)]

    def draw(self, state: ConsoleState) -> None:
        podium = self._podium(state)
        self._seats.offer([self._seat_action(other.seat) for other in podiums(state)])
        self._hint.say(NOTHING if podium else CHOOSE)
        self._display.show_podium(podium)
        self._grid.show_podium(podium)
        keys = self._key_actions(podium)
        self._keys.offer(keys[:-1])
        self._ok.offer(keys[-1:])

    def _podium(self, state: ConsoleState) -> SimPodiumLine | None:
        return next((podium for podium in podiums(state) if podium.seat == self._seat), None)

    def _seat_action(self, seat: str) -> Action:
        seated = seat == self._seat
        sit = partial(self._sit, None if seated else seat)
        return Action(f"podium-{seat}", self.desk.name_of(seat), "", sit, chosen=seated)

    def _key_actions(self, podium: SimPodiumLine | None) -> list[Action]:
        if not podium:
            return []
        return [
            Action(f"key-{name}", label, key, partial(self._press, podium.seat, name), tallies=True)
            for name, (label, key) in KEYS.items()
        ]

    def _cell_actions(self, podium: SimPodiumLine | None) -> list[Action]:
        if not podium or not podium.cells:
            return []
        steps = [
            Action(
                f"cell-{way}", CURSOR, f"Ctrl+{way}", partial(self._step, step, podium.cells), repeats=True
            )
            for way, step in STEPS.items()
        ]
        return [
            *steps,
            Action("touch", TOUCH, "Ctrl+Return", partial(self._touch, podium.seat, self._grid.cell)),
        ]

    def _sit(self, seat: str | None) -> None:
        self._seat = seat
        self.come_forward()

    def _press(self, seat: str, key: Any) -> None:
        self.desk.send(PressKey(seat=seat, key=key))

    def _step(self, step: int, cells: int) -> None:
        self._grid.cell = (self._grid.cell + step) % cells

    def _clicked(self, podium: SimPodiumLine) -> None:
        self.desk.perform(partial(self._touch, podium.seat, self._grid.cell))

    def _touch(self, seat: str, cell: int) -> None:
        present = podiums(self.desk.state) if self.desk.state else ()
        occupied = any(podium.seat == seat and cell in podium.occupied for podium in present)
        self.desk.send(TouchCell(seat=seat, cell=cell, occupied=not occupied))


def podiums(state: ConsoleState) -> Sequence[SimPodiumLine]:
    return state.rehearsal.podiums if state.rehearsal else ()
