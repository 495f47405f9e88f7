"""A venue's `[osc.NAME]` table: where a machine is, and what its make of gear needs."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, StrictInt, model_validator

from engine.text import Text
from engine.values import Invalid, Value, Word, as_listed, as_typed
from hardware.osc.handshakes import Eos, Handshake, QLab
from hardware.osc.links import Endpoint, Transport, is_numeric
from studio.files.names import TypedLanguage, however_typed

QLAB_REPLY_PORT = 53001
REFRESH_SECONDS = 5.0
SHORTEST_REFRESH, LONGEST_REFRESH = 0.5, 3600

_NO_HOST = Text(
    "{host!r:.40} is not an IP address or a host name. The port has its own key",
    "{host!r:.40}はIPアドレスでもホスト名でもありません。ポート番号はportに書いてください",
)
_NO_REFRESH = Text(
    'should be "off", or seconds from {least} to {most}', '"off"か、{least}〜{most}の秒数にしてください'
)
_NO_PORT = Text('the key "port" is needed', 'キー"port"は必須です')
_STRAY_PASSCODE = Text(
    'only profile = "qlab" takes a passcode', 'passcodeを使えるのは profile = "qlab" だけです'
)


def usable_host(host: str) -> str:
    host = unicodedata.normalize("NFKC", host).strip()
    if not (is_numeric(host) or re.fullmatch(r"(?=.*[A-Za-z])[\w.-]{1,253}", host, re.ASCII)):
        raise Invalid(_NO_HOST(host=host))
    return host


def usable_refresh(given: object) -> object:
    match as_listed(given, ["off"]):
        case "off" | 0:  # Which false is too.
            return "off"
        case True | None:
            return REFRESH_SECONDS if given else None
        case int(seconds) | float(seconds) if SHORTEST_REFRESH <= seconds <= LONGEST_REFRESH:
            return given
    raise Invalid(_NO_REFRESH(least=SHORTEST_REFRESH, most=LONGEST_REFRESH))


Host = Annotated[str, AfterValidator(usable_host)]
Port = Annotated[StrictInt, Field(ge=1, le=65535)]


class Profile(Word):
    GENERIC = "generic"
    EOS = "eos"
    GRANDMA3 = "grandma3"
    MAGICQ = "magicq"
    QLAB = "qlab"
    RESOLUME = "resolume"
    QLCPLUS = "qlcplus"


@dataclass(frozen=True)
class Gear:
    ports: Mapping[Transport, int] = field(default_factory=dict)  # Its usual transport comes first.
    refresh: float | None = None  # Off for gear on which a repeated message restarts a cue.
    takes_commands: bool = False  # A string sent to it may be run on its command line.


GEAR = {
    Profile.GENERIC: Gear(refresh=REFRESH_SECONDS),
    Profile.EOS: Gear({"tcp-length": 3032, "tcp-slip": 3037}, takes_commands=True),
    Profile.GRANDMA3: Gear(takes_commands=True),
    Profile.MAGICQ: Gear({"udp": 8000}, takes_commands=True),
    Profile.QLAB: Gear({"tcp-slip": 53000, "udp": 53000}),
    Profile.RESOLUME: Gear({"udp": 7000}),
    Profile.QLCPLUS: Gear({"udp": 7700}, refresh=REFRESH_SECONDS),
}


class Destination(Value):
    """A key that is left out takes its value from the profile, or for `language` from the show."""

    host: Host = "127.0.0.1"
    port: Port | None = None
    transport: Annotated[Transport, however_typed(Transport)] | None = None
    local_port: Port | None = None
    role: str | None = None
    profile: Profile = Profile.GENERIC
    passcode: str | None = Field(default=None, repr=False, max_length=100, coerce_numbers_to_str=True)
    ascii: StrictBool = False
    language: TypedLanguage | None = None
    refresh: Annotated[float | Literal["off"] | None, BeforeValidator(usable_refresh)] = None
    secrets: StrictBool = False

    @property
    def gear(self) -> Gear:
        return GEAR[self.profile]

    @property
    def endpoint(self) -> Endpoint:
        transport = self.transport or next(iter(self.gear.ports), "udp")
        replies = QLAB_REPLY_PORT if (self.profile, transport) == (Profile.QLAB, "udp") else 0
        port = self.port or self.gear.ports.get(transport, 0)
        return Endpoint(self.host, port, transport, self.local_port or replies)

    @property
    def refresh_seconds(self) -> float | None:
        return None if self.refresh == "off" else self.refresh or self.gear.refresh

    def handshake(self) -> Handshake | None:
        if self.profile is Profile.QLAB:
            return QLab(self.passcode)
        # On UDP an Eos answers to a port that is set on the desk, so we must be told which.
        can_answer = self.endpoint.transport != "udp" or self.local_port
        return Eos() if self.profile is Profile.EOS and can_answer else None

    @model_validator(mode="after")
    def _can_be_reached(self) -> Self:
        if not self.endpoint.port:
            raise Invalid(_NO_PORT)
        if self.passcode is not None and self.profile is not Profile.QLAB:
            raise Invalid(_STRAY_PASSCODE)
        return self


def addressed(to: str, destinations: Mapping[str, Destination]) -> dict[str, Destination]:
    """The destinations that a sheet's `to` means: the one of that name, and all with that role."""
    return {
        name: each
        for name, each in destinations.items()
        if as_typed(to) in (as_typed(name), as_typed(each.role or name))
    }


def redirected(destinations: Mapping[str, Destination], to: tuple[str, int]) -> dict[str, Destination]:
    """The public destinations, all at one UDP address, with no handshake and so no passcode."""
    wiring = {"host": to[0], "port": to[1], "transport": "udp", "local_port": None, "passcode": None}
    return {
        name: each.but(**wiring, profile=Profile.GENERIC, refresh=each.refresh_seconds or "off")
        for name, each in destinations.items()
        if not each.secrets
    }
