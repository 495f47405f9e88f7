"""Many like actions under one key: it lists them in the notice bar, and a digit picks one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.text import NOTHING, Text, verbatim
from studio.protocol.requests import Request
from ui import theme
from ui.actions import Action
from ui.buttons import Buttons
from ui.desk import Desk, Question
from ui.widgets import Label, stack

PAGE = 6
MORE = Text("More…", "次へ…")


@dataclass(frozen=True)
class Menu(Action):
    items: Sequence[Action] = ()


def menu(desk: Desk, name: str, label: Text, key: str, items: Sequence[Action]) -> Menu:
    return Menu(name, label, key, partial(list_choices, desk, label, items), bool(items), items=items)


def sending(desk: Desk, name: str, label: Text, request: Request, *, on: bool = False) -> Action:
    """An item that sends a request. `on` marks a state that somebody should put back."""
    return Action(name, label, "", partial(desk.send, request), chosen=on, tone=theme.AMBER if on else None)


def list_choices(desk: Desk, label: Text, items: Sequence[Action], first: int = 0) -> None:
    choices = [
        replace(item, name=f"pick-{number}", key=str(number), run=partial(pick, desk, item))
        for number, item in enumerate(items[first : first + PAGE], 1)
    ]
    if len(items) > PAGE:
        following = first + PAGE if first + PAGE < len(items) else 0
        choices.append(Action("pick-more", MORE, "0", partial(list_choices, desk, label, items, following)))
    desk.question = Question(label, NOTHING, lambda: None, choices=tuple(choices))


def pick(desk: Desk, item: Action) -> None:
    desk.question = None
    item.run()


class Section(QWidget):
    """Buttons under a heading. It takes no room while it has none."""

    def __init__(self, desk: Desk, columns: int = 2) -> None:
        super().__init__()
        self._desk = desk
        self._heading = Label(desk, 0.9, theme.DIM)
        self._key = Label(desk, 0.8, theme.DIM, wrap=False)
        self._buttons = Buttons(desk, columns)
        top = QWidget()
        stack(top, self._heading, self._key, grow=self._heading, across=True).setContentsMargins(0, 0, 0, 0)
        layout = stack(self, top, self._buttons)
        layout.setContentsMargins(0, theme.em(0.2), 0, 0)
        layout.setSpacing(theme.em(0.3))

    def offer(self, heading: Text, actions: Sequence[Action], key_cap: str = "") -> None:
        self._heading.say(heading)
        self._key.say(verbatim(key_cap))
        self._buttons.offer(actions)
        self.setVisible(bool(actions))

    def offer_menu(self, offered: Menu) -> None:
        self.offer(offered.label, offered.items, self._desk.keyed(offered).key_cap)
