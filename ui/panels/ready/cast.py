"""Who plays whom, and swapping a performer in at any moment."""

from collections.abc import Sequence
from functools import partial

from engine.text import Text, labelled, verbatim
from studio.protocol.answers import CastList, CastMember
from studio.protocol.messages import ConsoleState
from studio.protocol.requests import AskCast, SwapPerformer
from studio.staging import terms
from ui import theme
from ui.actions import Action
from ui.buttons import Buttons
from ui.desk import Desk, Question
from ui.panels.ready.page import Page, beside, column, named
from ui.panels.ready.picker import Picker
from ui.widgets import Label, Row

ROLES = Text("The role", "役")
PERFORMERS = Text("Who takes it over", "交代する演者")
NO_ROLES = Text("No role is on the floor yet", "まだ出番の役はありません")
NOBODY = Text("▲ nobody", "▲ 未定")
FREE = Text("free", "空き")
SWAP = Text("Swap in", "交代する")
REALLY_SWAP = Text("{name} takes over {role}?", "{role}を{name}に交代しますか。")
REALLY_EXCHANGE = Text(
    "{name} takes over {role}, and {other} goes to {relieved}?",
    "{role}を{name}に、{other}を{relieved}に交代しますか。",
)


class Cast(Page):
    title = terms.CAST
    key = "Ctrl+K"
    polled = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._cast = CastList(roles=(), performers=())
        self._roles = Picker(desk, "roles", lambda: self._turn_to(self._roles))
        self._performers = Picker(desk, "performers", lambda: self._turn_to(self._performers))
        self._active = self._roles
        self._headings = Label(desk, 1.3), Label(desk, 1.3)
        self._buttons = Buttons(desk, 3)
        body = beside(
            (column(self._headings[0], self._roles, grow=self._roles), 1),
            (column(self._headings[1], self._performers, grow=self._performers), 1),
        )
        self.lay_out(body, self._buttons, grow=body)

    def opened(self) -> None:
        self._active = self._roles
        self.refresh()

    def refresh(self) -> None:
        self.desk.ask(AskCast(), self._receive)

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        role = next((each for each in self._cast.roles if each.role == self._roles.picked), None)
        name = self._performers.picked
        swappable = bool(role and name and role.performer != name)
        return [
            Action("to-roles", ROLES, "Left", partial(self._turn_to, self._roles)),
            Action("to-performers", PERFORMERS, "Right", partial(self._turn_to, self._performers)),
            Action(
                "swap", SWAP, "Return", partial(self._ask_to_swap, role, name), swappable, tone=theme.GREEN
            ),
            *self._active.offers(),
        ]

    def draw(self, state: ConsoleState) -> None:
        cast, playing = self._cast, self._playing()
        roles = {
            each.role: Row(
                labelled(each.call_sign, verbatim(each.performer) if each.performer else NOBODY),
                theme.INK if each.performer else theme.ALARM,
            )
            for each in cast.roles
        }
        performers = {
            name: Row(labelled(name, playing[name].call_sign), theme.DIM)
            if name in playing
            else Row(labelled(name, FREE))
            for name in sorted(cast.performers, key=lambda name: name in playing)
        }
        self._headings[0].say(ROLES if roles else NO_ROLES)
        self._headings[1].say(PERFORMERS if performers else terms.NO_PERFORMERS)
        self._roles.list_named(roles, active=self._active is self._roles)
        self._performers.list_named(performers, active=self._active is self._performers)
        self._buttons.offer(named(self.offers(state), "to-roles", "to-performers", "swap"))

    def _playing(self) -> dict[str, CastMember]:
        return {each.performer: each for each in self._cast.roles if each.performer}

    def _receive(self, cast: CastList) -> None:
        self._cast = cast

    def _turn_to(self, picker: Picker) -> None:
        self._active = picker

    def _ask_to_swap(self, role: CastMember | None, name: str | None) -> None:
        if not (role and name):
            return
        other = self._playing().get(name)
        question = (REALLY_EXCHANGE if other else REALLY_SWAP)(
            name=name, role=role.call_sign, other=other and other.call_sign, relieved=role.performer or NOBODY
        )
        swap = partial(self.desk.ask, SwapPerformer(role=role.role, performer=name), self._receive)
        self.desk.question = Question(question, SWAP, swap)
