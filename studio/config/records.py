"""Game records: JSON Lines, a header and then one command a line."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine.contract import Command, Rules, Setup
from engine.games import GAMES
from engine.text import Text, joined
from engine.values import as_listed
from studio.files.faults import fault_at, fault_in, with_hint
from studio.files.reading import InputError, checked, line_of, parse_json, read_text

MAX_RECORD_BYTES = 16 * 1024 * 1024

_EMPTY = Text(
    'the record is empty. It starts with a header: {"game": ...}.',
    '棋譜が空です。最初の行にはヘッダー {"game": ...} を書きます。',
)
_NO_GAME = Text(
    "this key is needed. The games are {games}.", "このキーは必須です。使えるゲームは{games}です。"
)
_UNKNOWN_GAME = Text(
    "{game} is unknown. The games are {games}.", "{game}というゲームはありません。使えるゲームは{games}です。"
)


@dataclass(frozen=True)
class Record:
    setup: Setup
    commands: tuple[tuple[int, Command], ...]  # Each with its line number.


def read_record(path: Path) -> Record:
    numbered = enumerate(read_text(path, MAX_RECORD_BYTES).split("\n"), start=1)
    lines = [(number, line) for number, line in numbered if line.strip()]
    if not lines:
        raise InputError(fault_in(line_of(path, 1), _EMPTY))
    where = line_of(path, lines[0][0])
    setup = parse_setup(parse_json(lines[0][1], where), where)
    rules = GAMES[setup.game]
    commands = [(number, parse_command(rules, line, line_of(path, number))) for number, line in lines[1:]]
    return Record(setup, tuple(commands))


def parse_setup(header: dict[str, Any], where: Text | str, *under: str) -> Setup:
    game = as_listed(header.get("game"), GAMES)
    return checked(rules_named(game, where).setup, header | {"game": game}, where, *under)


def rules_named(game: object, where: Text | str) -> Rules:
    if isinstance(name := as_listed(game, GAMES), str) and name in GAMES:
        return GAMES[name]
    words = (_NO_GAME if game is None else _UNKNOWN_GAME)(game=f"{game!r:.40}", games=joined(GAMES))
    raise InputError(fault_at(where, "game", with_hint(words, game, GAMES)))


def parse_command(rules: Rules, line: str, where: Text | str) -> Command:
    command: Command = checked(rules.commands, parse_json(line, where), where)
    return command


def record_lines(setup: Setup, commands: Iterable[Command]) -> Iterator[str]:
    yield setup.model_dump_json()
    for command in commands:
        yield command.model_dump_json(exclude_none=True)
