"""Moving one unit: where it can go, its route and its facing."""

from functools import cached_property
from itertools import takewhile

from engine.seifukuou import hints
from engine.seifukuou.commands import Move
from engine.seifukuou.hints import Route
from engine.seifukuou.movement import default_facing, route_cost
from engine.seifukuou.squares import Square
from engine.seifukuou.units import Unit
from engine.text import Text
from studio.formats.seifukuou.pages.touch.job import figures
from studio.formats.seifukuou.pages.touch.orders import Orders
from studio.formats.seifukuou.pages.touch.scene import Manner, Overlay, chosen, marked
from studio.formats.seifukuou.wording.guest_words import OUT_OF_REACH, label
from studio.podium.touch import Confirm, Panel, Result, Screen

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
        return bool(self._route)

    def screen(self) -> Screen:
        self.draft = self.draft.but(route=self._route)
        return super().screen()

    def pieces(self) -> list[tuple[Unit, Manner]]:
        others = [piece for piece in super().pieces() if piece[0] != self._mover]
        if not self._route[1:]:
            return [*others, (self._arrived, "plain")]
        return [*others, (self._mover, "spent"), (self._arrived, "planned")]

    def overlay(self) -> Overlay:
        return Overlay(marked("open", self._reach) | chosen(self._arrived), route=self._route)

    def panel(self) -> Panel:
        unit, route = self._arrived, self._route
        begun = bool(route[1:] or self.draft.facing)
        panel = Panel(
            title=label(self._mover),
            notes=[figures(unit.kind), WHERE],
            groups=[self.facings(unit.facing if begun else None, lambda way: self.draft.but(facing=way))],
            aside=self.back(Text("Cancel", "やめる")),
        )
        if not begun:
            return panel
        go = Text("Move to {at}, facing {way}", "{at}へ移動して{way}を向く")
        turn = Text("Stay on {at}, facing {way}", "{at}で{way}を向く")
        cost = Text("The route costs {cost} of its {move}.", "移動力{move}のうち{cost}を使います。")
        spent = cost(cost=route_cost(self.field.board, route), move=unit.kind.move)
        return panel.but(
            notes=[spent, OTHER_ROUTE] if route[1:] else panel.notes,
            warning=MUST_ATTACK if self.field.enemies_beside(unit) else None,
            confirm=Confirm(
                label=(go if route[1:] else turn)(at=unit.at, way=self.outlook.way(unit.facing)),
                command=Move(side=self.side, path=route, facing=unit.facing),
            ),
        )

    def tap(self, at: Square) -> Result | None:
        """As on the board: a step along or back along the route changes it, and a leap takes the default."""
        route = self._route
        if at in route:
            return self._along(route[: route.index(at) + 1])
        if at in self._reach:
            return self._along((*route, at) if self._allows((*route, at)) else self._reach[at])
        return super().tap(at) or OUT_OF_REACH(at=at)

    @cached_property
    def _route(self) -> Route:
        """As much of the draft's route as is still open."""
        route = self.draft.route
        beginnings = (route[: length + 1] for length in range(len(route)))
        return max(takewhile(self._allows, beginnings), key=len, default=())

    @cached_property
    def _reach(self) -> dict[Square, Route]:
        return hints.routes(self.field, self._mover)

    @property
    def _mover(self) -> Unit:
        return self.field.units[self._route[0]]

    @property
    def _arrived(self) -> Unit:
        facing = self.draft.facing or default_facing(self._mover, self._route)
        return self._mover.but(at=self._route[-1], facing=facing)

    def _allows(self, route: Route) -> bool:
        return not hints.objection(self.view, Move(side=self.side, path=route))

    def _along(self, route: Route) -> Result:
        return self.draft if route == self._route else self.draft.but(route=route, facing=None)
