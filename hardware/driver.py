"""The host's end of a session with one device, on whichever port the switchboard finds it.

Only HELLO goes to a port until the right device has answered on it. A session outlives an unplug,
a time-out or a change of port, so none loses a message; it ends only when the device no longer knows it.
"""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from typing import ParamSpec

from hardware import switchboard
from hardware.devices import LinkState, LinkStatus, Timing
from hardware.firmware.channel import Channel
from hardware.firmware.codec import encode
from hardware.handshake import Greeting
from hardware.line import Line

P = ParamSpec("P")


def ignore(*_: object) -> None:
    """The callback of those who have set none."""


class Driver:
    """`ports` are port names, pyserial URLs and glob patterns. Several drivers may be given the same ones."""

    def __init__(self, ports: str | Sequence[str], kind: str, identity: str | None, timing: Timing) -> None:
        self.ports = (ports,) if isinstance(ports, str) else tuple(ports)
        if not self.ports:
            raise ValueError("A device needs at least one port to be looked for on.")
        self.url = ", ".join(self.ports)  # Once the device has been found, the port that it was last on.
        self.kind = kind
        self.identity = identity
        self.timing = timing
        self.status = LinkStatus(LinkState.CONNECTING)
        self.on_status: Callable[[LinkStatus], None] = ignore
        self.line: Line | None = None
        # Running counts, by which an unwell device can be told.
        self.restarts = self.messages_heard = self.orders_heeded = 0
        self._greeting: Greeting | None = None
        self._channel = self._new_channel()
        self._session_accepted = False
        self._offered: tuple[Line, int, bytes] | None = None
        self._switchboard: switchboard.Switchboard | None = None
        self._retry_timer: asyncio.TimerHandle | None = None

    @property
    def simulated(self) -> bool:
        """Whether the device last found said that it is a simulator. False before the first handshake."""
        return self._greeting is not None and self._greeting.simulated

    @property
    def has_orders_waiting(self) -> bool:
        """Whether the device is there, and has yet to accept the session or to acknowledge a message."""
        return self.line is not None and (not self._online or bool(self._channel.unacknowledged))

    def start(self) -> None:
        self._switchboard = self._switchboard or switchboard.join(self)

    async def close(self) -> None:
        joined = self._switchboard
        if self._retry_timer:
            self._retry_timer.cancel()
        self.line = self._switchboard = self._retry_timer = None
        if joined:
            await joined.remove(self)
        self.status = LinkStatus(LinkState.UNPLUGGED, "Closed.")

    # What each kind of device adds.

    def _came_online(self, new_session: bool) -> None:
        raise NotImplementedError

    def _hear_message(self, verb: str, arguments: list[str]) -> None:
        raise NotImplementedError

    def _queue_messages(self) -> None:
        """Put on the channel whatever should go out now. Called only while online."""
        raise NotImplementedError

    # The handshake.

    @property
    def has_met(self) -> bool:
        return self._greeting is not None

    def knows(self, greeting: Greeting) -> bool:
        """Whether this is the device that the driver names, or else the one that it last had."""
        identity = self.identity or (self._greeting.identity if self._greeting else None)
        return (greeting.kind, greeting.identity) == (self.kind, identity)

    def take_greeting(self, line: Line, greeting: Greeting) -> None:
        if self._greeting and self._greeting.boot != greeting.boot:
            self.restarts += 1
        self.line, self.url, self._greeting = line, line.url, greeting
        if greeting.session != self._channel.session:
            self._open_session(line, greeting)
        elif not self._online:
            self._came_online(new_session=not self._session_accepted)
            self._session_accepted = True
            self.set_status(LinkStatus(LinkState.ONLINE, str(greeting)))

    def _open_session(self, line: Line, greeting: Greeting) -> None:
        if self._session_accepted:
            self._channel = self._new_channel()
            self._session_accepted = False
            self.set_status(LinkStatus(LinkState.CONNECTING, f"{greeting.identity} has restarted."))
        offer = encode("OPEN", greeting.boot, self._channel.session)
        # Once a beat, or a device that refuses would be asked at wire speed.
        if self._offered != (line, line.beats, offer):
            self._offered = (line, line.beats, offer)
            line.write(offer)

    def _new_channel(self) -> Channel:
        return Channel(secrets.token_hex(4), round(self.timing.retry * 1000))

    # Messages.

    @property
    def _online(self) -> bool:
        return self.line is not None and self.status.state is LinkState.ONLINE

    def take_frame(self, frame: list[str]) -> None:
        if not self._online:
            return
        waiting = len(self._channel.unacknowledged)
        message = self._channel.receive(frame, _now())
        self.orders_heeded += waiting - len(self._channel.unacknowledged)
        if message:
            self.messages_heard += 1
            self._hear_message(message[0], message[1:])

    def flush(self) -> None:
        if self.line is None or not self._online:
            return
        self._queue_messages()
        self.line.write(self._channel.output(_now()))
        if self._channel.unacknowledged and not self._retry_timer:
            self._retry_timer = asyncio.get_running_loop().call_later(self.timing.retry / 2, self._retry)

    def _retry(self) -> None:
        self._retry_timer = None
        self.flush()

    def set_status(self, status: LinkStatus) -> None:
        # A dead port fails in several wordings by turns. The first is the cause.
        if status.state is self.status.state is LinkState.UNPLUGGED or status == self.status:
            return
        self.status = status
        self._notify(self.on_status, status)

    def _notify(self, callback: Callable[P, None], *args: P.args, **kwargs: P.kwargs) -> None:
        """A failing callback is reported, and costs neither the link nor the inputs behind it."""
        try:
            callback(*args, **kwargs)
        except Exception as error:
            context = {"message": f"A callback for {self.url} failed", "exception": error}
            asyncio.get_running_loop().call_exception_handler(context)


def _now() -> int:
    return int(asyncio.get_running_loop().time() * 1000)
