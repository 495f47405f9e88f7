"""The next command: arrivals, then the castle, assaults and marches, then the end of the moves."""

import random

from engine.contract import Command
from engine.seifukuou import hints
from engine.seifukuou.commands import EndTurn, Move, Resign, Reveal
from engine.seifukuou.squares import Side
from engine.seifukuou.state import Game, Phase
from studio.formats.seifukuou.stand_in import arrivals, assaults, marches
from studio.formats.seifukuou.stand_in.deployment import deployment
from studio.formats.seifukuou.stand_in.survey import Stride, Survey
from studio.formats.seifukuou.stand_in.targets import named_attacks

# The turns at which a game that will not end is given up. The stronger side waits for the other to go first.
WEAKER_RESIGNS = 30
STRONGER_RESIGNS = 40
WALLED_OFF_RESIGNS = 3


def choose(view: Game, seat: str, rng: random.Random) -> Command:
    """One legal command for a seat that is awaited."""
    side = Side(seat)
    if view.public.phase is Phase.DEPLOY:
        return deployment(view.public.setup, side, rng)
    survey = Survey(view, side)
    if view.public.phase is Phase.RESERVE_PLACING:
        return arrivals.reserve_placing(survey)
    if step := castle_capture(survey):
        return command_for(survey, step)
    return arrivals.reserve_call(survey, rng) or arrivals.recruit(survey, rng) or next_order(survey, rng)


def next_order(survey: Survey, rng: random.Random) -> Command:
    if gives_up(survey):
        return Resign(side=survey.side)
    step, idle = assaults.next_step(survey)
    if step := step or marches.next_step(survey, idle, rng):
        return command_for(survey, step)
    return EndTurn(side=survey.side, attacks=named_attacks(survey))


def castle_capture(survey: Survey) -> Stride | None:
    castle = survey.field.board.castles[survey.side.enemy]
    return next((Stride(unit, castle) for unit in survey.ready if castle in survey.reach(unit)), None)


def command_for(survey: Survey, step: Stride) -> Command:
    if step.unit is survey.ambusher:
        return Reveal(side=survey.side)
    return Move(side=survey.side, path=hints.routes(survey.field, step.unit)[step.to], facing=step.facing)


def gives_up(survey: Survey) -> bool:
    turn = survey.field.turn
    if survey.is_stronger:
        return turn >= STRONGER_RESIGNS
    endless = survey.field.options.turn_limit is None
    return turn >= WEAKER_RESIGNS or (endless and turn >= WALLED_OFF_RESIGNS and survey.is_walled_off())
