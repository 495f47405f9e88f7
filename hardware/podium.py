"""The host's driver for a podium: frames out, scans and keys in."""

import logging
from collections.abc import Callable, Sequence

from hardware.devices import STUDIO_TIMING, TEXT_COLUMNS, Key, PodiumFrame, Timing
from hardware.driver import Driver, ignore
from hardware.firmware.podium import KIND

log = logging.getLogger(__name__)


class PodiumDriver(Driver):
    def __init__(
        self, url: str | Sequence[str], *, identity: str | None = None, timing: Timing = STUDIO_TIMING
    ) -> None:
        super().__init__(url, KIND, identity, timing)
        self.on_scan: Callable[[frozenset[int]], None] = ignore
        self.on_key: Callable[[Key, int], None] = ignore
        self._wanted = PodiumFrame()
        self._sent: PodiumFrame | None = None

    @property
    def cells(self) -> int:
        """How many cells the podium has: 0 for keys and display alone, and before the first handshake."""
        return self._greeting.cells if self._greeting else 0

    def show(self, frame: PodiumFrame) -> None:
        """Keep this frame on the podium, through reconnects and reboots, until the next."""
        self._wanted = frame
        self.flush()

    def _came_online(self, new_session: bool) -> None:
        self._channel.send("REPORT")
        self._send_frame()

    def _queue_messages(self) -> None:
        # One frame at a time, so that a slow podium skips to the newest.
        if self._wanted != self._sent and not self._channel.unacknowledged:
            self._send_frame()

    def _send_frame(self) -> None:
        frame = self._sent = self._wanted
        rows = [row[:TEXT_COLUMNS].encode(errors="replace").decode() for row in frame.text]
        self._channel.send("SHOW", str(frame.tag), frame.lamps, *rows)

    def _hear_message(self, verb: str, arguments: list[str]) -> None:
        try:
            if verb == "SCAN":
                self._notify(self.on_scan, self._occupied(int(arguments[0], 16)))
            elif verb == "KEY":
                self._notify(self.on_key, Key(arguments[0]), int(arguments[1]))
        except (IndexError, ValueError):
            log.warning("Ignored a malformed %s from %s: %r", verb, self.url, arguments)

    def _occupied(self, mask: int) -> frozenset[int]:
        return frozenset(cell for cell in range(min(self.cells, mask.bit_length())) if mask >> cell & 1)
