"""Preflight: every blocker at once with what to do about it, and arming the outputs."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.text import NOTHING, Text, verbatim
from studio.protocol.messages import ConsoleState, DeviceLine
from studio.protocol.requests import Arm, RunPreflight
from ui import theme
from ui.actions import Action
from ui.buttons import Buttons
from ui.desk import Desk, Question
from ui.panels.logs import HEALTH
from ui.panels.ready.page import Page, beside, column, named, scroll_keys
from ui.theme import em
from ui.widgets import Label, scrolling, stack

BLOCKED = Text("▲ {count} to put right, of {total} checks", "▲ 点検{total}項目のうち、要対応{count}件")
CLEAR = Text("✓ Nothing blocks the show: {total} checks", "✓ 点検{total}項目、要対応なし")
ARMED = Text("● Outputs are ARMED: cues go out.", "● 出力は有効です。キューが送出されます。")
DISARMED = Text(
    "○ Outputs are DISARMED: no cue goes out, and GO waits.",
    "○ 出力は無効です。キューは送出されず、GOは待機します。",
)
TO_DO = Text("To do: {remedy}", "対処：{remedy}")
MEASURE = Text("Measure the disk again", "ディスクを再測定")
ARM = Text("Arm the outputs", "出力を有効にする")
ARM_ANYWAY = Text("Override and arm", "無視して有効にする")
DISARM = Text("Disarm", "出力を無効にする")
WHY = Text(
    "{count} to put right. Why arm anyway? The journal keeps your reason.",
    "要対応が{count}件あります。無視する理由は？（ジャーナルに残ります）",
)
REALLY_DISARM = Text(
    "Disarm? No cue goes out until you arm again.", "出力を無効にしますか。キューが送出されなくなります。"
)


def blockers(state: ConsoleState) -> int:
    return sum(line.blocks for line in state.preflight)


class Checks(QWidget):
    """A table of each check's health, its name, and what was found, with what to do beneath."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._rows: list[tuple[QWidget, list[Label]]] = []
        self._layout = stack(self)
        self._layout.setSpacing(em(0.7))

    def draw(self, checks: Sequence[DeviceLine]) -> None:
        while len(self._rows) < len(checks):
            self._add_row()
        for place, (row, labels) in enumerate(self._rows):
            row.setVisible(place < len(checks))
            if place < len(checks):
                self._fill(labels, checks[place])

    def _add_row(self) -> None:
        health, name, detail, remedy = labels = [Label(self._desk) for _ in range(4)]
        row = beside((column(health), 3), (column(name), 5), (column(detail, remedy), 12))
        self._layout.insertWidget(len(self._rows), row)
        self._rows.append((row, labels))

    def _fill(self, labels: Sequence[Label], check: DeviceLine) -> None:
        health, name, detail, remedy = labels
        words, colour = HEALTH[check.health]
        health.say(words, colour)
        name.say(check.name, theme.INK if check.blocks else theme.DIM)
        detail.say(check.detail, colour if check.blocks else theme.DIM)
        remedy.say(TO_DO(remedy=check.remedy) if check.blocks and check.remedy.en else NOTHING)


class Preflight(Page):
    title = Text("Preflight", "事前点検")
    key = "F9"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._verdict = Label(desk, 1.3)
        self._outputs = Label(desk)
        self._checks = Checks(desk)
        self._scroller = scrolling(self._checks)
        self._buttons = Buttons(desk, 3)
        self.lay_out(self._verdict, self._outputs, self._scroller, self._buttons, grow=self._scroller)

    def tab(self, state: ConsoleState) -> Text:
        count = 0 if state.cues.armed else blockers(state)
        return verbatim("{title} ▲{count}")(title=self.title, count=count) if count else self.title

    def opened(self) -> None:
        """A trial of the disk would slow the journal's own writes, so on air it waits to be asked for."""
        if self.desk.state and not self.desk.state.cues.armed:
            self.refresh()

    def refresh(self) -> None:
        self.desk.send(RunPreflight())

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        armed, count = state.cues.armed, blockers(state)
        label, tone = (ARM_ANYWAY, theme.AMBER) if count else (ARM, theme.GREEN)
        return [
            Action("measure", MEASURE, "Alt+R", self.refresh),
            Action("disarm-outputs", DISARM, "Alt+D", self._ask_to_disarm, armed),
            Action("arm-outputs", label, "Alt+A", partial(self._arm, count), not armed, tone=tone),
            *scroll_keys(self._scroller),
        ]

    def draw(self, state: ConsoleState) -> None:
        count = blockers(state)
        verdict, colour = (BLOCKED, theme.ALARM) if count else (CLEAR, theme.GREEN)
        self._verdict.say(verdict(count=count, total=len(state.preflight)), colour)
        self._outputs.say(*(ARMED, theme.GREEN) if state.cues.armed else (DISARMED, theme.AMBER))
        self._checks.draw(state.preflight)
        self._buttons.offer(named(self.offers(state), "measure", "disarm-outputs", "arm-outputs"))

    def _arm(self, count: int) -> None:
        if count:
            self.desk.ask_reason(
                WHY(count=count), ARM_ANYWAY, lambda why: self.desk.send(Arm(on=True, reason=why))
            )
        else:
            self.desk.send(Arm(on=True))

    def _ask_to_disarm(self) -> None:
        self.desk.question = Question(REALLY_DISARM, DISARM, partial(self.desk.send, Arm(on=False)))
