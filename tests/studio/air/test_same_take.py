"""A retake gives what the take gave, all that goes out is on record, and no lamp is left on."""

import shutil

import pytest

from studio.remote.actions import ShowRemote
from tests.clock import ManualClock, until
from tests.games import seifukuou
from tests.rigs import enter, rehearsal, resumed
from tests.studio.air.episode import Episode
from tests.studio.exports.episodes import as_run, exported
from tests.studio.show.bench import PLAIN, WHY

DUEL = [
    {"do": "rule_turn", "turn": 1, "active": "spalcia", **WHY},
    {"do": "rule_add", "side": "spalcia", "kind": "light_cavalry", "at": "F7", **WHY},
    {"do": "rule_add", "side": "gaias", "kind": "heavy_infantry", "at": "F8", **WHY},
    {"do": "end_turn", "side": "spalcia"},
]


def cues_and_presses(bench):
    """Until nothing is left to air."""
    bench.wait()
    while bench.show.presenter.unaired(1):
        bench.shots.append(("GO",))
        bench.go()
        bench.wait()
    names = [shot[0] for shot in bench.shots]
    bench.shots.clear()
    return names


@pytest.fixture
def duel(tmp_path):
    bench = Episode(tmp_path, order=[])
    for line in DUEL:
        bench.attack = bench.enter(line)
    cues_and_presses(bench)
    return bench


def test_typed_dice_roll_and_then_air_with_no_further_go(duel):
    duel.enter(do="dice", red=6, blue=1)
    assert cues_and_presses(duel)[:2] == ["dice_rolling", "battle_thrown"]


def test_dice_that_stand_after_a_rewind_roll_again(duel):
    thrown = duel.enter(do="dice", red=6, blue=1)
    first = cues_and_presses(duel)
    duel.show.settled(duel.show.retakes.rewind(thrown, "A camera", "test"))
    duel.wait()
    duel.go()
    assert cues_and_presses(duel) == first


def test_a_pick_up_asks_for_the_throws_go_and_rolls_the_dice(duel):
    duel.enter(do="dice", red=6, blue=1)
    after_the_throw = cues_and_presses(duel)
    duel.show.settled(duel.show.retakes.pick_up((duel.attack, 1), None, "test"))
    assert cues_and_presses(duel) == ["GO", "battle_joined", "GO", *after_the_throw]


def test_a_pick_up_asks_for_dawns_go(tmp_path):
    bench = Episode(tmp_path, seifukuou("episode-3"), order=[])
    first = bench.enter(do="deploy", side="spalcia", units=[])
    bench.enter(do="deploy", side="gaias", units=[])
    bench.wait()
    bench.go()
    cues_and_presses(bench)
    bench.show.settled(bench.show.retakes.pick_up((first, 0), None, "test"))
    assert cues_and_presses(bench)[:5] == ["GO", "readied", "readied", "GO", "dawn"]


def lit(messages):
    last = {
        address: values for address, *values in messages if address.startswith(("/flash", "/route", "/floor"))
    }
    return {address for address, values in last.items() if values != [0.0]}


async def to_the_throw(production, clock):
    for line in DUEL:
        assert enter(production, line) is None
    show = production.show
    await until(lambda: clock.advance(1) or (show.go.press("test") is None and show.dice.open))
    assert {"/flash/dice", "/floor/72", "/floor/83"} <= lit(production.osc.messages)


async def test_the_rigs_throw_rolls_once_and_no_lamp_stays_on_after_a_kill_in_it(tmp_path):
    clock = ManualClock()
    async with rehearsal("seifukuou", tmp_path, header=PLAIN, fast=False, clock=clock) as first:
        await to_the_throw(first, clock)
        assert ShowRemote(first.show).free_cue("titles") is None
        before = first.osc.messages
        for ending in ("", "-wal"):
            shutil.copyfile(f"{first.journal.path}{ending}", tmp_path / f"killed{ending}")
        await until(lambda: not first.show.dice.open)
        assert first.osc.messages.count(("/seifukuou/cue/dice_rolling",)) == 1
    async with resumed(tmp_path / "killed") as second:
        await until(lambda: lit(before + second.osc.messages) == {"/floor/72", "/floor/83"})


async def test_panic_puts_out_every_lamp_and_going_on_lights_those_that_stand(tmp_path):
    clock = ManualClock()
    async with rehearsal("seifukuou", tmp_path, header=PLAIN, fast=False, clock=clock) as production:
        await to_the_throw(production, clock)
        production.show.panic("test")
        assert not lit(production.osc.messages)
        production.show.hold("live", "test")
        await until(lambda: clock.advance(0.01) or lit(production.osc.messages) >= {"/floor/72", "/floor/83"})


async def test_free_cues_breaks_rulings_and_the_result_are_in_the_log_and_have_markers(tmp_path):
    async with rehearsal("seifukuou", tmp_path, header=PLAIN) as production:
        show = production.show
        ShowRemote(show).free_cue("titles")
        show.hold("break", "test")
        show.hold("live", "test")
        enter(production, DUEL[0])
        enter(production, do="resign", side="gaias")
        assert show.history.lines(0, 100)[0].text.en == "Free cue: Opening titles."
    kinds = ["Free cue", "Break", "Ruling", "End"]
    assert [row["Kind"] for row in as_run(production.journal.path) if row["Kind"] in kinds] == kinds
    markers = exported(production.journal.path, "otio")
    assert all(f'"kind": "{kind.lower().replace(" ", "_")}"' in markers for kind in kinds)
