"""The Cues panel: free cues, the destinations and their mutes, resending, and test-firing."""

import unicodedata
from collections.abc import Sequence

from PySide6.QtWidgets import QSizePolicy

from engine.text import Text, verbatim
from studio.protocol.messages import ConsoleState, CuePanel
from studio.protocol.requests import FireCue, Mute, Resend
from studio.staging import terms
from ui.actions import Action
from ui.buttons import Buttons
from ui.desk import Desk
from ui.fields import Field
from ui.menus import Menu, Section, menu, sending
from ui.panel import Panel
from ui.panels.logs import health_row
from ui.theme import em
from ui.widgets import Rows, stack

FREE = Text("Free cues", "フリーキュー")
MUTE = Text("Mute a destination", "送信先をミュート")
UNMUTE = Text("Unmute {name}", "{name}を解除")
RESEND = Text("Send again", "再送")
LEVELS = Text("All levels", "全レベル")
LAST_BEAT = Text("The last beat's cues", "直前のビートのキュー")
TEST = Text("Test-fire a cue", "キューをテスト送出")
FIND = Text("Test-fire a cue: type its name (Shift+T)", "テスト送出：キュー名を入力（Shift+T）")
NO_MATCH = Text('No cue has "{typed}" in its name.', "名前に「{typed}」を含むキューはありません。")
MANY_MATCH = Text(
    "{count} cues match. Type more of the name.", "{count}件が該当します。続きを入力してください。"
)


class Cues(Panel):
    title = terms.CUES

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._sections = (Section(desk), Section(desk), Section(desk))
        self._statuses = Rows(desk)
        self._statuses.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._finder = Field(desk, FIND, name="cue-finder")
        self._finder.textEdited.connect(desk.changed)
        self._finder.entered.connect(self._fire_match)
        self._finder.cancelled.connect(self._finder.clear)
        self._tests = Buttons(desk, 2)
        stack(self, *self._sections, self._statuses, self._finder, self._tests)

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        test = Action("test-cue", TEST, "Shift+T", self._find, not state.show_mode)
        return (*self._menus(state.cues), test)

    def draw(self, state: ConsoleState) -> None:
        for section, offered in zip(self._sections, self._menus(state.cues), strict=True):
            section.offer_menu(offered)
        self._draw_statuses(state.cues)
        self._finder.setVisible(not state.show_mode)
        names = () if state.show_mode else self._matches(state.cues)
        self._tests.offer(
            [
                sending(self.desk, f"test-{name}", verbatim(name), FireCue(name=name, test=True))
                for name in names
            ]
        )

    def _draw_statuses(self, cues: CuePanel) -> None:
        self._statuses.setFixedHeight(em(6))  # Whatever they say, the buttons below stay where they are.
        self._statuses.list_rows([health_row(line) for line in cues.statuses])

    def _menus(self, cues: CuePanel) -> Sequence[Menu]:
        desk = self.desk
        free = [
            sending(desk, f"free-{cue.name}", cue.label, FireCue(name=cue.name)) for cue in cues.free_cues
        ]
        mutes = [self._mute(name, name in cues.muted) for name in cues.destinations]
        resends = [
            sending(desk, "resend-levels", LEVELS, Resend(what="levels")),
            sending(desk, "resend-beat", LAST_BEAT, Resend(what="last_beat")),
        ]
        return (
            menu(desk, "free-cues", FREE, "F", free),
            menu(desk, "mutes", MUTE, "Shift+M", mutes),
            menu(desk, "resends", RESEND, "Shift+R", resends),
        )

    def _mute(self, name: str, muted: bool) -> Action:
        label = UNMUTE(name=name) if muted else verbatim(name)
        return sending(self.desk, f"mute-{name}", label, Mute(destination=name, on=not muted), on=muted)

    @property
    def _typed(self) -> str:
        return unicodedata.normalize("NFKC", self._finder.text()).strip().lower().replace(" ", "_")

    def _matches(self, cues: CuePanel) -> list[str]:
        return [name for name in cues.cue_names if self._typed in name]

    def _find(self) -> None:
        self.come_forward()
        self._finder.focus()

    def _fire_match(self) -> None:
        names = self._matches(self.desk.state.cues) if self.desk.state else []
        if self._typed in names or len(names) == 1:
            self.desk.send(FireCue(name=self._typed if self._typed in names else names[0], test=True))
        else:
            self.desk.refusal = MANY_MATCH(count=len(names)) if names else NO_MATCH(typed=self._typed[:40])
