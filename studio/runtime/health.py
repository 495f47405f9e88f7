"""How a device, destination or disk is doing, in the one form that the console and preflight read."""

from typing import Literal

from engine.text import NOTHING, Text, labelled
from engine.values import Value

Health = Literal["ok", "unconfirmed", "waiting", "fault"]


class DeviceLine(Value):
    name: Text
    health: Health
    detail: Text
    remedy: Text = NOTHING  # What to do about a fault.

    @property
    def blocks(self) -> bool:
        """In preflight. What cannot be confirmed, such as plain UDP, is shown and does not block."""
        return self.health in ("fault", "waiting")

    @property
    def alarm(self) -> Text:
        return labelled(self.name, self.detail) + self.remedy
