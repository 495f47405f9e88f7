import pytest

from engine.mogimogi.state import Phase
from engine.seifukuou.squares import Square
from studio.air.go import MOVED_ON, TOO_SOON
from studio.config.venue import Venue
from studio.show.show import ON_HOLD
from tests.studio.show.bench import Bench, at_scene, duel


def squares(field):
    return {str(at) for at in field.units} - {"F1", "F13"}


def three_riders(folder):
    return Bench(folder).place(*(f"spalcia light_cavalry {at}" for at in ("B3", "D3", "H3")))


def test_a_harvest_airs_one_step_to_each_go(tmp_path):
    bench = at_scene(tmp_path, "mogimogi", "last-harvest")
    bench.wait()
    assert bench.decided.phase is Phase.OVER
    assert [played.card for played in bench.aired.table[:3]] == [None] * 3
    told = []
    while not bench.show.over:
        assert bench.show.picture("green").view.public == bench.aired
        bench.go()
        told.append((bench.show.presenter.line.en, bench.aired.on_trees[4], bench.aired.bananas["red"]))
        bench.wait()
    assert told[2:5] == [
        ("Tree 4: the raccoon chases a monkey away.", 4, 9),
        ("Tree 4: each monkey takes 2, and with 1 there, 4 becomes 2.", 2, 9),
        ("Tree 4: red and blue share 2, and get 1 each.", 0, 10),
    ]
    assert told[-1][0] == "With the most bananas, 12 each, blue, green and yellow share the title of Messiah!"


def test_moves_air_in_turn_while_the_mover_plays_on(tmp_path):
    bench = three_riders(tmp_path)
    for start, end in (("B3", "B4"), ("D3", "D4")):
        bench.move("spalcia", start, end)
    assert squares(bench.aired) == squares(bench.show.picture("gaias").view.public) == {"B4", "D3", "H3"}
    mover = bench.show.picture("spalcia")
    assert squares(mover.view.public) == {"B4", "D4", "H3"}
    assert mover.open.prompt.kind == "orders"
    bench.clock.advance(1.2)
    assert squares(bench.aired) == {"B4", "D4", "H3"}


def test_the_next_side_is_not_asked_until_its_turn_has_aired(tmp_path):
    bench = three_riders(tmp_path)
    bench.move("spalcia", "B3", "B4")
    bench.enter(do="end_turn", side="spalcia")
    bench.clock.advance(60)
    assert bench.go_label == "Waiting for the floor: 1 to arrive"
    assert bench.show.picture("gaias").open is None
    bench.set_floor()
    assert bench.show.picture("gaias").open.prompt.kind == "orders"


def test_the_victim_hears_of_an_ambush_only_when_it_airs(tmp_path):
    bench = at_scene(tmp_path, "seifukuou", "ambush")
    bench.wait()
    ambusher = Square.parse("F10")
    assert bench.go_label == "Spring the ambush"
    assert ambusher not in bench.show.picture("spalcia").view.public.units
    assert not bench.calls
    bench.go()
    assert ambusher in bench.show.picture("spalcia").view.public.units
    assert [call.split(" from ")[0] for call in bench.calls] == ["Blue heavy cavalry 1: burst in"]


def test_dice_wait_until_the_floor_is_set(tmp_path):
    bench = at_scene(tmp_path, "seifukuou", "group-attack")
    bench.wait()
    bench.go()
    bench.clock.advance(60)
    assert bench.go_label == "Waiting for the floor: 3 to arrive"
    bench.set_floor()
    assert "dice" in bench.go_label


def test_a_go_for_something_that_has_passed_does_nothing(tmp_path):
    bench = at_scene(tmp_path, "mogimogi", "last-harvest")
    bench.wait()
    pressed = bench.show.go.offer().id
    assert bench.show.go.press("mouse", pressed) is None
    bench.wait()
    assert bench.show.go.press("mouse", pressed) == MOVED_ON


def test_two_gos_within_the_gap_count_once_whatever_pressed_them(tmp_path):
    bench = at_scene(tmp_path, "mogimogi", "last-harvest", venue=Venue(control={"go_gap": 0.5}))
    bench.wait()
    bench.go()
    bench.set_floor()
    aired = bench.show.presenter.beats_aired
    bench.clock.advance(0.4)
    assert bench.show.go.press("remote") == TOO_SOON
    bench.clock.advance(0.1)
    assert bench.show.go.press("remote") is None
    assert bench.show.presenter.beats_aired == aired + 1


def test_presses_made_during_a_hold_do_not_fire_afterwards(tmp_path):
    bench = at_scene(tmp_path, "seifukuou", "group-attack")
    bench.wait()
    bench.show.hold("held", "test")
    resign = bench.command({"do": "resign", "side": "gaias"})
    assert bench.show.go.press("test").en == "Held."
    assert bench.show.enter(resign, source="podium", prompt_id=None) == ON_HOLD
    bench.show.hold("live", "test")
    bench.clock.advance(60)
    assert bench.go_label == "Join battle"
    assert bench.decided.outcome is None


def test_a_hold_stops_beats_that_would_follow_by_themselves(tmp_path):
    bench = three_riders(tmp_path)
    bench.move("spalcia", "B3", "B4")
    bench.move("spalcia", "D3", "D4")
    bench.show.hold("held", "test")
    bench.clock.advance(60)
    assert "D3" in squares(bench.aired)
    assert bench.show.picture("spalcia").open is None
    bench.show.hold("live", "test")
    assert "D4" in squares(bench.aired)


def test_a_hold_at_the_next_clean_point_lets_the_battle_finish(tmp_path):
    bench = duel(tmp_path)
    bench.show.hold("break", "test", at_clean_point=True)
    assert bench.show.holds.live
    bench.enter(do="dice", red=6, blue=1)
    bench.wait()
    assert (bench.show.holds.mode, bench.aired.active) == ("break", "gaias")


def test_panic_holds_the_show_so_that_no_beat_undoes_the_safe_look(tmp_path):
    bench = three_riders(tmp_path)
    bench.show.panic("test")
    bench.move("spalcia", "B3", "B4")
    assert (bench.show.holds.mode, squares(bench.aired)) == ("held", {"B3", "D3", "H3"})


def test_the_turn_clock_counts_neither_a_hold_nor_a_dead_core(tmp_path):
    bench = three_riders(tmp_path)

    def elapsed():
        clocks = bench.show.clocks
        return (clocks.stopped_at or bench.clock.wall()) - clocks.turn_began

    start = elapsed()
    bench.show.hold("break", "test")
    bench.clock.advance(600)
    bench.show.hold("live", "test")
    bench.clock.advance(7)
    bench.move("spalcia", "B3")
    bench.clock.elapsed += 300
    bench.restart()
    bench.clock.advance(30)
    bench.show.hold("live", "test")
    assert elapsed() == pytest.approx(start + 7)
