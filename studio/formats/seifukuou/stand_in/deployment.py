"""Buying an army and drawing it up before dawn."""

import random
from collections.abc import Mapping, Sequence
from statistics import mean

from engine.seifukuou.board import Board
from engine.seifukuou.commands import Deploy, Placement
from engine.seifukuou.setup import Options, Setup
from engine.seifukuou.squares import SQUARES, Side, Square
from engine.seifukuou.units import FOR_SALE, Kind
from studio.formats.seifukuou.stand_in.ground import ground_of, is_in_gap
from studio.formats.seifukuou.stand_in.odds import SENTRY

# How often a kind is picked, by the quarter of the price list that it falls in, cheapest first.
DOCTRINES = ((2, 5, 1, 2), (3, 6, 1, 4), (3, 5, 2, 1), (2, 8, 0.5, 4))
SENTRIES = (SENTRY,) * 2
LARGEST_ARMY = 14  # More would only make the game drag.
LARGEST_RESERVE = 5
# Where a unit likes to stand, by its move: rows ahead of the back row, and columns from the army's centre.
STATIONS = {2: (3, 0), 3: (2, 1), 4: (1, 2), 5: (1, 4)}
CUT_OFF = 2 * len(SQUARES)  # Stands for the distance from a square that has no way out.


def deployment(setup: Setup, side: Side, rng: random.Random) -> Deploy:
    options, board = setup.options, setup.map
    weights, by_price = rng.choice(DOCTRINES), sorted(FOR_SALE, key=lambda kind: kind.cost)
    doctrine: dict[Kind, float] = {
        kind: weights[n * len(weights) // len(by_price)] for n, kind in enumerate(by_price)
    }
    lair = ambush_square(board, side, rng) if options.ambush else None
    squares = [at for at in board.territory(side) if at not in (board.castles[side], lair)]
    # The lane in front of the ambusher is left empty, to look like a way in.
    clear_of_gap = [at for at in squares if not (lair and is_in_gap(at, lair, side))]
    if len(clear_of_gap) >= LARGEST_ARMY:
        squares = clear_of_gap
    size = min(LARGEST_ARMY, len(squares) + options.ambush)
    army = purchase(options, options.budget, size, doctrine, rng, first=SENTRIES)
    ambush = Placement(kind=take_ambusher(army, rng), at=lair) if lair else None
    reserve = purchase(options, options.reserve_budget, LARGEST_RESERVE, doctrine, rng)
    return Deploy(
        side=side, units=formation(board, side, army, squares, rng), ambush=ambush, reserve=tuple(reserve)
    )


def purchase(
    options: Options,
    gold: int,
    size: int,
    doctrine: Mapping[Kind, float],
    rng: random.Random,
    first: Sequence[Kind] = (),
) -> list[Kind]:
    """Buys until the gold or the room runs out, starting with `first` as far as it may."""
    army: list[Kind] = []
    while len(army) < size:
        on_sale = [kind for kind in FOR_SALE if kind.cost <= gold and options.allows(army.count(kind) + 1)]
        if not on_sale:
            break
        kinds = [kind for kind in first[len(army) :][:1] if kind in on_sale] or on_sale
        army += rng.choices(kinds, weights=[doctrine[kind] for kind in kinds])
        gold -= army[-1].cost
    return army


def take_ambusher(army: list[Kind], rng: random.Random) -> Kind:
    """Takes out a unit strong enough to win the battle that it springs, if there is one."""
    strong = [kind for kind in army if kind.strength >= mean(other.strength for other in FOR_SALE)]
    kind = rng.choice(strong or army)
    army.remove(kind)
    return kind


def ambush_square(board: Board, side: Side, rng: random.Random) -> Square:
    """A square near the castle, on the enemy's shortest way to it."""
    ground, move = ground_of(board), max(FOR_SALE, key=lambda kind: kind.strength).move
    from_home, from_enemy = (ground.distances(board.castles[owner], move) for owner in (side, side.enemy))

    def remoteness(at: Square) -> float:
        return 1.3 * from_home.get(at, CUT_OFF) + from_enemy.get(at, CUT_OFF) + 3 * rng.random()

    return min(board.ambush_squares(side), key=remoteness)


def formation(
    board: Board, side: Side, army: Sequence[Kind], squares: Sequence[Square], rng: random.Random
) -> tuple[Placement, ...]:
    """Sentries beside the king, the slow in front and the fast on the wings."""
    castle, centre = board.castles[side], board.castles[side].column + rng.randint(-1, 1)
    posts = sorted((at for at in squares if at in castle.neighbours), key=lambda at: at.row != castle.row)
    placed: dict[Square, Kind] = {}
    for kind in army:
        free = [at for at in squares if at not in placed]
        open_posts = [at for at in posts[: len(SENTRIES)] if at in free and kind in SENTRIES]
        at = min(open_posts or free, key=lambda at: misfit(board, side, kind, at, centre) + 2 * rng.random())
        placed[at] = kind
    return tuple(Placement(kind=kind, at=at) for at, kind in placed.items())


def misfit(board: Board, side: Side, kind: Kind, at: Square, centre: int) -> float:
    depth, width = STATIONS[min(STATIONS, key=lambda move: abs(move - kind.move))]
    has_way_out = at in ground_of(board).distances(board.castles[side.enemy], kind.move)
    astray = abs(abs(at.row - side.back_row) - depth) + abs(abs(at.column - centre) - width) / 2
    return astray - board.ground(at).defence / 2 + (0 if has_way_out else CUT_OFF)
