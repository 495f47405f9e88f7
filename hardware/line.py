"""One open port and whatever answers on it. By itself it sends nothing but HELLO."""

import asyncio
from collections.abc import Callable

from hardware.devices import LinkState, LinkStatus, Timing
from hardware.firmware.codec import Decoder, encode
from hardware.port import Port
from hardware.port_names import is_url

_HELLO = encode("HELLO")
# A half-dead network port never reports an error, so it is reopened at its first silence.
# Opening a local port resets some boards, which then need time to start.
_SILENCES_BEFORE_REOPENING_A_LOCAL_PORT = 4


class Line:
    def __init__(
        self,
        key: str,
        url: str,
        timing: Timing,
        on_frames: Callable[["Line", list[list[str]]], None],
        on_trouble: Callable[["Line", LinkStatus], None],
    ) -> None:
        self.key = key
        self.url = url
        self.beats = 0
        self.closed = False
        self.online = False  # Until then HELLO goes at the rate of retries, as the handshake hangs on it.
        self._timing = timing
        self._on_frames = on_frames
        self._on_trouble = on_trouble
        self._decoder = Decoder()
        self._timer: asyncio.TimerHandle | None = None
        self._quiet = 0.0
        self._port = Port(url, self._send_hello, self._hear_bytes)
        self.ended = self._port.ended
        self.ended.add_done_callback(self._end)

    @property
    def finished(self) -> bool:
        """Whether the port may be opened again."""
        return self.closed and self.ended.done()

    def write(self, data: bytes) -> None:
        self._port.write(data)

    def close(self) -> None:
        self.closed = True
        if self._timer:
            self._timer.cancel()
        self._port.close()

    def _end(self, ended: asyncio.Future[str]) -> None:
        if not self.closed:
            self.close()
            self._on_trouble(self, LinkStatus(LinkState.UNPLUGGED, ended.result()))

    def _hear_bytes(self, data: bytes) -> None:
        if self.closed:
            return
        frames = self._decoder.feed(data)
        if any(frame[0] == "HERE" for frame in frames):  # Only an answer shows that both wires work.
            self._quiet = 0.0
        self._on_frames(self, frames)

    def _send_hello(self) -> None:
        self.write(_HELLO)
        self.beats += 1
        interval = self._timing.heartbeat if self.online else self._timing.retry
        self._timer = asyncio.get_running_loop().call_later(interval, self._beat, interval)

    def _beat(self, interval: float) -> None:
        # Counting beats, not reading the clock, keeps a stall of our own from being blamed on the device.
        self._quiet += interval
        silence = self._timing.silence
        if self._quiet >= silence * (1 if is_url(self.url) else _SILENCES_BEFORE_REOPENING_A_LOCAL_PORT):
            self.close()
        else:
            self._send_hello()
        if self._quiet >= silence:
            self._on_trouble(self, LinkStatus(LinkState.SILENT, f"No answer for {silence:g} s."))
