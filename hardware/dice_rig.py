"""The host's driver for the dice rig. A number goes out as a THROW once; after that it is only asked for."""

import hashlib
import logging
from collections.abc import Callable, Sequence

from hardware.devices import STUDIO_TIMING, Faces, ThrowFault, Timing
from hardware.driver import Driver, ignore
from hardware.firmware.dice_rig import KIND

log = logging.getLogger(__name__)

_FACES = frozenset("123456")
_FAULTS = frozenset(fault.value for fault in ThrowFault)


class DiceRigDriver(Driver):
    """`show` tells this show's throw numbers from any other's. It must stay the same after a restart."""

    def __init__(
        self,
        url: str | Sequence[str],
        *,
        show: str,
        identity: str | None = None,
        timing: Timing = STUDIO_TIMING,
    ) -> None:
        super().__init__(url, KIND, identity, timing)
        self.on_result: Callable[[int, Faces | ThrowFault], None] = ignore
        self._show = hashlib.sha256(show.encode()).hexdigest()[:16]
        self._held: dict[int, str] = {}  # Number to verb, until the rig is online.
        self._awaited: dict[str, int] = {}  # By the number's form on the wire.
        self._requested: set[int] = set()

    def throw(self, number: int) -> None:
        """Throw when the rig is online. A number that has been requested before is only recalled."""
        self._request(number, "ASK" if number in self._requested else "THROW")

    def recall(self, number: int) -> None:
        """Ask for a throw's result. This never throws."""
        self._request(number, "ASK")

    def abandon(self) -> None:
        """Give up every open request. A throw that has not reached the rig never will."""
        if self._awaited:
            # The rig may or may not have these, so each keeps its place in the sequence, made harmless.
            self._channel.unacknowledged = [("DROP",) for _ in self._channel.unacknowledged]
            self._channel.send("DROP")
        self._held.clear()
        self._awaited.clear()
        self.flush()

    def _request(self, number: int, verb: str) -> None:
        if not 0 <= number < 2**63:
            raise ValueError("A throw's number must be from 0 to 2**63 - 1.")
        if str(number) not in self._awaited:
            self._held.setdefault(number, verb)
        self.flush()

    def _came_online(self, new_session: bool) -> None:
        if new_session:  # A rig that has rebooted answers "lost".
            for number in self._awaited:
                self._channel.send("ASK", self._show, number)

    def _queue_messages(self) -> None:
        for number, verb in self._held.items():
            self._channel.send(verb, self._show, str(number))
            self._awaited[str(number)] = number
            self._requested.add(number)
        self._held.clear()

    def _hear_message(self, verb: str, arguments: list[str]) -> None:
        match [verb, *arguments]:
            case ["RESULT", self._show, number, *reading] if number in self._awaited:
                self._notify(self.on_result, self._awaited.pop(number), self._result(reading))

    def _result(self, reading: list[str]) -> Faces | ThrowFault:
        match reading:
            case [red, blue, *_] if {red, blue} <= _FACES:
                return Faces(int(red), int(blue))
            case [fault, *_] if fault in _FAULTS:
                return ThrowFault(fault)
        log.warning("The rig on %s sent a reading that is no pair of faces: %r", self.url, reading)
        return ThrowFault.UNREAD
