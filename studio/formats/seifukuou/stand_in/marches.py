"""Moves of the units that join no assault: advancing, guarding, backing off and facing about."""

import math
import random
from collections.abc import Mapping

from engine.seifukuou.squares import Facing, Square
from engine.seifukuou.units import Kind, Unit
from studio.formats.seifukuou.stand_in.ground import is_in_gap
from studio.formats.seifukuou.stand_in.odds import safest_facings
from studio.formats.seifukuou.stand_in.survey import Stride, Survey

PACE = 3  # For each square nearer the goal.
BREADTH = 1.5  # For each square nearer as the crow flies, which keeps a line from folding into a file.
COVER = 2  # For each point of the ground's defence.
WORTH_A_MOVE = 2  # A smaller gain is a shuffle, and is not made.
RELUCTANCE = 4  # While a side is cautious, a move must gain up to this much more.
WHIM = 1.5  # Varies the choice among squares that are much alike.
SENTRY_DUTY = 40  # For a sentry that keeps its place beside the king.
SMOTHERING = 8  # For standing on one's own ambusher.
_BAIT = 4  # For standing in the gap that invites the enemy on to the ambusher.
SMALL_ARMY = 3  # With the king. An army this small needs its ambusher in the open.
AMBUSH_PATIENCE = 11  # The turn at which an ambusher stops waiting.
KING_MARCHES = 19  # The turn at which the king takes the field even though the enemy has troops.


def next_step(survey: Survey, idle: list[Unit], rng: random.Random) -> Stride | None:
    """The first move worth making. The front goes first, which clears the way for those behind."""
    front_first = sorted(idle, key=lambda unit: -abs(unit.at.row - survey.side.back_row))
    steps = (best_step(survey, unit, rng) for unit in front_first if not lies_low(survey, unit))
    return next((step for step in steps if step), None)


def lies_low(survey: Survey, unit: Unit) -> bool:
    if unit is not survey.ambusher:
        return False
    return bool(survey.raiders) or (survey.field.turn < AMBUSH_PATIENCE and len(survey.friends) > SMALL_ARMY)


def best_step(survey: Survey, unit: Unit, rng: random.Random) -> Stride | None:
    distances = distances_to_goal(survey, unit)
    staying = merit(survey, unit, unit.at, distances) - survey.risk(unit, unit.at, unit.facing)
    to_beat = staying + WORTH_A_MOVE + RELUCTANCE * survey.caution
    scores = {at: merit(survey, unit, at, distances) - survey.risk(unit, at) for at in survey.reach(unit)}
    better = [at for at, score in scores.items() if score > to_beat]
    if not better:
        return None
    to = max(better, key=lambda at: scores[at] + WHIM * rng.random())
    return Stride(unit, to, watchful_facing(survey, unit, to))


def distances_to_goal(survey: Survey, unit: Unit) -> Mapping[Square, int]:
    """The way to the first goal that the unit can get to. It is empty if there is none."""
    ways = (survey.ground.distances(goal, unit.kind.move) for goal in goals(survey, unit))
    return next((way for way in ways if unit.at in way), {})


def goals(survey: Survey, unit: Unit) -> list[Square]:
    """Home for the king; for others, raiders if home is the nearer castle, then the enemy's, then anyone."""
    prize = survey.field.board.castles[survey.side.enemy]
    is_needed = len(survey.foes) == 1 and len(survey.friends) <= SMALL_ARMY  # To finish off a lone king.
    if unit.kind is Kind.KING and survey.field.turn < KING_MARCHES and not is_needed:
        return [survey.castle]
    nearest = sorted((foe.at for foe in survey.foes), key=unit.at.distance_to)
    defends = survey.prudence and unit.at.distance_to(survey.castle) <= unit.at.distance_to(prize)
    raiders = sorted((foe.at for foe in survey.raiders), key=unit.at.distance_to) if defends else []
    return [*raiders, prize, *nearest]


def merit(survey: Survey, unit: Unit, at: Square, distances: Mapping[Square, int]) -> float:
    """How good the square is, apart from the enemy's reply."""
    score = COVER * survey.caution * survey.ground.defence[at] - remoteness(at, distances)
    if at in survey.contact:
        # The attack would be forced. A good one has been taken up as an assault already.
        score += min(0, max(survey.battle_value([Stride(unit, at)], foe) for foe in survey.contact[at]))
    if survey.is_on_guard(unit, at):
        score += SENTRY_DUTY * survey.prudence
    if survey.lair and unit is not survey.ambusher:
        score -= SMOTHERING if at == survey.lair else _BAIT * is_in_gap(at, survey.lair, survey.side)
    return score


def remoteness(at: Square, distances: Mapping[Square, int]) -> float:
    if at not in distances:
        return 0
    goal = next(iter(distances))
    return PACE * distances[at] + BREADTH * math.dist(at, goal)


def watchful_facing(survey: Survey, unit: Unit, at: Square) -> Facing:
    """Of the facings that give the least away, the one towards the nearest enemy."""
    nearest = min((foe.at for foe in survey.foes), key=at.distance_to)
    facings = safest_facings(survey.threats.approaches(unit, at))
    return min(facings, key=lambda way: (at.step(way).distance_to(nearest), way is not survey.side.forward))
