"""`studio firmware`: writes the files to copy to a Pico."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from hardware.devices import CELL_COUNT
from hardware.font import glyph_file
from hardware.pico_files import check_identity, dice_rig_files, podium_files
from studio.podium.wrapping import width

_FONTS = Path(__file__).parents[2] / "web" / "static" / "fonts"
_LICENCE = "IPA-Font-License.txt"


class Build(StrEnum):
    PODIUM = "podium"
    KEYPAD = "keypad"
    DICE = "dice"
    THROWER = "thrower"


def firmware(
    build: Annotated[
        Build,
        typer.Argument(help="A keypad is a podium without a board. A thrower is a rig that reads no faces."),
    ],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    identity: Annotated[str, typer.Option(help="The name by which the show file knows this one device.")],
) -> None:
    """Write the files that make a Raspberry Pi Pico into a podium or a dice rig."""
    try:
        check_identity(identity)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--identity") from None
    try:
        if folder.exists() and any(folder.iterdir()):
            raise typer.BadParameter(f"{folder} is not empty.", param_hint="DIR")
        for name, content in _files(build, identity).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise typer.BadParameter(f"{error.filename}: {error.strerror}.", param_hint="DIR") from None
    typer.echo(f'Wrote the {build} firmware for "{identity}" in {folder}. From that folder, run:')
    typer.echo(f"  mpremote cp -r {' '.join(sorted(path.name for path in folder.iterdir()))} :")


def _files(build: Build, identity: str) -> dict[str, bytes]:
    if build in (Build.DICE, Build.THROWER):
        return dice_rig_files(identity, reads_faces=build is Build.DICE)
    glyphs = glyph_file(_FONTS / "ipaexg.ttf", width)
    files = podium_files(identity, CELL_COUNT if build is Build.PODIUM else 0, glyphs)
    return files | {_LICENCE: (_FONTS / _LICENCE).read_bytes()}
