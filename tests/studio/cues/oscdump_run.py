"""Prints what liblo's `oscdump` makes of one cue on each transport."""

import asyncio
import json
import os
import subprocess

from engine.text import verbatim
from tests.studio.cues.bench import Bench, opening
from tests.studio.cues.private_network import running

# 192 and -2.0 each hold the byte that ends a SLIP frame.
SHEET = (
    '[cues]\narmy = { address = "/army/{side}", args = ["{name}", 192, -2.0, ""], when = { side = "gaias" } }'
)


async def dumped(transport, port):
    bench = Bench()
    with running("oscdump", "-L", f"osc.{transport[:3]}://:{port}", stdout=subprocess.PIPE) as oscdump:
        os.set_blocking(oscdump.stdout.fileno(), False)
        venue = {"desk": {"port": port, "transport": transport}}
        (await bench.desk(SHEET, venue, names={"gaias": verbatim("征服王")})).show(opening())
        line = await bench.run_until(oscdump.stdout.readline)  # A refresh or a reconnection reaches it.
        await bench.close()
    return line.decode().strip().partition(" ")[2]  # After the time tag.


async def main():
    ports = {"udp": 9001, "tcp-length": 9002, "tcp-slip": 9003}
    print(json.dumps({transport: await dumped(transport, port) for transport, port in ports.items()}))


if __name__ == "__main__":
    asyncio.run(main())
