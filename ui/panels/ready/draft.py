"""The show that is being set up. Nothing in it counts until it is started."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from engine.text import NOTHING, Text
from studio.protocol.answers import Library, ShowChoice
from studio.protocol.messages import ConsoleState
from studio.protocol.requests import AskLibrary, OpenShow
from ui import theme
from ui.actions import Action
from ui.buttons import Buttons
from ui.desk import Desk, Question
from ui.panels.ready.page import Page, beside
from ui.panels.ready.settings import Naming
from ui.widgets import Label

START = Text("Start this show", "この設定で開始")
DISCARD = Text("Discard changes", "変更を破棄")
AS_RUNNING = Text("This is the set-up that is running.", "進行中のショーと同じ設定です。")
NOT_STARTED = Text("◇ Not started yet.", "◇ まだ開始していません。")
REALLY_START = Text(
    "Start {title} afresh? The running show ends, and can be resumed from its journal.",
    "{title}を最初から始めますか。進行中のショーは終わります（ジャーナルから再開できます）。",
)


class Draft:
    chosen: ShowChoice  # Once the library has come.
    _opened: ShowChoice

    def __init__(self, desk: Desk) -> None:
        self.library: Library | None = None
        self._desk = desk

    @property
    def changed(self) -> bool:
        """Maps that have been saved meanwhile change nothing."""
        return self.library is not None and self.chosen.but(parts=()) != self.library.current.but(parts=())

    @property
    def edited(self) -> bool:
        """Whether it holds work that opening another show would lose. An unsaved map has no name."""
        return self.library is not None and (
            self.chosen.but(parts=()) != self._opened.but(parts=())
            or any(not part.name for part in self.chosen.parts)
        )

    def begin(self, choice: ShowChoice) -> None:
        self.chosen = self._opened = choice

    def fetch(self) -> None:
        self._desk.ask(AskLibrary(), self._receive)

    def discard(self) -> None:
        self.library = None
        self.fetch()

    def set(self, **keys: Any) -> None:
        self.chosen = self.chosen.but(setup={**self.chosen.setup, **keys})

    def guest(self, seat: str, label: Text) -> Naming:
        return Naming(
            f"guest-{seat}", label, self.chosen.guests.get(seat, NOTHING), partial(self._name, seat)
        )

    def request(self, seats: Sequence[str]) -> OpenShow:
        """A name that is given in one language serves for both."""
        guests = {
            seat: Text(name.en or name.ja, name.ja or name.en)
            for seat, name in self.chosen.guests.items()
            if seat in seats and name != NOTHING
        }
        return OpenShow(show=self.chosen.show, setup=self.chosen.setup, guests=guests)

    def _name(self, seat: str, name: Text) -> None:
        self.chosen = self.chosen.but(guests={**self.chosen.guests, seat: name})

    def _receive(self, library: Library) -> None:
        if not self.library:
            self.begin(library.current)
        self.library = library


class SetupPage(Page):
    """One page of a game's form. It is drawn only once the draft has come."""

    sets_up = True

    def __init__(self, desk: Desk, draft: Draft) -> None:
        super().__init__(desk)
        self.draft = draft
        self.heading = Label(desk, 1.3)
        self._status = Label(desk)
        self._starting = Buttons(desk, 2)

    @property
    def seats(self) -> Sequence[str]:
        raise NotImplementedError

    def problem(self) -> Text | None:
        """Why the draft could not be played."""
        raise NotImplementedError

    def lay_out_form(self, form: QWidget) -> None:
        self.lay_out(self.heading, form, beside((self._status, 2), (self._starting, 3)), grow=form)

    def refresh(self) -> None:
        self.draft.fetch()

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        return [
            Action("discard", DISCARD, "Alt+X", self.draft.discard, self.draft.changed),
            Action("start-show", START, "Alt+S", self._ask_to_start, not self.problem(), tone=theme.GREEN),
        ]

    def draw(self, state: ConsoleState) -> None:
        if problem := self.problem():
            self._status.say(Text("▲", "▲ ") + problem, theme.ALARM)
        else:
            self._status.say(*(NOT_STARTED, theme.AMBER) if self.draft.changed else (AS_RUNNING, theme.DIM))
        self._starting.offer(SetupPage.offers(self, state))

    def _ask_to_start(self) -> None:
        start = partial(self.desk.send, self.draft.request(self.seats))
        self.desk.question = Question(REALLY_START(title=self.draft.chosen.title), START, start)
