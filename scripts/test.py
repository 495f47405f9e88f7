"""Sets everything up, then runs the linters and the tests. Arguments, such as --no-cov, go to pytest."""

import sys

import environment
import micropython_port
import system_packages

PLATFORMS = ("linux", "win32", "darwin")
CHECKS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    *(("mypy", "--platform", name, "--cache-dir", f".mypy_cache/{name}") for name in PLATFORMS),
    ("lint-imports",),
    ("python", "scripts/check_javascript.py"),
    # One more worker than a small machine has cores, since many tests wait on a process or a browser.
    ("pytest", "--numprocesses", "3", "--maxschedchunk", "4", "--cov", "--cov-report=", *sys.argv[1:]),
)

if __name__ == "__main__":
    system_packages.prepare(for_tests=True)
    environment.prepare(for_tests=True)
    micropython_port.prepare()
    failed = [" ".join(check) for check in CHECKS if environment.run(*check)]
    if "--no-cov" not in sys.argv:
        environment.run("python", "scripts/branch_coverage.py")
    if failed:
        sys.exit(f"Failed: {'; '.join(failed)}")
