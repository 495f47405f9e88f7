"""The overhead picture for broadcast, and its variant with the secrets, for the edit."""

from functools import partial
from itertools import islice

from engine.contract import OPERATOR, PUBLIC, Event
from engine.text import Text
from studio.show.show import Show
from studio.web.pages import Page, Pages

DOCUMENT = "overhead/index.html"
TITLE = Text("Overhead picture", "俯瞰映像")
SECRETS_TITLE = Text("Overhead picture with secrets (viewers only)", "俯瞰映像・秘密あり（視聴者専用）")
EVENTS_RECALLED = 2  # A fall is drawn with the battle or trap that led to it.


def add_overhead_pages(show: Show, pages: Pages) -> None:
    pages.add(Page("overhead", TITLE, DOCUMENT, partial(picture, show, PUBLIC), path="overhead"))
    pages.add(Page("overhead/secrets", SECRETS_TITLE, DOCUMENT, partial(picture, show, OPERATOR)))


def picture(show: Show, viewer: str) -> dict[str, object]:
    presenter = show.presenter
    recent = [moment.event for moment in islice(presenter.aired(), EVENTS_RECALLED)]
    return {
        "secrets": viewer != PUBLIC,
        "names": show.craft.names,
        "beat": presenter.beats_aired,
        "takes": (presenter.take, presenter.last_take),  # They change at every jump.
        "event": described(recent[0]) if recent else None,
        "line": presenter.line,
        "rolling": show.dice.open is not None and not presenter.pick_up,
        "scene": show.craft.format.overhead(presenter.state.view(viewer), recent),
    }


def described(event: Event) -> dict[str, object]:
    return {**event.model_dump(mode="json"), "type": type(event).__name__}
