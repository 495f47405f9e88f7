"""These tests run on Qt's loop."""

from tests.ui.conftest import pytest_asyncio_loop_factories  # noqa: F401
