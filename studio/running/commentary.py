"""Prints a show as it airs, for runs with no console."""

import logging

from engine.text import Text
from studio.journal.entries import Aired, Decided, Entry
from studio.journal.story import Moment
from studio.show.show import Show

log = logging.getLogger(__name__)


class Commentary:
    def __init__(self, show: Show) -> None:
        self._show = show
        self._unsaid: list[Moment | Text] = []
        if show.plan.order and not show.story.decisions:  # With no waits, segments have aired already.
            self._unsaid += [line.text for line in show.history.lines(0, len(show.plan.order))]
        show.core.readers.append(self._follow)
        show.watch(self._say)

    def _follow(self, entry: Entry) -> None:
        """It is on the way to a cue, so the wording waits."""
        if isinstance(entry.body, Aired):
            moment = self._show.story.moments[self._show.presenter.place - 1]
            self._unsaid += [] if moment.event.secret else [moment]
        elif entry.line.en and not isinstance(entry.body, Decided):
            self._unsaid.append(entry.line)

    def _say(self) -> None:
        for item in self._unsaid:
            line = item if isinstance(item, Text) else self._show.craft.told([item])
            log.info("%s", line.into(self._show.plan.language))
        self._unsaid.clear()
