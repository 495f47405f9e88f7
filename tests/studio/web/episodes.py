"""A short episode with its pages, on a clock that only the test moves."""

from tests.clock import ManualClock
from tests.games import mogimogi, seifukuou
from tests.rigs import enter, rehearsal
from tests.studio.air.episode import order_of
from tests.studio.web.screens import air_a_beat, air_everything

READING_SECONDS = 15  # Enough for any one line.
SCRIPT = "\n".join(f"Line {number} of the script." for number in range(40))
ORDER = [
    {
        "id": "story",
        "title": {"en": "Story", "ja": "物語"},
        "length": 60,
        "text": ["One", "Two"],
        "script": SCRIPT,
    },
    {"id": "rules", "title": "Rules", "length": 90, "script": "How to play."},
    {"id": "game", "title": "Game", "length": 600, "game": True, "script": "Let battle begin."},
    {"id": "close", "title": "Close", "length": 30},
]
DUEL = [
    {"do": "rule_turn", "turn": 1, "active": "spalcia", "reason": "Set-up"},
    {"do": "rule_add", "side": "spalcia", "kind": "heavy_infantry", "at": "F6", "reason": "Set-up"},
    {"do": "rule_add", "side": "gaias", "kind": "heavy_infantry", "at": "F7", "reason": "Set-up"},
    {"do": "end_turn", "side": "spalcia"},
]
HARVEST = [
    {"do": "play", "seat": "red", "card": "growth", "tree": 3, "face": "down"},
    {"do": "play", "seat": "blue", "card": "monkey", "tree": 5, "face": "down"},
    {"do": "choose", "seat": "red", "tree": 3},
    {"do": "choose", "seat": "blue", "tree": 5},
]
HEADERS = {"seifukuou": seifukuou(), "mogimogi": mogimogi(None, None)}


def episode(game, folder, **plan):
    plan = {"order": order_of(ORDER), **plan}
    return rehearsal(game, folder, header=HEADERS[game], plan=plan, fast=False, clock=ManualClock())


def go_to(show, name):
    while not (segment := show.programme.progress.on_air) or segment.id != name:
        assert show.go.press("test") is None


def play(production, commands):
    """The last is decided, and has only begun to air."""
    for command in commands:
        air_everything(production.show)
        production.show.clock.advance(READING_SECONDS)
        assert enter(production, command) is None


def air_until(show, event):
    while type(next(show.presenter.aired()).event).__name__ != event:
        assert air_a_beat(show)
