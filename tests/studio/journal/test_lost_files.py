"""A journal's files are taken away in mid-show, or damaged after a kill."""

import shutil

import pytest

from studio.journal.entries import Noted
from studio.journal.files import named_after
from studio.journal.reading import read_chain
from studio.journal.writer import REST_SECONDS, Journal, WriteError
from tests.clock import ManualClock
from tests.studio.journal.helpers import as_a_kill_leaves_it


@pytest.fixture
def running(journal, tmp_path):
    (tmp_path / "journals").mkdir()
    opened, _ = Journal.reopen(journal.rename(tmp_path / "journals" / journal.name), ManualClock())
    enter(opened, 5)
    yield opened
    opened.close()


def enter(journal, count):
    for _ in range(count):
        journal.commit(Noted(topic="test"), "test")


def replace(path):
    path.unlink()
    path.write_text("another file")


MISHAPS = {
    "deleted": lambda path: path.unlink(),
    "moved": lambda path: path.rename(path.with_name("moved")),
    "emptied": lambda path: path.write_bytes(b""),
    "replaced": replace,
    "log deleted": lambda path: named_after(path, "-wal").unlink(),
    "folder deleted": lambda path: shutil.rmtree(path.parent),
    "folder moved": lambda path: path.parent.rename(path.parent.with_name("moved")),
}


@pytest.mark.parametrize("then", ["commands", "a lull", "a quit"])
@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_journal_that_is_taken_away_is_written_anew_with_an_alarm(running, mishap, then):
    if then == "a lull":
        running.clock.advance(10 * REST_SECONDS)
    MISHAPS[mishap](running.path)
    if then == "commands":
        enter(running, 10)
    elif then == "a lull":
        running.clock.advance(REST_SECONDS)
    else:
        running.close()
    assert read_chain(as_a_kill_leaves_it(running.path)) == running.rows
    assert running.rows[-1].number == running.last_number
    assert (running.status().health, "written anew" in running.status().detail.en) == ("fault", True)
    if mishap == "replaced":
        assert named_after(running.path, ".found-1").read_text() == "another file"


def test_commands_are_refused_for_as_long_as_it_cannot_be_written_anew(running):
    folder = running.path.parent
    shutil.rmtree(folder)
    folder.write_text("a file in the folder's place")
    with pytest.raises(WriteError):
        enter(running, 1)
    running.note(Noted(topic="meanwhile"), "test")
    running.clock.advance(100)
    assert "cannot be written" in running.status().detail.en
    folder.unlink()
    running.clock.advance(REST_SECONDS)
    assert "meanwhile" in read_chain(running.path)[-1].body
    running.clock.advance(100)
    assert running.status().health == "unconfirmed"


DAMAGE = {
    "none": lambda log: log,
    "zeros": lambda log: bytes(len(log)),
    "zeros at the end": lambda log: log[:-9000] + bytes(9000),
    "a wrong byte": lambda log: log[:5000] + bytes([log[5000] ^ 1]) + log[5001:],
    "cut short": lambda log: log[:9000],
    "emptied": lambda _: b"",
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_resume_has_every_entry_or_says_that_it_may_not(running, damage):
    running.clock.advance(3)
    enter(running, 16)
    log = named_after(left := as_a_kill_leaves_it(running.path), "-wal")
    log.write_bytes(DAMAGE[damage](log.read_bytes()))
    resumed, recording = Journal.reopen(left, ManualClock())
    resumed.close()
    if damage == "none":
        assert (list(recording.rows), resumed.status().health) == (running.rows, "ok")
    else:
        assert resumed.status().health == "fault"
        assert f"entries after {recording.rows[-1].number} may be lost" in resumed.status().alarm.en
