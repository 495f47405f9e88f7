"""Plays today's stand-ins against the first release's, and prints how each did. No figure is a failure.

The released stand-ins come out of the git history, and answer from a child process.
"""

import argparse
import io
import json
import os
import random
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from statistics import fmean, median
from typing import Any, NamedTuple

from environment import ROOT

from engine.contract import DICE_PROMPT, OPERATOR, AnyState, Dice, Event
from engine.games import GAMES
from engine.mogimogi.pieces import ROUNDS, Animal, Card, Face
from engine.seifukuou.events import BattleJoined
from engine.seifukuou.setup import EDITIONS
from engine.seifukuou.squares import Side
from engine.seifukuou.units import Kind
from studio.formats.registry import FORMATS

_RELEASE = "ee2ef61"
_TODAY, _RELEASED = "today's", "released"
_SUPPORT_TURNS = 2  # A comrade this many turns' march from the king, as the crow flies, counts as near.

_Player = Callable[[AnyState, str, random.Random], Any]


class _Game(NamedTuple):
    """A finished game. Each step is a command, the state before it, and its events."""

    teams: Mapping[str, str]  # Whose stand-in had each seat.
    steps: list[tuple[Any, AnyState, Sequence[Event]]]
    end: Any


@contextmanager
def _released_player() -> Iterator[_Player]:
    archive = subprocess.run(["git", "archive", "--format=zip", _RELEASE], cwd=ROOT, stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"Commit {_RELEASE} is not in this copy's history. Try: git fetch --unshallow")
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
        with subprocess.Popen(
            [sys.executable, Path(__file__).with_name("answer_as_stand_in.py")],
            env={**os.environ, "PYTHONPATH": folder},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as child:

            def ask(view: AnyState, seat: str, rng: random.Random) -> Any:
                assert child.stdin
                assert child.stdout
                game = view.public.setup.game
                question = [game, seat, view.model_dump_json(), rng.random()]
                print(json.dumps(question), file=child.stdin, flush=True)
                answer = child.stdout.readline() or sys.exit("The released stand-ins stopped: see above.")
                return GAMES[game].commands.validate_json(answer)

            yield ask


def _play(header: dict[str, Any], teams: Mapping[str, str], released: _Player, seed: int) -> _Game:
    rules, game_format, rng = GAMES[header["game"]], FORMATS[header["game"]], random.Random(seed)
    state, steps = rules.start(rules.setup.model_validate(header)), []
    while prompt := next((prompt for prompt in rules.prompts(state) if prompt.awaited), None):
        command: Any
        if prompt == DICE_PROMPT:
            command = Dice(red=rng.randint(1, 6), blue=rng.randint(1, 6))
        elif prompt.who == OPERATOR:
            command = game_format.operator_commands[prompt.kind]
        else:
            player = game_format.stand_in if teams[prompt.who] == _TODAY else released
            command = player(state.view(prompt.who), prompt.who, rng)
        events: Sequence[Event] = rules.decide(state, command)
        steps.append((command, state, events))
        state = rules.fold(state, events)
    return _Game(teams, steps, state.public)


def _wars(seeds: range, rival: str, released: _Player) -> list[_Game]:
    """Today's stand-in takes each side in turn, in each edition on each bundled map."""
    files = sorted((ROOT / "show_configs" / "maps").glob("*.toml"))
    fixtures = list(product([tomllib.loads(file.read_text("utf-8")) for file in files], EDITIONS, Side))
    games = []
    for seed in seeds:
        board, edition, side = fixtures[seed % len(fixtures)]
        header = {"game": "seifukuou", "edition": edition, "map": board}
        games.append(_play(header, {side: _TODAY, side.enemy: rival}, released, seed))
    return games


def _print_wars(games: list[_Game]) -> None:
    turns, commands = [game.end.turn for game in games], [len(game.steps) for game in games]
    endings = Counter(game.end.outcome.by for game in games)
    print("  ended by", ", ".join(f"{ending} {count}" for ending, count in endings.most_common()))
    for name, lengths in (("turns", turns), ("commands", commands)):
        print(f"  {name}: median {median(lengths):g}, from {min(lengths)} to {max(lengths)}")
    attacks = [attack for game in games for attack in _attacks_on_kings(game)]
    for team in sorted({team for game in games for team in game.teams.values()}):
        own = [(is_rash, has_support) for whose, is_rash, has_support in attacks if whose == team]
        print(
            f"  {team} attacks on a king: {len(own)}. Alone and outmatched: {sum(rash for rash, _ in own)}."
            f" Of those, with a comrade near: {sum(map(all, own))}"
        )


def _attacks_on_kings(game: _Game) -> Iterator[tuple[str, bool, bool]]:
    """Whose each was, whether it was one unit with less than the defence, and whether a comrade was near."""
    for _, state, events in game.steps:
        for battle in (event.battle for event in events if isinstance(event, BattleJoined)):
            king, leader = battle.defender, battle.attackers[0]
            if king.kind is Kind.KING and not battle.ambush:
                has_support = any(
                    unit.at.distance_to(king.at) <= _SUPPORT_TURNS * unit.kind.move + 1
                    for unit in state.public.army(leader.side)
                    if unit.at != leader.at and unit.kind is not Kind.KING
                )
                is_rash = len(battle.attackers) == 1 and battle.attack < battle.defence
                yield game.teams[leader.side], is_rash, has_support


def _compare_seifukuou(seeds: range, released: _Player) -> None:
    games = _wars(seeds, _RELEASED, released)
    winners = Counter(game.teams.get(game.end.outcome.winner) for game in games)
    print(f"Seifukuou, today's against the released: {_score(winners)}")
    _print_wars(games)
    print("Seifukuou, today's on both sides:")
    _print_wars(_wars(seeds, _TODAY, released))


def _jungle(seed: int, released: _Player) -> _Game:
    """Two or four seats, half for each team. Each deal of animals is played twice, with the teams swapped."""
    deal = random.Random(seed // 2)
    animals = deal.sample(list(Animal), deal.choice((2, 4)))
    teams = {f"seat{n}": (_TODAY, _RELEASED)[(n + seed) % 2] for n in range(len(animals))}
    players = [{"seat": seat, "animal": animal} for seat, animal in zip(teams, animals, strict=True)]
    return _play({"game": "mogimogi", "players": players}, teams, released, seed)


def _compare_mogimogi(seeds: range, released: _Player) -> None:
    games = [_jungle(seed, released) for seed in seeds]
    titles = [{game.teams[seat] for seat in game.end.winners} for game in games]
    winners = Counter(teams.pop() if len(teams) == 1 else None for teams in titles)
    print(f"Mogimogi, today's against the released: {_score(winners)}")
    for team in (_TODAY, _RELEASED):
        bananas = [n for game in games for seat, n in game.end.bananas.items() if game.teams[seat] == team]
        print(f"  {team}: {fmean(bananas):.1f} bananas a seat. Cards by round, and how many were face down:")
        plays = Counter(
            (state.public.round, command.card, command.face)
            for game in games
            for command, state, _ in game.steps
            if command.do == "play" and game.teams[command.seat] == team
        )
        for card in Card:
            counts = [(plays[n, card, Face.UP], plays[n, card, Face.DOWN]) for n in range(1, ROUNDS + 1)]
            print(f"    {card:<10}", *(f"{up + down:>5} ({down:>3})" for up, down in counts))


def _score(winners: Counter[str | None]) -> str:
    share = winners[_TODAY] / winners.total()
    return f"won {winners[_TODAY]} ({share:.1%}), drew {winners[None]}, lost {winners[_RELEASED]}"


if __name__ == "__main__":
    comparisons = {"seifukuou": _compare_seifukuou, "mogimogi": _compare_mogimogi}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=comparisons, help="compare in this game alone")
    parser.add_argument("--games", type=int, default=200, help="how many games to play (200)")
    parser.add_argument("--first-seed", type=int, default=0, help="the first game's seed (0)")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be 1 or more")
    with _released_player() as player:
        for name in [arguments.only] if arguments.only else comparisons:
            comparisons[name](range(arguments.first_seed, arguments.first_seed + arguments.games), player)
