"""Seifukuou on a podium page."""

from collections.abc import Mapping
from typing import cast

from engine.seifukuou.commands import Resign
from engine.seifukuou.squares import Side
from engine.seifukuou.state import Game, Phase
from engine.text import Text
from studio.formats.seifukuou.pages.touch import deployment
from studio.formats.seifukuou.pages.touch.advice import ADVICE
from studio.formats.seifukuou.pages.touch.battles import Battles
from studio.formats.seifukuou.pages.touch.draft import Activity, Draft, half_turn
from studio.formats.seifukuou.pages.touch.job import Job
from studio.formats.seifukuou.pages.touch.moving import Moving
from studio.formats.seifukuou.pages.touch.muster import Arrival
from studio.formats.seifukuou.pages.touch.orders import Calling, Orders, Recruiting, Revealing
from studio.formats.seifukuou.pages.touch.scene import with_advice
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
_TOO_LATE = Text(
    "Dawn came before you confirmed your changes. The army that you last confirmed stands.",
    "変更を決定する前に夜が明けました。最後に決定した布陣で戦います。",
)
_MAY_DEPLOY = Text("You may already deploy.", "先に布陣を始められます。")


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
    fresh = Draft(occasion=half_turn(view))
    if draft.occasion != fresh.occasion:
        draft = fresh.but(unconfirmed=draft.unconfirmed and view.public.turn <= 1)
    if draft.step is Activity.RESIGN:
        return Resigning(view, side, fresh.but(step=Activity.RESIGN))
    if task == "orders":
        job = IN_A_TURN.get(draft.step, Orders)(view, side, draft)
        return job if job.applies() else Orders(view, side, fresh)
    return (Arrival if task == "reserve_placing" else Watching)(view, side, draft)


def screen(picture: SeatPicture, draft: Draft) -> Screen:
    task = picture.open.prompt.kind if picture.open else None
    view = cast(Game, picture.view)
    job = job_for(view, Side(picture.seat), task, draft)
    made = job.screen()
    if job.draft.unconfirmed and view.public.phase not in (Phase.DEPLOY, Phase.OVER):
        made = made.but(panel=made.panel.but(warning=_TOO_LATE))
    return with_advice(made, picture)


TOUCH = TouchKit(draft=Draft, screen=screen, advice=ADVICE, head_start=_MAY_DEPLOY)
