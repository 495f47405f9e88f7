"""Finds the messages that are too large for UDP, which would never arrive."""

import string
from collections.abc import Mapping

from engine.text import Text
from hardware.osc.codec import MAX_DATAGRAM_BYTES, Argument, Message, encode
from studio.cues.sheet_format import CueStep

_TOO_LARGE = Text(
    'a message of {size} bytes is over the UDP limit of {most}. Shorten it, or use TCP for "{name}".',
    "{size}バイトのメッセージは、UDPの上限（{most}バイト）を超えています。短くするか、「{name}」をTCPにしてください。",
)


def too_large(size: int, destination: str) -> Text | None:
    if size <= MAX_DATAGRAM_BYTES:
        return None
    return _TOO_LARGE(size=size, most=MAX_DATAGRAM_BYTES, name=destination)


def size_of(step: CueStep, tables: Mapping[str, Mapping[str, Argument]]) -> int:
    """Of a sound step's largest message, but for what the cue's own fields will add."""

    def filled(template: str) -> str:
        words = ""
        for literal, name, _, _ in string.Formatter().parse(template):
            entries = tables.get((name or "").partition("|")[2].strip(), {}).values()
            words += literal + max(map(str, entries), key=lambda entry: len(entry.encode()), default="")
        return words

    address = filled(step.address)
    return max(
        len(encode(Message(address, tuple(filled(each) if isinstance(each, str) else 0 for each in given))))
        for given in (step.args, step.otherwise or ())
    )
