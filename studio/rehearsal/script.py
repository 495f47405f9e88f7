"""Plays a game record into a show: its commands in turn, and its dice through the simulated rig."""

import asyncio
import logging
from collections.abc import Callable

from engine.contract import Command, Dice
from engine.text import Text
from hardware.devices import Faces
from hardware.sim.dice_rig import SimDiceRig
from studio.config.records import Record
from studio.show.show import Show

log = logging.getLogger(__name__)

SOURCE = "script"


class Waiter:
    """Lets a coroutine wait for the show to reach some state."""

    def __init__(self, show: Show) -> None:
        self._changed = asyncio.Event()
        show.watch(self._changed.set)

    async def until(self, condition: Callable[[], object]) -> None:
        await asyncio.sleep(0)  # Even when nothing is awaited, devices and pages get their turn.
        while not condition():
            self._changed.clear()
            await self._changed.wait()


async def play(record: Record, show: Show, rig: SimDiceRig | None) -> None:
    """A line that is refused is reported, and the script goes on."""
    waiter = Waiter(show)

    def takes_commands() -> bool:
        return show.programme.game_may_air or not show.story.open

    for number, command in record.commands:
        await waiter.until(lambda: show.at_rest and show.holds.live and takes_commands())
        if refusal := await enter(command, show, rig, waiter):
            log.warning("Line %d of the script is refused: %s", number, refusal.into(show.plan.language))
    await waiter.until(lambda: show.at_rest and takes_commands())


async def enter(command: Command, show: Show, rig: SimDiceRig | None, waiter: Waiter) -> Text | None:
    # Corrected dice were never thrown like that, and the rig cannot throw what the rules would refuse.
    if rig and isinstance(command, Dice) and not command.reason:
        return show.story.rules.objection(show.story.state, command) or await throw(
            command, show, rig, waiter
        )
    return show.rule(command, source=SOURCE)


async def throw(dice: Dice, show: Show, rig: SimDiceRig, waiter: Waiter) -> Text | None:
    """A throw that is cocked or lost is thrown again."""
    asked, failure = show.dice.prompt_id, None
    rig.load(Faces(dice.red, dice.blue))
    while not failure:
        await waiter.until(lambda: show.dice.prompt_id != asked or show.go.offer().action)
        if show.dice.prompt_id != asked:
            break
        failure = show.go.perform(show.go.offer(), SOURCE)
    rig.load(None)
    return failure
