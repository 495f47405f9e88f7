"""Trouble on request, for practice: cables, dice, pieces and machines."""

from collections.abc import Sequence
from typing import Any

from engine.text import Text, verbatim
from studio.protocol.messages import ConsoleState, RehearsalState
from studio.protocol.requests import KnockPiece, PullCable, RestartDestination, SpoilThrow
from studio.staging import terms
from ui.actions import Action
from ui.desk import Desk
from ui.menus import Menu, Section, menu, sending
from ui.panel import Panel
from ui.widgets import stack

PULL = Text("Pull a cable", "ケーブルを抜く")
PLUG = Text("Plug in: {name}", "挿す：{name}")
SPOIL = Text("Spoil the next throw", "次の投擲を失敗させる")
FAULTS: dict[Any, Text] = {
    "cocked": Text("Cocked die", "傾き"),
    "missing": Text("Missing die", "紛失"),
    "jammed": Text("Jam", "詰まり"),
}
COMING = verbatim("✓ {fault}")
KNOCK = Text("Knock a piece over", "駒を倒す")
RESTART = Text("Restart a machine", "機器を再起動")
RESTARTING = Text("Restarting {name}…", "{name} 再起動中…")


class Mishaps(Panel):
    title = Text("Mishaps", "トラブル")
    rehearsal_only = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._sections = (Section(desk), Section(desk, 3), Section(desk), Section(desk))
        stack(self, *self._sections)

    def offers(self, state: ConsoleState) -> Sequence[Menu]:
        if not (rehearsal := state.rehearsal):
            return ()
        restarts = [self._restart(name, name in rehearsal.restarting) for name in state.cues.destinations]
        return (
            menu(self.desk, "cables", PULL, "U", self._cables(rehearsal)),
            menu(self.desk, "spoils", SPOIL, "Ctrl+F", self._spoils(rehearsal)),
            menu(self.desk, "knocks", KNOCK, "Ctrl+B", self._knocks(rehearsal)),
            menu(self.desk, "restarts", RESTART, "G", restarts),
        )

    def draw(self, state: ConsoleState) -> None:
        for section, offered in zip(self._sections, self.offers(state), strict=False):
            section.offer_menu(offered)

    def _cables(self, rehearsal: RehearsalState) -> list[Action]:
        podiums = [self._cable(podium.seat, podium.plugged) for podium in rehearsal.podiums]
        return [*podiums, self._cable(None, rehearsal.rig.plugged)] if rehearsal.rig else podiums

    def _cable(self, seat: str | None, plugged: bool) -> Action:
        name, request = self.desk.name_of(seat) if seat else terms.RIG, PullCable(seat=seat, pulled=plugged)
        label = name if plugged else PLUG(name=name)
        return sending(self.desk, f"cable-{seat or 'rig'}", label, request, on=not plugged)

    def _spoils(self, rehearsal: RehearsalState) -> list[Action]:
        rig = rehearsal.rig
        return [self._spoil(fault, fault == rig.next_fault) for fault in FAULTS] if rig else []

    def _spoil(self, fault: Any, coming: bool) -> Action:
        label = COMING(fault=FAULTS[fault]) if coming else FAULTS[fault]
        return sending(self.desk, f"spoil-{fault}", label, SpoilThrow(fault=fault), on=coming)

    def _knocks(self, rehearsal: RehearsalState) -> list[Action]:
        seats = [podium.seat for podium in rehearsal.podiums if podium.cells]
        return [
            sending(self.desk, f"knock-{seat}", self.desk.name_of(seat), KnockPiece(seat=seat))
            for seat in seats
        ]

    def _restart(self, name: str, restarting: bool) -> Action:
        label = RESTARTING(name=name) if restarting else verbatim(name)
        return sending(
            self.desk, f"restart-{name}", label, RestartDestination(destination=name), on=restarting
        )
