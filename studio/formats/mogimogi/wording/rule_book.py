"""Mogimogi Gorilla's rules, worded for one show's table, and the grounds of each event."""

from collections.abc import Iterator, Mapping

from engine.contract import Event
from engine.mogimogi import events
from engine.mogimogi.pieces import ANIMAL_NAMES, CARD_NAMES, Animal
from engine.mogimogi.state import Game
from engine.text import Text
from studio.contract.format import Setting
from studio.contract.rule_book import Chapter, Grounds, house, rule

ROUND = {
    "trees": rule(
        "There are five rounds. In each, the trees start with 3, 4 and 5 bananas.",
        "全5ラウンドです。木には毎回3本、4本、5本のバナナが実ります。",
    ),
    "cards": rule(
        "Each player puts one card on a tree, face up or down. "
        "A hand is two drummings, a growth, a monkey and an orangutan, each used once.",
        "各自カードを1枚、表か裏で木に置きます。"
        "手札はドラミング2枚、成長促進薬、子ザル、悪ウータンで、使い切りです。",
    ),
    "chips": rule(
        "Each then chooses a tree in secret, and the choices are shown together.",
        "次に各自が秘密に木を選び、一斉に公開します。",
    ),
}
HARVEST = {
    "growth": rule(
        "One growth card doubles a tree's crop, two treble it, and so on.",
        "成長促進薬は1枚で実りを2倍、2枚で3倍にします。",
    ),
    "monkey": rule(
        "Each monkey then takes 2. A crop never goes below 0.",
        "次に子ザルが1匹につき2本取ります。実りは0本より減りません。",
    ),
    "share": rule(
        "Those who chose a tree share it equally. Nobody gets the remainder.",
        "同じ木を選んだ人で等分します。余りは誰のものにもなりません。",
    ),
    "orangutan": rule(
        "Last, each orangutan takes 2 from every player on its tree, down to 0.",
        "最後に悪ウータンが、その木の全員から2本ずつ奪います。0本より減りません。",
    ),
    "drumming": rule("Drumming does nothing.", "ドラミングに効果はありません。"),
}
ANIMALS = {
    Animal.RACCOON: {
        "raccoon": rule(
            "The raccoon removes one monkey from its player's tree.",
            "アライグマは、自分の木の子ザルを1匹追い払います。",
        )
    },
    Animal.ELEPHANT: {
        "elephant": rule(
            "The elephant takes 1 from the next larger tree, before sharing.",
            "アジアゾウは、分配の前に1つ大きい木の実りを1本減らします。",
        )
    },
    Animal.VULTURE: {
        "vulture": rule(
            "The vulture gains 1 if sharing leaves any remainder.",
            "ハゲタカは、どこかに余りが出れば1本得ます。",
        ),
        "vulture_timing": house(
            "A tree that nobody chose leaves no remainder. The vulture feeds before the orangutans rob.",
            "誰も選ばなかった木に余りは出ません。ハゲタカは悪ウータンより先です。",
        ),
    },
    Animal.OWL: {
        "owl": rule(
            "Before trees are chosen, the owl looks at one face-down card.",
            "フクロウは、木を選ぶ前に伏せたカードを1枚見ます。",
        ),
        "owl_own": house("The owl never looks at its own.", "フクロウは自分のカードを見ません。"),
    },
    Animal.SLOTH: {
        "sloth": rule(
            "The sloth chooses last, having seen the other chips.",
            "ナマケモノは、ほかのチップを見てから最後に選びます。",
        )
    },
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
    events.Ended: tuple(END),
}
STARTED = Text("Tree {tree} starts with {tree}", "{tree}の木は{tree}本から始まります")
LYING = Text("On it: {card}", "置かれたカード：{card}")
CROP_NOW = Text("Its crop before this step: {crop}", "この時点の実り：{crop}本")
DIVIDED = Text(
    "{crop} ÷ {pickers} = {each}, with {remainder} over", "{crop}÷{pickers}＝{each}、余り{remainder}"
)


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
    yield Chapter(Text("The end", "勝敗"), END)


def grounds(event: Event, before: Game) -> Grounds:
    if not isinstance(event, events.CropChanged | events.CropShared | events.Robbed):
        return Grounds(RULES.get(type(event), ()))
    jungle, tree = before.public, event.tree
    cards = [LYING(card=CARD_NAMES[each.card]) for each in jungle.table if each.tree == tree and each.card]
    if isinstance(event, events.Robbed):
        return Grounds(RULES[events.Robbed], tuple(cards))
    working = [STARTED(tree=tree), *cards, CROP_NOW(crop=jungle.on_trees[tree])]
    if isinstance(event, events.CropChanged):
        return Grounds((event.cause.value,), tuple(working))
    shares = [DIVIDED(**dict(event), pickers=len(event.holdings))] if event.holdings else []
    return Grounds(RULES[events.CropShared], (*working, *shares))
