"""An adviser's suggestion in words: a sentence for the tablet, and a row for the board's display."""

from collections.abc import Callable

from engine.seifukuou.drafts.sketch import Sketch
from engine.seifukuou.squares import Facing
from engine.text import Text


def in_full(sketch: Sketch, way: Callable[[Facing], Text]) -> Text:
    if not sketch.facing:
        words = Text("Look at {at}.", "{at}に注目。")
    elif sketch.route[1:]:
        words = Text("Move {at} to {goal}, facing {way}.", "{at}の部隊を{goal}へ。向きは{way}。")
    else:
        words = Text("Turn {at} to face {way}.", "{at}の部隊の向きを{way}に。")
    return words(at=sketch.route[0], goal=sketch.route[-1], way=sketch.facing and way(sketch.facing))


def in_short(sketch: Sketch, way: Callable[[Facing], Text]) -> Text:
    if not sketch.facing:
        words = Text("Advice: look at {at}", "参謀:{at}に注目")
    elif sketch.route[1:]:
        words = Text("Advice {at}>{goal} {way}", "参謀:{at}>{goal} {way}")
    else:
        words = Text("Advice: {at} to face {way}", "参謀:{at}を{way}向きに")
    return words(at=sketch.route[0], goal=sketch.route[-1], way=sketch.facing and way(sketch.facing))
