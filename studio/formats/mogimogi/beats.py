"""The pace of Mogimogi Gorilla on air. Each step of the harvest waits for GO."""

from collections.abc import Mapping

from engine.contract import Event
from engine.mogimogi import events
from engine.text import Text
from studio.formats.mogimogi.wording.terms import SLOTH_CHOOSES
from studio.staging.beats import RULING, Beat, Marker


def beat_on_go(label: Text, marker: Marker | None = None) -> Beat:
    return Beat(label, dwell=2.5, on_go=True, after_floor=True, marker=marker)


BEATS: Mapping[type[Event], Beat] = {
    events.CardPlayed: Beat(Text("A card is played", "カードを置く"), dwell=0.8),
    events.Peeked: Beat(Text("The owl looks", "フクロウの番"), dwell=2, marker="peek"),
    events.ChipPlaced: Beat(Text("A tree is chosen", "木の選択"), dwell=0.5),
    events.PhaseBegan: Beat(Text("Next phase", "次の段階"), after_floor=True),
    events.ChipsShown: beat_on_go(Text("Show the chips", "チップの公開"), "reveal"),
    events.SlothChose: Beat(SLOTH_CHOOSES, dwell=2),
    events.CardsTurned: beat_on_go(Text("Turn the cards", "カードの公開"), "reveal"),
    events.CropChanged: beat_on_go(Text("The crop changes", "実りの変化")),
    events.CropShared: beat_on_go(Text("Share a tree's crop", "バナナの分配")),
    events.VultureFed: beat_on_go(Text("The vulture", "ハゲタカ")),
    events.Robbed: beat_on_go(Text("The orangutan", "悪ウータン")),
    events.HarvestEnded: beat_on_go(Text("End the harvest", "収穫の終了")),
    events.RoundBegan: Beat(Text("Next round", "次のラウンド"), after_floor=True, marker="turn"),
    events.Ended: beat_on_go(Text("Name the Messiah", "メシアの発表"), "end"),
    **dict.fromkeys(events.Ruled.__subclasses__(), RULING),
}
