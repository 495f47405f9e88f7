"""What the overhead picture draws of Mogimogi Gorilla: trees, cards, baskets and each step's arithmetic."""

from collections.abc import Sequence

from engine.contract import Event
from engine.mogimogi import events, pieces
from engine.mogimogi.events import Cause
from engine.mogimogi.pieces import ANIMAL_NAMES, CARD_NAMES
from engine.mogimogi.setup import Player
from engine.mogimogi.state import Game, Played
from engine.text import Text, verbatim

CHANGES = {
    Cause.GROWTH: verbatim("{before} × {factor} = {after}"),
    Cause.RACCOON: Text("One monkey chased off", "子ザルを1匹撃退"),
    Cause.MONKEY: verbatim("{before} − {taken} {gives} {after}"),
    Cause.ELEPHANT: verbatim("{before} − {taken} {gives} {after}"),
}
TAKEN_BY_EACH = {Cause.MONKEY: pieces.MONKEY_TAKES, Cause.ELEPHANT: pieces.ELEPHANT_TAKES}
SHARE = verbatim("{crop} ÷ {pickers} = {each}")
SHARE_WITH_REMAINDER = Text(
    "{crop} ÷ {pickers} = {each}, {remainder} left", "{crop} ÷ {pickers} = {each} 余り{remainder}"
)
UNPICKED = Text("Nobody came", "誰も来ず")
ROBBERY = Text("−{taken} each", "1人 −{taken}")
_NOTHING_TAKEN = Text("Nothing to take", "奪うものなし")
LEFTOVERS = Text("Leftovers: +{gain}", "余りが出て +{gain}")


def scene(view: Game, recent: Sequence[Event]) -> dict[str, object]:
    jungle, latest = view.public, recent[0] if recent else None
    return {
        "phase": jungle.phase,
        "round": jungle.round,
        "last_round": jungle.last_round,
        "trees": [{"number": tree, "crop": crop} for tree, crop in jungle.on_trees.items()],
        "seats": [seat(view, player) for player in jungle.setup.players],
        "cards": [card(view, played) for played in jungle.table],
        "winners": jungle.winners,
        "sum": arithmetic(latest),
        "gains": gains(latest),
    }


def seat(view: Game, player: Player) -> dict[str, object]:
    jungle = view.public
    shown = jungle.chips.get(player.seat)
    return {
        "seat": player.seat,
        "animal": player.animal,
        "animal_name": ANIMAL_NAMES[player.animal] if player.animal else None,
        "bananas": jungle.bananas[player.seat],
        "chosen": player.seat in jungle.chips,
        "tree": shown,
        "secret_tree": None if shown else view.chip_of(player.seat),
    }


def card(view: Game, played: Played) -> dict[str, object]:
    known = view.card_of(played)
    return {
        "seat": played.seat,
        "tree": played.tree,
        "played": played.face,
        "kind": known,
        "name": CARD_NAMES[known] if known else None,
        "secret": known != played.card,
        "peeked": played.seat == view.public.peeked_at,
    }


def arithmetic(event: Event | None) -> Text | None:
    match event:
        case events.CropChanged():
            taken = TAKEN_BY_EACH.get(event.cause, 0) * event.count
            gives = "=" if taken <= event.before else "→"  # No crop goes below 0.
            return CHANGES[event.cause](**dict(event), factor=event.count + 1, taken=taken, gives=gives)
        case events.CropShared(holdings=pickers):
            wording = SHARE_WITH_REMAINDER if event.remainder else SHARE
            return wording(**dict(event), pickers=len(pickers)) if pickers else UNPICKED
        case events.VultureFed():
            return LEFTOVERS(gain=pieces.VULTURE_GAINS)
        case events.Robbed():
            return _robbery(list(event.losses.values()), pieces.ORANGUTAN_TAKES * event.orangutans)
    return None


def _robbery(losses: Sequence[int], most: int) -> Text:
    """A basket can lose no more than it holds, so the losses may differ."""
    if not any(losses):
        return _NOTHING_TAKEN
    if set(losses) == {most}:
        return ROBBERY(taken=most)
    return verbatim(" / ".join(f"−{loss}" for loss in losses if loss))


def gains(event: Event | None) -> dict[str, int]:
    """What this step of the harvest put into each basket, or took out."""
    match event:
        case events.CropShared():
            return dict.fromkeys(event.holdings, event.each)
        case events.VultureFed():
            return {event.seat: pieces.VULTURE_GAINS}
        case events.Robbed():
            return {robbed: -loss for robbed, loss in event.losses.items()}
    return {}
