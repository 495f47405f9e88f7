"""The verdicts on the dice: from the show's own throws, and from a calibration of the rig."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, Field, StrictBool, model_validator

from engine.text import Text
from studio.devices.calibration import FACES, verdict
from studio.exports import words
from studio.exports.throws import Thrown
from studio.files.names import Name
from studio.files.reading import checked, parse_json, read_text
from studio.staging import terms

Count = Annotated[int, Field(strict=True, ge=0, le=100_000)]


class Die(BaseModel):
    counts: Annotated[tuple[Count, ...], Field(min_length=len(FACES), max_length=len(FACES))]

    @property
    def faces(self) -> list[int]:
        return [face for face, count in zip(FACES, self.counts, strict=True) for _ in range(count)]


class Calibration(BaseModel):
    """As `studio devices --save` writes it. Its own verdict is not read: the counts are judged again."""

    rig: Name
    simulated: StrictBool
    red: Die
    blue: Die

    @model_validator(mode="after")
    def _dice_were_thrown_together(self) -> Self:
        if sum(self.red.counts) != sum(self.blue.counts):
            raise ValueError("the red and the blue counts add up to different numbers of throws")
        return self


def read_calibration(path: Path) -> Calibration:
    return checked(Calibration, parse_json(read_text(path), str(path)), str(path))


def verdicts(throws: Sequence[Thrown], calibration: Calibration | None) -> Iterator[tuple[Text, Text]]:
    """Each with its heading. Sources are judged apart, and a throw counts once however often it stood."""
    for source, name in terms.DICE_SOURCES.items():
        if faces := [each.faces for each in throws if each.source == source and each.faces]:
            yield name, verdict(faces)
    if not any(each.faces for each in throws):
        yield words.THIS_SHOW, verdict([])
    if calibration:
        heading = words.CALIBRATED_SIMULATOR if calibration.simulated else words.CALIBRATED
        pairs = list(zip(calibration.red.faces, calibration.blue.faces, strict=True))
        yield heading(rig=calibration.rig), verdict(pairs)
