"""`studio referee`: rules on a game record, line by line."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from engine.contract import OPERATOR, PUBLIC, Refusal, may_know
from engine.games import GAMES
from engine.values import as_typed
from studio.config.records import Record, read_record
from studio.files.faults import suggestion
from studio.files.reading import InputError


def referee(
    record: Annotated[Path, typer.Argument(metavar="RECORD")],
    viewer: Annotated[
        str, typer.Option("--as", metavar="VIEWER", help="operator, public or a seat.")
    ] = OPERATOR,
) -> None:
    """Rule on a game record: one JSON line for each command."""
    game = read_record(record)
    for ruling in rulings(game, viewer_named(viewer, (OPERATOR, PUBLIC, *game.setup.seats), record)):
        print(json.dumps(ruling))


def viewer_named(name: str, viewers: tuple[str, ...], record: Path) -> str:
    alike = [name] if name in viewers else [each for each in viewers if as_typed(each) == as_typed(name)]
    if len(alike) != 1:
        known = f"The viewers of {record} are {', '.join(viewers)}.{suggestion(name, viewers)}"
        raise InputError(f"--as {name}: no such viewer. {known}")
    return alike[0]


def rulings(record: Record, viewer: str) -> Iterator[dict[str, Any]]:
    rules = GAMES[record.setup.game]
    state = rules.start(record.setup)
    for _, command in record.commands:
        verdict: dict[str, Any] = {"ok": True}
        try:
            events = rules.decide(state, command)
        except Refusal as refusal:
            # A command may name "public" as its seat, and that makes the public no author.
            told = may_know(viewer, command.author) and viewer != PUBLIC
            verdict = {"ok": False, "error": refusal.reason.en} if told else {"ok": False}
        else:
            state = rules.fold(state, events)
        yield verdict | rules.report(state.view(viewer))
