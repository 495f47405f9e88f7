"""Typing in a console where every letter is also a key."""

from engine.text import verbatim
from studio.protocol.answers import PageList
from studio.protocol.requests import AskPages
from tests.ui.hands import operating


async def test_a_typed_reason_fires_no_key_but_hold_and_an_empty_one_is_not_taken(tmp_path):
    async with operating("mogimogi", tmp_path) as operator:
        desk, reasons = operator.desk, []
        desk.perform(lambda: desk.ask_reason(verbatim("Why?"), verbatim("Do it"), reasons.append))
        await operator.press("Return")
        await operator.type("h l s ", then="Up")
        assert (desk.state.go.held, desk.language, desk.secrets_shown, reasons) == (False, "en", False, [])
        await operator.type("撮り直し", then="F12 Return")
        assert (desk.state.go.held, reasons) == (True, ["h l s 撮り直し"])
        desk.perform(lambda: desk.ask_reason(verbatim("Why?"), verbatim("Do it"), reasons.append))
        await operator.type("no", then="Esc L")
        assert (desk.language, desk.question, len(reasons)) == ("ja", None, 1)
        desk.ask(AskPages(), reasons.append)
        await operator.settled()
        assert isinstance(reasons[-1], PageList)
