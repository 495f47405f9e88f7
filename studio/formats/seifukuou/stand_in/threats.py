"""What the enemy could do in its next half-turn, to a unit or to the king and castle."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property

from engine.seifukuou.squares import SQUARES, Facing, Side, Square
from engine.seifukuou.state import Battlefield
from engine.seifukuou.units import Kind, Unit
from studio.formats.seifukuou.stand_in.ground import Ground
from studio.formats.seifukuou.stand_in.odds import WORTH, bonus_against, chance, safest_facings, stake

AROUND = {at: [(at.direction_to(beside), beside) for beside in at.neighbours] for at in SQUARES}

# The enemies who could fall on a square together, strongest first, and the directions they could come from.
Onset = tuple[list[Kind], tuple[Facing, ...]]


class Threats:
    """`lair` is the side's own ambusher's square, which no enemy gets past. The `doomed` count as fallen."""

    def __init__(
        self,
        field: Battlefield,
        side: Side,
        ground: Ground,
        lair: Square | None = None,
        doomed: Collection[Square] = (),
    ) -> None:
        self._field = field
        self._side = side
        self._ground = ground
        self._held = {at for at, unit in field.units.items() if unit.side is side}
        self._lair = lair
        self._doomed = doomed
        self._castle = field.board.castles[side]
        self._king = next(unit for unit in field.army(side) if unit.kind is Kind.KING)
        self._posts = {self._castle, *self._king.at.neighbours}
        self._perils: dict[tuple[Square | None, Square | None], float] = {}

    def approaches(self, unit: Unit, at: Square) -> tuple[Facing, ...]:
        return self._onset(at, vacated=unit.at)[1]

    def danger(self, unit: Unit, at: Square, facing: Facing | None = None) -> float:
        """What the enemy's best attack on the unit there would gain. With no facing, it takes the safest."""
        prize, rule = WORTH[unit.kind], self._field.options.failed_attack
        onset = self._onset(at, vacated=unit.at)
        if not onset[0]:
            return 0
        attacks = self._attacks(unit, at, facing, onset)
        return max([0.0, *(odds * prize - (1 - odds) * stake(group, rule) for group, odds in attacks)])

    def peril(self, unit: Unit, to: Square, facing: Facing | None = None) -> float:
        """The enemy's best chance to win outright, once the unit has gone to that square."""
        if unit.kind is Kind.KING:
            return self._peril(to, facing, vacated=unit.at, filled=to)
        change = (unit.at if unit.at in self._posts else None, to if to in self._posts else None)
        if change not in self._perils:
            self._perils[change] = self._peril(self._king.at, self._king.facing, *change)
        return self._perils[change]

    @property
    def present_peril(self) -> float:
        return self.peril(self._king, self._king.at, self._king.facing)

    def peril_from(self, foe: Unit) -> float:
        """How much of the present peril would go with that enemy."""
        posts = (post for post in self._posts if self._is_open(post, vacated=None, filled=None))
        if not any(comer is foe for post in posts for comer in self._comers[post]):
            return 0
        rest = Threats(self._field, self._side, self._ground, self._lair, (*self._doomed, foe.at))
        return self.present_peril - rest.present_peril

    @cached_property
    def _comers(self) -> dict[Square, list[Unit]]:
        """The enemies who could get to each square, strongest first. They make way for each other."""
        comers = defaultdict(list)
        stops = {*self._held, self._lair} if self._lair else self._held
        foes = (foe for foe in self._field.army(self._side.enemy) if foe.at not in self._doomed)
        for foe in sorted(foes, key=lambda foe: -foe.kind.strength):
            # A king in his castle is expected to stay there.
            is_at_home = foe.kind is Kind.KING and foe.at == self._field.board.castles[foe.side]
            move = 0 if is_at_home else foe.kind.move
            for at in self._ground.spread(foe.at, move, stops, move):
                comers[at].append(foe)
        if self._lair:
            comers.pop(self._lair, None)
        return dict(comers)

    def _is_open(self, at: Square, vacated: Square | None, filled: Square | None) -> bool:
        return at in self._comers and at != filled and (at == vacated or at not in self._held)

    def _onset(self, at: Square, vacated: Square | None, filled: Square | None = None) -> Onset:
        attackers: dict[Square, Kind] = {}
        approaches = []
        for approach, beside in AROUND[at]:
            if self._is_open(beside, vacated, filled):
                approaches.append(approach)
                if foe := next((foe for foe in self._comers[beside] if foe.at not in attackers), None):
                    attackers[foe.at] = foe.kind
        return sorted(attackers.values(), key=lambda kind: -kind.strength), tuple(approaches)

    def _attacks(
        self, unit: Unit, at: Square, facing: Facing | None, onset: Onset
    ) -> Iterator[tuple[list[Kind], float]]:
        """Ever larger groups of attackers, each with its chance."""
        attackers, approaches = onset
        bonus = bonus_against(facing or safest_facings(approaches)[0], approaches)
        lead = bonus - unit.kind.strength - self._ground.defence[at]
        for count, kind in enumerate(attackers, start=1):
            lead += kind.strength
            yield attackers[:count], chance(lead)

    def _peril(
        self, king_at: Square, facing: Facing | None, vacated: Square | None, filled: Square | None
    ) -> float:
        if self._is_open(self._castle, vacated, filled):
            return 1
        attacks = self._attacks(self._king, king_at, facing, self._onset(king_at, vacated, filled))
        return max((odds for _, odds in attacks), default=0)
