"""What the overhead picture draws of Seifukuou: the land, the armies, and a battle's sum term by term."""

from collections.abc import Sequence

from engine.contract import Event
from engine.seifukuou import events
from engine.seifukuou.battle import FLANK_BONUS, REAR_BONUS, Battle
from engine.seifukuou.board import Board
from engine.seifukuou.names import KINDS, SIDES
from engine.seifukuou.squares import COLUMNS, ROW_COUNT, Side, Square
from engine.seifukuou.state import Game, Phase
from engine.seifukuou.units import FIGURES, Unit
from engine.text import Text
from studio.formats.seifukuou.floor.crew_calls import stopped_short
from studio.formats.seifukuou.landscape import Look, look

APPROACHES = {FLANK_BONUS: Text("Flank", "側面"), REAR_BONUS: Text("Rear", "背後")}
GROUND = Text("Ground", "地形")
LEGEND = {kind: {"name": KINDS[kind], **figures._asdict()} for kind, figures in FIGURES.items()}


def scene(view: Game, recent: Sequence[Event]) -> dict[str, object]:
    field = view.public
    return {
        "looks": looks(field.board),
        "castles": {side: str(at) for side, at in field.board.castles.items()},
        "kinds": LEGEND,
        "phase": field.phase,
        "turn": field.turn,
        "turn_limit": field.options.turn_limit,
        "active": field.active,
        "armies": {side: army(view, side) for side in Side},
        "units": units(view, recent),
        "fallen": fallen(recent),
        "battle": battle_on_air(view, recent),
        "battles_to_come": field.battles_to_come,
        "outcome": field.outcome,
    }


def looks(board: Board) -> list[list[Look]]:
    columns = range(1, len(COLUMNS) + 1)
    return [[look(board, Square(row, column)) for column in columns] for row in range(ROW_COUNT, 0, -1)]


def army(view: Game, side: Side) -> dict[str, object]:
    field, options = view.public, view.public.options
    reserve_waits = options.reserve_budget and field.turn < options.reserve_turn
    return {
        "name": SIDES[side],
        "ready": side in field.ready,
        "gold": field.gold[side] if options.bounty else None,
        "reserve_turn": options.reserve_turn if reserve_waits else None,
        "reserve": view.secrets[side].reserve if side in view.secrets else (),
    }


def units(view: Game, recent: Sequence[Event]) -> list[dict[str, object]]:
    night = view.public.phase is Phase.DEPLOY
    return [
        {**as_staged(unit, recent[:1]).model_dump(mode="json"), "secret": hidden or night}
        for unit, hidden in view.known_units()
    ]


def fallen(recent: Sequence[Event]) -> list[Unit]:
    match recent:
        case [events.Destroyed(units=lost), *earlier]:
            return [as_staged(unit, earlier) for unit in lost]
    return []


def as_staged(unit: Unit, recent: Sequence[Event]) -> Unit:
    """The rules leave a trapped unit where it began. It is drawn where its performer stops."""
    match recent:
        case [events.Trapped() as trap, *_] if trap.unit == unit:
            return stopped_short(trap)
    return unit


def battle_on_air(view: Game, recent: Sequence[Event]) -> dict[str, object] | None:
    """A battle stays in the picture until its loser has fallen."""
    board = view.public.board
    match recent:
        case [events.BattleDecided() as result, *_] | [events.Destroyed(), events.BattleDecided() as result]:
            battle, totals = result.battle, result.totals
            dice = (totals[0] - battle.attack, totals[1] - battle.defence) if totals else None
            return sums(board, battle, dice, attackers_won=result.attackers_won)
        case [events.BattleThrown(battle=battle) as throw, *_]:
            defenders = battle.defender.side
            return sums(board, battle, (throw.die(defenders.enemy), throw.die(defenders)))
    return sums(board, view.public.battle, None) if view.public.battle else None


def sums(
    board: Board, battle: Battle, dice: tuple[int, int] | None, *, attackers_won: bool | None = None
) -> dict[str, object]:
    attack: list[dict[str, object]] = [
        {"unit": unit, "value": value} for unit, value in zip(battle.attackers, battle.strengths, strict=True)
    ]
    defence: list[dict[str, object]] = [{"unit": battle.defender, "value": battle.defender_strength}]
    if bonus := battle.position_bonus:
        attack.append({"label": APPROACHES[bonus], "value": bonus})
    if bonus := battle.terrain_bonus:
        defence.append({"label": GROUND, "look": look(board, battle.defender.at), "value": bonus})
    defenders, (attack_die, defence_die) = battle.defender.side, dice or (None, None)
    return {
        "attackers": battle.attackers,
        "defender": battle.defender,
        "attack": {"side": defenders.enemy, "terms": attack, "sum": battle.attack, "die": attack_die},
        "defence": {"side": defenders, "terms": defence, "sum": battle.defence, "die": defence_die},
        "needs_dice": battle.needs_dice,
        "winner": {True: "attack", False: "defence", None: None}[attackers_won],
    }
