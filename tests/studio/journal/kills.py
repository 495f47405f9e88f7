"""Plays whole games into the real process, kills it at seeded points, and resumes it.

The dice rig and the OSC receiver are in this process, so they outlive each kill, as real gear does.
For a long run, resumed by hand: python -m tests.studio.journal.kills 220
And brought back by the keeper, with a console: python -m tests.studio.journal.kills 220 --kept
"""

import asyncio
import random
import signal
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, cycle, takewhile
from pathlib import Path

from pythonosc.osc_message import OscMessage

from engine.contract import Dice
from hardware.devices import FAST_TIMING, Faces
from hardware.sim.dice_rig import SimDiceRig
from studio.config.records import Record
from studio.journal.entries import ThrowAsked
from studio.journal.playback import Playback
from studio.journal.proof import decide_again
from studio.journal.reading import read_journal, read_rows
from tests.clock import until
from tests.games import play_through
from tests.rigs import OscSink, rehearsal, show_file
from tests.studio.journal.helpers import edited_show
from tests.studio.journal.processes import DiedError, KeptLife, living

# "mid-throw": as the rig lets go of the dice. "mid-harvest": between two of its beats. "at a write": just
# before or after one. "any time": some milliseconds after a command is sent. "resuming": during start-up.
KINDS = {
    "seifukuou": ("mid-throw", "at a write", "any time", "resuming"),
    "mogimogi": ("mid-harvest", "at a write", "any time", "resuming"),
}
# A freeze is SIGSTOP. It takes several times as long as a kill, so there are fewer.
KEPT_KINDS = (
    *("core killed", "console killed", "core killed mid-throw", "core frozen"),
    *("core killed", "console killed", "core killed twice", "console frozen"),
)
GO_GAP = "[control]\ngo_gap = 0\n[serial]"


class Rig(SimDiceRig):
    """Its nth throw shows the game's nth dice, so one throw too many spoils the game."""

    def __init__(self, dice):
        self.dice, self.on_throw = dice, lambda: None
        super().__init__("dice", rng=random.Random(0), timing=FAST_TIMING)

    def start_throw(self):
        self.load(Faces(self.dice[self.throws].red, self.dice[self.throws].blue))
        self.on_throw()
        super().start_throw()


@dataclass
class Tally:
    kills: Counter = field(default_factory=Counter)
    counts: Counter = field(default_factory=Counter)
    seconds_to_resume: list = field(default_factory=list)
    seconds_to_return: dict = field(default_factory=lambda: defaultdict(list))  # By the kind of blow.


class Ordeal:
    """One game, from its first life to its last."""

    def __init__(self, game, seed, folder, tally):
        self.game, self.folder, self.tally, self.rng = game, folder, tally, random.Random(seed)
        self.match = play_through(show_file(game).plan.setup.model_dump(mode="json"), seed)
        self.rig = Rig([command for command in self.match.commands if isinstance(command, Dice)])
        self.journal, self.acknowledged = folder / "killed.journal", 0

    async def run(self, kinds, *, stride):
        """A kill of each of `kinds` in turn, up to `stride` commands apart, until they or the game end."""
        await self.rig.start()
        wiring = {'identity = "dice"': f'identity = "dice", ports = ["{self.rig.url}"]', "[serial]": GO_GAP}
        self.show, kinds = edited_show(self.folder, self.game, venue=wiring), iter(kinds)
        self.unbroken = await self._unbroken_run()
        with OscSink() as self.sink:
            asyncio.get_running_loop().add_reader(self.sink.socket, self.sink.drain)
            try:
                await self._suffer(kinds, stride)
            finally:
                asyncio.get_running_loop().remove_reader(self.sink.socket)
                await self.rig.close()
            self._check_end()

    async def _suffer(self, kinds, stride):
        while kind := await self._live(next(kinds, None), self.rng.randint(1, stride)):
            self.tally.kills[kind] += 1
            self._check_kill(kind)

    async def _unbroken_run(self):
        script = Record(self.match.setup, tuple(enumerate(self.match.commands)))
        async with rehearsal(self.show, self.folder, script=script) as production:
            await until(lambda: not production.company.scripted and production.cues.idle)
            return production.osc.messages

    async def _live(self, kind, commands):
        """The result is the kind of kill that ended this life, or None if the game ended it."""
        resuming = self.journal.exists()
        done = self._standing() if resuming else 0
        start = ["resume", self.journal] if resuming else ["rehearse", self.show, "--journal", self.journal]
        flags = ["--headless", "--fast", "--real=dice", self.sink.flag]
        heard, self.rig.on_throw = len(self.sink.drain()), lambda: None
        async with living(*self._program(kind, done, commands), *start, *flags) as life:
            with suppress(DiedError):
                if kind == "resuming":
                    await asyncio.sleep(self.rng.uniform(0.7, 1) * self.tally.seconds_to_resume[-1])
                    return kind
                seconds = await life.listening()
                if resuming:
                    self.tally.seconds_to_resume.append(seconds)
                    await self._release(life, heard)
                await self._play(life, kind, done + commands - 1)
                return None
            assert await life.process.wait() == -signal.SIGKILL
            assert kind
        return kind

    def _program(self, kind, done, commands):
        writes = self.rng.randint(0, 4)
        if kind == "mid-harvest":
            ahead = enumerate(self.match.rulings[done:], start=1)
            commands = next((n for n, events in ahead if any(map(is_harvest, events))), 1)
            writes = self.rng.randint(4, 9)
        elif kind != "at a write":
            return "-m", "studio"
        return "-m", "tests.studio.journal.doomed", commands, writes, self.rng.choice(["before", "after"])

    async def _release(self, life, heard):
        """It must have come back held, and sent every level, but no one-shot."""

        def sent():
            return [OscMessage(packet).address for packet in self.sink.drain()[heard:]]

        assert await life.press("go") == "Held."
        await life.until(lambda: {each[0] for each in self.unbroken if "/state/" in each[0]} <= set(sent()))
        assert not [address for address in sent() if "/cue/" in address]
        await life.press("resume")

    async def _play(self, life, kind, fatal):
        await self._enter(life, kind, fatal, self.match.commands)
        await life.press("ping")
        life.process.terminate()
        if await life.process.wait():
            raise DiedError

    async def _enter(self, life, kind, fatal, commands):
        for index, command in enumerate(commands):
            if index < self.acknowledged:
                continue
            if index >= fatal and kind == "mid-throw":
                self.rig.on_throw = life.kill
            if index == fatal and kind == "any time":
                asyncio.get_running_loop().call_later(self.rng.uniform(0, 0.02), life.kill)
            if isinstance(command, Dice):
                while self._standing() <= index:
                    await life.press("go")
            else:
                await life.command(command)
            self.acknowledged = index + 1

    def _standing(self):
        return sum(row.body.startswith('{"kind":"decided"') for row in read_rows(self.journal))

    def _check_kill(self, kind):
        playback = Playback(read_journal(self.journal))
        story = playback.to_the_end()
        standing = [decision.command for decision in story.decisions]
        assert len(standing) >= self.acknowledged, f"an acknowledged command was lost to a kill {kind}"
        assert standing == self.match.commands[: len(standing)]
        unaired = [moment.event for moment in story.moments[playback.present :]]
        self.tally.counts["kills with a harvest half aired"] += any(map(is_harvest, unaired))
        self.tally.counts["kills with dice thrown and not yet recorded"] += self.rig.throws > sum(
            isinstance(command, Dice) for command in standing
        )
        self.tally.counts["commands kept though never acknowledged"] += len(standing) - self.acknowledged
        self.acknowledged = len(standing)

    def _check_end(self):
        recording = read_journal(self.journal)
        playback = Playback(recording)
        story = playback.to_the_end()
        assert decide_again(recording) == len(self.match.commands)
        assert (story.state, playback.present) == (self.match.state, len(story.moments))
        assert self.rig.throws == len(self.rig.dice), "a die was thrown twice"
        heard, due = one_shots(self.sink.messages), one_shots(self.unbroken)
        assert heard
        assert not heard - due, "a one-shot was sent twice"
        asked = sum(isinstance(entry.body, ThrowAsked) for entry in recording.entries)
        assert sum(each[0].endswith("dice_rolling") for each in self.sink.messages) <= asked
        assert levels(self.sink.messages) == levels(self.unbroken)
        self.tally.counts.update(
            {
                "games": 1,
                "commands": len(self.match.commands),
                "throws": self.rig.throws,
                "one-shots heard": heard.total(),
                "one-shots lost to a kill": (due - heard).total(),
            }
        )


class KeptOrdeal(Ordeal):
    """One game under one keeper, which must bring back whatever is killed or frozen."""

    async def _suffer(self, kinds, stride):
        start = ["rehearse", self.show, "--journal", self.journal, "--fast", "--real=dice", self.sink.flag]
        async with living("-m", "studio", *start, kind=KeptLife, QT_QPA_PLATFORM="offscreen") as life:
            await life.listening()
            await until(life.linked_console, 60)
            for kind in kinds:
                life.blow = signal.SIGSTOP if "frozen" in kind else signal.SIGKILL
                strike = self._strike_core if "core" in kind else self._strike_console
                if not await strike(life, kind, self.acknowledged + self.rng.randint(1, stride)):
                    break
                self.tally.kills[kind] += 1
            await self._play(life, None, 0)

    async def _strike_core(self, life, kind, fatal):
        """The result is false if the game ended first."""
        if fatal >= len(self.match.commands):
            return False
        port, console, core = life.port, life.linked_console(), life.core
        throws = any(isinstance(command, Dice) for command in self.match.commands[fatal:])
        with suppress(DiedError):
            moment = "mid-throw" if "mid-throw" in kind and throws else "any time"
            await self._enter(life, moment, fatal, self.match.commands)
        await until(lambda: life.dead and not core.is_running(), 60)
        heard, self.rig.on_throw = len(self.sink.drain()), lambda: None
        if "twice" in kind:  # Again, while it is coming back.
            life.core = await until(lambda: life.child("studio"), 60)
            await asyncio.sleep(self.rng.uniform(0, 0.5))
            life.kill()
        self.tally.seconds_to_return[kind].append(await life.listening())
        self._check_kill(kind)
        await self._release(life, heard)
        assert (life.port, await until(life.linked_console, 60)) == (port, console)
        return True

    async def _strike_console(self, life, kind, fatal):
        if fatal >= len(self.match.commands):
            return False
        console, core, struck = life.linked_console(), life.core, time.monotonic()
        console.send_signal(life.blow)
        await self._enter(life, None, 0, self.match.commands[:fatal])
        await until(lambda: not console.is_running(), 60)
        while not life.linked_console():
            assert time.monotonic() < struck + 60
            await asyncio.sleep(0.1)
        self.tally.seconds_to_return[kind].append(time.monotonic() - struck)
        assert life.child("studio") == core
        return True


def is_harvest(event):
    return type(event).__name__ == "HarvestEnded"


def one_shots(messages):
    """A throw that never reached the rig is voided, and the next has a drum roll of its own."""
    return Counter(each for each in messages if "/cue/" in each[0] and not each[0].endswith("dice_rolling"))


def levels(messages):
    return {address: values for address, *values in messages if "/state/" in address}


async def long_run(kills, *, kept):
    tally, kept_kinds = Tally(), cycle(KEPT_KINDS)
    for seed, game in zip(count(1), cycle(KINDS)):
        ordeal, kinds = (KeptOrdeal, kept_kinds) if kept else (Ordeal, cycle(KINDS[game]))
        with tempfile.TemporaryDirectory() as folder:
            wanted = takewhile(lambda _: tally.kills.total() < kills, kinds)
            await ordeal(game, seed, Path(folder), tally).run(wanted, stride=8 if kept else 4)
        print(f"{game}, seed {seed}: finished. {tally.kills.total()} kills so far.", flush=True)
        if tally.kills.total() >= kills and seed > 1:
            break
    for name, number in (tally.kills + tally.counts).items():
        print(f"{name}: {number}")
    for name, seconds in (tally.seconds_to_return if kept else {"resume": tally.seconds_to_resume}).items():
        print(f"seconds, {name}: median {statistics.median(seconds):.2f}, most {max(seconds):.2f}")
    print("No acknowledged command was lost, no one-shot was sent twice, and no die was thrown twice.")


if __name__ == "__main__":
    asyncio.run(long_run(int(sys.argv[1]), kept="--kept" in sys.argv))
