"""The show so far, oldest first. Choosing a line shows its position on the stage."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from operator import is_

from PySide6.QtWidgets import QListWidgetItem

from engine.text import Text
from studio.protocol.answers import HistoryLine, SealedLine
from studio.protocol.messages import ConsoleState
from studio.staging.sources import source_name
from ui import theme
from ui.actions import Action
from ui.buttons import Buttons
from ui.desk import Desk
from ui.panel import Panel
from ui.panels.going_back.chronicle import point_of, stands
from ui.panels.going_back.headroom import Headroom
from ui.panels.going_back.history_list import HistoryList, HistoryRow
from ui.panels.going_back.look_back import LookBack
from ui.panels.logs import EMPTY, clock
from ui.widgets import stack

NOT_AIRED = Text("◇ not aired", "◇ 未放送")
UNDONE = Text("× undone", "× 取消済み")
SECRET = Text("secret", "秘密")


class History(Panel):
    title = Text("History", "履歴")

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._look = LookBack.of(desk)
        self._room = Headroom(self)
        self._look.opened.connect(self._borrow_room)
        self._look.closed.connect(self._room.give_back)
        self._lines: Sequence[HistoryLine | SealedLine] = ()
        self._manner: object = None
        self.list = HistoryList()
        self.list.itemPressed.connect(self._pressed)
        self._buttons = Buttons(desk, 2)
        stack(self, self.list, self._buttons, grow=self.list)

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        look = self._look
        return (*look.ways_back(state), *look.returning(state), *look.correcting(state), *look.steps())

    def draw(self, state: ConsoleState) -> None:
        look, chronicle = self._look, self._look.chronicle
        self._buttons.offer(look.ways_back(state))
        lines: Sequence[HistoryLine | SealedLine] = chronicle.lines
        if chronicle.sealed:
            lines = sorted([*lines, *chronicle.sealed], key=point_of)
        manner = (look.study, self.desk.language, theme.em())
        if manner == self._manner and lines is self._lines:
            return
        # Only the latest lines are new, and a day's history has thousands.
        kept = sum(takewhile(bool, map(is_, lines, self._lines))) if manner == self._manner else 0
        self._manner, self._lines = manner, lines
        rows = [*self.list.rows[:kept], *map(self._row, lines[kept:])]
        self.list.list_rows(rows or [HistoryRow(self.desk.say(EMPTY), "", "", theme.DIM)], kept)

    def _borrow_room(self) -> None:
        """Not under the mouse, which would find another line there."""
        if not self.underMouse():
            self._room.borrow()

    def _row(self, line: HistoryLine | SealedLine) -> HistoryRow:
        say, study = self.desk.say, self._look.study
        if isinstance(line, SealedLine):
            return HistoryRow(say(line.text), say(SECRET), "", theme.SECRET)
        tag, colour = standing_of(line)
        return HistoryRow(
            say(line.text),
            clock(line.time),
            say(tag),
            colour,
            heads=line.marker == "turn" and not line.undone,
            struck=line.undone,
            band=study.tone if study and study.covers(line) else None,
            chosen=bool(study and point_of(study.line) == point_of(line)),
        )

    def _pressed(self, item: QListWidgetItem) -> None:
        row = self.list.row(item)
        for line in self._lines[row : row + 1]:
            if isinstance(line, HistoryLine):
                self.desk.perform(partial(self._look.choose, line))


def standing_of(line: HistoryLine) -> tuple[Text, str]:
    if line.undone:
        return UNDONE, theme.FAINT
    if not line.aired:
        return NOT_AIRED, theme.AMBER
    return source_name(line.source), theme.INK if stands(line) else theme.DIM
