"""Answers for the stand-ins of whichever copy of the project is first on Python's path.

`compare_stand_ins.py` runs it. Each line in holds a game, a seat, its view and a seed. A command goes out.
"""

import json
import random
import sys

from engine.games import GAMES
from studio.formats.registry import FORMATS

if __name__ == "__main__":
    for line in sys.stdin:
        game, seat, view, seed = json.loads(line)
        state = GAMES[game].state.model_validate_json(view)
        print(FORMATS[game].stand_in(state, seat, random.Random(seed)).model_dump_json(), flush=True)
