"""Before dawn: buying and setting out the army, the ambush and the reserve."""

from dataclasses import replace
from functools import partial

from engine.seifukuou.drafts.army import ArmyDraft
from engine.seifukuou.hints import objection
from engine.seifukuou.squares import Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import FOR_SALE, Kind, Unit
from engine.text import NOTHING, Text
from hardware.devices import Key, Lamp
from studio.formats.seifukuou.podium.muster import Muster
from studio.formats.seifukuou.podium.outlook import OPEN, SIDE_LAMPS, Outlook
from studio.formats.seifukuou.podium.pieces import Pieces
from studio.formats.seifukuou.podium.task import Topic
from studio.formats.seifukuou.wording import guest_words as words
from studio.podium.screen import CONFIRM, Option, Screen, Target, go_home, notice


class Deployment(Muster):
    def __init__(self, view: Game, outlook: Outlook, pieces: Pieces) -> None:
        self.draft: ArmyDraft = ArmyDraft.entered(view, outlook.side)
        super().__init__(view, outlook, pieces, self.draft.squares)

    @property
    def ambusher(self) -> Unit | None:
        return self.draft.ambusher

    def standing(self) -> list[Unit]:
        return [self.draft.king, *self.draft.placed.values()]

    def options(self) -> list[Option]:
        options = [Option(Topic.MUSTER, words.DEPLOY, self._finish)]
        if self.view.public.options.ambush:
            options.append(Option(Topic.AMBUSH, words.SET_AMBUSH, self._ambush))
        if self.view.public.options.reserve_budget:
            options.append(Option(Topic.RESERVE, words.BUY_RESERVE, self._reserve))
        return options + super().options()

    def _ready(self) -> Screen:
        if self.draft.is_entered:
            return Screen(Topic.READY, [words.DEPLOYED + words.MAY_CHANGE], words.WAIT_FOR_DAWN)
        # Terrain and the ambusher keep their own lamps.
        bare = self.draft.vacant - {self.ambusher and self.ambusher.at}
        lamps = self.outlook.lit(OPEN, filter(self.outlook.is_plain, bare))
        lamps |= self.outlook.lit(SIDE_LAMPS[self.side], self.pieces.expected)
        buy = Text("To buy, put a piece in your territory.", "自陣に駒を置くと購入できます。")
        hint = Text("MENU: finish, more", "MENU:決定・その他")
        return Screen(Topic.READY, [words.GOLD_LEFT(gold=self.draft.gold), buy], hint, lamps=lamps)

    def _naming(self, at: Square) -> Screen:
        title = Text("Buy at {at} ({gold}G)", "{at}に購入 残り{gold}G")
        return self._adding(at, title(at=at, gold=self.draft.gold), FOR_SALE, self.draft.add)

    # The ambush is set with the keys, so that no piece ever marks its square.

    def _ambush(self, at: Square | None = None) -> Screen:
        allowed = self.view.public.board.ambush_squares(self.side)
        at = at or (self.ambusher.at if self.ambusher else min(allowed, key=self.draft.king.at.distance_to))
        steps = {arrow: at.step(facing) for arrow, facing in self.outlook.facings.items()}
        keys: dict[Key, Target] = {
            arrow: partial(self._ambush, there) for arrow, there in steps.items() if there in at.neighbours
        }
        keys[Key.OK] = partial(self._ambusher_at, at)
        text = [
            Text("Ambush at {at}?", "伏兵の場所:{at}")(at=at),
            Text("Pick a green square. Use no piece.", "緑のマスから選択。駒は置きません。"),
        ]
        lamps = self.outlook.lit(OPEN, allowed) | self.outlook.lit(Lamp.MAGENTA_BLINK, [at])
        return Screen(
            Topic.AMBUSH, text, Text("Arrows:move OK:here", "矢印:移動 OK:決定"), keys, lamps=lamps, about=at
        )

    def _ambusher_at(self, at: Square) -> Screen:
        if reason := self.draft.cannot_hide_at(at):
            return notice(reason, then=partial(self._ambush, at))
        title = Text("Hide which? ({gold}G)", "伏兵は? 残り{gold}G")
        return self._adding(at, title(gold=replace(self.draft, ambush=None).gold), FOR_SALE, self.draft.hide)

    def _reserve(self) -> Screen:
        def option(kind: Kind) -> Option:
            held = self.draft.reserve.count(kind)
            have = Text("(have {n})", " {n}部隊")(n=held) if held else NOTHING
            return Option(kind, words.priced(kind) + have, self._keep(self.draft.hold(kind), self._reserve))

        title = Text("Reserve: {gold} G left", "援軍 残り{gold}G")(gold=self.draft.reserve_gold)
        empty = Option(
            "empty", words.EMPTY_RESERVE, self._keep(replace(self.draft, reserve=()), self._reserve)
        )
        done = Option("done", words.DONE, go_home)
        return Screen(Topic.RESERVE, [title], options=[*map(option, FOR_SALE), empty, done])

    def _finish(self) -> Screen:
        draft = self.draft
        if draft.lacks_ambusher:
            return notice(Text("First set your ambush.", "先に伏兵を置いてください。"), then=self._ambush)
        if reason := objection(self.view, draft.order):
            return notice(reason)
        text = [Text("Deploy {count} and king?", "王と{count}部隊で布陣?")(count=len(draft.bought))]
        if draft.gold:
            text.append(Text("{gold} G goes unspent.", "{gold}Gは失われます")(gold=draft.gold))
        if self.view.public.options.reserve_budget:
            text.append(words.IN_RESERVE(count=len(draft.reserve)))
        return Screen(Topic.MUSTER, text, CONFIRM, {Key.OK: draft.order}, about=draft.order)
