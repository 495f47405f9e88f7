"""Something that the operator can do. One value gives it its button, its key and its line in the key list."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from PySide6.QtCore import QKeyCombination, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter

from engine.text import Text

KEY_CAPS = {"Return": "Enter", "Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "Backspace": "Bksp"}
_STRAY_KEYS = frozenset("ABCDEFGHIJKLMNOPQRSTUVWXYZ,.")  # Those of words typed into the wrong window.


@dataclass(frozen=True)
class Action:
    name: str
    label: Text
    key: str  # As QKeySequence spells it, or empty.
    run: Callable[[], object]
    enabled: bool = True
    chosen: bool = False
    tone: str | None = None
    icon: Callable[[QPainter, QRectF], None] | None = None
    repeats: bool = False  # Whether a key that is held down does it again.
    urgent_key: str = ""  # A function key that does it too, even while somebody types.
    mac_key: str = ""  # An urgent key that is no function key, since a Mac sends those only with fn.
    at_once: bool = False  # It never waits behind earlier inputs.
    tallies: bool = False  # Both halves of a double click count.
    guarded: bool | None = None  # Whether show mode adds Alt to its key. By default, if that is a letter.

    def answers(self, key: str, *, typing: bool) -> bool:
        return bool(key) and (key in (self.urgent_key, self.mac_key) or (key == self.key and not typing))

    @property
    def key_cap(self) -> str:
        return cap_of(self.mac_key if self.mac_key and sys.platform == "darwin" else self.key)

    def in_show_mode(self) -> Self:
        """A guarded key that has Alt already gets Shift too, which leaves its place to the plain letter."""
        if not (self.key in _STRAY_KEYS if self.guarded is None else self.guarded):
            return self
        key = self.key.replace("Alt+", "Alt+Shift+") if "Alt+" in self.key else f"Alt+{self.key}"
        return replace(self, key=key, guarded=False)


def cap_of(key: str) -> str:
    return "+".join(KEY_CAPS.get(part, part) for part in key.split("+"))


def key_name(event: QKeyEvent) -> str:
    """The keypad counts as the main keys."""
    key = Qt.Key.Key_Return if event.key() == Qt.Key.Key_Enter else Qt.Key(event.key())
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    return QKeySequence(QKeyCombination(modifiers, key)).toString()
