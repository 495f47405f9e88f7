"""Mogimogi Gorilla, as the studio stages it."""

from engine.mogimogi.pieces import ANIMAL_NAMES
from engine.mogimogi.setup import Setup
from engine.mogimogi.state import Game
from engine.text import NOTHING, Text
from studio.contract.format import Format
from studio.formats.mogimogi import stand_in
from studio.formats.mogimogi.beats import BEATS
from studio.formats.mogimogi.cards import CARDS
from studio.formats.mogimogi.cues import CUES
from studio.formats.mogimogi.floor import crew_calls
from studio.formats.mogimogi.floor.cast import CAST
from studio.formats.mogimogi.pages import drawing, overhead
from studio.formats.mogimogi.pages.briefing import briefing
from studio.formats.mogimogi.pages.touch import TOUCH
from studio.formats.mogimogi.podium import PODIUM
from studio.formats.mogimogi.teasers import teasers
from studio.formats.mogimogi.wording import lines
from studio.formats.mogimogi.wording.rule_book import chapters, grounds
from studio.staging.results import Result


def _result(view: Game) -> Result | None:
    jungle = view.public
    return Result(winners=jungle.winners, scores=jungle.bananas) if jungle.winners else None


def _caption(setup: Setup, seat: str) -> Text:
    animal = next(player.animal for player in setup.players if player.seat == seat)
    return Text("With the {animal}", "相棒は{animal}")(animal=ANIMAL_NAMES[animal]) if animal else NOTHING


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
    cards=CARDS,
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
    key=drawing.key,
    teasers=teasers,
    result=_result,
    caption=_caption,
)
