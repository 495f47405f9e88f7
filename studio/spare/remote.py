"""The control port of a core that may not have the show. Until it does, all but a takeover is refused."""

from collections.abc import Callable
from typing import Any

from engine.text import Text
from studio.remote.actions import SOURCE, ShowRemote
from studio.spare.duty import Duty


class DutyRemote:
    def __init__(self, actions: ShowRemote, duty: Duty) -> None:
        self._actions, self._duty = actions, duty

    def takeover(self) -> Text | None:
        return self._duty.take_over(SOURCE)

    def __getattr__(self, name: str) -> Callable[..., Any]:
        action = getattr(self._actions, name)
        return lambda *arguments: self._duty.refusal or action(*arguments)
