"""Ending the moves by touch: the choice of targets, and the battles with their sums and odds."""

from collections.abc import Sequence

from engine.seifukuou.battle import Battle
from engine.seifukuou.commands import Attack, EndTurn
from engine.seifukuou.movement import battles_after, obvious_target
from engine.seifukuou.names import unit_at
from engine.seifukuou.squares import Side, Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import Kind, Unit
from engine.text import NOTHING, Text, listed
from studio.formats.seifukuou.pages.touch.draft import Draft
from studio.formats.seifukuou.pages.touch.job import Job, figures
from studio.formats.seifukuou.pages.touch.scene import Manner, Overlay, chosen, marked
from studio.formats.seifukuou.wording.guest_words import ASK_END_MOVES, END_MOVES, label
from studio.formats.seifukuou.wording.lines import attack_sum, defence_sum
from studio.podium.touch import Button, Confirm, Group, Panel, Result, button

KING_FIGHTS = Text("Your king must fight.", "あなたの王が戦うことになります。")
KEEP_MOVING = Text("Keep moving", "移動を続ける")
CHANGING = Text(
    "Tap a battle to fight it first, or your unit on the map to change its target.",
    "戦闘をタップすると先頭になります。盤上の自軍部隊をタップすると相手を変えられます。",
)


class Battles(Job):
    def __init__(self, view: Game, side: Side, draft: Draft) -> None:
        super().__init__(view, side, draft)
        field = self.field
        self._engaged = {unit.at: unit for unit in field.army(side) if field.enemies_beside(unit)}
        possible = [attack for unit in self._engaged.values() for attack in self._choices(unit)]
        self._named = {attack.unit: attack for attack in draft.attacks if attack in possible}
        self.draft = draft.but(attacks=tuple(self._named.values()))
        undecided = (unit for unit in self._engaged.values() if not self._target_of(unit))
        self._asked = (self._engaged.get(draft.at) if draft.at else None) or next(undecided, None)

    def pieces(self) -> list[tuple[Unit, Manner]]:
        """A unit that is about to fight is not faded for having moved."""
        fighters = self._engaged.values()
        return [(unit, "plain" if unit in fighters else manner) for unit, manner in super().pieces()]

    def overlay(self) -> Overlay:
        if unit := self._asked:
            targets = (attack.target for attack in self._choices(unit))
            return Overlay(marked("target", targets) | chosen(unit))
        attacks = [attack for battle in self._battles() for attack in attacks_in(battle)]
        return Overlay(marked("target", (attack.target for attack in attacks)), attacks=attacks)

    def panel(self) -> Panel:
        panel = self._targets(self._asked) if self._asked else self._review()
        king_fights = any(unit.kind is Kind.KING for unit in self._engaged.values())
        return panel.but(warning=KING_FIGHTS if king_fights else None, aside=self.back(KEEP_MOVING))

    def tap(self, at: Square) -> Result | None:
        if self._asked and (attack := Attack(unit=self._asked.at, target=at)) in self._choices(self._asked):
            return self._first([attack])
        return self.draft.but(at=at) if at in self._engaged else super().tap(at)

    def _choices(self, unit: Unit) -> list[Attack]:
        return [Attack(unit=unit.at, target=enemy.at) for enemy in self.field.enemies_beside(unit)]

    def _target_of(self, unit: Unit) -> Square | None:
        return self._named[unit.at].target if unit.at in self._named else obvious_target(self.field, unit)

    def _battles(self) -> Sequence[Battle]:
        return battles_after(self.view, self.side, self.draft.attacks)

    def _first(self, attacks: Sequence[Attack]) -> Draft:
        """The order of naming is the order of the battles, and says who leads a group."""
        renamed = {attack.unit for attack in attacks}
        others = (attack for attack in self.draft.attacks if attack.unit not in renamed)
        return self.draft.but(attacks=(*attacks, *others), at=None)

    def _targets(self, unit: Unit) -> Panel:
        def target(attack: Attack) -> Button:
            enemy, now = self.field.units[attack.target], attack.target == self._target_of(unit)
            then = self._first([attack])
            return button(f"target:{enemy.at}", label(enemy), then, detail=figures(enemy.kind), chosen=now)

        return Panel(
            title=Text("Whom does your {unit} attack?", "{unit}の攻撃相手は？")(unit=unit_at(unit)),
            groups=[Group(name="list", buttons=[*map(target, self._choices(unit))])],
        )

    def _review(self) -> Panel:
        battles = self._battles()
        order = EndTurn(side=self.side, attacks=self.draft.attacks)
        label = Text("End the moves and fight", "移動を終えて戦う") if battles else END_MOVES
        return Panel(
            title=ASK_END_MOVES,
            notes=[CHANGING if battles else Text("No battle follows.", "戦闘はありません。")],
            groups=[
                Group(name="list", buttons=[self._forecast(n, each) for n, each in enumerate(battles, 1)])
            ],
            confirm=Confirm(label=label, command=order),
        )

    def _forecast(self, number: int, battle: Battle) -> Button:
        heading = Text(
            "{number}. Your {attackers} against {defender}", "{number}. {attackers}が{defender}を攻撃"
        )(number=number, attackers=listed(map(unit_at, battle.attackers)), defender=unit_at(battle.defender))
        sums = Text("Attack {attack}, defence {defence}.", "攻撃力{attack}、防御力{defence}。")(
            attack=attack_sum(battle), defence=defence_sum(battle)
        )
        then = self._first(attacks_in(battle))
        return button(f"battle:{battle.defender.at}", heading, then, detail=sums + self._prospects(battle))

    def _prospects(self, battle: Battle) -> Text:
        if not battle.needs_dice:
            return Text("You win without dice.", "ダイスなしで勝ちます。")
        odds = Text("Chance to win: {odds}%.", "勝率{odds}%。")(odds=round(battle.odds * 100))
        lost = battle.lost_by_failing(self.field.options.failed_attack)
        risk = Text("If it fails you lose your {units}.", "負けると{units}を失います。")
        return odds + (risk(units=listed(map(unit_at, lost))) if lost else NOTHING)


def attacks_in(battle: Battle) -> list[Attack]:
    return [Attack(unit=unit.at, target=battle.defender.at) for unit in battle.attackers]
