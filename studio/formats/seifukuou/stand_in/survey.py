"""One side's reading of the field, made afresh for each command."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from engine.seifukuou.squares import Facing, Side, Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import Kind, Unit
from studio.formats.seifukuou.stand_in.ground import ground_of
from studio.formats.seifukuou.stand_in.odds import WORTH, bonus_against, chance, stake
from studio.formats.seifukuou.stand_in.threats import Threats

# So that no stand-off lasts, a side stops fearing for its troops by one turn, and for anything by the other.
BOLD_TURN = 11
RECKLESS_TURN = 18
DANGER_WEIGHT = 0.4  # The enemy cannot carry out every threat at once.
RAID_RANGE = 5  # An enemy this near the castle is a raider.
RAIDER_PREMIUM = 1.4


class Stride(NamedTuple):
    unit: Unit
    to: Square
    facing: Facing | None = None


class Survey:
    def __init__(self, view: Game, side: Side) -> None:
        self.view = view
        self.side = side
        self.field = view.public
        self.ground = ground_of(self.field.board)
        self.castle = self.field.board.castles[side]
        self.friends = self.field.army(side)
        self.foes = self.field.army(side.enemy)
        self.ambusher = view.secrets[side].ambusher
        self.threats = Threats(self.field, side, self.ground)
        self.caution = max(0.0, 1 - self.field.turn / BOLD_TURN)
        self.prudence = max(0.0, 1 - self.field.turn / RECKLESS_TURN)
        self._reaches: dict[Square, list[Square]] = {}

    @cached_property
    def ready(self) -> list[Unit]:
        """The units that may still move, with the ambusher if it may rise."""
        unmoved = [unit for unit in self.friends if unit.at not in self.field.moved]
        can_rise = self.ambusher and self.ambusher.at not in self.field.units
        return [*unmoved, self.ambusher] if self.ambusher and can_rise else unmoved

    @cached_property
    def contact(self) -> dict[Square, list[Unit]]:
        """For each square beside the enemy, those whom a unit there would have to choose from."""
        contact: dict[Square, list[Unit]] = {}
        for foe in self.foes:
            for at in foe.at.neighbours:
                contact.setdefault(at, []).append(foe)
        return contact

    @cached_property
    def raiders(self) -> list[Unit]:
        return [foe for foe in self.foes if foe.at.distance_to(self.castle) <= RAID_RANGE]

    @property
    def is_stronger(self) -> bool:
        """By visible units, so that the two sides never both think so."""
        return sum(unit.kind.cost for unit in self.friends) > sum(foe.kind.cost for foe in self.foes)

    def is_walled_off(self) -> bool:
        """Whether no unit on the floor can ever get to an enemy."""
        return not any(
            friend.at in self.ground.distances(foe.at, max(friend.kind.move, foe.kind.move))
            or foe.at in self.ground.distances(friend.at, max(friend.kind.move, foe.kind.move))
            for foe in self.foes
            for friend in self.friends
        )

    def reach(self, unit: Unit) -> list[Square]:
        """Where the unit can end its move, its own square first."""
        if unit.at not in self._reaches:
            units, move = self.field.units, unit.kind.move
            entered = self.ground.spread(unit.at, move, units, move)
            self._reaches[unit.at] = [at for at in entered if at == unit.at or at not in units]
        return self._reaches[unit.at]

    def risk(self, unit: Unit, at: Square, facing: Facing | None = None) -> float:
        """What the enemy's next half-turn may cost if the unit stands there."""
        peril = WORTH[Kind.KING] * self.threats.peril(unit, at, facing) * self.prudence
        if unit.kind is Kind.KING:
            return peril
        return peril + DANGER_WEIGHT * self.caution * self.threats.danger(unit, at, facing)

    def battle_value(self, group: Sequence[Stride], foe: Unit) -> float:
        """The expected gain when these units attack the foe together."""
        if not group:
            return 0
        kinds = [step.unit.kind for step in group]
        bonus = bonus_against(foe.facing, tuple(foe.at.direction_to(step.to) for step in group))
        defence = foe.kind.strength + self.ground.defence[foe.at]
        odds = chance(sum(kind.strength for kind in kinds) + bonus - defence)
        prize = WORTH[foe.kind] * (RAIDER_PREMIUM if foe.at.distance_to(self.castle) <= RAID_RANGE else 1)
        loss = stake(kinds, self.field.options.failed_attack) * self.prudence
        return odds * prize - (1 - odds) * loss
