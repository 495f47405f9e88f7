"""The cards that set the scene: the banana shortage, and the gorillas who set out to end it."""

from engine.mogimogi.pieces import ANIMAL_NAMES, TREES
from engine.text import NOTHING, Text
from studio.contract.cards import SoFar
from studio.formats.mogimogi.wording.terms import capitalised
from studio.staging.cards import Card, Item, drawing

LEGEND = (
    Card(
        kind="scene",
        heading=Text("The 31st century", "時は31世紀"),
        lines=(
            Text(
                "The world has towers, rockets, and almost no bananas.",
                "摩天楼もロケットもある。ないのはバナナだけ。",
            ),
        ),
        drawing=drawing("shortage"),
    ),
    Card(
        kind="scene",
        heading=Text("The last grove", "最後の森"),
        lines=(
            Text(
                "Pick the most, save the nest, and be its Messiah.",
                "いちばん多くもいだゴリラが巣を救い、メシアとたたえられる。",
            ),
        ),
        drawing=drawing("grove", trees=TREES),
    ),
)


def introduce(card: Card, seat: str, so_far: SoFar) -> Card:
    place = list(so_far.names).index(seat)
    player, *advisers = card.items
    team = [player.but(note=NOTHING, drawing=drawing("gorilla"))]
    team += [each.but(note=Text("Adviser", "参謀"), drawing=drawing("gorilla")) for each in advisers]
    if animal := so_far.view.public.setup.players[place].animal:
        figure = drawing("animal", kind=animal.value)
        team.append(
            Item(name=capitalised(ANIMAL_NAMES[animal]), note=Text("Partner", "相棒"), drawing=figure)
        )
    heading = Text("Gorilla No. {number}", "ゴリラ その{number}")(number=place + 1)
    return card.but(heading=heading, items=tuple(team))
