"""First and later runs of `find`, beside another install, such as an earlier release."""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from .timing import WORDRACK, Command, Cost, cost, costs

FIND = ["find", "aeinrst"]


def first_run(command: Command) -> Cost:
    with TemporaryDirectory() as empty:
        return cost(["env", f"XDG_CACHE_HOME={empty}", *command])


def report(name: str, ours: Cost, theirs: Cost) -> None:
    print(f"{name:28} {ours} against {theirs}: {ours.seconds / theirs.seconds:.2f} of its time")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", type=Path, help="the other install's `wordrack` command")
    parser.add_argument("english", type=Path, help="an ordinary list")
    parser.add_argument("polish", type=Path, nargs="?", help="such as /usr/share/dict/polish")
    options = parser.parse_args()
    rivals = WORDRACK, options.baseline
    lists: dict[str, Command] = {"en": [], options.english.name: ["--dict", options.english]}
    for name, given in lists.items():
        commands = [[program, *FIND, *given] for program in rivals]
        runs = [list(map(first_run, commands)) for _ in range(3)]
        report(f"first run, {name}", *map(min, zip(*runs, strict=True)))
        with TemporaryDirectory() as cache:
            os.environ["XDG_CACHE_HOME"] = cache
            report(f"later runs, {name}", *costs(commands, 40))
    if options.polish:
        given = ["--dict", options.polish, "--lang", "pl"]
        report("first run, Polish", *(first_run([program, *FIND, *given]) for program in rivals))


if __name__ == "__main__":
    main()
