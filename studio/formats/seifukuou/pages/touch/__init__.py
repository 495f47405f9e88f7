"""Seifukuou on a podium page."""

from collections.abc import Mapping
from typing import cast

from engine.seifukuou.commands import Resign
from engine.seifukuou.squares import Side
from engine.seifukuou.state import Game, Phase
from engine.text import Text
from studio.formats.seifukuou.pages.touch.battles import Battles
from studio.formats.seifukuou.pages.touch.deployment import deployment
from studio.formats.seifukuou.pages.touch.draft import Draft, Step
from studio.formats.seifukuou.pages.touch.job import Job
from studio.formats.seifukuou.pages.touch.moving import Moving
from studio.formats.seifukuou.pages.touch.muster import Arrival
from studio.formats.seifukuou.pages.touch.orders import Calling, Orders, Recruiting, Revealing
from studio.formats.seifukuou.wording.guest_words import GIVE_UP, PLAY_ON, RESIGN
from studio.podium.touch import Confirm, Panel, Screen, TouchKit
from studio.staging.seats import SeatPicture

IN_A_TURN: Mapping[Step, type[Job]] = {
    Step.MOVE: Moving,
    Step.RECRUIT: Recruiting,
    Step.REVEAL: Revealing,
    Step.CALL_RESERVE: Calling,
    Step.BATTLES: Battles,
}


class Watching(Job):
    def panel(self) -> Panel:
        return super().panel().but(groups=[self.others()])


class Resigning(Job):
    def panel(self) -> Panel:
        return Panel(
            title=GIVE_UP,
            warning=Text("The other side wins at once.", "その時点で相手の勝利になります。"),
            aside=self.back(PLAY_ON),
            confirm=Confirm(label=RESIGN, command=Resign(side=self.side)),
        )


def job_for(view: Game, side: Side, task: str | None, draft: Draft) -> Job:
    if task is None:
        return Job(view, side, draft)  # News is airing. The draft waits to see what it brings.
    if view.public.phase is Phase.DEPLOY:
        return deployment(view, side, draft)
    fresh = Draft(occasion=f"{view.public.turn} {view.public.active}")
    if draft.step is Step.RESIGN:
        return Resigning(view, side, fresh.but(step=Step.RESIGN))
    if draft.occasion != fresh.occasion:
        draft = fresh
    if task == "orders":
        job = IN_A_TURN.get(draft.step, Orders)(view, side, draft)
        return job if job.applies() else Orders(view, side, fresh)
    return (Arrival if task == "reserve_placing" else Watching)(view, side, draft)


def screen(picture: SeatPicture, draft: Draft) -> Screen:
    task = picture.open.prompt.kind if picture.open else None
    return job_for(cast(Game, picture.view), Side(picture.seat), task, draft).screen()


TOUCH = TouchKit(draft=Draft, screen=screen)
