"""Reads the files that people edit. Every fault is a sentence that names the file and the line or key."""

import json
import re
import tomllib
import unicodedata
from collections import Counter
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from studio.files.faults import describe

Checked = TypeVar("Checked")

MAX_FILE_BYTES = 1024 * 1024
MAX_NESTING = 32
TOO_DEEP = f"nested more than {MAX_NESTING} deep"


class InputError(Exception):
    """Input that cannot be used, with all that is known to be wrong with it."""

    def __init__(self, *faults: str) -> None:
        super().__init__("\n".join(faults))
        self.faults = faults


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read. {error.strerror}.") from error
    except ValueError as error:
        raise InputError(f"{str(path)!r}: not a file name ({error}).") from error
    if len(content) > limit:
        raise InputError(f"{path}: larger than the limit of {limit // 1024**2} MB.")
    return content


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    content = read_bytes(path, limit)
    try:
        return content.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: the text is not UTF-8. Save the file as UTF-8.") from error


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        table = tomllib.loads(text)
    except RecursionError as error:
        raise InputError(f"{path}: {TOO_DEEP}.") from error
    except ValueError as error:
        raise InputError(f"{path}: not TOML. {error}.{lookalike(text, error)}") from error
    return shallow(table, str(path))


def lookalike(text: str, error: ValueError) -> str:
    """Input methods and word processors type spaces and quotes that look like TOML's, and are not."""
    place = re.search(r"at line (\d+), column (\d+)", str(error))
    found = text.split("\n")[int(place[1]) - 1][int(place[2]) - 1 :][:1] if place else ""
    name = "" if found.isascii() else unicodedata.name(found, "").lower()
    return f" The character there is {found!r} ({name}). Type it in plain ASCII." if name else ""


def parse_json(text: str, where: str) -> dict[str, Any]:
    try:
        found = json.loads(text, object_pairs_hook=without_repeats)
    except RecursionError as error:
        raise InputError(f"{where}: {TOO_DEEP}.") from error
    except json.JSONDecodeError as error:
        raise InputError(f"{where}: not JSON. {error.msg}, at column {error.colno}.") from error
    except ValueError as error:
        raise InputError(f"{where}: {error}.") from error
    if not isinstance(found, dict):
        raise InputError(f"{where}: expected a JSON object, in braces.")
    return shallow(found, where)


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table = dict(pairs)
    if len(table) < len(pairs):
        repeated, _ = Counter(key for key, _ in pairs).most_common(1)[0]
        raise ValueError(f"the key {repeated!r:.40} is given twice")
    return table


def shallow(table: dict[str, Any], where: str) -> dict[str, Any]:
    layer: list[Any] = [table]
    for _ in range(MAX_NESTING):
        inner = (each.values() if isinstance(each, dict) else each for each in layer)
        layer = [item for items in inner for item in items if isinstance(item, dict | list)]
        if not layer:
            return table
    raise InputError(f"{where}: {TOO_DEEP}.")


def checked(shape: type[Checked] | TypeAdapter[Checked], data: object, where: str, *under: str) -> Checked:
    """The data as that shape, or every fault in it. `under` is the key at which the data was found."""
    adapter = shape if isinstance(shape, TypeAdapter) else TypeAdapter(shape)
    try:
        return adapter.validate_python(data)
    except ValidationError as error:
        raise InputError(*describe(error, adapter, data, where, under)) from error
