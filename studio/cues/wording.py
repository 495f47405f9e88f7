"""What the operator is told when a cue cannot be sent."""

from collections.abc import Sequence

from engine.text import Text, as_text
from studio.runtime.health import DeviceLine
from studio.staging import terms

SHEET = Text("Cue sheet", "キューシート")
NO_SUCH_CUE = Text('There is no cue named "{name}".', "「{name}」というキューはありません。")
NO_SUCH_FREE_CUE = Text('There is no free cue named "{name}".', "「{name}」というフリーキューはありません。")
NOT_PATCHED = Text(
    'The cue sheet sends nothing for "{name}".', "キューシートには「{name}」で送るメッセージがありません。"
)
ALL_MUTED = Text('Every destination of "{name}" is muted.', "「{name}」の送信先はすべてミュート中です。")
DISARMED = Text(
    "The outputs are disarmed. Arm them first.", "出力は停止中です。先に出力を有効にしてください。"
)
MORE_FAULTS = Text("({count} more)", "（ほか{count}件）")


def first_of(faults: Sequence[Text | str]) -> Text:
    first = as_text(faults[0])
    return first + MORE_FAULTS(count=len(faults) - 1) if len(faults) > 1 else first


def unusable_steps(faults: Sequence[Text | str]) -> DeviceLine:
    remedy = Text(
        "That step is left out, and the rest is running.", "そのステップを除いて、残りは動作しています。"
    )
    return DeviceLine(name=SHEET, health="fault", detail=first_of(faults), remedy=remedy)


def bad_edit(faults: Sequence[Text | str]) -> DeviceLine:
    remedy = Text(
        "The previous sheet is still running. Correct the file and save it again.",
        "変更前のシートで動作しています。ファイルを直して保存し直してください。",
    )
    return DeviceLine(name=SHEET, health="fault", detail=first_of(faults), remedy=remedy)


def failure(error: Exception) -> DeviceLine:
    """It names only the kind of error, whose message might quote a secret."""
    detail = Text("A cue could not be sent ({kind}).", "キューを送信できませんでした（{kind}）。")
    return DeviceLine(
        name=terms.CUES,
        health="fault",
        detail=detail(kind=type(error).__name__),
        remedy=Text("Resend the levels to clear this.", "レベルを再送すると、この表示は消えます。"),
    )
