"""The system itself refuses SQLite's writes."""

import resource
import sqlite3
from contextlib import contextmanager

import pytest

from studio.files.reading import InputError
from studio.journal import writer
from studio.journal.entries import Decided, ModeSet
from studio.journal.proof import decide_again
from studio.journal.reading import read_journal
from tests.clock import ManualClock
from tests.rigs import enter, rehearsal, resumed
from tests.studio.journal.helpers import as_a_kill_leaves_it
from tests.studio.show.bench import Bench, duel

RULING = {"do": "rule_bananas", "seat": "red", "bananas": 3, "reason": "test"}


@contextmanager
def full_disk(room=0):
    """No file of this process can be written past that many bytes."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def alarms(production):
    return [alarm.en for alarm in production.alarms() if alarm.en.startswith("Journal")]


@pytest.mark.parametrize("spare_bytes", [0, 100, 4200])
async def test_a_full_disk_refuses_and_alarms_and_the_show_goes_on_once_there_is_room(spare_bytes, tmp_path):
    clock = ManualClock()
    async with rehearsal("mogimogi", tmp_path, clock=clock) as production:
        show, path = production.show, production.journal.path
        before = show.story.state
        with full_disk(path.with_name(f"{path.name}-wal").stat().st_size + spare_bytes):
            while not (refusal := enter(production, RULING)):
                before = show.story.state
            assert "cannot be written" in refusal.en
            assert show.story.state is before
            assert "Make room" in alarms(production)[0]
        clock.advance(writer.REST_SECONDS)
        assert not alarms(production)
        assert enter(production, RULING | {"bananas": 4}) is None
        accepted = len(show.story.decisions)
    assert decide_again(read_journal(path)) == accepted


def test_the_alarm_lasts_while_the_disk_is_full_and_a_hold_is_recorded_afterwards(tmp_path):
    bench = duel(tmp_path)
    with full_disk():
        assert bench.show.retakes.rewind(bench.walk, "test", "test")
        bench.show.hold("held", "test")
        bench.clock.advance(10)
        assert (bench.go_label, bench.journal.status().health) == ("Held.", "fault")
    bench.clock.advance(writer.REST_SECONDS)
    assert bench.journal.status().health == "ok"
    assert bench.entries[-1].body == ModeSet(mode="held")
    assert bench.show.presenter.take == 1


def test_a_write_that_lands_but_is_reported_as_failed_does_not_come_back(tmp_path, monkeypatch):
    bench, insert = duel(tmp_path), writer.insert

    def insert_but_fail(database, rows):
        insert(database, rows)
        raise sqlite3.OperationalError("disk I/O error")

    monkeypatch.setattr(writer, "insert", insert_but_fail)
    assert (
        "disk I/O error" in bench.show.rule(bench.command({"do": "dice", "red": 6, "blue": 1}), source="t").en
    )
    assert not any(isinstance(entry.body, Decided) and entry.body.throw for entry in bench.entries)


def test_a_journal_that_cannot_be_begun_leaves_nothing_behind(tmp_path):
    with pytest.raises(InputError, match="a journal cannot be made here"), full_disk(100):
        Bench(tmp_path)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("can_overwrite", [True, False])
async def test_a_stop_is_kept_and_a_revocation_is_refused(can_overwrite, tmp_path):
    async with rehearsal("mogimogi", tmp_path, clock=ManualClock()) as first:
        path, token = first.journal.path, first.pages.tokens.of("floor")
        with full_disk(path.with_name(f"{path.name}-wal").stat().st_size if can_overwrite else 0):
            assert "cannot be written" in first.pages.revoke("floor", "test").en
            assert "cannot be written" in first.pages.revoke_all("test").en
            first.show.panic("test")
            first.show.hold("stopped", "test")
            assert first.show.holds.stopped
        assert first.pages.tokens.of("floor") == token
        left = as_a_kill_leaves_it(path)
    async with resumed(left) as second:
        assert second.show.holds.stopped
        second.show.hold("live", "test")
    assert any("PANIC" in entry.line.en for entry in read_journal(left).entries) == can_overwrite
    async with resumed(left) as third:
        assert third.show.holds.mode == "held"
