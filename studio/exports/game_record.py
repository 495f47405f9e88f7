"""The game as JSON Lines: its commands for the referee or, for the public, the events that aired."""

import json
from collections.abc import Iterable

from studio.config.records import record_lines
from studio.files.controls import json_without_controls
from studio.journal.playback import Playback
from studio.journal.reading import Recording


def game_record(recording: Recording, *, sealed: bool) -> bytes:
    """A command may hold a secret, or a route that was never walked, so the public gets none."""
    playback, setup = Playback(recording), recording.header.plan.setup
    story = playback.to_the_end()
    if sealed:
        return as_lines(record_lines(setup, (decision.command for decision in story.decisions)))
    events = [moment.event for moment in story.moments[: playback.present] if not moment.event.secret]
    named = ({"event": type(event).__name__, **event.model_dump(mode="json")} for event in events)
    return as_lines([setup.model_dump_json(), *(json.dumps(each, ensure_ascii=False) for each in named)])


def as_lines(lines: Iterable[str]) -> bytes:
    return "".join(f"{json_without_controls(line)}\n" for line in lines).encode()
