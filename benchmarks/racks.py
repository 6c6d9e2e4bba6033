"""Time a Finder beside the quicker baseline, on racks drawn from the bag."""

import argparse
import sys
from collections import Counter
from functools import partial
from itertools import chain
from random import Random
from typing import Any

from wordrack import Finder, Lexicon, rules

from .baselines import Columns, Subsets
from .timing import Job, microseconds

DRAWS = [(7, 0, 1000), (7, 1, 400), (7, 2, 200), (15, 0, 100)]  # tiles, blanks, racks


def draw(lexicon: Lexicon, tiles: int, blanks: int, random: Random) -> list[str]:
    bag = list(Counter(lexicon.language.counts).elements())
    return random.sample(bag, tiles - blanks) + ["?"] * blanks


def typed(rack: list[str]) -> str:
    return "".join(tile if len(tile) == 1 else f"[{tile}]" for tile in rack)


def compare(finder: Finder, baseline: Subsets | Columns, rack: list[str]) -> None:
    text = typed(rack)
    found = [(match.word, match.score) for match in finder.find(text)]
    best = finder.best(text)
    ours = finder.words(text), found, best and (best.word, best.score), finder.count(text)
    if ours != (
        baseline.words(rack),
        baseline.find(rack),
        baseline.best(rack),
        baseline.count(rack),
    ):
        sys.exit(f"the answers for {text} differ from those of {type(baseline).__name__}")


def read(way: Finder | Subsets | Columns, rack: Any) -> None:
    """Find the words, and look at each and its score."""
    if isinstance(way, Finder):
        for match in way.find(rack):
            _word, _score = match.word, match.score
    else:
        for _word, _score in way.find(rack):
            pass


def jobs(way: Finder | Subsets | Columns) -> dict[str, Job]:
    return {
        "words": way.words,
        "find, read": partial(read, way),
        "best": way.best,
        "count": way.count,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", nargs="?", help="a shipped name or a path (default: en)")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--passes", type=int, default=15)
    options = parser.parse_args()
    lexicon = Lexicon.load(options.list, language=options.lang)
    finder = Finder(lexicon, rules.letter_values())
    subsets, random = Subsets(lexicon), Random(options.seed)
    print(f"{len(lexicon):,} words; microseconds a rack")
    print(f"{'job':10} tiles blanks {'wordrack':>9} {'peer':>9} {'ratio':>6}  quicker peer")
    rows: dict[str, list[str]] = {name: [] for name in jobs(finder)}
    for tiles, blanks, count in DRAWS:
        racks = [draw(lexicon, tiles, blanks, random) for _ in range(count)]
        texts = [typed(rack) for rack in racks]
        baselines: list[Subsets | Columns] = [Columns(lexicon, tiles)]
        if not blanks:
            baselines.append(subsets)
        for baseline in baselines:
            for rack in racks:
                compare(finder, baseline, rack)
        for name, job in jobs(finder).items():
            rivals = [(jobs(baseline)[name], racks) for baseline in baselines]
            ours, *theirs = microseconds([(job, texts), *rivals], options.passes)
            peer = type(baselines[theirs.index(min(theirs))]).__name__
            figures = f"{ours:9.1f} {min(theirs):9.1f} {min(theirs) / ours:6.1f}"
            rows[name].append(f"{name:10} {tiles:5} {blanks:6} {figures}  {peer}")
    print(*chain(*rows.values()), sep="\n")


if __name__ == "__main__":
    main()
