"""`studio referee`: rules on a game record, line by line."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from engine.contract import OPERATOR, PUBLIC, Refusal, may_know
from engine.games import GAMES
from engine.text import Language, Text, joined
from engine.values import as_typed
from studio.cli.language import speaking
from studio.config.records import Record, read_record
from studio.files.faults import fault_in, with_hint
from studio.files.reading import InputError

_NO_VIEWER = Text(
    "no such viewer. The viewers of {record} are {viewers}.",
    "この視点はありません。{record}で使える視点は{viewers}です。",
)


def referee(
    record: Annotated[Path, typer.Argument(metavar="RECORD")],
    viewer: Annotated[
        str, typer.Option("--as", metavar="VIEWER", help="operator, public or a seat.")
    ] = OPERATOR,
    language: Annotated[Language, typer.Option(case_sensitive=False, help="For faults in the file.")] = "en",
) -> None:
    """Rule on a game record: one JSON line for each command."""
    with speaking(language):
        game = read_record(record)
        viewer = viewer_named(viewer, (OPERATOR, PUBLIC, *game.setup.seats), record)
    for ruling in rulings(game, viewer):
        print(json.dumps(ruling))


def viewer_named(name: str, viewers: tuple[str, ...], record: Path) -> str:
    alike = [name] if name in viewers else [each for each in viewers if as_typed(each) == as_typed(name)]
    if len(alike) != 1:
        words = _NO_VIEWER(record=record, viewers=joined(viewers))
        raise InputError(fault_in(f"--as {name}", with_hint(words, name, viewers)))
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
