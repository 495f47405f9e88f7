"""The column beside the picture while it shows the past: an explanation, a preview or a pick-up."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.text import NOTHING, Text
from studio.protocol.messages import ConsoleState
from ui import theme
from ui.actions import Action
from ui.buttons import Buttons
from ui.desk import Desk
from ui.panel import Panel
from ui.panels.going_back.look_back import LookBack
from ui.widgets import Label, Row, Rows, stack

WIDTH = 20.5  # In ems. The game's controls have the same, so that the picture keeps its size.
BUTTON_ROWS = 4

CLOSE = Text("Close, and change nothing", "何も変えずに閉じる")
SCROLL_UP = Text("Scroll the details up", "詳細を上へ")
SCROLL_DOWN = Text("Scroll the details down", "詳細を下へ")
PICK_UP = Text("PICK-UP, take {take}", "撮り直し中　テイク{take}")
IN_PICK_UP = Text(
    "This is the position on air. GO airs the beats again once the floor is on its marks. "
    "The game waits where it was, and nothing can be entered until you return.",
    "オンエア中の局面です。フロアが位置についたら、GOでもう一度放送します。"
    "ゲームは止まったままで、現在に戻るまで入力できません。",
)


class Review(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._look = LookBack.of(desk)
        self._drawn: object = None
        self._heading, self._when, self._warning = Label(desk, 1.1), Label(desk, 1.1), Label(desk)
        self._buttons = [Buttons(desk, 0) for _ in range(BUTTON_ROWS)]
        self._rows = Rows(desk)
        # Buttons come first, so that they stay put while the words below them change.
        stack(self, self._heading, self._when, *self._buttons, self._warning, self._rows, grow=self._rows)

    def tone(self, state: ConsoleState) -> str | None:
        """The colour of the picture's frame. None while it shows the present."""
        if self._look.answered:
            return self._look.answered.tone
        return theme.AMBER if state.go.picking_up else None

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        if not self._look.study:
            return ()
        return (
            *(action for row in self._own_actions() for action in row),
            self._closing(),
            Action("details-up", SCROLL_UP, "Up", partial(self._scroll, -1), repeats=True),
            Action("details-down", SCROLL_DOWN, "Down", partial(self._scroll, 1), repeats=True),
        )

    def name_position(self, heading: Text) -> None:
        self._when.say(heading)

    def draw(self, state: ConsoleState) -> None:
        look, study, tone = self._look, self._look.answered, self.tone(state)
        self.setFixedWidth(theme.em(WIDTH))
        if study:
            found = study.found
            heading, warning, rows = study.heading(found), study.warning(found), study.rows(found)
            buttons = [*study.actions(found), look.correcting(state), [self._closing()]]
        else:
            heading, warning, rows = PICK_UP(take=state.go.take), NOTHING, [Row(IN_PICK_UP)] if tone else []
            buttons = [look.returning(state)]
        self._heading.say(heading, theme.BACK, on=tone)
        self._warning.say(warning, theme.BACK, on=theme.AMBER)
        for index, row in enumerate(self._buttons):
            row.offer([plain(action) for action in buttons[index]] if index < len(buttons) else ())
        self._rows.list_rows(rows)
        if study is not self._drawn:
            self._drawn = study
            self._rows.scrollToTop()

    def _own_actions(self) -> Sequence[Sequence[Action]]:
        """None until the answer is on show: nobody confirms what they have not seen."""
        study = self._look.study
        return study.actions(study.found) if study and study is self._look.answered else ()

    def _closing(self) -> Action:
        return Action("close-review", CLOSE, "Esc", self._look.close)

    def _scroll(self, way: int) -> None:
        bar = self._rows.verticalScrollBar()
        bar.setValue(bar.value() + way * theme.em(5))


def plain(action: Action) -> Action:
    """A button that is named after its key need not show it twice."""
    return replace(action, key="") if action.label.en == action.key else action
