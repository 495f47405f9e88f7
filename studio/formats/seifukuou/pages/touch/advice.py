"""An adviser's page, on which a move is sketched or a square marked, and how the player takes it."""

from functools import partial
from typing import cast

from engine.seifukuou.drafts.move import MoveDraft
from engine.seifukuou.drafts.sketch import Sketch, for_sketching
from engine.seifukuou.squares import Side, Square
from engine.seifukuou.state import Game, Phase
from engine.text import NOTHING, Text
from studio.formats.seifukuou.pages.touch.draft import Activity, Draft, half_turn
from studio.formats.seifukuou.pages.touch.job import Job
from studio.formats.seifukuou.pages.touch.moving import OTHER_ROUTE, Moving
from studio.formats.seifukuou.pages.touch.scene import Overlay, marked, with_advice
from studio.formats.seifukuou.podium.outlook import way_for
from studio.formats.seifukuou.wording import advice_words
from studio.formats.seifukuou.wording import guest_words as words
from studio.podium.touch import AdviceKit, Group, Panel, Result, Screen, button
from studio.staging.seats import SeatPicture
from studio.staging.terms import CANCEL

_HOW = Text(
    "Tap one of your side's marked units to sketch its move, or any other square to mark it.",
    "印のある自軍の部隊をタップすると移動案を描けます。ほかのマスをタップすると、そのマスを示せます。",
)
_ARMY_TO_COME = Text(
    "Your army shows here once your player has confirmed it.",
    "自軍の布陣は、プレイヤーが決定すると表示されます。",
)
_WHERE = Text(
    "Tap a marked square to send it there, or an arrow to turn it on the spot.",
    "印のあるマスをタップすると移動、矢印でその場で向きを変える案になります。",
)
_IN_YOUR_TURN = Text("You can take it when you may move.", "移動できるようになったら採用できます。")


class _Marking(Job):
    @property
    def sketch(self) -> Sketch | None:
        at, night = self.draft.at, self.field.phase is Phase.DEPLOY
        return Sketch(side=self.side, route=(at,), before_dawn=night) if at else None

    def overlay(self) -> Overlay:
        return Overlay(
            marked("open", self._movers()) | marked("chosen", [self.draft.at] if self.draft.at else [])
        )

    def panel(self) -> Panel:
        if at := self.draft.at:
            unit = self.field.units.get(at)
            title = Text("Mark {at}", "{at}を示す")(at=at)
            return Panel(title=title, notes=[self.introduce(unit)] if unit else [], aside=self.back(CANCEL))
        if self.field.phase is Phase.DEPLOY:
            notes = [_HOW, NOTHING if self.field.units else _ARMY_TO_COME]
            return Panel(title=Text("The armies are deploying.", "両軍が布陣中です"), notes=notes)
        if self.field.phase is Phase.ORDERS and self.field.active is self.side:
            return Panel(title=Text("Your side is moving.", "自軍の手番です"), notes=[_HOW])
        return super().panel().but(notes=[_HOW])

    def tap(self, at: Square) -> Result | None:
        if at in self._movers():
            return self.begun(Activity.MOVE, route=(at,))
        return self.begun(Activity.HOME, at=at)

    def _movers(self) -> list[Square]:
        return [
            unit.at for unit in self.field.army(self.side) if not MoveDraft(self.view, (unit.at,)).obstacle
        ]


class _Sketching(Moving):
    @property
    def sketch(self) -> Sketch | None:
        move = self._move
        return Sketch(side=self.side, route=move.route, facing=move.arrived.facing) if move.begun else None

    def panel(self) -> Panel:
        panel, move = super().panel().but(confirm=None), self._move
        if move.begun:
            return panel if move.route[1:] else panel.but(notes=[OTHER_ROUTE])
        only = self.begun(Activity.HOME, at=move.unit.at)
        mark = button("mark", Text("Only mark its square", "このマスを示すだけにする"), only)
        groups = [*panel.groups, Group(name="others", buttons=[mark])]
        return panel.but(notes=[words.figures(move.unit.kind), _WHERE], groups=groups)

    def _instead(self, at: Square) -> Result | None:
        return self.begun(Activity.MOVE, route=(at,)) if at in self._unmoved() else Job.tap(self, at)


def _job(picture: SeatPicture, draft: Draft) -> _Marking | _Sketching:
    side = Side(picture.seat)
    view = for_sketching(cast(Game, picture.view), side)
    view = view.but(secrets={side: view.secrets[side].but(formation=())})  # It stands on the map already.
    sketching = _Sketching(view, side, draft)
    if draft.step is not Activity.MOVE:
        return _Marking(view, side, draft)
    return sketching if sketching.applies() else _Marking(view, side, Draft())


def _screen(picture: SeatPicture, draft: Draft) -> Screen:
    view = cast(Game, picture.view)
    job = Job(view, Side(picture.seat), Draft()) if view.public.outcome else _job(picture, draft)
    return with_advice(job.screen(), picture)


def _sketch(picture: SeatPicture, draft: Draft) -> Sketch | None:
    sketch = _job(picture, draft).sketch
    return sketch if sketch and sketch.applies(cast(Game, picture.view)) else None


def _words(sketch: Sketch) -> Text:
    return advice_words.in_full(sketch, partial(way_for, sketch.side))


def _take(picture: SeatPicture, sketch: Sketch) -> Result | None:
    if not sketch.facing:
        return None
    if not (picture.open and picture.open.prompt.kind == "orders"):
        return _IN_YOUR_TURN
    view, route = cast(Game, picture.view), sketch.route
    draft = Draft(occasion=half_turn(view), step=Activity.MOVE, route=route, facing=sketch.facing)
    return MoveDraft(view, route).obstacle or draft


ADVICE = AdviceKit(screen=_screen, idea=_sketch, words=_words, take=_take)
