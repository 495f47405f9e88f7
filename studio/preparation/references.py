"""Finds where one part of a show file does not fit another, its game or its cue sheets.

It reads the file's own table, so that a fault in one key hides none of these.
"""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from engine.values import as_typed
from studio.air.pace import beat_kinds
from studio.config.order import MOST_SEGMENTS, order_faults
from studio.contract.format import Format
from studio.cues.sheet_format import Sheet
from studio.files.faults import suggestion


def table_at(table: object, *keys: str) -> Mapping[str, Any]:
    """Empty where the file has something else, which is a fault that is found elsewhere."""
    for key in keys:
        table = table.get(key) if isinstance(table, dict) else None
    return table if isinstance(table, dict) else {}


def segments_in(table: Mapping[str, Any]) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """Each with its key."""
    order = table.get("order")
    for number, segment in enumerate(
        order if isinstance(order, list) and len(order) <= MOST_SEGMENTS else (), start=1
    ):
        yield f"order[{number}]", table_at(segment)


def misordered(path: Path, table: Mapping[str, Any]) -> Iterator[str]:
    segments = [(str(each.get("id", "")), bool(each.get("game"))) for _, each in segments_in(table)]
    return (f"{path}, order: {fault}." for fault in order_faults(segments))


def strangers(path: Path, table: Mapping[str, Any], seats: Collection[str]) -> Iterator[str]:
    advisers = table_at(table, "advisers")
    people = [*seats, *(f"adviser/{seat}" for seat in advisers), *(["host"] if "host" in table else [])]
    for key in ("guests", "advisers"):
        yield from _unknown(f"{path}, {key}", table_at(table, key), seats, "no such seat")
    pictured = table_at(table, "look", "pictures")
    yield from _unknown(f"{path}, look.pictures", pictured, people, "nobody in the show has this key")


def unknown_beats(path: Path, table: Mapping[str, Any], game: Format) -> Iterator[str]:
    kinds = [as_typed(kind) for kind in table_at(table, "waits")]
    return _unknown(f"{path}, waits", kinds, beat_kinds(game), "this game has no such beat")


def unknown_cues(path: Path, table: Mapping[str, Any], sheet: Sheet) -> Iterator[str]:
    free = [name for file in sheet.files for name in file.free]
    for key, segment in segments_in(table):
        given = segment.get("cues", [])
        names = [name for name in (given if isinstance(given, list) else [given]) if isinstance(name, str)]
        yield from _unknown(f"{path}, {key}.cues", names, free, "the cue sheets have no such free cue")


def _unknown(where: str, names: Collection[str], known: Collection[str], fault: str) -> Iterator[str]:
    return (f"{where}.{name:.40}: {fault}.{suggestion(name, known)}" for name in names if name not in known)
