"""How each device is doing and what to do about it, with the ways round a faulty podium."""

import unicodedata
from collections.abc import Sequence
from functools import partial

from engine.text import Text, verbatim
from studio.protocol.messages import ConsoleState, PodiumLine
from studio.protocol.requests import BypassPodium, MaskSquare
from ui.actions import Action
from ui.desk import Desk
from ui.menus import Menu, Section, menu, sending
from ui.panel import Panel
from ui.panels.logs import health_row
from ui.widgets import Rows, stack

BYPASS = Text("Bypass a podium, and enter for it", "演台をバイパスして代わりに入力")
RESTORE = Text("Use again: {name}", "使用再開：{name}")
MASK = Text("Mask a dead sensor", "故障したセンサーをマスク")
UNMASK = Text("Unmask {square}: {name}", "{square}を解除：{name}")
WHICH_SQUARE = Text(
    "Which square's sensor is dead on the podium of {name}?", "{name}の演台で、センサーが故障したマスは？"
)


class Devices(Panel):
    title = Text("Devices", "機器")

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._rows = Rows(desk)
        self._sections = (Section(desk), Section(desk))
        stack(self, self._rows, *self._sections, grow=self._rows)

    def offers(self, state: ConsoleState) -> Sequence[Menu]:
        boards = [podium for podium in state.podiums if podium.has_squares]
        unmasks = [self._unmask(board.seat, square) for board in boards for square in board.masked]
        return (
            menu(self.desk, "bypass", BYPASS, "Shift+B", [self._bypass(podium) for podium in state.podiums]),
            menu(
                self.desk, "mask", MASK, "Shift+N", [*(self._mask(board.seat) for board in boards), *unmasks]
            ),
        )

    def draw(self, state: ConsoleState) -> None:
        troubles_first = sorted(state.devices, key=lambda line: (line.health != "fault", not line.blocks))
        self._rows.list_rows([health_row(line) for line in troubles_first])
        for section, offered in zip(self._sections, self.offers(state), strict=True):
            section.offer_menu(offered)

    def _bypass(self, podium: PodiumLine) -> Action:
        seat, on, name = podium.seat, podium.bypassed, self.desk.name_of(podium.seat)
        request = BypassPodium(seat=seat, on=not on)
        return sending(self.desk, f"bypass-{seat}", RESTORE(name=name) if on else name, request, on=on)

    def _mask(self, seat: str) -> Action:
        name, typed = self.desk.name_of(seat), partial(self._send_mask, seat)
        ask = partial(self.desk.ask_reason, WHICH_SQUARE(name=name), MASK, typed, verbatim("C5"))
        return Action(f"mask-{seat}", verbatim("{name}…")(name=name), "", ask)

    def _send_mask(self, seat: str, typed: str) -> None:
        self.desk.send(MaskSquare(seat=seat, square=unicodedata.normalize("NFKC", typed).upper(), on=True))

    def _unmask(self, seat: str, square: str) -> Action:
        label = UNMASK(square=square, name=self.desk.name_of(seat))
        request = MaskSquare(seat=seat, square=square, on=False)
        return sending(self.desk, f"unmask-{seat}-{square}", label, request, on=True)
