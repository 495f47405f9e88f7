"""Released calls whose parameters have since changed."""

from collections.abc import Iterator

from engine.mogimogi.pieces import Card
from engine.mogimogi.state import Game
from engine.text import Text
from studio.formats.mogimogi.pages import briefing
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


def crop_with(view: Game, tree: int, cards: tuple[Card, ...]) -> int:
    shown = tuple((seat, chip) for seat, chip in view.public.chips.items() if chip)
    return briefing._crops(view.public.setup, cards, shown)[tree]
