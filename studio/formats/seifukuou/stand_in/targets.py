"""Whom each unit attacks when the moves end."""

from itertools import islice, product

from engine.seifukuou.commands import Attack
from engine.seifukuou.setup import FailedAttack
from engine.seifukuou.squares import Square
from engine.seifukuou.units import Kind
from studio.formats.seifukuou.stand_in.odds import WORTH
from studio.formats.seifukuou.stand_in.survey import Stride, Survey

MOST_PAIRINGS = 256  # Only a crush of nine or more units, each with a choice, has more.


def named_attacks(survey: Survey) -> tuple[Attack, ...]:
    """The best pairing, naming only the attacks where a name makes a difference."""
    # Cheapest first, because the first named leads, and may be the only one lost.
    units = sorted(
        (unit for unit in survey.friends if unit.at in survey.contact), key=lambda u: WORTH[u.kind]
    )
    steps = [Stride(unit, unit.at) for unit in units]
    pairings = product(*([foe.at for foe in survey.contact[unit.at]] for unit in units))
    best = max(islice(pairings, MOST_PAIRINGS), key=lambda targets: pairing_value(survey, steps, targets))
    leaders_matter = survey.field.options.failed_attack is FailedAttack.LEADER
    attacks = [
        Attack(unit=unit.at, target=target)
        for unit, target in zip(units, best, strict=True)
        if len(survey.contact[unit.at]) > 1 or (leaders_matter and best.count(target) > 1)
    ]
    return tuple(sorted(attacks, key=lambda attack: survey.field.units[attack.target].kind is not Kind.KING))


def pairing_value(survey: Survey, steps: list[Stride], targets: tuple[Square, ...]) -> float:
    groups: dict[Square, list[Stride]] = {}
    for step, target in zip(steps, targets, strict=True):
        groups.setdefault(target, []).append(step)
    return sum(survey.battle_value(group, survey.field.units[at]) for at, group in groups.items())
