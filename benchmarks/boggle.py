"""Time the Boggle plugin beside a plain solver on nested dicts."""

import argparse
import sys
from collections.abc import Iterable
from functools import partial
from itertools import product
from random import Random
from typing import Any

from wordrack import Lexicon, Registry
from wordrack.games.more.boggle import paths

from .timing import Job, microseconds

Trie = dict[str, Any]  # a child for each letter, and the word under ""
POINTS = [0, 0, 0, 1, 1, 2, 3, 5, 11]
SQUARES = list(product(range(4), repeat=2))
TOUCHING = [
    [n for n, (r, c) in enumerate(SQUARES) if max(abs(r - row), abs(c - column)) == 1]
    for row, column in SQUARES
]


def nested_dicts(words: Iterable[str]) -> Trie:
    root: Trie = {}
    for word in words:
        node = root
        for letter in word.replace("qu", "Q"):
            node = node.setdefault(letter, {})
        if len(word) >= 3:
            node[""] = word
    return root


def plain_search(root: Trie, rows: list[str]) -> set[str]:
    dice, used = "".join(rows).replace("q", "Q"), [False] * 16
    found: set[str] = set()

    def visit(node: Trie, squares: Iterable[int]) -> None:
        for square in squares:
            if not used[square] and (child := node.get(dice[square])):
                if "" in child:
                    found.add(child[""])
                used[square] = True
                visit(child, TOUCHING[square])
                used[square] = False

    visit(root, range(16))
    return found


def plain_solver(root: Trie, rows: list[str]) -> list[tuple[str, int]]:
    scored = [(word, POINTS[min(len(word), 8)]) for word in sorted(plain_search(root, rows))]
    return sorted(scored, key=lambda answer: -answer[1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", nargs="?", help="a shipped name or a path (default: en)")
    parser.add_argument("--boards", type=int, default=200)
    options = parser.parse_args()
    lexicon, game, random = Lexicon.load(options.list), Registry().game("boggle"), Random(1)
    assert game.deal
    boards = [list(game.deal(lexicon, random)) for _ in range(options.boards)]
    root = nested_dicts(lexicon)
    plain = partial(plain_solver, root)

    def search(rows: list[str]) -> set[str]:
        return paths(list(map(list, rows)), lexicon)

    def plugin(rows: list[str]) -> list[tuple[str, float]]:
        return [(match.word, match.score) for match in game.puzzle(*rows).solve(lexicon)]

    for rows in boards:
        if plugin(rows) != plain(rows):
            sys.exit(f"the answers for {' '.join(rows)} differ")
    duels: dict[str, tuple[Job, Job]] = {
        "the search": (search, partial(plain_search, root)),
        "a whole solve": (plugin, plain),
    }
    for name, rivals in duels.items():
        ours, theirs = microseconds([(job, boards) for job in rivals], 10)
        print(
            f"{name}: {ours:.0f} microseconds against {theirs:.0f}, {ours / theirs:.2f} of its time"
        )


if __name__ == "__main__":
    main()
