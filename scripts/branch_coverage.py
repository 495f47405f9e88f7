"""Prints, by package, how many of the code's branches the last test run took. No figure is a failure."""

from collections import Counter
from pathlib import Path

from coverage import Coverage
from environment import ROOT


def _package_of(file: str) -> str:
    folders = Path(file).resolve().relative_to(ROOT).parent.parts
    return ".".join(folders[:2]) if folders[0] == "studio" else folders[0]


if __name__ == "__main__":
    measured = Coverage()
    measured.load()
    branches, taken = Counter[str](), Counter[str]()
    for file in measured.get_data().measured_files():
        for ways, ways_taken in measured.branch_stats(file).values():
            branches[_package_of(file)] += ways
            taken[_package_of(file)] += ways_taken
    print("Branch coverage. Other processes, and the tests marked no_cover, are not counted.")
    for package, count in sorted(branches.items()):
        print(f"  {package:<20}{taken[package] / count:>5.0%}{taken[package]:>6} of {count}")
