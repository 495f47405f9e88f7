"""Seifukuou's full-frame cards."""

from engine.text import Text
from studio.contract.cards import CardKit
from studio.formats.seifukuou.cards import result, rules, story

CARDS = CardKit(
    tagline=Text("Two crowns. One continent.", "王冠はふたつ、大陸はひとつ。"),
    legend=story.LEGEND,
    tonight=story.tonights_field,
    series=story.war_so_far,
    introduce=story.introduce,
    rules=rules.cards,
    standing=result.standing,
    verdict=result.verdict,
    deciding=result.deciding,
    farewell=Text("Night falls on Barbaria, until the next dawn.", "バルバリアに夜が来る。次の夜明けまで。"),
)
