"""Entering a half-turn: moves with their routes and facings, targets, and its end."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.seifukuou import hints
from engine.seifukuou.commands import Attack, CallReserve
from engine.seifukuou.drafts.attacks import AttackDraft
from engine.seifukuou.drafts.move import MoveDraft
from engine.seifukuou.drafts.muster import RecruitDraft
from engine.seifukuou.names import call_sign
from engine.seifukuou.squares import Facing, Square
from engine.seifukuou.state import Progress
from engine.seifukuou.units import Unit
from engine.text import NOTHING, Text
from studio.formats.seifukuou.wording import guest_words as words
from studio.staging.terms import CANCEL
from ui import theme
from ui.actions import Action
from ui.games.seifukuou.arrivals import Recruiting, Revealing
from ui.games.seifukuou.scene import Piece, Scene
from ui.games.seifukuou.tool import Tool
from ui.games.seifukuou.wording import side_name
from ui.widgets import lines

PICK = Text(
    "Click a unit to select it. Battles are fought when the turn ends.",
    "部隊をクリックして選択。戦闘は移動を終えたあとに行われます。",
)
WHERE = Text(
    "Click where it goes. Shift+click goes by way of a square.",
    "行き先をクリック。Shift+クリックで経由するマスを指定。",
)
_TARGET = Text(
    "It fights when the turn ends. To name its target for then, click an enemy beside it.",
    "戦闘は移動を終えたあとです。隣の敵をクリックすると、そのときの目標になります。",
)
_UNMADE = Text("The planned move has not been made.", "入力中の移動はまだ確定していません。")
ROUTE = Text(
    "{path}: cost {cost} of {move}. Click again to move.", "{path}：コスト{cost}/{move}。再クリックで移動。"
)
MOVE = Text("Move", "移動")
END = Text("End the turn", words.END_MOVES.ja)
REALLY_END = Text("End the turn of {side}? Battles: {count}.", "{side}の移動を終えますか？　戦闘：{count}件")
REALLY_CALL = Text(
    "Call the reserve of {side}? If the throw fails, its turn ends.",
    "{side}の援軍を呼びますか？　失敗すると手番は終わります。",
)
FORGET = Text("Forget named targets", "目標の指定を消す")


class Orders(Tool):
    """Which buttons it offers depends on public facts alone."""

    _path: hints.Route = ()
    _facing: Facing | None = None
    _attacks: tuple[Attack, ...] = ()

    @property
    def unit(self) -> Unit | None:
        return self.field.units.get(self._path[0]) if self._path else None

    @property
    def aim(self) -> Square | None:
        return self._path[-1] if self.unit and self.unit.at not in self.field.moved else None

    @property
    def begun(self) -> bool:
        return self._planned is not None or bool(self._attacks)

    def hint(self) -> Text:
        if not (move := self._move):
            return PICK
        route = ROUTE(path=" ".join(map(str, move.route)), cost=move.cost, move=move.unit.kind.move)
        if move.begun:
            return lines(call_sign(move.unit), route)
        engaged = move.unit.at in self._named.engaged
        return lines(call_sign(move.unit), WHERE if self.aim else NOTHING, _TARGET if engaged else NOTHING)

    def warning(self) -> Text:
        if (move := self._move) and move.begun:
            return self.objection(move.order)
        return lines(self.objection(self._named.order), self._king_warning)

    def commands(self) -> Sequence[Action]:
        """Each keeps its place, whatever is selected."""
        field, options = self.field, self.field.options
        actions = [Action("end-turn", END, "E", self._ask_to_end, tone=theme.GREEN)]
        if options.ambush:
            reveal = partial(self._hand_over, Revealing)
            actions.append(Action("reveal", words.REVEAL, "A", reveal, guarded=False))
        if options.bounty:
            reason = RecruitDraft(self.view, self.side).obstacle
            recruit = partial(self._hand_over, Recruiting, unless=reason)
            tone = theme.DIM if reason else None
            actions.append(Action("recruit", words.RECRUIT, "B", recruit, tone=tone, guarded=False))
        if options.reserve_budget:
            in_time = field.turn >= options.reserve_turn and field.progress is Progress.FRESH
            actions.append(Action("call-reserve", words.CALL, "R", self._ask_to_call, in_time))
        return [
            *actions,
            Action("move", MOVE, "M", self._enter_planned, self._planned is not None, tone=theme.GREEN),
            Action("cancel", CANCEL, "Esc", self._select, self.unit is not None),
            Action("forget-targets", FORGET, "Backspace", self._forget, bool(self._named.attacks)),
        ]

    def dress(self, scene: Scene) -> Scene:
        scene = replace(scene, battles=self._named.battles)
        if not (move := self._move):
            return scene
        if move.begun:
            staying = (piece for piece in scene.pieces if move.route[1:] or piece.unit != move.unit)
            scene = replace(scene, pieces=(*staying, Piece(move.arrived, "planned")))
        lit = frozenset(move.reach if self.aim else ())
        return replace(scene, lit=lit, route=move.route, selected=move.route[-1])

    def click(self, at: Square, shifted: bool) -> None:
        move, there = self._move, self.field.units.get(at)
        if move and at == move.route[-1]:
            if move.begun:
                self._enter(move)
            else:
                self._select()
        elif there and there.side is self.side:
            self._select(at)
        elif move and not move.begun and self._named.allows(attack := Attack(unit=move.unit.at, target=at)):
            self._attacks = self._named.name(attack).attacks
            self._select()
        elif move and there and at in move.route[-1].neighbours:
            self.face(move.route[-1].direction_to(at))
        elif move:
            walked = move.onward(at) if shifted else MoveDraft(self.view, move.route[:1]).to(at)
            if isinstance(walked, Text):
                self.desk.refusal = walked
            else:
                self._select(*walked.route)

    def face(self, facing: Facing) -> None:
        self._facing = facing

    @property
    def _move(self) -> MoveDraft | None:
        return MoveDraft(self.view, self._path, self._facing) if self.unit else None

    @property
    def _planned(self) -> MoveDraft | None:
        return move if (move := self._move) and move.begun else None

    @property
    def _named(self) -> AttackDraft:
        return AttackDraft(self.view, self.side).name(*self._attacks)

    @property
    def _king_warning(self) -> Text:
        return words.KING_FIGHTS if self._named.king_fights else NOTHING

    def _enter_planned(self) -> None:
        if move := self._planned:
            self._enter(move)

    def _enter(self, move: MoveDraft) -> None:
        def moved() -> None:
            if move.route[1:]:
                self._attacks = self._named.without(move.route[0]).attacks
            self._select()

        self.desk.enter(move.order, moved)

    def _select(self, *route: Square) -> None:
        self._path, self._facing = route, None

    def _forget(self) -> None:
        self._attacks = ()

    def _hand_over(self, tool: type[Tool], unless: Text | None = None) -> None:
        if unless:
            self.desk.refusal = unless
        else:
            self.bench.take_up(tool(self.bench, self.side))

    def _ask_to_end(self) -> None:
        named = self._named
        self.desk.refusal = self.objection(named.order)
        if self.desk.refusal == NOTHING:
            question = REALLY_END(side=side_name(self.side), count=len(named.battles))
            unmade = _UNMADE if self._planned else NOTHING
            self.desk.ask_to_enter(unmade + self._king_warning + question, END, named.order)

    def _ask_to_call(self) -> None:
        self.desk.ask_to_enter(
            REALLY_CALL(side=side_name(self.side)), words.CALL, CallReserve(side=self.side)
        )
