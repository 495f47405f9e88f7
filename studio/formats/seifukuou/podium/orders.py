"""The side's half-turn: moving pieces, recruiting, revealing and calling the reserve."""

from functools import cached_property, partial

from engine.seifukuou import hints, refusals
from engine.seifukuou.commands import CallReserve, Move, Recruit, Reveal
from engine.seifukuou.hints import Route
from engine.seifukuou.movement import default_facing, route_cost
from engine.seifukuou.names import unit_at
from engine.seifukuou.squares import Square
from engine.seifukuou.units import Kind, Unit
from engine.text import Text
from hardware.devices import Key
from studio.formats.seifukuou.podium.battles import Battles
from studio.formats.seifukuou.podium.outlook import CHOSEN, OPEN, PUT_ON, ROUTE, TAKE_OFF
from studio.formats.seifukuou.podium.task import Step, Task, only
from studio.formats.seifukuou.wording.guest_words import CALL, END_MOVES, OUT_OF_REACH, REVEAL, TURN, label
from studio.podium.screen import CONFIRM, Option, Screen, Target, notice

PUT_IT_BACK = Text("Put it back on {at}.", "{at}に戻してください")
IN_PLACE = Text("This uses its move.", "移動1回分になります")
ROUTE_HELP = Text(
    "To cancel, put it back on {at}. For another route, step it from there square by square.",
    "やめるには{at}に戻します。経路を変えるには、そこから1マスずつ進めます。",
)


class Orders(Task):
    route: Route = ()  # The way that the piece last lifted has come.
    _reach: dict[Square, Route]

    @cached_property
    def _recruitable(self) -> list[Kind]:
        return hints.recruitable(self.view, self.side) if self.view.public.gold[self.side] else []

    @cached_property
    def _recruiting_squares(self) -> list[Square]:
        return self.view.public.free_entries(self.side) if self._recruitable else []

    @cached_property
    def _may_call(self) -> bool:
        return bool(self.view.secrets[self.side].reserve) and hints.can_call_reserve(self.view, self.side)

    @property
    def _mover(self) -> Unit:
        return self.view.public.units[self.route[0]]

    def felt(self) -> None:
        field, origin = self.view.public, only(self.pieces.missing)
        if self.pieces.out_of_step or (self.pieces.extra and not origin):
            self.route = ()
        elif not origin:
            self.route = tuple(at for at in self.route[:1] if at not in field.moved)
        else:
            if self.route[:1] != (origin,):
                self.route, self._reach = (origin,), hints.routes(field, field.units[origin])
            if landing := only(self.pieces.extra):
                self.route = self._route_to(landing)

    def follows_pieces(self) -> bool:
        extra = self.pieces.extra
        return len(extra) <= 1 and (bool(self.pieces.missing) or extra.issubset(self._recruiting_squares))

    def options(self) -> list[Option]:
        options = [Option(Step.BATTLES, END_MOVES, Battles(self.view, self.outlook).review)]
        if self.ambusher:
            reveal = partial(self._reveal, self.ambusher)
            options.append(Option(Step.REVEAL, REVEAL, reveal))
        if self.view.secrets[self.side].reserve:
            options.append(Option(Step.CALL_RESERVE, CALL, self._call))
        return options

    def screen(self) -> Screen:
        landing = only(self.pieces.extra)
        if not self.route:
            return self._recruit(landing) if landing else self._ready()
        if not self.pieces.missing:
            return self._put_back()
        if self.route[0] in self.view.public.moved:
            return self._misplaced(refusals.ALREADY_MOVED(unit=unit_at(self._mover)))
        if not landing:
            return self._in_hand()
        if landing != self.route[-1]:
            return self._misplaced(OUT_OF_REACH(at=landing))
        return self._move(self._mover.but(at=landing, facing=default_facing(self._mover, self.route)))

    def _ready(self) -> Screen:
        field = self.view.public
        text = [TURN(turn=field.turn) + Text("is yours.", " 手番")]
        if self._may_call:
            text.append(Text("MENU calls reserve.", "MENUで援軍を呼べます"))
        if self._recruitable:
            offer = Text(
                "{gold}G: recruit by a new piece on green.", "{gold}G:緑のマスに駒を置くと補充できます。"
            )
            text.append(offer(gold=field.gold[self.side]))
        if len(field.moved) < len(self.pieces.expected):
            text.append(Text("Lift a piece to move", "動かす駒を持ち上げる"))
        lamps = self.outlook.lit(OPEN, self._recruiting_squares)
        return Screen(Step.READY, text, Text("MENU: end moves, etc", "MENU:移動終了など"), lamps=lamps)

    # Moving.

    def _route_to(self, landing: Square) -> Route:
        """A step along or back along the route changes it. A leap takes the default route."""
        field, stepped = self.view.public, (*self.route, landing)
        if landing in self.route:
            return self.route[: self.route.index(landing) + 1]
        beside = landing in self.route[-1].neighbours and field.is_free(landing)
        if beside and route_cost(field.board, stepped) <= self._mover.kind.move:
            return stepped
        return self._reach.get(landing, self.route)

    def _in_hand(self) -> Screen:
        text = [
            label(self._mover),
            Text("Put it on green, or back to turn it.", "緑のマスへ。元に戻すと向きを変えられます"),
        ]
        lamps = self.outlook.lit(OPEN, self._reach) | self.outlook.lit(ROUTE, self.route)
        return Screen(Step.LIFTED, text, Text("Put the piece down.", "駒を置いてください"), lamps=lamps)

    def _misplaced(self, reason: Text) -> Screen:
        lamps = self.outlook.lit(PUT_ON, self.pieces.missing) | self.outlook.lit(TAKE_OFF, self.pieces.extra)
        return Screen(Step.LIFTED, [reason], PUT_IT_BACK(at=self.route[0]), lamps=lamps)

    def _put_back(self) -> Screen:
        """OK does nothing until an arrow is pressed, so a piece that only wobbled keeps its move."""
        unit = self._mover
        keys: dict[Key, Target] = {
            arrow: partial(self._move, unit.but(facing=facing))
            for arrow, facing in self.outlook.facings.items()
        }
        text = [label(unit), Text("Arrows turn it, as its move.", "矢印で向きを変更(移動1回分)")]
        hint, lamps = Text("BACK: leave it", "BACK:そのまま"), self.outlook.lit(CHOSEN, self.route)
        return Screen(Step.PUT_BACK, text, hint, {**keys, Key.BACK: self._leave}, lamps=lamps)

    def _leave(self) -> None:
        self.route = ()

    def _move(self, unit: Unit) -> Screen:
        route = self.route
        cost = Text("Cost {cost}/{move}  BACK:help", "移動{cost}/{move} BACK:説明")
        return self.facing(
            Step.MOVE,
            unit,
            lambda turned: Move(side=self.side, path=route, facing=turned.facing),
            remark=cost(cost=route_cost(self.view.public.board, route), move=unit.kind.move)
            if route[1:]
            else IN_PLACE,
            lamps=self.outlook.lit(ROUTE, route),
            back=partial(notice, ROUTE_HELP(at=route[0])) if route[1:] else self._leave,
        )

    # The other orders.

    def _recruit(self, at: Square) -> Screen:
        def order(unit: Unit) -> Recruit:
            return Recruit(side=self.side, kind=unit.kind, at=at, facing=unit.facing)

        title = Text("Recruit {at} ({gold}G)", "{at}に補充 残り{gold}G")(
            at=at, gold=self.view.public.gold[self.side]
        )
        return self.newcomer(at, title, self._recruitable, lambda _: None, order)

    def _reveal(self, ambusher: Unit) -> Screen:
        if reason := hints.objection(self.view, Reveal(side=self.side)):
            return notice(reason)
        remark = Text("Reveal it for good?", "伏兵を解除しますか")
        return self.facing(
            Step.REVEAL, ambusher, lambda unit: Reveal(side=self.side, facing=unit.facing), remark=remark
        )

    def _call(self) -> Screen:
        order = CallReserve(side=self.side)
        if reason := hints.objection(self.view, order):
            return notice(reason)
        risk = Text(
            "Call the reserve? Unless your die wins your turn ends.",
            "援軍を呼びますか。ダイスで勝てなければ手番は終わります。",
        )
        return Screen(Step.CALL_RESERVE, [risk], CONFIRM, {Key.OK: order})
