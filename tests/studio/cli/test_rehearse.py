"""`studio rehearse` as its own process, with no window."""

import json
import os
import re
import select
import socket
import subprocess
import threading
from contextlib import suppress

import pytest
from pythonosc.osc_message import OscMessage
from pythonosc.osc_message_builder import build_msg

from tests.rigs import RECORDS, STUDIO, OscSink, environment, studio


def rehearsed(*arguments):
    """What it printed, and its OSC messages."""
    with OscSink() as sink:
        ended = threading.Event()

        def listen():
            while not ended.wait(0.01):
                sink.drain()

        (listener := threading.Thread(target=listen)).start()
        try:
            done = studio("rehearse", *arguments, sink.flag)
        finally:
            ended.set()
            listener.join()
        assert done.returncode == 0, done.stderr
        assert all("of the script is refused" in line for line in done.stderr.splitlines())
        return done.stdout, sink.messages


def rulings_on_export(run, journal):
    (record := journal.with_suffix(".jsonl")).write_text(
        run("export", journal, "--format", "record").out, encoding="utf-8"
    )
    return [json.loads(line) for line in run("referee", record).out.splitlines()]


@pytest.mark.parametrize("show", ["seifukuou", "mogimogi"])
def test_bots_finish_a_game_whose_record_the_referee_accepts(show, run, tmp_path):
    journal = tmp_path / "show.journal"
    _, messages = rehearsed(show, "--headless", "--bots", "--fast", "--seed", 3, "--journal", journal)
    rulings = rulings_on_export(run, journal)
    assert all(ruling["ok"] for ruling in rulings)
    assert rulings[-1]["phase"] == "over"
    assert len(messages) > len(rulings)
    assert run("verify", journal).status == 0


@pytest.mark.parametrize("name", ["seifukuou-02", "mogimogi-01"])
def test_a_script_ends_as_the_referee_says_and_always_sends_the_same_messages(name, run, tmp_path):
    script = RECORDS / f"{name}.jsonl"
    first, second = (
        rehearsed("--headless", "--fast", "--script", script, "--journal", tmp_path / each)[1]
        for each in "ab"
    )
    accepted = [line for line in map(json.loads, run("referee", script).out.splitlines()) if line["ok"]]
    assert first
    assert first == second
    assert rulings_on_export(run, tmp_path / "a") == accepted


def test_with_no_display_it_says_so_and_prints_a_bots_game(tmp_path):
    printed, _ = rehearsed("mogimogi", "--journal", tmp_path / "show.journal")
    assert printed.startswith("There is no display")
    assert "Messiah" in printed


def test_an_existing_journal_is_never_overwritten(tmp_path):
    (journal := tmp_path / "show.journal").write_text("precious")
    done = studio("rehearse", "--headless", "--journal", journal)
    assert done.returncode == 2
    assert str(journal) in done.stderr
    assert journal.read_text() == "precious"


@pytest.mark.parametrize("flag", ["--bots", "--seed=1", "--script=x", "--faults", "--fast"])
def test_a_real_show_takes_nothing_simulated(flag, run):
    assert run("run", "seifukuou", flag).status == 2


@pytest.mark.parametrize("address", ["9000", "127.0.0.1:", "127.0.0.1:99999"])
def test_a_malformed_osc_address_is_bad_usage(address, run):
    assert "expected HOST:PORT" in run("rehearse", "--osc-to", address).err


def test_the_control_port_answers_and_keeps_a_headless_show_open(tmp_path):
    flags = ["--headless", "--fast", "--control-port=0", f"--journal={tmp_path / 'show.journal'}"]
    with (
        OscSink() as sink,
        socket.socket(type=socket.SOCK_DGRAM) as panel,
        subprocess.Popen(
            [*STUDIO, "rehearse", "mogimogi", *flags, sink.flag],
            stdout=subprocess.PIPE,
            text=True,
            env=environment(),
        ) as core,
    ):
        try:
            port = next(found[1] for line in core.stdout if (found := re.search(r"UDP (\d+)", line)))
            panel.settimeout(30)
            panel.connect(("127.0.0.1", int(port)))

            def ask(address, *values):
                panel.send(build_msg(address, values).dgram)
                answer = OscMessage(panel.recv(65536))
                return answer.address, *map(json.loads, answer.params)

            play = json.dumps({"do": "play", "seat": "red", "card": "monkey", "tree": 3, "face": "up"})
            assert ask("/studio/ping") == ("/studio/pong",)
            assert ask("/studio/command", play) == ("/studio/reply", {"ok": True})
            assert ask("/studio/command", play)[1]["error"]
            assert ask("/studio/command", "{")[1]["ok"] is False
        finally:
            core.terminate()
    assert core.returncode == 0


def test_sigterm_ends_a_show_whose_output_nobody_reads():
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    with suppress(BlockingIOError):
        while os.write(writing, b"x"):
            pass
    os.set_blocking(writing, True)
    with OscSink() as sink:
        command = [*STUDIO, "rehearse", "mogimogi", "--headless", "--control-port=0", sink.flag]
        with subprocess.Popen(command, stdout=writing, env=environment()) as show:
            try:
                assert select.select([sink.socket], [], [], 60)[0]
                show.terminate()
                assert show.wait(60) == 0
            finally:
                show.kill()
                os.close(reading)
                os.close(writing)
