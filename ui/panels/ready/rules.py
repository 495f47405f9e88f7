"""The running show's rule sheet and running order: to read, to print, and to save as a PDF."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPdfWriter, QTextDocument
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo
from PySide6.QtWidgets import QTextEdit

from engine.text import NOTHING, Language, Text
from studio.protocol.answers import OrderSheet, RuleSheet
from studio.protocol.messages import ConsoleState
from studio.protocol.requests import AskOrderSheet, AskRuleSheet
from studio.staging import terms
from ui import theme
from ui.actions import Action
from ui.buttons import Buttons
from ui.desk import Desk, Question
from ui.panels.ready.draft import Draft
from ui.panels.ready.page import Page, named, scroll_keys
from ui.theme import em
from ui.widgets import Label

PRINTED_POINTS = 10

PRINT = Text("Print", "印刷")
SAVE = Text("Save as PDF", "PDFで保存")
REALLY_PRINT = Text("Print the rule sheet on {printer}?", "ルール表を{printer}で印刷しますか。")
SENT = Text("✓ Sent to {printer}.", "✓ {printer}に送りました。")
NOT_THE_DRAFT = Text(
    "◇ These are the running show's rules. The changes under Set-up count once you start it.",
    "◇ 進行中のショーのルールです。「設定」での変更は、開始すると反映されます。",
)
NO_PRINTER = Text(
    "This computer has no default printer. Save the sheet as a PDF, and print it elsewhere.",
    "既定のプリンターがありません。PDFで保存して、別のコンピューターで印刷してください。",
)


def default_printer() -> tuple[str, QPagedPaintDevice] | None:
    """No print dialog: the system's own would stop the console until it was closed."""
    found = QPrinterInfo.defaultPrinter()
    return None if found.isNull() else (found.printerName(), QPrinter(found))


def print_onto(paper: QPagedPaintDevice, html: str) -> None:
    document, font = QTextDocument(), theme.font(em())
    font.setPointSize(PRINTED_POINTS)
    document.setDefaultFont(font)
    document.setHtml(html)
    document.print_(paper)


def as_pdf(html: str) -> bytes:
    """In memory, because Qt says nothing when it cannot write a file."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    print_onto(writer, html)
    return bytes(buffer.data().data())


class Rules(Page):
    title = Text("Rule sheet", "ルール表")
    key = "Ctrl+P"
    _request: type[AskRuleSheet | AskOrderSheet] = AskRuleSheet
    _file_name, _really_print, _not_the_draft = "rules", REALLY_PRINT, NOT_THE_DRAFT

    def __init__(self, desk: Desk, draft: Draft) -> None:
        super().__init__(desk)
        self._draft = draft
        self._caution = Label(desk, colour=theme.AMBER)
        self._html, self._news = "", NOTHING
        self._language: Language | None = None
        self._paper = QTextEdit(readOnly=True)
        self._paper.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._paper.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self._paper.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._told = Label(desk, colour=theme.GREEN)
        self._buttons = Buttons(desk, 2)
        self.lay_out(self._caution, self._paper, self._told, self._buttons, grow=self._paper)

    def refresh(self) -> None:
        self._language, self._news = self.desk.language, NOTHING
        self.desk.ask(self._request(language=self.desk.language), self._receive)

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        return [
            Action(
                "save-pdf",
                SAVE,
                "Alt+S",
                partial(self._save, Path(state.journal)),
                bool(self._html),
                guarded=True,
            ),
            Action("print", PRINT, "Alt+P", self._ask_to_print, bool(self._html), guarded=True),
            *scroll_keys(self._paper),
        ]

    def draw(self, state: ConsoleState) -> None:
        if self._language != self.desk.language:
            self.refresh()
        sheet = f"QTextEdit {{ background: {theme.BACK}; border: none; font-size: {em()}px; }}"
        if sheet != self._paper.styleSheet():
            self._paper.setStyleSheet(sheet)
        self._caution.say(self._not_the_draft if self._draft.changed else NOTHING)
        self._told.say(self._news)
        self._buttons.offer(named(self.offers(state), "save-pdf", "print"))

    def _receive(self, sheet: RuleSheet | OrderSheet) -> None:
        if sheet.html != self._html:  # Or it would scroll back to the top.
            self._html = sheet.html
            self._paper.setHtml(sheet.html)

    def _save(self, journal: Path) -> None:
        path = journal.absolute().with_name(f"{journal.stem}-{self._file_name}-{self._language}.pdf")
        try:
            path.write_bytes(as_pdf(self._html))
            self._news = terms.SAVED(path=path)
        except OSError as error:
            self._news, self.desk.refusal = NOTHING, terms.UNWRITTEN(file=path, cause=error.strerror)

    def _ask_to_print(self) -> None:
        if printer := default_printer():
            self.desk.question = Question(
                self._really_print(printer=printer[0]), PRINT, partial(self._print, *printer)
            )
        else:
            self.desk.refusal = NO_PRINTER

    def _print(self, name: str, paper: QPagedPaintDevice) -> None:
        print_onto(paper, self._html)
        self._news = SENT(printer=name)


class PrintedOrder(Rules):
    title = Text("Order sheet", "進行台本")
    key = "Ctrl+Shift+P"
    _request = AskOrderSheet
    _file_name = "order"
    _really_print = Text("Print the running order on {printer}?", "進行表を{printer}で印刷しますか。")
    _not_the_draft = Text(
        "◇ This is the running show's order. The changes under Set-up count once you start it.",
        "◇ 進行中のショーの進行表です。「設定」での変更は、開始すると反映されます。",
    )
    _statuses: object = None

    def draw(self, state: ConsoleState) -> None:
        segments = state.episode.timetable.segments if state.episode else ()
        statuses = [(line.id, line.title, line.planned, line.status == "skipped") for line in segments]
        if statuses != self._statuses:  # A skip or a move must be on what is printed next.
            self._statuses = statuses
            self.refresh()
        super().draw(state)
