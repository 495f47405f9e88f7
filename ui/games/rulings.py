"""The operator's rulings in the making. They are drawn as if made, and entered together under one reason."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar, cast

from engine.contract import AnyState, Refusal, Rules, Ruling
from engine.text import NOTHING, Text
from studio.protocol.requests import EnterRulings
from studio.staging import terms
from ui import theme
from ui.actions import Action
from ui.desk import Desk

GameState = TypeVar("GameState", bound=AnyState)

UNGIVEN = "to be given"  # A draft's reason.

GO_ON = Text("Give a reason ({count})", "理由を入力（{count}件）")
WHY = Text("Why? Rulings to enter: {count}.", "裁定の理由は？（{count}件）")
ENTER = Text("Enter them", "裁定する")
LEFT_OUT = Text(
    "The game has moved on. Rulings left out: {count}. {why}",
    "ゲームが進んだため、{count}件の裁定を除きます。{why}",
)


class Rulings(Generic[GameState]):
    def __init__(self, desk: Desk, rules: Rules, decided: GameState, close: Callable[[], object]) -> None:
        self.result = self.decided = decided  # Both with every secret.
        self._desk, self._rules, self._close = desk, rules, close
        self._drafts: list[tuple[Ruling, ...]] = [()]
        self._objections: list[Text] = []
        self._fitting: list[Ruling] = []

    @property
    def drafted(self) -> tuple[Ruling, ...]:
        return self._drafts[-1]

    @property
    def warning(self) -> Text:
        return LEFT_OUT(count=len(self._objections), why=self._objections[0]) if self._objections else NOTHING

    def follow(self, decided: GameState) -> None:
        if decided is not self.decided:
            self.decided = decided
            self._work_out()

    def without(self, unwanted: Callable[[Ruling], bool]) -> list[Ruling]:
        return [ruling for ruling in self.drafted if not unwanted(ruling)]

    def redraft(self, *rulings: Ruling) -> bool:
        """A change that the rules refuse is not made, and the notice bar says why."""
        known = self._objections
        self._drafts.append(rulings)
        self._work_out()
        self._desk.question = None  # It counted other rulings.
        if refused := [objection for objection in self._objections if objection not in known]:
            self._desk.refusal = refused[0]
            self._undo()
        return not refused

    def actions(self, enter_key: str) -> Sequence[Action]:
        count = len(self._fitting)
        return (
            Action("enter-rulings", GO_ON(count=count), enter_key, self._ask, count > 0, tone=theme.AMBER),
            Action("undo", terms.UNDO, "Backspace", self._undo, len(self._drafts) > 1, tallies=True),
            Action("cancel", terms.CANCEL, "Esc", self._cancel),
        )

    def _work_out(self) -> None:
        state: AnyState = self.decided
        self._fitting, self._objections = [], []
        for ruling in self.drafted:
            try:
                state = self._rules.fold(state, self._rules.decide(state, ruling))
                self._fitting.append(ruling)
            except Refusal as refusal:
                self._objections.append(refusal.reason)
        self.result = cast(GameState, state)

    def _undo(self) -> None:
        self._drafts.pop()
        self._desk.question = None
        self._work_out()

    def _cancel(self) -> None:
        self._desk.question = None
        self._close()

    def _ask(self) -> None:
        self._desk.ask_reason(WHY(count=len(self._fitting)), ENTER, self._enter)

    def _enter(self, reason: str) -> None:
        if lines := tuple(ruling.model_dump(mode="json", exclude={"reason"}) for ruling in self._fitting):
            self._desk.send(EnterRulings(rulings=lines, reason=reason), self._close)
