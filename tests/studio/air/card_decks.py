"""The bundled episodes on the bench, and every card that they make."""

from functools import cache

from engine.text import verbatim
from studio.staging.results import EarlierEpisode, Result
from tests.games import play_through
from tests.rigs import show_file
from tests.studio.show.bench import Bench


class Deck(Bench):
    """At the game's segment. Whatever is entered airs at once."""

    def __init__(self, folder, game, header=None, **changes):
        plan = show_file(f"{game}-episode").plan
        kept = {key: getattr(plan, key) for key in ("order", "advisers", "host", "cast")}
        super().__init__(folder, header or plan.setup.model_dump(mode="json"), fast=True, **kept | changes)
        self.show.settle()

    def play(self, commands):
        for command in commands:
            self.enter(command)
            self.run()
        return self

    def of(self, segment):
        programme = self.show.programme
        return programme.cards.of(programme.progress.segment(segment))

    def words(self, segment):
        return " ".join(card.words.en for card in self.of(segment))

    @property
    def all(self):
        cards = self.show.programme.cards
        return [
            *(card for each in self.show.plan.order for card in cards.of(each)),
            cards.bumper(),
            cards.recap(),
        ]


@cache
def whole_game(game, seed=5):
    return play_through(show_file(f"{game}-episode").plan.setup.model_dump(mode="json"), seed).commands


def earlier(*winners, names=None, scores=None):
    """An episode that those seats won."""
    seats = {seat: verbatim(name) for seat, name in (names or {}).items()}
    return EarlierEpisode(
        title="Earlier", began=0, names=seats, result=Result(winners=winners, scores=scores or {})
    )
