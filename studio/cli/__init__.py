"""The `studio` command. Exit status: 0 done, 1 a check failed, 2 bad usage or unreadable input."""

import io
import os
import sys

import typer

from studio.cli import bench, journals, referee, running, show_files, standby
from studio.cli.devices import firmware, ports
from studio.cli.language import for_its_reader
from studio.files.reading import InputError

app = typer.Typer(
    help="Show control for Seifukuou and Mogimogi Gorilla.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    running.rehearse,
    running.run,
    running.resume,
    standby.standby,
    show_files.init,
    show_files.check,
    show_files.rules,
    show_files.order,
    referee.referee,
    journals.export,
    journals.verify,
    ports.devices,
    firmware.firmware,
    bench.bench,
    bench.soak,
):
    app.command()(command)


def insist_on_japanese_names() -> None:
    """Start again in Python's UTF-8 mode, if this locale cannot spell a Japanese file name or argument."""
    try:
        os.fsencode("征服王")
    except UnicodeEncodeError:
        if os.environ.get("PYTHONUTF8") != "1":
            os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], os.environ | {"PYTHONUTF8": "1"})


def main() -> None:
    insist_on_japanese_names()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Whatever the locale, names and records are UTF-8.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(prog_name="studio")
    except InputError as error:
        print(for_its_reader(error), file=sys.stderr)
        sys.exit(2)
