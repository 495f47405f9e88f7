"""Turns key presses into actions. A key that has to wait gets the meaning that it has when its turn comes."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

from engine.text import Text
from ui.actions import Action, cap_of, key_name
from ui.desk import Desk
from ui.panels.bars import SECRETS_ACTION, SECRETS_KEY

_HELD_KEYS = (
    Qt.Key.Key_Shift,
    Qt.Key.Key_Control,
    Qt.Key.Key_Alt,
    Qt.Key.Key_AltGr,
    Qt.Key.Key_Meta,
    Qt.Key.Key_CapsLock,
)
_GUARDED = Text("In show mode, press {key} for this: {what}", "本番モードでは{key}を押してください：{what}")
_NO_MEANING = Text(
    "{key} had no meaning once the show had answered.",
    "ショーの応答後、{key}に対応する操作はありませんでした。",
)


class Keyboard:
    def __init__(self, desk: Desk, window: QWidget, actions: Callable[[], Sequence[Action]]) -> None:
        """`actions` gives them with the keys that they have outside show mode."""
        self._desk, self._window, self._actions = desk, window, actions
        self._spent = ""  # The key that acted last. If a second press of it can do nothing, that is no news.

    def press(self, event: QKeyEvent) -> None:
        if event.key() in _HELD_KEYS:
            return
        desk, key, repeated = self._desk, key_name(event), event.isAutoRepeat()
        action = self._action_on(key)
        waits = desk.backlog.holds and not (action and action.at_once)
        if repeated and (waits or not (action and action.repeats and action.enabled)):
            return  # Repeats that piled up would run on after the key was let go.
        if waits:
            copy = QKeyEvent(event.type(), event.key(), event.modifiers(), event.text())
            desk.perform(partial(self._press_late, copy))
        elif action and action.name == SECRETS_ACTION:
            desk.show_secrets(True)
        elif action or self._guarded(key):
            desk.perform(partial(self._act, key, action), at_once=True)

    def release(self, event: QKeyEvent) -> None:
        if key_name(event).split("+")[-1] == SECRETS_KEY and not event.isAutoRepeat():
            self._desk.show_secrets(False)

    @property
    def _field(self) -> QWidget | None:
        """While somebody types in it, only the keys that it had no use for come here."""
        focused = self._window.focusWidget()
        return focused if isinstance(focused, QLineEdit | QPlainTextEdit) else None

    def _action_on(self, key: str) -> Action | None:
        keyed, typing = map(self._desk.keyed, self._actions()), self._field is not None
        return next((action for action in keyed if action.answers(key, typing=typing)), None)

    def _guarded(self, key: str) -> Action | None:
        """What the key would do outside show mode."""
        desk = self._desk
        if self._field or not (desk.state and desk.state.show_mode):
            return None
        return next((desk.keyed(each) for each in self._actions() if each.key == key and each.enabled), None)

    def _press_late(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if field := self._field:
            QApplication.sendEvent(field, event)
        else:
            self._act(key, self._action_on(key))

    def _act(self, key: str, action: Action | None) -> None:
        if action and action.enabled:
            self._spent = key
            self._desk.act(action)
        elif key in ("Esc", self._spent) and not (action and action.at_once):
            return
        elif action:
            self._desk.act(action)
        elif meant := self._guarded(key):
            self._desk.refusal = _GUARDED(key=meant.key_cap, what=meant.label)
        else:
            self._desk.refusal = _NO_MEANING(key=cap_of(key))
