"""`python -m tests.studio.cues.generate` rewrites the cue reference and the QLC+ workspace."""

from tests.studio.cues.bench import CUES, PROFILES, ROOT
from tests.studio.cues.reference import reference
from tests.studio.cues.workspace import workspace

GENERATED = {ROOT / "docs/cue-reference.md": lambda: reference(CUES), PROFILES / "studio.qxw": workspace}

if __name__ == "__main__":
    for path, content in GENERATED.items():
        path.write_text(content(), encoding="utf-8", newline="\n")
