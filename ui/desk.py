"""What every panel shares: the newest state, how the operator is looking at it, and the way to the core."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from engine.contract import Command
from engine.text import NOTHING, Language, Text, verbatim
from studio.protocol.messages import ConsoleState, PromptLine
from studio.protocol.requests import Enter, LookAtSecrets, Request
from ui.actions import Action
from ui.link import Link

FRAME_MILLISECONDS = 15  # A burst of states is drawn once.
TICK_MILLISECONDS = 200

NOT_ASKED = Text("{who} has nothing to enter now.", "いま{who}が入力できることはありません。")
REASON = Text("Type the reason", "理由を入力")
OVERTAKEN = Text("The game moved on before you confirmed.", "確定の前にゲームが進みました。")


@dataclass(frozen=True)
class Question:
    """Asked in the notice bar, while everything else goes on working."""

    text: Text
    yes: Text
    run: Callable[..., object]
    prompt: PromptLine | None = None  # The question lapses with it.
    hint: Text | None = None  # With one, the answer is typed, and `run` is given it.
    choices: tuple[Action, ...] = ()  # With any, they take the place of `yes`.


class Desk(QObject):
    changed = Signal()
    ticked = Signal()  # For what shows the time.

    def __init__(self, link: Link) -> None:
        super().__init__()
        self.state: ConsoleState | None = None
        self.live = False
        self.chosen_language: Language | None = None  # Until the operator chooses, the show's.
        self.secrets_shown = False
        self.on_air_shown = False
        self.refusal = NOTHING
        self.question: Question | None = None
        self.now: Callable[[], float] = time.time
        self._link = link
        self._secrets_wanted = False
        self._newest: ConsoleState | None = None
        self._requests: set[asyncio.Task[None]] = set()
        self._frame = QTimer(self, singleShot=True, interval=FRAME_MILLISECONDS)
        self._frame.timeout.connect(self._catch_up)
        ticks = QTimer(self, interval=TICK_MILLISECONDS)
        ticks.timeout.connect(self.ticked)
        ticks.start()
        link.heard.connect(self._hear)
        link.lost.connect(self._lose)

    @property
    def language(self) -> Language:
        return self.chosen_language or (self.state.language if self.state else "en")

    def say(self, text: Text) -> str:
        return text.into(self.language)

    def name_of(self, seat: str) -> Text:
        seats = self.state.seats if self.state else ()
        return next((line.name for line in seats if line.seat == seat), verbatim(seat))

    def prompt_of(self, who: str) -> PromptLine | None:
        prompts = self.state.prompts if self.state else ()
        return next((prompt for prompt in prompts if prompt.who == who), None)

    def perform(self, deed: Callable[[], object]) -> None:
        """Do what the operator clicked or pressed, and show the result."""
        self.refusal = NOTHING
        deed()
        self.changed.emit()

    def show_secrets(self, shown: bool) -> None:
        """They show once the look is on record."""
        if shown and not self._secrets_wanted:
            self.send(LookAtSecrets(), self._follow_secrets_key)
        self._secrets_wanted = shown
        if self.secrets_shown and not shown:
            self.secrets_shown = False
            self.changed.emit()

    def send(self, request: Request, accepted: Callable[[], object] = lambda: None) -> None:
        self.ask(request, lambda _: accepted())

    def ask(self, request: Request, answered: Callable[[Any], object]) -> None:
        """`answered` gets the request's own kind of `Answer`. A refusal goes to the notice bar instead."""
        task = asyncio.create_task(self._exchange(request, answered))
        self._requests.add(task)
        task.add_done_callback(self._requests.discard)

    def enter(self, command: Command, accepted: Callable[[], object] = lambda: None) -> None:
        """Give a command, in answer to the prompt that is on the screen."""
        if prompt := self.prompt_of(command.author):
            self.send(Enter(command=command.model_dump(mode="json"), prompt=prompt.id), accepted)
        else:
            self.refusal = NOT_ASKED(who=self.name_of(command.author))

    def ask_to_enter(self, question: Text, yes: Text, command: Command) -> None:
        self.question = Question(question, yes, lambda: self.enter(command), self.prompt_of(command.author))

    def ask_reason(self, text: Text, yes: Text, run: Callable[[str], object], hint: Text = REASON) -> None:
        self.question = Question(text, yes, run, hint=hint)

    def answer(self, yes: bool, typed: str = "") -> None:
        """A question that wants words stays until it has some."""
        question = self.question
        if not (question and yes):
            self.question = None
        elif typed or not question.hint:
            self.question = None
            question.run(*[typed] if question.hint else [])

    def forget_show(self) -> None:
        """What was asked of one show must not be answered in the next."""
        self.question = None
        self.on_air_shown = self.secrets_shown = False
        for task in self._requests:
            task.cancel()

    def _follow_secrets_key(self) -> None:
        self.secrets_shown = self._secrets_wanted

    async def _exchange(self, request: Request, answered: Callable[[Any], object]) -> None:
        reply = await self._link.request(request)
        if reply.error:
            self.refusal = reply.error
        else:
            answered(reply.answer)
        self._catch_up()

    def _hear(self, state: ConsoleState) -> None:
        if self.live and state == (self._newest or self.state):
            return  # A heartbeat.
        self._newest = state
        if not self._frame.isActive():
            self._frame.start()

    def _lose(self) -> None:
        self._newest = None
        self.live = False
        self.changed.emit()

    def _catch_up(self) -> None:
        if self._newest:
            self.state, self._newest, self.live = self._newest, None, True
        asked = self.question and self.question.prompt
        if asked and asked != self.prompt_of(asked.who):
            self.question, self.refusal = None, OVERTAKEN
        self.changed.emit()
