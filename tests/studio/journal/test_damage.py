"""Files that are not sound journals get a clear message, and are never changed."""

import sqlite3
from contextlib import closing

import pytest

from tests.studio.journal.helpers import command, contents


def foreign_database(_):
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("CREATE TABLE entries (number)")
        return database.serialize()


def zeroed(start, length):
    return lambda whole: whole[:start] + bytes(length) + whole[start + length :]


DAMAGE = {
    "empty": (lambda _: b"", "empty, or filled with zeros"),
    "all zeros": (lambda whole: bytes(len(whole)), "empty, or filled with zeros"),
    "text": (lambda _: b'{"game": "seifukuou"}\n', "another kind of file"),
    "another program's database": (foreign_database, "another kind of file"),
    "newer": (
        lambda whole: whole[:63] + b"\2" + whole[64:],
        "format 2 is newer than this release's format 1",
    ),
    "only its first bytes": (lambda whole: whole[:100], "cut short or damaged"),
    "cut in half": (lambda whole: whole[: len(whole) // 2], "cut short or damaged"),
    "a page short": (lambda whole: whole[:-4096], "cut short or damaged"),
    "a byte short": (lambda whole: whole[:-1], "damaged"),
    "a page of zeros": (zeroed(8192, 4096), "damaged"),
    "a tail of zeros": (lambda whole: whole[:-8192] + bytes(8192), "damaged"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_it_is_refused_with_its_name_and_the_cause_and_left_as_it_is(damage, journal):
    spoil, cause = DAMAGE[damage]
    journal.write_bytes(spoil(journal.read_bytes()))
    before = contents(journal.parent)
    verdict = 1 if "damaged" in cause else 2
    for line, status in ((["resume", "--headless"], 2), (["export"], 2), (["verify"], verdict)):
        outcome = command(*line, journal)
        assert (outcome.status, outcome.output) == (status, b"")
        assert outcome.errors.startswith(str(journal))
        assert cause in outcome.errors
        assert contents(journal.parent) == before


def test_resuming_a_damaged_journal_points_to_the_mirror(journal):
    journal.write_bytes(journal.read_bytes()[:-4096])
    assert "If it has a mirror, resume from that." in command("resume", "--headless", journal).errors


def test_a_missing_journal_is_not_made(tmp_path):
    outcome = command("resume", "--headless", tmp_path / "none")
    assert (outcome.status, contents(tmp_path)) == (2, {})
    assert "no such journal" in outcome.errors


def test_neither_a_new_show_nor_an_export_overwrites_a_journal(journal):
    before = contents(journal.parent)
    for line in (["rehearse", "--headless", "--journal"], ["export", journal, "--output"]):
        outcome = command(*line, journal)
        assert outcome.status == 2
        assert "never overwritten" in outcome.errors
    assert contents(journal.parent) == before
