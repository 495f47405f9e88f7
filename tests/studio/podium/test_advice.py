"""An adviser's suggestion and the shot clock on a board, which must never be in the guest's way."""

from dataclasses import replace

from engine.seifukuou.drafts.sketch import Sketch
from engine.text import Text
from hardware.devices import Key, Lamp
from studio.staging.seats import Suggestion
from tests.engine.positions import RED, position

MOVE = Suggestion(1, Sketch(side=RED, route=("C5", "C6", "D6"), facing="E"))
MARK = Suggestion(2, Sketch(side=RED, route=("F10",)))


def advise(guest, suggestion):
    guest.table.picture = lambda seat: replace(
        type(guest.table).picture(guest.table, seat), advice=suggestion
    )
    guest.table.announce()


def test_a_suggestion_is_named_and_lit_and_guides_its_own_unit_only(seated):
    guest = seated(position("LC C5,LI H5"))
    advise(guest, MARK)
    assert guest.says("Advice: look at F10", "参謀:F10に注目")
    advise(guest, MOVE)
    assert guest.says("Advice C5>D6 right Turn 1 is yours.", "参謀:C5>D6 右 第1ターン")
    guest.do("-H5")
    assert not guest.lit(Lamp.MAGENTA_BLINK)
    guest.do("+H5 back -C5")
    assert guest.lit(Lamp.MAGENTA_BLINK) == {"C5", "C6", "D6"}


def test_a_suggestion_that_comes_or_goes_leaves_a_pending_ok_as_it_was(seated):
    for way_there in ("-C5 +C7", "menu", "menu up", "menu ok"):
        guest = seated(position("LC C5"))
        advise(guest, MARK)
        guest.do(way_there)
        frame = guest.frame
        for suggestion in (None, MOVE):
            advise(guest, suggestion)
            assert guest.frame == frame


def test_ok_pressed_before_the_clock_moved_still_counts(seated):
    guest = seated(position("LC C5"))
    guest.do("-C5 +C7")
    seen = guest.frame
    guest.station.show_time(Text("9s", "9秒"))
    assert guest.says("9s", "9秒")
    assert all(row.startswith(before) for before, row in zip(seen.text, guest.frame.text, strict=True))
    guest.wire.on_key(Key.OK, seen.tag)
    assert guest.table.last["path"] == ["C5", "C6", "C7"]
