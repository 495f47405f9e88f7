"""The control port: button panels and scripts drive the show by OSC, and Companion is told how it stands.

Addresses are matched exactly, never as patterns, and nothing is kept to be done later.
"""

import ipaddress
import json
import math
from collections.abc import Callable, Sequence
from typing import Protocol

from engine.text import Text
from hardware.osc.codec import Argument, Malformed, Message, decode, encode
from hardware.osc.links import Endpoint
from hardware.osc.listener import Listener, Reply
from hardware.osc.peer import Peer
from studio.config.control import Control
from studio.files.reading import InputError
from studio.runtime.clock import Clock

MAX_MESSAGES_A_SECOND = 20_000
MAX_WORDS_LENGTH = 400  # Of a label or a refusal, so that it fits in one datagram.
COMMAND, CUE, DICE, HOLD, PANIC = (f"/studio/{name}" for name in ("command", "cue", "dice", "hold", "panic"))

TOO_MANY = Text(
    "More than {limit} messages in a second. This one was not acted on.",
    "1秒間に{limit}件を超えたため、このメッセージは実行しませんでした。",
)(limit=MAX_MESSAGES_A_SECOND)
NEEDS_A_COMMAND = Text(
    "/studio/command takes one UTF-8 string: a record command.",
    "/studio/command には、記録形式のコマンドを UTF-8 の文字列1つで渡してください。",
)
NEEDS_TWO_DICE = Text(
    "/studio/dice takes two whole numbers: red, then blue.",
    "/studio/dice には、赤、青の順に整数を2つ渡してください。",
)
NOT_A_PRESS = Text(
    "A button sends no argument, or one number: 1 when pressed and 0 when released.",
    "ボタンの引数は、なし、または数値1つ（押すと1、離すと0）にしてください。",
)


class RemoteActions(Protocol):
    """Each returns None, or why it was refused."""

    def go(self) -> Text | None: ...

    def hold(self, held: bool) -> Text | None: ...

    def panic(self) -> Text | None: ...

    def arrived(self) -> Text | None: ...

    def free_cue(self, name: str) -> Text | None: ...

    def dice(self, red: int, blue: int) -> Text | None: ...

    def command(self, line: str) -> Text | None: ...


class RemotePort:
    def __init__(self, control: Control, desk: RemoteActions, clock: Clock) -> None:
        self._control, self._actions, self._clock = control, desk, clock
        self._senders = [ipaddress.ip_network(sender) for sender in control.senders]
        self._listener = Listener(self._admits, self._received)
        self._buttons: dict[str, Callable[[], Text | None]] = {
            "/studio/go": lambda: self._actions.go(),
            HOLD: lambda: self._actions.hold(True),
            "/studio/resume": lambda: self._actions.hold(False),
            PANIC: lambda: self._actions.panic(),
            "/studio/arrived": lambda: self._actions.arrived(),
            "/studio/feedback": self._repeat_feedback,
        }
        self._second, self._count = -math.inf, 0
        self._variables: dict[str, Argument] = {}
        self._companion = control.feedback and Peer(
            Endpoint(control.feedback.host, control.feedback.port),
            clock,
            on_fresh=self._repeat_feedback,
            on_change=lambda: None,
        )

    @property
    def port(self) -> int | None:
        return self._listener.port

    async def start(self) -> None:
        host, port = self._control.host, self._control.port
        try:
            if port is not None:
                await self._listener.open(host, port, tcp=self._control.tcp)
        except OSError as error:
            raise InputError(f"The control port {host}:{port} cannot be opened. {error.strerror}.") from error
        if self._companion:
            await self._companion.start()

    async def close(self) -> None:
        await self._listener.close()
        if self._companion:
            await self._companion.close()

    def feedback(self, go_label: str, ready: bool, held: bool, alarms: Sequence[str]) -> None:
        variables: dict[str, Argument] = {
            "go": go_label[:MAX_WORDS_LENGTH],
            "ready": int(ready),
            "held": int(held),
            "alarms": len(alarms),
            "alarm": alarms[0][:MAX_WORDS_LENGTH] if alarms else "",
        }
        changed = [name for name, value in variables.items() if self._variables.get(name) != value]
        self._variables = variables
        self._tell_companion(changed)

    def _repeat_feedback(self) -> None:
        self._tell_companion(list(self._variables))

    def _tell_companion(self, names: Sequence[str]) -> None:
        if self._companion:
            for name in names:
                message = Message(f"/custom-variable/studio_{name}/value", (self._variables[name],))
                self._companion.send(encode(message))

    def _admits(self, sender: str) -> bool:
        return not self._senders or any(ipaddress.ip_address(sender) in each for each in self._senders)

    def _received(self, packet: bytes, reply: Reply) -> None:
        try:
            messages = decode(packet, self._clock.wall())
        except Malformed as error:
            messages = [Message(COMMAND)] if error.address == COMMAND else []  # A script awaits its reply.
        for message in messages:
            if answer := self._answer(message):
                reply(encode(answer))

    def _answer(self, message: Message) -> Message | None:
        allowed = message.address in (PANIC, HOLD) or self._within_limit()
        if message.address == "/studio/ping":
            return Message("/studio/pong") if allowed else None
        refusal = self._obey(message) if allowed else TOO_MANY
        words = refusal and refusal.en[:MAX_WORDS_LENGTH]
        if message.address == COMMAND:
            outcome = {"ok": False, "error": words} if refusal else {"ok": True}
            return Message("/studio/reply", (json.dumps(outcome, ensure_ascii=False),))
        return Message("/studio/refused", (message.address[:100], words)) if words and allowed else None

    def _within_limit(self) -> bool:
        now = self._clock.now()
        if now - self._second >= 1:
            self._second, self._count = now, 0
        self._count += 1
        return self._count <= MAX_MESSAGES_A_SECOND

    def _obey(self, message: Message) -> Text | None:
        address, arguments = message
        folder, _, name = address.rpartition("/")
        if address == COMMAND:
            line = only_string(arguments)
            return NEEDS_A_COMMAND if line is None else self._actions.command(line)
        if address == DICE:
            return self._dice(arguments)
        if address == CUE and (named := only_string(arguments)):
            return self._actions.free_cue(named)
        if folder == CUE:
            return pressed(arguments, lambda: self._actions.free_cue(name))
        return pressed(arguments, self._buttons[address]) if address in self._buttons else None

    def _dice(self, arguments: Sequence[Argument]) -> Text | None:
        """Some panels can send only floats."""
        faces = [int(each) for each in arguments if type(each) in (int, float) and float(each).is_integer()]
        return self._actions.dice(*faces) if len(faces) == len(arguments) == 2 else NEEDS_TWO_DICE


def only_string(arguments: Sequence[Argument]) -> str | None:
    return arguments[0] if len(arguments) == 1 and isinstance(arguments[0], str) else None


def pressed(arguments: Sequence[Argument], action: Callable[[], Text | None]) -> Text | None:
    """A panel sends 1 when a button goes down and 0 when it comes up."""
    match arguments:
        case [0 | "0"]:
            return None
        case [] | ["1"]:
            return action()
        case [int(value) | float(value)] if value > 0:
            return action()
    return NOT_A_PRESS
