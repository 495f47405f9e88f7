"""What units are worth to a stand-in, and what a battle is likely to bring."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from engine.seifukuou.battle import DIE_FACES, FLANK_BONUS, REAR_BONUS
from engine.seifukuou.setup import FailedAttack
from engine.seifukuou.squares import Facing
from engine.seifukuou.units import FOR_SALE, Kind

# Every score in this package is in these points. A unit's price alone would undervalue infantry.
WORTH = {kind: kind.cost / 2 + 7 * kind.strength for kind in FOR_SALE} | {Kind.KING: 600.0}
SENTRY = min(FOR_SALE, key=lambda kind: kind.cost)  # The cheapest kind guards the king.


@cache
def chance(lead: int) -> float:
    """The attackers' chance when attack exceeds defence by `lead`."""
    throws = list(product(DIE_FACES, repeat=2))
    return sum(lead + attack >= defence for attack, defence in throws) / len(throws)


@cache
def bonus_against(facing: Facing, approaches: tuple[Facing, ...]) -> int:
    """The best position bonus among attacks that come from these directions."""
    if facing.opposite in approaches:
        return REAR_BONUS
    return FLANK_BONUS if any(approach is not facing for approach in approaches) else 0


@cache
def safest_facings(approaches: tuple[Facing, ...]) -> tuple[Facing, ...]:
    least = min(bonus_against(facing, approaches) for facing in Facing)
    return tuple(facing for facing in Facing if bonus_against(facing, approaches) == least)


def stake(attackers: Sequence[Kind], rule: FailedAttack) -> float:
    """What the attackers lose by failing, with the cheapest as their leader."""
    if rule is FailedAttack.NONE:
        return 0
    worths = [WORTH[kind] for kind in attackers]
    return sum(worths) if rule is FailedAttack.ALL else min(worths)
