"""Entering one side's army: purchase, formation, ambusher and reserve."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.seifukuou.commands import Placement
from engine.seifukuou.drafts.army import ArmyDraft
from engine.seifukuou.squares import Facing, Side, Square
from engine.seifukuou.units import FOR_SALE, Kind
from engine.text import NOTHING, Text
from studio.formats.seifukuou.wording import guest_words as words
from studio.staging.terms import UNDO
from ui import theme
from ui.actions import Action
from ui.games.seifukuou.scene import Piece, Scene
from ui.games.seifukuou.tool import Bench, Part, Tool
from ui.games.seifukuou.wording import kinds_in, side_name
from ui.widgets import lines

PURSE = Text("{side}: {left} of {budget} gold left", "{side}：残り{left}G（予算{budget}G）")
RESERVE_PURSE = Text(
    "Reserve, {left} of {budget} left: {kinds}", "援軍 残り{left}G（予算{budget}G）：{kinds}"
)
HINTS: dict[Part, Text] = {
    "units": Text(
        "Click a lit square to place; again to remove.", "明るいマスをクリックで配置、再クリックで削除。"
    ),
    "ambusher": Text("Click where the ambusher lies.", "伏兵を置くマスをクリック。"),
    "reserve": Text("Each kind you press joins the reserve.", "押した兵種が援軍に加わります。"),
}
PUT_AWAY = Text("Hide for now", "いったん隠す")


class Deployment(Tool):
    """It shows the side's secrets, since the operator is entering them."""

    def __init__(self, bench: Bench, side: Side) -> None:
        super().__init__(bench, side)
        # On credit, so that an army can be copied in any order, and put right afterwards.
        self._drafts = [replace(ArmyDraft.entered(self.view, side), on_credit=True)]
        self._kind: Kind = FOR_SALE[0]

    @property
    def outdated(self) -> bool:
        """Whether the side has deployed since this draft began."""
        return self.view.secrets != self._drafts[0].view.secrets

    @property
    def aim(self) -> Square | None:
        return self._latest.at if self._latest else None

    def hint(self) -> Text:
        army, options = self._army, self.field.options
        purse = PURSE(side=side_name(self.side), left=army.gold, budget=options.budget)
        spare = RESERVE_PURSE(
            left=army.reserve_gold, budget=options.reserve_budget, kinds=kinds_in(army.reserve)
        )
        return lines(purse, spare if options.reserve_budget else NOTHING, HINTS[self._part])

    def warning(self) -> Text:
        return self.objection(self._army.order)

    def choices(self) -> Sequence[Action]:
        army, reserving = self._army, self._part == "reserve"
        counted, now = (army.reserve, None) if reserving else (army.bought, self._kind)
        actions = [
            self.kind_action(kind, f"{kind.cost}G ×{counted.count(kind)}", self._choose, chosen=kind is now)
            for kind in FOR_SALE
        ]
        actions += self._part_actions(words.SET_AMBUSH, words.BUY_RESERVE)
        if reserving:
            empty = partial(self._keep, replace(army, reserve=()))
            actions.append(Action("empty-reserve", words.EMPTY_RESERVE, "Del", empty))
        return actions

    def commands(self) -> Sequence[Action]:
        enter = partial(self.desk.enter, self._army.order, self.put_down)
        return (
            Action("undo", UNDO, "Backspace", self._drafts.pop, len(self._drafts) > 1),
            Action("deploy", words.DEPLOY, "E", enter, tone=theme.GREEN),
            self.cancel_action(PUT_AWAY),
        )

    def dress(self, scene: Scene) -> Scene:
        army = self._army
        pieces = [piece for piece in scene.pieces if piece.unit.side is not self.side]
        pieces += map(Piece, (army.king, *army.placed.values()))
        if army.ambusher:
            pieces.append(Piece(army.ambusher, "hidden"))
        lit = {"units": army.squares, "ambusher": self.field.board.ambush_squares(self.side), "reserve": []}
        return replace(scene, pieces=tuple(pieces), lit=frozenset(lit[self._part]), selected=self.aim)

    def click(self, at: Square, shifted: bool) -> None:
        army = self._army
        if self._part == "reserve":
            self.desk.refusal = HINTS["reserve"]
        elif self._part == "units":
            again = at in army.placed and army.placed[at].kind is self._kind
            self._keep(army.without(at) if again else army.add(self._kind, at))
        elif self._keep(army.hide(self._kind, at)):
            self._part = "units"

    def face(self, facing: Facing) -> None:
        if it := self._latest:
            army = self._army
            self._keep(
                army.hide(it.kind, it.at, facing) if it is army.ambush else army.shift(it.at, it.at, facing)
            )

    @property
    def _army(self) -> ArmyDraft:
        return replace(self._drafts[-1], view=self.view)

    @property
    def _latest(self) -> Placement | None:
        """The unit that the last change placed or turned."""
        before, now = self._drafts[-2:][0], self._drafts[-1]
        if now.ambush is not before.ambush:
            return now.ambush
        return next((unit for unit in now.units if all(unit is not old for old in before.units)), None)

    def _keep(self, army: ArmyDraft | Text) -> bool:
        if isinstance(army, Text):
            self.desk.refusal = army
            return False
        self._drafts.append(army)
        return True

    def _choose(self, kind: Kind) -> None:
        if self._part == "reserve":
            self._keep(self._army.hold(kind))
        else:
            self._kind = kind
