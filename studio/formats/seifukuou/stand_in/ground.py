"""How far apart squares are on one map, for a unit with a given move."""

import heapq
from collections.abc import Container, Mapping
from functools import lru_cache
from math import inf

from engine.seifukuou.board import Board, Terrain
from engine.seifukuou.squares import SQUARES, Side, Square


class Ground:
    """A map's figures in plain tables, because a stand-in asks for thousands of them for each command."""

    def __init__(self, terrain: Mapping[Square, Terrain]) -> None:
        self.defence = {at: terrain[at].defence for at in SQUARES}
        self._exits = {
            at: [(there, terrain[there].cost) for there in at.neighbours if terrain[there].passable]
            for at in SQUARES
        }
        self._distances: dict[tuple[Square, int], dict[Square, int]] = {}

    def spread(self, start: Square, move: int, stops: Container[Square], limit: float) -> dict[Square, int]:
        """The cost of walking to each square within `limit`. A walk may enter a stop, but not pass it."""
        costs = {start: 0}
        frontier = [(0, start)]
        while frontier:
            spent, here = heapq.heappop(frontier)
            for there, cost in self._exits[here]:
                # A square costs the same from every side, so the first way into it is the cheapest.
                if there not in costs and cost <= move and spent + cost <= limit:
                    costs[there] = spent + cost
                    if there not in stops and spent + cost < limit:
                        heapq.heappush(frontier, (spent + cost, there))
        return costs

    def distances(self, goal: Square, move: int) -> Mapping[Square, int]:
        """How far the goal is, over an empty floor, from each square with a way to it. It comes first."""
        if (goal, move) not in self._distances:
            self._distances[goal, move] = self.spread(goal, move, stops=(), limit=inf)
        return self._distances[goal, move]


def is_in_gap(at: Square, lair: Square, side: Side) -> bool:
    """Whether the square lies straight ahead of the side's ambusher, in the side's own territory."""
    is_ahead = abs(at.row - side.back_row) > abs(lair.row - side.back_row)
    return at.column == lair.column and is_ahead and at.row in side.rows


def ground_of(board: Board) -> Ground:
    return _ground(board.rows, tuple(board.terrain.items()))


@lru_cache(maxsize=8)
def _ground(rows: tuple[str, ...], legend: tuple[tuple[str, Terrain], ...]) -> Ground:
    board = Board.model_construct(rows=rows, terrain=dict(legend))
    return Ground({at: board.ground(at) for at in SQUARES})
