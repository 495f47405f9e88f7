"""Calling and placing the reserve, and spending bounty on recruits."""

import random

from engine.seifukuou import hints
from engine.seifukuou.commands import CallReserve, Placement, PlaceReserve, Recruit
from engine.seifukuou.squares import Square
from engine.seifukuou.state import Progress
from studio.formats.seifukuou.stand_in import assaults
from studio.formats.seifukuou.stand_in.odds import SENTRY
from studio.formats.seifukuou.stand_in.survey import Survey

CALL_WHEN_STRONGER = 0.4  # The chance of a call by a side that is winning without it.
LAST_RECRUITING_TURN = 14  # Later, each side's losses would only pay for the other's replacements.


def reserve_call(survey: Survey, rng: random.Random) -> CallReserve | None:
    """A failed call forfeits the half-turn, so none is made while the king needs help.

    A side that is winning keeps its reserve back while it has an assault to make.
    """
    if not hints.can_call_reserve(survey.view, survey.side) or survey.threats.present_peril:
        return None
    if survey.is_stronger and (rng.random() > CALL_WHEN_STRONGER or assaults.next_step(survey)[0]):
        return None
    return CallReserve(side=survey.side)


def reserve_placing(survey: Survey) -> PlaceReserve:
    strongest = sorted(survey.view.secrets[survey.side].reserve, key=lambda kind: -kind.strength)
    places = zip(strongest, best_entries(survey), strict=False)
    return PlaceReserve(side=survey.side, units=tuple(Placement(kind=kind, at=at) for kind, at in places))


def recruit(survey: Survey, rng: random.Random) -> Recruit | None:
    """The cheapest kind is bought only in need. Otherwise the gold is saved for something better."""
    field = survey.field
    if not field.gold[survey.side] or field.progress is Progress.MOVES or field.turn > LAST_RECRUITING_TURN:
        return None
    affordable = hints.recruitable(survey.view, survey.side)
    kinds = [kind for kind in affordable if survey.raiders or kind is not SENTRY]
    if not kinds:
        return None
    (kind,) = rng.choices(kinds, weights=[kind.cost for kind in kinds])
    return Recruit(side=survey.side, kind=kind, at=best_entries(survey)[0])


def best_entries(survey: Survey) -> list[Square]:
    """The free entry squares: nearest the castle first, but last if they would cover the ambusher."""
    free = survey.field.free_entries(survey.side)
    return sorted(free, key=lambda at: (at == survey.lair, at.distance_to(survey.castle)))
