"""The host's page: the segment's script, the ruling to read out, and the odds from public knowledge."""

from functools import partial
from itertools import islice

from engine.contract import PUBLIC
from engine.text import NOTHING, Text
from engine.values import Value
from studio.air.holds import LABELS
from studio.contract.format import HOST
from studio.journal.story import Moment
from studio.show.show import Show
from studio.staging.briefing import Briefing
from studio.staging.programme import Countdown, Interlude, SegmentLine
from studio.web.pages import Page, Pages

LINES_SHOWN = 4


class _Prompter(Value):
    on_air: SegmentLine | None
    next: SegmentLine | None
    clock: Countdown
    interlude: Interlude | None
    break_called: bool
    ended: bool
    game_begun: bool
    story: tuple[Text, ...]  # The story so far, in a break and on the way back from it.


class HostState(Value):
    hold: Text | None
    awaited: tuple[Text, ...]
    lines: tuple[Text, ...]  # The one on air first, then those before it.
    briefing: Briefing
    shot_clock: Countdown | None = None
    prompter: _Prompter | None = None  # In an episode.


def add_host_page(show: Show, pages: Pages) -> None:
    pages.add(Page("host", HOST, "crew/host.html", partial(host_state, show), may_last=True))


def host_state(show: Show) -> HostState:
    prompter = _prompter(show)
    state = HostState(
        hold=None if show.holds.live else LABELS[show.holds.mode],
        awaited=(),
        lines=(),
        briefing=Briefing(stage=NOTHING, standings=(), odds=()),
        shot_clock=show.shot_clock.face,
        prompter=prompter,
    )
    return state if prompter and not prompter.game_begun else _with_the_game(show, state)


def _with_the_game(show: Show, state: HostState) -> HostState:
    craft, presenter = show.craft, show.presenter
    view, told = presenter.state.view(PUBLIC), presenter.told_so_far()
    asking = show.programme.game_may_air and not (told or presenter.teased)
    prompts = show.story.rules.prompts(view) if asking else ()
    teasers = [teaser.line for teaser in reversed(presenter.teased)]
    lines = (line for moment in presenter.aired() if (line := craft.told([moment])).en)
    briefing = craft.format.briefing(view, craft.setting)
    return state.but(
        awaited=tuple(craft.awaiting(prompt) for prompt in prompts if prompt.awaited),
        lines=(*teasers, *islice(lines, LINES_SHOWN))[:LINES_SHOWN],
        briefing=briefing.but(odds=()) if presenter.teased or _settles_the_odds(show, told) else briefing,
    )


def _settles_the_odds(show: Show, told: list[Moment]) -> bool:
    """From a throw, or from whatever follows the joining of a battle, until the next battle is joined."""
    markers = [show.craft.beat(moment).marker for moment in told]
    return markers[:1] != ["battle"] and not {"throw", "battle"}.isdisjoint(markers)


def _prompter(show: Show) -> _Prompter | None:
    if not (timetable := show.rundown.timetable()):
        return None
    programme = show.programme
    begun = bool(programme.progress.takes[programme.progress.game.id])
    return _Prompter(
        on_air=timetable.with_status("on_air"),
        next=timetable.with_status("next"),
        clock=timetable.clock,
        interlude=timetable.interlude,
        break_called=show.holds.at_clean_point == "break",
        ended=timetable.ended,
        game_begun=begun,
        story=programme.cards.recap().lines if timetable.interlude and begun else (),
    )
