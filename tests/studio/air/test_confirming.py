"""What may confirm a crew call, and how a wrong confirmation is undone."""

import shutil

import pytest

from studio.air.crew import UNDER_STOP
from studio.journal.entries import Called, Reopened
from studio.journal.writer import Journal
from studio.rehearsal.crew import SimulatedCrew
from studio.remote.actions import ShowRemote
from studio.web.roles.floor import REQUESTS, act, floor_state
from tests.games import mogimogi
from tests.studio.exports.episodes import FORMS, exported
from tests.studio.journal.helpers import command
from tests.studio.released.test_frozen import FROZEN
from tests.studio.show.bench import Bench


def walking(folder):
    """The second walk needs the square that the first leaves."""
    bench = Bench(folder, fast=True).place("spalcia light_cavalry B3", "spalcia heavy_cavalry B2")
    bench.first = bench.move("spalcia", "B3", "B4")
    bench.move("spalcia", "B2", "B3")
    return bench, *bench.show.crew.open


def from_the_page(show, **request):
    return act(show, REQUESTS.validate_python(request))


def test_nothing_is_confirmed_under_stop_by_any_way_in_even_after_a_restart(tmp_path):
    bench, first, second = walking(tmp_path)
    bench.show.hold("stopped", "test")
    bench.restart()
    show = bench.show
    assert ShowRemote(show).arrived() == UNDER_STOP
    assert from_the_page(show, do="arrived", calls=[first]) == UNDER_STOP
    assert show.confirm([first], "console") == show.crew.confirm_all("console") == UNDER_STOP
    SimulatedCrew(show, instant=True), SimulatedCrew(show, instant=False)
    show.settle()
    bench.clock.advance(60)
    assert (list(show.crew.open), show.crew.going()) == ([first, second], [])


@pytest.mark.parametrize(("age", "obeyed"), [(None, True), (1, True), (6, False)])
def test_a_tap_that_was_held_up_confirms_nothing(age, obeyed, tmp_path):
    bench, first, _ = walking(tmp_path)
    dated = {} if age is None else {"at": bench.clock.wall() - age}
    refusal = from_the_page(bench.show, do="arrived", calls=[first], **dated)
    assert (refusal is None, first not in bench.show.crew.open) == (obeyed, obeyed)


def test_an_undone_confirmation_puts_the_queue_back_outlives_a_restart_and_is_on_record(tmp_path):
    bench, first, _ = walking(tmp_path)
    before = floor_state(bench.show, None)
    bench.show.confirm([first], "test")
    assert bench.going == ["Red heavy cavalry 1"]
    assert from_the_page(bench.show, do="undo", calls=floor_state(bench.show, None).last_confirmed) is None
    bench.restart()
    after = floor_state(bench.show, None)
    assert (after.queue, after.marks) == (before.queue, before.marks)
    assert from_the_page(bench.show, do="undo", calls=[first]).en == "There is no such confirmation to undo."
    bench.set_floor()
    assert bench.floor_agrees()
    assert command("verify", bench.journal.path).status == 0
    written = {form: exported(bench.journal.path, form) for form in FORMS}
    assert "Confirmation undone. Red light cavalry 1: B3 to B4" in written["as-run"]


def test_a_roles_confirmations_are_undone_from_the_last_and_none_from_before_a_rewind(tmp_path):
    bench, first, second = walking(tmp_path)
    entrance = bench.show.crew.arrived[-1].id
    for call in (first, second):
        bench.show.confirm([call], "test")
    assert bench.show.undo_confirmation("test", [entrance]).en.startswith(
        "A later call for Red heavy cavalry 1"
    )
    assert bench.show.undo_confirmation("test") is None
    assert list(bench.show.crew.open) == [second]
    bench.show.retakes.rewind(bench.first, "again", "test")
    assert bench.show.undo_confirmation("test").en == "There is no such confirmation to undo."


def test_verify_refuses_the_undoing_of_what_was_never_confirmed(tmp_path):
    bench, first, _ = walking(tmp_path)
    bench.journal.commit(Reopened(calls=(first,)), "test")
    outcome = command("verify", bench.journal.path)
    assert outcome.status == 1
    assert "takes back a confirmation that does not stand" in outcome.text + outcome.errors


def test_mogimogi_opens_with_calls_for_its_props_once_and_a_rewind_does_not_lose_them(tmp_path):
    bench = Bench(tmp_path, mogimogi("owl", "sloth"))
    opening = [f"Tree {tree}: start with {tree} bananas." for tree in (3, 4, 5)]
    opening += ["red's basket: start empty.", "blue's basket: start empty."]
    card = bench.enter(do="play", seat="red", card="growth", tree=3, face="up")
    bench.restart()
    assert bench.calls[:-1] == opening
    bench.show.retakes.rewind(card, "again", "test")
    assert bench.calls[1:] == opening


def test_a_journal_from_before_the_opening_calls_resumes_with_its_own_call_ids(tmp_path):
    bench = Bench(tmp_path, fast=True)
    path = shutil.copyfile(FROZEN / "mogimogi.journal", tmp_path / "copy.journal")
    journal, recording = Journal.reopen(path, bench.clock)
    issued = sum(len(entry.body.calls) for entry in recording.entries if isinstance(entry.body, Called))
    bench.journal.close()
    bench.journal = journal
    bench.restart()
    assert not any("start" in call for call in bench.calls)
    bench.show.hold("live", "test")
    bench.set_floor()
    bench.enter(do="rule_bananas", seat="red", bananas=30, reason="test")
    bench.wait()
    assert bench.show.crew.arrived[-1].id == str(issued + 1)
