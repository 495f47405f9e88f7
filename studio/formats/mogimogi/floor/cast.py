"""One gorilla for each seat. None of them has anything to hide."""

from collections.abc import Collection

from engine.mogimogi.state import Game
from engine.text import Text
from studio.contract.cast import CastKit, Demand, Span
from studio.formats.mogimogi.floor.crew_calls import come_on, go_off


def demand(view: Game, _: Collection[str]) -> Demand:
    seats = len(view.public.setup.seats)
    return Demand(Span(seats, seats), {"gorilla": Span(seats, seats)})


CAST = CastKit(costumes={"gorilla": Text("Gorilla", "ゴリラ")}, demand=demand, leave=go_off, enter=come_on)
