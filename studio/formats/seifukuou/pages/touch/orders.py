"""A side's half-turn: what it may do next, recruiting, revealing and calling the reserve."""

from engine.contract import refusal_of
from engine.seifukuou import hints, mustering, refusals
from engine.seifukuou.commands import CallReserve, Move, Recruit, Reveal
from engine.seifukuou.movement import revealable
from engine.seifukuou.names import KINDS
from engine.seifukuou.squares import Square
from engine.seifukuou.units import FOR_SALE, Kind, Unit
from engine.text import Text
from studio.formats.seifukuou.pages.touch.draft import Step
from studio.formats.seifukuou.pages.touch.job import Job
from studio.formats.seifukuou.pages.touch.scene import Manner, Overlay, chosen, marked
from studio.formats.seifukuou.wording.guest_words import CALL, REVEAL
from studio.podium.touch import Button, Confirm, Panel, Result, button

RECRUIT = Text("Recruit", "部隊を補充する")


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
        return Panel(
            title=Text("Your turn", "あなたの手番です"),
            notes=[how if self._unmoved() else all_moved, aim],
            groups=[self.others(*self._extras())],
            aside=button("end", Text("End the moves…", "移動を終える…"), self.begun(Step.BATTLES)),
        )

    def tap(self, at: Square) -> Result | None:
        unit, ambusher = self.field.units.get(at), self.secrets.ambusher
        if unit and unit.side is self.side:
            reason = hints.objection(self.view, Move(side=self.side, path=(at,)))
            return reason or self.begun(Step.MOVE, route=(at,))
        if ambusher and ambusher.at == at and not unit:
            return self.begun(Step.REVEAL)
        return super().tap(at)

    def _unmoved(self) -> list[Square]:
        return [unit.at for unit in self.field.army(self.side) if unit.at not in self.field.moved]

    def _extras(self) -> list[Button]:
        """One that is not allowed now stays on show, with the reason."""
        view, side, buttons = self.view, self.side, []
        if self.secrets.reserve:
            first = Text("Only before anything else in a turn.", "手番の最初にだけ呼べます。")
            buttons.append(
                self._extra(Step.CALL_RESERVE, CALL, first, hints.objection(view, CallReserve(side=side)))
            )
        if self.field.options.bounty:
            early = Text("Only before your first move.", "移動の前にだけできます。")
            reason = None if hints.recruitable(view, side) else cannot_recruit(self, FOR_SALE[0])
            buttons.append(self._extra(Step.RECRUIT, RECRUIT, early, reason))
        if self.secrets.ambusher:
            moves = Text(
                "It can then move like any other unit.", "解除すると、ほかの部隊と同じように動けます。"
            )
            buttons.append(self._extra(Step.REVEAL, REVEAL, moves, hints.objection(view, Reveal(side=side))))
        return buttons

    def _extra(self, step: Step, label: Text, detail: Text, reason: Text | None) -> Button:
        return button(step, label, reason or self.begun(step), detail=reason or detail)


def cannot_recruit(job: Job, kind: Kind) -> Text | None:
    free = job.field.free_entries(job.side)
    return (
        hints.objection(job.view, Recruit(side=job.side, kind=kind, at=free[0]))
        if free
        else refusals.ENTRY_FULL
    )


class Recruiting(Job):
    def applies(self) -> bool:
        return bool(hints.recruitable(self.view, self.side))

    def pieces(self) -> list[tuple[Unit, Manner]]:
        order = self._order()
        return [*super().pieces(), (order.unit_of(self.side), "planned")] if order else super().pieces()

    def overlay(self) -> Overlay:
        order = self._order()
        return Overlay(marked("open", self.field.free_entries(self.side)) | chosen(order))

    def panel(self) -> Panel:
        draft, order = self.draft, self._order()
        shop = self.shop(
            FOR_SALE, self._kind(), lambda kind: cannot_recruit(self, kind) or draft.but(kind=kind)
        )
        how = Text("Choose a kind, then tap a marked square.", "種類を選び、印のあるマスをタップします。")
        panel = Panel(title=RECRUIT, notes=[how], groups=[shop], aside=self.back())
        if order is None:
            return panel
        label = Text("Recruit {kind} at {at}", "{at}に{kind}を補充する")(kind=KINDS[order.kind], at=order.at)
        facings = self.facings(order.facing, lambda way: draft.but(facing=way))
        return panel.but(groups=[shop, facings], confirm=Confirm(label=label, command=order))

    def tap(self, at: Square) -> Result | None:
        return refusal_of(lambda: mustering.check_entry(self.field, self.side, at)) or self.draft.but(at=at)

    def _kind(self) -> Kind:
        kinds = hints.recruitable(self.view, self.side)
        return self.draft.kind if self.draft.kind in kinds else kinds[0]

    def _order(self) -> Recruit | None:
        at, facing = self.draft.at, self.draft.facing or self.side.forward
        if at is None or at not in self.field.free_entries(self.side):
            return None
        return Recruit(side=self.side, kind=self._kind(), at=at, facing=facing)


class Revealing(Job):
    def applies(self) -> bool:
        return hints.can_reveal(self.view, self.side)

    def pieces(self) -> list[tuple[Unit, Manner]]:
        return [*(piece for piece in super().pieces() if piece[1] != "hidden"), (self._risen(), "planned")]

    def overlay(self) -> Overlay:
        return Overlay(chosen(self._risen()))

    def panel(self) -> Panel:
        facing = self._risen().facing
        return Panel(
            title=Text("Reveal the ambusher?", "伏兵を解除しますか"),
            notes=[
                Text(
                    "The enemy will see it, and it cannot hide again.",
                    "相手に見えるようになり、もう隠れられません。",
                )
            ],
            groups=[self.facings(facing, lambda way: self.draft.but(facing=way))],
            aside=self.back(),
            confirm=Confirm(label=REVEAL, command=Reveal(side=self.side, facing=facing)),
        )

    def _risen(self) -> Unit:
        unit = revealable(self.view, self.side)
        return unit.but(facing=self.draft.facing or unit.facing)


class Calling(Job):
    def applies(self) -> bool:
        return hints.can_call_reserve(self.view, self.side)

    def panel(self) -> Panel:
        return Panel(
            title=Text("Call the reserve?", "援軍を呼びますか"),
            warning=Text(
                "Unless your die is the higher, your turn ends at once.",
                "ダイスで勝てなければ、この手番はそこで終わります。",
            ),
            notes=[
                Text(
                    "If it fails, you may call again in a later turn.",
                    "失敗しても、次のターン以降にまた呼べます。",
                )
            ],
            aside=self.back(),
            confirm=Confirm(label=CALL, command=CallReserve(side=self.side)),
        )
