"""The Running order panel: every segment with its timings, and skipping, moving, retaking and cards."""

from collections.abc import Sequence
from functools import partial

from engine.text import NOTHING, Text
from studio.protocol.messages import ConsoleState, EpisodePanel
from studio.protocol.requests import MoveSegment, Request, RetakeSegment, SkipSegment, TurnCard
from studio.staging import terms
from studio.staging.programme import SegmentLine, Timetable
from ui import theme
from ui.actions import Action
from ui.buttons import Buttons
from ui.desk import Desk, Question
from ui.panel import Panel
from ui.panels.clocks import duration
from ui.panels.episode.graphics import GraphicLines
from ui.panels.ready.segment_list import Headings, SegmentList, cells
from ui.theme import em
from ui.widgets import Row, stack

_STATUSES = {
    "aired": ("✓", theme.DIM),
    "on_air": ("▶", theme.GREEN),
    "next": ("◇", theme.INK),
    "later": ("", theme.INK),
    "skipped": ("×", theme.AMBER),
}
_COLUMNS = Text("Planned", "予定"), Text("Actual", "実尺"), Text("Take", "テイク")
_SKIPPED = Text("Skipped", "スキップ")
_ABOVE = Text("Pick above", "上を選ぶ")
_BELOW = Text("Pick below", "下を選ぶ")
_SKIP = Text("Skip", "飛ばす")
_RESTORE = Text("Restore", "戻す")
_EARLIER = Text("Move up", "前へ移す")
_LATER = Text("Move down", "後へ移す")
_RETAKE = Text("Retake", "撮り直す")
_REALLY_RETAKE = Text(
    "Retake {title}? It goes on air at once, from its start.",
    "{title}を撮り直しますか。すぐに頭からオンエアします。",
)
_CARD_BEFORE = Text("Previous card", "前のカード")
_CARD_AFTER = Text("Next card", "次のカード")


class RunningOrder(Panel):
    title = terms.RUNNING_ORDER
    episode_only = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._chosen: str | None = None  # Until the operator picks a segment, the buttons work on the next.
        self._on_air: str | None = None
        self._headings = Headings(desk)
        self._list = SegmentList(desk, "segments", lambda: self._choose(self._list.picked))
        self._buttons, self._cards = Buttons(desk, 2), Buttons(desk, 2)
        self._graphics = GraphicLines(desk)
        parts = (self._headings, self._list, self._buttons, self._graphics, self._cards)
        stack(self, *parts, grow=self._list).setSpacing(em(0.3))
        desk.ticked.connect(self._list_segments)

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        if not (episode := state.episode):
            return ()
        return (*self._segment_actions(episode.timetable), *self._card_actions(episode))

    def draw(self, state: ConsoleState) -> None:
        if episode := state.episode:
            self._headings.say(*_COLUMNS)
            self._list_segments()
            self._buttons.offer(self._segment_actions(episode.timetable))
            self._graphics.draw(state)
            self._cards.offer(self._card_actions(episode))

    def _list_segments(self) -> None:
        if self.desk.state and (episode := self.desk.state.episode):
            table, now = episode.timetable, self.desk.now()
            self._list.picked = self._picked(table).id
            self._list.list_named({line.id: _row(line, table, now) for line in table.segments})

    def _picked(self, table: Timetable) -> SegmentLine:
        """A pick lasts until the show has moved on past it."""
        on_air = table.with_status("on_air")
        chosen = next((line for line in table.segments if line.id == self._chosen), None)
        if self._on_air != (name := on_air.id if on_air else None):
            self._on_air = name
            if chosen and chosen.status not in ("next", "later"):
                self._chosen = chosen = None
        return chosen or table.with_status("next") or on_air or table.segments[-1]

    def _choose(self, name: str | None) -> None:
        self._chosen = name
        self.come_forward()

    def _segment_actions(self, table: Timetable) -> list[Action]:
        line, names = self._picked(table), [each.id for each in table.segments]
        above, below = (names[(names.index(line.id) + step) % len(names)] for step in (-1, 1))
        movable = [each for each in table.segments if _is_to_come(each)]
        skipped = line.status == "skipped"
        skip = partial(self._change, line, SkipSegment(segment=line.id, on=not skipped))
        earlier, later = (partial(self._change, line, MoveSegment(segment=line.id, by=by)) for by in (-1, 1))
        return [
            Action("segment-above", _ABOVE, "[", partial(self._choose, above), repeats=True),
            Action("segment-below", _BELOW, "]", partial(self._choose, below), repeats=True),
            Action("segment-earlier", _EARLIER, "Alt+[", earlier, line in movable[1:]),
            Action("segment-later", _LATER, "Alt+]", later, line in movable[:-1]),
            Action(
                "skip", _RESTORE if skipped else _SKIP, "Shift+J", skip, line in movable and not line.game
            ),
            Action(
                "retake",
                _RETAKE,
                "Shift+A",
                partial(self._ask_to_retake, line),
                bool(line.take) and not line.game,
            ),
        ]

    def _card_actions(self, episode: EpisodePanel) -> list[Action]:
        table = episode.timetable
        cards = range(0 if table.interlude or episode.game_on_air else table.cards)
        back, on = (partial(self.desk.send, TurnCard(by=by)) for by in (-1, 1))
        return [
            Action("card-before", _CARD_BEFORE, ",", back, table.card - 1 in cards),
            Action("card-after", _CARD_AFTER, ".", on, table.card + 1 in cards),
        ]

    def _change(self, line: SegmentLine, request: Request) -> None:
        """The pick stays on it, so that the same key undoes a skip and does not skip another."""
        self._choose(line.id)
        self.desk.send(request)

    def _ask_to_retake(self, line: SegmentLine) -> None:
        retake = partial(self.desk.send, RetakeSegment(segment=line.id))
        self.desk.question = Question(_REALLY_RETAKE(title=line.title), _RETAKE, retake)


def _is_to_come(line: SegmentLine) -> bool:
    return line.status not in ("aired", "on_air") and not (line.game and line.take)


def _row(line: SegmentLine, table: Timetable, now: float) -> Row:
    mark, colour = _STATUSES[line.status]
    lasted = line.planned - table.clock.left(now) if line.status == "on_air" else line.actual
    actual = _SKIPPED if line.status == "skipped" else NOTHING if lasted is None else duration(lasted)
    return Row(cells(mark, line.title, duration(line.planned), actual, line.take or ""), colour)
