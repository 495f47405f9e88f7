"""The calls that a change of person or costume needs. They are made from public facts alone."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from engine.text import Text
from studio.air.crew import Crew
from studio.casting.roster import Part
from studio.contract.format import Stagecraft
from studio.journal.entries import Arrived, Called, Entry, Reopened
from studio.staging.calls import Call, Mark

_DRESS = Text("dress as {costume}, off the floor.", "フロアの外で{costume}の衣装に着替える。")
_CHANGE_OF_CAST = Text("Change of cast", "配役の交代")
_TO_THE_WRANGLER = Text(
    "go to the wrangler, and change out of sight.", "演者係の所へ行き、見えない所で着替える。"
)
_UNKNOWN = ""


class Handover(NamedTuple):
    """One of the two chairs of a swap."""

    part: Part | None
    old: str | None
    new: str | None


class Changes:
    """`cast_as` gives a role's part and its performer. A role with nobody is dressed by its call sign."""

    def __init__(
        self, craft: Stagecraft, crew: Crew, cast_as: Callable[[str], tuple[Part | None, str | None]]
    ) -> None:
        self._craft, self._kit, self._crew, self._cast_as = craft, craft.format.cast, crew, cast_as
        # By performer, as confirmed. Anybody else wears whatever the wrangler was told to dress them in.
        self._worn: dict[str, str] = {}
        self._puts_on: dict[str, Mark] = {}  # By call.

    def with_dressing(self, called: Called) -> Called:
        """Whoever is to come on in another costume is first called to change into it."""
        worn = dict(self._worn)
        if called.floor is None:
            for each in self._crew.open.values():
                if mark := self._puts_on.get(each.id):
                    worn[self._wearer(each.id)] = mark.costume or _UNKNOWN
        calls: list[Call] = []
        for call in called.calls:
            if call.kind == "entrance":
                calls += self._dressing(call.mark, worn)
            calls.append(call)
        return called.but(calls=tuple(calls))

    def for_swap(self, handovers: Sequence[Handover], *, unseen: bool) -> Called:
        """The calls go ahead of the roles' open ones, which the new performers take over.

        `unseen` is before the line-up, when anybody may have been dressed for it.
        """
        crew, setting = self._crew, self._craft.setting
        roles = {part.role: (part, old) for part, old, _ in handovers if part and not part.wing}
        pending = [each for each in crew.open.values() if each.call.mark.role in roles]
        exits, dressings, entrances = list[Call](), list[Call](), list[Call]()
        for role, (_, old) in roles.items():
            own = [each.call for each in pending if each.call.mark.role == role]
            first = next((call for call in own if call.kind != "dress"), None)
            comes_on_later = first and (first.kind == "entrance" or first.performer)
            if not (mark := crew.marks.get(role) or (first and first.mark)):
                continue
            if not any(call.kind == "dress" for call in own):
                dressings += self._dressing(mark, self._worn)
            if not comes_on_later:
                exits += [self._kit.leave(mark, setting).but(performer=old)] if old else []
                entrances.append(self._kit.enter(mark, setting))
        reports = map(_report, self._to_the_wrangler(handovers, unseen=unseen))
        calls = (*exits, *reports, *dressings, *entrances)
        return Called(calls=calls, before=pending[0].id if pending else None)

    def swapped(self, handovers: Sequence[Handover], *, unseen: bool) -> None:
        for part, _, name in handovers:
            if name and (unseen or (part and part.wing)):
                self._worn.pop(name, None)
            elif name:
                self._worn.setdefault(name, _UNKNOWN)

    def follow(self, entry: Entry) -> None:
        match entry.body:
            case Called():
                for each in self._crew.open.values():
                    if each.call.kind in ("dress", "entrance") and each.call.mark.costume:
                        self._puts_on[each.id] = each.call.mark
                self._doubt_those_changing()
            case Reopened():
                self._doubt_those_changing()
            case Arrived(calls=ids):
                for call_id in (each for each in ids if each in self._puts_on):
                    self._worn[self._wearer(call_id)] = self._puts_on[call_id].costume or _UNKNOWN

    def _doubt_those_changing(self) -> None:
        """If a rewind drops the call, nobody can say how far they had got."""
        for each in self._crew.open.values():
            if each.call.kind == "dress" and each.id in self._puts_on:
                self._worn[self._wearer(each.id)] = _UNKNOWN

    def _wearer(self, call_id: str) -> str:
        return self._crew.performer_called(call_id) or self._puts_on[call_id].role

    def _dressing(self, mark: Mark, worn: dict[str, str]) -> list[Call]:
        part, name = self._cast_as(mark.role)
        as_told = mark.costume if part and part.dressed else _UNKNOWN
        costume = self._kit.costumes.get(mark.costume or "")
        if costume is None or worn.get(name or mark.role, as_told) == mark.costume:
            return []
        return [Call(kind="dress", mark=mark, task=_DRESS(costume=costume), route=())]

    @staticmethod
    def _to_the_wrangler(handovers: Sequence[Handover], *, unseen: bool) -> Iterator[str]:
        """Whoever goes into a wing or comes out of one, whether or not that place is needed."""
        if unseen or any(part and part.wing for part, _, _ in handovers):
            yield from (name for part, _, name in handovers if name and (not part or part.wing))


def _report(name: str) -> Call:
    mark = Mark(role=f"change/{name}", who=_CHANGE_OF_CAST, place="")
    return Call(kind="dress", mark=mark, task=_TO_THE_WRANGLER, route=(), performer=name)
