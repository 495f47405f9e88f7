"""On-air timecode: the studio's time of day with an offset, until the operator jams it.

It runs on through midnight without a jump, as a generator does. 29.97 and 59.94 are drop-frame.
"""

import math
import re
import unicodedata
from fractions import Fraction

from timecode.timecode import Timecode

from engine.text import Text
from studio.config.plan import Plan
from studio.config.recording import DAY_SECONDS, TimecodeSetting
from studio.core.core import Core
from studio.journal.entries import Entry, Noted

JAM = "timecode_jammed"
JAMMED = Text("Timecode jammed to {timecode}.", "タイムコードを{timecode}に合わせました。")
NOT_A_TIMECODE = Text(
    '"{given}" is not a timecode at {rate}. Type hours, minutes, seconds and frames, as in 10:00:00:00.',
    "「{given}」は{rate}のタイムコードではありません。10:00:00:00のように時、分、秒、フレームを入力してください。",
)
DROPPED = Text(
    "Drop-frame skips the first numbers of every minute but each tenth.",
    "ドロップフレームでは、10分ごとを除く毎分の先頭のフレーム番号は存在しません。",
)
TYPED = re.compile(r"(\d\d?)[:;. ]?(\d\d)[:;. ]?(\d\d)[:;. ]?(\d\d)", re.ASCII)


class TimecodeGenerator:
    """It follows a journal's entries, so the live show and its exports tell the same time."""

    def __init__(self, setting: TimecodeSetting, began: float, utc_offset: int) -> None:
        self.name = f"{setting.rate:g}"
        self.drop_frame = not setting.rate.is_integer()
        self.rate = round(setting.rate) * (Fraction(1000, 1001) if self.drop_frame else Fraction(1))
        self.frames_a_day = Timecode(self.name, "24:00:00:00").frame_number
        midnight = (began + utc_offset) // DAY_SECONDS * DAY_SECONDS - utc_offset
        self._since, self._first_frame = midnight - setting.offset, 0

    def frame_at(self, time: float) -> int:
        """Counted from 00:00:00:00."""
        # A float this large is not exact, and the start of a frame must not fall into the one before.
        elapsed = Fraction(round((time - self._since) * 1_000_000) + 1, 1_000_000)
        return (self._first_frame + math.floor(elapsed * self.rate)) % self.frames_a_day

    def label(self, frame: int) -> str:
        return str(Timecode(self.name, frames=frame + 1))

    def frame_of(self, typed: str) -> int | None:
        """None for what is no timecode at this rate, such as a number that drop-frame skips."""
        found = TYPED.fullmatch(unicodedata.normalize("NFKC", typed).strip())
        if not found:
            return None
        label = ":".join(part.zfill(2) for part in found.groups())
        frame = Timecode(self.name, label).frame_number
        return frame if self.label(frame).replace(";", ":") == label else None

    def follow(self, entry: Entry) -> None:
        if isinstance(entry.body, Noted) and entry.body.topic == JAM:
            self._since, self._first_frame = entry.time, int(entry.body.detail["frame"])


class Timecodes:
    def __init__(self, core: Core, plan: Plan) -> None:
        self._core, journal = core, core.journal
        self._generator = TimecodeGenerator(plan.venue.timecode, journal.began, journal.header.utc_offset)
        core.readers.append(self._generator.follow)

    def now(self) -> str:
        return self._generator.label(self._generator.frame_at(self._core.journal.clock.wall()))

    def second(self) -> str:
        return self.now()[: len("HH:MM:SS")]

    def jam(self, text: str, source: str) -> Text | None:
        """From this instant, run on from that timecode. The result is None, or why not."""
        frame = self._generator.frame_of(text)
        if frame is None:
            refusal = NOT_A_TIMECODE(given=text[:40], rate=self._generator.name)
            return refusal + DROPPED if self._generator.drop_frame else refusal
        line = JAMMED(timecode=self._generator.label(frame))
        return self._core.commit(Noted(topic=JAM, detail={"frame": frame}), source, line)
