"""Which line of the history the operator is looking at, and what for. The history and the stage share it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from engine.text import Text
from studio.protocol.answers import Explanation, HistoryLine
from studio.protocol.messages import ConsoleState
from studio.protocol.requests import PickUpAgain, ReturnToPresent
from studio.staging import terms
from ui import theme
from ui.actions import Action
from ui.desk import Desk
from ui.panels.going_back.chronicle import Chronicle, point_of, stands
from ui.panels.going_back.explaining import Explaining
from ui.panels.going_back.picking_up import PickingUp
from ui.panels.going_back.rewinding import Correcting, Rewinding
from ui.panels.going_back.study import Past, Study

EARLIER = Text("History: an earlier line", "履歴：前の行へ")
LATER = Text("History: a later line", "履歴：次の行へ")
EARLIER_TURN = Text("History: an earlier turn", "履歴：前の手番へ")
LATER_TURN = Text("History: a later turn", "履歴：次の手番へ")
EXPLAIN = Text("Explain", "判定の説明")
ONCE_MORE = Text("Another take", "もう一度")
CORRECT = Text("Correct a misread die", "読み違えた出目を訂正")
ONLY_EVENTS = Text(
    "Notes and undone lines are only for reading. Choose a line of the game.",
    "メモと取消済みの行は選べません。ゲームの行を選んでください。",
)
NOT_AIRED = Text("That line has not aired yet.", "その行はまだ放送されていません。")


class LookBack(QObject):
    opened = Signal()
    closed = Signal()

    @classmethod
    def of(cls, desk: Desk) -> "LookBack":
        return desk.findChild(cls) or cls(desk)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.chronicle = Chronicle(desk)
        self.study: Study[Any] | None = None
        self.answered: Study[Any] | None = None  # It stays on show until the next has its answer.
        self._desk = desk
        self._show_id = ""
        self._asked: object = None

    @property
    def past(self) -> Past | None:
        return self.answered.past(self.answered.found) if self.answered else None

    def follow(self, state: ConsoleState) -> None:
        """A preview is asked for again whenever the show has moved, so that it is never out of date."""
        if state.show_id != self._show_id:
            self._show_id, self.chronicle = state.show_id, Chronicle(self._desk)
            self.close()
        self.chronicle.follow(state)
        if (study := self.study) and not self._still_applies(study, state):
            self.close()
        elif not self._desk.live:
            self._asked = None
        elif study and (asked := (study, state.history, state.calls, state.go)) != self._asked:
            self._asked = asked
            self._desk.ask(study.request, partial(self._hear, study))

    def choose(self, line: HistoryLine) -> None:
        if not stands(line):
            self._desk.refusal = ONLY_EVENTS
        elif isinstance(self.study, PickingUp) and not line.aired:
            self._desk.refusal = NOT_AIRED
        else:
            self._move_to(line)

    def close(self) -> None:
        if self.study:
            self.study = self.answered = self._desk.question = None
            self.closed.emit()

    def ways_back(self, state: ConsoleState) -> Sequence[Action]:
        study, standing, picking_up = self.study, self.chronicle.standing, state.go.picking_up
        can_rewind = bool(standing) and not picking_up
        rewind = Action("rewind", terms.REWIND, "Ctrl+Z", self._rewind, can_rewind, type(study) is Rewinding)
        if picking_up and not study:
            return rewind, Action("pick-up", ONCE_MORE, "Ctrl+Y", partial(self._desk.send, PickUpAgain()))
        aired = bool(self._pick_up_start())
        return rewind, Action(
            "pick-up", terms.PICK_UP, "Ctrl+Y", self._pick_up, aired, type(study) is PickingUp
        )

    def steps(self) -> Sequence[Action]:
        some = bool(self.chronicle.standing)
        return (
            Action("explain", EXPLAIN, "Ctrl+E", self._explain, some),
            Action("earlier", EARLIER, "PgUp", partial(self._step, -1), some, repeats=True),
            Action("later", LATER, "PgDown", partial(self._step, 1), bool(self.study), repeats=True),
            Action("earlier-turn", EARLIER_TURN, "Shift+PgUp", partial(self._leap, -1), some, repeats=True),
            Action(
                "later-turn",
                LATER_TURN,
                "Shift+PgDown",
                partial(self._leap, 1),
                bool(self.study),
                repeats=True,
            ),
        )

    def returning(self, state: ConsoleState) -> Sequence[Action]:
        leave = partial(self._desk.send, ReturnToPresent())
        return [Action("return", terms.RETURN, "Ctrl+R", leave, tone=theme.GREEN)] * state.go.picking_up

    def correcting(self, state: ConsoleState) -> Sequence[Action]:
        """For the throw that settled the ruling on show or, with none on show, for the latest."""
        found = self.answered.found if self.answered else None
        if isinstance(found, Explanation):
            possible = found.throw_entry is not None
        else:
            possible = not self.study and any(line.marker == "throw" for line in self.chronicle.standing)
        return [Action("correct-dice", CORRECT, "Ctrl+D", self._correct, not state.go.picking_up)] * possible

    def _still_applies(self, study: Study[Any], state: ConsoleState) -> bool:
        if isinstance(study, Rewinding) and state.go.picking_up:
            return False
        return point_of(study.line) in map(point_of, self.chronicle.standing)

    def _hear(self, study: Study[Any], found: object) -> None:
        if study is self.study:
            study.found, self.answered = found, study

    def _open(self, study: Study[Any]) -> None:
        if self.study:
            self._desk.question = None  # It was about another line.
        self.study = study
        self.opened.emit()

    def _move_to(self, line: HistoryLine) -> None:
        self._open(self.study.moved_to(line) if self.study else Explaining(self._desk, line, self.close))

    def _step(self, way: int) -> None:
        standing = self.chronicle.standing
        self._go_along(self.study.stops(standing) if self.study else standing, way)

    def _leap(self, way: int) -> None:
        standing = self.chronicle.standing
        if type(self.study) is Rewinding:
            self._go_along([self._undone_first(line) for line in standing if line.marker == "turn"], way)
        else:
            stops = self.study.stops(standing) if self.study else standing
            self._go_along([line for line in stops if line.marker == "turn"], way)

    def _go_along(self, stops: Sequence[HistoryLine], way: int) -> None:
        here = point_of(self.study.line) if self.study else None
        for line in stops[::way]:
            if here is None or (point_of(line) > here if way > 0 else point_of(line) < here):
                self._move_to(line)
                return

    def _explain(self) -> None:
        line = self.study.line if self.study else self.chronicle.standing[-1]
        self._open(Explaining(self._desk, line, self.close))

    def _rewind(self) -> None:
        """Each further press goes back one more input."""
        if type(self.study) is Rewinding:
            self._step(-1)
            return
        line = self.study.line if self.study else self.chronicle.standing[-1]
        self._open(Rewinding(self._desk, self._undone_first(line), self.close))

    def _undone_first(self, line: HistoryLine) -> HistoryLine:
        """Whoever picks the start of a turn means that turn, and not the input that ended the last one."""
        standing = self.chronicle.standing
        later = [other for other in standing if other.number > line.number] if line.marker == "turn" else []
        return later[0] if later else self._first_of(line.number)

    def _first_of(self, entry: int) -> HistoryLine:
        return next(line for line in self.chronicle.standing if line.number == entry)

    def _pick_up_start(self) -> HistoryLine | None:
        """The line chosen or, with none, the start of the last input to have aired."""
        aired = [line for line in self.chronicle.standing if line.aired]
        if self.study:
            return next((line for line in aired if point_of(line) == point_of(self.study.line)), None)
        return self._first_of(aired[-1].number) if aired else None

    def _pick_up(self) -> None:
        if line := self._pick_up_start():
            self._open(PickingUp(self._desk, line, self.close))

    def _correct(self) -> None:
        if self.answered:
            self._correct_throw(self.answered.found)
            return
        line = [line for line in self.chronicle.standing if line.marker == "throw"][-1]
        self._desk.ask(Explaining(self._desk, line, self.close).request, self._correct_throw)

    def _correct_throw(self, found: object) -> None:
        if isinstance(found, Explanation) and found.throw_entry and found.faces:
            self._open(Correcting(self._desk, self._first_of(found.throw_entry), self.close, found.faces))
