"""Before dawn, in steps: the army, the ambusher, the reserve, and a last look."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from itertools import pairwise

from engine.seifukuou.drafts.army import ArmyDraft
from engine.seifukuou.hints import objection
from engine.seifukuou.names import KINDS, unit_at
from engine.seifukuou.squares import Side, Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import FOR_SALE, Kind, Unit
from engine.text import Text, joined
from studio.formats.seifukuou.pages.touch.draft import Activity, Draft
from studio.formats.seifukuou.pages.touch.job import Job, counted
from studio.formats.seifukuou.pages.touch.muster import CHOOSE_AND_TAP, TAP_TO_CHANGE, Muster
from studio.formats.seifukuou.pages.touch.scene import Manner, Overlay, chosen, marked
from studio.formats.seifukuou.wording import guest_words as words
from studio.podium.touch import Confirm, Group, Panel, Result, Screen, button

STEPS = {
    Activity.HOME: Text("Army", "部隊"),
    Activity.AMBUSH: Text("Ambush", "伏兵"),
    Activity.RESERVE: Text("Reserve", "援軍"),
    Activity.FINISH: Text("Finish", "確認"),
}


class Deploying(Job):
    """What all the steps share."""

    def __init__(self, view: Game, side: Side, draft: Draft) -> None:
        super().__init__(view, side, draft)
        self.muster: ArmyDraft = ArmyDraft(view, side, draft.units, draft.ambush, draft.reserve)

    def screen(self) -> Screen:
        changed = bool(self.secrets.formation) and not self.muster.is_entered
        self.draft = self.draft.but(unconfirmed=changed)
        screen, draft, options = super().screen(), self.draft, self.field.options
        absent = {Activity.AMBUSH: not options.ambush, Activity.RESERVE: not options.reserve_budget}
        steps = [step for step in STEPS if not absent.get(step)]
        goes = {step: draft.but(step=step, at=None, kind=None) for step in steps}
        tabs = [button(f"step:{step}", STEPS[step], goes[step], chosen=step is draft.step) for step in steps]
        later = dict(pairwise(steps)).get(draft.step)
        go_on = Text("Next: {step}", "次へ：{step}")
        onward = later and button("next", go_on(step=STEPS[later]), goes[later])
        return screen.but(panel=screen.panel.but(steps=tabs, aside=screen.panel.aside or onward))

    def pieces(self) -> list[tuple[Unit, Manner]]:
        army = self.muster
        shown: list[tuple[Unit, Manner]] = [(unit, "plain") for unit in (army.king, *army.placed.values())]
        return [*shown, (army.ambusher, "hidden")] if army.ambusher else shown

    def tap_ambusher(self, at: Square) -> Result | None:
        return self.draft.but(step=Activity.AMBUSH, at=None, kind=None)

    def status(self) -> list[Text]:
        if not self.secrets.formation:
            return super().status()
        changed = Text("Your changes are not confirmed yet", "変更はまだ決定されていません")
        return [*super().status(), Text("Deployed", "布陣済み") if self.muster.is_entered else changed]


class Army(Deploying, Muster):
    muster: ArmyDraft

    def choosing(self) -> Panel:
        def picked(kind: Kind) -> Result:
            return self.muster.cannot_add(kind) or self.draft.but(kind=kind)

        title = _purse(Text("Buy your army", "部隊を購入する"), self.muster.gold)
        shop = self.shop(FOR_SALE, self.draft.kind or FOR_SALE[0], picked)
        return Panel(title=title, notes=[CHOOSE_AND_TAP + TAP_TO_CHANGE], groups=[shop])

    def tap_ambusher(self, at: Square) -> Result | None:
        """A unit in hand may be put over it."""
        return self.tap(at) if self.in_hand and at in self.muster.vacant else super().tap_ambusher(at)


class Ambush(Deploying):
    def overlay(self) -> Overlay:
        return Overlay(marked("open", self.field.board.ambush_squares(self.side)) | chosen(self.draft.ambush))

    def panel(self) -> Panel:
        army = self.muster
        how = Text(
            "It destroys an enemy that steps on it, and attacks one that stops beside it.",
            "踏んだ敵は倒れ、隣に止まった敵には奇襲をかけます。",
        )
        groups = [self.shop(FOR_SALE, self._kind, self._picked)]
        if unit := army.ambush:
            groups.append(self.facings(unit.facing, lambda way: self.keep(army.turn(unit, way))))
        return Panel(title=_purse(words.SET_AMBUSH, army.gold), notes=[CHOOSE_AND_TAP + how], groups=groups)

    def tap(self, at: Square) -> Result | None:
        if at in self.muster.placed and self.draft.ambush and self.draft.ambush.at == at:
            return self.draft.but(step=Activity.HOME, at=at, kind=None)  # The unit that stands over it.
        return self.keep(self.muster.hide(self._kind, at))

    @property
    def _kind(self) -> Kind:
        if self.draft.ambush:
            return self.draft.ambush.kind
        allowed = (kind for kind in FOR_SALE if not self.muster.cannot_hide(kind))
        return self.draft.kind or next(allowed, FOR_SALE[0])

    def _picked(self, kind: Kind) -> Result:
        if unit := self.draft.ambush:
            return self.keep(self.muster.hide(kind, unit.at), kind=kind)
        return self.muster.cannot_hide(kind) or self.draft.but(kind=kind)


class Reserve(Deploying):
    def panel(self) -> Panel:
        held = self.draft.reserve
        how = Text(
            "It has its own budget, and waits off the map. You may call it from turn {turn}.",
            "予算は別枠です。盤外で待機し、第{turn}ターンから呼べます。",
        )
        groups = [self.shop(FOR_SALE, None, lambda kind: self.keep(self.muster.hold(kind)))]
        if held:
            title = Text("In reserve. Tap one to remove it.", "購入した援軍（タップで取り消し）")
            buttons = [
                button(f"sell:{n}", KINDS[kind], self.draft.but(reserve=held[:n] + held[n + 1 :]), art=kind)
                for n, kind in enumerate(held)
            ]
            groups.append(Group(name="shop bought", title=title, buttons=buttons))
        title = _purse(words.BUY_RESERVE, self.muster.reserve_gold)
        return Panel(title=title, notes=[how(turn=self.field.options.reserve_turn)], groups=groups)


class Finish(Deploying):
    def panel(self) -> Panel:
        army, notes = self.muster, self._summary()
        if reason := objection(self.view, army.order):
            return Panel(title=Text("Not ready yet", "まだ布陣できません"), warning=reason, notes=notes)
        if army.is_entered:
            return Panel(title=words.DEPLOYED + words.WAIT_FOR_DAWN, notes=[*notes, words.MAY_CHANGE])
        unspent = Text("{gold} G is unspent, and will be lost.", "使わなかった{gold}Gは失われます。")
        return Panel(
            title=Text("Deploy like this?", "この布陣でよいですか"),
            warning=unspent(gold=army.gold) if army.gold else None,
            notes=[*notes, words.MAY_CHANGE],
            confirm=Confirm(label=words.DEPLOY, command=army.order),
        )

    def _summary(self) -> list[Text]:
        army = self.muster
        kinds = [army.king.kind, *(unit.kind for unit in army.units)]
        lines = [Text("Army: {units}", "部隊：{units}")(units=tally(kinds))]
        if army.ambusher:
            lines.append(Text("Ambusher: {unit}", "伏兵：{unit}")(unit=unit_at(army.ambusher)))
        if self.field.options.reserve_budget:
            lines.append(words.RESERVE(units=tally(army.reserve) if army.reserve else Text("none", "なし")))
        return lines


JOBS: Mapping[Activity, type[Deploying]] = {
    Activity.AMBUSH: Ambush,
    Activity.RESERVE: Reserve,
    Activity.FINISH: Finish,
}


def _purse(doing: Text, gold: int) -> Text:
    return joined([doing, words.GOLD_LEFT(gold=gold)], Text(": ", "："))


def tally(kinds: Sequence[Kind]) -> Text:
    return joined(counted(kind, kinds.count(kind)) for kind in Kind if kind in kinds)


def deployment(view: Game, side: Side, draft: Draft) -> Job:
    """A deployment confirmed anywhere, on the board or at the console too, replaces the draft."""
    occasion = sha256(view.secrets[side].model_dump_json().encode()).hexdigest()
    if draft.occasion != occasion:
        army = ArmyDraft.entered(view, side)
        step = Activity.FINISH if army.is_entered else Activity.HOME
        draft = Draft(
            occasion=occasion, step=step, units=army.units, ambush=army.ambush, reserve=army.reserve
        )
    return JOBS.get(draft.step, Army)(view, side, draft)
