"""Editions, their options, and the header that fixes a game."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StrictBool, StrictInt, ValidationInfo, field_validator, model_validator

from engine import contract
from engine.seifukuou.board import Board
from engine.seifukuou.squares import Side
from engine.seifukuou.units import CHEAPEST
from engine.text import Text
from engine.values import Invalid, Value, Word, as_listed

Count = Annotated[StrictInt, Field(ge=0)]

_NO_AMBUSHER = Text(
    "options: ambush needs one unit, and budget or max_per_kind allows none",
    "options：ambushには部隊が1つ必要ですが、budgetかmax_per_kindが小さく、1つも買えません",
)
_NOWHERE_TO_HIDE = Text(
    "map: {side} has no passable square near its castle for its ambusher",
    "map：{side}の城の近くに、伏兵を置ける通行可能なマスがありません",
)


class Edition(Word):
    EPISODE_1 = "episode-1"
    EPISODE_3 = "episode-3"
    EPISODE_7 = "episode-7"
    EPISODE_22 = "episode-22"


class FailedAttack(Word):
    """Who is destroyed when the defender wins."""

    NONE = "none"
    ALL = "all"
    LEADER = "leader"


class Options(Value):
    failed_attack: FailedAttack
    bounty: StrictBool
    ambush: StrictBool
    reserve_budget: Count = 0
    budget: Count = 500
    max_per_kind: Count | None = 5
    reserve_turn: Count = 10
    turn_limit: Annotated[StrictInt, Field(ge=1)] | None = None

    @field_validator("max_per_kind", "turn_limit", mode="before")
    @classmethod
    def _none_can_be_spelt(cls, value: object) -> object:
        """Show files are TOML, which has no null."""
        return None if as_listed(value, ["none"]) == "none" else value

    def allows(self, count_of_one_kind: int) -> bool:
        return self.max_per_kind is None or count_of_one_kind <= self.max_per_kind


EDITIONS = {
    Edition.EPISODE_1: Options(failed_attack=FailedAttack.NONE, bounty=True, ambush=False),
    Edition.EPISODE_3: Options(failed_attack=FailedAttack.ALL, bounty=True, ambush=False),
    Edition.EPISODE_7: Options(failed_attack=FailedAttack.ALL, bounty=False, ambush=True),
    Edition.EPISODE_22: Options(
        failed_attack=FailedAttack.ALL, bounty=False, ambush=True, reserve_budget=100
    ),
}
DEFAULT_EDITION = Edition.EPISODE_7


class Setup(contract.Setup):
    game: Literal["seifukuou"] = "seifukuou"
    edition: Edition = DEFAULT_EDITION
    options: Options = Field(default=None, validate_default=True)
    map: Board = Board()

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(side.value for side in Side)

    @field_validator("options", mode="before")
    @classmethod
    def _edition_fills_the_options(cls, given: Any, info: ValidationInfo) -> Any:
        edition = EDITIONS[info.data.get("edition", DEFAULT_EDITION)]
        if given is None:
            return edition
        return {**dict(edition), **given} if isinstance(given, Mapping) else given

    @field_validator("map", mode="before")
    @classmethod
    def _no_map_is_a_plain(cls, given: Any) -> Any:
        return Board() if given is None else given

    @model_validator(mode="after")
    def _both_sides_can_deploy(self) -> Self:
        if not self.options.ambush:
            return self
        if self.options.budget < CHEAPEST or not self.options.allows(1):
            raise Invalid(_NO_AMBUSHER)
        for side in Side:
            if not self.map.ambush_squares(side):
                raise Invalid(_NOWHERE_TO_HIDE(side=side))
        return self
