"""The latest OSC messages: what went where, and why."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property

from engine.text import NOTHING, Text
from hardware.osc.codec import Message
from studio.protocol.messages import OscLine
from studio.runtime.clock import Clock

MONITOR_LINES = 200
WITHHELD = "(secret feed)"


@dataclass
class Sent:
    """Most are pushed out unread, so the words are made only on demand."""

    number: int
    time: float
    destination: str
    message: Message | str
    why: Text

    @cached_property
    def line(self) -> OscLine:
        return OscLine(
            number=self.number,
            time=self.time,
            destination=self.destination,
            message=str(self.message),
            why=self.why,
        )


class Monitor:
    def __init__(self, clock: Clock) -> None:
        self.count = 0
        self._clock = clock
        self._entries: deque[Sent] = deque(maxlen=MONITOR_LINES)

    def note(self, destination: str, message: Message | str, why: Text) -> None:
        self.count += 1
        self._entries.append(Sent(self.count, self._clock.wall(), destination, message, why))

    def note_secret(self, destination: str) -> None:
        """One line for a run of messages, since even their number could tell."""
        for entry in reversed(self._entries):
            if entry.message != WITHHELD:
                break
            if entry.destination == destination:
                return
        self.note(destination, WITHHELD, NOTHING)

    def lines(self) -> tuple[OscLine, ...]:
        return tuple(entry.line for entry in self._entries)
