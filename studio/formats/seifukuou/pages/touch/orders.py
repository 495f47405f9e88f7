"""A side's half-turn: what it may do next, recruiting, revealing and calling the reserve."""

from collections.abc import Iterator
from functools import cached_property

from engine.seifukuou import hints
from engine.seifukuou.commands import CallReserve, Placement, Reveal
from engine.seifukuou.drafts.move import MoveDraft
from engine.seifukuou.drafts.muster import RecruitDraft
from engine.seifukuou.movement import revealable
from engine.seifukuou.names import KINDS
from engine.seifukuou.squares import Square
from engine.seifukuou.units import FOR_SALE, Unit
from engine.text import Text
from studio.formats.seifukuou.pages.touch.draft import Activity
from studio.formats.seifukuou.pages.touch.job import MORE_TO_COME, Job
from studio.formats.seifukuou.pages.touch.muster import CHOOSE_AND_TAP
from studio.formats.seifukuou.pages.touch.scene import Manner, Overlay, chosen, marked
from studio.formats.seifukuou.wording import guest_words as words
from studio.podium.touch import Button, Confirm, Panel, Result, button

_LIMIT = Text(
    "After turn {limit}, the side whose units cost more wins.",
    "第{limit}ターンが終わると、部隊の価格合計が高い軍の勝ちです。",
)


class Orders(Job):
    def overlay(self) -> Overlay:
        return Overlay(marked("open", self._unmoved()))

    def panel(self) -> Panel:
        how = Text(
            "Tap one of your marked units to move it. Each may move once.",
            "印のある自軍の部隊をタップして動かします。各部隊1回ずつ動けます。",
        )
        aim = Text(
            "Defeat the enemy king or take its castle. After the moves, units beside an enemy attack.",
            "敵の王を倒すか、敵の城を取れば勝ちです。移動を終えると、敵に隣接する部隊が攻撃します。",
        )
        all_moved = Text("All your units have moved.", "すべての部隊が動きました。")
        limit = self.field.options.turn_limit
        return Panel(
            title=Text("Your turn", "あなたの手番です"),
            notes=[how if self._unmoved() else all_moved, aim + _LIMIT(limit=limit) if limit else aim],
            groups=[self.others(*self._extras())],
            aside=button("end", MORE_TO_COME(label=words.END_MOVES), self.begun(Activity.BATTLES)),
        )

    def tap(self, at: Square) -> Result | None:
        unit, ambusher = self.field.units.get(at), self.secrets.ambusher
        if unit and unit.side is self.side:
            return MoveDraft(self.view, (at,)).obstacle or self.begun(Activity.MOVE, route=(at,))
        if ambusher and ambusher.at == at and not unit:
            return self.begun(Activity.REVEAL)
        return super().tap(at)

    def tap_ambusher(self, at: Square) -> Result | None:
        covered = at in self.field.units and not self.draft.route
        return hints.objection(self.view, Reveal(side=self.side)) if covered else self.tap(at)

    def _unmoved(self) -> list[Square]:
        return [unit.at for unit in self.field.army(self.side) if unit.at not in self.field.moved]

    def _extras(self) -> Iterator[Button]:
        """One that is not allowed now stays on show, with the reason."""
        view, side = self.view, self.side

        def extra(step: Activity, label: Text, detail: Text, reason: Text | None) -> Button:
            return button(step, label, reason or self.begun(step), detail=reason or detail)

        if self.secrets.reserve:
            first = Text("Only before anything else in a turn.", "手番の最初にだけ呼べます。")
            yield extra(
                Activity.CALL_RESERVE, words.CALL, first, hints.objection(view, CallReserve(side=side))
            )
        if self.field.options.bounty:
            early = Text("Only before your first move.", "移動の前にだけできます。")
            yield extra(Activity.RECRUIT, words.RECRUIT, early, RecruitDraft(view, side).obstacle)
        if self.secrets.ambusher:
            moves = Text(
                "It can then move like any other unit.", "解除後は、ほかの部隊と同じように動けます。"
            )
            yield extra(Activity.REVEAL, words.REVEAL, moves, hints.objection(view, Reveal(side=side)))


class Recruiting(Job):
    def applies(self) -> bool:
        return not self._recruit.obstacle

    def pieces(self) -> list[tuple[Unit, Manner]]:
        return [*super().pieces(), *((unit, "planned") for unit in self._recruit.placed.values())]

    def overlay(self) -> Overlay:
        return Overlay(marked("open", self._recruit.squares) | marked("chosen", self._recruit.placed))

    def panel(self) -> Panel:
        draft, recruit = self.draft, self._recruit
        now = recruit.kind_for(draft.kind)
        shop = self.shop(FOR_SALE, now, lambda kind: recruit.cannot_add(kind) or draft.but(kind=kind))
        panel = Panel(title=words.RECRUIT, notes=[CHOOSE_AND_TAP], groups=[shop], aside=self.back())
        if not recruit.units:
            return panel
        label = Text("Recruit {kind} at {at}", "{at}に{kind}を補充する")(kind=KINDS[now], at=draft.at)
        facings = self.facings(recruit.order.facing, lambda way: draft.but(facing=way))
        return panel.but(groups=[shop, facings], confirm=Confirm(label=label, command=recruit.order))

    def tap(self, at: Square) -> Result | None:
        return self._recruit.not_there(at) or self.draft.but(at=at)

    @cached_property
    def _recruit(self) -> RecruitDraft:
        draft, blank = self.draft, RecruitDraft(self.view, self.side)
        kind = blank.kind_for(draft.kind)
        return blank.keeping([Placement(kind=kind, at=draft.at, facing=draft.facing)] if draft.at else [])


class Revealing(Job):
    def applies(self) -> bool:
        return hints.can_reveal(self.view, self.side)

    def pieces(self) -> list[tuple[Unit, Manner]]:
        return [*(piece for piece in super().pieces() if piece[1] != "hidden"), (self._risen(), "planned")]

    def overlay(self) -> Overlay:
        return Overlay(chosen(self._risen()))

    def panel(self) -> Panel:
        facing = self._risen().facing
        seen = Text("The enemy will see your ambusher.", "相手に見えるようになり、もう隠れられません。")
        return Panel(
            title=words.ASK_REVEAL,
            notes=[seen],
            groups=[self.facings(facing, lambda way: self.draft.but(facing=way))],
            aside=self.back(),
            confirm=Confirm(label=words.REVEAL, command=Reveal(side=self.side, facing=facing)),
        )

    def _risen(self) -> Unit:
        unit = revealable(self.view, self.side)
        return unit.but(facing=self.draft.facing or unit.facing)


class Calling(Job):
    def applies(self) -> bool:
        return hints.can_call_reserve(self.view, self.side)

    def panel(self) -> Panel:
        again = Text(
            "If it fails, you may call again in a later turn.", "失敗しても、次のターン以降にまた呼べます。"
        )
        call = Confirm(label=words.CALL, command=CallReserve(side=self.side))
        return Panel(
            title=words.ASK_CALL, warning=words.CALL_RISK, notes=[again], aside=self.back(), confirm=call
        )
