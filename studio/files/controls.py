"""Control characters, such as NUL and ESC, which nobody means to type and which a terminal would obey.

A file that has one is refused, and a message loses it on its way in. Older journals may hold some, so
exports and the terminal leave them out too. Tabs and line ends are text.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from engine.text import Text
from studio.files.faults import fault_at

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
_IN_JSON = re.compile(r"(\\\\)|\\[bf]|\\u00(?i:0[0-8bcef]|[189][0-9a-f]|7f)|[\x7f-\x9f]")
_ESCAPES = {"\b": "b", "\t": "t", "\n": "n", "\f": "f", "\r": "r"}

BACKSLASH = Text(
    "In double quotes a backslash starts an escape. Write a path with / instead, or in single quotes.",
    "二重引用符の中では、バックスラッシュは特別な意味になります。"
    "パスは / で区切るか、一重引用符で囲んでください。",
)
_HOLDS = Text(
    "it holds the control character U+{code}. Take it out.",
    "制御文字U+{code}が含まれています。取り除いてください。",
)
_ESCAPED = Text("\\{letter} was read as a control character.", "\\{letter}が制御文字として読まれました。")


def without_controls(text: str) -> str:
    return _CONTROL.sub("", text)


def json_without_controls(text: str) -> str:
    return _IN_JSON.sub(r"\1", text)


def controls_in(file: Path, value: object, key: str = "") -> Iterator[Text]:
    """A fault for each key or text in a file's table that has one."""
    if isinstance(value, dict):
        for name, inner in value.items():
            within = f"{key}.{without_controls(name):.40}".removeprefix(".")
            yield from controls_in(file, name, within)
            yield from controls_in(file, inner, within)
    elif isinstance(value, list):
        for number, inner in enumerate(value, start=1):
            yield from controls_in(file, inner, f"{key}[{number}]")
    elif isinstance(value, str) and (found := _CONTROL.search(value)):
        yield fault_at(file, key, mangled(found[0]) or _HOLDS(code=f"{ord(found[0]):04X}"))


def mangled(path: object) -> Text | None:
    """Why a Windows path that was written in double quotes is not what was meant."""
    letters = (_ESCAPES[each] for each in (path if isinstance(path, str) else "") if each in _ESCAPES)
    letter = next(letters, None)
    return _ESCAPED(letter=letter) + BACKSLASH if letter else None
