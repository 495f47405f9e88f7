"""Released calls that the product no longer makes, or makes with other parameters."""

from collections.abc import Iterator

from engine.text import Text
from studio.casting.casting import Casting
from studio.journal.story import Decision, Story
from studio.show import disputes
from studio.show.show import Show


def extend(self: Story, step: Decision) -> None:
    self.add(step)


def throw_behind(show: Show, step: Decision, event: int) -> Decision | None:
    return disputes._throw_behind(show, step, event)


def dice_of(step: Decision) -> Iterator[Text]:
    return disputes._dice_of(step)


def reason_for(step: Decision) -> Iterator[Text]:
    return disputes._reason_for(step)


def performer_of(self: Casting, role: str) -> str | None:
    return self.playing(self.roster.parts.get(role) or self._last_parts.get(role))
