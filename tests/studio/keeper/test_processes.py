"""The keeper as a real process, with a core so small that it starts at once."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.clock import until
from tests.rigs import environment

CORE = """
import os, signal, sys, time
from studio.keeper.tether import tether
signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
tie = tether()
tie.serving(None)
print(os.getpid(), tie.briefing()["cause"], flush=True)
time.sleep(100)
"""


@contextmanager
def keeping(folder, program=CORE, *flags, **variables):
    (folder / "little_core.py").write_text(program)
    search = os.pathsep.join([str(folder), *sys.path])
    command = [sys.executable, "-m", "studio.keeper", "little_core", *flags]
    env, pipe = environment(PYTHONPATH=search, **variables), subprocess.PIPE
    with subprocess.Popen(command, env=env, stdout=pipe, stderr=pipe, text=True) as keeper:
        try:
            yield keeper
        finally:
            keeper.kill()


def next_core(keeper):
    number, cause = keeper.stdout.readline().split()
    return psutil.Process(int(number)), cause


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux kills a frozen child with its parent.")
async def test_not_even_a_frozen_core_outlives_a_killed_keeper(tmp_path):
    with keeping(tmp_path) as keeper:
        core, _ = next_core(keeper)
        assert (os.getpgid(core.pid), os.getsid(core.pid)) == (os.getpgid(0), os.getsid(0))
        core.suspend()
        keeper.kill()
        await until(lambda: is_gone(core))


def test_a_hangup_ends_nothing_where_there_is_a_console(tmp_path):
    with keeping(tmp_path, QT_QPA_PLATFORM="offscreen") as keeper:
        core, _ = next_core(keeper)
        for each in (keeper, core):
            each.send_signal(signal.SIGHUP)
        core.send_signal(signal.SIGUSR1)
        assert next_core(keeper)[1] == "died"
        keeper.terminate()
        assert f"core ended with status {-signal.SIGUSR1}" in keeper.communicate(timeout=60)[1]
    assert keeper.returncode == 0


async def test_a_hangup_ends_a_headless_show(tmp_path):
    with keeping(tmp_path, CORE, "--headless", QT_QPA_PLATFORM="offscreen") as keeper:
        core, _ = next_core(keeper)
        keeper.send_signal(signal.SIGHUP)
        assert keeper.wait(60) == -signal.SIGHUP
        await until(lambda: is_gone(core))


def test_the_keeper_loads_nothing_heavy():
    check = "import sys, studio.__main__; sys.exit(bool({'pydantic', 'aiohttp', 'typer'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
