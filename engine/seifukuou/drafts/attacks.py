"""The attacks that a side names as it ends its moves."""

from dataclasses import dataclass, replace
from typing import Self

from engine.seifukuou import movement
from engine.seifukuou.battle import Battle
from engine.seifukuou.commands import Attack, EndTurn
from engine.seifukuou.squares import Side, Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import Kind, Unit


@dataclass(frozen=True)
class AttackDraft:
    view: Game
    side: Side
    attacks: tuple[Attack, ...] = ()  # Their order is that of the battles, and says who leads a group.

    @property
    def order(self) -> EndTurn:
        return EndTurn(side=self.side, attacks=self.attacks)

    @property
    def engaged(self) -> dict[Square, Unit]:
        """The units that must attack. Those whose target has yet to be chosen come first."""
        units = filter(self.view.public.enemies_beside, self.view.public.army(self.side))
        return {unit.at: unit for unit in sorted(units, key=lambda unit: bool(self.target_of(unit)))}

    @property
    def undecided(self) -> Unit | None:
        return next((unit for unit in self.engaged.values() if not self.target_of(unit)), None)

    @property
    def king_fights(self) -> bool:
        return any(unit.kind is Kind.KING for unit in self.engaged.values())

    @property
    def battles(self) -> tuple[Battle, ...]:
        """There are none until every target is known."""
        return () if self.undecided else movement.battles_after(self.view, self.side, self.attacks)

    def target_of(self, unit: Unit) -> Square | None:
        named = {attack.unit: attack.target for attack in self.attacks}
        return named.get(unit.at) or movement.obvious_target(self.view.public, unit)

    def allows(self, attack: Attack) -> bool:
        unit = self.engaged.get(attack.unit)
        return bool(unit and any(foe.at == attack.target for foe in self.view.public.enemies_beside(unit)))

    def name(self, *attacks: Attack) -> Self:
        """Each goes last, in place of any that its unit had. One that cannot be made is left out."""
        draft = self
        for attack in filter(self.allows, attacks):
            draft = replace(draft, attacks=(*draft.without(attack.unit).attacks, attack))
        return draft

    def without(self, unit: Square) -> Self:
        return replace(self, attacks=tuple(attack for attack in self.attacks if attack.unit != unit))

    def fight_first(self, battle: Battle) -> Self:
        first = attacks_in(battle)
        return replace(self, attacks=(*first, *(attack for attack in self.attacks if attack not in first)))


def attacks_in(battle: Battle) -> list[Attack]:
    return [Attack(unit=unit.at, target=battle.defender.at) for unit in battle.attackers]
