"""The header that fixes a game: who plays, and with which animal."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field, field_validator

from engine import contract
from engine.mogimogi.pieces import Animal
from engine.text import Text
from engine.values import Invalid, Value

MAX_NAME_LENGTH = 100
PLAYER_COUNTS = range(2, 6)

_RESERVED = Text('a seat cannot be named "{seat}"', "「{seat}」は席の名前にできません")
_PLAYER_COUNT = Text(
    "the game is for 2 to 5 players, not {count}", "このゲームは2〜5人用です。今は{count}人です"
)
_SEAT_TWICE = Text('two seats are named "{seat}"', "「{seat}」という名前の席が2つあります")
_ANIMAL_TWICE = Text("two players have the {animal}", "2人が同じ動物（{animal}）を選んでいます")


class Player(Value):
    seat: Annotated[str, Field(min_length=1, max_length=MAX_NAME_LENGTH)]
    animal: Animal | None = None

    @field_validator("seat")
    @classmethod
    def _is_no_viewer(cls, seat: str) -> str:
        if seat in (contract.OPERATOR, contract.PUBLIC):
            raise Invalid(_RESERVED(seat=seat))
        return seat


class Setup(contract.Setup):
    game: Literal["mogimogi"] = "mogimogi"
    players: tuple[Player, ...]

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(player.seat for player in self.players)

    def seat_of(self, animal: Animal) -> str | None:
        return next((player.seat for player in self.players if player.animal is animal), None)

    @field_validator("players")
    @classmethod
    def _make_a_table(cls, players: tuple[Player, ...]) -> tuple[Player, ...]:
        if len(players) not in PLAYER_COUNTS:
            raise Invalid(_PLAYER_COUNT(count=len(players)))
        for seat, count in Counter(player.seat for player in players).items():
            if count > 1:
                raise Invalid(_SEAT_TWICE(seat=seat))
        for animal, count in Counter(player.animal for player in players if player.animal).items():
            if count > 1:
                raise Invalid(_ANIMAL_TWICE(animal=animal))
        return players
