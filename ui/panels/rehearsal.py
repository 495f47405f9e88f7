"""The Rehearsal panel: stand-ins, automatic GO and crew, walking speed, scenes and the next dice."""

import re
import unicodedata
from collections.abc import Sequence
from functools import partial

from engine.text import Text, verbatim
from studio.protocol.messages import ConsoleState, NamedLine, RehearsalState
from studio.protocol.requests import JumpToScene, LoadDice, Request, SetAuto, SetStandIn, SetWalkingSpeed
from studio.staging import terms
from ui.actions import Action
from ui.desk import Desk, Question
from ui.menus import Menu, Section, menu
from ui.panel import Panel
from ui.panels.rig_view import RigView
from ui.widgets import stack

SPEEDS = (0.1, 0.25, 0.5, 1, 2, 4, 10)

SWITCHED = {False: verbatim("□ {label}"), True: verbatim("✓ {label}")}
AUTOMATIC = Text("Without the operator", "自動進行")
AUTO_GO = Text("Auto GO", "自動GO")
AUTO_CREW = Text("Auto crew", "自動クルー")
STAND_INS = Text("Stand-ins", "代役")
SPEED = Text("Walking speed: ×{speed}", "歩く速さ：×{speed}")
SLOWER = Text("Walk slower", "遅く歩く")
FASTER = Text("Walk faster", "速く歩く")
SCENES = Text("Jump to a scene", "シーンへ移動")
JUMP = Text("Jump", "移動する")
REALLY_JUMP = Text(
    "Start a new rehearsal at this scene? {scene}. This one stays in its journal.",
    "「{scene}」から新しいリハーサルを始めますか？今の内容はジャーナルに残ります。",
)
BY_CHANCE = Text("Next dice: by chance", "次の出目：ランダム")
LOADED = Text("Next dice: ● red {red}, ■ blue {blue}", "次の出目：● 赤{red}　■ 青{blue}")
LOAD = Text("Load the dice", "出目を指定")
WHICH_FACES = Text(
    "Type red's face and then blue's (61), or 0 for chance.",
    "赤、青の順に出目を入力してください（61）。0でランダムです。",
)
NOT_FACES = Text("Give two faces from 1 to 6.", "1から6の目を2つ入力してください。")


class Rehearsal(Panel):
    title = terms.REHEARSAL
    rehearsal_only = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._sections = (Section(desk, 1), Section(desk), Section(desk), Section(desk, 1))
        self._scenes = Section(desk)
        self._rig = RigView(desk)
        stack(self, *self._sections[:3], self._scenes, self._sections[3], self._rig)

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        if not (rehearsal := state.rehearsal):
            return ()
        actions = [action for _, group in self._groups(rehearsal) for action in group]
        return (*actions, self._scene_menu(rehearsal, state))

    def draw(self, state: ConsoleState) -> None:
        if not (rehearsal := state.rehearsal):
            return
        for section, (heading, actions) in zip(self._sections, self._groups(rehearsal), strict=True):
            section.offer(heading, actions)
        self._scenes.offer_menu(self._scene_menu(rehearsal, state))
        self._rig.show_rig(rehearsal.rig)
        self._rig.setVisible(rehearsal.rig is not None)

    def _groups(self, rehearsal: RehearsalState) -> Sequence[tuple[Text, Sequence[Action]]]:
        go, crew, speed = rehearsal.auto_go, rehearsal.auto_crew, rehearsal.walking_speed
        automatic = [
            self._switch("auto-go", AUTO_GO, "Ctrl+A", go, SetAuto(what="go", on=not go)),
            self._switch("auto-crew", AUTO_CREW, "Ctrl+W", crew, SetAuto(what="crew", on=not crew)),
        ]
        return (
            (STAND_INS, self._stand_ins(rehearsal)),
            (AUTOMATIC, automatic),
            (SPEED(speed=f"{speed:g}"), self._paces(speed)),
            (terms.RIG, self._next_dice(rehearsal)),
        )

    def _stand_ins(self, rehearsal: RehearsalState) -> list[Action]:
        return [
            self._switch(
                f"stand-in-{podium.seat}",
                self.desk.name_of(podium.seat),
                f"Ctrl+{number}",
                podium.stand_in,
                SetStandIn(seat=podium.seat, on=not podium.stand_in),
            )
            for number, podium in enumerate(rehearsal.podiums, 1)
        ]

    def _switch(self, name: str, label: Text, key: str, on: bool, request: Request) -> Action:
        return Action(name, SWITCHED[on](label=label), key, partial(self.desk.send, request), chosen=on)

    def _paces(self, present: float) -> list[Action]:
        def pace(name: str, label: Text, key: str, speed: float) -> Action:
            return Action(
                name, label, key, partial(self.desk.send, SetWalkingSpeed(speed=speed)), speed != present
            )

        slower = max((speed for speed in SPEEDS if speed < present), default=present)
        faster = min((speed for speed in SPEEDS if speed > present), default=present)
        return [pace("slower", SLOWER, "Ctrl+[", slower), pace("faster", FASTER, "Ctrl+]", faster)]

    def _scene_menu(self, rehearsal: RehearsalState, state: ConsoleState) -> Menu:
        scenes = () if state.show_mode else rehearsal.scenes
        items = [
            Action(f"scene-{each.name}", each.label, "", partial(self._ask_jump, each)) for each in scenes
        ]
        return menu(self.desk, "scenes", SCENES, "J", items)

    def _ask_jump(self, scene: NamedLine) -> None:
        jump = partial(self.desk.send, JumpToScene(scene=scene.name))
        self.desk.question = Question(REALLY_JUMP(scene=scene.label), JUMP, jump)

    def _next_dice(self, rehearsal: RehearsalState) -> list[Action]:
        if not rehearsal.rig:
            return []
        faces = rehearsal.rig.next_faces
        label = LOADED(red=faces[0], blue=faces[1]) if faces else BY_CHANCE
        return [Action("next-dice", label, "Ctrl+N", self._ask_faces, chosen=faces is not None)]

    def _ask_faces(self) -> None:
        self.desk.ask_reason(WHICH_FACES, LOAD, self._load, verbatim("61"))

    def _load(self, typed: str) -> None:
        if found := re.fullmatch(r"0|([1-6])[ ,-]*([1-6])", unicodedata.normalize("NFKC", typed)):
            self.desk.send(LoadDice(faces=(int(found[1]), int(found[2])) if found[1] else None))
        else:
            self.desk.refusal = NOT_FACES
            self._ask_faces()
