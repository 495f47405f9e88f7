"""Which units gang up on which enemy, and from which squares."""

from collections.abc import Iterator
from itertools import permutations, product
from typing import NamedTuple

from engine.seifukuou.squares import Square
from engine.seifukuou.units import Kind, Unit
from studio.formats.seifukuou.stand_in.survey import Stride, Survey

EFFORT = 3  # For each unit drawn in, so that a sure win takes no more than it needs.
SECRECY = 15  # What a hidden ambusher is worth beyond a shown one.
_EARLY_SECRECY = 120  # And more while the side is cautious and unraided, so that the surprise comes late.
KING_SORTIE = 60  # The king leaves his square only for a rich prize.
BIDS_PER_SQUARE = 2
_EXPOSURE = 0.5  # Only a share counts, because the foe that a unit attacks is among its dangers.


class Bid(NamedTuple):
    """A unit's offer to attack from one square, and what taking it up would cost."""

    step: Stride
    price: float


class Assault(NamedTuple):
    gain: float
    steps: list[Stride]  # Those that have their move still to come.
    engaged: list[Stride]  # Those that have moved, and stand beside the foe.


def next_step(survey: Survey) -> tuple[Stride | None, list[Unit]]:
    """The next move of the best assault, if one is left, and the ready units that no assault needs.

    Units that have moved count as committed, which is how a plan lasts from one command to the next.
    """
    bids = {at: bids_for(survey, at) for at in survey.contact}
    foes, busy = list(survey.foes), set[Square]()
    while plans := [(plan, foe) for foe in foes if (plan := best_assault(survey, foe, bids, busy))]:
        assault, foe = max(plans, key=lambda plan: plan[0].gain)
        if step := first_move(survey, assault):
            return step, []
        foes.remove(foe)
        busy.update(step.to for step in (*assault.steps, *assault.engaged))
    return None, [unit for unit in survey.ready if unit.at not in busy]


def first_move(survey: Survey, assault: Assault) -> Stride | None:
    order = _marching_order(survey, assault.steps) or ()
    return next((step for step in order if step.to != step.unit.at or step.unit is survey.ambusher), None)


def _marching_order(survey: Survey, steps: list[Stride]) -> tuple[Stride, ...] | None:
    """An order in which nobody blocks a comrade and is left to attack alone. Long walks are tried first."""
    for order in permutations(sorted(steps, key=lambda step: -step.unit.at.distance_to(step.to))):
        if all(_gets_past(survey, step, order[:n]) for n, step in enumerate(order)):
            return order
    return None


def _gets_past(survey: Survey, step: Stride, earlier: tuple[Stride, ...]) -> bool:
    start, move = step.unit.at, step.unit.kind.move
    taken = {each.to for each in earlier if start.distance_to(each.to) + each.to.distance_to(step.to) <= move}
    return not taken or step.to in survey.ground.spread(start, move, taken.union(survey.field.units), move)


def bids_for(survey: Survey, at: Square) -> list[Bid]:
    near = [unit for unit in survey.ready if unit.at.distance_to(at) <= unit.kind.move]
    return [Bid(Stride(unit, at), price(survey, unit, at)) for unit in near if at in survey.reach(unit)]


def price(survey: Survey, unit: Unit, at: Square) -> float:
    if at == unit.at and unit is not survey.ambusher:
        return 0
    exposure = survey.risk(unit, at) - survey.risk(unit, unit.at)
    if unit.kind is Kind.KING:
        return EFFORT + KING_SORTIE * survey.prudence + exposure
    secrecy = SECRECY + (0 if survey.raiders else _EARLY_SECRECY * survey.caution)
    return EFFORT + _EXPOSURE * exposure + (secrecy if unit is survey.ambusher else 0)


def best_assault(
    survey: Survey, foe: Unit, bids: dict[Square, list[Bid]], busy: set[Square]
) -> Assault | None:
    squares = [at for at in foe.at.neighbours if at not in busy]
    engaged = [Stride(survey.field.units[at], at) for at in squares if at in survey.field.moved]
    already = survey.battle_value(engaged, foe)
    best = None
    for group in groups([shortlist(bids[at], busy) for at in squares]):
        steps = [bid.step._replace(facing=bid.step.to.direction_to(foe.at)) for bid in group]
        gain = survey.battle_value([*engaged, *steps], foe) - already - sum(bid.price for bid in group)
        if gain > (best.gain if best else 0) and _marching_order(survey, steps):
            best = Assault(gain, steps, engaged)
    return best


def shortlist(bids: list[Bid], busy: set[Square]) -> list[Bid]:
    """The bids that bring most strength for their price."""
    free = [bid for bid in bids if bid.step.unit.at not in busy]
    return sorted(free, key=lambda bid: bid.price - 5 * bid.step.unit.kind.strength)[:BIDS_PER_SQUARE]


def groups(bids_by_square: list[list[Bid]]) -> Iterator[list[Bid]]:
    """Every way to take at most one bid for each square, with no unit used twice."""
    for taken in product(*([None, *bids] for bids in bids_by_square if bids)):
        group = [bid for bid in taken if bid]
        if group and len({bid.step.unit.at for bid in group}) == len(group):
            yield group
