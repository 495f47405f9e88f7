"""A game's rules as they stand in one show, for the printed sheet and for settling disputes."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.text import Text
from studio.protocol.answers import Rule


@dataclass(frozen=True)
class Chapter:
    heading: Text
    rules: Mapping[str, Rule | None]  # By a name that explanations can cite. None where it does not apply.
    figure: str = ""  # Set in a fixed width, as a map is.


@dataclass(frozen=True)
class Grounds:
    """Why one event came out as it did."""

    rules: tuple[str, ...]
    working: tuple[Text, ...] = ()


def rule(en: str, ja: str, **fields: object) -> Rule:
    return Rule(text=Text(en, ja)(**fields))


def house(en: str, ja: str, **fields: object) -> Rule:
    return Rule(text=Text(en, ja)(**fields), house=True)
