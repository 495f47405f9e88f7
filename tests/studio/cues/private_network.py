"""For programs that listen on every address: they are started only where there is nothing but loopback."""

import contextlib
import json
import os
import shutil
import subprocess


@contextlib.contextmanager
def running(*command, **options):
    ip = shutil.which("ip", path=f"{os.environ['PATH']}:/usr/sbin:/sbin")
    links = json.loads(subprocess.check_output([ip, "-json", "link", "show", "up"]))
    assert {link["ifname"] for link in links if link} <= {"lo"}, "run this under `unshare -n`"
    subprocess.run([ip, "link", "set", "lo", "up"], check=True)
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.kill()
