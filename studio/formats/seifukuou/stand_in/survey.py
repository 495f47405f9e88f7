"""One side's reading of the field, made afresh for each command."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from engine.seifukuou.squares import Facing, Side, Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import Kind, Unit
from studio.formats.seifukuou.stand_in.ground import ground_of
from studio.formats.seifukuou.stand_in.odds import SENTRY, WORTH, bonus_against, chance, stake
from studio.formats.seifukuou.stand_in.threats import Threats

# So that no stand-off lasts, a side stops fearing for its troops by one turn, and for losses by the other.
BOLD_TURN = 12
RECKLESS_TURN = 18
_DESPERATE_TURN = 24  # By this one it stops fearing even for its king and castle.
DANGER_WEIGHT = 0.5  # The enemy cannot carry out every threat at once.
RAID_RANGE = 5  # An enemy this near the castle is a raider.
RAIDER_PREMIUM = 1.4
_ALONE = 1.7  # Danger weighs this much more where no comrade is near enough to strike back.
_FLIGHT = 1.5  # Peril weighs this much more outside the castle, so that a cornered king stands and fights.
_CLOSE_SUPPORT = 2  # A comrade this near gives support.
_AS_GOOD_AS_WON = 0.7  # With this chance against it, an enemy is no longer feared.
_FAIR_CHANCE = 0.5  # With less than this, a lone unit waits for support before it attacks a king.
_RESCUE = 0.3  # The share of the king's peril that is added to the prize for the enemy who causes it.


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
        self.caution = max(0.0, 1 - self.field.turn / BOLD_TURN)
        self.prudence = max(0.0, 1 - self.field.turn / RECKLESS_TURN)
        self._vigilance = max(0.0, 1 - self.field.turn / _DESPERATE_TURN)
        self._reaches: dict[Square, list[Square]] = {}
        self._prizes: dict[Square, float] = {}

    @cached_property
    def threats(self) -> Threats:
        doomed = [foe.at for foe in self.foes if self._is_doomed(foe)]
        return Threats(self.field, self.side, self.ground, self.lair, doomed)

    @cached_property
    def lair(self) -> Square | None:
        return self.ambusher.at if self.ambusher else None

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
        peril = WORTH[Kind.KING] * self.threats.peril(unit, at, facing) * self._vigilance
        if unit.kind is Kind.KING:
            return peril if at == self.castle else peril * _FLIGHT
        danger = self.caution and DANGER_WEIGHT * self.caution * self.threats.danger(unit, at, facing)
        return peril + (danger * _ALONE if danger and self._is_alone(unit, at) else danger)

    def is_on_guard(self, unit: Unit, at: Square) -> bool:
        """Whether the unit would be a sentry at its post there."""
        return unit.kind is SENTRY and at in self.castle.neighbours and len(self.foes) > 1

    def battle_value(self, group: Sequence[Stride], foe: Unit) -> float:
        """The expected gain when these units attack the foe together. It rules out rushing a king."""
        if not group:
            return 0
        odds = self._odds(group, foe)
        is_rash = foe.kind is Kind.KING and len(group) == 1 and odds < _FAIR_CHANCE
        if is_rash and self._support_is_coming(group[0].unit, foe):
            return -WORTH[Kind.KING]
        loss = stake([step.unit.kind for step in group], self.field.options.failed_attack) * self.prudence
        return odds * self._prize(foe) - (1 - odds) * loss

    def _odds(self, group: Sequence[Stride], foe: Unit) -> float:
        bonus = bonus_against(foe.facing, tuple([foe.at.direction_to(step.to) for step in group]))
        defence = foe.kind.strength + self.ground.defence[foe.at]
        return chance(sum([step.unit.kind.strength for step in group]) + bonus - defence)

    def _prize(self, foe: Unit) -> float:
        """An enemy is worth more near the castle, and far more if it threatens the king."""
        if foe.at not in self._prizes:
            premium = RAIDER_PREMIUM if foe.at.distance_to(self.castle) <= RAID_RANGE else 1
            rescue = _RESCUE * WORTH[Kind.KING] * self.threats.peril_from(foe)
            self._prizes[foe.at] = WORTH[foe.kind] * premium + rescue
        return self._prizes[foe.at]

    def _is_doomed(self, foe: Unit) -> bool:
        """Whether the units that have closed on it, and on nobody else, are all but sure to win."""
        closed = [at for at in foe.at.neighbours if at in self.field.moved and len(self.contact[at]) == 1]
        group = [Stride(self.field.units[at], at) for at in closed]
        return bool(group) and self._odds(group, foe) >= _AS_GOOD_AS_WON

    def _is_alone(self, unit: Unit, at: Square) -> bool:
        return not any(
            at.distance_to(other.at) <= _CLOSE_SUPPORT for other in self.friends if other is not unit
        )

    def _support_is_coming(self, unit: Unit, king: Unit) -> bool:
        """Whether a comrade is on its way to the enemy king, and there is room for both to attack him."""
        ways = self.ground.distances
        sides = [at for at in king.at.neighbours if at in ways(king.at, unit.kind.move)]
        return len(sides) > 1 and any(
            other.at in ways(king.at, other.kind.move)
            for other in self.friends
            if other is not unit and other.kind is not Kind.KING and not self.is_on_guard(other, other.at)
        )
