"""The running order as the operator keeps it: skipping and moving segments, and working out the timings."""

from collections.abc import Sequence

from engine.text import Text, joined
from studio.air.clocks import Clocks
from studio.air.programme import Programme
from studio.config.order import Next, Segment
from studio.core.core import Core
from studio.journal.entries import OrderSet
from studio.staging.programme import Countdown, SegmentLine, Timetable

_NOT_TO_COME = Text(
    "That segment is not one that is still to come.", "そのセグメントは、これから始まるものではありません。"
)
_NEEDS_THE_GAME = Text(
    "The game cannot be skipped. To shorten it, call the last turn.",
    "ゲームは飛ばせません。短くするには最終ターンを宣言してください。",
)
_NO_FURTHER = Text("It can go no further that way.", "それ以上は動かせません。")
_SKIPPED = Text("Skipped: {title}.", "スキップ：{title}。")
_RESTORED = Text("Back in the running order: {title}.", "進行表に戻しました：{title}。")
_MOVED = Text("The running order is now: {titles}.", "進行表を変更しました：{titles}。")
_EDITED = Text("The running order was edited, and loaded again.", "編集された進行表を読み込みました。")
_LOSES = Text(
    "It must keep the segment {id}, which has begun.", "開始済みのセグメント {id} は残してください。"
)
_OTHER_GAME = Text(
    "The game must stay in the segment {id}.", "ゲームはセグメント {id} のままにしてください。"
)
_ALL_OR_NONE = Text(
    "A running order can be added or taken away only before a show is opened.",
    "進行表の追加と削除は、番組を開く前にだけできます。",
)


class Rundown:
    def __init__(self, core: Core, programme: Programme, clocks: Clocks) -> None:
        self._core, self._programme, self._progress, self._clocks = (
            core,
            programme,
            programme.progress,
            clocks,
        )

    def skip(self, name: str, on: bool, source: str) -> Text | None:
        """A segment that has yet to start. The one on air is cut short by GO."""
        segment = next((each for each in self._to_come() if each.id == name), None)
        if segment is None:
            return _NOT_TO_COME
        if segment.game:
            return _NEEDS_THE_GAME
        others = tuple(each for each in self._progress.skipped if each != name)
        body = OrderSet(order=self._progress.order, skipped=(*others, name) if on else others)
        return self._core.commit(body, source, (_SKIPPED if on else _RESTORED)(title=segment.name))

    def move(self, name: str, by: int, source: str) -> Text | None:
        """It changes places with its neighbour among the segments to come."""
        movable = self._to_come()
        place = next((index for index, each in enumerate(movable) if each.id == name), None)
        if place is None:
            return _NOT_TO_COME
        if not 0 <= place + by < len(movable):
            return _NO_FURTHER
        one, other = movable[place], movable[place + by]
        order = tuple({one.id: other, other.id: one}.get(each.id, each) for each in self._progress.order)
        line = _MOVED(titles=joined(each.name for each in order))
        return self._core.commit(OrderSet(order=order, skipped=self._progress.skipped), source, line)

    def replace(self, order: Sequence[Segment], source: str) -> Text | None:
        """With the show file's, after an edit. The result is None, or why the old order runs on."""
        progress, by_id = self._progress, {segment.id: segment for segment in order}
        if not (order and progress.order):
            return _ALL_OR_NONE
        if lost := [name for name in progress.takes if name not in by_id]:
            return _LOSES(id=lost[0])
        game = next(segment.id for segment in order if segment.game)
        if game != progress.game.id and progress.takes.keys() & {game, progress.game.id}:
            return _OTHER_GAME(id=progress.game.id)
        skipped = tuple(name for name in progress.skipped if name in by_id and name != game)
        return self._core.commit(OrderSet(order=tuple(order), skipped=skipped), source, _EDITED)

    def timetable(self) -> Timetable | None:
        programme, progress = self._programme, self._progress
        if not progress.order:
            return None
        on_air, spent = progress.on_air, programme.spent
        to_come = sum(map(self._still_planned, progress.upcoming))
        kept = [name for name in (*progress.aired, progress.game.id) if not on_air or name != on_air.id]
        so_far = sum(spent.get(name, 0.0) for name in set(kept)) + (on_air.length if on_air else 0)
        return Timetable(
            segments=tuple(map(self._line, progress.order)),
            interlude=progress.interlude,
            ended=progress.ended,
            card=programme.card,
            cards=len(programme.cards_of_segment),
            clock=self._clocks.countdown(programme.began + on_air.length) if on_air else Countdown(),
            spent=on_air is progress.game and programme.game_has_ended,
            to_come=to_come,
            drift=so_far + to_come - sum(segment.length for segment in progress.order),
            hard_out=self._clocks.hard_out,
        )

    def _to_come(self) -> list[Segment]:
        """With those that are skipped."""
        progress = self._progress
        later = [each for each in progress.order if each in progress.upcoming or each.id in progress.skipped]
        return [each for each in later if not (each.game and progress.takes[each.id])]

    def _still_planned(self, segment: Segment) -> float:
        """An interrupted game goes on from where it was. Any other segment starts again."""
        return max(0.0, segment.length - (self._programme.spent.get(segment.id, 0.0) if segment.game else 0))

    def _line(self, segment: Segment) -> SegmentLine:
        progress, name = self._progress, segment.id
        line = SegmentLine(
            id=name,
            title=segment.name,
            status="skipped" if name in progress.skipped else "later",
            planned=segment.length,
            take=progress.takes[name],
            game=segment.game,
            timed=segment.next is Next.TIME,
            script=segment.script,
        )
        if segment is progress.on_air:
            return line.but(status="on_air")
        if name in progress.aired:
            return line.but(status="aired", actual=self._programme.spent.get(name))
        return line.but(status="next") if segment in progress.upcoming[:1] else line
