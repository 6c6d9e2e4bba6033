"""How time and memory grow with the word list and with the number of racks, as whole commands."""

import argparse
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from .timing import WORDRACK, Command, Cost, cost, costs, use_caches_in

RACKS = 100_000
LETTERS = "aaabcddeeeefghiiijklmnnoooprrssttuuwyz?"


def find(words: Path, language: str) -> Command:
    return [WORDRACK, "find", "aeinrst", "--format", "words", "--dict", words, "--lang", language]


def every_tenth_word(words: Path, copy: Path) -> Path:
    with words.open("rb") as source, copy.open("wb") as target:
        target.writelines(islice(source, 0, None, 10))
    return copy


def random_racks(count: int, file: Path) -> Path:
    random = Random(1)
    with file.open("w") as target:
        target.writelines("".join(random.sample(LETTERS, 7)) + "\n" for _ in range(count))
    return file


def report(title: str, runs: dict[str, Cost]) -> None:
    """Each run, and the last as a multiple of each of the others."""
    *_, last = runs.values()
    print(title)
    for name, run in runs.items():
        time, memory = last.seconds / run.seconds, last.megabytes / run.megabytes
        growth = "" if run is last else f"   the last takes {time:.1f}x time, {memory:.1f}x memory"
        print(f"  {name:24} {run}{growth}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("english", type=Path, help="an ordinary list to measure by")
    parser.add_argument("huge", type=Path, help="such as /usr/share/dict/polish")
    parser.add_argument("--lang", default="pl", help="the huge list's language (default: pl)")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        use_caches_in(folder)
        cost([WORDRACK, "find", "cat", "--dict", "basic"])  # caches the bytecode
        tenth = every_tenth_word(options.huge, Path(folder, "tenth.txt"))
        lists = {
            options.english.name: find(options.english, "en"),
            f"a tenth of {options.huge.name}": find(tenth, options.lang),
            options.huge.name: find(options.huge, options.lang),
        }
        report("First run", {name: cost(command) for name, command in lists.items()})
        report("Later runs", dict(zip(lists, costs(list(lists.values()), 15), strict=True)))
        best: Command = [WORDRACK, "best", "-", "--format", "jsonl", "--dict", options.english]
        file = Path(folder, "racks.txt")
        runs = {f"{n:,} racks": cost(best, random_racks(n, file)) for n in (RACKS, 10 * RACKS)}
        report("Racks from standard input", runs)


if __name__ == "__main__":
    main()
