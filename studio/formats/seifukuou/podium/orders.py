"""The side's half-turn: moving pieces, recruiting, revealing and calling the reserve."""

from functools import cached_property, partial

from engine.seifukuou import hints
from engine.seifukuou.commands import CallReserve, Placement, Recruit, Reveal
from engine.seifukuou.drafts.move import OUT_OF_REACH, MoveDraft
from engine.seifukuou.drafts.muster import RecruitDraft
from engine.seifukuou.hints import Route
from engine.seifukuou.squares import Square
from engine.seifukuou.units import Unit
from engine.text import Text
from hardware.devices import Key
from studio.formats.seifukuou.podium.battles import Battles
from studio.formats.seifukuou.podium.outlook import CHOSEN, OPEN, PUT_ON, ROUTE, TAKE_OFF
from studio.formats.seifukuou.podium.task import Task, Topic, only
from studio.formats.seifukuou.wording import guest_words as words
from studio.podium.screen import CONFIRM, Option, Screen, Target, notice

PUT_IT_BACK = Text("Put it back on {at}.", "{at}に戻してください")
IN_PLACE = Text("This uses its move.", "移動1回分になります")
ROUTE_HELP = Text(
    "To cancel, put it back on {at}. For another route, step it from there square by square.",
    "やめるには{at}に戻します。経路を変えるには、そこから1マスずつ進めます。",
)


class Orders(Task):
    route: Route = ()  # The way that the piece last lifted has come.

    @cached_property
    def _recruiting_squares(self) -> list[Square]:
        draft = RecruitDraft(self.view, self.side)
        return draft.squares if self.view.public.gold[self.side] and draft.kinds else []

    @property
    def _draft(self) -> MoveDraft:
        return MoveDraft(self.view, self.route)

    def felt(self) -> None:
        field, origin = self.view.public, only(self.pieces.missing)
        if self.pieces.out_of_step or (self.pieces.extra and not origin):
            self.route = ()
        elif not origin:
            self.route = tuple(at for at in self.route[:1] if at not in field.moved)
        else:
            if self.route[:1] != (origin,):
                self.route = (origin,)
            if (landing := only(self.pieces.extra)) and isinstance(to := self._draft.to(landing), MoveDraft):
                self.route = to.route

    def follows_pieces(self) -> bool:
        extra = self.pieces.extra
        return len(extra) <= 1 and (bool(self.pieces.missing) or extra.issubset(self._recruiting_squares))

    def options(self) -> list[Option]:
        options = [Option(Topic.BATTLES, words.END_MOVES, Battles(self.view, self.outlook).review)]
        if self.ambusher:
            options.append(Option(Topic.REVEAL, words.REVEAL, partial(self._reveal, self.ambusher)))
        if self.view.secrets[self.side].reserve:
            options.append(Option(Topic.CALL_RESERVE, words.CALL, self._call))
        return options

    def screen(self) -> Screen:
        landing = only(self.pieces.extra)
        if not self.route:
            return self._recruit(landing) if landing else self._ready()
        if not self.pieces.missing:
            return self._put_back()
        if reason := self._draft.obstacle:
            return self._misplaced(reason)
        if not landing:
            return self._in_hand()
        if landing != self.route[-1]:
            return self._misplaced(OUT_OF_REACH(at=landing))
        return self._move(self._draft.arrived)

    def _ready(self) -> Screen:
        field = self.view.public
        text = [words.TURN(turn=field.turn) + Text("is yours.", " 手番")]
        if self.view.secrets[self.side].reserve and hints.can_call_reserve(self.view, self.side):
            text.append(Text("MENU calls reserve.", "MENUで援軍を呼べます"))
        if self._recruiting_squares:
            offer = Text(
                "{gold}G: recruit by a new piece on green.", "{gold}G:緑のマスに駒を置くと補充できます。"
            )
            text.append(offer(gold=field.gold[self.side]))
        if len(field.moved) < len(self.pieces.expected):
            text.append(Text("Lift a piece to move", "動かす駒を持ち上げる"))
        lamps = self.outlook.lit(OPEN, self._recruiting_squares)
        return Screen(Topic.READY, text, Text("MENU: end moves, etc", "MENU:移動終了など"), lamps=lamps)

    # Moving.

    def _in_hand(self) -> Screen:
        how = Text("Put it on green, or back to turn it.", "緑のマスへ。元に戻すと向きを変えられます")
        text = [words.label(self._draft.unit), how]
        lamps = self.outlook.lit(OPEN, self._draft.reach) | self.outlook.lit(ROUTE, self.route)
        return Screen(Topic.LIFTED, text, Text("Put the piece down.", "駒を置いてください"), lamps=lamps)

    def _misplaced(self, reason: Text) -> Screen:
        lamps = self.outlook.lit(PUT_ON, self.pieces.missing) | self.outlook.lit(TAKE_OFF, self.pieces.extra)
        return Screen(Topic.LIFTED, [reason], PUT_IT_BACK(at=self.route[0]), lamps=lamps)

    def _put_back(self) -> Screen:
        """OK does nothing until an arrow is pressed, so a piece that only wobbled keeps its move."""
        unit = self._draft.unit
        keys: dict[Key, Target] = {
            arrow: partial(self._move, unit.but(facing=facing))
            for arrow, facing in self.outlook.facings.items()
        }
        text = [words.label(unit), Text("Arrows turn it, as its move.", "矢印で向きを変更(移動1回分)")]
        hint, lamps = Text("BACK: leave it", "BACK:そのまま"), self.outlook.lit(CHOSEN, self.route)
        return Screen(Topic.PUT_BACK, text, hint, {**keys, Key.BACK: self._leave}, lamps=lamps)

    def _leave(self) -> None:
        self.route = ()

    def _move(self, unit: Unit) -> Screen:
        route = self.route
        cost = Text("Cost {cost}/{move}  BACK:help", "移動{cost}/{move} BACK:説明")
        return self.facing(
            Topic.MOVE,
            unit,
            lambda turned: MoveDraft(self.view, route, turned.facing).order,
            remark=cost(cost=self._draft.cost, move=unit.kind.move) if route[1:] else IN_PLACE,
            lamps=self.outlook.lit(ROUTE, route),
            back=partial(notice, ROUTE_HELP(at=route[0])) if route[1:] else self._leave,
        )

    # The other orders.

    def _recruit(self, at: Square) -> Screen:
        def order(unit: Unit) -> Recruit:
            return draft.keeping([Placement.of(unit)]).order

        draft, gold = RecruitDraft(self.view, self.side), self.view.public.gold[self.side]
        title = Text("Recruit {at} ({gold}G)", "{at}に補充 残り{gold}G")(at=at, gold=gold)
        return self.newcomer(at, title, draft.kinds, lambda _: None, order)

    def _reveal(self, ambusher: Unit) -> Screen:
        order = Reveal(side=self.side)
        if reason := hints.objection(self.view, order):
            return notice(reason)
        return self.facing(
            Topic.REVEAL, ambusher, lambda it: order.but(facing=it.facing), remark=words.ASK_REVEAL
        )

    def _call(self) -> Screen:
        order = CallReserve(side=self.side)
        if reason := hints.objection(self.view, order):
            return notice(reason)
        return Screen(Topic.CALL_RESERVE, [words.ASK_CALL, words.CALL_RISK], CONFIRM, {Key.OK: order})
