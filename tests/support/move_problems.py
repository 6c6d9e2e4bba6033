"""Positions for the tests of moves, and the slow way to find every move."""

from collections import Counter
from itertools import product

import attrs
from hypothesis import settings
from hypothesis import strategies as st

from wordrack import Board, Lexicon, Registry, rules
from wordrack.board.referee import Referee
from wordrack.board.squares import empty_rows, with_tiles
from wordrack.board.strategy.bag import name_of, seen
from wordrack.games.scrabble import MoveFinder, Position
from wordrack.lexicon.graph.dawg import COMPILED

EMPTY = "/".join(["15"] * 15)
CAT = "15/" * 7 + "6CAT6" + "/15" * 7

fewer_if_plain = settings() if COMPILED else settings(max_examples=8)


def every_move(lexicon, board, position):
    referee, rows, size = Referee(lexicon, board), position.rows, board.size
    rack, found = Counter(position.rack), {}
    is_mirrored = board.layout == tuple(map("".join, zip(*board.layout, strict=True)))
    directions = [True] if is_mirrored and not any(map(any, rows)) else [True, False]
    for word, across, line, start in product(lexicon, directions, range(size), range(size)):
        squares = [(line, n) if across else (n, line) for n in range(start, start + len(word))]
        if start + len(word) > size:
            continue
        spelt = [(*square, letter) for square, letter in zip(squares, word, strict=True)]
        if any(rows[r][c].lower() not in ("", letter) for r, c, letter in spelt):
            continue
        new = [(r, c, letter) for r, c, letter in spelt if not rows[r][c]]
        for tiles in product(*[(letter.upper(), letter) for *_, letter in new]):
            if new and Counter("?" if tile.islower() else tile for tile in tiles) <= rack:
                placed = [(r, c, tile) for (r, c, _), tile in zip(new, tiles, strict=True)]
                move = referee.move(rows, placed, across)
                if not referee.misplacement(move) and not referee.phonies(move):
                    found[move.placed] = move
    return list(found.values())


FILTERS = [
    rules.length(3),
    rules.length(2, 4),
    rules.none_of(rules.starts("b")),
    rules.where(lambda word: word != word[::-1]),
]
SCORING = [
    rules.bonus(9, when=rules.ends("a")),
    rules.length_scores({2: -3}, per_letter=0.5),
    rules.score(lambda word: word.count("b")),
    rules.score_tiles(lambda word, values: values[0] - max(values) * (word < "b")),
]


@st.composite
def problems(draw, house_rules=FILTERS):
    """A lexicon, a board with any rack, bonuses and such rules, and a position on it."""
    size, held = draw(st.sampled_from([5, 7, 9])), draw(st.sampled_from([7, 7, *range(2, 10)]))
    signs = st.text(".....dtqDTQ", min_size=size, max_size=size)
    layout = draw(st.lists(signs, min_size=size, max_size=size))
    if draw(st.booleans()):
        layout = ["".join(layout[min(r, c)][max(r, c)] for c in range(size)) for r in range(size)]
    value = draw(st.sampled_from([st.integers(0, 10), st.sampled_from([-2, 0, 0.5, 7])]))
    bonus = st.sampled_from([50, 0, -5])
    board = Board(
        layout,
        rack=held,
        bonus=draw(bonus | st.dictionaries(st.integers(1, held), bonus)),
        scores={letter: draw(value) for letter in "abc"},
        rules=draw(st.lists(st.sampled_from(house_rules), max_size=2) | st.just([])),
    )
    square = st.integers(0, size - 1)
    tiles = draw(st.lists(st.tuples(square, square, st.sampled_from("ABCABCa")), max_size=12))
    reals = draw(st.text("ABC", min_size=1, max_size=9) | st.text("AB", min_size=9, max_size=9))
    rack = (draw(st.sampled_from(["", "", "", "?", "?", "??", "????"])) + reals)[:held]
    words = draw(st.lists(st.text("abc", min_size=1, max_size=4), min_size=6, max_size=14))
    long = "".join(draw(st.permutations(rack.lower().replace("?", "c"))))
    lexicon = Lexicon([*words, "ab", "ba", long, long[:3] + "a" + long[3:]])
    return lexicon, board, Position(with_tiles(empty_rows(size), tiles), racks=(rack, ""))


def listed(words, cgp, game="scrabble", language="en"):
    finder = MoveFinder(Lexicon(words, language=language), Registry().game(game).board)
    return [f"{move} {move.score}" for move in finder.moves(Position.from_cgp(cgp))]


def with_unseen(problem, extra, ending):
    """A finder whose bag has the position's tiles and just these more."""
    lexicon, board, position = problem
    finder = MoveFinder(lexicon, board)
    shown = [name_of(tile, finder.tiles) for tile in seen(finder, position).elements()]
    bag = {"?": 0, **Counter(shown + list(extra))}
    return MoveFinder(lexicon, attrs.evolve(board, bag=bag, ending=ending))
