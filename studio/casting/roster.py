"""Which chair each role has. A chair is a place in the cast list; one past its end is empty.

A roster follows from public events alone, so nobody's part, or idleness, can depend on a secret.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, count

from engine.text import Text
from studio.contract.cast import Wing
from studio.staging.calls import Mark

NUMBERED = Text("{title} {number}", "{title}{number}")


@dataclass(frozen=True, slots=True)
class Part:
    role: str
    who: Text
    chair: int
    costume: str | None = None
    wing: str | None = None  # Where its performer waits, if it is no role on the floor yet.


def troupe_of(role: str) -> str:
    return role.partition("/")[0]


@dataclass(frozen=True)
class Roster:
    size: int
    second_troupe: str | None
    parts: Mapping[str, Part] = field(default_factory=dict)
    fallen: tuple[Part, ...] = ()  # Those whose chairs are still free, the longest rested first.

    def waiting_in(self, wing: str) -> list[Part]:
        return [part for part in self.parts.values() if part.wing == wing]

    def holding(self, wing: Wing) -> "Roster":
        roster = self
        for number in range(1, wing.size + 1):
            role = f"{wing.key}/{number}"
            who = NUMBERED(title=wing.title, number=number) if wing.size > 1 else wing.title
            if role not in roster.parts:
                roster = roster._with(Part(role, who, roster._free_chair(role, None), wing=wing.key))
        return roster

    def releasing(self, wing: str) -> "Roster":
        return self._without(self.waiting_in(wing))

    def staging(self, marks: Iterable[Mark], wing: str | None = None) -> "Roster":
        """With just these on the floor. Newcomers take their chairs in order of costume, as wings dress."""
        wanted = {mark.role: mark for mark in marks if mark.costume}
        gone = [part for part in self.parts.values() if not part.wing and part.role not in wanted]
        roster = replace(self._without(gone), fallen=(*self.fallen, *gone))
        newcomers = (mark for role, mark in wanted.items() if role not in self.parts)
        for mark in sorted(newcomers, key=lambda mark: mark.costume or ""):
            held = roster.waiting_in(wing)[:1] if wing else []
            chair = held[0].chair if held else roster._free_chair(mark.role, mark.costume)
            roster = roster._without(held)._with(Part(mark.role, mark.who, chair, mark.costume))
        return roster

    def _free_chair(self, role: str, costume: str | None) -> int:
        """The troupe's fallen come first, and best one who need not change.

        Two troupes work from opposite ends of the list, so that neither's size moves the other's people.
        """
        troupe, chairs = troupe_of(role), range(self.size)
        own = [part for part in self.fallen if troupe_of(part.role) == troupe and part.chair in chairs]
        rested = (part.chair for part in sorted(own, key=lambda part: part.costume != costume))
        choices = chain(rested, chairs[::-1] if troupe == self.second_troupe else chairs, count(self.size))
        taken = {part.chair for part in self.parts.values()}
        return next(chair for chair in choices if chair not in taken)

    def _with(self, part: Part) -> "Roster":
        fallen = tuple(each for each in self.fallen if each.chair != part.chair)
        return replace(self, parts={**self.parts, part.role: part}, fallen=fallen)

    def _without(self, parts: Iterable[Part]) -> "Roster":
        roles = {part.role for part in parts}
        return replace(self, parts={role: part for role, part in self.parts.items() if role not in roles})
