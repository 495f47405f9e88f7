"""A rewind before it is made, and the correction of a misread die, which is a rewind to its throw."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from engine.text import NOTHING, Text, verbatim
from studio.protocol.answers import HistoryLine, RewindPreview
from studio.protocol.requests import CorrectDice, PreviewRewind, Rewind
from ui import theme
from ui.actions import Action
from ui.desk import Desk
from ui.panels.going_back.chronicle import stands
from ui.panels.going_back.explaining import Explaining
from ui.panels.going_back.study import Past, Study, crew_section, first_few, section
from ui.widgets import Row, lines

HEADING = Text("Rewind to this, as take {take}", "この局面へ巻き戻し（テイク{take}）")
UNDONE = Text("Will be undone ({count})", "取り消される内容（{count}件）")
GO_ON = Text("Give a reason and rewind", "理由を入力して巻き戻す")
WHY = Text("Why rewind? Lines undone: {count}.", "巻き戻す理由は？（{count}件を取消）")
REWIND = Text("Rewind", "巻き戻す")
DICE = {
    True: Text("The dice stand", "同じ場面の出目は有効"),
    False: Text("Throw them again", "ダイスは振り直す"),
}

CORRECTING = Text("Correct the dice, as take {take}", "出目の訂正（テイク{take}）")
READ = Text("Read as ● red {red}, ■ blue {blue}.", "記録は ● 赤{red}、■ 青{blue}。")
STEPS = (
    Text("Press what the red die showed.", "赤の正しい目を入力してください。"),
    Text("● Red {red}. Now the blue die.", "● 赤{red}。次に青の目を入力してください。"),
    Text("It will be ● red {red}, ■ blue {blue}.", "● 赤{red}、■ 青{blue}に訂正します。"),
)
NOTE = Text("The game goes back to this throw", "この投の時点まで巻き戻します")
GO_ON_CORRECTING = Text("Give a reason and correct", "理由を入力して訂正する")
WHY_CORRECT = Text("Why red {red}, blue {blue}?", "赤{red}、青{blue}に訂正する理由は？")
CORRECT = Text("Correct", "訂正する")


class Rewinding(Study[RewindPreview]):
    """An input is undone whole, with every line that followed from it."""

    tone = theme.ALARM
    _dice_stand = True

    @property
    def request(self) -> PreviewRewind:
        return PreviewRewind(entry=self.line.number)

    def heading(self, found: RewindPreview) -> Text:
        return HEADING(take=found.take)

    def past(self, found: RewindPreview) -> Past:
        return Past(found.position)

    def warning(self, found: RewindPreview) -> Text:
        return found.warning or NOTHING

    def rows(self, found: RewindPreview) -> list[Row]:
        return section(UNDONE(count=len(found.undone)), first_few(found.undone)) + crew_section(found.calls)

    def actions(self, found: RewindPreview) -> Sequence[Sequence[Action]]:
        ask = partial(self.desk.ask_reason, WHY(count=len(found.undone)), REWIND, self._rewind)
        dice = [
            Action(name, DICE[stand], key, partial(self._let_stand, stand), chosen=stand == self._dice_stand)
            for name, stand, key in (("dice-stand", True, "Left"), ("dice-anew", False, "Right"))
        ]
        return [[Action("confirm-rewind", GO_ON, "Return", ask, tone=self.tone)], dice * found.has_dice]

    def covers(self, line: HistoryLine) -> bool:
        return stands(line) and line.number >= self.line.number

    def stops(self, standing: Sequence[HistoryLine]) -> Sequence[HistoryLine]:
        return [next(entry) for _, entry in groupby(standing, lambda line: line.number)]

    def _let_stand(self, stand: bool) -> None:
        self._dice_stand = stand

    def _rewind(self, reason: str) -> None:
        self.desk.send(Rewind(entry=self.line.number, reason=reason, dice_stand=self._dice_stand), self.done)


class Correcting(Rewinding):
    def __init__(
        self, desk: Desk, line: HistoryLine, done: Callable[[], object], read: tuple[int, int]
    ) -> None:
        super().__init__(desk, line, done)
        self._read = read
        self._faces: tuple[int, ...] = ()

    def heading(self, found: RewindPreview) -> Text:
        return CORRECTING(take=found.take)

    def warning(self, found: RewindPreview) -> Text:
        return lines(READ(red=self._read[0], blue=self._read[1]), STEPS[len(self._faces)](**self._named))

    def rows(self, found: RewindPreview) -> list[Row]:
        return section(NOTE, [Row(found.warning, theme.AMBER)] if found.warning else []) + super().rows(found)

    def actions(self, found: RewindPreview) -> Sequence[Sequence[Action]]:
        ready = len(self._faces) == 2
        return [
            [
                Action(f"pips-{n}", verbatim(str(n)), str(n), partial(self._press, n), tallies=True)
                for n in range(1, 7)
            ],
            [Action("confirm-dice", GO_ON_CORRECTING, "Return", self._ask, ready, tone=self.tone)],
        ]

    def stops(self, standing: Sequence[HistoryLine]) -> Sequence[HistoryLine]:
        return standing

    def moved_to(self, line: HistoryLine) -> Study[Any]:
        return Explaining(self.desk, line, self.done)

    @property
    def _named(self) -> dict[str, int]:
        return dict(zip(("red", "blue"), self._faces, strict=False))

    def _press(self, face: int) -> None:
        """A third face starts again with the red die."""
        self._faces = (*self._faces, face) if len(self._faces) < 2 else (face,)
        self.desk.question = None  # It named other faces.

    def _ask(self) -> None:
        self.desk.ask_reason(WHY_CORRECT(**self._named), CORRECT, self._correct)

    def _correct(self, reason: str) -> None:
        red, blue = self._faces
        self.desk.send(CorrectDice(entry=self.line.number, red=red, blue=blue, reason=reason), self.done)
