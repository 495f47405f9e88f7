"""Decides whether a command tells of faults in Japanese too. The English stays, for scripts that read it."""

import locale
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from engine.text import Text
from engine.values import as_typed
from studio.files.controls import without_controls
from studio.files.reading import MAX_FILE_BYTES, InputError, read_bytes
from studio.preparation.show_file import locate


@contextmanager
def speaking(language: str | None, show: str | None = None) -> Iterator[None]:
    """Faults within are for a reader of the language that was asked for, or else of a Japanese show's."""
    try:
        yield
    except InputError as error:
        if language:
            error.language = "ja" if language == "ja" else "en"
        elif show and _is_japanese(show):
            error.language = "ja"
        raise


def for_its_reader(error: InputError) -> str:
    japanese = error.language == "ja" if error.language else _locale_is_japanese()
    return without_controls(in_both(error.reason) if japanese else error.reason.en)


def in_both(words: Text) -> str:
    return "\n".join(dict.fromkeys((words.en, words.ja)))


def _is_japanese(show: str) -> bool:
    """Line by line, since the fault may be that the file is not TOML, or not UTF-8."""
    with suppress(InputError):
        lines = read_bytes(locate(show), MAX_FILE_BYTES).decode("utf-8-sig", "replace").splitlines()
        return any(re.match(r"language_?=\W*_?\W*ja\b", as_typed(line)) for line in lines)
    return False


def _locale_is_japanese() -> bool:
    with suppress(ValueError):  # Python does not know every locale's name.
        return (locale.getlocale()[0] or "").startswith(("ja_", "Japanese"))
    return False
