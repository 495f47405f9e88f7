"""One unit's move while its route and its facing are being chosen."""

from dataclasses import dataclass, replace
from typing import Self

from engine.contract import refusal_of
from engine.seifukuou import hints, movement
from engine.seifukuou.commands import Move
from engine.seifukuou.squares import Facing, Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import Unit
from engine.text import Text

OUT_OF_REACH = Text("It cannot reach {at}.", "{at}には行けません。")
_NOT_THIS_WAY = Text(
    "This route cannot go on to {at}. Tap the unit to start another.",
    "この経路の先では{at}に届きません。部隊をタップすると引き直せます。",
)


@dataclass(frozen=True)
class MoveDraft:
    view: Game
    route: hints.Route  # It begins where the unit stands.
    facing: Facing | None = None  # If none is chosen, the unit faces the way that it came.

    @property
    def order(self) -> Move:
        return Move(side=self.unit.side, path=self.route, facing=self.arrived.facing)

    @property
    def unit(self) -> Unit:
        return self.view.public.units[self.route[0]]

    @property
    def arrived(self) -> Unit:
        facing = self.facing or movement.default_facing(self.unit, self.route)
        return self.unit.but(at=self.route[-1], facing=facing)

    @property
    def begun(self) -> bool:
        return bool(self.route[1:] or self.facing)

    @property
    def cost(self) -> int:
        return movement.route_cost(self.view.public.board, self.route)

    @property
    def reach(self) -> dict[Square, hints.Route]:
        return hints.routes(self.view.public, self.unit)

    @property
    def obstacle(self) -> Text | None:
        return refusal_of(lambda: movement.mover(self.view, Move(side=self.unit.side, path=self.route)))

    def shortened(self) -> Self:
        """As much of the route as is still open."""
        draft = self
        while draft.route[1:] and draft.obstacle:
            draft = replace(draft, route=draft.route[:-1])
        return draft

    def to(self, at: Square) -> Self | Text:
        """A step along or back along the route changes it. A leap takes the default route."""
        if at in self.route:
            return self._along(self.route[: self.route.index(at) + 1])
        stepped = self._along((*self.route, at))
        if not stepped.obstacle:
            return stepped
        return self._along(route) if (route := self.reach.get(at)) else OUT_OF_REACH(at=at)

    def onward(self, at: Square) -> Self | Text:
        """Keeps the route so far, and takes the default route from its end."""
        rest = hints.routes(self.view.public, self.arrived).get(at)
        return self._along(self.route + rest[1:]) if rest and at not in self.route else self.to(at)

    def traced_to(self, at: Square) -> Self | Text:
        """A route that was traced by hand is never replaced, unless it is a single step."""
        move = self.onward(at)
        if at in self.route or at not in self.reach:
            return self.to(at)
        if not isinstance(move, Text) and move.route[: len(self.route)] == self.route and not move.obstacle:
            return move
        return _NOT_THIS_WAY(at=at) if self.route[2:] else self.to(at)

    def _along(self, route: hints.Route) -> Self:
        return self if route == self.route else replace(self, route=route, facing=None)
