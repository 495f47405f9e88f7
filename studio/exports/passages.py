"""The game as the report tells it: in passages, such as a battle or a harvest, each with its steps."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.contract import AnyState
from studio.contract.rule_book import Grounds
from studio.exports.account import Line

PICTURED = ("battle", "reveal", "ruling", "rewind", "end")


@dataclass(frozen=True)
class Passage:
    view: AnyState | None  # To be pictured: the position at its first step.
    lines: list[Line]

    @property
    def steps(self) -> list[tuple[Line, Grounds | None]]:
        """A battle's working is given once, where it is complete."""
        pairs = zip(self.lines, [*self.lines[1:], None], strict=True)
        return [(line, None if _leads_up_to(line, after) else line.grounds) for line, after in pairs]


def passages(lines: Iterable[Line]) -> list[Passage]:
    found: list[Passage] = []
    for line in (line for line in lines if line.is_beat or line.kind == "rewind"):
        if line.kind in PICTURED:
            found.append(Passage(line.view, [line]))
        elif not found or line.kind == "turn" or (found[-1].view and line.opens and not line.throw):
            found.append(Passage(None, [line]))
        else:
            found[-1].lines.append(line)
    return found


def settled_by(throw: int, lines: Sequence[Line]) -> list[Line]:
    """What came of a throw when it was last counted."""
    settled = [line for line in lines if line.throw == throw]
    return settled[max((place for place, line in enumerate(settled) if line.opens), default=0) :]


def _leads_up_to(line: Line, after: Line | None) -> bool:
    if line.kind not in ("battle", "throw") or not (after and after.grounds and line.grounds):
        return False
    return after.grounds.rules == line.grounds.rules
