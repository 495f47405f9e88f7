"""Panels that only list, such as the OSC monitor, and the words for health."""

import time

from engine.text import NOTHING, Text, verbatim
from studio.protocol.messages import ConsoleState, DeviceLine, Health, OscLine
from ui import theme
from ui.desk import Desk
from ui.panel import Panel
from ui.widgets import Row, Rows, lines, stack

OSC_LINES = 80  # Every line is laid out again with each message.

HEALTH: dict[Health, Row] = {  # From the best to the worst.
    "ok": Row(Text("✓ OK", "✓ 正常"), theme.GREEN),
    "unconfirmed": Row(Text("→ Unconfirmed", "→ 応答未確認"), theme.DIM),
    "waiting": Row(Text("◇ Not ready", "◇ 要確認"), theme.AMBER),
    "fault": Row(Text("▲ Fault", "▲ 異常"), theme.ALARM),
}
EMPTY = Text("Nothing yet.", "まだ何もありません。")


def clock(seconds: float) -> str:
    return time.strftime("%H:%M:%S", time.localtime(seconds))


def health_row(line: DeviceLine) -> Row:
    words, colour = HEALTH[line.health]
    heading = verbatim("{health}  {name}")(health=words, name=line.name)
    return Row(lines(heading, line.detail + (line.remedy if line.blocks else NOTHING)), colour)


class Listing(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._rows = Rows(desk)
        stack(self, self._rows, grow=self._rows)

    def draw(self, state: ConsoleState) -> None:
        self._rows.list_rows(self.rows(state) or [Row(EMPTY, theme.DIM)])

    def rows(self, state: ConsoleState) -> list[Row]:
        raise NotImplementedError


class OscMonitor(Listing):
    title = verbatim("OSC")

    def rows(self, state: ConsoleState) -> list[Row]:
        return [Row(sent(line), theme.DIM) for line in reversed(state.osc[-OSC_LINES:])]


def sent(line: OscLine) -> Text:
    before, after = f"{clock(line.time)}  {line.destination}  ", f"\n{line.message}"
    return Text(before + line.why.en + after, before + line.why.ja + after)
