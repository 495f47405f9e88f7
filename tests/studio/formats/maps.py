"""Maps to try the stand-ins on: the bundled ones, and some that nobody should draw."""

import tomllib
from pathlib import Path

import show_configs
from tests.engine.positions import drawn

BUNDLED = {
    path.stem: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in sorted((Path(show_configs.__file__).parent / "maps").glob("*.toml"))
}
AWKWARD = {
    "defile": drawn(dict.fromkeys((6, 7, 8), "^^^^^.^^^^^"), entry={"spalcia": ["A1"], "gaias": []}),
    "marsh": drawn({7: "m" * 11}),
    "wall": drawn({7: "^" * 11}),
    "cramped": drawn(dict.fromkeys((1, 2, 3, 4, 5), "^^^^^.^^^^^")),
    "keep": drawn({13: "....^.^....", 12: ".....^....."}),
}
