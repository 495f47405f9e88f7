"""A half-made play, peek or choice of tree. The keypad, the tablet and the console all compose with it."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.mogimogi.commands import Choose, Peek, Play
from engine.mogimogi.pieces import TREES, Card, Face
from engine.mogimogi.rules import prompts
from engine.mogimogi.state import Game
from engine.values import Value


def choices(view: Game, seat: str) -> Mapping[str, Sequence[Any]]:
    """Each part of the command that the seat owes, in the order of asking, with what it may be."""
    match next((prompt.kind for prompt in prompts(view) if prompt.who == seat), None):
        case "play":
            return {"card": [*dict.fromkeys(view.hand(seat))], "face": [*Face], "tree": TREES}
        case "peek" if not view.public.peeked_at:
            return {"owner": view.public.peekable()}
        case "choose":
            return {"tree": TREES}
    return {}


class Draft(Value):
    occasion: str = ""  # The round and phase that it was made for.
    card: Card | None = None
    face: Face | None = None
    tree: int | None = None
    owner: str | None = None

    def pick(self, view: Game, seat: str, **parts: object) -> "Draft":
        """Whatever is not among the seat's choices is left out, whether it is picked now or was before."""
        offered, picks = choices(view, seat), [*self, *parts.items()]
        allowed = {part: value for part, value in picks if value in offered.get(part, ())}
        return Draft(occasion=f"{view.public.round} {view.public.phase}", **allowed)

    def within(self, view: Game, seat: str) -> "Draft":
        """As much of it as still applies. Nothing passes to another round or phase."""
        kept = self.pick(view, seat)
        return kept if kept.occasion == self.occasion else Draft(occasion=kept.occasion)

    def command(self, seat: str, kind: str | None) -> Play | Peek | Choose | None:
        """The answer to that kind of prompt, once every part of it is picked."""
        if kind == "play" and self.card and self.face and self.tree:
            return Play(seat=seat, card=self.card, face=self.face, tree=self.tree)
        if kind == "peek" and self.owner:
            return Peek(seat=seat, owner=self.owner)
        return Choose(seat=seat, tree=self.tree) if kind == "choose" and self.tree else None
