"""Runs ESLint and TypeScript's checker on every script of the pages that is not in javascript/unchecked.txt.

Take a script off that list when you rewrite it. The tools are installed in .venv on the first run.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from environment import ROOT, VENV

SETTINGS = Path("scripts/javascript")
PAGES = Path("studio/web/static")
TOOLS = VENV / "javascript"
MODULES = TOOLS / "node_modules"


def prepare() -> None:
    """Install the tools, unless these very versions are installed already."""
    wanted, stamp = (ROOT / SETTINGS / "package.json").read_bytes(), TOOLS / "installed"
    npm = shutil.which("npm")
    if not npm or not shutil.which("node"):
        sys.exit("Checking the pages' scripts needs Node 18.18 or later, and npm, on the PATH.")
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Installing ESLint and TypeScript in {TOOLS}.", flush=True)
    TOOLS.mkdir(parents=True, exist_ok=True)
    (TOOLS / "package.json").write_bytes(wanted)
    options = ["--include=dev", "--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund"]
    if subprocess.run([npm, "install", *options], cwd=TOOLS, check=False).returncode:
        sys.exit("ESLint and TypeScript could not be installed: see npm's message above.")
    stamp.write_bytes(wanted)


def complaints(root: Path = ROOT) -> list[str]:
    unchecked = (root / SETTINGS / "unchecked.txt").read_text(encoding="utf-8").split()
    return _lint(root, unchecked) + _check_types(root, unchecked)


def _lint(root: Path, unchecked: list[str]) -> list[str]:
    options = ["--config", str(SETTINGS / "eslint.config.cjs"), "--max-warnings", "0"]
    ignored = [f"--ignore-pattern={script}" for script in unchecked]
    report = _run(root, "eslint/bin/eslint.js", *options, *ignored, "--no-error-on-unmatched-pattern", PAGES)
    return [report] if report else []


def _check_types(root: Path, unchecked: list[str]) -> list[str]:
    """TypeScript reports on every script that is imported, excluded or not, so those reports are dropped."""
    report = _run(root, "typescript/bin/tsc", "--project", SETTINGS, "--pretty", "false")
    errors = re.split(r"\n(?=\S)", report)  # The later lines of an error are indented.
    return [error for error in errors if error and error.partition("(")[0] not in unchecked]


def _run(root: Path, tool: str, *arguments: str | Path) -> str:
    """What a tool printed if it failed, and otherwise nothing."""
    command, variables = ["node", MODULES / tool, *arguments], {**os.environ, "NODE_PATH": str(MODULES)}
    ran = subprocess.run(command, cwd=root, env=variables, capture_output=True, encoding="utf-8", check=False)
    if ran.returncode == 0:
        return ""
    return (ran.stdout + ran.stderr).strip() or f"{tool} ended with status {ran.returncode}."


if __name__ == "__main__":
    prepare()
    if found := complaints():
        sys.exit("\n".join(found))
    print("The pages' scripts pass ESLint and TypeScript's checker.")
