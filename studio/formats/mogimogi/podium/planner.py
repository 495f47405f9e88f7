"""The keys that a stand-in presses to make a command."""

from engine.mogimogi.commands import AnyCommand, Choose, Peek, Play
from hardware.devices import Key
from studio.podium.handler import Handler
from studio.podium.kit import Gestures, select


def plan(handler: Handler, command: AnyCommand) -> Gestures:
    step, about = handler.screen.step, handler.screen.about
    if step == "notice" or about == command:
        return [Key.OK]
    match command, step:
        case Play(), "card":
            return select(handler, command.card)
        case Play(), "face" if about == (command.card,):
            return select(handler, command.face)
        case Play(), "tree" if about == (command.card, command.face):
            return select(handler, command.tree)
        case Peek(), "owner":
            return select(handler, command.owner)
        case Choose(), "tree":
            return select(handler, command.tree)
    return [Key.BACK]
