"""A Qt timer that outlives its test crashes a later one, if another thread happens to collect it."""

import asyncio
import gc
import threading

import shiboken6
from PySide6.QtCore import qInstallMessageHandler

from tests.ui.conftest import Loop, application
from tests.ui.hands import operating


async def test_a_closed_console_leaves_no_ticking_desk(tmp_path):
    async with operating("mogimogi", tmp_path) as operator:
        pass
    assert not shiboken6.isValid(operator.desk)


def test_a_closed_loop_leaves_no_timer_for_another_thread_to_collect():
    async def leave_a_timer():
        loop = asyncio.get_running_loop()
        loop.call_later(60, print).cancel()
        loop.itself = loop  # Only the collector can free it now.

    with asyncio.Runner(loop_factory=lambda: Loop(application())) as runner:
        runner.run(leave_a_timer())
    complaints = []
    usual = qInstallMessageHandler(lambda _, __, words: complaints.append(words))
    collector = threading.Thread(target=gc.collect)
    collector.start()
    collector.join()
    qInstallMessageHandler(usual)
    assert complaints == []
