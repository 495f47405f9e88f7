"""What is said and drawn of Mogimogi's cards and animals agrees with the one place that defines them."""

import re
from pathlib import Path

from engine.mogimogi.pieces import EFFECTS, MONKEY_TAKES, ORANGUTAN_TAKES, Animal, Card
from studio.formats.mogimogi.wording.rule_book import ANIMALS, HARVEST

ART = Path(__file__).parents[3] / "studio/web/static/art/mogimogi.js"


def test_the_rule_book_says_what_the_guests_are_told():
    for piece in (*Card, *Animal):
        rule = ANIMALS.get(piece, HARVEST)[piece].text
        assert EFFECTS[piece].en in rule.en
        assert EFFECTS[piece].ja in rule.ja


def test_the_numbers_painted_on_the_cards_are_the_rules():
    painted = dict(re.findall(r'(\w+): \{ draw: .* effect: "−(\d+)"', ART.read_text(encoding="utf-8")))
    assert painted == {Card.MONKEY: str(MONKEY_TAKES), Card.ORANGUTAN: str(ORANGUTAN_TAKES)}
