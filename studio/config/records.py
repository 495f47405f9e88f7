"""Game records: JSON Lines, a header and then one command a line."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine.contract import Command, Rules, Setup
from engine.games import GAMES
from studio.files.faults import suggestion
from studio.files.reading import InputError, checked, parse_json, read_text

MAX_RECORD_BYTES = 16 * 1024 * 1024


@dataclass(frozen=True)
class Record:
    setup: Setup
    commands: tuple[tuple[int, Command], ...]  # Each with its line number.


def read_record(path: Path) -> Record:
    numbered = enumerate(read_text(path, MAX_RECORD_BYTES).split("\n"), start=1)
    lines = [(number, line) for number, line in numbered if line.strip()]
    if not lines:
        raise InputError(f'{path}, line 1: the record is empty. It starts with a header: {{"game": ...}}.')
    where = f"{path}, line {lines[0][0]}"
    setup = parse_setup(parse_json(lines[0][1], where), where)
    rules = GAMES[setup.game]
    commands = [(number, parse_command(rules, line, f"{path}, line {number}")) for number, line in lines[1:]]
    return Record(setup, tuple(commands))


def parse_setup(header: dict[str, Any], where: str, *under: str) -> Setup:
    return checked(rules_named(header.get("game"), where).setup, header, where, *under)


def rules_named(game: object, where: str) -> Rules:
    if isinstance(game, str) and game in GAMES:
        return GAMES[game]
    trouble = "this key is needed" if game is None else f"{game!r:.40} is unknown"
    raise InputError(f"{where}, game: {trouble}. The games are {', '.join(GAMES)}.{suggestion(game, GAMES)}")


def parse_command(rules: Rules, line: str, where: str) -> Command:
    command: Command = checked(rules.commands, parse_json(line, where), where)
    return command


def record_lines(setup: Setup, commands: Iterable[Command]) -> Iterator[str]:
    yield setup.model_dump_json()
    for command in commands:
        yield command.model_dump_json(exclude_none=True)
