"""Each role's token. They all follow from one key in the journal, so they outlive a restart."""

import base64
import hmac
import secrets
from collections import Counter

from engine.text import Text
from studio.core.core import Core
from studio.journal.entries import Entry, Noted

TOKEN_BYTES = 15
REVOKED = Text("The link for {title} was revoked.", "{title}のリンクを無効にしました。")


class Tokens:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._key = ""
        self._revocations: Counter[str] = Counter()
        core.readers.append(self._follow)

    def begin(self) -> None:
        if not self._key:
            self._core.note(Noted(topic="page_key", detail={"key": secrets.token_hex(32)}), "show")

    def of(self, role: str) -> str:
        digest = hmac.digest(self._key.encode(), f"{self._revocations[role]}/{role}".encode(), "sha256")
        return base64.urlsafe_b64encode(digest[:TOKEN_BYTES]).decode()

    def revoke(self, role: str, title: Text, source: str) -> None:
        self._core.note(Noted(topic="token_revoked", detail={"role": role}), source, REVOKED(title=title))

    def _follow(self, entry: Entry) -> None:
        match entry.body:
            case Noted(topic="page_key", detail=detail):
                self._key = detail["key"]
            case Noted(topic="token_revoked", detail=detail):
                self._revocations[detail["role"]] += 1
