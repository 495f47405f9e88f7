"""`studio init`, `check`, `rules` and `order`: making, checking and printing show files."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from engine.text import Language
from studio.files.faults import suggestion
from studio.files.reading import InputError
from studio.formats.registry import stagecraft
from studio.preparation.order_sheet import order_sheet
from studio.preparation.rule_sheet import rule_sheet
from studio.preparation.show_file import BUNDLED, DEFAULT_SHOW, bundled_shows, locate, read_show
from studio.staging.programme import minutes

_Output = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Write it here. By default it is printed.")
]


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    game: Annotated[
        str,
        typer.Option("--game", "--show", help="The bundled show to start from, such as seifukuou-episode."),
    ] = DEFAULT_SHOW,
) -> None:
    """Write an editable DIR/show.toml, with all that it refers to."""
    if game not in (games := bundled_shows()):
        raise InputError(f"--game {game}: the bundled shows are {', '.join(games)}.{suggestion(game, games)}")
    bundled = read_show(BUNDLED / f"{game}.toml")
    # The other files of a kind come too, so that changing the map is a matter of changing its name.
    alternatives = [other for file in bundled.setup_paths for other in sorted(file.parent.glob("*.toml"))]
    parts = (bundled.venue_path, *bundled.sheet_paths, *bundled.pictures.values(), *alternatives)
    copies = {folder / "show.toml": bundled.path} | {
        folder / part.relative_to(BUNDLED): part for part in parts
    }
    if taken := [copy for copy in copies if copy.exists()]:
        raise InputError(*(f"{copy}: it exists already, so nothing was written." for copy in taken))
    try:
        for copy, original in copies.items():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original, copy)
    except OSError as error:
        raise InputError(f"{error.filename}: cannot be written. {error.strerror}.") from error
    print(f"Wrote {len(copies)} files. Try: studio rehearse {folder / 'show.toml'}")


def check(show: Annotated[str, typer.Argument(metavar="SHOW")] = DEFAULT_SHOW) -> None:
    """List every fault in a show file, and in the files that it refers to."""
    show_file = read_show(locate(show))
    plan = show_file.plan
    length = minutes(sum(segment.length for segment in plan.order))
    order = f" {len(plan.order)} segments, planned to last {length}." if plan.order else ""
    print(f"{show_file.path}: no faults. {plan.title}, {len(plan.setup.seats)} seats.{order}")


def rules(
    show: Annotated[str, typer.Argument(metavar="SHOW")] = DEFAULT_SHOW,
    language: Annotated[Language | None, typer.Option(help="By default, the show's.")] = None,
    output: _Output = None,
) -> None:
    """Print the show's rule sheet as a web page, with house rules marked."""
    plan = read_show(locate(show)).plan
    opening = plan.rules.start(plan.setup)
    _put_out(rule_sheet(plan.title, opening, stagecraft(plan), language or plan.language), output)


def order(
    show: Annotated[str, typer.Argument(metavar="SHOW")] = f"{DEFAULT_SHOW}-episode",
    language: Annotated[Language | None, typer.Option(help="By default, the show's.")] = None,
    output: _Output = None,
) -> None:
    """Print the show's running order as a web page, with times, running totals and scripts."""
    show_file = read_show(locate(show))
    plan = show_file.plan
    if not plan.order:
        raise InputError(f"{show_file.path}: it has no running order. Each segment is an [[order]] table.")
    _put_out(order_sheet(plan.title, plan.order, language or plan.language), output)


def _put_out(page: str, file: Path | None) -> None:
    """A slip of the hand must not put the page in place of a show file or a journal."""
    if file is None:
        print(page, end="")
        return
    try:
        if file.is_file() and file.stat().st_size and file.suffix.lower() not in (".html", ".htm"):
            raise InputError(f"{file}: it exists already, and is not a web page. Choose another name.")
        file.write_text(page, encoding="utf-8")
    except OSError as error:
        raise InputError(f"{file}: cannot be written. {error.strerror}.") from error
