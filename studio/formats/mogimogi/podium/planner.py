"""The keys that a stand-in presses to make a command."""

from engine.mogimogi.commands import AnyCommand
from engine.mogimogi.draft import Draft
from hardware.devices import Key
from studio.podium.handler import Handler
from studio.podium.kit import Gestures, select


def plan(handler: Handler, command: AnyCommand) -> Gestures:
    step, about = handler.screen.step, handler.screen.about
    if step == "notice" or about == command:
        return [Key.OK]
    picked = about.model_dump(exclude={"occasion"}, exclude_none=True) if isinstance(about, Draft) else {}
    if hasattr(command, step) and picked.items() <= dict(command).items():
        return select(handler, getattr(command, step))
    return [Key.BACK]
