"""Choosing a show to set up, or a journal to resume: among the recent ones, or anywhere on the disk."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine.text import NOTHING, Text, verbatim
from studio.protocol.answers import Library, ShowChoice
from studio.protocol.messages import ConsoleState
from studio.protocol.requests import AskShow, ResumeShow
from ui import theme
from ui.actions import Action
from ui.buttons import Buttons
from ui.desk import Desk, Question
from ui.fields import Field
from ui.panels.ready.draft import Draft
from ui.panels.ready.page import Page, named
from ui.panels.ready.picker import Picker
from ui.widgets import Label, Row

SHOW_ENDING = ".toml"
JOURNAL_ENDINGS = (".journal", ".db")
MOST_FAULTS = 8

HEADING = Text("Open a show, or resume one", "番組を開く・再開する")
BUNDLED = Text("New: {title}\nBundled", "新規：{title}\n同梱の番組")
FILED = Text("New: {name}\n{path}", "新規：{name}\n{path}")
_EPISODE = Text("{title}, an episode of {count} segments", "{title}（進行表つき、{count}セグメント）")
JOURNAL = Text("Resume: {title}, {kind}, {when}\n{path}", "再開：{title}　{kind}　{when}\n{path}")
KINDS = {True: Text("rehearsal", "リハーサル"), False: Text("real show", "本番")}
FOLDER_UP = Text("↑ The folder above", "↑ 上のフォルダー")
PATH = Text("The path of a show file, a journal or a folder", "番組ファイル、ジャーナル、フォルダーのパス")
OPEN = Text("Open", "開く")
BROWSE = Text("Browse folders", "フォルダーから選ぶ")
TYPE_PATH = Text("Type a path", "パスを入力")
RESUME = Text("Resume", "再開")
REALLY_RESUME = Text(
    "Resume {name}, held? The running show ends, and can be resumed in its turn.",
    "{name}をホールド状態で再開しますか。進行中のショーは終わります（あとで再開できます）。",
)
DROPS_EDITS = Text(
    "Your changes to the set-up, and any map that is not saved, will be lost.",
    "設定の変更と未保存の地図は失われます。",
)
OPEN_ANYWAY = Text("Open anyway", "破棄して開く")
UNREADABLE = Text("{path} cannot be opened: {cause}", "{path}を開けません：{cause}")


class Entry(NamedTuple):
    row: Row
    open: Callable[[], object]


class Shows(Page):
    title = Text("Shows", "番組")
    key = "Ctrl+O"
    sets_up = True

    def __init__(self, desk: Desk, draft: Draft, chosen: Callable[[], object]) -> None:
        super().__init__(desk)
        self._draft, self._chosen = draft, chosen
        self._folder: Path | None = None
        self._in_folder: dict[str, Entry] = {}
        self._entries: dict[str, Entry] = {}
        self._heading = Label(desk, 1.3)
        self._faults = Label(desk, colour=theme.ALARM)
        self._list = Picker(desk, "shows")
        self._list.itemDoubleClicked.connect(lambda _: desk.perform(self._open_picked))
        self._path = Field(desk, PATH, name="path")
        self._path.entered.connect(self._open_typed)
        self._buttons = Buttons(desk, 3)
        self.lay_out(self._heading, self._list, self._faults, self._path, self._buttons, grow=self._list)

    def refresh(self) -> None:
        self._folder = None
        self._draft.fetch()

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        return [
            Action("type-path", TYPE_PATH, "Alt+T", self._path.focus),
            Action("browse", BROWSE, "Alt+B", self._switch_browsing, chosen=self._folder is not None),
            Action("open", OPEN, "Return", self._open_picked, tone=theme.GREEN),
            *self._list.offers(),
        ]

    def draw(self, state: ConsoleState) -> None:
        assert self._draft.library
        self._entries = self._in_folder if self._folder else dict(self._known(self._draft.library, state))
        self._heading.say(verbatim(str(self._folder)) if self._folder else HEADING)
        self._list.list_named({name: entry.row for name, entry in self._entries.items()})
        faults = self.desk.say(self.desk.refusal).split("\n")  # The notice bar has room for only one.
        self._faults.say(verbatim("\n".join(faults[:MOST_FAULTS])) if len(faults) > 1 else NOTHING)
        self._buttons.offer(named(self.offers(state), "type-path", "browse", "open"))

    def _known(self, library: Library, state: ConsoleState) -> Iterator[tuple[str, Entry]]:
        for each in library.listings:
            title = _EPISODE(title=each.title, count=each.segments) if each.segments else each.title
            words = BUNDLED(title=title) if each.bundled else FILED(name=title, path=each.show)
            yield each.show, Entry(Row(words), partial(self._choose, each.show))
        for journal in library.journals:
            if Path(journal.path) != Path(state.journal).absolute() and (
                state.rehearsal or not journal.rehearsal
            ):
                when = time.strftime("%Y-%m-%d %H:%M", time.localtime(journal.time))
                words = JOURNAL(
                    title=journal.title, kind=KINDS[journal.rehearsal], when=when, path=journal.path
                )
                yield (
                    journal.path,
                    Entry(Row(words, theme.DIM), partial(self._ask_to_resume, Path(journal.path))),
                )

    def _open_picked(self) -> None:
        if self._list.picked is not None:
            self._entries[self._list.picked].open()

    def _open_typed(self, words: str) -> None:
        if words := words.strip('"'):  # A path that is copied from a file manager comes in quotes.
            self._open(Path(words))

    def _open(self, path: Path) -> None:
        try:
            path = path.expanduser()
            if path.is_dir():
                self._browse(path.resolve())
            elif path.is_file() and path.suffix.lower() != SHOW_ENDING:
                self._ask_to_resume(path)
            else:
                self._choose(str(path))
        except (OSError, RuntimeError) as error:  # The second is for the home of an unknown user.
            self.desk.refusal = UNREADABLE(path=path, cause=getattr(error, "strerror", error))

    def _switch_browsing(self) -> None:
        if self._folder:
            self._folder = None
        else:
            self._open(Path())

    def _browse(self, folder: Path) -> None:
        inside = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
        folders = {path: Row(verbatim(f"{path.name}/"), theme.DIM) for path in inside if path.is_dir()}
        endings = (SHOW_ENDING, *JOURNAL_ENDINGS)
        files = {path: Row(verbatim(path.name)) for path in inside if path.suffix.lower() in endings}
        rows = {folder.parent: Row(FOLDER_UP, theme.DIM), **files, **folders}
        self._in_folder = {str(path): Entry(row, partial(self._open, path)) for path, row in rows.items()}
        self._folder, self._list.picked = folder, None

    def _choose(self, show: str) -> None:
        def adopt(choice: ShowChoice) -> None:
            self._draft.begin(choice)
            self._chosen()

        def found(choice: ShowChoice) -> None:
            if self._draft.edited:
                self.desk.question = Question(DROPS_EDITS, OPEN_ANYWAY, partial(adopt, choice))
            else:
                adopt(choice)

        self.desk.ask(AskShow(show=show), found)

    def _ask_to_resume(self, journal: Path) -> None:
        resume = partial(self.desk.send, ResumeShow(journal=str(journal.absolute())))
        loss = DROPS_EDITS if self._draft.edited else NOTHING
        self.desk.question = Question(REALLY_RESUME(name=journal.name) + loss, RESUME, resume)
