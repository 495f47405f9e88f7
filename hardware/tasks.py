"""Keeps a link's own task running. A failure goes to the loop's handler, where the show hears of it."""

import asyncio
from collections.abc import Awaitable, Callable

_PAUSE_SECONDS = 1.0


async def again_after_a_failure(work: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            return await work()
        except Exception as error:
            context = {"message": "A link failed, and is being started again", "exception": error}
            asyncio.get_running_loop().call_exception_handler(context)
        await asyncio.sleep(_PAUSE_SECONDS)
