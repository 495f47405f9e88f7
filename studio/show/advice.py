"""Each adviser's latest suggestion, and what has become of it.

Invariants:
- A suggestion is its seat's secret. It is never journalled, since even the count of entries would tell
  of it, and so it does not outlive the core.
- It lapses by what its seat can see or has done, so its lapsing tells of nothing that has yet to air.
"""

from collections.abc import Callable
from typing import Literal

from engine.contract import AnyState
from studio.core.core import Core
from studio.journal.entries import Decided, Entry, Rewound
from studio.staging.seats import Idea, Suggestion

Fate = Literal["standing", "taken", "dismissed", "withdrawn", "lapsed"]


class Advice:
    def __init__(self, core: Core) -> None:
        self.latest: dict[str, tuple[Suggestion, Fate]] = {}  # By seat.
        self._story = core.story
        core.readers.append(self._follow)

    def standing(self, seat: str) -> Suggestion | None:
        suggestion, fate = self.latest.get(seat, (None, None))
        return suggestion if fate == "standing" else None

    def suggest(self, seat: str, idea: Idea) -> None:
        """In place of the last one."""
        number = self.latest[seat][0].number + 1 if seat in self.latest else 1
        self.latest[seat] = Suggestion(number, idea), "standing"

    def close(self, seat: str, number: int, fate: Fate) -> None:
        """Nothing happens if that suggestion has been closed or replaced since it was shown."""
        if (suggestion := self.standing(seat)) and suggestion.number == number:
            self.latest[seat] = suggestion, fate

    def review(self, view_of: Callable[[str], AnyState]) -> None:
        for seat in self.latest:
            if (suggestion := self.standing(seat)) and not suggestion.idea.applies(view_of(seat)):
                self.close(seat, suggestion.number, "lapsed")

    def _follow(self, entry: Entry) -> None:
        if isinstance(entry.body, Rewound):
            for seat, (suggestion, _) in self.latest.items():
                self.close(seat, suggestion.number, "lapsed")
        elif isinstance(entry.body, Decided):
            command = self._story.decisions[-1].command
            standing = self.standing(command.author)
            if standing and standing.idea.is_followed_by(command):
                self.close(command.author, standing.number, "taken")
            elif standing and standing.idea.is_ended_by(command):
                self.close(command.author, standing.number, "lapsed")
