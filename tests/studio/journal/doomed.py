"""The show core alone, with no keeper, which sends itself SIGKILL at one exact write of its journal.

Usage: doomed.py COMMANDS WRITES before|after ARGUMENTS...
It dies at the write that comes WRITES after that of its COMMANDS-th command. No kill from outside can be
aimed so closely.
"""

import os
import signal
import sys

from studio.cli import main
from studio.journal import writer


def doom(commands, writes, when):
    insert = writer.insert

    def insert_or_die(database, rows):
        nonlocal commands, writes
        commands -= rows[-1].body.startswith('{"kind":"decided"')
        due = commands <= 0 and writes == 0
        writes -= commands <= 0
        if not (due and when == "before"):
            insert(database, rows)
        if due:
            os.kill(os.getpid(), signal.SIGKILL)

    writer.insert = insert_or_die


if __name__ == "__main__":
    doom(int(sys.argv.pop(1)), int(sys.argv.pop(1)), sys.argv.pop(1))
    main()
