"""The crew's calls, which the operator can confirm for them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QListWidgetItem

from engine.text import Text
from studio.protocol.messages import CallLine, ConsoleState
from studio.protocol.requests import ConfirmAllCalls, ConfirmCall, UndoConfirmation
from studio.staging import terms
from ui import theme
from ui.actions import Action
from ui.buttons import Buttons
from ui.desk import Desk
from ui.panel import Panel
from ui.widgets import Row, Rows, stack

STATUSES = {
    "go": (Text("▶ GO  {call}", "▶ GO  {call}"), theme.GREEN),
    "standby": (Text("◇ Stand by  {call}", "◇ スタンバイ  {call}"), theme.AMBER),
}
NO_CALLS = Text("No calls.", "指示はありません。")
FIRST_DONE = Text("Arrived", "到着")
_TITLE = Text("Crew calls", "クルーへの指示")
_COUNTED = Text(
    "{title}: {going} going, {waiting} standing by", "{title}：GO {going}件、スタンバイ{waiting}件"
)
ALL_DONE = Text("All arrived", "全員到着")


class Calls(Panel):
    title = _TITLE

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._listed: Sequence[CallLine] = ()
        self._rows = Rows(desk)
        self._rows.itemDoubleClicked.connect(self._confirm_row)
        self._buttons = Buttons(desk, 0)
        stack(self, self._rows, self._buttons, grow=self._rows)

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        going = [call for call in state.calls if call.status == "go"]
        return (
            Action("call-done", FIRST_DONE, "C", lambda: self._confirm(going[:1]), bool(going)),
            Action(
                "calls-done",
                ALL_DONE,
                "Shift+C",
                lambda: self.desk.send(ConfirmAllCalls(seen=tuple(call.id for call in state.calls))),
                bool(state.calls),
            ),
            Action(
                "undo-arrival",
                terms.UNDO,
                "Shift+U",
                lambda: self.desk.send(UndoConfirmation(calls=state.last_confirmed)),
                bool(state.last_confirmed),
            ),
        )

    def draw(self, state: ConsoleState) -> None:
        self._listed = state.calls
        going = sum(call.status == "go" for call in state.calls)
        counted = _COUNTED(title=_TITLE, going=going, waiting=len(state.calls) - going)
        self.title = counted if state.calls else _TITLE
        rows = [
            Row(STATUSES[call.status][0](call=call.text), STATUSES[call.status][1]) for call in state.calls
        ]
        self._rows.list_rows(rows or [Row(NO_CALLS, theme.DIM)])
        self._buttons.offer(self.offers(state))

    def _confirm_row(self, item: QListWidgetItem) -> None:
        row = self._rows.row(item)
        self.desk.perform(partial(self._confirm, self._listed[row : row + 1]))

    def _confirm(self, calls: Sequence[CallLine]) -> None:
        for call in calls:
            self.desk.send(ConfirmCall(id=call.id))
