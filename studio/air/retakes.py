"""Going back. A rewind changes the game; a pick-up only airs some of it again."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

from engine.contract import PUBLIC, Dice
from engine.text import Text, listed
from studio.air.crew import Crew
from studio.air.presenter import Presenter
from studio.air.throws import Throws
from studio.contract.format import Stagecraft
from studio.core.core import Core
from studio.journal.entries import PickedUp, Returned, Rewound
from studio.journal.story import Decision, Moment
from studio.protocol.answers import PickUpPreview, RewindPreview
from studio.staging import terms

Point = tuple[int, int]  # An entry, and an event in it.

NO_SUCH_COMMAND = Text(
    "Entry {entry} is not a command that stands.", "記録{entry}は有効な入力ではありません。"
)
NOT_DICE = Text("Entry {entry} is not a throw that stands.", "記録{entry}は有効な出目ではありません。")
SAME_FACES = Text("That is how the dice were read already.", "記録されている出目と同じです。")
NOT_AIRED = Text("Only what has aired can be picked up.", "撮り直せるのは放送済みのビートだけです。")
IN_PICK_UP = Text(
    "A pick-up is under way. Return to the present first.", "撮り直し中です。先に現在へ戻ってください。"
)
NO_PICK_UP = Text("No pick-up is under way.", "撮り直し中ではありません。")
REWOUND = Text(
    "Rewound, take {take}. Reason: {reason}. First undone: {line}",
    "巻き戻し、テイク{take}。理由：{reason}。取消の起点：{line}",
)
UNAIRED = Text("An input that had not aired.", "未放送の入力。")
RETURNED = Text("Back to the present.", "現在に戻りました。")
CROSSES = Text(
    "This crosses {what}. The guests cannot unsee it.", "{what}をまたぎます。出演者はすでに見ています。"
)
CROSSINGS = {
    "throw": Text("a throw", "ダイス"),
    "reveal": Text("a reveal", "公開"),
    "peek": Text("a peek", "のぞき見"),
}


class Retakes:
    def __init__(self, core: Core, craft: Stagecraft, presenter: Presenter, crew: Crew, dice: Throws) -> None:
        self._core, self._story, self._craft = core, core.story, craft
        self._presenter, self._crew, self._dice = presenter, crew, dice

    def decision_of(self, entry: int) -> Decision | None:
        return next(
            (decision for decision in self._story.decisions_from(entry)[:1] if decision.entry == entry), None
        )

    def rewind_objection(self, entry: int) -> Text | None:
        if self._presenter.pick_up:
            return IN_PICK_UP
        return None if self.decision_of(entry) else NO_SUCH_COMMAND(entry=entry)

    def preview(self, entry: int) -> RewindPreview:
        """It is made from public events alone."""
        decisions = self._story.decisions_from(entry)
        place = decisions[0].place if decisions else len(self._story.moments)
        return RewindPreview(
            undone=self._lines(self._story.moments[place:]),
            warning=self._warning(place),
            has_dice=any(decision.throw for decision in decisions),
            position=self._position(place),
            calls=self._calls_to(min(place, self._presenter.present)),
            take=self._next_take,
        )

    def rewind(self, entry: int, reason: str, source: str, *, dice_stand: bool = True) -> Text | None:
        """Undo that entry's command, and all after it."""
        if objection := self.rewind_objection(entry):
            return objection
        body = Rewound(before=entry, reason=reason, dice_stand=dice_stand, take=self._next_take)
        aired = self._story.moments[self._story.decisions_from(entry)[0].place : self._presenter.present]
        first = next(iter(self._lines(aired)), UNAIRED)
        line = REWOUND(take=body.take, reason=reason.rstrip(".。"), line=first)
        failure = self._core.commit(body, source, line)
        if not failure:
            self._presenter.jump()
        return failure

    def correct_dice(self, entry: int, dice: Dice, source: str) -> Text | None:
        """Rewind to a misread throw, and enter what it really showed under the same number."""
        decision = self.decision_of(entry)
        if not (decision and decision.throw and isinstance(decision.command, Dice) and dice.reason):
            return NOT_DICE(entry=entry)
        if (dice.red, dice.blue) == (decision.command.red, decision.command.blue):
            return SAME_FACES
        objection = self._story.rules.objection(decision.moments[0].before, dice)
        failure = objection or self.rewind(entry, dice.reason, source)
        return failure or self._core.enter(dice, source=source, prompt_id=None, throw=decision.throw)

    def preview_pick_up(self, first: Point, last: Point | None) -> PickUpPreview | Text:
        if not (span := self._span(first, last)):
            return NOT_AIRED
        return PickUpPreview(
            beats=self._lines(self._story.moments[span.start : span.stop]),
            position=self._position(span.start),
            calls=self._calls_to(span.start),
            take=self._next_take,
        )

    def pick_up(self, first: Point, last: Point | None, source: str) -> Text | None:
        """With no last point, the pick-up runs to the present."""
        if not (span := self._span(first, last)):
            return NOT_AIRED
        self._take_again(span, source)
        return None

    def pick_up_again(self, source: str) -> Text | None:
        if not (current := self._presenter.pick_up):
            return NO_PICK_UP
        self._take_again(range(current.first, current.last), source)
        return None

    def return_to_present(self, source: str) -> Text | None:
        if not self._presenter.pick_up:
            return NO_PICK_UP
        self._core.note(Returned(), source, RETURNED)
        self._presenter.jump()
        return None

    @property
    def _next_take(self) -> int:
        return self._presenter.last_take + 1

    def _take_again(self, span: range, source: str) -> None:
        body = PickedUp(first=span.start, last=span.stop, take=self._next_take)
        first = self._craft.told([self._story.moments[span.start]])
        self._core.note(body, source, terms.PICKED_UP(take=body.take, line=first))
        self._presenter.jump()

    def _span(self, first: Point, last: Point | None) -> range | None:
        """The places to air again, from a public event on."""
        moments, present = self._story.moments, self._presenter.present
        if not all(self.decision_of(entry) for entry, _ in (first, last or first)):
            return None
        end = present if last is None else self._place_of(last) + 1
        places = range(self._place_of(first), end) if end <= present else ()
        return next((range(place, end) for place in places if not moments[place].event.secret), None)

    def _place_of(self, point: Point) -> int:
        return bisect_left(self._story.moments, point, key=lambda moment: (moment.entry, moment.index))

    def _warning(self, start: int) -> Text | None:
        """Dice and peeks are seen as they happen. A reveal that has not aired is a secret still kept."""
        seen: set[str | None] = {"throw"} if self._dice.open else set()
        for place, moment in enumerate(self._story.moments[start:], start):
            marker = None if moment.event.secret else self._craft.beat(moment).marker
            if marker != "reveal" or place < self._presenter.present + bool(self._presenter.teased):
                seen.add(marker)
        crossed = [words for marker, words in CROSSINGS.items() if marker in seen]
        return CROSSES(what=listed(crossed)) if crossed else None

    def _lines(self, moments: Sequence[Moment]) -> tuple[Text, ...]:
        return tuple(self._craft.told([moment]) for moment in moments if not moment.event.secret)

    def _position(self, place: int) -> dict[str, Any]:
        return self._story.state_at(place).view(PUBLIC).model_dump(mode="json")

    def _calls_to(self, place: int) -> tuple[Text, ...]:
        return tuple(call.text for call in self._crew.way_back(self._story.state_at(place)).calls)
