"""The show so far, a line to each beat or note, for the operator to read and pick points from."""

from dataclasses import dataclass

from engine.text import NOTHING, Text
from studio.contract.format import Stagecraft
from studio.core.core import Core
from studio.journal.entries import Aired, Decided, Entry, Rewound, Teased
from studio.journal.story import Moment
from studio.protocol.answers import HistoryLine


@dataclass(slots=True)
class Item:
    number: int
    time: float
    source: str
    text: Text | None  # Worded when first read, so that a long journal resumes quickly.
    moment: Moment | None = None
    place: int = -1
    undone: bool = False
    line: HistoryLine | None = None  # As last read.


class History:
    def __init__(self, core: Core, craft: Stagecraft) -> None:
        self._items: list[Item] = []
        self._aired = (0, 0)  # The entry and event furthest on that have aired.
        self._story, self._craft = core.story, craft
        core.readers.append(self._follow)

    def lines(self, aired: int, most: int) -> tuple[HistoryLine, ...]:
        return tuple(self._line(item, aired) for item in self._items[-most:])

    def _line(self, item: Item, aired: int) -> HistoryLine:
        moment, has_aired = item.moment, item.undone or item.place < aired
        if item.line and (item.line.aired, item.line.undone) == (has_aired, item.undone):
            return item.line
        item.text = item.text or (self._craft.told([moment]) if moment else NOTHING)
        item.line = HistoryLine(
            number=item.number,
            time=item.time,
            source=item.source,
            text=item.text,
            aired=has_aired,
            event=moment.index if moment else None,
            marker=self._craft.beat(moment).marker if moment else None,
            undone=item.undone,
        )
        return item.line

    def _follow(self, entry: Entry) -> None:
        if isinstance(entry.body, Aired):
            self._aired = max(self._aired, (entry.body.entry, entry.body.event))
        if isinstance(entry.body, Rewound):
            self._forget_unseen_reveals(entry.body.before)
            for item in self._items:
                item.undone |= item.moment is not None and item.number >= entry.body.before
        if isinstance(entry.body, Decided):
            decision = self._story.decisions[-1]
            public = [moment for moment in decision.moments if not moment.event.secret]
            whole = entry.line if len(public) == 1 else None  # It has the reason, if one was given.
            self._items += [
                Item(entry.number, entry.time, entry.source, whole, moment, decision.place + moment.index)
                for moment in public
            ]
        elif entry.line.en and not isinstance(entry.body, Teased):  # Its beat has a line already.
            self._items.append(Item(entry.number, entry.time, entry.source, entry.line))

    def _forget_unseen_reveals(self, before: int) -> None:
        """A reveal that is undone before it airs is a secret again, with all that followed from it."""
        for index, item in enumerate(self._items):
            moment = item.moment
            if (
                not moment
                or item.undone
                or item.number < before
                or (item.number, moment.index) <= self._aired
            ):
                continue
            if self._craft.beat(moment).marker == "reveal":
                self._items[index:] = [
                    later for later in self._items[index:] if not later.moment or later.undone
                ]
                return
