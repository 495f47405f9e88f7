"""What the keeper needs that differs between systems: screens, locales, and tying a child to its parent."""

import ctypes
import os
import signal
import sys
from collections.abc import Callable
from functools import partial

_SIGNAL_AT_PARENTS_DEATH = 1  # Linux's PR_SET_PDEATHSIG.


def has_display() -> bool:
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return not sys.platform.startswith("linux") or any(map(os.environ.get, screens))


def insist_on_japanese_names() -> None:
    """Start again in Python's UTF-8 mode, if this locale cannot spell a Japanese file name or argument."""
    try:
        os.fsencode("征服王")
    except UnicodeEncodeError:
        if os.environ.get("PYTHONUTF8") != "1":
            os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], os.environ | {"PYTHONUTF8": "1"})


def dying_with_parent() -> Callable[[], object] | None:
    """A call for a new child to make, after which Linux kills it with its parent, even if it is frozen."""
    call = None
    if sys.platform == "linux":
        call = partial(ctypes.CDLL(None).prctl, _SIGNAL_AT_PARENTS_DEATH, int(signal.SIGKILL))
    return call


def ignore_hangups() -> None:
    """Children inherit this."""
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)


def terminate_self() -> None:
    if sys.platform == "win32":  # There `os.kill` would run no handler.
        signal.raise_signal(signal.SIGTERM)
    else:
        os.kill(os.getpid(), signal.SIGTERM)


def bequeath(descriptor: int) -> int:
    """Lets the next child inherit an open file, and gives the number that it must pass to `inherit`."""
    number = descriptor
    if sys.platform == "win32":
        import msvcrt

        number = msvcrt.get_osfhandle(descriptor)
    os.set_inheritable(descriptor, True)
    return number


def inherit(number: int) -> int:
    descriptor = number
    if sys.platform == "win32":
        import msvcrt

        descriptor = msvcrt.open_osfhandle(number, 0)
    os.set_inheritable(descriptor, False)
    return descriptor
