"""Before dawn: buying and setting out the army, the ambush and the reserve."""

from collections.abc import Iterable
from functools import partial

from engine.contract import refusal_of
from engine.seifukuou import mustering
from engine.seifukuou.commands import Deploy, Placement
from engine.seifukuou.hints import objection
from engine.seifukuou.squares import Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import CHEAPEST, FOR_SALE, Kind, Unit
from engine.text import NOTHING, Text
from hardware.devices import Key, Lamp
from studio.formats.seifukuou.podium.muster import Muster
from studio.formats.seifukuou.podium.outlook import OPEN, SIDE_LAMPS, Outlook
from studio.formats.seifukuou.podium.pieces import Pieces
from studio.formats.seifukuou.podium.task import Step
from studio.formats.seifukuou.wording.guest_words import KEEP_GOLD, priced
from studio.podium.screen import CONFIRM, Option, Screen, Target, go_home, notice

SET_AMBUSH = Text("Set the ambush", "伏兵を置く")


class Deployment(Muster):
    def __init__(self, view: Game, outlook: Outlook, pieces: Pieces) -> None:
        side, board = outlook.side, view.public.board
        self._king = Placement(kind=Kind.KING, at=board.castles[side]).unit_of(side)
        super().__init__(view, outlook, pieces, [at for at in board.territory(side) if at != self._king.at])
        self._options = view.public.options
        self._entered = view.secrets[side]
        self.draft = {unit.at: unit for unit in self._entered.formation if unit.kind is not Kind.KING}
        self.reserve = self._entered.reserve

    def standing(self) -> list[Unit]:
        return [self._king, *self.draft.values()]

    def options(self) -> list[Option]:
        ambush = Option(Step.AMBUSH, SET_AMBUSH, self._ambush)
        reserve = Option(Step.RESERVE, Text("Buy the reserve", "援軍を購入する"), self._reserve)
        return [
            Option(Step.MUSTER, Text("Finish deploying", "布陣を決定する"), self._finish),
            *([ambush] if self._options.ambush else []),
            *([reserve] if self._options.reserve_budget else []),
            *super().options(),
        ]

    def _ready(self) -> Screen:
        lamps = self.outlook.lit(OPEN, (at for at in self._vacant() if self._shows_nothing(at)))
        lamps |= self.outlook.lit(SIDE_LAMPS[self.side], self.pieces.expected)
        entered = self._entered
        if (tuple(self.standing()), self.ambusher, self.reserve) == (
            entered.formation,
            entered.ambusher,
            entered.reserve,
        ):
            text = [
                Text("Deployed. Until dawn you may still change it.", "布陣完了。夜明けまでは変更できます。")
            ]
            return Screen(Step.READY, text, Text("Wait for dawn.", "夜明けを待ちます"))
        gold = Text("{gold} G left.", "残り{gold}G")(gold=self._gold_left(self._bought()))
        buy = Text("To buy, put a piece in your territory.", "自陣に駒を置くと購入できます。")
        hint = Text("MENU: finish, more", "MENU:決定・その他")
        return Screen(Step.READY, [gold, buy], hint, lamps=lamps)

    def _shows_nothing(self, at: Square) -> bool:
        """Terrain and the ambusher keep their own lamps."""
        return self.outlook.is_plain(at) and not (self.ambusher and self.ambusher.at == at)

    def _clear(self) -> None:
        self.ambusher, self.reserve = None, ()
        super()._clear()

    # The army.

    def _bought(self) -> list[Kind]:
        return [unit.kind for unit in (*self.draft.values(), self.ambusher) if unit]

    def _gold_left(self, kinds: Iterable[Kind]) -> int:
        return self._options.budget - sum(kind.cost for kind in kinds)

    def _cannot_buy(self, kinds: list[Kind]) -> Text | None:
        return refusal_of(lambda: mustering.check_purchase(self._options, kinds, self._options.budget))

    def _naming(self, at: Square) -> Screen:
        def cannot(unit: Unit) -> Text | None:
            kinds = [*self._bought(), unit.kind]
            short = self._options.ambush and not self.ambusher and self._gold_left(kinds) < CHEAPEST
            return self._cannot_buy(kinds) or (KEEP_GOLD if short else None)

        title = Text("Buy at {at} ({gold}G)", "{at}に購入 残り{gold}G")(
            at=at, gold=self._gold_left(self._bought())
        )
        return self.newcomer(at, title, FOR_SALE, cannot, self._keeping)

    # The ambush is set with the keys, so that no piece ever marks its square.

    def _ambush(self, at: Square | None = None) -> Screen:
        allowed = self.view.public.board.ambush_squares(self.side)
        at = at or (self.ambusher.at if self.ambusher else min(allowed, key=self._king.at.distance_to))
        steps = {arrow: at.step(facing) for arrow, facing in self.outlook.facings.items()}
        keys: dict[Key, Target] = {
            arrow: partial(self._ambush, there) for arrow, there in steps.items() if there in at.neighbours
        }
        keys[Key.OK] = partial(self._ambusher_at, at)
        text = [
            Text("Ambush at {at}?", "伏兵の場所:{at}")(at=at),
            Text("Pick a green square. Use no piece.", "緑のマスから選択。駒は置きません。"),
        ]
        lamps = self.outlook.lit(OPEN, allowed) | self.outlook.lit(Lamp.MAGENTA_BLINK, [at])
        return Screen(
            Step.AMBUSH, text, Text("Arrows:move OK:here", "矢印:移動 OK:決定"), keys, lamps=lamps, about=at
        )

    def _ambusher_at(self, at: Square) -> Screen:
        trial = Placement(kind=FOR_SALE[0], at=at)
        if reason := refusal_of(lambda: mustering.check_ambush(self.view.public.setup, self.side, trial)):
            return notice(reason, then=partial(self._ambush, at))
        army = [unit.kind for unit in self.draft.values()]
        title = Text("Hide which? ({gold}G)", "伏兵は? 残り{gold}G")(gold=self._gold_left(army))
        return self.newcomer(
            at,
            title,
            FOR_SALE,
            lambda unit: self._cannot_buy([*army, unit.kind]),
            lambda unit: partial(self._hide, unit),
        )

    def _hide(self, unit: Unit) -> None:
        self.ambusher = unit

    # The reserve.

    def _reserve_gold(self) -> int:
        return self._options.reserve_budget - sum(kind.cost for kind in self.reserve)

    def _reserve(self) -> Screen:
        def option(kind: Kind) -> Option:
            wanted = (*self.reserve, kind)
            reason = refusal_of(lambda: mustering.check_reserve_purchase(self._options, wanted))
            page = partial(notice, reason, then=self._reserve) if reason else partial(self._hold, wanted)
            held = self.reserve.count(kind)
            return Option(
                kind, priced(kind) + (Text("(have {n})", " {n}部隊")(n=held) if held else NOTHING), page
            )

        title = Text("Reserve: {gold} G left", "援軍 残り{gold}G")(gold=self._reserve_gold())
        empty = Option("empty", Text("Sell them all", "すべて取り消す"), partial(self._hold, ()))
        done = Option("done", Text("Done", "終わる"), go_home)
        return Screen(Step.RESERVE, [title], options=[*map(option, FOR_SALE), empty, done])

    def _hold(self, kinds: tuple[Kind, ...]) -> Screen:
        self.reserve = kinds
        return self._reserve()

    def _finish(self) -> Screen:
        if self._options.ambush and not self.ambusher:
            return notice(Text("First set your ambush.", "先に伏兵を置いてください。"), then=self._ambush)
        units, ambush = (
            tuple(map(Placement.of, self.draft.values())),
            self.ambusher and Placement.of(self.ambusher),
        )
        order = Deploy(side=self.side, units=units, ambush=ambush, reserve=self.reserve)
        if reason := objection(self.view, order):
            return notice(reason)
        text = [Text("Deploy {count} and king?", "王と{count}部隊で布陣?")(count=len(self._bought()))]
        if gold := self._gold_left(self._bought()):
            text.append(Text("{gold} G goes unspent.", "{gold}Gは失われます")(gold=gold))
        if self._options.reserve_budget:
            text.append(Text("In reserve: {count}", "援軍:{count}部隊")(count=len(self.reserve)))
        return Screen(Step.MUSTER, text, CONFIRM, {Key.OK: order}, about=order)
