"""Ending the moves: the battles that will follow, and the choice of targets."""

from dataclasses import dataclass, replace
from functools import partial

from engine.contract import Refusal
from engine.seifukuou.battle import Battle
from engine.seifukuou.commands import Attack, EndTurn
from engine.seifukuou.movement import battles_after, obvious_target
from engine.seifukuou.squares import Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import Kind, Unit
from engine.text import Text, joined
from hardware.devices import Key, Lamp
from studio.formats.seifukuou.podium.outlook import CHOSEN, ROUTE, Outlook
from studio.formats.seifukuou.podium.task import Step
from studio.formats.seifukuou.wording.guest_words import ASK_END_MOVES, label
from studio.podium.screen import CONFIRM, Option, Screen, Target

KING_FIGHTS = Text("YOUR KING MUST FIGHT", "注意:王が戦います!")


@dataclass(frozen=True)
class Battles:
    view: Game
    outlook: Outlook
    named: tuple[Attack, ...] = ()  # In the order of naming, which is the order of the battles.

    def review(self) -> Screen:
        order = EndTurn(side=self.outlook.side, attacks=self.named)
        try:
            battles = battles_after(self.view, order.side, self.named)
        except Refusal:  # A unit has a choice of targets.
            return self._attackers()
        if not battles:
            text = [ASK_END_MOVES, Text("No battle follows.", "戦闘はありません")]
            return Screen(Step.BATTLES, text, CONFIRM, {Key.OK: order}, about=self.named)
        attackers = [unit for battle in battles for unit in battle.attackers]
        text = [KING_FIGHTS] if any(unit.kind is Kind.KING for unit in attackers) else []
        text += [forecast(number, battle) for number, battle in enumerate(battles, 1)]
        text += [Text("RIGHT: targets/order", "右:相手と順番を変更"), ASK_END_MOVES]
        lamps = self.outlook.lit(ROUTE, (unit.at for unit in attackers))
        lamps |= self.outlook.lit(Lamp.MAGENTA_BLINK, (battle.defender.at for battle in battles))
        keys: dict[Key, Target] = {Key.OK: order, Key.RIGHT: self._attackers}
        return Screen(Step.BATTLES, text, CONFIRM, keys, lamps=lamps, about=self.named)

    def _target_of(self, unit: Unit) -> Square | None:
        named = {attack.unit: attack.target for attack in self.named}
        return named.get(unit.at) or obvious_target(self.view.public, unit)

    def _attackers(self) -> Screen:
        def option(unit: Unit) -> Option:
            target = self._target_of(unit)
            line = Text("{unit} attacks {target}", "{unit} 相手:{target}")(
                unit=label(unit), target=target or "?"
            )
            return Option(unit.at, line, partial(self._targets, unit), self.outlook.lit(CHOSEN, [unit.at]))

        field = self.view.public
        engaged = [unit for unit in field.army(self.outlook.side) if field.enemies_beside(unit)]
        undecided_first = sorted(engaged, key=lambda unit: self._target_of(unit) is not None)
        title = Text("Who attacks next?", "次に攻撃する部隊は?")
        return Screen(Step.ATTACKER, [title], options=[*map(option, undecided_first)], about=self.named)

    def _targets(self, unit: Unit) -> Screen:
        def option(enemy: Unit) -> Option:
            others = (attack for attack in self.named if attack.unit != unit.at)
            after = replace(self, named=(*others, Attack(unit=unit.at, target=enemy.at)))
            return Option(
                enemy.at, label(enemy), after.review, self.outlook.lit(Lamp.MAGENTA_BLINK, [enemy.at])
            )

        return Screen(
            Step.TARGET,
            [Text("{at} attacks whom?", "{at}の攻撃相手は?")(at=unit.at)],
            keys={Key.BACK: self._attackers},
            options=[*map(option, self.view.public.enemies_beside(unit))],
            lamps=self.outlook.lit(CHOSEN, [unit.at]),
            about=(self.named, unit.at),
        )


def forecast(number: int, battle: Battle) -> Text:
    line = Text(
        "{number}. {attackers} on {defender}: {attack} to {defence}, {odds}%",
        "{number}. {attackers}が{defender}を攻撃 {attack}対{defence} 勝率{odds}%",
    )
    return line(
        number=number,
        attackers=joined(unit.at for unit in battle.attackers),
        defender=battle.defender.at,
        attack=battle.attack,
        defence=battle.defence,
        odds=round(battle.odds * 100),
    )
