"""Mogimogi Gorilla as the show core sees it: who is awaited, and the referee's report."""

from typing import Any

from engine.contract import Prompt, Rules, command_reader
from engine.mogimogi.commands import AnyCommand
from engine.mogimogi.decide import decide
from engine.mogimogi.events import EVENTS
from engine.mogimogi.evolve import evolve
from engine.mogimogi.pieces import Animal
from engine.mogimogi.setup import Setup
from engine.mogimogi.state import Game, Phase, start


def prompts(game: Game) -> tuple[Prompt, ...]:
    """A seat's prompt is `play`, `peek` or `choose`."""
    jungle = game.public
    seats, owl, sloth = (
        jungle.setup.seats,
        jungle.setup.seat_of(Animal.OWL),
        jungle.setup.seat_of(Animal.SLOTH),
    )
    match jungle.phase:
        case Phase.CARDS:
            return tuple(Prompt(seat, "play") for seat in seats if not jungle.played_by(seat))
        case Phase.PEEK if owl:
            return (Prompt(owl, "peek"),)
        case Phase.CHIPS:
            return tuple(
                Prompt(seat, "choose") for seat in seats if seat != sloth and seat not in jungle.chips
            )
        case Phase.SLOTH if sloth and sloth not in jungle.chips:
            return (Prompt(sloth, "choose"),)
    return ()


def report(view: Game) -> dict[str, Any]:
    jungle = view.public
    return {
        "phase": jungle.phase,
        "round": jungle.round,
        "bananas": dict(jungle.bananas),
        "crop": jungle.last_crop and {str(tree): crop for tree, crop in jungle.last_crop.items()},
        "table": [
            {"seat": played.seat, "tree": played.tree, "face": played.face, "card": view.card_of(played)}
            for played in jungle.table
        ],
        "chips": {seat: view.chip_of(seat) for seat in jungle.chips},
        "winners": list(jungle.winners),
    }


RULES = Rules(
    setup=Setup,
    state=Game,
    commands=command_reader(AnyCommand),
    events=EVENTS,
    start=start,
    decide=decide,
    evolve=evolve,
    prompts=prompts,
    report=report,
)
