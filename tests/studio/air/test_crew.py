from studio.air.crew import NOT_GONE, NOT_OPEN
from tests.studio.show.bench import WHY, Bench, at_scene, duel


def test_a_walk_is_told_by_its_legs_in_the_sets_landmarks(tmp_path):
    bench = Bench(tmp_path).place("spalcia heavy_cavalry D4")
    bench.move("spalcia", "D4", "D5", "D6", "D7", "C7", facing="E")
    (call,) = bench.calls
    assert call.endswith(
        "D4 to C7, three toward the blue end as far as D7, one toward the backdrop, then face the audience."
    )


def test_walks_that_do_not_cross_go_together_and_nobody_takes_a_square_not_yet_left(tmp_path):
    bench = Bench(tmp_path, fast=True).place(*(f"spalcia light_cavalry {at}" for at in ("B3", "B2", "H3")))
    bench.move("spalcia", "B3", "B4")
    bench.move("spalcia", "B2", "B3")
    bench.move("spalcia", "H3", "H4")
    first, second, _ = bench.show.crew.open
    assert bench.going == ["Red light cavalry 1", "Red light cavalry 3"]
    assert bench.show.confirm([second], "floor") == NOT_GONE
    assert bench.show.confirm([first], "floor") is None
    assert bench.show.confirm([first], "floor") == NOT_OPEN
    assert bench.going == ["Red light cavalry 2", "Red light cavalry 3"]


def test_the_loser_falls_and_then_leaves_by_the_nearer_side(tmp_path):
    bench = duel(tmp_path, fast=True)
    bench.enter(do="dice", red=6, blue=1)
    assert [each.call.kind for each in bench.show.crew.open.values()] == ["fall", "exit"]
    assert bench.calls[1] == "Blue heavy infantry 1: leave F8 toward the audience."
    assert len(bench.going) == 1


def test_a_trapped_performer_stops_short_and_falls_there(tmp_path):
    bench = Bench(tmp_path, {"game": "seifukuou"}).place("spalcia light_cavalry F7")
    bench.enter(do="rule_secrets", side="gaias", ambush={"kind": "light_infantry", "at": "F10"}, **WHY)
    bench.run()
    bench.move("spalcia", "F7", "F8", "F9", "F10", "F11")
    bench.go()
    assert [each.call.mark.place for each in bench.show.crew.open.values()] == ["F9", "F10"]
    bench.set_floor()
    bench.clock.advance(5)
    assert bench.calls[0] == "Red light cavalry 1: fall on F9."


def test_two_performers_swapping_squares_never_share_one(tmp_path):
    bench = Bench(tmp_path, fast=True).place("spalcia light_cavalry B3", "spalcia heavy_cavalry C3")
    first = bench.enter(do="rule_move", at="B3", to="A1", **WHY)
    bench.enter(do="rule_move", at="C3", to="B3", **WHY)
    bench.enter(do="rule_move", at="A1", to="C3", **WHY)
    bench.run()
    bench.show.retakes.rewind(first, "as they were", "test")
    while going := bench.show.crew.going():
        bench.show.confirm([going[-1].id], "floor")
        places = [mark.place for mark in bench.show.crew.marks.values()]
        assert len(set(places)) == len(places)
    assert bench.floor_agrees()


def test_mogimogis_crew_fetch_a_cards_face_only_when_it_is_turned(tmp_path):
    bench = Bench(tmp_path, {"game": "mogimogi", "players": [{"seat": "a"}, {"seat": "b"}]})
    bench.set_floor()
    bench.enter(do="play", seat="a", card="growth", tree=3, face="down")
    assert bench.calls == ["a's card: stand a card's back at tree 3."]


def test_a_harvest_calls_gorillas_trees_and_baskets(tmp_path):
    bench, calls = at_scene(tmp_path, "mogimogi", "last-harvest"), []
    while not bench.show.over:
        calls += bench.calls
        bench.wait()
        bench.show.go.press("test")
    for call in (
        "white's gorilla: walk from the podium to tree 5.",
        "red's card: at tree 5, show growth.",
        "Tree 5: add 5 bananas, to make 10.",
        "green's basket: add 3 bananas, to make 11.",
        "white's gorilla: walk from tree 5 to the podium.",
    ):
        assert call in calls


def test_all_arrived_leaves_open_a_call_that_was_not_on_the_screen(tmp_path):
    bench = Bench(tmp_path, fast=True).place("spalcia light_cavalry F5", "spalcia light_infantry A5")
    bench.move("spalcia", "F5", "F6")
    seen = list(bench.show.crew.open)
    bench.move("spalcia", "A5", "A6")
    bench.show.crew.confirm_all("console", seen)
    assert bench.going == ["Red light infantry 1"]
