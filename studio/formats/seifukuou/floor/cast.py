"""The two armies' costumes, and the performers held back for ambushers and reserves."""

from collections import Counter
from collections.abc import Collection, Iterator

from engine.contract import Event
from engine.seifukuou import events
from engine.seifukuou.names import COLOURS, coloured
from engine.seifukuou.setup import Options
from engine.seifukuou.squares import Side
from engine.seifukuou.state import Battlefield, Game, Phase
from engine.seifukuou.units import FOR_SALE, Kind
from engine.text import Text
from studio.contract.cast import CastKit, Demand, Hidden, Sealed, Span, Wing
from studio.contract.format import Setting
from studio.formats.seifukuou.floor.crew_calls import costume_of, landmark, leave, mark_of, take_over

AMBUSHER = Text("{colour} ambusher", "{colour}の伏兵")
RESERVE = Text("{colour} reserve", "{colour}の援軍")
LIES = Text("Hidden at {at}, facing {landmark}.", "{at}に潜伏。{landmark}向き。")
FROM_TURN = Text("May be called from turn {turn}.", "第{turn}ターンから呼ばれます。")
MOST_HELD = 20  # For one reserve, however large a show makes its budget.
_MOST_OF_A_KIND = 5  # The usual cap. Any more of a kind take whichever chairs are free.


def ambush_wing(side: Side) -> str:
    return f"{side}/ambusher"


def reserve_wing(side: Side) -> str:
    return f"{side}/reserve"


def most_of(kind: Kind, budget: int, options: Options) -> int:
    affordable = budget // kind.cost
    return affordable if options.max_per_kind is None else min(affordable, options.max_per_kind)


def most_units(budget: int, options: Options) -> int:
    units = 0
    for kind in sorted(FOR_SALE, key=lambda kind: kind.cost):
        bought = most_of(kind, budget, options)
        units, budget = units + bought, budget - bought * kind.cost
    return units


def reserve_size(options: Options) -> int:
    return min(most_units(options.reserve_budget, options), MOST_HELD)


def _reserve_places(side: Side, options: Options) -> tuple[frozenset[str], ...]:
    """Two units share a place only if the budget cannot buy both. None, if that takes too many places."""
    budget = options.reserve_budget
    places: list[dict[Kind, int]] = [{} for _ in range(reserve_size(options))]  # Which unit of each kind.
    for kind in sorted(FOR_SALE, key=lambda kind: kind.cost):
        further = iter(places)
        for number in range(1, most_of(kind, budget, options) + 1):
            left = budget - number * kind.cost
            fitting = (each for each in further if all(n * other.cost > left for other, n in each.items()))
            if (place := next(fitting, None)) is None:
                return ()
            place[kind] = number
    return tuple(frozenset(costume_of(side, kind) for kind in place) for place in places)


def _line_up_roles() -> Iterator[str]:
    """After the king, in order of what it costs to have that many of a kind."""
    units = [(kind, number) for kind in FOR_SALE for number in range(1, _MOST_OF_A_KIND + 1)]
    for kind, number in [(Kind.KING, 1), *sorted(units, key=lambda unit: unit[0].cost * unit[1])]:
        yield from (f"{costume_of(side, kind)}/{number}" for side in Side)


def wings(event: Event | None, view: Game) -> Iterator[Wing]:
    """A ruling under seal could have hidden anything, so it fills the side's wings again."""
    options = view.public.options
    for side in Side:
        if event is None or (isinstance(event, events.RuledUnderSeal) and event.side is side):
            colour, any_kind = COLOURS[side], frozenset(costume_of(side, kind) for kind in FOR_SALE)
            places = () if event else _reserve_places(side, options)
            yield Wing(ambush_wing(side), AMBUSHER(colour=colour), int(options.ambush), (any_kind,))
            yield Wing(reserve_wing(side), RESERVE(colour=colour), reserve_size(options), places)


def entrance(event: Event, before: Game) -> tuple[str, bool] | None:
    match event:
        case events.Revealed(unit=unit) | events.Trapped(ambusher=unit) | events.AmbushSprung(ambusher=unit):
            return ambush_wing(unit.side), False
        case events.ReserveArrived(side=side, units=units):
            # Anybody can see that a reserve which left an entry square free has all come on.
            return reserve_wing(side), len(units) == len(before.public.free_entries(side))
    return None


def demand(view: Game, held: Collection[str]) -> Demand:
    field, options = view.public, view.public.options
    costumes = {}
    for side in Side:
        seen = Counter(unit.kind for unit in field.army(side))
        kings = 1 if field.phase is Phase.DEPLOY else seen[Kind.KING]
        costumes[costume_of(side, Kind.KING)] = Span(kings, kings)
        for kind in FOR_SALE:
            most = most_costumes(field, side, kind, seen[kind], held)
            costumes[costume_of(side, kind)] = Span(seen[kind], max(most, seen[kind]))
    if field.phase is not Phase.DEPLOY:
        return Demand(Span(len(field.units), len(field.units)), costumes)
    largest_army = 1 + most_units(options.budget, options) + reserve_size(options)
    return Demand(Span(len(Side) * (1 + options.ambush), len(Side) * largest_army), costumes)


def most_costumes(field: Battlefield, side: Side, kind: Kind, seen: int, held: Collection[str]) -> int:
    options = field.options
    bought = most_of(kind, options.budget, options)
    reserve = most_of(kind, options.reserve_budget, options)
    if field.phase is Phase.DEPLOY:
        return bought + reserve
    army = max(seen, bought) if options.bounty else seen + (ambush_wing(side) in held)
    return min(army + (reserve if reserve_wing(side) in held else 0), bought + reserve)


def sealed(game: Game, setting: Setting) -> Sealed:
    field, hidden = game.public, dict[str, tuple[Hidden, ...]]()
    for side in Side:
        kept, due = game.secrets[side], FROM_TURN(turn=field.options.reserve_turn)
        called = field.active is side and field.phase in (Phase.RESERVE_ROLL, Phase.RESERVE_PLACING)
        moving = field.active is side and field.phase is Phase.ORDERS
        hidden[reserve_wing(side)] = tuple(
            Hidden(costume_of(side, kind), due, called) for kind in kept.reserve
        )
        if unit := kept.ambusher:
            lair = LIES(at=unit.at, landmark=landmark(unit.facing, setting))
            hidden[ambush_wing(side)] = (Hidden(costume_of(side, unit.kind), lair, moving),)
    formations = (unit for kept in game.secrets.values() for unit in kept.formation)
    line_up = field.numbered(*sorted(formations, key=lambda unit: unit.at))  # As dawn will number them.
    return Sealed(tuple(map(mark_of, line_up)), hidden, bool(line_up) and len(field.ready) == len(Side))


CAST = CastKit(
    costumes={costume_of(side, kind): coloured(side, kind) for side in Side for kind in Kind},
    demand=demand,
    turnover=(
        events.DayBroke,
        events.ReserveArrived,
        events.Recruited,
        events.Revealed,
        events.Trapped,
        events.AmbushSprung,
        events.Destroyed,
        events.Ruled,
    ),
    second_troupe=Side.GAIAS,
    wings=wings,
    entrance=entrance,
    sealed=sealed,
    leads=tuple(f"{costume_of(side, Kind.KING)}/1" for side in Side),
    line_up_roles=tuple(_line_up_roles()),
    leave=leave,
    enter=take_over,
)
