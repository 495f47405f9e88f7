"""What the console shows of an episode: its timetable, its graphics and its pace."""

from engine.text import NOTHING, Text, labelled
from studio.protocol.messages import EpisodePanel, PacePanel
from studio.show.next_graphic import next_graphic
from studio.show.show import Show
from studio.staging.cards import Card

_BOARD = Text("The board", "盤面")


def episode_panel(show: Show) -> EpisodePanel | None:
    timetable, programme = show.rundown.timetable(), show.programme
    if timetable is None:
        return None
    showing = programme.progress.on_air or programme.game_may_air
    next_card, board_is_next = next_graphic(show)
    return EpisodePanel(
        timetable=timetable.but(segments=tuple(line.but(script=NOTHING) for line in timetable.segments)),
        game_on_air=programme.game_may_air,
        graphic=_graphic(programme.card_on_air) if showing else NOTHING,
        next_graphic=_graphic(next_card) if next_card or board_is_next else NOTHING,
    )


def pace_panel(show: Show) -> PacePanel:
    pace, clock = show.presenter.pace, show.shot_clock
    return PacePanel(
        factor=pace.factor, waits=pace.lines(), shot_seconds=clock.seconds, shot_clock=clock.face
    )


def line_on_air(show: Show) -> Text:
    """Outside the game's segment, its latest beat is not what viewers see."""
    programme = show.programme
    if programme.game_may_air:
        return show.presenter.line
    if programme.progress.interlude:
        return _graphic(programme.card_on_air)
    return segment.name if (segment := programme.progress.on_air) else NOTHING


def _graphic(card: Card | None) -> Text:
    if card is None:
        return _BOARD
    return labelled(card.heading, card.lines[0]) if card.lines else card.heading
