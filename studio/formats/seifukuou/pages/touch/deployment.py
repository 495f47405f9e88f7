"""Before dawn, in steps: the army, the ambusher, the reserve, and a last look."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from itertools import pairwise

from engine.contract import refusal_of
from engine.seifukuou import mustering, refusals
from engine.seifukuou.commands import Deploy, Placement
from engine.seifukuou.hints import objection
from engine.seifukuou.names import KINDS, unit_at
from engine.seifukuou.squares import Side, Square
from engine.seifukuou.state import Game, Secrets
from engine.seifukuou.units import CHEAPEST, FOR_SALE, Kind, Unit
from engine.text import Text, joined
from studio.formats.seifukuou.pages.touch.draft import Draft, Step
from studio.formats.seifukuou.pages.touch.job import Job, counted
from studio.formats.seifukuou.pages.touch.muster import TAP_TO_CHANGE, Muster
from studio.formats.seifukuou.pages.touch.scene import Manner, Overlay, chosen, marked
from studio.formats.seifukuou.wording.guest_words import KEEP_GOLD
from studio.podium.touch import Confirm, Group, Panel, Result, Screen, button

STEPS = {
    Step.HOME: Text("Army", "部隊"),
    Step.AMBUSH: Text("Ambush", "伏兵"),
    Step.RESERVE: Text("Reserve", "援軍"),
    Step.FINISH: Text("Finish", "確認"),
}
GOLD_LEFT = Text("{gold} G left", "残り{gold}G")


class Deploying(Job):
    """What all the steps share."""

    def screen(self) -> Screen:
        screen, draft, options = super().screen(), self.draft, self.field.options
        absent = {Step.AMBUSH: not options.ambush, Step.RESERVE: not options.reserve_budget}
        steps = [step for step in STEPS if not absent.get(step)]
        goes = {step: draft.but(step=step, at=None, kind=None) for step in steps}
        tabs = [button(f"step:{step}", STEPS[step], goes[step], chosen=step is draft.step) for step in steps]
        later = dict(pairwise(steps)).get(draft.step)
        onward = later and button(
            "next", Text("Next: {step}", "次へ：{step}")(step=STEPS[later]), goes[later]
        )
        return screen.but(panel=screen.panel.but(steps=tabs, aside=screen.panel.aside or onward))

    def pieces(self) -> list[tuple[Unit, Manner]]:
        king = Placement(kind=Kind.KING, at=self.field.board.castles[self.side])
        shown: list[tuple[Unit, Manner]] = [
            (unit.unit_of(self.side), "plain") for unit in (king, *self.draft.units)
        ]
        return [*shown, (self.draft.ambush.unit_of(self.side), "hidden")] if self.draft.ambush else shown

    def status(self) -> list[Text]:
        if not self.secrets.formation:
            return super().status()
        changed = Text("Your changes are not confirmed yet", "変更はまだ決定されていません")
        return [*super().status(), Text("Deployed", "布陣済み") if self.is_entered() else changed]

    def is_entered(self) -> bool:
        draft, entered = self.draft, as_entered(self.secrets)
        return (draft.units, draft.ambush, draft.reserve) == (entered.units, entered.ambush, entered.reserve)

    def bought(self) -> list[Kind]:
        return [unit.kind for unit in (*self.draft.units, self.draft.ambush) if unit]

    def gold_left(self) -> int:
        return self.field.options.budget - sum(kind.cost for kind in self.bought())

    def cannot_buy(self, kinds: Sequence[Kind]) -> Text | None:
        options = self.field.options
        return refusal_of(lambda: mustering.check_purchase(options, kinds, options.budget))


class Army(Deploying, Muster):
    def squares(self) -> Sequence[Square]:
        board = self.field.board
        return [at for at in board.territory(self.side) if at != board.castles[self.side]]

    def not_there(self, at: Square) -> Text | None:
        if at == self.field.board.castles[self.side]:
            return refusals.CASTLE_IS_THE_KINGS(at=at)
        return refusal_of(lambda: mustering.check_in_territory(self.field.board, self.side, at))

    def newcomer(self) -> Kind | Text:
        return self._cannot_add(self._kind) or self._kind

    def choosing(self) -> Panel:
        how = Text(
            "Choose a kind, then tap marked squares to buy it.",
            "種類を選び、印のあるマスをタップすると購入できます。",
        )
        return Panel(
            title=Text("Buy your army: {left}", "部隊の購入：{left}")(left=GOLD_LEFT(gold=self.gold_left())),
            notes=[how + TAP_TO_CHANGE],
            groups=[
                self.shop(
                    FOR_SALE, self._kind, lambda kind: self._cannot_add(kind) or self.draft.but(kind=kind)
                )
            ],
        )

    @property
    def _kind(self) -> Kind:
        return self.draft.kind or FOR_SALE[0]

    def _cannot_add(self, kind: Kind) -> Text | None:
        owed = self.field.options.ambush and not self.draft.ambush
        short = owed and self.gold_left() - kind.cost < CHEAPEST
        return self.cannot_buy([*self.bought(), kind]) or (KEEP_GOLD if short else None)


class Ambush(Deploying):
    def overlay(self) -> Overlay:
        return Overlay(marked("open", self.field.board.ambush_squares(self.side)) | chosen(self.draft.ambush))

    def panel(self) -> Panel:
        draft, unit = self.draft, self.draft.ambush
        how = Text(
            "Choose a kind and a marked square. It destroys an enemy that steps on it, and attacks one that "
            "stops beside it.",
            "種類と、印のあるマスを選びます。踏んだ敵は倒れ、隣に止まった敵には奇襲をかけます。",
        )
        groups = [self.shop(FOR_SALE, self._kind, self._picked)]
        if unit:
            now = unit.unit_of(self.side).facing
            groups.append(self.facings(now, lambda way: draft.but(ambush=unit.but(facing=way))))
        title = Text("Hide an ambusher: {left}", "伏兵を置く：{left}")(left=GOLD_LEFT(gold=self.gold_left()))
        return Panel(title=title, notes=[how], groups=groups)

    def tap(self, at: Square) -> Result | None:
        facing = self.draft.ambush.facing if self.draft.ambush else self.side.forward
        unit = Placement(kind=self._kind, at=at, facing=facing)
        misplaced = refusal_of(lambda: mustering.check_ambush(self.field.setup, self.side, unit))
        return misplaced or self._cannot_hide(unit.kind) or self.draft.but(ambush=unit)

    @property
    def _kind(self) -> Kind:
        if self.draft.ambush:
            return self.draft.ambush.kind
        return self.draft.kind or next(
            (kind for kind in FOR_SALE if not self._cannot_hide(kind)), FOR_SALE[0]
        )

    def _cannot_hide(self, kind: Kind) -> Text | None:
        return self.cannot_buy([*(unit.kind for unit in self.draft.units), kind])

    def _picked(self, kind: Kind) -> Result:
        unit = self.draft.ambush
        return self._cannot_hide(kind) or self.draft.but(kind=kind, ambush=unit and unit.but(kind=kind))


class Reserve(Deploying):
    def panel(self) -> Panel:
        held, options = self.draft.reserve, self.field.options
        gold = options.reserve_budget - sum(kind.cost for kind in held)
        how = Text(
            "It has its own budget, and waits off the map. You may call it from turn {turn}.",
            "予算は別枠です。盤外で待機し、第{turn}ターンから呼べます。",
        )
        groups = [self.shop(FOR_SALE, None, self._with)]
        if held:
            title = Text("In reserve. Tap one to remove it.", "購入した援軍（タップで取り消し）")
            buttons = [
                button(f"sell:{n}", KINDS[kind], self.draft.but(reserve=held[:n] + held[n + 1 :]), art=kind)
                for n, kind in enumerate(held)
            ]
            groups.append(Group(name="shop", title=title, buttons=buttons))
        title = Text("Buy a reserve: {left}", "援軍の購入：{left}")(left=GOLD_LEFT(gold=gold))
        return Panel(title=title, notes=[how(turn=options.reserve_turn)], groups=groups)

    def _with(self, kind: Kind) -> Result:
        wanted = (*self.draft.reserve, kind)
        reason = refusal_of(lambda: mustering.check_reserve_purchase(self.field.options, wanted))
        return reason or self.draft.but(reserve=wanted)


class Finish(Deploying):
    def panel(self) -> Panel:
        draft = self.draft
        order = Deploy(side=self.side, units=draft.units, ambush=draft.ambush, reserve=draft.reserve)
        if reason := objection(self.view, order):
            return Panel(
                title=Text("Not ready yet", "まだ布陣できません"), warning=reason, notes=self._summary()
            )
        change = Text(
            "Until dawn you may change it, and confirm again.", "夜明けまでは変更して、決定し直せます。"
        )
        if self.secrets.formation and self.is_entered():
            title = Text("Deployed. Wait for dawn.", "布陣完了。夜明けを待ちます")
            return Panel(title=title, notes=[*self._summary(), change])
        unspent = Text("{gold} G is unspent, and will be lost.", "使わなかった{gold}Gは失われます。")
        return Panel(
            title=Text("Deploy like this?", "この布陣でよいですか"),
            warning=unspent(gold=self.gold_left()) if self.gold_left() else None,
            notes=[*self._summary(), change],
            confirm=Confirm(label=Text("Deploy", "布陣を決定する"), command=order),
        )

    def _summary(self) -> list[Text]:
        draft = self.draft
        army = [Kind.KING, *(unit.kind for unit in draft.units)]
        lines = [Text("Army: {units}", "部隊：{units}")(units=tally(army))]
        if draft.ambush:
            lines.append(
                Text("Ambusher: {unit}", "伏兵：{unit}")(unit=unit_at(draft.ambush.unit_of(self.side)))
            )
        if self.field.options.reserve_budget:
            held = tally(draft.reserve) if draft.reserve else Text("none", "なし")
            lines.append(Text("Reserve: {units}", "援軍：{units}")(units=held))
        return lines


JOBS: Mapping[Step, type[Deploying]] = {Step.AMBUSH: Ambush, Step.RESERVE: Reserve, Step.FINISH: Finish}


def tally(kinds: Sequence[Kind]) -> Text:
    return joined(counted(kind, kinds.count(kind)) for kind in Kind if kind in kinds)


def as_entered(entered: Secrets) -> Draft:
    return Draft(
        occasion=sha256(entered.model_dump_json().encode()).hexdigest(),
        step=Step.FINISH if entered.formation else Step.HOME,
        units=tuple(Placement.of(unit) for unit in entered.formation if unit.kind is not Kind.KING),
        ambush=entered.ambusher and Placement.of(entered.ambusher),
        reserve=entered.reserve,
    )


def deployment(view: Game, side: Side, draft: Draft) -> Job:
    """A deployment confirmed anywhere, on the board or at the console too, replaces the draft."""
    entered = as_entered(view.secrets[side])
    if draft.occasion != entered.occasion:
        draft = entered
    return JOBS.get(draft.step, Army)(view, side, draft)
