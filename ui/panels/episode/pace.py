"""The Pace panel: the shot clock, the factor on every wait, and what each kind of beat waits for."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from engine.text import Text, labelled, verbatim
from studio.protocol.messages import ConsoleState, PacePanel
from studio.protocol.requests import Request, SetPace, SetShotClock, SetWait
from studio.staging.programme import WaitLine
from ui.actions import Action
from ui.buttons import Buttons
from ui.desk import Desk
from ui.menus import Menu, Section, list_choices, menu, sending
from ui.panel import Panel
from ui.panels.clocks import SHOT_CLOCK
from ui.widgets import stack

_SET = Text("Set", "設定する")
_SECONDS = Text("{seconds} s", "{seconds}秒")
_OFF = Text("off", "オフ")
_RESTART = Text("Restart it", "計り直す")
_SWITCH_OFF = Text("Switch it off", "オフにする")
_HOW_LONG = Text(
    "How many seconds has a guest for each turn, up to 3600? The clock starts again now.",
    "持ち時間を秒で入力してください（3600まで）。今から計り直します。",
)
_FACTOR = Text("Every wait: ×{factor}", "すべての待ち時間：×{factor}")
_WHAT_FACTOR = Text(
    "Multiply every wait by what, from 0 to 10? 0.5 is twice as fast.",
    "待ち時間の倍率を0から10で入力してください。0.5で2倍の速さになります。",
)
_WAITS = Text("What each beat waits for", "各ビートが待つもの")
_WAITS_FOR = Text('What does "{beat}" wait for?', "「{beat}」は何を待ちますか。")
_KINDS = {"go": verbatim("GO"), "floor": Text("the floor", "フロア")}
_NO_WAIT = Text("no wait", "待ちなし")
_A_TIME = Text("a time…", "秒数…")
_WHAT_TIME = Text(
    'How many seconds does "{beat}" wait, from 0 to 60?', "「{beat}」の前に何秒待ちますか（0から60）。"
)
_NOT_IN_RANGE = Text('"{typed}" is not a number in that range.', "「{typed}」は範囲内の数ではありません。")


class Pace(Panel):
    title = Text("Pace", "テンポ")

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._settings, self._clock = Buttons(desk), Buttons(desk, 2)
        self._waits = Section(desk, 1)
        stack(self, self._settings, self._clock, self._waits)

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        return (*self._setters(state.pace), *self._clock_actions(state.pace), self._wait_menu(state.pace))

    def draw(self, state: ConsoleState) -> None:
        self._settings.offer(self._setters(state.pace))
        self._clock.offer(self._clock_actions(state.pace))
        waits = self._wait_menu(state.pace)
        worded = [
            replace(item, label=labelled(line.label, _wait_words(line)))
            for item, line in zip(waits.items, state.pace.waits, strict=True)
        ]
        self._waits.offer(waits.label, worded, waits.key_cap)

    def _setters(self, pace: PacePanel) -> list[Action]:
        factor = partial(self._ask_number, _WHAT_FACTOR, "1", lambda number: SetPace(factor=number))
        seconds = partial(self._ask_number, _HOW_LONG, "60", lambda number: SetShotClock(seconds=number))
        allowed = _SECONDS(seconds=f"{pace.shot_seconds:g}") if pace.shot_seconds else _OFF
        return [
            Action("pace-factor", _FACTOR(factor=f"{pace.factor:g}"), "Shift+F", factor),
            Action("shot-clock", labelled(SHOT_CLOCK, allowed), "Shift+L", seconds),
        ]

    def _clock_actions(self, pace: PacePanel) -> list[Action]:
        restart, stop = (
            partial(self.desk.send, SetShotClock(seconds=each)) for each in (pace.shot_seconds, 0)
        )
        return [
            Action("shot-clock-again", _RESTART, "Shift+G", restart, bool(pace.shot_seconds)),
            Action("shot-clock-off", _SWITCH_OFF, "Shift+O", stop, bool(pace.shot_seconds)),
        ]

    def _wait_menu(self, pace: PacePanel) -> Menu:
        items = [
            Action(f"wait-{line.kind}", line.label, "", partial(self._ask_wait, line)) for line in pace.waits
        ]
        return menu(self.desk, "waits", _WAITS, "Shift+P", items)

    def _ask_wait(self, line: WaitLine) -> None:
        question = _WHAT_TIME(beat=line.label)
        ask_time = partial(
            self._ask_number, question, "2", lambda number: SetWait(kind=line.kind, wait=number)
        )
        choices = [
            sending(self.desk, wait, words, SetWait(kind=line.kind, wait=wait))
            for wait, words in _KINDS.items()
        ]
        list_choices(
            self.desk, _WAITS_FOR(beat=line.label), [*choices, Action("time", _A_TIME, "", ask_time)]
        )

    def _ask_number(self, question: Text, example: str, request: Callable[[float], Request]) -> None:
        def send(typed: str) -> None:
            try:
                self.desk.send(request(float(unicodedata.normalize("NFKC", typed))))
            except ValueError:  # The request itself knows the range.
                self.desk.refusal = _NOT_IN_RANGE(typed=typed[:20])
                self._ask_number(question, example, request)

        self.desk.ask_reason(question, _SET, send, verbatim(example))


def _wait_words(line: WaitLine) -> Text:
    if isinstance(line.wait, str):
        return _KINDS[line.wait]
    return _SECONDS(seconds=f"{line.wait:g}") if line.wait else _NO_WAIT
