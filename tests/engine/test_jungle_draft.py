"""What a half-made Mogimogi command keeps, and what it drops."""

from engine.mogimogi.draft import Draft, choices
from tests.engine.jungle import choose, peek, play
from tests.games import Match, mogimogi

HEADER = mogimogi("owl", "sloth", None)
CARDS = [play("red", face="down"), play("blue", "monkey", 5, "down"), play("green", "growth", 4, "up")]


def view(seat, *lines):
    return Match(HEADER, lines).state.view(seat)


def test_a_pick_that_is_not_offered_leaves_the_earlier_one():
    peeking = view("red", *CARDS)
    draft = Draft().pick(peeking, "red", owner="blue")
    for wrong in ({"owner": "red"}, {"owner": "green"}, {"tree": 4}):
        assert draft.pick(peeking, "red", **wrong) == draft
    assert draft.command("red", "peek").owner == "blue"


def test_a_tree_picked_for_a_card_is_never_the_tree_to_harvest():
    draft = Draft().pick(view("red"), "red", tree=4)
    assert draft.within(view("red", play("blue")), "red") == draft
    assert draft.within(view("red", play("red")), "red").tree is None
    assert draft.within(view("red", *CARDS, peek("red", "blue")), "red").tree is None


def test_the_sloth_has_no_choices_until_the_others_have_chosen():
    lines = [*CARDS, peek("red", "blue"), choose("red", 3)]
    assert choices(view("blue", *lines), "blue") == {}
    assert choices(view("blue", *lines, choose("green", 3)), "blue") == {"tree": (3, 4, 5)}
