"""What one seat may see now: all that has aired, and its own doings since."""

from collections.abc import Mapping

from engine.text import Text
from studio.journal.story import Story
from studio.staging.seats import SeatPicture


def picture_for(
    seat: str, story: Story, aired: int, names: Mapping[str, Text], *, asking: bool
) -> SeatPicture:
    """A ruling that has yet to air ends the picture, and holds back the prompt that follows from it."""
    state = story.state_at(aired)
    for moment in story.moments[aired:]:
        if moment.event.actor is None:
            return SeatPicture(seat, state.view(seat), None, names)
        if moment.event.actor == seat:
            state = story.rules.evolve(state, moment.event)
    return SeatPicture(seat, state.view(seat), story.open.get(seat) if asking else None, names)
