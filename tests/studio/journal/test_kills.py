"""SIGKILL, resume, finish. `kills.py` holds the checks that follow each kill and the game's end."""

from tests.studio.journal.kills import Ordeal, Tally


async def test_a_war_killed_mid_throw_and_mid_write_finishes_with_nothing_lost_or_repeated(tmp_path):
    tally, kinds = Tally(), ["mid-throw", "at a write", "any time"]
    await Ordeal("seifukuou", 1, tmp_path, tally).run(kinds, stride=12)
    assert list(tally.kills) == kinds
    assert tally.counts["kills with dice thrown and not yet recorded"]


async def test_a_jungle_killed_mid_harvest_finishes_with_nothing_lost_or_repeated(tmp_path):
    """This seed kills just before a beat is recorded, so a cue sent ahead of its entry would come twice."""
    tally, kinds = Tally(), ["any time", "mid-harvest"]
    await Ordeal("mogimogi", 3, tmp_path, tally).run(kinds, stride=8)
    assert list(tally.kills) == kinds
    assert tally.counts["kills with a harvest half aired"]
