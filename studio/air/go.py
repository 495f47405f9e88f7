"""The one GO button, whatever presses it."""

from collections.abc import Callable

from engine.contract import OPERATOR
from engine.text import Text, joined
from studio.air.crew import Crew
from studio.air.holds import LABELS, Holds
from studio.air.offer import Offer
from studio.air.presenter import Presenter
from studio.air.retakes import Retakes
from studio.air.throws import Throws
from studio.contract.format import Stagecraft
from studio.core.core import Core
from studio.runtime.clock import Clock
from studio.staging import terms

FOR_THE_FLOOR = Text("Waiting for the floor: {count} to arrive", "フロア待ち：残り{count}件")
FOLLOWS = Text("Follows by itself: {label}", "自動で続きます：{label}")
WAITING = Text("Waiting: {whom}", "{whom}")
DISARMED = Text(
    "Outputs are disarmed. Arm them under Preflight.", "出力が無効です。事前点検で有効にしてください。"
)
OVER = Text("The game is over", "ゲーム終了")
TOO_SOON = Text(
    "That GO came too soon after the last, and counts as the same.",
    "直前のGOと近すぎるため、1回と数えました。",
)
MOVED_ON = Text("GO has moved on since that press.", "そのGOはすでに進んでいます。")


class GoButton:
    def __init__(
        self,
        core: Core,
        craft: Stagecraft,
        parts: tuple[Holds, Presenter, Crew, Throws, Retakes],
        clock: Clock,
        changed: Callable[[], None],
        programme_offer: Callable[[], Offer | None] = lambda: None,
    ) -> None:
        self.first_offer: Callable[[], Offer | None] = lambda: None  # Before all else, as on a spare.
        self._programme_offer = programme_offer
        self._holds, self._presenter, self._crew, self._dice, self._retakes = parts
        self._core, self._craft, self._clock, self._changed = core, craft, clock, changed
        self._gap = core.journal.header.plan.venue.control.go_gap
        self._pressed_at: float | None = None

    def offer(self) -> Offer:
        if offer := self.first_offer():
            return offer
        if not self._holds.live:
            return Offer(LABELS[self._holds.mode])
        if not self._holds.armed:
            return Offer(DISARMED)
        if segue := self._programme_offer():
            return segue
        if not self._presenter.caught_up:
            return self._beat_offer()
        asked = self._core.story.open.get(OPERATOR)
        if asked is None:
            awaited = [each.prompt for each in self._core.story.open.values() if each.prompt.awaited]
            return Offer(WAITING(whom=joined(map(self._craft.awaiting, awaited))) if awaited else OVER)
        if not self._crew.is_set:
            return self._floor_wait()
        if self._dice.prompt_id:
            return self._dice.offer()
        command = self._craft.format.operator_commands[asked.prompt.kind]
        return Offer(
            self._craft.awaiting(asked.prompt),
            f"prompt.{asked.id}",
            lambda source: self._core.enter(command, source=source, prompt_id=asked.id),
        )

    def press(self, source: str, offer_id: str | None = None) -> Text | None:
        """A person's press. One that finds GO waiting is refused, and is never kept for later."""
        now, offer = self._clock.now(), self.offer()
        if self._pressed_at is not None and now - self._pressed_at < self._gap:
            return TOO_SOON
        if offer.action and offer_id not in (None, offer.id):
            return MOVED_ON
        if offer.action:
            self._pressed_at = now
        return self.perform(offer, source)

    def perform(self, offer: Offer, source: str) -> Text | None:
        if not offer.action:
            return offer.label
        failure = offer.action(source)
        self._changed()
        return failure

    def _beat_offer(self) -> Offer:
        presenter = self._presenter
        here = f"{presenter.take}.{presenter.beats_aired}"
        if not (upcoming := presenter.unaired(1)):
            return Offer(terms.RETURN, f"return.{here}", self._retakes.return_to_present)
        beat = presenter.beat_of(upcoming[0])
        if presenter.floor_delays(beat):
            return self._floor_wait()
        if not beat.on_go:
            return Offer(FOLLOWS(label=beat.label))
        return Offer(beat.label, f"beat.{here}", lambda _: presenter.air_next())

    def _floor_wait(self) -> Offer:
        return Offer(FOR_THE_FLOOR(count=len(self._crew.open)))
