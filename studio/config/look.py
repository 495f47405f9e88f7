"""A show file's `[look]`: its own logo, colours and pictures."""

import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator

from engine.text import Text
from engine.values import Invalid, Value, as_typed
from studio.files.names import FileName, Name

_NO_COLOUR = Text(
    '{given!r:.40} is not a colour. Write it as "#rrggbb", as in "#d9a441"',
    '{given!r:.40}は色として読めません。"#d9a441"のように"#rrggbb"の形で書いてください',
)


def _colour(given: str) -> str:
    """Nothing else may reach a style sheet."""
    if not re.fullmatch(r"#([0-9a-f]{3}|[0-9a-f]{6})", colour := as_typed(given)):
        raise Invalid(_NO_COLOUR(given=given))
    return colour


_Colour = Annotated[str, AfterValidator(_colour)]


class Colours(Value):
    """One that is left out stays the game's own."""

    accent: _Colour | None = None
    background: _Colour | None = None
    text: _Colour | None = None


class Look(Value):
    """In a show file a picture is a file's name. In a plan it is named after its hash."""

    logo: FileName | None = None
    colours: Colours = Colours()
    pictures: Mapping[Name, FileName] = {}  # By a person's key: a seat, "adviser/SEAT" or "host".
