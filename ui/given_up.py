"""Tells the operator that the keeper has stopped starting the show core, and offers another try."""

from collections.abc import Callable

from engine.text import Text
from ui.desk import Desk, Question

_GIVEN_UP = Text(
    "The show core keeps stopping, so it is no longer being started. The journal has the show so far.",
    "ショーコアが繰り返し停止したため、自動の再起動をやめました。ここまでの進行はジャーナルに残っています。",
)
_TRY_AGAIN = Text("Start it again", "もう一度起動する")


def tell_given_up(desk: Desk, try_again: Callable[[], object]) -> None:
    """The question comes back whenever no other is asked, since nothing else on the screen says this."""

    def ask() -> None:
        if not desk.question:
            desk.question = Question(_GIVEN_UP, _TRY_AGAIN, try_again)
            desk.changed.emit()

    desk.question = None
    desk.ticked.connect(ask)
    ask()
