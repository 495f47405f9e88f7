"""Which function handles which request."""

from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import Any, TypeVar

from engine.text import Text
from studio.console.parts import Parts
from studio.protocol.answers import Answer
from studio.protocol.requests import Request

SOURCE = "console"
acting: ContextVar[str] = ContextVar("acting", default=SOURCE)  # Whose request is in hand, for the journal.

Outcome = Answer | Text | None  # A Text is a refusal.
Asked = TypeVar("Asked", bound=Request)
Handler = Callable[[Parts, Asked], Outcome | Awaitable[Outcome]]

HANDLERS: dict[type[Request], Handler[Any]] = {}


def on(kind: type[Asked], handler: Handler[Asked]) -> None:
    HANDLERS[kind] = handler
