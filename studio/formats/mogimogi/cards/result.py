"""The cards that tell how the picking stands or ended, and the choice of its deciding moment."""

from collections.abc import Iterator

from engine.mogimogi import events
from engine.mogimogi.state import Jungle
from engine.text import Text, listed, verbatim
from studio.contract.cards import SoFar
from studio.formats.mogimogi.wording.terms import ROUND_OF
from studio.staging.cards import Card, Gauge, Item, drawing


def standing(so_far: SoFar) -> Card:
    jungle: Jungle = so_far.view.public
    heading = ROUND_OF(round=jungle.round, last=jungle.last_round)
    return Card(kind="table", heading=heading, items=_table(so_far))


def verdict(so_far: SoFar) -> Iterator[Card]:
    jungle: Jungle = so_far.view.public
    winners = jungle.winners
    best = jungle.bananas[winners[0]]
    others = [count for seat, count in jungle.bananas.items() if seat not in winners]
    alone = Text(
        "A haul of {best} wins it by {lead}.",
        "バナナ{best}本。2位に{lead}本差で巣を救った。",
    )
    tied = Text("Level on {best}, they share the title.", "バナナ{best}本で並び、称号を分け合った。")
    second = max(others, default=best)
    yield Card(
        kind="scene",
        topic=Text("Messiah of the nest", "巣を救ったメシア"),
        heading=listed(so_far.names[seat] for seat in winners),
        lines=((alone if len(winners) == 1 else tied)(best=best, lead=best - second),),
        drawing=drawing("messiah", winners=winners, bananas=best),
    )
    yield Card(kind="table", heading=Text("The final count", "最終結果"), items=_table(so_far))


def _table(so_far: SoFar) -> list[Item]:
    bananas: dict[str, int] = so_far.view.public.bananas
    most = max(1, *bananas.values())
    return [
        Item(
            name=so_far.names[seat],
            drawing=drawing("gorilla"),
            person=seat,
            seat=seat,
            rank=1 + sum(other > count for other in bananas.values()),
            gauges=(Gauge(label=Text("Bananas", "バナナ"), value=verbatim(str(count)), share=count / most),),
        )
        for seat, count in sorted(bananas.items(), key=lambda each: -each[1])
    ]


def deciding(so_far: SoFar) -> list[int]:
    """A winner's richest pick: the cards turning, and then all that happened at that tree."""
    aired, winners = so_far.events, so_far.view.public.winners
    picks = [
        (event.each, index, event.tree)
        for index, event in enumerate(aired)
        if isinstance(event, events.CropShared) and event.holdings.keys() & winners
    ]
    if not picks:
        return []
    _, pick, tree = max(picks)
    chosen = [max(index for index in range(pick) if isinstance(aired[index], events.CardsTurned))]
    for index, event in enumerate(aired[chosen[0] :], start=chosen[0]):
        if isinstance(event, events.HarvestEnded):
            break
        if isinstance(event, events.CropChanged | events.CropShared | events.Robbed) and event.tree == tree:
            chosen.append(index)
    return chosen
