"""The console's WebSocket: the newest state out, and requests in."""

import asyncio
import logging
import secrets
from contextlib import suppress

from aiohttp import web
from pydantic import ValidationError

from engine.text import Text
from studio.console.handlers import answer
from studio.console.parts import Parts
from studio.console.state import console_state
from studio.protocol.messages import Reply
from studio.protocol.requests import REQUESTS, Request, RunPreflight, SaveShow
from studio.web.server import WebServer, malformed
from studio.web.sockets import Client

log = logging.getLogger(__name__)

FAILED = Text("That failed inside the show core: {cause}", "内部エラーで実行できませんでした：{cause}")
_SLOW = (RunPreflight, SaveShow)  # They wait for the disk, and a PANIC must not wait for them.


class _Console(Client):
    max_message_bytes = 16 * 1024**2  # A set-up holds every script of a running order.

    async def tell(self, message: str) -> None:
        with suppress(ConnectionError):  # The console has gone.
            await self._socket.send_str(message)


class ConsoleDoor:
    def __init__(self, production: Parts, server: WebServer) -> None:
        self._production, self._server = production, server
        self._token = production.options.console_token
        self._latest: tuple[object, str] = (None, "")
        self._slow: set[asyncio.Task[None]] = set()
        server.app.router.add_get("/console", self._serve)

    @property
    def url(self) -> str:
        return f"ws://{self._server.local_address}/console?token={self._token}"

    async def _serve(self, request: web.Request) -> web.StreamResponse:
        given = request.query.get("token", "").encode(errors="replace")
        # Browsers always name an origin, and the console is no page.
        if "Origin" in request.headers or not secrets.compare_digest(given, self._token.encode()):
            raise web.HTTPForbidden
        client: _Console = _Console(
            self._production.changes, self._state, lambda text: self._hear(client, text), heartbeat=self._beat
        )
        return await self._server.serve(client, request)

    def _state(self) -> str:
        self._latest = self._occasion(), console_state(self._production).model_dump_json()
        return self._latest[1]

    def _beat(self) -> str:
        """The state again, made afresh once a second for the timecode."""
        return self._latest[1] if self._latest[0] == self._occasion() else self._state()

    def _occasion(self) -> object:
        return self._production.changes.count, self._production.show.timecodes.second()

    async def _hear(self, client: _Console, text: str) -> str:
        try:
            request = REQUESTS.validate_json(text)
        except ValidationError as error:
            return Reply(ref=0, error=malformed(error)).model_dump_json()
        if isinstance(request, _SLOW):
            task = asyncio.create_task(self._reply_later(client, request))
            self._slow.add(task)
            task.add_done_callback(self._slow.discard)
            return self._beat()
        return await self._reply(client, request)

    async def _reply_later(self, client: _Console, request: Request) -> None:
        await client.tell(await self._reply(client, request))

    async def _reply(self, client: _Console, request: Request) -> str:
        reply = await self._outcome(request)
        if request.state_first:
            await client.tell(await self._production.changes.draw(self._state))
        return reply

    async def _outcome(self, request: Request) -> str:
        try:
            return (await answer(self._production, request)).model_dump_json()
        except Exception as error:  # The operator must hear of it, and keep the console.
            log.exception("A console request failed.")
            return Reply(ref=request.ref, error=FAILED(cause=repr(error))).model_dump_json()
