"""`studio diagnose`: gathers what a fault report needs."""

from pathlib import Path
from typing import Annotated

import typer

from studio.exports.fault_report import write_fault_report
from studio.keeper.log_file import log_folder


def diagnose(
    journal: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Add this show's settings, holds and restarts.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The zip file. It must not exist.")
    ] = None,
) -> None:
    """Gather the logs, versions and settings into one zip file, with no secret in it."""
    print(f"The fault report is {write_fault_report(output, journal)}")
    print(f"The logs are in {log_folder()}")
