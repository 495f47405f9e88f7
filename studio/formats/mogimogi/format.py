"""Mogimogi Gorilla, as the studio stages it."""

from engine.text import Text
from studio.contract.format import Format
from studio.formats.mogimogi import stand_in
from studio.formats.mogimogi.beats import BEATS
from studio.formats.mogimogi.cues import CUES
from studio.formats.mogimogi.floor import crew_calls
from studio.formats.mogimogi.floor.cast import CAST
from studio.formats.mogimogi.pages import drawing, overhead
from studio.formats.mogimogi.pages.briefing import briefing
from studio.formats.mogimogi.pages.touch import TOUCH
from studio.formats.mogimogi.podium import PODIUM
from studio.formats.mogimogi.wording import lines
from studio.formats.mogimogi.wording.rule_book import chapters, grounds

FORMAT = Format(
    title=Text("Mogimogi Gorilla", "もぎもぎゴリラ"),
    credit=Text(
        "Mogimogi Gorilla is a 2017 prototype by Giyu (ギユ), and belongs to its makers.",
        "『もぎもぎゴリラ』はギユによる2017年の試作ゲームで、権利は作者に帰属します。",
    ),
    tell=lines.tell,
    awaiting=lines.awaiting,
    beats=BEATS,
    marks=crew_calls.marks,
    calls=crew_calls.calls,
    chart=crew_calls.chart,
    briefing=briefing,
    cast=CAST,
    cues=CUES,
    podium=PODIUM,
    touch=TOUCH,
    overhead=overhead.scene,
    stand_in=stand_in.choose,
    chapters=chapters,
    grounds=grounds,
    scenes={
        "owl-and-sloth": Text("Owl and sloth", "フクロウとナマケモノ"),
        "last-harvest": Text("The last harvest", "最後の収穫"),
    },
    draw=drawing.draw,
)
