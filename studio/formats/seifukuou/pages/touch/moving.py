"""Moving one unit: where it can go, its route and its facing."""

from functools import cached_property

from engine.seifukuou.drafts.move import MoveDraft
from engine.seifukuou.squares import Square
from engine.seifukuou.units import Unit
from engine.text import Text
from studio.formats.seifukuou.pages.touch.orders import Orders
from studio.formats.seifukuou.pages.touch.scene import Manner, Overlay, chosen, marked
from studio.formats.seifukuou.wording import guest_words as words
from studio.podium.touch import Confirm, Panel, Result, Screen
from studio.staging.terms import CANCEL

WHERE = Text(
    "Tap a marked square to go there, or an arrow to turn on the spot. Either uses its move.",
    "印のあるマスをタップすると移動、矢印でその場で向きを変えます。どちらも移動1回分です。",
)
OTHER_ROUTE = Text(
    "For another route, tap the unit, then each square in turn.",
    "経路を変えるには、部隊をタップしてから1マスずつたどります。",
)
MUST_ATTACK = Text(
    "It will stand beside an enemy, and so must attack.", "敵に隣接するので、攻撃することになります。"
)


class Moving(Orders):
    def applies(self) -> bool:
        return any(at in self._unmoved() for at in self.draft.route[:1])

    def screen(self) -> Screen:
        self.draft = self.draft.but(route=self._move.route)
        return super().screen()

    def pieces(self) -> list[tuple[Unit, Manner]]:
        move = self._move
        others = [piece for piece in super().pieces() if piece[0] != move.unit]
        if not move.route[1:]:
            return [*others, (move.arrived, "plain")]
        return [*others, (move.unit, "spent"), (move.arrived, "planned")]

    def overlay(self) -> Overlay:
        return Overlay(marked("open", self._move.reach) | chosen(self._move.arrived), route=self._move.route)

    def panel(self) -> Panel:
        move, unit = self._move, self._move.arrived
        panel = Panel(
            title=words.label(move.unit),
            notes=[words.figures(unit.kind), WHERE],
            groups=[
                self.facings(unit.facing if move.begun else None, lambda way: self.draft.but(facing=way))
            ],
            aside=self.back(CANCEL),
        )
        if not move.begun:
            return panel
        label = Text("Stay on {at}, facing {way}", "{at}で{way}を向く")
        if move.route[1:]:
            label = Text("Move to {at}, facing {way}", "{at}へ移動して{way}を向く")
            cost = Text("The route costs {cost} of its {move}.", "移動力{move}のうち{cost}を使います。")
            panel = panel.but(notes=[cost(cost=move.cost, move=unit.kind.move), OTHER_ROUTE])
        confirm = Confirm(label=label(at=unit.at, way=self.outlook.way(unit.facing)), command=move.order)
        return panel.but(warning=MUST_ATTACK if self.field.enemies_beside(unit) else None, confirm=confirm)

    def tap(self, at: Square) -> Result | None:
        before = self._move
        move = before.traced_to(at) if self.draft.traced else before.to(at)
        if isinstance(move, Text):
            return self._instead(at) or move
        stepped = move.route[:-1] == before.route
        return self.keep(move, traced=stepped or (self.draft.traced and bool(move.route[1:])))

    def _instead(self, at: Square) -> Result | None:
        """What a tap does where the unit cannot go."""
        return super().tap(at)

    @cached_property
    def _move(self) -> MoveDraft:
        return MoveDraft(self.view, self.draft.route, self.draft.facing).shortened()
