from tests.studio.journal.conftest import journal, recorded

__all__ = ["journal", "recorded"]
