"""The short form of the takeover trial. `takeovers.py` holds the checks that follow each takeover."""

import json
import os
import subprocess
import sys


def test_takeovers_across_two_networks_lose_and_repeat_nothing():
    trial = [
        "unshare",
        "-n" if os.geteuid() == 0 else "-rn",
        sys.executable,
        "-m",
        "tests.studio.spare.takeovers",
        "3",
    ]
    ended = subprocess.run(trial, capture_output=True, text=True, check=False)
    assert ended.returncode == 0, ended.stderr
    assert json.loads(ended.stdout).items() >= {"killed": 1, "cut": 1, "frozen": 1}.items()
