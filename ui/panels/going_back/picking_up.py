"""A pick-up before it starts. Its first line is fixed; moving in the history sets its last."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from engine.text import Text
from studio.protocol.answers import HistoryLine, PickUpPreview
from studio.protocol.requests import PickUp, PreviewPickUp
from ui import theme
from ui.actions import Action
from ui.desk import Desk
from ui.panels.going_back.chronicle import Point, point_of, stands
from ui.panels.going_back.study import Past, Study, crew_section, first_few, section
from ui.widgets import Row

HEADING = Text("Pick up from this, as take {take}", "この局面から撮り直し（テイク{take}）")
TO_THE_PRESENT = Text(
    "It runs to the present. To end sooner, choose its last line in the history. The game does not change.",
    "現在まで撮り直します。途中で終えるには、履歴で最後の行を選んでください。ゲームは変わりません。",
)
TO_THE_LINE = Text(
    "It ends with the line chosen. The game does not change.", "選んだ行で終わります。ゲームは変わりません。"
)
AGAIN = Text("Will air again ({count})", "もう一度放送する内容（{count}件）")
START = Text("Start the pick-up", "撮り直しを始める")


class PickingUp(Study[PickUpPreview]):
    tone = theme.AMBER

    def __init__(
        self, desk: Desk, line: HistoryLine, done: Callable[[], object], first: Point | None = None
    ) -> None:
        super().__init__(desk, line, done)
        self._first = first or point_of(line)
        self._last = point_of(line) if first else None

    @property
    def request(self) -> PreviewPickUp:
        return PreviewPickUp(first=self._first, last=self._last)

    def heading(self, found: PickUpPreview) -> Text:
        return HEADING(take=found.take)

    def past(self, found: PickUpPreview) -> Past:
        return Past(found.position)

    def rows(self, found: PickUpPreview) -> list[Row]:
        beats = section(AGAIN(count=len(found.beats)), first_few(found.beats))
        return [
            Row(TO_THE_LINE if self._last else TO_THE_PRESENT, self.tone),
            *beats,
            *crew_section(found.calls),
        ]

    def actions(self, found: PickUpPreview) -> Sequence[Sequence[Action]]:
        start = partial(self.desk.send, PickUp(first=self._first, last=self._last), self.done)
        return [[Action("confirm-pick-up", START, "Return", start, tone=self.tone)]]

    def covers(self, line: HistoryLine) -> bool:
        point = point_of(line)
        return stands(line) and line.aired and self._first <= point <= (self._last or point)

    def stops(self, standing: Sequence[HistoryLine]) -> Sequence[HistoryLine]:
        return [line for line in standing if line.aired]

    def moved_to(self, line: HistoryLine) -> Study[Any]:
        """A line before the first becomes the first."""
        return PickingUp(self.desk, line, self.done, self._first if point_of(line) >= self._first else None)
