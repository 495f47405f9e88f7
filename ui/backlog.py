"""Keys and clicks that outrun the show wait here, and each is taken on the picture that the last one left."""

from collections import deque
from collections.abc import Callable

Deed = Callable[[], object]


class Backlog:
    def __init__(self) -> None:
        self.awaited: set[object] = set()  # The requests whose results have yet to be drawn.
        self._deeds: deque[Deed] = deque()
        self._taking = False

    def __len__(self) -> int:
        return len(self._deeds)

    @property
    def taking(self) -> bool:
        """Whether an input is being carried out at this moment."""
        return self._taking

    @property
    def holds(self) -> bool:
        """Whether a new input has to wait. What an input does in its own turn never has to."""
        return bool(self.awaited or self._deeds) and not self._taking

    def add(self, deed: Deed) -> None:
        self._deeds.append(deed)

    def take(self, deed: Deed) -> None:
        outer, self._taking = self._taking, True
        try:
            deed()
        finally:
            self._taking = outer

    def next(self) -> Deed | None:
        return self._deeds.popleft() if self._deeds and not self.awaited else None

    def drop(self) -> int:
        count = len(self._deeds)
        self._deeds.clear()
        return count
