"""Known values: SMPTE drop-frame skips two numbers (four at 59.94) in each minute but every tenth."""

import pytest

from studio.air.timecodes import TimecodeGenerator
from studio.config.recording import TimecodeSetting
from tests.studio.exports.episodes import as_run, finished, venue_with
from tests.studio.show.bench import Bench

MIDNIGHT = 20_000 * 86_400
NTSC = 1001 / 30_000


def generator(rate, *, offset=0.0, utc_offset=0):
    return TimecodeGenerator(TimecodeSetting(rate=rate, offset=offset), MIDNIGHT + 60, utc_offset)


def label_at(made, seconds):
    return made.label(made.frame_at(MIDNIGHT + seconds))


@pytest.mark.parametrize(
    ("rate", "seconds", "label"),
    [
        (29.97, 1799 * NTSC, "00:00:59;29"),
        (29.97, 1800 * NTSC, "00:01:00;02"),
        (29.97, 17_981 * NTSC, "00:09:59;29"),
        (29.97, 17_982 * NTSC, "00:10:00;00"),
        (29.97, 107_892 * NTSC, "01:00:00;00"),
        (29.97, 2_589_407 * NTSC, "23:59:59;29"),
        (29.97, 2_589_408 * NTSC, "00:00:00;00"),
        (59.94, 3599 * NTSC / 2, "00:00:59;59"),
        (59.94, 3600 * NTSC / 2, "00:01:00;04"),
        (59.94, 35_964 * NTSC / 2, "00:10:00;00"),
        (59.94, 5_178_816 * NTSC / 2, "00:00:00;00"),
        (25, 60, "00:01:00:00"),
        (25, 86_399.96, "23:59:59:24"),
        (25, 86_400, "00:00:00:00"),
        (30, 60, "00:01:00:00"),
        (30, 86_401.5, "00:00:01:15"),
    ],
)
def test_time_of_day(rate, seconds, label):
    assert label_at(generator(rate), seconds) == label


def test_the_offset_and_the_studios_time_zone_are_added():
    assert label_at(generator(25, offset=3600.0, utc_offset=9 * 3600), 60) == "10:01:00:00"
    assert label_at(generator(25, offset=-120.0), 60) == "23:59:00:00"


def test_a_jam_is_read_as_typed_but_a_number_that_does_not_exist_is_refused():
    made = generator(29.97)
    for typed in ("10:00:00:00", "10:00:00;00", "10000000", " １０：００：００：００ "):
        assert made.frame_of(typed) == 1_078_920
    for typed in ("00:01:00;00", "00:01:00;01", "24:00:00:00", "00:60:00:00", "00:00:00:30", "10:00", ""):
        assert made.frame_of(typed) is None


def test_the_log_follows_a_jam_across_midnight_as_the_live_show_did(tmp_path):
    bench, live = Bench(tmp_path, venue=venue_with(timecode={"rate": 25})), []
    assert "not a timecode at 25" in bench.show.timecodes.jam("23:59:59:25", "test").en
    assert bench.show.timecodes.jam("23:59:59:00", "test") is None
    for mode in ("held", "live"):
        bench.clock.advance(0.8)
        bench.show.hold(mode, "test")
        live.append(bench.show.timecodes.now())
    assert live == ["23:59:59:20", "00:00:00:15"]
    assert [row["Timecode"] for row in as_run(finished(bench))] == ["23:59:59:00", *live]


def test_a_jam_to_a_dropped_number_is_told_why(tmp_path):
    assert "Drop-frame skips" in Bench(tmp_path).show.timecodes.jam("23:58:00:00", "test").en
