from tests.clock import until
from tests.ui.hands import operating
from ui.given_up import tell_given_up


async def test_the_offer_to_start_the_core_again_outlasts_a_refusal(tmp_path):
    asked = []
    async with operating("mogimogi", tmp_path) as operator:
        tell_given_up(operator.desk, lambda: asked.append(True))
        operator.tap("Esc")
        await until(lambda: "keeps stopping" in operator.notice)
        assert not asked
        operator.tap("Return")
    assert asked == [True]
