"""Reads a show file, with every file that it names, and lists every fault at once."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

import show_configs
from engine.contract import Setup
from engine.values import as_typed
from studio.config.order import MOST_SEGMENTS, Order
from studio.config.plan import Content, Plan
from studio.config.records import parse_setup, rules_named
from studio.config.venue import Venue
from studio.cues.sheet import Sheet, read_sheets
from studio.files.faults import suggestion
from studio.files.names import FileName
from studio.files.pictures import picture_name
from studio.files.reading import InputError, checked, read_toml
from studio.formats.registry import FORMATS
from studio.preparation.references import (
    misordered,
    segments_in,
    strangers,
    table_at,
    unknown_beats,
    unknown_cues,
)
from studio.preparation.series import earlier_episode
from studio.staging.results import EarlierEpisode

BUNDLED = Path(show_configs.__file__).parent
DEFAULT_SHOW = "seifukuou"
FORMAT = 1
_MOST_EARLIER = 50


class Episode(Content):
    format: Literal[1] = 1
    game: str
    setup: Mapping[str, Any] = {}  # A header. A value that ends in .toml is read from that file.
    venue: FileName
    cues: tuple[FileName, ...] = ()
    earlier: Annotated[tuple[FileName, ...], Field(max_length=_MOST_EARLIER)] = ()  # Journals, oldest first.


@dataclass(frozen=True)
class ShowFile:
    path: Path
    plan: Plan
    venue_path: Path
    sheet_paths: tuple[Path, ...]
    setup_paths: tuple[Path, ...]
    pictures: Mapping[str, Path] = field(default_factory=dict)  # By the names that the plan has for them.
    earlier_paths: tuple[Path, ...] = ()
    filed_order: Order = ()  # The plan's may since have been changed in Set-up.

    @property
    def is_bundled(self) -> bool:
        return self.path.parent == BUNDLED

    def read_sheet(self) -> Sheet:
        return read_sheets(self.sheet_paths, FORMATS[self.plan.setup.game].cues, self.plan.venue.osc)


def bundled_shows() -> list[str]:
    """Each game bare, under its own name, and then as an episode. A game need not have either."""
    names = [*FORMATS, *(f"{game}-episode" for game in FORMATS)]
    return [name for name in names if (BUNDLED / f"{name}.toml").is_file()]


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
    faults += misordered(path, table)
    game = FORMATS.get(str(table.get("game")))
    if isinstance(table.get("game"), str) and isinstance(table.get("setup", {}), dict):
        with collecting(faults):
            setup = read_setup(path, table["game"], table.get("setup", {}))
            faults += strangers(path, table, setup.seats)
    if game:
        faults += [
            *unknown_costumes(path, table.get("cast"), game.cast.costumes),
            *unknown_beats(path, table, game),
        ]
    if isinstance(table.get("venue"), str):
        with collecting(faults):
            venue_path = beside(path, table["venue"])
            venue = read_venue(venue_path)
    sheets, earlier = (_files_listed(path, table.get(key)) for key in ("cues", "earlier"))
    if venue and game:
        with collecting(faults):
            sheet = read_sheets(sheets, game.cues, venue.osc)
            faults += unknown_cues(path, table, sheet)
    series = _read_series(path, earlier, table["game"], faults) if game else ()
    pictures = _read_pictures(path, table, faults)
    if faults or episode is None:
        raise InputError(*dict.fromkeys(faults))
    content = {key: getattr(episode, key) for key in Content.model_fields}
    plan = Plan(**content, setup=setup, venue=venue, sheet=sheet, series=series).with_pictures(pictures)
    files = {name: beside(path, file) for file, name in pictures.items()}
    return ShowFile(
        path,
        plan,
        venue_path,
        sheets,
        tuple(setup_files(path, episode.setup).values()),
        files,
        earlier,
        plan.order,
    )


def _files_listed(show: Path, names: object) -> tuple[Path, ...]:
    return tuple(beside(show, name) for name in names if isinstance(name, str)) if type(names) is list else ()


def _read_series(show: Path, journals: Sequence[Path], game: str, faults: list[str]) -> list[EarlierEpisode]:
    series = []
    for number, journal in enumerate(journals if len(journals) <= _MOST_EARLIER else (), start=1):
        with collecting(faults, f"{show}, earlier[{number}]: "):
            series.append(earlier_episode(journal, game))
    return series


def _read_pictures(show: Path, table: Mapping[str, Any], faults: list[str]) -> dict[str, str]:
    """For each file, as the show file spells it, the name that its hash gives it."""
    given = {
        "look.logo": table_at(table, "look").get("logo"),
        **{f"look.pictures.{key:.40}": file for key, file in table_at(table, "look", "pictures").items()},
        **{f"{key}.picture": segment.get("picture") for key, segment in segments_in(table)},
    }
    names, files = {}, [(key, file) for key, file in given.items() if isinstance(file, str) and file]
    if len(files) > MOST_SEGMENTS:
        faults.append(f"{show}: a show may have at most {MOST_SEGMENTS} pictures, and this has {len(files)}.")
        return {}
    for key, file in files:
        with collecting(faults, f"{show}, {key}: "):
            names[file] = picture_name(beside(show, file))
    return names


def read_venue(path: Path) -> Venue:
    venue = checked(Venue, read_toml(path), str(path))
    return venue.but(journal=venue.journal.seen_from(path.parent))


@contextmanager
def collecting(faults: list[str], where: str = "") -> Iterator[None]:
    try:
        yield
    except InputError as error:
        faults += [where + fault for fault in error.faults]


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
    if faults := list(strangers(path, {"guests": guests}, setup.seats)):
        raise InputError(*faults)
