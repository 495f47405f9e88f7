"""Requests about the running order, the pace, the shot clock and name plates."""

from studio.console.handlers.table import acting, on
from studio.protocol import requests

on(requests.SkipSegment, lambda it, asked: it.show.rundown.skip(asked.segment, asked.on, acting.get()))
on(requests.MoveSegment, lambda it, asked: it.show.rundown.move(asked.segment, asked.by, acting.get()))
on(requests.RetakeSegment, lambda it, asked: it.show.programme.retake(asked.segment, acting.get()))
on(requests.TurnCard, lambda it, asked: it.show.programme.turn_card(asked.by, acting.get()))
on(requests.SetWait, lambda it, asked: it.show.presenter.pace.set_wait(asked.kind, asked.wait, acting.get()))
on(requests.SetPace, lambda it, asked: it.show.presenter.pace.set_factor(asked.factor, acting.get()))
on(requests.SetShotClock, lambda it, asked: it.show.shot_clock.set(asked.seconds, acting.get()))
on(requests.ShowPlate, lambda it, asked: it.show.plates.show(asked.person, acting.get()))
