"""A full-frame graphic: one page of the titles, the story, the rules, the result and the like."""

from engine.text import NOTHING, Text
from engine.values import Value


class Card(Value):
    kind: str  # Which layout draws it.
    heading: Text
    lines: tuple[Text, ...] = ()

    @property
    def words(self) -> Text:
        """All that a viewer must read."""
        return sum(self.lines, NOTHING + self.heading)
