"""Setting up the running order: adding, removing and moving segments, and all that each one says."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from itertools import count
from typing import Any

from pydantic import ValidationError

from engine.text import Text, verbatim
from studio.config.order import MOST_SEGMENTS, Graphic, Next, Segment
from studio.protocol.messages import ConsoleState
from studio.staging import terms
from studio.staging.programme import minutes
from ui import theme
from ui.actions import Action
from ui.buttons import Buttons
from ui.desk import Desk, Question
from ui.panels.ready.draft import Draft, EpisodePage, SetupPage
from ui.panels.ready.order_faults import order_faults
from ui.panels.ready.page import beside, column
from ui.panels.ready.segment_list import SegmentList, cells
from ui.panels.ready.settings import Choice, Naming, Setting, Settings, Typing, following
from ui.widgets import Row, scrolling

_SCRIPT_LINES = 6

_HEADING = Text("Running order, planned to last {length}", "進行表（予定尺 {length}）")
_NO_ORDER = Text(
    "The game alone. Add a segment to make it an episode.",
    "ゲームのみです。セグメントを追加すると番組になります。",
)
_SEGMENT = Text("Segment", "セグメント")
_PLACE = verbatim("{number} / {count}")
_ID = verbatim("ID")
_TITLE = Text("Title", "タイトル")
_LENGTH = Text("Length", "尺")
_ENDS_ON = Text("Ends on", "送り")
_NEXTS = {Next.GO: verbatim("GO"), Next.TIME: Text("its time", "時間で自動")}
_GRAPHIC = Text("Graphic", "CG")
_ITS_TEXT = Text("Its title and text", "タイトルと本文")
_GRAPHICS = {
    Graphic.TEXT: _ITS_TEXT,
    Graphic.TITLES: Text("The titles", "オープニング"),
    Graphic.STORY: Text("The story", "物語"),
    Graphic.GUESTS: Text("The guests", "出演者"),
    Graphic.RULES: Text("The rules", "ルール"),
    Graphic.RESULT: Text("The result", "結果"),
    Graphic.CREDITS: Text("The credits", "エンドロール"),
    Graphic.BOARD: Text("The board", "盤面"),
}
_SCRIPTS = {
    "en": Text("Script, in English", "台本（英語）"),
    "ja": Text("Script, in Japanese", "台本（日本語）"),
}
_ADD = Text("Add one", "追加する")
_REMOVE = Text("Remove it", "削除する")
_REALLY_REMOVE = Text("Remove {title}, with its script?", "{title}を台本ごと削除しますか。")
_EARLIER = Text("Move up", "前へ移す")
_LATER = Text("Move down", "後へ移す")


class Segments(EpisodePage):
    title = Text("Segments", "セグメント")
    key = "Ctrl+I"

    def __init__(self, desk: Desk, draft: Draft, form: SetupPage) -> None:
        super().__init__(desk, draft, form)
        self._place = 0
        self._list = SegmentList(desk, "draft-segments", lambda: self._go_to(int(self._list.picked or 0)))
        self._buttons = Buttons(desk, 2)
        self._settings = Settings(desk, share=7)
        listing = column(self._list, self._buttons, grow=self._list)
        self.lay_out_form(beside((listing, 3), (scrolling(self._settings), 5)))

    @property
    def _order(self) -> list[dict[str, Any]]:
        return list(self.draft.chosen.episode.order)

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        return [*self._edits(), *(self._settings.offers() if self._order else ()), *super().offers(state)]

    def draw(self, state: ConsoleState) -> None:
        super().draw(state)
        order = self._order
        self._place = max(0, min(self._place, len(order) - 1))
        faulty = {place for place, _ in order_faults(order)}
        self.heading.say(_HEADING(length=minutes(sum(map(_seconds, order)))) if order else _NO_ORDER)
        self._list.picked = str(self._place)
        self._list.list_named(
            {str(place): _row(each, faulty=place in faulty) for place, each in enumerate(order)}
        )
        self._buttons.offer(self._edits())
        self._settings.setVisible(bool(order))
        if order:
            self._settings.draw(list(self._rows(order[self._place])))

    def _edits(self) -> list[Action]:
        """The game's segment can go only last of all, which leaves the game alone."""
        order, place = self._order, self._place
        removable = place < len(order) and (len(order) == 1 or not order[place]["game"])
        return [
            Action("add-segment", _ADD, "Alt+A", self._add, len(order) < MOST_SEGMENTS),
            Action("remove-segment", _REMOVE, "Del", self._ask_to_remove, removable),
            Action("draft-earlier", _EARLIER, "Shift+Up", partial(self._move, -1), place > 0),
            Action("draft-later", _LATER, "Shift+Down", partial(self._move, 1), place + 1 < len(order)),
        ]

    def _rows(self, segment: Mapping[str, Any]) -> Iterator[Setting]:
        total, change, length = len(self._order), self._change, segment["length"]
        place = _PLACE(number=self._place + 1, count=total)
        yield Choice("segment", _SEGMENT, place, lambda step: self._go_to((self._place + step) % total))
        yield Typing("id", _ID, segment["id"], lambda word: change(id=word))
        yield Naming("title", _TITLE, Text(**segment["title"]), lambda title: change(title=asdict(title)))
        typed = length if isinstance(length, str) else minutes(length)
        yield Typing("length", _LENGTH, typed, lambda words: change(length=words))
        if not segment["game"]:
            ending, graphic = Next(segment["next"]), Graphic(segment["graphic"] or Graphic.TEXT)
            yield Choice("next", _ENDS_ON, _NEXTS[ending], partial(self._step, "next", list(_NEXTS), ending))
            yield Choice(
                "graphic",
                _GRAPHIC,
                _GRAPHICS[graphic],
                partial(self._step, "graphic", list(_GRAPHICS), graphic),
            )
        for tongue, label in _SCRIPTS.items():
            yield Typing(
                f"script-{tongue}",
                label,
                segment["script"][tongue],
                partial(self._script, tongue),
                _SCRIPT_LINES,
            )

    def _go_to(self, place: int) -> None:
        """A field that kept the keyboard would type one segment's words into another."""
        self.window().setFocus()
        self._place = place

    def _change(self, **keys: Any) -> None:
        order = self._order
        order[self._place] = {**order[self._place], **keys}
        self.draft.set_episode(order=tuple(order))

    def _step(self, key: str, words: Sequence[str], current: str, step: int) -> None:
        self._change(**{key: str(following(words, current, step))})

    def _script(self, tongue: str, words: str) -> None:
        self._change(script={**self._order[self._place]["script"], tongue: words})

    def _add(self) -> None:
        """After the one that is picked. The first goes before the game, which gets its own segment."""
        place = self._place + 1 if self._order else 0
        order = self._order or [
            Segment(id="game", title=terms.GAME, length=1200, game=True).model_dump(mode="json")
        ]
        taken = {each["id"].casefold() for each in order}
        name = next(name for number in count(1) if (name := f"segment-{number}") not in taken)
        order.insert(place, Segment(id=name, length=60).model_dump(mode="json"))
        self.draft.set_episode(order=tuple(order))
        self._go_to(place)

    def _ask_to_remove(self) -> None:
        segment = self._order[self._place]
        self.desk.question = Question(
            _REALLY_REMOVE(title=_name(segment)), _REMOVE, partial(self._remove, segment)
        )

    def _remove(self, segment: Mapping[str, Any]) -> None:
        left = tuple(each for each in self._order if each is not segment)
        if not left or any(each["game"] for each in left):  # More may have been added since the question.
            self.draft.set_episode(order=left)
        self._go_to(self._place)

    def _move(self, step: int) -> None:
        order = self._order
        order.insert(self._place + step, order.pop(self._place))
        self.draft.set_episode(order=tuple(order))
        self._go_to(self._place + step)


def _name(segment: Mapping[str, Any]) -> Text:
    title = segment["title"]
    return Text(title["en"] or title["ja"] or segment["id"], title["ja"] or title["en"] or segment["id"])


def _seconds(segment: Mapping[str, Any]) -> float:
    with suppress(ValidationError):
        return Segment(id="any", length=segment["length"]).length
    return 0.0


def _row(segment: Mapping[str, Any], *, faulty: bool) -> Row:
    mark = "▲" if faulty else "●" if segment["game"] else ""
    return Row(cells(mark, _name(segment), minutes(_seconds(segment))), theme.ALARM if faulty else theme.INK)
