"""The base of every page that can take the stage's place."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QAbstractScrollArea, QLayout, QWidget

from engine.text import Text
from studio.protocol.messages import ConsoleState
from ui.actions import Action
from ui.panel import Panel
from ui.theme import em
from ui.widgets import stack

SCROLL_UP = Text("Scroll up", "上へスクロール")
SCROLL_DOWN = Text("Scroll down", "下へスクロール")


class Page(Panel):
    """Unlike a dock's, its keys work only while it is in front."""

    key = ""  # Brings it to the front.
    sets_up = False  # Show mode locks it away.
    polled = False  # What it shows is not in the state, and can change by itself.

    def tab(self, state: ConsoleState) -> Text:
        return self.title

    def opened(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        """Ask the core for whatever the state does not hold."""

    def lay_out(self, *parts: QWidget, grow: QWidget | None = None) -> None:
        stack(self, *parts, grow=grow).setContentsMargins(em(1), em(0.8), em(1), em(0.6))
        self.setAutoFillBackground(True)


def column(*parts: QWidget, grow: QWidget | None = None) -> QWidget:
    holder = QWidget()
    stack(holder, *parts, grow=grow).setContentsMargins(0, 0, 0, 0)
    return holder


def beside(*parts: tuple[QWidget, int]) -> QWidget:
    """Side by side, each with its share of the width whatever it holds."""
    holder = QWidget()
    layout = stack(holder, across=True, grow=holder)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(em(1))
    layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
    for place, (part, share) in enumerate(parts):
        policy = part.sizePolicy()
        policy.setHorizontalPolicy(policy.Policy.Ignored)
        part.setSizePolicy(policy)
        layout.insertWidget(place, part, share)
    return holder


def named(actions: Sequence[Action], *names: str) -> list[Action]:
    return [action for name in names for action in actions if action.name == name]


def scroll_keys(area: QAbstractScrollArea) -> list[Action]:
    def scroll(way: int) -> None:
        bar = area.verticalScrollBar()
        bar.setValue(bar.value() + way * em(6))

    return [
        Action("scroll-up", SCROLL_UP, "Up", partial(scroll, -1), repeats=True),
        Action("scroll-down", SCROLL_DOWN, "Down", partial(scroll, 1), repeats=True),
    ]
