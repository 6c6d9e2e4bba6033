"""Time Finder.find and Finder.best beside the quicker baseline, on racks drawn from the bag."""

import argparse
import sys
from collections import Counter
from functools import partial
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
    found = [(match.word, match.score) for match in finder.find(typed(rack))]
    best = finder.best(typed(rack))
    if found != baseline.find(rack) or (best and (best.word, best.score)) != baseline.best(rack):
        sys.exit(f"the answers for {typed(rack)} differ from those of {type(baseline).__name__}")


def words(way: Finder | Subsets | Columns, rack: Any) -> list[str]:
    """A match makes its text only when it is read, so `find` alone is not the whole cost."""
    if isinstance(way, Finder):
        return [match.word for match in way.find(rack)]
    return [word for word, _ in way.find(rack)]


def jobs(way: Finder | Subsets | Columns) -> dict[str, Job]:
    return {"find": way.find, "find, read words": partial(words, way), "best": way.best}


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
    print(f"{'job':16} tiles blanks {'wordrack':>9} {'baseline':>9} {'ratio':>6}")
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
            figures = f"{ours:9.1f} {min(theirs):9.1f} {min(theirs) / ours:6.1f}"
            print(f"{name:16} {tiles:5} {blanks:6} {figures}")


if __name__ == "__main__":
    main()
