from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.clock import until
from tests.ui.hands import LEFT, operating

PLAYERS = [{"seat": "red", "animal": "owl"}, {"seat": "<b>&blue", "animal": "sloth"}]
HEADER = {"game": "mogimogi", "players": PLAYERS}


def cards_drawn(operator):
    view = operator.stage.jungle.view
    return [view.card_of(played) for played in view.public.table]


async def test_a_round_is_clicked_from_cards_to_harvest(tmp_path):
    async with operating("mogimogi", tmp_path, header=HEADER) as operator:
        jungle = operator.stage.jungle
        await operator.click_at(jungle, jungle.seat_place(1))
        assert "Entering for <b>&blue" in operator.reading()
        await operator.click("card-growth", "face-down")
        await operator.click_at(jungle, jungle.tree_place(5))
        await operator.click("send")
        await operator.press("E Up 3 Return")
        assert cards_drawn(operator) == [None, "monkey"]

        await operator.click_at(jungle, jungle.card_place(jungle.view, jungle.view.public.table[0]))
        await operator.click("send")
        assert operator.game.secrets["red"].glimpsed == "growth"
        assert cards_drawn(operator) == [None, "monkey"]
        await operator.click("tree-5", "send", "tree-3", "send")
        assert operator.game.public.bananas == {"red": 10, "<b>&blue": 1}
        assert "Round 2/5" in operator.reading()


async def test_a_face_down_card_shows_only_while_secrets_are_held(tmp_path):
    async with operating("mogimogi", tmp_path, header=HEADER) as operator:
        await operator.press("R Down 4 Return")
        assert cards_drawn(operator) == [None]
        assert not operator.button("card-orangutan").action.chosen
        QTest.mousePress(operator.button("secrets"), LEFT)
        await operator.settled()
        assert cards_drawn(operator) == ["orangutan"]
        QTest.mouseRelease(operator.button("secrets"), LEFT)
        assert cards_drawn(operator) == [None]


async def test_half_an_entry_never_passes_to_the_next_seat(tmp_path):
    async with operating("mogimogi", tmp_path, header=HEADER) as operator:
        await operator.press("R Down 4")
        await operator.given({"do": "play", "seat": "red", "card": "monkey", "tree": 3, "face": "up"})
        await operator.press("Return")
        assert cards_drawn(operator) == ["monkey"]


async def test_stand_ins_switched_on_by_key_play_a_round(tmp_path):
    async with operating("mogimogi", tmp_path, header=HEADER) as operator:
        for key in (Qt.Key.Key_1, Qt.Key.Key_2):
            QTest.keyClick(operator.window, key, Qt.KeyboardModifier.ControlModifier)
        await until(lambda: operator.stage.decided.public.round > 1)
        assert all(operator.game.public.spent.values())
