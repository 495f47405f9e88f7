"""The alarms, in a strip at the foot of the window, so that GO never moves when one comes."""

from PySide6.QtWidgets import QSizePolicy

from engine.text import Text, verbatim
from studio.protocol.messages import ConsoleState
from ui import theme
from ui.desk import Desk
from ui.panel import Panel
from ui.theme import em
from ui.widgets import Label, lines, stack

MOST_LINES = 3
PLATE = "#4a1815"

ALARM = verbatim("▲ {alarm}")
MORE = Text(
    "▲ {count} more alarms. See Devices (F3).", "▲ ほか{count}件の警報。機器パネル（F3）を見てください。"
)


class AlarmBar(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.setFixedHeight(1)  # Or, before its first drawing, it would push the window off a small screen.
        self._alarms = Label(desk)
        self._alarms.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        stack(self, self._alarms, grow=self._alarms).setContentsMargins(em(0.6), em(0.3), em(0.6), 0)

    def draw(self, state: ConsoleState) -> None:
        shown = [ALARM(alarm=alarm) for alarm in state.alarms]
        if len(shown) > MOST_LINES:
            shown[MOST_LINES - 1 :] = [MORE(count=len(shown) - MOST_LINES + 1)]
        self._alarms.say(lines(*shown), theme.INK, on=PLATE)
        self.setFixedHeight(
            min(self._alarms.heightForWidth(self.window().width() - em(1.2)) + em(0.4), em(7))
        )
        if bar := self.parentWidget():
            bar.setVisible(bool(shown))
