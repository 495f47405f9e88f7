"""`studio order`, and which show `scripts/show.py` opens."""

import re
import runpy
import sys
from pathlib import Path

import pytest

from studio.cli import running
from tests.rigs import RECORDS, OscSink

SCRIPTS = Path(__file__).parents[3] / "scripts"
ORDER = """
[[order]]
id = "titles"
title = { en = "Fish & <chips>", ja = "開幕" }
length = "0:30"
next = "time"
script = { en = "<b>Good evening.\\nWelcome.", ja = "こんばんは。" }

[[order]]
id = "game"
length = "20:00"
game = true
"""


@pytest.fixture
def episode(show):
    show.write_text(show.read_text("utf-8") + ORDER, "utf-8")
    return show


def test_the_page_has_times_running_totals_and_scripts_as_plain_text(run, episode):
    page = run("order", episode).out
    assert re.findall(r">(\d+:\d\d)<", page) == ["0:00", "0:30", "0:30", "0:30", "20:00", "20:30"]
    assert "Fish &amp; &lt;chips&gt;" in page
    assert "&lt;b&gt;Good evening.<br>Welcome." in page


def test_it_is_written_to_a_file_but_never_over_one_that_is_no_web_page(run, episode, tmp_path):
    for _ in range(2):
        assert run("order", episode, "--language", "ja", "--output", tmp_path / "order.html").status == 0
    assert "こんばんは。" in (tmp_path / "order.html").read_text("utf-8")
    assert "is not a web page" in run("order", episode, "--output", episode).err
    assert "cannot be written" in run("order", episode, "--output", tmp_path / "no" / "order.html").err


def test_with_no_show_it_prints_the_bundled_episode_and_a_bare_game_is_refused(run):
    assert "Running order" in run("order").out
    refused = run("order", "mogimogi")
    assert (refused.status, "has no running order" in refused.err) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "opened"),
    [
        (["--seed", "3"], "seifukuou-episode"),
        (["mogimogi"], "mogimogi"),
        (["--script", str(RECORDS / "seifukuou-02.jsonl")], "seifukuou"),
    ],
)
def test_the_first_command_opens_an_episode_unless_told_otherwise(arguments, opened, run, monkeypatch):
    shows = []
    monkeypatch.syspath_prepend(SCRIPTS)
    monkeypatch.setattr(running, "put_on", lambda opening: shows.append(opening.args))
    monkeypatch.setattr("environment.prepare", lambda **_: None)
    monkeypatch.setattr("environment.run", lambda _, *given, folder: run(*given).status)
    with OscSink() as sink, pytest.raises(SystemExit, match="0"):  # noqa: PT012
        monkeypatch.setattr(sys, "argv", ["show.py", "--headless", sink.flag, *arguments])
        runpy.run_path(str(SCRIPTS / "show.py"), run_name="__main__")
    assert [(show.path.stem, options.osc_to) for show, options in shows] == [(opened, sink.address)]
