"""A full-frame graphic: one page of the titles, the story, the rules, the result and the like."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any

from engine.text import NOTHING, Text
from engine.values import Value


class Drawing(Value):
    """One of the game's own drawings, by the name that its script knows. It holds no words to read."""

    name: str
    facts: Mapping[str, Any] = {}


class Gauge(Value):
    label: Text = NOTHING
    value: Text
    share: float | None = None  # How full its bar is, from 0 to 1.


class Item(Value):
    """One of the things that a card sets side by side or in rows: a person, a piece, a rule."""

    name: Text
    note: Text = NOTHING
    drawing: Drawing | None = None
    person: str | None = None  # If the show has a picture of this person, it takes the drawing's place.
    seat: str | None = None  # Whose colour it wears.
    rank: int | None = None
    gauges: tuple[Gauge, ...] = ()


class Card(Value):
    kind: str  # Which layout draws it.
    heading: Text
    lines: tuple[Text, ...] = ()
    seconds: float | None = None  # How long it stays. Those with none share what is left of the segment.
    replay: int | None = None  # In place of a card, the board shows this event of the story again.
    topic: Text = NOTHING  # A few words above the heading.
    items: tuple[Item, ...] = ()
    drawing: Drawing | None = None
    picture: str | None = None  # One of the show's own, in place of the drawing.
    seat: str | None = None  # Whose colour it wears.
    seats: tuple[str, ...] = ()  # In the order of play, which may decide their colours.

    @property
    def words(self) -> Text:
        """All that a viewer must read. A label that every item repeats is read once."""
        gauges = [gauge for item in self.items for gauge in item.gauges]
        named = (words for item in self.items for words in (item.name, item.note))
        labels = dict.fromkeys(gauge.label for gauge in gauges)
        figures = (gauge.value for gauge in gauges)
        return sum((self.heading, *self.lines, *named, *labels, *figures), self.topic)


def drawing(name: str, /, **facts: object) -> Drawing:
    return Drawing(name=name, facts=facts)


def pages(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """Evenly filled, so that no item is left alone on the last card."""
    count = ceil(len(items) / most)
    return [items[len(items) * page // count : len(items) * (page + 1) // count] for page in range(count)]
