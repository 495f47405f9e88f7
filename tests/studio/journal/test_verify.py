import pytest

from studio.journal.entries import Decided
from studio.journal.reading import read_journal
from tests.rigs import enter, resumed, studio
from tests.studio.journal.helpers import command, contents, forge


def first_throw(journal):
    entries = read_journal(journal).entries
    return next(entry.number for entry in entries if isinstance(entry.body, Decided) and entry.body.throw)


def replacing(number, old, new):
    def change(rows):
        assert old in rows[number].body
        rows[number] = rows[number]._replace(body=rows[number].body.replace(old, new, 1))
        return rows

    return change


def test_a_journal_with_rewinds_pick_ups_and_rulings_verifies_and_is_not_touched(journal):
    before, outcome = contents(journal.parent), command("verify", journal)
    assert outcome.status == 0
    assert "All 12 commands are decided again as recorded." in outcome.text
    assert "Only --hash" in outcome.text
    assert contents(journal.parent) == before


def test_changing_one_die_exits_1_and_names_the_entry(journal):
    number = first_throw(journal)
    forge(journal, replacing(number, '"red":6', '"red":2'), rechain=False)
    outcome = studio("verify", journal)
    assert outcome.returncode == 1
    assert outcome.stderr == f"{journal}, entry {number}: the journal was altered or damaged here.\n"


def test_a_die_changed_with_the_hashes_made_good_is_caught_by_deciding_again(journal):
    number = first_throw(journal)
    forge(journal, replacing(number, '"red":6', '"red":2'), rechain=True)
    outcome = command("verify", journal)
    assert outcome.status == 1
    assert f"entry {number}: the journal has BattleThrown.red = 6, and the rules give 2" in outcome.errors


def test_a_command_against_the_rules_is_named(journal):
    number = next(row.number for row in read_journal(journal).rows if '"do":"move"' in row.body)
    forge(journal, replacing(number, '"F5","F6"', '"A1","A2"'), rechain=True)
    assert f"entry {number}: the rules refuse its command" in command("verify", journal).errors


def test_an_entry_taken_out_is_named(journal):
    forge(journal, lambda rows: rows[:5] + rows[6:], rechain=False)
    outcome = command("verify", journal)
    assert (outcome.status, "entry 5:" in outcome.errors) == (1, True)


@pytest.mark.parametrize(
    "change",
    [lambda rows: rows[:-1], lambda rows: [*rows[:3], rows[3]._replace(source="forger"), *rows[4:]]],
    ids=["cut short", "rewritten"],
)
def test_only_the_kept_hash_catches_a_forgery_that_replays(change, journal):
    kept = read_journal(journal).last_hash
    forge(journal, change, rechain=True)
    assert command("verify", journal).status == 0
    outcome = command("verify", journal, "--hash", kept)
    assert (outcome.status, "rewritten or cut short" in outcome.errors) == (1, True)


def test_the_hash_is_taken_as_people_copy_it_down_but_not_too_short(journal):
    kept = read_journal(journal).last_hash
    for typed in (kept, kept.upper(), f"{kept[:8]} {kept[8:16]}"):
        assert "That is the hash that was kept." in command("verify", journal, "--hash", typed).text
    for typed in ("", kept[:15]):
        assert command("verify", journal, "--hash", typed).status == 1


async def test_closing_down_after_wrap_passes_but_playing_on_does_not(journal):
    recording = read_journal(journal)
    async with resumed(journal, fast=False) as production:
        production.show.switches.set("armed", False, "console")
        outcome = command("verify", journal, "--hash", recording.last_hash)
        assert (outcome.status, "covers all but the last" in outcome.text) == (0, True)
        assert enter(production, do="rule_gold", side="gaias", gold=1, reason="test") is None
    outcome = command("verify", journal, "--hash", recording.last_hash)
    assert outcome.status == 1
    assert f"that of entry {len(recording.entries)}" in outcome.errors
