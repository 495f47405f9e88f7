"""A venue's `[journal]` and `[timecode]` tables: where a show is written down, and how its time is told."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field

from engine.values import Value
from studio.files.names import FileName

DAY_SECONDS = 24 * 3600
RATES = (25, 29.97, 30, 59.94)

Folder = Annotated[FileName, Field(pattern=r"^[^\x00]+$")]


class JournalFolders(Value):
    folder: Folder | None = None  # For journals that `--journal` does not name.
    mirror: Folder | None = None

    def seen_from(self, base: Path) -> Self:
        """In full, so that a show resumed from anywhere finds them. No share is touched: it may hang."""
        full = {key: str(base.absolute() / name.replace("\\", "/")) for key, name in self if name}
        return self.but(**full)


def known_rate(rate: float) -> float:
    if rate not in RATES:
        raise ValueError(f"the rates are {', '.join(map(str, RATES))}")
    return rate


class TimecodeSetting(Value):
    rate: Annotated[float, AfterValidator(known_rate)] = 29.97
    offset: Annotated[float, Field(strict=True, ge=-DAY_SECONDS, le=DAY_SECONDS)] = 0.0  # Seconds.
