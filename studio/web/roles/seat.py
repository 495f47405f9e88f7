"""What a guest's page and their adviser's have in common: the seat's picture, and the show around it."""

from dataclasses import replace

from engine.text import NOTHING, Text
from studio.air.cards import STORY_SO_FAR
from studio.air.pictures import picture_for
from studio.show.show import Show
from studio.staging.seats import SeatPicture

_NOT_BEGUN = Text("The programme has not begun.", "番組はまだ始まっていません。")
_ON_AIR = Text("On air now: {title}.", "ただいま「{title}」を収録中です。")
_ENDED = Text("The programme is over.", "番組は終了しました。")
_PLAY_ON = Text("You may still give your orders.", "指示は引き続き出せます。")


def unheld_picture(show: Show, seat: str) -> SeatPicture:
    """As if there were no hold, because a guest may prepare a command during one."""
    picture = picture_for(seat, show.story, show.presenter.present, show.craft.names, asking=True)
    return replace(picture, advice=show.advice.standing(seat))


def other_segment(show: Show) -> Text | None:
    """What the programme is doing, while that is not the game."""
    progress = show.programme.progress
    if show.programme.game_may_air:
        return None
    if not progress.on_air:
        return _ENDED if progress.ended else _NOT_BEGUN
    return _ON_AIR(title=STORY_SO_FAR if progress.interlude else progress.on_air.name)


def invitation(show: Show, seat: str) -> Text:
    """For a guest who need not wait for the game's segment."""
    asked = show.picture(seat).open
    if not (asked and asked.prompt.awaited):
        return NOTHING
    return _PLAY_ON if show.presenter.present else show.craft.format.touch.head_start
