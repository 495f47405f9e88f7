"""What the games' stages have in common: a picture, controls beside it, and the view that both may show."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from engine.contract import PUBLIC, AnyState
from engine.text import Text
from studio.protocol.messages import ConsoleState
from ui import theme
from ui.actions import Action
from ui.buttons import Buttons
from ui.desk import Desk
from ui.drawing import box, inset, painting, stroke
from ui.games.rulings import Rulings
from ui.panel import Panel
from ui.panels.going_back.look_back import LookBack
from ui.panels.going_back.review import WIDTH, Review
from ui.widgets import Fitted, scrolling, stack

GameState = TypeVar("GameState", bound=AnyState)

CONTROLS_WIDTH = WIDTH
FRAME = 0.25
ON_AIR = Text("▶ Picture: on air", "▶ 表示：オンエア")
_ON_AIR_BEHIND = Text("▶ Picture: on air. More is decided (V)", "▶ 表示：オンエア（続きはVで表示）")
_DECIDED = Text("◇ Picture: decided (V switches)", "◇ 表示：決定済み（Vで切替）")
_DECIDED_AHEAD = Text("◇ Picture: decided, AHEAD OF AIR (V)", "◇ 表示：決定済み・未放送あり（V）")
DRAFT = Text("Rulings in draft", "裁定の下書き")
RULE = Text("Rule on the position", "裁定で局面を修正")


class _Notes(QWidget):
    """Words that scroll in the room that the buttons leave, so that they can never move one."""

    def __init__(self, notes: Sequence[QWidget]) -> None:
        super().__init__()
        page = QWidget()
        stack(page, *notes).setContentsMargins(0, 0, 0, 0)
        self._area = scrolling(page)
        self._area.setParent(self)

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._area.resize(self.size())

    def sizeHint(self) -> QSize:
        return QSize(1, theme.em(7))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class Stage(Panel, Generic[GameState]):
    """A coloured frame goes round the picture whenever that is not the game as it stands."""

    model: type[GameState]
    decided: GameState  # With every secret: for checking commands, never for drawing.

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.rulings: Rulings[GameState] | None = None
        self._read: ConsoleState | None = None
        self._aired: GameState | None = None
        self._look = LookBack.of(desk)
        self._review = Review(desk)
        self._frame: str | None = None
        self._heading = Fitted(desk, 1.3, height=1.9)
        self._which = Fitted(desk, height=1.7)
        self._rule = Buttons(desk)
        desk.acting.connect(self._follow_action)

    def heading(self, shown: GameState) -> Text:
        raise NotImplementedError

    def entries(self, state: ConsoleState) -> Sequence[Action]:
        """What the game's own keys do now."""
        raise NotImplementedError

    def draw_game(self, state: ConsoleState) -> None:
        raise NotImplementedError

    def begin_rulings(self) -> None:
        """Left as it is where the game has none, and then none is offered."""

    def end_rulings(self) -> None:
        self.rulings = None

    def lay_out(
        self, picture: QWidget, *controls: QWidget, foot: QWidget | None = None, notes: Sequence[QWidget] = ()
    ) -> None:
        column, spare = QWidget(), _Notes(notes)
        parts = (self._which, self._heading, *controls, spare, *([foot] if foot else []), self._rule)
        stack(column, *parts, grow=spare).setSpacing(theme.em(0.3))
        self._picture, self._controls = picture, scrolling(column)
        self._review.setAutoFillBackground(True)
        framed = QHBoxLayout()
        framed.setContentsMargins(*[theme.em(FRAME)] * 4)
        framed.addWidget(picture)
        layout = QHBoxLayout(self)
        layout.setSpacing(0)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(framed, 1)
        layout.addWidget(self._controls)
        layout.addWidget(self._review)

    @property
    def aired(self) -> GameState:
        """Read only if it is looked at."""
        assert self._read
        self._aired = self._aired or self._parsed(self._read.aired)
        return self._aired

    @property
    def entering(self) -> bool:
        """Commands are entered on the decided position, to which the first key or click turns the picture."""
        return not (self._look.study or (self._read and self._read.go.picking_up))

    @property
    def drafting(self) -> bool:
        """Whether what is half entered belongs in the picture."""
        return self.entering and not self._shows_air

    def touch(self, deed: Callable[[], object]) -> None:
        """A click on the picture."""
        self.desk.perform(partial(self._touched, deed))

    @property
    def shown(self) -> GameState:
        """The position to draw. It holds secrets only while the operator holds their key."""
        if past := self._look.past:
            return self._parsed(past.position)
        if self._shows_air:
            return self.aired
        position = self.rulings.result if self.rulings else self.decided
        return position if self.desk.secrets_shown else position.view(PUBLIC)

    @property
    def compared(self) -> GameState | None:
        """Another public position, whose differences from the one shown are worth pointing out."""
        if past := self._look.past:
            return self._parsed(past.other) if past.other else None
        return self.decided.view(PUBLIC) if self.rulings and self.drafting else None

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        if self._look.study:
            return self._review.offers(state)
        return [*self.entries(state), *self._ruling_offer()]

    def draw(self, state: ConsoleState) -> None:
        if not self._read or state.decided != self._read.decided:
            self.decided = self._parsed(state.decided)
        if not self._read or state.aired != self._read.aired:
            self._aired = None
        self._read = state
        self._look.follow(state)
        if self.rulings:
            self.rulings.follow(self.decided)
        self._draw_columns(state)
        self.draw_game(state)
        self.setEnabled(self.desk.live)

    def paintEvent(self, _: QPaintEvent) -> None:
        if self._frame:
            width = self._picture.y()
            with painting(self) as painter:
                stroke(painter, box(inset(QRectF(self._picture.geometry()), -width / 2)), self._frame, width)

    @property
    def _shows_air(self) -> bool:
        wanted = self.desk.on_air_shown and not self.desk.secrets_shown
        return wanted or bool(self._read and self._read.go.picking_up)

    def _touched(self, deed: Callable[[], object]) -> None:
        if self.entering:
            self.desk.on_air_shown = False
        deed()

    def _follow_action(self, name: str) -> None:
        if self._read and self.entering and any(action.name == name for action in self.offers(self._read)):
            self.desk.on_air_shown = False

    def _name_picture(self, state: ConsoleState) -> None:
        ahead = bool(state.go.upcoming)
        if self._shows_air:
            self._which.say(_ON_AIR_BEHIND if ahead else ON_AIR, theme.GREEN, on=theme.RAISED)
        elif ahead:
            self._which.say(_DECIDED_AHEAD, theme.BACK, on=theme.AMBER)
        else:
            self._which.say(_DECIDED, theme.INK, on=theme.RAISED)

    def _parsed(self, position: dict[str, Any]) -> GameState:
        return self.model.model_validate(position)

    def _draw_columns(self, state: ConsoleState) -> None:
        heading, reviewing = self.heading(self.shown), self._review.tone(state)
        drafting = theme.AMBER if self.rulings and self.drafting else None
        self._heading.say(DRAFT if drafting else heading, drafting and theme.BACK, on=drafting)
        self._name_picture(state)
        self._rule.offer(self._ruling_offer())
        self._controls.setFixedWidth(theme.em(CONTROLS_WIDTH))
        self._controls.setVisible(not reviewing)
        self._review.name_position(heading)
        self._review.draw(state)
        self._review.setVisible(bool(reviewing))
        if (frame := reviewing or drafting) != self._frame:
            self._frame = frame
            self.update()

    def _ruling_offer(self) -> list[Action]:
        possible = self.entering and not self.rulings and self._read and self._read.prompts
        if not possible or type(self).begin_rulings is Stage.begin_rulings:
            return []
        return [Action("rule", RULE, "Ctrl+U", self.begin_rulings, tone=theme.DIM)]
