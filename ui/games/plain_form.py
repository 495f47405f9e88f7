"""Setting up a game that has no form of its own: only its guests' names can be changed."""

from collections.abc import Sequence

from engine.games import GAMES
from engine.text import Text, verbatim
from studio.protocol.messages import ConsoleState
from studio.staging import terms
from ui.actions import Action
from ui.desk import Desk
from ui.panels.ready.draft import Draft, SetupPage
from ui.panels.ready.settings import Settings
from ui.widgets import scrolling

GUEST = Text("Guest ({seat})", "出演者（{seat}）")


class PlainForm(SetupPage):
    title = terms.SET_UP
    key = "Ctrl+G"

    def __init__(self, desk: Desk, draft: Draft) -> None:
        super().__init__(desk, draft)
        self._settings = Settings(desk)
        self.lay_out_form(scrolling(self._settings))

    @property
    def seats(self) -> Sequence[str]:
        header = self.draft.chosen.setup
        return GAMES[header["game"]].setup.model_validate(header).seats

    def problem(self) -> Text | None:
        return None

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        return [*self._settings.offers(), *super().offers(state)]

    def draw(self, state: ConsoleState) -> None:
        super().draw(state)
        self.heading.say(verbatim(self.draft.chosen.title))
        self._settings.draw([self.draft.guest(seat, GUEST(seat=seat)) for seat in self.seats])
