"""A guest plays Mogimogi Gorilla with the keys."""

from tests.engine.jungle import choose, peek, play
from tests.games import Match, mogimogi

HEADER = mogimogi("owl", "sloth", None)
CARDS = [play("red"), play("blue", "monkey", 5, "down"), play("green", "growth", 4, "down")]


def test_card_face_and_tree_count_only_when_confirmed(seated):
    guest = seated(Match(HEADER), "red")
    guest.do("down ok down ok ok back down ok")
    assert guest.says("growth, face down, on tree 4?", "4の木に成長促進薬を伏せ札で")
    assert guest.table.entered == []
    guest.do("ok")
    assert guest.table.last == {"do": "play", "card": "growth", "tree": 4, "face": "down"}


def test_owl_picks_a_card_and_is_told_what_it_is(seated):
    guest = seated(Match(HEADER, CARDS), "red")
    assert guest.says("Tree 5: Blue", "5の木:blueさん")
    guest.do("down ok ok")
    assert guest.table.last == {"do": "peek", "owner": "green"}
    assert guest.says("Green: growth on tree 4", "greenさん:4の木に成長促進薬")
    guest.do("ok down ok ok")
    assert guest.table.last == {"do": "choose", "tree": 4}


def test_sloth_waits_then_sees_the_chips_and_chooses(seated):
    guest = seated(Match(HEADER, [*CARDS, peek("red", "blue"), choose("red", 4)]), "blue")
    guest.do("ok ok ok")
    assert guest.says("Wait for the chips", "全員の選択を待ちます")
    guest.table.operator(**choose("green", 3))
    assert guest.says("Red chose tree 4 Green chose tree 3", "redさんは4の木 greenさんは3の木")
    guest.do("ok up ok ok")
    assert guest.table.last == {"do": "choose", "tree": 5}


def test_half_made_choice_outlasts_other_cards_a_hold_and_a_break(seated):
    guest = seated(Match(HEADER), "red")
    guest.do("down ok down ok down")
    guest.table.hold()
    guest.table.operator(**play("blue"))
    guest.station.blank(True)
    assert guest.text in ("Break", "休憩中")
    guest.do("back")
    guest.station.blank(False)
    guest.table.hold(False)
    guest.do("ok ok")
    assert guest.table.last == {"do": "play", "card": "growth", "tree": 4, "face": "down"}


def test_half_made_choice_is_dropped_when_the_operator_enters_for_the_seat(seated):
    guest = seated(Match(HEADER), "red")
    guest.do("down ok ok ok")
    guest.table.operator(**play("red"))
    assert guest.says("Wait for the cards", "カードを待っています")


def test_seat_name_is_shown_as_text_that_fits(seated):
    name = "{0} とても長い名前の\nお客さま"
    match = Match({"game": "mogimogi", "players": [{"seat": "a", "animal": "owl"}, {"seat": name}]})
    match.give(play("a"))
    match.give(play(name, face="down"))
    assert seated(match, "a").says("{0} とても長い名前の", "{0} とても長い名前の")


def test_waiting_guest_reads_the_last_round_as_it_was_called(seated):
    guest = seated(Match(HEADER, [play("red")]), "red")
    assert guest.says("Round 1/5", "第1/5回")
    guest.table.operator(do="last_turn", reason="Out of time.")
    assert guest.says("Round 1/1", "第1/1回")
