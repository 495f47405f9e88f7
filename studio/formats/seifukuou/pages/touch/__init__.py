"""Seifukuou on a podium page."""

from collections.abc import Mapping
from typing import cast

from engine.seifukuou.commands import Resign
from engine.seifukuou.squares import Side
from engine.seifukuou.state import Game, Phase
from engine.text import Text
from studio.formats.seifukuou.pages.touch import deployment
from studio.formats.seifukuou.pages.touch.battles import Battles
from studio.formats.seifukuou.pages.touch.draft import Activity, Draft
from studio.formats.seifukuou.pages.touch.job import Job
from studio.formats.seifukuou.pages.touch.moving import Moving
from studio.formats.seifukuou.pages.touch.muster import Arrival
from studio.formats.seifukuou.pages.touch.orders import Calling, Orders, Recruiting, Revealing
from studio.formats.seifukuou.wording import guest_words as words
from studio.podium.touch import Confirm, Panel, Screen, TouchKit
from studio.staging.seats import SeatPicture

IN_A_TURN: Mapping[Activity, type[Job]] = {
    Activity.MOVE: Moving,
    Activity.RECRUIT: Recruiting,
    Activity.REVEAL: Revealing,
    Activity.CALL_RESERVE: Calling,
    Activity.BATTLES: Battles,
}


class Watching(Job):
    def panel(self) -> Panel:
        return super().panel().but(groups=[self.others()])


class Resigning(Job):
    def panel(self) -> Panel:
        return Panel(
            title=words.GIVE_UP,
            warning=Text("The other side wins at once.", "その時点で相手の勝利になります。"),
            aside=self.back(words.PLAY_ON),
            confirm=Confirm(label=words.YES_RESIGN, command=Resign(side=self.side)),
        )


def job_for(view: Game, side: Side, task: str | None, draft: Draft) -> Job:
    if task is None:
        return Job(view, side, draft)  # News is airing. The draft waits to see what it brings.
    if view.public.phase is Phase.DEPLOY:
        return deployment.deployment(view, side, draft)
    fresh = Draft(occasion=f"{view.public.turn} {view.public.active}")
    if draft.step is Activity.RESIGN:
        return Resigning(view, side, fresh.but(step=Activity.RESIGN))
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
