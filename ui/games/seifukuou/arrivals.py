"""Entering units that come on during the game: recruits, the reserve and a revealed ambusher."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.seifukuou.commands import Placement, Reveal
from engine.seifukuou.drafts.muster import MusterDraft, RecruitDraft, ReserveDraft
from engine.seifukuou.mustering import arrivals_due
from engine.seifukuou.names import FACINGS
from engine.seifukuou.squares import Facing, Square
from engine.seifukuou.units import FOR_SALE, Kind
from engine.text import Text
from studio.formats.seifukuou.wording import guest_words as words
from ui import theme
from ui.actions import Action
from ui.games.seifukuou.scene import Piece, Scene
from ui.games.seifukuou.tool import Tool
from ui.widgets import lines

RECRUIT_HINT = Text("Choose a kind, then a lit square.", "兵種を選び、明るいマスをクリック。")
RESERVE_HINT = Text(
    "Placed {placed} of {due}. Click a lit square to place; again to remove.",
    "{due}部隊中{placed}部隊を配置済み。明るいマスをクリックで配置、再クリックで削除。",
)
REVEAL_HINT = Text("It rises for good. Turn it first if you wish.", "伏兵を解除します。向きも指定できます。")
FACING = Text("It will face {way}.", "{way}向きで現れます。")


class Arrivals(Tool):
    _blank: type[MusterDraft] = ReserveDraft  # The kind of draft that it drives.
    _units: tuple[Placement, ...] = ()
    _wanted: Kind | None = None

    @property
    def aim(self) -> Square | None:
        return self._units[-1].at if self._units else None

    def face(self, facing: Facing) -> None:
        if at := self.aim:
            self._keep(self._draft.shift(at, at, facing))

    def dress(self, scene: Scene) -> Scene:
        draft = self._draft
        planned = (Piece(unit, "planned") for unit in draft.placed.values())
        return replace(
            scene, pieces=(*scene.pieces, *planned), lit=frozenset(draft.squares), selected=self.aim
        )

    def click(self, at: Square, shifted: bool) -> None:
        self._keep(self._draft.add(self._draft.kind_for(self._wanted), at))

    @property
    def _draft(self) -> MusterDraft:
        return self._blank(self.view, self.side, self._units)

    def _offers(self, notes: Mapping[Kind, str]) -> list[Action]:
        kinds = self._draft.kinds
        now = self._draft.kind_for(self._wanted) if kinds else None
        return [
            self.kind_action(kind, note, self._choose, chosen=kind is now, enabled=kind in kinds)
            for kind, note in notes.items()
        ]

    def _choose(self, kind: Kind) -> None:
        self._wanted = kind

    def _keep(self, draft: MusterDraft | Text) -> None:
        if isinstance(draft, Text):
            self.desk.refusal = draft
        else:
            self._units = draft.units

    def _enter(self) -> None:
        self.desk.enter(self._draft.order, self.put_down)


class Recruiting(Arrivals):
    _blank = RecruitDraft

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
        self._wanted, self._units = kind, tuple(unit.but(kind=kind) for unit in self._units)


class ReservePlacing(Arrivals):
    """It shows the side's reserve, since the operator is entering it."""

    def hint(self) -> Text:
        return RESERVE_HINT(placed=len(self._units), due=arrivals_due(self.view, self.side))

    def choices(self) -> Sequence[Action]:
        waiting, held = (
            ReserveDraft(self.view, self.side, self._units).waiting,
            self.view.secrets[self.side].reserve,
        )
        return self._offers({kind: f"×{waiting[kind]}" for kind in FOR_SALE if kind in held})

    def commands(self) -> Sequence[Action]:
        enter = Action("enter-reserve", words.BRING_IN, "E", self._enter, tone=theme.GREEN)
        return enter, self.cancel_action()

    def click(self, at: Square, shifted: bool) -> None:
        if at in self._draft.placed:
            self._keep(self._draft.without(at))
        else:
            super().click(at, shifted)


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
