"""Requests about the running order, the pace, the shot clock and name plates."""

from studio.console.handlers.table import SOURCE, on
from studio.protocol import requests

on(requests.SkipSegment, lambda it, asked: it.show.rundown.skip(asked.segment, asked.on, SOURCE))
on(requests.MoveSegment, lambda it, asked: it.show.rundown.move(asked.segment, asked.by, SOURCE))
on(requests.RetakeSegment, lambda it, asked: it.show.programme.retake(asked.segment, SOURCE))
on(requests.TurnCard, lambda it, asked: it.show.programme.turn_card(asked.by, SOURCE))
on(requests.SetWait, lambda it, asked: it.show.presenter.pace.set_wait(asked.kind, asked.wait, SOURCE))
on(requests.SetPace, lambda it, asked: it.show.presenter.pace.set_factor(asked.factor, SOURCE))
on(requests.SetShotClock, lambda it, asked: it.show.shot_clock.set(asked.seconds, SOURCE))
on(requests.ShowPlate, lambda it, asked: it.show.plates.show(asked.person, SOURCE))
