"""A show's own pictures. Each is known by its hash, and a copy is kept beside the journal that names it."""

import hashlib
import io
import warnings
from collections.abc import Mapping
from pathlib import Path

from engine.text import Text
from studio.files.causes import unwritten
from studio.files.faults import fault_in
from studio.files.reading import InputError, read_bytes

MOST_MEGABYTES = 5
LONGEST_SIDE = 4096
_ENDINGS = {"PNG": "png", "JPEG": "jpg", "MPO": "jpg", "WEBP": "webp"}  # Phones write JPEGs that are MPO.

_TOO_LARGE = Text("a picture may have at most {most} pixels on a side.", "画像は1辺{most}ピクセルまでです。")
_BROKEN = Text("not a whole PNG, JPEG or WebP picture.", "PNG、JPEG、WebPの画像ではないか、壊れています。")
_CHANGED = Text(
    "it has changed since it was read. Try again.", "読み込んだ後に変更されました。もう一度試してください。"
)


def picture_name(path: Path) -> str:
    """It is read to its end now, so that a broken one is never met on air."""
    from PIL import Image  # Only here, so that a show with no pictures does not wait for it as it starts.

    content = read_bytes(path, MOST_MEGABYTES * 1024**2)
    too_large = InputError(fault_in(path, _TOO_LARGE(most=LONGEST_SIDE)))
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "WEBP")) as image,
        ):
            if max(image.size) > LONGEST_SIDE:
                raise too_large
            image.load()
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError(fault_in(path, _BROKEN)) from error
    return f"{_digest(content)}.{_ENDINGS[str(image.format)]}"


def picture_folder(journal: Path) -> Path:
    return journal.with_name(f"{journal.name}.pictures")


def keep_pictures(pictures: Mapping[str, Path], journal: Path) -> None:
    for name, original in pictures.items():
        content, copy = read_bytes(original, MOST_MEGABYTES * 1024**2), picture_folder(journal) / name
        if copy.stem != _digest(content):
            raise InputError(fault_in(original, _CHANGED))
        try:
            copy.parent.mkdir(exist_ok=True)
            if not copy.exists():
                copy.with_suffix(".partial").write_bytes(content)
                copy.with_suffix(".partial").replace(copy)
        except OSError as error:
            raise InputError(unwritten(copy, error)) from error


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]
