"""A venue's `[control]` table: where the control port listens, who may send, and where Companion is."""

import ipaddress
import unicodedata
from typing import Annotated, Self

from pydantic import AfterValidator, Field, StrictBool, StrictInt, model_validator

from engine.text import Text
from engine.values import Invalid, Value, as_listed
from hardware.osc.links import is_numeric
from studio.cues.destination import Host, Port

COMPANION_PORT = 12321

_NOT_OURS = Text(
    "should be one of this machine's IP addresses, or 0.0.0.0 for all of them",
    "このコンピューターのIPアドレスにしてください。すべてで待ち受けるなら0.0.0.0です",
)
_NO_SENDER = Text(
    '{sender!r:.40} is not an IP address, or a range such as "10.0.0.0/24"',
    '{sender!r:.40}はIPアドレスでも、"10.0.0.0/24"のような範囲でもありません',
)
_ANYBODY = Text(
    "this would let anybody in. Name the senders",
    "これでは誰でも操作できてしまいます。送信元を指定してください",
)
_NAME_SENDERS = Text(
    'to listen on {host}, name who may send, as in senders = ["10.0.0.20"]',
    '{host}で待ち受けるには、senders = ["10.0.0.20"] のように送信元を指定してください',
)


def own_address(host: str) -> str:
    host = as_listed(host, ["localhost"])
    if host != "localhost" and not is_numeric(host):
        raise Invalid(_NOT_OURS)
    return "127.0.0.1" if host == "localhost" else host


def sender_range(sender: str) -> str:
    try:
        network = ipaddress.ip_network(unicodedata.normalize("NFKC", sender).strip(), strict=False)
    except ValueError:
        raise Invalid(_NO_SENDER(sender=sender)) from None
    if not network.prefixlen:
        raise Invalid(_ANYBODY)
    return str(network)


class Feedback(Value):
    """Where Companion listens."""

    host: Host = "127.0.0.1"
    port: Port = COMPANION_PORT


class Control(Value):
    """The venue's `[control]` table. With no port the control port is off, and 0 takes a free one."""

    host: Annotated[Host, AfterValidator(own_address)] = "127.0.0.1"
    port: Annotated[StrictInt, Field(ge=0, le=65535)] | None = None
    tcp: StrictBool = False
    senders: tuple[Annotated[str, AfterValidator(sender_range)], ...] = ()
    feedback: Feedback | None = None
    go_gap: Annotated[float, Field(ge=0, le=10, strict=True)] = 0.3

    @model_validator(mode="after")
    def _is_not_open_to_all(self) -> Self:
        if not (self.senders or ipaddress.ip_address(self.host).is_loopback):
            raise Invalid(_NAME_SENDERS(host=self.host))
        return self
