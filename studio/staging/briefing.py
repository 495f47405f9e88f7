"""What a game tells its host, beyond the line to read out."""

from fractions import Fraction

from engine.text import Text
from engine.values import Value


class Odds(Value):
    title: Text
    figure: Text
    working: Text


class Briefing(Value):
    stage: Text  # As in "Turn 3: Spalcia".
    standings: tuple[Text, ...]
    odds: tuple[Odds, ...]


def percent(chance: Fraction) -> str:
    return f"{float(chance):.0%}"
