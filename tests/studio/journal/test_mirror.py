import shutil
import threading
from contextlib import closing

import pytest

from studio.files.pictures import picture_folder
from studio.files.reading import InputError
from studio.journal import growing, mirror
from studio.journal.entries import Noted
from studio.journal.reading import read_chain, read_journal
from studio.journal.rows import Row, in_memory, insert
from studio.journal.writer import Journal
from tests.clock import ManualClock, until
from tests.rigs import enter, rehearsal, resumed
from tests.studio.journal.helpers import edited_show, forge


@pytest.fixture(autouse=True)
def _no_gap_between_copies(monkeypatch):
    monkeypatch.setattr(mirror, "GAP_SECONDS", 0)


@pytest.fixture
def share(tmp_path):
    (tmp_path / "予備").mkdir()
    return tmp_path / "予備"


@pytest.fixture
def mirrored(share, tmp_path):
    show = edited_show(tmp_path, "mogimogi", venue={"[journal]": '[journal]\nmirror = "../予備"'})
    return lambda **keys: rehearsal(show, tmp_path, **keys)


@pytest.fixture
async def copies(mirrored, share):
    """The journal and its mirror, after a short show."""
    async with mirrored() as production:
        for bananas in range(3):
            rule(production, bananas)
    return production.journal.path, share / production.journal.path.name


def rule(production, bananas):
    assert enter(production, do="rule_bananas", seat="red", bananas=bananas, reason="test") is None


def alarm(production):
    return next((each.en for each in production.alarms() if each.en.startswith("Journal mirror")), "")


async def current(production):
    await until(lambda: not production.mirror.behind and production.mirror.status().health == "ok")


async def test_a_spare_computer_resumes_from_the_mirror_alone(mirrored, share, tmp_path):
    async with mirrored() as first:
        assert enter(first, do="play", seat="red", card="monkey", tree=3, face="down") is None
        await current(first)
        spare = shutil.copy(share / first.journal.path.name, tmp_path / "spare.journal")
    first.journal.path.unlink()
    for folder in (share, tmp_path / "show"):
        shutil.rmtree(folder)
    async with resumed(spare) as second:
        assert second.show.story.state == first.show.story.state
        rule(second, 1)
        assert "is not there" in await until(lambda: alarm(second))


async def test_a_show_run_from_the_mirror_says_that_it_has_no_second_copy(copies):
    async with resumed(copies[1]) as production:
        await until(lambda: production.mirror.status().detail == mirror.ITSELF)
        rule(production, 9)
    assert read_journal(copies[1]).last_hash == production.journal.last_hash


async def test_the_mirror_cannot_be_resumed_while_the_first_core_lives(mirrored, share):
    async with mirrored() as first:
        await current(first)
        with pytest.raises(InputError, match="another show core"):
            async with resumed(share / first.journal.path.name):
                pass


async def test_a_share_that_vanishes_in_a_lull_alarms_and_catches_up_when_it_is_back(mirrored, share):
    clock, away = ManualClock(), share.with_name("away")
    async with mirrored(clock=clock) as production:
        await current(production)
        share.rename(away)
        clock.advance(mirror.LOOK_SECONDS)
        assert "is not there" in await until(lambda: alarm(production))
        rule(production, 1)
        assert not share.exists()
        away.rename(share)
        clock.advance(mirror.LOOK_SECONDS)
        await current(production)
        assert read_journal(share / production.journal.path.name).last_hash == production.journal.last_hash


async def test_a_share_that_hangs_delays_no_cue_and_raises_the_alarm(mirrored, monkeypatch):
    clock, hanging, released, grow = ManualClock(), threading.Event(), threading.Event(), mirror.grow

    def hang(*arguments):
        hanging.set()
        released.wait(60)
        return grow(*arguments)

    async with mirrored(clock=clock) as production:
        await current(production)
        monkeypatch.setattr(mirror, "grow", hang)
        rule(production, 1)
        await until(hanging.is_set)
        rule(production, 2)
        await until(lambda: production.osc.messages.count(("/mogimogi/cue/ruling",)) == 2)
        assert not alarm(production)
        clock.advance(mirror.LAG_SECONDS)
        assert "lags" in alarm(production)
        released.set()
        await current(production)


async def test_a_damaged_journal_never_harms_its_mirror_however_often_one_restarts(copies):
    original, copy = copies
    good, whole = copy.read_bytes(), original.read_bytes()
    for damaged in (whole[: len(whole) // 2], bytes(len(whole)), b""):
        original.write_bytes(damaged)
        with pytest.raises(InputError):
            async with resumed(original):
                pass
        assert (original.read_bytes(), copy.read_bytes()) == (damaged, good)


async def test_a_journal_that_lost_its_last_entries_never_replaces_a_longer_mirror(copies):
    original, copy = copies
    good = copy.read_bytes()
    forge(original, lambda rows: rows[:-2], rechain=False)
    for bananas in range(3):
        async with resumed(original) as production:
            rule(production, bananas)
            assert "that this journal lacks" in await until(lambda: alarm(production))
        assert copy.read_bytes() == good


@pytest.mark.parametrize("found", ["cut short", "zeros", "another show"])
async def test_a_file_in_the_mirrors_place_is_left_alone_until_it_is_moved(found, copies, recorded):
    original, copy = copies
    content = {
        "cut short": copy.read_bytes()[:5000],
        "zeros": bytes(5000),
        "another show": recorded.read_bytes(),
    }
    copy.write_bytes(content[found])
    async with resumed(original) as production:
        assert "left as it is" in await until(lambda: alarm(production))
        assert copy.read_bytes() == content[found]
        copy.unlink()
        rule(production, 9)
        await current(production)
    assert read_journal(copy).rows == read_journal(original).rows


def grown(copy, rows, lengths, at_a_time=1):
    """It goes on from those rows, with one note of each length, and yields after each copy."""
    with closing(in_memory()) as image:
        insert(image, rows)
        for length in lengths:
            note = Noted(topic="x" * length).model_dump_json()
            rows.append(Row(len(rows), rows[-1].time, "test", note, "", "").chained_to(rows[-1].hash))
            insert(image, rows[-1:])
            if len(rows) % at_a_time == 0:
                assert copy.update(rows, image.serialize).health == "ok"
                yield
    copy.release()


def test_what_is_written_grows_with_the_new_entries_and_not_with_the_journal(journal, share, monkeypatch):
    wholes, put_whole, rows = [], mirror.put_whole, read_chain(journal)[:1]
    monkeypatch.setattr(mirror, "put_whole", lambda *given: (wholes.append(len(rows)), put_whole(*given)))
    monkeypatch.setattr(growing.os, "fsync", lambda _: None)
    copy = mirror.Copy(journal, share)
    for _ in grown(copy, rows, [3000] * 599, 20):  # Enough for SQLite to rearrange the table.
        pass
    assert 1 <= len(wholes) <= 3
    assert read_chain(copy.path) == rows


def test_the_one_file_can_be_resumed_between_any_two_writes(journal, share, tmp_path, monkeypatch):
    copy, rows, seen = mirror.Copy(journal, share), read_chain(journal)[:1], {}
    with monkeypatch.context() as patch:
        for _ in grown(copy, rows, [10, 900, 3000, 9000, 3000, 10, 20000]):
            patch.setattr(growing.os, "fsync", lambda _: seen.setdefault(copy.path.read_bytes(), len(rows)))
    assert len(seen) > 6
    for number, (content, length) in enumerate(seen.items()):
        caught = tmp_path / f"caught-{number}.journal"
        caught.write_bytes(content)
        reopened, recording = Journal.reopen(caught, ManualClock())
        reopened.commit(Noted(topic="more"), "test")
        reopened.close()
        assert list(recording.rows) in (rows[: length - 1], rows[:length])
        assert read_chain(caught)[:-1] == list(recording.rows)


async def test_the_pictures_are_copied_too(mirrored, share):
    async with mirrored() as production:
        path = production.journal.path
        picture_folder(path).mkdir()
        (picture_folder(path) / "0a.png").write_bytes(b"picture")
        rule(production, 1)
    assert (picture_folder(share / path.name) / "0a.png").read_bytes() == b"picture"
