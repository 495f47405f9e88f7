"""A show file's `[cast]`: the performers, and the costumes in stock."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from pydantic import Field, StringConstraints, field_validator

from engine.text import Text
from engine.values import Invalid, Value, as_typed
from studio.files.names import MAX_NAME_LENGTH, Name

MOST_PERFORMERS = 100
_TWICE = Text('"{name}" is listed twice', "「{name}」が2回書かれています")

Performer = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME_LENGTH)]
Stock = Annotated[int, Field(strict=True, ge=0, le=1000)]


class Cast(Value):
    performers: Annotated[tuple[Performer, ...], Field(max_length=MOST_PERFORMERS)] = ()
    costumes: Mapping[Name, Stock] = {}  # With none listed, costumes are not counted.

    @field_validator("performers", "costumes")
    @classmethod
    def _none_comes_twice(cls, names: Iterable[str]) -> Any:
        seen = set[str]()
        for name in names:
            if as_typed(name) in seen:
                raise Invalid(_TWICE(name=name))
            seen.add(as_typed(name))
        return names

    @field_validator("costumes")
    @classmethod
    def _are_known_as_typed(cls, costumes: Mapping[str, int]) -> Mapping[str, int]:
        return {as_typed(name): count for name, count in costumes.items()}

    def stock(self, costume: str) -> int | None:
        return self.costumes.get(costume, 0) if self.costumes else None
