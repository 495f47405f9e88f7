"""Ending the moves by touch: the choice of targets, and the battles with their sums and odds."""

from engine.seifukuou.battle import Battle
from engine.seifukuou.commands import Attack
from engine.seifukuou.drafts.attacks import AttackDraft, attacks_in
from engine.seifukuou.names import unit_at
from engine.seifukuou.squares import Side, Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import Unit
from engine.text import NOTHING, Text, listed
from studio.formats.seifukuou.pages.touch.draft import Draft
from studio.formats.seifukuou.pages.touch.job import Job
from studio.formats.seifukuou.pages.touch.scene import Manner, Overlay, chosen, marked
from studio.formats.seifukuou.wording import guest_words as words
from studio.formats.seifukuou.wording.lines import attack_sum, defence_sum
from studio.podium.touch import Button, Confirm, Group, Panel, Result, button

KEEP_MOVING = Text("Keep moving", "移動を続ける")
CHANGING = Text(
    "Tap a battle to fight it first, or your unit on the map to change its target.",
    "戦闘をタップすると先頭になります。盤上の自軍部隊をタップすると相手を変えられます。",
)


class Battles(Job):
    def __init__(self, view: Game, side: Side, draft: Draft) -> None:
        self._named = named = AttackDraft(view, side).name(*draft.attacks)
        self._asked = (named.engaged.get(draft.at) if draft.at else None) or named.undecided
        super().__init__(view, side, draft.but(attacks=named.attacks))

    def pieces(self) -> list[tuple[Unit, Manner]]:
        """A unit that is about to fight is not faded for having moved."""
        fighters = self._named.engaged.values()
        return [(unit, "plain" if unit in fighters else manner) for unit, manner in super().pieces()]

    def overlay(self) -> Overlay:
        if unit := self._asked:
            return Overlay(
                marked("target", (foe.at for foe in self.field.enemies_beside(unit))) | chosen(unit)
            )
        attacks = [attack for battle in self._named.battles for attack in attacks_in(battle)]
        return Overlay(marked("target", (attack.target for attack in attacks)), attacks=attacks)

    def panel(self) -> Panel:
        panel = self._targets(self._asked) if self._asked else self._review()
        warning = words.KING_FIGHTS if self._named.king_fights else None
        return panel.but(warning=warning, aside=self.back(KEEP_MOVING))

    def tap(self, at: Square) -> Result | None:
        if self._asked and self._named.allows(attack := Attack(unit=self._asked.at, target=at)):
            return self.keep(self._named.name(attack), at=None)
        return self.draft.but(at=at) if at in self._named.engaged else super().tap(at)

    def _targets(self, unit: Unit) -> Panel:
        def target(foe: Unit) -> Button:
            then = self.keep(self._named.name(Attack(unit=unit.at, target=foe.at)), at=None)
            looks = {"detail": words.figures(foe.kind), "chosen": foe.at == self._named.target_of(unit)}
            return button(f"target:{foe.at}", words.label(foe), then, **looks)

        targets = Group(name="list", buttons=[*map(target, self.field.enemies_beside(unit))])
        return Panel(title=words.WHOM(unit=words.label(unit)), groups=[targets])

    def _review(self) -> Panel:
        battles = [self._forecast(number, each) for number, each in enumerate(self._named.battles, 1)]
        label = Text("End the moves and fight", "移動を終えて戦う") if battles else words.END_MOVES
        return Panel(
            title=words.ASK_END_MOVES,
            notes=[CHANGING if battles else words.NO_BATTLE],
            groups=[Group(name="list", buttons=battles)],
            confirm=Confirm(label=label, command=self._named.order),
        )

    def _forecast(self, number: int, battle: Battle) -> Button:
        heading = Text(
            "{number}. Your {attackers} against {defender}", "{number}. {attackers}が{defender}を攻撃"
        )(number=number, attackers=listed(map(unit_at, battle.attackers)), defender=unit_at(battle.defender))
        sums = Text("Attack {attack}, defence {defence}.", "攻撃力{attack}、防御力{defence}。")(
            attack=attack_sum(battle), defence=defence_sum(battle)
        )
        then = self.keep(self._named.fight_first(battle), at=None)
        return button(f"battle:{battle.defender.at}", heading, then, detail=sums + self._prospects(battle))

    def _prospects(self, battle: Battle) -> Text:
        if not battle.needs_dice:
            return Text("You win without dice.", "ダイスなしで勝ちます。")
        odds = Text("Chance to win: {odds}%.", "勝率{odds}%。")(odds=round(battle.odds * 100))
        lost = battle.lost_by_failing(self.field.options.failed_attack)
        risk = Text("If it fails you lose your {units}.", "負けると{units}を失います。")
        return odds + (risk(units=listed(map(unit_at, lost))) if lost else NOTHING)
