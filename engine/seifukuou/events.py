"""What happens in a game. Each event carries its result and its working, and is one beat on air."""

from engine.contract import Event
from engine.seifukuou.battle import Battle
from engine.seifukuou.squares import Side, Square
from engine.seifukuou.state import Outcome, Secrets
from engine.seifukuou.units import Unit
from engine.values import heirs_in


class Deed(Event):
    """A side's own doing."""

    side: Side

    @property
    def actor(self) -> str:
        return self.side.value


class Throw(Event):
    red: int
    blue: int

    def die(self, side: Side) -> int:
        return self.red if side is Side.SPALCIA else self.blue


class Deployed(Deed):
    secret = True
    plan: Secrets


class Readied(Deed):
    """The side's first deployment is in. Later ones are no news."""


class DayBroke(Event):
    units: tuple[Unit, ...]


class InitiativeThrown(Throw):
    first: Side | None  # None for a tie.


class HalfTurnBegan(Event):
    side: Side
    turn: int


class ReserveCalled(Deed):
    pass


class ReserveThrown(Throw):
    side: Side
    arrives: bool


class ReserveArrived(Deed):
    units: tuple[Unit, ...]


class Recruited(Deed):
    unit: Unit
    paid: int


class Moved(Deed):
    unit: Unit  # As it stands after the move.
    path: tuple[Square, ...]
    cost: int


class Revealed(Deed):
    unit: Unit


class Trapped(Event):
    """A unit walked into the ambusher's square. `Destroyed` follows."""

    unit: Unit  # As it stood before the move.
    path: tuple[Square, ...]  # It ends on the ambusher's square.
    ambusher: Unit


class AmbushSprung(Event):
    ambusher: Unit
    victim: Unit


class MovesEnded(Event):
    side: Side
    battles: tuple[Battle, ...]
    turned: tuple[Unit, ...]  # The attackers that did not face their targets already.


class BattleJoined(Event):
    battle: Battle


class BattleThrown(Throw):
    battle: Battle


class BattleDecided(Event):
    battle: Battle
    attackers_won: bool
    totals: tuple[int, int] | None  # Attack and defence with their dice. None if no dice were needed.


class Destroyed(Event):
    units: tuple[Unit, ...]  # All of one side.
    bounty: int  # Paid to the other.


class Ended(Event):
    outcome: Outcome


class Ruled(Event):
    """The operator's correction."""


class UnitRuled(Ruled):
    old: Unit | None  # None if it was added.
    new: Unit | None  # None if it was removed.


class GoldRuled(Ruled):
    side: Side
    gold: int


class RuledUnderSeal(Ruled):
    """All that the public learns of `SecretsRuled`."""

    side: Side


class SecretsRuled(Deed):
    secret = True
    plan: Secrets


class OrderRuled(Ruled):
    """Who moves first. `HalfTurnBegan` follows."""

    first: Side
    kings: tuple[Unit, ...]  # Only where the ruling takes the place of dawn.


class LastTurnCalled(Ruled):
    turn: int


EVENTS = heirs_in(globals(), Event)
