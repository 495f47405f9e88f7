"""`studio console`: one more console on a running show."""

import asyncio
import socket
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlencode, urlsplit

import aiohttp
import typer

from engine.text import Text
from studio.files.reading import InputError
from studio.keeper.system import has_display
from studio.running.console_process import keep_console
from studio.spare.joining import NO_ANSWER

_PATIENCE = aiohttp.ClientTimeout(total=5)
_NOT_A_LINK = Text(
    "LINK: not a console's link. The show prints two when started with --links.",
    "LINK：コンソール用のリンクではありません。--links 付きで起動すると表示されます。",
)
_REFUSED = Text(
    "LINK: it has been revoked, or that computer does not have the show.",
    "LINK：無効になっているか、そのコンピューターでは番組が進行していません。",
)
_NO_DISPLAY = Text(
    "There is no display, so the console cannot open.", "画面がないため、コンソールを開けません。"
)


def console(
    link: Annotated[str, typer.Argument(metavar="LINK", help="From the first console, or from --links.")],
    name: Annotated[str, typer.Option(help="For the journal. By default, this computer's name.")] = "",
) -> None:
    """Open one more console on a running show. Quitting it ends nothing."""
    url = f"{link.strip()}&{urlencode({'name': name or socket.gethostname()})}"
    asyncio.run(_try(url))
    if not has_display():
        raise InputError(_NO_DISPLAY)
    with suppress(KeyboardInterrupt):
        asyncio.run(keep_console(url))


async def _try(url: str) -> None:
    """A console would wait for ever on a bad link. No message repeats it, since it carries every secret."""
    try:
        parts = urlsplit(url)
        if (parts.scheme, parts.path) != ("ws", "/console") or not parts.port:
            raise InputError(_NOT_A_LINK)
        async with aiohttp.ClientSession(timeout=_PATIENCE) as session, session.ws_connect(url):
            return
    except aiohttp.WSServerHandshakeError as error:
        raise InputError(_REFUSED) from error
    except ValueError as error:
        raise InputError(_NOT_A_LINK) from error
    except (OSError, aiohttp.ClientError) as error:
        raise InputError(NO_ANSWER(address=parts.netloc)) from error
