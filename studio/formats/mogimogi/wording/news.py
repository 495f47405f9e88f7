"""What a seat is told about the round, on its podium's display or its page."""

from collections.abc import Mapping

from engine.mogimogi.commands import Choose, Peek, Play
from engine.mogimogi.pieces import CARD_NAMES, FACE_NAMES, TREE_NAME, Animal, Face
from engine.mogimogi.state import Game, Jungle, Phase, Played
from engine.text import NOTHING, Text, joined
from studio.formats.mogimogi.wording import terms

Names = Mapping[str, Text]

QUESTIONS = {  # By the kind of prompt and the part of its answer. Each fits one row of a keypad's display.
    ("play", "card"): Text("Play which card?", "どのカードにしますか"),
    ("play", "face"): Text("Which way up?", "表ですか、伏せますか"),
    ("play", "tree"): Text("On which tree?", "どの木に置きますか"),
    ("peek", "owner"): Text("Peek at which card?", "どれをのぞきますか"),
    ("choose", "tree"): Text("Harvest which tree?", "どの木で収穫しますか"),
}
FINAL = Text("A choice is final.", "選び直しはできません。")
WAITING = {
    Phase.CARDS: Text("Wait for the cards.", "カードを待っています"),
    Phase.PEEK: Text("Wait for the owl.", "フクロウを待ちます"),
    Phase.CHIPS: Text("Wait for the chips.", "全員の選択を待ちます"),
    Phase.SLOTH: Text("Wait for the sloth.", "ナマケモノを待ちます"),
    Phase.HARVEST: Text("Watch the harvest.", "収穫をご覧ください"),
}


def order(command: Play | Peek | Choose, names: Names) -> Text:
    """What a guest is about to confirm."""
    if isinstance(command, Play):
        play = Text("Play {card}, {face}, on tree {tree}", "{tree}の木に{card}を{face}で出す")
        return play(card=CARD_NAMES[command.card], face=FACE_NAMES[command.face], tree=command.tree)
    if isinstance(command, Peek):
        return Text("Peek at the card of {owner}", "{owner}のカードをのぞく")(owner=names[command.owner])
    return Text("Harvest from tree {tree}", "{tree}の木で収穫する")(tree=command.tree)


def standing(view: Game, seat: str, names: Names) -> list[Text]:
    jungle = view.public
    score = Text("Round {n}/{of} Bananas {held}", "第{n}/{of}回 バナナ{held}本")
    lines = [score(n=jungle.round, of=jungle.last_round, held=jungle.bananas[seat])]
    if jungle.phase is Phase.OVER:
        return [*lines, terms.WINNERS(winners=joined(names[each] for each in jungle.winners))]
    if tree := view.chip_of(seat):
        lines.append(Text("You chose tree {tree}.", "{tree}の木を選びました")(tree=tree))
    elif played := jungle.played_by(seat):
        lines.append(terms.CARD_ON_TREE(card=card(view, played), tree=played.tree))
    return [*lines, _awaited(view, seat)]


def _awaited(view: Game, seat: str) -> Text:
    """The owl and the sloth do not wait for themselves."""
    jungle = view.public
    animal = {Phase.PEEK: Animal.OWL, Phase.SLOTH: Animal.SLOTH}.get(jungle.phase)
    if not animal or jungle.setup.seat_of(animal) != seat:
        return WAITING[jungle.phase]
    done = jungle.peeked_at if animal is Animal.OWL else view.chip_of(seat)
    return (
        Text("Watch the floor.", "フロアをご覧ください")
        if done
        else Text("You are next.", "次はあなたの番です")
    )


def card(view: Game, played: Played) -> Text:
    known = view.card_of(played)
    return CARD_NAMES[known] if known else FACE_NAMES[Face.DOWN]


def card_line(view: Game, played: Played, names: Names) -> Text:
    line = Text("{seat}: {card} on tree {tree}", "{seat}:{tree}の木に{card}")
    return line(seat=names[played.seat], card=card(view, played), tree=played.tree)


def table(view: Game, names: Names) -> list[Text]:
    """Every card, chip and holding that the seat may know of."""
    jungle, holding = view.public, Text("{seat} has {held}", "{seat}:バナナ{held}本")
    holdings = [holding(seat=names[seat], held=held) for seat, held in jungle.bananas.items()]
    return [*(card_line(view, played, names) for played in jungle.table), *chips(jungle, names), *holdings]


def chips(jungle: Jungle, names: Names) -> list[Text]:
    line = Text("{seat} chose tree {tree}", "{seat}は{tree}の木")
    return [line(seat=names[seat], tree=tree) for seat, tree in jungle.chips.items() if tree]


def briefing(view: Game, seat: str, names: Names) -> list[Text]:
    """What the seat's animal lets it know before it chooses."""
    jungle = view.public
    if jungle.phase is Phase.SLOTH:
        return chips(jungle, names)
    peeked = [played for played in jungle.table if played.seat == jungle.peeked_at]
    if view.secrets[seat].glimpsed:
        return [Text("You saw:", "のぞいたカード:"), *(card_line(view, played, names) for played in peeked)]
    return []


def tree_label(jungle: Jungle, tree: int) -> Text:
    cards = sum(played.tree == tree for played in jungle.table)
    takers = sum(chip == tree for chip in jungle.chips.values())
    shown = Text("chips:{n}", " {n}人")(n=takers) if jungle.phase is Phase.SLOTH else NOTHING
    return TREE_NAME(tree=tree) + Text("cards:{n}", " カード{n}枚")(n=cards) + shown
