"""Airs stand-ins' games to a real QLC+, and prints the DMX channels that are lit at each landmark."""

import asyncio
import contextlib
import itertools
import json
import os
import socket
import subprocess
import sys
import tempfile

import aiohttp

from engine.seifukuou import events
from hardware.osc.codec import Message, encode
from studio.formats.seifukuou.cues.fields import of_square
from tests.studio.cues.bench import LOOPBACK, PROFILES, Bench, beats, bundled_sheet, finished
from tests.studio.cues.private_network import running
from tests.studio.cues.workspace import DMX

OSC_PORT, WEB_PORT = 7700, 9999
MARKER = "/flash/dice"  # Its fader is at rest whenever the channels are read.


class Qlc:
    def __init__(self, api, sender):
        self.api, self.sender, self.marks = api, sender, itertools.cycle((0.2, 0.4))

    async def lit(self):
        """The channels above zero, once a marker sent behind the cues has come through."""
        mark = next(self.marks)
        while (levels := await self.levels()).pop(MARKER, 0) != round(mark * 255):
            self.sender.sendto(encode(Message(MARKER, (mark,))), (LOOPBACK, OSC_PORT))
            await asyncio.sleep(0.02)
        return {address: level for address, level in levels.items() if level}

    async def levels(self):
        await self.api.send_str(f"QLC+API|getChannelsValues|1|1|{len(DMX)}")
        while not (reply := await self.api.receive_str()).startswith("QLC+API"):
            pass
        return dict(zip(DMX, map(int, reply.split("|")[3::3]), strict=True))


async def web_api(session):
    while True:
        with contextlib.suppress(aiohttp.ClientError):
            return await session.ws_connect(f"ws://{LOOPBACK}:{WEB_PORT}/qlcplusWS")
        await asyncio.sleep(0.05)


async def play(game, qlc, found):
    bench, sheet, match = Bench(), bundled_sheet(game), finished(game)
    desk = await bench.desk(
        sheet.but(files=sheet.files[1:]), {"lighting": {"port": OSC_PORT, "refresh": "off"}}, game
    )

    async def lit_after(seconds):
        bench.clock.advance(seconds)
        return await qlc.lit()

    desk.show(match.states[0])
    found.setdefault("night", await lit_after(1))
    for count, (event, before, after) in enumerate(beats(match), start=1):
        desk.air(event, before, after)
        if isinstance(event, events.Moved) and "route" not in found:
            found["route"], found["route tiles"] = (
                await lit_after(1),
                [of_square(at)["tile"] for at in event.path],
            )
        if isinstance(event, events.BattleJoined) and "battle" not in found:
            found["battle"], found["defender tile"] = (
                await lit_after(5),
                of_square(event.battle.defender.at)["tile"],
            )
            desk.panic()
            found["panic"] = await lit_after(5)
            desk.resend()
            await lit_after(1)
        bench.clock.advance(5)
        if count % 10 == 0:
            await qlc.lit()  # The clock jumps, so QLC+ is given time to empty its buffer.
    found[game] = await lit_after(5)
    await bench.close()


async def rehearse(show, folder):
    """The whole product this time, as a user runs it."""
    flags = ("--headless", "--bots", "--fast", "--seed=1", f"--osc-to={LOOPBACK}:{OSC_PORT}")
    command = (sys.executable, "-m", "studio", "rehearse", show, *flags, f"--journal={folder}/show.journal")
    process = await asyncio.create_subprocess_exec(*command, stdout=subprocess.DEVNULL)
    assert await process.wait() == 0


async def main(home):
    found = {}
    async with asyncio.timeout(100), aiohttp.ClientSession() as session:
        with socket.socket(type=socket.SOCK_DGRAM) as sender:
            qlc = Qlc(await web_api(session), sender)
            await qlc.lit()
            await play("seifukuou", qlc, found)
            await rehearse("mogimogi", home)
            found["mogimogi"] = await qlc.lit()
    print(json.dumps(found))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        env = {**os.environ, "HOME": home, "XDG_RUNTIME_DIR": home, "QT_QPA_PLATFORM": "offscreen"}
        arguments = ("-w", "-wp", str(WEB_PORT), "-p", "-o", PROFILES / "studio.qxw")
        with running("qlcplus", *arguments, env=env, stdout=subprocess.DEVNULL):
            asyncio.run(main(home))
