"""Follows edits of the running order while the show is on. After a bad one, the old order runs on."""

from collections.abc import Callable, Sequence

from engine.text import Text
from studio.cues.reloading import SheetWatcher
from studio.cues.wording import first_of
from studio.files.faults import fault_at
from studio.files.pictures import keep_pictures
from studio.files.reading import InputError
from studio.preparation.show_file import ShowFile, read_show
from studio.runtime.health import DeviceLine
from studio.show.show import Show
from studio.staging.terms import RUNNING_ORDER

_RUNS_ON = Text(
    "The previous order is still running. Correct the file and save it again.",
    "変更前の進行表で動作しています。ファイルを直して保存し直してください。",
)


def watch_order(show: Show, show_file: ShowFile, changed: Callable[[], None]) -> SheetWatcher[ShowFile]:
    """Only a change to the file's order counts, so that another edit undoes nothing done at the console."""
    in_the_file = show_file.filed_order

    def read() -> ShowFile:
        edited = read_show(show_file.path)
        keep_pictures(edited.pictures, show.core.journal.path)
        return edited

    def load(edited: ShowFile) -> None:
        nonlocal in_the_file
        if edited.plan.order == in_the_file:
            return
        if refusal := show.settled(show.rundown.replace(edited.plan.order, "show")):
            raise InputError(fault_at(show_file.path, "order", refusal))
        in_the_file = edited.plan.order

    return SheetWatcher([show_file.path], read, load, show.clock, changed, _bad_edit)


def _bad_edit(faults: Sequence[Text]) -> DeviceLine:
    return DeviceLine(name=RUNNING_ORDER, health="fault", detail=first_of(faults), remedy=_RUNS_ON)
