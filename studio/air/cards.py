"""The full-frame cards of each segment, made from the show's settings and from what has aired."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from engine.contract import PUBLIC
from engine.text import NOTHING, Text, listed, verbatim
from studio.air.credits import credit_cards
from studio.air.league import league
from studio.air.presenter import Presenter
from studio.config.order import Graphic, Segment
from studio.contract.cards import SoFar
from studio.contract.format import Stagecraft
from studio.core.core import Core
from studio.journal.story import Moment
from studio.staging.cards import Card, Gauge, Item
from studio.staging.results import Result

BACK_SOON = Text("Back in a moment", "このあとすぐ")
STORY_SO_FAR = Text("The story so far", "ここまでの戦い")
_UNFINISHED = Text("No result yet", "勝負はまだついていません")
_NOT_PLAYED_OUT = Text("The game has not been played to its end.", "対戦は最後まで行われていません。")
_WINNER = Text("Tonight's winner", "今夜の勝者")
_NO_WINNER = Text("Honours even", "勝負つかず")
_ONCE_MORE = Text("Once more", "もう一度")
_DECIDING = Text("The deciding moment", "勝負を決めた瞬間")
_THANKS = Text("Thank you for watching", "ご覧いただきありがとうございました")
_SHORTEST_REPLAY_SECONDS = 3.0
_RULES_ON_A_CARD = 3
_LONGEST_TAGLINE = 100


class Cards:
    def __init__(self, core: Core, craft: Stagecraft, presenter: Presenter) -> None:
        self._story, self._plan = core.story, core.journal.header.plan
        self._craft, self._kit, self._presenter = craft, craft.format.cards, presenter
        # A show's title is one string, but a game's own is known in both languages.
        known = craft.format.title
        self.title = known if self._plan.title in (known.en, known.ja) else verbatim(self._plan.title)
        self._made: dict[Segment | None, tuple[Card, ...]] = {}  # The story so far is under None.
        self._made_after: Moment | None = None

    def of(self, segment: Segment) -> tuple[Card, ...]:
        if segment.game or segment.graphic is Graphic.BOARD:
            return ()
        if segment not in (made := self._still_true()):
            made[segment] = self._seated(self._make(segment) or [Card(kind="text", heading=segment.name)])
        return made[segment]

    def bumper(self) -> Card:
        return Card(kind="bumper", heading=self.title, lines=(BACK_SOON,))

    def recap(self) -> Card:
        if None not in (made := self._still_true()):
            latest = self._craft.told(self._story.moments[place] for place in self._places()[-1:])
            card = self._kit.standing(self._so_far()) or Card(kind="recap", heading=NOTHING, lines=(latest,))
            made[None] = self._seated([card.but(kind="recap", topic=card.heading, heading=STORY_SO_FAR)])
        return made[None][0]

    def _seated(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(card.but(seats=self._plan.setup.seats) for card in cards)

    def _still_true(self) -> dict[Segment | None, tuple[Card, ...]]:
        """After a rewind the same place may hold another event, so it is the event that is compared."""
        present = self._presenter.present
        latest = self._story.moments[present - 1] if present else None
        if latest is not self._made_after:
            self._made, self._made_after = {}, latest
        return self._made

    def _places(self) -> list[int]:
        """Of the public events that have aired. A pick-up makes no difference."""
        aired = self._story.moments[: self._presenter.present]
        return [place for place, moment in enumerate(aired) if not moment.event.secret]

    def _so_far(self) -> SoFar:
        view = self._story.state_at(self._presenter.present).view(PUBLIC)
        events = [self._story.moments[place].event for place in self._places()]
        return SoFar(view, events, self._craft.names, self._plan.series)

    def _make(self, segment: Segment) -> Sequence[Card]:
        """All but the result are made from the opening position, so that a retake gives nothing away."""
        so_far = SoFar(self._story.opening.view(PUBLIC), (), self._craft.names, self._plan.series)
        own = _own_cards(segment)
        match segment.graphic:
            case Graphic.TITLES:
                return self._titles(segment, own)
            case Graphic.STORY:
                return [*self._legend(segment), *self._series(so_far), *self._kit.tonight(so_far)]
            case Graphic.GUESTS:
                return [*(self._guests(seat, so_far) for seat in so_far.names), *own]
            case Graphic.RULES:
                return [*(self._kit.rules or self._rule_book)(so_far), *own]
            case Graphic.RESULT:
                return list(self._result(self._so_far(), own))
            case Graphic.CREDITS:
                *people, makers = credit_cards(self._craft, self._plan)
                return [*people, *own, makers]
        return own

    def _titles(self, segment: Segment, own: Sequence[Card]) -> list[Card]:
        """The first of a segment's own paragraphs stands under the title, if it is short."""
        short = [words for words in segment.text[:1] if max(len(words.en), len(words.ja)) <= _LONGEST_TAGLINE]
        card = Card(
            kind="titles", heading=self.title, lines=short or [self._kit.tagline], picture=segment.picture
        )
        return [card, *(own[len(short) :] if segment.text else ())]

    def _legend(self, segment: Segment) -> list[Card]:
        stock = self._kit.legend
        if not stock:
            return _own_cards(segment)
        if not segment.text:
            return [stock[0].but(picture=segment.picture), *stock[1:]]
        return [
            card.but(topic=NOTHING, heading=segment.name, lines=(words,), picture=segment.picture)
            for words, card in zip(segment.text, cycle(stock))
        ]

    def _series(self, so_far: SoFar) -> list[Card]:
        if not so_far.series:
            return []
        if self._kit.series:
            return list(self._kit.series(so_far))
        return league(so_far, self._craft.format.result(so_far.view), self._kit.mascot)

    def _guests(self, seat: str, so_far: SoFar) -> Card:
        people = self._craft.people
        team = [people[key] for key in (seat, f"adviser/{seat}") if key in people]
        items = [Item(name=each.name, note=each.caption, person=each.key, seat=seat) for each in team]
        plain = Card(kind="guests", heading=self._craft.format.seat_name(seat), items=items, seat=seat)
        return self._kit.introduce(plain, seat, so_far)

    def _rule_book(self, so_far: SoFar) -> Iterator[Card]:
        for chapter in self._craft.format.chapters(so_far.view, self._craft.setting):
            lines = [rule.text for rule in chapter.rules.values() if rule]
            for first in range(0, len(lines), _RULES_ON_A_CARD):
                yield Card(
                    kind="text", heading=chapter.heading, lines=lines[first : first + _RULES_ON_A_CARD]
                )

    def _result(self, so_far: SoFar, own: Sequence[Card]) -> Iterator[Card]:
        """A segment's own text may speak of a winner, so it waits for one."""
        result = self._craft.format.result(so_far.view)
        if result is None:
            yield Card(kind="text", heading=_UNFINISHED, lines=(_NOT_PLAYED_OUT,))
            if so_far.events:
                yield self.recap()
            return
        yield from self._kit.verdict(so_far) if self._kit.verdict else [_plain_verdict(result, so_far)]
        yield from self._replays(so_far)
        yield from self._series(so_far)
        yield from own
        yield Card(kind="closing", heading=_THANKS, lines=(self._kit.farewell,))

    def _replays(self, so_far: SoFar) -> Iterator[Card]:
        places = self._places()
        if chosen := [places[index] for index in self._kit.deciding(so_far)]:
            yield Card(kind="sting", topic=_ONCE_MORE, heading=_DECIDING, seconds=_SHORTEST_REPLAY_SECONDS)
        for place in chosen:
            line = self._craft.told([self._story.moments[place]])
            seconds = max(_SHORTEST_REPLAY_SECONDS, self._presenter.pace.time_to_read(line))
            yield Card(kind="replay", heading=_DECIDING, lines=(line,), replay=place, seconds=seconds)


def _own_cards(segment: Segment) -> list[Card]:
    bare = Card(kind="text", heading=segment.name, picture=segment.picture)
    return [bare.but(lines=(words,)) for words in segment.text] or ([bare] if segment.picture else [])


def _plain_verdict(result: Result, so_far: SoFar) -> Card:
    scores = [
        Item(name=so_far.names[seat], gauges=(Gauge(value=verbatim(str(score))),))
        for seat, score in sorted(result.scores.items(), key=lambda each: -each[1])
    ]
    winners = listed(so_far.names[seat] for seat in result.winners)
    topic, heading = (_WINNER, winners) if result.winners else (NOTHING, _NO_WINNER)
    return Card(kind="table" if scores else "sting", topic=topic, heading=heading, items=scores)
