"""A show with everything that it refers to read in. A journal's header holds one."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field, SerializeAsAny, StrictBool, field_validator

from engine.contract import Rules, Setup
from engine.games import GAMES
from engine.text import Language
from engine.values import Value
from studio.config.cast import Cast
from studio.config.venue import Venue
from studio.cues.sheet import Sheet
from studio.files.names import Name, Words


class Content(Value):
    """What a show file says in its own words."""

    title: Name
    language: Language = "en"
    guests: Mapping[Name, Words] = {}  # By seat.
    cast: Cast = Cast()
    accept_dice: StrictBool = False  # A rig's reading counts only once the operator has accepted it.
    pace: Annotated[float, Field(strict=True, ge=0, le=10)] = 1.0  # Multiplies the waits between beats.


class Plan(Content):
    setup: SerializeAsAny[Setup]
    venue: Venue
    sheet: Sheet

    @property
    def rules(self) -> Rules:
        return GAMES[self.setup.game]

    @field_validator("setup", mode="before")
    @classmethod
    def _is_its_own_games(cls, given: Any) -> Any:
        if isinstance(given, dict) and given.get("game") in GAMES:
            return GAMES[given["game"]].setup.model_validate(given)
        if not isinstance(given, Setup):
            raise ValueError("this release does not have that game")
        return given
