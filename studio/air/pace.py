"""What each kind of beat waits for, and how long its line stays up.

Only public events come here, so no secret can change a wait.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from pydantic.alias_generators import to_snake

from engine.contract import Dice
from engine.text import Text, verbatim
from studio.air.throw_words import ROLLING
from studio.contract.format import Format, Stagecraft
from studio.core.core import Core
from studio.journal.entries import Aired, Decided, Entry, Noted, Rewound, Throw, ThrowAsked, ThrowVoided
from studio.journal.story import Moment
from studio.runtime.guard import guarded
from studio.staging.beats import Beat, Teaser
from studio.staging.programme import WaitLine

# Characters a second. Subtitlers allow 13 to 17 in English, and far fewer in Japanese.
_READING_SPEEDS = {"en": 15.0, "ja": 6.0}
_TEASER_SECONDS = 1.5

_NO_SUCH_KIND = Text("This game has no beat named {kind}.", "このゲームに「{kind}」という場面はありません。")
_WAITS = {"go": verbatim("GO"), "floor": Text("the floor", "フロア")}
_SECONDS = Text("{seconds} s", "{seconds}秒")
_WAIT_SET = Text('"{beat}" now waits for {wait}.', "「{beat}」は{wait}を待ちます。")
_PACE_SET = Text("Waits are now multiplied by {factor}.", "待ち時間を{factor}倍にしました。")
_RED_FELL = Text("The red die: {face}.", "赤のダイスは{face}。")
_BLUE_FELL = Text("The blue die: {face}.", "青のダイスは{face}。")


def beat_kinds(game: Format) -> dict[str, Beat]:
    """By the names that a show file's `[waits]` knows them by."""
    return {to_snake(event.__name__): beat for event, beat in game.beats.items()}


class Pace:
    def __init__(self, core: Core, craft: Stagecraft, factor: float) -> None:
        plan = core.journal.header.plan
        self.factor = factor
        self.instant = False  # No waits at all, whatever the factor is set to.
        self._core, self._craft, self._language = core, craft, plan.language
        self._waits = dict(plan.waits)
        self._kinds = beat_kinds(craft.format)
        self._beats = self._with_waits()
        self._suspense = bool(plan.order) if plan.suspense is None else plan.suspense
        self._reads = bool(plan.order) if plan.reading_speed is None else bool(plan.reading_speed)
        self._speed = plan.reading_speed or _READING_SPEEDS[plan.language]
        self._is_rolling = False
        self._rolled: int | None = None  # The entry of dice that were seen to roll, and have yet to air.
        core.readers.append(self._follow)

    def beat(self, moment: Moment) -> Beat:
        return self._beats[type(moment.event)]

    def scaled(self, seconds: float) -> float:
        return 0.0 if self.instant else seconds * self.factor

    def time_to_read(self, words: Text) -> float:
        return len(words.into(self._language)) / self._speed

    def dwell(self, moment: Moment, teaser: Teaser | None = None, *, again: bool = False) -> float:
        if teaser and teaser.rolling and not (again or self._suspense):
            return 0.0  # Dice that were typed have fallen already, and a bare game does not wait for them.
        least = _TEASER_SECONDS if teaser else self.beat(moment).dwell
        if self._reads:
            least = max(least, self.time_to_read(teaser.line if teaser else self._craft.told([moment])))
        return self.scaled(least)

    def teasers(self, moment: Moment) -> tuple[Teaser, ...]:
        if moment.event.secret:
            return ()
        dice = self.dice_of(moment)
        rolling = [Teaser(ROLLING, rolling=True)] if dice and moment.entry != self._rolled else []
        if not self._suspense:
            return tuple(rolling)
        parts = [*rolling, *(_falling(dice) if dice else ())]
        with guarded():  # Without them the event still airs whole.
            parts += list(self._craft.format.teasers(moment.event, self._craft.setting))
        return tuple(parts)

    def dice_of(self, moment: Moment) -> Dice | None:
        """If it is the beat in which they are seen to fall."""
        is_throw = self.beat(moment).marker == "throw"
        command = self._core.story.decisions_from(moment.entry)[0].command if is_throw else None
        return command if isinstance(command, Dice) else None

    def lines(self) -> tuple[WaitLine, ...]:
        return tuple(
            WaitLine(
                kind=kind,
                label=beat.label,
                wait=self._waits.get(kind, "go" if beat.on_go else "floor" if beat.after_floor else 0.0),
            )
            for kind, beat in self._kinds.items()
        )

    def set_wait(self, kind: str, wait: Literal["go", "floor"] | float, source: str) -> Text | None:
        if kind not in self._kinds:
            return _NO_SUCH_KIND(kind=kind[:40])
        words = _WAITS[wait] if isinstance(wait, str) else _SECONDS(seconds=f"{wait:g}")
        line = _WAIT_SET(beat=self._kinds[kind].label, wait=words)
        self._core.note(Noted(topic="wait", detail={"kind": kind, "wait": wait}), source, line)
        return None

    def set_factor(self, factor: float, source: str) -> None:
        self._core.note(
            Noted(topic="pace", detail={"factor": factor}), source, _PACE_SET(factor=f"{factor:g}")
        )

    def _with_waits(self) -> dict[type, Beat]:
        beats = self._craft.format.beats.items()
        return {event: _waiting(beat, self._waits.get(to_snake(event.__name__))) for event, beat in beats}

    def _follow(self, entry: Entry) -> None:
        match entry.body:
            case Noted(topic="wait", detail=detail):
                self._waits[detail["kind"]] = detail["wait"]
                self._beats = self._with_waits()
            case Noted(topic="pace", detail=detail):
                self.factor = detail["factor"]
            case ThrowAsked() | ThrowVoided() | Rewound():
                self._is_rolling = isinstance(entry.body, ThrowAsked)
            case Decided(throw=Throw()) if self._is_rolling:
                self._is_rolling, self._rolled = False, entry.number
            case Aired(entry=self._rolled):
                self._rolled = None


def _falling(dice: Dice) -> Iterator[Teaser]:
    yield Teaser(_RED_FELL(face=dice.red), die=("red", dice.red))
    yield Teaser(_BLUE_FELL(face=dice.blue), die=("blue", dice.blue))


def _waiting(beat: Beat, wait: str | float | None) -> Beat:
    match wait:
        case None:
            return beat
        case "go":
            return replace(beat, on_go=True)
        case str():
            return replace(beat, on_go=False, after_floor=True)
    return replace(beat, on_go=False, after_floor=False, pause=wait)
