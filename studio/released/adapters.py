"""Released calls whose parameters have since changed."""

from collections.abc import Iterator

from engine.text import Text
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
