"""The tools in hand while the operator enters nothing secret. Each offers to open one that does."""

from collections.abc import Sequence
from functools import partial

from engine.seifukuou.squares import Side
from engine.text import Text, joined, verbatim
from ui.actions import Action
from ui.games.seifukuou.arrivals import ReservePlacing
from ui.games.seifukuou.deployment import Deployment
from ui.games.seifukuou.tool import Bench, Tool
from ui.games.seifukuou.wording import side_name

ENTER_ARMY = Text("Enter {side}", "{side}を入力")
CHANGE_ARMY = Text("Change {side} (ready)", "{side}を変更（布陣済み）")
NIGHT = Text(
    "The sides deploy at their podiums, or you enter their armies here. Then GO calls dawn.",
    "両軍は演台で布陣します。ここで代わりに入力もできます。そろったらGOで夜明けです。",
)
_DEPLOYED = Text(
    "{side} has deployed. Its army is hidden until dawn: its button above shows it again.",
    "{side}は布陣済みです。夜明けまで非表示ですが、上のボタンで確認できます。",
)
PLACE_RESERVE = Text("Place the reserve", "援軍を配置する")


class BeforeDawn(Tool):
    def __init__(self, bench: Bench, side: Side) -> None:
        super().__init__(bench, side)
        self._drafts: dict[Side, Deployment] = {}  # So that hiding an army does not lose it.

    def hint(self) -> Text:
        deployed = [_DEPLOYED(side=side_name(side)) for side in Side if side in self.field.ready]
        return joined([*deployed, NIGHT], verbatim("\n\n"))

    def commands(self) -> Sequence[Action]:
        return [
            Action(
                f"army-{side}",
                (CHANGE_ARMY if side in self.field.ready else ENTER_ARMY)(side=side_name(side)),
                str(number),
                partial(self._open, side),
                guarded=True,  # It shows the side's secrets.
            )
            for number, side in enumerate(Side, 1)
        ]

    def _open(self, side: Side) -> None:
        if side not in self._drafts or self._drafts[side].outdated:
            self._drafts[side] = Deployment(self.bench, side)
        self.bench.take_up(self._drafts[side])


class ReserveDue(Tool):
    def commands(self) -> Sequence[Action]:
        placing = partial(self.bench.take_up, ReservePlacing(self.bench, self.side))
        return (Action("place-reserve", PLACE_RESERVE, "R", placing),)
