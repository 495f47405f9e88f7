"""Setting up Mogimogi: how many play, who they are, and their animals, dealt or entered."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from random import SystemRandom

from engine.mogimogi.pieces import ANIMAL_NAMES, Animal
from engine.mogimogi.setup import PLAYER_COUNTS, Player
from engine.text import Text, joined, verbatim
from studio.formats.mogimogi.wording.terms import described
from studio.protocol.messages import ConsoleState
from studio.staging import terms
from ui import theme
from ui.actions import Action
from ui.buttons import Buttons
from ui.desk import Desk
from ui.panels.ready.draft import Draft, SetupPage
from ui.panels.ready.page import beside, column
from ui.panels.ready.settings import Choice, Naming, Settings, following
from ui.widgets import Label, scrolling

SPARE_SEATS = ("red", "blue", "green", "yellow", "white")

PLAYERS = Text("Players", "人数")
GUEST = Text("Guest {number} ({seat})", "ゲスト{number}（{seat}）")
ANIMAL = Text("Animal {number}", "動物{number}")
NO_ANIMAL = Text("none", "なし")
DEAL = Text("Deal the animals", "動物をランダムに配る")
TWICE = Text("Two players have the {animal}.", "{animal}が重複しています。")


class TableForm(SetupPage):
    title = terms.SET_UP
    key = "Ctrl+G"

    def __init__(self, desk: Desk, draft: Draft) -> None:
        super().__init__(desk, draft)
        self._settings = Settings(desk)
        self._dealing = Buttons(desk)
        self._powers = Label(desk, 0.95, theme.DIM)
        self.lay_out_form(beside((scrolling(self._settings), 2), (column(self._dealing, self._powers), 1)))

    @property
    def players(self) -> list[Player]:
        return [Player.model_validate(player) for player in self.draft.chosen.setup["players"]]

    @property
    def seats(self) -> Sequence[str]:
        return [player.seat for player in self.players]

    def problem(self) -> Text | None:
        return next((TWICE(animal=ANIMAL_NAMES[animal]) for animal in self._doubled()), None)

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        return [self._deal_action(), *self._settings.offers(), *super().offers(state)]

    def draw(self, state: ConsoleState) -> None:
        super().draw(state)
        self.heading.say(verbatim(self.draft.chosen.title))
        self._settings.draw(list(self._rows()))
        self._dealing.offer([self._deal_action()])
        self._powers.say(joined(map(described, Animal), verbatim("\n\n")))

    def _rows(self) -> Iterator[Choice | Naming]:
        players, doubled = self.players, self._doubled()
        yield Choice("players", PLAYERS, verbatim(str(len(players))), self._step_count)
        for place, player in enumerate(players):
            yield self.draft.guest(player.seat, GUEST(number=place + 1, seat=player.seat))
            yield Choice(
                f"animal-{place + 1}",
                ANIMAL(number=place + 1),
                ANIMAL_NAMES[player.animal] if player.animal else NO_ANIMAL,
                partial(self._step_animal, place),
                theme.ALARM if player.animal in doubled else theme.INK,
            )

    def _doubled(self) -> list[Animal]:
        """Allowed for a moment, or nobody could step past an animal that is taken."""
        counts = Counter(player.animal for player in self.players if player.animal)
        return [animal for animal, count in counts.items() if count > 1]

    def _deal_action(self) -> Action:
        return Action("deal", DEAL, "Alt+D", self._deal)

    def _seat(self, players: Sequence[Player]) -> None:
        self.draft.set(players=[player.model_dump(mode="json") for player in players])

    def _step_count(self, step: int) -> None:
        """A seat that was taken away comes back first, with its guest."""
        players, seats = self.players, self.seats
        if (count := len(players) + step) in PLAYER_COUNTS:
            spare = (seat for seat in (*self.draft.chosen.guests, *SPARE_SEATS) if seat not in seats)
            self._seat(players[:count] if step < 0 else [*players, Player(seat=next(spare))])

    def _step_animal(self, place: int, step: int) -> None:
        players = self.players
        players[place] = players[place].but(animal=following([None, *Animal], players[place].animal, step))
        self._seat(players)

    def _deal(self) -> None:
        players = self.players
        animals = SystemRandom().sample(list(Animal), len(players))
        self._seat([player.but(animal=animal) for player, animal in zip(players, animals, strict=True)])
