"""Hunch in the real console."""

from tests.clock import until
from tests.third_game.test_show import RESULT, SHOW
from tests.ui.hands import operating


async def test_operator_enters_the_guesses_and_the_dice_and_reveals_on_go(tmp_path):
    async with operating(SHOW, tmp_path) as operator:
        operator.production.show.presenter.waits_for_go = True
        await operator.click("guess-4", "guess-9")
        await operator.press("D 3 5 Return V")
        assert "Show the guesses" in operator.reading()
        assert operator.stage.guesses.text() == ""
        await operator.press("Space")
        assert operator.stage.guesses.text() == "Left guesses 4.\nRight guesses 9."
        assert RESULT in operator.reading()


async def test_console_offers_a_plain_set_up_and_nothing_that_the_game_lacks(tmp_path):
    async with operating(SHOW, tmp_path) as operator:
        enabled = {action.name for action in operator.window.offered() if action.enabled}
        assert enabled & {"guess-4", "rule", "last-turn"} == {"guess-4"}
        await operator.press("Ctrl+O")
        assert "Mogimogi Gorilla\nBundled" in operator.reading()
        assert "Hunch\nBundled" not in operator.reading()
        await operator.press("Ctrl+G Alt+S Return")
        assert (await until(lambda: operator.production.succession.next)).journal.header.plan.title == "Hunch"
        operator.production.succession.next.journal.close()
