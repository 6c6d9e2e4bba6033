"""Time whole commands, with a warm cache, beside Debian's `an` and `wordplay` on the same list."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from .timing import WORDRACK, Command, cost, costs, program, use_caches_in

PHRASE = "william shakespeare"
LONG_PHRASE = "the quick brown fox jumps over the lazy dog"


def duels(words: Path) -> dict[str, tuple[Command, Command]]:
    """Our command and the one that it is measured by."""
    find: Command = [WORDRACK, "find", "aeinrst", "--format", "words", "--dict", words]
    anagram: Command = [WORDRACK, "anagram", "--format", "words", "--dict", words]
    return {
        "find, beside an -w": (find, [program("an"), "-w", "-d", words, "aeinrst"]),
        "three-word anagrams, beside wordplay": (
            [*anagram, PHRASE, "--max-words", "3"],
            [program("wordplay"), PHRASE, "-savid3", "-f", words],
        ),
        "ten anagrams of 35 letters, beside find": ([*anagram, LONG_PHRASE, "--top", "10"], find),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", type=Path, help="a file of one word a line")
    parser.add_argument("--passes", type=int, default=15)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        use_caches_in(folder)
        for name, commands in duels(options.list).items():
            cost(commands[0])  # fills the caches
            ours, theirs = costs(commands, options.passes)
            share = ours.seconds / theirs.seconds
            print(f"{name:40} {ours} against {theirs.seconds:.3f} s: {share:.2f} of its time")


if __name__ == "__main__":
    main()
