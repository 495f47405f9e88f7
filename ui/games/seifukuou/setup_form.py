"""Setting up Seifukuou: the edition and its options, the map and the guests."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.seifukuou.setup import EDITIONS, Edition, FailedAttack
from engine.seifukuou.squares import Side
from engine.text import Text, verbatim
from studio.formats.seifukuou.wording.option_words import OPTION_NAMES, edition_name, option_value
from studio.protocol.messages import ConsoleState
from studio.staging import terms
from ui import theme
from ui.actions import Action
from ui.desk import Desk
from ui.games.seifukuou.setup_page import BattlePage, PlanView
from ui.games.seifukuou.wording import side_name
from ui.panels.ready.draft import Draft
from ui.panels.ready.page import beside, column
from ui.panels.ready.settings import Choice, Naming, Settings, following
from ui.widgets import Label, scrolling

EDITION = Text("Edition", "版")
MAP = Text("Map", "地図")
GUEST = Text("Guest: {side}", "出演者：{side}")
CHANGED = verbatim("{value} ＊")
KEY = Text(
    "＊ differs from the edition, and is a house rule on the rule sheet.",
    "＊は版と異なる設定です。ルール表にハウスルールとして載ります。",
)
OPTION_VALUES: dict[str, Sequence[object]] = {  # A show file can give other numbers.
    "failed_attack": list(FailedAttack),
    "bounty": (False, True),
    "ambush": (False, True),
    "budget": range(0, 2001, 20),
    "max_per_kind": (*range(1, 21), None),
    "reserve_budget": range(0, 1001, 20),
    "reserve_turn": range(100),
    "turn_limit": (*range(1, 100), None),
}


def stepped(values: Sequence[object], current: object, step: int) -> object:
    """From a number that is not among them, to the nearest one that way."""
    if current in values or not isinstance(current, int):
        return following(values, current, step)
    ahead = [value for value in values if isinstance(value, int) and (value - current) * step > 0]
    return min(ahead, key=lambda value: abs(value - current), default=current)


class BattleForm(BattlePage):
    title = terms.SET_UP
    key = "Ctrl+G"

    def __init__(self, desk: Desk, draft: Draft) -> None:
        super().__init__(desk, draft)
        self._settings = Settings(desk)
        self._key = Label(desk, 0.9, theme.DIM)
        self._map = PlanView()
        form = scrolling(self._settings)
        self.lay_out_form(beside((column(form, self._key, grow=form), 5), (self._map, 3)))

    @property
    def edition(self) -> Edition:
        return Edition(self.draft.chosen.setup["edition"])

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        return [*self._settings.offers(), *super().offers(state)]

    def draw(self, state: ConsoleState) -> None:
        super().draw(state)
        self.heading.say(verbatim(self.draft.chosen.title))
        self._settings.draw(list(self._rows()))
        self._key.say(KEY)
        self._map.show_plan(self.board)

    def _rows(self) -> Iterator[Choice | Naming]:
        edition, options = self.edition, self.options
        yield Choice("edition", EDITION, edition_name(edition), self._step_edition)
        yield Choice("map", MAP, self.map_words, self._step_map)
        for side in Side:
            yield self.draft.guest(side.value, GUEST(side=side_name(side)))
        for name, label in OPTION_NAMES.items():
            value, step = getattr(options, name), partial(self._step_option, name)
            if value == getattr(EDITIONS[edition], name):
                yield Choice(name, label, option_value(value), step)
            else:
                yield Choice(name, label, CHANGED(value=option_value(value)), step, theme.AMBER)

    def _step_edition(self, step: int) -> None:
        """Options that the operator has changed stay changed."""
        usual, edition = dict(EDITIONS[self.edition]), following(list(Edition), self.edition, step)
        changes = {name: value for name, value in self.options if value != usual[name]}
        self.draft.set(
            edition=edition.value, options=EDITIONS[edition].but(**changes).model_dump(mode="json")
        )

    def _step_option(self, name: str, step: int) -> None:
        value = stepped(OPTION_VALUES[name], getattr(self.options, name), step)
        self.draft.set(options=self.options.but(**{name: value}).model_dump(mode="json"))

    def _step_map(self, step: int) -> None:
        """A map that is not saved stays among the choices, so that a slip costs no painting."""
        if self.map_name is None:
            self.keep_map("", self.draft.chosen.setup["map"])
        tables = list(self.maps.values())
        distinct = [table for place, table in enumerate(tables) if table not in tables[:place]]
        self.draft.set(map=following(distinct, self.draft.chosen.setup["map"], step))
