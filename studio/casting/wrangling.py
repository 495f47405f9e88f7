"""Who must be dressed as what, out of sight. It knows the secrets, so only the wrangler's page may use it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from engine.text import NOTHING, Text
from engine.values import Value
from studio.casting.roster import Part, Roster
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


def fittings(roster: Roster, sealed: Sealed) -> Iterator[Fitting]:
    """Chairs are worked out as they will be on air, so whoever is dressed for a role gets it."""
    for wing, hidden in sorted(sealed.wings.items()):
        yield from wing_fittings(roster.waiting_in(wing), hidden)
    if sealed.line_up:
        parts = roster.staging(sealed.line_up).parts.values()
        for part in sorted((part for part in parts if not part.wing), key=lambda part: part.role):
            yield Fitting(in_line_up=True, who=part.who, part=part, costume=part.costume)


def wing_fittings(parts: Sequence[Part], hidden: Sequence[Hidden]) -> Iterator[Fitting]:
    for part, secret in zip_longest(parts, sorted(hidden, key=lambda each: each.costume)):
        yield Fitting(
            in_line_up=False,
            who=part.who if part else NO_PLACE,
            part=part,
            costume=secret.costume if secret else None,
            note=secret.note if secret else NOT_NEEDED,
        )


def costumes_worn(roster: Roster, dressed: Sequence[Fitting]) -> Counter[str]:
    worn = (*(part.costume for part in roster.parts.values()), *(each.costume for each in dressed))
    return Counter(costume for costume in worn if costume)
