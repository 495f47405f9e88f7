"""What every crew page says of where the show has got to."""

from engine.text import Text
from engine.values import Value
from studio.air.holds import LABELS
from studio.show.show import Show


class ShowProgress(Value):
    segment: Text | None = None  # In an episode.
    game_over: bool = False  # Its result has aired.


def progress_of(show: Show) -> ShowProgress:
    progress = show.programme.progress
    if not progress.order:
        segment = None
    elif progress.interlude == "break":
        segment = LABELS["break"]
    elif progress.on_air:
        segment = Text("On air: {title}", "放送中：{title}")(title=progress.on_air.name)
    elif progress.ended:
        segment = Text("The programme is over.", "番組は終了しました。")
    else:
        segment = Text("The programme has not begun.", "番組はまだ始まっていません。")
    return ShowProgress(segment=segment, game_over=show.programme.game_has_ended)
