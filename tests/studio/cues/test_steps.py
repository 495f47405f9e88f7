"""What a sheet's steps send, and when."""

import pytest

from engine.seifukuou import events
from engine.seifukuou.squares import Square
from engine.text import Text, verbatim
from hardware.osc.codec import Message, encode
from studio.cues.catalogue import DiceRolling
from tests.studio.cues.bench import first_beat, opening

TIMED = """[cues]
dice_rolling = [
    { address = "/late", after = 2 },
    { address = "/clip", args = [1, "a", 1.0], pulse = 0.5 },
    { address = "/soon", after = 1 },
]
panic = [{ address = "/safe" }, { address = "/safer", after = 1 }]"""
PRESS, RELEASE = ("/clip", 1, "a", 1.0), ("/clip", 0, "a", 0.0)


def march(*squares, side="spalcia"):
    event, before, after = first_beat(events.Moved)
    path = tuple(map(Square.parse, squares))
    unit = event.unit.but(at=path[-1], side=type(event.side)(side), kind=type(event.unit.kind)("king"))
    return event.but(unit=unit, path=path, side=unit.side), before, after


async def test_fields_are_filled_in_with_the_types_that_the_sheet_gives(bench):
    desk, there = await bench.wired("""[cues.moved]
        address = "/{side}/{tile:03}"
        args = ["{row}", { int = "{row}" }, { float = "{row}" }, "{{{route}}}", 1, 1.0, "1"]""")
    desk.air(*march("C4", "C5"))
    assert there.packets() == [encode(Message("/spalcia/047", ("5", 5, 5.0, "{C4 C5}", 1, 1.0, "1")))]


async def test_a_field_chooses_between_steps(bench):
    desk, there = await bench.wired("""[cues]
        moved = [
            { address = "/red", when = { side = "Spalcia" } },
            { address = "/blue", when = { side = "gaias", row = [4, 5] }, args = [1], otherwise = [0] },
        ]""")
    desk.air(*march("C4", "C5"))
    desk.air(*march("C4", "C5", side="gaias"))
    assert there.take() == [("/red",), ("/blue", 0), ("/blue", 1)]


async def test_a_route_chases_across_the_squares_that_have_fixtures(bench):
    desk, there = await bench.wired("""[tables]
        fixture = { c4 = 104, C6 = 106 }
        level = { 0 = 0.5, "*" = 1 }
        [cues]
        route_step = { address = "/{square|fixture}", args = [{ float = "{step|level}" }], stagger = 1 }""")
    desk.air(*march("C4", "C5", "C6"))
    bench.clock.advance(1.9)
    assert there.take() == [("/104", 0.5)]
    bench.clock.advance(0.1)
    assert there.take() == [("/106", 1.0)]


async def test_delayed_steps_come_at_their_time(bench):
    desk, there = await bench.wired(TIMED)
    desk.fire(DiceRolling())
    for expected in ([PRESS], [RELEASE], [("/soon",)], []):
        assert (there.take(), desk.idle) == (expected, False)
        bench.clock.advance(0.5)
    assert (there.take(), desk.idle) == ([("/late",)], True)


async def test_a_fast_show_sends_the_same_order_with_no_waits(bench):
    desk, there = await bench.wired(TIMED, fast=True)
    desk.fire(DiceRolling())
    assert (there.take(), desk.idle) == ([PRESS, RELEASE, ("/soon",), ("/late",)], True)
    assert bench.clock.timers == []


@pytest.mark.parametrize(
    "interrupt",
    [lambda desk: desk.cancel_pending(), lambda desk: desk.mute("desk", True), lambda desk: desk.arm(False)],
    ids=["rewind", "mute", "disarm"],
)
async def test_an_interruption_drops_what_waits_and_leaves_nothing_pressed(bench, interrupt):
    desk, there = await bench.wired(TIMED)
    desk.fire(DiceRolling())
    interrupt(desk)
    assert (there.take(), desk.idle) == ([PRESS, RELEASE], True)
    bench.clock.advance(10)
    assert there.take() == []


async def test_closing_leaves_nothing_pressed(bench):
    desk, there = await bench.wired(TIMED)
    desk.fire(DiceRolling())
    await desk.close()
    assert there.take() == [PRESS, RELEASE]


async def test_a_second_pulse_is_not_cut_short_by_the_first(bench):
    desk, there = await bench.wired(TIMED)
    for _ in range(2):
        desk.fire(DiceRolling())
        bench.clock.advance(0.4)
    assert there.take() == [PRESS, PRESS]


async def test_a_stop_holds_delayed_steps_but_not_releases(bench):
    desk, there = await bench.wired(TIMED)
    desk.fire(DiceRolling())
    bench.clock.advance(0.25)
    desk.pause(True)
    bench.clock.advance(60)
    desk.pause(False)
    bench.clock.advance(0.5)
    assert there.take() == [PRESS, RELEASE]
    bench.clock.advance(0.25)
    assert there.take() == [("/soon",)]


async def test_panic_cancels_what_waits_and_is_never_held_or_debounced(bench):
    desk, there = await bench.wired(TIMED)
    desk.fire(DiceRolling())
    desk.pause(True)
    desk.panic()
    bench.clock.advance(1)
    assert there.take() == [PRESS, RELEASE, ("/safe",), ("/safer",)]
    desk.panic()
    assert there.take() == [("/safe",)]


@pytest.mark.parametrize(
    "name", ["征服王", "ﾅﾏｹﾓﾉ", "𠮷", "", "../*", '";Delete Show;"', "{side}", "a\0b"], ids=ascii
)
async def test_a_guests_name_is_one_argument_and_nothing_more(bench, name):
    sheet = '[cues]\narmy = { address = "/{side}", args = ["{name}", 7], when = { side = "gaias" } }'
    desk, there = await bench.wired(sheet, names={"gaias": verbatim(name)})
    desk.show(opening())
    assert there.take() == [("/gaias", name.replace("\0", ""), 7)]


@pytest.mark.parametrize(
    ("table", "name"), [({}, "征服王"), ({"language": "en"}, "Zoë Ａ王"), ({"ascii": True}, "Zoe A?")]
)
async def test_each_destination_gets_its_own_language(bench, table, name):
    sheet = '[cues]\narmy = { address = "/a", args = ["{name}"], when = { side = "gaias" } }'
    desk, there = await bench.wired(sheet, table, language="ja", names={"gaias": Text("Zoë Ａ王", "征服王")})
    desk.show(opening())
    assert there.take() == [("/a", name)]
