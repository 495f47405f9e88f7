"""`python -m tests.studio.cues.generate` rewrites the cue reference, QLC+ workspace and table of units."""

from engine.seifukuou.units import FACTS
from tests.studio.cues.bench import CUES, PROFILES, ROOT
from tests.studio.cues.reference import reference
from tests.studio.cues.workspace import workspace

RULES = ROOT / "docs/rules.md"
UNITS_HEAD = "| unit | strength | move | cost |\n|---|---|---|---|\n"


def rules() -> str:
    before, after = RULES.read_text(encoding="utf-8").split(UNITS_HEAD)
    costs = {kind: f"{kind.cost} G" if kind.cost else "not sold" for kind in FACTS}
    rows = [f"| {FACTS[kind].name} | {kind.strength} | {kind.move} | {costs[kind]} |" for kind in FACTS]
    return before + UNITS_HEAD + "\n".join(rows) + after[after.index("\n\n") :]


GENERATED = {
    ROOT / "docs/cue-reference.md": lambda: reference(CUES),
    PROFILES / "studio.qxw": workspace,
    RULES: rules,
}

if __name__ == "__main__":
    for path, content in GENERATED.items():
        path.write_text(content(), encoding="utf-8", newline="\n")
