"""Takeovers between two real cores, each in a network namespace of its own.

    unshare -n python -m tests.studio.spare.takeovers COUNT [SEED]

A game is played into the main, which is then killed, frozen or cut off. The spare takes over, and the old
main rejoins as its spare. The trial reaches each computer by a cable of its own, which is never cut.
"""

import json
import os
import random
import re
import shutil
import signal
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, suppress
from itertools import cycle
from pathlib import Path

from pythonosc.osc_message import OscMessage
from pythonosc.osc_message_builder import build_msg

from studio.journal.entries import Decided
from studio.journal.reading import read_journal
from tests.games import play_through, seifukuou
from tests.rigs import environment

IP = shutil.which("ip", path=f"{os.environ['PATH']}:/usr/sbin:/sbin")
TROUBLES = ("killed", "cut", "frozen", "flapping")
PATIENCE = 60


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result


def ip(words, inside=()):
    subprocess.run([*inside, IP, *words.split()], check=True)


class Computer:
    def __init__(self, number, folder, stack):
        self.number, self.journal, self.process = number, None, None
        self.folder = folder / str(number)
        self.holder = stack.enter_context(subprocess.Popen(["unshare", "-n", "cat"], stdin=subprocess.PIPE))
        wait_for(
            lambda: Path(f"/proc/{self.holder.pid}/ns/net").readlink() != Path("/proc/self/ns/net").readlink()
        )
        self.inside = ("nsenter", f"--net=/proc/{self.holder.pid}/ns/net")
        ip(f"link add name to{number} type veth peer name trial netns {self.holder.pid}")
        for words, inside in (
            (f"address add 10.1.{number}.1/24 dev to{number}", ()),
            (f"link set to{number} up", ()),
            (f"address add 10.1.{number}.2/24 dev trial", self.inside),
            ("link set trial up", self.inside),
            ("link set lo up", self.inside),
        ):
            ip(words, inside)
        self.panel, self.gear = (stack.enter_context(socket.socket(type=socket.SOCK_DGRAM)) for _ in range(2))
        for each in (self.panel, self.gear):
            each.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 22)
            each.bind((f"10.1.{number}.1", 0))
        self.panel.settimeout(PATIENCE)
        self.gear.setblocking(False)
        self.folder.mkdir()
        (self.folder / "venue.toml").write_text(
            f'[web]\nhost = "10.0.0.{number}"\nport = 8000\n[osc.graphics]\nport = 9000\nrefresh = "off"\n'
            f'[control]\nhost = "10.1.{number}.2"\nsenders = ["10.1.{number}.1"]\n'
        )
        stack.callback(self.switch_off)

    def start(self, *arguments):
        self.output = self.folder / "output"
        flags = (
            "--headless",
            "--fast",
            "--control-port=9001",
            "--journal",
            self.journal,
            "--osc-to={}:{}".format(*self.gear.getsockname()),
        )
        with self.output.open("w") as output:
            self.process = subprocess.Popen(
                [*self.inside, sys.executable, "-m", "studio", *arguments, *flags],
                stdout=output,
                stderr=output,
                start_new_session=True,
                env=environment(XDG_DATA_HOME=str(self.folder), XDG_STATE_HOME=str(self.folder)),
            )
        wait_for(lambda: "Control port" in self.output.read_text() or self.process.poll() is not None)
        assert self.process.poll() is None, self.output.read_text()

    def signal(self, number):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, number)

    def switch_off(self):
        if self.process:
            self.signal(signal.SIGKILL)
            self.process.wait()
        self.process = None

    def send(self, name, *arguments):
        self.panel.sendto(
            build_msg(f"/studio/{name}", list(arguments)).dgram, (f"10.1.{self.number}.2", 9001)
        )

    def press(self, name):
        """The result is None, or the refusal."""
        self.send(name)
        self.send("ping")
        refusal = None
        while (answer := OscMessage(self.panel.recv(65536))).address != "/studio/pong":
            refusal = answer.params[-1] if answer.address == "/studio/refused" else refusal
        return refusal

    def replied(self, patience=PATIENCE):
        self.panel.settimeout(patience)
        try:
            return json.loads(OscMessage(self.panel.recv(65536)).params[0])
        except TimeoutError:
            return None
        finally:
            self.panel.settimeout(PATIENCE)

    def sent(self):
        packets = []
        with suppress(BlockingIOError):
            while True:
                packets.append(self.gear.recv(65536))
        return packets

    def commands(self):
        return sum(isinstance(entry.body, Decided) for entry in read_journal(self.journal).entries)

    def has_all_of(self, other):
        return read_journal(self.journal).last_hash == read_journal(other.journal).last_hash


class Trial:
    def __init__(self, folder, stack, seed):
        self.chance, self.seconds, self.tally = random.Random(seed), [], Counter()
        self.main, self.spare = Computer(1, folder, stack), Computer(2, folder, stack)
        ip(
            f"link add name studio netns {self.main.holder.pid} type veth"
            f" peer name studio netns {self.spare.holder.pid}"
        )
        for each in (self.main, self.spare):
            ip(f"address add 10.0.0.{each.number}/24 dev studio", each.inside)
            ip("link set studio up", each.inside)

    def begin_game(self):
        self.tally["games"] += 1
        self.game = [
            each.model_dump_json() for each in play_through(seifukuou(), self.chance.random()).commands
        ]
        show = self.main.folder / "show.toml"
        sheet = Path(__file__).parents[3] / "show_configs" / "cues" / "seifukuou-graphics.toml"
        show.write_text(f'title = "Trial"\ngame = "seifukuou"\nvenue = "venue.toml"\ncues = ["{sheet}"]')
        self.spare.switch_off()
        self.one_shots = Counter()
        for name, whole in (("reference", True), ("show", False)):
            self.main.switch_off()
            self.main.journal = self.main.folder / f"{name}-{self.tally['games']}.journal"
            self.main.start("rehearse", show, "--links")
            self.entered = 0
            self.play(len(self.game) if whole else 0)
            if whole:
                self.all_one_shots, self.one_shots = self.one_shots, Counter()
        self.token = re.search(r"/standby/\S+", self.main.output.read_text())[0]
        self.spare.journal = self.spare.folder / self.main.journal.name

    def play(self, count):
        for line in self.game[self.entered : self.entered + count]:
            self.main.send("command", line)
            assert (reply := self.main.replied()) == {"ok": True}, reply
            self.entered += 1
            self.count_cues()

    def count_cues(self):
        self.one_shots.update(
            packet for each in (self.main, self.spare) for packet in each.sent() if b"/cue/" in packet
        )

    def set_link(self, state):
        ip(f"link set studio {state}", self.main.inside)

    def await_the_spare(self):
        """It is in step once it has had every row for some heartbeats."""
        wait_for(
            lambda: self.spare.has_all_of(self.main) and (time.sleep(0.4) or self.spare.has_all_of(self.main))
        )

    def take_over(self, trouble):
        main, spare = self.main, self.spare
        spare.switch_off()
        spare.start(
            "standby", f"http://10.0.0.{main.number}:8000{self.token}", "--venue", spare.folder / "venue.toml"
        )
        if trouble == "flapping":
            self.await_the_spare()
            self.set_link("down")
            self.play(2)  # The show goes on without the spare.
            self.set_link("up")
        self.await_the_spare()
        self.play(self.chance.randint(1, 5))
        self.await_the_spare()
        if trouble == "cut":
            self.set_link("down")
        else:
            main.send("command", self.game[self.entered])
            time.sleep(self.chance.uniform(0, 0.008))
            main.signal(signal.SIGSTOP if trouble == "frozen" else signal.SIGKILL)
            self.entered += main.replied(0.05) == {"ok": True}
        self.count_cues()
        began = time.monotonic()
        if warned := spare.press("takeover"):
            self.tally["out of step"] += 1
            assert spare.press("takeover") is None
        wait_for(lambda: spare.press("resume") is None)
        self.seconds.append(time.monotonic() - began)
        assert warned or spare.commands() >= self.entered, "an acknowledged command was lost"
        self.entered = spare.commands()
        if trouble in ("cut", "frozen"):
            self.set_link("up")
            main.signal(signal.SIGCONT)
            wait_for(lambda: "taken the show over" in (main.press("arrived") or ""))
            self.count_cues()
            main.press("panic")
            assert not main.sent(), "the old main still sends"
        self.count_cues()
        assert warned or not self.one_shots - self.all_one_shots, "a one-shot was repeated"
        self.main, self.spare = spare, main
        self.tally[trouble] += 1


def run(count, seed=0):
    links = json.loads(subprocess.check_output([IP, "-json", "link", "show", "up"]))
    assert not any(links), "run this under `unshare -n`"
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        trial = Trial(Path(folder), stack, seed)
        trial.begin_game()
        for _, trouble in zip(range(count), cycle(TROUBLES)):
            if trial.entered + 10 > len(trial.game):
                trial.begin_game()
            trial.take_over(trouble)
    return {
        **trial.tally,
        "median seconds": statistics.median(trial.seconds),
        "worst seconds": max(trial.seconds),
    }


if __name__ == "__main__":
    print(json.dumps(run(*map(int, sys.argv[1:]))))
