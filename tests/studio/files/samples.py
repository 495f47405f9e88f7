"""One small, sound file of each kind that people edit, with most of its keys in use."""

import json

import tomli_w

NAME = {"en": "Guest", "ja": "出演者"}
SHOW = {
    "format": 1,
    "title": "Pilot",
    "game": "seifukuou",
    "language": "ja",
    "venue": "venue.toml",
    "cues": ["cues.toml"],
    "pace": 1.0,
    "accept_dice": False,
    "host": "Host",
    "setup": {"edition": "episode-7", "map": "map.toml", "options": {"budget": 500, "turn_limit": "none"}},
    "guests": {"spalcia": NAME},
    "advisers": {"gaias": "Adviser"},
    "cast": {"performers": ["Extra"], "costumes": {"spalcia/king": 1}},
    "waits": {"moved": "floor"},
    "look": {"colours": {"accent": "#d9a441"}},
    "order": [
        {"id": "opening", "length": "0:30", "next": "time", "graphic": "titles", "cues": ["applause"]},
        {"id": "match", "game": True},
    ],
}
VENUE = {
    "podiums": [{"identity": "podium-1"}],
    "osc": {
        "desk": {"host": "127.0.0.1", "port": 1, "transport": "tcp-slip", "language": "en", "refresh": "off"}
    },
    "control": {"host": "localhost", "senders": ["127.0.0.1"]},
    "web": {"port": 1, "lasting_links": True},
    "journal": {"folder": "journals"},
    "timecode": {"rate": 25},
}
MAP = {
    "rows": ["=" + "." * 10] + ["." * 11] * 12,
    "terrain": {"=": {"cost": 2}},
    "castles": {"spalcia": "F1"},
    "entry": {"gaias": ["B13"]},
}
STEP = {
    "address": "/win/{winner|colour}",
    "args": [1],
    "when": {"winner": "gaias"},
    "otherwise": [0],
    "after": 1,
}
SHEET = {
    "to": "desk",
    "tables": {"colour": {"spalcia": 1}},
    "cues": {"game_over": [STEP]},
    "free": {"applause": {"label": NAME, "send": {"address": "/applause"}}},
}
RECORD = [
    {"game": "mogimogi", "players": [{"seat": "red", "animal": "owl"}, {"seat": "blue"}]},
    {"do": "play", "seat": "red", "card": "monkey", "tree": 3, "face": "up"},
    {"do": "rule_bananas", "seat": "red", "bananas": 1, "reason": "Miscounted"},
]
FILES = {"show.toml": SHOW, "venue.toml": VENUE, "map.toml": MAP, "cues.toml": SHEET, "game.jsonl": RECORD}


def text_of(name, content):
    return tomli_w.dumps(content) if name.endswith(".toml") else "\n".join(map(json.dumps, content))


def write(folder, changed=()):
    for name, content in (FILES | dict(changed)).items():
        (folder / name).write_text(text_of(name, content), encoding="utf-8")
    return folder / "show.toml"
