"""The middle of the window: the stage, or one of the pages in its place. All around it goes on working."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from engine.text import Text
from studio.protocol.messages import ConsoleState
from studio.staging import terms
from ui.actions import Action
from ui.desk import Desk
from ui.games.forms import FORMS
from ui.games.plain_form import PlainForm
from ui.panel import Panel
from ui.panels.episode.timings import Timings
from ui.panels.going_back.look_back import LookBack
from ui.panels.ready.cast import Cast
from ui.panels.ready.draft import Draft
from ui.panels.ready.links import Links
from ui.panels.ready.names import Names
from ui.panels.ready.page import Page
from ui.panels.ready.preflight import Preflight
from ui.panels.ready.rules import PrintedOrder, Rules
from ui.panels.ready.segments import Segments
from ui.panels.ready.shows import Shows
from ui.tabs import Tabs
from ui.widgets import stack

POLL_MILLISECONDS = 1000

BACK = Text("Back to the game", "ゲームに戻る")


class Centre(Panel):
    def __init__(self, desk: Desk, stage: Panel, state: ConsoleState) -> None:
        super().__init__(desk)
        self.page: Page | None = None
        self._stage, self._game = stage, state.game
        self._draft = Draft(desk)
        self._shows = Shows(desk, self._draft, lambda: self.open(self._form()[0]))
        self._forms: dict[str, list[Page]] = {}
        sheets = (Rules, PrintedOrder) if state.episode else (Rules,)
        self._others = (
            Preflight(desk),
            *(kind(desk, self._draft) for kind in sheets),
            Links(desk),
            Cast(desk),
        )
        self._timings = Timings(desk)
        self._tabs = Tabs(desk)
        self._blank = QWidget()
        self._stack = QStackedWidget()
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for widget in (stage, self._blank, self._shows, *self._others):
            self._stack.addWidget(widget)
        layout = stack(self, self._timings, self._tabs, self._stack, grow=self._stack)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        LookBack.of(desk).opened.connect(self._show_stage)
        poll = QTimer(self, interval=POLL_MILLISECONDS)
        poll.timeout.connect(self._poll)
        poll.start()
        if not (state.cues.armed or state.show_mode):
            self.page = self._others[0]  # A real show starts disarmed, and this is the way on.

    def open(self, page: Page | None) -> None:
        if page and page.sets_up and self.desk.state and self.desk.state.show_mode:
            self.desk.refusal = terms.LOCKED
            return
        self.page = page
        if page:
            page.opened()

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        doors = [
            Action(f"page-{type(page).__name__}", page.title, page.key, partial(self._switch, page))
            for page in self._pages()
        ]
        if not self.page:
            return [*self._stage.offers(state), *doors]
        own = self.page.offers(state) if self._stack.currentWidget() is self.page else ()
        return [*own, Action("to-stage", BACK, "Esc", partial(self.open, None)), *doors]

    def draw(self, state: ConsoleState) -> None:
        tabbed = [None, *(page for page in self._pages() if not (page.sets_up and state.show_mode))]
        if self.page not in tabbed:
            self.page = None
        self._tabs.offer([self._tab(page, state) for page in tabbed])
        self._timings.draw(state)
        self._stage.draw(state)
        if self.page and self.page.sets_up and not self._draft.library:
            self._stack.setCurrentWidget(self._blank)
            return
        if self.page:
            self.page.draw(state)
        self._stack.setCurrentWidget(self.page or self._stage)

    def _show_stage(self) -> None:
        """A look back is shown on the stage, and nobody may confirm a rewind that they cannot see."""
        self.open(None)

    def _pages(self) -> list[Page]:
        return [self._shows, *self._form(), *self._others]

    def _form(self) -> list[Page]:
        """Of the game that is being set up, which need not be the one that is running."""
        game = self._draft.chosen.setup["game"] if self._draft.library else self._game
        if game not in self._forms:
            own = [kind(self.desk, self._draft) for kind in FORMS.get(game, (PlainForm,))]
            self._forms[game] = [*own, *(kind(self.desk, self._draft, own[0]) for kind in (Segments, Names))]
            for page in self._forms[game]:
                self._stack.addWidget(page)
        return self._forms[game]

    def _tab(self, page: Page | None, state: ConsoleState) -> Action:
        name, label, key = (
            (type(page).__name__, page.tab(state), page.key) if page else ("Stage", terms.GAME, "Esc")
        )
        return Action(f"tab-{name}", label, key, partial(self.open, page), chosen=page is self.page)

    def _switch(self, page: Page) -> None:
        self.open(None if page is self.page else page)

    def _poll(self) -> None:
        if self.page and self.page.polled and self.desk.live:
            self.page.refresh()
