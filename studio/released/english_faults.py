"""Released calls that gave a fault in English alone. The product's own give a Text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from engine.text import Text, verbatim
from studio.cues.catalogue import About, Cue
from studio.cues.patch import clashing_keys
from studio.cues.sheet_format import CueStep, SheetFile
from studio.cues.templates import never_so
from studio.files.causes import odd_character
from studio.files.faults import did_you_mean, faults_in, meaning
from studio.files.reading import InputError
from studio.preparation.show_file import blamed_on_its_file, stray_costumes


def _as_an_ending(words: Text) -> str:
    return words.en and f" {words.en}"


def suggestion(word: object, known: Iterable[str]) -> str:
    return _as_an_ending(did_you_mean(word, known))


def lookalike(text: str, error: ValueError) -> str:
    return _as_an_ending(odd_character(text, error))


def describe(
    error: ValidationError, adapter: TypeAdapter[Any], data: object, where: str, under: Sequence[str]
) -> list[str]:
    return [fault.en for fault in faults_in(error, adapter, data, where, under)]


def sentence(detail: ErrorDetails, table: Any, models: list[set[str]]) -> str:
    return meaning(detail, table, models).en


def impossible(value: object, name: str, about: About) -> str:
    return never_so(value, name, about).en


def misfit_keys(step: CueStep, file: SheetFile, cue: type[Cue] | None) -> Iterator[tuple[str, str]]:
    return ((key, reason.en) for key, reason in clashing_keys(step, file, cue))


def in_its_own_file(fault: str, show: Path, files: dict[str, Path]) -> str:
    return blamed_on_its_file(verbatim(fault), show, files).en


def unknown_costumes(path: Path, cast: object, known: Mapping[str, object]) -> list[str]:
    return [fault.en for fault in stray_costumes(path, cast, known)]


@contextmanager
def collecting(faults: list[str]) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        faults += error.faults
