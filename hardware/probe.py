"""Asks who is on a port, sending nothing but HELLO."""

import asyncio

from hardware.devices import STUDIO_TIMING, LinkState, LinkStatus, Timing
from hardware.handshake import Greeting, WrongDeviceError
from hardware.line import Line


async def identify(url: str, timing: Timing = STUDIO_TIMING) -> Greeting | LinkStatus:
    """The device's greeting, or why there is none."""
    answers: asyncio.Queue[list[str] | LinkStatus] = asyncio.Queue()

    def hear_frames(_: Line, frames: list[list[str]]) -> None:
        for frame in frames:
            if frame[0] == "HERE":
                answers.put_nowait(frame[1:])

    line = Line(url, url, timing, hear_frames, lambda _, trouble: answers.put_nowait(trouble))
    try:
        answer = await answers.get()
        return answer if isinstance(answer, LinkStatus) else Greeting.parse(answer)
    except WrongDeviceError as error:
        return LinkStatus(LinkState.WRONG_DEVICE, str(error))
    finally:
        line.close()
        await asyncio.wait([line.ended], timeout=timing.silence)
