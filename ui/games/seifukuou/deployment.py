"""Entering one side's army: purchase, formation, ambusher and reserve."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.seifukuou.commands import Placement
from engine.seifukuou.drafts.army import ArmyDraft
from engine.seifukuou.squares import Side, Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import FOR_SALE, Kind
from engine.text import NOTHING, Text
from studio.formats.seifukuou.wording import guest_words as words
from studio.staging.terms import UNDO
from ui import theme
from ui.actions import Action
from ui.games.seifukuou.arrivals import PLACE_HINT, Arrivals
from ui.games.seifukuou.scene import Piece, Scene
from ui.games.seifukuou.tool import Part
from ui.games.seifukuou.wording import kinds_in, side_name
from ui.widgets import lines

PURSE = Text("{side}: {left} of {budget} gold left", "{side}：残り{left}G（予算{budget}G）")
RESERVE_PURSE = Text(
    "Reserve, {left} of {budget} left: {kinds}", "援軍 残り{left}G（予算{budget}G）：{kinds}"
)
HINTS: dict[Part, Text] = {
    "units": PLACE_HINT,
    "ambusher": Text("Click where the ambusher lies.", "伏兵を置くマスをクリック。"),
    "reserve": Text("Each kind you press joins the reserve.", "押した兵種が援軍に加わります。"),
}
PUT_AWAY = Text("Hide for now", "いったん隠す")


class Deployment(Arrivals[ArmyDraft]):
    """It shows the side's secrets, since the operator is entering them."""

    _wanted: Kind = FOR_SALE[0]

    @staticmethod
    def _begin(view: Game, side: Side) -> ArmyDraft:
        """On credit, so that an army can be copied in any order, and put right afterwards."""
        return replace(ArmyDraft.entered(view, side), on_credit=True)

    @property
    def outdated(self) -> bool:
        """Whether the side has deployed since this draft began."""
        return self.view.secrets != self._drafts[0].view.secrets

    def hint(self) -> Text:
        army, options = self._draft, self.field.options
        purse = PURSE(side=side_name(self.side), left=army.gold, budget=options.budget)
        held = kinds_in(army.reserve)
        spare = RESERVE_PURSE(left=army.reserve_gold, budget=options.reserve_budget, kinds=held)
        return lines(purse, spare if options.reserve_budget else NOTHING, HINTS[self._part])

    def warning(self) -> Text:
        return self.objection(self._draft.order)

    def choices(self) -> Sequence[Action]:
        army, reserving = self._draft, self._part == "reserve"
        counted, now = (army.reserve, None) if reserving else (army.bought, self._wanted)
        actions = [
            self.kind_action(kind, f"{kind.cost}G ×{counted.count(kind)}", self._choose, chosen=kind is now)
            for kind in FOR_SALE
        ]
        actions += self._part_actions(words.SET_AMBUSH, words.BUY_RESERVE)
        if self.field.options.reserve_budget:
            empty = partial(self._keep, replace(army, reserve=()))
            actions.append(Action("empty-reserve", words.EMPTY_RESERVE, "Del", empty, reserving))
        return actions

    def commands(self) -> Sequence[Action]:
        return (
            Action("undo", UNDO, "Backspace", self._drafts.pop, self.begun, tallies=True),
            Action("deploy", words.DEPLOY, "E", self._enter, tone=theme.GREEN),
            self.cancel_action(PUT_AWAY),
        )

    def dress(self, scene: Scene) -> Scene:
        army = self._draft
        pieces = [piece for piece in scene.pieces if piece.unit.side is not self.side]
        pieces += map(Piece, (army.king, *army.placed.values()))
        if army.ambusher:
            pieces.append(Piece(army.ambusher, "hidden"))
        lit = {"units": army.squares, "ambusher": self.field.board.ambush_squares(self.side), "reserve": []}
        return replace(scene, pieces=tuple(pieces), lit=frozenset(lit[self._part]), selected=self.aim)

    def click(self, at: Square, shifted: bool) -> None:
        army = self._draft
        if self._part == "reserve":
            self.desk.refusal = HINTS["reserve"]
        elif self._part == "units":
            again = at in army.placed and army.placed[at].kind is self._wanted
            self._keep(army.without(at) if again else army.add(self._wanted, at))
        else:
            self._keep(army.hide(self._wanted, at))
            self._part = "ambusher" if self._draft.ambush is army.ambush else "units"

    @property
    def _latest(self) -> Placement | None:
        before, now = self._drafts[-2:][0], self._drafts[-1]
        return super()._latest if now.ambush is before.ambush else now.ambush

    def _choose(self, kind: Kind) -> None:
        if self._part == "reserve":
            self._keep(self._draft.hold(kind))
        else:
            self._wanted = kind
