"""A full-frame graphic: one page of the titles, the story, the rules, the result and the like."""

from engine.text import NOTHING, Text
from engine.values import Value


class Card(Value):
    kind: str  # Which layout draws it.
    heading: Text
    lines: tuple[Text, ...] = ()
    seconds: float | None = None  # How long it stays. Those with none share what is left of the segment.
    replay: int | None = None  # In place of a card, the board shows this event of the story again.

    @property
    def words(self) -> Text:
        """All that a viewer must read."""
        return sum(self.lines, NOTHING + self.heading)
