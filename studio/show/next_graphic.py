"""Which graphic will follow the one on air."""

from studio.show.show import Show
from studio.staging.cards import Card


def next_graphic(show: Show) -> tuple[Card | None, bool]:
    """The card, and whether the board comes if there is none."""
    programme, progress = show.programme, show.programme.progress
    if progress.interlude == "break" and progress.on_air is progress.game and show.presenter.present:
        return programme.cards.recap(), False
    to_come = programme.cards_of_segment[programme.card + (0 if progress.interlude else 1) :]
    if not (to_come or progress.interlude):
        if show.holds.at_clean_point == "break":
            return programme.cards.bumper(), False
        if not progress.upcoming:
            return None, False
        to_come = programme.cards.of(progress.upcoming[0])
    return (to_come[0], False) if to_come else (None, True)
