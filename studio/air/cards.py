"""The full-frame cards of each segment, made from the show's settings and from what has aired."""

from engine.text import Text
from studio.air.presenter import Presenter
from studio.config.order import Graphic, Segment
from studio.contract.format import Stagecraft
from studio.core.core import Core
from studio.staging.cards import Card

BACK_SOON = Text("Back in a moment", "このあとすぐ")
STORY_SO_FAR = Text("The story so far", "ここまでの戦い")


class Cards:
    def __init__(self, core: Core, craft: Stagecraft, presenter: Presenter) -> None:
        self._core, self._craft, self._presenter = core, craft, presenter

    def of(self, segment: Segment) -> tuple[Card, ...]:
        if segment.game or segment.graphic is Graphic.BOARD:
            return ()
        own = tuple(Card(kind="text", heading=segment.name, lines=(words,)) for words in segment.text)
        return own or (Card(kind="text", heading=segment.name),)

    def bumper(self) -> Card:
        return Card(kind="bumper", heading=BACK_SOON)

    def recap(self) -> Card:
        return Card(kind="recap", heading=STORY_SO_FAR, lines=(self._presenter.line,))
