"""What beats wait for, time to read, suspense, and the shot clock."""

import pytest

from tests.games import mogimogi
from tests.studio.air.episode import Episode
from tests.studio.exports.episodes import finished
from tests.studio.journal.helpers import command
from tests.studio.show.bench import Bench, duel


def seconds_until(bench, condition):
    """With a floor that is always set."""
    began = bench.clock.elapsed
    while not condition():
        assert bench.clock.elapsed - began < 100
        bench.set_floor()
        bench.clock.advance(0.01)
    return pytest.approx(bench.clock.elapsed - began, abs=0.03)


def walking(bench):
    bench.place("spalcia light_cavalry F5", "gaias heavy_infantry F8")
    bench.move("spalcia", "F5", "F6", "F7")
    return bench


@pytest.mark.parametrize(
    ("plan", "speed", "factor"),
    [({}, 15, 1), ({"language": "ja"}, 6, 1), ({"pace": 2.0}, 15, 2), ({"reading_speed": 10.0}, 10, 1)],
)
def test_in_an_episode_a_line_stays_long_enough_to_read(tmp_path, plan, speed, factor):
    episode = walking(Episode(tmp_path, **plan).to("battle"))
    line = episode.show.presenter.line.into(episode.show.plan.language)
    assert seconds_until(episode, lambda: not episode.show.presenter.dwelling) == len(line) / speed * factor


def test_a_bare_game_keeps_its_own_waits(tmp_path):
    bench = walking(Bench(tmp_path))
    assert seconds_until(bench, lambda: not bench.show.presenter.dwelling) == 1.2


def test_a_kind_of_beat_waits_for_go_if_the_file_says_so(tmp_path):
    bench = walking(Bench(tmp_path, waits={"moved": "go"}))
    bench.wait()
    assert (bench.go_label, bench.aired.moved) == ("Move", ())


def test_a_wait_changed_live_takes_effect_and_outlives_a_restart(tmp_path):
    bench = Bench(tmp_path)
    pace = bench.show.presenter.pace
    assert pace.set_wait("moving", 3.0, "test").en == "This game has no beat named moving."
    pace.set_wait("moved", 3.0, "test")
    pace.set_wait("battle_joined", "floor", "test")
    pace.set_factor(0.5, "test")
    bench.restart()
    bench.show.hold("live", "test")
    assert seconds_until(walking(bench), lambda: bench.aired.moved) == 1.5
    bench.enter(do="end_turn", side="spalcia")
    bench.wait()
    assert bench.aired.battle


def test_the_dice_fall_one_after_the_other_within_their_one_event(tmp_path):
    bench = duel(tmp_path, suspense=True)
    presenter, lines = bench.show.presenter, []
    place = presenter.present
    bench.enter(do="dice", red=6, blue=1)
    while presenter.present == place:
        lines.append(presenter.line.en)
        bench.clock.advance(1.5)
    assert lines == ["The dice are rolling", "The red die: 6.", "The blue die: 1."]
    bench.run()
    assert command("verify", finished(bench)).status == 0


def at_the_harvest(folder):
    header = mogimogi() | {"players": [{"seat": seat, "animal": None} for seat in "abc"]}
    episode = Episode(folder, header).to("battle")
    for seat, card, tree, face in (
        ("a", "growth", 5, "down"),
        ("b", "monkey", 4, "up"),
        ("c", "monkey", 3, "down"),
    ):
        episode.enter(do="play", seat=seat, card=card, tree=tree, face=face)
    for seat in "abc":
        episode.last = episode.enter(do="choose", seat=seat, tree=3)
    episode.wait()
    episode.go()  # The chips.
    episode.wait()
    episode.shots.clear()
    episode.go()
    return episode


def test_cards_turn_one_at_a_time_each_with_its_cue_and_its_call_even_across_a_restart(tmp_path):
    episode = at_the_harvest(tmp_path)
    for _ in range(2):
        assert [played.card for played in episode.aired.table] == [None, "monkey", "monkey"]
        assert episode.calls == ["c's card: at tree 3, show monkey."]
        episode.restart()
    episode.show.hold("live", "test")
    episode.wait()
    assert [played.card for played in episode.aired.table] == ["growth", "monkey", "monkey"]
    assert [(shot[0], *shot[-1:]) for shot in episode.shots] == [
        *(("cards_turned", "cards_turned"), ("card_turned", "monkey"), ("card_turned", "growth"))
    ]


def test_a_rewind_in_the_midst_of_turning_hides_the_cards_again(tmp_path):
    episode = at_the_harvest(tmp_path)
    episode.show.settled(episode.show.retakes.rewind(episode.last, "A slip", "test"))
    episode.wait()
    assert [played.card for played in episode.aired.table] == [None, "monkey", None]
    assert episode.floor_agrees()


@pytest.fixture
def timed(tmp_path):
    episode = Episode(tmp_path, shot_clock=60.0)
    assert episode.show.shot_clock.face is None
    episode.to("battle").place("spalcia light_cavalry F5")
    episode.show.shot_clock.set(60, "test")
    episode.show.settle()
    episode.left = lambda: episode.show.shot_clock.face.left(episode.clock.wall())
    return episode


def test_the_shot_clock_runs_through_a_turns_moves_stops_in_a_hold_and_starts_afresh_with_the_next(timed):
    timed.clock.advance(10)
    timed.move("spalcia", "F5", "F6")
    timed.show.hold("held", "test")
    timed.clock.advance(100)
    timed.restart()
    assert timed.left() == 50
    timed.show.hold("live", "test")
    timed.enter(do="end_turn", side="spalcia")
    seconds_until(timed, lambda: timed.aired.active == "gaias")
    assert timed.left() == pytest.approx(60, abs=0.03)


def test_the_shot_clocks_end_asks_the_operator_once_and_plays_for_nobody(timed):
    decided = timed.decided
    timed.clock.advance(200)
    assert timed.show.shot_clock.alarm.en == "Time is up for Spalcia. Give more time, or enter for them."
    assert (timed.decided, timed.shots.count(("time_up",))) == (decided, 1)
    timed.show.shot_clock.set(60, "test")
    assert (timed.show.shot_clock.alarm, timed.left()) == (None, 60)


def test_nobody_is_on_the_clock_once_they_have_ended_their_moves(timed):
    timed.place("gaias heavy_infantry F6").enter(do="end_turn", side="spalcia")
    timed.wait()
    timed.clock.advance(200)
    assert (timed.go_label, timed.show.shot_clock.face) == ("Join battle", None)
    assert ("time_up",) not in timed.shots
