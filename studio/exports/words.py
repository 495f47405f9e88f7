"""What the exports say."""

from engine.text import BLUE, RED, Text
from studio.staging import terms

REWIND = Text("Rewind, take {take}.", "巻き戻し、テイク{take}。")
UNDOES = Text("Undone from: {beat}", "取消の起点：{beat}")
PICKED_UP_IN = Text("Picked up in take {take}", "テイク{take}で撮り直し")
REWOUND_IN = Text("Rewound for take {take}", "テイク{take}への巻き戻しで取り消し")
NEVER_AIRED = Text("Never aired", "未放送")

FACES = Text("red {red}, blue {blue}", "赤{red}、青{blue}")
UNSEEN = Text("a reading that never aired", "未放送の読み取り")
OPEN = Text("Still open.", "未確定。")
NOT_AIRED_YET = Text("Entered, but not aired.", "入力済み、未放送。")
COUNTED = Text("Counted.", "有効。")
VOID = Text("Void: {reason}", "無効：{reason}")
UNDONE = Text("Undone by the rewind for take {take}.", "テイク{take}への巻き戻しで取り消し。")
STOOD = Text("Stood again.", "同じ出目を再び採用。")
CORRECTED = Text("Corrected from {misread}.", "{misread}から訂正。") + terms.BECAUSE

KINDS = {
    "beat": Text("Beat", "ビート"),
    "turn": terms.TURN,
    "battle": Text("Battle", "戦闘"),
    "reveal": Text("Reveal", "公開"),
    "throw": Text("Throw", "ダイス"),
    "peek": Text("Peek", "のぞき見"),
    "ruling": Text("Ruling", "裁定"),
    "end": Text("End", "終了"),
    "secret": terms.SECRET,
    "rewind": terms.REWIND,
    "pick_up": terms.PICK_UP,
    "segment": Text("Segment", "セグメント"),
    "free_cue": Text("Free cue", "フリーキュー"),
    "panic": Text("Panic", "パニック"),
    "teased": Text("Beat", "ビート"),
    "break": Text("Break", "休憩"),
}
NOTE = Text("Note", "運用")
YES, NO = Text("yes", "はい"), Text("no", "いいえ")

HEADINGS = {
    "timecode": Text("Timecode", "タイムコード"),
    "aired": Text("Aired", "放送時刻"),
    "decided": Text("Decided", "決定時刻"),
    "take": Text("Take", "テイク"),
    "kind": Text("Kind", "種別"),
    "line": Text("Line", "内容"),
    "superseded": Text("Superseded", "差し替え"),
    "remark": Text("Remark", "備考"),
    "source": Text("Source", "入力元"),
    "entry": Text("Entry", "記録番号"),
}

REPORT = {
    **HEADINGS,
    "report": Text("Report for standards and practices", "考査報告書"),
    "public": Text(
        "Public: it holds no secret, and no beat that never aired.",
        "公開版：秘密と未放送のビートは含みません。",
    ),
    "sealed": Text("SEALED: it holds the guests' secrets.", "部外秘：出演者の秘密を含みます。"),
    "rehearsal": Text("This was a rehearsal.", "リハーサルの記録です。"),
    "game": terms.GAME,
    "began": Text("Began", "開始"),
    "seats": Text("Seats", "出演者"),
    "result": Text("Result", "結果"),
    "unfinished": Text("No result has aired.", "結果は放送されていません。"),
    "hash": Text("Last hash", "最終ハッシュ"),
    "replay": Text("Decided again", "再判定"),
    "replays": Text(
        "The chain of hashes is whole, and the rules decide every command as recorded.",
        "ハッシュの連鎖は完全で、すべての入力がルールどおりに再現されました。",
    ),
    "differs": Text(
        "The journal does NOT replay. Run studio verify to see where.",
        "ジャーナルを再現できません。studio verify で相違点を確認してください。",
    ),
    "throws": Text("Throws", "ダイス"),
    "number": Text("Number", "番号"),
    "red": RED,
    "blue": BLUE,
    "fate": Text("Fate", "扱い"),
    "fairness": Text("Fairness of the dice", "ダイスの公正さ"),
    "rulings": Text("Rulings", "裁定"),
    "retakes": Text("Rewinds and pick-ups", "巻き戻しと撮り直し"),
    "looks": Text("Looks at secrets", "秘密の閲覧"),
    "notes": Text("Overrides, holds and other notes", "強制続行、ホールド、その他の操作"),
    "secrets": Text("Secrets", "秘密の内容"),
    "drop_frame": Text("drop-frame", "ドロップフレーム"),
    "settings": Text("The show's settings", "番組の設定"),
    "opening": Text("Before play began", "ゲーム開始前"),
    "rules": Text("The rule book", "ルールブック"),
    "house": terms.HOUSE_RULE,
    "house_means": terms.HOUSE_RULE_MEANS,
    "cites": Text("By rule", "適用ルール"),
    "replaced": Text("Superseded. {how}", "差し替え：{how}"),
    "order": Text("The running order as aired", "放送された進行"),
    "planned": Text("Planned length", "予定尺"),
    "skipped": Text("Skipped", "スキップ"),
    "key": Text("Key to the pictures", "図の凡例"),
    "play": Text("The game, step by step", "ゲームの経過"),
    "play_means": Text(
        "A picture shows the position at the first line beside it. What is struck through was undone by a "
        "rewind, and does not stand. A pick-up replaces only what was seen on air, and the ruling stands.",
        "図は、隣の最初の行の時点の局面です。取り消し線のある行は巻き戻しで取り消され、無効です。"
        "撮り直しは映像だけの差し替えで、判定は有効のままです。",
    ),
    "throw_number": Text("Throw {number}", "第{number}投"),
    "settled": Text("What it settled", "判定の対象と結果"),
    "secret": terms.SECRET,
    "last": Text("The last position on air", "最後に放送された局面"),
    "dashed": Text("What is dashed was hidden from the public.", "破線は、観客に見えていなかったものです。"),
    "none": Text("None.", "なし。"),
    "never_aired": NEVER_AIRED,
}
SEAT = Text("Guest", "ゲスト")
THIS_SHOW = Text("This show", "この番組")
CALIBRATED = Text("Calibration of {rig}", "{rig}の較正")
CALIBRATED_SIMULATOR = Text("Calibration of {rig}, a simulator", "{rig}（シミュレーター）の較正")
