"""Released calls of Seifukuou's podium page, whose work the engine's drafts now do."""

from collections.abc import Sequence
from hashlib import sha256

from engine.seifukuou.commands import Placement
from engine.seifukuou.drafts.muster import RecruitDraft
from engine.seifukuou.squares import Square
from engine.seifukuou.state import Secrets
from engine.seifukuou.units import FOR_SALE, Kind
from engine.text import Text
from studio.formats.seifukuou.pages.touch.deployment import Deploying
from studio.formats.seifukuou.pages.touch.draft import Activity, Draft
from studio.formats.seifukuou.pages.touch.job import Job
from studio.formats.seifukuou.pages.touch.muster import Muster


def as_entered(entered: Secrets) -> Draft:
    return Draft(
        occasion=sha256(entered.model_dump_json().encode()).hexdigest(),
        step=Activity.FINISH if entered.formation else Activity.HOME,
        units=tuple(Placement.of(unit) for unit in entered.formation if unit.kind is not Kind.KING),
        ambush=entered.ambusher and Placement.of(entered.ambusher),
        reserve=entered.reserve,
    )


def is_entered(self: Deploying) -> bool:
    """Unlike the draft's own, this holds of an empty army before anything is entered."""
    return self.muster.order == self.muster.entered(self.view, self.side).order


def bought(self: Deploying) -> list[Kind]:
    return self.muster.bought


def gold_left(self: Deploying) -> int:
    return self.muster.gold


def cannot_buy(self: Deploying, kinds: Sequence[Kind]) -> Text | None:
    return self.muster._cannot_buy(kinds)


def squares(self: Muster) -> Sequence[Square]:
    return self.muster.squares


def not_there(self: Muster, at: Square) -> Text | None:
    return self.muster.not_there(at)


def newcomer(self: Muster) -> Kind | Text:
    kind = self.draft.kind or FOR_SALE[0]
    return self.muster.cannot_add(kind) or kind


def _placed(self: Muster) -> dict[Square, Placement]:
    return {unit.at: unit for unit in self.draft.units}


placed = property(_placed)


def cannot_recruit(job: Job, kind: Kind) -> Text | None:
    return RecruitDraft(job.view, job.side).cannot_add(kind)
