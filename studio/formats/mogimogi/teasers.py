"""In a show with suspense, the face-down cards are turned one at a time, tree by tree."""

from collections.abc import Iterator

from engine.contract import Event
from engine.mogimogi.events import CardsTurned
from engine.mogimogi.pieces import CARD_NAMES, Face
from engine.text import Text
from studio.contract.format import Setting
from studio.staging.beats import Teaser

_TURNED = Text("{who}'s card on tree {tree}: {card}!", "{tree}の木、{who}のカードは…{card}！")


def teasers(event: Event, setting: Setting) -> Iterator[Teaser]:
    if not isinstance(event, CardsTurned):
        return
    down = sorted(
        (played for played in event.table if played.face is Face.DOWN), key=lambda played: played.tree
    )
    for count, played in enumerate(down, start=1):
        assert played.card
        table = tuple(each.but(card=None) if each in down[count:] else each for each in event.table)
        line = _TURNED(who=setting.names[played.seat], tree=played.tree, card=CARD_NAMES[played.card])
        yield Teaser(line, event.but(table=table))
