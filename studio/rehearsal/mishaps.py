"""Trouble on request, so that an operator can practise putting it right."""

import random
from functools import partial

from engine.text import Text
from hardware.devices import Faces, ThrowFault
from hardware.sim.device import SimDevice
from studio.devices.bank import DeviceBank
from studio.journal.entries import Decided, Entry, Noted, ThrowAsked
from studio.runtime.clock import Timer
from studio.show.show import Show

RESTART_SECONDS = 4.0
NOT_SIMULATED = Text(
    "That device is not simulated in this rehearsal.",
    "その機器は、このリハーサルではシミュレーターではありません。",
)
ALREADY_SILENT = Text("That destination hears nothing already.", "その送信先へはすでに送信していません。")
NO_PIECES = Text("No piece stands on that podium.", "その演台に駒はありません。")


class Mishaps:
    def __init__(self, show: Show, devices: DeviceBank, seed: int) -> None:
        self.next_dice: tuple[int, int] | None = None
        self.next_fault: str | None = None
        self._show, self._devices = show, devices
        self._chance = random.Random(f"{seed}/mishaps")
        self._restarts: dict[str, Timer] = {}
        show.core.readers.append(self._follow)

    @property
    def restarting(self) -> tuple[str, ...]:
        return tuple(self._restarts)

    def close(self) -> None:
        for restart in self._restarts.values():
            restart.cancel()

    def load_dice(self, faces: tuple[int, int] | None) -> Text | None:
        if not self._devices.sim_rig:
            return NOT_SIMULATED
        self.next_dice = faces
        self._devices.sim_rig.load(faces and Faces(*faces))
        return None

    def spoil_throw(self, fault: ThrowFault) -> Text | None:
        if not self._devices.sim_rig:
            return NOT_SIMULATED
        self._devices.sim_rig.spoil(fault)
        self.next_fault = fault.value
        return None

    def pull_cable(self, seat: str | None, pulled: bool) -> Text | None:
        device: SimDevice | None = (
            self._devices.sim_rig if seat is None else self._devices.sim_podiums.get(seat)
        )
        if not device:
            return NOT_SIMULATED
        (device.cable.unplug if pulled else device.cable.plug)()
        return None

    def knock_piece(self, seat: str) -> Text | None:
        """A sleeve sweeps it far away and topples its neighbour. One piece alone would pass for a move."""
        podium = self._devices.sim_podiums.get(seat)
        if not (podium and podium.occupied):
            return NO_PIECES if podium else NOT_SIMULATED
        knocked = self._chance.choice(sorted(podium.occupied))
        free = [cell for cell in range(podium.cells) if cell not in podium.occupied]
        for cell in sorted(podium.occupied, key=lambda cell: abs(cell - knocked))[:2]:
            podium.set_cell(cell, False)
        podium.set_cell(max(free, key=lambda cell: abs(cell - knocked), default=knocked), True)
        return None

    def restart(self, destination: str) -> Text | None:
        show = self._show
        if destination in show.cues.muted:
            return ALREADY_SILENT
        show.cues.mute(destination, True)
        self._restarts[destination] = show.clock.call_later(RESTART_SECONDS, partial(self._wake, destination))
        return None

    def _wake(self, destination: str) -> None:
        del self._restarts[destination]
        self._show.cues.mute(destination, False)

    def _follow(self, entry: Entry) -> None:
        match entry.body:
            case ThrowAsked():
                self.next_fault = None
            case Decided(throw=throw) if self.next_dice and throw and throw.source == "simulated":
                self.load_dice(None)
            case Noted(topic="mute", detail=detail) if detail["name"] in self._restarts:
                self._restarts.pop(detail["name"]).cancel()  # The operator's word stands.
