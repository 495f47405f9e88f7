"""Who must be dressed as what, out of sight. It knows the secrets, so only the wrangler's page may use it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.text import NOTHING, Text
from engine.values import Value
from studio.casting.roster import Part, Roster, troupe_of
from studio.contract.cast import Hidden, Sealed

NOT_NEEDED = Text(
    "Not needed. Keep them out of sight all the same.", "出番はありません。それでも姿は見せないでください。"
)
NO_PLACE = Text("Nobody is held for this", "確保している演者なし")


class Fitting(Value):
    in_line_up: bool
    who: Text
    part: Part | None
    costume: str | None
    note: Text = NOTHING
    due: bool = False


class Refitting(Value):
    """None is no costume."""

    part: Part
    was: str | None
    now: str | None


def fittings(roster: Roster, sealed: Sealed) -> Iterator[Fitting]:
    """Chairs are worked out as they will be on air, so whoever is dressed for a role gets it."""
    for wing, hidden in sorted(sealed.wings.items()):
        yield from wing_fittings(roster.waiting_in(wing), hidden)
    if sealed.line_up:
        parts = roster.staging(sealed.line_up).parts.values()
        for part in sorted((part for part in parts if not part.wing), key=lambda part: part.role):
            yield Fitting(in_line_up=True, who=part.who, part=part, costume=part.costume)


def wing_fittings(parts: Sequence[Part], hidden: Sequence[Hidden]) -> Iterator[Fitting]:
    for part, secret in _places_in_wing(parts, hidden):
        yield Fitting(
            in_line_up=False,
            who=part.who if part else NO_PLACE,
            part=part,
            costume=secret.costume if secret else None,
            note=secret.note if secret else NOT_NEEDED,
            due=bool(secret and secret.due),
        )


def _places_in_wing(
    parts: Sequence[Part], hidden: Sequence[Hidden]
) -> Iterator[tuple[Part | None, Hidden | None]]:
    """Each costume takes the first place that it may, which is where `Roster.staging` looks for it."""
    free, given, left_over = list(parts), dict[Part, Hidden](), list[Hidden]()
    for secret in sorted(hidden, key=lambda each: each.costume):
        if choices := [part for part in free if secret.costume in part.may_wear] or free:
            given[choices[0]] = secret
            free.remove(choices[0])
        else:
            left_over.append(secret)
    yield from ((part, given.get(part)) for part in parts)
    yield from ((None, secret) for secret in left_over)


def refittings(lists: Sequence[Sequence[Fitting]]) -> list[Refitting]:
    """Each chair's latest change through these lists, the present one last. A first line-up is no change."""
    changes: dict[int, Refitting] = {}
    for earlier, later in pairwise(lists):
        was, now = ({each.part.chair: each for each in one if each.part} for one in (earlier, later))
        troupes = {troupe_of(each.costume) for each in earlier if each.costume}
        lining_up = any(each.in_line_up for each in later)
        # At any other time, whoever drops off the list has gone on, or been let go.
        for chair, fitting in ((was | now) if lining_up else now).items():
            old, new = (one[chair].costume if chair in one else None for one in (was, now))
            is_first = lining_up and not old and new and troupe_of(new) not in troupes
            if old != new and fitting.part and not is_first:
                changes[chair] = Refitting(part=fitting.part, was=old, now=new)
    return [changes[chair] for chair in sorted(changes)]


def costumes_worn(roster: Roster, dressed: Sequence[Fitting]) -> Counter[str]:
    worn = (*(part.costume for part in roster.parts.values()), *(each.costume for each in dressed))
    return Counter(costume for costume in worn if costume)
