"""What an adviser suggests: a move, or one square to look at."""

from engine.contract import Command
from engine.seifukuou.commands import EndTurn, Move
from engine.seifukuou.drafts.move import MoveDraft
from engine.seifukuou.hints import Route
from engine.seifukuou.squares import Facing, Side
from engine.seifukuou.state import Game, Phase
from engine.values import Value


class Sketch(Value):
    side: Side
    route: Route  # Of a mark, only its square.
    facing: Facing | None = None  # A mark has none.
    before_dawn: bool = False

    def applies(self, view: Game) -> bool:
        """A move needs its unit and a clear route. A mark that was made for the deployment ends at dawn."""
        if view.public.phase is Phase.OVER:
            return False
        if not self.facing:
            return not self.before_dawn or view.public.phase is Phase.DEPLOY
        ahead = at_next_moves(view, self.side)
        unit = ahead.public.units.get(self.route[0])
        return bool(unit and unit.side is self.side and not MoveDraft(ahead, self.route).obstacle)

    def is_followed_by(self, order: Command) -> bool:
        """A marked square may be the goal of any unit."""
        if not isinstance(order, Move) or order.path[-1] != self.route[-1]:
            return False
        return not self.facing or order.path[0] == self.route[0]

    def is_ended_by(self, order: Command) -> bool:
        moved = isinstance(order, Move) and self.facing is not None and order.path[0] == self.route[0]
        return moved or isinstance(order, EndTurn)


def at_next_moves(view: Game, side: Side) -> Game:
    """The position as the side would find it at the start of its next moves, if nothing changed."""
    formation = {unit.at: unit for unit in view.secrets[side].formation}
    return view.but(public=view.public.but(units={**view.public.units, **formation}, moved=()))


def for_sketching(view: Game, side: Side) -> Game:
    """In its own moves a side plans for those, and at any other time for its next."""
    field = view.public
    moving = field.active is side and (field.battle is None or field.battle.ambush)
    return view if moving else at_next_moves(view, side)
