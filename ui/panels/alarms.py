"""The alarms, in a strip that is always there so that nothing moves, and the list that has them in full."""

from engine.text import Text, joined, verbatim
from studio.protocol.messages import ConsoleState
from ui import theme
from ui.desk import Desk
from ui.panel import Panel
from ui.panels.logs import Listing, clock
from ui.refusals import Refused
from ui.widgets import Fitted, Row, stack

PLATE = "#4a1815"

ALARM = verbatim("▲ {alarm}")
MORE = Text("{count} alarms (Shift+F1): ", "警報{count}件（Shift+F1）：")
_NO_ALARMS = Text("No alarms", "警報なし")
_REFUSED_AT = verbatim("× {time}  {why}")


class AlarmBar(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._alarms = Fitted(desk)
        stack(self, self._alarms, grow=self._alarms).setContentsMargins(0, 0, 0, 0)

    def draw(self, state: ConsoleState) -> None:
        shown = [ALARM(alarm=alarm) for alarm in state.alarms]
        if len(shown) > 1:
            shown.insert(0, MORE(count=len(shown)))
        if shown:
            self._alarms.say(joined(shown, verbatim(" ")), theme.INK, on=PLATE)
        else:
            self._alarms.say(_NO_ALARMS, theme.FAINT)


class Troubles(Listing):
    title = Text("Notices", "通知")

    def rows(self, state: ConsoleState) -> list[Row]:
        alarms = [Row(ALARM(alarm=alarm), theme.ALARM) for alarm in state.alarms]
        return [*alarms, *(Row(with_its_time(each)) for each in self.desk.refusals.kept)]


def with_its_time(refused: Refused) -> Text:
    return _REFUSED_AT(time=clock(refused.time), why=refused.why)
