"""New units that are being set out: the reserve, a recruit, and what an army shares with them."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from engine.contract import refusal_of
from engine.seifukuou import hints, mustering, refusals
from engine.seifukuou.commands import Order, Placement, PlaceReserve, Recruit
from engine.seifukuou.names import KINDS
from engine.seifukuou.squares import Facing, Side, Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import FOR_SALE, Kind, Unit
from engine.text import Text

_ALL_PLACED = Text("The whole reserve is placed.", "援軍はすべて配置しました。")


@dataclass(frozen=True)
class MusterDraft(ABC):
    view: Game
    side: Side
    units: tuple[Placement, ...] = ()

    @property
    @abstractmethod
    def order(self) -> Order: ...

    @abstractmethod
    def cannot_add(self, kind: Kind) -> Text | None: ...

    @property
    def kinds(self) -> list[Kind]:
        """Those that may be added now."""
        return [kind for kind in FOR_SALE if not self.cannot_add(kind)]

    @property
    def squares(self) -> list[Square]:
        return self.view.public.free_entries(self.side)

    @property
    def placed(self) -> dict[Square, Unit]:
        return {unit.at: unit.unit_of(self.side) for unit in self.units}

    @property
    def vacant(self) -> set[Square]:
        return set(self.squares).difference(self.placed)

    def kind_for(self, wanted: Kind | None) -> Kind:
        """The kind that is wanted, or else the first that may be added, if any may."""
        kinds = self.kinds or FOR_SALE
        return wanted if wanted and wanted in kinds else kinds[0]

    def not_there(self, at: Square) -> Text | None:
        return refusal_of(lambda: mustering.check_entry(self.view.public, self.side, at))

    def add(self, kind: Kind, at: Square, facing: Facing | None = None) -> Self | Text:
        """It takes the place of any unit that was there."""
        rest, unit = self.without(at), Placement(kind=kind, at=at, facing=facing or self.side.forward)
        return self.not_there(at) or rest.cannot_add(kind) or replace(rest, units=(*rest.units, unit))

    def turn(self, unit: Placement, facing: Facing) -> Self | Text:
        return self.shift(unit.at, unit.at, facing)

    def keeping(self, units: Iterable[Placement]) -> Self:
        """With as many of these units as the game still allows."""
        draft = self
        for unit in units:
            added = draft.add(unit.kind, unit.at, unit.facing)
            draft = draft if isinstance(added, Text) else added
        return draft

    def without(self, at: Square) -> Self:
        return replace(self, units=tuple(unit for unit in self.units if unit.at != at))

    def shift(self, at: Square, to: Square, facing: Facing | None = None) -> Self | Text:
        """Moves the unit, turns it, or both. It keeps its place in the order."""
        if to != at and to not in self.vacant:
            return self.not_there(to) or refusals.SQUARE_USED_TWICE(at=to)
        units = (it.but(at=to, facing=facing or it.facing) if it.at == at else it for it in self.units)
        return replace(self, units=tuple(units))


class ReserveDraft(MusterDraft):
    @property
    def order(self) -> PlaceReserve:
        return PlaceReserve(side=self.side, units=self.units)

    @property
    def waiting(self) -> Counter[Kind]:
        return Counter(self.view.secrets[self.side].reserve) - Counter(unit.kind for unit in self.units)

    @property
    def kinds(self) -> list[Kind]:
        return list(self.waiting)

    @property
    def to_come(self) -> int:
        return mustering.arrivals_due(self.view, self.side) - len(self.units)

    def cannot_add(self, kind: Kind) -> Text | None:
        if not self.to_come:
            return _ALL_PLACED
        return None if kind in self.waiting else refusals.NOT_IN_RESERVE(kind=KINDS[kind])


class RecruitDraft(MusterDraft):
    @property
    def order(self) -> Recruit:
        return Recruit(side=self.side, **dict(self.units[0]))

    @property
    def obstacle(self) -> Text | None:
        """Why nobody at all can be recruited."""
        return None if self.kinds else self.cannot_add(min(FOR_SALE, key=lambda kind: kind.cost))

    def cannot_add(self, kind: Kind) -> Text | None:
        if not self.squares:
            return refusals.ENTRY_FULL
        return hints.objection(self.view, Recruit(side=self.side, kind=kind, at=self.squares[0]))

    def without(self, at: Square) -> Self:
        """Recruits come one at a time, so each that is added replaces the last, wherever that stood."""
        return replace(self, units=())
