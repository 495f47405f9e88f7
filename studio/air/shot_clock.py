"""The optional clock on the guests' thinking. Its end never plays for a guest: it asks the operator.

It follows what has aired, so it can tell of no secret.
"""

from collections.abc import Callable

from engine.contract import OPERATOR, PUBLIC, Prompt
from engine.text import Text, listed
from studio.air.clocks import Clocks
from studio.air.presenter import Presenter
from studio.air.programme import Programme
from studio.contract.format import Stagecraft
from studio.core.core import Core
from studio.cues.catalogue import TimeUp
from studio.cues.sender import CueSender
from studio.journal.entries import Aired, Entry, Noted, Rewound, Segued
from studio.runtime.clock import Alarm
from studio.staging.programme import Countdown

_TIME_UP = Text("Time is up for {who}.", "{who}の持ち時間が切れました。")
_WHAT_NOW = Text("Give more time, or enter for them.", "時間を追加するか、代わりに入力してください。")
_SET = Text("The shot clock is set to {seconds} s.", "持ち時間を{seconds}秒にしました。")
_OFF = Text("The shot clock is off.", "持ち時間の制限を解除しました。")


class ShotClock:
    def __init__(
        self,
        core: Core,
        craft: Stagecraft,
        cues: CueSender,
        parts: tuple[Presenter, Clocks, Programme],
        changed: Callable[[], None],
    ) -> None:
        self._presenter, self._clocks, self._programme = parts
        self.seconds = core.journal.header.plan.shot_clock  # 0 while it is off.
        self._core, self._craft, self._cues = core, craft, cues
        self._began = core.journal.began  # In running time.
        self._asked_for = self._kinds()
        self._called = False
        self._alarm = Alarm(core.journal.clock, changed)
        core.readers.append(self._follow)

    @property
    def face(self) -> Countdown | None:
        """None while no guest is on the clock."""
        running = self.seconds and self._asked_for and self._programme.game_may_air
        shown = running and not (
            self._presenter.pick_up or self._presenter.teased or self._presenter.told_so_far()
        )
        return self._clocks.countdown(self._began + self.seconds) if shown else None

    @property
    def alarm(self) -> Text | None:
        return self._time_up() + _WHAT_NOW if self._called and self.face else None

    def set(self, seconds: float, source: str) -> None:
        """It starts again from that many seconds, and so does each turn from now on."""
        line = _SET(seconds=f"{seconds:g}") if seconds else _OFF
        self._core.note(Noted(topic="shot_clock", detail={"seconds": seconds}), source, line)

    def advance(self) -> None:
        answered = self._presenter.unaired(1)  # In time, perhaps, though it has yet to air.
        face = None if self._called or answered else self.face
        left = face.left(self._core.journal.clock.wall()) if face and face.ends_at else None
        self._alarm.set(left or 0)
        if left is not None and left <= Alarm.PRECISION_SECONDS:
            self._core.note(Noted(topic="time_up"), "show", self._time_up())
            self._cues.fire(TimeUp())

    def close(self) -> None:
        self._alarm.cancel()

    def _awaited(self) -> list[Prompt]:
        story = self._core.story
        prompts = story.rules.prompts(story.state_at(self._presenter.present).view(PUBLIC))
        return [prompt for prompt in prompts if prompt.awaited and prompt.who != OPERATOR]

    def _kinds(self) -> frozenset[str]:
        return frozenset(prompt.kind for prompt in self._awaited())

    def _time_up(self) -> Text:
        return _TIME_UP(who=listed(self._craft.names[prompt.who] for prompt in self._awaited()))

    def _follow(self, entry: Entry) -> None:
        """It starts afresh with each turn, and whenever the guests are asked for another kind of thing."""
        match entry.body:
            case Noted(topic="time_up"):
                self._called = True
                return
            case Noted(topic="shot_clock", detail=detail):
                self.seconds = detail["seconds"]
            case Aired(marker=marker) if self.seconds and not self._presenter.pick_up:
                if marker != "turn" and self._kinds() == self._asked_for:
                    return
            case Rewound() | Segued(to="segment" | "back"):
                pass
            case _:
                return
        self._began, self._called = self._clocks.running_time(entry.time), False
        self._asked_for = self._kinds()
