"""The list of what every key does at this moment, under the part of the window that it works."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from engine.text import Text, verbatim
from studio.protocol.messages import ConsoleState
from ui import theme
from ui.actions import Action, cap_of
from ui.desk import Desk
from ui.drawing import LEFT, write
from ui.panels.logs import Listing
from ui.theme import em
from ui.widgets import Row

KEY_COLUMN = 8  # In ems.
LINE = verbatim("{keys}\t{label}")


class KeyGroup(NamedTuple):
    heading: Text
    actions: Sequence[Action]
    first: bool = False  # Listed ahead of the others.


class KeyList(Listing):
    title = Text("Keys", "キー")

    def __init__(self, desk: Desk, groups: Callable[[], Sequence[KeyGroup]]) -> None:
        super().__init__(desk)
        self._groups = groups
        self._rows.setItemDelegate(TwoColumns(self))

    def rows(self, state: ConsoleState) -> list[Row]:
        groups = sorted(in_force(self._groups()), key=lambda group: not group.first)
        return [row for group in groups for row in (Row(group.heading, theme.DIM), *key_rows(group.actions))]


class TwoColumns(QStyledItemDelegate):
    """A tab parts the keys from what they do. A row that has none is a heading."""

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(1, em(1.5))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        keys, tab, label = index.data().partition("\t")
        place, colour = QRectF(option.rect), index.data(Qt.ItemDataRole.ForegroundRole).color()
        if not tab:
            painter.fillRect(place.adjusted(0, 1, 0, -1), theme.RAISED)
        place.setLeft(place.left() + em(0.3))
        left = QRectF(place.left(), place.top(), em(KEY_COLUMN - 0.4), place.height())
        write(painter, left if tab else place, keys, em(0.9), colour, LEFT)
        write(painter, place.adjusted(em(KEY_COLUMN), 0, 0, 0), label, em(0.95), colour, LEFT)


def in_force(groups: Sequence[KeyGroup]) -> Iterator[KeyGroup]:
    """Of two actions on one key, the earlier has it."""
    holders: dict[str, Action] = {}
    for group in groups:
        own = [each for each in group.actions if each.key and holders.setdefault(each.key, each) is each]
        if own:
            yield group._replace(actions=own)


def key_rows(actions: Sequence[Action]) -> Iterator[Row]:
    """Keys that go by one name, such as the four arrows, share a line."""
    alike: dict[tuple[Text, bool], list[Action]] = {}
    for action in actions:
        alike.setdefault((action.label, action.enabled), []).append(action)
    for (label, enabled), same in alike.items():
        yield Row(LINE(keys=caps(same), label=label), theme.INK if enabled else theme.FAINT)


def caps(actions: Sequence[Action]) -> str:
    """As in "H, F12" and "Ctrl+↑ ↓"."""
    keys = list(
        dict.fromkeys(
            cap_of(key) for each in actions for key in (each.key, each.urgent_key, each.mac_key) if key
        )
    )
    held, plus, _ = keys[0].rpartition("+")
    if len(actions) > 1 and all(key.startswith(held + plus) for key in keys):
        return held + plus + " ".join(key.removeprefix(held + plus) for key in keys)
    return ", ".join(keys)
