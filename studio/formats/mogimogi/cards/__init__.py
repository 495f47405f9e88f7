"""Mogimogi Gorilla's full-frame cards."""

from engine.text import Text
from studio.contract.cards import CardKit
from studio.formats.mogimogi.cards import result, rules, story
from studio.staging.cards import drawing

CARDS = CardKit(
    tagline=Text("Pick well. Trust nobody.", "もぎ取れ、出し抜け、巣を救え。"),
    legend=story.LEGEND,
    mascot=drawing("gorilla"),
    introduce=story.introduce,
    rules=rules.cards,
    standing=result.standing,
    verdict=result.verdict,
    deciding=result.deciding,
    farewell=Text("The trees will fruit again.", "バナナの木は、また実ります。"),
)
