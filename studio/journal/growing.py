"""Brings a journal's file up to date by writing only its new pages, and keeps it readable at every instant.

SQLite's own way needs a second file while it writes. A table that only grows does not: pages are added
at the end, where nothing points to them yet, and then its last leaf and the page above it are replaced.
The pages themselves are all made by SQLite, in memory. See https://www.sqlite.org/fileformat.html.
"""

import os
from pathlib import Path

_PAGE_SIZE_AT, _PAGE_COUNT_AT = slice(16, 18), slice(28, 32)
_COUNTERS_AT = (slice(24, 28), _PAGE_COUNT_AT, slice(92, 96))
_LEAF, _BRANCH = 13, 5


def open_ended(content: bytes) -> bytes:
    """With no count of its pages, so that SQLite goes by the file's size and the first page never changes."""
    blanked = bytearray(content)
    for counter in _COUNTERS_AT:
        blanked[counter] = bytes(4)
    return bytes(blanked)


def is_open_ended(opening: bytes) -> bool:
    """Such a file may end in pages that nothing points to yet."""
    return not any(opening[_PAGE_COUNT_AT])


def grow(path: Path, old: bytes, new: bytes) -> bool:
    """False, with nothing written, at the rare times when SQLite has rearranged the table."""
    size = int.from_bytes(old[_PAGE_SIZE_AT])
    changed = [at for at in range(0, len(old), size) if not new.startswith(old[at : at + size], at)]
    changed.sort(key=lambda at: new[at] != _LEAF)
    if [new[at] for at in changed] not in ([_LEAF], [_BRANCH], [_LEAF, _BRANCH]):
        return False
    with path.open("r+b") as file:
        for at, pages in ((len(old), new[len(old) :]), *((at, new[at : at + size]) for at in changed)):
            if pages:
                file.seek(at)
                file.write(pages)
                file.flush()
                os.fsync(file.fileno())
    return True
