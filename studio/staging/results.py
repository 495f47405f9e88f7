"""How a game came out, in the one form that a series keeps from episode to episode."""

from collections.abc import Mapping

from engine.text import Text
from engine.values import Value


class Result(Value):
    winners: tuple[str, ...]  # Seats. Empty for a draw.
    scores: Mapping[str, int] = {}  # By seat, in a game that keeps a score.


class EarlierEpisode(Value):
    """Only what had aired. A journal's header holds it, so that a resumed show needs no other journal."""

    title: str
    began: float  # Seconds since the epoch.
    names: Mapping[str, Text]  # By seat.
    result: Result
