"""A form's rows. The up and down keys choose one, left and right change it, and Enter types in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from engine.text import NOTHING, Text, verbatim
from ui import theme
from ui.actions import Action
from ui.buttons import Button
from ui.desk import Desk
from ui.fields import Field, Passage
from ui.panels.ready.page import beside
from ui.panels.ready.picker import DOWN, UP
from ui.theme import em
from ui.widgets import Label, stack

Item = TypeVar("Item")

LONGEST_NAME = 100
LESS = Text("{label}: previous", "{label}：前へ")
MORE = Text("{label}: next", "{label}：次へ")
TYPE = Text("{label}: type", "{label}：入力")
HINTS = {"en": Text("In English", "英語"), "ja": Text("In Japanese", "日本語")}


@dataclass(frozen=True)
class Choice:
    name: str
    label: Text
    value: Text
    step: Callable[[int], object]  # Given -1 or 1.
    colour: str = theme.INK


@dataclass(frozen=True)
class Naming:
    """A name in both languages."""

    name: str
    label: Text
    value: Text
    typed: Callable[[Text], object]


@dataclass(frozen=True)
class Typing:
    """Words that are the same in both languages, or with `lines` a passage in one."""

    name: str
    label: Text
    value: str
    typed: Callable[[str], object]
    lines: int = 1


Setting = Choice | Naming | Typing


def following(items: Sequence[Item], current: Item | None, step: int) -> Item:
    """Round and round. From something that is not among them, the first."""
    return items[(items.index(current) + step) % len(items)] if current in items else items[0]


class Stepper(QWidget):
    def __init__(self, desk: Desk, choice: Choice, touched: Callable[[], object]) -> None:
        super().__init__()
        self._choice, self._touched = choice, touched
        self._value = Label(desk)
        self._value.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._buttons = [Button(desk, action) for action in self._arrows()]
        for button in self._buttons:
            button.setAutoRepeat(True)
        less, more = self._buttons
        stack(self, less, self._value, more, grow=self._value, across=True).setContentsMargins(0, 0, 0, 0)

    def draw(self, choice: Choice) -> None:
        self._choice = choice
        self._value.say(choice.value, choice.colour)
        for button, action in zip(self._buttons, self._arrows(), strict=True):
            button.offer(action)

    def offers(self) -> list[Action]:
        label = self._choice.label
        return [
            Action("less", LESS(label=label), "Left", partial(self._step, -1), repeats=True),
            Action("more", MORE(label=label), "Right", partial(self._step, 1), repeats=True),
        ]

    def _arrows(self) -> list[Action]:
        return [
            Action(f"{self._choice.name}-{way}", verbatim(arrow), "", partial(self._step, step), tallies=True)
            for way, arrow, step in (("less", "←", -1), ("more", "→", 1))
        ]

    def _step(self, step: int) -> None:
        self._touched()
        self._choice.step(step)


class NameFields(QWidget):
    def __init__(self, desk: Desk, naming: Naming, touched: Callable[[], object]) -> None:
        super().__init__()
        self._naming, self._touched = naming, touched
        self._fields = [Field(desk, hint, name=f"{naming.name}-{tongue}") for tongue, hint in HINTS.items()]
        for field in self._fields:
            field.setMaxLength(LONGEST_NAME)
            field.textEdited.connect(lambda _: desk.perform(self._keep))
        english, japanese = self._fields
        english.entered.connect(lambda _: japanese.focus())
        layout = stack(self, english, japanese, grow=self, across=True)
        layout.setContentsMargins(0, 0, 0, 0)
        for field in self._fields:
            layout.setStretchFactor(field, 1)

    def draw(self, naming: Naming) -> None:
        self._naming = naming
        for field, words in zip(self._fields, (naming.value.en, naming.value.ja), strict=True):
            field.offer(words)
            if not field.hasFocus():
                field.setCursorPosition(0)  # A long name shows its beginning.

    def offers(self) -> list[Action]:
        return [Action("type", TYPE(label=self._naming.label), "Return", self._fields[0].focus)]

    def _keep(self) -> None:
        self._touched()
        self._naming.typed(Text(*(field.text().strip() for field in self._fields)))


class _TypedField(QWidget):
    def __init__(self, desk: Desk, typing: Typing, touched: Callable[[], object]) -> None:
        super().__init__()
        self._typing, self._touched = typing, touched
        self._field = Passage(name=typing.name) if typing.lines > 1 else Field(desk, name=typing.name)
        self._field.textEdited.connect(lambda words: desk.perform(partial(self._keep, words)))
        stack(self, self._field, grow=self._field).setContentsMargins(0, 0, 0, 0)

    def draw(self, typing: Typing) -> None:
        self._typing = typing
        self._field.offer(typing.value)
        if typing.lines > 1:
            self._field.setFixedHeight(em(1.25 * typing.lines + 0.8))

    def offers(self) -> list[Action]:
        return [Action("type", TYPE(label=self._typing.label), "Return", self._field.focus)]

    def _keep(self, words: str) -> None:
        self._touched()
        self._typing.typed(words.strip())


def _control(
    desk: Desk, setting: Setting, touched: Callable[[], object]
) -> Stepper | NameFields | _TypedField:
    if isinstance(setting, Choice):
        return Stepper(desk, setting, touched)
    return (
        NameFields(desk, setting, touched)
        if isinstance(setting, Naming)
        else _TypedField(desk, setting, touched)
    )


class SettingRow(QWidget):
    def __init__(self, desk: Desk, setting: Setting, touched: Callable[[], object], share: int = 3) -> None:
        """`share` is the control's of the width, against 2 for its label."""
        super().__init__()
        self._label = Label(desk)
        self.control = _control(desk, setting, touched)
        stack(self, beside((self._label, 2), (self.control, share))).setContentsMargins(0, 0, 0, 0)

    def draw(self, setting: Setting, *, current: bool) -> None:
        self._label.say(
            verbatim("{mark}{label}")(mark="▶ " if current else NOTHING, label=setting.label),
            theme.AMBER if current else theme.DIM,
        )
        self.control.draw(setting)  # type: ignore[arg-type]  # A name keeps its kind of setting.


class Settings(QWidget):
    def __init__(self, desk: Desk, share: int = 3) -> None:
        super().__init__()
        self._share = share
        self.current: str | None = None
        self._desk = desk
        self._rows: dict[str, SettingRow] = {}
        self._names: list[str] = []
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, em(0.4), 0)
        self._layout.setSpacing(em(0.4))
        self._layout.addStretch(1)

    def draw(self, settings: Sequence[Setting]) -> None:
        if (names := [setting.name for setting in settings]) != self._names:
            self._arrange(settings)
            self._names = names
        if self.current not in names:
            self.current = names[0]
        for setting in settings:
            self._rows[setting.name].draw(setting, current=setting.name == self.current)

    def offers(self) -> list[Action]:
        if self.current is None:
            return []
        return [
            Action("row-up", UP, "Up", partial(self._move, -1), repeats=True),
            Action("row-down", DOWN, "Down", partial(self._move, 1), repeats=True),
            *self._rows[self.current].control.offers(),
        ]

    def _arrange(self, settings: Sequence[Setting]) -> None:
        """Rows are kept for later, since one of their buttons may be held down."""
        names = [setting.name for setting in settings]
        for place, setting in enumerate(settings):
            if setting.name not in self._rows:
                touched = partial(setattr, self, "current", setting.name)
                self._rows[setting.name] = SettingRow(self._desk, setting, touched, self._share)
            self._layout.insertWidget(place, self._rows[setting.name])
        for name, row in self._rows.items():
            row.setVisible(name in names)

    def _move(self, step: int) -> None:
        self.current = following(self._names, self.current, step)
