"""Why a message was sent, or held back, as the OSC monitor says it."""

from functools import lru_cache

from engine.text import Text, noted, verbatim

CHANGED = Text("changed", "変化")
POSITION = Text("position", "局面の同期")
RELEASED = Text("released", "リリース")
REFIRED = Text("refired", "キューの再送")
RESENT = Text("resent", "再送")
REFRESH = Text("refresh", "定期送信")
FREE_CUE = Text("free cue", "フリーキュー")
TEST = Text("test", "テスト")
CONNECTED = Text("connected", "接続")
CLOSING = Text("closing", "終了")
SHEET_LOADED = Text("sheet loaded", "キューシート読込")

MUTED = Text("muted", "ミュート")
DISARMED = Text("disarmed", "出力停止")
GEAR_TAKEN = Text("another show has the gear", "別の番組が機器を使用中")
TOO_LARGE = Text("too large for UDP", "UDPの上限超過")
NOT_CONNECTED = Text("not connected", "未接続")
NO_LONGER = Text("no longer {obstacle}", "{obstacle}の解除")
NOT_SENT = Text("{why}; not sent: {obstacle}", "{why}　未送信：{obstacle}")


@lru_cache(maxsize=512)  # Asked for every message.
def of_cue(name: str, occasion: Text | None = None) -> Text:
    return noted(name, occasion) if occasion else verbatim(name)
