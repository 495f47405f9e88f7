"""The one writer of a journal, which only grows.

Invariants:
- `commit` returns only once its entry, and all before it, would survive a power cut. If it fails,
  the entry never existed.
- `note` cannot fail, so that the show goes on. Its entry survives a kill at once, and a power cut
  after the next commit or rest. While the disk refuses, notes wait in memory and keep their order.
- The file never exists without its header, and one that is refused is never opened for writing.
"""

import logging
import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Self

from engine.text import NOTHING, Text, labelled
from studio.files.causes import system_cause
from studio.files.faults import fault_in
from studio.files.reading import InputError
from studio.journal.entries import Body, Entry, Header
from studio.journal.files import Lock, put_whole
from studio.journal.reading import Recording, check_stamps, read_journal
from studio.journal.rows import Row, connect, in_memory, insert, insert_and_withdraw
from studio.runtime.clock import Clock, Timer
from studio.runtime.health import DeviceLine

log = logging.getLogger(__name__)

REST_SECONDS = 1.0
NAME = Text("Journal", "ジャーナル")
CANNOT_WRITE = Text("The journal cannot be written ({cause}).", "ジャーナルを書き込めません（{cause}）。")
MAKE_ROOM = Text(
    "Make room on its disk. Nothing is accepted until then.",
    "ディスクの空きを作ってください。それまで入力は受け付けません。",
)
LENGTH = Text("{count} entries", "{count}件")

_NOT_MADE = Text("a journal cannot be made here. {cause}", "ここにはジャーナルを作れません。{cause}。")
_NOT_OPENED = Text(
    "the journal cannot be opened for writing. {cause}", "ジャーナルを書き込み用に開けません。{cause}。"
)
_EXISTS = Text(
    "it exists already, and is never overwritten."
    " Name another file, or carry this one on with `studio resume`.",
    "すでにあり、上書きはしません。別のファイル名にするか、`studio resume`で続きから再開してください。",
)


class WriteError(Exception):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason.en)
        self.reason = reason


class Journal:
    def __init__(self, path: Path, header: Header, rows: Sequence[Row], lock: Lock, clock: Clock) -> None:
        self.path = path
        self.header = header
        self.clock = clock
        self.rows = list(rows)  # Those on disk.
        self.began, self.last_number, self.last_hash = rows[0].time, rows[-1].number, rows[-1].hash
        self.on_written: Callable[[], None] = lambda: None
        self.before_publishing: Callable[[], None] = lambda: None  # It may wait, and it may set `barred`.
        self.barred: Text | None = None  # Why this core may write nothing of its own.
        self.on_status: Callable[[], None] = lambda: None
        self._lock = lock
        self._unwritten: list[Row] = []
        self._refused: Row | None = None  # A blank in place of the last write, if that failed.
        self._trouble: Text | None = None
        self._durable: bool | None = None  # How the database is set to write.
        self._rest: Timer | None = None
        self._last_write = clock.now()
        self._database = connect(path, "mode=rw")
        with ExitStack() as undo:
            undo.callback(self._database.close)
            self._database.execute("PRAGMA journal_mode = WAL")
            self._database.execute("PRAGMA secure_delete = ON")  # Or a withdrawn row would take no room.
            self._database.executescript("BEGIN IMMEDIATE; COMMIT")  # A read-only file is refused now.
            undo.pop_all()

    @classmethod
    def create(cls, path: Path, header: Header, clock: Clock) -> Self:
        began = clock.wall()
        zone = datetime.fromtimestamp(began).astimezone().utcoffset()
        header = header.but(utc_offset=int(zone.total_seconds()) if zone else 0)
        first = Row(0, began, "show", header.model_dump_json(), "", "").chained_to("")
        return cls.create_from(path, header, [first], clock)

    @classmethod
    def create_from(cls, path: Path, header: Header, rows: Sequence[Row], clock: Clock) -> Self:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            require_absent(path)
            with ExitStack() as undo, closing(in_memory()) as image:
                lock = Lock(path)
                undo.callback(lock.release)
                require_absent(path)  # Again, now that no other core can be making it.
                insert(image, rows)
                put_whole(path, image.serialize())
                undo.callback(path.unlink)
                journal = cls(path, header, rows, lock, clock)
                undo.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise InputError(labelled(path, _NOT_MADE(cause=system_cause(error)))) from error
        return journal

    @classmethod
    def reopen(
        cls, path: Path, clock: Clock, check: Callable[[Recording], object] = lambda _: None
    ) -> tuple[Self, Recording]:
        """`check` may refuse the journal, before anything is written to it."""
        try:
            check_stamps(path)
            with ExitStack() as undo:
                lock = Lock(path)
                undo.callback(lock.release)
                recording = read_journal(path)
                check(recording)
                journal = cls(path, recording.header, recording.rows, lock, clock)
                undo.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise InputError(labelled(path, _NOT_OPENED(cause=system_cause(error)))) from error
        return journal, recording

    def commit(self, body: Body, source: str, line: Text = NOTHING) -> Entry:
        return self._append(body, source, line, durable=True)

    def note(self, body: Body, source: str, line: Text = NOTHING) -> Entry:
        return self._append(body, source, line, durable=False)

    def copy(self, rows: Sequence[Row]) -> None:
        """Rows that another core has written, and that follow on from these."""
        if not self._write(list(rows), durable=False):
            raise WriteError(self._trouble or NOTHING)
        self.last_number, self.last_hash = rows[-1].number, rows[-1].hash

    def status(self) -> DeviceLine:
        if self._trouble:
            return DeviceLine(name=NAME, health="fault", detail=self._trouble, remedy=MAKE_ROOM)
        return DeviceLine(name=NAME, health="ok", detail=LENGTH(count=self.last_number))

    def close(self) -> None:
        self._catch_up()
        if self._rest:
            self._rest.cancel()
        if self._unwritten:
            log.warning("%s: the last %d notes could not be written.", self.path, len(self._unwritten))
            self.last_number, self.last_hash = self.rows[-1].number, self.rows[-1].hash
        self._database.close()
        self._lock.release()

    def _append(self, body: Body, source: str, line: Text, *, durable: bool) -> Entry:
        entry = Entry(self.last_number + 1, self.clock.wall(), source, body, line)
        row = row_of(entry).chained_to(self.last_hash)
        if not self.barred:
            if not self._write([*self._unwritten, row], durable=durable):
                if durable:
                    raise WriteError(self._trouble or NOTHING)
                self._unwritten.append(row)
            self.last_number, self.last_hash = row.number, row.hash
            self.before_publishing()
        if self.barred and durable:
            raise WriteError(self.barred)
        return entry

    def _write(self, rows: list[Row], *, durable: bool) -> bool:
        self._last_write = self.clock.now()
        self._rest_later()
        try:
            if self._refused:
                self._withdraw(self._refused, durable=False)
            self._sync(durable)
            insert(self._database, rows)
        except sqlite3.Error as error:
            blank = " " * len("".join(map(str, rows[-1])).encode())
            self._refused = Row(rows[0].number, 0, "", blank, "", "")
            self._trouble = CANNOT_WRITE(cause=error)
            with suppress(sqlite3.Error):  # At once: a kill must not bring back what was refused.
                self._withdraw(self._refused, durable=False)
            return False
        self._unwritten, self._refused, self._trouble = [], None, None
        self.rows += rows
        self.on_written()
        return True

    def _withdraw(self, blank: Row, *, durable: bool) -> None:
        self._sync(durable)
        insert_and_withdraw(self._database, blank)

    def _sync(self, durable: bool) -> None:
        if durable is not self._durable:
            self._database.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            self._durable = durable

    def _rest_later(self) -> None:
        self._rest = self._rest or self.clock.call_later(REST_SECONDS, self._rested)

    def _rested(self) -> None:
        self._rest = None
        lull = self.clock.now() - self._last_write >= REST_SECONDS
        if lull or self._trouble:
            self._catch_up()
            self.on_status()
        if self._trouble or not lull:
            self._rest_later()

    def _catch_up(self) -> None:
        """Move the log into the file, so that the file alone is whole, and see if a full disk has room."""
        with suppress(sqlite3.Error):  # The next write will raise the alarm.
            self._database.execute("PRAGMA wal_checkpoint(PASSIVE)")
        if self._unwritten:
            self._write(self._unwritten, durable=True)
        elif self._refused:
            with suppress(sqlite3.Error):
                self._withdraw(self._refused, durable=True)
                self._refused = self._trouble = None


def require_absent(path: Path) -> None:
    if os.path.lexists(path):
        raise InputError(fault_in(path, _EXISTS))


def row_of(entry: Entry) -> Row:
    line = entry.line
    return Row(entry.number, entry.time, entry.source, entry.body.model_dump_json(), line.en, line.ja)
