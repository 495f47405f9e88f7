"""Lends a panel most of its column while it is being read, and then puts the column back as it was."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

SHARE = 0.8


class Headroom(QObject):
    def __init__(self, panel: QWidget) -> None:
        super().__init__(panel)
        self._panel = panel
        self._usual: dict[QDockWidget, int] = {}

    def borrow(self) -> None:
        docks = self._panel.window().findChildren(QDockWidget)
        if not (own := next((dock for dock in docks if dock.isAncestorOf(self._panel)), None)):
            return
        own.raise_()
        if not self._usual:
            self._usual = {dock: dock.height() for dock in docks if dock.x() == own.x()}
            whole, others = sum(self._usual.values()), len(self._usual) - 1
            left = whole - max(own.height(), round(whole * SHARE))
            self._resize({dock: whole - left if dock is own else left // others for dock in self._usual})

    def give_back(self) -> None:
        self._resize(self._usual)
        self._usual = {}

    def _resize(self, heights: dict[QDockWidget, int]) -> None:
        if heights and isinstance(window := self._panel.window(), QMainWindow):
            window.resizeDocks(list(heights), list(heights.values()), Qt.Orientation.Vertical)
