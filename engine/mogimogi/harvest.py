"""The harvest, one step at a time."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from engine.contract import Event
from engine.mogimogi import events
from engine.mogimogi.events import Cause
from engine.mogimogi.pieces import (
    ELEPHANT_TAKES,
    MONKEY_TAKES,
    ORANGUTAN_TAKES,
    TREES,
    VULTURE_GAINS,
    Animal,
    Card,
)
from engine.mogimogi.setup import Setup
from engine.mogimogi.state import Played


class Harvest:
    """Works out one round from open cards and chips. `holdings` follows the steps as they are told."""

    def __init__(
        self, setup: Setup, table: Sequence[Played], chips: Mapping[str, int], bananas: Mapping[str, int]
    ) -> None:
        self.holdings = dict(bananas)
        self._setup = setup
        self._chips = chips
        self._cards = Counter((played.tree, played.card) for played in table)
        self._crop = {tree: tree for tree in TREES}

    def steps(self) -> Iterator[Event]:
        remainders = 0
        for tree in TREES:
            yield from self._ripen(tree)
            shared = self._share(tree)
            remainders += shared.remainder
            yield shared
        if remainders and (vulture := self._setup.seat_of(Animal.VULTURE)):
            self.holdings[vulture] += VULTURE_GAINS
            yield events.VultureFed(seat=vulture, holding=self.holdings[vulture])
        for tree in TREES:
            if self._cards[tree, Card.ORANGUTAN] and self._pickers(tree):
                yield self._rob(tree)
        yield events.HarvestEnded(crop=self._crop)

    def _ripen(self, tree: int) -> Iterator[Event]:
        if growth := self._cards[tree, Card.GROWTH]:
            yield self._change(tree, Cause.GROWTH, growth, by=tree * growth)
        monkeys = self._cards[tree, Card.MONKEY]
        if monkeys and self._tree_of(Animal.RACCOON) == tree:
            monkeys -= 1
            yield self._change(tree, Cause.RACCOON, 1, by=0)
        if monkeys:
            yield self._change(tree, Cause.MONKEY, monkeys, by=-MONKEY_TAKES * monkeys)
        if self._tree_of(Animal.ELEPHANT) == tree - 1:
            yield self._change(tree, Cause.ELEPHANT, 1, by=-ELEPHANT_TAKES)

    def _change(self, tree: int, cause: Cause, count: int, *, by: int) -> Event:
        before = self._crop[tree]
        self._crop[tree] = max(0, before + by)
        return events.CropChanged(tree=tree, cause=cause, count=count, before=before, after=self._crop[tree])

    def _share(self, tree: int) -> events.CropShared:
        pickers, crop = self._pickers(tree), self._crop[tree]
        each, remainder = divmod(crop, len(pickers)) if pickers else (0, 0)
        holdings = {seat: self.holdings[seat] + each for seat in pickers}
        self.holdings |= holdings
        return events.CropShared(tree=tree, crop=crop, each=each, remainder=remainder, holdings=holdings)

    def _rob(self, tree: int) -> Event:
        orangutans = self._cards[tree, Card.ORANGUTAN]
        losses = {
            seat: min(self.holdings[seat], ORANGUTAN_TAKES * orangutans) for seat in self._pickers(tree)
        }
        holdings = {seat: self.holdings[seat] - loss for seat, loss in losses.items()}
        self.holdings |= holdings
        return events.Robbed(tree=tree, orangutans=orangutans, losses=losses, holdings=holdings)

    def _pickers(self, tree: int) -> list[str]:
        return [seat for seat in self._setup.seats if self._chips[seat] == tree]

    def _tree_of(self, animal: Animal) -> int | None:
        seat = self._setup.seat_of(animal)
        return self._chips[seat] if seat else None
