"""One thing that a side can be doing on its page, and the buttons that several such things share."""

from collections.abc import Callable, Iterable
from typing import Any

from engine.seifukuou.names import COLOURS, KINDS, SIDES
from engine.seifukuou.squares import SQUARES, Facing, Side, Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import Kind, Unit
from engine.text import NOTHING, Text, labelled, noted, verbatim
from hardware.devices import Key
from studio.formats.seifukuou.pages.touch.draft import Activity, Draft
from studio.formats.seifukuou.pages.touch.scene import Manner, Overlay, draw
from studio.formats.seifukuou.podium.outlook import Outlook
from studio.formats.seifukuou.wording import guest_words as words
from studio.formats.seifukuou.wording.lines import victory
from studio.podium.touch import Button, Group, Panel, Result, Screen, button

BY_NAME = {str(at): at for at in SQUARES}
ARROWS = {Key.LEFT: "←", Key.UP: "↑", Key.DOWN: "↓", Key.RIGHT: "→"}
MORE_TO_COME = verbatim("{label}…")
BACK = Text("Back", "戻る")
FACING = Text(
    "Which way does it face? Its sides and back are weaker.", "向きを選びます（側面と背後は弱点です）"
)
_TURN_OF = Text("Turn {turn} of {limit}", "第{turn}ターン／全{limit}ターン")
_TURNS = Text("{limit} turns at most", "最長{limit}ターン")


class Job:
    """On its own, the job of waiting."""

    def __init__(self, view: Game, side: Side, draft: Draft) -> None:
        self.view, self.side, self.draft = view, side, draft
        self.field, self.secrets = view.public, view.secrets[side]
        self.outlook = Outlook(side, self.field.board)

    def screen(self) -> Screen:
        return Screen(
            draft=self.draft,
            status=self.status(),
            scene=draw(self.field.board, self.outlook, self.pieces(), self.overlay()),
            panel=self.panel(),
            on_scene=self._on_scene,
        )

    def applies(self) -> bool:
        """Whether the game still allows what the draft has begun."""
        return True

    def status(self) -> list[Text]:
        field, reserve = self.field, self.secrets.reserve
        lines = [_named(self.side)]
        if limit := field.options.turn_limit:
            lines.append((_TURN_OF if field.turn else _TURNS)(turn=field.turn, limit=limit))
        elif field.turn:
            lines.append(words.TURN(turn=field.turn))
        if field.turn and field.options.bounty:
            lines.append(Text("{gold} G", "所持金{gold}G")(gold=field.gold[self.side]))
        if field.turn and reserve:
            lines.append(words.IN_RESERVE(count=len(reserve)))
        return lines

    def pieces(self) -> list[tuple[Unit, Manner]]:
        spent = self.field.moved if self.field.active is self.side else ()
        return [
            (unit, "hidden" if hidden else "spent" if unit.at in spent else "plain")
            for unit, hidden in self.view.known_units()
        ]

    def overlay(self) -> Overlay:
        return Overlay()

    def panel(self) -> Panel:
        outcome = self.field.outcome
        first, news = words.while_waiting(self.field, self.side)
        return Panel(title=news, notes=[first, victory(outcome)] if outcome else [])

    def tap(self, at: Square) -> Result | None:
        """Where a tap means nothing else, it asks who stands there."""
        unit = self.field.units.get(at)
        return self.introduce(unit) if unit else None

    def tap_ambusher(self, at: Square) -> Result | None:
        """A tap on the piece itself, which may share its square with another."""
        return self.tap(at)

    def introduce(self, unit: Unit) -> Text:
        return labelled(SIDES[unit.side], words.introduced(unit))

    def _on_scene(self, name: str) -> Result | None:
        square = name.removeprefix("ambusher:")
        if square not in BY_NAME:
            return None
        return (self.tap if square == name else self.tap_ambusher)(BY_NAME[square])

    def keep(self, made: object, **more: Any) -> Result:
        """The page's draft, holding what one of the engine's drafts has become. A refusal is passed on."""
        if isinstance(made, Text):
            return made
        work = {name: value for name, value in vars(made).items() if name in Draft.model_fields}
        return self.draft.but(**work, **more)

    def begun(self, step: Activity, **work: Any) -> Draft:
        return Draft(occasion=self.draft.occasion, step=step, **work)

    def back(self, label: Text = BACK) -> Button:
        return button("back", label, self.begun(Activity.HOME))

    def others(self, *buttons: Button) -> Group:
        resign = button("resign", MORE_TO_COME(label=words.RESIGN), self.begun(Activity.RESIGN))
        return Group(name="others", buttons=[*buttons, resign])

    def facings(self, now: Facing | None, turned: Callable[[Facing], Result]) -> Group:
        def arrow(key: Key, facing: Facing) -> Button:
            label = verbatim(ARROWS[key])
            way = self.outlook.way(facing)
            return button(f"facing:{way.en}", label, turned(facing), detail=way, chosen=facing is now)

        return Group(
            name="facings", title=FACING, buttons=[arrow(key, self.outlook.facings[key]) for key in ARROWS]
        )

    def shop(
        self, kinds: Iterable[Kind], now: Kind | None, picked: Callable[[Kind], Result], title: Text = NOTHING
    ) -> Group:
        def offer(kind: Kind) -> Button:
            looks = {"detail": words.figures(kind), "art": kind, "chosen": kind is now}
            return button(f"kind:{kind}", self.tag(kind), picked(kind), **looks)

        return Group(name="shop", title=title, buttons=[*map(offer, kinds)])

    def tag(self, kind: Kind) -> Text:
        return words.priced(kind)


def _named(side: Side) -> Text:
    """Units go by their colour and sides by their name, so a guest is told which is which."""
    return noted(SIDES[side], COLOURS[side])


def counted(kind: Kind, count: int) -> Text:
    return Text("{kind} ×{count}", "{kind} ×{count}")(kind=KINDS[kind], count=count)
