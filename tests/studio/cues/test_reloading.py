"""Editing a cue sheet during a show."""

import pytest

from studio.cues.catalogue import DiceRolling
from studio.cues.destination import Destination
from studio.cues.reloading import POLL_SECONDS, SheetWatcher
from studio.cues.sheet import read_sheets
from tests.clock import ManualClock, until
from tests.studio.cues.bench import CUES


class Editor:
    def __init__(self, path):
        self.path, self.clock = path, ManualClock()
        self.save("/first")

    def save(self, address, cue="dice_rolling"):
        self.path.write_text(f'to = "desk"\n[cues]\n{cue} = {{ address = "{address}" }}')

    def read(self):
        return read_sheets([self.path], CUES["seifukuou"], {"desk": Destination(port=1)})

    async def poll(self, times=2):
        for _ in range(times):
            self.clock.advance(POLL_SECONDS)
            await until(lambda: self.clock.timers)

    def fired(self):
        self.desk.fire(DiceRolling())
        return [address for (address,) in self.there.take()]


@pytest.fixture
async def editor(bench, tmp_path):
    editor = Editor(tmp_path / "sheet.toml")
    editor.desk, editor.there = await bench.wired(editor.read())
    editor.watcher = SheetWatcher([editor.path], editor.read, editor.desk.load, editor.clock, lambda: None)
    editor.watcher.start()
    await editor.poll(1)
    yield editor
    editor.watcher.close()


async def test_a_saved_edit_takes_effect(editor):
    editor.save("/the-second")
    await editor.poll()
    assert (editor.fired(), editor.watcher.status()) == (["/the-second"], None)


async def test_a_bad_edit_leaves_the_old_sheet_running_until_it_is_mended(editor):
    editor.save("/the-second", cue="dice_roling")
    await editor.poll()
    assert editor.fired() == ["/first"]
    assert 'unknown cue. Did you mean "dice_rolling"? The previous sheet' in editor.watcher.status().alarm.en
    assert "「dice_rolling」の間違いではありませんか？" in editor.watcher.status().alarm.ja
    editor.save("/the-second")
    await editor.poll()
    assert (editor.fired(), editor.watcher.status()) == (["/the-second"], None)


async def test_a_file_caught_half_saved_is_not_loaded(editor):
    editor.path.write_text('to = "desk"')
    await editor.poll(1)
    assert editor.fired() == ["/first"]


async def test_a_deleted_sheet_keeps_running(editor):
    editor.path.unlink()
    await editor.poll()
    assert (editor.fired(), editor.watcher.status().health) == (["/first"], "fault")
