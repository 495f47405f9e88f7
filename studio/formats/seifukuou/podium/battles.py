"""Ending the moves: the battles that will follow, and the choice of targets."""

from dataclasses import dataclass, replace
from functools import partial

from engine.seifukuou.battle import Battle
from engine.seifukuou.commands import Attack
from engine.seifukuou.drafts.attacks import AttackDraft
from engine.seifukuou.state import Game
from engine.seifukuou.units import Unit
from engine.text import Text, joined
from hardware.devices import Key, Lamp
from studio.formats.seifukuou.podium.outlook import CHOSEN, ROUTE, Outlook
from studio.formats.seifukuou.podium.task import Topic
from studio.formats.seifukuou.wording import guest_words as words
from studio.podium.screen import CONFIRM, Option, Screen, Target

_KING_FIGHTS = Text(words.KING_FIGHTS.en.upper().rstrip("."), words.KING_FIGHTS.ja)  # To fit one row.


@dataclass(frozen=True)
class Battles:
    view: Game
    outlook: Outlook
    named: tuple[Attack, ...] = ()

    @property
    def _draft(self) -> AttackDraft:
        return AttackDraft(self.view, self.outlook.side, self.named)

    def review(self) -> Screen:
        if self._draft.undecided:
            return self._attackers()
        order, battles = self._draft.order, self._draft.battles
        if not battles:
            text = [words.ASK_END_MOVES, words.NO_BATTLE]
            return Screen(Topic.BATTLES, text, CONFIRM, {Key.OK: order}, about=self.named)
        text = [_KING_FIGHTS] if self._draft.king_fights else []
        text += [forecast(number, battle) for number, battle in enumerate(battles, 1)]
        text += [Text("RIGHT: targets/order", "右:相手と順番を変更"), words.ASK_END_MOVES]
        lamps = self.outlook.lit(ROUTE, self._draft.engaged)
        lamps |= self.outlook.lit(Lamp.MAGENTA_BLINK, (battle.defender.at for battle in battles))
        keys: dict[Key, Target] = {Key.OK: order, Key.RIGHT: self._attackers}
        return Screen(Topic.BATTLES, text, CONFIRM, keys, lamps=lamps, about=self.named)

    def _attackers(self) -> Screen:
        def option(unit: Unit) -> Option:
            line = Text("{unit} attacks {target}", "{unit} 相手:{target}")
            line = line(unit=words.label(unit), target=self._draft.target_of(unit) or "?")
            return Option(unit.at, line, partial(self._targets, unit), self.outlook.lit(CHOSEN, [unit.at]))

        title, units = Text("Who attacks next?", "次に攻撃する部隊は?"), self._draft.engaged.values()
        return Screen(Topic.ATTACKER, [title], options=[*map(option, units)], about=self.named)

    def _targets(self, unit: Unit) -> Screen:
        def option(enemy: Unit) -> Option:
            after = replace(self, named=self._draft.name(Attack(unit=unit.at, target=enemy.at)).attacks)
            lamps = self.outlook.lit(Lamp.MAGENTA_BLINK, [enemy.at])
            return Option(enemy.at, words.label(enemy), after.review, lamps)

        return Screen(
            Topic.TARGET,
            [words.WHOM(unit=unit.at)],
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
