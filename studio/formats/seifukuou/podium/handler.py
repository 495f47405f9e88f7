"""One side's board: keeps the task and the pieces in step with the game, and lists the repairs."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import cast

from engine.contract import Command
from engine.seifukuou.commands import Resign
from engine.seifukuou.drafts.sketch import Sketch
from engine.seifukuou.names import KINDS
from engine.seifukuou.squares import Side, Square
from engine.seifukuou.state import Game, Phase
from engine.text import Language, Text
from hardware.devices import Key, Lamp
from studio.formats.seifukuou.podium.deployment import Deployment
from studio.formats.seifukuou.podium.muster import Arrival
from studio.formats.seifukuou.podium.orders import Orders
from studio.formats.seifukuou.podium.outlook import ADVICE, AMBUSHER, PUT_ON, TAKE_OFF, Outlook
from studio.formats.seifukuou.podium.pieces import Pieces
from studio.formats.seifukuou.podium.task import Task, Topic
from studio.formats.seifukuou.wording import advice_words
from studio.formats.seifukuou.wording import guest_words as words
from studio.podium.handler import Handler
from studio.podium.screen import Option, Screen, go_home, notice
from studio.staging.seats import SeatPicture, Suggestion

TASKS: Mapping[str, type[Task]] = {"orders": Orders, "reserve_placing": Arrival}
NO_SQUARE = Text(
    "{name} is not a square. Squares run from A1 to K13.", "{name}というマスはありません(A1〜K13)。"
)
TAKE = Text("Take the piece off {at}.", "{at}の駒を取り除く。")
PUT = Text("Put the {kind} on {at}.", "{at}に{kind}を置く。")
_DISMISS = Text("Dismiss the advice", "参謀の案を見送る")
_TOO_LATE = Text(
    "Dawn came first. Your last changes were dropped.",
    "決定の前に夜が明けたため、変更は取り消されました。",
)


class BoardHandler(Handler):
    task: Task

    def __init__(self, picture: SeatPicture, language: Language) -> None:
        self.outlook = Outlook(Side(picture.seat), picture.view.public.board)
        self.pieces = Pieces()
        self._occasion: object = None
        self._confirmed: frozenset[Square] | None = None  # How the pieces stood for the last command.
        self._advice: Suggestion | None = None  # It changes only at home, so never under an open menu.
        self._too_late = False  # Dawn dropped a change to the army, and the guest has yet to read so.
        super().__init__(picture, language)

    def sense(self, cells: frozenset[int]) -> None:
        before = self.pieces.standing
        self.pieces.sense(frozenset(self.outlook.squares[cell] for cell in cells))
        if self.pieces.standing == before:
            return
        if not self.takes_input:
            self.pieces.drop_gesture()  # Nobody is playing, so the piece was knocked.
        self._feel()
        self._draw()

    def mask(self, square_name: str, masked: bool) -> Text | None:
        try:
            square = Square.parse(square_name)
        except ValueError:
            return NO_SQUARE(name=f"{square_name!r:.40}")
        self.pieces.mask(square, masked)
        self._feel()
        self._draw()
        return None

    def refuse(self, reason: Text) -> None:
        self._confirmed = None
        super().refuse(reason)

    @property
    def masked(self) -> tuple[str, ...]:
        return tuple(map(str, sorted(self.pieces.masked)))

    @property
    def stuck(self) -> tuple[str, ...]:
        pieces = self.pieces
        return tuple(map(str, sorted((pieces.never_empty & pieces.extra) - pieces.masked)))

    @property
    def repairs(self) -> tuple[Text, ...]:
        pieces = self.pieces
        in_suspense = self._confirmed is not None or self.task.view.public.phase is Phase.OVER
        if in_suspense or (not pieces.out_of_step and self.task.follows_pieces()):
            return ()
        put = (PUT(kind=KINDS[pieces.expected[at].kind], at=at) for at in sorted(pieces.missing))
        return (*(TAKE(at=at) for at in sorted(pieces.extra)), *put)

    def _send(self, command: Command) -> Command:
        self._confirmed = self.pieces.standing
        return super()._send(command)

    def _follow(self) -> None:
        view = cast(Game, self.picture.view)
        self._position = self.outlook.position(view)
        task, occasion = self._task_for(view)
        if occasion != self._occasion:
            self._too_late = task is not Deployment and (self._too_late or self._has_unconfirmed_change())
            self._occasion, self.task = occasion, task(view, self.outlook, self.pieces)
            self._turn_to(go_home)
        elif task is Task:
            self.task = Task(view, self.outlook, self.pieces)
        elif self._confirmed is None:
            return
        self._expect()

    def _has_unconfirmed_change(self) -> bool:
        if self._occasion is None or self._confirmed is not None or not isinstance(self.task, Deployment):
            return False
        return bool(self.task.view.secrets[self.outlook.side].formation) and not self.task.draft.is_entered

    def _noted(self) -> None:
        self._too_late = False

    def _task_for(self, view: Game) -> tuple[type[Task], object]:
        """The task, and what must change before the guest's half-made choices are dropped."""
        asked = self.picture.open
        if view.public.phase is Phase.DEPLOY:
            return Deployment, view.secrets[self.outlook.side]
        if asked and asked.prompt.kind in TASKS:
            return TASKS[asked.prompt.kind], view
        if not asked and self._confirmed is None and view == self._occasion:
            return type(self.task), view  # The prompt is only withheld.
        return Task, view.public.phase is Phase.OVER

    def _expect(self) -> None:
        units = self.task.standing()
        squares = frozenset(unit.at for unit in units)
        unchanged = squares == self.pieces.expected.keys()
        if self._confirmed not in (None, squares) and unchanged and not self.picture.open:
            return  # What became of the move has yet to air, so the piece may stay where it was put.
        self.pieces.expect(units, instead_of=self._confirmed)
        self.pieces.drop_gesture()
        self._confirmed = None

    def _feel(self) -> None:
        self._noted()
        self.task.felt()
        self._turn_to(go_home)

    def _lamps(self, marks: Mapping[int, Lamp]) -> str:
        lamps = self._position.copy()
        if ambusher := self.task.ambusher:
            lamps[self.outlook.cells[ambusher.at]] = AMBUSHER
        for cell, lamp in marks.items():
            lamps[cell] = lamp
        return "".join(lamps)

    def _home(self) -> Screen:
        self._advice = self.picture.advice
        if self._too_late:
            return notice(_TOO_LATE, then=self._noted)
        if repairs := self.repairs:
            lamps = self.outlook.lit(PUT_ON, self.pieces.missing) | self.outlook.lit(
                TAKE_OFF, self.pieces.extra
            )
            return Screen(
                Topic.REPAIRS, repairs, Text("See blinking lamps.", "点滅するマスを直す"), lamps=lamps
            )
        idle = not (self.picture.open or self.pieces.wrong or isinstance(self.task, Deployment))
        return self._with_advice(self.task.waiting() if idle else self.task.screen())

    def _with_advice(self, screen: Screen) -> Screen:
        """Only a screen that asks nothing has its words. A unit in hand has its own suggested route."""
        if not self._advice or Key.OK in screen.keys:
            return screen
        sketch = cast(Sketch, self._advice.idea)
        if screen.step in (Topic.READY, Topic.WAITING):
            text = [advice_words.in_short(sketch, self.outlook.way)]
            screen = replace(screen, text=[*text, *screen.text])
        elif not (screen.step is Topic.LIFTED and self.pieces.wrong == {sketch.route[0]}):
            return screen
        return replace(screen, lamps={**screen.lamps, **self.outlook.lit(ADVICE, sketch.route)})

    def _menu(self) -> Screen | None:
        options = [] if self.pieces.wrong else self.task.options()
        if not self.pieces.out_of_step and type(self.task) is not Task:
            options += map(self._in_place_of_sensor, sorted(self.pieces.masked))
        if self.task.view.public.phase not in (Phase.DEPLOY, Phase.OVER):
            options.append(Option(Topic.RESIGN, words.RESIGN, self._resign))
        if self._advice:
            options.append(Option(Topic.ADVICE, _DISMISS, partial(self._dismiss, self._advice.number)))
        title = Text("Menu (BACK closes)", "メニュー BACK:閉じる")
        return Screen(Topic.MENU, [title], options=options) if options else None

    def _in_place_of_sensor(self, at: Square) -> Option:
        lift, put = Text("Lift from {at}", "{at}の駒を持ち上げる"), Text("Put down on {at}", "{at}に駒を置く")
        return Option(at, (lift if at in self.pieces.standing else put)(at=at), partial(self._toggle, at))

    def _toggle(self, at: Square) -> None:
        self.pieces.toggle(at)
        self.task.felt()

    def _dismiss(self, number: int) -> None:
        self.dismissed = number

    def _resign(self) -> Screen:
        no = Option(False, words.PLAY_ON, go_home)
        yes = Option(True, words.YES_RESIGN, Resign(side=self.outlook.side))
        return Screen(Topic.RESIGN, [words.GIVE_UP], options=[no, yes])
