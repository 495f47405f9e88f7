"""Entering units that come on during the game: recruits, the reserve and a revealed ambusher."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from engine.seifukuou.commands import Placement, Reveal
from engine.seifukuou.drafts.muster import MusterDraft, RecruitDraft, ReserveDraft
from engine.seifukuou.names import FACINGS
from engine.seifukuou.squares import Facing, Side, Square
from engine.seifukuou.units import FOR_SALE, Kind
from engine.text import Text
from studio.formats.seifukuou.wording import guest_words as words
from ui import theme
from ui.actions import Action
from ui.games.seifukuou.scene import Piece, Scene
from ui.games.seifukuou.tool import Bench, Tool
from ui.widgets import lines

RECRUIT_HINT = Text("Choose a kind, then a lit square.", "兵種を選び、明るいマスをクリック。")
PLACE_HINT = Text(
    "Click a lit square to place; again to remove.", "明るいマスをクリックで配置、再クリックで削除。"
)
REVEAL_HINT = Text("It rises for good. Turn it first if you wish.", "伏兵を解除します。向きも指定できます。")
FACING = Text("It will face {way}.", "{way}向きで現れます。")

_Draft = TypeVar("_Draft", bound=MusterDraft)


class Arrivals(Tool, Generic[_Draft]):
    """Sets out new units. It keeps each state of the draft, so that a change can be undone."""

    _begin: Any = ReserveDraft  # Makes the first draft from a view and a side.
    _wanted: Kind | None = None

    def __init__(self, bench: Bench, side: Side) -> None:
        super().__init__(bench, side)
        self._drafts: list[_Draft] = [self._begin(self.view, side)]

    @property
    def aim(self) -> Square | None:
        return self._latest.at if self._latest else None

    @property
    def begun(self) -> bool:
        return len(self._drafts) > 1

    def face(self, facing: Facing) -> None:
        if unit := self._latest:
            self._keep(self._draft.turn(unit, facing))

    def dress(self, scene: Scene) -> Scene:
        pieces = (*scene.pieces, *(Piece(unit, "planned") for unit in self._draft.placed.values()))
        return replace(scene, pieces=pieces, lit=frozenset(self._draft.squares), selected=self.aim)

    def click(self, at: Square, shifted: bool) -> None:
        draft = self._draft
        self._keep(draft.without(at) if at in draft.placed else draft.add(draft.kind_for(self._wanted), at))

    @property
    def _draft(self) -> _Draft:
        return replace(self._drafts[-1], view=self.view)

    @property
    def _latest(self) -> Placement | None:
        return self._draft.units[-1] if self._draft.units else None

    def _offers(self, notes: Mapping[Kind, str]) -> list[Action]:
        kinds = self._draft.kinds
        now = self._draft.kind_for(self._wanted) if kinds else None
        return [
            self.kind_action(kind, note, self._choose, chosen=kind is now, enabled=kind in kinds)
            for kind, note in notes.items()
        ]

    def _choose(self, kind: Kind) -> None:
        self._wanted = kind

    def _keep(self, draft: _Draft | Text) -> None:
        if isinstance(draft, Text):
            self.desk.refusal = draft
        else:
            self._drafts.append(draft)

    def _enter(self) -> None:
        self.desk.enter(self._draft.order, self.put_down)


class Recruiting(Arrivals[RecruitDraft]):
    _begin = RecruitDraft

    def hint(self) -> Text:
        return RECRUIT_HINT

    def choices(self) -> Sequence[Action]:
        return self._offers({kind: f"{kind.cost}G" for kind in FOR_SALE})

    def commands(self) -> Sequence[Action]:
        enter = Action("enter-recruit", words.RECRUIT, "E", self._enter, bool(self.aim), tone=theme.GREEN)
        return enter, self.cancel_action()

    def click(self, at: Square, shifted: bool) -> None:
        if at == self.aim:
            self._enter()
        else:
            super().click(at, shifted)

    def _choose(self, kind: Kind) -> None:
        self._wanted = kind
        self._keep(self._draft.keeping(unit.but(kind=kind) for unit in self._draft.units))


class ReservePlacing(Arrivals[ReserveDraft]):
    """It shows the side's reserve, since the operator is entering it."""

    def hint(self) -> Text:
        return words.TO_PLACE(count=self._draft.to_come) + PLACE_HINT

    def choices(self) -> Sequence[Action]:
        waiting, held = self._draft.waiting, self.view.secrets[self.side].reserve
        return self._offers({kind: f"×{waiting[kind]}" for kind in FOR_SALE if kind in held})

    def commands(self) -> Sequence[Action]:
        enter = Action("enter-reserve", words.BRING_IN, "E", self._enter, tone=theme.GREEN)
        return enter, self.cancel_action()


class Revealing(Tool):
    """The ambusher stays off the map until the command is accepted, in case the guest thinks again."""

    _facing: Facing | None = None

    @property
    def aim(self) -> Square | None:
        ambusher = self.view.secrets[self.side].ambusher
        return ambusher.at if ambusher else None

    def hint(self) -> Text:
        return lines(REVEAL_HINT, FACING(way=FACINGS[self._facing])) if self._facing else REVEAL_HINT

    def commands(self) -> Sequence[Action]:
        return Action("enter-reveal", words.REVEAL, "E", self._enter, tone=theme.GREEN), self.cancel_action()

    def face(self, facing: Facing) -> None:
        self._facing = facing

    def _enter(self) -> None:
        self.desk.enter(Reveal(side=self.side, facing=self._facing), self.put_down)
