"""Sets everything up and rehearses, by default an episode. Arguments go to `studio rehearse`."""

import os
import sys
from pathlib import Path

import environment
import system_packages

if __name__ == "__main__":
    wants_window = os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}
    if wants_window and "--headless" not in sys.argv:
        system_packages.prepare(for_tests=False)
    environment.prepare(for_tests=False)
    arguments = ("--default-show=seifukuou-episode", *sys.argv[1:])
    sys.exit(environment.run("studio", "rehearse", *arguments, folder=Path.cwd()))
