"""Finds where one part of a show file does not fit another, its game or its cue sheets.

It reads the file's own table, so that a fault in one key hides none of these.
"""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from engine.text import Text
from engine.values import as_listed, as_typed
from studio.air.pace import beat_kinds
from studio.config.order import MOST_SEGMENTS, order_faults
from studio.contract.format import Format
from studio.cues.sheet_format import Sheet
from studio.files.faults import fault_at, with_hint

_NO_SEAT = Text("no such seat.", "この席はありません。")
_NOBODY = Text("nobody in the show has this key.", "このキーに当たる人は番組にいません。")
_NO_BEAT = Text("this game has no such beat.", "このゲームにそのビートはありません。")
_NO_FREE_CUE = Text("the cue sheets have no such free cue.", "キューシートにそのフリーキューはありません。")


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


def misordered(path: Path, table: Mapping[str, Any]) -> Iterator[Text]:
    segments = [(str(each.get("id", "")), bool(each.get("game"))) for _, each in segments_in(table)]
    return (fault_at(path, "order", fault) for fault in order_faults(segments))


def with_seats_as_listed(table: Mapping[str, Any], seats: Collection[str]) -> dict[str, Any]:
    """With each person's key as the game spells it, however it was typed."""
    spelt = dict(table)
    for key in ("guests", "advisers"):
        if people := table_at(table, key):
            spelt[key] = _rekeyed(people, seats)
    if pictures := table_at(table, "look", "pictures"):
        everybody = [*seats, *(f"adviser/{seat}" for seat in seats), "host"]
        spelt["look"] = table["look"] | {"pictures": _rekeyed(pictures, everybody)}
    return spelt


def _rekeyed(table: Mapping[str, Any], known: Collection[str]) -> dict[str, Any]:
    """A second spelling of one key stays as it is, to be refused, so that neither is lost in silence."""
    spelt: dict[str, Any] = {}
    for key, value in table.items():
        meant = as_listed(key, known)
        spelt[key if meant in table or meant in spelt else meant] = value
    return spelt


def strangers(path: Path, table: Mapping[str, Any], seats: Collection[str]) -> Iterator[Text]:
    advisers = table_at(table, "advisers")
    people = [*seats, *(f"adviser/{seat}" for seat in advisers), *(["host"] if "host" in table else [])]
    for key in ("guests", "advisers"):
        yield from _unknown(path, key, table_at(table, key), seats, _NO_SEAT)
    pictured = table_at(table, "look", "pictures")
    yield from _unknown(path, "look.pictures", pictured, people, _NOBODY)


def unknown_beats(path: Path, table: Mapping[str, Any], game: Format) -> Iterator[Text]:
    kinds = [as_typed(kind) for kind in table_at(table, "waits")]
    return _unknown(path, "waits", kinds, beat_kinds(game), _NO_BEAT)


def unknown_cues(path: Path, table: Mapping[str, Any], sheet: Sheet) -> Iterator[Text]:
    free = [name for file in sheet.files for name in file.free]
    for key, segment in segments_in(table):
        given = segment.get("cues", [])
        names = [name for name in (given if isinstance(given, list) else [given]) if isinstance(name, str)]
        yield from _unknown(path, f"{key}.cues", names, free, _NO_FREE_CUE)


def _unknown(
    path: Path, key: str, names: Collection[str], known: Collection[str], fault: Text
) -> Iterator[Text]:
    for name in names:
        if name not in known:
            yield fault_at(path, f"{key}.{name:.40}", with_hint(fault, name, known))
