"""An army that is being bought before dawn: its formation, its ambusher and its reserve."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from engine.contract import refusal_of
from engine.seifukuou import mustering, refusals
from engine.seifukuou.commands import Deploy, Placement
from engine.seifukuou.drafts.muster import MusterDraft
from engine.seifukuou.squares import Facing, Side, Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import FOR_SALE, Kind, Unit
from engine.text import Text

_KEEP_GOLD = Text("Keep {gold} G for your ambusher.", "伏兵のために{gold}Gを残してください。")


@dataclass(frozen=True)
class ArmyDraft(MusterDraft):
    ambush: Placement | None = None
    reserve: tuple[Kind, ...] = ()
    on_credit: bool = False  # It may pass the budgets and the cap for now. Its order would be refused.

    @classmethod
    def entered(cls, view: Game, side: Side) -> Self:
        """The army that the side last confirmed, which is empty if it has confirmed none."""
        kept = view.secrets[side]
        units = tuple(Placement.of(unit) for unit in kept.formation if unit.kind is not Kind.KING)
        return cls(view, side, units, Placement.of(kept.ambusher) if kept.ambusher else None, kept.reserve)

    @property
    def order(self) -> Deploy:
        return Deploy(side=self.side, units=self.units, ambush=self.ambush, reserve=self.reserve)

    @property
    def is_entered(self) -> bool:
        confirmed = bool(self.view.secrets[self.side].formation)
        return confirmed and self.order == self.entered(self.view, self.side).order

    @property
    def king(self) -> Unit:
        return Placement(kind=Kind.KING, at=self.view.public.board.castles[self.side]).unit_of(self.side)

    @property
    def ambusher(self) -> Unit | None:
        return self.ambush.unit_of(self.side) if self.ambush else None

    @property
    def lacks_ambusher(self) -> bool:
        return self.view.public.options.ambush and not self.ambush

    @property
    def bought(self) -> list[Kind]:
        return [unit.kind for unit in (*self.units, self.ambush) if unit]

    @property
    def gold(self) -> int:
        return self.view.public.options.budget - sum(kind.cost for kind in self.bought)

    @property
    def reserve_gold(self) -> int:
        return self.view.public.options.reserve_budget - sum(kind.cost for kind in self.reserve)

    @property
    def squares(self) -> list[Square]:
        castle = self.king.at
        return [at for at in self.view.public.board.territory(self.side) if at != castle]

    def not_there(self, at: Square) -> Text | None:
        if at == self.king.at:
            return refusals.CASTLE_IS_THE_KINGS(at=at)
        return refusal_of(lambda: mustering.check_in_territory(self.view.public.board, self.side, at))

    def cannot_add(self, kind: Kind) -> Text | None:
        """Until there is an ambusher, gold is kept back for the cheapest that the cap still allows."""
        kinds, options = [*self.bought, kind], self.view.public.options
        if (reason := self._cannot_buy(kinds)) or not self.lacks_ambusher:
            return reason
        prices = [other.cost for other in FOR_SALE if options.allows(kinds.count(other) + 1)]
        if not prices:
            return refusals.AMBUSH_NEEDED
        return _KEEP_GOLD(gold=min(prices)) if self.gold - kind.cost < min(prices) else None

    def cannot_hide(self, kind: Kind) -> Text | None:
        return self._cannot_buy([*(unit.kind for unit in self.units), kind])

    def cannot_hide_at(self, at: Square) -> Text | None:
        anybody = Placement(kind=FOR_SALE[0], at=at)
        return refusal_of(lambda: mustering.check_ambush(self.view.public.setup, self.side, anybody))

    def hide(self, kind: Kind, at: Square, facing: Facing | None = None) -> Self | Text:
        """It replaces any earlier ambusher, and faces as that did unless told otherwise."""
        unit = Placement(kind=kind, at=at, facing=facing or (self.ambusher or self.king).facing)
        return self.cannot_hide_at(at) or self.cannot_hide(kind) or replace(self, ambush=unit)

    def turn(self, unit: Placement, facing: Facing) -> Self | Text:
        return self.hide(unit.kind, unit.at, facing) if unit is self.ambush else super().turn(unit, facing)

    def hold(self, kind: Kind) -> Self | Text:
        """Adds a unit to the reserve."""
        kinds = (*self.reserve, kind)
        reason = refusal_of(lambda: mustering.check_reserve_purchase(self.view.public.options, kinds))
        return reason if reason and not self.on_credit else replace(self, reserve=kinds)

    def _cannot_buy(self, kinds: Sequence[Kind]) -> Text | None:
        options = self.view.public.options
        reason = refusal_of(lambda: mustering.check_purchase(options, kinds, options.budget))
        return None if self.on_credit else reason
