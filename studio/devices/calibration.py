"""Judges whether the dice are fair, by Pearson's chi-square test on each die's faces."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.text import BLUE, RED, Text, joined

FACES = range(1, 7)
FEWEST_THROWS = 30  # The test needs five expected of each face.
SIGNIFICANCE = 0.01  # For each die, so a fair pair is doubted about once in fifty runs.

_COUNTS = Text("{die}, faces 1 to 6: {counts}.", "{die}の1〜6の目：{counts}。")
_TESTED = Text("{die}, faces 1 to 6: {counts} (p {p}).", "{die}の1〜6の目：{counts}（p {p}）。")
_TOO_FEW = Text(
    "There are too few throws to judge the dice: {throws}, and the test needs {fewest}.",
    "投数が少なすぎるため、サイコロの偏りは判定できません（{throws}回。判定には{fewest}回必要です）。",
)
_NO_SIGN = Text("No sign of bias in {throws} throws.", "{throws}回の出目に、偏りは認められません。")
_BIASED = Text(
    "The dice look biased after {throws} throws: a fair die gives p below {level} once in {odds} runs.",
    "{throws}回の出目に、偏りの疑いがあります。公正なサイコロでpが{level}を下回るのは{odds}回に1回です。",
)


@dataclass(frozen=True)
class Tally:
    """How often one die showed each face, from 1 to 6."""

    counts: tuple[int, ...]

    @classmethod
    def of(cls, faces: Iterable[int]) -> "Tally":
        seen = Counter(faces)
        if strays := seen.keys() - set(FACES):
            raise ValueError(f"A die shows 1 to 6, not {min(strays)}.")
        return cls(tuple(seen[face] for face in FACES))

    @property
    def p_value(self) -> float | None:
        """The chance that a fair die is at least this uneven. None if there are too few throws to say."""
        throws = sum(self.counts)
        if throws < FEWEST_THROWS:
            return None
        expected = throws / len(FACES)
        x = sum((count - expected) ** 2 / expected for count in self.counts)
        # The upper tail of chi-square has this closed form at five degrees of freedom.
        return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)

    @property
    def looks_biased(self) -> bool:
        return self.p_value is not None and self.p_value < SIGNIFICANCE


def tallies(throws: Sequence[tuple[int, int]]) -> tuple[Tally, Tally]:
    """Red's and blue's."""
    return Tally.of(red for red, _ in throws), Tally.of(blue for _, blue in throws)


def verdict(throws: Sequence[tuple[int, int]]) -> Text:
    """`throws` are (red, blue) faces."""
    red, blue = tallies(throws)
    if len(throws) < FEWEST_THROWS:
        finding = _TOO_FEW(throws=len(throws), fewest=FEWEST_THROWS)
    elif red.looks_biased or blue.looks_biased:
        finding = _BIASED(throws=len(throws), level=SIGNIFICANCE, odds=round(1 / SIGNIFICANCE))
    else:
        finding = _NO_SIGN(throws=len(throws))
    return finding + _describe(RED, red) + _describe(BLUE, blue)


def _describe(die: Text, tally: Tally) -> Text:
    counts, p = joined(tally.counts), tally.p_value
    if p is None:
        return _COUNTS(die=die, counts=counts)
    return _TESTED(die=die, counts=counts, p="< 0.001" if p < 0.001 else f"= {p:.3f}")
