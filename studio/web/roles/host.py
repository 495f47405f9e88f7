"""The host's page: whose turn it is, the ruling to read out, and the odds from public knowledge."""

from functools import partial
from itertools import islice

from engine.contract import PUBLIC
from engine.text import Text
from engine.values import Value
from studio.air.holds import LABELS
from studio.contract.format import HOST
from studio.show.show import Show
from studio.staging.briefing import Briefing
from studio.web.pages import Page, Pages

LINES_SHOWN = 4


class HostState(Value):
    hold: Text | None
    awaited: tuple[Text, ...]
    lines: tuple[Text, ...]  # The one on air first, then those before it.
    briefing: Briefing


def add_host_page(show: Show, pages: Pages) -> None:
    pages.add(Page("host", HOST, "crew/host.html", partial(host_state, show), may_last=True))


def host_state(show: Show) -> HostState:
    craft, view = show.craft, show.presenter.state.view(PUBLIC)
    lines = (craft.told([moment]) for moment in show.presenter.aired())
    return HostState(
        hold=None if show.holds.live else LABELS[show.holds.mode],
        awaited=tuple(craft.awaiting(prompt) for prompt in show.story.rules.prompts(view) if prompt.awaited),
        lines=tuple(islice((line for line in lines if line.en), LINES_SHOWN)),
        briefing=craft.format.briefing(view, craft.setting),
    )
