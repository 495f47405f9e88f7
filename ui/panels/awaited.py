"""Who the game is waiting for, and the dice by hand."""

from collections.abc import Sequence
from functools import partial

from engine.contract import DICE_PROMPT, Dice
from engine.text import Text, verbatim
from studio.protocol.messages import ConsoleState, PromptLine
from studio.protocol.requests import VoidThrow
from studio.staging import terms
from ui import theme
from ui.actions import Action
from ui.buttons import Buttons
from ui.desk import Desk
from ui.panel import Panel
from ui.theme import em
from ui.widgets import Fitted, lines, stack

NOBODY = Text("Nobody.", "なし")
_OFF_AIR = Text(
    "◇ Guests may deploy or play, but none of it airs until the game's segment is on.",
    "◇ 布陣や入力はできますが、ゲームのセグメントまでは放送されません。",
)
BY_HAND = Text("Dice by hand", "手入力")
STEPS = (
    Text("● Red die: press its face.", "● 赤の目を入力"),
    Text("● Red {0}.  ■ Blue die: press its face.", "● 赤 {0}　■ 青の目を入力"),
    Text("● Red {0}   ■ Blue {1}", "● 赤 {0}　■ 青 {1}"),
)
ENTER = Text("Enter dice", "確定")
VOID = Text("Void", "無効にする")
WHY_VOID = Text("Why is throw {number} void?", "第{number}投を無効にする理由は？")


class Awaited(Panel):
    title = Text("Waiting for", "入力待ち")

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._answering: PromptLine | None = None  # Faces typed for one throw never serve another.
        self._thrown: list[int] = []
        self._words = Fitted(desk, 1.05)
        self._faces = Buttons(desk, 6, keyed=False)
        self._buttons = Buttons(desk, 2)
        layout = stack(self, self._words, self._faces, self._buttons, grow=self._words)
        layout.setContentsMargins(em(0.6), 0, em(0.6), em(0.3))
        layout.setSpacing(em(0.2))

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        return (*self._face_actions(), *self._dice_actions())

    def draw(self, state: ConsoleState) -> None:
        awaited = [verbatim("▶ {who}")(who=prompt.text) for prompt in state.prompts if prompt.awaited]
        if self._answering and not self._entering:
            if self._thrown:
                self.desk.lose_draft()
            self._close()
        step = STEPS[len(self._thrown)]
        if self._entering:
            self._words.say(Text(step.en.format(*self._thrown), step.ja.format(*self._thrown)), theme.AMBER)
        elif state.episode and not state.episode.game_on_air and awaited and not state.go.held:
            self._words.say(lines(_OFF_AIR, *awaited), theme.AMBER)
        else:
            self._words.say(lines(*awaited) if awaited else NOBODY, theme.INK if awaited else theme.DIM)
        self._faces.offer(self._face_actions())
        self._buttons.offer(self._dice_actions())

    @property
    def _due(self) -> PromptLine | None:
        """A pick-up takes no dice."""
        if self.desk.state and self.desk.state.go.picking_up:
            return None
        prompt = self.desk.prompt_of(DICE_PROMPT.who)
        return prompt if prompt and prompt.kind == DICE_PROMPT.kind else None

    @property
    def _entering(self) -> bool:
        return bool(self._due and self._answering and self._due.id == self._answering.id)

    def _face_actions(self) -> list[Action]:
        faces = range(1, 7) if self._entering else ()
        return [
            Action(f"face-{n}", verbatim(str(n)), str(n), partial(self._read, n), tallies=True) for n in faces
        ]

    def _dice_actions(self) -> list[Action]:
        if not self._entering:
            number = self.desk.state.go.voidable if self.desk.state else None
            void = Action("void", VOID, "Shift+D", partial(self._ask_why, number), number is not None)
            return [Action("dice", BY_HAND, "D", self._begin, guarded=False), void] if self._due else []
        return [
            Action("enter-dice", ENTER, "Return", self._enter, len(self._thrown) == 2, tone=theme.GREEN),
            Action("cancel-dice", terms.CANCEL, "Esc", self._close),
        ]

    def _ask_why(self, number: int | None) -> None:
        self.desk.ask_reason(
            WHY_VOID(number=number), VOID, lambda why: self.desk.send(VoidThrow(reason=why, number=number))
        )

    def _begin(self) -> None:
        self._answering, self._thrown = self._due, []

    def _read(self, face: int) -> None:
        """A third face starts again with the red die."""
        self._thrown = [*self._thrown, face] if len(self._thrown) < 2 else [face]

    def _enter(self) -> None:
        red, blue = self._thrown
        self.desk.enter(Dice(red=red, blue=blue), self._close)

    def _close(self) -> None:
        self._answering = None
