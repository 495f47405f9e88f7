"""Which cues each of Mogimogi's events fires."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from engine.contract import Event
from engine.mogimogi import events
from engine.mogimogi.pieces import Face
from engine.mogimogi.state import Game, Jungle, Phase
from studio.cues.catalogue import NONE, LastTurn, Names, OneShot, Ruling
from studio.formats.mogimogi.cues import moments
from studio.formats.mogimogi.cues.fields import of_player, of_winners


@dataclass(frozen=True)
class Scene:
    jungle: Jungle  # After the event.
    names: Names

    def player(self, seat: str) -> dict[str, Any]:
        return of_player(seat, self.jungle, self.names)


def one_shots(event: Event, _before: Game, after: Game, names: Names) -> Iterable[OneShot]:
    shots = CUES_OF[type(event)](event, Scene(after.public, names))
    if isinstance(event, events.CardsTurned) and _before.public.phase is Phase.HARVEST:
        # The cards are being turned one at a time, and some have had their cues.
        had = list(cards_turned(event.but(table=_before.public.table), Scene(after.public, names)))
        return [shot for shot in shots if shot not in had]
    return shots


def card_played(event: events.CardPlayed, scene: Scene) -> Iterator[OneShot]:
    tree, face, card = event.played.tree, event.played.face, event.played.card
    yield moments.CardPlayed(**scene.player(event.seat), tree=tree, face=face, card=card or NONE)


def chips_shown(event: events.ChipsShown, scene: Scene) -> Iterator[OneShot]:
    yield moments.ChipsShown()
    for seat in scene.jungle.setup.seats:
        if seat in event.chips:
            yield moments.ChipShown(**scene.player(seat), tree=event.chips[seat])


def cards_turned(event: events.CardsTurned, scene: Scene) -> Iterator[OneShot]:
    yield moments.CardsTurned()
    for played in event.table:
        if played.face is Face.DOWN and played.card:
            yield moments.CardTurned(**scene.player(played.seat), tree=played.tree, card=str(played.card))


def crop_shared(event: events.CropShared, scene: Scene) -> Iterator[OneShot]:
    yield moments.CropShared(
        tree=event.tree,
        crop=event.crop,
        pickers=len(event.holdings),
        each=event.each,
        remainder=event.remainder,
    )
    for seat, holding in event.holdings.items():
        yield moments.BananasGained(**scene.player(seat), gained=event.each, bananas=holding)


def robbed(event: events.Robbed, scene: Scene) -> Iterator[OneShot]:
    yield moments.Robbed(tree=event.tree, orangutans=event.orangutans)
    for seat, loss in event.losses.items():
        yield moments.BananasLost(**scene.player(seat), lost=loss, bananas=event.holdings[seat])


def ended(event: events.Ended, scene: Scene) -> Iterator[OneShot]:
    yield moments.GameOver(**of_winners(scene.jungle, scene.names), bananas=event.bananas)
    yield from (moments.PlayerWon(**scene.player(seat)) for seat in event.winners)


CUES_OF: Mapping[type[Event], Callable[[Any, Scene], Iterable[OneShot]]] = {
    events.CardHidden: lambda event, scene: [moments.CardHidden(**scene.player(event.seat), card=event.card)],
    events.CardPlayed: card_played,
    events.Peeked: lambda event, scene: [
        moments.Peeked(**scene.player(event.seat), owner=scene.player(event.owner)["player"])
    ],
    events.CardGlimpsed: lambda event, scene: [
        moments.CardGlimpsed(**scene.player(event.seat), card=event.card)
    ],
    events.ChipHidden: lambda event, scene: [moments.ChipHidden(**scene.player(event.seat), tree=event.tree)],
    events.ChipPlaced: lambda event, scene: [moments.ChipPlaced(**scene.player(event.seat))],
    events.PhaseBegan: lambda event, _: [moments.PhaseBegan(phase=event.phase)],
    events.ChipsShown: chips_shown,
    events.SlothChose: lambda event, scene: [moments.SlothChose(**scene.player(event.seat), tree=event.tree)],
    events.CardsTurned: cards_turned,
    events.CropChanged: lambda event, _: [moments.CropChanged(**dict(event))],
    events.CropShared: crop_shared,
    events.VultureFed: lambda event, scene: [
        moments.VultureFed(**scene.player(event.seat), bananas=event.holding)
    ],
    events.Robbed: robbed,
    events.HarvestEnded: lambda _, scene: [moments.HarvestEnded(round=scene.jungle.round)],
    events.RoundBegan: lambda event, _: [moments.RoundBegan(round=event.round)],
    events.BananasRuled: lambda *_: [Ruling()],
    events.RoundRuled: lambda *_: [Ruling()],
    events.LastRoundCalled: lambda *_: [LastTurn()],
    events.Ended: ended,
}
