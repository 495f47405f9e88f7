import sys
from dataclasses import dataclass

import pytest

from studio.cli import main
from tests.hardware.conftest import bench  # noqa: F401


@dataclass
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture
def run(monkeypatch, capsys):
    """The `studio` command in this process, for the commands that put no show on."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["studio", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return Outcome(ended.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def show(run, tmp_path):
    """An editable copy of the Seifukuou show, in a Japanese folder."""
    assert run("init", tmp_path / "征服王 第7回").status == 0
    return tmp_path / "征服王 第7回" / "show.toml"
