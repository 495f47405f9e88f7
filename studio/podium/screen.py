"""One step of a guest's dealings with a podium: what it says, and where each key leads."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from engine.contract import Command
from engine.text import NOTHING, Language, Text
from hardware.devices import TEXT_COLUMNS, TEXT_ROWS, Key, Lamp
from studio.podium.wrapping import wrap

# A page is asked for its screen again whenever anything changes. One that gives None has done
# its work, and the podium returns to its home screen.
Page: TypeAlias = Callable[[], "Screen | None"]
Target: TypeAlias = Command | Page

BODY_ROWS = TEXT_ROWS - 1  # The last row always says what to do.
MORE = Text("OK: more  {page}/{pages}", "OK:続き  {page}/{pages}")
CHOOSE = Text("UP/DOWN, OK  {place}/{places}", "上下で選びOK {place}/{places}")
GO_ON = Text("OK: go on", "OK:次へ")
CONFIRM = Text("OK: yes  BACK: no", "OK:決定 BACK:戻る")


def go_home() -> None:
    """The page that leads straight home."""


@dataclass(frozen=True, slots=True)
class Option:
    value: object  # What a stand-in knows it by.
    label: Text
    target: Target
    lamps: Mapping[int, Lamp] = field(default_factory=dict)  # Lit while the cursor is on it.


@dataclass(frozen=True, slots=True)
class Screen:
    """With options it is a menu under a one-row title. Without, it is text, on as many pages as it needs."""

    step: str
    text: Sequence[Text]
    hint: Text = NOTHING
    keys: Mapping[Key, Target] = field(default_factory=dict)
    options: Sequence[Option] = ()
    lamps: Mapping[int, Lamp] = field(default_factory=dict)
    about: object = None  # What has been chosen on the way here.

    def places(self, language: Language) -> int:
        """How many options or pages there are."""
        return len(self.options) or max(1, -(-len(self._body(language)) // BODY_ROWS))

    def rows(self, place: int, language: Language) -> tuple[str, ...]:
        places = self.places(language)
        if self.options:
            body = [*self._body(language)[:1], *self._options_from(place, language)]
            hint = CHOOSE(place=place + 1, places=places)
        else:
            body = self._body(language)[place * BODY_ROWS :]
            hint = self.hint if place == places - 1 else MORE(page=place + 1, pages=places)
        return (*(body + [""] * BODY_ROWS)[:BODY_ROWS], hint.into(language))

    def _body(self, language: Language) -> list[str]:
        return [row for text in self.text for row in wrap(text.into(language))]

    def _options_from(self, place: int, language: Language) -> list[str]:
        """The option under the cursor, then the next if it leaves room."""
        labels = [option.label.into(language) for option in self.options[place : place + 2]]
        rows = [row for label in labels for row in wrap(label, TEXT_COLUMNS - 1)]
        return [(" " if index else ">") + row for index, row in enumerate(rows)]


def notice(*text: Text, then: Page = go_home) -> Screen:
    return Screen("notice", text, GO_ON, {Key.OK: then, Key.BACK: then})
