"""A list with one row picked, by the mouse or the arrow keys."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QListWidget

from engine.text import Text
from ui import theme
from ui.actions import Action
from ui.desk import Desk
from ui.theme import em
from ui.widgets import Row, Rows

UP = Text("The row above", "上の行へ")
DOWN = Text("The row below", "下の行へ")


class Picker(Rows):
    """The pick is a name and not a place, so it stays true when the rows change."""

    def __init__(self, desk: Desk, name: str, clicked: Callable[[], object] = lambda: None) -> None:
        super().__init__(desk)
        self.picked: str | None = None
        self.names: list[str] = []
        self._clicked = clicked
        self.setObjectName(name)
        self.setSelectionMode(QListWidget.SelectionMode.SingleSelection)
        self.itemPressed.connect(lambda item: desk.perform(partial(self._click, self.names[self.row(item)])))

    def list_named(self, rows: Mapping[str, Row], *, active: bool = True) -> None:
        self._style(active)
        self.names = list(rows)
        self.list_rows(list(rows.values()))
        if self.picked not in rows:
            self.picked = next(iter(rows), None)
        if self.picked is not None and self.currentRow() != (row := self.names.index(self.picked)):
            self.setCurrentRow(row)

    def offers(self) -> list[Action]:
        return [
            Action("row-up", UP, "Up", partial(self._move, -1), bool(self.names), repeats=True),
            Action("row-down", DOWN, "Down", partial(self._move, 1), bool(self.names), repeats=True),
        ]

    def _style(self, active: bool) -> None:
        mark = theme.AMBER if active else theme.FAINT
        sheet = f"""
            QListWidget {{ background: {theme.BACK}; border-radius: {em(0.3)}px; }}
            QListWidget::item {{ padding: {em(0.35)}px; border-left: {em(0.25)}px solid transparent; }}
            QListWidget::item:selected {{
                background: {theme.RAISED}; color: {theme.INK}; border-left-color: {mark};
            }}"""
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)

    def _move(self, step: int) -> None:
        if self.picked is not None:
            self.picked = self.names[(self.names.index(self.picked) + step) % len(self.names)]

    def _click(self, name: str) -> None:
        self.picked = name
        self._clicked()
