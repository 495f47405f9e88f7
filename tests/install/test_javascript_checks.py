"""The linter and the type checker take in any new script, and leave the listed ones alone."""

import shutil
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parents[2]
GOOD = """import { el } from "./dom.js";

/** @param {string} words */
export const line = (words) => el("p", {}, words);
"""
BAD = "export function show(words) { document.body.innerHTML = words; }\n"


def test_only_a_faulty_new_script_is_reported(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    checks = import_module("check_javascript")
    shutil.copytree(ROOT / checks.SETTINGS, tmp_path / checks.SETTINGS)
    (pages := tmp_path / checks.PAGES).mkdir(parents=True)
    (pages / "dom.js").write_text("export var el = (...untyped) => undeclared(untyped);\n")
    (pages / "good.js").write_text(GOOD)
    (pages / "bad.js").write_text(BAD)

    from_linter, from_type_checker = checks.complaints(tmp_path)

    assert "bad.js" in from_linter
    assert "must stay text" in from_linter
    assert "undeclared" not in from_linter
    assert "good.js" not in from_linter
    assert from_type_checker.startswith("studio/web/static/bad.js(1,22): error TS7006")
