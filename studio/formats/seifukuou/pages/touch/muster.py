"""Setting out several new units by touch, which count only when they are confirmed together."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence

from engine.contract import refusal_of
from engine.seifukuou import mustering
from engine.seifukuou.commands import Placement, PlaceReserve
from engine.seifukuou.squares import Side, Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import Kind, Unit
from engine.text import Text
from studio.formats.seifukuou.pages.touch.draft import Draft
from studio.formats.seifukuou.pages.touch.job import Job, counted
from studio.formats.seifukuou.pages.touch.scene import Manner, Overlay, chosen, marked
from studio.formats.seifukuou.wording.guest_words import label
from studio.podium.touch import Confirm, Group, Panel, Result, button

TAP_TO_CHANGE = Text(
    "Tap a unit on the map to turn, shift or remove it.",
    "置いた部隊をタップすると、向きや場所の変更、取り消しができます。",
)


class Muster(Job, ABC):
    @abstractmethod
    def squares(self) -> Sequence[Square]:
        """Where a unit may be put."""

    @abstractmethod
    def not_there(self, at: Square) -> Text | None: ...

    @abstractmethod
    def newcomer(self) -> Kind | Text:
        """What a tap on a vacant square puts there, or why nothing."""

    @abstractmethod
    def choosing(self) -> Panel:
        """The panel while no unit is in hand."""

    @property
    def placed(self) -> dict[Square, Placement]:
        return {unit.at: unit for unit in self.draft.units}

    @property
    def in_hand(self) -> Placement | None:
        return self.placed.get(self.draft.at) if self.draft.at else None

    def overlay(self) -> Overlay:
        vacant = set(self.squares()).difference(self.placed)
        return Overlay(marked("open", vacant) | chosen(self.in_hand))

    def panel(self) -> Panel:
        unit = self.in_hand
        if unit is None:
            return self.choosing()
        others = tuple(other for other in self.draft.units if other is not unit)
        remove = button(
            "remove", Text("Remove this unit", "この部隊を取り消す"), self.draft.but(units=others, at=None)
        )
        return Panel(
            title=label(unit.unit_of(self.side)),
            notes=[
                Text("To shift it, tap a marked square.", "場所を変えるには、印のあるマスをタップします。")
            ],
            groups=[
                self.facings(
                    unit.unit_of(self.side).facing, lambda way: self._swap(unit, unit.but(facing=way))
                ),
                Group(name="others", buttons=[remove]),
            ],
            aside=button("done", Text("Done", "完了"), self.draft.but(at=None)),
        )

    def tap(self, at: Square) -> Result | None:
        if at in self.placed:
            return self.draft.but(at=at)
        if reason := self.not_there(at):
            return reason
        if unit := self.in_hand:
            return self._swap(unit, unit.but(at=at)).but(at=None)
        kind = self.newcomer()
        if isinstance(kind, Text):
            return kind
        unit = Placement(kind=kind, at=at, facing=self.side.forward)
        return self.draft.but(units=(*self.draft.units, unit), at=None)

    def _swap(self, old: Placement, new: Placement) -> Draft:
        return self.draft.but(units=tuple(new if unit is old else unit for unit in self.draft.units))


class Arrival(Muster):
    """Placing the reserve."""

    def __init__(self, view: Game, side: Side, draft: Draft) -> None:
        super().__init__(view, side, draft)
        self._left = Counter(self.secrets.reserve)
        kept = []
        for unit in self.placed.values():
            if self._left[unit.kind] and unit.at in self.squares():
                self._left[unit.kind] -= 1
                kept.append(unit)
        self._left = +self._left
        self._to_come = mustering.arrivals_due(view, side) - len(kept)
        kind = draft.kind if draft.kind in self._left else next(iter(self._left), None)
        self.draft = draft.but(units=tuple(kept), kind=kind)

    def squares(self) -> Sequence[Square]:
        return self.field.free_entries(self.side)

    def not_there(self, at: Square) -> Text | None:
        return refusal_of(lambda: mustering.check_entry(self.field, self.side, at))

    def newcomer(self) -> Kind | Text:
        return self.draft.kind or Text("The whole reserve is placed.", "援軍はすべて配置しました。")

    def pieces(self) -> list[tuple[Unit, Manner]]:
        return [*super().pieces(), *((unit.unit_of(self.side), "planned") for unit in self.draft.units)]

    def tag(self, kind: Kind) -> Text:
        return counted(kind, self._left[kind])

    def choosing(self) -> Panel:
        title = Text("Your reserve has come", "援軍が到着しました")
        if self._to_come:
            how = Text(
                "Choose a unit, then tap a marked square. {count} to place.",
                "部隊を選び、印のあるマスをタップします。あと{count}部隊です。",
            )
            shop = self.shop(self._left, self.draft.kind, lambda kind: self.draft.but(kind=kind))
            return Panel(title=title, notes=[how(count=self._to_come)], groups=[shop, self.others()])
        order = PlaceReserve(side=self.side, units=self.draft.units)
        confirm = Confirm(label=Text("Bring the reserve in", "この配置で援軍を出す"), command=order)
        return Panel(title=title, notes=[TAP_TO_CHANGE], confirm=confirm)
