"""Messages that are too large for UDP."""

import pytest

from studio.cues.catalogue import DiceRolling
from studio.cues.destination import Destination
from studio.cues.sheet import read_sheets
from studio.files.reading import InputError
from tests.rigs import rehearsal, resumed
from tests.studio.cues.bench import CUES, healths, sheet_of

KANJI = "征" * 1000


def sheet(argument, to="desk"):
    return f"""tables.words = {{ night = "{KANJI}" }}
        cues.look = {{ address = "/big", to = "{to}", args = {[argument] * 32} }}"""


@pytest.mark.parametrize("argument", [KANJI, "{look|words}"], ids=["written out", "looked up"])
def test_a_step_too_large_for_udp_is_refused_and_may_go_by_tcp(tmp_path, argument):
    path = tmp_path / "sheet.toml"
    path.write_text(sheet(argument), encoding="utf-8")
    with pytest.raises(
        InputError, match=r"cues.look\[1\].args: a message of 96172 bytes is over the UDP limit"
    ):
        read_sheets([path], CUES["seifukuou"], {"desk": Destination(port=1)})
    assert read_sheets([path], CUES["seifukuou"], {"desk": Destination(port=1, transport="tcp-slip")}).files


async def test_a_journal_that_holds_such_a_sheet_still_resumes(tmp_path):
    stored = sheet_of(sheet(KANJI, "graphics")).files[0].but(to=())
    async with rehearsal("seifukuou", tmp_path, plan={"sheet": sheet_of("").but(files=(stored,))}) as first:
        pass
    async with resumed(first.journal.path) as second:
        (alarm,) = second.alarms()
    assert "is over the UDP limit" in alarm.en


async def test_one_that_is_redirected_to_udp_is_left_out_and_the_cable_is_not_blamed(bench):
    there = bench.receiver()
    steps = f'cues.dice_rolling = [{{ address = "/big", args = {[KANJI] * 32} }}, {{ address = "/small" }}]'
    desk = await bench.desk(
        steps, {"desk": {"port": there.port, "transport": "tcp-slip"}}, redirect=there.address
    )
    desk.fire(DiceRolling())
    assert (there.take(), healths(desk)) == ([("/small",)], ["unconfirmed", "fault"])
    assert "is over the UDP limit" in desk.statuses()[-1].detail.en
