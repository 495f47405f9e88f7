"""A past ruling, for settling a dispute: the position, each modifier, the dice and the rule."""

from collections.abc import Sequence
from functools import partial

from engine.text import Text
from studio.protocol.answers import Explanation
from studio.protocol.requests import Explain
from ui.actions import Action
from ui.panels.going_back.chronicle import point_of
from ui.panels.going_back.study import Past, Study, section
from ui.panels.logs import clock
from ui.widgets import Row

HEADING = Text("Looking back: {clock}", "過去の局面：{clock}")
RULED = Text("What happened", "判定")
WORKING = Text("The working", "内訳")
RULES = Text("The rules", "ルール")
HOUSE = Text("House rule: {rule}", "ハウスルール：{rule}")
BEFORE = Text("Before", "直前")
AFTER = Text("After", "直後")


class Explaining(Study[Explanation]):
    _before = False

    @property
    def request(self) -> Explain:
        entry, event = point_of(self.line)
        return Explain(entry=entry, event=event)

    def heading(self, found: Explanation) -> Text:
        return HEADING(clock=clock(self.line.time))

    def past(self, found: Explanation) -> Past:
        return Past(found.before, found.after) if self._before else Past(found.after, found.before)

    def rows(self, found: Explanation) -> list[Row]:
        rules = (Row(HOUSE(rule=rule.text) if rule.house else rule.text) for rule in found.rules)
        return [
            *section(RULED, [Row(found.line)]),
            *section(WORKING, map(Row, found.working)),
            *section(RULES, rules),
        ]

    def actions(self, found: Explanation) -> Sequence[Sequence[Action]]:
        return [
            [
                Action("before", BEFORE, "Left", partial(self._show, before=True), chosen=self._before),
                Action("after", AFTER, "Right", partial(self._show, before=False), chosen=not self._before),
            ]
        ]

    def _show(self, *, before: bool) -> None:
        self._before = before
