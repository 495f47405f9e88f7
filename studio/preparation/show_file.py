"""Reads a show file, with the venue, map and cue sheets that it names, and lists every fault at once."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import show_configs
from engine.contract import Setup
from engine.values import as_typed
from studio.config.plan import Content, Plan
from studio.config.records import parse_setup, rules_named
from studio.config.venue import Venue
from studio.cues.sheet import Sheet, read_sheets
from studio.files.faults import suggestion
from studio.files.names import FileName
from studio.files.reading import InputError, checked, read_toml
from studio.formats.registry import FORMATS

BUNDLED = Path(show_configs.__file__).parent
DEFAULT_SHOW = "seifukuou"
FORMAT = 1


class Episode(Content):
    format: Literal[1] = 1
    game: str
    setup: Mapping[str, Any] = {}  # A header. A value that ends in .toml is read from that file.
    venue: FileName
    cues: tuple[FileName, ...] = ()


@dataclass(frozen=True)
class ShowFile:
    path: Path
    plan: Plan
    venue_path: Path
    sheet_paths: tuple[Path, ...]
    setup_paths: tuple[Path, ...]

    @property
    def is_bundled(self) -> bool:
        return self.path.parent == BUNDLED

    def read_sheet(self) -> Sheet:
        return read_sheets(self.sheet_paths, FORMATS[self.plan.setup.game].cues, self.plan.venue.osc)


def bundled_shows() -> list[str]:
    """Each is named after its game. A game need not have one."""
    return [game for game in FORMATS if (BUNDLED / f"{game}.toml").is_file()]


def locate(show: str) -> Path:
    """A show file, a folder that holds show.toml, or a bundled show's name."""
    path, names = Path(show), bundled_shows()
    if show in names and not path.is_file():
        return BUNDLED / f"{show}.toml"
    if path.is_dir():
        return path / "show.toml"
    if not path.exists():
        bundled = f"The bundled shows are {', '.join(names)}.{suggestion(show, names)}"
        raise InputError(f"{show}: there is no such file. {bundled}")
    return path


def read_show(path: Path) -> ShowFile:
    table, faults = read_toml(path), list[str]()
    if isinstance(version := table.get("format"), int) and version > FORMAT:
        raise InputError(
            f"{path}, format: {version} is newer than this release, which reads format {FORMAT}."
        )
    episode = setup = venue = sheet = None
    with collecting(faults):
        episode = checked(Episode, table, str(path))
    # The rest is read from the table, so that a fault above hides none below.
    if isinstance(table.get("game"), str) and isinstance(table.get("setup", {}), dict):
        with collecting(faults):
            setup = read_setup(path, table["game"], table.get("setup", {}))
            check_guests(path, table.get("guests"), setup)
    if str(table.get("game")) in FORMATS:
        faults += unknown_costumes(path, table.get("cast"), FORMATS[table["game"]].cast.costumes)
    if isinstance(table.get("venue"), str):
        with collecting(faults):
            venue_path = beside(path, table["venue"])
            venue = read_venue(venue_path)
    names = table.get("cues", [])
    sheets = (
        tuple(beside(path, name) for name in names if isinstance(name, str)) if type(names) is list else ()
    )
    if venue and str(table.get("game")) in FORMATS:
        with collecting(faults):
            sheet = read_sheets(sheets, FORMATS[table["game"]].cues, venue.osc)
    if faults or episode is None:
        raise InputError(*faults)
    content = {key: getattr(episode, key) for key in Content.model_fields}
    plan = Plan(**content, setup=setup, venue=venue, sheet=sheet)
    return ShowFile(path, plan, venue_path, sheets, tuple(setup_files(path, episode.setup).values()))


def read_venue(path: Path) -> Venue:
    venue = checked(Venue, read_toml(path), str(path))
    return venue.but(journal=venue.journal.seen_from(path.parent))


@contextmanager
def collecting(faults: list[str]) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        faults += error.faults


def beside(show: Path, name: str) -> Path:
    return show.parent / name.replace("\\", "/")


def setup_files(path: Path, table: Mapping[str, Any]) -> dict[str, Path]:
    return {key: beside(path, name) for key, name in table.items() if str(name).lower().endswith(".toml")}


def read_part(file: Path) -> dict[str, Any]:
    """An empty one is a failed save, and must not pass for the defaults."""
    if table := read_toml(file):
        return table
    raise InputError(f"{file}: it is empty. For the default, leave its key out of the show file.")


def read_setup(path: Path, game: str, table: dict[str, Any]) -> Setup:
    rules_named(game, str(path))
    files = setup_files(path, table)
    header = {**table, **{key: read_part(file) for key, file in files.items()}, "game": game}
    try:
        return parse_setup(header, str(path), "setup")
    except InputError as error:
        raise InputError(*(in_its_own_file(fault, path, files) for fault in error.faults)) from error


def in_its_own_file(fault: str, show: Path, files: dict[str, Path]) -> str:
    for key, file in files.items():
        here = f"{show}, setup.{key}"
        fault = fault.replace(f"{here}.", f"{file}, ", 1).replace(f"{here}:", f"{file}:", 1)
    return fault


def unknown_costumes(path: Path, cast: object, known: Mapping[str, object]) -> list[str]:
    costumes = cast.get("costumes") if isinstance(cast, dict) else None
    return [
        f"{path}, cast.costumes.{name:.40}: this game has no such costume.{suggestion(name, known)}"
        for name in (costumes if isinstance(costumes, dict) else ())
        if as_typed(name) not in known
    ]


def check_guests(path: Path, guests: object, setup: Setup) -> None:
    strangers = [seat for seat in guests if seat not in setup.seats] if isinstance(guests, dict) else []
    if strangers:
        raise InputError(
            *(
                f"{path}, guests.{seat:.40}: no such seat.{suggestion(seat, setup.seats)}"
                for seat in strangers
            )
        )
