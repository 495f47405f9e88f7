"""Each event in a sentence or two for the host, with its working."""

from collections.abc import Callable, Mapping
from typing import Any

from engine.contract import Event, Prompt
from engine.mogimogi import events
from engine.mogimogi.events import Cause
from engine.mogimogi.pieces import CARD_NAMES, MONKEY_TAKES, VULTURE_GAINS
from engine.mogimogi.state import Phase
from engine.text import NOTHING, Text, joined, listed
from studio.contract.format import Setting
from studio.cues.catalogue import Names
from studio.formats.mogimogi.wording.terms import CARD_ON_TREE

AWAITED = {
    "play": Text("{who} to play a card", "{who}のカード待ち"),
    "peek": Text("{who} to look at a card", "{who}がカードを見る番"),
    "choose": Text("{who} to choose a tree", "{who}の木の選択待ち"),
}
PHASES = {
    Phase.PEEK: Text("The owl may look at one card.", "フクロウがカードを1枚見ます。"),
    Phase.CHIPS: Text("Choose your trees.", "木を選んでください。"),
    Phase.SLOTH: Text("The sloth chooses last.", "最後にナマケモノが選びます。"),
}
CAUSES = {
    Cause.GROWTH: Text(
        "Tree {tree}: growth multiplies the crop by {factor}, from {before} to {after}.",
        "{tree}の木：成長促進薬で{factor}倍、{before}本が{after}本になります。",
    ),
    Cause.RACCOON: Text(
        "Tree {tree}: the raccoon chases a monkey away.", "{tree}の木：アライグマが子ザルを1匹追い払います。"
    ),
    Cause.MONKEY: Text(
        "Tree {tree}: each monkey takes {taken}, and with {count} there, {before} becomes {after}.",
        "{tree}の木：子ザル{count}匹が{taken}本ずつ取り、{before}本が{after}本になります。",
    ),
    Cause.ELEPHANT: Text(
        "Tree {tree}: the elephant reaches over from the next tree, and {before} becomes {after}.",
        "{tree}の木：隣の木からアジアゾウが鼻を伸ばし、{before}本が{after}本になります。",
    ),
}
_FED = Text(
    "Bananas were left over, so {seat}'s vulture brings {gain}.",
    "余りが出たので、{seat}のハゲタカが{gain}本運んできます。",
)


def awaiting(prompt: Prompt, setting: Setting) -> Text:
    return AWAITED[prompt.kind](who=setting.names[prompt.who])


def tell(event: Event, setting: Setting) -> Text:
    return SENTENCES[type(event)](event, setting.names)


def card_played(event: events.CardPlayed, names: Names) -> Text:
    card = event.played.card
    return Text("{who} puts {card} on tree {tree}.", "{who}が{tree}の木に{card}を置きます。")(
        who=names[event.seat],
        card=CARD_NAMES[card] if card else Text("a face-down card", "伏せたカード"),
        tree=event.played.tree,
    )


def chips_shown(event: events.ChipsShown, names: Names) -> Text:
    choice = Text("{who} at tree {tree}", "{who}は{tree}の木")
    choices = joined(
        choice(who=who, tree=event.chips[seat]) for seat, who in names.items() if seat in event.chips
    )
    return Text("The chips are shown: {choices}.", "チップを公開します。{choices}。")(choices=choices)


def cards_turned(event: events.CardsTurned, _: Names) -> Text:
    table = sorted(event.table, key=lambda played: played.tree)
    cards = joined(CARD_ON_TREE(card=CARD_NAMES[each.card], tree=each.tree) for each in table if each.card)
    return Text("The cards are turned: {cards}.", "カードを表にします。{cards}。")(cards=cards)


def crop_shared(event: events.CropShared, names: Names) -> Text:
    figures = {**dict(event), "who": listed(names[seat] for seat in event.holdings)}
    if not event.holdings:
        return Text(
            "Nobody chose tree {tree}, with its {crop}.", "{tree}の木の{crop}本は、誰も選びませんでした。"
        )(**figures)
    if len(event.holdings) == 1:
        return Text("Tree {tree}: {who} picks all {crop}.", "{tree}の木：{who}が{crop}本を独り占めです。")(
            **figures
        )
    shared = Text(
        "Tree {tree}: {who} share {crop}, and get {each} each.",
        "{tree}の木：{crop}本を{who}で分け、{each}本ずつです。",
    )
    left = Text("That leaves {remainder} over.", "余りは{remainder}本です。") if event.remainder else NOTHING
    return (shared + left)(**figures)


def robbed(event: events.Robbed, names: Names) -> Text:
    loss = Text("{count} from {who}", "{who}から{count}本")
    losses = listed(loss(who=names[seat], count=count) for seat, count in event.losses.items())
    thieves = "the orangutan takes" if event.orangutans == 1 else "{count} orangutans take"
    return Text(
        f"Tree {{tree}}: {thieves} {{losses}}.", "{tree}の木：悪ウータン{count}匹が{losses}を奪います。"
    )(tree=event.tree, count=event.orangutans, losses=losses)


def ended(event: events.Ended, names: Names) -> Text:
    alone = Text(
        "With the most bananas, {count}, {who} is the Messiah!",
        "最多のバナナ{count}本で、{who}がメシアです！",
    )
    tied = Text(
        "With the most bananas, {count} each, {who} share the title of Messiah!",
        "最多のバナナ{count}本で並び、{who}がメシアです！",
    )
    return (alone if len(event.winners) == 1 else tied)(
        count=event.bananas, who=listed(map(names.get, event.winners))
    )


def plain(template: Text) -> Callable[[Any, Names], Text]:
    """For an event whose own fields fill the sentence."""

    def sentence(event: Event, names: Names) -> Text:
        fields = dict(event)
        people = {key: names[seat] for key, seat in fields.items() if key in ("seat", "owner")}
        fields.update(people, card=CARD_NAMES.get(fields.get("card", "")))
        return template(**fields)

    return sentence


SENTENCES: Mapping[type[Event], Callable[[Any, Names], Text]] = {
    events.CardHidden: plain(Text("{seat}'s card is {card}.", "{seat}のカードは{card}です。")),
    events.CardPlayed: card_played,
    events.Peeked: plain(Text("{seat} looks at {owner}'s card.", "{seat}が{owner}のカードを見ます。")),
    events.CardGlimpsed: plain(Text("{seat} sees {card}.", "{seat}が見たのは{card}です。")),
    events.ChipHidden: plain(Text("{seat}'s chip is on tree {tree}.", "{seat}のチップは{tree}の木です。")),
    events.ChipPlaced: plain(Text("{seat} has chosen.", "{seat}が木を選びました。")),
    events.PhaseBegan: lambda event, _: PHASES[event.phase],
    events.ChipsShown: chips_shown,
    events.SlothChose: plain(Text("{seat} ambles to tree {tree}.", "{seat}は{tree}の木を選びます。")),
    events.CardsTurned: cards_turned,
    events.CropChanged: lambda event, _: CAUSES[event.cause](
        **dict(event), factor=event.count + 1, taken=MONKEY_TAKES
    ),
    events.CropShared: crop_shared,
    events.VultureFed: lambda event, names: _FED(seat=names[event.seat], gain=VULTURE_GAINS),
    events.Robbed: robbed,
    events.HarvestEnded: plain(Text("The harvest is in.", "収穫は終わりです。")),
    events.RoundBegan: plain(
        Text("Round {round}: play your cards.", "第{round}ラウンドです。カードを置いてください。")
    ),
    events.Ended: ended,
    events.BananasRuled: plain(
        Text("Ruling: {seat} has {holding}.", "裁定：{seat}のバナナは{holding}本です。")
    ),
    events.RoundRuled: plain(Text("Ruling: this is round {round}.", "裁定：いまは第{round}ラウンドです。")),
    events.LastRoundCalled: plain(
        Text("Round {round} is the last.", "第{round}ラウンドが最終ラウンドです。")
    ),
}
