"""Mogimogi Gorilla's rules, worded for one show's table, and the grounds of each event."""

from collections.abc import Iterator, Mapping

from engine.contract import Event
from engine.mogimogi import events
from engine.mogimogi.pieces import ANIMAL_NAMES, CARD_NAMES, FULL_HAND, ROUNDS, TREES, Animal, Card
from engine.mogimogi.state import Game, Jungle
from engine.text import AND, COMMA, Text, joined, listed
from studio.contract.format import Setting
from studio.contract.rule_book import Chapter, Grounds, house, rule
from studio.formats.mogimogi.wording.terms import HELD, described
from studio.protocol.answers import Rule


def _does(piece: Card | Animal, en: str = "", ja: str = "") -> dict[str, Rule]:
    """What it does, as the guests are told it, and then the finer points."""
    return {piece.value: Rule(text=described(piece) + Text(en, ja))}


ROUND = {
    "trees": rule(
        "There are {rounds} rounds. In each, the trees start with {crops} bananas.",
        "全{rounds}ラウンドです。木には毎回{crops}本のバナナが実ります。",
        rounds=ROUNDS,
        crops=listed(TREES, Text(AND.en, COMMA.ja)),
    ),
    "cards": rule(
        "Each player puts one card on a tree, face up or down. A hand is {hand}, each used once.",
        "各自カードを1枚、表か裏で木に置きます。手札は{hand}で、使い切りです。",
        hand=joined(HELD(card=CARD_NAMES[card], count=FULL_HAND.count(card)) for card in Card),
    ),
    "chips": rule(
        "Each then chooses a tree in secret, and the choices are shown together.",
        "次に各自が秘密に木を選び、一斉に公開します。",
    ),
}
HARVEST = {
    **_does(Card.GROWTH, "One doubles the crop, two treble it, and so on.", "1枚で2倍、2枚で3倍です。"),
    **_does(
        Card.MONKEY,
        "Each acts after growth. No crop goes below 0.",
        "1枚ごとに、成長促進薬の後で行います。0本より減りません。",
    ),
    "share": rule(
        "Those who chose a tree share it equally. Nobody gets the remainder.",
        "同じ木を選んだ人で等分します。余りは誰のものにもなりません。",
    ),
    **_does(
        Card.ORANGUTAN,
        "Each acts last. Nobody goes below 0.",
        "1枚ごとに、最後に行います。0本より減りません。",
    ),
    **_does(Card.DRUMMING),
}
ANIMALS = {
    Animal.RACCOON: _does(Animal.RACCOON),
    Animal.ELEPHANT: _does(Animal.ELEPHANT, "It acts before the sharing.", "山分けの前に行います。"),
    Animal.VULTURE: {
        **_does(Animal.VULTURE),
        "vulture_timing": house(
            "A tree that nobody chose leaves no remainder. The vulture feeds before the orangutans rob.",
            "誰も選ばなかった木に余りは出ません。ハゲタカは悪ウータンより先です。",
        ),
    },
    Animal.OWL: {
        **_does(Animal.OWL, "It does so before trees are chosen.", "木を選ぶ前に行います。"),
        "owl_own": house("The owl never looks at its own.", "フクロウは自分のカードを見ません。"),
    },
    Animal.SLOTH: _does(Animal.SLOTH),
}
END = {
    "messiah": rule(
        "Whoever has the most bananas at the end is the Messiah.", "最後にバナナが最も多い人がメシアです。"
    ),
    "tie": house("A tie shares the title.", "同数なら全員がメシアです。"),
}
RULES: Mapping[type[Event], tuple[str, ...]] = {
    events.CardPlayed: ("cards",),
    events.Peeked: ("owl", "owl_own"),
    events.ChipPlaced: ("chips",),
    events.ChipsShown: ("chips",),
    events.SlothChose: ("sloth",),
    events.CardsTurned: tuple(HARVEST),
    events.CropShared: ("share",),
    events.VultureFed: ("vulture", "vulture_timing"),
    events.Robbed: ("orangutan",),
    events.RoundBegan: ("trees",),
    events.Ended: (*END, "last_round"),
}
STARTED = Text("Tree {tree} starts with {tree}", "{tree}の木は{tree}本から始まります")
LYING = Text("On it: {card}", "置かれたカード：{card}")
CROP_NOW = Text("Its crop before this step: {crop}", "この時点の実り：{crop}本")
DIVIDED = Text(
    "{crop} ÷ {pickers} = {each}, with {remainder} over", "{crop}÷{pickers}＝{each}、余り{remainder}"
)
_BASKET = Text("The basket: {changes}", "かごの中：{changes}")
_BASKETS = Text("Their baskets, in that order: {changes}", "かごの中（名前の順）：{changes}")
_RANKED = Text("The baskets, fullest first: {counts}", "かごの中（多い順）：{counts}")
_LEFT_OVER = Text("Left over on tree {tree}: {count}", "{tree}の木の余り：{count}本")


def chapters(view: Game, setting: Setting) -> Iterator[Chapter]:
    setup = view.public.setup
    seats = {
        f"seat {player.seat}": rule(
            "{who}: {animal}.",
            "{who}：{animal}。",
            who=setting.names[player.seat],
            animal=ANIMAL_NAMES[player.animal] if player.animal else Text("no animal", "動物なし"),
        )
        for player in setup.players
    }
    table = house(
        "Two to five play, and no two have the same animal.", "2〜5人で遊び、同じ動物は1人だけです。"
    )
    yield Chapter(Text("The table", "参加者"), {"table": table, **seats})
    yield Chapter(Text("A round", "ラウンドの進行"), ROUND)
    yield Chapter(Text("The harvest", "収穫"), HARVEST)
    present = [rules for animal, rules in ANIMALS.items() if setup.seat_of(animal)]
    if present:
        yield Chapter(
            Text("The animals", "動物"), {name: each for rules in present for name, each in rules.items()}
        )
    last = view.public.last_round
    cut_short = house(
        "By a ruling, round {last} is the last.",
        "裁定により、第{last}ラウンドが最終ラウンドです。",
        last=last,
    )
    yield Chapter(Text("The end", "勝敗"), {**END, "last_round": None if last == ROUNDS else cut_short})


def grounds(event: Event, before: Game) -> Grounds:
    rules = (event.cause.value,) if isinstance(event, events.CropChanged) else RULES.get(type(event), ())
    return Grounds(rules, tuple(_working(event, before.public)))


def _working(event: Event, jungle: Jungle) -> Iterator[Text]:
    match event:
        case events.CropChanged():
            yield from _ripening(event.tree, jungle)
        case events.CropShared():
            yield from _ripening(event.tree, jungle)
            if event.holdings:
                yield DIVIDED(**dict(event), pickers=len(event.holdings))
                yield _baskets(event.holdings, jungle)
        case events.VultureFed():
            left = {tree: count for tree, count in jungle.on_trees.items() if tree in jungle.chips.values()}
            yield from (_LEFT_OVER(tree=tree, count=count) for tree, count in left.items() if count)
            yield _baskets({event.seat: event.holding}, jungle)
        case events.Robbed():
            yield from _cards_on(event.tree, jungle)
            yield _baskets(event.holdings, jungle)
        case events.Ended():
            yield _RANKED(counts=joined(sorted(jungle.bananas.values(), reverse=True)))


def _ripening(tree: int, jungle: Jungle) -> list[Text]:
    return [STARTED(tree=tree), *_cards_on(tree, jungle), CROP_NOW(crop=jungle.on_trees[tree])]


def _cards_on(tree: int, jungle: Jungle) -> list[Text]:
    cards = [CARD_NAMES[each.card] for each in jungle.table if each.tree == tree and each.card]
    return [LYING(card=joined(cards))] if cards else []


def _baskets(holdings: Mapping[str, int], jungle: Jungle) -> Text:
    changes = joined(f"{jungle.bananas[seat]} → {after}" for seat, after in holdings.items())
    return (_BASKET if len(holdings) == 1 else _BASKETS)(changes=changes)
