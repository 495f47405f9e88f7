"""What is wrong with a running order that is being edited, in both languages."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from engine.text import Text, verbatim
from studio.config.order import LONGEST_SEGMENT_SECONDS, MOST_SCRIPT_CHARACTERS, Next, Segment

_BY_KEY = {
    "id": Text(
        "Its id must be one word of up to 40 ASCII letters, digits, - and _.",
        "IDは半角英数字と - _ で、40字までの1語にしてください。",
    ),
    "length": Text(
        "Its length must be minutes and seconds (1:30) or seconds, up to {hours} hours.",
        "尺は分と秒（1:30）か秒数で、{hours}時間までにしてください。",
    )(hours=LONGEST_SEGMENT_SECONDS // 3600),
    "script": Text("Its script may have up to {most} characters.", "台本は{most}字までです。")(
        most=f"{MOST_SCRIPT_CHARACTERS:,}"
    ),
}
_SAME_ID = Text("Another segment has the id {id}.", "ID「{id}」はほかのセグメントで使われています。")
_NEEDS_A_LENGTH = Text("To end on its time, it needs a length.", "時間で自動的に送るには、尺が必要です。")


def order_faults(order: Sequence[Mapping[str, Any]]) -> Iterator[tuple[int, Text]]:
    """Each with its segment's place, from 0."""
    ids = set[str]()
    for place, table in enumerate(order):
        try:
            segment = Segment.model_validate({**table, "length": table["length"] or 0})
        except ValidationError as error:
            for fault in error.errors():
                yield place, _BY_KEY.get(str(next(iter(fault["loc"]), "")), verbatim(fault["msg"]))
            continue
        if segment.id.casefold() in ids:
            yield place, _SAME_ID(id=segment.id)
        if segment.next is Next.TIME and table["length"] == "":
            yield place, _NEEDS_A_LENGTH
        ids.add(segment.id.casefold())
